//! Working out a table's shape: which row is its header, and which field each column holds.

mod harvest_columns;
mod header_row;
mod header_text;
mod known_headers;
mod layout;
mod mapping;
mod sample;

pub use harvest_columns::HarvestColumn;
pub use header_row::{count_named_fields, header_score};
pub use known_headers::fields_of;
pub use layout::TableLayout;
