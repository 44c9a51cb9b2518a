//! History: the change sets that record every write to a garden, and undoing them.

mod added_lots;
pub mod chains;
pub mod change_sets;
pub mod ledger;
pub mod left_outs;
pub mod revisions;
pub mod stored_record;
pub mod undo_stack;
