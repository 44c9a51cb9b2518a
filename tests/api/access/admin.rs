use super::*;

on_both_databases!(
    a_server_with_people_on_it_keeps_an_admin,
    deleting_the_only_account_goes_back_to_the_first_run,
    deleting_a_user_passes_their_shared_garden_on,
    the_command_line_lists_resets_and_promotes,
);

fn a_server_with_people_on_it_keeps_an_admin(engine: Engine) {
    let server = Server::start(engine);
    let (first, other) = (admin(&server), server.user("other"));
    let set = |by: &Client, of: &Client, admin: bool| {
        by.send("PATCH", &format!("/admin/users/{}", id_of(of)), json!({ "admin": admin }))
    };
    assert_eq!(each(&first.get("/admin/users")["items"], "admin"), json!([true, false]));
    set(&first, &first, false).problem(409, "last_admin");
    first.send("DELETE", "/me", None).problem(409, "last_admin");

    let kept = first.post("/admin/invitations", json!({}))["token"].clone();
    set(&first, &other, true).ok();
    set(&other, &first, false).ok();
    set(&first, &first, true).problem(403, "not_admin");
    register(&server, "late", &kept).problem(403, "invalid_invitation");

    first.delete("/me");
    other.delete("/me");
    assert_eq!(server.visitor().get("/capabilities")["firstRun"], true);
}

fn deleting_a_user_passes_their_shared_garden_on(engine: Engine) {
    let server = Server::start(engine);
    let (admin, garden) = (admin(&server), Garden::sample(&server.user("owner")));
    let (viewer, editor) = (garden.member(&server, "viewer"), garden.member(&server, "editor"));
    admin.delete(&format!("/admin/users/{}", id_of(&garden.user)));
    assert_eq!(each(&viewer.user.get(&garden.path("/members"))["items"], "role"), json!(["viewer", "owner"]));
    assert_eq!(editor.crops("Garlic bed", 0), ["128 Garlic"]);
    garden.user.send("GET", "/me", None).problem(401, "not_signed_in");
    assert_eq!(each(&admin.get("/admin/users")["items"], "displayName"), json!(["admin", "viewer", "editor"]));
}

fn the_command_line_lists_resets_and_promotes(engine: Engine) {
    let server = Server::start(engine);
    let user = server.user("owner");
    let run = |database: &str, arguments: &[&str]| {
        let output = command(&[("PANSY_DATABASE", database)]).arg("user").args(arguments).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let database = &server.database.location;
    assert_says(run(database, &[]).1, "owner@example.com  no     password");
    assert!(run(database, &["make-admin", "1"]).0 && user.get("/me")["admin"] == true);
    register(&server, "late", &server.logged("register?invite=").into()).problem(403, "invalid_invitation");
    assert_eq!(run(database, &["make-admin", "nobody@example.com"]), (false, "pansy: There is no such user.\n".into()));

    (0..5).for_each(|_| drop(log_in(&user, "owner", "forgotten")));
    let token = user.by_token(false);
    let (_, said) = run(database, &["reset-password", "OWNER@example.com"]);
    assert_eq!([&user, &token].map(|client| client.status("GET", "/me", "")), [401, 401]);
    log_in(&user, "owner", PASSWORD).problem(401, "wrong_password");
    log_in(&user, "owner", said.split_whitespace().last().unwrap()).ok();

    let folder = tempfile::tempdir().unwrap();
    let absent = folder.path().join("absent.db");
    assert!(!run(absent.to_str().unwrap(), &["list"]).0 && !absent.exists());
}

fn deleting_the_only_account_goes_back_to_the_first_run(engine: Engine) {
    let server = Server::with(engine, &[("PANSY_REGISTRATION", "invite")]);
    let links = || -> Vec<String> {
        let log = server.log();
        log.lines().filter_map(|line| line.split_once("register?invite=")).map(|(_, token)| token.to_owned()).collect()
    };
    admin(&server).delete("/me");
    eventually(|| links().len() == 2);
    let second = signed_in(&server, &register(&server, "second", &links()[1].as_str().into()));

    second.delete(&format!("/admin/users/{}", id_of(&second)));
    eventually(|| links().len() == 3);
    assert_eq!(register(&server, "third", &links()[2].as_str().into()).ok()["admin"], true);
}
