//! HTTP: handlers that decode, call the service and encode; event streams; MCP; the embedded SPA.

mod error_code;
mod extract;
mod login;
mod mcp;
mod observe;
mod openapi;
mod origin;
mod probes;
mod problem;
mod reply;
mod route;
mod routes;
mod spa;
mod upload;

use std::{io, net::TcpListener, sync::Arc};

use actix_web::{
    App, HttpServer,
    dev::Server,
    middleware::{Compress, Condition, DefaultHeaders, from_fn},
    web::{self, Data},
};
use tokio_util::sync::CancellationToken;

use agent::Agent;
use auth::oidc::Provider;
use problem::Problem;
use route::Routes;
use service::Handle;

pub use openapi::generate_yaml as openapi_yaml;
pub use origin::Site;
pub use probes::serve_metrics;
pub use spa::{Embedded, WebFile};

const PREFIX: &str = "/api/v1";
/// From the base URL. It is what an operator registers with the identity provider.
pub const OIDC_CALLBACK: &str = "api/v1/auth/oidc/callback";

/// What the handlers share.
#[derive(Clone)]
pub struct State {
    pub service: Handle,
    /// With none, the assistant's routes are not registered.
    pub agent: Option<Arc<Agent>>,
    /// Likewise for its routes.
    pub oidc: Option<Arc<Provider>>,
    pub site: Site,
    pub embedded: Embedded,
    /// Ends the event streams, which would otherwise hold up a shutdown.
    pub closing: CancellationToken,
}

/// The caller handles signals.
pub fn serve(listener: TcpListener, state: State) -> io::Result<Server> {
    #[cfg(target_os = "linux")]
    drop_stalled_clients(&listener)?;
    let app = move || {
        let api_routes = |config: &mut web::ServiceConfig| mount_api_routes(config, &state);
        App::new()
            .app_data(Data::new(state.clone()))
            .app_data(Data::new(state.service.clone()))
            .configure(extract::configure)
            .wrap(from_fn(upload::refuse_compressed))
            .wrap(Compress::default())
            .wrap(Condition::new(!state.site.cors_origins.is_empty(), state.site.cors()))
            .wrap(
                DefaultHeaders::new()
                    .add(("X-Content-Type-Options", "nosniff"))
                    .add(("Referrer-Policy", "same-origin"))
                    // The SPA's page has its own.
                    .add(("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")),
            )
            .wrap(from_fn(observe::request))
            .service(web::scope(PREFIX).wrap(from_fn(login::require)).configure(api_routes))
            .service(web::scope("/mcp").wrap(from_fn(login::require_bearer)).service(mcp::service(&state).scope()))
            .service((probes::healthz, probes::readyz, openapi::serve_yaml))
            .default_service(web::to(spa::serve))
    };
    // Each worker compiles every route, which takes 6 MB. Queries and large JSON go to other threads, so one
    // keeps up. Of those it would get fewer the more cores there are.
    let server = HttpServer::new(app).workers(1).worker_max_blocking_threads(256);
    // Otherwise a client that has hung up is noticed only when its answer is sent, and its work would go on until then.
    let server = server.h1_allow_half_closed(false);
    Ok(server.disable_signals().shutdown_timeout(2).listen(listener)?.run())
}

fn mount_api_routes(config: &mut web::ServiceConfig, state: &State) {
    let mut api_routes = Routes::default();
    routes::register_core(&mut api_routes);
    if let Some(agent) = &state.agent {
        config.app_data(Data::from(agent.clone()));
        routes::register_assistant(&mut api_routes);
    }
    if let Some(provider) = &state.oidc {
        config.app_data(Data::from(provider.clone()));
        routes::register_oidc(&mut api_routes);
    }
    api_routes.mount(config);
}

/// A client that takes nothing for this long, though there is something to send, loses its connection. Until then
/// it holds only its socket: a stream reads from the database as it is read. Accepted sockets inherit the setting.
#[cfg(target_os = "linux")]
fn drop_stalled_clients(listener: &TcpListener) -> io::Result<()> {
    socket2::SockRef::from(listener).set_tcp_user_timeout(Some(std::time::Duration::from_secs(30)))
}
