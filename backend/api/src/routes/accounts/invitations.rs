//! Routes that make, list, withdraw and use invitation links. An invitation is to a garden, or to the server alone.

use actix_web::{
    delete, get, post,
    web::{Data, Path},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    State,
    error_code::ErrorCode::{ChannelOff, InvalidInvitation, NotAdmin, ReadOnlyToken, RoleTooLow, TooManyMessages},
    extract::{Body, Caller},
    reply::{self, Link, List, Reply},
    route::Routes,
};
use domain::{
    accounts::invitation::Invitation,
    ids::{GardenId, InvitationId},
    plan::garden::Role,
};
use service::accounts::invitations::{self, InvitationPreview};

pub fn register(routes: &mut Routes) {
    routes.add(list_garden_invitations).errors(&[RoleTooLow]);
    routes.add(invite_to_garden).errors(&[RoleTooLow, ChannelOff, TooManyMessages]);
    routes.add(withdraw_garden_invitation).errors(&[RoleTooLow]);
    routes.add(list_server_invitations).errors(&[NotAdmin]);
    routes.add(invite_to_server).refuses_api_tokens().errors(&[NotAdmin, ReadOnlyToken, ChannelOff, TooManyMessages]);
    routes.add(withdraw_server_invitation).refuses_api_tokens().errors(&[NotAdmin, ReadOnlyToken]);
    routes.add(preview_invitation).errors(&[InvalidInvitation]);
    routes.add(accept_invitation).errors(&[InvalidInvitation]);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewGardenInvitation {
    role: Role,
    /// 7 by default, and 90 at most.
    expires_in_days: Option<u16>,
    /// An address to send a link to. Each user can send 20 a day.
    email: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewServerInvitation {
    /// 7 by default, and 90 at most.
    expires_in_days: Option<u16>,
    /// An address to send a link to. Each user can send 20 a day.
    email: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct CreatedInvitation {
    #[serde(flatten)]
    invitation: Invitation,
    #[serde(flatten)]
    link: Link,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct InvitationToken {
    token: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AcceptedInvitation {
    /// `null` if it was to no garden.
    #[schema(required)]
    garden_id: Option<GardenId>,
}

/// With no garden in `to`, the invitation is to the server alone.
async fn invite(
    caller: Caller,
    state: &State,
    to: Option<(GardenId, Role)>,
    days: Option<u16>,
    email: Option<String>,
) -> Reply {
    let (invitation, token) =
        caller.call(move |service, actor| invitations::invite(service, actor, to, days, email.as_deref())).await?;
    let link = Link { url: state.site.link(&format!("register?invite={token}")), token };
    reply::created(CreatedInvitation { invitation, link })
}

/// List a garden's invitations that are still to be used.
///
/// For owners. Expired ones are left out, and a link can't be shown again.
#[utoipa::path(tag = "members", responses((status = 200, description = "The invitations.", body = List<Invitation>)))]
#[get("/gardens/{id}/invitations")]
async fn list_garden_invitations(caller: Caller, id: Path<GardenId>) -> Reply {
    reply::list(caller.call(move |service, actor| invitations::invitations(service, actor, Some(*id))).await?)
}

/// Make a link that lets one person into a garden, with a new account if need be.
///
/// For owners. The link is shown only in this reply, and with `email` one is also sent. It stops working if its maker
/// stops being an owner other than by `transfer_ownership`, or if a member is removed.
#[utoipa::path(
    tag = "members",
    request_body = NewGardenInvitation,
    responses((status = 201, description = "The invitation, with its link.", body = CreatedInvitation)),
)]
#[post("/gardens/{id}/invitations")]
async fn invite_to_garden(
    caller: Caller,
    state: Data<State>,
    id: Path<GardenId>,
    Body(new): Body<NewGardenInvitation>,
) -> Reply {
    invite(caller, &state, Some((*id, new.role)), new.expires_in_days, new.email).await
}

/// Withdraw an invitation to a garden.
///
/// For owners. Its link stops working at once. One that has been used or has expired is a 404.
#[utoipa::path(tag = "members", responses((status = 204, description = "Withdrawn.")))]
#[delete("/gardens/{id}/invitations/{invitationId}")]
async fn withdraw_garden_invitation(caller: Caller, path: Path<(GardenId, InvitationId)>) -> Reply {
    let (garden, invitation) = *path;
    let work = move |service: &_, actor| invitations::withdraw_invitation(service, actor, Some(garden), invitation);
    caller.write(work, |()| reply::no_content()).await
}

/// List the invitations to the server that are still to be used.
///
/// For admins. Expired ones are left out, and a link can't be shown again.
#[utoipa::path(tag = "admin", responses((status = 200, description = "The invitations.", body = List<Invitation>)))]
#[get("/admin/invitations")]
async fn list_server_invitations(caller: Caller) -> Reply {
    reply::list(caller.call(move |service, actor| invitations::invitations(service, actor, None)).await?)
}

/// Make a link that lets one person make an account.
///
/// For admins. The link is shown only in this reply, and with `email` one is also sent. It leads into no garden.
#[utoipa::path(
    tag = "admin",
    request_body = NewServerInvitation,
    responses((status = 201, description = "The invitation, with its link.", body = CreatedInvitation)),
)]
#[post("/admin/invitations")]
async fn invite_to_server(caller: Caller, state: Data<State>, Body(new): Body<NewServerInvitation>) -> Reply {
    invite(caller, &state, None, new.expires_in_days, new.email).await
}

/// Withdraw an invitation to the server.
///
/// For admins. Its link stops working at once. One that has been used or has expired is a 404.
#[utoipa::path(tag = "admin", responses((status = 204, description = "Withdrawn.")))]
#[delete("/admin/invitations/{id}")]
async fn withdraw_server_invitation(caller: Caller, id: Path<InvitationId>) -> Reply {
    caller.call(move |service, actor| invitations::withdraw_invitation(service, actor, None, *id)).await?;
    reply::no_content()
}

/// Say what a link is for, without using it.
///
/// The token is the only credential. It is a POST to keep the token out of access logs.
#[utoipa::path(
    tag = "members",
    request_body = InvitationToken,
    responses((status = 200, description = "What it offers.", body = InvitationPreview)),
)]
#[post("/invitations/preview")]
async fn preview_invitation(state: Data<State>, Body(given): Body<InvitationToken>) -> Reply {
    reply::ok(state.service.call(move |service| invitations::preview_invitation(service, &given.token)).await?)
}

/// Use a link with the caller's account.
///
/// The caller joins its garden, and the link is spent. If they have that role or a higher one already, or it leads
/// into no garden, it is left unused. The first-run link makes them an admin.
#[utoipa::path(
    tag = "members",
    request_body = InvitationToken,
    responses((status = 200, description = "Where it led.", body = AcceptedInvitation)),
)]
#[post("/invitations/accept")]
async fn accept_invitation(caller: Caller, Body(given): Body<InvitationToken>) -> Reply {
    let accept = move |service: &_, actor| invitations::accept_invitation(service, actor, &given.token);
    caller.write(accept, |garden_id| reply::ok(AcceptedInvitation { garden_id })).await
}
