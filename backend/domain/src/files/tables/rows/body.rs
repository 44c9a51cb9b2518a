//! Going down the rows under a table's header. Each is read, or reported as a problem, or left out as a total.

use super::{
    crop_above::CropAbove,
    fault::CellFault,
    harvests::{HarvestRow, read_harvest},
    outline::MOST_ROWS_IN_A_WARNING,
    plant_name::{PlantName, read_plant_name},
    plantings::{PlantingRow, read_planting, read_start},
    reader::{RowReader, TableContext},
    seed_lots::read_seed_lot,
};
use crate::{
    files::tables::{
        Field, ImportReport, RowProblem, TableKind,
        cells::{self, amount::Amount},
        columns::{HarvestColumn, TableLayout, count_named_fields},
        formats::{Row, refusals::refuse_file},
        names::{PlantMatcher, PlantPool},
    },
    findings::{
        import::{ImportWarningDetails, RoughValue},
        subjects::keep_first,
    },
    ids::PlantId,
    invalid::Invalid,
    limits,
    records::seed::NewSeedLot,
    text,
};

const MOST_ROUGH_VALUES_IN_A_WARNING: usize = 12;

/// The rows that could be read. Only the list that matches the table's kind is filled.
#[derive(Default)]
pub struct ReadRows {
    pub seed_lots: Vec<NewSeedLot>,
    pub plantings: Vec<PlantingRow>,
    pub harvests: Vec<HarvestRow>,
    /// The text of the cells that they were read from, by which the same table is recognised if it comes again.
    pub source_text: String,
}

impl ReadRows {
    pub fn count(&self) -> usize {
        self.seed_lots.len() + self.plantings.len() + self.harvests.len()
    }
}

/// Problems with single rows go in the report. An error refuses the whole file.
pub fn read_body(
    table: &TableContext,
    matcher: &mut PlantMatcher,
    report: &mut ImportReport,
) -> Result<ReadRows, Invalid> {
    let layout = table.layout;
    let note_columns = (0..layout.width).filter(|column| layout.field_of(*column) == Some(Field::Notes)).collect();
    let mut body =
        BodyReader { table, note_columns, matcher, report, rows: ReadRows::default(), rough_values: Vec::new() };
    let mut crop_above = CropAbove::new(table.kind, layout);
    let mut left_out = Vec::new();
    for (index, row) in layout.body.iter().enumerate() {
        if is_not_data(row, layout, &body.matcher.plants) {
            left_out.push(row.number);
            crop_above.forget();
            continue;
        }
        let crop_row = crop_above.row_with_crop_of(row);
        if crop_above.only_names_the_crop(row, layout.body.get(index + 1)) {
            continue;
        }
        if table.sheet.is_text_file() && is_wider_than_header(row, layout) {
            body.report.problems.push(slipped_cells_problem(row));
        } else if layout.harvest_columns.is_empty() {
            body.add_or_report(RowReader::new(table, row, None), crop_row)?;
        } else if layout.harvest_columns.iter().any(|column| has_harvest(row, column)) {
            body.add_each_harvest(row, crop_row)?;
        } else {
            left_out.push(row.number);
        }
    }

    let warnings = &mut body.report.warning_details;
    if !left_out.is_empty() {
        let more_count = keep_first(&mut left_out, MOST_ROWS_IN_A_WARNING);
        warnings.push(ImportWarningDetails::RowsLeftOut { rows: left_out, more_count });
    }
    if !crop_above.inheriting_rows.is_empty() {
        let more_count = keep_first(&mut crop_above.inheriting_rows, MOST_ROWS_IN_A_WARNING);
        warnings.push(ImportWarningDetails::CropTakenFromAbove { rows: crop_above.inheriting_rows, more_count });
    }
    if !body.rough_values.is_empty() {
        let more_count = keep_first(&mut body.rough_values, MOST_ROUGH_VALUES_IN_A_WARNING);
        warnings.push(ImportWarningDetails::RoughValues { values: body.rough_values, more_count });
    }
    Ok(body.rows)
}

/// In its methods, `crop_row` is the row that has the crop in it: the row that is being read, or one above.
struct BodyReader<'a> {
    table: &'a TableContext<'a>,
    note_columns: Vec<usize>,
    matcher: &'a mut PlantMatcher,
    report: &'a mut ImportReport,
    rows: ReadRows,
    rough_values: Vec<RoughValue>,
}

impl BodyReader<'_> {
    /// For a table with a column for each crop or day.
    fn add_each_harvest(&mut self, row: &Row, crop_row: &Row) -> Result<(), Invalid> {
        let table = self.table;
        for column in &table.layout.harvest_columns {
            if !has_harvest(row, column) {
                continue;
            }
            self.add_or_report(RowReader::new(table, row, Some(column)), crop_row)?;
            if self.rows.count() + self.report.problems.len() > limits::IMPORT_ROWS {
                return Err(refuse_file("must have at most 200,000 harvests: split it"));
            }
        }
        Ok(())
    }

    fn add_or_report(&mut self, mut reader: RowReader, crop_row: &Row) -> Result<(), Invalid> {
        match self.add(&mut reader, crop_row) {
            Ok(()) => {
                self.record_source_text(&reader);
                self.report.problems.append(&mut reader.problems);
            }
            Err(fault) => {
                self.check_file_is_not_at_fault(reader.row)?;
                // The row's lesser problems are dropped, since they would say that it is imported.
                self.report.problems.push(RowProblem { skipped: true, ..reader.describe(fault) });
            }
        }
        self.rough_values.append(&mut reader.rough_values);
        if let Some(question) = reader.unit_question {
            self.report.ask_once(question);
        }
        Ok(())
    }

    /// The plant is looked for last, so that a row that is left out creates none.
    fn add(&mut self, reader: &mut RowReader, crop_row: &Row) -> Result<(), CellFault> {
        for column in &self.note_columns {
            reader.notes.extend(cells::read_text(reader.row.cell(*column)));
        }
        let name = read_plant_name(reader, crop_row)?;
        match self.table.kind {
            TableKind::SeedLots => {
                let mut lot = read_seed_lot(reader);
                lot.plant_id = self.find_plant(&name, reader)?;
                lot.notes = Some(join_notes(reader));
                self.rows.seed_lots.push(lot);
            }
            TableKind::Plantings => {
                let mut planting = read_planting(reader)?;
                planting.plant_id = self.find_plant(&name, reader)?;
                let plant = self.matcher.plants.get(planting.plant_id);
                planting.start = reader.forgive(read_start(reader, &planting, plant));
                planting.notes = join_notes(reader);
                self.rows.plantings.push(planting);
            }
            TableKind::Harvests => {
                let mut row = read_harvest(reader)?;
                row.harvest.plant_id = self.find_plant(&name, reader)?;
                row.harvest.notes = join_notes(reader);
                self.rows.harvests.push(row);
            }
        }
        Ok(())
    }

    fn find_plant(&mut self, name: &PlantName, reader: &mut RowReader) -> Result<PlantId, CellFault> {
        match self.matcher.find(&name.crop, &name.variety) {
            Ok(found) => {
                reader.notes.extend(found.remark);
                Ok(found.id)
            }
            Err(invalid) => Err(CellFault::new(Field::Variety, format!("The plant's {invalid}."))),
        }
    }

    fn record_source_text(&mut self, reader: &RowReader) {
        let text = &mut self.rows.source_text;
        for column in self.table.layout.column_by_field.values() {
            text.extend([reader.row.cell(*column), "\t"]);
        }
        if let Some(harvests) = reader.harvest_column {
            text.extend([harvests.label.as_str(), "\t", reader.row.cell(harvests.column), "\t"]);
        }
    }

    /// A row that can't be read may show that the file as a whole can't be imported.
    fn check_file_is_not_at_fault(&self, row: &Row) -> Result<(), Invalid> {
        if !row.filled_cells().any(cells::has_digit) && count_named_fields(self.table.kind, row) > 1 {
            return Err(refuse_file(format!("has another header in row {}: split it there", row.number)));
        }
        if self.matcher.plants.has_too_many_new_plants() {
            return Err(refuse_file("would add more than 5,000 plants: is the right column taken for the crop?"));
        }
        Ok(())
    }
}

/// Notes that are too long are cut, and that is reported.
fn join_notes(reader: &mut RowReader) -> String {
    let joined = reader.notes.join("\n");
    let kept = text::shorten(&joined, limits::NOTE_CHARS);
    if kept != joined {
        let why = format!("The notes are cut to {} characters.", text::thousands(limits::NOTE_CHARS));
        reader.problems.push(reader.describe(CellFault::new(Field::Notes, why)));
    }
    kept
}

/// A blank or a zero means that nothing was picked.
fn has_harvest(row: &Row, harvests: &HarvestColumn) -> bool {
    let cell = row.cell(harvests.column);
    !cells::is_blank(cell) && Amount::parse(cell).is_none_or(|amount| amount.value != 0.0)
}

fn is_wider_than_header(row: &Row, layout: &TableLayout) -> bool {
    let Some(header) = layout.header else { return false };
    row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty())
}

fn slipped_cells_problem(row: &Row) -> RowProblem {
    let message = "It has more cells than the header, so they may have slipped. \
        Is there a separator in a cell with no quotes round it?";
    RowProblem { row: row.number, column: None, message: message.to_owned(), skipped: true }
}

/// Whether a row is a total, is all blanks, or repeats the header.
fn is_not_data(row: &Row, layout: &TableLayout, plants: &PlantPool) -> bool {
    is_a_total(row, layout, plants)
        || row.filled_cells().all(cells::is_blank)
        || layout.header.is_some_and(|header| header.filled_cells().eq(row.filled_cells()))
}

/// A total's label stands in place of the plant, or anywhere in a row that names no plant.
fn is_a_total(row: &Row, layout: &TableLayout, plants: &PlantPool) -> bool {
    let plant = layout.cell(row, Field::Plant);
    if !cells::is_blank(plant) {
        return plants.is_label_of_total(plant);
    }
    for (column, cell) in row.cells.iter().enumerate() {
        // With a column for each crop no row names a plant, and a remark such as "Best total" is no label.
        let is_a_remark = !layout.harvest_columns.is_empty() && layout.field_of(column) == Some(Field::Notes);
        if !is_a_remark && plants.is_label_of_total(cell) {
            return true;
        }
    }
    false
}
