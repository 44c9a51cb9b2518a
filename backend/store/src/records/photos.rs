//! Photos. They never change, and are outside history: the rows that name them are in it.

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
    Ok(PhotoId(each!(db, |c| diesel::insert_into(photos::table).values(values).returning(photos::id).get_result(c))?))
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

/// For a photo that a row is about to name. Returns whether the garden has it.
pub fn keep(db: &mut Db, garden: GardenId, id: PhotoId) -> Result<bool> {
    let own = photos::table.find(id.0).filter(photos::garden_id.eq(garden.0));
    Ok(each!(db, |c| diesel::update(own).set(photos::kept.eq(true)).execute(c))? > 0)
}

/// Deletes the uploads from before a time that nothing has ever named.
pub fn sweep(db: &mut Db, before: DateTime<Utc>) -> Result<()> {
    let unused = photos::table.filter(diesel::dsl::not(photos::kept)).filter(photos::created_at.lt(before.naive_utc()));
    each!(db, |c| diesel::delete(unused).execute(c))?;
    Ok(())
}

/// Whether a row has ever named it.
pub fn is_kept(db: &mut Db, id: PhotoId) -> Result<bool> {
    Ok(each!(db, |c| photos::table.find(id.0).select(photos::kept).first(c))?)
}

/// The photos of a garden that a row has ever named, newest first, with when each was uploaded.
pub fn kept(db: &mut Db, garden: GardenId, before: Option<PhotoId>) -> Result<Vec<(PhotoId, DateTime<Utc>)>> {
    let query = photos::table
        .filter(photos::garden_id.eq(garden.0).and(photos::kept))
        .filter(photos::id.lt(before.map_or(i64::MAX, |id| id.0)))
        .order(photos::id.desc())
        .select((photos::id, photos::created_at));
    let rows: Vec<(i64, NaiveDateTime)> = each!(db, |c| query.load(c))?;
    Ok(rows.into_iter().map(|(id, at)| (PhotoId(id), at.and_utc())).collect())
}

/// SQLite is told to overwrite the pages that it frees, which it would otherwise leave readable in the file.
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
