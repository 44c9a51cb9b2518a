//! Undoing an import of seed lots. Lots belong to no garden, so such an import is in no garden's history.

use chrono::Datelike;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Actor, Error, Result, Service, history::revert::LEFT_AS_IT_IS, plan::seed_stock};
use domain::{
    history::{
        change_set::{Conflict, ConflictKind, OnConflict},
        kinds::EntityKind,
    },
    ids::ImportId,
    records::seed::SeedImport,
};

const MOST_LISTED: i64 = 20;

#[derive(Debug, Serialize, ToSchema)]
pub struct SeedImportReverted {
    /// How many lots were deleted.
    pub removed: usize,
    /// The lots that have been edited, or that plantings draw on. Each message says whether it was left as it is.
    pub conflicts: Vec<Conflict>,
}

/// The latest that still have lots, newest first.
pub fn seed_imports(service: &Service, actor: Actor) -> Result<Vec<SeedImport>> {
    Ok(service.store.read(|db| store::files::imports::seed_imports_of_user(db, actor.user, MOST_LISTED))?)
}

/// The plants that the import added stay.
pub fn revert_seed_import(
    service: &Service,
    actor: Actor,
    id: ImportId,
    on_conflict: OnConflict,
) -> Result<SeedImportReverted> {
    service.store.write(|db| {
        actor.may_write_account(db)?;
        let lots = store::records::seed_lots::of_import(db, actor.user, id)?;
        if lots.is_empty() {
            return Err(Error::NotFound("seed import"));
        }
        let mut reverted = SeedImportReverted { removed: 0, conflicts: Vec::new() };
        let (mut any_stays, edited) = (false, store::records::seed_lots::edited_of_import(db, id)?);
        for (view, _) in seed_stock::views(db, lots, service.now().year())? {
            let in_the_way = if view.plants_sown > 0 {
                Some((ConflictKind::Children, format!("A planting has drawn on the lot of {} since.", view.plant_name)))
            } else if edited.contains(&view.lot.id) {
                Some((ConflictKind::Changed, format!("The lot of {} has been edited since.", view.plant_name)))
            } else {
                None
            };
            let stays = in_the_way.is_some() && on_conflict != OnConflict::Overwrite;
            if let Some((kind, mut message)) = in_the_way {
                if on_conflict == OnConflict::Skip {
                    message.push_str(LEFT_AS_IT_IS);
                }
                let (entity, entity_id) = (EntityKind::SeedLot, view.lot.id.0);
                reverted.conflicts.push(Conflict { kind, entity, entity_id, field: None, message });
            }
            if stays {
                any_stays = true;
            } else {
                store::records::seed_lots::mark_deleted(db, view.lot.id)?;
                reverted.removed += 1;
            }
        }
        if on_conflict == OnConflict::Fail && any_stays {
            return Err(Error::RevertConflicts(reverted.conflicts));
        }
        if !any_stays {
            // So that the same table can be imported again with no warning.
            store::files::imports::delete(db, id)?;
        }
        Ok(reverted)
    })
}
