//! From a file to the records that it holds. Every row is one of them, or is reported.

mod garden;
mod lots;

use chrono::{Datelike, NaiveDate};

pub use self::garden::{Picked, Planted};
use super::{
    Choices, Field, ImportColumn, ImportReport, RowProblem, TableKind,
    cells::{self, amount::Unit},
    header::{self, Layout},
    names::Matcher,
    reader::{Fault, Reader},
    sheet::{self, Row, Sheet},
};
use crate::domain::{
    ids::PlantId,
    invalid::Invalid,
    limits,
    seed::NewSeedLot,
    text::{self, words},
};

const SAMPLES: usize = 3;

#[derive(Default)]
pub struct Records {
    pub lots: Vec<NewSeedLot>,
    pub plantings: Vec<Planted>,
    pub harvests: Vec<Picked>,
    pub report: ImportReport,
    /// The cells that were used, to know the same table by.
    pub cells: String,
    /// Why nothing can be imported until the columns are corrected.
    pub lacks: Option<String>,
}

pub fn read(
    kind: TableKind,
    file: &[u8],
    choices: &Choices,
    today: NaiveDate,
    plants: &mut Matcher,
) -> Result<Records, Invalid> {
    let unit = choices
        .unit
        .as_deref()
        .map(|unit| Unit::of(unit).ok_or_else(|| Invalid::field("unit", "must be a unit, such as g or lb")));
    let unit = unit.transpose()?;
    let sheets = sheet::read(file, |rows| header::fit(kind, rows))?;
    let sheet = choose_sheet(kind, &sheets, choices.sheet.as_deref())?;
    let layout = Layout::find(kind, &sheet.rows, choices.columns.as_deref(), plants)?;
    let is_code = sheet.rows[0].cell(0).starts_with(['{', '<', '[']);
    let is_even =
        layout.body.iter().filter(|row| row.cells.len() * 2 > layout.width).count() * 4 > layout.body.len() * 3;
    if !layout.columns.contains_key(&Field::Plant) && sheet.name.is_none() && (layout.width < 2 || is_code || !is_even)
    {
        return Err(sheet::no_table());
    } else if layout.body.len() > limits::IMPORT_ROWS {
        return Err(sheet::too_many_rows());
    } else if layout.body.is_empty() {
        return Err(sheet::refusal("has a header, but no rows under it"));
    }

    let mut report = outline(kind, &sheets, sheet, &layout);
    let mut records = Records { lacks: lacks(kind, &layout), ..Records::default() };
    report.warnings.extend(records.lacks.clone());
    let mut reader = Reader::new(
        &layout,
        &mut report,
        choices,
        sheet.separator.is_some_and(|separator| separator != b','),
        today.year(),
    );
    let mut passed_over = Vec::new();
    let rows: &[Row] = if records.lacks.is_none() { layout.body } else { &[] };
    for row in rows {
        let beyond =
            layout.header.filter(|_| sheet.name.is_none()).and_then(|header| row.cells.get(header.cells.len()..));
        if is_no_record(row, &layout) {
            passed_over.push(row.number.to_string());
        } else if beyond.is_some_and(|cells| cells.iter().any(|cell| !cell.is_empty())) {
            let message = "It has more cells than the header, so they may have slipped. Is there a separator in a cell with no quotes round it?";
            reader.report.problems.push(RowProblem {
                row: row.number,
                column: None,
                message: message.to_owned(),
                skipped: true,
            });
        } else if let Err(fault) = records.add(kind, &mut reader, row, plants, (unit, choices)) {
            if header::fit(kind, std::slice::from_ref(row)) > 1
                && !row.filled().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
            {
                return Err(sheet::refusal(format!("has another header in row {}: split it there", row.number)));
            } else if plants.is_full() {
                return Err(sheet::refusal(
                    "would add more than 5,000 plants: is the right column taken for the crop?",
                ));
            }
            reader.report(row, fault, true);
        }
    }
    let rough = std::mem::take(&mut reader.rough);
    if !passed_over.is_empty() {
        report
            .warnings
            .push(format!("Totals, repeated headers and blanks are left out: row {}.", text::list(&passed_over, 8)));
    }
    if !rough.is_empty() {
        report.warnings.push(format!("Rough values are read as exact ones: {}.", text::list(&rough, 12)));
    }
    report.imported = records.lots.len() + records.plantings.len() + records.harvests.len();
    report.names.append(&mut plants.matched);
    Ok(Records { report, ..records })
}

impl Records {
    fn add(
        &mut self,
        kind: TableKind,
        reader: &mut Reader,
        row: &Row,
        plants: &mut Matcher,
        told: (Option<Unit>, &Choices),
    ) -> Result<(), Fault> {
        let (crop, variety) = (reader.name(row, Field::Plant), reader.name(row, Field::Variety).unwrap_or_default());
        let crop = crop
            .filter(|crop| !words(crop).is_empty())
            .ok_or_else(|| Fault(Field::Plant, "It names no plant.".to_owned()))?;
        let mut notes = Vec::from_iter(reader.text(row, Field::Notes));
        checked(Field::Plant, |invalid| invalid.name("The name", &crop))?;
        checked(Field::Variety, |invalid| invalid.text("The name", &variety, limits::NAME_CHARS))?;
        // Last, so that a row that is left out creates no plant.
        let mut finish = |mut notes: Vec<String>| -> Result<(PlantId, String), Fault> {
            let room = limits::NOTE_CHARS - limits::NAME_CHARS * usize::from(crop.contains('('));
            checked(Field::Notes, |invalid| invalid.text("The notes", &notes.join("\n"), room))?;
            let (id, remark) = plants
                .find(&crop, &variety)
                .map_err(|invalid| Fault(Field::Variety, format!("The plant's {invalid}.")))?;
            notes.extend(remark);
            Ok((id, notes.join("\n")))
        };
        match kind {
            TableKind::SeedLots => {
                let lot = lots::read(reader, row, told, &mut notes);
                self.lots.push(finish(notes).map(|(plant_id, notes)| NewSeedLot {
                    plant_id,
                    notes: Some(notes),
                    ..lot
                })?);
            }
            TableKind::Plantings => {
                let planted = garden::planted(reader, row, &mut notes)?;
                self.plantings.push(finish(notes).map(|(plant, notes)| Planted { plant, notes, ..planted })?);
            }
            TableKind::Harvests => {
                let mut picked = garden::picked(reader, row, told)?;
                (picked.harvest.plant_id, picked.harvest.notes) = finish(notes)?;
                self.harvests.push(picked);
            }
        }
        self.cells.extend(reader.layout.columns.values().flat_map(|column| [row.cell(*column), "\t"]));
        Ok(())
    }
}

/// A rule of the domain's, as a fault of one cell.
fn checked(field: Field, rule: impl FnOnce(&mut Invalid)) -> Result<(), Fault> {
    let mut invalid = Invalid::default();
    rule(&mut invalid);
    invalid.0.pop_first().map_or(Ok(()), |(what, why)| Err(Fault(field, format!("{what} {why}."))))
}

fn choose_sheet<'a>(kind: TableKind, sheets: &'a [Sheet], asked: Option<&str>) -> Result<&'a Sheet, Invalid> {
    let found = match asked.filter(|name| !name.is_empty()) {
        Some(name) => sheets.iter().find(|sheet| sheet.name.as_deref() == Some(name)),
        None => sheets.iter().rev().max_by_key(|sheet| header::fit(kind, &sheet.rows)),
    };
    found.ok_or_else(|| Invalid::field("sheet", "is no sheet of this file"))
}

fn outline(kind: TableKind, sheets: &[Sheet], sheet: &Sheet, layout: &Layout) -> ImportReport {
    let column = |index: usize| {
        let filled = layout.body.iter().take(200).map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        ImportColumn {
            header: layout.name(index),
            field: layout.columns.iter().find(|(_, column)| **column == index).map(|(field, _)| *field),
            samples: filled.take(SAMPLES).map(|cell| text::shorten(cell, 40)).collect(),
        }
    };
    let above: Vec<_> = layout.above.iter().map(|row| row.number.to_string()).collect();
    let warnings = [
        sheet
            .name
            .as_ref()
            .filter(|_| sheets.len() > 1)
            .map(|name| format!("Only the sheet “{name}” is read, of {}.", sheets.len())),
        sheet
            .guessed_encoding
            .map(|encoding| format!("The file is not UTF-8, and is read as {encoding}: look at the accents.")),
        (!above.is_empty()).then(|| format!("What stands above the table is left out: row {}.", text::list(&above, 8))),
    ];
    ImportReport {
        sheet: sheet.name.clone(),
        sheets: sheets.iter().filter_map(|sheet| sheet.name.clone()).collect(),
        header_row: layout.header.map(|row| row.number),
        fields: kind.fields(),
        columns: (0..layout.width).map(column).collect(),
        warnings: warnings.into_iter().flatten().chain(layout.doubts(kind)).collect(),
        ..ImportReport::default()
    }
}

fn lacks(kind: TableKind, layout: &Layout) -> Option<String> {
    let has = |field| layout.columns.contains_key(&field);
    let needed = [
        (has(Field::Plant), "the plant"),
        (kind == TableKind::SeedLots || has(Field::Date), "the date"),
        (
            kind != TableKind::Harvests || has(Field::Amount) || has(Field::Ounces) || has(Field::Count),
            "the weight or the count",
        ),
    ];
    let missing: Vec<_> = needed.into_iter().filter(|(has, _)| !has).map(|(_, what)| what).collect();
    (!missing.is_empty()).then(|| format!("No column is known to hold {}. Say which does.", missing.join(", or ")))
}

fn is_no_record(row: &Row, layout: &Layout) -> bool {
    let is_total = |cell: &str| {
        let cell = cell.trim_end_matches(':').to_lowercase();
        let totals = ["total", "totals", "subtotal", "sum", "average", "summe", "gesamt"];
        [cell.split(' ').next(), cell.split(' ').next_back()].into_iter().flatten().any(|word| totals.contains(&word))
    };
    let plant = layout.columns.get(&Field::Plant).map_or("", |column| row.cell(*column));
    let labelled = is_total(plant) || (cells::is_blank(plant) && row.filled().any(is_total));
    labelled
        || row.filled().all(cells::is_blank)
        || layout.header.is_some_and(|header| header.filled().eq(row.filled()))
}
