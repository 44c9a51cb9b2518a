//! Why a question about the season or the sun has no answer yet.

use serde::Serialize;
use utoipa::ToSchema;

use domain::plan::garden::Garden;

/// What a garden's settings lack for an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum MissingSetting {
    FrostDates,
    Location,
}

impl MissingSetting {
    pub(crate) fn frost_dates(garden: &Garden) -> Option<Self> {
        (garden.last_frost.is_none() || garden.first_frost.is_none()).then_some(Self::FrostDates)
    }
}
