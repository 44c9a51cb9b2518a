//! What a person should look at before importing a table: whatever was guessed, assumed or left out.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::files::tables::Field;

tagged_enum! {
    /// One warning of an import's report. Rows are counted from 1. A long list has only its first few, and `moreCount`
    /// says how many more there are.
    pub enum ImportWarningDetails {
        ImportedBefore { imported_on: NaiveDate },
        /// The workbook has several sheets.
        OneSheetRead { sheet: String, sheet_count: usize },
        /// The file is not UTF-8.
        EncodingGuessed { encoding: String },
        RowsAboveTableLeftOut { rows: Vec<usize>, more_count: usize },
        /// The row that is taken for the header names no known column.
        HeaderGuessed { row: usize },
        ColumnsNotRead { headers: Vec<String> },
        /// No column holds these fields, so no row is read. A `count` would do in place of `amount`.
        ColumnsMissing { fields: Vec<Field> },
        /// Totals, repeated headers and blanks.
        RowsLeftOut { rows: Vec<usize>, more_count: usize },
        /// These rows name no crop.
        CropTakenFromAbove { rows: Vec<usize>, more_count: usize },
        RoughValues { values: Vec<RoughValue>, more_count: usize },
        NamesMisspelt { names: Vec<ResembledName>, more_count: usize },
        /// These become new plants, though each mentions a known one.
        NamesInDoubt { names: Vec<ResembledName>, more_count: usize },
        /// `matches` corrects these names, but no row has them.
        CorrectionsUnused { names: Vec<String>, more_count: usize },
        BedsMade { count: usize },
        PlantingsWithoutBed { count: usize, bed_name: String },
        PlantingsWithoutCount { count: usize },
        /// Annuals that have no end in the table, and should be over by now.
        PlantingsEnded { count: usize },
        PlantingsCrowded { count: usize },
        /// The search for free room was given up for these.
        PlantingsInMiddleOfBed { count: usize },
        GardenGrows { width_cm: f64, height_cm: f64 },
    }
}

/// A cell that was read as more exact than it says, such as "about 20".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoughValue {
    pub cell: String,
    pub row: usize,
    pub read_as: String,
}

/// A name as the file has it, and the plant that it resembles.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ResembledName {
    pub text: String,
    pub plant_name: String,
}
