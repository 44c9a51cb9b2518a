//! The goal loop's state machine: a pure function from a loop's state and an event to its next state.
//! A continuation is a turn that the server starts, and the budget is how many of them a loop may have.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The budget of a new loop, and what raising the cap adds.
pub const USUAL_BUDGET: u32 = 25;
pub const MOST_CONTINUATIONS: u32 = 200;
/// This many turns in a row that no model answers pause the loop.
const MOST_FAILURES: u32 = 3;
/// This many continuations in a row that change nothing pause the loop.
const MOST_FRUITLESS: u32 = 3;

text_enum! { LoopState { Active = "active", Paused = "paused", Ended = "ended" } }
text_enum! {
    /// `done`, `blocked` and `cancelled` are why a loop ended; the others are why it paused.
    LoopReason {
        User = "user", Cap = "cap", Error = "error", Stalled = "stalled", Interrupted = "interrupted",
        Done = "done", Blocked = "blocked", Cancelled = "cancelled",
    }
}
text_enum! {
    LoopAction { Pause = "pause", Resume = "resume", Stop = "stop", RaiseCap = "raiseCap", Dismiss = "dismiss" }
}
text_enum! { Outcome { Done = "done", Blocked = "blocked" } }

/// Where a loop stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoopStatus {
    pub state: LoopState,
    /// `null` while it is active.
    #[schema(required)]
    pub reason: Option<LoopReason>,
    /// How many have begun. One that failed before any tool ran is not counted.
    pub continuations: u32,
    pub max_continuations: u32,
}

/// A loop's status, and the counts that decide when it pauses by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Machine {
    pub status: LoopStatus,
    /// Turns in a row that failed before any tool ran.
    failures: u32,
    /// Continuations in a row that changed nothing.
    fruitless: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// No turn of the conversation is running or waiting.
    Idle,
    /// A continuation begins.
    Continued,
    /// One of the loop's turns returned, also at its step cap or timeout.
    Returned {
        continuation: bool,
        changed: bool,
    },
    /// No model could answer one of the loop's turns.
    Failed {
        continuation: bool,
        after_a_tool: bool,
    },
    /// A crash, a restart, lost access, or the setting switched off.
    Interrupted,
    Control(LoopAction),
    Completed(Outcome),
}

/// Why an event can't be applied. The loop stays as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EventRefusal {
    WrongState,
    NoBudget,
}

impl Machine {
    pub fn start(budget: Option<u32>) -> Self {
        let max_continuations = budget.unwrap_or(USUAL_BUDGET).clamp(1, MOST_CONTINUATIONS);
        let status = LoopStatus { state: LoopState::Active, reason: None, continuations: 0, max_continuations };
        Self { status, failures: 0, fruitless: 0 }
    }

    pub fn is_active(&self) -> bool {
        self.status.state == LoopState::Active
    }

    pub fn has_ended(&self) -> bool {
        self.status.state == LoopState::Ended
    }

    /// How long the next continuation waits before it starts. It waits longer after each failure.
    pub fn backoff(&self) -> TimeDelta {
        TimeDelta::seconds(match self.failures {
            0 => 0,
            1 => 2,
            _ => 6,
        })
    }

    /// The state that an event leads to.
    pub fn after(mut self, event: Event) -> Result<Self, EventRefusal> {
        match event {
            Event::Control(action) => self.control(action)?,
            Event::Completed(_) if self.has_ended() => return Err(EventRefusal::WrongState),
            Event::Completed(Outcome::Done) => self.end(LoopReason::Done),
            Event::Completed(Outcome::Blocked) => self.end(LoopReason::Blocked),
            Event::Idle if self.is_budget_spent() => self.pause(LoopReason::Cap),
            Event::Idle => {}
            Event::Continued if !self.is_active() => return Err(EventRefusal::WrongState),
            Event::Continued if self.is_budget_spent() => return Err(EventRefusal::NoBudget),
            Event::Continued => self.status.continuations += 1,
            Event::Returned { continuation, changed } => {
                self.failures = 0;
                if changed {
                    self.fruitless = 0;
                } else if continuation {
                    self.fruitless += 1;
                }
                if self.fruitless >= MOST_FRUITLESS {
                    self.pause(LoopReason::Stalled);
                }
            }
            // A tool has run, so sending the turn again could do its work twice.
            Event::Failed { after_a_tool: true, .. } => self.pause(LoopReason::Error),
            Event::Failed { continuation, after_a_tool: false } => {
                // A continuation that did nothing goes back into the budget.
                if continuation {
                    self.status.continuations = self.status.continuations.saturating_sub(1);
                }
                self.failures += 1;
                if self.failures >= MOST_FAILURES {
                    self.pause(LoopReason::Error);
                }
            }
            Event::Interrupted => self.pause(LoopReason::Interrupted),
        }
        Ok(self)
    }

    /// Applies one of the user's buttons.
    fn control(&mut self, action: LoopAction) -> Result<(), EventRefusal> {
        match action {
            // Only an ended loop can be dismissed. Its state stays as it is, and the caller deletes it.
            LoopAction::Dismiss if self.has_ended() => {}
            LoopAction::Dismiss => return Err(EventRefusal::WrongState),
            _ if self.has_ended() => return Err(EventRefusal::WrongState),
            LoopAction::Pause => self.pause(LoopReason::User),
            LoopAction::Resume if self.is_active() => {}
            LoopAction::Resume if self.is_budget_spent() => return Err(EventRefusal::NoBudget),
            LoopAction::Resume => {
                self.status.state = LoopState::Active;
                self.status.reason = None;
                self.failures = 0;
                self.fruitless = 0;
            }
            LoopAction::RaiseCap => {
                self.status.max_continuations = (self.status.max_continuations + USUAL_BUDGET).min(MOST_CONTINUATIONS);
            }
            LoopAction::Stop => self.end(LoopReason::Cancelled),
        }
        Ok(())
    }

    fn is_budget_spent(&self) -> bool {
        self.status.continuations >= self.status.max_continuations
    }

    /// A loop that is paused already keeps its first reason.
    fn pause(&mut self, reason: LoopReason) {
        if self.is_active() {
            self.status.state = LoopState::Paused;
            self.status.reason = Some(reason);
        }
    }

    fn end(&mut self, reason: LoopReason) {
        self.status.state = LoopState::Ended;
        self.status.reason = Some(reason);
    }
}

#[cfg(test)]
mod tests {
    use super::{Event::*, LoopAction::*, *};

    const TALKED: Event = Returned { continuation: true, changed: false };
    const WORKED: Event = Returned { continuation: true, changed: true };
    const UNANSWERED: Event = Failed { continuation: true, after_a_tool: false };

    fn after(budget: u32, events: &[Event]) -> Result<Machine, EventRefusal> {
        events.iter().try_fold(Machine::start(Some(budget)), |machine, event| machine.after(*event))
    }

    #[test]
    fn each_run_of_events_leaves_its_reason() {
        let steered = Returned { continuation: false, changed: false };
        for (events, reason) in [
            (&[Continued, WORKED, Idle][..], None),
            (&[Continued, WORKED, Continued, WORKED], None),
            (&[Continued, WORKED, Continued, WORKED, Idle], Some(LoopReason::Cap)),
            (&[TALKED, TALKED, WORKED, TALKED, steered, TALKED], None),
            (&[TALKED, TALKED, steered, TALKED], Some(LoopReason::Stalled)),
            (&[TALKED, TALKED, TALKED, Control(Resume), TALKED, TALKED], None),
            (&[UNANSWERED, UNANSWERED, WORKED, UNANSWERED, UNANSWERED], None),
            (&[UNANSWERED, UNANSWERED, UNANSWERED], Some(LoopReason::Error)),
            (&[UNANSWERED, UNANSWERED, UNANSWERED, Control(Resume), UNANSWERED], None),
            (&[Failed { continuation: true, after_a_tool: true }], Some(LoopReason::Error)),
            (&[Interrupted, Control(Pause), Control(RaiseCap), WORKED, Idle], Some(LoopReason::Interrupted)),
            (&[Control(Pause), Interrupted], Some(LoopReason::User)),
            (&[Control(Pause), Completed(Outcome::Done), Interrupted, Idle], Some(LoopReason::Done)),
            (&[Completed(Outcome::Blocked), Control(Dismiss)], Some(LoopReason::Blocked)),
            (&[Control(Stop), TALKED, TALKED, TALKED], Some(LoopReason::Cancelled)),
        ] {
            assert_eq!(after(2, events).unwrap().status.reason, reason, "{events:?}");
        }
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        for (events, refusal) in [
            (&[Control(Dismiss)][..], EventRefusal::WrongState),
            (&[Control(Pause), Continued], EventRefusal::WrongState),
            (&[Control(Stop), Control(Resume)], EventRefusal::WrongState),
            (&[Control(Stop), Completed(Outcome::Done)], EventRefusal::WrongState),
            (&[Continued, Continued], EventRefusal::NoBudget),
            (&[Continued, Idle, Control(Resume)], EventRefusal::NoBudget),
        ] {
            assert_eq!(after(1, events), Err(refusal), "{events:?}");
        }
    }

    #[test]
    fn a_retry_waits_longer_each_time_and_costs_no_budget() {
        let failed_turn = [Continued, UNANSWERED, Idle];
        let once = after(1, &failed_turn).unwrap();
        let twice = after(1, &failed_turn.repeat(2)).unwrap();
        assert!(TimeDelta::zero() < once.backoff() && once.backoff() < twice.backoff());
        assert_eq!((twice.is_active(), twice.status.continuations), (true, 0));
    }
}
