//! A type for each kind of id, so that one can't be passed for another.
//! Ids are integers and are never reused. Zero marks a row that is not stored yet.

macro_rules! define_ids {
    ($($name:ident),+) => {$(
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

define_ids!(
    UserId,
    LoginId,
    TokenId,
    InvitationId,
    PendingIdentityId,
    GardenId,
    ObjectId,
    PlantId,
    PlantingId,
    SeedLotId,
    PhotoId,
    JournalEntryId,
    HarvestId,
    TaskId,
    TickId,
    ChangeSetId,
    ImportId,
    RunId,
    MessageId,
    GoalLoopId
);
