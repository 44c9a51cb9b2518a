//! The sentences for the planner's choices, and for the wishes that it could not meet.

use chrono::NaiveDate;

use super::climate::unsuited_message;
use crate::{
    findings::{
        climate::LimitDetails,
        planner::{ShortfallDetails, WhyDetails},
    },
    text::{counted, day},
    units::Units,
};

pub fn why_text(reasons: &[WhyDetails]) -> String {
    reasons.iter().map(why_sentence).collect::<Vec<_>>().join(" ")
}

fn why_sentence(details: &WhyDetails) -> String {
    use WhyDetails::*;
    match details {
        BestDays { harvest_from } => format!("It goes in at its best time here{}.", for_picking(*harvest_from)),
        InSeason { harvest_from } => format!("It goes in within its season here{}.", for_picking(*harvest_from)),
        InSuccession { number, count, harvest_from } => {
            format!("This is sowing {number} of {count}{}.", for_picking(*harvest_from))
        }
        AnotherType { type_name } => format!("{type_name} is the type that fits this time and place."),
        TooLateToRaise => "There is no time to raise it from seed, so buy plants.".to_owned(),
        Pinned => "You chose its bed.".to_owned(),
        UnderCover { is_needed: true } => "It needs the cover at this time of year.".to_owned(),
        UnderCover { is_needed: false } => "The cover keeps it warmer.".to_owned(),
        Perennial { has_own_lane: true } => "It stays for years, so it is kept apart from the annuals.".to_owned(),
        Perennial { has_own_lane: false } => "It stays for years, so this strip is left to it.".to_owned(),
        Follows { plant_name, ended_on } => format!("It follows {plant_name}, which is over on {}.", day(*ended_on)),
        WithFamily { plant_name } => {
            format!("It shares the bed with {plant_name}, so that their family rotates as one.")
        }
        GroundIsRested { family } => {
            format!("The plan shows none of its family ({family}) on this ground for three years.")
        }
        ShadesNothing => "It is tall, so it stands where it shades no low crop.".to_owned(),
        InBlock => "It stands in a block, so that the wind can pollinate it.".to_owned(),
    }
}

fn for_picking(harvest_from: Option<NaiveDate>) -> String {
    harvest_from.map_or(String::new(), |from| format!(", for picking from {}", day(from)))
}

pub fn shortfall_message(details: &ShortfallDetails, units: Units) -> String {
    use ShortfallDetails::*;
    match details {
        NoSeason { reason, under_cover } => {
            let is_too_cold = matches!(reason, LimitDetails::WontRipen | LimitDetails::WinterKills { .. });
            let help = match (is_too_cold, under_cover) {
                (true, false) => "A bed in a greenhouse or a tunnel may suit it.",
                (true, true) => "A heated greenhouse may suit it.",
                (false, _) => "Choose another crop, or add a variety that is bred for this climate.",
            };
            format!("{} {help}", unsuited_message(reason, *under_cover, units))
        }
        WontSurviveWinter => {
            "The winter would kill it here. Grow it in a pot that you can bring in, or under cover.".to_owned()
        }
        TooFewFigures => "Too little is known to tell its season. Give the plant its hardiness.".to_owned(),
        NoDayInTime { next_planting_day } => {
            format!(
                "It has no good day within these dates. It can next go in on {}: widen the dates.",
                day(*next_planting_day)
            )
        }
        WeeksOutOfSeason { week_count } => format!(
            "It can't be ready in {} of those asked for. Choose other dates, start the plan sooner, or add a covered bed.",
            counted(*week_count, "week"),
        ),
        NotRipeInTime { ripe_on } => format!("It can't be ripe until {}. Give it a later day to end.", day(*ripe_on)),
        NotPickedOnThoseDays => {
            "It can't be picked on those days. Choose other dates, or start the plan sooner.".to_owned()
        }
        BedsTooNarrow { spacing_cm, is_pinned } => {
            let beds = if *is_pinned {
                "the beds that you chose are too narrow. Choose"
            } else {
                "no bed is wide enough. Add"
            };
            format!("It needs {} to itself, and {beds} a wider one.", units.spacing(*spacing_cm))
        }
        TooShady { needed_hours } => {
            format!(
                "It needs {needed_hours} hours of sun, and no bed has that in its season. Add a bed in a sunnier spot."
            )
        }
        Rotation { family } => {
            format!("The free ground must rest from its family ({family}). Add a bed, or grow less of that family.")
        }
        BadNeighbours => {
            "The beds with room have crops that it should be kept from. Add a bed, or drop one of them.".to_owned()
        }
        Shadows => {
            "In the free ground, a tall crop would shade a low one. Add a bed, or grow fewer tall crops.".to_owned()
        }
        NoRoom { more_cm2, is_pinned, only_some_beds_suit, would_priority_help } => {
            let (beds, help) = match (is_pinned, only_some_beds_suit) {
                (true, _) => ("The beds that you chose", "Allow it another bed"),
                (false, true) => ("The beds with the sun, cover and width that it needs", "Add such a bed"),
                (false, false) => ("The beds", "Add a bed"),
            };
            let more = units.area(*more_cm2);
            let or_priority = if *would_priority_help { ", or raise its priority" } else { "" };
            format!("{beds} have no room left in its season, and it needs about {more} more. {help}{or_priority}.")
        }
    }
}
