//! When a bed stands empty, and what could fill it.

use std::collections::{HashMap, HashSet};

use chrono::{Duration, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    calendar::Almanac,
    checks::{PlantingWithPlant, advice::Adviser},
};
use crate::{
    ids::{ObjectId, PlantId},
    plan::{ground::Span, object::GardenObject},
    plants::plant::{LifeCycle, Plant},
};

/// Long enough for radishes.
const SHORTEST: Duration = Duration::weeks(4);
/// For a crop that the gardener has seed of, when another could go in sooner.
const WORTH_WAITING: Duration = Duration::weeks(8);
const MOST_SUGGESTIONS: usize = 6;

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    pub object_id: ObjectId,
    pub object_name: String,
    /// The first empty day.
    pub from: NaiveDate,
    /// When the bed is next planted; `null` if nothing more is planned.
    #[schema(required)]
    pub until: Option<NaiveDate>,
    /// Crops that are in season, are ready in time, and suit the bed. None without frost dates.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    pub plant_id: PlantId,
    pub plant_name: String,
    pub plant_on: NaiveDate,
    pub ready_on: NaiveDate,
    /// Whether the caller has seed of it.
    pub in_stock: bool,
}

/// A plant to suggest, and whether the gardener has seed of it, and has grown it here.
pub struct Candidate<'a> {
    pub plant: &'a Plant,
    pub in_stock: bool,
    pub familiar: bool,
}

/// Finds the gaps of a garden's beds. Most gaps begin on one of a few days, so what can go in from each is worked out once.
pub struct GapFinder<'a> {
    adviser: &'a Adviser<'a>,
    candidates: &'a [Candidate<'a>],
    /// By a gap's first day, best first.
    sowings: HashMap<NaiveDate, Vec<Sowing<'a>>>,
}

/// A candidate on its next day in season.
struct Sowing<'a> {
    candidate: &'a Candidate<'a>,
    plant_on: NaiveDate,
    ready_on: NaiveDate,
}

impl<'a> GapFinder<'a> {
    pub fn new(adviser: &'a Adviser<'a>, candidates: &'a [Candidate<'a>]) -> Self {
        Self { adviser, candidates, sowings: HashMap::new() }
    }

    /// The gaps of one bed that begin from `from` to `to`.
    pub fn in_bed(
        &mut self,
        bed: &GardenObject,
        patches: &[PlantingWithPlant],
        from: NaiveDate,
        to: NaiveDate,
    ) -> Vec<Gap> {
        let mut gaps = Vec::new();
        for span in empty_spans(bed, patches, from, self.adviser.almanac).into_iter().filter(|span| span.from <= to) {
            let sowings = self
                .sowings
                .entry(span.from)
                .or_insert_with(|| sowings_from(span.from, self.candidates, self.adviser.almanac));
            gaps.push(Gap {
                object_id: bed.id,
                object_name: bed.name.clone(),
                from: span.from,
                until: span.until,
                suggestions: suggest(bed, span, self.adviser, sowings),
            });
        }
        gaps
    }
}

fn empty_spans(bed: &GardenObject, patches: &[PlantingWithPlant], from: NaiveDate, almanac: Almanac) -> Vec<Span> {
    let held = patches.iter().map(|(planting, plant)| Span::held_by(planting, plant, almanac));
    let mut held: Vec<_> = held.chain(bed.removed_on.map(|from| Span { from, until: None })).collect();
    held.sort_by_key(|span| span.from);
    let (mut free, mut empty) = (Some(from), Vec::new());
    for span in held {
        let Some(start) = free else { break };
        empty.extend((span.from - start >= SHORTEST).then_some(Span { from: start, until: Some(span.from) }));
        free = span.until.map(|end| end.max(start));
    }
    empty.extend(free.map(|from| Span { from, until: None }));
    empty
}

fn sowings_from<'a>(from: NaiveDate, candidates: &'a [Candidate<'a>], almanac: Almanac) -> Vec<Sowing<'a>> {
    let mut sowings = Vec::new();
    for candidate in candidates.iter().filter(|candidate| candidate.plant.life_cycle != LifeCycle::Perennial) {
        if let Some(plant_on) = almanac.next_planting_day(candidate.plant, from) {
            sowings.push(Sowing { candidate, plant_on, ready_on: almanac.ripe(candidate.plant, plant_on) });
        }
    }
    sowings.sort_by_key(|Sowing { candidate, plant_on, ready_on }| {
        // What can go in within a fortnight of each other is equally soon.
        let wait = (*plant_on - from).num_days() / 14;
        (!candidate.in_stock, !candidate.familiar, wait, candidate.plant.category, *ready_on)
    });
    sowings
}

fn suggest(bed: &GardenObject, gap: Span, adviser: &Adviser, sowings: &[Sowing]) -> Vec<Suggestion> {
    let fits = |sowing: &&Sowing| {
        sowing.candidate.plant.spacing_cm <= bed.width_cm.min(bed.height_cm) && !gap.is_over_by(sowing.ready_on)
    };
    let mut in_time: Vec<_> = sowings.iter().filter(fits).collect();
    let soonest = in_time.iter().map(|sowing| sowing.plant_on).min().unwrap_or(gap.from);
    in_time.sort_by_key(|sowing| sowing.plant_on - soonest > WORTH_WAITING);

    let (ground, mut crops, mut suggestions) = (bed.footprint(), HashSet::new(), Vec::new());
    for &Sowing { candidate: &Candidate { plant, in_stock, .. }, plant_on, ready_on } in in_time {
        if suggestions.len() == MOST_SUGGESTIONS {
            break;
        }
        let is_suited = !crops.contains(&plant.crop())
            && adviser.frost(plant, bed, plant_on).is_none()
            && adviser.rotation(plant, bed, plant_on, &ground).is_none()
            && adviser.shade(plant, bed, plant_on).is_none();
        if is_suited {
            crops.insert(plant.crop());
            let plant_name = plant.name.clone();
            suggestions.push(Suggestion { plant_id: plant.id, plant_name, plant_on, ready_on, in_stock });
        }
    }
    suggestions
}
