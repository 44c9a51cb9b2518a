//! The sentence for each warning of an import's report.

use super::subjects::{list_with_more, quoted};
use crate::{
    files::tables::Field,
    findings::import::{ImportWarningDetails, ResembledName, RoughValue},
    text::{counted, day},
    units::Units,
};

pub fn import_warning_message(details: &ImportWarningDetails, units: Units) -> String {
    use ImportWarningDetails::*;
    let plantings = |count: &usize| counted(*count, "planting");
    match details {
        ImportedBefore { imported_on } => {
            format!("This table was imported before, on {}. Importing it again doubles its rows.", day(*imported_on))
        }
        OneSheetRead { sheet, sheet_count } => format!("Only the sheet {} is read, of {sheet_count}.", quoted(sheet)),
        EncodingGuessed { encoding } => {
            format!("The file is not UTF-8, and is read as {encoding}: look at the accents.")
        }
        RowsAboveTableLeftOut { rows, more_count } => {
            format!("What stands above the table is left out: row {}.", row_list(rows, *more_count))
        }
        HeaderGuessed { row } => format!("Row {row} is taken for the header, though it names no known column."),
        ColumnsNotRead { headers } => format!("These columns are not read: {}.", quoted_list(headers, 0)),
        ColumnsMissing { fields } => missing_columns_message(fields),
        RowsLeftOut { rows, more_count } => {
            format!("Totals, repeated headers and blanks are left out: row {}.", row_list(rows, *more_count))
        }
        CropTakenFromAbove { rows, more_count } => {
            format!("A row with no crop takes the one above it: row {}.", row_list(rows, *more_count))
        }
        RoughValues { values, more_count } => {
            format!("Rough values are read as exact ones: {}.", rough_value_list(values, *more_count))
        }
        NamesMisspelt { names, more_count } => {
            format!("Names are taken to be misspelt: {}.", name_list(names, "as", *more_count))
        }
        NamesInDoubt { names, more_count } => {
            format!("Names in doubt become new plants: {}.", name_list(names, "may not be", *more_count))
        }
        CorrectionsUnused { names, more_count } => {
            format!("These corrected names are in no row: {}.", quoted_list(names, *more_count))
        }
        BedsMade { count } => format!(
            "{} that the garden lacks will be made in free spots, sized to hold what is planted.",
            counted(*count, "bed"),
        ),
        PlantingsWithoutBed { count, bed_name } => {
            format!("{} with no bed will go in one called {}.", plantings(count), quoted(bed_name))
        }
        PlantingsWithoutCount { count } => format!("{} with no count will be one plant each.", plantings(count)),
        PlantingsEnded { count } => {
            format!("{} of annuals that should be over by now will end when they should have.", plantings(count))
        }
        PlantingsCrowded { count } => {
            format!("{} will be crowded, for want of room in beds that are there already.", plantings(count))
        }
        PlantingsInMiddleOfBed { count } => {
            format!("{} will go in the middle of a bed, as the search for free room grew too long.", plantings(count))
        }
        GardenGrows { width_cm, height_cm } => {
            format!("The garden will grow to {} to hold the new beds.", units.size(*width_cm, *height_cm))
        }
    }
}

pub fn missing_columns_message(fields: &[Field]) -> String {
    let mut names = Vec::new();
    for field in fields {
        names.push(match field {
            Field::Amount => "the weight or the count".to_owned(),
            other => format!("the {other}"),
        });
    }
    format!("No column is known to hold {}. Say which does.", names.join(", or "))
}

fn row_list(rows: &[usize], more_count: usize) -> String {
    let numbers: Vec<_> = rows.iter().map(usize::to_string).collect();
    list_with_more(&numbers, more_count)
}

fn quoted_list(texts: &[String], more_count: usize) -> String {
    let in_quotes: Vec<_> = texts.iter().map(|text| quoted(text)).collect();
    list_with_more(&in_quotes, more_count)
}

fn rough_value_list(values: &[RoughValue], more_count: usize) -> String {
    let phrase = |value: &RoughValue| format!("{} in row {} as {}", quoted(&value.cell), value.row, value.read_as);
    list_with_more(&values.iter().map(phrase).collect::<Vec<_>>(), more_count)
}

/// "“Tomatoe” as Tomato", where `link` is "as".
fn name_list(names: &[ResembledName], link: &str, more_count: usize) -> String {
    let phrase = |name: &ResembledName| format!("{} {link} {}", quoted(&name.text), name.plant_name);
    list_with_more(&names.iter().map(phrase).collect::<Vec<_>>(), more_count)
}
