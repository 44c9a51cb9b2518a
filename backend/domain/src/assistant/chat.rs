//! The records of the assistant's chat. A turn is one message and all that the assistant does about it, and a run is
//! the stored record of a turn.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    findings::{conflict::ConflictDetails, warning::Warning},
    ids::{ChangeSetId, GardenId, GoalLoopId, MessageId, ObjectId, RunId, TokenId, UserId},
    invalid::Invalid,
    limits,
};

text_enum! {
    /// `loop`: a continuation of a goal loop, which the server sent.
    Speaker { User = "user", Loop = "loop", Assistant = "assistant" }
}
text_enum! {
    /// `failed`: no model could answer. `interrupted`: the server stopped during the turn.
    RunStatus { Queued = "queued", Running = "running", Done = "done", Failed = "failed", Interrupted = "interrupted" }
}
text_enum! {
    StopReason { Complete = "complete", StepCap = "step_cap", Timeout = "timeout", Repeating = "repeating", Stopped = "stopped" }
}

text_enum! {
    /// What a tool call did. `unchanged`: it was meant to write, but failed or found nothing to do.
    #[derive(Default)]
    StepEffect { #[default] Read = "read", Changed = "changed", Unchanged = "unchanged" }
}

impl RunStatus {
    pub fn has_ended(self) -> bool {
        !matches!(self, Self::Queued | Self::Running)
    }
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ChatRequest {
    pub garden_id: GardenId,
    pub message: String,
    /// The day that the plan on screen shows.
    pub view_date: Option<NaiveDate>,
    /// What is selected on screen, so that "this bed" means something.
    pub selected_object_ids: Option<Vec<ObjectId>>,
}

impl ChatRequest {
    pub fn validate(&self) -> Result<(), Invalid> {
        let mut invalid = Invalid::default();
        invalid.not_blank("message", &self.message);
        invalid.text("message", &self.message, limits::MESSAGE_CHARS);
        invalid.day("viewDate", self.view_date);
        let selected = self.selected_object_ids.as_ref().map_or(0, Vec::len);
        invalid.list("selectedObjectIds", selected, limits::OBJECTS_IN_GARDEN as usize);
        invalid.into_result()
    }
}

/// A tool call and how it went.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ToolStep)]
pub struct Step {
    pub name: String,
    pub arguments: serde_json::Value,
    pub ok: bool,
    pub summary: String,
    /// How many of the turn's changes it made. If it made any, `summary` tells of them and then of `warnings`.
    // The first release stored neither this nor `warnings`.
    #[serde(default)]
    #[schema(required)]
    pub change_count: usize,
    #[serde(default)]
    #[schema(required)]
    pub warnings: Vec<Warning>,
    /// Steps that were stored without it count as `read`.
    #[serde(default)]
    #[schema(required)]
    pub effect: StepEffect,
}

/// How far a turn has come.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = RunProgress)]
pub struct Progress {
    /// The model that answered last.
    #[schema(required)]
    pub model: Option<String>,
    pub model_calls: u32,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// The reply so far.
    pub text: String,
    pub steps: Vec<Step>,
}

/// The record of one turn. It is for people, and is never replayed to a model.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub id: RunId,
    pub garden_id: GardenId,
    #[serde(skip)]
    pub user_id: UserId,
    /// The API token that asked for the turn. Revoking the token stops the turn.
    #[serde(skip)]
    pub token_id: Option<TokenId>,
    pub status: RunStatus,
    pub message: String,
    #[schema(required)]
    pub goal_loop_id: Option<GoalLoopId>,
    /// Its number, if a goal loop sent it and not the user.
    #[schema(required)]
    pub continuation: Option<u32>,
    #[serde(flatten)]
    pub progress: Progress,
    #[schema(required)]
    pub change_set_id: Option<ChangeSetId>,
    #[schema(required)]
    pub stop_reason: Option<StopReason>,
    /// Once this is set the turn can write nothing more, though it may not have ended yet.
    #[serde(skip)]
    pub stop_requested: bool,
    /// Whether the conversation was cleared during the turn. If so, its message and reply are not stored.
    #[serde(skip)]
    pub forgotten: bool,
    /// The server that carries out the turn keeps moving this forward. If it passes, that server is taken to be gone.
    #[serde(skip)]
    pub lease_until: DateTime<Utc>,
    /// For a continuation that waits to be retried, when it is due.
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub started_at: Option<DateTime<Utc>>,
    #[schema(required)]
    pub finished_at: Option<DateTime<Utc>>,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChatMessage {
    pub id: MessageId,
    pub role: Speaker,
    pub text: String,
    pub run_id: RunId,
    /// On a reply that changed something.
    #[schema(required)]
    pub change_set_id: Option<ChangeSetId>,
    /// Whether that change set stands reverted.
    pub undone: bool,
    /// If it stands reverted only in part, what stayed. Otherwise empty.
    pub stayed: Vec<String>,
    /// What each of `stayed` was made from, in the same order.
    pub stayed_details: Vec<ConflictDetails>,
    /// Whether the text is an error, not the model's words.
    pub failed: bool,
    #[schema(required)]
    pub stop_reason: Option<StopReason>,
    pub steps: Vec<Step>,
    /// Set if the turn changed nothing, though it tried to or its text says that it did.
    #[schema(required)]
    pub warning: Option<String>,
    pub created_at: DateTime<Utc>,
}
