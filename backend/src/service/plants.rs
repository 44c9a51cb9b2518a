//! The catalog, and users' own plants. They belong to no garden and are outside history.

use std::collections::{BTreeSet, HashMap};

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    edit::Edit,
};
use crate::{
    domain::{
        ids::{GardenId, PlantId},
        invalid::Invalid,
        limits,
        plant::{NewPlant, Plant},
        planting::Planting,
        search,
    },
    store::{self, Db},
};

impl Service {
    /// The built-in plants, the caller's own and those used in `garden`: by name, or best match first.
    pub fn plants(&self, actor: Actor, garden: Option<GardenId>, query: Option<&str>) -> Result<Vec<Plant>> {
        let mut invalid = Invalid::default();
        invalid.text("q", query.unwrap_or_default(), limits::NAME_CHARS);
        invalid.into_result()?;
        let mut plants = self.store.read(|db| -> Result<_> {
            let mut plants = store::plants::available_to(db, actor.user)?;
            if let Some(garden) = garden {
                access::to_read(db, actor, Target::Garden(garden))?;
                let used = store::plantings::plants_used(db, garden)?;
                plants.extend(store::plants::by_ids(db, &used)?);
            }
            Ok(plants)
        })?;
        plants.sort_by_cached_key(|plant| (plant.name.to_lowercase(), plant.id));
        plants.dedup_by_key(|plant| plant.id);
        Ok(match query.filter(|query| !query.trim().is_empty()) {
            Some(query) => search::plants(query, &plants).into_iter().map(|(_, plant)| plant.clone()).collect(),
            None => plants,
        })
    }

    pub fn plant(&self, actor: Actor, id: PlantId) -> Result<Plant> {
        self.store.read(|db| visible(db, actor, id))
    }

    pub fn create_plant(&self, actor: Actor, new: NewPlant) -> Result<Plant> {
        let mut plant = Plant::new(actor.user, new)?;
        plant.id = self.store.write(|db| -> Result<_> {
            actor.may_write(db)?;
            Ok(store::plants::insert(db, &plant)?)
        })?;
        Ok(plant)
    }

    pub fn delete_plant(&self, actor: Actor, id: PlantId) -> Result<()> {
        self.store.write(|db| {
            actor.may_write(db)?;
            let plant = visible(db, actor, id)?;
            if plant.owner_id != Some(actor.user) {
                return Err(Error::forbidden("not_your_plant", "Only a plant that you added can be deleted."));
            }
            if !store::plantings::gardens_using(db, id)?.is_empty() {
                return Err(Error::conflict(
                    "plant_in_use",
                    format!("{} is planted in a garden, now or in another season.", plant.name),
                ));
            }
            Ok(store::plants::mark_deleted(db, id)?)
        })
    }
}

fn is_available(actor: Actor, (plant, deleted): &(Plant, bool)) -> bool {
    !deleted && plant.owner_id.is_none_or(|owner| owner == actor.user)
}

fn visible(db: &mut Db, actor: Actor, id: PlantId) -> Result<Plant> {
    let found = store::plants::get(db, id)?.ok_or(Error::NotFound("plant"))?;
    if is_available(actor, &found) {
        return Ok(found.0);
    }
    let using = store::plantings::gardens_using(db, id)?;
    let shared = store::gardens::of_user(db, actor.user)?.iter().any(|view| using.contains(&view.garden.id));
    shared.then_some(found.0).ok_or(Error::NotFound("plant"))
}

/// A plant that the editor may put in this garden: built in, their own, or growing there already.
pub(super) fn to_plant(edit: &mut Edit, id: PlantId) -> Result<Plant> {
    let unknown = || Invalid::field("plantId", "is not a plant that you can use").into();
    let found = store::plants::get(edit.db(), id)?.ok_or_else(unknown)?;
    let allowed =
        is_available(edit.actor, &found) || store::plantings::gardens_using(edit.db(), id)?.contains(&edit.garden.id);
    allowed.then_some(found.0).ok_or_else(unknown)
}

pub(super) fn of(db: &mut Db, planting: &Planting) -> Result<Plant> {
    Ok(store::plants::get(db, planting.plant_id)?.ok_or(Error::NotFound("plant"))?.0)
}

pub(super) fn of_all(db: &mut Db, plantings: &[Planting]) -> Result<Vec<Plant>> {
    let ids: BTreeSet<_> = plantings.iter().map(|planting| planting.plant_id).collect();
    Ok(store::plants::by_ids(db, &Vec::from_iter(ids))?)
}

/// Each planting with its plant.
pub(super) fn pair<'a>(
    plantings: impl IntoIterator<Item = &'a Planting>,
    plants: &'a [Plant],
) -> Vec<(&'a Planting, &'a Plant)> {
    let by_id: HashMap<_, _> = plants.iter().map(|plant| (plant.id, plant)).collect();
    plantings.into_iter().filter_map(|planting| Some((planting, *by_id.get(&planting.plant_id)?))).collect()
}
