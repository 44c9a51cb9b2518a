//! Routes with which an admin manages the server's accounts.

use actix_web::{
    delete, get, patch,
    web::{Data, Path},
};
use serde::Deserialize;
use utoipa::ToSchema;

use super::first_run::log_first_run_link;
use crate::{
    State,
    error_code::ErrorCode::{LastAdmin, NotAdmin, ReadOnlyToken},
    extract::{Body, Caller},
    reply::{self, List, Reply},
    route::Routes,
};
use domain::{accounts::user::User, ids::UserId};
use service::accounts::admin;

pub fn register(routes: &mut Routes) {
    routes.add(list_users).errors(&[NotAdmin]);
    routes.add(update_user).refuses_api_tokens().errors(&[NotAdmin, ReadOnlyToken, LastAdmin]);
    routes.add(delete_user).refuses_api_tokens().errors(&[NotAdmin, ReadOnlyToken, LastAdmin]);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AdminUserPatch {
    admin: bool,
}

/// List every account.
///
/// For admins. It shows accounts alone: being an admin opens no one's garden.
#[utoipa::path(tag = "admin", responses((status = 200, description = "The accounts.", body = List<User>)))]
#[get("/admin/users")]
async fn list_users(caller: Caller) -> Reply {
    reply::list(caller.call(admin::users).await?)
}

/// Make someone an admin, or no longer one.
///
/// For admins. The server always keeps one. Someone who stops being one loses the invitations to the server that
/// they made.
#[utoipa::path(tag = "admin", request_body = AdminUserPatch, responses((status = 200, description = "The account.", body = User)))]
#[patch("/admin/users/{id}")]
async fn update_user(caller: Caller, id: Path<UserId>, Body(patch): Body<AdminUserPatch>) -> Reply {
    reply::ok(caller.call(move |service, actor| admin::change_admin_right(service, actor, *id, patch.admin)).await?)
}

/// Delete an account, and the gardens that no one else belongs to, for good.
///
/// For admins. A shared garden that only it owned passes to the member with the highest role.
#[utoipa::path(tag = "admin", responses((status = 204, description = "Deleted.")))]
#[delete("/admin/users/{id}")]
async fn delete_user(caller: Caller, state: Data<State>, id: Path<UserId>) -> Reply {
    caller.call(move |service, actor| admin::delete_user(service, actor, *id)).await?;
    log_first_run_link(&state).await;
    reply::no_content()
}
