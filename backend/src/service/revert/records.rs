//! What a revert needs to know of journal entries, harvests and tasks.

use super::rows::{Removable, Revertible};
use crate::{
    domain::{
        harvest::Harvest, ids::ObjectId, invalid::Invalid, journal::JournalEntry, object::GardenObject,
        planting::Planting, task::Task,
    },
    service::{Result, edit::Edit, plants},
};

fn bed_is_gone(edit: &mut Edit, id: Option<ObjectId>) -> Result<bool> {
    Ok(id.map(|id| edit.find::<GardenObject>(id.0)).transpose()?.is_some_and(|found| found.is_none()))
}

impl Revertible for JournalEntry {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(Self::label(self))
    }

    fn is_orphan(&self, edit: &mut Edit) -> Result<bool> {
        let planting = self.planting_id.map(|id| edit.find::<Planting>(id.0)).transpose()?;
        Ok(planting.is_some_and(|found| found.is_none()) || bed_is_gone(edit, self.object_id)?)
    }
}

impl Revertible for Harvest {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, edit: &mut Edit) -> Result<String> {
        Ok(Self::label(self, &plants::get(edit.db(), self.plant_id)?, edit.garden.units))
    }

    fn is_orphan(&self, edit: &mut Edit) -> Result<bool> {
        bed_is_gone(edit, self.object_id)
    }
}

impl Revertible for Task {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(Self::label(self))
    }

    fn is_orphan(&self, edit: &mut Edit) -> Result<bool> {
        bed_is_gone(edit, self.object_id)
    }
}

impl Removable for JournalEntry {}
impl Removable for Harvest {}
impl Removable for Task {}
