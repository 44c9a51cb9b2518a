//! Repeated sowings of one crop.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_or_rehearse},
    plan::{filling, plantings::Filled},
    plants,
};
use domain::{
    ids::{ObjectId, PlantingId},
    plan::object::GardenObject,
    season::succession::SuccessionRequest,
    text,
};

#[derive(Debug, Serialize, ToSchema)]
pub struct Succession {
    /// In order.
    pub sowings: Vec<Filled>,
}

/// All the sowings, or none.
pub fn sow_succession(
    service: &Service,
    actor: Actor,
    id: ObjectId,
    request: SuccessionRequest,
) -> Result<Written<Succession>> {
    let dry = request.dry_run == Some(true);
    let mut written = edit_or_rehearse(service, dry, actor, Target::Object(id), |edit| sow(edit, id, &request))?;
    written
        .value
        .sowings
        .iter_mut()
        .filter(|_| dry)
        .for_each(|sowing| sowing.planting.planting.id = PlantingId::default());
    Ok(written)
}

fn sow(edit: &mut Edit, id: ObjectId, request: &SuccessionRequest) -> Result<Succession> {
    let object: GardenObject = edit.get(id.0)?;
    let mut sowings = Vec::new();
    for (index, fill) in request.fills(&object, edit.today)?.iter().enumerate() {
        sowings.push(filling::fill(edit, id, fill).map_err(|error| match error {
            Error::Conflict { code, message } => {
                Error::conflict(code, format!("Sowing {} of {}: {message}", index + 1, request.times))
            }
            other => other,
        })?);
    }
    let plant = plants::get(edit.db(), request.plant_id)?;
    let (times, weeks) = (text::counted(sowings.len(), "sowing"), text::counted(request.every_weeks.into(), "week"));
    edit.summary = Some(format!("Planned {times} of {} in {}, {weeks} apart", plant.name, object.name));
    Ok(Succession { sowings })
}
