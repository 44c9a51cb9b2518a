//! Gardeners' spreadsheets: reading them as people really save them, and writing them back.
//! `docs/reference/importing.md` has the rules.

pub mod cells;
mod columns;
mod corrections;
mod delimited;
mod encoding;
pub mod export;
mod header;
mod heading;
mod mapping;
pub mod names;
mod reader;
pub mod records;
mod sheet;
pub mod siting;
mod spread;
mod workbook;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::ids::PlantId;
use cells::{date::DateOrder, number::DecimalMark};

pub use columns::Field;

text_enum! { TableKind { SeedLots = "seed-lots", Plantings = "plantings", Harvests = "harvests" } }

/// Corrections to how a file is read, and answers to a preview's questions.
#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Choices {
    /// Each column's field in turn, between commas, with nothing for a column to ignore: `plant,,date`.
    /// Only `notes`, `cropAmount` and `dayAmount` may come more than once.
    pub columns: Option<String>,
    /// For the columns whose own dates don't tell.
    #[param(inline)]
    pub date_order: Option<DateOrder>,
    /// For numbers such as `1,250`, where the file's other numbers don't tell.
    #[param(inline)]
    pub decimal: Option<DecimalMark>,
    /// For amounts that have none in the file.
    pub unit: Option<String>,
    /// A workbook's sheet; by default the one whose header fits best.
    pub sheet: Option<String>,
    /// Corrects what names are taken for: a JSON object, from a name's `text` in the report to `plant:ID`,
    /// `varietyOf:ID` or `new`. A crop's cell alone corrects that crop under all of its varieties.
    pub matches: Option<String>,
}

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
    pub problems: Vec<RowProblem>,
    /// What to undo the import by, when seed lots were imported. Otherwise `null`.
    #[schema(required)]
    pub seed_import_id: Option<i64>,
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
