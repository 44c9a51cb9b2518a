//! Accounts, their logins and the first-run link.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use super::{
    Db, Result,
    schema::{first_run_links, logins, users},
};
use crate::domain::{ids::UserId, user::User};

#[derive(Queryable, Selectable)]
#[diesel(table_name = users)]
struct Row {
    id: i64,
    email: String,
    display_name: String,
    admin: bool,
    goal_loop: bool,
}

impl From<Row> for User {
    fn from(row: Row) -> Self {
        Self {
            id: UserId(row.id),
            email: row.email,
            display_name: row.display_name,
            admin: row.admin,
            goal_loop: row.goal_loop,
        }
    }
}

/// `None` when the email is taken.
pub fn insert(db: &mut Db, user: &User, password_hash: &str, now: DateTime<Utc>) -> Result<Option<UserId>> {
    let values = (
        users::email.eq(&user.email),
        users::display_name.eq(&user.display_name),
        users::password_hash.eq(password_hash),
        users::admin.eq(user.admin),
        users::created_at.eq(now.naive_utc()),
    );
    let insert = diesel::insert_into(users::table).values(values).on_conflict_do_nothing().returning(users::id);
    Ok(each!(db, |c| insert.get_result(c)).optional()?.map(UserId))
}

pub fn get(db: &mut Db, id: UserId) -> Result<User> {
    Ok(each!(db, |c| users::table.find(id.0).select(Row::as_select()).first(c))?.into())
}

/// The user with an email, and their password's hash.
pub fn by_email(db: &mut Db, email: &str) -> Result<Option<(User, Option<String>)>> {
    let query = users::table.filter(users::email.eq(email));
    let found: Option<(Row, _)> =
        each!(db, |c| query.select((Row::as_select(), users::password_hash)).first(c)).optional()?;
    Ok(found.map(|(row, hash)| (row.into(), hash)))
}

pub fn update(db: &mut Db, user: &User) -> Result<()> {
    let values = (users::display_name.eq(&user.display_name), users::goal_loop.eq(user.goal_loop));
    let update = diesel::update(users::table.find(user.id.0)).set(values);
    each!(db, |c| update.execute(c))?;
    Ok(())
}

pub fn has_admin(db: &mut Db) -> Result<bool> {
    Ok(each!(db, |c| diesel::select(diesel::dsl::exists(users::table.filter(users::admin))).get_result(c))?)
}

/// Stores a login, and drops those that have expired.
pub fn insert_login(
    db: &mut Db,
    user: UserId,
    token_hash: &str,
    now: DateTime<Utc>,
    expires: DateTime<Utc>,
) -> Result<()> {
    each!(db, |c| diesel::delete(logins::table.filter(logins::expires_at.le(now.naive_utc()))).execute(c))?;
    let values =
        (logins::token_hash.eq(token_hash), logins::user_id.eq(user.0), logins::expires_at.eq(expires.naive_utc()));
    each!(db, |c| diesel::insert_into(logins::table).values(values).execute(c))?;
    Ok(())
}

pub fn login(db: &mut Db, token_hash: &str, now: DateTime<Utc>) -> Result<Option<UserId>> {
    let query = logins::table.find(token_hash).filter(logins::expires_at.gt(now.naive_utc())).select(logins::user_id);
    Ok(each!(db, |c| query.first(c)).optional()?.map(UserId))
}

pub fn delete_login(db: &mut Db, token_hash: &str) -> Result<()> {
    each!(db, |c| diesel::delete(logins::table.find(token_hash)).execute(c))?;
    Ok(())
}

pub fn insert_first_run_link(db: &mut Db, token_hash: &str) -> Result<()> {
    each!(db, |c| diesel::insert_into(first_run_links::table)
        .values(first_run_links::token_hash.eq(token_hash))
        .execute(c))?;
    Ok(())
}

/// Deletes every first-run link and returns their hashes. Of two callers at once, one gets them all.
pub fn take_first_run_links(db: &mut Db) -> Result<Vec<String>> {
    Ok(each!(db, |c| diesel::delete(first_run_links::table).returning(first_run_links::token_hash).get_results(c))?)
}
