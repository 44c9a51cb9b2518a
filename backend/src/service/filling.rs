//! Filling, clearing and replanting a region of an object.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Actor, Result, Service, Written, access::Target, edit::Edit, plantings, plants};
use crate::{
    domain::{
        calendar,
        fill::{self, ClearRequest, FillRequest},
        ground::Span,
        ids::{ObjectId, PlantingId},
        object::GardenObject,
        plant::Plant,
        planting::{Planting, PlantingView},
        text,
    },
    store,
};

/// The planting that a fill made.
#[derive(Debug, Serialize, ToSchema)]
pub struct Filled {
    #[serde(flatten)]
    pub planting: PlantingView,
    /// Such as being out of season, or having ended last season's annuals.
    pub warnings: Vec<String>,
}

#[derive(Debug, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Cleared {
    /// How many plants were ended.
    pub count: usize,
    /// The plantings that they were part of.
    pub planting_ids: Vec<PlantingId>,
}

impl Service {
    pub fn fill(&self, actor: Actor, object: ObjectId, request: FillRequest) -> Result<Written<Filled>> {
        self.fill_by(fill, actor, object, &request)
    }

    /// Clears the region and fills it, all or nothing.
    pub fn replant(&self, actor: Actor, object: ObjectId, request: FillRequest) -> Result<Written<Filled>> {
        self.fill_by(replant, actor, object, &request)
    }

    pub fn clear(&self, actor: Actor, object: ObjectId, request: ClearRequest) -> Result<Written<Cleared>> {
        self.edit(actor, Target::Object(object), |edit| clear(edit, object, &request))
    }

    fn fill_by(
        &self,
        how: fn(&mut Edit, ObjectId, &FillRequest) -> Result<Filled>,
        actor: Actor,
        object: ObjectId,
        request: &FillRequest,
    ) -> Result<Written<Filled>> {
        if request.dry_run != Some(true) {
            return self.edit(actor, Target::Object(object), |edit| how(edit, object, request));
        }
        let mut value = self.rehearse(actor, Target::Object(object), |edit| how(edit, object, request))?;
        value.planting.planting.id = PlantingId::default();
        Ok(Written { value, change_set: None, changes: Vec::new() })
    }
}

pub(super) fn fill(edit: &mut Edit, object: ObjectId, request: &FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    let plant = plants::to_plant(edit, request.plant_id)?;
    fill_with(edit, object, request, &plant)
}

fn fill_with(edit: &mut Edit, object: ObjectId, request: &FillRequest, plant: &Plant) -> Result<Filled> {
    let object: GardenObject = edit.get(object.0)?;
    let date = request.date.unwrap_or(edit.today);
    plantings::still_there(&object, date)?;
    let present = store::plantings::in_object(edit.db(), object.id, Some(date))?;
    let known = plants::of_all(edit.db(), &present)?;
    let present = plants::pair(&present, &known);

    let fill::FillPlan { planting, ended, mut warnings } = fill::plan(&object, plant, request, &present, edit.today)?;
    for (before, its_plant) in present {
        if let Some(after) = ended.iter().find(|after| after.id == before.id) {
            edit.ledger.update(before, after)?;
            let when = after.removed_on.map(text::day).unwrap_or_default();
            edit.note(format!("Ended {} in {} on {when}", before.label(its_plant), object.name), object.id, date);
        }
    }
    warnings.extend(calendar::season_warning(&edit.garden, plant, date));
    let place = request.region.unwrap_or_default().of(&object.name);
    Ok(Filled { planting: plantings::insert(edit, &object, &place, plant, planting)?, warnings })
}

pub(super) fn replant(edit: &mut Edit, object: ObjectId, request: &FillRequest) -> Result<Filled> {
    request.validate(edit.today)?;
    // Before clearing, which may take away the planting that lets this editor use the plant.
    let plant = plants::to_plant(edit, request.plant_id)?;
    let (today, date) = (edit.today, request.date.unwrap_or(edit.today));
    // An annual that is over by then is left to the fill, which ends it when it is over, not months later.
    let standing = |planting: &Planting, plant: &Plant| !Span::held_by(planting, plant, today).is_over_by(date);
    clear_those(edit, object, &ClearRequest { date: request.date, plant_id: None, region: request.region }, standing)?;
    fill_with(edit, object, request, &plant)
}

pub(super) fn clear(edit: &mut Edit, object: ObjectId, request: &ClearRequest) -> Result<Cleared> {
    request.validate()?;
    clear_those(edit, object, request, |planting, _| request.plant_id.is_none_or(|only| planting.plant_id == only))
}

fn clear_those(
    edit: &mut Edit,
    object: ObjectId,
    request: &ClearRequest,
    chosen: impl Fn(&Planting, &Plant) -> bool,
) -> Result<Cleared> {
    let object: GardenObject = edit.get(object.0)?;
    let (date, region) = (request.date.unwrap_or(edit.today), request.region.unwrap_or_default());
    let area = region.bounds(&object.outline().bounds());
    let present = store::plantings::in_object(edit.db(), object.id, Some(date))?;
    let known = plants::of_all(edit.db(), &present)?;

    let mut cleared = Cleared::default();
    for (planting, plant) in plants::pair(&present, &known) {
        let (inside, outside) = planting.split(&area);
        if inside.is_empty() || !planting.is_active(date) || !chosen(planting, plant) {
            continue;
        }
        let ended = Planting { points: inside, removed_on: Some(date), ..planting.clone() };
        let note = format!("Cleared {} from {} on {}", ended.label(plant), region.of(&object.name), text::day(date));
        cleared.count += ended.points.len();
        cleared.planting_ids.push(planting.id);

        // Plants that went in that same day have no past to keep.
        let has_past = planting.planted_on < date;
        let start = edit.ledger.position();
        if !outside.is_empty() {
            edit.ledger.update(planting, &Planting { points: outside, ..planting.clone() })?;
            if has_past {
                edit.ledger.insert(Planting { id: PlantingId::default(), ..ended })?;
            }
        } else if has_past {
            edit.ledger.update(planting, &ended)?;
        } else {
            edit.ledger.delete(planting)?;
        }
        edit.ledger.tie_since(start);
        edit.note(note, object.id, date);
    }
    Ok(cleared)
}
