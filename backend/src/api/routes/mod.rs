//! The routes under `/api/v1`.

mod accounts;
mod admin;
mod assistant;
mod calendar_feeds;
mod events;
mod files;
mod gardens;
mod goal_loops;
mod harvests;
mod history;
mod identities;
mod invitations;
mod journal;
mod members;
mod objects;
mod oidc;
mod photos;
mod plantings;
mod plants;
mod public_links;
mod season;
mod seed_imports;
mod seed_lots;
mod sign_in;
mod tasks;

pub use events::ResetEvent;
use utoipa_actix_web::service_config::ServiceConfig;

/// Those that always exist.
pub fn planner(config: &mut ServiceConfig) {
    sign_in::register(config);
    accounts::register(config);
    admin::register(config);
    files::register(config);
    gardens::register(config);
    members::register(config);
    invitations::register(config);
    public_links::register(config);
    objects::register(config);
    plantings::register(config);
    plants::register(config);
    calendar_feeds::register(config);
    harvests::register(config);
    journal::register(config);
    photos::register(config);
    season::register(config);
    seed_lots::register(config);
    seed_imports::register(config);
    tasks::register(config);
    history::register(config);
    config.service(events::stream_garden_events);
}

pub fn assistant(config: &mut ServiceConfig) {
    assistant::register(config);
    goal_loops::register(config);
}

pub fn oidc(config: &mut ServiceConfig) {
    oidc::register(config);
    identities::register(config);
}
