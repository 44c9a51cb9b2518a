//! A goal loop is a long goal that the server keeps the assistant working on. After each turn the server starts
//! another, called a continuation, until the model completes the loop or something pauses it.

pub mod conditions;
pub mod machine;

use serde::{Deserialize, Serialize};

use crate::{
    ids::{GardenId, GoalLoopId, ObjectId, TokenId, UserId},
    invalid::Invalid,
    limits, text,
};
use conditions::{Condition, KnownError};
use machine::Machine;

/// A conversation has at most one goal loop. It is stored as this JSON, and its ids are columns of its row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GoalLoop {
    #[serde(skip)]
    pub id: GoalLoopId,
    #[serde(skip)]
    pub garden_id: GardenId,
    #[serde(skip)]
    pub user_id: UserId,
    /// The API token that started or last resumed the loop. Revoking the token pauses the loop.
    pub token_id: Option<TokenId>,
    pub machine: Machine,
    pub goal: String,
    /// The model's own instructions for each continuation.
    pub loop_prompt: String,
    /// What must hold before the loop can end as done.
    pub conditions: Vec<Condition>,
    /// The plan's errors from before the loop, which don't stand in the way of `done`.
    pub known_errors: Vec<KnownError>,
    /// The beds that stood when the loop started, if it has a condition on every bed. Removing one of them does not
    /// meet that condition.
    pub beds_to_cover: Vec<ObjectId>,
    /// The model's account of its work, once it has completed the loop.
    pub summary: Option<String>,
}

#[derive(Debug)]
pub struct NewGoalLoop {
    pub goal: String,
    pub loop_prompt: String,
    pub max_continuations: Option<u32>,
    pub conditions: Vec<Condition>,
}

fn check_required_text(invalid: &mut Invalid, field: &str, value: &str, most_chars: usize) {
    invalid.not_blank(field, value);
    invalid.text(field, value, most_chars);
}

pub fn check_summary(summary: &str) -> Result<(), Invalid> {
    let mut invalid = Invalid::default();
    check_required_text(&mut invalid, "summary", summary, limits::LOOP_SUMMARY_CHARS);
    invalid.into_result()
}

impl GoalLoop {
    pub fn new(
        garden_id: GardenId,
        user_id: UserId,
        token_id: Option<TokenId>,
        new: NewGoalLoop,
    ) -> Result<Self, Invalid> {
        let NewGoalLoop { goal, loop_prompt, max_continuations, conditions } = new;
        let mut invalid = Invalid::default();
        check_required_text(&mut invalid, "goal", &goal, limits::GOAL_CHARS);
        check_required_text(&mut invalid, "loopPrompt", &loop_prompt, limits::LOOP_PROMPT_CHARS);
        invalid.check("maxContinuations", max_continuations != Some(0), "must be at least 1");
        invalid.list("checks", conditions.len(), limits::LOOP_CHECKS);
        for condition in &conditions {
            condition.validate(&mut invalid);
        }
        invalid.into_result()?;
        Ok(Self {
            id: GoalLoopId::default(),
            garden_id,
            user_id,
            token_id,
            machine: Machine::start(max_continuations),
            goal,
            loop_prompt,
            conditions,
            known_errors: Vec::new(),
            beds_to_cover: Vec::new(),
            summary: None,
        })
    }

    /// The text that the chat and the history show for a continuation, in place of a message from the user.
    pub fn continuation_title(&self, number: u32) -> String {
        text::summary(&format!("Continuation {number} of {}: {}", self.machine.status.max_continuations, self.goal))
    }
}
