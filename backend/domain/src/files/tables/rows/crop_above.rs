//! Some tables write each crop once for all of its rows, as merged cells are saved, or put ditto marks under it.
//! This finds the row above that such a row takes its crop from.

use crate::files::tables::{Field, TableKind, cells, columns::TableLayout, formats::Row};

/// What people write for "as above".
const DITTOS: [&str; 8] = ["\"", "''", "〃", "”", "„", "ditto", "dito", "idem"];

pub struct CropAbove<'a> {
    kind: TableKind,
    layout: &'a TableLayout<'a>,
    /// A table that ever repeats a crop from one row to the next doesn't mean "as above" by an empty cell.
    empty_means_above: bool,
    last_row_with_crop: Option<&'a Row>,
    /// The numbers of the rows that took their crop from above, for a warning.
    pub inheriting_rows: Vec<usize>,
}

impl<'a> CropAbove<'a> {
    pub fn new(kind: TableKind, layout: &'a TableLayout<'a>) -> Self {
        let repeats_a_crop = layout.body.windows(2).any(|pair| {
            let crop = layout.cell(&pair[0], Field::Plant);
            crop == layout.cell(&pair[1], Field::Plant) && !cells::is_blank(crop) && !is_ditto(crop)
        });
        Self { kind, layout, empty_means_above: !repeats_a_crop, last_row_with_crop: None, inheriting_rows: Vec::new() }
    }

    /// The row that has this row's crop in it, which is usually the row itself. It must be called for every row of
    /// data, in order.
    pub fn row_with_crop_of(&mut self, row: &'a Row) -> &'a Row {
        if let Some(above) = self.last_row_with_crop
            && self.means_as_above(row)
        {
            self.inheriting_rows.push(row.number);
            return above;
        }
        self.last_row_with_crop = if self.has(row, Field::Plant) { Some(row) } else { None };
        row
    }

    /// Whether a row is only a heading, which names the crop of the rows under it.
    pub fn only_names_the_crop(&self, row: &Row, next_row: Option<&Row>) -> bool {
        let has_only_a_crop = row.filled_cells().count() == 1 && !self.layout.cell(row, Field::Plant).is_empty();
        has_only_a_crop && next_row.is_some_and(|next_row| self.means_as_above(next_row))
    }

    /// To be called at a total or a repeated header, either of which ends a crop's rows.
    pub fn forget(&mut self) {
        self.last_row_with_crop = None;
    }

    fn means_as_above(&self, row: &Row) -> bool {
        let crop = self.layout.cell(row, Field::Plant);
        // A row with neither a variety nor a date may be a total that has no label.
        let is_data = self.has(row, Field::Variety) || (self.kind != TableKind::SeedLots && self.has(row, Field::Date));
        is_ditto(crop) || (crop.is_empty() && self.empty_means_above && is_data)
    }

    fn has(&self, row: &Row, field: Field) -> bool {
        !cells::is_blank(self.layout.cell(row, field))
    }
}

fn is_ditto(cell: &str) -> bool {
    DITTOS.iter().any(|ditto| cell.eq_ignore_ascii_case(ditto))
}
