//! A plan's problems, with the past and the seed that it takes to find them.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::{
    Actor, Result, Service,
    access::{self, Target},
    plan::{
        loading::{self, FullGarden, Period, PlanSince},
        seed_stock,
    },
    plants,
};
use domain::{
    ids::{GardenId, UserId},
    season::checks::{
        Check,
        advice::{self, Adviser},
        layout,
    },
};
use store::Db;

/// The problems on one day, or else from today on, errors first. Dismissed warnings are among them.
pub fn checks(service: &Service, actor: Actor, id: GardenId, date: Option<NaiveDate>) -> Result<Vec<Check>> {
    service.store.read(|db| {
        let (garden, seq) = access::to_read(db, actor, Target::Garden(id))?;
        let today = garden.garden.today(service.now());
        let period = Period { date, from: date.is_none().then_some(today), to: None };
        let plan = loading::load(db, garden, seq, today, period.days(today)?)?;
        all(db, actor.user, &plan)
    })
}

/// Those from today on that are not dismissed.
pub fn garden_problems(service: &Service, actor: Actor, id: GardenId) -> Result<Vec<Check>> {
    checks(service, actor, id, None).map(standing)
}

fn standing(mut checks: Vec<Check>) -> Vec<Check> {
    checks.retain(|check| !check.dismissed);
    checks
}

/// The plan's problems that are not dismissed. Seed is counted against the user's stock.
pub(crate) fn problems(db: &mut Db, user: UserId, plan: &FullGarden) -> Result<Vec<Check>> {
    all(db, user, plan).map(standing)
}

fn all(db: &mut Db, user: UserId, plan: &FullGarden) -> Result<Vec<Check>> {
    let (garden, today, patches) = (&plan.garden.garden, plan.today, plan.patches());
    let from = advice::history_from(patches.iter().map(|patch| patch.0), today);
    let record = PlanSince::load(db, garden, from)?;
    let history = plants::pair(&record.plantings, &record.plants);
    let needs = seed_stock::needs(db, user, &history, plan.almanac())?;
    let needs: HashMap<_, _> = needs.iter().map(|need| (need.plant_id, need)).collect();

    let adviser = Adviser::new(garden, today, &record.objects, &history);
    let mut checks = layout::run(garden, &plan.objects, &patches, adviser.almanac);
    checks.extend(patches.iter().flat_map(|patch| adviser.review(*patch, needs.get(&patch.1.id).copied())));
    checks.sort_by_key(|check| (check.severity, check.object_id));
    Ok(checks)
}
