//! One write to a garden: lock it, check the role, change rows, record them, tell the listeners.

pub(crate) mod links;

use chrono::NaiveDate;

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    edit::links::Links,
    signals::Signal,
    turn::{check_loop_is_not_done, run_in_force},
};
use domain::{
    findings::{change::ChangeDetails, summary::SummaryDetails},
    history::{change::Change, change_set::StackStep},
    ids::{ChangeSetId, GardenId, ObjectId, PhotoId},
    invalid::Invalid,
    limits,
    plan::garden::{Garden, Role},
    season::calendar::Almanac,
    wording::{change::change_text, summary::summary_text},
};
use store::{
    Db,
    history::{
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
pub(crate) struct Edit<'a, 'db> {
    pub ledger: &'a mut Ledger<'db>,
    pub garden: Garden,
    pub actor: Actor,
    pub today: NaiveDate,
    /// What the change set is called. Without it, it is named by its first changes.
    pub summary: Option<SummaryDetails>,
    pub stack_step: StackStep,
    /// Set if this write undoes or redoes earlier ones.
    pub links: Option<Links>,
}

impl Edit<'_, '_> {
    pub fn db(&mut self) -> &mut Db {
        self.ledger.db
    }

    pub fn almanac(&self) -> Almanac {
        Almanac::for_garden(&self.garden, self.today)
    }

    /// A row, if it is this garden's.
    pub fn find<E: Entity>(&mut self, key: i64) -> Result<Option<E>> {
        Ok(E::load(self.db(), key)?.filter(|row| row.garden_id() == self.garden.id))
    }

    pub fn get<E: Entity>(&mut self, key: i64) -> Result<E> {
        self.find(key)?.ok_or(Error::NotFound(E::KIND.in_words()))
    }

    /// Adds a line to the change set's account of what it did. `date` is a day on which that can be seen on the plan.
    pub fn note(
        &mut self,
        details: impl Into<ChangeDetails>,
        object_id: impl Into<Option<ObjectId>>,
        date: impl Into<Option<NaiveDate>>,
    ) {
        let details = details.into();
        let text = change_text(&details, self.garden.units);
        self.ledger.note(Change { text, details, object_id: object_id.into(), date: date.into() });
    }

    /// Marks an uploaded photo as used, because `field` of a row is about to name it. Unused uploads are swept away.
    pub fn keep_photo(&mut self, field: &str, id: PhotoId) -> Result<()> {
        let garden = self.garden.id;
        if !store::records::photos::keep(self.db(), garden, id)? {
            return Err(Invalid::field(field, "names no photo of this garden: upload it again").into());
        }
        Ok(())
    }

    /// For a write that has added objects or plants.
    pub fn check_limits(&mut self) -> Result<()> {
        let (garden, mut invalid) = (self.garden.id, Invalid::default());
        let objects = store::plan::objects::count(self.db(), garden)?;
        invalid.check("objects", objects <= limits::OBJECTS_IN_GARDEN, "a garden holds at most 10,000 objects");
        let plants = self.ledger.plant_count(garden)?;
        invalid.check("plants", plants <= limits::PLANTS_IN_GARDEN, "a garden holds at most 2,000,000 plants");
        Ok(invalid.into_result()?)
    }
}

pub(crate) fn edit_garden<T>(
    service: &Service,
    actor: Actor,
    target: Target,
    work: impl FnOnce(&mut Edit) -> Result<T>,
) -> Result<Written<T>> {
    service.write(|db, pending| {
        let (garden, written) = edit_in(service, db, actor, target, work)?;
        if written.change_set.is_some() {
            pending.signal(garden, Signal::Changed);
        }
        Ok(written)
    })
}

/// A dry run gives what `edit` would, with nothing changed.
pub(crate) fn edit_or_rehearse<T>(
    service: &Service,
    dry_run: bool,
    actor: Actor,
    target: Target,
    work: impl FnOnce(&mut Edit) -> Result<T>,
) -> Result<Written<T>> {
    if !dry_run {
        return edit_garden(service, actor, target, work);
    }
    let value = service.store.rehearse(|db| edit_in(service, db, actor, target, work))?.1.value;
    Ok(Written { value, change_set: None, changes: Vec::new() })
}

pub(crate) fn edit_in<T>(
    service: &Service,
    db: &mut Db,
    actor: Actor,
    target: Target,
    work: impl FnOnce(&mut Edit) -> Result<T>,
) -> Result<(GardenId, Written<T>)> {
    let garden = access::to_write(db, actor, target, Role::Editor)?.garden;
    let (id, now) = (garden.id, service.now());
    let turn = run_in_force(db, actor, Some(id))?;
    if let Some(run) = &turn {
        check_loop_is_not_done(db, run)?;
    }
    let (words, goal_loop_id) = turn.map(|run| (run.message, run.goal_loop_id)).unzip();

    let (mut changes, mut links) = (Vec::new(), None);
    let (value, change_set) = ledger::write(db, id, |ledger| {
        let today = garden.today(now);
        let mut edit = Edit { ledger, today, garden, actor, summary: None, stack_step: StackStep::Action, links: None };
        let value = work(&mut edit)?;
        changes = edit.ledger.notes().to_vec();
        links = edit.links;
        let summary = match words {
            Some(text) => SummaryDetails::PlainText { text },
            None => edit.summary.unwrap_or(SummaryDetails::FirstChanges),
        };
        let heading = Heading {
            source: actor.source,
            actor: actor.user,
            summary: summary_text(&summary, &changes),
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
