//! Finding a table's header, and choosing a column for each field.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Field, TableKind,
    cells::{self, amount::Unit},
    columns::Heading,
    names::Matcher,
    sheet::Row,
};
use crate::domain::invalid::Invalid;

/// How far down a header may be, and how many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 40;

pub struct Layout<'a> {
    pub header: Option<&'a Row>,
    pub above: &'a [Row],
    pub body: &'a [Row],
    pub width: usize,
    pub columns: BTreeMap<Field, usize>,
    /// Each column's, from its header or from a row of units under it.
    pub units: Vec<Option<Unit>>,
}

/// How many fields a row names.
fn fit_of(kind: TableKind, row: &Row) -> usize {
    row.filled().filter_map(|cell| Some(Heading::read(kind, cell).fields.first()?.0)).collect::<BTreeSet<_>>().len()
}

/// That of the best header among the first rows.
pub fn fit(kind: TableKind, rows: &[Row]) -> usize {
    rows.iter().take(SAMPLE_ROWS).map(|row| fit_of(kind, row)).max().unwrap_or(0)
}

impl<'a> Layout<'a> {
    pub fn find(kind: TableKind, rows: &'a [Row], mapping: Option<&str>, plants: &Matcher) -> Result<Self, Invalid> {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let widest = sample.iter().map(|row| row.filled().count()).max().unwrap_or(0);
        // A title is narrow. A row that names a crop is data, unless it names several fields too.
        let is_wide = |row: &Row| row.filled().count() * 2 > widest;
        let is_data = |row: &Row| row.filled().any(|cell| plants.knows(cell));
        let first_data = sample.iter().position(|row| is_wide(row) && is_data(row) && fit_of(kind, row) < 2);
        let candidates = sample.iter().enumerate().take(first_data.unwrap_or(usize::MAX));
        let best = candidates.map(|(index, row)| (fit_of(kind, row), is_wide(row), std::cmp::Reverse(index))).max();
        let at = best
            .filter(|(fit, wide, _)| *fit > 1 || *wide || (*fit > 0 && first_data.is_none()))
            .map(|(.., index)| index.0);

        let (header, start) = (at.map(|at| &rows[at]), at.map_or(first_data.unwrap_or(0), |at| at + 1));
        let (above, mut body) = (&rows[..at.unwrap_or(start)], &rows[start..]);
        let width = body.iter().take(SAMPLE_ROWS).chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let headings: Vec<_> =
            (0..width).map(|column| Heading::read(kind, header.map_or("", |row| row.cell(column)))).collect();
        let columns = match mapping {
            Some(mapping) => as_told(kind, mapping, width)?,
            None => choose(kind, &headings, &body[..body.len().min(SAMPLE_ROWS)], plants),
        };

        let mut units: Vec<_> = headings.iter().map(|heading| heading.unit).collect();
        let has_no_plant =
            |row: &Row| columns.get(&Field::Plant).is_some_and(|column| cells::is_blank(row.cell(*column)));
        let has_no_digit = |row: &Row| !row.filled().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        if let [first, rest @ ..] = body
            && has_no_plant(first)
            && has_no_digit(first)
            && first.filled().any(|cell| Unit::of(cell).is_some())
        {
            units.iter_mut().enumerate().for_each(|(column, unit)| *unit = unit.or(Unit::of(first.cell(column))));
            body = rest;
        }
        Ok(Self { header, above, body, width, columns, units })
    }

    /// Its header, or its letter.
    pub fn name(&self, column: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match self.header.map_or("", |row| row.cell(column)) {
            "" if column < 26 => format!("Column {}", letter(column)),
            "" => format!("Column {}{}", letter(column / 26 - 1), letter(column)),
            header => crate::domain::text::summary(header),
        }
    }
}

fn as_told(kind: TableKind, mapping: &str, width: usize) -> Result<BTreeMap<Field, usize>, Invalid> {
    let mut columns = BTreeMap::new();
    for (column, name) in mapping.split(',').map(str::trim).enumerate().filter(|(_, name)| !name.is_empty()) {
        let why = match name.parse().ok().filter(|field| kind.fields().contains(field)) {
            None => format!(
                "must name only: {}",
                kind.fields().iter().map(|field| field.as_str()).collect::<Vec<_>>().join(", ")
            ),
            Some(_) if column >= width => format!("names more than the file's {width} columns"),
            Some(field) if columns.insert(field, column).is_some() => format!("names {field} twice"),
            Some(_) => continue,
        };
        return Err(Invalid::field("columns", why));
    }
    Ok(columns)
}

fn choose(kind: TableKind, headings: &[Heading], sample: &[Row], plants: &Matcher) -> BTreeMap<Field, usize> {
    let values = |column: usize| sample.iter().map(move |row| row.cell(column)).filter(|cell| !cells::is_blank(cell));
    let rank = |column: usize, field: Field| {
        headings[column].fields.iter().find(|(its, _)| *its == field).map(|(_, rank)| *rank)
    };
    let is_words = |column: usize| {
        values(column).next().is_none()
            || values(column).any(|cell| cell.starts_with(|c: char| !c.is_ascii_digit() && !"~<>".contains(c)))
    };

    // "Type" or "Name" may hold the crop or something else, so what is in the column decides.
    let crops = |column: usize| values(column).filter(|cell| plants.recognises(cell)).count();
    let named = (0..headings.len())
        .filter(|column| is_words(*column))
        .filter_map(|column| Some((column, rank(column, Field::Plant)?)));
    let mut named: Vec<_> = named.collect();
    named.sort_by_cached_key(|(column, rank)| (crops(*column) * 3 < sample.len(), *rank));
    let unnamed = || {
        let free = (0..headings.len())
            .filter(|column| headings[*column].fields.iter().all(|(field, _)| *field == Field::Variety));
        let likely = free.map(|column| (crops(column), std::cmp::Reverse(column))).max();
        likely.filter(|(crops, _)| crops * 2 > sample.len()).map(|(_, column)| column.0)
    };
    let mut columns = BTreeMap::from_iter(
        named.first().map(|(column, _)| *column).or_else(unnamed).map(|column| (Field::Plant, column)),
    );

    let mut claims: Vec<_> = headings
        .iter()
        .enumerate()
        .flat_map(|(column, heading)| heading.fields.iter().map(move |(field, rank)| (*rank, column, *field)))
        .collect();
    claims.sort_by_key(|(rank, column, _)| (values(*column).next().is_none(), *rank, *column));
    for (_, column, field) in claims.into_iter().filter(|(.., field)| *field != Field::Plant) {
        let also_a_name = rank(column, Field::Plant).is_some() && is_words(column);
        if !also_a_name && !columns.contains_key(&field) && !columns.values().any(|taken| *taken == column) {
            columns.insert(field, column);
        }
    }
    // A second such column names the variety, unless it only sorts the crops into a few groups.
    let is_varied = |column: usize| values(column).collect::<BTreeSet<_>>().len() * 2 > sample.len();
    if let Some((column, _)) = named.iter().skip(1).find(|(column, _)| is_varied(*column) && sample.len() > 1) {
        columns.entry(Field::Variety).or_insert(*column);
    }
    // With one date only, that is the day that it went in.
    if kind == TableKind::Plantings
        && !columns.contains_key(&Field::Date)
        && let Some(column) = columns.remove(&Field::SownOn)
    {
        columns.insert(Field::Date, column);
    }
    columns
}
