//! Reading a row as a harvest. It needs its plant, its day, and a weight or a count.

use chrono::Months;

use super::{
    fault::CellFault,
    reader::{RowReader, whole_count},
};
use crate::{
    files::tables::{
        Field, Question, QuestionKey, QuestionOption,
        cells::{
            amount::Amount,
            unit::{Unit, is_measure},
        },
    },
    ids::GardenId,
    limits,
    plan::geometry::tidy,
    records::harvest::{Harvest, NewHarvest},
    text,
    units::OUNCE_GRAMS,
};

const EXPECTED_AMOUNT: &str = "a weight or a count, such as 350 g or 2 lb 4 oz";

/// A harvest as a table gives it. It gets its garden, and the bed of this name, later.
#[derive(Debug, Clone)]
pub struct HarvestRow {
    pub bed_name: Option<String>,
    pub harvest: Harvest,
}

/// The caller fills in the harvest's `plant_id` and `notes`.
pub fn read_harvest(reader: &mut RowReader) -> Result<HarvestRow, CellFault> {
    let harvested_on = reader.required_date()?;
    if harvested_on > reader.table.today + Months::new(12) {
        let why = format!("{} is more than a year ahead. Is the year right?", text::day(harvested_on));
        return Err(CellFault::new(Field::Date, why));
    }

    let new = read_weight_and_count(reader)?;
    let has_weight = new.grams.is_some();
    let Ok(harvest) = Harvest::new(GardenId::default(), harvested_on, new) else {
        let field = if reader.column(Field::Amount).is_some() { Field::Amount } else { Field::Count };
        let why = if has_weight {
            "It must be more than 0, and at most 1,000 tonnes."
        } else {
            "It has no weight and no count."
        };
        return Err(CellFault::new(field, why));
    };
    Ok(HarvestRow { bed_name: reader.forgive(reader.bed_name()), harvest })
}

fn read_weight_and_count(reader: &mut RowReader) -> Result<NewHarvest, CellFault> {
    let amount = reader.amount(Field::Amount, EXPECTED_AMOUNT);
    let count = reader.amount(Field::Count, "a count");
    // Either cell is enough, so if one is good, a fault in the other is forgiven. But an amount must be read if there
    // are ounces too: without their pounds, they would make a wrong weight.
    let amount_is_enough = matches!(&amount, Ok(Some(amount)) if amount.value > 0.0);
    let count_is_enough =
        matches!(&count, Ok(Some(count)) if count.value > 0.0) && reader.cell(Field::Ounces).is_none();
    let amount = if count_is_enough { reader.forgive(amount) } else { amount? };
    let count = if amount_is_enough { reader.forgive(count) } else { count? };

    let mut new = NewHarvest::default();
    if let Some(mut amount) = amount {
        if amount.unit.is_none() {
            reader.unit_question = Some(unit_question(reader.table.choices.unit.clone()));
            // Until the question is answered, grams serve to count the rows for the preview.
            amount.unit = Some(reader.table.chosen_unit.unwrap_or(Unit::Weight(1.0)));
        }
        set_weight_or_count(reader, Field::Amount, amount, &mut new)?;
    }
    if let Some(count) = count {
        set_weight_or_count(reader, Field::Count, count, &mut new)?;
    }
    if let Some(ounces) = reader.amount(Field::Ounces, EXPECTED_AMOUNT)?
        && ounces.value > 0.0
    {
        let grams = ounces.grams().unwrap_or(ounces.value * OUNCE_GRAMS);
        new.grams = Some(tidy(new.grams.unwrap_or(0.0) + grams));
    }
    Ok(new)
}

/// An amount's unit says whether it is the weight or the count, whichever column it is in.
fn set_weight_or_count(
    reader: &mut RowReader,
    field: Field,
    amount: Amount,
    new: &mut NewHarvest,
) -> Result<(), CellFault> {
    // A table with both columns often has 0 in the one that doesn't apply.
    if amount.value <= 0.0 {
        return Ok(());
    }
    let was_set;
    if let Some(grams) = amount.grams() {
        was_set = new.grams.is_some();
        new.grams = Some(grams);
    } else {
        was_set = new.count.is_some();
        new.count = Some(to_count(reader, field, amount)?);
    }
    if was_set {
        return Err(CellFault::new(field, "The row has two weights, or two counts."));
    }
    Ok(())
}

/// A harvest's count is whole and has no unit. So half a head is rounded, and "6 bunches" also goes in the notes.
fn to_count(reader: &mut RowReader, field: Field, amount: Amount) -> Result<u32, CellFault> {
    let rounded = Amount { value: amount.value.round().max(1.0), ..amount };
    let count = whole_count(field, rounded, limits::HARVEST_COUNT.into())?;
    if rounded != amount {
        reader.note_rough_value(field, count);
    }
    if let Some(text) = count_with_its_measure(reader, field) {
        reader.notes.push(text);
    }
    Ok(count)
}

/// A count and its unit in the file's own words, if the unit is a measure such as bunches or baskets. The unit may be
/// in the count's cell, in the row's cell for units, or in the column's header.
fn count_with_its_measure(reader: &RowReader, field: Field) -> Option<String> {
    let cell = reader.cell(field)?;
    if let Some(word) = last_word(cell)
        && Unit::parse_for_harvest(word).is_some()
    {
        return if is_measure(word) { Some(cell.to_owned()) } else { None };
    }
    let unit = match reader.cell(Field::Unit) {
        Some(unit) if reader.unit_column_applies_to(field) => unit,
        _ => last_word(reader.table.layout.header?.cell(reader.column(field)?))?,
    };
    if !is_measure(unit) {
        None
    } else if unit.starts_with(|c: char| c.is_ascii_digit()) {
        // "3 × 5 gallon bucket".
        Some(format!("{cell} × {unit}"))
    } else {
        Some(format!("{cell} {unit}"))
    }
}

fn last_word(text: &str) -> Option<&str> {
    text.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())
}

fn unit_question(answer: Option<String>) -> Question {
    Question {
        key: QuestionKey::Unit,
        message: "What are the amounts that have no unit?".to_owned(),
        options: vec![
            QuestionOption { value: "g", label: "Grams" },
            QuestionOption { value: "kg", label: "Kilograms" },
            QuestionOption { value: "oz", label: "Ounces" },
            QuestionOption { value: "lb", label: "Pounds" },
            QuestionOption { value: "count", label: "How many were picked" },
        ],
        answer,
    }
}
