//! What the plan needs beyond the stock.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::SeedLotView;
use crate::{
    ids::{PlantId, PlantingId, UserId},
    plan::planting::Planting,
    plants::plant::Plant,
    season::{calendar::Almanac, steps::Step},
};

/// A line of the shopping list.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = SeedNeed)]
pub struct Need {
    pub plant_id: PlantId,
    pub plant_name: String,
    /// When the first of its sowings is due.
    pub needed_on: NaiveDate,
    /// In all its sowings from today on.
    pub plants: i64,
    /// How many of those there is no seed for.
    pub plants_short: i64,
    /// The caller's lots whose seeds can't be counted, and that may make up for it.
    pub uncounted_lots: usize,
    /// Where the caller got it before.
    #[schema(required)]
    pub vendor: Option<String>,
    #[schema(required)]
    pub source_url: Option<String>,
    /// The sowing that runs out, if the stock of this plant is being counted at all.
    #[serde(skip)]
    pub runs_out_at: Option<PlantingId>,
}

/// `lots` are the shopper's own, and any others that these plantings draw on. A planting that names no
/// lot is set against what the shopper has left of that plant, or of its varieties.
pub fn shortfalls(
    patches: &[(&Planting, &Plant)],
    lots: &[(SeedLotView, Plant)],
    shopper: UserId,
    almanac: Almanac,
) -> Vec<Need> {
    let today = almanac.today;
    let is_coming = |planting: &Planting| match planting.sown_on.unwrap_or(planting.planted_on) {
        day if day == today => !planting.steps_done.contains(&Step::Sow) || planting.sown_on.is_none(),
        day => day > today,
    };
    let mut coming = BTreeMap::<_, (&Plant, Vec<_>)>::new();
    for (planting, plant) in patches.iter().filter(|(planting, _)| is_coming(planting)) {
        // Varieties come first, so that the plain crop gets only the seed that they leave.
        coming.entry((plant.based_on_id.is_none(), plant.id)).or_insert((plant, Vec::new())).1.push(*planting);
    }
    let mut left: HashMap<_, _> = lots.iter().map(|(view, _)| (view.lot.id, view.plants_left)).collect();
    let mut own = HashMap::<_, Vec<_>>::new();
    for (view, plant) in lots.iter().filter(|(view, _)| view.lot.owner_id == shopper) {
        [Some(plant.id), plant.based_on_id].into_iter().flatten().for_each(|id| own.entry(id).or_default().push(view));
    }

    let mut needs = Vec::new();
    for (plant, mut plantings) in coming.into_values() {
        let sowing_day =
            |planting: &Planting| Step::Sow.due(planting, plant, almanac).unwrap_or(planting.planted_on).max(today);
        plantings.sort_by_key(|planting| std::cmp::Reverse((sowing_day(planting), planting.id)));
        let own = own.get(&plant.id).map_or(&[][..], Vec::as_slice);
        let uncounted_lots = own.iter().filter(|view| view.plants_left.is_none()).count();
        let (mut short, mut runs_out_at) = (0, None);
        for planting in &plantings {
            let count = planting.points.len() as i64;
            let lacks = match planting.seed_lot_id.and_then(|lot| left.get_mut(&lot)) {
                Some(Some(left)) => {
                    let lacks = (-*left).clamp(0, count);
                    *left += lacks;
                    lacks
                }
                Some(None) => 0,
                None => count,
            };
            short += lacks;
            let is_counted = planting.seed_lot_id.is_some() || (!own.is_empty() && uncounted_lots == 0);
            runs_out_at = runs_out_at.or((lacks > 0 && is_counted).then_some(planting.id));
        }
        for view in own {
            if let Some(Some(left)) = left.get_mut(&view.lot.id) {
                let taken = (*left).clamp(0, short);
                (*left, short) = (*left - taken, short - taken);
            }
        }
        let bought =
            own.iter().rev().map(|view| &view.lot).find(|lot| lot.vendor.is_some() || lot.source_url.is_some());
        let (vendor, source_url) =
            bought.map_or((&plant.vendor, &plant.source_url), |lot| (&lot.vendor, &lot.source_url));
        needs.extend(plantings.last().filter(|_| short > 0).map(|first| Need {
            plant_id: plant.id,
            plant_name: plant.name.clone(),
            needed_on: sowing_day(first),
            plants: plantings.iter().map(|planting| planting.points.len() as i64).sum(),
            plants_short: short,
            uncounted_lots,
            vendor: vendor.clone(),
            source_url: source_url.clone(),
            runs_out_at,
        }));
    }
    needs.sort_by_key(|need| (need.needed_on, need.plant_id));
    needs
}
