//! What to grow when and where: sowing windows, gaps, and the best bed for a plant.

use std::collections::{HashMap, HashSet};

use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plan::{loading::PlanSince, missing_setting::MissingSetting, seed_stock},
    plants,
};
use domain::{
    ids::{GardenId, ObjectId, PlantId},
    invalid::Invalid,
    plants::plant::Plant,
    season::{
        calendar::{Almanac, Window},
        checks::{
            PlantingWithPlant,
            advice::{self, Adviser},
        },
        gaps::{Candidate, Gap, GapFinder},
        ranking::{self, Ranking},
    },
};
use store::{Db, database::abandoned};

/// A list that has only one page, and says what it would need to be complete.
#[derive(Debug, Serialize, ToSchema)]
pub struct Advice<T> {
    pub items: Vec<T>,
    #[schema(required)]
    pub next: Option<String>,
    #[schema(required)]
    pub missing: Option<MissingSetting>,
}

#[derive(Debug, Clone, Copy, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WindowsQuery {
    /// By default, every plant that the caller can plant here.
    pub plant_id: Option<PlantId>,
    /// The year in which a window opens; this one by default.
    pub year: Option<i32>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct GapsQuery {
    /// Today by default.
    pub from: Option<NaiveDate>,
    /// The last day on which a gap may begin; a year on by default.
    pub to: Option<NaiveDate>,
    /// Only this bed.
    pub object_id: Option<ObjectId>,
}

pub fn windows(service: &Service, actor: Actor, garden: GardenId, query: WindowsQuery) -> Result<Advice<Window>> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let almanac = Almanac::for_garden(&garden, garden.today(service.now()));
        let (year, mut invalid) = (query.year.unwrap_or(almanac.today.year()), Invalid::default());
        invalid.range("year", year.into(), 1800.0..=2200.0);
        invalid.into_result()?;
        let plants = match query.plant_id {
            Some(id) => vec![plants::to_use(db, actor, "plantId", id)?],
            None => plants::usable_plants(service, db, actor, Some(garden.id))?,
        };
        let items = plants.iter().flat_map(|plant| almanac.windows(plant, year)).collect();
        Ok(Advice { items, next: None, missing: MissingSetting::frost_dates(&garden) })
    })
}

/// Soonest first.
pub fn gaps(service: &Service, actor: Actor, garden: GardenId, query: GapsQuery) -> Result<Advice<Gap>> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let (today, mut invalid) = (garden.today(service.now()), Invalid::default());
        let from = query.from.unwrap_or(today);
        invalid.period(Some(from), query.to);
        invalid.into_result()?;
        let record = PlanSince::load(db, &garden, advice::remembered_from(from))?;
        let usable = plants::usable_plants(service, db, actor, Some(garden.id))?;
        let candidates = candidates(db, actor, &usable, &record.plants, today)?;
        let history = plants::pair(&record.plantings, &record.plants);
        let (adviser, by_bed) = (Adviser::new(&garden, today, &record.objects, &history), by_bed(&history, from));
        let beds = record
            .objects
            .iter()
            .filter(|bed| bed.kind.takes_plants() && query.object_id.is_none_or(|id| id == bed.id));
        let to = query.to.unwrap_or(from + Months::new(12));
        let (mut finder, mut items) = (GapFinder::new(&adviser, &candidates), Vec::new());
        for bed in beds {
            abandoned::check()?;
            items.extend(finder.in_bed(bed, patches_of(&by_bed, bed.id), from, to));
        }
        items.sort_by_key(|gap| (gap.from, gap.object_id));
        Ok(Advice { items, next: None, missing: MissingSetting::frost_dates(&garden) })
    })
}

/// With no date, for the next day that is in season.
pub fn rank_beds(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    plant: PlantId,
    date: Option<NaiveDate>,
) -> Result<Ranking> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let (today, mut invalid) = (garden.today(service.now()), Invalid::default());
        invalid.day("date", date);
        invalid.into_result()?;
        let plant = plants::to_use(db, actor, "plantId", plant)?;
        let date =
            date.or_else(|| Almanac::for_garden(&garden, today).next_planting_day(&plant, today)).unwrap_or(today);
        let record = PlanSince::load(db, &garden, advice::remembered_from(date))?;
        let history = plants::pair(&record.plantings, &record.plants);
        let (adviser, by_bed) = (Adviser::new(&garden, today, &record.objects, &history), by_bed(&history, date));
        let beds = record.objects.iter().filter(|bed| bed.kind.takes_plants() && bed.stands_on(date));
        Ok(ranking::rank_beds(&plant, date, beds.map(|bed| (bed, patches_of(&by_bed, bed.id))), &adviser))
    })
}

type ByBed<'a> = HashMap<ObjectId, Vec<PlantingWithPlant<'a>>>;

/// Those that aren't removed by a day.
fn by_bed<'a>(patches: &[PlantingWithPlant<'a>], day: NaiveDate) -> ByBed<'a> {
    let mut grouped = ByBed::new();
    for patch in patches.iter().filter(|(planting, _)| planting.removed_on.is_none_or(|end| end > day)) {
        grouped.entry(patch.0.object_id).or_default().push(*patch);
    }
    grouped
}

fn patches_of<'a, 'b>(grouped: &'b ByBed<'a>, bed: ObjectId) -> &'b [PlantingWithPlant<'a>] {
    grouped.get(&bed).map_or(&[], Vec::as_slice)
}

fn candidates<'a>(
    db: &mut Db,
    actor: Actor,
    usable: &'a [Plant],
    grown: &[Plant],
    today: NaiveDate,
) -> Result<Vec<Candidate<'a>>> {
    let lots = store::records::seed_lots::of_user(db, actor.user)?;
    let left = seed_stock::views(db, lots, today.year())?
        .into_iter()
        .filter(|(lot, _)| lot.plants_left.is_none_or(|left| left > 0));
    let stocked: HashSet<_> = left.map(|(_, plant)| plant.id).collect();
    let familiar: HashSet<_> = grown.iter().map(|plant| plant.id).collect();
    let candidate = |plant: &'a Plant| Candidate {
        plant,
        in_stock: stocked.contains(&plant.id),
        familiar: familiar.contains(&plant.id),
    };
    Ok(usable.iter().map(candidate).collect())
}
