//! Undoes revisions one by one, newest first, against the rows as they are now.

use std::cell::RefCell;

use super::{
    neighbours::Neighbours,
    rows::{Removable, Revertible},
};
use crate::{
    domain::{
        fields::Fields,
        garden::Garden,
        harvest::Harvest,
        history::{Conflict, ConflictKind, EntityKind, OnConflict, Revision},
        journal::JournalEntry,
        object::GardenObject,
        planting::Planting,
        task::Task,
    },
    service::{Error, Result, edit::Edit},
};

#[derive(Default)]
pub struct Outcome {
    pub conflicts: Vec<Conflict>,
    /// The messages of the conflicts that were left as they are.
    pub left_out: Vec<String>,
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
}

/// With `fail` it goes on as `skip` does, so that every conflict is listed; the caller rolls back.
pub fn apply(edit: &mut Edit, revisions: &[Revision], on_conflict: OnConflict) -> Result<Outcome> {
    let overwrite = on_conflict == OnConflict::Overwrite;
    let stands =
        |conflict: &Conflict| !overwrite || matches!(conflict.kind, ConflictKind::Missing | ConflictKind::Invalid);
    let (mut outcome, neighbours) = (Outcome::default(), &RefCell::default());
    let mut listed = std::collections::HashSet::new();
    for group in revisions.chunk_by(|_, next| next.tied).rev() {
        let mut inverses = Vec::new();
        for revision in group.iter().rev() {
            let mut inverse = Inverse { revision, group, neighbours, overwrite, conflicts: Vec::new(), write: None };
            match revision.entity {
                EntityKind::Garden => inverse.of_update::<Garden>(edit)?,
                EntityKind::Object => inverse.of::<GardenObject>(edit)?,
                EntityKind::Planting => inverse.of::<Planting>(edit)?,
                EntityKind::JournalEntry => inverse.of::<JournalEntry>(edit)?,
                EntityKind::Harvest => inverse.of::<Harvest>(edit)?,
                EntityKind::Task => inverse.of::<Task>(edit)?,
            }
            inverses.push(inverse);
        }
        let broken = group.len() > 1 && inverses.iter().flat_map(|inverse| &inverse.conflicts).any(stands);
        let start = edit.ledger.position();
        for Inverse { conflicts, write, .. } in inverses {
            write.filter(|_| !broken).map(|write| write(edit)).transpose()?;
            for mut conflict in conflicts {
                if on_conflict != OnConflict::Fail && stands(&conflict) {
                    conflict.message.push_str(" It was left as it is.");
                    outcome.left_out.push(conflict.message.clone());
                }
                if listed.insert(conflict.clone()) {
                    outcome.conflicts.push(conflict);
                }
            }
        }
        if group.len() > 1 {
            edit.ledger.tie_since(start);
        }
    }
    Ok(outcome)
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
        let now = row.fields()?;
        for field in made.keys().filter(|field| now.get(*field) != made.get(*field)) {
            self.changed(edit, &row, field)?;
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
    fn admit<E: Revertible>(&mut self, edit: &mut Edit, current: Option<&E>, restored: E) -> Result<Option<E>> {
        let label = restored.label(edit)?;
        let (kind, message, row) = match restored.validated() {
            Err(invalid) => (ConflictKind::Invalid, format!("{label} would no longer be valid ({invalid})."), None),
            Ok(row) if row.is_orphan(edit)? => {
                (ConflictKind::Missing, format!("{label} belongs to a bed or planting that has been deleted."), None)
            }
            Ok(row) => {
                match row.usurper(edit, &mut self.neighbours.borrow_mut(), current, self.revision, self.group)? {
                    None => return Ok(Some(row)),
                    Some(other) => {
                        let message = format!("{label} would return to ground that now holds {other}.");
                        (ConflictKind::Replanted, message, self.overwrite.then_some(row))
                    }
                }
            }
        };
        self.conflict(kind, None, message);
        Ok(row)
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
        "photoIds" => "photos",
        "grams" => "weight",
        "timeZone" => "time zone",
        "lastFrost" => "last frost",
        "firstFrost" => "first frost",
        plain => plain,
    }
}
