//! The tools that list what there is to do, add a task, and tick one off.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Mistake, Name, Output, Result, Tool, arguments::Day, places},
};
use domain::{
    plants::search::{self, Match},
    season::{
        agenda::{Key, Todo},
        task::{NewTask, Repeat, RepeatUnit},
    },
    text,
};
use service::season::tasks::{self, AgendaPeriod, TickRequest};

const MOST_TASKS: usize = 30;
/// A message that has none of these asks for a task that is done once.
const REPEATING: &str = "every each daily weekly fortnightly monthly yearly annually twice once times per regular \
    regularly repeat repeating recurring keep until always often \
    jede jeden jedes alle taglich wochentlich monatlich chaque tous toutes cada todos todas diario elke ieder iedere \
    dagelijks wekelijks";
const ONLY_ONCE: &str = "one off|just the once|one reminder";
/// How far ahead a task that is named in words is looked for.
const AHEAD: chrono::Days = chrono::Days::new(60);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ListTasks {
    from: Option<Day>,
    to: Option<Day>,
}

impl Tool for ListTasks {
    const NAME: &'static str = "list_tasks";
    const DESCRIPTION: &'static str = "See what to do this week, or on other days.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let period = AgendaPeriod { from: context.day(self.from), to: context.day(self.to) };
        let mut open = tasks::agenda(context.service, context.actor, context.garden(), period)?;
        open.retain(|todo| !todo.done);
        let mut listed = Vec::new();
        for todo in open.iter().take(MOST_TASKS) {
            let overdue = todo.due_on < context.plan.today;
            listed.push(json!({ "task": todo.key, "title": todo.title, "due": todo.due_on, "overdue": overdue }));
        }
        let content = json!({ "count": open.len(), "tasks": listed });
        Ok(Output::answer(format!("Found {} to do.", text::counted(open.len(), "task")), as_data(&content)))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AddTask {
    title: String,
    date: Option<Day>,
    object: Option<Name>,
    repeat: Option<RepeatUnit>,
    every: Option<u32>,
    until: Option<Day>,
}

impl Tool for AddTask {
    const NAME: &'static str = "add_task";
    const DESCRIPTION: &'static str = "Add a task or reminder.";
    const EFFECT: Effect = Effect::Adds;

    fn run(mut self, context: &Context) -> Result<Output> {
        if let Some((every, unit)) = context.message.only_repeat()
            && context.message.is_about(&self.title)
            && (context.message.is_one_job() || self.repeat.is_some())
        {
            (self.every, self.repeat) = (Some(every), Some(unit));
        }
        let due_on = context.task_day(self.date);
        let until = context.day(self.until);
        // "On Sundays" repeats, and "on Sunday" doesn't.
        let message = context.message;
        let has_a_word_for_it = (0..message.words().len()).any(|index| message.is_word_at(index, REPEATING));
        let repeats = (has_a_word_for_it || message.has_a_plural_weekday()) && !message.has_a_phrase(ONLY_ONCE);
        let is_one_off =
            (message.is_about(&self.title) || message.is_only_for(Self::NAME) && message.is_english()) && !repeats;
        let repeat = match self.repeat {
            Some(unit) if !is_one_off => Some(Repeat { every: self.every.unwrap_or(1), unit, until }),
            None if !is_one_off && (self.every.is_some_and(|every| every > 1) || until.is_some()) => {
                return Err(Mistake::new("Give repeat together with every or until."));
            }
            _ => None,
        };
        let new = NewTask {
            title: self.title,
            notes: None,
            object_id: places::optional_object_id(context, self.object.as_ref(), due_on)?,
            due_on,
            repeat,
        };
        Ok(Output::written(&tasks::create_task(context.service, context.actor, context.garden(), new)?, &[]))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompleteTask {
    task: String,
    date: Option<Day>,
}

impl Tool for CompleteTask {
    const NAME: &'static str = "complete_task";
    const DESCRIPTION: &'static str = "Tick a task off as done.";
    const EFFECT: Effect = Effect::Overwrites;

    fn run(self, context: &Context) -> Result<Output> {
        let date = context.past_day(self.date);
        // The argument is a key from `list_tasks`, or else words from the title.
        let mut key = if Key::parse(&self.task).is_some() { self.task } else { find_task_key(context, &self.task)? };
        // If the task repeats and the key names no day, the date decides which repeat is ticked.
        if let Some(Key::Own(id, None)) = Key::parse(&key) {
            let task = tasks::task(context.service, context.actor, id)?;
            key = Key::Own(id, task.repeat_done_on(date.unwrap_or(context.plan.today))).to_string();
        }
        let tick = TickRequest { key, done: None, date };
        Ok(Output::written(&tasks::tick(context.service, context.actor, context.garden(), tick)?, &[]))
    }
}

/// The key of the one open task that has these words in its title. For a repeating task, the key names no day.
fn find_task_key(context: &Context, words: &str) -> Result<String> {
    let period = AgendaPeriod { from: None, to: Some(context.plan.today + AHEAD) };
    let filler = text::words("the my in");
    let asked: Vec<_> = text::words(words).into_iter().filter(|word| !filler.contains(word)).collect();
    let mut open: Vec<Todo> = Vec::new();
    for mut todo in tasks::agenda(context.service, context.actor, context.garden(), period)? {
        if todo.done && todo.repeat.is_none() {
            continue;
        }
        if let Some(id) = todo.task_id {
            todo.key = Key::Own(id, None).to_string();
        }
        if open.iter().all(|other| other.key != todo.key) {
            open.push(todo);
        }
    }
    let has_the_words = |todo: &&Todo| search::matches(&asked, &todo.title).is_some_and(|how| how <= Match::Prefix);
    let mut found = Vec::from_iter(open.iter().filter(has_the_words));
    if found.is_empty() {
        found.extend(open.iter().filter(|todo| todo.task_id.is_some() && is_told_of(context, &todo.title)));
    }
    let labels: Vec<_> = found.iter().map(|todo| format!("{} on {} ({})", todo.title, todo.due_on, todo.key)).collect();
    match &found[..] {
        [one] => Ok(one.key.clone()),
        [] => Err(Mistake::new("No open task has those words.\nLook with list_tasks.")),
        _ => Err(Mistake::new(format!(
            "That could be more than one task.\nIt could be: {}. Say which.",
            text::list(&labels, 8)
        ))),
    }
}

/// Whether the message has most of a title's words, in any form: "the shears are sharpened" for "Sharpen the shears".
fn is_told_of(context: &Context, title: &str) -> bool {
    let mut words = text::words(title);
    words.retain(|word| word.len() > 2 && !["the", "and", "for", "out"].contains(&word.as_str()));
    let is_said = |word: &&String| context.message.words().iter().any(|said| said.starts_with(word.as_str()));
    // The verb tells "stake the runner beans" from "water the runner beans".
    words.first().is_some_and(|verb| is_said(&verb)) && 2 * words.iter().filter(is_said).count() > words.len()
}
