//! One write to a garden: lock it, check the role, change rows, record them, tell the listeners.

use chrono::NaiveDate;

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    events::Signal,
    goal_loops,
    revert::Links,
    runs::run_in_force,
};
use crate::{
    domain::{
        calendar::Almanac,
        garden::{Garden, Role},
        history::{Change, StackStep},
        ids::{ChangeSetId, GardenId, ObjectId},
        invalid::Invalid,
        limits, text,
    },
    store::{
        self, Db,
        change_sets::Heading,
        ledger::{self, Entity, Ledger},
    },
};

/// What a write gave, and the record of it.
#[derive(Debug)]
pub struct Written<T> {
    pub value: T,
    /// `None` when nothing changed.
    pub change_set: Option<ChangeSetId>,
    pub changes: Vec<Change>,
}

/// A garden that is locked and that the actor may edit.
pub(super) struct Edit<'a, 'db> {
    pub ledger: &'a mut Ledger<'db>,
    pub garden: Garden,
    pub actor: Actor,
    pub today: NaiveDate,
    /// The notes, by default.
    pub summary: Option<String>,
    pub stack_step: StackStep,
    /// Set if this write undoes or redoes earlier ones.
    pub links: Option<Links>,
}

impl Edit<'_, '_> {
    pub fn db(&mut self) -> &mut Db {
        self.ledger.db
    }

    pub fn almanac(&self) -> Almanac {
        Almanac::of(&self.garden, self.today)
    }

    /// A row, if it is this garden's.
    pub fn find<E: Entity>(&mut self, key: i64) -> Result<Option<E>> {
        Ok(E::load(self.db(), key)?.filter(|row| row.garden_id() == self.garden.id))
    }

    pub fn get<E: Entity>(&mut self, key: i64) -> Result<E> {
        self.find(key)?.ok_or(Error::NotFound(E::KIND.in_words()))
    }

    pub fn note(&mut self, text: String, object_id: impl Into<Option<ObjectId>>, date: impl Into<Option<NaiveDate>>) {
        self.ledger.note(Change { text, object_id: object_id.into(), date: date.into() });
    }

    /// For a write that has added objects or plants.
    pub fn check_limits(&mut self) -> Result<()> {
        let (garden, mut invalid) = (self.garden.id, Invalid::default());
        let objects = store::objects::count(self.db(), garden)?;
        invalid.check("objects", objects <= limits::OBJECTS_IN_GARDEN, "a garden holds at most 10,000 objects");
        let plants = self.ledger.plant_count(garden)?;
        invalid.check("plants", plants <= limits::PLANTS_IN_GARDEN, "a garden holds at most 2,000,000 plants");
        Ok(invalid.into_result()?)
    }
}

impl Service {
    pub(super) fn edit<T>(
        &self,
        actor: Actor,
        target: Target,
        work: impl FnOnce(&mut Edit) -> Result<T>,
    ) -> Result<Written<T>> {
        self.write(|db, news| {
            let (garden, written) = self.edit_in(db, actor, target, work)?;
            if written.change_set.is_some() {
                news.signal(garden, Signal::Changed);
            }
            Ok(written)
        })
    }

    /// A dry run gives what `edit` would, with nothing changed.
    pub(super) fn edit_or_rehearse<T>(
        &self,
        dry_run: bool,
        actor: Actor,
        target: Target,
        work: impl FnOnce(&mut Edit) -> Result<T>,
    ) -> Result<Written<T>> {
        if !dry_run {
            return self.edit(actor, target, work);
        }
        let value = self.store.rehearse(|db| self.edit_in(db, actor, target, work))?.1.value;
        Ok(Written { value, change_set: None, changes: Vec::new() })
    }

    pub(super) fn edit_in<T>(
        &self,
        db: &mut Db,
        actor: Actor,
        target: Target,
        work: impl FnOnce(&mut Edit) -> Result<T>,
    ) -> Result<(GardenId, Written<T>)> {
        let garden = access::to_write(db, actor, target, Role::Editor)?.garden;
        let (id, now) = (garden.id, self.now());
        let turn = run_in_force(db, actor, Some(id))?;
        turn.iter().try_for_each(|run| goal_loops::may_still_edit(db, run))?;
        let (words, goal_loop_id) = turn.map(|run| (run.message, run.goal_loop_id)).unzip();

        let (mut changes, mut links) = (Vec::new(), None);
        let (value, change_set) = ledger::write(db, id, |ledger| {
            let today = garden.today(now);
            let mut edit =
                Edit { ledger, today, garden, actor, summary: None, stack_step: StackStep::Action, links: None };
            let value = work(&mut edit)?;
            changes = edit.ledger.notes().to_vec();
            links = edit.links;
            let noted = || changes.iter().take(3).map(|change| change.text.as_str()).collect::<Vec<_>>().join("; ");
            let heading = Heading {
                source: actor.source,
                actor: actor.user,
                summary: text::summary(&words.or(edit.summary).unwrap_or_else(noted)),
                agent_run_id: actor.run(),
                goal_loop_id: goal_loop_id.flatten(),
                reverts: links.as_ref().and_then(Links::reverts),
                lineage: links.as_ref().map(Links::lineage).unwrap_or_default(),
                // A turn is one action, even if all that it does is to undo.
                stack_step: if actor.is_in_a_turn() { StackStep::Action } else { edit.stack_step },
                at: now,
            };
            Ok::<_, Error>((value, heading))
        })?;

        if let (Some(by), Some(links)) = (change_set, links) {
            links.store(db, by)?;
        }
        Ok((id, Written { value, change_set, changes }))
    }
}
