//! The route that tells a client, before anyone signs in, which features this server has turned on.

use actix_web::{get, web::Data};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    State,
    reply::{self, Reply},
    route::Routes,
};
use domain::{accounts::user::Registration, reminders::Channel};
use service::accounts::invitations;

pub fn register(routes: &mut Routes) {
    routes.add(get_capabilities);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Capabilities {
    version: &'static str,
    /// Whether there is an assistant. Without one its routes are 404.
    agent: bool,
    oidc: bool,
    /// What to call the identity provider.
    #[schema(required)]
    oidc_name: Option<String>,
    local_auth: bool,
    registration: Registration,
    /// Whether the first-run link in the server's log is still to be used.
    first_run: bool,
    /// The host that forecasts are fetched from. `null` if this server fetches none.
    #[schema(required)]
    weather_host: Option<String>,
    /// Whether it can send email: reminders, invitations and password resets.
    email: bool,
    /// Whether it can send reminders to phones.
    ntfy: bool,
    /// Whom to ask for help, if the operator has said.
    #[schema(required)]
    admin_contact: Option<String>,
}

/// Say what this server offers.
///
/// Call it first, to learn how to sign in and whether the routes of the assistant and of the identity provider
/// exist.
#[utoipa::path(tag = "accounts", responses((status = 200, description = "Its capabilities.", body = Capabilities)))]
#[get("/capabilities")]
async fn get_capabilities(state: Data<State>) -> Reply {
    let (policy, outlets) = state.service.call(|service| Ok((service.policy, service.outlets().clone()))).await?;
    let first_run = state.service.call(invitations::needs_first_account).await?;
    reply::ok(Capabilities {
        version: env!("CARGO_PKG_VERSION"),
        agent: state.agent.is_some(),
        oidc: state.oidc.is_some(),
        oidc_name: state.oidc.as_ref().map(|provider| provider.settings.name.clone()),
        local_auth: policy.local_auth,
        registration: policy.registration,
        first_run,
        email: outlets.has(Channel::Email),
        ntfy: outlets.has(Channel::Ntfy),
        weather_host: outlets.weather.map(|weather| weather.host),
        admin_contact: outlets.admin_contact,
    })
}
