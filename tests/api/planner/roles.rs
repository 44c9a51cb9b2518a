use crate::support::*;

on_both_databases!(every_route_of_a_garden_checks_the_role, only_an_owner_shares_or_deletes_and_one_always_remains,);

fn every_route_of_a_garden_checks_the_role(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let (viewer, editor) = (garden.member(&server, "viewer").user, garden.member(&server, "editor").user);
    let (stranger, before) = (server.user("stranger"), garden.state());
    let planting = format!("/plantings/{}", before["plantings"][0]["id"]);
    let change_set = format!("/change-sets/{}", garden.newest()["id"]);
    let plant = json!({ "plantId": editor.plant("pea") });
    let is_hidden = |method: &str, path: &str, body: &Value| {
        server.visitor().send(method, path, body.clone()).problem(401, "not_signed_in");
        stranger.send(method, path, body.clone()).problem(404, "not_found");
    };

    let reads = ["", "/full", "/history", "/checks", "/members"].map(|rest| garden.path(rest));
    for path in reads.iter().chain([&garden.to("Shed", ""), &planting, &change_set]) {
        is_hidden("GET", path, &json!({}));
        viewer.get(path);
    }
    is_hidden("GET", &garden.path("/events"), &json!({}));

    let writes = [
        ("PATCH", garden.path(""), json!({ "name": "Ours" })),
        ("POST", garden.path("/objects"), json!({ "name": "Pot", "widthCm": 30, "heightCm": 30 })),
        ("POST", garden.path("/batch"), json!({ "operations": [] })),
        ("PATCH", garden.to("Shed", ""), json!({ "name": "Hut" })),
        ("DELETE", garden.to("Shed", ""), json!({})),
        ("POST", garden.to("Spare bed", "/fill"), plant.clone()),
        ("POST", garden.to("Spare bed", "/replant"), plant.clone()),
        ("POST", garden.to("Spare bed", "/plantings"), plant),
        ("POST", garden.to("Spare bed", "/clear"), json!({})),
        ("PATCH", planting.clone(), json!({ "notes": "Hardneck" })),
        ("DELETE", planting, json!({})),
        ("POST", garden.path("/undo"), json!({})),
        ("POST", garden.path("/redo"), json!({})),
        ("POST", format!("{change_set}/revert"), json!({ "onConflict": "skip" })),
    ];
    for (method, path, body) in &writes {
        is_hidden(method, path, body);
        viewer.send(method, path, body.clone()).problem(403, "role_too_low");
    }
    assert_eq!(garden.state(), before);
    assert_eq!(stranger.get("/gardens")["items"], json!([]));
    for (method, path, body) in writes {
        editor.send(method, &path, body).ok();
    }
}

fn only_an_owner_shares_or_deletes_and_one_always_remains(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let (owner, editor) = (&garden.user, garden.member(&server, "editor").user);
    let place_of = |user: &Client| garden.path(&format!("/members/{}", user.get("/me")["id"]));
    let add = |by: &Client, email: &str| {
        by.send("POST", &garden.path("/members"), json!({ "email": email, "role": "viewer" }))
    };
    add(&editor, "owner@example.com").problem(403, "role_too_low");
    editor.send("PATCH", &place_of(&editor), json!({ "role": "owner" })).problem(403, "role_too_low");
    editor.send("DELETE", &place_of(owner), None).problem(403, "role_too_low");
    editor.send("DELETE", &garden.path(""), None).problem(403, "role_too_low");
    add(owner, "nobody@example.com").invalid("email");
    add(owner, "editor@example.com").problem(409, "already_member");
    owner.send("DELETE", &place_of(owner), None).problem(409, "last_owner");
    owner.send("PATCH", &place_of(owner), json!({ "role": "editor" })).problem(409, "last_owner");

    owner.patch(&place_of(&editor), json!({ "role": "owner" }));
    owner.delete(&place_of(owner));
    owner.send("GET", &garden.path(""), None).problem(404, "not_found");
    editor.delete(&garden.path(""));
    assert_eq!(editor.get("/gardens")["items"], json!([]));
}
