//! The route that streams a garden's changes as they happen.
//!
//! Changes are always read from the database, starting after the last one that the client has. A signal from the
//! service only wakes the stream up, so a lost signal delays a change but can't lose it.

use std::{sync::Arc, time::Duration};

use actix_web::{
    HttpRequest, get,
    web::{Data, Path},
};
use chrono::{DateTime, Utc};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::{Receiver, error::RecvError};
use utoipa::{IntoParams, ToSchema};

use crate::{
    State,
    event_stream::{self, EncodedEvent},
    extract::{Caller, Query},
    reply::Reply,
    route::Routes,
    shared_reads::SharedReads,
};
use domain::ids::GardenId;
use service::{
    Error,
    history::events::{self, Follower, Resume, Seen, StreamStep},
    signals::{SharingEvent, Signal},
};

/// A stream stays open while the database is down, and tries it again this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub fn register(routes: &mut Routes) {
    routes.add(stream_garden_events);
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct StreamQuery {
    /// The last `seq` seen. A `Last-Event-ID` header comes first; with neither, the stream starts now.
    since: Option<i64>,
    /// The `createdAt` of the change set of commit `since`. Another time, as after a restored backup, gives a `reset`.
    since_time: Option<DateTime<Utc>>,
    /// A replica's `basis`. With it each `change` has `derived`, and a stale one gives a `reset`.
    basis: Option<String>,
    /// Whether to send a `sharing` event when the members, the invitations or the public link change.
    sharing: Option<bool>,
}

/// The data of a `reset` event: too much was missed, or the caller's role has changed, so load the garden again.
#[derive(Serialize, ToSchema)]
pub struct ResetEvent {
    seq: i64,
}

/// Follow a garden as it changes.
///
/// For any member. Each write is a `change` event with its `seq` as the id; pass the `seq` of the plan as `since`
/// to miss none. The last 500 are replayed, and a `reset` stands in for more. The caller's own `run` and
/// `goal_loop` events are not replayed, nor is `sharing`. The stream ends when the caller loses access.
#[utoipa::path(
    tag = "history",
    params(StreamQuery, ("Last-Event-ID" = Option<i64>, Header, nullable = false, description = "The last `seq` seen.")),
    responses((status = 200, description = "Server-sent events.", body = String, content_type = "text/event-stream")),
)]
#[get("/gardens/{id}/events")]
async fn stream_garden_events(
    caller: Caller,
    id: Path<GardenId>,
    Query(query): Query<StreamQuery>,
    request: HttpRequest,
    state: Data<State>,
    shared_reads: Data<SharedReads>,
) -> Reply {
    let garden = *id;
    // Subscribe before the first read, so that no change can fall between the two.
    let signals = caller.service.subscribe(garden);
    let last_event_id = last_event_id(&request);
    let resume = Resume { since: query.since.or(last_event_id), since_time: query.since_time, basis: query.basis };
    let mut seen = caller.call(move |service, actor| events::stream_start(service, actor, garden, resume)).await?;
    // A browser reconnects to the same URL, so `sinceTime` still goes with `since`, but the header has moved on.
    if let Some(seq) = last_event_id {
        seen.seq = seq;
    }
    let follower = GardenFollower {
        caller,
        garden,
        shared_reads: shared_reads.into_inner(),
        signals,
        seen,
        is_up_to_date: false,
        lost_signals: false,
        wants_sharing: query.sharing.unwrap_or(false),
    };

    let batches = stream::unfold(follower, async |mut follower| {
        let batch = follower.next_batch().await?;
        Some((stream::iter(batch), follower))
    });
    let server_is_stopping = state.closing.clone().cancelled_owned();
    Ok(event_stream::reply(batches.flatten().take_until(server_is_stopping)))
}

/// An id that is not a number counts as -1. No replay can start there, so the client gets a `reset`.
fn last_event_id(request: &HttpRequest) -> Option<i64> {
    let header = request.headers().get("Last-Event-ID")?;
    Some(header.to_str().unwrap_or_default().parse().unwrap_or(-1))
}

/// The state of one client's stream.
struct GardenFollower {
    caller: Caller,
    garden: GardenId,
    shared_reads: Arc<SharedReads>,
    signals: Receiver<Signal>,
    /// How far the client has been brought up to date.
    seen: Seen,
    /// Whether the last read reached the newest change, so that the next can wait for a signal.
    is_up_to_date: bool,
    /// Whether some signals never arrived, so that what they told of must be read from the database.
    lost_signals: bool,
    wants_sharing: bool,
}

impl GardenFollower {
    /// Waits until there is something to send. `None` ends the stream, as when the caller has lost access.
    async fn next_batch(&mut self) -> Option<Vec<EncodedEvent>> {
        loop {
            let batch = if self.is_up_to_date { self.next_signals().await? } else { self.missed_changes().await? };
            if !batch.is_empty() {
                return Some(batch);
            }
        }
    }

    /// This also checks that the caller may still see the garden.
    async fn missed_changes(&mut self) -> Option<Vec<EncodedEvent>> {
        let follower = Follower { actor: self.caller.actor, seen: self.seen.clone() };
        let mut batch = Vec::new();
        match self.shared_reads.next_step(self.garden, follower).await {
            Some(StreamStep::Changes { changes, seen, has_more }) => {
                if !changes.is_empty() {
                    batch.push(Ok(changes));
                }
                self.seen = seen;
                self.is_up_to_date = !has_more;
            }
            Some(StreamStep::Reset(seen)) => {
                batch.push(event_stream::event_with_id("reset", seen.seq, &ResetEvent { seq: seen.seq }));
                self.seen = seen;
            }
            Some(StreamStep::End) => return None,
            None => tokio::time::sleep(RETRY_INTERVAL).await,
        }
        Some(batch)
    }

    /// Waits for a signal, and gives the events that it stands for. Whatever comes, the next step is to read.
    async fn next_signals(&mut self) -> Option<Vec<EncodedEvent>> {
        self.is_up_to_date = false;
        let signals = if self.lost_signals { self.recover_lost_signals().await } else { self.wait_for_signal().await };
        match signals {
            Ok(signals) => Some(signals.into_iter().filter_map(|signal| self.event_for(signal)).collect()),
            Err(Error::Unavailable(_)) => {
                tokio::time::sleep(RETRY_INTERVAL).await;
                Some(Vec::new())
            }
            Err(error) => {
                error.log();
                None
            }
        }
    }

    /// Reads the present state of the caller's turns and goal loop, as signals. Sharing may have changed too.
    async fn recover_lost_signals(&mut self) -> service::Result<Vec<Signal>> {
        // This drops the signals that are still queued, which are older than what is about to be read.
        self.signals = self.signals.resubscribe();
        let actor = self.caller.actor;
        let garden = self.garden;
        let mut signals = self.caller.service.call(move |service| events::own_signals(service, actor, garden)).await?;
        signals.push(Signal::Sharing);
        self.lost_signals = false;
        Ok(signals)
    }

    /// Gives up after a while even with no signal. The read that follows then notices a login that has expired, and
    /// any change whose signal was lost.
    async fn wait_for_signal(&mut self) -> service::Result<Vec<Signal>> {
        let Ok(received) = tokio::time::timeout(event_stream::KEEP_ALIVE, self.signals.recv()).await else {
            return Ok(Vec::new());
        };
        match received {
            Ok(Signal::Gap) | Err(RecvError::Lagged(_)) => {
                self.lost_signals = true;
                Ok(Vec::new())
            }
            Ok(signal) => Ok(vec![signal]),
            Err(closed) => Err(Error::internal(closed)),
        }
    }

    /// A member is told of their own turns and goal loops, and of no one else's.
    fn event_for(&self, signal: Signal) -> Option<EncodedEvent> {
        let caller = self.caller.actor.user();
        match signal {
            Signal::Run(user, run) if user == caller => Some(event_stream::event("run", &run)),
            Signal::GoalLoop(user, goal_loop) if user == caller => Some(event_stream::event("goal_loop", &goal_loop)),
            Signal::Sharing if self.wants_sharing => {
                Some(event_stream::event("sharing", &SharingEvent { garden_id: self.garden }))
            }
            _ => None,
        }
    }
}
