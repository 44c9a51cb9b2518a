//! What a gardener should know about a planting that was just made, and why a fill found no room.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    check::CheckDetails,
    climate::LimitDetails,
    subjects::{Place, PlantCount},
};

/// A warning as a sentence, with what that was made from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Warning {
    pub message: String,
    pub details: WarningDetails,
}

tagged_enum! {
    /// Something to know about a write, which has been made all the same.
    pub enum WarningDetails {
        /// Fewer plants fit than the request's `count`.
        OnlySomeFit { placed: usize, requested: usize },
        /// Some ground was left free for a planting that goes in later.
        KeepsClearOfLaterCrop { plants: PlantCount, planted_on: NaiveDate },
        /// An annual on the same ground will be over by then, so it has been given an end.
        EndsEarlierCrop { plants: PlantCount, removed_on: NaiveDate },
        /// The new planting has been given an end, because its ground is planted again later.
        EndsBeforeLaterCrop { removed_on: NaiveDate, next_planted_on: NaiveDate },
        /// The day of planting is in none of the plant's windows.
        OutOfSeason { plant_name: String, planted_on: NaiveDate, season_starts_on: NaiveDate },
        /// No day was asked for and the plant is out of season, so it is planned for its next day in season.
        WaitsForSeason { plant_name: String, planted_on: NaiveDate },
        /// The plant has no window at all in this climate.
        NoSeason { plant_name: String, reason: LimitDetails, #[serde(default)] #[schema(required)] under_cover: bool },
        /// It is to be raised indoors, and its day of sowing is past. Seed that is sown today is ready on `readyOn`.
        TooLateToRaise { plant_name: String, planted_on: NaiveDate, ready_on: NaiveDate },
        /// It is usually raised indoors, but there is no time for that, so bought plants are planned.
        BoughtInstead { plant_name: String, planted_on: NaiveDate, ready_on: NaiveDate },
        /// The checks find a problem that the write has added.
        Check { check: CheckDetails },
    }
}

/// A fill that could place no plant, because others hold the ground.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NoRoom {
    pub plant_name: String,
    pub place: Place,
    pub date: NaiveDate,
    pub in_the_way: Vec<PlantsInTheWay>,
}

/// A planting that holds ground, and the days on which it does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlantsInTheWay {
    pub plants: PlantCount,
    pub from: NaiveDate,
    /// `null` if it stays for good.
    #[schema(required)]
    pub until: Option<NaiveDate>,
}

impl WarningDetails {
    /// Whether this says that a plant has no season, and `other` is a check that gives the same reason.
    pub fn is_repeated_by(&self, other: &Self) -> bool {
        let (Self::NoSeason { reason, .. }, Self::Check { check }) = (self, other) else { return false };
        matches!(
            (reason, check),
            (LimitDetails::WontRipen, CheckDetails::WontRipenOutdoors { .. })
                | (LimitDetails::WinterKills { .. }, CheckDetails::WinterKills { .. })
        )
    }
}
