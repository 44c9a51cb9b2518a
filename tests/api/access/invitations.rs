use super::*;

on_both_databases!(
    a_garden_invitation_makes_one_account_and_one_member,
    an_account_accepts_one_without_losing_its_role,
    one_that_is_expired_withdrawn_or_orphaned_lets_no_one_in,
    each_registration_mode_admits_whom_it_should,
);

fn a_garden_invitation_makes_one_account_and_one_member(engine: Engine) {
    let server = Server::with(engine, &[("PANSY_REGISTRATION", "invite")]);
    let garden = Garden::new(&admin(&server));
    let invitation = invite(&garden, "editor");
    assert_eq!(invitation["url"], format!("{}/register?invite={}", server.url, text(&invitation["token"])));
    assert_eq!(
        with_token(&server.visitor(), "preview", &invitation).ok(),
        json!({ "firstRun": false, "gardenName": "Home", "role": "editor", "invitedBy": "admin", "canRegister": true })
    );
    assert!(!garden.user.get(&garden.path("/invitations")).to_string().contains(text(&invitation["token"])));
    register(&server, "admin", &invitation["token"]).problem(409, "email_taken");

    let mut statuses = std::thread::scope(|scope| {
        let (server, token) = (&server, &invitation["token"]);
        ["a", "b", "c"]
            .map(|name| scope.spawn(move || register(server, name, token).status))
            .map(|tried| tried.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [201, 403, 403]);
    assert_eq!(each(&garden.user.get(&garden.path("/members"))["items"], "role"), json!(["owner", "editor"]));
    assert_eq!(garden.user.get(&garden.path("/invitations"))["items"], json!([]));
}

fn an_account_accepts_one_without_losing_its_role(engine: Engine) {
    let server = Server::start(engine);
    let (garden, guest) = (Garden::new(&server.user("owner")), server.user("guest"));
    let role = |user: &Client| user.get(&garden.path(""))["role"].clone();
    let to_view = invite(&garden, "viewer");
    // An owner who tries their own link neither is demoted nor spends it.
    for user in [&garden.user, &guest] {
        assert_eq!(with_token(user, "accept", &to_view).ok()["gardenId"], garden.id);
    }
    assert_eq!([role(&garden.user), role(&guest)], ["owner", "viewer"]);
    let (mut events, began) = (garden.seen_by(&guest).events(), std::time::Instant::now());
    with_token(&guest, "accept", &invite(&garden, "editor")).ok();
    assert_eq!(role(&guest), "editor");
    // Sooner than the stream would look by itself.
    events.until("reset");
    assert!(began.elapsed().as_secs() < 10);
}

fn one_that_is_expired_withdrawn_or_orphaned_lets_no_one_in(engine: Engine) {
    let server = Server::start(engine);
    let (garden, guest) = (Garden::new(&server.user("first")), server.user("guest"));
    let too_long = json!({ "role": "viewer", "expiresInDays": 91 });
    garden.user.send("POST", &garden.path("/invitations"), too_long).invalid("expiresInDays");
    let second = garden.member(&server, "owner");
    let [expired, withdrawn, orphaned] = [&garden, &garden, &second].map(|by| invite(by, "owner"));

    server.database.execute(&format!("UPDATE invitations SET expires_at = created_at WHERE id = {}", expired["id"]));
    let (elsewhere, rest) = (Garden::new(&guest), format!("/invitations/{}", withdrawn["id"]));
    guest.send("DELETE", &elsewhere.path(&rest), None).problem(404, "not_found");
    garden.user.delete(&garden.path(&rest));
    garden.user.patch(&garden.path(&format!("/members/{}", id_of(&second.user))), json!({ "role": "editor" }));
    for invitation in [expired, withdrawn, orphaned] {
        with_token(&guest, "preview", &invitation).problem(403, "invalid_invitation");
        with_token(&guest, "accept", &invitation).problem(403, "invalid_invitation");
        register(&server, "new", &invitation["token"]).problem(403, "invalid_invitation");
    }

    let live = [(); 2].map(|()| invite(&garden, "viewer")["id"].to_string());
    assert_eq!(server.database.texts("SELECT CAST(id AS TEXT) AS text FROM invitations ORDER BY id"), live);
}

fn each_registration_mode_admits_whom_it_should(engine: Engine) {
    for (mode, expected) in [("open", [201, 201, 201]), ("invite", [403, 201, 201]), ("closed", [403, 403, 403])] {
        let server = Server::with(engine, &[("PANSY_REGISTRATION", mode)]);
        let garden = Garden::new(&admin(&server));
        let (to_server, to_garden) = (garden.user.post("/admin/invitations", json!({})), invite(&garden, "viewer"));
        assert_eq!(with_token(&server.visitor(), "preview", &to_garden).ok()["canRegister"], mode != "closed");
        let tries = [("a", &Value::Null), ("b", &to_server["token"]), ("c", &to_garden["token"])];
        assert_eq!(tries.map(|(name, token)| register(&server, name, token).status), expected, "{mode}");
        assert_eq!(
            items(&garden.user.get("/admin/users")["items"]).iter().filter(|user| user["admin"] == true).count(),
            1
        );
    }
}
