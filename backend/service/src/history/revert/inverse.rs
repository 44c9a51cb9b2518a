//! Undoes revisions one by one, newest first, against the rows as they are now.

use std::{cell::RefCell, collections::HashSet};

use super::{
    LEFT_AS_IT_IS,
    neighbours::Neighbours,
    rows::{Removable, Revertible},
    untouched,
};
use crate::{Error, Result, edit::Edit};
use domain::{
    history::{
        change_set::{Conflict, ConflictKind, EntityKind, OnConflict, Revision},
        fields::Fields,
    },
    ids::ChangeSetId,
    plan::{garden::Garden, object::GardenObject, planting::Planting},
    records::{harvest::Harvest, journal::JournalEntry, seed::AddedLot},
    season::task::Task,
};
use store::history::revisions::{self, StoredRevision};

/// One revert under way. With `fail` it goes on as `skip` does, so that every conflict is listed; the caller rolls back.
pub struct Inverter {
    pub on_conflict: OnConflict,
    /// Each once.
    pub conflicts: Vec<Conflict>,
    /// Those that were left as they are.
    pub left_out: Vec<Conflict>,
    /// Sentences on rows that came back without something that is gone for good.
    pub remarks: Vec<String>,
    /// Whether the garden may now hold more than it did.
    pub may_have_grown: bool,
    listed: HashSet<Conflict>,
    neighbours: RefCell<Neighbours>,
}

type Write = Box<dyn FnOnce(&mut Edit) -> Result<()>>;

/// The undoing of one revision, worked out but not yet written.
struct Inverse<'a> {
    revision: &'a Revision,
    /// The revisions that it is undone together with, itself included.
    group: &'a [Revision],
    neighbours: &'a RefCell<Neighbours>,
    overwrite: bool,
    conflicts: Vec<Conflict>,
    write: Option<Write>,
    remark: Option<String>,
}

impl Inverter {
    pub fn new(on_conflict: OnConflict) -> Self {
        Self {
            on_conflict,
            conflicts: Vec::new(),
            left_out: Vec::new(),
            remarks: Vec::new(),
            may_have_grown: false,
            listed: HashSet::new(),
            neighbours: RefCell::default(),
        }
    }

    pub fn undo(&mut self, edit: &mut Edit, id: ChangeSetId) -> Result<()> {
        for page in revisions::pages(edit.db(), id)?.into_iter().rev() {
            let page = page.load(edit.db())?;
            let page = parse(&untouched::remove(edit, page)?)?;
            for group in page.chunk_by(|_, next| next.tied).rev() {
                self.undo_group(edit, group)?;
            }
        }
        Ok(())
    }

    /// Does a change set again, which is undoing its mirror image.
    pub fn redo(&mut self, edit: &mut Edit, id: ChangeSetId) -> Result<()> {
        for page in revisions::pages(edit.db(), id)? {
            let mut page = parse(&page.load(edit.db())?)?;
            for group in page.chunk_by_mut(|_, next| next.tied) {
                group.reverse();
                for revision in group.iter_mut() {
                    std::mem::swap(&mut revision.before, &mut revision.after);
                }
                self.undo_group(edit, group)?;
            }
        }
        Ok(())
    }

    /// Tied revisions are undone together or not at all.
    fn undo_group(&mut self, edit: &mut Edit, group: &[Revision]) -> Result<()> {
        let overwrite = self.on_conflict == OnConflict::Overwrite;
        let stands =
            |conflict: &Conflict| !overwrite || matches!(conflict.kind, ConflictKind::Missing | ConflictKind::Invalid);
        let mut inverses = Vec::new();
        for revision in group.iter().rev() {
            let neighbours = &self.neighbours;
            let mut inverse =
                Inverse { revision, group, neighbours, overwrite, conflicts: Vec::new(), write: None, remark: None };
            match revision.entity {
                EntityKind::Garden => inverse.of_update::<Garden>(edit)?,
                EntityKind::Object => inverse.of::<GardenObject>(edit)?,
                EntityKind::Planting => inverse.of::<Planting>(edit)?,
                EntityKind::JournalEntry => inverse.of::<JournalEntry>(edit)?,
                EntityKind::Harvest => inverse.of::<Harvest>(edit)?,
                EntityKind::Task => inverse.of::<Task>(edit)?,
                EntityKind::SeedLot => inverse.of::<AddedLot>(edit)?,
            }
            self.may_have_grown |= revision.before.is_some();
            inverses.push(inverse);
        }
        let broken = group.len() > 1 && inverses.iter().flat_map(|inverse| &inverse.conflicts).any(stands);
        let start = edit.ledger.position();
        for Inverse { conflicts, write, remark, .. } in inverses {
            if !broken && let Some(write) = write {
                write(edit)?;
                self.remarks.extend(remark);
            }
            for mut conflict in conflicts {
                let is_left_out = self.on_conflict != OnConflict::Fail && stands(&conflict);
                if is_left_out {
                    conflict.message.push_str(LEFT_AS_IT_IS);
                }
                if self.listed.insert(conflict.clone()) {
                    self.left_out.extend(is_left_out.then(|| conflict.clone()));
                    self.conflicts.push(conflict);
                }
            }
        }
        if group.len() > 1 {
            edit.ledger.tie_since(start);
        }
        Ok(())
    }
}

fn parse(page: &[StoredRevision]) -> Result<Vec<Revision>> {
    page.iter().map(|revision| Ok(revision.parse()?)).collect()
}

impl Inverse<'_> {
    fn of<P: Removable>(&mut self, edit: &mut Edit) -> Result<()> {
        match (&self.revision.before, &self.revision.after) {
            (Some(before), None) => self.of_delete::<P>(edit, before),
            (None, Some(after)) => self.of_create::<P>(edit, after),
            _ => self.of_update::<P>(edit),
        }
    }

    fn of_create<P: Removable>(&mut self, edit: &mut Edit, made: &Fields) -> Result<()> {
        let Some(row) = edit.find::<P>(self.revision.entity_id)? else { return Ok(()) };
        if let Some(message) = row.must_stay(edit)? {
            self.conflict(ConflictKind::Invalid, None, message);
            return Ok(());
        }
        let now = row.fields()?;
        if made.iter().any(|(field, value)| now.get(field) != Some(value)) {
            // A link that an earlier revert had to drop is no edit of anyone's.
            let mut as_made = P::from_fields(made)?;
            as_made.drop_dead_link(edit, Some(&row), self.revision)?;
            let as_made = as_made.fields()?;
            for field in made.keys().filter(|field| now.get(*field) != as_made.get(*field)) {
                self.changed(edit, &row, field)?;
            }
        }
        if let Some(children) = row.children(edit)? {
            let message = format!("{} has gained {children} since.", row.label(edit)?);
            self.conflict(ConflictKind::Children, None, message);
        }
        if self.overwrite || self.conflicts.is_empty() {
            self.write = Some(Box::new(move |edit| row.remove(edit)));
        }
        Ok(())
    }

    fn of_delete<P: Removable>(&mut self, edit: &mut Edit, deleted: &Fields) -> Result<()> {
        if edit.find::<P>(self.revision.entity_id)?.is_none()
            && let Some(row) = self.admit(edit, None, P::from_fields(deleted)?)?
        {
            self.write = Some(Box::new(move |edit| Ok(edit.ledger.insert(row).map(drop)?)));
        }
        Ok(())
    }

    fn of_update<E: Revertible>(&mut self, edit: &mut Edit) -> Result<()> {
        let Revision { before: Some(before), after: Some(after), entity, entity_id, .. } = self.revision else {
            return Err(Error::internal("a garden's history holds its own creation or deletion"));
        };
        let Some(row) = edit.find::<E>(*entity_id)? else {
            self.conflict(
                ConflictKind::Missing,
                None,
                format!("The {} that was changed has been deleted since.", entity.in_words()),
            );
            return Ok(());
        };
        let mut fields = row.fields()?;
        for (field, was) in before {
            let moved_on = fields.get(field) != after.get(field) && fields.get(field) != Some(was);
            if moved_on {
                self.changed(edit, &row, field)?;
            }
            if !moved_on || self.overwrite {
                fields.insert(field.clone(), was.clone());
            }
        }
        if let Some(restored) = self.admit(edit, Some(&row), E::from_fields(&fields)?)? {
            self.write = Some(Box::new(move |edit| Ok(edit.ledger.update(&row, &restored).map(drop)?)));
        }
        Ok(())
    }

    /// The row to write, unless it can't go back.
    fn admit<E: Revertible>(&mut self, edit: &mut Edit, current: Option<&E>, mut restored: E) -> Result<Option<E>> {
        if let Some(lost) = restored.drop_dead_link(edit, current, self.revision)? {
            self.remark = Some(format!("{} came back without {lost}.", restored.label(edit)?));
        }
        let row = match restored.clone().validated() {
            Ok(row) => row,
            Err(invalid) => {
                let message = format!("{} would no longer be valid ({invalid}).", restored.label(edit)?);
                self.conflict(ConflictKind::Invalid, None, message);
                return Ok(None);
            }
        };
        if let Some(parent) = row.deleted_parent(edit, current)? {
            let message = format!("{} belongs to {parent} that has been deleted.", row.label(edit)?);
            self.conflict(ConflictKind::Missing, None, message);
            return Ok(None);
        }
        let in_its_place = row.usurper(edit, &mut self.neighbours.borrow_mut(), current, self.revision, self.group)?;
        if let Some(other) = in_its_place {
            let message = format!("{} would return to ground that now holds {other}.", row.label(edit)?);
            self.conflict(ConflictKind::Replanted, None, message);
            return Ok(self.overwrite.then_some(row));
        }
        Ok(Some(row))
    }

    fn changed<E: Revertible>(&mut self, edit: &mut Edit, row: &E, field: &str) -> Result<()> {
        let message = format!("The {} of {} changed since.", in_words(field), row.label(edit)?);
        self.conflict(ConflictKind::Changed, Some(field.to_owned()), message);
        Ok(())
    }

    fn conflict(&mut self, kind: ConflictKind, field: Option<String>, message: String) {
        self.conflicts.push(Conflict {
            kind,
            entity: self.revision.entity,
            entity_id: self.revision.entity_id,
            field,
            message,
        });
    }
}

fn in_words(field: &str) -> &str {
    match field {
        "xCm" => "east-west position",
        "yCm" => "north-south position",
        "widthCm" => "width",
        "heightCm" => "length",
        "rotationDeg" => "rotation",
        "elevationCm" => "height",
        "zIndex" => "stacking order",
        "color" => "colour",
        "points" => "layout",
        "objectId" => "bed",
        "plantId" => "plant",
        "spacingCm" => "spacing",
        "plantedOn" => "planting date",
        "removedOn" => "end date",
        "sownOn" => "sowing date",
        "seedLotId" => "seed lot",
        "stepsDone" | "doneDays" => "ticked-off tasks",
        "dismissedChecks" => "dismissed warnings",
        "locked" => "lock",
        "backdrop" => "background picture",
        "plantingId" => "planting",
        "observedAt" | "harvestedOn" | "dueOn" => "date",
        "body" => "text",
        "edits" => "details",
        "photoIds" => "photos",
        "grams" => "weight",
        "timeZone" => "time zone",
        "lastFrost" => "last frost",
        "firstFrost" => "first frost",
        plain => plain,
    }
}
