use super::*;

on_both_databases!(
    the_first_run_link_makes_one_admin,
    a_password_signs_in_and_signing_out_ends_the_login,
    a_token_works_until_it_is_revoked,
    a_new_password_ends_the_other_logins,
    a_deleted_account_leaves_shared_history_whole_and_nameless,
    a_token_cannot_outlive_its_revoking,
    a_request_that_names_another_user_does_nothing,
    a_new_email_needs_the_password_and_then_signs_in,
);

fn the_first_run_link_makes_one_admin(engine: Engine) {
    let mut server = Server::with(engine, &[("PANSY_REGISTRATION", "invite")]);
    let (invite, visitor) = (server.logged("register?invite="), server.visitor());
    let register = |email: &str, invite: Option<&str>| {
        visitor.send("POST", "/auth/register", json!({ "email": email, "password": "long enough", "invite": invite }))
    };
    assert_eq!(visitor.get("/capabilities")["firstRun"], true);
    register("a@example.com", None).problem(403, "registration_closed");
    register("a@example.com", Some("a guess")).problem(403, "invalid_invitation");
    register("not an address", Some(&invite)).invalid("email");

    assert_eq!(register("a@example.com", Some(&invite)).ok()["admin"], true);
    register("b@example.com", Some(&invite)).problem(403, "invalid_invitation");
    assert_eq!(visitor.get("/capabilities")["firstRun"], false);
    server.kill();
    assert!(!server.another().log().contains("invite="));
}

fn a_password_signs_in_and_signing_out_ends_the_login(engine: Engine) {
    let server = Server::start(engine);
    let visitor = server.visitor();
    let send = |path: &str, email: &str, password: &str| {
        visitor.send("POST", path, json!({ "email": email, "password": password }))
    };
    send("/auth/register", "a@example.com", "short").invalid("password");
    assert_eq!(send("/auth/register", "A@Example.com", "long enough").ok()["admin"], false);
    send("/auth/register", "a@example.com", "long enough").problem(409, "email_taken");
    send("/auth/login", "a@example.com", "not the one").problem(401, "wrong_password");
    send("/auth/login", "nobody@example.com", "long enough").problem(401, "wrong_password");

    let login = send("/auth/login", " a@EXAMPLE.com", "long enough");
    assert_says(login.header("set-cookie").unwrap(), "HttpOnly; SameSite=Lax");
    let user = visitor.with("Cookie", login.cookie());
    assert_eq!(user.patch("/me", json!({ "displayName": "Renamed" }))["email"], "a@example.com");
    assert_eq!(user.get("/me")["displayName"], "Renamed");
    user.post("/auth/logout", json!({}));
    user.send("GET", "/me", None).problem(401, "not_signed_in");
}

fn a_token_works_until_it_is_revoked(engine: Engine) {
    let server = Server::start(engine);
    let (owner, other) = (server.user("owner"), server.user("other"));
    let garden = Garden::new(&owner.by_token(false));
    garden.add_bed("Bed");
    assert_eq!(garden.newest()["source"], "api");

    let listed = owner.get("/tokens")["items"][0].clone();
    assert!(listed["token"].is_null() && listed["lastUsedAt"].is_string());
    let path = format!("/tokens/{}", listed["id"]);
    other.send("DELETE", &path, None).problem(404, "not_found");
    owner.delete(&path);
    garden.user.send("GET", "/me", None).problem(401, "not_signed_in");
}

fn a_new_password_ends_the_other_logins(engine: Engine) {
    let server = Server::start(engine);
    let (here, there) = (server.user("owner"), signed_in(&server, &log_in(&server.visitor(), "owner", PASSWORD)));
    let change = |user: &Client, current: &str, new: &str| {
        user.send("POST", "/me/password", json!({ "currentPassword": current, "newPassword": new }))
    };
    change(&here, "not the one", "a new password").invalid("currentPassword");
    change(&here, PASSWORD, "short").invalid("newPassword");
    change(&here.by_token(false), PASSWORD, "a new password").problem(403, "sign_in_required");
    there.get("/me");

    change(&here, PASSWORD, "a new password").ok();
    assert_eq!([&here, &there].map(|user| user.status("GET", "/me", "")), [200, 401]);
    log_in(&here, "owner", PASSWORD).problem(401, "wrong_password");
    let again = signed_in(&server, &log_in(&here, "owner", "a new password"));
    again.post("/auth/logout-everywhere", json!({}));
    assert_eq!([&here, &again].map(|user| user.status("GET", "/me", "")), [401, 401]);
}

fn a_deleted_account_leaves_shared_history_whole_and_nameless(engine: Engine) {
    let server = Server::start(engine);
    let leaver = server.user("leaver");
    let (private, shared, token) = (Garden::sample(&leaver), Garden::sample(&leaver), leaver.by_token(false));
    let editor = shared.member(&server, "editor");
    leaver.post("/plants", json!({ "name": "Oca", "spacingCm": 50 }));
    shared.fill("Spare bed", "oca", json!({ "count": 3 })).ok();
    let link = leaver.post(&private.path("/public-link"), json!({}));

    token.send("DELETE", "/me", None).problem(403, "sign_in_required");
    assert_says(&leaver.send("DELETE", "/me", None).problem(409, "last_owner")["detail"], "Sample garden");
    assert_eq!(private.crops("Garlic bed", 0), ["128 Garlic"]);
    leaver.post(&shared.path("/transfer"), json!({ "userId": id_of(&editor.user) }));
    leaver.delete("/me");

    assert_eq!([&leaver, &token].map(|user| user.status("GET", "/me", "")), [401, 401]);
    editor.user.send("GET", &format!("/public/{}", text(&link["token"])), None).problem(404, "not_found");
    assert_eq!(editor.newest()["actor"]["displayName"], "Former member");
    editor.revert(&editor.revert(&editor.newest()["id"]).ok()["id"]).ok();
    assert_eq!(editor.crops("Spare bed", 0), ["3 Oca"]);
    assert_eq!(server.user("leaver").get("/gardens")["items"], json!([]));
}

fn a_token_cannot_outlive_its_revoking(engine: Engine) {
    let server = Server::start(engine);
    let (token, other) = (admin(&server).by_token(false), id_of(&server.user("other")));
    for (method, path, body) in [
        ("POST", "/tokens".to_owned(), json!({ "name": "Another" })),
        ("POST", "/admin/invitations".to_owned(), json!({})),
        ("PATCH", format!("/admin/users/{other}"), json!({ "admin": true })),
        ("DELETE", format!("/admin/users/{other}"), json!({})),
    ] {
        token.send(method, &path, body).problem(403, "sign_in_required");
    }
}

fn a_request_that_names_another_user_does_nothing(engine: Engine) {
    let server = Server::start(engine);
    let (first, second) = (server.user("first"), server.user("second"));
    let stale = second.with("Pansy-User-Id", id_of(&first));
    stale.send("PATCH", "/me", json!({ "displayName": "Renamed" })).problem(409, "user_changed");
    for (method, path) in [
        ("DELETE", "/me"),
        ("POST", "/gardens/sample"),
        ("POST", "/auth/logout"),
        ("POST", "/auth/logout-everywhere"),
        ("GET", "/gardens"),
    ] {
        stale.send(method, path, None).problem(409, "user_changed");
    }
    assert_eq!(second.get("/me")["displayName"], "second");
    assert_eq!(second.get("/gardens")["items"], json!([]));

    second.with("Pansy-User-Id", id_of(&second)).patch("/me", json!({ "displayName": "Renamed" }));
    log_in(&stale, "first", PASSWORD).ok();
}

fn a_new_email_needs_the_password_and_then_signs_in(engine: Engine) {
    let server = Server::start(engine);
    let (user, prober) = (server.user("old"), server.user("prober"));
    server.user("other");
    let change = |by: &Client, email: &str, password: Option<&str>| {
        by.send("POST", "/me/email", json!({ "email": email, "currentPassword": password }))
    };
    change(&user, "new@example.com", None).invalid("currentPassword");
    change(&user, "new@example.com", Some("not the one")).invalid("currentPassword");
    change(&user, "no address", Some(PASSWORD)).invalid("email");
    change(&user, "Other@example.com", Some(PASSWORD)).problem(409, "email_taken");
    change(&user.by_token(false), "new@example.com", Some(PASSWORD)).problem(403, "sign_in_required");
    assert_eq!(user.get("/me")["email"], "old@example.com");

    assert_eq!(change(&user, " New@Example.com", Some(PASSWORD)).ok()["email"], "new@example.com");
    assert_eq!(log_in(&server.visitor(), "new", PASSWORD).ok()["id"], id_of(&user));
    log_in(&server.visitor(), "old", PASSWORD).problem(401, "wrong_password");

    // It is no way to probe for addresses.
    let probes = [(); 6].map(|()| change(&prober, "new@example.com", Some(PASSWORD)).status);
    assert_eq!(probes, [409, 409, 409, 409, 409, 429]);
}
