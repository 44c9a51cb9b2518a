//! Reading a table's cells by what their whole column shows, and asking where it shows too little.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::{
    Choices, Field, ImportReport, Question, QuestionKey, QuestionOption, RowProblem,
    cells::{
        self,
        amount::{Amount, Jotted, Unit},
        date::{DateOrder, Written},
        number::{DecimalMark, Readings},
    },
    header::Layout,
    sheet::Row,
};
use crate::domain::text;

const DATES: [Field; 3] = [Field::Date, Field::SownOn, Field::RemovedOn];
const DECIMALS: [Field; 6] =
    [Field::Amount, Field::Ounces, Field::Spacing, Field::Cost, Field::Germination, Field::SeedsPerUnit];

/// A cell that can't be used, and why.
pub struct Fault(pub Field, pub String);

pub struct Reader<'a> {
    pub layout: &'a Layout<'a>,
    pub report: &'a mut ImportReport,
    pub this_year: i32,
    orders: HashMap<Field, DateOrder>,
    marks: HashMap<Field, DecimalMark>,
    /// The cells that were read as something more exact than they say.
    pub rough: Vec<String>,
}

/// The one value that all the evidence agrees on.
fn agreed<T: PartialEq + Copy>(mut evidence: impl Iterator<Item = T>) -> Option<T> {
    evidence.next().filter(|first| evidence.all(|other| other == *first))
}

impl<'a> Reader<'a> {
    /// A point is a decimal mark in a workbook, and where commas part the cells. Elsewhere it `may_group` thousands.
    pub fn new(
        layout: &'a Layout,
        report: &'a mut ImportReport,
        choices: &Choices,
        may_group: bool,
        this_year: i32,
    ) -> Self {
        let mut reader =
            Self { layout, report, this_year, orders: HashMap::new(), marks: HashMap::new(), rough: Vec::new() };
        DATES.into_iter().for_each(|field| reader.settle_order(field, choices.date_order));
        let numbers = DECIMALS.map(|field| {
            let marked = reader.column(field).filter(|cell| cell.contains(['.', ',']));
            marked
                .filter_map(|cell| Some((cell, Jotted::parse(cell)?)))
                .flat_map(|(cell, jotted)| jotted.readings().map(|number| (cell, number)).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        });
        let evidence =
            |numbers: &[(&str, Readings)]| agreed(numbers.iter().filter_map(|(_, number)| number.evidence()));
        let of_the_file = evidence(&numbers.concat());
        for (field, numbers) in DECIMALS.into_iter().zip(&numbers) {
            let unclear: Vec<_> =
                numbers.iter().filter(|(_, number)| number.is_ambiguous()).map(|(cell, _)| *cell).collect();
            let points_only = !may_group && unclear.iter().all(|cell| !cell.contains(','));
            let shown = evidence(numbers).or(of_the_file).or(points_only.then_some(DecimalMark::Point));
            if let (None, Some(cell)) = (shown, unclear.first()) {
                let message = format!("Is the decimal mark a point or a comma, in numbers such as “{cell}”?");
                let options =
                    [("point", "A point: 1,250 is over a thousand"), ("comma", "A comma: 1,250 is one and a quarter")];
                reader.ask(QuestionKey::Decimal, message, &options, choices.decimal.map(DecimalMark::as_str));
            }
            reader.marks.insert(field, shown.or(choices.decimal).unwrap_or(DecimalMark::Point));
        }
        reader
    }

    fn settle_order(&mut self, field: Field, told: Option<DateOrder>) {
        let dates: Vec<_> =
            self.column(field).filter_map(|cell| Some((cell, Written::parse(cell, self.this_year)?))).collect();
        // With dots the day comes first, unless the column shows otherwise.
        let dotted =
            dates.iter().all(|(cell, date)| date.evidence().is_none() && (cell.contains('.') || !date.is_ambiguous()));
        let shown =
            agreed(dates.iter().filter_map(|(_, date)| date.evidence())).or(dotted.then_some(DateOrder::DayFirst));
        if let (None, Some((cell, _))) = (shown, dates.iter().find(|(_, date)| date.is_ambiguous())) {
            let message = format!("Does the day or the month come first, in dates such as “{cell}”?");
            let options = [("dmy", "The day: 04/05 is 4 May"), ("mdy", "The month: 04/05 is 5 April")];
            self.ask(QuestionKey::DateOrder, message, &options, told.map(DateOrder::as_str));
        }
        // Until it is answered, either will do to count the rows by.
        self.orders.insert(field, shown.or(told).unwrap_or(DateOrder::DayFirst));
    }

    pub fn ask(
        &mut self,
        key: QuestionKey,
        message: String,
        options: &[(&'static str, &'static str)],
        answer: Option<&str>,
    ) {
        if self.report.questions.iter().all(|question| question.key != key) {
            let options = options.iter().map(|&(value, label)| QuestionOption { value, label }).collect();
            self.report.questions.push(Question { key, message, options, answer: answer.map(str::to_owned) });
        }
    }

    fn column(&self, field: Field) -> impl Iterator<Item = &'a str> + use<'a> {
        let (column, body) = (self.layout.columns.get(&field).copied(), self.layout.body);
        column
            .into_iter()
            .flat_map(move |column| body.iter().map(move |row| row.cell(column)))
            .filter(|cell| cell.len() < 100)
    }

    /// `None` if it is blank, or the table has no such column.
    pub fn cell<'r>(&self, row: &'r Row, field: Field) -> Option<&'r str> {
        Some(row.cell(*self.layout.columns.get(&field)?)).filter(|cell| !cells::is_blank(cell))
    }

    pub fn text(&self, row: &Row, field: Field) -> Option<String> {
        cells::text(self.cell(row, field)?)
    }

    /// On one line.
    pub fn name(&self, row: &Row, field: Field) -> Option<String> {
        self.text(row, field).as_deref().map(text::one_line)
    }

    pub fn day(&mut self, row: &Row, field: Field) -> Result<Option<NaiveDate>, Fault> {
        let Some(cell) = self.cell(row, field) else { return Ok(None) };
        let written = Written::parse(cell, self.this_year);
        let day = written.and_then(|written| written.day(self.orders.get(&field).copied()));
        let day = day.ok_or_else(|| unreadable(field, cell, "a day, such as 2027-04-21"))?;
        if matches!(written, Some(Written::Rough(_))) {
            self.read_roughly(row, cell, text::day(day));
        }
        Ok(Some(day))
    }

    /// With the unit of its cell, or else of its row or its header.
    pub fn amount(&mut self, row: &Row, field: Field, what: &str) -> Result<Option<Amount>, Fault> {
        let Some(cell) = self.cell(row, field) else { return Ok(None) };
        let mark = self.marks.get(&field).copied();
        // A column of units belongs to the amount, or with none, to the count.
        let has_units =
            field == Field::Amount || (field == Field::Count && !self.layout.columns.contains_key(&Field::Amount));
        let weighed = has_units && matches!(self.unit(row), Ok(Some(Unit::Weight(_))));
        let jotted = Jotted::parse(cell).ok_or_else(|| unreadable(field, cell, what))?;
        let amount =
            jotted.amount(|number| if field == Field::Count && !weighed { number.whole() } else { number.value(mark) });
        let mut amount = amount.ok_or_else(|| unreadable(field, cell, what))?;
        if jotted.rough {
            self.read_roughly(row, cell, amount.value);
        }
        if amount.unit.is_none() {
            let of_row = if has_units { self.unit(row)? } else { None };
            amount.unit = of_row.or(self.header_unit(field));
        }
        Ok(Some(amount))
    }

    pub fn unit(&self, row: &Row) -> Result<Option<Unit>, Fault> {
        let read = |cell| {
            Unit::of(cell).ok_or_else(|| unreadable(Field::Unit, cell, "a unit, such as g, lb, packets or each"))
        };
        self.cell(row, Field::Unit).map(read).transpose()
    }

    pub fn header_unit(&self, field: Field) -> Option<Unit> {
        self.layout.units[*self.layout.columns.get(&field)?]
    }

    pub fn read_roughly(&mut self, row: &Row, cell: &str, value: impl std::fmt::Display) {
        self.rough.push(format!("“{}” in row {} as {value}", text::shorten(cell, 40), row.number));
    }

    pub fn report(&mut self, row: &Row, Fault(field, message): Fault, skipped: bool) {
        let column = self.layout.columns.get(&field).map(|column| self.layout.name(*column));
        self.report.problems.push(RowProblem { row: row.number, column, message, skipped });
    }

    /// For a cell that the row can do without: what can't be used is reported, and kept in the notes.
    pub fn or_note<T>(&mut self, row: &Row, read: Result<Option<T>, Fault>, notes: &mut Vec<String>) -> Option<T> {
        read.unwrap_or_else(|fault| {
            if let Some(column) = self.layout.columns.get(&fault.0) {
                notes.push(format!(
                    "{}: {}",
                    self.layout.name(*column),
                    text::shorten(&row.cell(*column).replace('\0', ""), 2_000)
                ));
            }
            self.report(row, fault, false);
            None
        })
    }
}

pub fn unreadable(field: Field, cell: &str, what: &str) -> Fault {
    Fault(field, format!("“{}” can't be read as {what}.", text::shorten(cell, 60)))
}
