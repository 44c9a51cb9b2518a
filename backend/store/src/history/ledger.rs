//! The only way to write garden data. A row's writers ask for a [`Recorded`], which only a
//! [`Ledger`] can make, and a ledger exists only inside [`write`], which stores its revisions in
//! the same transaction. So a change cannot exist without its record.

use std::collections::HashSet;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    change_sets::{self, Heading},
    revisions::{self, StoredRevision},
};
use crate::{Db, Error, Result, plan::gardens};
use domain::{
    history::{
        change::Change,
        change_set::EntityKind,
        fields::{self, Fields, difference},
    },
    ids::{ChangeSetId, GardenId},
};

/// Proof that the ledger is recording this write.
pub struct Recorded(());

/// A row that is in a garden's history.
pub trait Entity: Clone + Serialize + DeserializeOwned {
    const KIND: EntityKind;
    fn key(&self) -> i64;
    fn garden_id(&self) -> GardenId;
    fn load(db: &mut Db, key: i64) -> Result<Option<Self>>;
    fn update_row(&self, db: &mut Db, proof: Recorded) -> Result<()>;

    /// How many plants or corners it holds.
    fn point_count(&self) -> usize {
        0
    }

    fn fields(&self) -> Result<Fields> {
        Ok(fields::of(self)?)
    }

    fn from_fields(fields: &Fields) -> Result<Self> {
        Ok(serde_json::from_str(&serde_json::to_string(fields)?)?)
    }
}

/// An entity that comes and goes within its garden.
pub trait Part: Entity {
    /// Gives the row an id if it has none, and otherwise restores it under the one it has.
    fn insert_row(&mut self, db: &mut Db, proof: Recorded) -> Result<()>;
    fn delete_row(&self, db: &mut Db, proof: Recorded) -> Result<()>;
}

/// A part that an import makes by the thousand. Each call takes at most a page of keys.
pub trait Bulk: Part {
    /// Those that are there, oldest first.
    fn load_many(db: &mut Db, keys: &[i64]) -> Result<Vec<Self>>;
    fn delete_rows(db: &mut Db, keys: &[i64], proof: Recorded) -> Result<()>;
}

pub struct Ledger<'a> {
    /// For reading.
    pub db: &'a mut Db,
    revisions: Vec<StoredRevision>,
    changes: Vec<Change>,
    points: usize,
    plants_gained: i64,
}

impl Ledger<'_> {
    pub fn insert<P: Part>(&mut self, mut part: P) -> Result<P> {
        part.insert_row(self.db, Recorded(()))?;
        self.count_points::<P>(0, part.point_count());
        self.record(&part, None, Some(part.fields()?))?;
        Ok(part)
    }

    /// Returns the names of the fields that differed; with none, nothing is written.
    pub fn update<E: Entity>(&mut self, before: &E, after: &E) -> Result<Vec<String>> {
        let (was, is) = difference(before.fields()?, after.fields()?);
        let changed: Vec<_> = is.keys().cloned().collect();
        if !changed.is_empty() {
            after.update_row(self.db, Recorded(()))?;
            if is.contains_key("points") {
                self.count_points::<E>(before.point_count(), after.point_count());
            }
            self.record(after, Some(was), Some(is))?;
        }
        Ok(changed)
    }

    pub fn delete<P: Part>(&mut self, part: &P) -> Result<()> {
        part.delete_row(self.db, Recorded(()))?;
        self.count_points::<P>(part.point_count(), 0);
        self.record(part, Some(part.fields()?), None)
    }

    /// Deletes those of the rows whose fields are still the JSON that `as_made` gives for their key, and gives their keys.
    pub fn delete_unchanged<'j, P: Bulk>(
        &mut self,
        rows: &[P],
        as_made: impl Fn(i64) -> Option<&'j str>,
    ) -> Result<HashSet<i64>> {
        let mut keys = Vec::new();
        for row in rows {
            let fields = row.fields()?;
            if as_made(row.key()) == Some(&serde_json::to_string(&fields)?) {
                keys.push(row.key());
                self.count_points::<P>(row.point_count(), 0);
                self.record(row, Some(fields), None)?;
            }
        }
        P::delete_rows(self.db, &keys, Recorded(()))?;
        Ok(keys.into_iter().collect())
    }

    /// How many revisions there are so far.
    pub fn position(&self) -> usize {
        self.revisions.len()
    }

    /// How many plants and corners the revisions so far hold, which is most of their size.
    pub fn points(&self) -> usize {
        self.points
    }

    /// The garden's plants of every season, with the writes so far.
    pub fn plant_count(&mut self, garden: GardenId) -> Result<i64> {
        Ok(gardens::plant_count(self.db, garden)? + self.plants_gained)
    }

    /// Makes the revisions since `position` revert together or not at all.
    pub fn tie_since(&mut self, position: usize) {
        self.revisions.iter_mut().skip(position + 1).for_each(|revision| revision.tied = true);
    }

    /// Says, for people, what was just done.
    pub fn note(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn notes(&self) -> &[Change] {
        &self.changes
    }

    fn count_points<E: Entity>(&mut self, had: usize, has: usize) {
        self.points += had + has;
        if E::KIND == EntityKind::Planting {
            self.plants_gained += has as i64 - had as i64;
        }
    }

    fn record<E: Entity>(&mut self, row: &E, before: Option<Fields>, after: Option<Fields>) -> Result<()> {
        self.revisions.push(StoredRevision {
            entity: E::KIND,
            entity_id: row.key(),
            before: before.as_ref().map(as_text).transpose()?,
            after: after.as_ref().map(as_text).transpose()?,
            tied: false,
            position: 0,
        });
        Ok(())
    }
}

/// A large import holds 200,000 of these until it commits, so none keeps spare room.
fn as_text(fields: &Fields) -> Result<String> {
    let mut text = serde_json::to_string(fields)?;
    text.shrink_to_fit();
    Ok(text)
}

/// Lets `work` write to a garden that the caller has locked, and files what it wrote under the
/// heading that it returns. Work that changes and notes nothing leaves nothing.
pub fn write<T, E: From<Error>>(
    db: &mut Db,
    garden: GardenId,
    work: impl FnOnce(&mut Ledger) -> Result<(T, Heading), E>,
) -> Result<(T, Option<ChangeSetId>), E> {
    let mut ledger = Ledger { db, revisions: Vec::new(), changes: Vec::new(), points: 0, plants_gained: 0 };
    let (value, heading) = work(&mut ledger)?;
    let Ledger { db, revisions, changes, plants_gained, .. } = ledger;
    if revisions.is_empty() && changes.is_empty() {
        return Ok((value, None));
    }
    let open = heading.agent_run_id.map(|run| change_sets::of_run(db, run)).transpose()?.flatten();
    let change_set = match open {
        Some(change_set) => change_set.id,
        None => change_sets::insert(db, garden, &heading)?,
    };
    commit(db, garden, change_set, &changes, &revisions, plants_gained)?;
    Ok((value, Some(change_set)))
}

/// Takes the garden's next `seq` for these revisions.
pub(crate) fn commit(
    db: &mut Db,
    garden: GardenId,
    change_set: ChangeSetId,
    changes: &[Change],
    list: &[StoredRevision],
    plants_gained: i64,
) -> Result<()> {
    let seq = gardens::bump_seq(db, garden, plants_gained)?;
    revisions::insert(db, garden, seq, change_set, changes, list)
}
