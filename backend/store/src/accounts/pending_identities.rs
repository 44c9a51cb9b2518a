//! People who are back from the identity provider and must still answer a question. Each is found by the hash of a
//! cookie's secret.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use crate::{Db, Result, schema::pending_identities};
use domain::{accounts::identity::PendingIdentity, ids::PendingIdentityId};

pub struct StoredIdentity {
    pub id: PendingIdentityId,
    pub pending: PendingIdentity,
}

/// Stores a pending identity, and drops those that have expired.
pub fn insert(
    db: &mut Db,
    pending: &PendingIdentity,
    hash: &str,
    now: DateTime<Utc>,
    expires: DateTime<Utc>,
) -> Result<()> {
    let expired = pending_identities::table.filter(pending_identities::expires_at.le(now.naive_utc()));
    each!(db, |c| diesel::delete(expired).execute(c))?;
    let document = serde_json::to_string(pending)?;
    let values = (
        pending_identities::token_hash.eq(hash),
        pending_identities::document.eq(document.as_str()),
        pending_identities::expires_at.eq(expires.naive_utc()),
    );
    each!(db, |c| diesel::insert_into(pending_identities::table).values(values).execute(c))?;
    Ok(())
}

pub fn by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Option<StoredIdentity>> {
    let query = pending_identities::table
        .filter(pending_identities::token_hash.eq(hash))
        .filter(pending_identities::expires_at.gt(now.naive_utc()))
        .select((pending_identities::id, pending_identities::document));
    let found: Option<(i64, String)> = each!(db, |c| query.first(c)).optional()?;
    let Some((id, document)) = found else { return Ok(None) };
    Ok(Some(StoredIdentity { id: PendingIdentityId(id), pending: serde_json::from_str(&document)? }))
}

pub fn delete(db: &mut Db, hash: &str) -> Result<()> {
    let query = pending_identities::table.filter(pending_identities::token_hash.eq(hash));
    each!(db, |c| diesel::delete(query).execute(c))?;
    Ok(())
}
