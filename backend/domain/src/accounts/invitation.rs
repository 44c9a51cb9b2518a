//! Links that let one person in.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    ids::{GardenId, InvitationId, UserId},
    invalid::Invalid,
    plan::garden::Role,
};

const USUAL_DAYS: u16 = 7;

/// To a garden with a role, or with neither to the server alone. It works once.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    pub id: InvitationId,
    #[schema(required)]
    pub garden_id: Option<GardenId>,
    #[schema(required)]
    pub role: Option<Role>,
    pub created_by: UserId,
    pub created_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
}

impl Invitation {
    pub fn new(
        by: UserId,
        to: Option<(GardenId, Role)>,
        days: Option<u16>,
        now: DateTime<Utc>,
    ) -> Result<Self, Invalid> {
        let (days, mut invalid) = (days.unwrap_or(USUAL_DAYS), Invalid::default());
        invalid.range("expiresInDays", days.into(), 1.0..=90.0);
        invalid.into_result()?;
        let ((garden_id, role), expires_at) = (to.unzip(), now + TimeDelta::days(days.into()));
        Ok(Self { id: InvitationId::default(), garden_id, role, created_by: by, created_at: now, expires_at })
    }
}
