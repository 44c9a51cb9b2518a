//! The links that have been sent by email, each found by the hash of its secret.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::mailed_links};
use domain::{accounts::mailed_link::LinkPurpose, ids::UserId};

pub fn insert(db: &mut Db, hash: &str, user: UserId, purpose: &LinkPurpose, now: DateTime<Utc>) -> Result<()> {
    let values = (
        mailed_links::token_hash.eq(hash),
        mailed_links::user_id.eq(user.0),
        mailed_links::purpose.eq(serde_json::to_string(purpose)?),
        mailed_links::expires_at.eq((now + purpose.lifetime()).naive_utc()),
    );
    each!(db, |c| diesel::insert_into(mailed_links::table).values(values).execute(c))?;
    Ok(())
}

/// The link with this hash, unless it has expired.
pub fn by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Option<(UserId, LinkPurpose)>> {
    let query = mailed_links::table.find(hash).filter(mailed_links::expires_at.gt(now.naive_utc()));
    let columns = (mailed_links::user_id, mailed_links::purpose);
    match each!(db, |c| query.select(columns).first::<(i64, String)>(c)).optional()? {
        Some((user, purpose)) => Ok(Some((UserId(user), serde_json::from_str(&purpose)?))),
        None => Ok(None),
    }
}

pub(super) fn delete_password_resets(db: &mut Db, user: UserId) -> Result<()> {
    let query = mailed_links::table.filter(mailed_links::user_id.eq(user.0));
    let columns = (mailed_links::token_hash, mailed_links::purpose);
    for (hash, purpose) in each!(db, |c| query.select(columns).load::<(String, String)>(c))? {
        if let LinkPurpose::ResetPassword { .. } = serde_json::from_str(&purpose)? {
            each!(db, |c| diesel::delete(mailed_links::table.find(&hash)).execute(c))?;
        }
    }
    Ok(())
}

pub(super) fn delete_of_user(db: &mut Db, user: UserId) -> Result<()> {
    each!(db, |c| diesel::delete(mailed_links::table.filter(mailed_links::user_id.eq(user.0))).execute(c))?;
    Ok(())
}

pub fn delete_expired(db: &mut Db, now: DateTime<Utc>) -> Result<()> {
    each!(db, |c| diesel::delete(mailed_links::table.filter(mailed_links::expires_at.le(now.naive_utc()))).execute(c))?;
    Ok(())
}
