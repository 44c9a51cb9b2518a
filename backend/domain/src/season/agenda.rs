//! What there is to do, day by day: the steps of the plantings, and the gardeners' own tasks.

use std::collections::{BTreeMap, HashMap};

use chrono::{Duration, NaiveDate};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    calendar::Almanac,
    steps::Step,
    task::{Repeat, Task},
};
use crate::{
    ids::{ObjectId, PlantId, PlantingId, TaskId},
    plan::{object::GardenObject, planting::Planting},
    plants::plant::Plant,
    text,
};

/// For how long a step that nobody ticks off, or a missed repeat, counts as overdue.
pub const NAGS_FOR: Duration = Duration::weeks(4);

/// One thing to do, on one day.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Todo {
    /// Names it when ticking it off. It stays the same when a planting's or a one-off task's dates move.
    pub key: String,
    /// `null` for a gardener's own task.
    #[schema(required)]
    pub step: Option<Step>,
    /// For a gardener's own task.
    #[schema(required)]
    pub task_id: Option<TaskId>,
    pub title: String,
    pub notes: String,
    pub due_on: NaiveDate,
    pub done: bool,
    #[schema(required)]
    pub repeat: Option<Repeat>,
    #[schema(required)]
    pub object_id: Option<ObjectId>,
    #[schema(required)]
    pub object_name: Option<String>,
    #[schema(required)]
    pub plant_id: Option<PlantId>,
    /// The plantings of one plant in one bed whose step falls on one day make one task.
    pub planting_ids: Vec<PlantingId>,
}

/// What a [`Todo`]'s key names.
#[derive(Debug, Clone, Copy)]
pub enum Key {
    Step(PlantingId, Step),
    /// With the day, if the task repeats.
    Own(TaskId, Option<NaiveDate>),
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Step(planting, step) => write!(f, "{step}-{planting}"),
            Self::Own(task, None) => write!(f, "task-{task}"),
            Self::Own(task, Some(day)) => write!(f, "task-{task}-{day}"),
        }
    }
}

impl Key {
    pub fn parse(key: &str) -> Option<Self> {
        let mut parts = key.splitn(3, '-');
        match (parts.next()?, parts.next()?.parse().ok()?, parts.next()) {
            ("task", id, day) => Some(Self::Own(TaskId(id), day.map(str::parse).transpose().ok()?)),
            (step, id, None) => Some(Self::Step(PlantingId(id), step.parse().ok()?)),
            _ => None,
        }
    }
}

pub struct Agenda<'a> {
    pub objects: &'a [GardenObject],
    pub patches: &'a [(&'a Planting, &'a Plant)],
    pub tasks: &'a [Task],
    pub almanac: Almanac,
}

impl Agenda<'_> {
    /// In order of days, both included. A period that holds today also gets what is overdue.
    pub fn between(&self, from: NaiveDate, to: NaiveDate) -> Vec<Todo> {
        let today = self.almanac.today;
        let nags = (from..=to).contains(&today);
        let start = if nags { from.min(today - NAGS_FOR) } else { from };
        let objects: HashMap<_, _> = self.objects.iter().map(|object| (object.id, object)).collect();

        let mut groups = BTreeMap::<_, (&Plant, Vec<&Planting>)>::new();
        for ((planting, plant), step) in self.patches.iter().flat_map(|patch| Step::ALL.map(|step| (*patch, step))) {
            let Some(due) = step.due(planting, plant, self.almanac) else { continue };
            let done = planting.steps_done.contains(&step);
            let too_late = step != Step::Clear && planting.removed_on.is_some_and(|end| end <= today);
            if (start..=to).contains(&due) && (due >= from || !(done || too_late)) {
                let indoors = step == Step::Sow && due < planting.planted_on;
                let key = (due, step, indoors, planting.object_id, plant.id, done);
                groups.entry(key).or_insert((plant, Vec::new())).1.push(planting);
            }
        }
        let of_plantings =
            groups.into_iter().filter_map(|((due_on, step, indoors, object, _, done), (plant, plantings))| {
                let object = objects.get(&object).filter(|object| object.removed_on.is_none_or(|end| due_on <= end))?;
                let count = text::thousands(plantings.iter().map(|planting| planting.points.len()).sum::<usize>());
                let (name, place) = (&plant.name, &object.name);
                let title = match step {
                    Step::Sow if indoors => format!("Sow {count} × {name} indoors, for {place}"),
                    Step::Sow => format!("Sow {count} × {name} in {place}"),
                    Step::Transplant => format!("Plant out {count} × {name} in {place}"),
                    Step::Harvest => format!("Harvest {name} in {place}"),
                    Step::Clear => format!("Clear {name} from {place}"),
                };
                let planting_ids: Vec<_> = plantings.iter().map(|planting| planting.id).collect();
                Some(Todo {
                    key: Key::Step(*planting_ids.iter().min()?, step).to_string(),
                    step: Some(step),
                    task_id: None,
                    title,
                    notes: String::new(),
                    due_on,
                    done,
                    repeat: None,
                    object_id: Some(object.id),
                    object_name: Some(place.clone()),
                    plant_id: Some(plant.id),
                    planting_ids,
                })
            });

        let own = self.tasks.iter().flat_map(|task| {
            // A one-off task is overdue until it is done. Of missed repeats, the last is enough.
            let missed =
                task.days(if task.repeat.is_some() { start } else { task.due_on }).take_while(|day| *day < from);
            let missed = missed.last().filter(|day| nags && !task.is_done(*day));
            let object_name = task.object_id.and_then(|id| objects.get(&id)).map(|object| object.name.clone());
            missed.into_iter().chain(task.days(from).take_while(|day| *day <= to)).map(move |due_on| Todo {
                key: Key::Own(task.id, task.repeat.map(|_| due_on)).to_string(),
                step: None,
                task_id: Some(task.id),
                title: task.title.clone(),
                notes: task.notes.clone(),
                due_on,
                done: task.is_done(due_on),
                repeat: task.repeat,
                object_id: task.object_id,
                object_name: object_name.clone(),
                plant_id: None,
                planting_ids: Vec::new(),
            })
        });
        let mut all: Vec<_> = of_plantings.chain(own).collect();
        all.sort_by_key(|todo| todo.due_on);
        all
    }

    /// About how large a period's own tasks would be, without making them. Long notes count as several.
    pub fn size(&self, from: NaiveDate, to: NaiveDate) -> usize {
        let weight =
            |task: &Task| 1 + if task.repeat.is_some() { (task.title.len() + task.notes.len()) / 400 } else { 0 };
        self.tasks.iter().map(|task| weight(task) * task.days(from).take_while(|day| *day <= to).count()).sum()
    }
}
