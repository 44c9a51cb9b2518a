//! Warns of a task to sow or plant out that falls in a cold spell, and finds the first good day for it.

use std::collections::HashMap;

use chrono::{Days, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use super::{exposure::Exposure, forecast::Forecast};
use crate::{
    ids::PlantingId,
    season::{agenda::Agenda, steps::Step},
    wording::weather::cold_spell_message,
};

/// A crop needs warmth for its first few days.
const DAYS_TO_GET_GOING: usize = 3;

text_enum! {
    /// `frost` would harm the new plants. In `cold` days they would not start to grow.
    ColdSpellReason { Frost = "frost", Cold = "cold" }
}

/// A task to sow or to plant out that had better wait.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TaskWarning {
    /// The task's key in the list of tasks.
    pub key: String,
    pub planting_ids: Vec<PlantingId>,
    pub reason: ColdSpellReason,
    /// `null` if the forecast has none.
    #[schema(required)]
    pub first_good_day: Option<NaiveDate>,
    pub message: String,
}

pub fn find_task_warnings(agenda: &Agenda, forecast: &Forecast) -> Vec<TaskWarning> {
    let today = agenda.almanac.today;
    let Some(last_day) = forecast.days_from(today).last().map(|day| day.date) else { return Vec::new() };
    let plantings: HashMap<_, _> = agenda.plantings.iter().map(|pair| (pair.0.id, *pair)).collect();

    let mut warnings = Vec::new();
    // The gardener's own tasks can't be told from their words, so they are left out.
    for todo in (Agenda { tasks: &[], almanac: agenda.almanac.clone(), ..*agenda }).between(today, last_day) {
        let Some(&(planting, plant)) = todo.planting_ids.first().and_then(|id| plantings.get(id)) else { continue };
        let step_into_the_ground =
            if planting.way_started(plant).is_planted_out() { Step::Transplant } else { Step::Sow };
        if todo.done || todo.step != Some(step_into_the_ground) {
            continue;
        }
        let exposure = Exposure::new(planting, plant, &agenda.almanac);
        let due_on = todo.due_on.max(today);
        let Some(reason) = reason_to_wait(&exposure, forecast, due_on) else { continue };
        let first_good_day = due_on.iter_days().skip(1).take_while(|day| *day < last_day).find(|day| {
            let knows_the_night =
                forecast.days_from(*day + Days::new(1)).first().is_some_and(|next| next.low_c.is_some());
            knows_the_night && reason_to_wait(&exposure, forecast, *day).is_none()
        });
        let message = cold_spell_message(reason, &plant.name, first_good_day);
        warnings.push(TaskWarning { key: todo.key, planting_ids: todo.planting_ids, reason, first_good_day, message });
    }
    warnings
}

fn reason_to_wait(exposure: &Exposure, forecast: &Forecast, planted_on: NaiveDate) -> Option<ColdSpellReason> {
    let days_after = forecast.days_from(planted_on + Days::new(1));
    if days_after.iter().any(|day| exposure.is_frosted(day, planted_on)) {
        return Some(ColdSpellReason::Frost);
    }
    if exposure.is_too_cold_to_start(&days_after[..days_after.len().min(DAYS_TO_GET_GOING)]) {
        return Some(ColdSpellReason::Cold);
    }
    None
}
