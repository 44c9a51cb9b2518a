use super::*;
use crate::assistant::mcp;

#[test]
fn an_access_token_works_for_rest_and_mcp_as_its_subject() {
    let sso = Sso::new(Engine::Sqlite, &[("PANSY_OIDC_AUDIENCE", "garden-api")]);
    let client = sso.bearing(&sso.provider.access_token(json!({ "aud": ["garden-api", "account"] })));
    let garden = Garden::sample(&client);
    mcp::call(&client, "delete_object", json!({ "object": "Shed" })).unwrap();
    garden.add_bed("Bed");

    let in_browser = sso.sign_in(json!({}));
    assert_eq!(each(&garden.seen_by(&in_browser).history().into(), "source"), json!(["api", "mcp", "import"]));
    assert_eq!(id_of(&in_browser.by_token(true)), id_of(&client));
    sso.bearing(&sso.provider.access_token(json!({}))).send("GET", "/me", None).problem(401, "invalid_token");
    assert_says(sso.server.logged("its audience is"), "PANSY_OIDC_AUDIENCE");
}

#[test]
fn a_token_that_is_wrong_in_any_way_is_a_401() {
    let sso = Sso::new(Engine::Sqlite, &[]);
    sso.provider.quirks().key = Key::new("RS256", "first");
    let (provider, sound) = (&sso.provider, sso.provider.claims(&json!({})));
    sso.bearing(&provider.access_token(json!({}))).get("/me");

    let mut unsigned = Key::new("ES256", "first");
    unsigned.header["alg"] = "none".into();
    let unsigned = unsigned.token(&sound);
    let public_key = text(&provider.quirks().key.jwk["n"]).as_bytes().to_vec();
    let signed = provider.access_token(json!({}));
    let other = provider.access_token(json!({ "sub": "admin" }));
    let tokens = [
        provider.access_token(json!({ "exp": in_seconds(-90) })),
        provider.access_token(json!({ "exp": null })),
        provider.access_token(json!({ "aud": "another-app" })),
        provider.access_token(json!({ "aud": null })),
        provider.access_token(json!({ "iss": "https://other.example" })),
        provider.access_token(json!({ "sub": null })),
        format!("{}.", unsigned.rsplit_once('.').unwrap().0),
        format!("{}.{}", other.rsplit_once('.').unwrap().0, signed.rsplit_once('.').unwrap().1),
        Key::new("RS256", "first").token(&sound),
        Key::new("EdDSA", "first").token(&sound),
        Key::shared(public_key, "first").token(&sound),
        "opaque".to_owned(),
    ];
    for token in tokens {
        sso.bearing(&token).send("GET", "/me", None).problem(401, "invalid_token");
        sso.bearing(&token).json().raw("POST", "/mcp", b"{}").problem(401, "invalid_token");
    }
    provider.quirks().key = Key::shared(vec![7; 32], "published");
    sso.bearing(&provider.access_token(json!({}))).send("GET", "/me", None).problem(401, "invalid_token");
}

#[test]
fn a_stream_does_not_outlast_its_access_token() {
    let sso = Sso::new(Engine::Sqlite, &[]);
    let garden = Garden::new(&sso.sign_in(json!({})));
    // Five seconds are left of the leeway.
    let mut events =
        garden.seen_by(&sso.bearing(&sso.provider.access_token(json!({ "exp": in_seconds(-55) })))).events();
    assert!(events.next().is_none());
}

#[test]
fn an_id_token_is_no_bearer_and_each_providers_access_token_is() {
    let sso = Sso::new(Engine::Sqlite, &[]);
    let status = |header_type: &str, claims: &Value| {
        sso.provider.quirks().key.header["typ"] = header_type.into();
        sso.bearing(&sso.provider.access_token(claims.clone())).status("GET", "/me", "")
    };
    for (whose, claims) in [
        ("any that Pansy asked for", json!({ "nonce": "n" })),
        ("Authentik's", json!({ "auth_time": 1, "acr": "default" })),
        ("Authelia's", json!({ "at_hash": "h", "azp": "pansy", "client_id": "pansy", "jti": "1" })),
        ("Keycloak's", json!({ "typ": "ID", "azp": "pansy" })),
        ("one for signing out", json!({ "events": {} })),
    ] {
        assert_eq!(status("JWT", &claims), 401, "{whose}");
    }
    sso.server.logged("it is an ID token");
    let id_token = sso.bearing(&sso.provider.access_token(json!({ "nonce": "n" })));
    id_token.json().raw("POST", "/mcp", b"{}").problem(401, "invalid_token");

    for (whose, header_type, claims) in [
        ("RFC 9068's", "application/at+jwt", json!({ "auth_time": 1, "client_id": "pansy" })),
        ("Authelia's", "at+jwt", json!({ "scp": ["openid"], "client_id": "pansy" })),
        ("Authentik's", "JWT", json!({ "nonce": "n", "auth_time": 1, "azp": "pansy", "uid": "u" })),
        ("Keycloak's", "JWT", json!({ "typ": "Bearer", "nonce": "n", "auth_time": 1, "azp": "pansy" })),
        ("one with a scope", "JWT", json!({ "scope": "openid", "auth_time": 1 })),
    ] {
        assert_eq!(status(header_type, &claims), 200, "{whose}");
    }
}
