//! Each member's choice of reminders, and the alerts that they have been sent. The database deletes both when the
//! member leaves the garden.

use diesel::prelude::*;

use crate::{
    Db, Result, parse,
    schema::{reminders, told_alerts},
};
use domain::{
    ids::{GardenId, UserId},
    jobs::Subscriber,
    reminders::{Reminders, told::Told},
};

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = reminders)]
struct Row {
    weekly: bool,
    weekday: String,
    hour: i32,
    alerts: bool,
    email: bool,
    ntfy: bool,
}

fn from_row(Row { weekly, weekday, hour, alerts, email, ntfy }: Row) -> Result<Reminders> {
    Ok(Reminders { weekly, weekday: parse(&weekday)?, hour, alerts, email, ntfy })
}

/// Someone who has chosen nothing, or is no member, has everything off.
pub fn get(db: &mut Db, garden: GardenId, user: UserId) -> Result<Reminders> {
    let query = reminders::table.find((garden.0, user.0));
    match each!(db, |c| query.select(Row::as_select()).first(c)).optional()? {
        Some(row) => from_row(row),
        None => Ok(Reminders::default()),
    }
}

pub fn in_garden(db: &mut Db, garden: GardenId) -> Result<Vec<(UserId, Reminders)>> {
    let query = reminders::table.filter(reminders::garden_id.eq(garden.0)).order(reminders::user_id);
    let mut found = Vec::new();
    for (user, row) in each!(db, |c| query.select((reminders::user_id, Row::as_select())).load::<(i64, Row)>(c))? {
        found.push((UserId(user), from_row(row)?));
    }
    Ok(found)
}

pub fn set(db: &mut Db, garden: GardenId, user: UserId, chosen: Reminders) -> Result<()> {
    let Reminders { weekly, weekday, hour, alerts, email, ntfy } = chosen;
    let row = Row { weekly, weekday: weekday.to_string(), hour, alerts, email, ntfy };
    let values = (reminders::garden_id.eq(garden.0), reminders::user_id.eq(user.0), &row);
    let key = (reminders::garden_id, reminders::user_id);
    each!(db, |c| diesel::insert_into(reminders::table)
        .values(values)
        .on_conflict(key)
        .do_update()
        .set(&row)
        .execute(c))?;
    Ok(())
}

pub fn stop_email(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    each!(db, |c| diesel::update(reminders::table.find((garden.0, user.0)))
        .set(reminders::email.eq(false))
        .execute(c))?;
    Ok(())
}

pub fn told(db: &mut Db, to: Subscriber) -> Result<Told> {
    let query = told_alerts::table.find((to.garden.0, to.user.0, to.channel.as_str())).select(told_alerts::document);
    match each!(db, |c| query.first::<String>(c)).optional()? {
        Some(document) => Ok(serde_json::from_str(&document)?),
        None => Ok(Told::default()),
    }
}

pub fn set_told(db: &mut Db, to: Subscriber, told: &Told) -> Result<()> {
    let json = serde_json::to_string(told)?;
    let document = told_alerts::document.eq(&json);
    let key = (told_alerts::garden_id, told_alerts::user_id, told_alerts::channel);
    let values = (key.0.eq(to.garden.0), key.1.eq(to.user.0), key.2.eq(to.channel.as_str()), document);
    each!(db, |c| diesel::insert_into(told_alerts::table)
        .values(values)
        .on_conflict(key)
        .do_update()
        .set(document)
        .execute(c))?;
    Ok(())
}
