//! History: the change sets that record every write to a garden, and undoing them.

pub mod change_sets;
pub mod events;
pub mod revert;
mod undo_rules;
