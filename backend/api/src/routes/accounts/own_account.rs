//! Routes that read, change and delete the caller's own account.

use actix_web::{HttpRequest, HttpResponse, delete, get, patch, post, web::Data};

use super::first_run::log_first_run_link;
use crate::{
    State, cookies,
    error_code::ErrorCode::{EmailTaken, LastAdmin, LastOwner, LocalAuthOff, NoPassword, TooManyAttempts},
    extract::{Body, Caller, Patch},
    reply::{self, Reply},
    route::Routes,
};
use domain::accounts::user::{User, UserPatch};
use service::accounts::own_account::{self, EmailChange, PasswordChange};

pub fn register(routes: &mut Routes) {
    routes.add(get_me);
    routes.add(update_me);
    routes.add(change_email).refuses_api_tokens().errors(&[LocalAuthOff, EmailTaken, TooManyAttempts]);
    routes.add(change_password).refuses_api_tokens().errors(&[LocalAuthOff, NoPassword, TooManyAttempts]);
    routes.add(delete_me).refuses_api_tokens().errors(&[LastOwner, LastAdmin]);
}

/// Get the caller's profile.
///
/// `admin` says whether the admin routes are open to them, and `linked` whether the identity provider signs them
/// in.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The profile.", body = User)))]
#[get("/me")]
async fn get_me(caller: Caller) -> Reply {
    reply::ok(caller.call(own_account::me).await?)
}

/// Change the caller's profile.
///
/// An absent field is kept. Switching `goalLoop` off also halts the caller's goal loops.
#[utoipa::path(
    tag = "accounts",
    request_body = UserPatch,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[patch("/me")]
async fn update_me(caller: Caller, Patch(patch): Patch<UserPatch>) -> Reply {
    reply::ok(caller.call(move |service, actor| own_account::update_me(service, actor, patch)).await?)
}

/// Change the caller's email.
///
/// An account with a password must give it, and signs in with the new address from then on. An account with none
/// stops following the identity provider's address. If the server sends email, the new address gets a link
/// to confirm it.
#[utoipa::path(
    tag = "accounts",
    request_body = EmailChange,
    responses((status = 200, description = "The profile.", body = User)),
)]
#[post("/me/email")]
async fn change_email(
    caller: Caller,
    state: Data<State>,
    request: HttpRequest,
    Body(change): Body<EmailChange>,
) -> Reply {
    let address = state.site.client_address(&request);
    reply::ok(caller.call(move |service, actor| own_account::change_email(service, actor, &change, address)).await?)
}

/// Change the caller's password, and end their other logins.
///
/// A wrong `currentPassword` is a 422, not a 401, and counts as a failed sign-in. API tokens keep working.
#[utoipa::path(tag = "accounts", request_body = PasswordChange, responses((status = 204, description = "Changed.")))]
#[post("/me/password")]
async fn change_password(
    caller: Caller,
    state: Data<State>,
    request: HttpRequest,
    Body(change): Body<PasswordChange>,
) -> Reply {
    let address = state.site.client_address(&request);
    caller.call(move |service, actor| own_account::change_password(service, actor, &change, address)).await?;
    reply::no_content()
}

/// Delete the caller's account, and the gardens that no one else belongs to, for good.
///
/// It is a 409 while they are the last owner of a shared garden, or the last admin of other people. In shared
/// gardens their changes stay, under the name "Former member". When the last account goes, the server logs a new
/// first-run link.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Deleted.")))]
#[delete("/me")]
async fn delete_me(caller: Caller, state: Data<State>) -> Reply {
    caller.call(own_account::delete_me).await?;
    log_first_run_link(&state).await;
    Ok(HttpResponse::NoContent().cookie(cookies::expired_cookie(&state.site, cookies::LOGIN_COOKIE)).finish())
}
