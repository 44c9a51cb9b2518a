//! Reading the names of a row's crop and variety, and cleaning them so that they can be looked up.

use super::{
    fault::{CellFault, check_cell},
    reader::RowReader,
};
use crate::{
    files::tables::{Field, cells, formats::Row},
    limits,
    text::words,
};

/// What programs and people put where there is no variety, besides what is blank in any column.
const NOT_VARIETIES: [&str; 9] =
    ["0", "true", "false", "nat", "not known", "not specified", "unspecified", "unnamed", "no variety"];

/// The crop that a short name is matched to may have a longer one, so at least this much room is left for it.
const ROOM_FOR_CROP_CHARS: usize = 25;

pub struct PlantName {
    pub crop: String,
    /// Empty if the row has none.
    pub variety: String,
}

/// `crop_row` is the row that is being read, or the one above it in which its crop was written.
pub fn read_plant_name(reader: &mut RowReader, crop_row: &Row) -> Result<PlantName, CellFault> {
    let crop_cell = RowReader::new(reader.table, crop_row, reader.harvest_column).one_line(Field::Plant);
    let crop = move_links_to_notes(&crop_cell.unwrap_or_default(), &mut reader.notes);
    if words(&crop).is_empty() || cells::is_error(&crop) {
        return Err(CellFault::new(Field::Plant, "It names no plant."));
    }
    check_cell(Field::Plant, |invalid| invalid.name("The name", &crop))?;
    let variety = reader.read_optional(|reader| read_variety(reader, &crop));
    Ok(PlantName { crop, variety: variety.unwrap_or_default() })
}

fn read_variety(reader: &mut RowReader, crop: &str) -> Result<Option<String>, CellFault> {
    let Some(cell) = reader.one_line(Field::Variety) else { return Ok(None) };
    let variety = move_links_to_notes(&cell, &mut reader.notes);
    if cells::is_error(&variety) || NOT_VARIETIES.iter().any(|word| variety.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    let most_chars = if variety.to_lowercase().contains(&crop.to_lowercase()) {
        limits::NAME_CHARS
    } else {
        // The plant will be named `Crop 'Variety'`, which adds the crop's name, a space and two quotes.
        limits::NAME_CHARS.saturating_sub(crop.chars().count().max(ROOM_FOR_CROP_CHARS) + 3)
    };
    check_cell(Field::Variety, |invalid| invalid.text("The name", &variety, most_chars))?;
    Ok(Some(variety))
}

/// Returns the name without them.
fn move_links_to_notes(name: &str, notes: &mut Vec<String>) -> String {
    let mut kept = Vec::new();
    for word in name.split(' ') {
        if cells::is_link(word) {
            notes.push(word.to_owned());
        } else {
            kept.push(word);
        }
    }
    kept.join(" ")
}
