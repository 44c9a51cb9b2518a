//! How a change to a bed or another object is undone.

use super::UndoRules;
use crate::{Result, edit::Edit};
use domain::{findings::conflict::RecordLabel, ids::ObjectId, plan::object::GardenObject};

impl UndoRules for GardenObject {
    fn conflict_label(&self, _: &mut Edit) -> Result<RecordLabel> {
        Ok(RecordLabel::Named { name: self.name.clone() })
    }

    fn bed_affected(key: i64, _: &mut Edit) -> Result<Option<ObjectId>> {
        Ok(Some(ObjectId(key)))
    }
}
