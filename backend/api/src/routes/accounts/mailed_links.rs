//! Routes that send a link by email and that use it: to confirm an address, and to reset a password.

use actix_web::{HttpRequest, post, web::Data};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    State,
    error_code::ErrorCode::{ChannelOff, InvalidLink, LocalAuthOff, NoEmail, TooManyMessages},
    extract::{Body, Caller, LinkToken},
    reply::{self, Reply},
    route::Routes,
};
use domain::accounts::user::User;
use service::accounts::{
    confirmation,
    password_reset::{self, PasswordReset},
};

pub fn register(routes: &mut Routes) {
    routes.add(request_email_confirmation).refuses_api_tokens().errors(&[ChannelOff, NoEmail, TooManyMessages]);
    routes.add(confirm_email).refuses_api_tokens().errors(&[InvalidLink]);
    routes.add(request_password_reset).errors(&[LocalAuthOff, ChannelOff, TooManyMessages]);
    routes.add(reset_password).errors(&[LocalAuthOff, InvalidLink]);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ForgottenPassword {
    email: String,
}

/// Send the caller a link that confirms their email address.
///
/// One is also sent when an account is made with a password, and when its address is changed. Nothing is sent to an
/// address that is confirmed already.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "It is queued.")))]
#[post("/me/email/send-confirmation")]
async fn request_email_confirmation(caller: Caller) -> Reply {
    caller.call(confirmation::request_confirmation).await?;
    reply::no_content()
}

/// Confirm the caller's email address.
///
/// The token works for seven days, and only for the account that it was sent to.
#[utoipa::path(
    tag = "accounts",
    request_body = LinkToken,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[post("/me/email/confirm")]
async fn confirm_email(caller: Caller, Body(link): Body<LinkToken>) -> Reply {
    reply::ok(caller.call(move |service, actor| confirmation::confirm_email(service, actor, &link.token)).await?)
}

/// Ask for a link that resets a password.
///
/// It is sent only if the address is confirmed and its account has a password. The answer is the same either way.
#[utoipa::path(
    tag = "accounts",
    request_body = ForgottenPassword,
    responses((status = 204, description = "If there is such an account, its link is queued.")),
)]
#[post("/auth/forgot-password")]
async fn request_password_reset(
    state: Data<State>,
    request: HttpRequest,
    Body(given): Body<ForgottenPassword>,
) -> Reply {
    let address = state.site.client_address(&request);
    state.service.call(move |service| password_reset::request_password_reset(service, &given.email, address)).await?;
    reply::no_content()
}

/// Set a new password, by the link in an email.
///
/// The link works once, for an hour. It ends all the account's logins and deletes its API tokens, and signs nobody in.
#[utoipa::path(tag = "accounts", request_body = PasswordReset, responses((status = 204, description = "Changed.")))]
#[post("/auth/reset-password")]
async fn reset_password(state: Data<State>, Body(reset): Body<PasswordReset>) -> Reply {
    state.service.call(move |service| password_reset::reset_password(service, &reset)).await?;
    reply::no_content()
}
