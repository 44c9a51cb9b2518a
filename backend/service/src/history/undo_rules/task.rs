//! How a change to a gardener's own task is undone.

use super::UndoRules;
use crate::{Result, edit::Edit};
use domain::{
    findings::{conflict::RecordLabel, subjects::task_title},
    season::task::Task,
};

impl UndoRules for Task {
    fn conflict_label(&self, _: &mut Edit) -> Result<RecordLabel> {
        Ok(RecordLabel::Task { title: task_title(self) })
    }
}
