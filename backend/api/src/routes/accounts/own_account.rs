//! One's own account, and its API tokens.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, patch, post,
    web::{Data, Path},
};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    State,
    extract::{Body, Caller, Patch},
    login,
    reply::{self, List, Reply},
};
use domain::{
    accounts::user::{ApiToken, User, UserPatch},
    ids::TokenId,
};
use service::accounts::{
    invitations,
    own_account::{self, EmailChange, PasswordChange},
    tokens::{self, CreatedToken, NewToken},
};

pub fn register(config: &mut ServiceConfig) {
    config.service(get_me).service(update_me).service(change_email).service(change_password).service(delete_me);
    config.service(list_tokens).service(create_token).service(revoke_token);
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
/// stops following the identity provider's address. Nothing is sent to the address, and it is not verified.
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
    let from = state.site.client_address(&request);
    reply::ok(caller.call(move |service, actor| own_account::change_email(service, actor, &change, from)).await?)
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
    let from = state.site.client_address(&request);
    reply::no_content(
        caller.call(move |service, actor| own_account::change_password(service, actor, &change, from)).await?,
    )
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
    Ok(HttpResponse::NoContent().cookie(login::removal(&state.site)).finish())
}

/// A server that is left with no admin goes back to its first run, with no need for a restart.
pub(crate) async fn log_first_run_link(state: &State) {
    match state.service.call(invitations::first_run_invite).await {
        Ok(Some(invite)) => {
            let link = state.site.link(&format!("register?invite={invite}"));
            tracing::info!("create the first account, an admin, at {link}");
        }
        Ok(None) => {}
        // The account is gone all the same, and the next start logs a link.
        Err(error) => error.log(),
    }
}

/// List the caller's API tokens.
///
/// Their secrets are not stored, so are not here. `lastUsedAt` is right to within an hour.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "The tokens.", body = List<ApiToken>)))]
#[get("/tokens")]
async fn list_tokens(caller: Caller) -> Reply {
    reply::list(caller.call(tokens::tokens).await?)
}

/// Make an API token.
///
/// The secret is shown only in this reply; send it as `Authorization: Bearer`. It acts as the caller until it is
/// revoked, and with `readOnly` every write is refused.
#[utoipa::path(
    tag = "accounts",
    request_body = NewToken,
    responses((status = 201, description = "The token, with its secret.", body = CreatedToken)),
)]
#[post("/tokens")]
async fn create_token(caller: Caller, Body(new): Body<NewToken>) -> Reply {
    reply::created(caller.call(move |service, actor| tokens::create_token(service, actor, new)).await?)
}

/// Revoke an API token.
///
/// Its streams end, its turns stop, and its goal loops pause. A token that is not read-only may revoke itself.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Revoked.")))]
#[delete("/tokens/{id}")]
async fn revoke_token(caller: Caller, id: Path<TokenId>) -> Reply {
    reply::no_content(caller.call(move |service, actor| tokens::revoke_token(service, actor, *id)).await?)
}
