//! One operation of the document, and what follows from its path, its method and its tag.

use serde_json::{Value, json};

use super::entries;
use crate::{PREFIX, login, reply};

/// The tags whose writes are change sets.
const RECORDED: [&str; 9] =
    ["files", "plan", "objects", "plantings", "history", "journal", "harvests", "tasks", "season"];

/// Those whose use case calls `Actor::check_in_person`.
const IN_PERSON: [&str; 11] = [
    "change_email",
    "change_password",
    "confirm_oidc_link",
    "create_token",
    "delete_me",
    "delete_user",
    "invite_to_server",
    "start_oidc_link",
    "unlink_identity",
    "update_user",
    "withdraw_server_invitation",
];

pub struct Operation<'a> {
    pub id: String,
    path: &'a str,
    writes: bool,
    pub json: &'a mut Value,
}

impl<'a> Operation<'a> {
    pub fn all(paths: &'a mut Value) -> Vec<Self> {
        let mut all = Vec::new();
        for (path, item) in entries(paths) {
            for (method, json) in entries(item) {
                let id = json["operationId"].as_str().unwrap_or_default().to_owned();
                all.push(Self { id, path: path.trim_start_matches(PREFIX), writes: method != "get", json });
            }
        }
        all
    }

    /// Whether a word of `errors.yaml` fits it: its id, `#` and its tag, or something of its shape.
    pub fn is(&self, word: &str) -> bool {
        let has_tag = |tag: &str| self.json["tags"][0] == tag;
        match word {
            "any" => true,
            "closed" => !login::PUBLIC.contains(&self.path),
            "in-person" => IN_PERSON.contains(&self.id.as_str()),
            "write" => self.writes,
            "recorded" => self.writes && RECORDED.into_iter().any(has_tag),
            "path" => self.path.contains('{'),
            "query" => self.json["parameters"].as_array().into_iter().flatten().any(|each| each["in"] == "query"),
            "body" => self.json["requestBody"].is_object(),
            "json" => self.json["requestBody"]["content"]["application/json"].is_object(),
            _ => word == self.id || word.strip_prefix('#').is_some_and(has_tag),
        }
    }

    pub fn parameters(&mut self) -> impl Iterator<Item = &mut Value> {
        self.json.get_mut("parameters").and_then(Value::as_array_mut).into_iter().flatten()
    }

    /// Each media type of its request and of its replies.
    pub fn bodies(&mut self) -> impl Iterator<Item = (&String, &mut Value)> {
        let holders = entries(self.json).flat_map(|(key, value)| match key.as_str() {
            "requestBody" => vec![value],
            "responses" => entries(value).map(|(_, response)| response).collect(),
            _ => Vec::new(),
        });
        holders.filter_map(|holder| holder.get_mut("content")).flat_map(entries)
    }

    pub fn complete(&mut self) {
        self.describe_path();
        self.add_headers();
        self.add_security();
    }

    fn describe_path(&mut self) {
        let path = self.path;
        // utoipa finds a tuple of ids in a path, but not a lone one.
        if let [_, name @ ("id" | "gardenId"), _] = path.split(['{', '}']).collect::<Vec<_>>()[..] {
            let schema = json!({ "type": "integer", "format": "int64" });
            let id = json!({ "name": name, "in": "path", "required": true, "schema": schema });
            self.json["parameters"] = std::iter::once(id).chain(self.parameters().map(Value::take)).collect();
        }
        for parameter in self.parameters().filter(|parameter| parameter["in"] == "path") {
            let name = parameter["name"].as_str().unwrap_or_default();
            let before = path.split(&format!("/{{{name}}}")).next().unwrap_or_default();
            let description = match (name, before.rsplit('/').next().unwrap_or_default()) {
                ("token", _) => "The link's secret.".to_owned(),
                ("kind", _) => "Which table.".to_owned(),
                ("gardenId", _) => "The garden's id.".to_owned(),
                ("userId", _) => "The member's user id.".to_owned(),
                (_, "journal") => "The entry's id.".to_owned(),
                (_, plural) => format!("The {}'s id.", plural.trim_end_matches('s').replace('-', " ")),
            };
            parameter["description"] = description.into();
        }
    }

    fn add_headers(&mut self) {
        let recorded = self.is("recorded");
        for (status, response) in entries(&mut self.json["responses"]) {
            if recorded {
                let description = "The change set that was made. Absent when nothing changed.";
                response["headers"][reply::CHANGE_SET_HEADER] =
                    json!({ "description": description, "schema": { "type": "integer" } });
            }
            if status == "303" {
                response["headers"]["Location"] = json!({ "required": true, "schema": { "type": "string" } });
            }
        }
    }

    fn add_security(&mut self) {
        self.json["security"] = if self.is("in-person") {
            if let Some(Value::String(description)) = self.json.get_mut("description") {
                description.push_str("\n\nA personal API token is refused: sign in to do this.");
            }
            json!([{ "login": [] }])
        } else if self.is("closed") {
            json!([{ "login": [] }, { "token": [] }])
        } else {
            json!([])
        };
    }
}
