//! A long goal that the server keeps the assistant working on.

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

/// A conversation has at most one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GoalLoop {
    #[serde(skip)]
    pub id: GoalLoopId,
    #[serde(skip)]
    pub garden_id: GardenId,
    #[serde(skip)]
    pub user_id: UserId,
    /// The API token that started or last resumed it, whose revoking pauses it.
    pub token_id: Option<TokenId>,
    pub machine: Machine,
    pub goal: String,
    /// The model's own instructions for each continuation.
    pub loop_prompt: String,
    pub conditions: Vec<Condition>,
    /// The plan's errors from before the loop, which don't stand in the way of `done`.
    pub known_errors: Vec<KnownError>,
    /// The beds that a check on every bed was about at the start.
    pub beds_to_cover: Vec<ObjectId>,
    /// The model's account, once it has completed the loop.
    pub summary: Option<String>,
}

#[derive(Debug)]
pub struct NewGoalLoop {
    pub goal: String,
    pub loop_prompt: String,
    pub max_continuations: Option<u32>,
    pub conditions: Vec<Condition>,
}

fn check_words(invalid: &mut Invalid, field: &str, words: &str, most: usize) {
    invalid.check(field, !words.trim().is_empty(), "must not be empty");
    invalid.text(field, words, most);
}

pub fn check_summary(summary: &str) -> Result<(), Invalid> {
    let mut invalid = Invalid::default();
    check_words(&mut invalid, "summary", summary, limits::LOOP_SUMMARY_CHARS);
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
        check_words(&mut invalid, "goal", &goal, limits::GOAL_CHARS);
        check_words(&mut invalid, "loopPrompt", &loop_prompt, limits::LOOP_PROMPT_CHARS);
        invalid.check("maxContinuations", max_continuations != Some(0), "must be at least 1");
        invalid.check("checks", conditions.len() <= limits::LOOP_CHECKS, "must be at most 50");
        conditions.iter().for_each(|condition| condition.validate(&mut invalid));
        invalid.into_result()?;
        let (id, machine) = (GoalLoopId::default(), Machine::start(max_continuations));
        Ok(Self {
            id,
            garden_id,
            user_id,
            token_id,
            machine,
            goal,
            loop_prompt,
            conditions,
            known_errors: Vec::new(),
            beds_to_cover: Vec::new(),
            summary: None,
        })
    }

    /// What stands for a continuation in the chat and in the history.
    pub fn title(&self, number: u32) -> String {
        text::summary(&format!("Continuation {number} of {}: {}", self.machine.status.max_continuations, self.goal))
    }
}
