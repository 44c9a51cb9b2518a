//! What stands just before the user's message: what kind of message it is, and the tools that its words point to.
//! A small model has forgotten its instructions by then, and chooses badly without this.

use crate::{
    escape::as_data,
    message::{Intent, Message},
    tools::Definition,
};
use domain::{
    assistant::chat::{ChatMessage, StepEffect},
    plants::plant::Plant,
    text,
};

const FOR_A_REQUEST: &str = "If the message below asks for a change, call the tools for it now. Give only the required \
    arguments, unless its words ask for more.";
const FOR_A_QUESTION: &str = "The message below is a question, so change nothing.";
const FOR_A_REMARK: &str = "The message below asks for no change to the plan. Reply in a few friendly words.";
const FOR_AN_UNCLEAR_BED: &str =
    "The message below doesn't say which bed. If that matters, ask which, and call no tool.";
const FOR_AN_UNNAMED_CROP: &str = "The message below doesn't say which new crop. Ask which, and call no tool.";
const FOR_A_POSSIBLE_QUESTION: &str = "The message below asks a question. Change only what it plainly asks you to.";
/// With one of these, "a bed" may be a new one, or only part of a text.
const NEEDS_NO_BED: &str = "add new build built make create draw plan find remind note";
const FOR_SMALL_TALK: &str = "The message below is small talk. Reply in a few friendly words, and call no tool.";

/// Each tool with the phrases that point to it.
const TOOL_CUES: [(&str, &str); 14] = [
    (
        "goal_loop_start",
        "keep going|keep at it|keep working|carry on until|carry on without|continue until|work until|work on it until|dont stop|do not stop|goal loop",
    ),
    (
        "set_place",
        "live in|living in|based in|garden is in|allotment is in|we are in|i am in|im in|wohne|habite|vivo en|woon in",
    ),
    (
        "log_harvest",
        "picked|harvested|weighed|harvest tally|harvest log|geerntet|gepfluckt|recolte|cueilli|cosechado|coseche|recogido|geoogst|geplukt",
    ),
    ("add_journal_entry", "note|jot|journal|diary|write down|notiere|anota|noteer"),
    ("add_seed_lot", "packet of|packets of|pack of|seed box|seed stash|seed tin|seed inventory|seed stock"),
    ("clear_object", "clear|rid of|pull out|pull up|dig up|rip out|take out|empty the|empty both|strip"),
    ("replant", "replace|swap|make that|instead|replant|switch|ersetze|statt|remplace|reemplaza|cambia|vervang"),
    ("fill_region", "sow|fill|plant the|plant some|pflanze|siembra|planta|zaai"),
    ("plan_season", "plan the year|plan a year|plan this year|plan next year|plan our|plan my|plan the season|of us"),
    ("create_object", "new bed|add a bed|new pot|add a pot|build"),
    (
        "update_object",
        "rename|call the|call it|call my|name the|name it|name to|label|labelled|labeled|be called|be named|renamed|fleece|wider|longer|resize",
    ),
    (
        "add_task",
        "remind|reminder|nag|me forget|to do list|todo|a to do|a nudge|nudge me|ping me|prompt me|alert me|recurring|add a task|add a job|erinnere|rappelle|recuerdame|herinner",
    ),
    ("complete_task", "tick|ticked|cross off|check off|as done"),
    ("undo", "undo|revert|put it back|ruckgangig|annule|deshaz"),
];

/// Each topic of `look_up` with the phrases that ask about it.
const TOPIC_CUES: [(&str, &str); 10] = [
    (
        "weather_forecast",
        "forecast|weather|tonight|frost coming|frost due|frost this week|frost tomorrow|any frost|be a frost|be frost|\
         going to rain|will it rain|will it freeze|need to water|need to cover|heatwave",
    ),
    (
        "tasks_to_do",
        "task|job|chore|to do|my list|needs doing|should i do|should we do|need to do|overdue|due|reminder|down for|scheduled|booked|calendar|to do list",
    ),
    (
        "what_to_sow_now",
        "what can i sow|what can i plant|what should i sow|what should i plant|what to sow|what to plant|anything i can",
    ),
    ("plan_problems", "wrong|problem|issue|mistake|warning|crowded|plan ok|plan okay"),
    ("shopping_list", "buy|shopping|order|purchase"),
    (
        "seeds_owned",
        "seed left|seeds left|seed do i|seeds do i|i have any seed|seed have i|seeds have i|enough seed|my seed|packet",
    ),
    (
        "harvests_and_yields",
        "picked|harvested|yield|expect|kilo|pound|kg|did i pick|did i harvest|will i get|be ready|weight|weigh|had off|had from|harvest so far",
    ),
    ("journal_notes", "note|noted|journal|diary|wrote|write"),
    ("past_crops", "last year|last season|grew|years ago|previous year"),
    ("recent_changes", "changed|history|did you do|did you change|last change"),
];
/// A question with one of these is answered by the garden's summary.
const ABOUT_THE_PLAN: &str =
    "what is growing|whats growing|what grows|whats in|what is in|how many|which bed has|where are|where is";
/// A question about a crop that grows here is answered by the summary too, unless it has one of these.
const WANTS_ADVICE: &str = "when how why sow sowing deep apart spacing gap soil sun shade water feed prune need should best \
    good well suit safe soon late early time month care tip advice pest like want can could would";
const PLANTS_ARE_GONE: &str =
    "compost heap|on the compost|in the compost|in the bin|all died|all dead|all gone|pulled them";
/// A message with one of these may refer to what the last turn did.
const FOLLOWS_ON: &str = "that same it them those there actually instead again too also";
/// In "do the same for the north bed", one of the first and then one of the second come before the place.
const THE_SAME: &str = "same likewise";
const BEFORE_A_PLACE: &str = "to for in with on";
/// Of a long message, only so many names are translated.
const MOST_NAMES: usize = 8;
const MOST_LINES_REPEATED: usize = 3;
const LAST_TURN_CHARS: usize = 300;

/// `last_reply` is the assistant's, to the message before this one.
pub fn for_message(
    message: &Message,
    summary: &str,
    last_reply: Option<&ChatMessage>,
    plants: &[Plant],
    offered: &[Definition],
) -> String {
    let mut lines = Vec::new();
    match message.intent {
        Intent::SmallTalk => lines.push(FOR_SMALL_TALK.to_owned()),
        Intent::Remark => lines.push(FOR_A_REMARK.to_owned()),
        Intent::Question => lines.push(format!("{FOR_A_QUESTION} {}", how_to_answer(message, summary, plants))),
        Intent::MayChange if message.has_a_question() && likely_tools(message, offered).is_empty() => {
            lines.push(format!("{FOR_A_POSSIBLE_QUESTION} {}", how_to_answer(message, summary, plants)));
        }
        Intent::MayChange if message.beds.lacks_new_crop && last_reply.is_none() => {
            lines.push(FOR_AN_UNNAMED_CROP.to_owned());
        }
        Intent::MayChange if message.lacks_the_seeds_crop() => lines.push(FOR_AN_UNNAMED_CROP.to_owned()),
        Intent::MayChange => {
            if let Some(call) = last_reply.and_then(|reply| call_to_repeat(message, reply)) {
                lines.push(call);
            } else if message.has_any(FOLLOWS_ON) {
                lines.extend(last_reply.and_then(what_was_done));
            }
            if message.beds.is_unclear && !message.beds.any_bed_will_do && !message.has_any(NEEDS_NO_BED) {
                return FOR_AN_UNCLEAR_BED.to_owned();
            }
            lines.push(FOR_A_REQUEST.to_owned());
            lines.extend(other_names(message, plants));
            // With fewer tools named than there are jobs, a model would leave the other jobs out.
            match likely_tools(message, offered)[..] {
                [] => {}
                ref names if !message.likely_calls.is_empty() && is_only_planting(names) => {
                    let calls = message.likely_calls.iter().map(|call| format!("{} {}", call.tool, as_data(call)));
                    lines.push(format!("Its words point to {}", Vec::from_iter(calls).join(" and ")));
                }
                ["replant"] if let Some((old, new)) = &message.beds.swap => lines.push(format!(
                    "Its words point to replant, with {} in place of {}.",
                    as_data(new),
                    as_data(old)
                )),
                [name] if !message.is_one_job() => {
                    lines.push(format!("Its words point to {name}, and perhaps to other tools."))
                }
                ref names => lines.push(format!("Its words point to {}.", names.join(" and "))),
            }
        }
    }
    lines.join("\n")
}

fn how_to_answer(message: &Message, summary: &str, plants: &[Plant]) -> String {
    if let Some((topic, _)) = TOPIC_CUES.iter().find(|(_, cues)| message.has_a_phrase(cues)) {
        return format!("Call the tool look_up for {topic}.");
    }
    if message.has_any("frost zone hardiness")
        && !message.names_a_crop()
        && let Some(line) = summary.lines().find(|line| line.contains(" Last frost "))
    {
        return format!("Answer it briefly in words, from these facts, and call no tool:\n{line}");
    }
    let is_about_the_plan = message.has_a_phrase(ABOUT_THE_PLAN) && !message.has_any("should best good need fit");
    let wants_advice = message.has_any(WANTS_ADVICE) || !message.new_crops().is_empty();
    if !is_about_the_plan
        && wants_advice
        && message.plants_mentioned(plants).iter().any(|mention| !mention.names_an_object)
    {
        // Of a crop that grows already and one that doesn't, the question is likely to be about the second.
        return match message.new_crops()[..] {
            [crop] => format!("Call the tool growing_advice for {}.", as_data(&crop)),
            _ => "Call the tool growing_advice.".to_owned(),
        };
    }
    // Each object has a line of the summary, in which its name and its crops are quoted.
    let is_asked_about = |line: &&str| {
        let is_the_pot = message.has_a_phrase("the pot|my pot") && line.contains("pot");
        is_the_pot || line.split('"').skip(1).step_by(2).any(|name| message.mentions(name) || message.names_crop(name))
    };
    let lines = Vec::from_iter(summary.lines().filter(|line| line.starts_with("- ")).filter(is_asked_about));
    if (1..=MOST_LINES_REPEATED).contains(&lines.len()) {
        return format!("Answer it briefly in words. If these facts are enough, call no tool:\n{}", lines.join("\n"));
    }
    "Answer it briefly from what is above, and call a tool only if that is not enough.".to_owned()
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
    let words = message.words();
    let same = words.iter().position(|word| text::words(THE_SAME).contains(word))?;
    let place_from = same + 1 + words[same..].iter().position(|word| text::words(BEFORE_A_PLACE).contains(word))?;
    // "The same with kale" changes the crop, and not the place.
    if message.names_a_crop() || !message.is_one_job() || place_from == words.len() {
        return None;
    }
    let step = reply.steps.iter().rfind(|step| step.effect == StepEffect::Changed)?;
    let mut arguments = step.arguments.clone();
    let place = message.as_written(place_from..words.len());
    *arguments.get_mut("object")? = place.trim_end_matches(" please").trim_end_matches(" too").into();
    Some(format!("The same again would be: {} {}", step.name, text::shorten(&as_data(&arguments), LAST_TURN_CHARS)))
}

/// Translates the slang and the foreign names of crops.
fn other_names(message: &Message, plants: &[Plant]) -> Option<String> {
    let mut names = Vec::new();
    for mention in message.plants_mentioned(plants).into_iter().take(MOST_NAMES) {
        if !mention.names_an_object && text::words(&mention.plant.name) != message.words()[mention.words.clone()] {
            names.push(format!("{} is {}", as_data(&message.as_written(mention.words)), as_data(&mention.plant.name)));
        }
    }
    if names.is_empty() { None } else { Some(format!("In it, {}.", names.join(", "))) }
}

pub fn likely_tools(message: &Message, offered: &[Definition]) -> Vec<&'static str> {
    let mut names = Vec::new();
    for (name, cues) in TOOL_CUES {
        if message.has_a_phrase(cues) && offered.iter().any(|tool| tool.spec.name == name) {
            names.push(name);
        }
    }
    // The crop may stand between the verb and its "out": "take the spinach out".
    let takes_out = message.has_any("take pull dig rip") && message.has_any("out up") && message.names_a_crop();
    if takes_out && !names.contains(&"clear_object") {
        names.push("clear_object");
    }
    if names.is_empty()
        && message.has_a_phrase(PLANTS_ARE_GONE)
        && message.names_a_crop()
        && message.new_crops().is_empty()
    {
        names.push("clear_object");
    }
    if message.has_any("move shift relocate") && message.names_a_crop() && !message.has_any("north south east west") {
        names.push("update_planting");
    }
    let is_only_planting = is_only_planting(&names);
    if is_only_planting && !message.likely_calls.is_empty() {
        return Vec::from_iter(message.likely_calls.iter().map(|call| call.tool));
    }
    if is_only_planting && message.beds.swap.is_some() {
        return vec!["replant"];
    }
    if is_only_planting
        && (message.beds.fills_an_empty_bed || message.beds.any_bed_will_do)
        && !names.contains(&"fill_region")
    {
        names.push("fill_region");
    }
    names
}

pub fn is_only_planting(tools: &[&str]) -> bool {
    tools.iter().all(|name| ["clear_object", "replant", "fill_region"].contains(name))
}
