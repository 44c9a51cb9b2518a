//! A row as a seed lot. Only its plant is needed, so a cell that can't be read never costs the row.

use chrono::Datelike;

use super::checked;
use crate::{
    files::tables::{
        Choices, Field, QuestionKey,
        cells::{
            amount::{Amount, Unit},
            date,
        },
        reader::{Fault, Reader, unreadable},
        sheet::Row,
    },
    limits,
    plan::geometry::tidy,
    records::seed::{NewSeedLot, SeedUnit},
};

const QUANTITY: &str = "a quantity of seed, such as 50, 2 packets or 2.5 g";

pub fn read(reader: &mut Reader, row: &Row, told: (Option<Unit>, &Choices), notes: &mut Vec<String>) -> NewSeedLot {
    macro_rules! or_note {
        ($read:expr) => {{
            let read = $read;
            reader.or_note(row, read, notes)
        }};
    }
    let seed_unit = |unit| Amount { value: 1.0, unit }.of_seed().filter(|(one, _)| *one == 1.0).map(|(_, unit)| unit);
    let (quantity, unit) = or_note!(quantity(reader, row, told)).unzip();
    // "Seeds/packet" says nothing of a lot that is weighed.
    let counted_in = seed_unit(reader.header_unit(Field::SeedsPerUnit));
    let unit = unit
        .or_else(|| seed_unit(reader.unit(row).ok()?))
        .or(counted_in.filter(|_| reader.cell(row, Field::SeedsPerUnit).is_some()));
    let seeds_per_unit = or_note!(number(reader, row, Field::SeedsPerUnit, limits::SEEDS_PER_UNIT));
    NewSeedLot {
        quantity,
        unit,
        seeds_per_unit: seeds_per_unit.filter(|_| counted_in.is_none() || counted_in == unit),
        vendor: or_note!(vendor(reader, row)),
        source_url: or_note!(link(reader, row)),
        packed_year: or_note!(year(reader, row)),
        cost: or_note!(number(reader, row, Field::Cost, limits::LOT_COST)),
        germination_percent: or_note!(germination(reader, row)),
        ..NewSeedLot::default()
    }
}

fn quantity(
    reader: &mut Reader,
    row: &Row,
    (told, choices): (Option<Unit>, &Choices),
) -> Result<Option<(f64, SeedUnit)>, Fault> {
    let Some(mut amount) = reader.amount(row, Field::Amount, QUANTITY)? else { return Ok(None) };
    if amount.unit.is_none() {
        let options = [("seeds", "Seeds"), ("packets", "Packets"), ("g", "Grams"), ("oz", "Ounces")];
        let message = "What are the quantities that have no unit?".to_owned();
        reader.ask(QuestionKey::Unit, message, &options, choices.unit.as_deref().or(Some("seeds")));
        amount.unit = told.or(Some(Unit::Piece));
    }
    let quantity = amount.of_seed().filter(|(quantity, _)| limits::LOT_QUANTITY.contains(quantity));
    quantity
        .map(Some)
        .ok_or_else(|| unreadable(Field::Amount, reader.cell(row, Field::Amount).unwrap_or_default(), QUANTITY))
}

fn number(
    reader: &mut Reader,
    row: &Row,
    field: Field,
    range: std::ops::RangeInclusive<f64>,
) -> Result<Option<f64>, Fault> {
    let value = reader.amount(row, field, "a number")?.map(|amount| amount.value);
    checked(field, |invalid| value.into_iter().for_each(|value| invalid.range("It", value, range.clone())))?;
    Ok(value)
}

fn germination(reader: &mut Reader, row: &Row) -> Result<Option<f64>, Fault> {
    let header =
        reader.layout.columns.get(&Field::Germination).map(|column| reader.layout.name(*column).to_lowercase());
    let cell = reader.cell(row, Field::Germination).unwrap_or_default();
    let (is_marked, is_a_rate) =
        (cell.contains('%'), header.is_some_and(|header| header.contains('%') || header.contains("rate")));
    // A spreadsheet keeps 85% as 0.85.
    let percent = number(reader, row, Field::Germination, 0.01..=100.0)?
        .map(|rate| if rate <= 1.0 && !is_marked { tidy(rate * 100.0) } else { rate });
    checked(Field::Germination, |invalid| invalid.range("It", percent.unwrap_or(1.0), limits::GERMINATION_PERCENT))?;
    if !is_marked && !is_a_rate && percent.is_some_and(|percent| percent <= 30.0) {
        return Err(Fault(Field::Germination, format!("“{cell}” may be days. Write a rate with its sign, as in 25%.")));
    }
    Ok(percent)
}

fn vendor(reader: &Reader, row: &Row) -> Result<Option<String>, Fault> {
    let name = reader.name(row, Field::Vendor);
    checked(Field::Vendor, |invalid| name.iter().for_each(|name| invalid.name("It", name)))?;
    Ok(name)
}

fn link(reader: &Reader, row: &Row) -> Result<Option<String>, Fault> {
    let link = reader
        .text(row, Field::Link)
        .map(|link| if link.starts_with("www.") { format!("https://{link}") } else { link });
    checked(Field::Link, |invalid| link.iter().for_each(|link| invalid.link("It", link)))?;
    Ok(link)
}

fn year(reader: &mut Reader, row: &Row) -> Result<Option<i32>, Fault> {
    let Some(cell) = reader.cell(row, Field::Year) else { return Ok(None) };
    let (year, rough) =
        date::year(cell, reader.today.year()).ok_or_else(|| unreadable(Field::Year, cell, "a year, such as 2026"))?;
    if rough {
        reader.read_roughly(row, cell, year);
    }
    Ok(Some(year))
}
