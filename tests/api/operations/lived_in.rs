//! An instance with something in every table, and all that its owner can read of it.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::{assistant::Scene, records::garden_files::furnish, support::*};

pub struct LivedIn {
    pub scene: Scene,
    /// The change set that deleted the newest object.
    pub deletion: Value,
    /// Paths that need no sign-in.
    pub links: [String; 2],
}

pub fn lived_in(engine: Engine) -> LivedIn {
    let scene = Scene::new(engine);
    let (garden, user) = (&scene.garden, &scene.garden.user);
    furnish(garden);
    user.patch(
        &garden.to("Herb pot", ""),
        json!({ "name": "Ντομάτα 'Cœur' 🍅 \\ \"$1\"", "xCm": 700.0 + 0.1 + 0.2, "yCm": 1e-7 }),
    );
    garden.member(&scene.server, "editor").add_bed("The editor's");
    user.post(&garden.path("/invitations"), json!({ "role": "viewer" }));
    // Someone who has left is barred from that invitation.
    let leaver = garden.member(&scene.server, "viewer").user;
    leaver.delete(&garden.path(&format!("/members/{}", leaver.get("/me")["id"])));
    // This server has no identity provider to come back from.
    scene.server.database.execute(
        "INSERT INTO pending_identities (token_hash, document, expires_at) VALUES ('hash', '{}', '2001-01-01 00:00:00')",
    );
    // Nor has it a weather service or a mail server. `weather` has the tests in which those write these rows.
    user.patch(&garden.path("/reminders"), json!({ "weekly": true, "hour": 6 }));
    scene.server.database.execute(
        r#"INSERT INTO forecasts VALUES ('51.50,-0.13', NULL, 'the weather service answered 503');
           INSERT INTO told_alerts VALUES (1, 1, 'email', '[]');
           INSERT INTO mailed_links VALUES ('hash', 1, '{"kind":"unsubscribe","gardenId":1}', '2200-01-01 00:00:00');
           INSERT INTO rate_counts VALUES ('emails', 3, '2200-01-01 00:00:00')"#,
    );
    user.by_token(true);
    let stranger = json!({ "email": "editor@example.com", "password": "not the one" });
    scene.server.visitor().send("POST", "/auth/login", stranger).problem(401, "wrong_password");
    user.raw("POST", &format!("/api/v1/imports/harvests?gardenId={}", garden.id), b"crop,date,count\npea,2024-07-01,3")
        .ok();

    scene.use_tool("replant", json!({ "object": "Garlic bed", "plant": "cucumber" }));
    scene.use_tool("undo", json!({}));
    user.patch("/me", json!({ "goalLoop": true }));
    scene.use_tool("goal_loop_start", json!({ "goal": "Plan next year", "loopPrompt": "Go on." }));
    let mut events = garden.events();
    scene.model.next().calls("goal_loop_complete", json!({ "outcome": "blocked", "summary": "Which crops?" }));
    scene.model.next().says("Which crops?");
    while events.until("run")["status"] != "done" {}

    let renamed = user.send("PATCH", &garden.to("Shed", ""), json!({ "name": "Hut" })).change_set().unwrap();
    user.with_key("cabin").patch(&garden.to("Hut", ""), json!({ "name": "Cabin" }));
    garden.revert_with(&renamed, "skip");

    garden.add_bed("Deleted");
    let deletion = user.send("DELETE", &garden.to("Deleted", ""), None).change_set().unwrap();
    let links = [("public", "/public-link"), ("calendars", "/calendar-feed")]
        .map(|(route, maker)| format!("/{route}/{}", text(&user.post(&garden.path(maker), json!({}))["token"])));
    LivedIn { scene, deletion, links }
}

/// A server with the assistant's routes, and the owner's garden there, by a new login.
pub fn serve(database: Database) -> (Server, Garden) {
    let settings =
        [&Model::new(Protocol::OpenAi).settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..]].concat();
    let server = Server::on(Arc::new(database), &settings);
    let login =
        server.visitor().send("POST", "/auth/login", json!({ "email": "owner@example.com", "password": PASSWORD }));
    let owner = server.visitor().with("Cookie", login.cookie());
    let garden = Garden::open(&owner, &owner.get("/gardens")["items"][0]);
    (server, garden)
}

/// Each reply by its path. None of them depends on the day.
pub fn survey(garden: &Garden) -> Value {
    let (user, mut replies) = (&garden.user, json!({ "plan": garden.state() }));
    let own = ["/me", "/gardens", "/tokens", "/seed-lots", "/tasks/1"].map(str::to_owned);
    let gardens = ["/members", "/journal", "/harvests", "/history", "/public-link"].map(|rest| garden.path(rest));
    let assistants = ["conversations", "goal-loops"].map(|kind| format!("/agent/{kind}/{}", garden.id));
    let change_sets = garden.history().into_iter().map(|made| format!("/change-sets/{}", made["id"]));
    let variety = format!("/plants/{}", user.plant("sungold"));
    for path in own.into_iter().chain(gardens).chain(assistants).chain(change_sets).chain([variety]) {
        replies[&path] = user.get(&path);
    }
    for path in ["/photos/1", "/photos/1/thumbnail", "/photos/2", "/photos/2/thumbnail"] {
        replies[path] =
            Sha256::digest(user.download(path)).iter().map(|byte| format!("{byte:02x}")).collect::<String>().into();
    }
    replies
}
