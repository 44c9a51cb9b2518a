//! How ticking or unticking a gardener's own task is undone.

use super::UndoRules;
use crate::{Result, edit::Edit};
use domain::{
    findings::{conflict::RecordLabel, subjects::task_title},
    season::{task::Task, tick::Tick},
};

impl UndoRules for Tick {
    const IS_REMOVED_IN_BULK: bool = true;

    fn conflict_label(&self, edit: &mut Edit) -> Result<RecordLabel> {
        let task = edit.find::<Task>(self.task_id.0)?;
        Ok(RecordLabel::Tick { task_title: task.as_ref().map(task_title) })
    }

    /// The day may have been ticked again since this tick was taken away.
    fn has_duplicate(&self, edit: &mut Edit) -> Result<bool> {
        let same_day = store::season::ticks::find(edit.db(), self.task_id, self.due_on)?;
        Ok(same_day.is_some_and(|other| other.id != self.id))
    }
}
