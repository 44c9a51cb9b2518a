//! Reading what one cell says: a number, an amount with its unit, a day, or text.

pub mod amount;
pub mod date;
mod free_text;
mod markers;
mod normal_form;
pub mod number;
#[cfg(test)]
mod tests;
pub mod unit;

pub use free_text::{guard_text, read_text};
pub use markers::{has_digit, is_blank, is_error, is_flag, is_link, is_total};
