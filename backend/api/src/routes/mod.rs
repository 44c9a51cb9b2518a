//! The routes under `/api/v1`.

mod accounts;
mod assistant;
mod files;
mod history;
mod plan;
mod plants;
mod records;
mod season;

use utoipa_actix_web::service_config::ServiceConfig;

pub use history::events::ResetEvent;

/// Those that always exist.
pub fn planner(config: &mut ServiceConfig) {
    accounts::sign_in::register(config);
    accounts::own_account::register(config);
    accounts::admin::register(config);
    files::transfers::register(config);
    plan::gardens::register(config);
    accounts::members::register(config);
    accounts::invitations::register(config);
    accounts::public_links::register(config);
    plan::objects::register(config);
    plan::plantings::register(config);
    plants::register(config);
    season::calendar_feeds::register(config);
    records::harvests::register(config);
    records::journal::register(config);
    records::photos::register(config);
    season::advice::register(config);
    records::seed_lots::register(config);
    files::seed_imports::register(config);
    season::tasks::register(config);
    history::change_sets::register(config);
    config.service(history::events::stream_garden_events);
}

pub fn assistant(config: &mut ServiceConfig) {
    assistant::chat::register(config);
    assistant::goal_loops::register(config);
}

pub fn oidc(config: &mut ServiceConfig) {
    accounts::oidc::register(config);
    accounts::identities::register(config);
}
