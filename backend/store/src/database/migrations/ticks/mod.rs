//! The Rust part of migration 0004. Until then a task kept its ticks in one list, `done_days`, and every tick stored
//! that whole list twice in history. This makes each tick a row, and rewrites history as if it always had been.

mod splitting;

use std::collections::BTreeSet;

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::{CHUNK, Db, Result};
use splitting::{NewRevision, OldRevision, Splitter};

/// An old revision may hold ten years of days, twice.
const OLD_REVISIONS_AT_A_TIME: usize = 100;

// The tables as they are at this migration, which later changes to `schema.rs` must not alter.
diesel::table! {
    tasks (id) {
        id -> BigInt,
        garden_id -> BigInt,
        done_days -> Text,
    }
}

diesel::table! {
    ticks (id) {
        id -> BigInt,
        garden_id -> BigInt,
        task_id -> BigInt,
        due_on -> Date,
    }
}

diesel::table! {
    change_sets (id) {
        id -> BigInt,
        garden_id -> BigInt,
    }
}

diesel::table! {
    revisions (id) {
        id -> BigInt,
        change_set_id -> BigInt,
        seq -> BigInt,
        entity -> Text,
        entity_id -> BigInt,
        version -> Integer,
        tied -> Bool,
        fields_before -> Nullable<Text>,
        fields_after -> Nullable<Text>,
    }
}

diesel::joinable!(revisions -> change_sets (change_set_id));
diesel::allow_tables_to_appear_in_same_query!(revisions, change_sets);

#[derive(Queryable)]
struct TaskRow {
    id: i64,
    garden_id: i64,
    done_days: String,
}

#[derive(Insertable)]
#[diesel(table_name = ticks, treat_none_as_default_value = false)]
struct TickRow {
    id: i64,
    garden_id: i64,
    task_id: i64,
    due_on: NaiveDate,
}

#[derive(Insertable)]
#[diesel(table_name = revisions, treat_none_as_default_value = false)]
struct RevisionRow {
    id: i64,
    change_set_id: i64,
    seq: i64,
    entity: &'static str,
    entity_id: i64,
    version: i32,
    tied: bool,
    fields_before: Option<String>,
    fields_after: Option<String>,
}

/// The revisions that take the place of one old revision.
struct Replacement {
    old_id: i64,
    change_set_id: i64,
    seq: i64,
    revisions: Vec<NewRevision>,
}

pub fn make_ticks_records(db: &mut Db) -> Result<()> {
    let mut splitter = Splitter::default();
    let replacements = take_out_old_revisions(db, &mut splitter)?;
    insert_replacements(db, replacements)?;
    insert_ticks(db, &mut splitter)?;
    // The ids of ticks that are only in history stay free, for the undo that brings them back.
    set_last_id(db, "ticks", splitter.last_tick_id())?;
    db.run("ALTER TABLE tasks DROP COLUMN done_days")
}

/// Deletes each task revision that holds a tick, and returns what must take its place, oldest first.
fn take_out_old_revisions(db: &mut Db, splitter: &mut Splitter) -> Result<Vec<Replacement>> {
    let task_revisions = revisions::table.filter(revisions::entity.eq("task")).order(revisions::id);
    let ids: Vec<i64> = each!(db, |c| task_revisions.select(revisions::id).load(c))?;
    let mut replacements = Vec::new();
    for page in ids.chunks(OLD_REVISIONS_AT_A_TIME) {
        let query = revisions::table
            .inner_join(change_sets::table)
            .filter(revisions::id.eq_any(page))
            .order(revisions::id)
            .select((
                revisions::id,
                revisions::change_set_id,
                revisions::seq,
                change_sets::garden_id,
                revisions::entity_id,
                revisions::fields_before,
                revisions::fields_after,
            ));
        let mut replaced_ids = Vec::new();
        for old in each!(db, |c| query.load::<OldRevision>(c))? {
            if let Some(revisions) = splitter.split(&old)? {
                replaced_ids.push(old.id);
                replacements.push(Replacement {
                    old_id: old.id,
                    change_set_id: old.change_set_id,
                    seq: old.seq,
                    revisions,
                });
            }
        }
        each!(db, |c| diesel::delete(revisions::table.filter(revisions::id.eq_any(&replaced_ids))).execute(c))?;
    }
    Ok(replacements)
}

/// The ids of revisions give their order. So if one revision has become several, the ids are first spread apart to
/// make room for those in its place.
fn insert_replacements(db: &mut Db, replacements: Vec<Replacement>) -> Result<()> {
    let Some(last_replaced) = replacements.last() else { return Ok(()) };
    let last_kept: Option<i64> = each!(db, |c| revisions::table.select(diesel::dsl::max(revisions::id)).first(c))?;
    let last_id = last_replaced.old_id.max(last_kept.unwrap_or(0));
    let stride = replacements.iter().map(|replacement| replacement.revisions.len() as i64).fold(1, i64::max);
    // With this offset every new id is above every old one, so no two rows collide while the update runs.
    let offset = if stride > 1 { last_id } else { 0 };
    let spread = |id: i64| id * stride + offset;
    if stride > 1 {
        db.run(&format!(
            "UPDATE revisions SET id = id * {stride} + {offset};
             UPDATE seed_lots SET deleted_after_revision = deleted_after_revision * {stride} + {offset}"
        ))?;
        set_last_id(db, "revisions", spread(last_id + 1))?;
    }

    let mut rows = Vec::new();
    for replacement in replacements {
        for (place, revision) in (0..).zip(replacement.revisions) {
            rows.push(RevisionRow {
                id: spread(replacement.old_id) + place,
                change_set_id: replacement.change_set_id,
                seq: replacement.seq,
                entity: revision.entity,
                entity_id: revision.entity_id,
                version: revision.version,
                tied: false,
                fields_before: revision.before,
                fields_after: revision.after,
            });
        }
    }
    for chunk in rows.chunks(CHUNK) {
        each!(db, |c| diesel::insert_into(revisions::table).values(chunk).execute(c))?;
    }
    Ok(())
}

/// Stores the ticks that the tasks have now, under the ids that their rewritten history gave them.
fn insert_ticks(db: &mut Db, splitter: &mut Splitter) -> Result<()> {
    let ticked_tasks = tasks::table.filter(tasks::done_days.ne("[]")).order(tasks::id);
    for task in each!(db, |c| ticked_tasks.load::<TaskRow>(c))? {
        let mut rows = Vec::new();
        for due_on in serde_json::from_str::<BTreeSet<NaiveDate>>(&task.done_days)? {
            let id = splitter.tick_id(task.id, due_on);
            rows.push(TickRow { id, garden_id: task.garden_id, task_id: task.id, due_on });
        }
        for chunk in rows.chunks(CHUNK) {
            each!(db, |c| diesel::insert_into(ticks::table).values(chunk).execute(c))?;
        }
    }
    Ok(())
}

/// Makes the database give a table's new rows ids above `last_id`.
fn set_last_id(db: &mut Db, table: &str, last_id: i64) -> Result<()> {
    if last_id == 0 {
        return Ok(());
    }
    let statement = match db {
        Db::Postgres(_) => format!("SELECT setval(pg_get_serial_sequence('{table}', 'id'), {last_id})"),
        Db::Sqlite(_) => format!(
            "DELETE FROM sqlite_sequence WHERE name = '{table}'; INSERT INTO sqlite_sequence VALUES ('{table}', {last_id})"
        ),
    };
    db.run(&statement)
}
