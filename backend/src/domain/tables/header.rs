//! Finding a table's header, and choosing a column for each field.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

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
        // A title is narrow. With no row that names several fields, the first wide one may be data already.
        let is_wide = |row: &Row| row.filled().count() * 2 > widest;
        let is_data = |row: &Row| {
            row.filled().any(|cell| plants.recognises(cell) || cell.starts_with(|c: char| c.is_ascii_digit()))
        };
        let named = |least: usize| {
            let fits = sample
                .iter()
                .enumerate()
                .map(|(index, row)| (fit_of(kind, row), !is_data(row), is_wide(row), Reverse(index)));
            fits.filter(|(fit, plain, ..)| *fit > 1 || (*fit >= least && *plain)).max().map(|(.., index)| index.0)
        };
        let first_wide = sample.iter().position(is_wide).unwrap_or(0);
        let at = named(2).or_else(|| {
            named(1).filter(|at| *at <= first_wide + 1 && !sample[..*at].iter().any(|row| is_wide(row) && is_data(row)))
        });
        let at = at.or(Some(first_wide).filter(|at| !is_data(&rows[*at])));

        let (header, start) = (at.map(|at| &rows[at]), at.map_or(first_wide, |at| at + 1));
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

    /// What a person should look at: a header that is only a guess, and columns that lost to another.
    pub fn doubts(&self, kind: TableKind) -> Vec<String> {
        let guessed = self.header.filter(|row| fit_of(kind, row) == 0);
        let guessed =
            guessed.map(|row| format!("Row {} is taken for the header, though it names no known column.", row.number));
        let is_spare = |column: &usize| {
            let heading = Heading::read(kind, self.header.map_or("", |row| row.cell(*column)));
            !heading.fields.is_empty() && !self.columns.values().any(|taken| taken == column)
        };
        let spare: Vec<_> = (0..self.width).filter(is_spare).map(|column| format!("“{}”", self.name(column))).collect();
        let spare = (!spare.is_empty())
            .then(|| format!("These columns are not read: {}.", crate::domain::text::list(&spare, 8)));
        guessed.into_iter().chain(spare).collect()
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
        let numbers =
            values(column).filter(|cell| cell.contains(|c: char| c.is_ascii_digit()) && !plants.recognises(cell));
        numbers.count() * 2 <= values(column).count()
    };

    // "Type" or "Name" may hold the crop or something else, so what is in the column decides.
    let crops = |column: usize| values(column).filter(|cell| plants.recognises(cell)).count();
    let named = (0..headings.len())
        .filter(|column| headings[*column].fields.len() == 1 || is_words(*column))
        .filter_map(|column| Some((column, rank(column, Field::Plant)?)));
    let mut named: Vec<_> = named.collect();
    named.sort_by_cached_key(|(column, rank)| (crops(*column) * 3 < sample.len(), *rank));
    let unnamed = || {
        let free = (0..headings.len())
            .filter(|column| headings[*column].fields.iter().all(|(field, _)| *field == Field::Variety));
        let likely = free.map(|column| (crops(column), Reverse(column))).max();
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
        let numbers = values(column).map_while(|cell| cell.parse::<u32>().ok()).collect::<Vec<_>>();
        let numbers_the_rows = numbers.len() > 3
            && numbers.len() == sample.len()
            && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
        let is_no_count = field == Field::Count && numbers_the_rows;
        if !also_a_name
            && !is_no_count
            && !columns.contains_key(&field)
            && !columns.values().any(|taken| *taken == column)
        {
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
