//! A plan's problems, with the past and the seed that it takes to find them.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::{
    Actor, Result, Service,
    access::{self, Target},
    edit::Edit,
    plan::{self, FullGarden, Period, Record},
    plants, seed_lots,
};
use crate::{
    domain::{
        checks::{
            Check,
            advice::{self, Adviser},
            layout,
        },
        geometry::Bounds,
        ids::{GardenId, UserId},
        object::GardenObject,
        plant::Plant,
        planting::Planting,
        sun::shadow,
    },
    store::{self, Db},
};

impl Service {
    /// The problems on one day, or else from today on, errors first. Dismissed warnings are among them.
    pub fn checks(&self, actor: Actor, id: GardenId, date: Option<NaiveDate>) -> Result<Vec<Check>> {
        self.store.read(|db| {
            let (garden, seq) = access::to_read(db, actor, Target::Garden(id))?;
            let today = garden.garden.today(self.now());
            let period = Period { date, from: date.is_none().then_some(today), to: None };
            let plan = plan::load(db, garden, seq, today, period.days(today)?)?;
            all(db, actor.user, &plan)
        })
    }

    /// Those from today on that are not dismissed.
    pub fn problems(&self, actor: Actor, id: GardenId) -> Result<Vec<Check>> {
        self.checks(actor, id, None).map(standing)
    }
}

fn standing(mut checks: Vec<Check>) -> Vec<Check> {
    checks.retain(|check| !check.dismissed);
    checks
}

/// The plan's problems that are not dismissed. Seed is counted against the user's stock.
pub(super) fn problems(db: &mut Db, user: UserId, plan: &FullGarden) -> Result<Vec<Check>> {
    all(db, user, plan).map(standing)
}

fn all(db: &mut Db, user: UserId, plan: &FullGarden) -> Result<Vec<Check>> {
    let (garden, today, patches) = (&plan.garden.garden, plan.today, plan.patches());
    let from = advice::history_from(patches.iter().map(|patch| patch.0), today);
    let record = Record::load(db, garden, from)?;
    let history = plants::pair(&record.plantings, &record.plants);
    let needs = seed_lots::needs(db, user, &history, plan.almanac())?;
    let needs: HashMap<_, _> = needs.iter().map(|need| (need.plant_id, need)).collect();

    let adviser = Adviser::new(garden, today, &record.objects, &history);
    let mut checks = layout::run(garden, &plan.objects, &patches, adviser.almanac);
    checks.extend(patches.iter().flat_map(|patch| adviser.review(*patch, needs.get(&patch.1.id).copied())));
    checks.sort_by_key(|check| (check.severity, check.object_id));
    Ok(checks)
}

/// The warnings about a planting that has just been stored. Only its own ground's past is read.
pub(super) fn warnings(
    edit: &mut Edit,
    object: &GardenObject,
    planting: &Planting,
    plant: &Plant,
) -> Result<Vec<String>> {
    let (garden, user, today) = (edit.garden.clone(), edit.actor.user, edit.today);
    let (almanac, db) = (edit.almanac(), edit.db());
    let (ground, from) = (Bounds::around(object.footprint()), advice::remembered_from(planting.planted_on));
    let objects = store::objects::around(db, garden.id, ground, shadow::CASTING)?;
    let mut earlier = Vec::new();
    for other in objects.iter().filter(|other| Bounds::around(other.footprint()).intersection(&ground).is_some()) {
        earlier.extend(store::plantings::in_object(db, other.id, from.pred_opt())?);
    }
    earlier.retain(|other| other.id != planting.id);
    let known = plants::of_all(db, &earlier)?;

    let counts_seed = planting.seed_lot_id.is_some() || !store::seed_lots::of_user(db, user)?.is_empty();
    let coming = if counts_seed { store::plantings::coming(db, garden.id, plant.id, today)? } else { Vec::new() };
    let need =
        seed_lots::needs(db, user, &coming.iter().map(|other| (other, plant)).collect::<Vec<_>>(), almanac)?.pop();
    // Whichever sowing it is that runs out, this one has a hand in it.
    let need = need.filter(|_| planting.planted_on >= today).map(|mut need| {
        need.runs_out_at = need.runs_out_at.map(|_| planting.id);
        need
    });
    let adviser = Adviser::new(&garden, today, &objects, &plants::pair(&earlier, &known));
    Ok(adviser.review((planting, plant), need.as_ref()).into_iter().map(|check| check.message).collect())
}
