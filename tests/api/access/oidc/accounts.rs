use super::*;

on_both_databases!(
    an_account_is_keyed_by_its_subject_and_never_by_its_email,
    an_email_follows_the_provider_until_its_user_chooses_one,
    an_instance_may_be_oidc_only_from_its_first_account,
    closed_registration_admits_no_one_new,
);

fn an_account_is_keyed_by_its_subject_and_never_by_its_email(engine: Engine) {
    let sso = Sso::new(engine, &[]);
    let admin = admin(&sso.server);
    let namesake = sso.sign_in(verified("1", "admin")).get("/me");
    assert_eq!(json!([namesake["admin"], namesake["email"], namesake["hasPassword"]]), json!([false, null, false]));

    let long = "x".repeat(5_000);
    let subjects = ["1", "01", "Sub", "sub", "a|b/c d\u{0}' 🍅", &long];
    let ids = subjects.map(|subject| id_of(&sso.sign_in(json!({ "sub": subject }))));
    assert_eq!(items(&admin.get("/admin/users")["items"]).len(), 1 + subjects.len());
    for (number, (subject, id)) in subjects.into_iter().zip(ids).enumerate() {
        let me = sso.sign_in(verified(subject, &format!("new{number}"))).get("/me");
        assert_eq!(json!([me["id"], me["email"]]), json!([id, format!("new{number}@example.com")]));
    }
    log_in(&sso.server.visitor(), "new0", PASSWORD).problem(401, "wrong_password");
}

fn an_email_follows_the_provider_until_its_user_chooses_one(engine: Engine) {
    let sso = Sso::new(engine, &[]);
    sso.sign_in(verified("ada", "first"));
    let user = sso.sign_in(verified("ada", "second"));
    assert_eq!(user.get("/me")["email"], "second@example.com");
    user.post("/me/email", json!({ "email": "chosen@example.com" }));
    assert_eq!(sso.sign_in(verified("ada", "third")).get("/me")["email"], "chosen@example.com");
}

fn an_instance_may_be_oidc_only_from_its_first_account(engine: Engine) {
    let sso = Sso::new(engine, &[("PANSY_LOCAL_AUTH", "false"), ("PANSY_OIDC_NAME", "Family login")]);
    let (offered, first_run) = (sso.server.visitor().get("/capabilities"), sso.server.logged("register?invite="));
    assert_eq!(
        json!([offered["oidc"], offered["oidcName"], offered["localAuth"]]),
        json!([true, "Family login", false])
    );
    register(&sso.server, "admin", &first_run.clone().into()).problem(403, "local_auth_off");
    log_in(&sso.server.visitor(), "admin", PASSWORD).problem(403, "local_auth_off");

    let by_link = |token: &str, subject: &str| sso.round_trip(&format!("invite={token}"), json!({ "sub": subject }));
    let garden = Garden::new(&sso.outcome(&by_link(&first_run, "first")).unwrap());
    assert_eq!(garden.user.get("/me")["admin"], true);
    garden.user.send("POST", "/me/email", json!({ "email": "boss@example.com" })).problem(403, "local_auth_off");
    assert_eq!(sso.outcome(&by_link(&first_run, "second")).err().unwrap(), "invalid_invitation");

    let invitation = garden.user.post(&garden.path("/invitations"), json!({ "role": "editor" }));
    let joined = by_link(text(&invitation["token"]), "second");
    assert!(joined.location().ends_with(&garden.path("")));
    assert_eq!(sso.outcome(&joined).unwrap().get(&garden.path(""))["role"], "editor");
}

fn closed_registration_admits_no_one_new(engine: Engine) {
    let sso = Sso::new(engine, &[("PANSY_REGISTRATION", "closed")]);
    sso.round_trip(&format!("invite={}", sso.server.logged("register?invite=")), json!({ "sub": "first" }));
    sso.sign_in(json!({ "sub": "first" }));
    assert_eq!(sso.refusal(json!({})), "registration_closed");
    sso.server.logged("PANSY_REGISTRATION is closed");
    sso.bearing(&sso.provider.access_token(json!({}))).send("GET", "/me", None).problem(403, "registration_closed");
}
