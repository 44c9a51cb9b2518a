//! From a file to the records that it holds. Every row is one of them, or is reported.

mod crops;
mod garden;
mod lots;
mod outline;

use chrono::NaiveDate;

use super::{
    Choices, Field, ImportReport, RowProblem, TableKind,
    cells::{
        self,
        amount::{Amount, Unit},
    },
    header::{self, Layout},
    mapping::has_digit,
    names::Matcher,
    reader::{Fault, Reader},
    sheet::{self, Row, Sheet},
};
use crate::{ids::PlantId, invalid::Invalid, limits, records::seed::NewSeedLot, text};
use crops::{CropAbove, Named};

pub use garden::{Picked, Planted};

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
    if let Some(matches) = choices.matches.as_deref().filter(|matches| !matches.is_empty()) {
        plants.correct(matches)?;
    }
    let sheets = sheet::read(file, |rows| header::fit(kind, rows))?;
    let sheet = outline::choose_sheet(kind, &sheets, choices.sheet.as_deref())?;
    let layout = Layout::find(kind, &sheet.rows, choices.columns.as_deref(), plants)?;
    check_is_a_table(sheet, &layout)?;

    let mut report = outline::outline(kind, &sheets, sheet, &layout);
    let mut records = Records { lacks: outline::lacks(kind, &layout), ..Records::default() };
    report.warnings.extend(records.lacks.clone());
    let may_group = sheet.separator.is_some_and(|separator| separator != b',');
    let reader = Reader::new(kind, &layout, &mut report, choices, may_group, today);
    if records.lacks.is_none() {
        let note_columns = layout.columns_of(Field::Notes);
        let walk =
            Walk { kind, reader, plants: &mut *plants, told: (unit, choices), note_columns, records: &mut records };
        walk.read_rows(sheet)?;
        plants.report_to(&mut report);
    }
    report.imported = records.count();
    Ok(Records { report, ..records })
}

fn check_is_a_table(sheet: &Sheet, layout: &Layout) -> Result<(), Invalid> {
    let has_crops = layout.columns.contains_key(&Field::Plant) || !layout.spread.is_empty();
    let is_code = sheet.rows[0].cell(0).starts_with(['{', '<', '[']);
    let full_rows = layout.body.iter().filter(|row| row.cells.len() * 2 > layout.width).count();
    let is_even = full_rows * 4 > layout.body.len() * 3;
    if !has_crops && sheet.name.is_none() && (layout.width < 2 || is_code || !is_even) {
        Err(sheet::no_table())
    } else if layout.body.len() > limits::IMPORT_ROWS {
        Err(sheet::too_many_rows())
    } else if layout.body.is_empty() {
        Err(sheet::refusal("has a header, but no rows under it"))
    } else {
        Ok(())
    }
}

impl Records {
    fn count(&self) -> usize {
        self.lots.len() + self.plantings.len() + self.harvests.len()
    }
}

/// The way down a table's rows.
struct Walk<'a> {
    kind: TableKind,
    reader: Reader<'a>,
    plants: &'a mut Matcher,
    /// The unit for amounts that have none, and all that the user has said.
    told: (Option<Unit>, &'a Choices),
    note_columns: Vec<usize>,
    records: &'a mut Records,
}

impl Walk<'_> {
    fn read_rows(mut self, sheet: &Sheet) -> Result<(), Invalid> {
        let layout = self.reader.layout;
        let mut above = CropAbove::new(self.kind, layout);
        let mut passed_over = Vec::new();
        for (index, row) in layout.body.iter().enumerate() {
            if is_no_record(row, layout, self.plants) {
                passed_over.push(row.number.to_string());
                above.forget();
                continue;
            }
            let crop_row = above.crop_row(row);
            if above.is_heading(row, layout.body.get(index + 1)) {
                continue;
            }
            if sheet.name.is_none() && overflows(row, layout) {
                let message = "It has more cells than the header, so they may have slipped. \
                    Is there a separator in a cell with no quotes round it?";
                let problem = RowProblem { row: row.number, column: None, message: message.to_owned(), skipped: true };
                self.reader.report.problems.push(problem);
            } else if layout.spread.is_empty() {
                self.add_or_report(row, crop_row)?;
            } else if !self.add_each_cell(row, crop_row)? {
                passed_over.push(row.number.to_string());
            }
        }

        let warnings = &mut self.reader.report.warnings;
        if !passed_over.is_empty() {
            let rows = text::list(&passed_over, 8);
            warnings.push(format!("Totals, repeated headers and blanks are left out: row {rows}."));
        }
        if !above.rows.is_empty() {
            warnings.push(format!("A row with no crop takes the one above it: row {}.", text::list(&above.rows, 8)));
        }
        if !self.reader.rough.is_empty() {
            warnings.push(format!("Rough values are read as exact ones: {}.", text::list(&self.reader.rough, 12)));
        }
        Ok(())
    }

    /// For a table with a column for each crop or day. `false` if nothing was picked in this row.
    fn add_each_cell(&mut self, row: &Row, crop_row: &Row) -> Result<bool, Invalid> {
        let layout = self.reader.layout;
        let mut has_any = false;
        for spread in &layout.spread {
            let cell = row.cell(spread.column);
            if cells::is_blank(cell) || Amount::parse(cell).is_some_and(|amount| amount.value == 0.0) {
                continue;
            }
            has_any = true;
            self.reader.spread = Some(spread);
            self.add_or_report(row, crop_row)?;
            if self.records.count() + self.reader.report.problems.len() > limits::IMPORT_ROWS {
                return Err(sheet::refusal("must have at most 200,000 harvests: split it"));
            }
        }
        Ok(has_any)
    }

    fn add_or_report(&mut self, row: &Row, crop_row: &Row) -> Result<(), Invalid> {
        let reported = self.reader.report.problems.len();
        let Err(fault) = self.add(row, crop_row) else { return Ok(()) };
        if !row.filled().any(has_digit) && header::fit(self.kind, std::slice::from_ref(row)) > 1 {
            return Err(sheet::refusal(format!("has another header in row {}: split it there", row.number)));
        } else if self.plants.is_full() {
            return Err(sheet::refusal("would add more than 5,000 plants: is the right column taken for the crop?"));
        }
        // The row's lesser problems say that it is imported, which it now isn't.
        self.reader.report.problems.truncate(reported);
        self.reader.report(row, fault, true);
        Ok(())
    }

    fn add(&mut self, row: &Row, crop_row: &Row) -> Result<(), Fault> {
        let mut notes: Vec<String> =
            self.note_columns.iter().filter_map(|column| cells::text(row.cell(*column))).collect();
        let named = crops::named(&mut self.reader, row, crop_row, &mut notes)?;
        // The plant is found last, so that a row that is left out creates none.
        match self.kind {
            TableKind::SeedLots => {
                let lot = lots::read(&mut self.reader, row, self.told, &mut notes);
                let plant_id = self.find_plant(&named, &mut notes)?;
                let notes = Some(self.join_notes(row, &notes));
                self.records.lots.push(NewSeedLot { plant_id, notes, ..lot });
            }
            TableKind::Plantings => {
                let planted = garden::planted(&mut self.reader, row, &mut notes)?;
                let plant = self.find_plant(&named, &mut notes)?;
                let notes = self.join_notes(row, &notes);
                self.records.plantings.push(Planted { plant, notes, ..planted });
            }
            TableKind::Harvests => {
                let mut picked = garden::picked(&mut self.reader, row, self.told, &mut notes)?;
                picked.harvest.plant_id = self.find_plant(&named, &mut notes)?;
                picked.harvest.notes = self.join_notes(row, &notes);
                self.records.harvests.push(picked);
            }
        }
        for column in self.reader.layout.columns.values() {
            self.records.cells.extend([row.cell(*column), "\t"]);
        }
        if let Some(spread) = self.reader.spread {
            self.records.cells.extend([spread.label.as_str(), "\t", row.cell(spread.column), "\t"]);
        }
        Ok(())
    }

    fn find_plant(&mut self, named: &Named, notes: &mut Vec<String>) -> Result<PlantId, Fault> {
        let found = self.plants.find(&named.crop, &named.variety);
        let (id, remark) = found.map_err(|invalid| Fault(Field::Variety, format!("The plant's {invalid}.")))?;
        notes.extend(remark);
        Ok(id)
    }

    fn join_notes(&mut self, row: &Row, notes: &[String]) -> String {
        let joined = notes.join("\n");
        let kept = text::shorten(&joined, limits::NOTE_CHARS);
        if kept != joined {
            let why = format!("The notes are cut to {} characters.", text::thousands(limits::NOTE_CHARS));
            self.reader.report(row, Fault(Field::Notes, why), false);
        }
        kept
    }
}

/// A rule of the domain's, as a fault of one cell.
fn checked(field: Field, rule: impl FnOnce(&mut Invalid)) -> Result<(), Fault> {
    let mut invalid = Invalid::default();
    rule(&mut invalid);
    invalid.0.pop_first().map_or(Ok(()), |(what, why)| Err(Fault(field, format!("{what} {why}."))))
}

/// Whether a row has something beyond the header's last cell.
fn overflows(row: &Row, layout: &Layout) -> bool {
    layout.header.is_some_and(|header| row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()))
}

fn is_no_record(row: &Row, layout: &Layout, plants: &Matcher) -> bool {
    let plant = layout.columns.get(&Field::Plant).map_or("", |column| row.cell(*column));
    // Choy sum is a crop.
    let is_total = |cell: &str| cells::is_total(cell) && !plants.is_in_catalog(cell);
    // With a column for each crop no row names a plant, and a remark such as "Best total" is no label.
    let is_label = |(column, cell): (usize, &String)| {
        is_total(cell) && (layout.spread.is_empty() || layout.fields.get(column) != Some(&Some(Field::Notes)))
    };
    let labelled = is_total(plant) || (cells::is_blank(plant) && row.cells.iter().enumerate().any(is_label));
    labelled
        || row.filled().all(cells::is_blank)
        || layout.header.is_some_and(|header| header.filled().eq(row.filled()))
}
