//! The messages of each user's conversation about each garden. Each turn adds two: what was asked, and the reply.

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
    assistant::{
        chat::{ChatMessage, Run, RunStatus, Speaker, StopReason},
        claims,
    },
    ids::{GardenId, MessageId, RunId, UserId},
};

#[derive(Queryable, Selectable)]
#[diesel(table_name = agent_messages)]
struct MessageRow {
    id: i64,
    run_id: i64,
    role: String,
    body: String,
    created_at: NaiveDateTime,
}

fn find_id(db: &mut Db, garden: GardenId, user: UserId) -> Result<Option<i64>> {
    let query = agent_conversations::table
        .filter(agent_conversations::garden_id.eq(garden.0))
        .filter(agent_conversations::user_id.eq(user.0))
        .select(agent_conversations::id);
    Ok(each!(db, |c| query.first(c)).optional()?)
}

fn find_or_insert_id(db: &mut Db, garden: GardenId, user: UserId) -> Result<i64> {
    if let Some(id) = find_id(db, garden, user)? {
        return Ok(id);
    }
    let values = (agent_conversations::garden_id.eq(garden.0), agent_conversations::user_id.eq(user.0));
    let insert = diesel::insert_into(agent_conversations::table).values(values).returning(agent_conversations::id);
    Ok(each!(db, |c| insert.get_result(c))?)
}

/// Appends a run's message and its reply, and keeps only the newest `kept_turns` such pairs.
pub fn append(db: &mut Db, run: &Run, reply: &str, now: DateTime<Utc>, kept_turns: i64) -> Result<()> {
    let conversation = find_or_insert_id(db, run.garden_id, run.user_id)?;
    let asker = if run.continuation.is_some() { Speaker::Loop } else { Speaker::User };
    insert_message(db, conversation, run.id, asker, &run.message, run.created_at)?;
    insert_message(db, conversation, run.id, Speaker::Assistant, reply, now)?;

    let too_old = agent_messages::table
        .filter(agent_messages::conversation_id.eq(conversation))
        .order(agent_messages::id.desc())
        .offset(2 * kept_turns)
        .select(agent_messages::id);
    if let Some(newest_to_delete) = each!(db, |c| too_old.first::<i64>(c)).optional()? {
        delete_messages(db, conversation, newest_to_delete)?;
    }
    Ok(())
}

fn insert_message(
    db: &mut Db,
    conversation: i64,
    run: RunId,
    speaker: Speaker,
    body: &str,
    at: DateTime<Utc>,
) -> Result<()> {
    let values = (
        agent_messages::conversation_id.eq(conversation),
        agent_messages::run_id.eq(run.0),
        agent_messages::role.eq(speaker.as_str()),
        agent_messages::body.eq(body),
        agent_messages::created_at.eq(at.naive_utc()),
    );
    each!(db, |c| diesel::insert_into(agent_messages::table).values(values).execute(c))?;
    Ok(())
}

/// A run holds a copy of its message and its reply, so those copies are erased too.
fn delete_messages(db: &mut Db, conversation: i64, up_to_id: i64) -> Result<()> {
    let messages = agent_messages::table
        .filter(agent_messages::conversation_id.eq(conversation).and(agent_messages::id.le(up_to_id)));
    let run_ids: Vec<i64> = each!(db, |c| diesel::delete(messages).returning(agent_messages::run_id).get_results(c))?;
    runs::erase_text(db, &run_ids)
}

/// A conversation's messages, oldest first, in the order that the turns were asked for.
pub fn messages(db: &mut Db, garden: GardenId, user: UserId) -> Result<Vec<ChatMessage>> {
    let Some(conversation) = find_id(db, garden, user)? else { return Ok(Vec::new()) };
    let query = agent_messages::table
        .filter(agent_messages::conversation_id.eq(conversation))
        .order((agent_messages::run_id, agent_messages::id));
    let rows: Vec<MessageRow> = each!(db, |c| query.select(MessageRow::as_select()).load(c))?;

    let run_ids: Vec<_> = rows.iter().map(|row| row.run_id).collect();
    let mut runs_by_id: HashMap<_, _> = runs::by_ids(db, &run_ids)?.into_iter().map(|run| (run.id, run)).collect();
    let undone_change_sets = change_sets::undone_for_runs(db, &run_ids)?;

    let mut messages = Vec::new();
    for row in rows {
        let mut message = ChatMessage {
            id: MessageId(row.id),
            role: parse(&row.role)?,
            text: row.body,
            run_id: RunId(row.run_id),
            change_set_id: None,
            undone: false,
            stayed: Vec::new(),
            stayed_details: Vec::new(),
            failed: false,
            stop_reason: None,
            steps: Vec::new(),
            warning: None,
            created_at: row.created_at.and_utc(),
        };
        // Only a reply says how its turn went.
        if message.role == Speaker::Assistant
            && let Some(run) = runs_by_id.remove(&message.run_id)
        {
            message.change_set_id = run.change_set_id;
            message.failed = run.status != RunStatus::Done;
            message.stop_reason = run.stop_reason;
            if run.change_set_id.is_none() && run.stop_reason == Some(StopReason::Complete) {
                message.warning = claims::nothing_changed_warning(&message.text, &run.progress.steps);
            }
            message.steps = run.progress.steps;
            if let Some(undone) = undone_change_sets.iter().find(|change_set| change_set.agent_run_id == Some(run.id)) {
                message.undone = true;
                message.stayed = undone.stayed.clone();
                message.stayed_details = undone.stayed_details.clone();
            }
        }
        messages.push(message);
    }
    Ok(messages)
}

pub fn delete(db: &mut Db, garden: GardenId, user: UserId) -> Result<()> {
    if let Some(id) = find_id(db, garden, user)? {
        delete_messages(db, id, i64::MAX)?;
    }
    Ok(())
}
