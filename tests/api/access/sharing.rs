use super::*;

on_both_databases!(
    only_an_owner_shares_or_deletes_and_one_always_remains,
    ownership_is_handed_over_in_one_step,
    handing_over_keeps_the_invitations,
    a_stream_that_asks_hears_of_every_change_to_the_sharing,
    owners_who_leave_at_once_leave_one,
);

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

fn ownership_is_handed_over_in_one_step(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let viewer = garden.member(&server, "viewer").user;
    let transfer = |to: &Client| garden.user.send("POST", &garden.path("/transfer"), json!({ "userId": id_of(to) }));
    transfer(&garden.user).invalid("userId");
    assert_eq!(each(&transfer(&viewer).ok()["items"], "role"), json!(["editor", "owner"]));
    transfer(&viewer).problem(403, "role_too_low");
}

fn owners_who_leave_at_once_leave_one(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("first"));
    let owners = [garden.user.clone(), garden.member(&server, "owner").user];
    let mut statuses = std::thread::scope(|scope| {
        let places = owners.each_ref().map(|owner| (owner, garden.path(&format!("/members/{}", id_of(owner)))));
        places
            .map(|(owner, place)| scope.spawn(move || owner.status("DELETE", &place, "")))
            .map(|left| left.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [204, 409]);
}

fn handing_over_keeps_the_invitations(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let (heir, invitation) = (garden.member(&server, "editor").user, invite(&garden, "owner"));
    garden.user.post(&garden.path("/transfer"), json!({ "userId": id_of(&heir) }));

    assert_eq!(each(&heir.get(&garden.path("/invitations"))["items"], "createdBy"), json!([id_of(&heir)]));
    with_token(&garden.user, "accept", &invitation).problem(403, "invalid_invitation");
    assert_eq!(with_token(&server.user("guest"), "accept", &invitation).ok()["gardenId"], garden.id);
}

fn a_stream_that_asks_hears_of_every_change_to_the_sharing(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let owner = &garden.user;
    let (mut asking, mut plain) = (owner.stream("GET", &garden.path("/events?sharing=true"), None), garden.events());
    let mut hears = || {
        let event = asking.next().unwrap();
        assert_eq!(json!([event.name, event.data]), json!(["sharing", { "gardenId": garden.id }]));
    };

    let viewer = garden.member(&server, "viewer").user;
    hears();
    let place = garden.path(&format!("/members/{}", id_of(&viewer)));
    owner.patch(&place, json!({ "role": "editor" }));
    hears();
    viewer.patch("/me", json!({ "displayName": "Renamed" }));
    hears();
    viewer.delete(&place);
    hears();
    let withdrawn = invite(&garden, "viewer");
    hears();
    owner.delete(&garden.path(&format!("/invitations/{}", withdrawn["id"])));
    hears();
    let used = invite(&garden, "viewer");
    hears();
    register(&server, "new", &used["token"]).ok();
    hears();
    owner.post(&garden.path("/public-link"), json!({}));
    hears();
    owner.delete(&garden.path("/public-link"));
    hears();

    garden.add_bed("Bed");
    assert_eq!(plain.next().unwrap().name, "change");
}
