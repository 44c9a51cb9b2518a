//! What a gardener asks the planner for, and what is valid in that.

use std::collections::BTreeSet;

use chrono::{Months, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::WishProgress;
use crate::{
    history::{kinds::EntityKind, new_ids::NewIds},
    ids::{ObjectId, PlantId},
    invalid::Invalid,
    limits,
    plants::plant::Plant,
};

/// A higher priority counts this many times as much as the next. With many priorities the steps are smaller, so that
/// the highest counts at most `WIDEST_PRIORITY_RANGE` times as much as the lowest.
const PRIORITY_STEP: f64 = 16.0;
const WIDEST_PRIORITY_RANGE: f64 = 4096.0;

/// One crop that is wanted. With no amount, it is what the people would eat fresh in a season.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Wish {
    /// A crop may be planned as one of its types, where that fits better.
    pub plant_id: PlantId,
    /// Plants for each year of the plan, or with `steady: true` for each week.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// The same in grams of harvest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grams: Option<f64>,
    /// Whether the supply is spread over several sowings. By default it is for a crop that is sown in succession.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steady: Option<bool>,
    /// For a steady supply, the first day of picking. For any other wish, the day to go in, or as soon after as can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<NaiveDate>,
    /// For a steady supply, the last day of picking. For any other wish, the day by which it is cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<NaiveDate>,
    /// Only these beds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object_ids: Option<Vec<ObjectId>>,
    /// From -100 to 100, and 0 by default. The highest goes short last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub priority: Option<i32>,
}

/// What a garden was last planned from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WishList {
    pub from: NaiveDate,
    pub to: NaiveDate,
    pub people: u32,
    /// They may name plants and beds that have since been deleted.
    pub wishes: Vec<Wish>,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlanSeasonRequest {
    /// The first day on which anything goes in the ground; today by default. Days that are past are left out.
    pub from: Option<NaiveDate>,
    /// All of it goes in before this day. It is a year after `from` by default, and at most four.
    pub to: Option<NaiveDate>,
    /// How many eat from the garden.
    pub people: u32,
    pub wishes: Vec<Wish>,
    /// Answer as it would, with the id 0 for each planting, and change nothing.
    pub dry_run: Option<bool>,
    /// The `tag` of a preview. If the plan would now be another, nothing is applied.
    pub expect_tag: Option<String>,
}

impl PlanSeasonRequest {
    pub fn wish_list(&self, today: NaiveDate) -> Result<WishList, Invalid> {
        let mut invalid = Invalid::default();
        invalid.day("from", self.from);
        invalid.into_result()?;
        let from = self.from.unwrap_or(today);
        let to = self.to.unwrap_or(from + Months::new(12));
        let wish_list = WishList { from, to, people: self.people, wishes: self.wishes.clone() };
        wish_list.validate()?;
        if to <= today {
            return Err(Invalid::field("to", "must be after today"));
        }
        Ok(wish_list)
    }
}

impl Wish {
    /// Whether its amount is for each week.
    pub(super) fn is_weekly(&self) -> bool {
        self.steady == Some(true) && (self.count.is_some() || self.grams.is_some())
    }

    fn validate(&self) -> Result<(), Invalid> {
        let mut invalid = Invalid::default();
        if let Some(count) = self.count {
            invalid.range("count", count as f64, 1.0..=limits::PLANTS_IN_PLAN as f64);
        }
        if let Some(grams) = self.grams {
            invalid.range("grams", grams, 1.0..=limits::HARVEST_GRAMS);
            invalid.check("grams", self.count.is_none(), "can't be given together with count");
        }
        invalid.day("date", self.date);
        invalid.day("until", self.until);
        if let (Some(date), Some(until)) = (self.date, self.until) {
            invalid.check("until", date <= until, "must not be before date");
        }
        if let Some(beds) = &self.object_ids {
            invalid.check("objectIds", !beds.is_empty(), "must name a bed, or be left out");
            invalid.list("objectIds", beds.len(), limits::BEDS_IN_PLAN);
        }
        invalid.range("priority", self.priority.unwrap_or(0).into(), -100.0..=100.0);
        invalid.into_result()
    }
}

impl WishList {
    pub fn validate(&self) -> Result<(), Invalid> {
        let mut invalid = Invalid::default();
        invalid.day("from", self.from);
        invalid.day("to", self.to);
        invalid.range("people", self.people.into(), 1.0..=limits::PEOPLE_IN_PLAN.into());
        invalid.check("wishes", !self.wishes.is_empty(), "must name a crop to grow: add a wish");
        invalid.list("wishes", self.wishes.len(), limits::WISHES_IN_PLAN);
        invalid.into_result()?;
        if self.to <= self.from || self.to > self.from + Months::new(12 * limits::YEARS_IN_PLAN) {
            return Err(Invalid::field("to", "must be after from, by at most four years"));
        }
        // What goes in at the very end may be picked in the year after that, and takes some more to be cleared.
        if self.to + Months::new(36) > limits::LAST_DAY {
            return Err(Invalid::field("to", "must be before 2198"));
        }
        for (index, wish) in self.wishes.iter().enumerate() {
            wish.validate().map_err(|invalid| invalid.inside(&format!("wishes[{index}]")))?;
        }
        Ok(())
    }

    /// Which year of the plan a day is in, counted from 0.
    pub(super) fn year_of(&self, day: NaiveDate) -> usize {
        day.years_since(self.from).unwrap_or(0) as usize
    }

    /// How many times as much a wish counts as one of the lowest priority.
    pub(super) fn weight_of(&self, wish: &Wish) -> f64 {
        let priorities: BTreeSet<_> = self.wishes.iter().map(|wish| wish.priority.unwrap_or(0)).collect();
        let steps = (priorities.len() - 1).max(1) as f64;
        let step = PRIORITY_STEP.min(WIDEST_PRIORITY_RANGE.powf(1.0 / steps));
        step.powi(priorities.range(..wish.priority.unwrap_or(0)).count() as i32)
    }

    /// The list of what is still missing. `progress` has an entry for each wish.
    pub fn still_missing(&self, progress: &[WishProgress]) -> Self {
        let years = self.year_of(self.to - chrono::Days::new(1)) + 1;
        let mut wishes = Vec::new();
        for (wish, WishProgress { wanted, planned, .. }) in self.wishes.iter().zip(progress) {
            if *planned == 0 {
                wishes.push(wish.clone());
            } else if planned < wanted {
                // With `steady: true`, the count would be for each week.
                let steady = wish.steady.filter(|steady| !steady);
                wishes.push(Wish {
                    count: Some((wanted - planned).div_ceil(years)),
                    grams: None,
                    steady,
                    ..wish.clone()
                });
            }
        }
        Self { wishes, ..self.clone() }
    }

    /// Its wishes for these plants, if it has any.
    pub fn only_for(mut self, plants: &[Plant]) -> Option<Self> {
        self.wishes.retain(|wish| plants.iter().any(|plant| plant.id == wish.plant_id));
        if self.wishes.is_empty() { None } else { Some(self) }
    }

    /// The list with the ids of an imported garden, and without the plants and beds that its file doesn't hold.
    pub fn relinked(mut self, new_ids: &NewIds) -> Option<Self> {
        let mut wishes = Vec::new();
        for wish in self.wishes {
            let Ok(plant_id) = new_ids.plant(wish.plant_id) else { continue };
            let mut beds = Vec::new();
            for bed in wish.object_ids.iter().flatten() {
                beds.extend(new_ids.record(EntityKind::Object, bed.0).ok().map(ObjectId));
            }
            wishes.push(Wish { plant_id, object_ids: if beds.is_empty() { None } else { Some(beds) }, ..wish });
        }
        self.wishes = wishes;
        if self.wishes.is_empty() { None } else { Some(self) }
    }
}
