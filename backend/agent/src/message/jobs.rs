//! Divides a message into its jobs. A job is known more by what it names than by its verb: a weight of a crop is a
//! harvest, however it is put. A small model does all the jobs of a message only if it is shown a call for each.

use serde_json::Value;

use super::{
    Known, Message,
    job_calls::{job_of_kind, object_spoken_of, plain_planting_jobs, planting_among_other_jobs},
    job_kinds::{Kind, give_kinds, join_by_kind},
    pieces,
};

/// A message with a phrase for one of these is not divided, as their words may be anything: "a new bed called Peas".
const NEVER_DIVIDED: [&str; 7] =
    ["update_planting", "goal_loop_start", "set_place", "plan_season", "create_object", "create_plant", "undo"];
const MOST_WORDS: usize = 80;
/// One thing that a message asks for.
#[derive(Debug, Clone)]
pub struct Job {
    pub tool: &'static str,
    /// All that the call needs, if the words leave no doubt.
    pub arguments: Option<Value>,
    /// The object that the job is about, if only another job names it.
    pub object_name: Option<String>,
    /// Its share of the message.
    pub words: Message,
}

impl Job {
    /// Whether a call of this tool may be the one for this job.
    pub fn is_done_by(&self, tool: &str) -> bool {
        let planting = ["replant", "fill_region", "clear_object", "place_planting", "update_planting", "delete_object"];
        self.tool == tool || (planting.contains(&self.tool) && planting.contains(&tool))
    }
}

/// None at all if the message is in doubt.
pub(super) fn read(message: &Message, known: &Known) -> Vec<Job> {
    let is_too_long = message.words.len().max(message.text.split_whitespace().count()) > MOST_WORDS;
    if message.is_an_answer || is_too_long || NEVER_DIVIDED.iter().any(|tool| message.has_a_phrase_for(tool)) {
        return Vec::new();
    }
    let mut groups = give_kinds(pieces::cut(&message.text), message, known);
    let is_only_planting = groups.iter().all(|group| matches!(group.kind, None | Some(Kind::Planting)));
    if is_only_planting {
        let jobs = plain_planting_jobs(message, known);
        if !jobs.is_empty() {
            return jobs;
        }
    }
    groups = join_by_kind(groups, known);

    let mut jobs = Vec::new();
    let mut earlier_text = String::new();
    for group in &groups {
        let earlier = Message::with_words(&earlier_text, known);
        let mut words = Message::with_words(&group.text, known);
        words.focus = object_spoken_of(&earlier, known).map(|object| object.id).or(message.focus);
        words.has_context = message.has_context || !earlier_text.is_empty();
        words.has_a_selection = message.has_a_selection;
        words.last_turn = message.last_turn.clone();
        words.beds = words.read_beds(known.plan);
        match group.kind {
            Some(Kind::Planting) => jobs.extend(planting_among_other_jobs(words, &earlier, known)),
            Some(kind) => jobs.push(job_of_kind(kind, words, &earlier, known)),
            None => {}
        }
        earlier_text = format!("{earlier_text} {}", group.text);
    }
    // A part of a message may seem plain when the whole is not, as the rest may narrow it.
    if is_only_planting && jobs.len() < 2 { Vec::new() } else { jobs }
}
