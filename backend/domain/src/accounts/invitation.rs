//! Invitations: links that let one person join a garden, or make an account on the server.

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
    /// With no `grant`, the invitation is to the server alone.
    pub fn new(
        created_by: UserId,
        grant: Option<(GardenId, Role)>,
        days: Option<u16>,
        now: DateTime<Utc>,
    ) -> Result<Self, Invalid> {
        let days = days.unwrap_or(USUAL_DAYS);
        let mut invalid = Invalid::default();
        invalid.range("expiresInDays", days.into(), 1.0..=90.0);
        invalid.into_result()?;
        Ok(Self {
            id: InvitationId::default(),
            garden_id: grant.map(|(garden, _)| garden),
            role: grant.map(|(_, role)| role),
            created_by,
            created_at: now,
            expires_at: now + TimeDelta::days(days.into()),
        })
    }
}
