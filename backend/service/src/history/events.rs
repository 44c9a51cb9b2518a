//! What an event stream sends. Whenever it is woken it reads the commits that it lacks, so live delivery and replay
//! after a lost connection are one path, and access is checked each time. A client with no stream asks by that path too.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{change_sets, derived::Replica};
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    plan::loading,
    signals::{GoalLoopEvent, RunEvent, Signal},
};
use domain::{
    history::change_set::ChangeEvent,
    ids::{GardenId, UserId},
    plan::garden::GardenView,
};
use store::{Db, history::revisions};

/// A client further behind than this does better to load the garden again.
const MOST_TO_REPLAY: i64 = 500;
/// Likewise for one write with more revisions than this, such as a large import.
const MOST_REVISIONS: i64 = 5_000;
/// Or with more bytes. Each stream holds about this much at a time, and no more.
const MOST_BYTES: i64 = 1024 * 1024;
const COMMITS_AT_A_TIME: i64 = 20;
/// So that many streams that are far behind, each at its own place, neither fill the memory nor hold up the live ones.
const CATCHING_UP_AT_A_TIME: usize = 16;
/// A client with no stream gets more at a time, since each reply costs it a round trip.
const COMMITS_IN_REPLY: i64 = 200;

/// Where a client says that it left off.
pub struct Resume {
    /// With `None`, it starts from now.
    pub since: Option<i64>,
    /// When the change set of the commit `since` was made.
    pub since_time: Option<DateTime<Utc>>,
    /// Only a client that keeps a replica gives this.
    pub basis: Option<String>,
}

/// What a client has seen of a garden.
#[derive(Clone)]
pub struct Seen {
    pub seq: i64,
    /// If the garden's [`loading::basis`] is no longer this, the client must load again.
    basis: String,
    /// The client saw a commit that this database doesn't have, as after a backup is restored.
    has_other_history: bool,
    keeps_replica: bool,
}

/// One open stream: whose it is, and how far it has come.
pub struct Follower {
    pub actor: Actor,
    pub seen: Seen,
}

/// What a stream does next.
pub enum StreamStep<Encoded> {
    /// Send the next few changes, oldest first. There are none if it was up to date, or must wait its turn.
    Changes { changes: Encoded, seen: Seen, has_more: bool },
    /// Tell the client to load the garden again. It will then have seen this.
    Reset(Seen),
    /// End, because the client has lost access.
    End,
}

/// What a client has missed.
#[derive(Serialize, ToSchema)]
pub struct GardenChanges {
    /// The client can't catch up, and must load the garden again. There are then no `changes`.
    reset: bool,
    /// The next few, oldest first.
    changes: Vec<ChangeEvent>,
    /// The garden's newest.
    seq: i64,
    /// The server's clock.
    now: DateTime<Utc>,
}

/// Where a client's stream starts.
pub fn stream_start(service: &Service, actor: Actor, garden: GardenId, resume: Resume) -> Result<Seen> {
    service.store.read(|db| {
        let (view, newest_seq) = access::to_read(db, actor, Target::Garden(garden))?;
        seen_so_far(db, &view, newest_seq, resume)
    })
}

/// What each of a garden's streams does next, in the order of `followers`. What several have in common is read once: a
/// credential, a member's role, and above all the changes, which are also encoded once.
pub fn next_stream_steps<Encoded: Clone>(
    service: &Service,
    garden: GardenId,
    followers: Vec<Follower>,
    encode: impl Fn(Vec<ChangeEvent>) -> Result<Encoded>,
) -> Result<Vec<StreamStep<Encoded>>> {
    service.store.read(|db| {
        let now = service.now();
        let mut checked_actors = HashMap::new();
        let mut batches = HashMap::new();
        let mut steps = Vec::new();
        for Follower { actor, seen } in followers {
            let present = match checked_actors.entry(actor) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(present_if_allowed(db, actor, garden, now)?),
            };
            let Some(present) = present else {
                steps.push(StreamStep::End);
                continue;
            };
            if !present.can_replay_to(&seen) {
                steps.push(StreamStep::Reset(present.seen_after_reset(&seen)));
                continue;
            }
            let place = (seen.seq, seen.keeps_replica);
            let is_catching_up = present.seq - seen.seq > 1;
            if is_catching_up && batches.len() >= CATCHING_UP_AT_A_TIME && !batches.contains_key(&place) {
                steps.push(StreamStep::Changes { changes: encode(Vec::new())?, seen, has_more: true });
                continue;
            }
            let batch = match batches.entry(place) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(next_batch(db, present, &seen, COMMITS_AT_A_TIME, &encode)?),
            };
            steps.push(match batch {
                Some(batch) if batch.may_be_seen_by(actor.user) => StreamStep::Changes {
                    changes: batch.changes.clone(),
                    seen: Seen { seq: batch.last_seq, ..seen },
                    has_more: batch.last_seq < present.seq,
                },
                _ => StreamStep::Reset(present.seen_after_reset(&seen)),
            });
        }
        Ok(steps)
    })
}

/// What a stream that started here would send first.
pub fn garden_changes(service: &Service, actor: Actor, garden: GardenId, resume: Resume) -> Result<GardenChanges> {
    service.store.read(|db| {
        let now = service.now();
        let present = Present::load(db, actor, garden, now)?;
        let seq = present.seq;
        let seen = seen_so_far(db, &present.view, seq, resume)?;
        if present.can_replay_to(&seen)
            && let Some(batch) = next_batch(db, &present, &seen, COMMITS_IN_REPLY, Ok)?
            && batch.may_be_seen_by(actor.user)
        {
            return Ok(GardenChanges { reset: false, changes: batch.changes, seq, now });
        }
        Ok(GardenChanges { reset: true, changes: Vec::new(), seq, now })
    })
}

/// Signals that say where the caller's last turn and their goal loop stand, for a stream that has missed some.
pub fn own_signals(service: &Service, actor: Actor, garden: GardenId) -> Result<Vec<Signal>> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let mut signals = Vec::new();
        if let Some(run) = store::assistant::runs::newest(db, garden, actor.user)? {
            signals.push(Signal::Run(actor.user, RunEvent { run_id: run.id, status: run.status }));
        }
        if let Some(Ok(goal_loop)) = store::assistant::goal_loops::of_conversation(db, garden, actor.user)? {
            let event = GoalLoopEvent { id: goal_loop.id, status: Some(goal_loop.machine.status) };
            signals.push(Signal::GoalLoop(actor.user, event));
        }
        Ok(signals)
    })
}

fn seen_so_far(db: &mut Db, view: &GardenView, newest_seq: i64, resume: Resume) -> Result<Seen> {
    let seq = resume.since.unwrap_or(newest_seq);
    let mut has_other_history = false;
    if let Some(claimed) = resume.since_time {
        // Many clients keep a time only to the millisecond.
        let stored = revisions::commit_time(db, view.garden.id, seq)?;
        has_other_history = stored.is_none_or(|stored| stored.timestamp_millis() != claimed.timestamp_millis());
    }
    let keeps_replica = resume.basis.is_some();
    let basis = match resume.basis {
        Some(basis) => basis,
        None => loading::basis(db, view)?,
    };
    Ok(Seen { seq, basis, has_other_history, keeps_replica })
}

/// A garden as one of its members finds it now.
struct Present {
    view: GardenView,
    seq: i64,
    basis: String,
    now: DateTime<Utc>,
}

impl Present {
    fn load(db: &mut Db, actor: Actor, garden: GardenId, now: DateTime<Utc>) -> Result<Self> {
        let (view, seq) = access::to_read(db, actor, Target::Garden(garden))?;
        Ok(Self { basis: loading::basis(db, &view)?, view, seq, now })
    }

    fn can_replay_to(&self, seen: &Seen) -> bool {
        let is_near_enough = seen.seq >= 0 && (0..=MOST_TO_REPLAY).contains(&(self.seq - seen.seq));
        is_near_enough && seen.basis == self.basis && !seen.has_other_history
    }

    fn seen_after_reset(&self, seen: &Seen) -> Seen {
        Seen { seq: self.seq, basis: self.basis.clone(), has_other_history: false, keeps_replica: seen.keeps_replica }
    }
}

/// `None` if the actor's credential has ended, or they are no longer a member.
fn present_if_allowed(db: &mut Db, actor: Actor, garden: GardenId, now: DateTime<Utc>) -> Result<Option<Present>> {
    if actor.has_expired(now) {
        return Ok(None);
    }
    match actor.check_not_revoked(db).and_then(|()| Present::load(db, actor, garden, now)) {
        Ok(present) => Ok(Some(present)),
        Err(Error::NotSignedIn | Error::NotFound(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Some changes in a row, which are the same for every member.
struct Batch<Encoded> {
    changes: Encoded,
    last_seq: i64,
    /// The owners of the private plants in them.
    plant_owners: HashSet<UserId>,
}

impl<Encoded> Batch<Encoded> {
    fn may_be_seen_by(&self, user: UserId) -> bool {
        self.plant_owners.iter().all(|owner| *owner == user)
    }
}

/// `None` if one of the changes is too large to send.
fn next_batch<Encoded>(
    db: &mut Db,
    present: &Present,
    seen: &Seen,
    most_commits: i64,
    encode: impl Fn(Vec<ChangeEvent>) -> Result<Encoded>,
) -> Result<Option<Batch<Encoded>>> {
    let mut events = Vec::new();
    let mut plant_owners = HashSet::new();
    if seen.seq == present.seq {
        return Ok(Some(Batch { changes: encode(events)?, last_seq: seen.seq, plant_owners }));
    }
    let garden = &present.view.garden;
    let replica = Replica { garden, today: garden.today(present.now) };
    let mut bytes_held = 0;
    for (seq, id) in revisions::commits_since(db, garden.id, seen.seq, most_commits)? {
        let size = revisions::commit_size(db, id, seq)?;
        if size.revisions > MOST_REVISIONS || size.bytes > MOST_BYTES {
            return Ok(None);
        }
        bytes_held += size.bytes;
        if bytes_held > MOST_BYTES {
            break;
        }
        let change_set = change_sets::get(db, id)?;
        let mut event = ChangeEvent { seq, change_set, revisions: revisions::in_commit(db, id, seq)?, derived: None };
        if seen.keeps_replica {
            let Some(bytes_added) = replica.complete(db, &mut event, MOST_BYTES)? else { return Ok(None) };
            bytes_held += bytes_added;
            plant_owners.extend(replica.owners_of_private_plants(db, &event)?);
        }
        events.push(event);
    }
    let last_seq = events.last().map_or(seen.seq, |last| last.seq);
    Ok(Some(Batch { changes: encode(events)?, last_seq, plant_owners }))
}
