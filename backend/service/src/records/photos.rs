//! A garden's photos, for its journal and its backdrop.

use std::sync::{Mutex, PoisonError};

use base64::{Engine, engine::general_purpose::STANDARD};
use chrono::{DateTime, Duration, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
};
use domain::{
    ids::{GardenId, PhotoId},
    invalid::Invalid,
    plan::garden::{Garden, Role},
    records::photo::{self, Developed, Photo},
};
use store::Db;

/// An upload that nothing has named by then is deleted.
const UNUSED_FOR: Duration = Duration::days(1);
const REMOVED_IN_PAGE: usize = 24;

/// A photo that was taken out of the journal or from under the plan, and that undo could still bring back.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RemovedPhoto {
    pub id: PhotoId,
    /// When it was uploaded.
    pub created_at: DateTime<Utc>,
    /// A `data:` URL, since the photo's own addresses are no longer served.
    pub thumbnail: String,
}

/// One at a time, since a large photo takes hundreds of megabytes to decode.
pub(crate) fn develop(file: &[u8]) -> Result<Developed, Invalid> {
    static DARKROOM: Mutex<()> = Mutex::new(());
    let _alone = DARKROOM.lock().unwrap_or_else(PoisonError::into_inner);
    photo::develop(file)
}

/// For before a large body is read.
pub fn may_edit(service: &Service, actor: Actor, garden: GardenId) -> Result<()> {
    service.store.read(|db| access::could_write(db, actor, Target::Garden(garden), Role::Editor).map(drop))
}

pub fn add_photo(service: &Service, actor: Actor, garden: GardenId, file: &[u8]) -> Result<Photo> {
    may_edit(service, actor, garden)?;
    let Developed { width_px, height_px, image, thumbnail } = develop(file)?;
    service.store.write(|db| {
        access::to_write(db, actor, Target::Garden(garden), Role::Editor)?;
        store::records::photos::sweep(db, service.now() - UNUSED_FOR)?;
        Ok(Photo {
            id: store::records::photos::insert(db, garden, &image, &thumbnail, service.now())?,
            width_px,
            height_px,
        })
    })
}

/// A JPEG. One that has been taken out is kept only so that undo can bring it back, and is served to no one.
pub fn photo(service: &Service, actor: Actor, id: PhotoId, thumbnail: bool) -> Result<Vec<u8>> {
    service.store.read(|db| {
        check_served(db, actor, id)?;
        Ok(if thumbnail { store::records::photos::thumbnail(db, id) } else { store::records::photos::image(db, id) }?)
    })
}

/// For a client that has a copy.
pub fn check_photo(service: &Service, actor: Actor, id: PhotoId) -> Result<()> {
    service.store.read(|db| check_served(db, actor, id))
}

/// Newest first, with the cursor of the next page.
pub fn removed_photos(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    before: Option<PhotoId>,
) -> Result<(Vec<RemovedPhoto>, Option<String>)> {
    service.store.read(|db| {
        access::to_read_as_owner(db, actor, garden)?;
        let mut in_use = store::records::journal::photos(db, garden)?;
        let backdrop = access::to_read(db, actor, Target::Garden(garden))?.0.garden.backdrop;
        in_use.extend(backdrop.map(|backdrop| backdrop.photo_id));
        let mut removed = store::records::photos::kept(db, garden, before)?;
        removed.retain(|(id, _)| !in_use.contains(id));
        let mut page = Vec::new();
        for &(id, created_at) in removed.iter().take(REMOVED_IN_PAGE) {
            let thumbnail =
                format!("data:image/jpeg;base64,{}", STANDARD.encode(store::records::photos::thumbnail(db, id)?));
            page.push(RemovedPhoto { id, created_at, thumbnail });
        }
        let next = page.last().filter(|_| removed.len() > page.len()).map(|last| last.id.to_string());
        Ok((page, next))
    })
}

/// This cannot be undone: an entry that comes back does so without the photo.
pub fn erase_photo(service: &Service, actor: Actor, id: PhotoId) -> Result<()> {
    service.store.write(|db| {
        let garden = access::to_write(db, actor, Target::Photo(id), Role::Owner)?.garden;
        if is_in_use(db, &garden, id)? {
            let why = "This photo is in the journal or under the plan. Take it out first.";
            return Err(Error::conflict("photo_in_use", why));
        }
        Ok(store::records::photos::erase(db, id)?)
    })
}

fn check_served(db: &mut Db, actor: Actor, id: PhotoId) -> Result<()> {
    let garden = access::to_read(db, actor, Target::Photo(id))?.0.garden;
    let is_new_upload = !store::records::photos::is_kept(db, id)?;
    if is_new_upload || is_in_use(db, &garden, id)? { Ok(()) } else { Err(Error::NotFound("photo")) }
}

fn is_in_use(db: &mut Db, garden: &Garden, id: PhotoId) -> Result<bool> {
    let is_backdrop = garden.backdrop.is_some_and(|backdrop| backdrop.photo_id == id);
    Ok(is_backdrop || store::records::journal::has_photo(db, garden.id, id)?)
}
