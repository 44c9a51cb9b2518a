use crate::support::*;

on_both_databases!(
    the_first_run_link_makes_one_admin,
    a_password_signs_in_and_signing_out_ends_the_login,
    a_token_works_until_it_is_revoked,
    a_read_only_token_changes_nothing,
);

fn the_first_run_link_makes_one_admin(engine: Engine) {
    let mut server = Server::with(engine, &[("PANSY_REGISTRATION", "invite")]);
    let (invite, visitor) = (server.logged("register?invite="), server.visitor());
    let register = |email: &str, invite: Option<&str>| {
        visitor.send("POST", "/auth/register", json!({ "email": email, "password": "long enough", "invite": invite }))
    };
    assert_eq!(visitor.get("/capabilities")["setupRequired"], true);
    register("a@example.com", None).problem(403, "registration_closed");
    register("a@example.com", Some("a guess")).problem(403, "invalid_invite");
    register("not an address", Some(&invite)).invalid("email");

    assert_eq!(register("a@example.com", Some(&invite)).ok()["admin"], true);
    register("b@example.com", Some(&invite)).problem(403, "invalid_invite");
    assert_eq!(visitor.get("/capabilities")["setupRequired"], false);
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

fn a_read_only_token_changes_nothing(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let reader = garden.user.by_token(true);
    assert_eq!(garden.seen_by(&reader).state(), garden.state());
    for (method, path, body) in [
        ("PATCH", garden.to("Shed", ""), json!({ "name": "Hut" })),
        ("DELETE", garden.path(""), json!({})),
        ("POST", "/gardens/sample".to_owned(), json!({})),
        ("POST", "/tokens".to_owned(), json!({ "name": "More" })),
        ("POST", "/plants".to_owned(), json!({ "name": "Oca", "spacingCm": 30 })),
        ("PATCH", "/me".to_owned(), json!({ "displayName": "Other" })),
    ] {
        reader.send(method, &path, body).problem(403, "read_only_token");
    }
}
