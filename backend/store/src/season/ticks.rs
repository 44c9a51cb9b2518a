//! The table of ticks, each of which says that a gardener's own task was done for one due day.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{
    Db, Error, Result, read,
    schema::{tasks, ticks},
};
use domain::{
    ids::{GardenId, TaskId, TickId},
    season::tick::Tick,
};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = ticks, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: i64,
    task_id: i64,
    due_on: NaiveDate,
}

fn row(tick: &Tick) -> Result<Row> {
    Ok(Row { id: tick.id.0, garden_id: tick.garden_id.0, task_id: tick.task_id.0, due_on: tick.due_on })
}

impl TryFrom<Row> for Tick {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            id: TickId(row.id),
            garden_id: GardenId(row.garden_id),
            task_id: TaskId(row.task_id),
            due_on: row.due_on,
        })
    }
}

stored_record!(Tick, table: ticks, parents: { Task => task_id });

/// The tick of a task for one due day.
pub fn find(db: &mut Db, task: TaskId, due_on: NaiveDate) -> Result<Option<Tick>> {
    let mut found: Vec<Tick> = load_where!(db, ticks, ticks::task_id.eq(task.0).and(ticks::due_on.eq(due_on)))?;
    Ok(found.pop())
}

/// The due days of a task that are ticked off, oldest first.
pub fn done_days(db: &mut Db, task: TaskId) -> Result<Vec<NaiveDate>> {
    let query = ticks::table.filter(ticks::task_id.eq(task.0)).order(ticks::due_on).select(ticks::due_on);
    Ok(each!(db, |c| query.load(c))?)
}

/// The ticks that an agenda needs: those from a day on, and those of each task's first due day, since a one-off task
/// is overdue however old it is.
pub fn for_agenda(db: &mut Db, garden: GardenId, from: NaiveDate) -> Result<Vec<Tick>> {
    let query = ticks::table
        .inner_join(tasks::table)
        .filter(ticks::garden_id.eq(garden.0))
        .filter(ticks::due_on.ge(from).or(ticks::due_on.eq(tasks::due_on)));
    read(each!(db, |c| query.select(Row::as_select()).load(c))?)
}
