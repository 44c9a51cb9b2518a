//! Making, changing and deleting gardens.

use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    signals::Signal,
};
use domain::{
    ids::GardenId,
    plan::garden::{Garden, GardenPatch, GardenView, NewGarden, Role},
};
use store::Db;

pub fn gardens(service: &Service, actor: Actor) -> Result<Vec<GardenView>> {
    Ok(service.store.read(|db| store::plan::gardens::of_user(db, actor.user))?)
}

pub fn garden(service: &Service, actor: Actor, id: GardenId) -> Result<GardenView> {
    service.store.read(|db| Ok(access::to_read(db, actor, Target::Garden(id))?.0))
}

/// Its history starts from the empty garden, so this is no change set.
pub fn create_garden(service: &Service, actor: Actor, new: NewGarden) -> Result<GardenView> {
    service.store.write(|db| create(db, actor, new))
}

pub fn update_garden(service: &Service, actor: Actor, id: GardenId, patch: GardenPatch) -> Result<Written<GardenView>> {
    edit_garden(service, actor, Target::Garden(id), |edit| {
        update(edit, patch)?;
        Ok(access::to_read(edit.db(), actor, Target::Garden(id))?.0)
    })
}

/// This cannot be undone: the history goes too.
pub fn delete_garden(service: &Service, actor: Actor, id: GardenId) -> Result<()> {
    service.write(|db, pending| {
        access::to_write(db, actor, Target::Garden(id), Role::Owner)?;
        pending.signal(id, Signal::Changed);
        Ok(store::plan::gardens::delete(db, id)?)
    })
}

pub(crate) fn create(db: &mut Db, actor: Actor, new: NewGarden) -> Result<GardenView> {
    actor.may_write(db)?;
    insert(db, actor, Garden::new(new)?)
}

pub(crate) fn insert(db: &mut Db, actor: Actor, mut garden: Garden) -> Result<GardenView> {
    actor.may_write_account(db)?;
    garden.id = store::plan::gardens::insert(db, &garden)?;
    store::accounts::members::set(db, garden.id, actor.user, Role::Owner)?;
    Ok(GardenView { garden, role: Role::Owner })
}

pub(crate) fn update(edit: &mut Edit, patch: GardenPatch) -> Result<()> {
    let garden = edit.garden.patched(patch)?;
    garden.backdrop.iter().try_for_each(|backdrop| edit.keep_photo("backdrop.photoId", backdrop.photo_id))?;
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
