//! How a change to a journal entry is undone.

use super::{Restoring, UndoRules};
use crate::{Result, edit::Edit};
use domain::{
    findings::{
        conflict::{RecordLabel, RemarkKind},
        subjects::JournalExcerpt,
    },
    records::journal::JournalEntry,
};

impl UndoRules for JournalEntry {
    fn conflict_label(&self, _: &mut Edit) -> Result<RecordLabel> {
        Ok(RecordLabel::JournalEntry { entry: JournalExcerpt::new(self) })
    }

    fn drop_dead_link(&mut self, edit: &mut Edit, _: &Restoring<Self>) -> Result<Option<RemarkKind>> {
        let mut still_there = Vec::new();
        for photo in &self.photo_ids {
            if store::records::photos::garden_of(edit.db(), *photo)?.is_some() {
                still_there.push(*photo);
            }
        }
        if still_there.len() == self.photo_ids.len() {
            return Ok(None);
        }
        self.photo_ids = still_there;
        Ok(Some(RemarkKind::PhotosErased))
    }
}
