//! Which of the provider's users get an account, and what a first sign-in asks them.

use super::*;

on_both_databases!(
    by_default_the_providers_users_need_an_invitation,
    someone_with_a_password_links_in_place_of_a_second_account,
    a_first_sign_in_is_answered_once_and_only_in_its_browser,
);

const BY_DEFAULT: (&str, &str) = ("PANSY_OIDC_ADMIT_ALL", "");

fn invite_query(invitation: &Value) -> String {
    format!("invite={}", text(&invitation["token"]))
}

fn accounts(admin: &Client) -> usize {
    items(&admin.get("/admin/users")["items"]).len()
}

fn by_default_the_providers_users_need_an_invitation(engine: Engine) {
    let sso = Sso::new(engine, &[BY_DEFAULT]);
    let bearer = sso.bearing(&sso.provider.access_token(json!({})));
    assert_eq!(sso.refusal(json!({})), "registration_closed");
    assert_says(sso.server.logged("was refused an account"), "PANSY_OIDC_ADMIT_ALL");

    let admin = admin(&sso.server);
    assert_eq!(sso.asked(&sso.round_trip("", json!({}))).1["canRegister"], false);
    assert_eq!(sso.refusal(json!({})), "registration_closed");
    bearer.send("GET", "/me", None).problem(403, "registration_closed");
    assert_eq!(accounts(&admin), 1);

    let invitation = admin.post("/admin/invitations", json!({}));
    let user = sso.outcome(&sso.round_trip(&invite_query(&invitation), json!({}))).unwrap();
    assert_eq!([id_of(&sso.sign_in(json!({}))), id_of(&bearer)], [id_of(&user), id_of(&user)]);
    assert_eq!(admin.get("/admin/invitations")["items"], json!([]));

    // Once they have an account, they leave an invitation to the server for whom it was meant.
    let for_another = admin.post("/admin/invitations", json!({}));
    sso.outcome(&sso.round_trip(&invite_query(&for_another), json!({}))).unwrap();
    with_token(&sso.server.visitor(), "preview", &for_another).ok();
}

#[test]
fn allowed_groups_or_open_registration_stand_for_an_invitation() {
    for admitting in [("PANSY_OIDC_ALLOWED_GROUPS", "family"), ("PANSY_REGISTRATION", "open")] {
        let sso = Sso::new(Engine::Sqlite, &[BY_DEFAULT, admitting]);
        sso.sign_in(json!({ "groups": ["family"] }));
        sso.bearing(&sso.provider.access_token(json!({ "sub": "script", "groups": ["family"] }))).get("/me");
    }
}

fn someone_with_a_password_links_in_place_of_a_second_account(engine: Engine) {
    let sso = Sso::new(engine, &[("PANSY_REGISTRATION", "open")]);
    let garden = Garden::new(&admin(&sso.server));
    let (ada, bob) = (sso.server.user("ada"), sso.server.user("bob"));
    sso.bearing(&sso.provider.access_token(verified("ada", "ada")))
        .send("GET", "/me", None)
        .problem(403, "link_required");

    // Bob has another email at the provider.
    for (user, name, email_there, matching) in
        [(&ada, "ada", "ada", json!("ada@example.com")), (&bob, "bob", "robert", Value::Null)]
    {
        let invitation = invite(&garden, "editor");
        let (browser, pending) = sso.asked(&sso.round_trip(&invite_query(&invitation), verified(name, email_there)));
        assert_eq!(pending["label"], format!("{email_there} ({email_there}@example.com)"));
        assert_eq!(json!([pending["linking"], pending["matchingEmail"]]), json!([false, matching]));
        browser.send("GET", "/me", None).problem(401, "not_signed_in");
        with_token(&browser, "preview", &invitation).ok();

        let link = |password: &str| {
            let answer = json!({ "id": pending["id"], "email": format!("{name}@example.com"), "password": password });
            browser.send("POST", "/auth/oidc/pending/link", answer)
        };
        link("not the one").problem(401, "wrong_password");
        let linked = link(PASSWORD);
        assert!(text(&linked.body["url"]).ends_with(&garden.path("")));
        assert_eq!(id_of(&signed_in(&sso.server, &linked)), id_of(user));
        assert_eq!(user.get(&garden.path(""))["role"], "editor");
        assert_eq!(id_of(&sso.sign_in(verified(name, email_there))), id_of(user));
    }
    assert_eq!(accounts(&garden.user), 3);
}

fn a_first_sign_in_is_answered_once_and_only_in_its_browser(engine: Engine) {
    let sso = Sso::new(engine, &[]);
    let admin = admin(&sso.server);
    let arrive = |claims: Value| sso.asked(&sso.round_trip("returnTo=settings", claims));
    let answer = |browser: &Client, pending: &Value| {
        browser.send("POST", "/auth/oidc/pending/register", json!({ "id": pending["id"] }))
    };

    // An email that the provider has not verified tells nothing of the accounts here.
    let (browser, pending) = arrive(json!({ "sub": "ada", "email": "admin@example.com" }));
    assert_eq!(pending["matchingEmail"], Value::Null);
    let (other_browser, other) = arrive(json!({ "sub": "bob" }));
    answer(&sso.server.visitor(), &pending).problem(409, "sign_in_expired");
    answer(&other_browser, &pending).problem(409, "sign_in_expired");
    other_browser.delete("/auth/oidc/pending");
    answer(&other_browser, &other).problem(409, "sign_in_expired");
    assert_eq!(accounts(&admin), 1);

    assert!(text(&answer(&browser, &pending).ok()["url"]).ends_with("/settings"));
    answer(&browser, &pending).problem(409, "sign_in_expired");

    let (slow_browser, slow) = arrive(json!({ "sub": "slow" }));
    sso.server.database.execute("UPDATE pending_identities SET expires_at = '2001-01-01 00:00:00'");
    answer(&slow_browser, &slow).problem(409, "sign_in_expired");
    assert_eq!(accounts(&admin), 2);
}
