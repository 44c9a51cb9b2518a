//! Clearing and replacing crops as a gardener names them: one crop of a bed, or one that is only planned.

use chrono::NaiveDate;

use super::{
    filling::{self, Cleared},
    plantings,
};
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_garden},
    plan::plantings::Filled,
    plants,
};
use domain::{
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
    text,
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
    edit_garden(service, actor, Target::Object(object), |edit| {
        request.validate()?;
        filling::clear_those(edit, object, &request, |planting, _| crop.contains(&planting.plant_id))
    })
}

/// Ends a crop today. If it is only planned, its plantings are deleted.
pub fn remove_crop(service: &Service, actor: Actor, object: ObjectId, crop: &[PlantId]) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Object(object), |edit| {
        let is_it = |planting: &Planting, _: &Plant| crop.contains(&planting.plant_id);
        if filling::clear_those(edit, object, &ClearRequest::default(), is_it)?.count == 0 {
            let (object, today) = (edit.get::<GardenObject>(object.0)?, edit.today);
            for old in present(edit, &object, Some(crop), Region::default(), today)? {
                drop_from_plan(edit, &object, &old, Region::default())?;
            }
        }
        Ok(())
    })
}

/// Replaces what grows in a region or, if nothing does, what is planned there next. With `only`, it replaces that
/// crop alone, and the new one keeps to its ground.
pub fn replace_crop(
    service: &Service,
    actor: Actor,
    object: ObjectId,
    only: Option<&[PlantId]>,
    request: FillRequest,
) -> Result<Written<Filled>> {
    edit_garden(service, actor, Target::Object(object), |edit| replace(edit, object, only, request))
}

fn replace(edit: &mut Edit, id: ObjectId, only: Option<&[PlantId]>, mut request: FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    let object: GardenObject = edit.get(id.0)?;
    // Before clearing, which may take away the planting that lets this editor use the plant.
    let plant = plants::to_plant(edit, request.plant_id)?;
    let (almanac, today, region) = (edit.almanac(), edit.today, request.region.unwrap_or_default());
    let mut date = request.date.unwrap_or(today);

    let present = present(edit, &object, only, region, date)?;
    let (mut going, later): (Vec<_>, Vec<_>) = present.into_iter().partition(|old| old.planting.planted_on <= date);
    if going.is_empty() {
        going = next_planned(edit, later, only.is_some());
        if date == today {
            date = day_in_place_of(edit, &going, &plant);
        } else if only.is_none() {
            // A catch crop that is over before the planned one goes in replaces nothing.
            let end = almanac.end(&plant, date);
            going.retain(|old| end.is_none_or(|end| end > old.planting.planted_on));
        }
    }
    if only.is_some() {
        if going.is_empty() {
            let (place, day) = (region.in_words(&object), text::day(date));
            let why =
                format!("That crop is not in {place} on {day}, nor planned there. Name the bed to replant all of it.");
            return Err(Error::conflict("no_room", why));
        }
        request.only_on = Some(CropGround::new(going.iter().map(|old| (&old.planting, &old.plant))));
    }

    let mut standing = Vec::new();
    for old in &going {
        let Crop { planting, plant } = old;
        let never_grows = planting.planted_on > today && date < almanac.ripe(plant, planting.planted_on);
        if never_grows {
            drop_from_plan(edit, &object, old, region)?;
        } else if !Span::held_by(planting, plant, almanac).is_over_by(date) {
            // An annual that is over by then is left to the fill, which ends it when it is over, not months later.
            standing.push(planting.id);
        }
    }
    request.date = Some(date);
    let clear = ClearRequest { date: request.date, plant_id: None, region: request.region };
    filling::clear_those(edit, id, &clear, |planting, _| standing.contains(&planting.id))?;
    filling::fill_with(edit, id, &request, &plant)
}

/// The plantings with a plant in a region that are not removed by a day.
fn present(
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
    let known = plants::of_all(edit.db(), &found)?;
    let pairs = plants::pair(&found, &known);
    Ok(pairs.into_iter().map(|(planting, plant)| Crop { planting: planting.clone(), plant: plant.clone() }).collect())
}

/// The first of these to go in, and those that go in while it still stands. If they are all of one crop, also the
/// sowings that follow on from those. Those of later seasons are left out.
fn next_planned(edit: &Edit, mut planned: Vec<Crop>, is_one_crop: bool) -> Vec<Crop> {
    planned.sort_by_key(|old| old.planting.planted_on);
    let (mut next, mut held) = (Vec::new(), None::<Span>);
    for old in planned {
        if held.is_some_and(|held| held.is_over_by(old.planting.planted_on)) {
            break;
        }
        if is_one_crop || held.is_none() {
            held = Some(Span::held_by(&old.planting, &old.plant, edit.almanac()));
        }
        next.push(old);
    }
    next
}

/// When a plant goes in, if no day was asked for: on the day of the plan that it replaces, if that is in its season.
fn day_in_place_of(edit: &Edit, planned: &[Crop], plant: &Plant) -> NaiveDate {
    let Some(first) = planned.first() else { return edit.today };
    let (almanac, planned_day) = (edit.almanac(), first.planting.planted_on);
    if almanac.season_warning(plant, planned_day).is_none() {
        return planned_day;
    }
    almanac.next_planting_day(plant, edit.today).unwrap_or(planned_day)
}

/// Takes the plants in a region out of a planting that is not in the ground yet.
fn drop_from_plan(edit: &mut Edit, object: &GardenObject, old: &Crop, region: Region) -> Result<()> {
    let Crop { planting, plant } = old;
    let (going, staying) = planting.split(&region.bounds(&object.outline().bounds()));
    if staying.is_empty() {
        plantings::remove(edit, planting)?;
    } else {
        edit.ledger.update(planting, &Planting { points: staying.into(), ..planting.clone() })?;
    }
    let what = Planting { points: going.into(), ..planting.clone() }.label(plant);
    let note =
        format!("Took {what}, planned for {}, out of {}", text::day(planting.planted_on), region.in_words(object));
    edit.note(note, object.id, planting.planted_on);
    Ok(())
}
