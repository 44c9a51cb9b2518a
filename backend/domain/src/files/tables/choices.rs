//! What the user tells an import, in the query, where the preview read the file wrongly or asked a question.

use serde::Deserialize;
use utoipa::IntoParams;

use super::cells::{date::DateOrder, number::DecimalMark};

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
