//! A garden's photos, for its journal and its backdrop.

use std::sync::{Mutex, PoisonError};

use chrono::Duration;

use super::{
    Actor, Result, Service,
    access::{self, Target},
    edit::Edit,
};
use crate::{
    domain::{
        garden::Role,
        ids::{GardenId, PhotoId},
        invalid::Invalid,
        photo::{self, Developed, Photo},
    },
    store,
};

/// An upload that nothing has named by then is deleted.
const UNUSED_FOR: Duration = Duration::days(1);

/// One at a time, since a large photo takes hundreds of megabytes to decode.
pub(super) fn develop(file: &[u8]) -> Result<Developed, Invalid> {
    static DARKROOM: Mutex<()> = Mutex::new(());
    let _alone = DARKROOM.lock().unwrap_or_else(PoisonError::into_inner);
    photo::develop(file)
}

impl Service {
    /// For before a large body is read.
    pub fn may_edit(&self, actor: Actor, garden: GardenId) -> Result<()> {
        self.store.read(|db| access::could_write(db, actor, Target::Garden(garden), Role::Editor).map(drop))
    }

    pub fn add_photo(&self, actor: Actor, garden: GardenId, file: &[u8]) -> Result<Photo> {
        self.may_edit(actor, garden)?;
        let Developed { size: (width_px, height_px), image, thumbnail } = develop(file)?;
        self.store.write(|db| {
            access::to_write(db, actor, Target::Garden(garden), Role::Editor)?;
            store::photos::sweep(db, self.now() - UNUSED_FOR)?;
            Ok(Photo { id: store::photos::insert(db, garden, &image, &thumbnail, self.now())?, width_px, height_px })
        })
    }

    /// A JPEG.
    pub fn photo(&self, actor: Actor, id: PhotoId, thumbnail: bool) -> Result<Vec<u8>> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Photo(id))?;
            Ok(if thumbnail { store::photos::thumbnail(db, id) } else { store::photos::image(db, id) }?)
        })
    }
}

/// For a photo that `field` of a row is about to name.
pub(super) fn keep(edit: &mut Edit, field: &str, id: PhotoId) -> Result<()> {
    let garden = edit.garden.id;
    let found = store::photos::keep(edit.db(), garden, id)?;
    Ok(found.then_some(()).ok_or_else(|| Invalid::field(field, "names no photo of this garden: upload it again"))?)
}
