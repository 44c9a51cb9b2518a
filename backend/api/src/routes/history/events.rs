//! A garden's live event stream.

use std::time::Duration;

use actix_web::{
    HttpRequest, Responder, get,
    web::{Data, Path},
};
use actix_web_lab::sse;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::sync::broadcast::{Receiver, error::RecvError};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Problem, State,
    extract::{Caller, Query},
    reply,
    route::Routes,
};
use domain::ids::GardenId;
use service::{
    Error,
    history::events::{self, Missed, Seen},
    signals::{SharingEvent, Signal},
};

/// A stream outlasts an outage of the database, and asks again this often.
const RETRY: Duration = Duration::from_secs(1);

pub fn register(routes: &mut Routes) {
    routes.add(stream_garden_events);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Since {
    /// The last `seq` seen. A `Last-Event-ID` header comes first; with neither, the stream starts now.
    since: Option<i64>,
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
    params(Since, ("Last-Event-ID" = Option<i64>, Header, nullable = false, description = "The last `seq` seen.")),
    responses((status = 200, description = "Server-sent events.", body = String, content_type = "text/event-stream")),
)]
#[get("/gardens/{id}/events")]
async fn stream_garden_events(
    caller: Caller,
    id: Path<GardenId>,
    Query(query): Query<Since>,
    request: HttpRequest,
    state: Data<State>,
) -> Result<impl Responder, Problem> {
    let garden = *id;
    // Before the first read, so that no change can fall between the two.
    let signals = caller.service.subscribe(garden);
    let mut seen = caller.call(move |service, actor| events::seen_now(service, actor, garden)).await?;
    // An id that can't be read is one that can't be replayed from.
    let last_id =
        request.headers().get("Last-Event-ID").map(|id| id.to_str().ok().and_then(|id| id.parse().ok()).unwrap_or(-1));
    seen.seq = last_id.or(query.since).unwrap_or(seen.seq);
    let wants_sharing = query.sharing.unwrap_or(false);
    let follower = Follower { caller, garden, signals, seen, lost_signals: false, wants_sharing };

    let batches = stream::unfold(follower, async |mut follower| Some((stream::iter(follower.next().await?), follower)));
    Ok(reply::stream(batches.flatten().take_until(state.closing.clone().cancelled_owned())))
}

type Batch = Vec<serde_json::Result<sse::Data>>;

struct Follower {
    caller: Caller,
    garden: GardenId,
    signals: Receiver<Signal>,
    seen: Seen,
    lost_signals: bool,
    wants_sharing: bool,
}

impl Follower {
    /// Waits for something to send. `None` ends the stream, as when the caller has lost access.
    async fn next(&mut self) -> Option<Batch> {
        loop {
            match self.look().await {
                Ok(batch) if batch.is_empty() => {}
                Ok(batch) => return Some(batch),
                Err(Error::Unavailable(_)) => tokio::time::sleep(RETRY).await,
                Err(error) => {
                    error.log();
                    return None;
                }
            }
        }
    }

    async fn look(&mut self) -> service::Result<Batch> {
        let (actor, garden, seen) = (self.caller.actor, self.garden, self.seen);
        let numbered = |seq: i64| move |event: sse::Data| event.id(seq.to_string());
        match self.caller.service.call(move |service| events::changes_since(service, actor, garden, seen)).await? {
            Missed::Reset(present @ Seen { seq, .. }) => {
                self.seen = present;
                return Ok(vec![reply::event("reset", &ResetEvent { seq }).map(numbered(seq))]);
            }
            Missed::Changes(changes) => {
                if let Some(last) = changes.last() {
                    self.seen.seq = last.seq;
                    return Ok(changes.iter().map(|it| reply::event("change", it).map(numbered(it.seq))).collect());
                }
            }
        }
        let signals = if self.lost_signals {
            // Any that are still queued are older than what is about to be read.
            self.signals = self.signals.resubscribe();
            let mut signals =
                self.caller.service.call(move |service| events::own_signals(service, actor, garden)).await?;
            signals.push(Signal::Sharing);
            self.lost_signals = false;
            signals
        } else {
            self.wait().await?.into_iter().collect()
        };
        let own = |signal| match signal {
            Signal::Run(user, run) if user == actor.user() => Some(reply::event("run", &run)),
            Signal::GoalLoop(user, goal_loop) if user == actor.user() => Some(reply::event("goal_loop", &goal_loop)),
            Signal::Sharing if self.wants_sharing => Some(reply::event("sharing", &SharingEvent { garden_id: garden })),
            _ => None,
        };
        Ok(signals.into_iter().filter_map(own).collect())
    }

    /// The timeout notices a login that has expired, and commits whose notice was lost.
    async fn wait(&mut self) -> service::Result<Option<Signal>> {
        match tokio::time::timeout(reply::KEEP_ALIVE, self.signals.recv()).await {
            Ok(Ok(Signal::Gap) | Err(RecvError::Lagged(_))) => self.lost_signals = true,
            Ok(Ok(signal)) => return Ok(Some(signal)),
            Ok(Err(closed)) => return Err(Error::internal(closed)),
            Err(_) => {}
        }
        Ok(None)
    }
}
