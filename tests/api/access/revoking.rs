//! Lost access takes effect at once, on what is already open or running.

use std::time::{Duration, Instant};

use super::*;
use crate::assistant::Scene;

on_both_databases!(
    a_removed_members_turn_stops_and_its_work_reverts,
    a_revoked_tokens_turn_stops_and_no_other,
    a_revoked_tokens_goal_loop_pauses,
    a_deleted_accounts_turn_stops_and_its_work_reverts,
    every_way_of_losing_access_ends_a_stream_at_once,
    a_new_role_is_announced_to_its_member,
    a_write_whose_body_comes_after_the_revoking_is_refused,
);

#[track_caller]
fn is_stopped_and_reverts(turn: Events, mut request: Request, owner: &Garden) {
    assert!(request.is_abandoned());
    let done = turn.ends_with("done");
    assert_eq!((&done["stopReason"], &owner.newest()["status"]), (&json!("stopped"), &json!("partial")));
    owner.revert(&done["changeSetId"]).ok();
    assert_eq!(owner.crops("Garlic bed", 0), ["128 Garlic"]);
}

fn revoke_newest_token(user: &Client) {
    user.delete(&format!("/tokens/{}", items(&user.get("/tokens")["items"]).last().unwrap()["id"]));
}

fn a_removed_members_turn_stops_and_its_work_reverts(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    scene.garden = owner.member(&scene.server, "editor");
    let (turn, _, request) = scene.replant_and_hold();
    owner.user.delete(&owner.path(&format!("/members/{}", id_of(&scene.garden.user))));
    is_stopped_and_reverts(turn, request, &owner);
}

fn a_revoked_tokens_turn_stops_and_no_other(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    scene.garden = owner.seen_by(&owner.user.by_token(false));
    let (turn, _, request) = scene.replant_and_hold();
    let by_cookie = owner.chat("hello");
    revoke_newest_token(&owner.user);
    is_stopped_and_reverts(turn, request, &owner);
    scene.model.next().says("Hello.");
    assert_eq!(by_cookie.ends_with("done")["stopReason"], "complete");
}

fn a_revoked_tokens_goal_loop_pauses(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    owner.user.patch("/me", json!({ "goalLoop": true }));
    scene.garden = owner.seen_by(&owner.user.by_token(false));
    scene.use_tool("goal_loop_start", json!({ "goal": "Plan it all", "loopPrompt": "Go on." }));
    let mut request = scene.model.next();
    revoke_newest_token(&owner.user);
    assert!(request.is_abandoned());

    let path = format!("/agent/goal-loops/{}", owner.id);
    assert_eq!(owner.user.get(&path)["reason"], "interrupted");
    owner.user.post(&format!("{path}/control"), json!({ "action": "resume" }));
    assert!(scene.model.next().asked().starts_with("Continuation 2 of 25"));
}

fn a_deleted_accounts_turn_stops_and_its_work_reverts(engine: Engine) {
    let mut scene = Scene::new(engine);
    let owner = scene.garden.clone();
    scene.garden = owner.member(&scene.server, "editor");
    scene.use_tool("check_plan", json!({}));
    let (turn, _, request) = scene.replant_and_hold();
    scene.garden.user.delete("/me");
    is_stopped_and_reverts(turn, request, &owner);
}

fn every_way_of_losing_access_ends_a_stream_at_once(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let change = json!({ "currentPassword": PASSWORD, "newPassword": PASSWORD });
    let user = garden.member(&server, "editor").user;
    let again = || signed_in(&server, &log_in(&server.visitor(), "editor", PASSWORD));
    let ends = |listener: Client, lose: &dyn Fn(&Client)| {
        let mut events = garden.seen_by(&listener).events();
        lose(&listener);
        let lost = Instant::now();
        // Sooner than a keep-alive would have noticed.
        assert!(events.next().is_none() && lost.elapsed() < Duration::from_secs(10));
    };
    ends(user.by_token(true), &|_| revoke_newest_token(&user));
    ends(again(), &|own| drop(own.post("/auth/logout", json!({}))));
    ends(again(), &|_| drop(user.post("/me/password", change.clone())));
    ends(again(), &|_| drop(user.post("/auth/logout-everywhere", json!({}))));
    ends(again(), &|own| own.delete("/me"));
}

fn a_new_role_is_announced_to_its_member(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let editor = garden.member(&server, "editor");
    let mut events = editor.events();
    garden.user.patch(&garden.path(&format!("/members/{}", id_of(&editor.user))), json!({ "role": "viewer" }));
    assert_eq!(events.next().unwrap().name, "reset");
    assert_eq!(editor.on(0)["garden"]["role"], "viewer");
}

fn a_write_whose_body_comes_after_the_revoking_is_refused(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    let garden = Garden::new(&owner);
    let writes = [
        ("/tokens".to_owned(), json!({ "name": "Late" })),
        ("/gardens/sample".to_owned(), json!({})),
        ("/plants".to_owned(), json!({ "name": "Oca", "spacingCm": 30 })),
        (garden.path("/invitations"), json!({ "role": "owner" })),
    ];
    let begun = writes.map(|(path, body)| owner.begin("POST", &path, body.to_string()));
    // Answered after those have been admitted.
    owner.get("/me");
    owner.post("/auth/logout-everywhere", json!({}));
    for finish in begun {
        assert_says(finish(), "HTTP/1.1 401");
    }
}
