//! Invitations, and the first-run links that make a server's first admin. Only the hash of a link's secret is stored.

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use crate::{
    Db, Error, Result, parse, read,
    schema::{barred_invitations, first_run_links, invitations},
};
use domain::{
    accounts::invitation::Invitation,
    ids::{GardenId, InvitationId, UserId},
};

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = invitations, treat_none_as_default_value = false)]
struct Row {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: Option<i64>,
    role: Option<String>,
    created_by: i64,
    created_at: NaiveDateTime,
    expires_at: NaiveDateTime,
}

impl TryFrom<Row> for Invitation {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self {
            id: InvitationId(row.id),
            garden_id: row.garden_id.map(GardenId),
            role: row.role.as_deref().map(parse).transpose()?,
            created_by: UserId(row.created_by),
            created_at: row.created_at.and_utc(),
            expires_at: row.expires_at.and_utc(),
        })
    }
}

/// The invitations that meet a condition and have not expired, oldest first.
macro_rules! select_unexpired {
    ($db:expr, $now:expr, $condition:expr) => {{
        let query = invitations::table.filter($condition).filter(invitations::expires_at.gt($now.naive_utc()));
        read::<Row, Invitation>(each!($db, |c| query.order(invitations::id).select(Row::as_select()).load(c))?)
    }};
}

/// Stores an invitation, and drops those that have expired.
pub fn insert(db: &mut Db, invitation: &Invitation, hash: &str) -> Result<InvitationId> {
    let expired = invitations::expires_at.le(invitation.created_at.naive_utc());
    each!(db, |c| diesel::delete(invitations::table.filter(expired)).execute(c))?;
    let row = Row {
        id: 0,
        garden_id: invitation.garden_id.map(|id| id.0),
        role: invitation.role.map(|role| role.to_string()),
        created_by: invitation.created_by.0,
        created_at: invitation.created_at.naive_utc(),
        expires_at: invitation.expires_at.naive_utc(),
    };
    let insert = diesel::insert_into(invitations::table).values((invitations::token_hash.eq(hash), row));
    Ok(InvitationId(each!(db, |c| insert.returning(invitations::id).get_result(c))?))
}

pub fn get(db: &mut Db, id: InvitationId, now: DateTime<Utc>) -> Result<Option<Invitation>> {
    Ok(select_unexpired!(db, now, invitations::id.eq(id.0))?.pop())
}

pub fn by_hash(db: &mut Db, hash: &str, now: DateTime<Utc>) -> Result<Option<Invitation>> {
    Ok(select_unexpired!(db, now, invitations::token_hash.eq(hash))?.pop())
}

/// A garden's invitations. With no garden, the invitations to the server alone.
pub fn list(db: &mut Db, garden: Option<GardenId>, now: DateTime<Utc>) -> Result<Vec<Invitation>> {
    match garden {
        Some(garden) => select_unexpired!(db, now, invitations::garden_id.eq(garden.0)),
        None => select_unexpired!(db, now, invitations::garden_id.is_null()),
    }
}

/// Returns whether the invitation was still there. If two callers race, only one gets `true`.
pub fn delete(db: &mut Db, id: InvitationId) -> Result<bool> {
    Ok(each!(db, |c| diesel::delete(invitations::table.find(id.0)).execute(c))? > 0)
}

/// Deletes a user's invitations to a garden. With no garden, deletes their invitations to the server.
pub fn delete_made_by(db: &mut Db, user: UserId, garden: Option<GardenId>) -> Result<()> {
    let theirs = invitations::table.filter(invitations::created_by.eq(user.0));
    each!(db, |c| match garden {
        Some(garden) => diesel::delete(theirs.filter(invitations::garden_id.eq(garden.0))).execute(c),
        None => diesel::delete(theirs.filter(invitations::garden_id.is_null())).execute(c),
    })?;
    Ok(())
}

pub fn delete_all_to(db: &mut Db, garden: GardenId) -> Result<()> {
    each!(db, |c| diesel::delete(invitations::table.filter(invitations::garden_id.eq(garden.0))).execute(c))?;
    Ok(())
}

/// Hands one member's invitations to a garden over to another member.
pub fn pass_on(db: &mut Db, garden: GardenId, from: UserId, to: UserId) -> Result<()> {
    let theirs =
        invitations::table.filter(invitations::created_by.eq(from.0)).filter(invitations::garden_id.eq(garden.0));
    each!(db, |c| diesel::update(theirs).set(invitations::created_by.eq(to.0)).execute(c))?;
    Ok(())
}

/// Keeps one user from using an invitation. It still works for anyone else.
pub fn bar(db: &mut Db, id: InvitationId, user: UserId) -> Result<()> {
    if is_barred(db, id, user)? {
        return Ok(());
    }
    let values = (barred_invitations::invitation_id.eq(id.0), barred_invitations::user_id.eq(user.0));
    each!(db, |c| diesel::insert_into(barred_invitations::table).values(values).execute(c))?;
    Ok(())
}

pub fn is_barred(db: &mut Db, id: InvitationId, user: UserId) -> Result<bool> {
    let row = barred_invitations::table.find((id.0, user.0));
    Ok(each!(db, |c| diesel::select(diesel::dsl::exists(row)).get_result(c))?)
}

pub fn insert_first_run_link(db: &mut Db, hash: &str) -> Result<()> {
    each!(db, |c| diesel::insert_into(first_run_links::table).values(first_run_links::token_hash.eq(hash)).execute(c))?;
    Ok(())
}

pub fn is_first_run_link(db: &mut Db, hash: &str) -> Result<bool> {
    Ok(each!(db, |c| diesel::select(diesel::dsl::exists(first_run_links::table.find(hash))).get_result(c))?)
}

/// Returns whether there were any. If two callers race, only one gets `true`.
pub fn delete_first_run_links(db: &mut Db) -> Result<bool> {
    Ok(each!(db, |c| diesel::delete(first_run_links::table).execute(c))? > 0)
}
