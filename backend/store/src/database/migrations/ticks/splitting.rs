//! For migration 0004: splits an old revision of a task, which holds the lists `doneDays` before and after, into one
//! revision for the task's other fields and one for each tick that came, went or moved.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use diesel::Queryable;
use serde_json::{Map, Value, json};

use crate::Result;

/// The version of a task's revisions that has no `doneDays`.
const TASK_VERSION: i32 = 2;
const TICK_VERSION: i32 = 1;

#[derive(Queryable)]
pub struct OldRevision {
    pub id: i64,
    pub change_set_id: i64,
    pub seq: i64,
    pub garden_id: i64,
    pub task_id: i64,
    pub before: Option<String>,
    pub after: Option<String>,
}

pub struct NewRevision {
    pub entity: &'static str,
    pub entity_id: i64,
    pub version: i32,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// What an old revision holds of a task, either before or after.
#[derive(Default)]
struct Side {
    /// Without `doneDays`. It is `None` if the task didn't exist.
    fields: Option<Map<String, Value>>,
    done_days: BTreeSet<NaiveDate>,
}

impl Side {
    fn parse(json: Option<&str>) -> Result<Self> {
        let Some(json) = json else { return Ok(Self::default()) };
        let mut fields: Map<String, Value> = serde_json::from_str(json)?;
        let done_days = match fields.shift_remove("doneDays") {
            Some(days) => serde_json::from_value(days)?,
            None => BTreeSet::new(),
        };
        Ok(Self { fields: Some(fields), done_days })
    }

    fn due_on(&self) -> Option<NaiveDate> {
        self.fields.as_ref()?.get("dueOn")?.as_str()?.parse().ok()
    }

    fn fields_as_json(&self) -> Option<String> {
        self.fields.clone().map(|fields| Value::Object(fields).to_string())
    }
}

/// It must be given the revisions oldest first.
#[derive(Default)]
pub struct Splitter {
    /// By task and day. A day keeps its id while it is unticked, since the next tick of that day may be an undo, which
    /// must bring back the same record.
    tick_ids: HashMap<(i64, NaiveDate), i64>,
    last_tick_id: i64,
}

impl Splitter {
    pub fn tick_id(&mut self, task_id: i64, day: NaiveDate) -> i64 {
        if let Some(id) = self.tick_ids.get(&(task_id, day)) {
            return *id;
        }
        self.last_tick_id += 1;
        self.tick_ids.insert((task_id, day), self.last_tick_id);
        self.last_tick_id
    }

    pub fn last_tick_id(&self) -> i64 {
        self.last_tick_id
    }

    /// The revisions that replace an old one, in order. `None` if it holds no tick, and so can stay as it is.
    pub fn split(&mut self, old: &OldRevision) -> Result<Option<Vec<NewRevision>>> {
        let before = Side::parse(old.before.as_deref())?;
        let after = Side::parse(old.after.as_deref())?;
        if before.done_days.is_empty() && after.done_days.is_empty() {
            return Ok(None);
        }
        let mut revisions = self.tick_revisions(old, &before, &after);
        let task = NewRevision {
            entity: "task",
            entity_id: old.task_id,
            version: TASK_VERSION,
            before: before.fields_as_json(),
            after: after.fields_as_json(),
        };
        match &after.fields {
            // A task is deleted after its ticks, so that undo brings it back before them.
            None => revisions.push(task),
            Some(changed) if changed.is_empty() => {}
            Some(_) => revisions.insert(0, task),
        }
        Ok(Some(revisions))
    }

    fn tick_revisions(&mut self, old: &OldRevision, before: &Side, after: &Side) -> Vec<NewRevision> {
        let mut unticked = &before.done_days - &after.done_days;
        let mut ticked = &after.done_days - &before.done_days;
        let mut revisions = Vec::new();

        // When a one-off task that was done got another due day, its tick went along.
        if let Some(from) = before.due_on()
            && let Some(to) = after.due_on()
            && unticked.contains(&from)
            && ticked.contains(&to)
        {
            unticked.remove(&from);
            ticked.remove(&to);
            revisions.push(self.move_tick(old.task_id, from, to));
        }
        for day in unticked {
            let id = self.tick_id(old.task_id, day);
            revisions.push(tick_revision(id, Some(whole_tick(old, id, day)), None));
        }
        for day in ticked {
            let id = self.tick_id(old.task_id, day);
            revisions.push(tick_revision(id, None, Some(whole_tick(old, id, day))));
        }
        revisions
    }

    /// The two days swap their ids, so that moving the tick back leaves each day with the id that it had.
    fn move_tick(&mut self, task_id: i64, from: NaiveDate, to: NaiveDate) -> NewRevision {
        let moved_id = self.tick_id(task_id, from);
        self.tick_ids.remove(&(task_id, from));
        if let Some(unused_id) = self.tick_ids.insert((task_id, to), moved_id) {
            self.tick_ids.insert((task_id, from), unused_id);
        }
        tick_revision(moved_id, Some(json!({ "dueOn": from })), Some(json!({ "dueOn": to })))
    }
}

fn whole_tick(old: &OldRevision, id: i64, day: NaiveDate) -> Value {
    json!({ "id": id, "gardenId": old.garden_id, "taskId": old.task_id, "dueOn": day })
}

fn tick_revision(id: i64, before: Option<Value>, after: Option<Value>) -> NewRevision {
    NewRevision {
        entity: "tick",
        entity_id: id,
        version: TICK_VERSION,
        before: before.map(|fields| fields.to_string()),
        after: after.map(|fields| fields.to_string()),
    }
}
