//! Adds to a `change` event what a replica needs, and can't work out from the event's revisions.
//!
//! Days and plants are read as they are now, not as they were at the event's commit. Any later commit that changed them
//! sends them again, so a replica is right once it has caught up.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::{Error, Result, plants};
use domain::{
    climate::settings::ClimateSettings,
    history::{
        change_set::{ChangeEvent, Derived, PlantingDays, Revision},
        fields::{Fields, from_fields, to_fields},
        kinds::EntityKind,
    },
    ids::{ObjectId, PlantId, UserId},
    plan::{garden::Garden, object::GardenObject, planting::Planting},
    plants::plant::Plant,
    records::{harvest::Harvest, journal::JournalEntry},
    season::{calendar::Almanac, steps::StepDays},
};
use store::{
    Db,
    history::{revisions, stored_record::StoredRecord},
};

/// About how long one planting's days are as JSON.
const BYTES_OF_DAYS: i64 = 200;
/// Likewise for one plant.
const BYTES_OF_PLANT: i64 = 1_200;
/// Plantings are read this many at a time, since they bring their points along.
const PLANTINGS_AT_A_TIME: usize = 100;

/// The garden whose replicas the events are for.
pub(super) struct Replica<'a> {
    pub garden: &'a Garden,
    pub today: NaiveDate,
}

impl Replica<'_> {
    /// Returns about how many bytes it added. `None` means that the client must load the garden again instead, as when
    /// that would be more than `most_bytes`.
    pub fn complete(&self, db: &mut Db, event: &mut ChangeEvent, most_bytes: i64) -> Result<Option<i64>> {
        let plants = plants_named(db, &event.revisions)?;
        let redated = self.redated_plantings(db, &event.revisions)?;
        let mut bytes = redated.len() as i64 * BYTES_OF_DAYS + plants.len() as i64 * BYTES_OF_PLANT;
        for revision in &mut event.revisions {
            bytes += give_whole_row(db, revision)?;
            if bytes > most_bytes {
                return Ok(None);
            }
        }
        let plantings = self.days_of(db, &redated)?;
        event.derived = Some(Derived { plantings, plants });
        Ok(Some(bytes))
    }

    /// The owners of the private plants in a completed event. A user's plant is private again once the garden no longer
    /// uses it, though an old revision names it.
    pub fn owners_of_private_plants(&self, db: &mut Db, event: &ChangeEvent) -> Result<Vec<UserId>> {
        let mut owners = Vec::new();
        for plant in event.derived.iter().flat_map(|derived| &derived.plants) {
            if let Some(owner) = plant.owner_id
                && !store::plan::plantings::gardens_using(db, plant.id)?.contains(&self.garden.id)
            {
                owners.push(owner);
            }
        }
        Ok(owners)
    }

    /// The keys of the plantings whose days these revisions may have changed. One that they make comes with its fields.
    fn redated_plantings(&self, db: &mut Db, revisions: &[Revision]) -> Result<BTreeMap<i64, Option<Fields>>> {
        let mut redated = BTreeMap::new();
        for key in self.plantings_with_other_weather(db, revisions)? {
            redated.insert(key, None);
        }
        for revision in revisions.iter().filter(|revision| revision.entity == EntityKind::Planting) {
            if revision.after.is_none() {
                redated.remove(&revision.entity_id);
            } else if revision.before.is_none() {
                redated.insert(revision.entity_id, revision.after.clone());
            } else if sets_any(revision, &StepDays::PLANTING_FIELDS) {
                redated.entry(revision.entity_id).or_default();
            }
        }
        Ok(redated)
    }

    /// The keys of the plantings whose climate or covers these revisions may have changed.
    fn plantings_with_other_weather(&self, db: &mut Db, revisions: &[Revision]) -> Result<Vec<i64>> {
        let whole_garden = |db: &mut Db| Ok(store::plan::plantings::keys_in_garden(db, self.garden.id)?);
        let mut changed_objects = BTreeSet::new();
        let mut is_cover_named = false;
        for revision in revisions {
            if revision.entity == EntityKind::Garden && sets_any(revision, &ClimateSettings::FIELDS) {
                return whole_garden(db);
            }
            if revision.entity == EntityKind::Object {
                is_cover_named |= names_a_cover(revision);
                if sets_any(revision, &GardenObject::COVER_FIELDS) {
                    changed_objects.insert(ObjectId(revision.entity_id));
                }
            }
        }
        if is_cover_named {
            return whole_garden(db);
        }
        if changed_objects.is_empty() {
            return Ok(Vec::new());
        }
        let structures = store::plan::objects::covering_structures(db, self.garden.id)?;
        if structures.iter().any(|structure| changed_objects.contains(&structure.id)) {
            return whole_garden(db);
        }
        // A bed may have been moved into a greenhouse, or out of one.
        let mut keys = Vec::new();
        if !structures.is_empty() {
            for bed in changed_objects {
                keys.extend(store::plan::plantings::keys_in_object(db, bed)?);
            }
        }
        Ok(keys)
    }

    fn days_of(&self, db: &mut Db, redated: &BTreeMap<i64, Option<Fields>>) -> Result<Vec<PlantingDays>> {
        let keys: Vec<i64> = redated.keys().copied().collect();
        let mut days = Vec::new();
        if keys.is_empty() {
            return Ok(days);
        }
        let structures = store::plan::objects::covering_structures(db, self.garden.id)?;
        for chunk in keys.chunks(PLANTINGS_AT_A_TIME) {
            let mut plantings = Planting::load_many(db, chunk)?;
            // A new planting that has been deleted since still needs days, until the event that deletes it arrives.
            for key in chunk {
                if let Some(Some(fields)) = redated.get(key)
                    && !plantings.iter().any(|planting| planting.id.0 == *key)
                {
                    plantings.push(from_fields(fields).map_err(Error::internal)?);
                }
            }
            let their_plants = plants::of_plantings(db, &plantings)?;
            let beds =
                GardenObject::load_many(db, &Vec::from_iter(plantings.iter().map(|planting| planting.object_id.0)))?;
            let almanac = Almanac::for_garden(self.garden, structures.iter().chain(&beds), self.today);
            for (planting, plant) in plants::pair_with_plantings(&plantings, &their_plants) {
                days.push(PlantingDays {
                    id: planting.id,
                    expected_end_on: almanac.expected_end(planting, plant),
                    step_days: StepDays::for_planting(planting, plant, &almanac),
                });
            }
        }
        Ok(days)
    }
}

fn sets_any(revision: &Revision, fields: &[&str]) -> bool {
    revision.after.as_ref().is_some_and(|after| fields.iter().any(|field| after.contains_key(*field)))
}

/// Whether an object's revision adds, changes or takes away a cover. A new kind may do that, as only a structure
/// covers other beds.
fn names_a_cover(revision: &Revision) -> bool {
    let is_update = revision.before.is_some() && revision.after.is_some();
    let mut sides = revision.before.iter().chain(&revision.after);
    sides.any(|fields| {
        let is_set = |field| fields.get(field).is_some_and(|value| !value.is_null());
        ["cover", "heatedToC", "coverDates"].into_iter().any(is_set) || (is_update && is_set("kind"))
    })
}

/// The plants of the plantings and harvests that these revisions make, or give another plant.
fn plants_named(db: &mut Db, revisions: &[Revision]) -> Result<Vec<Plant>> {
    let mut ids = BTreeSet::<PlantId>::new();
    for revision in revisions {
        if matches!(revision.entity, EntityKind::Planting | EntityKind::Harvest)
            && let Some(id) = revision.after.as_ref().and_then(|after| after.get("plantId"))
        {
            ids.insert(id.parse().map_err(Error::internal)?);
        }
    }
    Ok(store::plants::by_ids(db, &Vec::from_iter(ids))?)
}

/// A replica may lack an old journal entry or harvest, and an edit may move one into the days that it holds. So the
/// revision of such an edit is given every field in its `after`. Returns the bytes of those fields.
fn give_whole_row(db: &mut Db, revision: &mut Revision) -> Result<i64> {
    if revision.before.is_none() || revision.after.is_none() {
        return Ok(0);
    }
    let fields = match revision.entity {
        EntityKind::JournalEntry => fields_after::<JournalEntry>(db, revision)?,
        EntityKind::Harvest => fields_after::<Harvest>(db, revision)?,
        _ => return Ok(0),
    };
    let bytes = serde_json::to_vec(&fields).map_err(Error::internal)?.len();
    revision.after = Some(fields);
    Ok(bytes as i64)
}

/// A record as a revision left it: its present row, with every later revision taken back.
fn fields_after<R: StoredRecord>(db: &mut Db, revision: &Revision) -> Result<Fields> {
    let mut fields = match R::load(db, revision.entity_id)? {
        Some(record) => to_fields(&record).map_err(Error::internal)?,
        None => Fields::new(),
    };
    for later in revisions::for_record_since(db, R::KIND, revision.entity_id, revision.position)?.into_iter().rev() {
        fields.extend(later.before.unwrap_or_default());
    }
    Ok(fields)
}
