//! One user's view of one garden.

use chrono::{NaiveDate, TimeDelta, Timelike, Utc};

use super::{Client, Events, Response, Server, Value, items, json, text};

#[derive(Clone)]
pub struct Garden {
    pub user: Client,
    pub id: Value,
    today: NaiveDate,
}

/// A zone where it is about noon, so that "today" holds for the length of a test.
fn at_noon() -> String {
    format!("Etc/GMT{:+}", Utc::now().hour() as i32 - 12)
}

impl Garden {
    /// Empty, and 20 m square.
    pub fn new(user: &Client) -> Self {
        let body = json!({ "name": "Home", "widthCm": 2000, "heightCm": 2000, "timeZone": at_noon() });
        Self::open(user, &user.post("/gardens", body))
    }

    pub fn sample(user: &Client) -> Self {
        Self::open(user, &user.post("/gardens/sample", json!({ "timeZone": at_noon() })))
    }

    pub fn open(user: &Client, garden: &Value) -> Self {
        let today = text(&user.get(&format!("/gardens/{}/full", garden["id"]))["today"]).parse().unwrap();
        Self { user: user.clone(), id: garden["id"].clone(), today }
    }

    pub fn seen_by(&self, user: &Client) -> Self {
        Self { user: user.clone(), ..self.clone() }
    }

    pub fn at(&self, server: &Server) -> Self {
        self.seen_by(&self.user.at(server))
    }

    /// Makes an account named after its role, and adds it.
    pub fn member(&self, server: &Server, role: &str) -> Self {
        let user = server.user(role);
        self.user.post(&self.path("/members"), json!({ "email": format!("{role}@example.com"), "role": role }));
        self.seen_by(&user)
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/gardens/{}{rest}", self.id)
    }

    /// So many days from today.
    pub fn day(&self, days: i64) -> String {
        (self.today + TimeDelta::days(days)).to_string()
    }

    pub fn on(&self, days: i64) -> Value {
        self.user.get(&self.path(&format!("/full?date={}", self.day(days))))
    }

    /// All that a revert must restore: every row of every season.
    pub fn state(&self) -> Value {
        let full = self.user.get(&self.path("/full?from=1800-01-01"));
        json!({ "garden": full["garden"], "objects": full["objects"], "plantings": full["plantings"] })
    }

    pub fn object(&self, name: &str) -> Value {
        let state = self.state();
        let found = items(&state["objects"]).iter().find(|object| object["name"] == name);
        found.unwrap_or_else(|| panic!("there is no {name}")).clone()
    }

    /// The path of an object, or of something under it.
    pub fn to(&self, name: &str, rest: &str) -> String {
        format!("/objects/{}{rest}", self.object(name)["id"])
    }

    /// Each planting that is active in an object so many days from today, as "128 Garlic".
    pub fn crops(&self, name: &str, days: i64) -> Vec<String> {
        let (id, full) = (self.object(name)["id"].clone(), self.on(days));
        let label = |planting: &Value| {
            let plant = items(&full["plants"]).iter().find(|plant| plant["id"] == planting["plantId"]).unwrap();
            format!("{} {}", planting["count"], text(&plant["name"]))
        };
        items(&full["plantings"]).iter().filter(|planting| planting["objectId"] == id).map(label).collect()
    }

    /// A 4 × 8 ft bed at a free spot.
    pub fn add_bed(&self, name: &str) -> Value {
        self.user.post(&self.path("/objects"), json!({ "name": name, "widthCm": 121.92, "heightCm": 243.84 }))
    }

    pub fn fill(&self, object: &str, plant: &str, mut options: Value) -> Response {
        options["plantId"] = self.user.plant(plant);
        self.user.send("POST", &self.to(object, "/fill"), options)
    }

    /// Newest first.
    pub fn history(&self) -> Vec<Value> {
        items(&self.user.get(&self.path("/history?limit=200"))["items"]).to_vec()
    }

    pub fn newest(&self) -> Value {
        self.history().remove(0)
    }

    pub fn change_set(&self, id: &Value) -> Value {
        self.user.get(&format!("/change-sets/{id}"))
    }

    pub fn revert(&self, change_set: &Value) -> Response {
        self.user.send("POST", &format!("/change-sets/{change_set}/revert"), None)
    }

    pub fn revert_with(&self, change_set: &Value, on_conflict: &str) -> Value {
        self.user.post(&format!("/change-sets/{change_set}/revert"), json!({ "onConflict": on_conflict }))
    }

    pub fn events(&self) -> Events {
        self.user.stream("GET", &self.path("/events"), None)
    }

    pub fn chat(&self, message: &str) -> Events {
        self.user.stream("POST", "/agent/chat", json!({ "gardenId": self.id, "message": message }))
    }

    pub fn conversation(&self) -> Value {
        self.user.get(&format!("/agent/conversations/{}", self.id))
    }
}
