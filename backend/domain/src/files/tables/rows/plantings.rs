//! Reading a row as a planting. It needs only its plant and its day, so a fault in any other cell doesn't cost the row.

use chrono::NaiveDate;

use super::{
    fault::{CellFault, check_measured_cell},
    reader::{RowReader, whole_count},
};
use crate::{
    files::tables::{Field, cells::unit::Unit, export::STILL_GROWING},
    ids::PlantId,
    limits,
    plan::geometry::tidy,
    plants::{growing::Start, plant::Plant},
    text,
    units::{FOOT_CM, INCH_CM, Units},
};

const WORDS_FOR_STILL_GROWING: [&str; 4] = [STILL_GROWING, "still growing", "ongoing", "perennial"];

/// A planting as a table gives it, with no place in the garden yet. What the row doesn't say is `None`.
#[derive(Debug, Clone)]
pub struct PlantingRow {
    pub bed_name: Option<String>,
    pub plant_id: PlantId,
    pub count: Option<usize>,
    pub spacing_cm: Option<f64>,
    pub planted_on: NaiveDate,
    pub sown_on: Option<NaiveDate>,
    pub start: Option<Start>,
    pub end: Option<PlantingEnd>,
    pub notes: String,
}

impl PlantingRow {
    pub fn is_raised_indoors(&self) -> bool {
        self.sown_on.is_some_and(|sown_on| sown_on < self.planted_on)
    }
}

#[derive(Debug, Clone, Copy)]
pub enum PlantingEnd {
    RemovedOn(NaiveDate),
    StillGrowing,
}

/// The caller fills in `plant_id`, `start` and `notes`.
pub fn read_planting(reader: &mut RowReader) -> Result<PlantingRow, CellFault> {
    // A plant with only a day of sowing was never moved, so it went in on that day.
    let sown_in_place_on = if reader.cell(Field::Date).is_none() { reader.day(Field::SownOn)? } else { None };
    let planted_on = match sown_in_place_on {
        Some(day) => day,
        None => reader.required_date()?,
    };
    let count = reader.read_optional(read_count);
    let end = reader.read_optional(|reader| read_end(reader, planted_on));
    let bed_name = reader.forgive(reader.bed_name());
    let mut sown_on = None;
    if sown_in_place_on.is_none() {
        sown_on = reader.read_optional(|reader| read_sown_on(reader, planted_on));
    }
    let spacing_cm = reader.read_optional(read_spacing_cm);
    let plant_id = PlantId::default();
    Ok(PlantingRow {
        bed_name,
        plant_id,
        count,
        spacing_cm,
        planted_on,
        sown_on,
        start: None,
        end,
        notes: String::new(),
    })
}

pub fn read_start(reader: &RowReader, row: &PlantingRow, plant: &Plant) -> Result<Option<Start>, CellFault> {
    let Some(cell) = reader.cell(Field::Start) else { return Ok(None) };
    // "Bare roots" is `bareRoot`.
    let written = text::words(&text::plain_words(cell).replace(' ', ""));
    let Some(start) = Start::ALL.into_iter().find(|start| text::words(start.as_str()) == written) else {
        return Err(reader.unreadable(Field::Start, "one of direct, indoors, bought, set and bare root"));
    };
    if row.is_raised_indoors() {
        // As for any planting, its days say what was done, even if that is unusual for the crop.
        if start != Start::Indoors {
            return Err(CellFault::new(Field::Start, "It was sown before it was planted, so it started indoors."));
        }
    } else if !plant.allows_start(start) {
        return Err(CellFault::new(Field::Start, format!("That is no way to start {}.", plant.name)));
    }
    Ok(Some(start))
}

fn read_count(reader: &mut RowReader) -> Result<Option<usize>, CellFault> {
    let Some(amount) = reader.amount(Field::Count, "a number of plants")? else { return Ok(None) };
    let count = whole_count(Field::Count, amount, limits::PLANTS_IN_PLANTING as f64)?;
    Ok(Some(count as usize))
}

fn read_end(reader: &mut RowReader, planted_on: NaiveDate) -> Result<Option<PlantingEnd>, CellFault> {
    let cell = reader.cell(Field::RemovedOn).unwrap_or_default();
    if WORDS_FOR_STILL_GROWING.iter().any(|word| cell.eq_ignore_ascii_case(word)) {
        return Ok(Some(PlantingEnd::StillGrowing));
    }
    let Some(removed_on) = reader.day(Field::RemovedOn)? else { return Ok(None) };
    if removed_on <= planted_on {
        return Err(CellFault::new(Field::RemovedOn, "It must be after the day of planting."));
    }
    Ok(Some(PlantingEnd::RemovedOn(removed_on)))
}

fn read_sown_on(reader: &mut RowReader, planted_on: NaiveDate) -> Result<Option<NaiveDate>, CellFault> {
    let Some(sown_on) = reader.day(Field::SownOn)? else { return Ok(None) };
    if sown_on > planted_on {
        return Err(CellFault::new(Field::SownOn, "It must not be after the day of planting."));
    }
    Ok(Some(sown_on))
}

fn read_spacing_cm(reader: &mut RowReader) -> Result<Option<f64>, CellFault> {
    let expected = "a length with its unit, such as 30 cm";
    let Some(amount) = reader.amount(Field::Spacing, expected)? else { return Ok(None) };
    let Some(Unit::Length(unit_cm)) = amount.unit else { return Err(reader.unreadable(Field::Spacing, expected)) };
    let spacing_cm = tidy(amount.value * unit_cm);
    // A refusal is in the system that the cell is written in.
    let units = if [INCH_CM, FOOT_CM].contains(&unit_cm) { Units::Imperial } else { Units::Metric };
    check_measured_cell(Field::Spacing, units, |invalid| invalid.spacing("It", spacing_cm))?;
    Ok(Some(spacing_cm))
}
