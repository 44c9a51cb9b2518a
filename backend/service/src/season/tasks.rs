//! The agenda, ticking things off, and gardeners' own tasks.

use chrono::{Days, NaiveDate};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    plan::{attached, loading::PlanSince},
    plants,
};
use domain::{
    ids::{GardenId, PlantingId, TaskId},
    invalid::Invalid,
    limits,
    plan::{garden::Garden, object::GardenObject, planting::Planting},
    season::{
        agenda::{Agenda, Key, NAGS_FOR, Todo},
        calendar::Almanac,
        steps::Step,
        task::{NewTask, Task, TaskPatch},
    },
    text,
};
use store::Db;

const LONGEST_PERIOD_DAYS: i64 = 3 * 366;
const MOST_REPEATS: usize = 50_000;

#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AgendaPeriod {
    /// Today by default.
    pub from: Option<NaiveDate>,
    /// The last day: six days after `from` by default, and at most three years.
    pub to: Option<NaiveDate>,
}

#[derive(Debug, Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Tick {
    /// The `key` of an entry in the list of tasks.
    pub key: String,
    /// `true` by default. `false` takes the tick away, and moves no date back.
    pub done: Option<bool>,
    /// When a planting's step was done; today by default.
    pub date: Option<NaiveDate>,
}

pub fn agenda(service: &Service, actor: Actor, garden: GardenId, period: AgendaPeriod) -> Result<Vec<Todo>> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(garden))?.0.garden;
        let (today, mut invalid) = (garden.today(service.now()), Invalid::default());
        let from = period.from.unwrap_or(today);
        invalid.period(Some(from), period.to);
        let short = period.to.is_none_or(|to| (to - from).num_days() <= LONGEST_PERIOD_DAYS);
        invalid.check("to", short, "must be at most three years after from");
        invalid.into_result()?;
        with_agenda(db, &garden, today, from, |agenda| {
            let to = period.to.unwrap_or(from + Days::new(6));
            if agenda.size(from, to) > MOST_REPEATS {
                return Err(Invalid::field("to", "takes in too many repeats of tasks: ask for fewer days").into());
            }
            Ok(agenda.between(from, to))
        })?
    })
}

pub fn tick(service: &Service, actor: Actor, garden: GardenId, tick: Tick) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Garden(garden), |edit| {
        let (done, mut invalid) = (tick.done.unwrap_or(true), Invalid::default());
        invalid.day("date", tick.date);
        invalid.into_result()?;
        match Key::parse(&tick.key).ok_or_else(no_such_key)? {
            Key::Own(id, day) => tick_own(edit, id, day, done),
            Key::Step(id, step) => tick_step(edit, id, step, done.then_some(tick.date.unwrap_or(edit.today))),
        }
    })
}

pub fn task(service: &Service, actor: Actor, id: TaskId) -> Result<Task> {
    service.store.read(|db| access::row(db, actor, id.0))
}

pub fn create_task(service: &Service, actor: Actor, garden: GardenId, new: NewTask) -> Result<Written<Task>> {
    edit_garden(service, actor, Target::Garden(garden), |edit| {
        let task = Task::new(garden, edit.today, new)?;
        if store::season::tasks::count(edit.db(), garden)? >= limits::TASKS_IN_GARDEN {
            return Err(Invalid::field("tasks", "a garden holds at most 2,000 tasks of its own").into());
        }
        note(edit, "Added", &task)?;
        Ok(edit.ledger.insert(task)?)
    })
}

pub fn update_task(service: &Service, actor: Actor, id: TaskId, patch: TaskPatch) -> Result<Written<Task>> {
    edit_garden(service, actor, Target::Task(id), |edit| {
        let before: Task = edit.get(id.0)?;
        let after = before.patched(patch)?;
        if after != before {
            note(edit, "Changed", &after)?;
            edit.ledger.update(&before, &after)?;
        }
        Ok(after)
    })
}

pub fn delete_task(service: &Service, actor: Actor, id: TaskId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Task(id), |edit| {
        let task: Task = edit.get(id.0)?;
        note(edit, "Deleted", &task)?;
        Ok(edit.ledger.delete(&task)?)
    })
}

/// Loads all that can fall due from a day on, or be overdue.
pub(crate) fn with_agenda<T>(
    db: &mut Db,
    garden: &Garden,
    today: NaiveDate,
    from: NaiveDate,
    read: impl FnOnce(Agenda) -> T,
) -> Result<T> {
    let PlanSince { objects, plantings, plants } = &PlanSince::load(db, garden, from.min(today - NAGS_FOR))?;
    let (patches, tasks) = (&plants::pair(plantings, plants), &store::season::tasks::in_garden(db, garden.id)?);
    Ok(read(Agenda { objects, patches, tasks, almanac: Almanac::for_garden(garden, today) }))
}

/// Also checks the task's object.
fn note(edit: &mut Edit, did: &str, task: &Task) -> Result<()> {
    let place = attached::place("in", attached::object(edit, task.object_id)?.as_ref());
    edit.note(format!("{did} the task {}{place}, due {}", task.label(), text::day(task.due_on)), task.object_id, None);
    Ok(())
}

fn no_such_key() -> Error {
    Invalid::field("key", "names no task of this garden").into()
}

fn tick_own(edit: &mut Edit, id: TaskId, day: Option<NaiveDate>, done: bool) -> Result<()> {
    let task = edit.find::<Task>(id.0)?.ok_or_else(no_such_key)?;
    let due = day.unwrap_or(task.due_on);
    if due > limits::LAST_DAY || task.days(due).next() != Some(due) {
        return Err(no_such_key());
    }
    if !edit.ledger.update(&task, &task.marked(due, done))?.is_empty() {
        let did = if done { "Ticked off" } else { "Unticked" };
        let which = if task.repeat.is_some() { format!(" for {}", text::day(due)) } else { String::new() };
        edit.note(format!("{did} {}{which}", task.label()), task.object_id, None);
    }
    Ok(())
}

/// For every planting that the agenda lists under one task with this one. `on` is `None` to untick.
fn tick_step(edit: &mut Edit, id: PlantingId, step: Step, on: Option<NaiveDate>) -> Result<()> {
    let first = edit.find::<Planting>(id.0)?.ok_or_else(no_such_key)?;
    let (plant, almanac) = (plants::get(edit.db(), first.plant_id)?, edit.almanac());
    let due = step.due(&first, &plant, almanac).ok_or_else(no_such_key)?;
    let object: GardenObject = edit.get(first.object_id.0)?;
    let task_of = |planting: &Planting| {
        let when = step.due(planting, &plant, almanac);
        (planting.plant_id, when, step == Step::Sow && due < planting.planted_on, planting.steps_done.contains(&step))
    };
    if first.steps_done.contains(&step) == on.is_some() {
        return Ok(());
    }
    let mut moved = None;
    for before in store::plan::plantings::in_object(edit.db(), object.id, None)?
        .iter()
        .filter(|other| task_of(other) == task_of(&first))
    {
        let mut after = on.map_or_else(|| before.clone(), |on| before.did(step, on, &plant, almanac));
        after.mark(step, on.is_some());
        let out_of_order =
            |_| Invalid::field("date", "would put the planting's sowing, planting out and clearing out of order");
        let after = after.checked().map_err(out_of_order)?;
        moved = moved.or(Some(after.planted_on - before.planted_on).filter(|delay| delay.num_days() > 0));
        edit.ledger.update(before, &after)?;
    }
    let doing = match step {
        Step::Sow => "sowing",
        Step::Transplant => "planting out",
        Step::Harvest => "harvesting",
        Step::Clear => "clearing",
    };
    let what = format!("{doing} {} in {}", plant.name, object.name);
    let later =
        moved.map(|delay| format!(", which moves what follows by {}", text::counted(delay.num_days() as usize, "day")));
    let note = on.map_or(format!("Unticked {what}"), |on| {
        format!("Ticked off {what} on {}{}", text::day(on), later.unwrap_or_default())
    });
    edit.note(note, object.id, None);
    Ok(())
}
