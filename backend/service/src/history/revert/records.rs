//! What a revert needs to know of journal entries, harvests, tasks and seed lots.

use super::rows::{Removable, Revertible, deleted_plant};
use crate::{Result, edit::Edit, plants};
use domain::{
    history::change_set::Revision,
    ids::ObjectId,
    invalid::Invalid,
    plan::{object::GardenObject, planting::Planting},
    records::{harvest::Harvest, journal::JournalEntry, seed::AddedLot},
    season::task::Task,
};

fn deleted_bed(edit: &mut Edit, id: Option<ObjectId>) -> Result<Option<&'static str>> {
    let Some(id) = id else { return Ok(None) };
    Ok(edit.find::<GardenObject>(id.0)?.is_none().then_some("a bed"))
}

impl Revertible for JournalEntry {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(Self::label(self))
    }

    fn deleted_parent(&self, edit: &mut Edit, _: Option<&Self>) -> Result<Option<&'static str>> {
        if let Some(id) = self.planting_id
            && edit.find::<Planting>(id.0)?.is_none()
        {
            return Ok(Some("a planting"));
        }
        deleted_bed(edit, self.object_id)
    }

    fn drop_dead_link(&mut self, edit: &mut Edit, _: Option<&Self>, _: &Revision) -> Result<Option<&'static str>> {
        let mut still_there = Vec::new();
        for photo in &self.photo_ids {
            if store::records::photos::garden_of(edit.db(), *photo)?.is_some() {
                still_there.push(*photo);
            }
        }
        let has_lost_some = still_there.len() < self.photo_ids.len();
        self.photo_ids = still_there;
        Ok(has_lost_some.then_some("the photos that have been erased"))
    }
}

impl Revertible for Harvest {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, edit: &mut Edit) -> Result<String> {
        Ok(Self::label(self, &plants::get(edit.db(), self.plant_id)?, edit.garden.units))
    }

    fn deleted_parent(&self, edit: &mut Edit, current: Option<&Self>) -> Result<Option<&'static str>> {
        let plant = deleted_plant(edit, self.plant_id, current.map(|row| row.plant_id))?;
        Ok(deleted_bed(edit, self.object_id)?.or(plant))
    }
}

impl Revertible for Task {
    fn validated(self) -> Result<Self, Invalid> {
        self.checked()
    }

    fn label(&self, _: &mut Edit) -> Result<String> {
        Ok(Self::label(self))
    }

    fn deleted_parent(&self, edit: &mut Edit, _: Option<&Self>) -> Result<Option<&'static str>> {
        deleted_bed(edit, self.object_id)
    }
}

impl Revertible for AddedLot {
    fn validated(self) -> Result<Self, Invalid> {
        Ok(self)
    }

    fn label(&self, edit: &mut Edit) -> Result<String> {
        Ok(format!("{} seed", plants::get(edit.db(), self.plant_id)?.name))
    }

    fn deleted_parent(&self, edit: &mut Edit, _: Option<&Self>) -> Result<Option<&'static str>> {
        if store::accounts::users::get(edit.db(), self.owner_id)?.is_none() {
            return Ok(Some("an account"));
        }
        deleted_plant(edit, self.plant_id, None)
    }
}

impl Removable for AddedLot {
    fn must_stay(&self, edit: &mut Edit) -> Result<Option<String>> {
        if store::plan::gardens::seen_by(edit.db(), self.garden_id, self.owner_id)?.is_some() {
            return Ok(None);
        }
        Ok(Some(format!("{} belongs to someone who has left this garden.", self.label(edit)?)))
    }

    fn children(&self, edit: &mut Edit) -> Result<Option<String>> {
        let is_drawn_on = !store::plan::plantings::sown_from(edit.db(), &[self.id])?.is_empty();
        Ok(is_drawn_on.then(|| "a planting that draws on it".to_owned()))
    }
}

impl Removable for JournalEntry {}
impl Removable for Harvest {}
impl Removable for Task {}
