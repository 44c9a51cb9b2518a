//! Gardeners' spreadsheets: reading them as people really save them, and writing them back.
//! `docs/reference/importing.md` has the rules.
//!
//! An import goes through these steps, of which `rows::read_table` runs the first three:
//!
//! 1. `formats` turns the file's bytes into rows of text.
//! 2. `columns` finds the header, and what each column holds.
//! 3. `rows` reads each row as a seed lot, a planting or a harvest. It reads numbers and days with `cells`, and
//!    finds plants with `names`.
//! 4. `siting` gives plantings and harvests their places in the garden.

pub mod cells;
mod choices;
mod columns;
pub mod export;
mod fields;
mod formats;
pub mod names;
mod report;
pub mod rows;
pub mod siting;

pub use choices::Choices;
pub use fields::{Field, TableKind};
pub use report::{
    HowMatched, ImportColumn, ImportReport, MatchedName, NameKind, Question, QuestionKey, QuestionOption, RowProblem,
    Suggestion,
};
