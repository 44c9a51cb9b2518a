//! The text of each user's conversation about each garden.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::prelude::*;

use super::runs;
use crate::{
    Db, Result,
    history::change_sets,
    parse,
    schema::{agent_conversations, agent_messages},
};
use domain::{
    assistant::chat::{ChatMessage, Run, RunStatus, Speaker},
    ids::{GardenId, MessageId, RunId, UserId},
};

fn find(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<i64>> {
    let query = agent_conversations::table
        .filter(agent_conversations::garden_id.eq(garden.0))
        .filter(agent_conversations::user_id.eq(user.0))
        .select(agent_conversations::id);
    Ok(each!(db, |c| query.first(c)).optional()?)
}

/// Appends a run's message and its reply, and keeps only the newest `keep` exchanges.
pub fn append(db: &mut Db, run: &Run, reply: &str, now: DateTime<Utc>, keep: i64) -> Result<()> {
    let conversation = match find(db, run.garden_id, run.user_id)? {
        Some(id) => id,
        None => {
            let values =
                (agent_conversations::garden_id.eq(run.garden_id.0), agent_conversations::user_id.eq(run.user_id.0));
            let insert =
                diesel::insert_into(agent_conversations::table).values(values).returning(agent_conversations::id);
            each!(db, |c| insert.get_result(c))?
        }
    };
    let asker = if run.continuation.is_some() { Speaker::Loop } else { Speaker::User };
    for (speaker, body, at) in [(asker, run.message.as_str(), run.created_at), (Speaker::Assistant, reply, now)] {
        let values = (
            agent_messages::conversation_id.eq(conversation),
            agent_messages::run_id.eq(run.id.0),
            agent_messages::role.eq(speaker.as_str()),
            agent_messages::body.eq(body),
            agent_messages::created_at.eq(at.naive_utc()),
        );
        each!(db, |c| diesel::insert_into(agent_messages::table).values(values).execute(c))?;
    }
    let own = agent_messages::table.filter(agent_messages::conversation_id.eq(conversation));
    let too_old = own.order(agent_messages::id.desc()).offset(2 * keep).select(agent_messages::id);
    if let Some(id) = each!(db, |c| too_old.first::<i64>(c)).optional()? {
        delete_messages(db, conversation, id)?;
    }
    Ok(())
}

/// With what their runs keep of the same words.
fn delete_messages(db: &mut Db, conversation: i64, up_to: i64) -> Result<()> {
    let going = agent_messages::table
        .filter(agent_messages::conversation_id.eq(conversation).and(agent_messages::id.le(up_to)));
    let their_runs: Vec<i64> = each!(db, |c| diesel::delete(going).returning(agent_messages::run_id).get_results(c))?;
    runs::redact(db, &their_runs)
}

/// Oldest first, in the order that the turns were asked for.
pub fn messages(db: &mut Db, garden: GardenId, user: UserId) -> Result<Vec<ChatMessage>> {
    let Some(conversation) = find(db, garden, user)? else { return Ok(Vec::new()) };
    let query = agent_messages::table
        .filter(agent_messages::conversation_id.eq(conversation))
        .order((agent_messages::run_id, agent_messages::id))
        .select((
            agent_messages::id,
            agent_messages::run_id,
            agent_messages::role,
            agent_messages::body,
            agent_messages::created_at,
        ));
    let rows: Vec<(i64, i64, String, String, NaiveDateTime)> = each!(db, |c| query.load(c))?;

    let run_ids: Vec<_> = rows.iter().map(|row| row.1).collect();
    let mut runs: HashMap<_, _> = runs::by_ids(db, &run_ids)?.into_iter().map(|run| (run.id.0, run)).collect();
    let undone = change_sets::undone_of_runs(db, &run_ids)?;

    let message = |(id, run_id, role, text, at): (i64, i64, String, String, NaiveDateTime)| {
        let role = parse(&role)?;
        let run = (role == Speaker::Assistant).then(|| runs.remove(&run_id)).flatten();
        let undone = undone.iter().find(|change_set| run.is_some() && change_set.agent_run_id == Some(RunId(run_id)));
        Ok(ChatMessage {
            id: MessageId(id),
            role,
            text,
            run_id: RunId(run_id),
            change_set_id: run.as_ref().and_then(|run| run.change_set_id),
            undone: undone.is_some(),
            stayed: undone.map(|change_set| change_set.stayed.clone()).unwrap_or_default(),
            failed: run.as_ref().is_some_and(|run| run.status != RunStatus::Done),
            stop_reason: run.as_ref().and_then(|run| run.stop_reason),
            steps: run.map(|run| run.progress.steps).unwrap_or_default(),
            created_at: at.and_utc(),
        })
    };
    rows.into_iter().map(message).collect()
}

pub fn delete(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    if let Some(id) = find(db, garden, user)? {
        delete_messages(db, id, i64::MAX)?;
    }
    Ok(())
}
