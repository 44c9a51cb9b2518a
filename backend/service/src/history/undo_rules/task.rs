//! How a change to a gardener's own task is undone.

use super::UndoRules;
use crate::{Result, edit::Edit};
use domain::season::task::Task;

impl UndoRules for Task {
    fn conflict_label(&self, _: &mut Edit) -> Result<String> {
        Ok(self.label())
    }
}
