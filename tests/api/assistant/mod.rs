mod bounds;
mod claims;
mod conversation;
mod gardening;
mod garlic;
mod good_sense;
mod jobs;
pub mod mcp;
mod naming;
mod prompt;
mod providers;
mod questions;
mod seasons;
mod slips;
mod tools;
mod undoing;
mod unfinished_replies;

use crate::support::*;

const GARLIC: &str = "change the garlic bed to cucumbers this year";

/// A server whose assistant is the scripted model, and its owner's sample garden.
pub struct Scene {
    pub server: Server,
    pub model: Model,
    pub garden: Garden,
}

impl Scene {
    pub fn new(engine: Engine) -> Self {
        Self::with(engine, Protocol::OpenAi, &[])
    }

    pub fn with(engine: Engine, protocol: Protocol, more: &[(String, String)]) -> Self {
        let model = Model::new(protocol);
        let settings = [&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..], more].concat();
        let server = Server::with(engine, &settings);
        Self { garden: Garden::sample(&server.user("owner")), server, model }
    }

    /// A turn of one tool call. Gives the result as the model saw it, and the turn's `done`.
    #[track_caller]
    pub fn use_tool(&self, name: &str, arguments: Value) -> (String, Value) {
        self.answer(&format!("Use {name}"), name, arguments)
    }

    /// The same, in answer to a message of the user's.
    #[track_caller]
    pub fn answer(&self, message: &str, name: &str, arguments: Value) -> (String, Value) {
        let turn = self.garden.chat(message);
        self.model.next().calls(name, arguments);
        let request = self.model.next();
        let result = request.result();
        request.says("Done.");
        (result, turn.ends_with("done"))
    }

    /// [`Scene::answer`], with no earlier turn for the message to refer to.
    #[track_caller]
    fn answer_afresh(&self, message: &str, tool: &str, arguments: Value) -> (String, Value) {
        self.clear_conversation();
        self.answer(message, tool, arguments)
    }

    /// What the model is told between the garden's summary and a first message.
    fn briefing_for(&self, message: &str) -> String {
        self.clear_conversation();
        let turn = self.garden.chat(message);
        let request = self.model.next();
        let asked = request.asked().to_string();
        request.says("Which?");
        turn.ends_with("done");
        asked.split_once("</garden>").unwrap().1.strip_suffix(message).unwrap().to_owned()
    }

    fn clear_conversation(&self) {
        self.garden.user.delete(&format!("/agent/conversations/{}", self.garden.id));
    }

    /// Starts the garlic request, and holds it after its first step.
    pub fn replant_and_hold(&self) -> (Events, Value, Request) {
        let mut turn = self.garden.chat(GARLIC);
        let run = turn.until("started")["runId"].clone();
        self.model.next().calls("replant", to_cucumbers());
        (turn, run, self.model.next())
    }
}

fn to_cucumbers() -> Value {
    json!({ "object": "garlic bed", "plant": "cucumbers" })
}

/// The crops that grow in a bed today, in order.
fn names(garden: &Garden, bed: &str) -> Vec<String> {
    let mut names: Vec<_> =
        garden.crops(bed, 0).iter().map(|crop| crop.split_once(' ').unwrap().1.to_owned()).collect();
    names.sort();
    names
}
