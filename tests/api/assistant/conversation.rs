use super::{GARLIC, Scene, to_cucumbers};
use crate::support::*;

on_both_databases!(
    only_text_is_replayed_and_the_model_hears_of_an_undo,
    turns_run_one_at_a_time_in_order,
    a_conversation_is_one_users_about_one_garden,
    clearing_it_stops_its_turn_and_keeps_the_changes,
    only_the_newest_turns_are_kept,
    an_exchange_that_cannot_be_saved_is_a_warning,
    a_bad_message_starts_no_turn,
    a_step_counts_its_changes_and_gives_its_warnings_apart,
);

fn only_text_is_replayed_and_the_model_hears_of_an_undo(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, _, request) = scene.replant_and_hold();
    request.says("Replanted.");
    scene.garden.revert(&turn.ends_with("done")["changeSetId"]).ok();
    assert_eq!(each(&scene.garden.conversation()["items"], "undone"), json!([false, true]));

    let _turn = scene.garden.chat("why?");
    let messages = scene.model.next().body["messages"].clone();
    assert_eq!(each(&messages, "role"), json!(["system", "user", "assistant", "user"]));
    assert_eq!(messages[1]["content"], GARLIC);
    let replayed = "Replanted.\n\n[The user has since undone this turn's changes.]";
    assert_eq!(messages[2], json!({ "role": "assistant", "content": replayed }));
}

fn turns_run_one_at_a_time_in_order(engine: Engine) {
    let Scene { server: _server, model, garden } = Scene::new(engine);
    let mut turns: Vec<_> = (0..10).map(|number| garden.chat(&format!("message {number}"))).collect();
    let eleventh = json!({ "gardenId": garden.id, "message": "one too many" });
    garden.user.send("POST", "/agent/chat", eleventh).problem(409, "queue_full");

    // One that is stopped while it waits never reaches the model.
    let mut dropped = turns.remove(9);
    garden.user.post(&format!("/agent/runs/{}/stop", dropped.until("started")["runId"]), json!({}));
    assert_eq!(dropped.ends_with("done")["stopReason"], "stopped");
    for (number, turn) in turns.into_iter().enumerate() {
        let request = model.next();
        assert!(request.asked().ends_with(&format!("message {number}")));
        // It sees the replies before it, and nothing that was said after it.
        assert_eq!(items(&request.body["messages"]).len(), 2 + 2 * number);
        assert_eq!(items(&garden.conversation()["runs"]).iter().filter(|run| run["status"] == "running").count(), 1);
        request.says("Noted.");
        turn.ends_with("done");
    }
    model.assert_idle();
}

fn a_conversation_is_one_users_about_one_garden(engine: Engine) {
    let scene = Scene::new(engine);
    let (turn, run, held) = scene.replant_and_hold();
    let editor = scene.garden.member(&scene.server, "editor");
    editor.user.send("GET", &format!("/agent/runs/{run}"), None).problem(404, "not_found");
    for other in [editor, Garden::new(&scene.garden.user)] {
        let turn = other.chat("hello");
        scene.model.next().says("Hello.");
        turn.ends_with("done");
        assert_eq!(each(&other.conversation()["items"], "text"), json!(["hello", "Hello."]));
    }
    held.says("Replanted.");
    turn.ends_with("done");
    assert_eq!(each(&scene.garden.conversation()["items"], "text"), json!([GARLIC, "Replanted."]));
}

fn clearing_it_stops_its_turn_and_keeps_the_changes(engine: Engine) {
    let scene = Scene::new(engine);
    scene.use_tool("check_plan", json!({}));
    let (turn, _, _request) = scene.replant_and_hold();
    scene.garden.user.delete(&format!("/agent/conversations/{}", scene.garden.id));
    let change_set = turn.ends_with("done")["changeSetId"].clone();
    assert_eq!(scene.garden.conversation(), json!({ "items": [], "next": null, "runs": [] }));
    assert_eq!(scene.garden.change_set(&change_set)["status"], "partial");
    for run in [1, 2].map(|id| scene.garden.user.get(&format!("/agent/runs/{id}"))) {
        assert_eq!(json!([run["message"], run["text"], run["steps"], run["model"]]), json!(["", "", [], "main/model"]));
    }
}

fn only_the_newest_turns_are_kept(engine: Engine) {
    let Scene { server: _server, model, garden } = Scene::new(engine);
    for number in 0..102 {
        let turn = garden.chat(&format!("message {number}"));
        let request = model.next();
        assert_eq!(items(&request.body["messages"]).len(), 2 + 2 * number.min(20));
        request.says("Noted.");
        turn.ends_with("done");
    }
    let kept = garden.conversation()["items"].clone();
    assert_eq!((items(&kept).len(), text(&kept[0]["text"])), (200, "message 2"));
    assert_eq!([2, 3].map(|id| garden.user.get(&format!("/agent/runs/{id}"))["message"].clone()), ["", "message 2"]);
}

fn an_exchange_that_cannot_be_saved_is_a_warning(engine: Engine) {
    let scene = Scene::new(engine);
    scene.server.database.execute("ALTER TABLE agent_messages RENAME TO mislaid");
    let (_, done) = scene.use_tool("replant", to_cucumbers());
    assert_says(&done["warning"], "won't survive a reload");
    scene.garden.revert(&done["changeSetId"]).ok();
}

fn a_bad_message_starts_no_turn(engine: Engine) {
    let Scene { server, model, garden } = Scene::new(engine);
    let send = |user: &Client, message: &str| {
        user.send("POST", "/agent/chat", json!({ "gardenId": garden.id, "message": message }))
    };
    send(&garden.user, " \n").invalid("message");
    assert_says(send(&garden.user, &"x".repeat(8_001)).invalid("message"), "8,000");
    send(&server.user("stranger"), GARLIC).problem(404, "not_found");
    send(&server.visitor(), GARLIC).problem(401, "not_signed_in");
    assert_eq!(garden.conversation()["runs"], json!([]));
    model.assert_idle();
}

fn a_step_counts_its_changes_and_gives_its_warnings_apart(engine: Engine) {
    let Scene { server: _server, model, garden } = Scene::new(engine);
    garden.add_bed("Trial bed");
    let mut turn = garden.chat("twenty tomatoes in the trial bed");
    model.next().calls("fill_region", json!({ "object": "trial bed", "plant": "tomato", "count": 20 }));
    model.next().says("Planted.");
    let streamed = turn.until("tool_result");
    turn.ends_with("done");

    let only_some_fit = json!({
        "message": "Only 8 of the 20 plants fit.",
        "details": { "kind": "onlySomeFit", "placed": 8, "requested": 20 },
    });
    for step in [&streamed, &garden.conversation()["items"][1]["steps"][0]] {
        assert_eq!(step["changeCount"], 1);
        assert_eq!(step["warnings"][0], only_some_fit);
    }
}
