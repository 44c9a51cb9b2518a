//! What stands just before the user's message: the facts that a question needs, or the tools that a request's words
//! point to. A small model has forgotten its instructions by then, and chooses badly without this.

use serde_json::{Value, json};

use crate::{
    escape::as_data,
    message::{Intent, Message},
    tools::{self, Call, Definition},
};
use domain::{plants::plant::Plant, text};
use service::{Result, Service, plants, turn::RunPermit};

const FOR_A_REQUEST: &str = "If the message below asks for a change, call the tools for it now. Give only the required \
    arguments, unless its words ask for more.";
const FOR_A_QUESTION: &str = "The message below is a question. Answer it briefly in words from what is above, and \
    change nothing. Call a tool only if that is not enough.";
const FOR_A_REMARK: &str = "The message below asks for no change to the plan. Reply in a few friendly words.";
const FOR_SMALL_TALK: &str = "The message below is small talk. Reply in a few friendly words, and call no tool.";

/// Each tool with the phrases that point to it.
const TOOL_CUES: [(&str, &str); 14] = [
    ("goal_loop_start", "keep going|keep at it|keep working|carry on until|dont stop|do not stop|goal loop"),
    (
        "set_place",
        "live in|living in|based in|garden is in|allotment is in|we are in|i am in|im in|wohne|habite|vivo en|woon in",
    ),
    ("log_harvest", "picked|harvested|geerntet|gepfluckt|recolte|cueilli|cosechado|coseche|recogido|geoogst|geplukt"),
    ("add_journal_entry", "note|jot|journal|diary|write down|notiere|anota|noteer"),
    ("add_seed_lot", "packet of|packets of|pack of|seed box|seed stash"),
    ("clear_object", "clear|rid of|pull out|pull up|dig up|rip out|take out|empty the|empty both|strip"),
    ("replant", "replace|swap|instead|replant|switch|ersetze|statt|remplace|reemplaza|cambia|vervang"),
    ("fill_region", "sow|fill|plant the|plant some|pflanze|siembra|planta|zaai"),
    ("plan_season", "plan the year|plan a year|plan this year|plan next year|plan our|plan my|plan the season|of us"),
    ("create_object", "new bed|add a bed|new pot|add a pot|build"),
    ("update_object", "rename|fleece|wider|longer|resize"),
    ("add_task", "remind|reminder|erinnere|rappelle|recuerdame|herinner"),
    ("complete_task", "tick|ticked|cross off|check off|as done"),
    ("undo", "undo|revert|put it back|ruckgangig|annule|deshaz"),
];

/// Each topic of `look_up` with the phrases that ask about it.
const TOPIC_CUES: [(&str, &str); 9] = [
    ("tasks_to_do", "task|job|chore|to do|needs doing|should i do|should we do|need to do|overdue|due|reminder"),
    (
        "what_to_sow_now",
        "what can i sow|what can i plant|what should i sow|what should i plant|what to sow|what to plant|anything i can",
    ),
    ("plan_problems", "wrong|problem|issue|mistake|warning|crowded|plan ok|plan okay"),
    ("shopping_list", "buy|shopping|order|purchase"),
    ("seeds_owned", "seed left|seed do i have|i have any seed|seed have i|enough seed|seed do i own|my seed|packet"),
    ("harvests_and_yields", "picked|harvested|yield|expect|kilo|pound|kg|did i pick|did i harvest|will i get|be ready"),
    ("journal_notes", "note|noted|journal|diary|wrote|write"),
    ("past_crops", "last year|last season|grew|years ago|previous year"),
    ("recent_changes", "changed|history|did you do|did you change|last change"),
];
/// With one of these, a question about a crop needs its notes, and not only its dates and figures.
const CARE_CUES: &str = "grow care water feed prune pest disease tip advice look after soil";
const MOST_TOPICS: usize = 2;
const MOST_CROPS: usize = 2;
/// Of a long message, only so many names are translated.
const MOST_NAMES: usize = 8;

pub fn for_message(service: &Service, permit: RunPermit, message: &Message, offered: &[Definition]) -> Result<String> {
    let plants = plants::plants(service, permit.actor, Some(permit.garden), None)?;
    let mut lines = Vec::new();
    match message.intent {
        Intent::SmallTalk => lines.push(FOR_SMALL_TALK.to_owned()),
        Intent::Remark => lines.push(FOR_A_REMARK.to_owned()),
        Intent::Question => {
            lines.extend(facts(service, permit, message, &plants));
            lines.push(FOR_A_QUESTION.to_owned());
        }
        Intent::MayChange => {
            lines.push(FOR_A_REQUEST.to_owned());
            lines.extend(other_names(message, &plants));
            lines.extend(likely_tools(message, &plants, offered));
        }
    }
    Ok(lines.join("\n"))
}

/// What the tools that only read say about the question's topics and crops.
fn facts(service: &Service, permit: RunPermit, message: &Message, plants: &[Plant]) -> Vec<String> {
    let read = |name, arguments| {
        let output =
            tools::call(service, Call { actor: permit.actor, garden: permit.garden, message, name, arguments });
        if output.ok { output.content.parse::<Value>().ok() } else { None }
    };
    let mut lines = Vec::new();
    for (topic, _) in TOPIC_CUES.iter().filter(|(_, cues)| message.has_a_phrase(cues)).take(MOST_TOPICS) {
        if let Some(found) = read("look_up", json!({ "what": topic })) {
            lines.push(format!("Data on {}: {}", topic.replace('_', " "), as_data(&found)));
        }
    }
    // "When will the beans be ready?" is about these beans, and the advice would give other dates.
    if !lines.is_empty() {
        return lines;
    }
    let mut crops = message.plants_mentioned(plants);
    crops.retain(|mention| !mention.names_an_object);
    for mention in crops.iter().take(MOST_CROPS) {
        if let Some(Value::Object(mut advice)) = read("growing_advice", json!({ "plant": mention.plant.id })) {
            if !message.has_any(CARE_CUES) {
                advice.remove("care");
            }
            lines.push(format!("Data on growing it here: {}", as_data(&advice)));
        }
    }
    lines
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

fn likely_tools(message: &Message, plants: &[Plant], offered: &[Definition]) -> Option<String> {
    let mut names = Vec::new();
    for (name, cues) in TOOL_CUES {
        if message.has_a_phrase(cues) && offered.iter().any(|tool| tool.spec.name == name) {
            names.push(name);
        }
    }
    let names_a_crop = message.plants_mentioned(plants).iter().any(|mention| !mention.names_an_object);
    if message.has_any("move shift relocate") && names_a_crop && !message.has_any("north south east west") {
        names.push("update_planting");
    }
    // With fewer tools named than there are jobs, a model would leave the other jobs out.
    match names[..] {
        [] => None,
        [name] if !message.is_one_job() => Some(format!("Its words point to {name}, and perhaps to other tools.")),
        _ => Some(format!("Its words point to {}.", names.join(" and "))),
    }
}
