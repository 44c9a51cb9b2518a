//! The catalog, and users' own plants. They belong to no garden and are outside history.

use std::collections::{BTreeSet, HashMap};

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    edit::Edit,
    signals::Signal,
    turn::run_in_force,
};
use domain::{
    ids::{GardenId, PlantId},
    invalid::Invalid,
    limits,
    plan::planting::Planting,
    plants::{
        plant::{NewPlant, Plant, PlantPatch},
        search,
    },
};
use store::Db;

/// The built-in plants, the caller's own and those used in `garden`: by name, or best match first.
pub fn plants(service: &Service, actor: Actor, garden: Option<GardenId>, query: Option<&str>) -> Result<Vec<Plant>> {
    let mut invalid = Invalid::default();
    invalid.text("q", query.unwrap_or_default(), limits::NAME_CHARS);
    invalid.into_result()?;
    let plants = service.store.read(|db| {
        garden.map(|garden| access::to_read(db, actor, Target::Garden(garden))).transpose()?;
        usable_plants(service, db, actor, garden)
    })?;
    Ok(match query.filter(|query| !query.trim().is_empty()) {
        Some(query) => search::plants(query, &plants).into_iter().map(|(_, plant)| plant.clone()).collect(),
        None => plants,
    })
}

/// The built-in plants, the actor's own and those used in a garden, by name.
pub(crate) fn usable_plants(
    service: &Service,
    db: &mut Db,
    actor: Actor,
    garden: Option<GardenId>,
) -> Result<Vec<Plant>> {
    let mut plants = service.catalog.values().cloned().collect::<Vec<_>>();
    plants.extend(store::plants::owned_by(db, Some(actor.user))?);
    if let Some(garden) = garden {
        let mut used = store::plan::plantings::plants_used(db, garden)?;
        used.retain(|id| !service.catalog.contains_key(id));
        plants.extend(store::plants::by_ids(db, &used)?);
    }
    plants.sort_by_cached_key(|plant| (plant.name.to_lowercase(), plant.id));
    plants.dedup_by_key(|plant| plant.id);
    Ok(plants)
}

pub fn plant(service: &Service, actor: Actor, id: PlantId) -> Result<Plant> {
    service.store.read(|db| visible(db, actor, id))
}

pub fn create_plant(service: &Service, actor: Actor, new: NewPlant) -> Result<Plant> {
    service.store.write(|db| {
        actor.may_write(db)?;
        run_in_force(db, actor, None)?;
        let base = new.based_on_id.map(|id| to_use(db, actor, "basedOnId", id)).transpose()?;
        let mut plant = Plant::new(actor.user, new, base.as_ref())?;
        plant.id = store::plants::insert(db, &plant)?;
        Ok(plant)
    })
}

/// What is planted keeps its spacing. If the plant becomes a variety, its own varieties go to the same crop.
pub fn update_plant(service: &Service, actor: Actor, id: PlantId, patch: PlantPatch) -> Result<Plant> {
    service.write(|db, pending| {
        let before = own(db, actor, id)?;
        let mut plant = before.clone().patched(patch)?;
        let mut varieties = Vec::new();
        if plant.based_on_id != before.based_on_id
            && let Some(base_id) = plant.based_on_id
        {
            let base = to_use(db, actor, "basedOnId", base_id)?;
            plant = plant.made_variety_of(&base)?;
            varieties = store::plants::varieties_of(db, id)?;
        }

        let mut gardens = BTreeSet::from_iter(store::plan::plantings::gardens_using(db, id)?);
        for variety in &varieties {
            gardens.extend(store::plan::plantings::gardens_using(db, variety.id)?);
        }
        // In order, so that two such edits can't each hold a garden that the other waits for.
        for garden in gardens {
            store::plan::gardens::note_plant_edit(db, garden)?;
            pending.signal(garden, Signal::Changed);
        }
        store::plants::update(db, &plant)?;
        for variety in varieties {
            store::plants::update(db, &Plant { based_on_id: plant.based_on_id, ..variety })?;
        }
        Ok(plant)
    })
}

pub fn delete_plant(service: &Service, actor: Actor, id: PlantId) -> Result<()> {
    service.store.write(|db| {
        let plant = own(db, actor, id)?;
        let why = if !store::plan::plantings::gardens_using(db, id)?.is_empty() {
            "is planted in a garden or was harvested there, now or in another season"
        } else if store::records::seed_lots::of_user(db, actor.user)?.iter().any(|lot| lot.plant_id == id) {
            "has a seed lot"
        } else {
            return Ok(store::plants::mark_deleted(db, id)?);
        };
        Err(Error::conflict("plant_in_use", format!("{} {why}.", plant.name)))
    })
}

fn own(db: &mut Db, actor: Actor, id: PlantId) -> Result<Plant> {
    actor.may_write_account(db)?;
    let refusal = || Error::forbidden("not_your_plant", "Only a plant that you added can be changed or deleted.");
    Some(visible(db, actor, id)?).filter(|plant| plant.owner_id == Some(actor.user)).ok_or_else(refusal)
}

/// A plant that `field` of a request names: any that the actor can see.
pub(crate) fn to_use(db: &mut Db, actor: Actor, field: &str, id: PlantId) -> Result<Plant> {
    visible(db, actor, id).map_err(|error| match error {
        Error::NotFound(_) => Invalid::field(field, "is not a plant that you can use").into(),
        other => other,
    })
}

fn is_available(actor: Actor, (plant, deleted): &(Plant, bool)) -> bool {
    !deleted && plant.owner_id.is_none_or(|owner| owner == actor.user)
}

fn visible(db: &mut Db, actor: Actor, id: PlantId) -> Result<Plant> {
    let found = store::plants::get(db, id)?.ok_or(Error::NotFound("plant"))?;
    if is_available(actor, &found) {
        return Ok(found.0);
    }
    let using = store::plan::plantings::gardens_using(db, id)?;
    let shared = store::plan::gardens::of_user(db, actor.user)?.iter().any(|view| using.contains(&view.garden.id));
    let stocked = store::records::seed_lots::of_user(db, actor.user)?.iter().any(|lot| lot.plant_id == id);
    (shared || stocked).then_some(found.0).ok_or(Error::NotFound("plant"))
}

/// A plant that the editor may put in this garden: built in, their own, or growing there already.
pub(crate) fn to_plant(edit: &mut Edit, id: PlantId) -> Result<Plant> {
    let unknown = || Invalid::field("plantId", "is not a plant that you can use").into();
    let found = store::plants::get(edit.db(), id)?.ok_or_else(unknown)?;
    let allowed = is_available(edit.actor, &found)
        || store::plan::plantings::gardens_using(edit.db(), id)?.contains(&edit.garden.id);
    allowed.then_some(found.0).ok_or_else(unknown)
}

/// Deleted or not.
pub(crate) fn get(db: &mut Db, id: PlantId) -> Result<Plant> {
    Ok(store::plants::get(db, id)?.ok_or(Error::NotFound("plant"))?.0)
}

fn each_once(db: &mut Db, ids: impl Iterator<Item = PlantId>) -> Result<Vec<Plant>> {
    Ok(store::plants::by_ids(db, &Vec::from_iter(ids.collect::<BTreeSet<_>>()))?)
}

pub(crate) fn of_all(db: &mut Db, plantings: &[Planting]) -> Result<Vec<Plant>> {
    each_once(db, plantings.iter().map(|planting| planting.plant_id))
}

pub(crate) fn by_id(db: &mut Db, ids: impl Iterator<Item = PlantId>) -> Result<HashMap<PlantId, Plant>> {
    Ok(each_once(db, ids)?.into_iter().map(|plant| (plant.id, plant)).collect())
}

/// These plants, and those that they are varieties of, unless that is another user's and not among them.
pub(crate) fn with_crops(db: &mut Db, actor: Actor, ids: impl Iterator<Item = PlantId>) -> Result<Vec<Plant>> {
    let named = by_id(db, ids)?;
    let mut plants = each_once(db, named.values().flat_map(|plant| [plant.id, plant.crop()]))?;
    plants.retain(|plant| named.contains_key(&plant.id) || plant.owner_id.is_none_or(|owner| owner == actor.user));
    let known: BTreeSet<_> = plants.iter().map(|plant| plant.id).collect();
    plants.iter_mut().for_each(|plant| plant.based_on_id = plant.based_on_id.filter(|id| known.contains(id)));
    Ok(plants)
}

/// Each planting with its plant.
pub(crate) fn pair<'a>(
    plantings: impl IntoIterator<Item = &'a Planting>,
    plants: &'a [Plant],
) -> Vec<(&'a Planting, &'a Plant)> {
    let by_id: HashMap<_, _> = plants.iter().map(|plant| (plant.id, plant)).collect();
    plantings.into_iter().filter_map(|planting| Some((planting, *by_id.get(&planting.plant_id)?))).collect()
}
