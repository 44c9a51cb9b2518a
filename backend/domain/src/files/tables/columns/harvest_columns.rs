//! Tables of harvests that have a column for each crop, or for each day. Every cell of such a column is a harvest,
//! and the column's header says its crop or its day.

use std::{collections::HashSet, sync::LazyLock};

use super::{
    header_text::ParsedHeader,
    known_headers::{exact_meanings, has_field},
    mapping::{Mapping, is_mapped},
    sample::{ColumnSample, is_a_date},
};
use crate::{
    files::tables::{
        Field, TableKind,
        cells::{self, amount::WrittenAmount, unit::Unit},
        formats::Row,
        names::PlantPool,
    },
    text::words,
};

/// What else people keep columns of numbers for, beside their crops.
static NOT_CROPS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let all = "id no nr number row day week wk month year all other cumulative running ytd per value price cost worth \
        hours minutes time temp temperature high low min max rain rainfall precipitation humidity sun water eggs \
        woche kw monat jahr wert regen temperatur eier semaine mois année valeur pluie œufs \
        semana mes año valor lluvia temperatura huevos maand jaar waarde eieren";
    words(all).into_iter().collect()
});

#[derive(Debug)]
pub struct HarvestColumn {
    pub column: usize,
    /// What the header gives for all of the column's harvests: `Field::Plant` or `Field::Date`.
    pub label_field: Field,
    /// That crop or day, as the header has it.
    pub label: String,
    pub unit: Option<Unit>,
}

impl HarvestColumn {
    /// `None` unless the field is `CropAmount` or `DayAmount`.
    pub fn new(column: usize, field: Field, header: &str) -> Option<Self> {
        let label_field = match field {
            Field::CropAmount => Field::Plant,
            Field::DayAmount => Field::Date,
            _ => return None,
        };
        let (name, unit) = split_off_unit(header);
        Some(Self { column, label_field, label: without_amount_word(name), unit })
    }
}

/// Gives "Kale" for "Kale weight", and "kale" for "kale_yield".
fn without_amount_word(name: &str) -> String {
    let name = name.replace('_', " ");
    if let Some((start, last_word)) = name.rsplit_once(' ')
        && has_field(&exact_meanings(TableKind::Harvests, &words(last_word)), Field::Amount)
    {
        return start.to_owned();
    }
    name
}

/// A header's name and its unit. "Kale (bunches)" and "kale_kg" have a unit. "Passion fruit" has none.
fn split_off_unit(header: &str) -> (&str, Option<Unit>) {
    if let Some((name, bracketed)) = header.rsplit_once(['(', '['])
        && let Some(unit) = Unit::parse_for_harvest(bracketed)
    {
        return (name.trim(), Some(unit));
    }
    if let Some((name, last_word)) = header.rsplit_once([' ', '_'])
        && let Some(unit @ Unit::Weight(_)) = Unit::parse(last_word)
    {
        return (name.trim_end_matches(" in").trim_end_matches([' ', ',']), Some(unit));
    }
    (header, None)
}

fn names_a_crop(header: &str, plants: &PlantPool) -> bool {
    let (name, _) = split_off_unit(header);
    plants.is_mentioned_in(&without_amount_word(name))
}

/// A bare number could be a spreadsheet's serial date, but here it is more likely an amount.
fn is_a_day(cell: &str) -> bool {
    cell.parse::<f64>().is_err() && is_a_date(cell)
}

fn holds_days(sample: &ColumnSample) -> bool {
    !sample.values.is_empty() && sample.is_mostly(is_a_day)
}

/// Whether a row is the header of such a table: a row of days, or a row of crops.
pub fn heads_harvest_columns(row: &Row, plants: &PlantPool) -> bool {
    let parse = |cell: &str| ParsedHeader::parse(TableKind::Harvests, cell);
    let days = row.filled_cells().filter(|cell| is_a_day(cell)).count();
    if days > 0 {
        let may_head_a_column = |cell| is_a_day(cell) || cells::is_total(cell) || !parse(cell).meanings.is_empty();
        return days > 1 && row.filled_cells().all(may_head_a_column);
    }
    if row.filled_cells().any(|cell| WrittenAmount::parse(cell).is_some()) {
        return false;
    }
    let crops = row.filled_cells().filter(|cell| names_a_crop(cell, plants)).count();
    crops > 1 || (crops == 1 && row.filled_cells().any(|cell| parse(cell).rank_as(Field::Date).is_some()))
}

/// Adds such columns to the mapping of a table of harvests that has no column for the plant, or none for the date.
pub fn map_harvest_columns(mapping: &mut Mapping, samples: &[ColumnSample], plants: &PlantPool) {
    let (field, columns) = if !is_mapped(mapping, Field::Plant) {
        (Field::CropAmount, columns_of_crops(mapping, samples, plants))
    } else if !is_mapped(mapping, Field::Date) {
        (Field::DayAmount, columns_of_days(samples))
    } else {
        return;
    };
    if columns.is_empty() {
        return;
    }
    // Any other amount in such a table is a total.
    for other in mapping.iter_mut() {
        if matches!(other, Some(Field::Amount | Field::Ounces | Field::Count)) {
            *other = None;
        }
    }
    for column in columns {
        mapping[column] = Some(field);
    }
    // The column of dates beside the crops often has no header.
    if field == Field::CropAmount
        && !is_mapped(mapping, Field::Date)
        && let Some(column) =
            (0..samples.len()).find(|&column| mapping[column].is_none() && holds_days(&samples[column]))
    {
        mapping[column] = Some(Field::Date);
    }
}

fn columns_of_days(samples: &[ColumnSample]) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, sample) in samples.iter().enumerate() {
        let (name, _) = split_off_unit(sample.header_text);
        if is_a_day(name) {
            columns.push(column);
        }
    }
    columns
}

/// The columns of numbers that are headed by crops. There are none unless at least one of the crops is known.
fn columns_of_crops(mapping: &Mapping, samples: &[ColumnSample], plants: &PlantPool) -> Vec<usize> {
    let is_german = samples.iter().any(|sample| sample.header_text.to_lowercase().contains("datum"));
    let mut columns = Vec::new();
    let mut has_known_crop = false;
    for (column, sample) in samples.iter().enumerate() {
        let is_free = match mapping[column] {
            None | Some(Field::Amount) => true,
            // "Beet" is a crop in English, and a bed in German.
            Some(Field::Bed) => !is_german,
            Some(_) => false,
        };
        let (name, _) = split_off_unit(sample.header_text);
        if !is_free || !sample.is_mostly(cells::has_digit) || holds_days(sample) || plants.is_label_of_total(name) {
            continue;
        }
        if names_a_crop(sample.header_text, plants) {
            has_known_crop = true;
            columns.push(column);
        } else if may_be_an_unknown_crop(name, sample) {
            columns.push(column);
        }
    }
    if has_known_crop { columns } else { Vec::new() }
}

fn may_be_an_unknown_crop(name: &str, sample: &ColumnSample) -> bool {
    sample.header.meanings.is_empty()
        && !sample.values.is_empty()
        && name.contains(char::is_alphabetic)
        && !matches!(sample.header.unit, Some(Unit::Length(_) | Unit::Percent))
        && !words(name).iter().any(|word| NOT_CROPS.contains(word))
}
