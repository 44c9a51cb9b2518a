//! Writing the ticks of a gardener's own task. Each tick is a record that stands for one due day.

use chrono::NaiveDate;

use crate::{Result, edit::Edit};
use domain::{
    history::kinds::EntityKind,
    season::{task::Task, tick::Tick},
};
use store::{history::stored_record::StoredRecord, season::ticks};

/// Ticks or unticks one due day. Returns whether that changed anything.
pub fn set_done(edit: &mut Edit, task: &Task, due_on: NaiveDate, done: bool) -> Result<bool> {
    match ticks::find(edit.db(), task.id, due_on)? {
        None if done => {
            edit.ledger.insert(Tick::new(task.garden_id, task.id, due_on))?;
            Ok(true)
        }
        Some(tick) if !done => {
            edit.delete(&tick)?;
            Ok(true)
        }
        _ => Ok(false),
    }
}

/// Keeps a one-off task done when it is edited, by moving its tick to its new due day.
pub fn follow_due_day(edit: &mut Edit, before: &Task, after: &Task) -> Result<()> {
    if before.repeat.is_some() || after.repeat.is_some() {
        return Ok(());
    }
    let Some(tick) = ticks::find(edit.db(), before.id, before.due_on)? else { return Ok(()) };
    // Any other tick is left over from when the task repeated, and could be on the new day.
    for other in Tick::load_children(edit.db(), EntityKind::Task, &[before.id.0])? {
        if other.id != tick.id {
            edit.delete(&other)?;
        }
    }
    edit.ledger.update(&tick, &Tick { due_on: after.due_on, ..tick.clone() })?;
    Ok(())
}
