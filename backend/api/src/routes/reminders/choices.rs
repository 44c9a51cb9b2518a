//! Routes that read and change the caller's reminders for a garden, and that stop its email from a link.

use actix_web::{
    HttpResponse, get, patch, post,
    web::{Data, Path, Query},
};

use crate::{
    State,
    error_code::ErrorCode::{ChannelOff, EmailUnconfirmed, InvalidLink},
    extract::{Body, Caller, LinkToken, Patch},
    reply::{self, Reply},
    route::Routes,
};
use domain::{ids::GardenId, reminders::RemindersPatch};
use service::reminders::choices::{self, RemindersView};

pub fn register(routes: &mut Routes) {
    routes.add(get_reminders);
    routes.add(update_reminders).errors(&[ChannelOff, EmailUnconfirmed]);
    routes.add(unsubscribe).errors(&[InvalidLink]);
}

/// Get the caller's reminders for a garden.
///
/// For any member. Each has their own, and all are off at first.
#[utoipa::path(tag = "reminders", responses((status = 200, description = "Their choices.", body = RemindersView)))]
#[get("/gardens/{id}/reminders")]
async fn get_reminders(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::ok(caller.call(move |service, actor| choices::reminders(service, actor, *id)).await?)
}

/// Change the caller's reminders for a garden.
///
/// For any member. An absent field is kept. Switching `email` on needs a confirmed address, and switching `ntfy` on
/// gives the caller a topic if they have none. This is no change to the garden, so it is not in its history.
#[utoipa::path(
    tag = "reminders",
    request_body = RemindersPatch,
    responses((status = 200, description = "Their choices.", body = RemindersView)),
)]
#[patch("/gardens/{id}/reminders")]
async fn update_reminders(caller: Caller, id: Path<GardenId>, Patch(patch): Patch<RemindersPatch>) -> Reply {
    caller.write(move |service, actor| choices::update_reminders(service, actor, *id, patch), reply::ok).await
}

/// Stop one garden's email, by the link at the foot of a reminder.
///
/// The token is the only credential. It works for a year, and using it again is harmless.
#[utoipa::path(tag = "reminders", request_body = LinkToken, responses((status = 204, description = "Stopped.")))]
#[post("/reminders/unsubscribe")]
async fn unsubscribe(state: Data<State>, Body(link): Body<LinkToken>) -> Reply {
    state.service.call(move |service| choices::unsubscribe(service, &link.token)).await?;
    reply::no_content()
}

/// A mail program's own button posts to the link itself, as RFC 8058 says. So this is beside the web app's page of the
/// same address, and not in the API.
#[post("/unsubscribe")]
pub async fn unsubscribe_in_one_click(state: Data<State>, Query(link): Query<LinkToken>) -> Reply {
    state.service.call(move |service| choices::unsubscribe(service, &link.token)).await?;
    Ok(HttpResponse::Ok().content_type("text/plain").body("You will get no more email about this garden.\n"))
}
