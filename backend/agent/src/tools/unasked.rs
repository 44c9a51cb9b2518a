//! Refuses a write that the user's message gives no ground for.

use super::{Context, Mistake, Name, Result};
use crate::message::{Intent, Message, Missing};

/// The tools that write down what a user tells, and leave the plan as it is.
const KEEP_RECORDS: [&str; 3] = ["add_journal_entry", "log_harvest", "complete_task"];
/// Talk becomes a note only with one of these, which tell of something that a gardener would look up later.
const WORTH_A_NOTE: &str = "slug snail aphid blackfly greenfly whitefly caterpillar beetle weevil fly mite miner pigeon \
    rabbit deer mice mouse vole pest blight mildew rust rot mould mold virus disease frost hail flood flooded waterlogged \
    wilt wilting wilted yellow yellowing curling spot hole eaten damage damaged bolted bolting germinated sprouted \
    flowering blossom bloom ripening watered weeded fed pruned mulched thinned sprayed mowed mown staked tied earthed";
const PLANT_OR_CLEAR: [&str; 5] = ["replant", "fill_region", "place_planting", "clear_object", "delete_object"];
/// What these set can be told in any words: "we garden outside Leeds", "there are four of us".
const NEED_NO_ORDER: [&str; 2] = ["set_place", "plan_season"];

pub fn check_write_is_asked_for(message: &Message, tool: &str) -> Result<()> {
    let is_only_a_question = message.has_no_sign_of_a_request && message.has_a_question();
    if message.intent == Intent::Question || (is_only_a_question && !NEED_NO_ORDER.contains(&tool)) {
        let advice = "Answer it in words. growing_advice and look_up have the facts.";
        return Err(Mistake::new(format!("The message only asks a question, so nothing is changed.\n{advice}")));
    }
    let is_idle_note = tool == "add_journal_entry" && !message.has_any(WORTH_A_NOTE) && !message.has_any_digit();
    let is_asked_for = match message.intent {
        Intent::MayChange if message.has_no_sign_of_a_request => {
            let says_where =
                message.names_something_in_the_garden() || message.has_any("bed pot patch plot here there");
            !is_idle_note && (says_where || !PLANT_OR_CLEAR.contains(&tool))
        }
        Intent::MayChange => true,
        Intent::Remark => KEEP_RECORDS.contains(&tool) && !is_idle_note,
        Intent::SmallTalk | Intent::Question => false,
    };
    if !is_asked_for {
        return Err(Mistake::new("The message asks for nothing, so nothing is changed.\nReply in a few words."));
    }
    // A place for an object, or the wording of a task, is a choice that a model may well make.
    match (message.missing, tool) {
        (Some(missing @ Missing::OldCrop), _)
        | (Some(missing @ (Missing::NewName | Missing::NewSize)), "update_object") => Err(must_ask_for(missing)),
        _ => Ok(()),
    }
}

fn must_ask_for(missing: Missing) -> Mistake {
    let what = missing.in_words();
    Mistake::new(format!("The message doesn't say {what}, so nothing is changed.\nAsk the user {what}."))
}

impl Context<'_> {
    /// For a harvest or for seed.
    pub fn check_crop_is_spoken_of(&self, crop: &Name) -> Result<()> {
        self.check_is_not_made_up(Missing::RecordedCrop, crop)
    }

    pub fn check_new_crop_is_named(&self, crop: &Name) -> Result<()> {
        self.check_is_not_made_up(Missing::NewCrop, crop)
    }

    fn check_is_not_made_up(&self, missing: Missing, given: &Name) -> Result<()> {
        if self.message.missing == Some(missing) && !self.message.mentions(&given.text) {
            return Err(must_ask_for(missing));
        }
        Ok(())
    }
}
