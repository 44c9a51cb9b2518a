//! The ways in which real providers differ.

use super::*;

fn plain() -> Sso {
    Sso::new(Engine::Sqlite, &[])
}

#[test]
fn an_issuers_final_slash_is_never_trimmed() {
    let with_slash = || {
        let provider = IdentityProvider::start();
        provider.quirks().issuer.push_str("/application/o/pansy/");
        provider
    };
    let sso = Sso::with(Engine::Sqlite, with_slash(), &[]);
    sso.sign_in(json!({}));
    assert_eq!(sso.refusal(json!({ "iss": format!("{}/application/o/pansy", sso.provider.url) })), "invalid_token");

    let provider = with_slash();
    let trimmed = format!("{}/application/o/pansy", provider.url);
    let sso = Sso::with(Engine::Sqlite, provider, &[("PANSY_OIDC_ISSUER", &trimmed)]);
    assert_eq!(sso.refusal(json!({})), "misconfigured");
    sso.server.logged(&format!("PANSY_OIDC_ISSUER is \"{trimmed}\", but the provider calls itself \"{trimmed}/\""));
}

#[test]
fn the_server_uses_the_inner_address_and_the_browser_the_public_one() {
    // Nothing listens there.
    let public = "https://127.0.0.1:1";
    for names_public_endpoints in [true, false] {
        let provider = IdentityProvider::start();
        provider.quirks().issuer = public.to_owned();
        let inner = provider.url.clone();
        provider.quirks().endpoints_at = if names_public_endpoints { public.to_owned() } else { inner.clone() };
        let sso = Sso::with(Engine::Sqlite, provider, &[("PANSY_OIDC_DISCOVERY_URL", &inner)]);
        assert!(sso.leave("").location().starts_with(&format!("{public}/authorize?")));
        sso.sign_in(json!({}));
        assert!(sso.provider.quirks().requests.iter().all(|head| head.contains("x-forwarded-host: 127.0.0.1:1\r")));
    }
}

#[test]
fn the_audience_may_be_a_list_and_azp_is_checked() {
    let sso = plain();
    sso.sign_in(json!({ "aud": ["account", "pansy"], "azp": "pansy" }));
    assert_eq!(sso.refusal(json!({ "aud": ["other", "pansy"], "azp": "other" })), "invalid_token");
    assert_eq!(sso.refusal(json!({ "aud": ["other"], "azp": "pansy" })), "invalid_token");
    assert_says(sso.server.logged("its audience is"), "PANSY_OIDC_CLIENT_ID");
}

#[test]
fn a_missing_email_is_asked_of_userinfo_or_done_without() {
    let sso = plain();
    assert_eq!(sso.sign_in(json!({ "sub": "none" })).get("/me")["email"], Value::Null);
    sso.provider.quirks().userinfo = verified("told", "told");
    assert_eq!(sso.sign_in(json!({ "sub": "told" })).get("/me")["email"], "told@example.com");
    assert_eq!(sso.refusal(json!({ "sub": "someone else" })), "invalid_token");
    // Userinfo vouches for its own address, not for the ID token's.
    let me = sso.sign_in(json!({ "sub": "told", "email": "boss@example.com" })).get("/me");
    assert_eq!(me["email"], "told@example.com");
}

#[test]
fn an_unverified_email_only_fills_a_gap_and_is_not_confirmed() {
    let sso = plain();
    let email_after = |claims: Value| sso.sign_in(claims).get("/me")["email"].clone();
    for (number, (flag, is_verified)) in [
        (json!(true), true),
        (json!("true"), true),
        (json!(false), false),
        (json!("false"), false),
        (Value::Null, false),
    ]
    .into_iter()
    .enumerate()
    {
        let [first, second] = ["user", "moved"].map(|name| format!("{name}{number}@example.com"));
        let me = sso.sign_in(json!({ "sub": first, "email": first, "email_verified": flag })).get("/me");
        assert_eq!(
            json!([me["email"], me["emailConfirmed"], me["displayName"]]),
            json!([first, false, format!("user{number}")])
        );
        let later = email_after(json!({ "sub": first, "email": second, "email_verified": flag }));
        assert_eq!(later, if is_verified { second } else { first });
    }

    // An account that has none gets one, but never another account's.
    admin(&sso.server);
    assert_eq!(email_after(json!({ "sub": "late", "email": "admin@example.com" })), Value::Null);
    assert_eq!(email_after(json!({ "sub": "late", "email": "late@example.com" })), "late@example.com");
}

#[test]
fn with_passwords_off_an_unverified_email_captures_no_share() {
    let sso = Sso::new(Engine::Sqlite, &[("PANSY_LOCAL_AUTH", "false")]);
    let garden = Garden::new(&sso.sign_in(json!({ "sub": "owner", "email": "owner@example.com" })));
    let claiming = |sub, verified| json!({ "sub": sub, "email": "bob@example.com", "email_verified": verified });
    assert_eq!(sso.sign_in(claiming("impostor", false)).get("/me")["email"], Value::Null);
    let bob = sso.sign_in(claiming("bob", true)).get("/me");
    let added = garden.user.post(&garden.path("/members"), json!({ "email": "bob@example.com", "role": "viewer" }));
    assert_eq!(added["userId"], bob["id"]);
}

#[test]
fn signing_out_leads_on_to_the_provider_only_for_a_login_that_came_through_it() {
    let sso = plain();
    let by_password = admin(&sso.server);
    let next_page = |user: &Client, path: &str| {
        let answer = user.send("POST", path, None);
        assert_eq!((answer.status, user.send("GET", "/me", None).status), (204, 401));
        answer.header("provider-sign-out").map(str::to_owned)
    };
    let providers_page = format!("{}/leave?realm=home&client_id=pansy", sso.provider.url);
    for path in ["/auth/logout", "/auth/logout-everywhere"] {
        assert_eq!(next_page(&sso.sign_in(json!({})), path).as_ref(), Some(&providers_page));
    }
    assert_eq!(next_page(&by_password, "/auth/logout"), None);
}

#[test]
fn every_request_to_the_provider_names_pansy() {
    let sso = plain();
    sso.sign_in(json!({}));
    let requests = sso.provider.quirks().requests.clone();
    assert!(requests.len() >= 4, "{requests:?}");
    for head in requests {
        assert_says(head.to_lowercase(), "user-agent: pansy/");
    }
}

#[test]
fn keys_of_each_kind_work_and_rotate_with_a_cooldown() {
    for algorithm in ["RS256", "ES256", "EdDSA"] {
        let sso = plain();
        let old = sso.bearing(&sso.provider.access_token(json!({})));
        sso.sign_in(json!({}));
        old.get("/me");
        sso.provider.quirks().key = Key::new(algorithm, "second");
        sso.sign_in(json!({}));
        for _ in 0..3 {
            old.send("GET", "/me", None).problem(401, "invalid_token");
        }
        assert_eq!(sso.provider.quirks().requests.iter().filter(|head| head.starts_with("GET /keys")).count(), 2);
    }
}

#[test]
fn clocks_may_drift_a_little() {
    let sso = plain();
    sso.sign_in(json!({ "exp": in_seconds(-20) }));
    sso.sign_in(json!({ "iat": in_seconds(45), "nbf": in_seconds(45) }));
    assert_eq!(
        [sso.refusal(json!({ "exp": in_seconds(-90) })), sso.refusal(json!({ "nbf": in_seconds(200) }))],
        ["invalid_token"; 2]
    );
}

#[test]
fn the_secret_goes_as_a_basic_login_unless_the_setting_says_post() {
    let (by_default, by_post) = (plain(), Sso::new(Engine::Sqlite, &[("PANSY_OIDC_CLIENT_AUTH", "post")]));
    [&by_default, &by_post].iter().for_each(|sso| sso.provider.quirks().secret_in_body = true);
    by_post.sign_in(json!({}));
    assert_eq!(by_default.refusal(json!({})), "misconfigured");
    let line = by_default.server.logged("invalid_client");
    assert!(line.contains("PANSY_OIDC_CLIENT_AUTH") && !line.contains(IdentityProvider::SECRET), "{line}");
}

#[test]
fn a_group_claim_decides_who_may_enter() {
    let sso = Sso::new(
        Engine::Sqlite,
        &[("PANSY_OIDC_ALLOWED_GROUPS", "family, plot 9"), ("PANSY_OIDC_GROUPS_CLAIM", "realm.roles")],
    );
    sso.sign_in(json!({ "realm": { "roles": ["other", "plot 9"] } }));
    sso.sign_in(json!({ "realm.roles": "family" }));
    assert_eq!(
        [sso.refusal(json!({ "realm": { "roles": ["family friends"] } })), sso.refusal(json!({}))],
        ["not_in_group"; 2]
    );
    sso.server.logged("PANSY_OIDC_ALLOWED_GROUPS");
    sso.bearing(&sso.provider.access_token(json!({}))).send("GET", "/me", None).problem(403, "not_in_group");
    sso.provider.quirks().userinfo = json!({ "sub": "someone", "realm": { "roles": ["family"] } });
    sso.sign_in(verified("someone", "someone"));
}
