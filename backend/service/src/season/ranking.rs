//! Answers "where should this plant go?" with a garden's beds, best first, and the reasons for each.

use chrono::NaiveDate;

use super::plantings_by_bed::PlantingsByBed;
use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plan::loading::PlanSince,
    plants,
};
use domain::{
    ids::{GardenId, PlantId},
    invalid::Invalid,
    plan::garden::GardenView,
    season::{
        calendar::Almanac,
        checks::advice::{Adviser, remembered_from},
        ranking::{self, Ranking},
    },
};

/// Ranks the beds for planting on a date. By default that is the plant's next day in season, or today if it has none.
pub fn rank_beds(
    service: &Service,
    actor: Actor,
    id: GardenId,
    plant_id: PlantId,
    date: Option<NaiveDate>,
) -> Result<Ranking> {
    service.store.read(|db| {
        let (GardenView { garden, .. }, _) = access::to_read(db, actor, Target::Garden(id))?;
        let mut invalid = Invalid::default();
        invalid.day("date", date);
        invalid.into_result()?;
        let plant = plants::to_use(db, actor, "plantId", plant_id)?;
        let today = garden.today(service.now());
        let next_day_in_season = Almanac::for_garden(&garden, today).next_planting_day(&plant, today);
        let date = date.or(next_day_in_season).unwrap_or(today);

        // Crop rotation needs to know what grew in the years before.
        let plan = PlanSince::load(db, &garden, remembered_from(date))?;
        let plantings = plants::pair_with_plantings(&plan.plantings, &plan.plants);
        let adviser = Adviser::new(&garden, today, &plan.objects, &plantings);
        let by_bed = PlantingsByBed::not_removed_by(date, &plantings);
        let beds = plan.objects.iter().filter(|bed| bed.kind.takes_plants() && bed.stands_on(date));
        Ok(ranking::rank_beds(&plant, date, beds.map(|bed| (bed, by_bed.in_bed(bed.id))), &adviser))
    })
}
