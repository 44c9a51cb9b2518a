//! How a change to a harvest is undone.

use super::UndoRules;
use crate::{Result, edit::Edit, plants};
use domain::records::harvest::Harvest;

impl UndoRules for Harvest {
    const IS_REMOVED_IN_BULK: bool = true;

    fn conflict_label(&self, edit: &mut Edit) -> Result<String> {
        Ok(self.label(&plants::get(edit.db(), self.plant_id)?, edit.garden.units))
    }
}
