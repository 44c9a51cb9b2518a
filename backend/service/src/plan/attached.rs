//! The records that point at an object or a planting, and outlive it.

use crate::{Result, edit::Edit};
use domain::{
    ids::{ObjectId, PlantingId},
    invalid::Invalid,
    page::Page,
    plan::object::GardenObject,
    records::{
        harvest::{Harvest, HarvestFilter},
        journal::{JournalEntry, JournalFilter},
    },
    season::task::Task,
};

#[derive(Default)]
pub struct Attached {
    entries: Vec<JournalEntry>,
    harvests: Vec<Harvest>,
    tasks: Vec<Task>,
}

impl Attached {
    pub fn to_object(edit: &mut Edit, id: ObjectId) -> Result<Self> {
        let (garden, object_id) = (edit.garden.id, Some(id));
        Ok(Self {
            entries: store::records::journal::find(
                edit.db(),
                garden,
                &JournalFilter { object_id, ..Default::default() },
                Page::ALL,
            )?,
            harvests: store::records::harvests::find(
                edit.db(),
                garden,
                HarvestFilter { object_id, ..Default::default() },
                Page::ALL,
            )?,
            tasks: store::season::tasks::of_object(edit.db(), id)?,
        })
    }

    pub fn to_planting(edit: &mut Edit, id: PlantingId) -> Result<Self> {
        let (garden, filter) = (edit.garden.id, JournalFilter { planting_id: Some(id), ..Default::default() });
        Ok(Self { entries: store::records::journal::find(edit.db(), garden, &filter, Page::ALL)?, ..Self::default() })
    }

    pub fn in_words(&self) -> Vec<String> {
        let counts = [
            (self.entries.len(), "a journal entry", "journal entries"),
            (self.harvests.len(), "a harvest", "harvests"),
            (self.tasks.len(), "a task", "tasks"),
        ];
        let words = |(count, one, many): (usize, &str, &str)| {
            if count == 1 { one.to_owned() } else { format!("{count} {many}") }
        };
        counts.into_iter().filter(|(count, ..)| *count > 0).map(words).collect()
    }

    pub fn detach_from_object(self, edit: &mut Edit) -> Result<()> {
        for entry in &self.entries {
            edit.ledger.update(entry, &JournalEntry { object_id: None, ..entry.clone() })?;
        }
        for harvest in &self.harvests {
            edit.ledger.update(harvest, &Harvest { object_id: None, ..harvest.clone() })?;
        }
        for task in &self.tasks {
            edit.ledger.update(task, &Task { object_id: None, ..task.clone() })?;
        }
        Ok(())
    }

    pub fn detach_from_planting(self, edit: &mut Edit) -> Result<()> {
        for entry in &self.entries {
            edit.ledger.update(entry, &JournalEntry { planting_id: None, ..entry.clone() })?;
        }
        Ok(())
    }
}

/// The object that a record names, which must be this garden's.
pub(crate) fn object(edit: &mut Edit, id: Option<ObjectId>) -> Result<Option<GardenObject>> {
    let elsewhere = || Invalid::field("objectId", "is not an object of this garden").into();
    id.map(|id| edit.find(id.0)?.ok_or_else(elsewhere)).transpose()
}

/// " on Long bed", or nothing.
pub(crate) fn place(preposition: &str, object: Option<&GardenObject>) -> String {
    object.map(|object| format!(" {preposition} {}", object.name)).unwrap_or_default()
}
