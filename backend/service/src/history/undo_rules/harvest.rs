//! How a change to a harvest is undone.

use super::UndoRules;
use crate::{Result, edit::Edit, plants};
use domain::{
    findings::{conflict::RecordLabel, subjects::HarvestAmount},
    records::harvest::Harvest,
};

impl UndoRules for Harvest {
    const IS_REMOVED_IN_BULK: bool = true;

    fn conflict_label(&self, edit: &mut Edit) -> Result<RecordLabel> {
        let plant = plants::get(edit.db(), self.plant_id)?;
        Ok(RecordLabel::Harvest { amount: HarvestAmount::new(self, &plant) })
    }
}
