//! Looks up what a question is about before the model is asked. A small model often calls the wrong tool for a fact,
//! but answers well from a few sentences that stand before the question. Any other model is saved a call.

mod plan;
mod records;

use super::{Context, Result};
use crate::message::Message;
use domain::ids::GardenId;
use llm::estimate_tokens;
use service::{Actor, Service};

/// Each sentence is read again in every call of the turn.
const MOST_TOKENS: usize = 450;
const MOST_CROPS: usize = 3;

/// The topics of `look_up` that are too long or too slow to look up unasked, each with the phrases that ask about it.
const LONG_TOPICS: [(&str, &str); 4] = [
    (
        "weather_forecast",
        "forecast|weather|tonight|frost coming|frost due|frost this week|frost tomorrow|any frost|be a frost|be frost|\
         going to rain|will it rain|will it freeze|need to water|need to cover|heatwave",
    ),
    (
        "what_to_sow_now",
        "what can i sow|what can i plant|what should i sow|what should i plant|what to sow|what to plant|anything i can",
    ),
    (
        "plan_problems",
        "wrong with my|wrong with the plan|any problem|any issue|mistake|warning|crowded|plan ok|plan okay",
    ),
    ("shopping_list", "need to buy|to order|should i buy|should i order|have to buy|left to buy|shopping|purchase"),
];

#[derive(Default)]
pub struct Facts {
    pub sentences: Vec<String>,
    /// A topic of `look_up` that the question asks about, and that the sentences leave out.
    pub topic_to_look_up: Option<&'static str>,
}

/// A look-up that fails gives no facts, and the model can still call the tools.
pub fn for_question(service: &Service, actor: Actor, garden: GardenId, message: &Message) -> Facts {
    let context = Context::new(service, actor, garden, message);
    let mut sentences = context.and_then(|context| sentences(&context)).unwrap_or_default();
    let found = sentences.len();
    let mut tokens = 0;
    sentences.retain(|sentence| {
        tokens += estimate_tokens(sentence);
        tokens <= MOST_TOKENS
    });
    if sentences.len() < found {
        sentences.push("There is more than this to look up.".to_owned());
    }
    let topic = LONG_TOPICS.iter().find(|(_, phrases)| message.has_a_phrase(phrases));
    Facts { sentences, topic_to_look_up: topic.map(|(topic, _)| *topic) }
}

/// The records come first, as a question that touches on one is mostly about that.
fn sentences(context: &Context) -> Result<Vec<String>> {
    let mentions = context.message.crop_mentions();
    let crops = Vec::from_iter(mentions.iter().take(MOST_CROPS).map(|mention| &mention.plant));
    let mut sentences = records::tasks(context)?;
    sentences.extend(records::notes(context, &crops)?);
    sentences.extend(records::harvests(context, &crops)?);
    sentences.extend(records::seed(context, &crops)?);
    sentences.extend(records::latest_changes(context)?);
    let has_records = !sentences.is_empty();
    sentences.extend(plan::beds(context, &crops)?);
    sentences.extend(plan::frosts(context));
    for crop in &crops {
        sentences.extend(plan::expected_harvest(context, crop)?);
    }
    if plan::wants_advice(context.message, has_records) {
        // Of a crop that grows already and one that doesn't, the question is likely to be about the second.
        let new_crops = context.message.new_crops();
        for crop in crops.iter().filter(|crop| new_crops.is_empty() || new_crops.contains(&crop.name.as_str())) {
            sentences.extend(plan::advice(context, crop)?);
        }
    }
    Ok(sentences)
}

/// A day with its weekday, which a model can't work out.
fn in_full(day: chrono::NaiveDate) -> String {
    day.format("%A %-d %B %Y").to_string()
}
