//! Making, changing and deleting gardens. Only changing one is in its history, and so can be undone.

use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden, row_tags::check_tag_of, settings::start_forecast},
    signals::Signal,
};
use domain::{
    findings::change::ChangeDetails,
    history::row_tag::ExpectedTag,
    ids::GardenId,
    places::towns,
    plan::garden::{Garden, GardenPatch, GardenView, NewGarden, Role},
};
use store::Db;

const PLACE_FIELDS: [&str; 4] = ["latitude", "longitude", "altitudeM", "timeZone"];
const NEAR_TOWN_KM: f64 = 30.0;

pub fn gardens(service: &Service, actor: Actor) -> Result<Vec<GardenView>> {
    Ok(service.store.read(|db| store::plan::gardens::of_user(db, actor.user))?)
}

pub fn garden(service: &Service, actor: Actor, id: GardenId) -> Result<GardenView> {
    let (view, _) = service.store.read(|db| access::to_read(db, actor, Target::Garden(id)))?;
    Ok(view)
}

/// Its history starts from the empty garden, so this is no change set.
pub fn create_garden(service: &Service, actor: Actor, new: NewGarden) -> Result<GardenView> {
    service.write(|db, pending| {
        let view = create(db, actor, new)?;
        start_forecast(db, pending, &view.garden, service.now())?;
        Ok(view)
    })
}

pub fn update_garden(
    service: &Service,
    actor: Actor,
    id: GardenId,
    expected: &ExpectedTag,
    patch: GardenPatch,
) -> Result<Written<GardenView>> {
    edit_garden(service, actor, Target::Garden(id), |edit| {
        edit.check_tag::<Garden>(id.0, expected)?;
        update(edit, patch)?;
        let (view, _) = access::to_read(edit.db(), actor, Target::Garden(id))?;
        Ok(view)
    })
}

/// This cannot be undone: the history goes too.
pub fn delete_garden(service: &Service, actor: Actor, id: GardenId, expected: &ExpectedTag) -> Result<()> {
    service.write(|db, pending| {
        let view = access::to_write(db, actor, Target::Garden(id), Role::Owner)?;
        check_tag_of(&view.garden, expected)?;
        pending.signal(id, Signal::Changed);
        Ok(store::plan::gardens::delete(db, id)?)
    })
}

pub(crate) fn create(db: &mut Db, actor: Actor, new: NewGarden) -> Result<GardenView> {
    actor.may_write(db)?;
    insert(db, actor, Garden::new(new)?)
}

/// Stores a garden, with the actor as its owner.
pub(crate) fn insert(db: &mut Db, actor: Actor, mut garden: Garden) -> Result<GardenView> {
    actor.may_write_account(db)?;
    garden.id = store::plan::gardens::insert(db, &garden)?;
    store::accounts::members::set(db, garden.id, actor.user, Role::Owner)?;
    let (view, _) = access::to_read(db, actor, Target::Garden(garden.id))?;
    Ok(view)
}

pub(crate) fn update(edit: &mut Edit, patch: GardenPatch) -> Result<()> {
    let garden = edit.garden.patched(patch)?;
    if let Some(backdrop) = garden.backdrop {
        edit.keep_photo("backdrop.photoId", backdrop.photo_id)?;
    }
    let changed_fields = edit.ledger.update(&edit.garden, &garden)?;
    if changed_fields == ["name"] {
        edit.note(ChangeDetails::GardenRenamed { name: garden.name.clone() }, None, None);
    } else if changed_fields == ["weather"] {
        edit.note(ChangeDetails::WeatherSwitched { is_on: garden.weather }, None, None);
    } else if changed_fields == ["backdrop"] {
        let change =
            if garden.backdrop.is_some() { ChangeDetails::BackdropSet } else { ChangeDetails::BackdropRemoved };
        edit.note(change, None, None);
    } else if let Some(town_name) = new_town(&edit.garden, &garden, &changed_fields) {
        edit.note(ChangeDetails::GardenPlaced { town_name }, None, None);
    } else if !changed_fields.is_empty() {
        edit.note(ChangeDetails::GardenChanged, None, None);
    }
    // The later operations of a batch must see the new settings.
    edit.garden = garden;
    Ok(())
}

/// The town that a garden is now in or near, if only its place has changed.
fn new_town(before: &Garden, after: &Garden, changed_fields: &[String]) -> Option<String> {
    let is_only_the_place = changed_fields.iter().all(|field| PLACE_FIELDS.contains(&field.as_str()));
    if !is_only_the_place || after.position() == before.position() {
        return None;
    }
    Some(towns::nearest(after.position()?, NEAR_TOWN_KM)?.place().name)
}
