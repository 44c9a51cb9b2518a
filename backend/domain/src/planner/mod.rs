//! The planner, which turns a wish list into a season of plantings. `docs/reference/planner.md` gives its rules in words.
//!
//! 1. `site` cuts the beds into lanes of cells, and notes what stands in them.
//! 2. `choices` finds the days on which each crop could go in, and `sowings` divides each wish into sowings.
//! 3. That makes a `problem`, which is only numbers, and `search` finds strips of cells for its sowings.
//! 4. `plantings` puts plants in the strips and says why, and `shortfall` says why a wish fell short.

mod choices;
mod kinds;
mod plantings;
pub mod problem;
pub mod search;
mod shortfall;
mod site;
mod sowings;
pub mod wishes;

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::{
    findings::planner::ShortfallDetails,
    ids::PlantId,
    invalid::Invalid,
    limits,
    plan::{garden::Garden, object::GardenObject},
    plants::plant::Plant,
    records::yields::Adjustment,
    season::checks::{PlantingWithPlant, advice::Adviser},
    text::thousands,
    wording::planner::shortfall_message,
};
use choices::ChoiceFinder;
use kinds::Kinds;
pub use plantings::PlannedPlanting;
use problem::{Problem, Strip};
use search::Cancelled;
use site::Site;
use sowings::WishedCrop;
use wishes::WishList;

/// All that a plan is made from.
pub struct Planner<'a> {
    pub garden: &'a Garden,
    pub today: chrono::NaiveDate,
    /// All that ever stood.
    pub objects: &'a [GardenObject],
    /// What grows or is planned, and what grew in the years that rotation remembers.
    pub plantings: &'a [PlantingWithPlant<'a>],
    /// The wished plants, and the catalog's types.
    pub plants: &'a [Plant],
    /// By crop, how it has yielded in this garden.
    pub adjustments: &'a HashMap<PlantId, Adjustment>,
    pub wish_list: &'a WishList,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlannedWish {
    pub plant_id: PlantId,
    /// In plants, over all the years of the plan.
    pub wanted: usize,
    pub planned: usize,
    /// Why it fell short, and what would help. `null` if it is met.
    #[schema(required)]
    pub reason: Option<String>,
    /// What `reason` was made from.
    #[schema(required)]
    pub reason_details: Option<ShortfallDetails>,
    /// Set if the garden's own harvests of this crop have changed `wanted`.
    #[schema(required)]
    pub adjustment: Option<Adjustment>,
}

#[derive(Debug)]
pub struct Outcome {
    /// In order of their days.
    pub plantings: Vec<PlannedPlanting>,
    pub wishes: Vec<PlannedWish>,
}

impl Outcome {
    /// A hash of its plantings.
    pub fn tag(&self) -> String {
        let mut hash = Sha256::new();
        for planned in &self.plantings {
            hash.update(format!("{:?}", planned.view.planting));
        }
        hash.finalize().iter().take(12).map(|byte| format!("{byte:02x}")).collect()
    }
}

#[derive(Debug)]
pub enum PlanError {
    Invalid(Invalid),
    Cancelled,
}

impl From<Invalid> for PlanError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<Cancelled> for PlanError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// It is told the share of the work that is done, from 0 to 1, and may stop it.
pub type Progress<'a> = &'a mut dyn FnMut(f32) -> Result<(), Cancelled>;

/// A problem, with what its numbers stand for.
pub struct Prepared<'a> {
    pub problem: Problem,
    adviser: Adviser<'a>,
    site: Site<'a>,
    kinds: Kinds<'a>,
    crops: Vec<WishedCrop<'a>>,
    /// Those that some lane is resting from in the plan's first year.
    families_with_a_past: HashSet<usize>,
    adjustments: &'a HashMap<PlantId, Adjustment>,
}

/// How far a garden's plantings already meet a wish.
#[derive(Debug, Clone)]
pub struct WishProgress {
    pub plant_name: String,
    pub wanted: usize,
    /// The plants of it that go in during the wish list's period.
    pub planned: usize,
}

impl<'a> Planner<'a> {
    /// In the order of the wishes. A plant counts only once, so the second wish for a crop gets what the first leaves.
    pub fn progress(&self) -> Result<Vec<WishProgress>, PlanError> {
        let period = self.wish_list.from..self.wish_list.to;
        let mut uncounted = Vec::new();
        for (planting, plant) in self.plantings.iter().filter(|(planting, _)| period.contains(&planting.planted_on)) {
            uncounted.push((plant, planting.points.len()));
        }
        let mut wishes = Vec::new();
        for crop in self.prepare(&mut |_| Ok(()))?.crops {
            let mut planned = 0;
            for (_, left) in uncounted.iter_mut().filter(|(plant, _)| plant.does_for(crop.plant)) {
                let counted = (*left).min(crop.wanted - planned);
                planned += counted;
                *left -= counted;
            }
            wishes.push(WishProgress { plant_name: crop.plant.name.clone(), wanted: crop.wanted, planned });
        }
        Ok(wishes)
    }

    /// The same input always gives the same plan.
    pub fn plan(&self, progress: Progress) -> Result<Outcome, PlanError> {
        let prepared = self.prepare(progress)?;
        let strips = search::search(&prepared.problem, progress)?;
        Ok(prepared.outcome(&strips)?)
    }

    pub fn prepare(&self, progress: Progress) -> Result<Prepared<'a>, PlanError> {
        let adviser = Adviser::new(self.garden, self.today, self.objects, &[]);
        let wished_plants = self.check_garden(&adviser)?;
        let mut kinds = Kinds::default();
        let mut site = Site::new(self, &wished_plants, &adviser.almanac)?;
        let mut finder = ChoiceFinder::new(self, &site, &adviser);
        let mut crops = Vec::new();
        let mut sowings = Vec::new();
        let standing = site.standing_crops(self.plantings, &mut kinds, &adviser.almanac);
        for (index, plant) in wished_plants.into_iter().enumerate() {
            progress(0.0)?;
            let choices = finder.for_wish(&self.wish_list.wishes[index], plant, &mut kinds);
            let (crop, its_sowings) =
                sowings::divide_wish(self, index, sowings.len(), plant, choices, &site, &standing);
            crops.push(crop);
            sowings.extend(its_sowings);
            check_size(&crops, sowings.len())?;
        }
        let sunny_lanes = finder.into_sunny_lanes();
        let problem = Problem {
            lanes: site.take_lanes(standing, self.wish_list.from),
            kinds: kinds.for_problem(),
            lanes_of_wish: crops.iter().map(|crop| crop.lanes.clone()).collect(),
            costs: problem::Costs::for_lanes_of(site.usual_lane_cm2),
            sowings,
            sunny_lanes,
        };
        let families_with_a_past =
            problem.lanes.iter().flat_map(|lane| &lane.families_of_other_years[0]).copied().collect();
        Ok(Prepared { problem, adviser, site, kinds, crops, families_with_a_past, adjustments: self.adjustments })
    }

    /// Says all that the garden lacks at once. Gives each wish's plant.
    fn check_garden(&self, adviser: &Adviser) -> Result<Vec<&'a Plant>, Invalid> {
        let mut invalid = Invalid::default();
        let has_climate = adviser.almanac.climate().is_some();
        invalid.check("latitude", has_climate, "is needed to plan: give the garden its place, or both its frost dates");
        let beds: Vec<_> = self.beds().map(|bed| bed.id).collect();
        invalid.check("objects", !beds.is_empty(), "must have a bed, a pot or open ground to plant: add a bed");
        let mut plants = Vec::new();
        for (index, wish) in self.wish_list.wishes.iter().enumerate() {
            let plant = self.plants.iter().find(|plant| plant.id == wish.plant_id);
            invalid.check(&format!("wishes[{index}].plantId"), plant.is_some(), "is not a plant that you can use");
            let can_be_weighed = wish.grams.is_none() || plant.is_none_or(|plant| plant.growing.yield_grams.is_some());
            invalid.check(
                &format!("wishes[{index}].grams"),
                can_be_weighed,
                "needs a plant with a yield: give a count",
            );
            let are_beds = wish.object_ids.iter().flatten().all(|id| beds.contains(id));
            invalid.check(&format!("wishes[{index}].objectIds"), are_beds, "must be beds of this garden");
            plants.extend(plant);
        }
        invalid.into_result().map(|()| plants)
    }

    /// The objects that could be planted.
    fn beds(&self) -> impl Iterator<Item = &'a GardenObject> {
        let first_day = self.first_day();
        self.objects.iter().filter(move |object| object.kind.takes_plants() && object.stands_on(first_day))
    }

    /// Nothing is planned for a day that is past.
    fn first_day(&self) -> chrono::NaiveDate {
        self.wish_list.from.max(self.today)
    }
}

fn check_size(crops: &[WishedCrop], sowing_count: usize) -> Result<(), Invalid> {
    let mut invalid = Invalid::default();
    let plants: usize = crops.iter().map(|crop| crop.wanted).sum();
    for (count, most, what) in
        [(plants, limits::PLANTS_IN_PLAN, "plants"), (sowing_count, limits::SOWINGS_IN_PLAN, "sowings")]
    {
        let rule = format!("must come to at most {} {what}: ask for less, or plan a shorter time", thousands(most));
        invalid.check("wishes", count <= most, rule);
    }
    invalid.into_result()
}

impl Prepared<'_> {
    fn outcome(&self, strips: &[Strip]) -> Result<Outcome, Invalid> {
        let draft = search::Draft::with_strips(&self.problem, strips);
        let plantings = plantings::plant_strips(self, &draft)?;
        let mut wishes = Vec::new();
        for (index, crop) in self.crops.iter().enumerate() {
            let of_wish = plantings.iter().filter(|planned| planned.wish_index == index);
            let planned = of_wish.map(|planned| planned.view.count).sum();
            let reason_details = shortfall::explain(self, &draft, index, planned);
            let reason = reason_details.as_ref().map(|details| shortfall_message(details, self.adviser.units));
            let WishedCrop { plant, wanted, adjustment, .. } = *crop;
            wishes.push(PlannedWish { plant_id: plant.id, wanted, planned, reason, reason_details, adjustment });
        }
        Ok(Outcome { plantings, wishes })
    }
}
