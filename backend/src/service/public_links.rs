//! A link that shows a garden's plan, read-only, to whoever has it.

use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    plan::{self, FullGarden, Period},
};
use crate::{
    auth::secret,
    domain::{
        garden::{Garden, GardenView, Role},
        ids::GardenId,
        object::GardenObject,
        plant::Plant,
        planting::PlantingView,
        units::Units,
    },
    store::{ledger::Entity, public_links},
};

const NO_LINK: Error = Error::NotFound("public link");

/// Without what would say where it is: coordinates, time zone and frost dates.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PublicGarden {
    pub name: String,
    pub width_cm: f64,
    pub height_cm: f64,
    pub units: Units,
}

/// A plan with its notes emptied, and its plants' owners and vendors left out.
#[derive(Debug, Serialize, ToSchema)]
pub struct PublicPlan {
    pub garden: PublicGarden,
    /// In UTC, since the hour at which it changed would give the garden's time zone away.
    pub today: NaiveDate,
    pub objects: Vec<GardenObject>,
    pub plantings: Vec<PlantingView>,
    pub plants: Vec<Plant>,
}

impl Service {
    /// When the link was made, if there is one.
    pub fn public_link(&self, actor: Actor, garden: GardenId) -> Result<Option<DateTime<Utc>>> {
        self.store.read(|db| {
            access::to_read_as_owner(db, actor, garden)?;
            Ok(public_links::created_at(db, garden)?)
        })
    }

    /// Gives its secret. An earlier link stops working.
    pub fn create_public_link(&self, actor: Actor, garden: GardenId) -> Result<String> {
        self.store.write(|db| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            let token = secret::generate().map_err(Error::internal)?;
            public_links::delete(db, garden)?;
            public_links::insert(db, garden, &secret::hash(&token), self.now())?;
            Ok(token)
        })
    }

    pub fn revoke_public_link(&self, actor: Actor, garden: GardenId) -> Result<()> {
        self.store.write(|db| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            Ok(public_links::delete(db, garden)?)
        })
    }

    pub fn public_plan(&self, token: &str, period: Period) -> Result<PublicPlan> {
        let today = self.now().date_naive();
        let FullGarden { garden, mut objects, mut plantings, mut plants, .. } = self.store.read(|db| {
            let id = public_links::garden_of(db, &secret::hash(token))?.ok_or(NO_LINK)?;
            let garden = Garden::load(db, id.0)?.ok_or(NO_LINK)?;
            // An autumn sowing's expected end would give the frost dates away.
            let garden = Garden { last_frost: None, first_frost: None, ..garden };
            plan::load(db, GardenView { garden, role: Role::Viewer }, 0, today, period.days(today)?)
        })?;
        objects.iter_mut().for_each(|object| object.notes.clear());
        plantings.iter_mut().for_each(|view| (view.planting.notes, view.planting.seed_lot_id) = Default::default());
        plants.iter_mut().for_each(|plant| (plant.owner_id, plant.vendor, plant.source_url) = (None, None, None));
        let Garden { name, width_cm, height_cm, units, .. } = garden.garden;
        Ok(PublicPlan { garden: PublicGarden { name, width_cm, height_cm, units }, today, objects, plantings, plants })
    }
}
