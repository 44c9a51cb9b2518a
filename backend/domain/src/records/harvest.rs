//! Harvests: what was picked on a day, and the totals by crop, bed, month and year.

use std::collections::{BTreeMap, HashMap};

use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    history::{
        kinds::EntityKind,
        new_ids::{NewIds, UnknownId},
        record::{Names, Parent, Record, WhenParentIsDeleted},
    },
    ids::{GardenId, HarvestId, ObjectId, PlantId},
    invalid::{Invalid, Measure},
    limits,
    plan::{geometry::tidy, object::GardenObject},
    plants::plant::Plant,
};

/// It has a weight, a count, or both.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Harvest {
    pub id: HarvestId,
    pub garden_id: GardenId,
    pub plant_id: PlantId,
    #[schema(required)]
    pub object_id: Option<ObjectId>,
    pub harvested_on: NaiveDate,
    #[schema(required)]
    pub grams: Option<f64>,
    #[schema(required)]
    pub count: Option<u32>,
    pub notes: String,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HarvestView {
    #[serde(flatten)]
    pub harvest: Harvest,
    pub plant_name: String,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewHarvest {
    pub plant_id: PlantId,
    pub object_id: Option<ObjectId>,
    /// Today by default.
    pub harvested_on: Option<NaiveDate>,
    pub grams: Option<f64>,
    pub count: Option<u32>,
    pub notes: Option<String>,
}

patch!(HarvestPatch for Harvest {
    plant_id: PlantId,
    object_id: Option<ObjectId>,
    harvested_on: NaiveDate,
    grams: Option<f64>,
    count: Option<u32>,
    notes: String,
});

#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct HarvestFilter {
    /// The first day.
    pub from: Option<NaiveDate>,
    /// The last day.
    pub to: Option<NaiveDate>,
    /// Only those from this bed.
    pub object_id: Option<ObjectId>,
    /// A plant, with its varieties.
    pub plant_id: Option<PlantId>,
}

impl Harvest {
    pub fn new(garden_id: GardenId, today: NaiveDate, new: NewHarvest) -> Result<Self, Invalid> {
        let harvested_on = new.harvested_on.unwrap_or(today);
        check_not_far_ahead(harvested_on, today)?;
        Self {
            id: HarvestId::default(),
            garden_id,
            plant_id: new.plant_id,
            object_id: new.object_id,
            harvested_on,
            grams: new.grams,
            count: new.count,
            notes: new.notes.unwrap_or_default(),
        }
        .checked()
    }

    pub fn patched(&self, patch: HarvestPatch, today: NaiveDate) -> Result<Self, Invalid> {
        let mut next = self.clone();
        patch.assign(&mut next);
        if next.harvested_on != self.harvested_on {
            check_not_far_ahead(next.harvested_on, today)?;
        }
        next.checked()
    }

    pub fn view(self, plant: &Plant) -> HarvestView {
        HarvestView { harvest: self, plant_name: plant.name.clone() }
    }
}

/// A harvest records what has happened, so a day over a year ahead is a typing slip, such as 2062 for 2026.
fn check_not_far_ahead(day: NaiveDate, today: NaiveDate) -> Result<(), Invalid> {
    if day > today + Months::new(12) {
        return Err(Invalid::field("harvestedOn", "must not be more than a year from now: check the year"));
    }
    Ok(())
}

#[derive(Debug, Clone, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = HarvestTotal)]
pub struct Total {
    /// The crop's or the bed's name, `YYYY-MM` or `YYYY`. Empty for harvests from no bed.
    pub label: String,
    /// The crop's or the bed's id.
    #[schema(required)]
    pub id: Option<i64>,
    pub grams: f64,
    /// The sum of the counts.
    pub count: u64,
    /// How many harvests.
    pub harvests: usize,
}

/// Crops and beds come heaviest first, months and years in order. A crop takes in its varieties.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HarvestTotals {
    pub all: Total,
    pub by_crop: Vec<Total>,
    pub by_bed: Vec<Total>,
    pub by_month: Vec<Total>,
    pub by_year: Vec<Total>,
}

/// `plants` must have every plant that was harvested, and the crops that those are varieties of.
pub fn totals(harvests: &[Harvest], plants: &[Plant], objects: &[GardenObject]) -> HarvestTotals {
    let plants: HashMap<_, _> = plants.iter().map(|plant| (plant.id, plant)).collect();
    let objects: HashMap<_, _> = objects.iter().map(|object| (object.id, object)).collect();

    let crop = |harvest: &Harvest| {
        let Some(plant) = plants.get(&harvest.plant_id) else { return Group::default() };
        let crop = plants.get(&plant.crop()).unwrap_or(plant);
        Group { label: crop.name.clone(), id: Some(crop.id.0) }
    };
    let bed = |harvest: &Harvest| match harvest.object_id.and_then(|id| objects.get(&id)) {
        Some(object) => Group { label: object.name.clone(), id: Some(object.id.0) },
        None => Group::default(),
    };
    let month = |harvest: &Harvest| Group { label: harvest.harvested_on.format("%Y-%m").to_string(), id: None };
    let year = |harvest: &Harvest| Group { label: harvest.harvested_on.year().to_string(), id: None };

    HarvestTotals {
        all: totals_by(harvests, |_| Group::default()).pop().unwrap_or_default(),
        by_crop: heaviest_first(totals_by(harvests, crop)),
        by_bed: heaviest_first(totals_by(harvests, bed)),
        by_month: totals_by(harvests, month),
        by_year: totals_by(harvests, year),
    }
}

/// What a harvest is counted under: the `label` and `id` of a [`Total`].
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    label: String,
    id: Option<i64>,
}

/// One total for each group, in the order of their labels.
fn totals_by(harvests: &[Harvest], group_of: impl Fn(&Harvest) -> Group) -> Vec<Total> {
    let mut sums = BTreeMap::<Group, Total>::new();
    for harvest in harvests {
        let sum = sums.entry(group_of(harvest)).or_default();
        sum.grams += harvest.grams.unwrap_or(0.0);
        sum.count += u64::from(harvest.count.unwrap_or(0));
        sum.harvests += 1;
    }
    sums.into_iter().map(|(Group { label, id }, sum)| Total { label, id, grams: tidy(sum.grams), ..sum }).collect()
}

fn heaviest_first(mut totals: Vec<Total>) -> Vec<Total> {
    totals.sort_by(|a, b| b.grams.total_cmp(&a.grams).then(b.count.cmp(&a.count)));
    totals
}

impl Record for Harvest {
    const KIND: EntityKind = EntityKind::Harvest;
    const NAMES: Names = Names { singular: "harvest", with_article: "a harvest", plural: "harvests" };
    const FILE_LIST: Option<&str> = Some("harvests");
    const PARENTS: &[Parent<Self>] = &[Parent {
        kind: EntityKind::Object,
        get_key: |harvest| harvest.object_id.map(|id| id.0),
        set_key: |harvest, key| harvest.object_id = Some(ObjectId(key)),
        when_deleted: WhenParentIsDeleted::Detach(|harvest| harvest.object_id = None),
    }];

    fn key(&self) -> i64 {
        self.id.0
    }

    fn garden_id(&self) -> GardenId {
        self.garden_id
    }

    fn set_ids(&mut self, key: i64, garden_id: GardenId) {
        self.id = HarvestId(key);
        self.garden_id = garden_id;
    }

    fn checked(self) -> Result<Self, Invalid> {
        let mut invalid = Invalid::default();
        invalid.day("harvestedOn", self.harvested_on);
        invalid.check("grams", self.grams.is_some() || self.count.is_some(), "is required, unless there is a count");
        if let Some(grams) = self.grams {
            invalid.check("grams", grams > 0.0, "must be more than 0");
            invalid.measured("grams", grams, 0.0..=limits::HARVEST_GRAMS, Measure::Weight);
        }
        if let Some(count) = self.count {
            invalid.range("count", count.into(), 1.0..=limits::HARVEST_COUNT.into());
        }
        invalid.text("notes", &self.notes, limits::NOTE_CHARS);
        invalid.into_result().map(|()| self)
    }

    fn plant_id(&self) -> Option<PlantId> {
        Some(self.plant_id)
    }

    fn relink(&mut self, new_ids: &NewIds) -> Result<(), UnknownId> {
        self.plant_id = new_ids.plant(self.plant_id)?;
        Ok(())
    }
}
