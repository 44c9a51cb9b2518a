//! Reading a garden's plan.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plants,
};
use domain::{
    ids::GardenId,
    invalid::Invalid,
    limits,
    plan::{
        garden::{Garden, GardenView},
        object::GardenObject,
        planting::{Planting, PlantingView},
    },
    plants::{catalog, plant::Plant},
    season::calendar::Almanac,
};

/// An upgrade can change the built-in plants, or the reply's shape, without a change set.
static EDITION: LazyLock<u64> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (catalog::SOURCE, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
    hasher.finish()
});

/// Today, unless it says otherwise.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// One day.
    pub date: Option<NaiveDate>,
    /// The first day of a range; with no `to`, every day from then on.
    pub from: Option<NaiveDate>,
    /// The last day of a range; with no `from`, every day until then.
    pub to: Option<NaiveDate>,
}

impl Period {
    pub(crate) fn days(self, today: NaiveDate) -> Result<(NaiveDate, NaiveDate), Invalid> {
        let mut invalid = Invalid::default();
        invalid.day("date", self.date);
        invalid.period(self.from, self.to);
        let is_range = self.from.is_some() || self.to.is_some();
        invalid.check("date", !is_range || self.date.is_none(), "can't be given together with from or to");
        invalid.into_result()?;
        let day = self.date.unwrap_or(today);
        Ok(if is_range {
            (self.from.unwrap_or(limits::FIRST_DAY), self.to.unwrap_or(limits::LAST_DAY))
        } else {
            (day, day)
        })
    }
}

/// Everything needed to draw a garden.
#[derive(Debug, Serialize, ToSchema)]
pub struct FullGarden {
    pub garden: GardenView,
    /// Pass it to the event stream to hear of every later change.
    pub seq: i64,
    /// In the garden's time zone.
    pub today: NaiveDate,
    /// From the bottom of the stack up.
    pub objects: Vec<GardenObject>,
    pub plantings: Vec<PlantingView>,
    /// The plants of those plantings.
    pub plants: Vec<Plant>,
}

impl FullGarden {
    /// Each planting with its plant.
    pub fn patches(&self) -> Vec<(&Planting, &Plant)> {
        plants::pair(self.plantings.iter().map(|view| &view.planting), &self.plants)
    }

    pub fn almanac(&self) -> Almanac {
        Almanac::for_garden(&self.garden.garden, self.today)
    }
}

/// A tag that changes whenever the reply would, and the plan unless the caller has it already.
pub fn full_if_changed(
    service: &Service,
    actor: Actor,
    id: GardenId,
    period: Period,
    has: impl FnOnce(&str) -> bool,
) -> Result<(String, Option<FullGarden>)> {
    service.store.read(|db| {
        let (garden, seq) = access::to_read(db, actor, Target::Garden(id))?;
        let today = garden.garden.today(service.now());
        let (from, to) = period.days(today)?;
        let plants = store::plan::gardens::plant_edits(db, id)?;
        let tag = format!("{seq}.{plants}.{today}.{from}.{to}.{}.{:x}", garden.role, *EDITION);
        let full = (!has(&tag)).then(|| load(db, garden, seq, today, (from, to))).transpose()?;
        Ok((tag, full))
    })
}

/// The plan from a day on, or from today if that is earlier or no day is given.
pub fn plan_ahead(service: &Service, actor: Actor, id: GardenId, from: Option<NaiveDate>) -> Result<FullGarden> {
    service.store.read(|db| {
        let (garden, seq) = access::to_read(db, actor, Target::Garden(id))?;
        let today = garden.garden.today(service.now());
        let from = from.unwrap_or(today).clamp(limits::FIRST_DAY, today);
        load(db, garden, seq, today, (from, limits::LAST_DAY))
    })
}

pub(crate) fn load(
    db: &mut store::Db,
    garden: GardenView,
    seq: i64,
    today: NaiveDate,
    (from, to): (NaiveDate, NaiveDate),
) -> Result<FullGarden> {
    let id = garden.garden.id;
    let objects = store::plan::objects::in_garden(db, id, Some(from))?;
    let mut plantings = store::plan::plantings::in_garden(db, id, from, to)?;
    keep_housed(&mut plantings, &objects);

    let plants = plants::of_all(db, &plantings)?;
    let by_id: BTreeMap<_, _> = plants.iter().map(|plant| (plant.id, plant)).collect();
    let almanac = Almanac::for_garden(&garden.garden, today);
    let view = |planting: Planting| by_id.get(&planting.plant_id).map(|plant| planting.view(plant, almanac));
    let mut views = Vec::with_capacity(plantings.len());
    views.extend(plantings.into_iter().filter_map(view));
    Ok(FullGarden { garden, seq, today, objects, plantings: views, plants })
}

/// Every object that ever stood, and what has grown or will grow since a day.
pub(crate) struct PlanSince {
    pub objects: Vec<GardenObject>,
    pub plantings: Vec<Planting>,
    pub plants: Vec<Plant>,
}

impl PlanSince {
    pub fn load(db: &mut store::Db, garden: &Garden, from: NaiveDate) -> Result<Self> {
        let objects = store::plan::objects::in_garden(db, garden.id, None)?;
        let mut plantings =
            store::plan::plantings::in_garden(db, garden.id, from.pred_opt().unwrap_or(from), limits::LAST_DAY)?;
        keep_housed(&mut plantings, &objects);
        Ok(Self { objects, plants: plants::of_all(db, &plantings)?, plantings })
    }
}

/// What grew in a bed goes when the bed is taken out, and is back if the bed is.
fn keep_housed(plantings: &mut Vec<Planting>, objects: &[GardenObject]) {
    let standing: HashMap<_, _> = objects.iter().map(|object| (object.id, object)).collect();
    plantings.retain(|planting| {
        standing.get(&planting.object_id).is_some_and(|object| object.stands_on(planting.planted_on))
    });
}
