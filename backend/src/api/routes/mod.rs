//! The routes under `/api/v1`.

mod accounts;
mod assistant;
mod events;
mod gardens;
mod goal_loops;
mod history;
mod members;
mod objects;
mod plantings;
mod plants;

pub use events::ResetEvent;
use utoipa_actix_web::service_config::ServiceConfig;

/// All but the assistant's.
pub fn planner(config: &mut ServiceConfig) {
    accounts::register(config);
    gardens::register(config);
    members::register(config);
    objects::register(config);
    plantings::register(config);
    plants::register(config);
    history::register(config);
    config.service(events::garden_events);
}

pub fn assistant(config: &mut ServiceConfig) {
    assistant::register(config);
    goal_loops::register(config);
}
