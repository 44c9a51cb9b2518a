//! What stands just before the user's message: what kind of message it is, and the tools that its words point to.
//! A small model has forgotten its instructions by then, and chooses badly without this.

use crate::{
    escape::as_data,
    message::{Intent, Job, Message},
    tools::{Definition, facts::Facts},
};
use domain::{
    assistant::chat::{ChatMessage, StepEffect},
    text,
};

const FOR_A_REQUEST: &str = "If the message below asks for a change, call the tools for it now. Give only the required \
    arguments, unless its words ask for more.";
const FOR_A_QUESTION: &str = "The message below is a question, so change nothing.";
const FOR_A_REMARK: &str = "The message below asks for no change to the plan. Reply in a few friendly words.";
const FOR_AN_UNCLEAR_BED: &str =
    "The message below doesn't say which bed. If that matters, ask which, and call no tool.";
const FOR_A_POSSIBLE_QUESTION: &str = "The message below seems to be a question. If so, change nothing.";
/// With one of these, "a bed" may be a new one, or only part of a text.
const NEEDS_NO_BED: &str = "add new build built make create draw plan find remind note";
const FOR_SMALL_TALK: &str = "The message below is small talk. Reply in a few friendly words, and call no tool.";

const FOR_POSSIBLE_SMALL_TALK: &str = "The message below may be only chat. Unless it plainly asks for a change, reply in a \
    few friendly words and call no tool.";

/// A message with one of these may refer to what the last turn did.
const FOLLOWS_ON: &str = "that same it them those there actually instead again too also ditto";
/// In "do the same for the north bed", one of the first and then one of the second come before the place.
const THE_SAME: &str = "same likewise";
const BEFORE_A_PLACE: &str = "to for in with on";
/// Besides the name of an object, these are all the words of "the root bed too".
const AROUND_ANOTHER_OBJECT: &str = "and the my too also as well please thanks ditto now on for over in oh";
/// Of a long message, only so many names are translated.
const MOST_NAMES: usize = 8;
const LAST_TURN_CHARS: usize = 300;

/// `last_reply` is the assistant's, to the message before this one. `find_facts` is called only for a question.
pub fn for_message(
    message: &Message,
    find_facts: impl FnOnce() -> Facts,
    last_reply: Option<&ChatMessage>,
    offered: &[Definition],
) -> String {
    let tools = likely_tools(message, offered);
    match message.intent {
        Intent::SmallTalk => FOR_SMALL_TALK.to_owned(),
        Intent::Remark => FOR_A_REMARK.to_owned(),
        Intent::Question => format!("{FOR_A_QUESTION} {}", how_to_answer(find_facts())),
        Intent::MayChange if message.only_asks() => {
            format!("{FOR_A_POSSIBLE_QUESTION} {}", how_to_answer(find_facts()))
        }
        Intent::MayChange => for_a_request(message, &tools, last_reply),
    }
}

pub fn likely_tools(message: &Message, offered: &[Definition]) -> Vec<&'static str> {
    let mut names = message.likely_tools.clone();
    names.retain(|name| offered.iter().any(|tool| tool.spec.name == *name));
    names
}

fn for_a_request(message: &Message, tools: &[&str], last_reply: Option<&ChatMessage>) -> String {
    if message.beds.is_unclear && !message.beds.any_bed_will_do && !message.has_any(NEEDS_NO_BED) {
        return FOR_AN_UNCLEAR_BED.to_owned();
    }
    if let Some(missing) = message.missing {
        let what = missing.in_words();
        return format!("The message below doesn't say {what}. Ask the user {what}, and call no tool.");
    }
    if message.has_no_sign_of_a_request {
        return FOR_POSSIBLE_SMALL_TALK.to_owned();
    }
    let mut lines = Vec::new();
    if let Some(call) = last_reply.and_then(|reply| call_to_repeat(message, reply)) {
        lines.push(call);
    } else if message.has_any(FOLLOWS_ON) || !message.names_something_in_the_garden() {
        lines.extend(last_reply.and_then(what_was_done));
    }
    lines.push(FOR_A_REQUEST.to_owned());
    lines.extend(other_names(message));
    lines.extend(calls_pointed_to(message, tools));
    lines.join("\n")
}

fn calls_pointed_to(message: &Message, tools: &[&str]) -> Option<String> {
    let calls = match (&message.jobs[..], tools) {
        ([], []) => return None,
        ([], ["replant"]) if let Some((old, new)) = &message.beds.swap => {
            format!("replant, with {} in place of {}.", as_data(new), as_data(old))
        }
        // With fewer tools named than there are jobs, a model would leave the other jobs out.
        ([], [name]) if !message.is_one_job() => format!("{name}, and perhaps to other tools."),
        ([], names) => format!("{}.", names.join(" and ")),
        ([job], _) if job.arguments.is_some() => job_in_words(job),
        ([job], _) => format!("{}.", job.tool),
        (jobs, _) => {
            let numbered = jobs.iter().zip(1..).map(|(job, number)| format!("{number}. {}", job_in_words(job)));
            format!("{} calls. Make them all:\n{}", jobs.len(), Vec::from_iter(numbered).join("\n"))
        }
    };
    Some(format!("Its words point to {calls}"))
}

pub fn job_in_words(job: &Job) -> String {
    let words = as_data(&job.words.text());
    match (&job.arguments, &job.object_name) {
        (Some(arguments), _) => format!("{} {}", job.tool, as_data(arguments)),
        (None, Some(object)) => format!("{} on {}, for {words}", job.tool, as_data(object)),
        (None, None) => format!("{}, for {words}", job.tool),
    }
}

fn how_to_answer(facts: Facts) -> String {
    let mut known = String::new();
    if !facts.sentences.is_empty() {
        known = format!("These facts are looked up already:\n- {}\n", facts.sentences.join("\n- "));
    }
    match facts.topic_to_look_up {
        Some(topic) if known.is_empty() => format!("Call the tool look_up for {topic}."),
        Some(topic) => format!("{known}Unless they answer it, call the tool look_up for {topic}."),
        None if known.is_empty() => "Answer in plain sentences, from the garden above or from what you know of \
            gardening. Look up more only if you must."
            .to_owned(),
        // A small model that is told here of tools, even not to call one, writes a call.
        None => format!(
            "{known}Answer in plain sentences, from them or from what you know of gardening. Look up more only if you must."
        ),
    }
}

fn what_was_done(reply: &ChatMessage) -> Option<String> {
    let changes = reply.steps.iter().filter(|step| step.effect == StepEffect::Changed);
    let done = Vec::from_iter(changes.map(|step| step.summary.as_str())).join(" ");
    if done.is_empty() || reply.undone {
        return None;
    }
    let done = as_data(&text::shorten(&done, LAST_TURN_CHARS));
    Some(format!("Your last turn did this: {done}. The message below may mean that bed or that crop."))
}

/// Earlier turns are shown without their calls, so a model can't see what "the same" was.
fn call_to_repeat(message: &Message, reply: &ChatMessage) -> Option<String> {
    let place = place_for_the_same(message)?;
    let step = reply.steps.iter().rfind(|step| step.effect == StepEffect::Changed)?;
    let mut arguments = step.arguments.clone();
    *arguments.get_mut("object")? = place.into();
    Some(format!("The same again would be: {} {}", step.name, text::shorten(&as_data(&arguments), LAST_TURN_CHARS)))
}

/// The place in "do the same for the north bed", or in "the root bed too".
fn place_for_the_same(message: &Message) -> Option<String> {
    let words = message.words();
    // "The same with kale" changes the crop, and not the place.
    if message.names_a_crop() {
        return None;
    }
    if let [_] = message.objects_named[..]
        && !message.is_an_answer
        && message.has_any("and too also well ditto")
    {
        let own_words =
            Vec::from_iter((0..words.len()).filter(|index| !message.is_word_at(*index, AROUND_ANOTHER_OBJECT)));
        if let [first, second] = own_words[..] {
            return Some(message.as_written(first..second + 1));
        }
    }
    let same = words.iter().position(|word| text::words(THE_SAME).contains(word))?;
    let place_from = same + 1 + words[same..].iter().position(|word| text::words(BEFORE_A_PLACE).contains(word))?;
    if !message.is_one_job() || place_from == words.len() {
        return None;
    }
    let place = message.as_written(place_from..words.len());
    Some(place.trim_end_matches(" please").trim_end_matches(" too").to_owned())
}

/// Translates the slang and the foreign names of crops.
fn other_names(message: &Message) -> Option<String> {
    let mut names = Vec::new();
    for mention in message.crop_mentions().into_iter().take(MOST_NAMES) {
        if text::words(&mention.plant.name) != message.words()[mention.words.clone()] {
            names.push(format!(
                "{} is {}",
                as_data(&message.as_written(mention.words.clone())),
                as_data(&mention.plant.name)
            ));
        }
    }
    if names.is_empty() { None } else { Some(format!("In it, {}.", names.join(", "))) }
}
