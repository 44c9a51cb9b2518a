//! Reports on a turn as it goes. It sends events to the client, and keeps the progress that each heartbeat stores.

use serde::Serialize;
use serde_json::Value;
use tokio::sync::{mpsc::UnboundedSender, watch};
use utoipa::ToSchema;

use domain::{
    assistant::chat::{Progress, Step, StopReason},
    findings::warning::Warning,
    ids::{ChangeSetId, RunId},
};
use llm::Reply;
use metrics::METRICS;

/// The data of each event of a turn's stream. One `done` or one `error` ends it.
#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = ChatEvent)]
pub enum Event {
    /// `started`
    #[serde(rename_all = "camelCase")]
    Started { run_id: RunId },
    /// `text`
    Text { delta: String },
    /// `text_reset`: a model call failed in mid-reply, and this is the turn's text that stands.
    TextReset { text: String },
    /// `tool_call`
    ToolCall { name: String, arguments: Value },
    /// `tool_result`
    #[serde(rename_all = "camelCase")]
    ToolResult { name: String, ok: bool, summary: String, change_count: usize, warnings: Vec<Warning> },
    /// `done`
    Done(Done),
    /// `error`
    Error(TurnError),
}

impl Event {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Started { .. } => "started",
            Self::Text { .. } => "text",
            Self::TextReset { .. } => "text_reset",
            Self::ToolCall { .. } => "tool_call",
            Self::ToolResult { .. } => "tool_result",
            Self::Done(_) => "done",
            Self::Error(_) => "error",
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = TurnDone)]
pub struct Done {
    pub run_id: RunId,
    /// The turn's whole text.
    pub reply: String,
    #[schema(required)]
    pub change_set_id: Option<ChangeSetId>,
    /// Whether it stopped early.
    pub truncated: bool,
    pub stop_reason: StopReason,
    #[schema(required)]
    pub warning: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TurnError {
    pub message: String,
    /// What the turn had changed by then.
    #[schema(required)]
    pub change_set_id: Option<ChangeSetId>,
}

pub struct Reporter {
    events: UnboundedSender<Event>,
    progress: watch::Sender<Progress>,
    /// How much of the text came from model calls that have finished.
    finished_text_len: usize,
    /// Whether any tool has changed the garden.
    pub has_changed_garden: bool,
}

impl Reporter {
    /// Also returns the receiver from which the heartbeat reads the progress.
    pub fn new(events: UnboundedSender<Event>) -> (Self, watch::Receiver<Progress>) {
        let (progress, watcher) = watch::channel(Progress::default());
        (Self { events, progress, finished_text_len: 0, has_changed_garden: false }, watcher)
    }

    /// If the client has gone, the event is dropped and the turn goes on.
    pub fn send(&self, event: Event) {
        self.events.send(event).ok();
    }

    pub fn progress(&self) -> Progress {
        self.progress.borrow().clone()
    }

    /// Adds a piece of the model's reply. The text of each model call starts a new paragraph.
    pub fn add_text(&self, piece: &str) {
        // PostgreSQL cannot store a NUL.
        let piece = piece.replace('\0', "");
        let is_first_piece = self.progress.borrow().text.len() == self.finished_text_len;
        let piece = if is_first_piece { piece.trim_start() } else { &piece };
        if piece.is_empty() {
            return;
        }
        let follows_earlier_call = is_first_piece && self.finished_text_len > 0;
        let delta = if follows_earlier_call { format!("\n\n{piece}") } else { piece.to_owned() };
        self.progress.send_modify(|progress| progress.text.push_str(&delta));
        self.send(Event::Text { delta });
    }

    /// Takes back the text of a model call that failed in mid-reply.
    pub fn retract_text(&self) {
        if self.progress.borrow().text.len() > self.finished_text_len {
            self.progress.send_modify(|progress| progress.text.truncate(self.finished_text_len));
            self.send(Event::TextReset { text: self.progress.borrow().text.clone() });
        }
    }

    /// Counts a model call and its tokens. From now on its text can't be taken back.
    pub fn finish_model_call(&mut self, reply: &Reply) {
        METRICS.model_calls.inc();
        for (direction, tokens) in [("input", reply.input_tokens), ("output", reply.output_tokens)] {
            METRICS.model_tokens.get_or_create(&[("direction", direction.to_owned())]).inc_by(tokens);
        }
        self.progress.send_modify(|progress| {
            progress.model = Some(reply.model.clone());
            progress.model_calls += 1;
            progress.input_tokens = progress.input_tokens.saturating_add(reply.input_tokens);
            progress.output_tokens = progress.output_tokens.saturating_add(reply.output_tokens);
        });
        self.finished_text_len = self.progress.borrow().text.len();
    }

    pub fn add_step(&self, step: Step) {
        self.send(Event::ToolResult {
            name: step.name.clone(),
            ok: step.ok,
            summary: step.summary.clone(),
            change_count: step.change_count,
            warnings: step.warnings.clone(),
        });
        self.progress.send_modify(|progress| progress.steps.push(step));
    }
}
