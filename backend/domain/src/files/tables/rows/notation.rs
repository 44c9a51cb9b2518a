//! How a table writes its dates and numbers: whether the day or the month comes first, and which decimal mark it
//! uses. One cell often can't tell, so its whole column is looked at. Where that can't tell either, the user is asked.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};

use crate::files::tables::{
    Choices, Field, ImportReport, Question, QuestionKey, QuestionOption,
    cells::{
        amount::WrittenAmount,
        date::{DateOrder, WrittenDate},
        number::{DecimalMark, WrittenNumber},
    },
    columns::TableLayout,
    formats::Sheet,
};

const DATE_FIELDS: [Field; 3] = [Field::Date, Field::SownOn, Field::RemovedOn];
const DECIMAL_FIELDS: [Field; 6] =
    [Field::Amount, Field::Ounces, Field::Spacing, Field::Cost, Field::Germination, Field::SeedsPerUnit];
/// A longer cell is no date or number.
const LONGEST_CELL_BYTES: usize = 99;

pub struct Notation {
    pub date_orders: HashMap<Field, DateOrder>,
    pub decimal_marks: HashMap<Field, DecimalMark>,
}

impl Notation {
    /// Adds its questions to the report. While one has no answer, a guess serves to count the rows for the preview.
    pub fn settle(
        sheet: &Sheet,
        layout: &TableLayout,
        choices: &Choices,
        today: NaiveDate,
        report: &mut ImportReport,
    ) -> Self {
        let mut date_orders = HashMap::new();
        for field in DATE_FIELDS {
            let order = settle_date_order(&cells_of(layout, field), today, choices.date_order, report);
            date_orders.insert(field, order);
        }
        Self { date_orders, decimal_marks: settle_decimal_marks(sheet, layout, choices.decimal, report) }
    }
}

fn settle_date_order(
    cells: &[&str],
    today: NaiveDate,
    chosen: Option<DateOrder>,
    report: &mut ImportReport,
) -> DateOrder {
    let mut implied_orders = Vec::new();
    let mut ambiguous_cells = Vec::new();
    for cell in cells {
        let Some(date) = WrittenDate::parse(cell, today.year()) else { continue };
        implied_orders.extend(date.implied_order());
        if date.is_ambiguous() {
            ambiguous_cells.push(*cell);
        }
    }
    if let Some(order) = unanimous(&implied_orders) {
        return order;
    }
    // With dots, as in 04.05.2026, the day comes first unless the column shows otherwise.
    if implied_orders.is_empty() && ambiguous_cells.iter().all(|cell| cell.contains('.')) {
        return DateOrder::DayFirst;
    }
    if let Some(example) = ambiguous_cells.first() {
        report.ask_once(date_order_question(example, chosen));
    }
    chosen.unwrap_or(DateOrder::DayFirst)
}

/// What one column's numbers show of their decimal mark.
struct MarkEvidence<'a> {
    field: Field,
    implied_marks: Vec<DecimalMark>,
    /// The cells with a number such as `1,250`.
    ambiguous_cells: Vec<&'a str>,
}

impl<'a> MarkEvidence<'a> {
    fn gather(layout: &'a TableLayout, field: Field) -> Self {
        let mut evidence = Self { field, implied_marks: Vec::new(), ambiguous_cells: Vec::new() };
        for cell in cells_of(layout, field) {
            if cell.contains(['.', ','])
                && let Some(amount) = WrittenAmount::parse(cell)
            {
                evidence.implied_marks.extend(amount.decimal_numbers().filter_map(WrittenNumber::implied_mark));
                if amount.decimal_numbers().any(WrittenNumber::is_ambiguous) {
                    evidence.ambiguous_cells.push(cell);
                }
            }
        }
        evidence
    }
}

/// A column's mark is the one that its own numbers show, or else the one that all of the table's numbers show.
fn settle_decimal_marks(
    sheet: &Sheet,
    layout: &TableLayout,
    chosen: Option<DecimalMark>,
    report: &mut ImportReport,
) -> HashMap<Field, DecimalMark> {
    let columns = DECIMAL_FIELDS.map(|field| MarkEvidence::gather(layout, field));
    let implied_anywhere: Vec<DecimalMark> = columns.iter().flat_map(|column| &column.implied_marks).copied().collect();
    let mark_of_table = unanimous(&implied_anywhere);
    // Points group thousands only where the comma is the decimal mark, and such a file has another separator.
    let points_are_decimal = matches!(sheet.separator, None | Some(b','));

    let mut marks = HashMap::new();
    for column in columns {
        let mut shown = unanimous(&column.implied_marks).or(mark_of_table);
        if shown.is_none() && points_are_decimal && column.ambiguous_cells.iter().all(|cell| !cell.contains(',')) {
            shown = Some(DecimalMark::Point);
        }
        if shown.is_none()
            && let Some(example) = column.ambiguous_cells.first()
        {
            report.ask_once(decimal_mark_question(example, chosen));
        }
        marks.insert(column.field, shown.or(chosen).unwrap_or(DecimalMark::Point));
    }
    marks
}

/// The value that all of them are. `None` if they differ, or there are none.
fn unanimous<T: PartialEq + Copy>(values: &[T]) -> Option<T> {
    let first = *values.first()?;
    if values.iter().all(|value| *value == first) { Some(first) } else { None }
}

/// Every filled cell that is read as a field. In a table with a column for each crop or day, all of those columns hold
/// amounts, and their headers hold the crops or the days.
fn cells_of<'a>(layout: &'a TableLayout, field: Field) -> Vec<&'a str> {
    let mut cells = Vec::new();
    let mut columns = Vec::new();
    columns.extend(layout.column_by_field.get(&field).copied());
    for harvest_column in &layout.harvest_columns {
        if field == Field::Amount {
            columns.push(harvest_column.column);
        } else if field == harvest_column.label_field {
            cells.push(harvest_column.label.as_str());
        }
    }
    for column in columns {
        for row in layout.body {
            let cell = row.cell(column);
            if !cell.is_empty() && cell.len() <= LONGEST_CELL_BYTES {
                cells.push(cell);
            }
        }
    }
    cells
}

fn date_order_question(example: &str, answer: Option<DateOrder>) -> Question {
    Question {
        key: QuestionKey::DateOrder,
        message: format!("Does the day or the month come first, in dates such as “{example}”?"),
        options: vec![
            QuestionOption { value: "dmy", label: "The day: 04/05 is 4 May" },
            QuestionOption { value: "mdy", label: "The month: 04/05 is 5 April" },
        ],
        answer: answer.map(|order| order.to_string()),
    }
}

fn decimal_mark_question(example: &str, answer: Option<DecimalMark>) -> Question {
    Question {
        key: QuestionKey::Decimal,
        message: format!("Is the decimal mark a point or a comma, in numbers such as “{example}”?"),
        options: vec![
            QuestionOption { value: "point", label: "A point: 1,250 is over a thousand" },
            QuestionOption { value: "comma", label: "A comma: 1,250 is one and a quarter" },
        ],
        answer: answer.map(|mark| mark.to_string()),
    }
}
