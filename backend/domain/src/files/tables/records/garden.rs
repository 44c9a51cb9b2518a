//! A row as a planting or a harvest.

use chrono::{Months, NaiveDate};

use super::checked;
use crate::{
    files::tables::{
        Choices, Field, QuestionKey,
        cells::amount::{Amount, Unit},
        export::STILL_GROWING,
        reader::{Fault, Reader, unreadable},
        sheet::Row,
    },
    ids::{GardenId, PlantId},
    limits,
    plan::geometry::tidy,
    records::harvest::{Harvest, NewHarvest},
    text,
    units::OUNCE_GRAMS,
};

const WEIGHT: &str = "a weight or a count, such as 350 g or 2 lb 4 oz";

/// A planting that has no place yet.
#[derive(Debug, Clone)]
pub struct Planted {
    pub bed: Option<String>,
    pub plant: PlantId,
    pub count: Option<usize>,
    pub spacing_cm: Option<f64>,
    pub planted_on: NaiveDate,
    pub sown_on: Option<NaiveDate>,
    /// `Some(None)` if the file says that it is still growing.
    pub removed_on: Option<Option<NaiveDate>>,
    pub notes: String,
}

#[derive(Debug, Clone)]
pub struct Picked {
    pub bed: Option<String>,
    pub harvest: Harvest,
}

fn date(reader: &mut Reader, row: &Row) -> Result<NaiveDate, Fault> {
    reader.day(row, Field::Date)?.ok_or_else(|| Fault(Field::Date, "It has no date.".to_owned()))
}

fn bed(reader: &Reader, row: &Row) -> Result<Option<String>, Fault> {
    let name = reader.name(row, Field::Bed);
    checked(Field::Bed, |invalid| name.iter().for_each(|name| invalid.name("The name", name)))?;
    Ok(name)
}

fn whole(field: Field, amount: Amount, most: f64) -> Result<u32, Fault> {
    let fits = matches!(amount.unit, None | Some(Unit::Piece))
        && amount.value.fract() == 0.0
        && (1.0..=most).contains(&amount.value);
    let why = || Fault(field, format!("It must be a whole number, from 1 to {}.", text::thousands(most)));
    fits.then_some(amount.value as u32).ok_or_else(why)
}

/// Only the day of planting is needed, so no other cell that can't be read costs the row.
pub fn planted(reader: &mut Reader, row: &Row, notes: &mut Vec<String>) -> Result<Planted, Fault> {
    // What was never moved went in on the day that it was sown.
    let never_moved = if reader.cell(row, Field::Date).is_none() { reader.day(row, Field::SownOn)? } else { None };
    let planted_on = match never_moved {
        Some(sown_on) => sown_on,
        None => date(reader, row)?,
    };
    let count = plant_count(reader, row);
    let count = reader.or_note(row, count, notes);
    let removed_on = removed_on(reader, row, planted_on);
    let removed_on = reader.or_note(row, removed_on, notes);
    let bed = bed(reader, row);
    let bed = reader.or_note(row, bed, notes);
    let sown_on = if never_moved.is_some() { Ok(None) } else { sown_on(reader, row, planted_on) };
    let sown_on = reader.or_note(row, sown_on, notes);
    let spacing_cm = spacing(reader, row);
    let spacing_cm = reader.or_note(row, spacing_cm, notes);
    Ok(Planted {
        bed,
        plant: PlantId::default(),
        count,
        spacing_cm,
        planted_on,
        sown_on,
        removed_on,
        notes: String::new(),
    })
}

fn plant_count(reader: &mut Reader, row: &Row) -> Result<Option<usize>, Fault> {
    let Some(amount) = reader.amount(row, Field::Count, "a number of plants")? else { return Ok(None) };
    Ok(Some(whole(Field::Count, amount, limits::PLANTS_IN_PLANTING as f64)? as usize))
}

/// As `Planted::removed_on`.
fn removed_on(reader: &mut Reader, row: &Row, planted_on: NaiveDate) -> Result<Option<Option<NaiveDate>>, Fault> {
    let growing = [STILL_GROWING, "still growing", "ongoing", "perennial"];
    let cell = reader.cell(row, Field::RemovedOn).unwrap_or_default();
    if growing.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Ok(Some(None));
    }
    match reader.day(row, Field::RemovedOn)? {
        Some(end) if end <= planted_on => {
            Err(Fault(Field::RemovedOn, "It must be after the day of planting.".to_owned()))
        }
        Some(end) => Ok(Some(Some(end))),
        None => Ok(None),
    }
}

fn sown_on(reader: &mut Reader, row: &Row, planted_on: NaiveDate) -> Result<Option<NaiveDate>, Fault> {
    let sown_on = reader.day(row, Field::SownOn)?;
    if sown_on > Some(planted_on) {
        return Err(Fault(Field::SownOn, "It must not be after the day of planting.".to_owned()));
    }
    Ok(sown_on)
}

fn spacing(reader: &mut Reader, row: &Row) -> Result<Option<f64>, Fault> {
    let what = "a length with its unit, such as 30 cm";
    let cm = match reader.amount(row, Field::Spacing, what)? {
        None => return Ok(None),
        Some(Amount { value, unit: Some(Unit::Length(cm)) }) => tidy(value * cm),
        Some(_) => return Err(unreadable(Field::Spacing, reader.cell(row, Field::Spacing).unwrap_or_default(), what)),
    };
    checked(Field::Spacing, |invalid| invalid.spacing("It", cm)).map(|()| Some(cm))
}

pub fn picked(
    reader: &mut Reader,
    row: &Row,
    (told, choices): (Option<Unit>, &Choices),
    notes: &mut Vec<String>,
) -> Result<Picked, Fault> {
    let harvested_on = date(reader, row)?;
    if harvested_on > reader.today + Months::new(12) {
        let why = format!("{} is more than a year ahead. Is the year right?", text::day(harvested_on));
        return Err(Fault(Field::Date, why));
    }
    let mut new = NewHarvest::default();
    let mut amounts = amount_and_count(reader, row, notes)?;
    if let Some(amount @ Amount { unit: None, .. }) = &mut amounts[0] {
        let options = [
            ("g", "Grams"),
            ("kg", "Kilograms"),
            ("oz", "Ounces"),
            ("lb", "Pounds"),
            ("count", "How many were picked"),
        ];
        reader.ask(
            QuestionKey::Unit,
            "What are the amounts that have no unit?".to_owned(),
            &options,
            choices.unit.as_deref(),
        );
        amount.unit = told.or(Some(Unit::Weight(1.0)));
    }
    for (field, amount) in [Field::Amount, Field::Count].into_iter().zip(amounts) {
        // A table with both columns often has 0 in the one that doesn't apply.
        let Some(amount) = amount.filter(|amount| amount.value > 0.0) else { continue };
        let twice = match amount.grams() {
            Some(grams) => new.grams.replace(grams).is_some(),
            None => new.count.replace(harvest_count(reader, row, field, amount, notes)?).is_some(),
        };
        if twice {
            return Err(Fault(field, "The row has two weights, or two counts.".to_owned()));
        }
    }
    if let Some(amount) = reader.amount(row, Field::Ounces, WEIGHT)?.filter(|amount| amount.value > 0.0) {
        let grams = amount.grams().unwrap_or(amount.value * OUNCE_GRAMS);
        new.grams = Some(tidy(new.grams.unwrap_or(0.0) + grams));
    }
    let field = if reader.place(Field::Amount).is_some() { Field::Amount } else { Field::Count };
    let why = if new.grams.is_some() {
        "It must be more than 0, and at most 1,000 tonnes."
    } else {
        "It has no weight and no count."
    };
    let harvest = Harvest::new(GardenId::default(), harvested_on, new).map_err(|_| Fault(field, why.to_owned()))?;
    let bed = bed(reader, row);
    Ok(Picked { bed: reader.or_note(row, bed, notes), harvest })
}

/// The cells of `Field::Amount` and `Field::Count`. Either is enough, so with one, the other can't cost the row.
fn amount_and_count(reader: &mut Reader, row: &Row, notes: &mut Vec<String>) -> Result<[Option<Amount>; 2], Fault> {
    let amount = reader.amount(row, Field::Amount, WEIGHT);
    let count = reader.amount(row, Field::Count, "a count");
    let has_amount = matches!(&amount, Ok(Some(amount)) if amount.value > 0.0);
    // Without their pounds, ounces would make a wrong weight.
    let has_count = matches!(&count, Ok(Some(count)) if count.value > 0.0) && reader.cell(row, Field::Ounces).is_none();
    let amount = if has_count { reader.or_note(row, amount, notes) } else { amount? };
    let count = if has_amount { reader.or_note(row, count, notes) } else { count? };
    Ok([amount, count])
}

/// A harvest's count is whole and has no unit, so half a head is rounded, and "6 bunches" goes in the notes.
fn harvest_count(
    reader: &mut Reader,
    row: &Row,
    field: Field,
    amount: Amount,
    notes: &mut Vec<String>,
) -> Result<u32, Fault> {
    let rounded = Amount { value: amount.value.round().max(1.0), ..amount };
    let count = whole(field, rounded, limits::HARVEST_COUNT.into())?;
    if rounded != amount {
        let cell = reader.cell(row, field).unwrap_or_default();
        reader.read_roughly(row, cell, count);
    }
    notes.extend(reader.measure(row, field));
    Ok(count)
}
