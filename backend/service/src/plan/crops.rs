//! Clearing and replacing crops as a gardener names them: one crop of a bed, or one that is only planned.

use chrono::NaiveDate;

use super::filling::{self, Cleared};
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_garden},
    plan::plantings::Filled,
    plants,
};
use domain::{
    findings::{
        change::ChangeDetails,
        subjects::{Place, PlantCount},
    },
    ids::{ObjectId, PlantId},
    plan::{
        fill::{ClearRequest, FillRequest},
        ground::Span,
        object::GardenObject,
        planting::Planting,
        region::Region,
        replacing::CropGround,
    },
    plants::plant::Plant,
    season::calendar::Almanac,
    text,
    wording::subjects::place_name,
};

/// A planting with its plant.
struct Crop {
    planting: Planting,
    plant: Plant,
}

/// Ends the plants of one crop, which may be of several varieties.
pub fn clear_crop(
    service: &Service,
    actor: Actor,
    object: ObjectId,
    crop: &[PlantId],
    request: ClearRequest,
) -> Result<Written<Cleared>> {
    edit_garden(service, actor, Target::record::<GardenObject>(object.0), |edit| {
        request.validate()?;
        filling::clear_matching(edit, object, &request, |planting, _| crop.contains(&planting.plant_id))
    })
}

/// Ends a crop today. If it is only planned, its plantings are deleted.
pub fn remove_crop(service: &Service, actor: Actor, object: ObjectId, crop: &[PlantId]) -> Result<Written<()>> {
    edit_garden(service, actor, Target::record::<GardenObject>(object.0), |edit| {
        let is_the_crop = |planting: &Planting, _: &Plant| crop.contains(&planting.plant_id);
        let cleared = filling::clear_matching(edit, object, &ClearRequest::default(), is_the_crop)?;
        if cleared.count == 0 {
            let object: GardenObject = edit.get(object.0)?;
            for planned in crops_in_region(edit, &object, Some(crop), Region::default(), edit.today)? {
                drop_from_plan(edit, &object, &planned, Region::default())?;
            }
        }
        Ok(())
    })
}

/// Replaces what grows in a region or, if nothing does, what is planned there next. With `only`, it replaces that
/// crop alone, and the new one keeps to its ground. With no day, what grows ends today, and the new crop goes in on
/// its first day in season.
pub fn replace_crop(
    service: &Service,
    actor: Actor,
    object: ObjectId,
    only: Option<&[PlantId]>,
    request: FillRequest,
) -> Result<Written<Filled>> {
    edit_garden(service, actor, Target::record::<GardenObject>(object.0), |edit| replace(edit, object, only, request))
}

fn replace(edit: &mut Edit, id: ObjectId, only: Option<&[PlantId]>, mut request: FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    let object: GardenObject = edit.get(id.0)?;
    // An editor may use another user's plant while it grows in this garden, so look it up before clearing.
    let plant = plants::to_plant(edit, request.plant_id)?;
    let region = request.region.unwrap_or_default();
    let asked_day = request.date.unwrap_or(edit.today);

    let candidates = crops_in_region(edit, &object, only, region, asked_day)?;
    let almanac = edit.almanac(&[&object])?.in_bed(object.id, asked_day);
    let Replacement { replaced, date } = choose_replacement(candidates, &plant, request.date, only.is_some(), &almanac);
    if only.is_some() {
        if replaced.is_empty() {
            let why = format!(
                "That crop is not in {} on {}, nor planned there. Name the bed to replant all of it.",
                place_name(&Place::new(&object, region)),
                text::day(date),
            );
            return Err(Error::conflict("no_room", why));
        }
        request.only_on = Some(CropGround::new(replaced.iter().map(|old| (&old.planting, &old.plant))));
    }

    let (growing, planned): (Vec<_>, Vec<_>) =
        replaced.into_iter().partition(|old| old.planting.planted_on <= asked_day);
    make_way(edit, &object, &growing, region, asked_day, &almanac)?;
    make_way(edit, &object, &planned, region, date, &almanac)?;
    request.date = Some(date);
    filling::fill_with(edit, &object, &request, &plant, &almanac)
}

/// The crops that a new plant replaces, and the day on which it goes in.
struct Replacement {
    replaced: Vec<Crop>,
    date: NaiveDate,
}

/// Of `candidates`, those in the ground on the day asked for are replaced. If there are none, the next planned ones are.
fn choose_replacement(
    candidates: Vec<Crop>,
    new_plant: &Plant,
    date: Option<NaiveDate>,
    is_one_crop: bool,
    almanac: &Almanac,
) -> Replacement {
    let asked_day = date.unwrap_or(almanac.today);
    let first_day = date.unwrap_or_else(|| almanac.first_good_day(new_plant, almanac.today));
    let (mut growing, planned): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|old| old.planting.planted_on <= asked_day);
    if !growing.is_empty() {
        // While the new crop waits for its season, others may be planned to take its ground.
        let holds_ground_then = |old: &Crop| {
            old.planting.planted_on <= first_day
                && !Span::held_by(&old.planting, &old.plant, almanac).is_over_by(first_day)
        };
        growing.extend(planned.into_iter().filter(holds_ground_then));
        return Replacement { replaced: growing, date: first_day };
    }
    let mut replaced = next_planned(planned, is_one_crop, almanac);
    if date.is_none() {
        let date = if replaced.is_empty() { first_day } else { day_in_place_of(&replaced, new_plant, almanac) };
        return Replacement { replaced, date };
    }
    if !is_one_crop && let Some(new_end) = almanac.end(new_plant, almanac.usual_start(new_plant, asked_day), asked_day)
    {
        // A catch crop that is over before the planned one goes in replaces nothing.
        replaced.retain(|old| new_end > old.planting.planted_on);
    }
    Replacement { replaced, date: asked_day }
}

/// Takes the replaced crops out of a region, for a new plant that goes in on `date`.
fn make_way(
    edit: &mut Edit,
    object: &GardenObject,
    replaced: &[Crop],
    region: Region,
    date: NaiveDate,
    almanac: &Almanac,
) -> Result<()> {
    let mut to_clear = Vec::new();
    for old in replaced {
        let Crop { planting, plant } = old;
        let would_never_ripen = planting.planted_on > edit.today && date < almanac.expected_ripe(planting, plant);
        if would_never_ripen {
            drop_from_plan(edit, object, old, region)?;
        } else if !Span::held_by(planting, plant, almanac).is_over_by(date) {
            // An annual that is over by then is left to the fill, which ends it when it is over, not months later.
            to_clear.push(planting.id);
        }
    }
    let clearing = ClearRequest { date: Some(date), region: Some(region), ..ClearRequest::default() };
    filling::clear_matching(edit, object.id, &clearing, |planting, _| to_clear.contains(&planting.id))?;
    Ok(())
}

/// The plantings that reach into a region and are not removed by a day. With `only`, just those of these plants.
fn crops_in_region(
    edit: &mut Edit,
    object: &GardenObject,
    only: Option<&[PlantId]>,
    region: Region,
    day: NaiveDate,
) -> Result<Vec<Crop>> {
    let area = region.bounds(&object.outline().bounds());
    let mut found = store::plan::plantings::in_object(edit.db(), object.id, Some(day))?;
    found.retain(|planting| only.is_none_or(|only| only.contains(&planting.plant_id)));
    found.retain(|planting| planting.places().any(|place| area.holds(place)));
    let their_plants = plants::of_plantings(edit.db(), &found)?;
    let pairs = plants::pair_with_plantings(&found, &their_plants);
    Ok(pairs.into_iter().map(|(planting, plant)| Crop { planting: planting.clone(), plant: plant.clone() }).collect())
}

/// The first of these to go in, and those that go in while it still stands. If they are all of one crop, also the
/// sowings that follow on from those. Those of later seasons are left out.
fn next_planned(mut planned: Vec<Crop>, is_one_crop: bool, almanac: &Almanac) -> Vec<Crop> {
    planned.sort_by_key(|old| old.planting.planted_on);
    let mut next = Vec::new();
    // The days on which the first of them holds the ground. For one crop, it is those of its latest sowing so far.
    let mut held: Option<Span> = None;
    for old in planned {
        if held.is_some_and(|held| held.is_over_by(old.planting.planted_on)) {
            break;
        }
        if is_one_crop || held.is_none() {
            held = Some(Span::held_by(&old.planting, &old.plant, almanac));
        }
        next.push(old);
    }
    next
}

/// When a plant goes in, if no day was asked for: on the day of the plan that it replaces, if that is in its season.
fn day_in_place_of(planned: &[Crop], plant: &Plant, almanac: &Almanac) -> NaiveDate {
    let Some(first) = planned.first() else { return almanac.today };
    let planned_day = first.planting.planted_on;
    if almanac.season_warning(plant, almanac.usual_start(plant, planned_day), planned_day).is_none() {
        return planned_day;
    }
    almanac.next_planting_day(plant, almanac.today).unwrap_or(planned_day)
}

/// Takes the plants in a region out of a planting that is not in the ground yet.
fn drop_from_plan(edit: &mut Edit, object: &GardenObject, old: &Crop, region: Region) -> Result<()> {
    let Crop { planting, plant } = old;
    let (going, staying) = planting.split(&region.bounds(&object.outline().bounds()));
    if staying.is_empty() {
        edit.delete(planting)?;
    } else {
        edit.ledger.update(planting, &Planting { points: staying.into(), ..planting.clone() })?;
    }
    let change = ChangeDetails::Unplanned {
        plants: PlantCount::new(plant, going.len()),
        place: Place::new(object, region),
        planted_on: planting.planted_on,
    };
    edit.note(change, object.id, planting.planted_on);
    Ok(())
}
