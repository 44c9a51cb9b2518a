//! The words for what a goal loop must achieve, and for how the plan falls short. They are parts of a sentence, with
//! no full stop.

use super::{
    check::check_clause,
    subjects::{list_with_more, optional_place},
};
use crate::{
    findings::loop_check::{LoopFailure, LoopRequirement},
    text::{day, thousands},
    units::Units,
};

pub fn requirement_text(requirement: &LoopRequirement) -> String {
    match requirement {
        LoopRequirement::Coverage { object_name, percent, date } => {
            let subject = object_name.as_deref().unwrap_or("Every bed");
            let when = date.map_or("now or later".to_owned(), |date| format!("on {}", day(date)));
            format!("{subject} at least {percent}% planted {when}")
        }
        LoopRequirement::Count { plant_name, at_least, object_name, date } => {
            let place = optional_place("in", object_name.as_deref());
            let when = date.map(|date| format!(" on {}", day(date))).unwrap_or_default();
            format!("At least {} × {plant_name}{place}{when}", thousands(at_least))
        }
        LoopRequirement::NoProblems { check_kinds } if check_kinds.is_empty() => "No problems".to_owned(),
        LoopRequirement::NoProblems { check_kinds } => {
            let names: Vec<_> = check_kinds.iter().map(|kind| kind.as_str()).collect();
            format!("No {} problems", names.join(" or "))
        }
        LoopRequirement::WishList => "The wish list is met".to_owned(),
        LoopRequirement::NoNewErrors => "No new errors in the plan".to_owned(),
    }
}

/// "North bed is empty, South bed is about 40% planted and 3 more".
pub fn failures_text(failures: &[LoopFailure], more_count: usize, units: Units) -> String {
    let mut clauses = Vec::new();
    for failure in failures {
        clauses.push(match failure {
            LoopFailure::Underplanted { object_name, percent: 0 } => format!("{object_name} is empty"),
            LoopFailure::Underplanted { object_name, percent } => format!("{object_name} is about {percent}% planted"),
            LoopFailure::BedRemoved => "a bed was removed instead of planted".to_owned(),
            LoopFailure::NoSuchBed => "there is no such bed then".to_owned(),
            LoopFailure::TooFewPlants { count } => format!("the plan has {}", thousands(count)),
            LoopFailure::NoWishList => "there is no wish list yet".to_owned(),
            LoopFailure::WishNotMet { plant_name, wanted, planned } => {
                format!("{plant_name} has {} of {} plants", thousands(planned), thousands(wanted))
            }
            LoopFailure::Check { check } => check_clause(check, units),
        });
    }
    list_with_more(&clauses, more_count)
}
