//! A row as a planting or a harvest.

use chrono::NaiveDate;

use super::checked;
use crate::domain::{
    geometry::tidy,
    harvest::{Harvest, NewHarvest},
    ids::{GardenId, PlantId},
    limits,
    tables::{
        Choices, Field, QuestionKey,
        cells::amount::{Amount, Unit},
        export::STILL_GROWING,
        reader::{Fault, Reader, unreadable},
        sheet::Row,
    },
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
    let why =
        || Fault(field, format!("It must be a whole number, from 1 to {}.", crate::domain::text::thousands(most)));
    fits.then_some(amount.value as u32).ok_or_else(why)
}

pub fn planted(reader: &mut Reader, row: &Row, notes: &mut Vec<String>) -> Result<Planted, Fault> {
    // What was never moved went in on the day that it was sown.
    let never_moved =
        reader.cell(row, Field::Date).is_none().then(|| reader.day(row, Field::SownOn)).transpose()?.flatten();
    let planted_on = never_moved.map_or_else(|| date(reader, row), Ok)?;
    let count = reader.amount(row, Field::Count, "a number of plants")?;
    let count = count.map(|count| whole(Field::Count, count, limits::PLANTS_IN_PLANTING as f64)).transpose()?;
    let growing = [STILL_GROWING, "still growing", "ongoing", "perennial"];
    let removed_on = match reader.cell(row, Field::RemovedOn) {
        Some(cell) if growing.iter().any(|word| cell.eq_ignore_ascii_case(word)) => Some(None),
        _ => reader.day(row, Field::RemovedOn)?.map(Some),
    };
    if removed_on.flatten().is_some_and(|end| end <= planted_on) {
        return Err(Fault(Field::RemovedOn, "It must be after the day of planting.".to_owned()));
    }
    let bed = bed(reader, row)?;

    let too_late = || Fault(Field::SownOn, "It must not be after the day of planting.".to_owned());
    let sown_on = if never_moved.is_some() { Ok(None) } else { reader.day(row, Field::SownOn) };
    let sown_on = sown_on.and_then(|sown| if sown > Some(planted_on) { Err(too_late()) } else { Ok(sown) });
    let sown_on = reader.or_note(row, sown_on, notes);
    let spacing = spacing(reader, row);
    let (spacing_cm, count) = (reader.or_note(row, spacing, notes), count.map(|count| count as usize));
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

fn spacing(reader: &mut Reader, row: &Row) -> Result<Option<f64>, Fault> {
    let what = "a length with its unit, such as 30 cm";
    let cm = match reader.amount(row, Field::Spacing, what)? {
        None => return Ok(None),
        Some(Amount { value, unit: Some(Unit::Length(cm)) }) => tidy(value * cm),
        Some(_) => return Err(unreadable(Field::Spacing, reader.cell(row, Field::Spacing).unwrap_or_default(), what)),
    };
    checked(Field::Spacing, |invalid| invalid.spacing("It", cm)).map(|()| Some(cm))
}

pub fn picked(reader: &mut Reader, row: &Row, (told, choices): (Option<Unit>, &Choices)) -> Result<Picked, Fault> {
    let harvested_on = date(reader, row)?;
    let mut new = NewHarvest::default();
    let mut amounts = [reader.amount(row, Field::Amount, WEIGHT)?, reader.amount(row, Field::Count, "a count")?];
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
            None => new.count.replace(whole(field, amount, limits::HARVEST_COUNT.into())?).is_some(),
        };
        if twice {
            return Err(Fault(field, "The row has two weights, or two counts.".to_owned()));
        }
    }
    if let Some(amount) = reader.amount(row, Field::Ounces, WEIGHT)?.filter(|amount| amount.value > 0.0) {
        let grams = amount.grams().unwrap_or(amount.value * OUNCE_GRAMS);
        new.grams = Some(tidy(new.grams.unwrap_or(0.0) + grams));
    }
    let field = if reader.layout.columns.contains_key(&Field::Amount) { Field::Amount } else { Field::Count };
    let why = if new.grams.is_some() {
        "It must be more than 0, and at most 1,000 tonnes."
    } else {
        "It has no weight and no count."
    };
    let harvest = Harvest::new(GardenId::default(), harvested_on, new).map_err(|_| Fault(field, why.to_owned()))?;
    Ok(Picked { bed: bed(reader, row)?, harvest })
}
