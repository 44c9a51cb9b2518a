//! The report that an import or its preview returns: how the columns and names were read, and what went wrong.

use serde::Serialize;
use utoipa::ToSchema;

use super::fields::Field;
use crate::{
    findings::import::ImportWarningDetails, ids::PlantId, units::Units, wording::import::import_warning_message,
};

/// What an import did, or would do.
#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    /// How many rows.
    pub imported: usize,
    /// `null` for a text file.
    #[schema(required)]
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// Counted from 1; `null` if the table has no header.
    #[schema(required)]
    pub header_row: Option<usize>,
    /// What a column can be, in this kind of table.
    pub fields: Vec<Field>,
    pub columns: Vec<ImportColumn>,
    /// Each different name in the file.
    pub names: Vec<MatchedName>,
    /// Names that become new plants, though they mention a known crop. `matches` can say that they are that crop.
    pub suggestions: Vec<Suggestion>,
    /// Nothing is imported while one has no answer.
    pub questions: Vec<Question>,
    pub warnings: Vec<String>,
    /// What each of `warnings` was made from, in the same order.
    pub warning_details: Vec<ImportWarningDetails>,
    pub problems: Vec<RowProblem>,
    /// What to undo the import by, when seed lots were imported. Otherwise `null`.
    #[schema(required)]
    pub seed_import_id: Option<i64>,
}

impl ImportReport {
    /// Fills in `warnings`, once all of `warning_details` have been gathered.
    pub fn word_warnings(&mut self, units: Units) {
        self.warnings = self.warning_details.iter().map(|details| import_warning_message(details, units)).collect();
    }

    /// Adds a question, unless one with the same key has been asked: one answer serves the whole table.
    pub(super) fn ask_once(&mut self, question: Question) {
        if self.questions.iter().all(|asked| asked.key != question.key) {
            self.questions.push(question);
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ImportColumn {
    pub header: String,
    /// `null` if it is ignored.
    #[schema(required)]
    pub field: Option<Field>,
    pub samples: Vec<String>,
}

text_enum! { NameKind { Plant = "plant", Bed = "bed" } }
text_enum! {
    /// `partial`: some of its words name a crop. `variety`: a new variety of a known crop. `created`: wholly new.
    /// `chosen`: as `matches` says.
    HowMatched {
        Exact = "exact", Synonym = "synonym", Typo = "typo", Partial = "partial", Variety = "variety",
        Created = "created", Chosen = "chosen",
    }
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct MatchedName {
    pub kind: NameKind,
    /// As the file has it.
    pub text: String,
    /// What it is taken for.
    pub name: String,
    pub how: HowMatched,
    pub rows: usize,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ImportSuggestion)]
pub struct Suggestion {
    /// As `names` has it.
    pub text: String,
    /// The crop that it may be.
    pub plant_id: PlantId,
    pub name: String,
}

text_enum! {
    /// The query parameter that takes the answer.
    QuestionKey { DateOrder = "dateOrder", Decimal = "decimal", Unit = "unit" }
}

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ImportQuestion)]
pub struct Question {
    pub key: QuestionKey,
    pub message: String,
    pub options: Vec<QuestionOption>,
    /// The value that was given, or that is assumed.
    #[schema(required)]
    pub answer: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct QuestionOption {
    pub value: &'static str,
    pub label: &'static str,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RowProblem {
    /// As a spreadsheet numbers it.
    pub row: usize,
    /// Its header.
    #[schema(required)]
    pub column: Option<String>,
    pub message: String,
    /// If not, the row is imported, with that cell kept in its notes.
    pub skipped: bool,
}
