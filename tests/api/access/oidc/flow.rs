use super::*;

#[test]
fn unconfigured_its_routes_are_not_there() {
    let server = Server::start(Engine::Sqlite);
    for path in ["/auth/oidc/login", "/auth/oidc/callback"] {
        server.visitor().send("GET", path, None).problem(404, "not_found");
    }
    assert_eq!(server.visitor().get("/capabilities")["oidc"], false);
}

#[test]
fn it_returns_to_the_page_first_asked_for_on_this_site_only() {
    let sso = Sso::new(Engine::Sqlite, &[("PANSY_BASE_URL", "https://home.example/garden")]);
    assert_says(sso.leave("").header("set-cookie").unwrap(), "HttpOnly; SameSite=Lax; Secure; Path=/garden/");
    for (asked, page) in [
        ("/gardens/7%3Fdate=2027-01-01", "gardens/7?date=2027-01-01"),
        ("https://home.example/garden/settings", "settings"),
        ("https://evil.example/garden/", ""),
        ("//evil.example", ""),
        ("///evil.example", ""),
        ("/%5C%5Cevil.example", ""),
        ("/../other-app", ""),
        ("javascript:alert(1)", ""),
        ("/a%0D%0Ab", "ab"),
    ] {
        let landed = sso.round_trip(&format!("returnTo={asked}"), json!({}));
        let wanted = format!("https://home.example/garden/{page}");
        assert_eq!(landed.location(), wanted, "{asked}");
    }
}

#[test]
fn a_sign_in_is_bound_to_its_browser_and_works_once() {
    let sso = Sso::new(Engine::Sqlite, &[]);
    let error = |cookies: &str, query: &str| sso.outcome(&sso.come_back(cookies, query)).err();
    let (first, second) = (sso.leave(""), sso.leave(""));
    let answer = sso.provider.approve(first.location(), json!({}));
    assert_eq!(error("a=b", &answer).unwrap(), "expired");
    assert_eq!(error(second.cookie(), &answer).unwrap(), "expired");
    assert_eq!(error(first.cookie(), &format!("{answer}x")).unwrap(), "expired");
    assert_eq!(error(first.cookie(), &format!("{answer}&iss=https://other.example")).unwrap(), "invalid_token");
    sso.server.logged("PANSY_BASE_URL");

    // Two tabs at once both work.
    let both = format!("{}; {}", first.cookie(), second.cookie());
    assert_eq!(
        [error(&both, &answer), error(&both, &sso.provider.approve(second.location(), json!({})))],
        [None, None]
    );
    assert!(error(&both, &answer).is_some());
    assert_eq!(sso.refusal(json!({ "nonce": "another" })), "invalid_token");
    assert_eq!(sso.refusal(json!({ "nonce": null })), "invalid_token");

    // A stolen code is no use in the thief's own sign-in, whose verifier differs.
    let (victim, thief) = (sso.leave(""), sso.leave(""));
    let [stolen, own] = [&victim, &thief].map(|left| sso.provider.approve(left.location(), json!({})));
    let spliced = format!("{}&{}", stolen.split('&').next().unwrap(), own.split('&').nth(1).unwrap());
    assert!(error(thief.cookie(), &spliced).is_some());
}

#[test]
fn a_cancelled_or_refused_sign_in_lands_on_a_page_that_says_why() {
    let sso = Sso::new(Engine::Sqlite, &[]);
    for (error, code) in [("access_denied", "cancelled"), ("invalid_scope%0Aforged", "misconfigured")] {
        let left = sso.leave("");
        let state = sso.provider.approve(left.location(), json!({})).split('&').nth(1).unwrap().to_owned();
        assert_eq!(sso.outcome(&sso.come_back(left.cookie(), &format!("error={error}&{state}"))).err().unwrap(), code);
    }
    assert_says(sso.server.logged("invalid_scope"), "PANSY_OIDC_SCOPES");
}

#[test]
fn a_provider_that_is_down_at_the_start_is_picked_up_when_it_returns() {
    let provider = IdentityProvider::start();
    provider.quirks().is_down = true;
    let sso = Sso::with(Engine::Sqlite, provider, &[]);
    assert_says(sso.server.logged("can't be reached"), "PANSY_OIDC_ISSUER");
    assert_eq!(sso.refusal(json!({})), "provider_unavailable");
    admin(&sso.server).get("/gardens");

    sso.provider.quirks().is_down = false;
    sso.sign_in(json!({}));
    // Once its keys are known, its tokens outlast it.
    sso.provider.quirks().is_down = true;
    sso.bearing(&sso.provider.access_token(json!({}))).get("/me");
}
