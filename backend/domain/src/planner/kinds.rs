//! Numbers the kinds of plant and the families that a plan has to do with.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::problem::{Day, FOR_EVER, Kind, Stature, Stay, day_number};
use crate::{
    ids::PlantId,
    plan::ground::Span,
    plants::{
        companions,
        growing::SetKind,
        plant::{LifeCycle, Plant},
    },
    season::checks::rotation,
};

/// A crop that is at least this tall shades one that is lower than `LOW_UNDER_CM`.
const TALL_FROM_CM: f64 = 120.0;
const LOW_UNDER_CM: f64 = 60.0;

#[derive(Default)]
pub(super) struct Kinds<'a> {
    pub plants: Vec<&'a Plant>,
    kind_by_plant: HashMap<PlantId, usize>,
    /// By name. A plant of no known family is in one with its own crop.
    families: HashMap<String, usize>,
}

impl<'a> Kinds<'a> {
    /// `ended_on` is the day from which rotation counts, if it ever does.
    pub fn stay(&mut self, plant: &'a Plant, held: Span, ended_on: Option<NaiveDate>) -> Stay {
        let kind = *self.kind_by_plant.entry(plant.id).or_insert(self.plants.len());
        if kind == self.plants.len() {
            self.plants.push(plant);
        }
        let family_name = plant.family.as_ref().map_or(plant.crop().to_string(), |name| name.to_ascii_lowercase());
        let next_family = self.families.len();
        let rests_until = match ended_on {
            Some(ended_on) if plant.family.is_some() => day_number(rotation::rests_until(ended_on)),
            _ => Day::MIN,
        };
        Stay {
            kind,
            crop: plant.crop(),
            family: *self.families.entry(family_name).or_insert(next_family),
            stature: stature(plant),
            is_perennial: plant.life_cycle == LifeCycle::Perennial,
            // Tubers that are left behind pass their blight and eelworm straight on.
            may_be_resown: plant.growing.set_kind != Some(SetKind::Tubers),
            from: day_number(held.from),
            until: held.until.map_or(FOR_EVER, day_number),
            rests_until,
        }
    }

    pub fn for_problem(&self) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for plant in &self.plants {
            let clashes = |other: &usize| companions::reason_to_keep_apart(plant, self.plants[*other]).is_some();
            let clashes_with = (0..self.plants.len()).filter(clashes).collect();
            kinds.push(Kind { spacing_cm: plant.spacing_cm, clashes_with });
        }
        kinds
    }
}

fn stature(plant: &Plant) -> Stature {
    match plant.height_cm {
        Some(cm) if cm >= TALL_FROM_CM => Stature::Tall,
        Some(cm) if cm < LOW_UNDER_CM => Stature::Low,
        _ => Stature::Middling,
    }
}
