//! Accounts. Deleting one leaves an anonymous row, because the history of a shared garden still refers to it.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use crate::{
    Db, Result,
    schema::{agent_conversations, agent_runs, goal_loops, plants, users},
};
use domain::{
    accounts::{identity::ProviderUser, user::User},
    ids::UserId,
};

/// The key of the advisory lock on PostgreSQL. Its bytes spell "users".
const ACCOUNTS_LOCK: i64 = 0x75_73_65_72_73;

#[derive(Queryable, Selectable)]
#[diesel(table_name = users)]
struct Row {
    id: i64,
    email: Option<String>,
    confirmed_email: Option<String>,
    display_name: String,
    password_hash: Option<String>,
    oidc_issuer: Option<String>,
    oidc_label: Option<String>,
    admin: bool,
    goal_loop: bool,
}

impl From<Row> for User {
    fn from(row: Row) -> Self {
        Self {
            id: UserId(row.id),
            email_confirmed: row.email.is_some() && row.email == row.confirmed_email,
            email: row.email,
            display_name: row.display_name,
            admin: row.admin,
            goal_loop: row.goal_loop,
            has_password: row.password_hash.is_some(),
            linked: row.oidc_issuer.is_some(),
            linked_as: row.oidc_label,
        }
    }
}

/// The accounts that meet a condition and are not deleted, oldest first.
macro_rules! select_users {
    ($db:expr, $condition:expr) => {{
        let query = users::table.filter($condition).filter(users::deleted.eq(false)).order(users::id);
        each!($db, |c| query.select(Row::as_select()).load(c))?.into_iter().map(User::from)
    }};
}

macro_rules! update_user {
    ($db:expr, $id:expr, $values:expr) => {{
        each!($db, |c| diesel::update(users::table.find($id.0)).set($values).execute(c))?;
        Ok(())
    }};
}

/// Takes the accounts' lock until the transaction ends. Whatever makes, links, promotes or deletes an account, or
/// counts login attempts, takes it first. Take it before any garden's lock, or two transactions can deadlock. SQLite
/// needs no such lock, as it has one writer at a time.
pub fn lock(db: &mut Db) -> Result<()> {
    if let Db::Postgres(c) = db {
        diesel::sql_query(format!("SELECT pg_advisory_xact_lock({ACCOUNTS_LOCK})")).execute(c)?;
    }
    Ok(())
}

pub fn insert(db: &mut Db, user: &User, now: DateTime<Utc>) -> Result<UserId> {
    let values = (
        users::email.eq(&user.email),
        users::display_name.eq(&user.display_name),
        users::admin.eq(user.admin),
        users::created_at.eq(now.naive_utc()),
    );
    Ok(UserId(each!(db, |c| diesel::insert_into(users::table).values(values).returning(users::id).get_result(c))?))
}

pub fn get(db: &mut Db, id: UserId) -> Result<Option<User>> {
    Ok(select_users!(db, users::id.eq(id.0)).next())
}

pub fn all(db: &mut Db) -> Result<Vec<User>> {
    Ok(select_users!(db, users::id.gt(0)).collect())
}

pub fn by_email(db: &mut Db, email: &str) -> Result<Option<User>> {
    Ok(select_users!(db, users::email.eq(email)).next())
}

pub fn by_identity(db: &mut Db, issuer: &str, subject_hash: &str) -> Result<Option<User>> {
    Ok(select_users!(db, users::oidc_issuer.eq(issuer).and(users::oidc_subject_hash.eq(subject_hash))).next())
}

pub fn password_hash(db: &mut Db, id: UserId) -> Result<Option<String>> {
    Ok(each!(db, |c| users::table.find(id.0).select(users::password_hash).first(c))?)
}

pub fn has_admin(db: &mut Db) -> Result<bool> {
    Ok(each!(db, |c| diesel::select(diesel::dsl::exists(users::table.filter(users::admin))).get_result(c))?)
}

pub fn set_profile(db: &mut Db, user: &User) -> Result<()> {
    update_user!(db, user.id, (users::display_name.eq(&user.display_name), users::goal_loop.eq(user.goal_loop)))
}

pub fn set_email(db: &mut Db, id: UserId, email: Option<&str>) -> Result<()> {
    update_user!(db, id, users::email.eq(email))
}

/// Sets an address that the user chose, which the identity provider's address must not replace later.
pub fn set_own_email(db: &mut Db, id: UserId, email: &str) -> Result<()> {
    update_user!(db, id, (users::email.eq(email), users::own_email.eq(true)))
}

pub fn has_own_email(db: &mut Db, id: UserId) -> Result<bool> {
    Ok(each!(db, |c| users::table.find(id.0).select(users::own_email).first(c))?)
}

pub fn set_confirmed_email(db: &mut Db, id: UserId, email: Option<&str>) -> Result<()> {
    update_user!(db, id, users::confirmed_email.eq(email))
}

pub fn ntfy_topic(db: &mut Db, id: UserId) -> Result<Option<String>> {
    Ok(each!(db, |c| users::table.find(id.0).select(users::ntfy_topic).first(c))?)
}

pub fn set_ntfy_topic(db: &mut Db, id: UserId, topic: Option<&str>) -> Result<()> {
    update_user!(db, id, users::ntfy_topic.eq(topic))
}

pub fn set_admin(db: &mut Db, id: UserId, admin: bool) -> Result<()> {
    update_user!(db, id, users::admin.eq(admin))
}

/// It also ends the links that would reset the old password.
pub fn set_password(db: &mut Db, id: UserId, hash: Option<&str>) -> Result<()> {
    super::mailed_links::delete_password_resets(db, id)?;
    update_user!(db, id, users::password_hash.eq(hash))
}

pub fn set_identity(db: &mut Db, id: UserId, person: Option<&ProviderUser>) -> Result<()> {
    let label = person.map(ProviderUser::label);
    let values = (
        users::oidc_issuer.eq(person.map(|person| person.issuer.as_str())),
        users::oidc_subject_hash.eq(person.map(|person| person.subject_hash.as_str())),
        users::oidc_label.eq(label.as_deref()),
    );
    update_user!(db, id, values)
}

/// Erases all that names the user or lets them in. Their own plants stay in the gardens where they are planted.
pub fn erase(db: &mut Db, id: UserId, name_in_history: &str) -> Result<()> {
    super::tokens::delete_all(db, id)?;
    each!(db, |c| diesel::delete(goal_loops::table.filter(goal_loops::user_id.eq(id.0))).execute(c))?;
    let conversations = agent_conversations::table.filter(agent_conversations::user_id.eq(id.0));
    each!(db, |c| diesel::delete(conversations).execute(c))?;
    // A run that has not finished must still close its change set, so it is emptied and not deleted.
    let runs = agent_runs::table.filter(agent_runs::user_id.eq(id.0));
    each!(db, |c| diesel::delete(runs.filter(agent_runs::finished_at.is_not_null())).execute(c))?;
    each!(db, |c| diesel::update(runs).set((agent_runs::message.eq(""), agent_runs::forgotten.eq(true))).execute(c))?;
    let own_plants = plants::table.filter(plants::owner_id.eq(id.0));
    each!(db, |c| diesel::update(own_plants).set(plants::deleted.eq(true)).execute(c))?;
    crate::records::seed_lots::erase(db, id)?;
    super::mailed_links::delete_of_user(db, id)?;
    set_email(db, id, None)?;
    set_confirmed_email(db, id, None)?;
    set_ntfy_topic(db, id, None)?;
    set_password(db, id, None)?;
    set_identity(db, id, None)?;
    crate::idempotency_keys::delete_of_user(db, id)?;
    update_user!(db, id, (users::display_name.eq(name_in_history), users::admin.eq(false), users::deleted.eq(true)))
}
