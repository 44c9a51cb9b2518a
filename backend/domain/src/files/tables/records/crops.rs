//! Which crop and variety a row is of.

use super::checked;
use crate::{
    files::tables::{
        Field, TableKind, cells,
        header::Layout,
        reader::{Fault, Reader},
        sheet::Row,
    },
    limits,
    text::words,
};

/// What people write for "as above".
const DITTOS: [&str; 8] = ["\"", "''", "〃", "”", "„", "ditto", "dito", "idem"];

/// What programs and people put where there is no variety, besides what is blank in any column.
const NO_VARIETIES: [&str; 9] =
    ["0", "true", "false", "nat", "not known", "not specified", "unspecified", "unnamed", "no variety"];

/// A row's two names, fit to look up.
pub struct Named {
    pub crop: String,
    /// Empty if it has none.
    pub variety: String,
}

/// `crop_row` is the row itself, or the one above in which its crop was written. Links beside a name go in the notes.
pub fn named(reader: &mut Reader, row: &Row, crop_row: &Row, notes: &mut Vec<String>) -> Result<Named, Fault> {
    let crop = without_links(&reader.name(crop_row, Field::Plant).unwrap_or_default(), notes);
    if words(&crop).is_empty() || cells::is_error(&crop) {
        return Err(Fault(Field::Plant, "It names no plant.".to_owned()));
    }
    checked(Field::Plant, |invalid| invalid.name("The name", &crop))?;

    let variety = without_links(&reader.name(row, Field::Variety).unwrap_or_default(), notes);
    let is_junk = cells::is_error(&variety) || NO_VARIETIES.iter().any(|junk| variety.eq_ignore_ascii_case(junk));
    let variety = if is_junk { String::new() } else { variety };
    // The crop's name and two quotes go round it.
    let room = limits::NAME_CHARS.saturating_sub(crop.chars().count().max(25) + 3);
    let most = if variety.to_lowercase().contains(&crop.to_lowercase()) { limits::NAME_CHARS } else { room };
    let variety = checked(Field::Variety, |invalid| invalid.text("The name", &variety, most)).map(|()| Some(variety));
    Ok(Named { crop, variety: reader.or_note(row, variety, notes).unwrap_or_default() })
}

fn without_links(name: &str, notes: &mut Vec<String>) -> String {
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

/// Follows a table that writes each crop once, over all of its rows, as merged cells are saved.
pub struct CropAbove<'a> {
    kind: TableKind,
    layout: &'a Layout<'a>,
    /// A table that repeats a crop from one row to the next doesn't mean "as above" by an empty cell.
    empty_means_above: bool,
    last: Option<&'a Row>,
    /// The numbers of the rows that took their crop from above.
    pub rows: Vec<String>,
}

impl<'a> CropAbove<'a> {
    pub fn new(kind: TableKind, layout: &'a Layout<'a>) -> Self {
        let mut above = Self { kind, layout, empty_means_above: false, last: None, rows: Vec::new() };
        let repeats = layout.body.windows(2).any(|pair| {
            let (one, next) = (above.cell(&pair[0], Field::Plant), above.cell(&pair[1], Field::Plant));
            one == next && !cells::is_blank(one) && !is_ditto(one)
        });
        above.empty_means_above = !repeats;
        above
    }

    fn cell<'r>(&self, row: &'r Row, field: Field) -> &'r str {
        self.layout.columns.get(&field).map_or("", |column| row.cell(*column))
    }

    /// A row with neither a variety nor a date may be a total that has no label.
    fn continues(&self, row: &Row) -> bool {
        let crop = self.cell(row, Field::Plant);
        let has = |field: Field| !cells::is_blank(self.cell(row, field));
        let is_a_record = has(Field::Variety) || (self.kind != TableKind::SeedLots && has(Field::Date));
        is_ditto(crop) || (crop.is_empty() && self.empty_means_above && is_a_record)
    }

    /// Whether a row only names the crop of those under it.
    pub fn is_heading(&self, row: &Row, next: Option<&Row>) -> bool {
        let has_only_a_crop = row.filled().count() == 1 && !self.cell(row, Field::Plant).is_empty();
        has_only_a_crop && next.is_some_and(|next| self.continues(next))
    }

    /// The row that has this row's crop in it. Each record's row must be passed, in order.
    pub fn crop_row(&mut self, row: &'a Row) -> &'a Row {
        if let Some(last) = self.last
            && self.continues(row)
        {
            self.rows.push(row.number.to_string());
            return last;
        }
        let has_crop = !cells::is_blank(self.cell(row, Field::Plant));
        self.last = has_crop.then_some(row);
        row
    }

    /// A total or a repeated header ends a crop's rows.
    pub fn forget(&mut self) {
        self.last = None;
    }
}

fn is_ditto(cell: &str) -> bool {
    DITTOS.iter().any(|ditto| cell.eq_ignore_ascii_case(ditto))
}
