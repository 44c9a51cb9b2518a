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
    /// `FrostDates` if the garden lacks either of the two.
    pub(crate) fn frost_dates(garden: &Garden) -> Option<Self> {
        if garden.last_frost.is_none() || garden.first_frost.is_none() { Some(Self::FrostDates) } else { None }
    }
}
