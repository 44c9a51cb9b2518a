//! The tool that lists the seed, sets and plants that the plan needs and the user lacks.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{
    escape::as_data,
    tools::{Context, Effect, Output, Result, Tool},
};
use domain::text;
use service::records::shopping::{self, ShoppingQuery};

const MOST_ITEMS: usize = 30;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShoppingList {
    year: Option<i32>,
}

impl Tool for ShoppingList {
    const NAME: &'static str = "shopping_list";
    const DESCRIPTION: &'static str = "See what to buy for the plan, and by when.";
    const EFFECT: Effect = Effect::Reads;

    fn run(self, context: &Context) -> Result<Output> {
        let query = ShoppingQuery { year: self.year };
        let list = shopping::shopping_list(context.service, context.actor, context.garden(), query)?;
        let mut lines = Vec::new();
        for need in list.items.iter().take(MOST_ITEMS) {
            lines.push(format!("{}: {}, by {}", need.plant_name, need.buy_text, text::day(need.needed_on)));
        }
        let summary = format!("Found {} to buy.", text::counted(list.items.len(), "thing"));
        Ok(Output::answer(summary, as_data(&json!({ "count": list.items.len(), "toBuy": lines }))))
    }
}
