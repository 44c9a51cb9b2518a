//! How a change to a bed or another object is undone.

use super::UndoRules;
use crate::{Result, edit::Edit};
use domain::{ids::ObjectId, plan::object::GardenObject};

impl UndoRules for GardenObject {
    const NAME_AS_PARENT: &str = "a bed";

    fn conflict_label(&self, _: &mut Edit) -> Result<String> {
        Ok(self.name.clone())
    }

    fn bed_affected(key: i64, _: &mut Edit) -> Result<Option<ObjectId>> {
        Ok(Some(ObjectId(key)))
    }
}
