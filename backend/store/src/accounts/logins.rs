//! Login cookies, by the hashes of their secrets, and the attempts to get one by password.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{
    Db, Result,
    schema::{login_attempts, logins},
};
use domain::ids::{LoginId, UserId};

/// Stores a login, and drops those that have expired.
pub fn insert(db: &mut Db, user: UserId, hash: &str, now: DateTime<Utc>, expires: DateTime<Utc>) -> Result<()> {
    each!(db, |c| diesel::delete(logins::table.filter(logins::expires_at.le(now.naive_utc()))).execute(c))?;
    let values = (logins::token_hash.eq(hash), logins::user_id.eq(user.0), logins::expires_at.eq(expires.naive_utc()));
    each!(db, |c| diesel::insert_into(logins::table).values(values).execute(c))?;
    Ok(())
}

/// With its user and its end.
pub fn by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Option<(LoginId, UserId, DateTime<Utc>)>> {
    let query = logins::table.filter(logins::token_hash.eq(hash)).filter(logins::expires_at.gt(now.naive_utc()));
    let query = query.select((logins::id, logins::user_id, logins::expires_at));
    let found: Option<(i64, i64, NaiveDateTime)> = each!(db, |c| query.first(c)).optional()?;
    Ok(found.map(|(id, user, until)| (LoginId(id), UserId(user), until.and_utc())))
}

pub fn exists(db: &mut Db, id: LoginId) -> Result<bool> {
    Ok(each!(db, |c| diesel::select(diesel::dsl::exists(logins::table.find(id.0))).get_result(c))?)
}

pub fn delete(db: &mut Db, id: LoginId) -> Result<()> {
    each!(db, |c| diesel::delete(logins::table.find(id.0)).execute(c))?;
    Ok(())
}

pub fn delete_all(db: &mut Db, user: UserId, except: Option<LoginId>) -> Result<()> {
    let theirs = logins::table.filter(logins::user_id.eq(user.0)).filter(logins::id.ne(except.unwrap_or_default().0));
    each!(db, |c| diesel::delete(theirs).execute(c))?;
    Ok(())
}

pub struct Attempt {
    pub account: String,
    pub address: String,
    pub at: DateTime<Utc>,
}

/// Those on an account or from an address, newest first. Any from before `since` are dropped.
pub fn attempts(db: &mut Db, account: &str, address: &str, since: DateTime<Utc>) -> Result<Vec<Attempt>> {
    use login_attempts as table;
    each!(db, |c| diesel::delete(table::table.filter(table::made_at.le(since.naive_utc()))).execute(c))?;
    let query = table::table.filter(table::account.eq(account).or(table::address.eq(address))).order(table::id.desc());
    let rows: Vec<(String, String, NaiveDateTime)> =
        each!(db, |c| query.select((table::account, table::address, table::made_at)).load(c))?;
    Ok(rows.into_iter().map(|(account, address, at)| Attempt { account, address, at: at.and_utc() }).collect())
}

pub fn insert_attempt(db: &mut Db, Attempt { account, address, at }: &Attempt) -> Result<()> {
    use login_attempts as table;
    let values = (table::account.eq(account), table::address.eq(address), table::made_at.eq(at.naive_utc()));
    each!(db, |c| diesel::insert_into(table::table).values(values).execute(c))?;
    Ok(())
}

/// With no address, from everywhere.
pub fn delete_attempts(db: &mut Db, account: &str, address: Option<&str>) -> Result<()> {
    let on_it = login_attempts::table.filter(login_attempts::account.eq(account));
    each!(db, |c| match address {
        Some(address) => diesel::delete(on_it.filter(login_attempts::address.eq(address))).execute(c),
        None => diesel::delete(on_it).execute(c),
    })?;
    Ok(())
}
