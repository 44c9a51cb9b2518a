//! A table's layout: which of a sheet's rows are its header and its body, and what each column holds.

use std::collections::BTreeMap;

use super::{
    harvest_columns::{HarvestColumn, map_harvest_columns},
    header_row::{TableStart, find_table_start},
    mapping::{Mapping, guess_mapping, parse_mapping},
    sample::{ColumnSample, first_rows},
};
use crate::{
    files::tables::{
        Field, TableKind,
        cells::{self, unit::Unit},
        formats::Row,
        names::PlantPool,
    },
    invalid::Invalid,
    text,
};

pub struct TableLayout<'a> {
    /// The rows before the table, such as a title.
    pub above: &'a [Row],
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
    /// How many columns there are.
    pub width: usize,
    /// For each column its field, or `None` if it isn't read.
    pub fields: Mapping,
    /// For each column its unit, from its header or from a row of units under the header.
    pub units: Vec<Option<Unit>>,
    /// Each field's column, or the first of them. Those in `harvest_columns` are not among them.
    pub column_by_field: BTreeMap<Field, usize>,
    /// Empty unless the table has a column for each crop or for each day.
    pub harvest_columns: Vec<HarvestColumn>,
}

impl<'a> TableLayout<'a> {
    /// `rows` must not be empty. `chosen_columns` is the `columns` parameter: without it, the fields are guessed.
    pub fn find(
        kind: TableKind,
        rows: &'a [Row],
        chosen_columns: Option<&str>,
        plants: &PlantPool,
    ) -> Result<Self, Invalid> {
        let (above, header, body);
        match find_table_start(kind, rows, plants) {
            TableStart::Header(index) => {
                above = &rows[..index];
                header = Some(&rows[index]);
                body = &rows[index + 1..];
            }
            TableStart::Data(index) => {
                above = &rows[..index];
                header = None;
                body = &rows[index..];
            }
        }
        let sampled_rows = first_rows(body);
        let width = sampled_rows.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let samples: Vec<_> = (0..width).map(|column| ColumnSample::new(kind, column, header, sampled_rows)).collect();
        let fields = choose_fields(kind, &samples, chosen_columns, plants)?;

        let mut units: Vec<Option<Unit>> = samples.iter().map(|sample| sample.header.unit).collect();
        let mut column_by_field = BTreeMap::new();
        let mut harvest_columns = Vec::new();
        for (column, field) in fields.iter().enumerate() {
            let Some(field) = *field else { continue };
            if let Some(harvest_column) = HarvestColumn::new(column, field, samples[column].header_text) {
                units[column] = harvest_column.unit;
                harvest_columns.push(harvest_column);
            } else {
                column_by_field.entry(field).or_insert(column);
            }
        }
        let mut layout = Self { above, header, body, width, fields, units, column_by_field, harvest_columns };
        layout.take_row_of_units(kind);
        Ok(layout)
    }

    /// If the body's first row only gives units, takes it out of the body, and gives them to the columns with none.
    fn take_row_of_units(&mut self, kind: TableKind) {
        let [first, rest @ ..] = self.body else { return };
        let is_data = !cells::is_blank(self.cell(first, Field::Plant)) || first.filled_cells().any(cells::has_digit);
        if is_data || first.filled_cells().all(|cell| kind.parse_unit(cell).is_none()) {
            return;
        }
        for (column, unit) in self.units.iter_mut().enumerate() {
            if unit.is_none() {
                *unit = kind.parse_unit(first.cell(column));
            }
        }
        self.body = rest;
    }

    /// A row's cell for a field. It is empty if the table has no column for that field.
    pub fn cell<'r>(&self, row: &'r Row, field: Field) -> &'r str {
        self.column_by_field.get(&field).map_or("", |column| row.cell(*column))
    }

    /// The field that a column is read as. A row may be wider than the table, so any column may be asked for.
    pub fn field_of(&self, column: usize) -> Option<Field> {
        *self.fields.get(column)?
    }

    /// What to call a column in the report: its header, or else its letter as a spreadsheet shows it.
    pub fn column_name(&self, column: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match self.header.map_or("", |row| row.cell(column)) {
            "" if column < 26 => format!("Column {}", letter(column)),
            "" => format!("Column {}{}", letter(column / 26 - 1), letter(column)),
            header => text::summary(header),
        }
    }
}

fn choose_fields(
    kind: TableKind,
    samples: &[ColumnSample],
    chosen_columns: Option<&str>,
    plants: &PlantPool,
) -> Result<Mapping, Invalid> {
    if let Some(parameter) = chosen_columns {
        return parse_mapping(kind, parameter, samples.len());
    }
    let mut fields = guess_mapping(kind, samples, plants);
    if kind == TableKind::Harvests {
        map_harvest_columns(&mut fields, samples, plants);
    }
    Ok(fields)
}
