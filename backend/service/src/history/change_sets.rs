//! Reading a garden's history: a page of its change sets, or one with all its revisions.

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
};
use domain::{
    history::change_set::{ChangeSet, ChangeSetDetail},
    ids::{ChangeSetId, GardenId},
    invalid::Invalid,
};
use store::{
    Db,
    history::{change_sets, revisions},
};

/// Up to `limit` change sets older than `before`, newest first, with the cursor of the next page.
pub fn list_change_sets(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    before: Option<ChangeSetId>,
    limit: u16,
) -> Result<(Vec<ChangeSet>, Option<String>)> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let mut invalid = Invalid::default();
        invalid.range("limit", limit.into(), 1.0..=200.0);
        invalid.into_result()?;
        let mut page = change_sets::page(db, garden, before, i64::from(limit) + 1)?;
        let has_more = page.len() > usize::from(limit);
        page.truncate(limit.into());
        let next = if has_more { page.last().map(|last| last.id.to_string()) } else { None };
        Ok((page, next))
    })
}

pub fn change_set(service: &Service, actor: Actor, id: ChangeSetId) -> Result<ChangeSetDetail> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::ChangeSet(id))?;
        Ok(ChangeSetDetail {
            change_set: get(db, id)?,
            changes: revisions::changes(db, id)?,
            revisions: revisions::in_change_set(db, id)?,
        })
    })
}

pub(crate) fn get(db: &mut Db, id: ChangeSetId) -> Result<ChangeSet> {
    change_sets::get(db, id)?.ok_or(Error::NotFound("change set"))
}
