//! Reading a table's cells by what their whole column shows, and asking where it shows too little.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};

use super::{
    Choices, Field, ImportReport, Question, QuestionKey, QuestionOption, RowProblem, TableKind,
    cells::{
        self,
        amount::{Amount, Jotted, Unit, is_measure},
        date::{DateOrder, Written},
        number::{DecimalMark, Readings},
    },
    header::Layout,
    sheet::Row,
    spread::Spread,
};
use crate::text;

const DATES: [Field; 3] = [Field::Date, Field::SownOn, Field::RemovedOn];
const DECIMALS: [Field; 6] =
    [Field::Amount, Field::Ounces, Field::Spacing, Field::Cost, Field::Germination, Field::SeedsPerUnit];

/// A cell that can't be used, and why.
pub struct Fault(pub Field, pub String);

pub struct Reader<'a> {
    pub layout: &'a Layout<'a>,
    pub report: &'a mut ImportReport,
    pub today: NaiveDate,
    /// In a table with a column for each crop or day, the one that is being read.
    pub spread: Option<&'a Spread>,
    unit_of: fn(&str) -> Option<Unit>,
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
        kind: TableKind,
        layout: &'a Layout,
        report: &'a mut ImportReport,
        choices: &Choices,
        may_group: bool,
        today: NaiveDate,
    ) -> Self {
        let mut reader = Self {
            layout,
            report,
            today,
            spread: None,
            unit_of: kind.unit_reader(),
            orders: HashMap::new(),
            marks: HashMap::new(),
            rough: Vec::new(),
        };
        DATES.into_iter().for_each(|field| reader.settle_order(field, choices.date_order));
        let numbers = DECIMALS.map(|field| {
            let marked = reader.column(field).into_iter().filter(|cell| cell.contains(['.', ',']));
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
        let dates: Vec<_> = self
            .column(field)
            .into_iter()
            .filter_map(|cell| Some((cell, Written::parse(cell, self.today.year())?)))
            .collect();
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

    /// Every cell that is read as a field.
    fn column(&self, field: Field) -> Vec<&'a str> {
        let layout = self.layout;
        let mut columns = Vec::from_iter(layout.columns.get(&field).copied());
        let mut found = Vec::new();
        for spread in &layout.spread {
            if field == Field::Amount {
                columns.push(spread.column);
            } else if field == spread.names {
                found.push(spread.label.as_str());
            }
        }
        for column in columns {
            found.extend(layout.body.iter().map(|row| row.cell(column)).filter(|cell| (1..100).contains(&cell.len())));
        }
        found
    }

    /// The column that a field is read from.
    pub fn place(&self, field: Field) -> Option<usize> {
        match self.spread {
            Some(spread) if field == Field::Amount || field == spread.names => Some(spread.column),
            _ => self.layout.columns.get(&field).copied(),
        }
    }

    /// `None` if it is blank, or the table has no such column.
    pub fn cell<'r>(&self, row: &'r Row, field: Field) -> Option<&'r str>
    where
        'a: 'r,
    {
        let cell = match self.spread {
            Some(spread) if field == spread.names => spread.label.as_str(),
            _ => row.cell(self.place(field)?),
        };
        (!cells::is_blank(cell)).then_some(cell)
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
        let written = Written::parse(cell, self.today.year());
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
        let has_units = self.has_units(field);
        let weighed = has_units && matches!(self.unit(row), Ok(Some(Unit::Weight(_))));
        let jotted = Jotted::parse(cell).ok_or_else(|| unreadable(field, cell, what))?;
        let amount = jotted.amount_in(self.unit_of, |number| {
            if field == Field::Count && !weighed { number.whole() } else { number.value(mark) }
        });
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

    /// A column of units belongs to the amount, or with none, to the count.
    fn has_units(&self, field: Field) -> bool {
        field == Field::Amount || (field == Field::Count && self.place(Field::Amount).is_none())
    }

    /// An amount with its unit as the file has them, if that is a measure such as bunches.
    pub fn measure(&self, row: &Row, field: Field) -> Option<String> {
        let cell = self.cell(row, field)?;
        if let Some(word) = last_word(cell).filter(|word| (self.unit_of)(word).is_some()) {
            return is_measure(word).then(|| cell.to_owned());
        }
        let of_row = if self.has_units(field) { self.cell(row, Field::Unit) } else { None };
        let word = match of_row {
            Some(word) => word,
            None => last_word(self.layout.header?.cell(self.place(field)?))?,
        };
        let times = if word.starts_with(|c: char| c.is_ascii_digit()) { " ×" } else { "" };
        is_measure(word).then(|| format!("{cell}{times} {word}"))
    }

    pub fn unit(&self, row: &Row) -> Result<Option<Unit>, Fault> {
        let Some(cell) = self.cell(row, Field::Unit) else { return Ok(None) };
        match (self.unit_of)(cell) {
            Some(unit) => Ok(Some(unit)),
            None => Err(unreadable(Field::Unit, cell, "a unit, such as g, lb, packets or each")),
        }
    }

    pub fn header_unit(&self, field: Field) -> Option<Unit> {
        self.layout.units[self.place(field)?]
    }

    pub fn read_roughly(&mut self, row: &Row, cell: &str, value: impl std::fmt::Display) {
        self.rough.push(format!("“{}” in row {} as {value}", text::shorten(cell, 40), row.number));
    }

    pub fn report(&mut self, row: &Row, Fault(field, message): Fault, skipped: bool) {
        let column = self.place(field).map(|column| self.layout.name(column));
        self.report.problems.push(RowProblem { row: row.number, column, message, skipped });
    }

    /// For a cell that the row can do without: what can't be used is reported, and kept in the notes.
    pub fn or_note<T>(&mut self, row: &Row, read: Result<Option<T>, Fault>, notes: &mut Vec<String>) -> Option<T> {
        let fault = match read {
            Ok(value) => return value,
            Err(fault) => fault,
        };
        // An amount whose unit can't be read isn't used either.
        let unused = if fault.0 == Field::Unit { vec![Field::Amount, Field::Unit] } else { vec![fault.0] };
        for column in unused.into_iter().filter_map(|field| self.place(field)) {
            let cell = text::shorten(&row.cell(column).replace('\0', ""), 2_000);
            notes.push(format!("{}: {cell}", self.layout.name(column)));
        }
        self.report(row, fault, false);
        None
    }
}

fn last_word(text: &str) -> Option<&str> {
    text.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())
}

pub fn unreadable(field: Field, cell: &str, what: &str) -> Fault {
    Fault(field, format!("“{}” can't be read as {what}.", text::shorten(cell, 60)))
}
