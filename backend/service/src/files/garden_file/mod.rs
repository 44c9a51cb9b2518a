//! A whole garden as one file: a zip of `garden.json` and its photos. `docs/reference/importing.md` has the format.
//!
//! `garden.json` has a list for each kind of record whose definition names one. Ticks have no list: they are written as
//! the `doneDays` of their tasks. The ids in a file mean something only within it.

mod bounded;
mod contents;
mod export;
mod plants;
mod refusals;
pub mod restore;
mod tally;

use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
};
use domain::{
    history::kinds::EntityKind,
    ids::{GardenId, PhotoId},
    limits,
    plan::garden::{GardenView, Role},
    text,
};

pub use export::export_garden;

const FORMAT: &str = "pansy-garden";
const VERSION: u32 = 1;
const CONTENTS_PATH: &str = "garden.json";
const COPY_SUFFIX: &str = " (copy)";

fn photo_path(id: PhotoId) -> String {
    format!("photos/{id}.jpg")
}

/// The kind of record that a key of `garden.json` lists, if it lists any.
fn kind_in_list(key: &str) -> Option<EntityKind> {
    EntityKind::ALL.iter().copied().find(|kind| kind.file_list() == Some(key))
}

/// Makes the caller's own copy of a garden, with no history and no other members.
pub fn duplicate_garden(
    service: &Service,
    actor: Actor,
    id: GardenId,
    name: Option<String>,
) -> Result<Written<GardenView>> {
    service.store.read(|db| access::could_write(db, actor, Target::Garden(id), Role::Viewer))?;
    let (original_name, file) = export_garden(service, actor, id)?;
    let name =
        name.unwrap_or_else(|| text::shorten(&original_name, limits::NAME_CHARS - COPY_SUFFIX.len()) + COPY_SUFFIX);
    restore::import_garden(service, actor, file, Some(name))
}
