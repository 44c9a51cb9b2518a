//! The table of gardeners' own tasks. The steps of plantings are not stored: the agenda works them out.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{Db, Error, Result, schema::tasks};
use domain::{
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
    notes: String,
}

fn row(task: &Task) -> Result<Row> {
    let repeat_rule = match &task.repeat {
        Some(repeat) => Some(serde_json::to_string(repeat)?),
        None => None,
    };
    Ok(Row {
        id: task.id.0,
        garden_id: task.garden_id.0,
        object_id: task.object_id.map(|id| id.0),
        title: task.title.clone(),
        due_on: task.due_on,
        repeat_rule,
        notes: task.notes.clone(),
    })
}

impl TryFrom<Row> for Task {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let repeat = match &row.repeat_rule {
            Some(json) => Some(serde_json::from_str(json)?),
            None => None,
        };
        Ok(Self {
            id: TaskId(row.id),
            garden_id: GardenId(row.garden_id),
            title: row.title,
            notes: row.notes,
            object_id: row.object_id.map(ObjectId),
            due_on: row.due_on,
            repeat,
        })
    }
}

stored_record!(Task, table: tasks, parents: { Object => object_id });

pub fn count(db: &mut Db, garden: GardenId) -> Result<i64> {
    Ok(each!(db, |c| tasks::table.filter(tasks::garden_id.eq(garden.0)).count().get_result(c))?)
}
