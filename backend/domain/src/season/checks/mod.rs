//! Problems in a plan. They are reported and never block an edit.

pub mod advice;
pub mod layout;
mod rotation;

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    ids::{ObjectId, PlantingId},
    plan::{
        geometry::{Point, tidy},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
};

/// Most rules need both. `FullGarden::patches` gives a plan's plantings in this form.
pub type PlantingWithPlant<'a> = (&'a Planting, &'a Plant);

text_enum! {
    CheckKind {
        Crowding = "crowding", Outside = "outside", Overlap = "overlap",
        Rotation = "rotation", Frost = "frost", Sun = "sun", Seed = "seed",
    }
}
text_enum! { Severity { Error = "error", Warning = "warning" } }

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Check {
    pub kind: CheckKind,
    pub severity: Severity,
    pub message: String,
    pub object_id: ObjectId,
    /// What it overlaps.
    #[schema(required)]
    pub other_object_id: Option<ObjectId>,
    #[schema(required)]
    pub planting_id: Option<PlantingId>,
    /// Where it is, as `[x, y]` in the garden's frame.
    pub at: [f64; 2],
    /// A warning whose kind is in the `dismissedChecks` of its planting, or with no planting, of its object.
    pub dismissed: bool,
}

impl Check {
    /// It is at the planting's anchor, or with none, at the object's centre.
    fn warning(kind: CheckKind, message: String, object: &GardenObject, planting: Option<&Planting>) -> Self {
        Self {
            kind,
            severity: Severity::Warning,
            message,
            object_id: object.id,
            other_object_id: None,
            planting_id: planting.map(|planting| planting.id),
            at: object.in_garden(planting.map_or([0.0; 2], |planting| [planting.x_cm, planting.y_cm])).map(tidy),
            dismissed: planting.map_or(&object.dismissed_checks, |planting| &planting.dismissed_checks).contains(&kind),
        }
    }

    /// An error can't be dismissed.
    fn into_error(self) -> Self {
        Self { severity: Severity::Error, dismissed: false, ..self }
    }

    fn at(self, point: Point) -> Self {
        Self { at: point.map(tidy), ..self }
    }
}
