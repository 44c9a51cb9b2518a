//! What a goal loop must achieve before it may finish, and the ways in which the plan can fall short of that.

use chrono::NaiveDate;

use super::check::CheckDetails;
use crate::season::checks::CheckKind;

tagged_enum! {
    /// What must hold of the plan.
    pub enum LoopRequirement {
        Coverage {
            /// `null` for every bed.
            #[schema(required)]
            object_name: Option<String>,
            percent: u32,
            /// `null` for any day from today on.
            #[schema(required)]
            date: Option<NaiveDate>,
        },
        Count {
            plant_name: String,
            at_least: u32,
            /// `null` for the whole garden.
            #[schema(required)]
            object_name: Option<String>,
            /// `null` for all that is growing or planned.
            #[schema(required)]
            date: Option<NaiveDate>,
        },
        /// An empty list means problems of every kind.
        NoProblems { check_kinds: Vec<CheckKind> },
        /// The plan has all that the garden's wish list asks for.
        WishList,
        /// The loop has added no error to the plan. Every loop has this one.
        NoNewErrors,
    }
}

tagged_enum! {
    /// One way in which the plan falls short.
    pub enum LoopFailure {
        /// A bed is less planted than it must be. It is empty if `percent` is 0.
        Underplanted { object_name: String, percent: u32 },
        /// The loop removed a bed that it had to plant.
        BedRemoved,
        /// No bed that the requirement is about stands on its day.
        NoSuchBed,
        /// The plan has only so many of the plant.
        TooFewPlants { count: usize },
        /// The garden has no wish list that can be planned.
        NoWishList,
        /// The plan has fewer plants of a wish than it needs.
        WishNotMet { plant_name: String, wanted: usize, planned: usize },
        Check { check: CheckDetails },
    }
}
