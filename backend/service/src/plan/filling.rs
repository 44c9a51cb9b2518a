//! Filling, clearing and replanting a region of an object.

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::{plantings, warnings};
use crate::{
    Actor, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_garden, edit_or_rehearse},
    plan::plantings::Filled,
    plants,
};
use domain::{
    ids::{ObjectId, PlantingId},
    invalid::Invalid,
    plan::{
        fill::{self, ClearRequest, FillRequest},
        geometry::Point,
        ground::Span,
        object::GardenObject,
        planting::{Planting, PullRequest},
    },
    plants::plant::Plant,
    text,
};

#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cleared {
    /// How many plants were ended.
    pub count: usize,
    /// The plantings that they were part of.
    pub planting_ids: Vec<PlantingId>,
}

pub fn fill_bed(service: &Service, actor: Actor, object: ObjectId, request: FillRequest) -> Result<Written<Filled>> {
    fill_by(service, fill, actor, object, &request)
}

/// Clears the region and fills it, all or nothing.
pub fn replant_bed(service: &Service, actor: Actor, object: ObjectId, request: FillRequest) -> Result<Written<Filled>> {
    fill_by(service, replant, actor, object, &request)
}

pub fn clear_bed(service: &Service, actor: Actor, object: ObjectId, request: ClearRequest) -> Result<Written<Cleared>> {
    edit_garden(service, actor, Target::Object(object), |edit| clear(edit, object, &request))
}

pub fn pull_plants(service: &Service, actor: Actor, id: PlantingId, request: PullRequest) -> Result<Written<Cleared>> {
    edit_garden(service, actor, Target::Planting(id), |edit| pull(edit, id, &request))
}

fn fill_by(
    service: &Service,
    how: fn(&mut Edit, ObjectId, &FillRequest) -> Result<Filled>,
    actor: Actor,
    object: ObjectId,
    request: &FillRequest,
) -> Result<Written<Filled>> {
    let dry = request.dry_run == Some(true);
    let mut written = edit_or_rehearse(service, dry, actor, Target::Object(object), |edit| how(edit, object, request))?;
    if dry {
        written.value.planting.planting.id = PlantingId::default();
    }
    Ok(written)
}

pub(crate) fn fill(edit: &mut Edit, object: ObjectId, request: &FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    let plant = plants::to_plant(edit, request.plant_id)?;
    fill_with(edit, object, request, &plant)
}

pub(crate) fn fill_with(edit: &mut Edit, object: ObjectId, request: &FillRequest, plant: &Plant) -> Result<Filled> {
    let object: GardenObject = edit.get(object.0)?;
    let date = request.date.unwrap_or(edit.today);
    plantings::can_plant_in(&object, date)?;
    let present = store::plan::plantings::in_object(edit.db(), object.id, Some(date))?;
    let known = plants::of_all(edit.db(), &present)?;
    let present = plants::pair(&present, &known);

    let fill::FillPlan { planting, ended, mut warnings } =
        fill::plan(&object, plant, request, &present, edit.almanac())?;
    for (before, its_plant) in present {
        if let Some(after) = ended.iter().find(|after| after.id == before.id) {
            edit.ledger.update(before, after)?;
            let when = after.removed_on.map(text::day).unwrap_or_default();
            edit.note(format!("Ended {} in {} on {when}", before.label(its_plant), object.name), object.id, date);
        }
    }
    warnings.extend(edit.almanac().season_warning(plant, date));
    let place = request.region.unwrap_or_default().in_words(&object);
    let planting = plantings::insert(edit, &object, &place, plant, planting)?;
    warnings.extend(warnings::about_new_planting(edit, &object, &planting.planting, plant)?);
    Ok(Filled { planting, warnings })
}

pub(crate) fn replant(edit: &mut Edit, object: ObjectId, request: &FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    // Before clearing, which may take away the planting that lets this editor use the plant.
    let plant = plants::to_plant(edit, request.plant_id)?;
    let (almanac, date) = (edit.almanac(), request.date.unwrap_or(edit.today));
    // An annual that is over by then is left to the fill, which ends it when it is over, not months later.
    let standing = |planting: &Planting, plant: &Plant| !Span::held_by(planting, plant, almanac).is_over_by(date);
    clear_those(edit, object, &ClearRequest { date: request.date, plant_id: None, region: request.region }, standing)?;
    fill_with(edit, object, request, &plant)
}

pub(crate) fn clear(edit: &mut Edit, object: ObjectId, request: &ClearRequest) -> Result<Cleared> {
    request.validate()?;
    clear_those(edit, object, request, |planting, _| request.plant_id.is_none_or(|only| planting.plant_id == only))
}

pub(crate) fn clear_those(
    edit: &mut Edit,
    object: ObjectId,
    request: &ClearRequest,
    chosen: impl Fn(&Planting, &Plant) -> bool,
) -> Result<Cleared> {
    let object: GardenObject = edit.get(object.0)?;
    let (date, region) = (request.date.unwrap_or(edit.today), request.region.unwrap_or_default());
    let area = region.bounds(&object.outline().bounds());
    let present = store::plan::plantings::in_object(edit.db(), object.id, Some(date))?;
    let known = plants::of_all(edit.db(), &present)?;

    let mut cleared = Cleared::default();
    for (planting, plant) in plants::pair(&present, &known) {
        let (inside, outside) = planting.split(&area);
        if inside.is_empty() || !planting.is_active(date) || !chosen(planting, plant) {
            continue;
        }
        cleared.count += inside.len();
        cleared.planting_ids.push(planting.id);
        let what = end_some(edit, planting, (inside, outside), date)?.label(plant);
        edit.note(format!("Cleared {what} from {} on {}", region.in_words(&object), text::day(date)), object.id, date);
    }
    Ok(cleared)
}

pub(crate) fn pull(edit: &mut Edit, id: PlantingId, request: &PullRequest) -> Result<Cleared> {
    let planting: Planting = edit.get(id.0)?;
    let (date, mut invalid) = (request.date.unwrap_or(edit.today), Invalid::default());
    invalid.day("date", date);
    invalid.check("date", planting.is_active(date), "must be a day on which the planting is in the ground");
    invalid.into_result()?;
    let (object, plant) = (edit.get::<GardenObject>(planting.object_id.0)?, plants::get(edit.db(), planting.plant_id)?);
    let pulled = end_some(edit, &planting, planting.pick(&request.points)?, date)?;
    edit.note(format!("Pulled {} from {} on {}", pulled.label(&plant), object.name, text::day(date)), object.id, date);
    Ok(Cleared { count: pulled.points.len(), planting_ids: vec![id] })
}

/// Splits a planting into the plants that end and those that stay, and gives the first.
fn end_some(
    edit: &mut Edit,
    planting: &Planting,
    (going, staying): (Vec<Point>, Vec<Point>),
    date: NaiveDate,
) -> Result<Planting> {
    let ended = Planting { points: going.into(), ..planting.ended(date, edit.today) };
    // Plants that went in that same day have no past to keep.
    let has_past = planting.planted_on < date;
    let start = edit.ledger.position();
    if !staying.is_empty() {
        edit.ledger.update(planting, &Planting { points: staying.into(), ..planting.clone() })?;
        if has_past {
            edit.ledger.insert(Planting {
                id: PlantingId::default(),
                split_from_id: Some(planting.patch_id()),
                ..ended.clone()
            })?;
            edit.ledger.tie_since(start);
        }
    } else if has_past {
        edit.ledger.update(planting, &ended)?;
    } else {
        plantings::remove(edit, planting)?;
    }
    Ok(ended)
}
