//! What is added to a model's last words, so that a turn's reply always says what the user needs to know.

use chrono::Datelike;

use crate::message::Message;
use domain::{
    assistant::chat::{Step, StepEffect},
    findings::warning::WarningDetails,
};

const WORDS_OF_AN_ECHO: usize = 6;
const START_OF_JSON: &str = "{\"";

/// Whether a reply is a call that could not be read as one, such as that of a tool which doesn't exist.
pub fn opens_with_a_call(reply: &str) -> bool {
    reply.trim_start().starts_with("{\"name\"")
}

/// A small model may begin its reply with the user's whole message. This is the rest, if there is any.
pub fn without_echo<'a>(reply: &'a str, message: &Message) -> Option<&'a str> {
    let is_long_enough_to_be_no_chance = message.words().len() >= WORDS_OF_AN_ECHO;
    let rest = reply.strip_prefix(message.text().trim())?.trim_start_matches(['.', ' ', '\n']);
    if is_long_enough_to_be_no_chance && rest.starts_with(char::is_uppercase) { Some(rest) } else { None }
}

/// A small model may recite a call or its result. This leaves out the sentences that do, unless the user asked for such
/// things. `None` if there is nothing to leave out, or nothing else to say.
pub fn without_calls_as_text(reply: &str, message: &Message) -> Option<String> {
    if !reply.contains(START_OF_JSON) || message.has_any("json code api arguments") {
        return None;
    }
    let mut lines = Vec::new();
    for line in reply.lines().filter(|line| !line.starts_with("```")) {
        let Some((before, rest)) = line.split_once(START_OF_JSON) else {
            lines.push(line);
            continue;
        };
        if let Some(last_stop) = before.rfind(". ") {
            lines.push(&before[..=last_stop]);
        }
        if let Some((_, after)) = rest.rsplit_once('}')
            && let Some((_, later_sentences)) = after.split_once(". ")
        {
            lines.push(later_sentences);
        }
    }
    let words = lines.join("\n");
    if words.trim().is_empty() { None } else { Some(words.trim().to_owned()) }
}

/// If the model said nothing after its tools, this is all that they changed. Otherwise it is the day of each crop
/// that has to wait for its season, unless the model gave that.
pub fn what_is_left_unsaid(last_words: &str, steps: &[Step]) -> String {
    let mut sentences = Vec::new();
    for step in steps.iter().filter(|step| step.effect == StepEffect::Changed) {
        if last_words.trim().is_empty() {
            sentences.push(step.summary.as_str());
            continue;
        }
        for warning in &step.warnings {
            if let WarningDetails::WaitsForSeason { planted_on, .. } = warning.details
                && !has_number(last_words, planted_on.day())
            {
                sentences.push(&warning.message);
            }
        }
    }
    sentences.join(" ")
}

/// The reply may be in any language, so only the day of the month is looked for.
fn has_number(text: &str, number: u32) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(number))
}
