//! Reading one row's cells by their fields, as text, days and amounts, while gathering what the report and the
//! row's notes should say about them.

use std::fmt::Display;

use chrono::{Datelike, NaiveDate};

use super::{
    fault::{CellFault, check_cell},
    notation::Notation,
};
use crate::{
    files::tables::{
        Choices, Field, Question, RowProblem, TableKind,
        cells::{
            self,
            amount::{Amount, WrittenAmount},
            date::WrittenDate,
            number::WrittenNumber,
            unit::Unit,
        },
        columns::{HarvestColumn, TableLayout},
        formats::{Row, Sheet},
    },
    findings::import::RoughValue,
    text,
};

const MOST_CHARS_OF_UNUSED_CELL: usize = 2_000;

/// What is settled for the whole table before its rows are read.
pub struct TableContext<'a> {
    pub kind: TableKind,
    pub sheet: &'a Sheet,
    pub layout: &'a TableLayout<'a>,
    pub notation: Notation,
    pub choices: &'a Choices,
    /// The unit that the user chose for amounts that have none.
    pub chosen_unit: Option<Unit>,
    pub today: NaiveDate,
}

pub struct RowReader<'a> {
    pub table: &'a TableContext<'a>,
    pub row: &'a Row,
    /// In a table with a column for each crop or day, a row is read once for each such column. This is the present one.
    pub harvest_column: Option<&'a HarvestColumn>,
    /// The lines of the notes that the row will be stored with.
    pub notes: Vec<String>,
    /// Problems with cells that the row can do without.
    pub problems: Vec<RowProblem>,
    /// The cells that were read as something more exact than they say, such as “~20”.
    pub rough_values: Vec<RoughValue>,
    /// It is asked if an amount has no unit.
    pub unit_question: Option<Question>,
}

impl<'a> RowReader<'a> {
    pub fn new(table: &'a TableContext<'a>, row: &'a Row, harvest_column: Option<&'a HarvestColumn>) -> Self {
        Self {
            table,
            row,
            harvest_column,
            notes: Vec::new(),
            problems: Vec::new(),
            rough_values: Vec::new(),
            unit_question: None,
        }
    }

    /// The column that a field is read from, if the table has one.
    pub fn column(&self, field: Field) -> Option<usize> {
        match self.harvest_column {
            Some(harvests) if field == Field::Amount || field == harvests.label_field => Some(harvests.column),
            _ => self.table.layout.column_by_field.get(&field).copied(),
        }
    }

    /// `None` if the cell is blank, or the table has no such column. The same goes for the methods that read it.
    pub fn cell(&self, field: Field) -> Option<&'a str> {
        let cell = match self.harvest_column {
            Some(harvests) if field == harvests.label_field => harvests.label.as_str(),
            _ => self.row.cell(self.column(field)?),
        };
        if cells::is_blank(cell) { None } else { Some(cell) }
    }

    pub fn text(&self, field: Field) -> Option<String> {
        cells::read_text(self.cell(field)?)
    }

    pub fn one_line(&self, field: Field) -> Option<String> {
        Some(text::one_line(&self.text(field)?))
    }

    pub fn bed_name(&self) -> Result<Option<String>, CellFault> {
        let Some(name) = self.one_line(Field::Bed) else { return Ok(None) };
        check_cell(Field::Bed, |invalid| invalid.name("The name", &name))?;
        Ok(Some(name))
    }

    pub fn day(&mut self, field: Field) -> Result<Option<NaiveDate>, CellFault> {
        let Some(cell) = self.cell(field) else { return Ok(None) };
        let unreadable = || CellFault::unreadable(field, cell, "a day, such as 2027-04-21");
        let written = WrittenDate::parse(cell, self.table.today.year()).ok_or_else(unreadable)?;
        let order = self.table.notation.date_orders.get(&field).copied();
        let day = written.day(order).ok_or_else(unreadable)?;
        if matches!(written, WrittenDate::Rough(_)) {
            self.note_rough_value(field, text::day(day));
        }
        Ok(Some(day))
    }

    /// The day of planting or of harvest, without which the row can't be imported.
    pub fn required_date(&mut self) -> Result<NaiveDate, CellFault> {
        self.day(Field::Date)?.ok_or_else(|| CellFault::new(Field::Date, "It has no date."))
    }

    /// Its unit is the one in its own cell, or else in the row's cell for units, or else in its column's header.
    /// `expected` says what the cell should hold, in case it can't be read.
    pub fn amount(&mut self, field: Field, expected: &str) -> Result<Option<Amount>, CellFault> {
        let Some(cell) = self.cell(field) else { return Ok(None) };
        let unreadable = || CellFault::unreadable(field, cell, expected);
        let unit_of_row = if self.unit_column_applies_to(field) { self.unit() } else { Ok(None) };
        // A column headed "Count" holds weights where the row's unit says so.
        let is_counted = field == Field::Count && !matches!(unit_of_row, Ok(Some(Unit::Weight(_))));
        let mark = self.table.notation.decimal_marks.get(&field).copied();
        let read_number = |number: WrittenNumber| if is_counted { number.value_as_count() } else { number.value(mark) };

        let written = WrittenAmount::parse(cell).ok_or_else(unreadable)?;
        let mut amount = written.amount(|word| self.table.kind.parse_unit(word), read_number).ok_or_else(unreadable)?;
        if written.is_rough {
            self.note_rough_value(field, amount.value);
        }
        if amount.unit.is_none() {
            amount.unit = unit_of_row?.or(self.header_unit(field));
        }
        Ok(Some(amount))
    }

    /// A column of units belongs to the amount. In a table with no amount, it belongs to the count.
    pub fn unit_column_applies_to(&self, field: Field) -> bool {
        field == Field::Amount || (field == Field::Count && self.column(Field::Amount).is_none())
    }

    /// The unit in the row's cell for units.
    pub fn unit(&self) -> Result<Option<Unit>, CellFault> {
        let Some(cell) = self.cell(Field::Unit) else { return Ok(None) };
        match self.table.kind.parse_unit(cell) {
            Some(unit) => Ok(Some(unit)),
            None => Err(CellFault::unreadable(Field::Unit, cell, "a unit, such as g, lb, packets or each")),
        }
    }

    pub fn header_unit(&self, field: Field) -> Option<Unit> {
        self.table.layout.units[self.column(field)?]
    }

    /// Records, for a warning, that a field's cell was read as a value more exact than it says.
    pub fn note_rough_value(&mut self, field: Field, value: impl Display) {
        let cell = text::shorten(self.cell(field).unwrap_or_default(), 40);
        self.rough_values.push(RoughValue { cell, row: self.row.number, read_as: value.to_string() });
    }

    pub fn unreadable(&self, field: Field, expected: &str) -> CellFault {
        CellFault::unreadable(field, self.cell(field).unwrap_or_default(), expected)
    }

    /// Takes what was read from a cell that the row can do without. If it is a fault, that is reported, the cell is
    /// kept in the row's notes, and there is no value.
    pub fn forgive<T>(&mut self, read: Result<Option<T>, CellFault>) -> Option<T> {
        let fault = match read {
            Ok(value) => return value,
            Err(fault) => fault,
        };
        // An amount whose unit can't be read isn't used either.
        if fault.field == Field::Unit {
            self.keep_in_notes(Field::Amount);
        }
        self.keep_in_notes(fault.field);
        self.problems.push(self.describe(fault));
        None
    }

    /// Reads a cell that the row can do without, and forgives a fault in it.
    pub fn read_optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<Option<T>, CellFault>) -> Option<T> {
        let result = read(self);
        self.forgive(result)
    }

    fn keep_in_notes(&mut self, field: Field) {
        let Some(column) = self.column(field) else { return };
        let cell = text::shorten(&self.row.cell(column).replace('\0', ""), MOST_CHARS_OF_UNUSED_CELL);
        self.notes.push(format!("{}: {cell}", self.table.layout.column_name(column)));
    }

    /// A fault as the report has it, for a row that is imported all the same.
    pub fn describe(&self, fault: CellFault) -> RowProblem {
        let column = self.column(fault.field).map(|column| self.table.layout.column_name(column));
        RowProblem { row: self.row.number, column, message: fault.message, skipped: false }
    }
}

/// An amount as a count of things: it must be a whole number with no unit but pieces, from 1 to `most`.
pub fn whole_count(field: Field, amount: Amount, most: f64) -> Result<u32, CellFault> {
    let is_a_count = matches!(amount.unit, None | Some(Unit::Piece)) && amount.value.fract() == 0.0;
    if !is_a_count || !(1.0..=most).contains(&amount.value) {
        return Err(CellFault::new(field, format!("It must be a whole number, from 1 to {}.", text::thousands(most))));
    }
    Ok(amount.value as u32)
}
