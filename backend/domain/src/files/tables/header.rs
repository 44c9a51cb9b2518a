//! Finding a table's header, and what its columns hold.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    Field, TableKind,
    cells::{
        self,
        amount::{Jotted, Unit},
    },
    heading::{Heading, LOOSE},
    mapping::{self, Column, Mapping, has_digit},
    names::Matcher,
    sheet::Row,
    spread::{self, Spread},
};
use crate::{invalid::Invalid, text};

/// How far down a header may be, and how many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 40;

pub struct Layout<'a> {
    pub header: Option<&'a Row>,
    pub above: &'a [Row],
    pub body: &'a [Row],
    pub width: usize,
    pub fields: Mapping,
    /// Each field's column, or the first of them.
    pub columns: BTreeMap<Field, usize>,
    /// Empty unless the table has a column for each crop or day.
    pub spread: Vec<Spread>,
    /// Each column's, from its header or from a row of units under it.
    pub units: Vec<Option<Unit>>,
}

/// How many fields a row names.
fn fit_of(kind: TableKind, row: &Row) -> usize {
    let mut fields = BTreeSet::new();
    for cell in row.filled() {
        // "Hill Seed Company" ends as a header might.
        if let Some(claim) = Heading::read(kind, cell).claims.iter().find(|claim| claim.rank < LOOSE) {
            fields.insert(claim.field);
        }
    }
    fields.len()
}

/// That of the best header among the first rows.
pub fn fit(kind: TableKind, rows: &[Row]) -> usize {
    rows.iter().take(SAMPLE_ROWS).map(|row| fit_of(kind, row)).max().unwrap_or(0)
}

/// What tells a header from a title or a record.
struct Looks {
    fit: usize,
    /// A title is narrow.
    is_wide: bool,
    /// It has a crop or a number in it.
    may_be_data: bool,
    /// It has too much of them for a header, whatever its other cells say: "Kale, Seed, Store, 100".
    is_data: bool,
}

impl Looks {
    fn new(kind: TableKind, row: &Row, next: Option<&Row>, widest: usize, plants: &Matcher) -> Self {
        let fit = fit_of(kind, row);
        let is_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit()) || Jotted::parse(cell).is_some();
        let is_year = |cell: &str| cell.parse::<u16>().is_ok_and(|year| (1900..2200).contains(&year));
        let is_a_crop = |cell: &String| plants.recognises(cell) && Heading::read(kind, cell).claims.is_empty();
        let crop_column = row.cells.iter().position(is_a_crop);
        let has_crop = crop_column.is_some();
        // A crop with another crop under it heads no column.
        let is_over_a_crop = crop_column.zip(next).is_some_and(|(column, next)| plants.recognises(next.cell(column)));
        let has_number = row.filled().any(is_number);
        let has_figure = row.filled().any(|cell| Jotted::parse(cell).is_some() && !is_year(cell));
        let filled = row.filled().count();
        Self {
            fit,
            is_wide: filled * 2 > widest,
            may_be_data: has_crop || has_number,
            is_data: is_over_a_crop || (fit * 2 <= filled && has_number && (has_crop || has_figure)),
        }
    }
}

/// Where in the rows the header is, if there is one, and where the records start.
struct Start {
    header: Option<usize>,
    body: usize,
}

fn find_start(kind: TableKind, sample: &[Row], plants: &Matcher) -> Start {
    let widest = sample.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let looks: Vec<Looks> = sample
        .iter()
        .enumerate()
        .map(|(index, row)| Looks::new(kind, row, sample.get(index + 1), widest, plants))
        .collect();
    let first_wide = looks.iter().position(|row| row.is_wide).unwrap_or(0);
    let first_record = looks.iter().position(|row| row.is_wide && row.may_be_data).unwrap_or(looks.len());
    let under = |header: usize| Start { header: Some(header), body: header + 1 };

    let mut candidates = Vec::new();
    for (index, row) in looks.iter().enumerate() {
        let follows_a_record = row.may_be_data && index > 0 && looks[index - 1].is_data && looks[index - 1].fit > 1;
        let names_several = row.fit > 2 || (row.fit == 2 && !row.is_data && !follows_a_record);
        // One known word is little to go by, so such a header must stand at the top.
        let names_one = row.fit == 1 && !row.may_be_data && index <= first_wide + 1 && index <= first_record;
        if names_several || names_one {
            candidates.push((row.fit, !row.may_be_data, row.is_wide, Reverse(index)));
        }
    }
    let best = candidates.into_iter().max().map(|(fit, _, _, Reverse(index))| (fit, index));
    if let Some((2.., index)) = best {
        return under(index);
    }
    if kind == TableKind::Harvests
        && let Some(index) = sample.iter().take(first_record + 1).position(|row| spread::is_header(row, plants))
    {
        return under(index);
    }
    match best {
        Some((_, index)) => under(index),
        None if first_record == first_wide => Start { header: None, body: first_wide },
        None => under(first_wide),
    }
}

impl<'a> Layout<'a> {
    /// `rows` is not empty.
    pub fn find(kind: TableKind, rows: &'a [Row], told: Option<&str>, plants: &Matcher) -> Result<Self, Invalid> {
        let start = find_start(kind, &rows[..rows.len().min(SAMPLE_ROWS)], plants);
        let header = start.header.map(|index| &rows[index]);
        let (above, body) = (&rows[..start.header.unwrap_or(start.body)], &rows[start.body..]);
        let sample = &body[..body.len().min(SAMPLE_ROWS)];
        let width = sample.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let judged: Vec<Column> = (0..width).map(|index| Column::new(kind, index, header, sample)).collect();
        let mut fields = match told {
            Some(told) => mapping::as_told(kind, told, width)?,
            None => mapping::choose(kind, &judged, sample.len(), plants),
        };
        if told.is_none() && kind == TableKind::Harvests {
            spread::find(&mut fields, &judged, plants);
        }

        let mut units: Vec<Option<Unit>> = judged.iter().map(|column| column.heading.unit).collect();
        let (mut columns, mut spreads) = (BTreeMap::new(), Vec::new());
        for (index, field) in fields.iter().enumerate() {
            let Some(field) = *field else { continue };
            if let Some(spread) = Spread::new(index, field, judged[index].header) {
                units[index] = spread.unit;
                spreads.push(spread);
            } else {
                columns.entry(field).or_insert(index);
            }
        }
        let mut layout = Self { header, above, body, width, fields, columns, spread: spreads, units };
        layout.take_row_of_units(kind);
        Ok(layout)
    }

    fn take_row_of_units(&mut self, kind: TableKind) {
        let body = self.body;
        let [first, rest @ ..] = body else { return };
        let unit_of = kind.unit_reader();
        let has_plant = self.columns.get(&Field::Plant).is_some_and(|column| !cells::is_blank(first.cell(*column)));
        if has_plant || first.filled().any(has_digit) || first.filled().all(|cell| unit_of(cell).is_none()) {
            return;
        }
        for (column, unit) in self.units.iter_mut().enumerate() {
            *unit = unit.or(unit_of(first.cell(column)));
        }
        self.body = rest;
    }

    /// What a person should look at: a header that is only a guess, and every column that has cells but isn't read.
    pub fn doubts(&self, kind: TableKind) -> Vec<String> {
        let mut doubts = Vec::new();
        if let Some(row) = self.header
            && self.spread.is_empty()
            && fit_of(kind, row) == 0
        {
            doubts.push(format!("Row {} is taken for the header, though it names no known column.", row.number));
        }
        let mut unread = BTreeSet::new();
        for row in self.body {
            for (column, cell) in row.cells.iter().enumerate() {
                let is_read = self.fields.get(column).is_some_and(Option::is_some);
                if !is_read && !cells::is_blank(cell) {
                    unread.insert(column);
                }
            }
        }
        if !unread.is_empty() {
            let names: Vec<String> = unread.into_iter().map(|column| format!("“{}”", self.name(column))).collect();
            doubts.push(format!("These columns are not read: {}.", names.join(", ")));
        }
        doubts
    }

    /// All the columns that are read as a field.
    pub fn columns_of(&self, field: Field) -> Vec<usize> {
        (0..self.width).filter(|column| self.fields[*column] == Some(field)).collect()
    }

    /// Its header, or its letter.
    pub fn name(&self, column: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match self.header.map_or("", |row| row.cell(column)) {
            "" if column < 26 => format!("Column {}", letter(column)),
            "" => format!("Column {}{}", letter(column / 26 - 1), letter(column)),
            header => text::summary(header),
        }
    }
}
