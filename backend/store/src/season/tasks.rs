//! Gardeners' own tasks.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{
    Db, Error, Result,
    history::ledger::{Entity, Part, Recorded},
    read,
    schema::tasks,
};
use domain::{
    history::change_set::EntityKind,
    ids::{GardenId, ObjectId, TaskId},
    season::task::Task,
};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = tasks, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: i64,
    object_id: Option<i64>,
    title: String,
    due_on: NaiveDate,
    repeat_rule: Option<String>,
    done_days: String,
    notes: String,
}

fn row(task: &Task) -> Result<Row> {
    Ok(Row {
        id: task.id.0,
        garden_id: task.garden_id.0,
        object_id: task.object_id.map(|id| id.0),
        title: task.title.clone(),
        due_on: task.due_on,
        repeat_rule: task.repeat.as_ref().map(serde_json::to_string).transpose()?,
        done_days: serde_json::to_string(&task.done_days)?,
        notes: task.notes.clone(),
    })
}

impl TryFrom<Row> for Task {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            id: TaskId(row.id),
            garden_id: GardenId(row.garden_id),
            title: row.title,
            notes: row.notes,
            object_id: row.object_id.map(ObjectId),
            due_on: row.due_on,
            repeat: row.repeat_rule.as_deref().map(serde_json::from_str).transpose()?,
            done_days: serde_json::from_str(&row.done_days)?,
        })
    }
}

garden_part!(Task, TaskId, Task, tasks);

pub fn in_garden(db: &mut Db, garden: GardenId) -> Result<Vec<Task>> {
    let query = tasks::table.filter(tasks::garden_id.eq(garden.0)).order(tasks::id);
    read(each!(db, |c| query.select(Row::as_select()).load(c))?)
}

pub fn of_object(db: &mut Db, object: ObjectId) -> Result<Vec<Task>> {
    read(each!(db, |c| tasks::table.filter(tasks::object_id.eq(object.0)).select(Row::as_select()).load(c))?)
}

pub fn count(db: &mut Db, garden: GardenId) -> Result<i64> {
    Ok(each!(db, |c| tasks::table.filter(tasks::garden_id.eq(garden.0)).count().get_result(c))?)
}
