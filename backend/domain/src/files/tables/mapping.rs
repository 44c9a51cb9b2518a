//! Choosing what each column is read as: by its header and its cells, or as the user says.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    Field, TableKind,
    cells::{self, date::Written},
    heading::{Heading, PADDED},
    names::Matcher,
    sheet::Row,
};
use crate::invalid::Invalid;

/// For each column its field, or `None` if it isn't read.
pub type Mapping = Vec<Option<Field>>;

/// A column's header and its first cells, by which it is judged.
pub struct Column<'a> {
    pub header: &'a str,
    pub heading: Heading,
    /// Those that aren't blank.
    pub values: Vec<&'a str>,
}

impl<'a> Column<'a> {
    pub fn new(kind: TableKind, index: usize, header: Option<&'a Row>, sample: &'a [Row]) -> Self {
        let header = header.map_or("", |row| row.cell(index));
        let values = sample.iter().map(|row| row.cell(index)).filter(|cell| !cells::is_blank(cell)).collect();
        Self { header, heading: Heading::read(kind, header), values }
    }

    /// Whether half of its cells or more are such. They are in an empty column.
    pub fn is_mostly(&self, is_such: impl Fn(&str) -> bool) -> bool {
        self.values.iter().filter(|cell| is_such(cell)).count() * 2 >= self.values.len()
    }

    fn crops(&self, plants: &Matcher) -> usize {
        self.values.iter().filter(|cell| plants.recognises(cell)).count()
    }

    fn holds_names(&self, plants: &Matcher) -> bool {
        self.is_mostly(|cell| !has_digit(cell) || plants.recognises(cell))
    }

    fn looks_like(&self, field: Field) -> bool {
        if field.is_date() {
            self.is_mostly(|cell| parse_date(cell).is_some())
        } else {
            !field.is_number() || self.is_mostly(has_digit)
        }
    }

    /// "Finished" may head the days on which crops finished, or only say whether they have.
    fn holds_flags(&self, field: Field) -> bool {
        let is_a_flag = |cell: &&str| cells::is_flag(cell) || (field.is_date() && matches!(*cell, "0" | "1"));
        !self.values.is_empty() && self.values.iter().all(is_a_flag)
    }

    fn numbers_the_rows(&self, rows: usize) -> bool {
        let numbers: Vec<u32> = self.values.iter().map_while(|cell| cell.parse().ok()).collect();
        numbers.len() > 3 && numbers.len() == rows && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
    }

    fn is_varied(&self, rows: usize) -> bool {
        rows > 1 && self.values.iter().collect::<BTreeSet<_>>().len() * 2 > rows
    }
}

pub fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// Only to tell a date from other cells, for which any year will do as the present one.
pub fn parse_date(cell: &str) -> Option<Written> {
    Written::parse(cell, 2000)
}

/// The `columns` parameter.
pub fn as_told(kind: TableKind, told: &str, width: usize) -> Result<Mapping, Invalid> {
    let refusal = |why: String| Err(Invalid::field("columns", why));
    let allowed = kind.fields();
    let mut mapping: Mapping = vec![None; width];
    for (column, name) in told.split(',').map(str::trim).enumerate().filter(|(_, name)| !name.is_empty()) {
        let Some(field) = name.parse::<Field>().ok().filter(|field| allowed.contains(field)) else {
            let names: Vec<&str> = allowed.iter().map(|field| field.as_str()).collect();
            return refusal(format!("must name only: {}", names.join(", ")));
        };
        if column >= width {
            return refusal(format!("names more than the file's {width} columns"));
        }
        if field != Field::Notes && !field.is_spread() && mapping.contains(&Some(field)) {
            return refusal(format!("names {field} twice"));
        }
        mapping[column] = Some(field);
    }
    for (spread, replaced) in [(Field::CropAmount, Field::Plant), (Field::DayAmount, Field::Date)] {
        for other in [replaced, Field::Amount, Field::Ounces, Field::Count, Field::CropAmount] {
            if other != spread && mapping.contains(&Some(spread)) && mapping.contains(&Some(other)) {
                return refusal(format!("can't have both {spread} and {other}"));
            }
        }
    }
    Ok(mapping)
}

/// `rows` is how many the columns' values were taken from.
pub fn choose(kind: TableKind, columns: &[Column], rows: usize, plants: &Matcher) -> Mapping {
    let mut mapping: Mapping = vec![None; columns.len()];
    let named = named_as_crops(columns, rows, plants);
    if let Some(column) = named.first().copied().or_else(|| full_of_crops(columns, rows, plants)) {
        mapping[column] = Some(Field::Plant);
    }

    let mut claims = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let is_a_name = column.heading.rank(Field::Plant).is_some() && column.holds_names(plants);
        for claim in &column.heading.claims {
            let (field, looks_right) = (claim.field, column.looks_like(claim.field));
            let is_ruled_out = field == Field::Plant
                || is_a_name
                || (claim.rank >= PADDED && !looks_right)
                || ((field.is_date() || field.is_number()) && column.holds_flags(field))
                || (field == Field::Count && column.numbers_the_rows(rows));
            if !is_ruled_out {
                let doubt = (column.values.is_empty(), !looks_right, claim.rank);
                claims.push((doubt, index, field));
            }
        }
    }
    claims.sort_unstable();
    for (_, index, field) in claims {
        if mapping[index].is_none() && (field == Field::Notes || !mapping.contains(&Some(field))) {
            mapping[index] = Some(field);
        }
    }

    // A second column such as "Name" holds the variety, unless it only sorts the crops into a few groups.
    let second = named.iter().skip(1).copied().find(|index| {
        let column = &columns[*index];
        mapping[*index].is_none() && column.heading.rank(Field::Plant) < Some(PADDED) && column.is_varied(rows)
    });
    if let Some(index) = second
        && !mapping.contains(&Some(Field::Variety))
    {
        mapping[index] = Some(Field::Variety);
    }
    // With one date only, that is the day that it went in.
    if kind == TableKind::Plantings
        && !mapping.contains(&Some(Field::Date))
        && let Some(index) = mapping.iter().position(|field| *field == Some(Field::SownOn))
    {
        mapping[index] = Some(Field::Date);
    }
    mapping
}

/// The likeliest first. "Type" or "Name" may hold the crop or something else, so what is in the column decides.
fn named_as_crops(columns: &[Column], rows: usize, plants: &Matcher) -> Vec<usize> {
    let mut named = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let Some(rank) = column.heading.rank(Field::Plant) else { continue };
        let means_nothing_else = column.heading.claims.len() == 1 && rank < PADDED;
        if means_nothing_else || column.holds_names(plants) {
            let has_few_crops = column.crops(plants) * 3 < rows;
            named.push((has_few_crops, rank, index));
        }
    }
    named.sort_unstable();
    named.into_iter().map(|(.., index)| index).collect()
}

/// A column that is mostly crops, though its header doesn't say so.
fn full_of_crops(columns: &[Column], rows: usize, plants: &Matcher) -> Option<usize> {
    let is_free = |column: &Column| column.heading.claims.iter().all(|claim| claim.field == Field::Variety);
    let free = columns.iter().enumerate().filter(|(_, column)| is_free(column));
    let (crops, Reverse(index)) = free.map(|(index, column)| (column.crops(plants), Reverse(index))).max()?;
    // A crop that is written once for several rows leaves its column mostly empty.
    let fills_its_column = crops > 1 && crops == columns[index].values.len();
    (crops * 2 > rows || fills_its_column).then_some(index)
}
