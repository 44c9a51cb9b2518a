//! The season: when to do what, the tasks that follow, and the checks on a plan.

mod advice;
mod calendar_feeds;
mod checks;
mod climate;
mod next_season;
mod planner;
mod succession;
mod tasks;
mod weather;

use crate::route::Routes;

pub fn register(routes: &mut Routes) {
    checks::register(routes);
    climate::register(routes);
    advice::register(routes);
    succession::register(routes);
    next_season::register(routes);
    planner::register(routes);
    tasks::register(routes);
    weather::register(routes);
    calendar_feeds::register(routes);
}
