//! The sentence for each warning about a new planting, and for a fill that finds no room.

use super::{
    check::check_message,
    climate::limit_clause,
    subjects::{place_name, plant_count},
};
use crate::{
    findings::warning::{NoRoom, PlantsInTheWay, WarningDetails},
    text::{self, day, thousands},
    units::Units,
};

/// A refusal names this many of the plantings in the way, and counts the rest.
const MOST_PLANTINGS_NAMED: usize = 4;

pub fn warning_message(details: &WarningDetails, units: Units) -> String {
    match details {
        WarningDetails::OnlySomeFit { placed, requested } => {
            format!("Only {} of the {} plants fit.", thousands(placed), thousands(requested))
        }
        WarningDetails::KeepsClearOfLaterCrop { plants, planted_on } => format!(
            "It keeps clear of {}, planned for {}. To use that ground too, end it by then.",
            plant_count(plants),
            day(*planted_on),
        ),
        WarningDetails::EndsEarlierCrop { plants, removed_on } => {
            format!("{} will be over by then, so it now ends on {}.", plant_count(plants), day(*removed_on))
        }
        WarningDetails::EndsBeforeLaterCrop { removed_on, next_planted_on } => {
            format!("It ends on {}, as this ground is planted again on {}.", day(*removed_on), day(*next_planted_on))
        }
        WarningDetails::OutOfSeason { plant_name, planted_on, season_starts_on } => format!(
            "{} is out of season for planting {plant_name} here; its season starts on {}.",
            day(*planted_on),
            day(*season_starts_on),
        ),
        WarningDetails::WaitsForSeason { plant_name, planted_on } => {
            format!("{plant_name} is out of season now, so it goes in on {}.", day(*planted_on))
        }
        WarningDetails::NoSeason { plant_name, reason, under_cover } => {
            format!("{plant_name} has no season in this garden: {}.", limit_clause(reason, *under_cover, units))
        }
        WarningDetails::TooLateToRaise { plant_name, planted_on, ready_on } => format!(
            "It is too late to raise {plant_name} from seed for {}. Buy plants, or sow now and plant out on {}.",
            day(*planted_on),
            day(*ready_on),
        ),
        WarningDetails::BoughtInstead { plant_name, planted_on, ready_on } => format!(
            "It is too late to raise {plant_name} from seed for {}, so bought plants are planned. Seed that is sown now \
             is ready to plant out on {}.",
            day(*planted_on),
            day(*ready_on),
        ),
        WarningDetails::Check { check } => check_message(check, units),
    }
}

pub fn no_room_message(no_room: &NoRoom) -> String {
    let in_the_way: Vec<String> = no_room.in_the_way.iter().map(plants_with_their_days).collect();
    format!(
        "No room for {} in {} on {}. In the way: {}.",
        no_room.plant_name,
        place_name(&no_room.place),
        day(no_room.date),
        text::list(&in_the_way, MOST_PLANTINGS_NAMED),
    )
}

/// "8 × Kale (from 3 May 2027 until 1 Nov 2027)".
fn plants_with_their_days(PlantsInTheWay { plants, from, until }: &PlantsInTheWay) -> String {
    match until {
        Some(until) => format!("{} (from {} until {})", plant_count(plants), day(*from), day(*until)),
        None => format!("{} (from {})", plant_count(plants), day(*from)),
    }
}
