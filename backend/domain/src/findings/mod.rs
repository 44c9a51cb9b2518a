//! Findings: what Pansy has to tell a gardener, each as a kind with typed values. Lengths are centimetres, weights
//! are grams and days are dates. The `wording` module turns each into a sentence, and nothing reads a sentence back.

pub mod change;
pub mod check;
pub mod climate;
pub mod conflict;
pub mod import;
pub mod loop_check;
pub mod planner;
pub mod ranking;
pub mod subjects;
pub mod summary;
pub mod warning;
pub mod weather;
