//! Routes for the caller's ntfy topic, and for sending them a test.

use actix_web::{get, post, web::Data};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    State,
    error_code::ErrorCode::{ChannelOff, EmailUnconfirmed, TooManyMessages},
    extract::{Body, Caller},
    reply::{self, Reply},
    route::Routes,
};
use domain::reminders::Channel;
use service::reminders::channels::{self, NtfySubscription};

pub fn register(routes: &mut Routes) {
    routes.add(get_ntfy_topic).refuses_api_tokens().errors(&[ChannelOff]);
    routes.add(renew_ntfy_topic).refuses_api_tokens().errors(&[ChannelOff]);
    routes.add(send_test_message).refuses_api_tokens().errors(&[ChannelOff, EmailUnconfirmed, TooManyMessages]);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TestMessage {
    channel: Channel,
}

#[derive(Serialize, ToSchema)]
struct TestOutcome {
    /// Whether the mail server or ntfy accepted it.
    sent: bool,
    /// Why it did not.
    #[schema(required)]
    problem: Option<String>,
}

/// Get what the caller subscribes to in the ntfy app.
///
/// Anyone who knows the topic can read their reminders.
#[utoipa::path(tag = "reminders", responses((status = 200, description = "The topic.", body = NtfySubscription)))]
#[get("/me/ntfy")]
async fn get_ntfy_topic(caller: Caller) -> Reply {
    reply::ok(caller.call(channels::ntfy_subscription).await?)
}

/// Give the caller a random ntfy topic.
///
/// Nothing more is sent to the one that they had.
#[utoipa::path(tag = "reminders", responses((status = 200, description = "The new topic.", body = NtfySubscription)))]
#[post("/me/ntfy")]
async fn renew_ntfy_topic(caller: Caller) -> Reply {
    reply::ok(caller.call(channels::renew_ntfy_topic).await?)
}

/// Send the caller a test, and say how that went.
///
/// It waits up to 20 seconds for the mail server or ntfy, and is not tried again. At most 10 can be sent in an hour.
#[utoipa::path(
    tag = "reminders",
    request_body = TestMessage,
    responses((status = 200, description = "Whether it was sent.", body = TestOutcome)),
)]
#[post("/me/test-message")]
async fn send_test_message(caller: Caller, state: Data<State>, Body(test): Body<TestMessage>) -> Reply {
    let outgoing = caller.call(move |service, actor| channels::prepare_test(service, actor, test.channel)).await?;
    let problem = state.outside.send(&outgoing, workers::SHORT_WAIT).await.err().map(|failure| failure.why);
    reply::ok(TestOutcome { sent: problem.is_none(), problem })
}
