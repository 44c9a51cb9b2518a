//! Which bed suits a plant best, and why.

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::checks::{
    PlantingWithPlant,
    advice::{Adviser, Sunshine},
};
use crate::{
    findings::check::CheckDetails,
    ids::ObjectId,
    plan::{
        fill::{self, FillRequest, Refusal},
        ground::Span,
        object::GardenObject,
    },
    plants::plant::Plant,
    text,
    wording::{check::check_message, warning::no_room_message},
};

/// Room is counted no further than this.
const PLENTY: usize = 1_000;

#[derive(Debug, Clone, Serialize, ToSchema)]
#[schema(as = RankingReason)]
pub struct Reason {
    /// Whether it speaks for the bed, or against it.
    pub good: bool,
    pub text: String,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RankedBed {
    pub object_id: ObjectId,
    pub object_name: String,
    /// How many plants fit on the day, up to 1,000.
    pub room: usize,
    /// `null` if the garden has no location.
    #[schema(required)]
    pub sun_hours: Option<f64>,
    /// Whether nothing speaks against it.
    pub suitable: bool,
    pub reasons: Vec<Reason>,
    /// Whether planting would end a crop that should be over by then.
    #[serde(skip)]
    ends_a_crop: bool,
    /// Whether the plants would go between others.
    #[serde(skip)]
    is_shared: bool,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Ranking {
    /// The day of planting that the beds are judged for.
    pub date: NaiveDate,
    /// Best first: those with room, then with the fewest warnings, no other crop, the most sun, and the most room.
    pub beds: Vec<RankedBed>,
}

/// Each bed comes with its plantings that aren't removed by `date`.
pub fn of<'a>(
    plant: &Plant,
    date: NaiveDate,
    beds: impl Iterator<Item = (&'a GardenObject, &'a [PlantingWithPlant<'a>])>,
    adviser: &Adviser,
) -> Ranking {
    let mut beds: Vec<_> = beds.map(|(bed, present)| judge(plant, date, bed, present, adviser)).collect();
    beds.sort_by_key(|bed| {
        let warnings = bed.reasons.iter().filter(|reason| !reason.good).count();
        // Past a long day's sun, more is no better.
        let sun = bed.sun_hours.map(|hours| hours.min(plant.sun.map_or(6.0, |sun| sun.hours()) + 2.0).round() as i64);
        (bed.room == 0, warnings, bed.is_shared, std::cmp::Reverse((sun, !bed.ends_a_crop, bed.room)), bed.object_id)
    });
    Ranking { date, beds }
}

fn judge(
    plant: &Plant,
    date: NaiveDate,
    bed: &GardenObject,
    present: &[PlantingWithPlant],
    adviser: &Adviser,
) -> RankedBed {
    let good = |text: String| Reason { good: true, text };
    let bad = |text: String| Reason { good: false, text };
    let problem = |details: CheckDetails| bad(check_message(&details, adviser.units));
    let request = FillRequest { date: Some(date), count: Some(PLENTY), ..FillRequest::default() };
    let plan = fill::plan(bed, plant, &request, present, adviser.almanac);
    let ends_a_crop = plan.as_ref().is_ok_and(|plan| !plan.ended.is_empty());
    let wanted = Span { from: date, until: adviser.almanac.end(plant, date) };
    let is_shared = present.iter().any(|(other, its)| Span::held_by(other, its, adviser.almanac).overlaps(&wanted));
    let (room, space) = match plan {
        Ok(plan) => match plan.planting.points.len() {
            PLENTY => (PLENTY, good("It has room for 1,000 or more.".to_owned())),
            _ if plant.spacing_cm > 2.0 * bed.width_cm.min(bed.height_cm) => {
                (1, bad(format!("It is small for {}.", plant.name)))
            }
            room => (
                room,
                good(format!(
                    "It has room for {}{}.",
                    text::thousands(room),
                    if ends_a_crop { ", once its last crop is cleared" } else { "" }
                )),
            ),
        },
        Err(Refusal::NoRoom(no_room)) => (0, bad(no_room_message(&no_room))),
        Err(Refusal::Invalid(_)) => (0, bad("Its shape leaves no room.".to_owned())),
    };
    let rested = || plant.family.as_ref().map(|family| good(format!("Rotation allows its family ({family}) there.")));
    let rotation = adviser
        .rotation(plant, bed, date, &bed.footprint())
        .map(problem)
        .or_else(rested)
        .filter(|reason| room > 0 || !reason.good);
    let sunshine = adviser.sunshine(plant, bed, date);
    let sunny = |Sunshine { day, hours, .. }| good(format!("It gets {hours} hours of sun in {}.", day.format("%B")));
    let sun = adviser.shade(plant, bed, date).map(problem).or(sunshine.map(sunny));
    let reasons: Vec<_> =
        [Some(space), rotation, sun, adviser.frost(plant, bed, date).map(problem)].into_iter().flatten().collect();
    RankedBed {
        object_id: bed.id,
        object_name: bed.name.clone(),
        room,
        sun_hours: sunshine.map(|sunshine| sunshine.hours),
        suitable: reasons.iter().all(|reason| reason.good),
        reasons,
        ends_a_crop,
        is_shared,
    }
}
