//! The `photos` table. A photo never changes, so it has no history. The entries and backdrops that use it do.
//!
//! An upload that nothing uses is soon deleted. Once something has used a photo it is marked as `kept`, and stays even
//! when it is taken out again, since undo can restore what used it.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::photos};
use domain::ids::{GardenId, PhotoId};

pub fn insert(db: &mut Db, garden: GardenId, image: &[u8], thumbnail: &[u8], now: DateTime<Utc>) -> Result<PhotoId> {
    let values = (
        photos::garden_id.eq(garden.0),
        photos::created_at.eq(now.naive_utc()),
        photos::thumbnail.eq(thumbnail),
        photos::image.eq(image),
    );
    let insert = diesel::insert_into(photos::table).values(values);
    Ok(PhotoId(each!(db, |c| insert.returning(photos::id).get_result(c))?))
}

pub fn garden_of(db: &mut Db, id: PhotoId) -> Result<Option<GardenId>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::garden_id).first(c)).optional()?.map(GardenId))
}

pub fn image(db: &mut Db, id: PhotoId) -> Result<Vec<u8>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::image).first(c))?)
}

pub fn thumbnail(db: &mut Db, id: PhotoId) -> Result<Vec<u8>> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::thumbnail).first(c))?)
}

/// Marks a photo as kept, because something is about to use it. Returns `false` if the garden has no such photo.
pub fn keep(db: &mut Db, garden: GardenId, id: PhotoId) -> Result<bool> {
    let own = photos::table.find(id.0).filter(photos::garden_id.eq(garden.0));
    Ok(each!(db, |c| diesel::update(own).set(photos::kept.eq(true)).execute(c))? > 0)
}

/// Deletes the photos that were uploaded before a time and have never been used.
pub fn sweep(db: &mut Db, before: DateTime<Utc>) -> Result<()> {
    let unused = photos::table.filter(diesel::dsl::not(photos::kept)).filter(photos::created_at.lt(before.naive_utc()));
    each!(db, |c| diesel::delete(unused).execute(c))?;
    Ok(())
}

/// Whether anything has ever used the photo.
pub fn is_kept(db: &mut Db, id: PhotoId) -> Result<bool> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::kept).first(c))?)
}

/// A garden's kept photos, newest first, with when each was uploaded. With `before`, only those older than that one.
pub fn kept(db: &mut Db, garden: GardenId, before: Option<PhotoId>) -> Result<Vec<(PhotoId, DateTime<Utc>)>> {
    let query = photos::table
        .filter(photos::garden_id.eq(garden.0).and(photos::kept))
        .filter(photos::id.lt(before.map_or(i64::MAX, |id| id.0)))
        .order(photos::id.desc())
        .select((photos::id, photos::created_at));
    let rows: Vec<(i64, NaiveDateTime)> = each!(db, |c| query.load(c))?;
    Ok(rows.into_iter().map(|(id, at)| (PhotoId(id), at.and_utc())).collect())
}

/// Deletes a photo for good. SQLite is told to overwrite the pages that it frees, which would stay readable otherwise.
pub fn erase(db: &mut Db, id: PhotoId) -> Result<()> {
    let is_sqlite = matches!(db, Db::Sqlite(_));
    if is_sqlite {
        db.run("PRAGMA secure_delete = ON")?;
    }
    let deleted = each!(db, |c| diesel::delete(photos::table.find(id.0)).execute(c));
    if is_sqlite {
        db.run("PRAGMA secure_delete = OFF")?;
    }
    deleted?;
    Ok(())
}
