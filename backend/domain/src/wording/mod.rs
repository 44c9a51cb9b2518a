//! The English sentence for each finding, in a garden's units. This is the only place where the server words one,
//! so a translation would start here. Each file words the values of the file of the same name in `findings`.

pub mod change;
pub mod check;
pub mod climate;
pub mod conflict;
pub mod import;
pub mod letters;
pub mod loop_check;
pub mod planner;
pub mod ranking;
pub mod subjects;
pub mod summary;
pub mod warning;
pub mod weather;
