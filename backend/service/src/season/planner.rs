//! Planning a season from a wish list. The search runs with no transaction open, and its plan is stored as one change
//! set only if the garden is still as the search saw it.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    plan::loading::PlanSince,
    plants,
};
use domain::{
    findings::{
        change::ChangeDetails,
        subjects::{Place, PlantCount},
        summary::SummaryDetails,
    },
    ids::{GardenId, PlantId},
    invalid::Invalid,
    limits,
    page::Page,
    plan::{
        garden::{Garden, Role},
        region::Region,
    },
    planner::{
        Outcome, PlanError, PlannedPlanting, PlannedWish, Planner, WishProgress,
        search::Cancelled,
        wishes::{PlanSeasonRequest, WishList},
    },
    plants::plant::Plant,
    records::{
        harvest::{Harvest, HarvestFilter},
        yields,
    },
    season::{calendar::Almanac, checks::advice::remembered_from},
    text::thousands,
};
use store::{Db, database::abandoned};

const STALE_PLAN: &str = "stale_plan";
/// If the garden changes during the search, it is planned again, up to so many times in all.
const MOST_TRIES: usize = 3;

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SeasonPlan {
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// It stands for these plantings. Send it as `expectTag` to apply no others.
    pub tag: String,
    /// In order of their days.
    pub plantings: Vec<PlannedPlanting>,
    /// In the request's order.
    pub wishes: Vec<PlannedWish>,
}

/// All that a plan is made from, as one read saw it.
struct Snapshot {
    ground: Ground,
    version: Version,
    wish_list: WishList,
    plant_count: i64,
}

/// The garden as the planner needs it.
struct Ground {
    garden: Garden,
    today: NaiveDate,
    past: PlanSince,
    plants: Vec<Plant>,
    harvests: Vec<Harvest>,
}

/// If this has not changed, nor has anything else in a [`Snapshot`], but for plants that the garden doesn't use yet.
#[derive(PartialEq)]
struct Version {
    seq: i64,
    plant_edits: i64,
    today: NaiveDate,
}

impl Version {
    fn read(db: &mut Db, actor: Actor, garden: GardenId, today: NaiveDate) -> Result<Self> {
        let (_, seq) = access::to_read(db, actor, Target::Garden(garden))?;
        Ok(Self { seq, plant_edits: store::plan::gardens::plant_edits(db, garden)?, today })
    }
}

/// A dry run takes no lock and stores nothing, so its plantings have the id 0.
pub fn plan_season(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    request: &PlanSeasonRequest,
) -> Result<Written<SeasonPlan>> {
    if request.dry_run == Some(true) {
        return Ok(Written::unchanged(preview_season(service, actor, garden, request, &mut |_| {})?));
    }
    plan_and_store(service, actor, garden, request, |snapshot| snapshot.plan(&snapshot.wish_list, request, &mut |_| {}))
}

/// Plans only what the garden still lacks of each wish, so that asking twice doubles nothing. The plan's `wishes` are
/// those that lacked something. The whole list is kept as the garden's.
pub fn top_up_season(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    request: &PlanSeasonRequest,
) -> Result<Written<SeasonPlan>> {
    plan_and_store(service, actor, garden, request, |snapshot| {
        let progress = snapshot.ground.with_planner(&snapshot.wish_list, |planner| planner.progress())?;
        snapshot.plan(&snapshot.wish_list.still_missing(&progress), request, &mut |_| {})
    })
}

/// Empty if the garden has no wish list, or one that can't be planned as the garden now is.
pub(crate) fn progress_of_wish_list(db: &mut Db, garden: &Garden, today: NaiveDate) -> Result<Vec<WishProgress>> {
    let Some(wish_list) = &garden.wish_list else { return Ok(Vec::new()) };
    let mut plants = store::plants::owned_by(db, None)?;
    let wished = plants::by_id(db, wish_list.wishes.iter().map(|wish| wish.plant_id))?;
    plants.extend(wished.into_values().filter(|plant| !plant.is_built_in()));
    let ground = Ground::load(db, garden.clone(), today, plants)?;
    match ground.with_planner(wish_list, |planner| planner.progress()) {
        Err(Error::Invalid(_)) => Ok(Vec::new()),
        result => result,
    }
}

fn plan_and_store(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    request: &PlanSeasonRequest,
    make_plan: impl Fn(&Snapshot) -> Result<SeasonPlan>,
) -> Result<Written<SeasonPlan>> {
    let mut tries = 1;
    loop {
        let snapshot = service.store.read(|db| Snapshot::load(service, db, actor, garden, request))?;
        let plan = make_plan(&snapshot)?;
        abandoned::check()?;
        match edit_garden(service, actor, Target::Garden(garden), |edit| store_plan(edit, &snapshot, plan)) {
            Err(Error::Conflict { code: STALE_PLAN, .. }) if tries < MOST_TRIES => tries += 1,
            result => return result,
        }
    }
}

/// `on_progress` is told the share of the search that is done. The search stops if the caller leaves.
pub fn preview_season(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    request: &PlanSeasonRequest,
    on_progress: &mut dyn FnMut(f32),
) -> Result<SeasonPlan> {
    let snapshot = service.store.read(|db| Snapshot::load(service, db, actor, garden, request))?;
    snapshot.plan(&snapshot.wish_list, request, on_progress)
}

impl Ground {
    fn load(db: &mut Db, garden: Garden, today: NaiveDate, mut plants: Vec<Plant>) -> Result<Self> {
        // All of a crop's past counts towards what is expected of it.
        let harvests = store::records::harvests::find(db, garden.id, HarvestFilter::default(), Page::ALL)?;
        let since = if harvests.is_empty() { remembered_from(today) } else { limits::FIRST_DAY };
        plants.sort_by_key(|plant| plant.id);
        Ok(Self { past: PlanSince::load(db, &garden, since)?, garden, today, plants, harvests })
    }

    fn with_planner<T>(
        &self,
        wish_list: &WishList,
        work: impl FnOnce(&Planner) -> std::result::Result<T, PlanError>,
    ) -> Result<T> {
        let (today, objects) = (self.today, &self.past.objects);
        let mut plantings = plants::pair_with_plantings(&self.past.plantings, &self.past.plants);
        let crops: HashMap<_, _> = self.plants.iter().map(|plant| (plant.id, plant.crop())).collect();
        let almanac = Almanac::for_garden(&self.garden, objects, today);
        let adjustments = yields::adjustments(&plantings, &self.harvests, &crops, &almanac);
        plantings.retain(|(planting, _)| planting.removed_on.is_none_or(|day| day >= remembered_from(today)));
        let planner = Planner {
            garden: &self.garden,
            today,
            objects,
            plantings: &plantings,
            plants: &self.plants,
            adjustments: &adjustments,
            wish_list,
        };
        match work(&planner) {
            Ok(value) => Ok(value),
            Err(PlanError::Invalid(invalid)) => Err(invalid.into()),
            Err(PlanError::Cancelled) => Err(store::Error::Abandoned.into()),
        }
    }
}

impl Snapshot {
    fn load(service: &Service, db: &mut Db, actor: Actor, id: GardenId, request: &PlanSeasonRequest) -> Result<Self> {
        let garden = access::could_write(db, actor, Target::Garden(id), Role::Editor)?.garden;
        let today = garden.today(service.now());
        let wish_list = request.wish_list(today)?;
        let plants = plants::usable_plants(service, db, actor, Some(id))?;
        Ok(Self {
            version: Version::read(db, actor, id, today)?,
            plant_count: store::plan::gardens::plant_count(db, id)?,
            ground: Ground::load(db, garden, today, plants)?,
            wish_list,
        })
    }

    fn plan(
        &self,
        wish_list: &WishList,
        request: &PlanSeasonRequest,
        on_progress: &mut dyn FnMut(f32),
    ) -> Result<SeasonPlan> {
        let mut report = |share| {
            on_progress(share);
            abandoned::check().map_err(|_| Cancelled)
        };
        let mut outcome = Outcome { plantings: Vec::new(), wishes: Vec::new() };
        if !wish_list.wishes.is_empty() {
            outcome = self.ground.with_planner(wish_list, |planner| planner.plan(&mut report))?;
        }

        let planned: usize = outcome.wishes.iter().map(|wish| wish.planned).sum();
        if self.plant_count + planned as i64 > limits::PLANTS_IN_GARDEN {
            let rule = format!("a garden holds at most {} plants", thousands(limits::PLANTS_IN_GARDEN));
            return Err(Invalid::field("plants", rule).into());
        }
        let tag = outcome.tag();
        if request.expect_tag.as_ref().is_some_and(|expected| *expected != tag) {
            let why = "The plan is no longer the one that was previewed, so nothing was planted. Preview it again.";
            return Err(Error::conflict(STALE_PLAN, why));
        }
        let Outcome { plantings, wishes } = outcome;
        Ok(SeasonPlan { from: self.wish_list.from, to: self.wish_list.to, tag, plantings, wishes })
    }
}

fn store_plan(edit: &mut Edit, snapshot: &Snapshot, mut plan: SeasonPlan) -> Result<SeasonPlan> {
    let stale =
        || Error::conflict(STALE_PLAN, "The garden kept changing while it was planned, so nothing was planted.");
    let (actor, garden, today) = (edit.actor, edit.garden.id, edit.today);
    if Version::read(edit.db(), actor, garden, today)? != snapshot.version {
        return Err(stale());
    }
    let mut plants = HashMap::<PlantId, &Plant>::new();
    for plant in &snapshot.ground.plants {
        if plan.plantings.iter().any(|planned| planned.view.planting.plant_id == plant.id) {
            // A plant of a user's own may have been edited or deleted meanwhile.
            if !plant.is_built_in() && plants::to_plant(edit, plant.id)? != *plant {
                return Err(stale());
            }
            plants.insert(plant.id, plant);
        }
    }

    let beds: HashMap<_, _> = snapshot.ground.past.objects.iter().map(|bed| (bed.id, bed)).collect();
    for planned in &mut plan.plantings {
        let planting = edit.ledger.insert(planned.view.planting.clone())?;
        let change = ChangeDetails::Planted {
            plants: PlantCount::in_planting(&planting, plants[&planting.plant_id]),
            place: Place::new(beds[&planting.object_id], Region::default()),
            planted_on: planting.planted_on,
        };
        edit.note(change, planting.object_id, planting.planted_on);
        planned.view.planting = planting;
    }
    let with_wishes = Garden { wish_list: Some(snapshot.wish_list.clone()), ..edit.garden.clone() };
    if !edit.ledger.update(&edit.garden, &with_wishes)?.is_empty() {
        edit.note(ChangeDetails::WishListKept, None, None);
    }
    let planting_count = plan.plantings.len();
    edit.summary = Some(SummaryDetails::SeasonPlanned { from: plan.from, to: plan.to, planting_count });
    Ok(plan)
}
