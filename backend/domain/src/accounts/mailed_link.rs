//! The secret links that Pansy sends by email: what each does, and how long it works.

use chrono::TimeDelta;

use crate::ids::{GardenId, InvitationId};

tagged_enum! {
    /// A link with an `email` works only while that is its account's address.
    pub enum LinkPurpose {
        ConfirmEmail { email: String },
        ResetPassword { email: String },
        /// It stops one garden's email.
        Unsubscribe { garden_id: GardenId },
        /// It stands for the invitation's own link, whose secret is not kept. Its user is the one who invited.
        Invitation { id: InvitationId },
    }
}

impl LinkPurpose {
    pub fn lifetime(&self) -> TimeDelta {
        match self {
            Self::ConfirmEmail { .. } => TimeDelta::days(7),
            Self::ResetPassword { .. } => TimeDelta::hours(1),
            Self::Unsubscribe { .. } => TimeDelta::days(365),
            // The invitation's own end comes first.
            Self::Invitation { .. } => TimeDelta::days(90),
        }
    }
}
