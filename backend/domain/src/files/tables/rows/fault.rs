//! Why one cell of a row can't be used, in a sentence for the import's report.

use crate::{files::tables::Field, invalid::Invalid, text, units::Units};

pub struct CellFault {
    /// The field that the cell was read as.
    pub field: Field,
    pub message: String,
}

impl CellFault {
    pub fn new(field: Field, message: impl Into<String>) -> Self {
        Self { field, message: message.into() }
    }

    /// `expected` says what the cell should hold, such as "a number".
    pub fn unreadable(field: Field, cell: &str, expected: &str) -> Self {
        Self::new(field, format!("“{}” can't be read as {expected}.", text::shorten(cell, 60)))
    }
}

/// Applies one of the rules that validate a request to a cell's value. In place of a field's name, the rule is given
/// the subject of the sentence, so that `invalid.name("It", name)` may give "It must not be empty."
pub fn check_cell(field: Field, rule: impl FnOnce(&mut Invalid)) -> Result<(), CellFault> {
    check_measured_cell(field, Units::Metric, rule)
}

/// The same for a length or a weight, whose bounds are given in these units.
pub fn check_measured_cell(field: Field, units: Units, rule: impl FnOnce(&mut Invalid)) -> Result<(), CellFault> {
    let mut invalid = Invalid::default();
    rule(&mut invalid);
    match invalid.into_faults().pop_first() {
        Some((subject, fault)) => Err(CellFault::new(field, format!("{subject} {}.", fault.in_words(units)))),
        None => Ok(()),
    }
}
