//! Making, changing and deleting gardens.

use super::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::Edit,
    events::Signal,
    photos,
};
use crate::{
    domain::{
        garden::{Garden, GardenPatch, GardenView, NewGarden, Role},
        ids::GardenId,
    },
    store::{self, Db},
};

impl Service {
    pub fn gardens(&self, actor: Actor) -> Result<Vec<GardenView>> {
        Ok(self.store.read(|db| store::gardens::of_user(db, actor.user))?)
    }

    pub fn garden(&self, actor: Actor, id: GardenId) -> Result<GardenView> {
        self.store.read(|db| Ok(access::to_read(db, actor, Target::Garden(id))?.0))
    }

    /// Its history starts from the empty garden, so this is no change set.
    pub fn create_garden(&self, actor: Actor, new: NewGarden) -> Result<GardenView> {
        self.store.write(|db| create(db, actor, new))
    }

    pub fn update_garden(&self, actor: Actor, id: GardenId, patch: GardenPatch) -> Result<Written<GardenView>> {
        self.edit(actor, Target::Garden(id), |edit| {
            update(edit, patch)?;
            Ok(access::to_read(edit.db(), actor, Target::Garden(id))?.0)
        })
    }

    /// This cannot be undone: the history goes too.
    pub fn delete_garden(&self, actor: Actor, id: GardenId) -> Result<()> {
        self.write(|db, news| {
            access::to_write(db, actor, Target::Garden(id), Role::Owner)?;
            news.signal(id, Signal::Changed);
            Ok(store::gardens::delete(db, id)?)
        })
    }
}

pub(super) fn create(db: &mut Db, actor: Actor, new: NewGarden) -> Result<GardenView> {
    actor.may_write(db)?;
    insert(db, actor, Garden::new(new)?)
}

pub(super) fn insert(db: &mut Db, actor: Actor, mut garden: Garden) -> Result<GardenView> {
    actor.may_write_account(db)?;
    garden.id = store::gardens::insert(db, &garden)?;
    store::members::set(db, garden.id, actor.user, Role::Owner)?;
    Ok(GardenView { garden, role: Role::Owner })
}

pub(super) fn update(edit: &mut Edit, patch: GardenPatch) -> Result<()> {
    let garden = edit.garden.patched(patch)?;
    garden.backdrop.iter().try_for_each(|backdrop| photos::keep(edit, "backdrop.photoId", backdrop.photo_id))?;
    match edit.ledger.update(&edit.garden, &garden)?.as_slice() {
        [] => {}
        [field] if field == "name" => edit.note(format!("Renamed the garden to {}", garden.name), None, None),
        [field] if field == "backdrop" => {
            let did = if garden.backdrop.is_some() { "Set" } else { "Removed" };
            edit.note(format!("{did} the background picture"), None, None);
        }
        _ => edit.note("Changed the garden's settings".to_owned(), None, None),
    }
    edit.garden = garden;
    Ok(())
}
