//! When a bed stands empty, and what could fill it.

use std::collections::HashSet;

use chrono::{Duration, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    checks::{Patch, advice::Adviser},
    ground::Span,
    ids::{ObjectId, PlantId},
    object::GardenObject,
    plant::{LifeCycle, Plant},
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

/// The gaps of one bed that begin from `from` to `to`.
pub fn of(
    bed: &GardenObject,
    patches: &[Patch],
    (from, to): (NaiveDate, NaiveDate),
    adviser: &Adviser,
    candidates: &[Candidate],
) -> Vec<Gap> {
    let held = patches.iter().map(|(planting, plant)| Span::held_by(planting, plant, adviser.almanac));
    let mut held: Vec<_> = held.chain(bed.removed_on.map(|from| Span { from, until: None })).collect();
    held.sort_by_key(|span| span.from);
    let (mut free, mut empty) = (Some(from), Vec::new());
    for span in held {
        let Some(start) = free else { break };
        empty.extend((span.from - start >= SHORTEST).then_some(Span { from: start, until: Some(span.from) }));
        free = span.until.map(|end| end.max(start));
    }
    empty.extend(free.map(|from| Span { from, until: None }));
    let gap = |span: Span| Gap {
        object_id: bed.id,
        object_name: bed.name.clone(),
        from: span.from,
        until: span.until,
        suggestions: suggest(bed, span, adviser, candidates),
    };
    empty.into_iter().filter(|span| span.from <= to).map(gap).collect()
}

fn suggest(bed: &GardenObject, gap: Span, adviser: &Adviser, candidates: &[Candidate]) -> Vec<Suggestion> {
    let timed = |candidate @ Candidate { plant, .. }: &Candidate| {
        let fits = plant.life_cycle != LifeCycle::Perennial && plant.spacing_cm <= bed.width_cm.min(bed.height_cm);
        let plant_on = adviser.almanac.next_planting_day(plant, gap.from).filter(|_| fits)?;
        let ready_on = adviser.almanac.ripe(plant, plant_on);
        // What can go in within a fortnight of each other is equally soon.
        let wait = (plant_on - gap.from).num_days() / 14;
        let rank = (!candidate.in_stock, !candidate.familiar, wait, plant.category, ready_on);
        (!gap.is_over_by(ready_on)).then_some((rank, plant_on, ready_on))
    };
    let mut in_time: Vec<_> = candidates.iter().filter_map(|candidate| Some((timed(candidate)?, candidate))).collect();
    let soonest = in_time.iter().map(|((_, plant_on, _), _)| *plant_on).min().unwrap_or(gap.from);
    in_time.sort_by_key(|((rank, plant_on, _), _)| (*plant_on - soonest > WORTH_WAITING, *rank));
    let ground = bed.footprint();
    let suited = in_time.into_iter().filter(|((_, date, _), Candidate { plant, .. })| {
        let warning = adviser.frost(plant, bed, *date).or_else(|| adviser.rotation(plant, bed, *date, &ground));
        warning.or_else(|| adviser.shade(plant, bed, *date)).is_none()
    });
    let suggestion = |((_, plant_on, ready_on), Candidate { plant, in_stock, .. }): (_, &Candidate)| Suggestion {
        plant_id: plant.id,
        plant_name: plant.name.clone(),
        plant_on,
        ready_on,
        in_stock: *in_stock,
    };
    let mut crops = HashSet::new();
    suited
        .filter(|(_, candidate)| crops.insert(candidate.plant.crop()))
        .take(MOST_SUGGESTIONS)
        .map(suggestion)
        .collect()
}
