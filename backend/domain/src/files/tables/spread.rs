//! Tables of harvests with a column for each crop, or for each day, in which every cell is a harvest.

use std::{collections::HashSet, sync::LazyLock};

use super::{
    Field, TableKind,
    cells::{
        self,
        amount::{Jotted, Unit},
    },
    heading::Heading,
    mapping::{Column, Mapping, has_digit, parse_date},
    names::Matcher,
    sheet::Row,
};
use crate::text::words;

/// What else people keep columns of numbers for, beside their crops.
static NO_CROPS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let all = "id no nr number row day week wk month year all other cumulative running ytd per value price cost worth \
        hours minutes time temp temperature high low min max rain rainfall precipitation humidity sun water eggs \
        woche kw monat jahr wert regen temperatur eier semaine mois année valeur pluie œufs \
        semana mes año valor lluvia temperatura huevos maand jaar waarde eieren";
    words(all).into_iter().collect()
});

/// A column of amounts, whose header says the crop or the day of them all.
#[derive(Debug)]
pub struct Spread {
    pub column: usize,
    /// `Field::Plant` or `Field::Date`.
    pub names: Field,
    /// The header, without its unit.
    pub label: String,
    pub unit: Option<Unit>,
}

impl Spread {
    /// `None` unless the field is one that spreads.
    pub fn new(column: usize, field: Field, header: &str) -> Option<Self> {
        let names = match field {
            Field::CropAmount => Field::Plant,
            Field::DayAmount => Field::Date,
            _ => return None,
        };
        let (label, unit) = without_unit(header);
        Some(Self { column, names, label: without_amount_word(label), unit })
    }
}

/// "Kale" from "Kale weight" or "kale_yield".
fn without_amount_word(label: &str) -> String {
    let label = label.replace('_', " ");
    if let Some((name, last)) = label.rsplit_once(' ')
        && TableKind::Harvests.claims(&words(last)).iter().any(|claim| claim.field == Field::Amount)
    {
        return name.to_owned();
    }
    label
}

/// "Kale (bunches)" and "kale_kg" have a unit. "Passion fruit" has none.
fn without_unit(header: &str) -> (&str, Option<Unit>) {
    if let Some((name, bracketed)) = header.rsplit_once(['(', '['])
        && let Some(unit) = Unit::of_harvest(bracketed)
    {
        return (name.trim(), Some(unit));
    }
    if let Some((name, last)) = header.rsplit_once([' ', '_'])
        && let Some(unit @ Unit::Weight(_)) = Unit::of(last)
    {
        return (name.trim_end_matches(" in").trim_end_matches([' ', ',']), Some(unit));
    }
    (header, None)
}

/// A bare number is no day here, though a spreadsheet's may be.
fn is_a_day(cell: &str) -> bool {
    cell.parse::<f64>().is_err() && parse_date(cell).is_some()
}

/// Whether a row is the header of such a table.
pub fn is_header(row: &Row, plants: &Matcher) -> bool {
    let names = |cell: &str, field: Field| Heading::read(TableKind::Harvests, cell).rank(field).is_some();
    let days = row.filled().filter(|cell| is_a_day(cell)).count();
    if days > 0 {
        let is_a_label =
            |cell: &str| cells::is_total(cell) || !Heading::read(TableKind::Harvests, cell).claims.is_empty();
        return days > 1 && row.filled().all(|cell| is_a_day(cell) || is_a_label(cell));
    }
    if row.filled().any(|cell| Jotted::parse(cell).is_some()) {
        return false;
    }
    let crops = row.filled().filter(|cell| plants.recognises(&without_amount_word(without_unit(cell).0))).count();
    crops > 1 || (crops == 1 && row.filled().any(|cell| names(cell, Field::Date)))
}

/// Marks the columns that spread, in a table of harvests that has none for the crop or none for the day.
pub fn find(mapping: &mut Mapping, columns: &[Column], plants: &Matcher) {
    let (field, found) = if !mapping.contains(&Some(Field::Plant)) {
        (Field::CropAmount, crop_columns(mapping, columns, plants))
    } else if !mapping.contains(&Some(Field::Date)) {
        (
            Field::DayAmount,
            (0..columns.len()).filter(|index| is_a_day(without_unit(columns[*index].header).0)).collect(),
        )
    } else {
        return;
    };
    if found.is_empty() {
        return;
    }
    // Any other amount in such a table is a total.
    for other in mapping.iter_mut() {
        if matches!(other, Some(Field::Amount | Field::Ounces | Field::Count)) {
            *other = None;
        }
    }
    for index in found {
        mapping[index] = Some(field);
    }
    // The corner above the days is often left empty.
    if field == Field::CropAmount
        && !mapping.contains(&Some(Field::Date))
        && let Some(index) = (0..columns.len()).find(|index| mapping[*index].is_none() && holds_days(&columns[*index]))
    {
        mapping[index] = Some(Field::Date);
    }
}

fn holds_days(column: &Column) -> bool {
    !column.values.is_empty() && column.is_mostly(is_a_day)
}

/// Empty unless at least one of them is of a known crop.
fn crop_columns(mapping: &[Option<Field>], columns: &[Column], plants: &Matcher) -> Vec<usize> {
    let is_german = columns.iter().any(|column| column.header.to_lowercase().contains("datum"));
    let (mut found, mut has_known_crop) = (Vec::new(), false);
    for (index, column) in columns.iter().enumerate() {
        let (label, _) = without_unit(column.header);
        let is_known = plants.recognises(&without_amount_word(label));
        if !column.is_mostly(has_digit)
            || holds_days(column)
            || (cells::is_total(label) && !plants.is_in_catalog(label))
        {
            continue;
        }
        // "Beet" is German for a bed.
        let is_free = match mapping[index] {
            None | Some(Field::Amount) => true,
            Some(Field::Bed) => !is_german,
            Some(_) => false,
        };
        let may_be_a_crop = column.heading.claims.is_empty()
            && !column.values.is_empty()
            && label.contains(char::is_alphabetic)
            && !matches!(column.heading.unit, Some(Unit::Length(_) | Unit::Percent))
            && !words(label).iter().any(|word| NO_CROPS.contains(word));
        if is_free && (is_known || may_be_a_crop) {
            found.push(index);
            has_known_crop |= is_known;
        }
    }
    if has_known_crop { found } else { Vec::new() }
}
