//! Linking an identity to the account that is signed in, and unlinking it.

use super::*;

on_both_databases!(
    nothing_is_linked_until_its_user_has_seen_who_and_confirmed,
    only_the_login_that_asked_links_an_identity,
    unlinking_puts_the_identity_out_and_locks_no_one_out,
);

const OPEN: (&str, &str) = ("PANSY_REGISTRATION", "open");

/// A browser with a login, which can be given more cookies.
struct Browser<'a> {
    sso: &'a Sso,
    login: String,
}

impl<'a> Browser<'a> {
    fn of_new_user(sso: &'a Sso, name: &str) -> Self {
        Self { sso, login: register(&sso.server, name, &Value::Null).cookie().to_owned() }
    }

    fn client(&self) -> Client {
        self.sso.server.visitor().with("Cookie", &self.login)
    }

    fn with_cookie_of(&self, response: &Response) -> Client {
        self.sso.server.visitor().with("Cookie", format!("{}; {}", self.login, response.cookie()))
    }

    /// Begins a link, and comes back from the provider with the login cookie given.
    fn round_trip_as(&self, login: &str, claims: Value) -> Response {
        let begun = self.client().send("POST", "/auth/oidc/link", None);
        let answer = self.sso.provider.approve(text(&begun.body["url"]), claims);
        self.sso.come_back(&format!("{}; {login}", begun.cookie()), &answer)
    }

    fn round_trip(&self, claims: Value) -> Response {
        self.round_trip_as(&self.login, claims)
    }

    fn confirm(&self, landed: &Response) -> Response {
        let client = self.with_cookie_of(landed);
        client.send("POST", "/auth/oidc/link/confirm", json!({ "id": client.get("/auth/oidc/pending")["id"] }))
    }
}

fn nothing_is_linked_until_its_user_has_seen_who_and_confirmed(engine: Engine) {
    let sso = Sso::new(engine, &[OPEN]);
    let owner = Browser::of_new_user(&sso, "owner");
    let landed = owner.round_trip(json!({ "sub": "partner", "name": "Sam Partner", "email": "sam@example.com" }));
    assert!(landed.location().ends_with("/settings?step=link"));
    let shown = owner.with_cookie_of(&landed).get("/auth/oidc/pending");
    assert_eq!(json!([shown["label"], shown["linking"]]), json!(["Sam Partner (sam@example.com)", true]));
    assert_eq!(owner.client().get("/me")["linked"], false);

    let again = owner.client().post("/auth/oidc/link?signInAgain=true", json!({}));
    assert_says(&again["url"], "&prompt=login");
    let landed = owner.round_trip(verified("mine", "elsewhere"));
    // A page that still shows the first identity can't link the second.
    let (browser, about_the_first) = (owner.with_cookie_of(&landed), json!({ "id": shown["id"] }));
    browser.send("POST", "/auth/oidc/link/confirm", about_the_first).problem(409, "sign_in_expired");
    let me = owner.confirm(&landed).ok();
    assert_eq!(json!([me["linked"], me["linkedAs"]]), json!([true, "elsewhere (elsewhere@example.com)"]));

    let by_provider = sso.sign_in(verified("mine", "elsewhere"));
    let entered = by_provider.get("/me");
    assert_eq!(json!([entered["id"], entered["email"]]), json!([me["id"], "owner@example.com"]));

    // Another identity takes its place, and whoever came in by the first is put out.
    owner.confirm(&owner.round_trip(json!({ "sub": "newer" }))).ok();
    assert_eq!([by_provider, owner.client()].map(|client| client.status("GET", "/me", "")), [401, 200]);

    let mut reset = command(&[("PANSY_DATABASE", &sso.server.database.location)]);
    assert!(reset.args(["user", "reset-password", "--unlink", "owner@example.com"]).output().unwrap().status.success());
    assert_ne!(id_of(&sso.sign_in(json!({ "sub": "newer" }))), me["id"]);
}

fn only_the_login_that_asked_links_an_identity(engine: Engine) {
    let sso = Sso::new(engine, &[OPEN]);
    let [owner, other] = ["owner", "other"].map(|name| Browser::of_new_user(&sso, name));
    let mine = || json!({ "sub": "mine" });
    owner.client().by_token(false).send("POST", "/auth/oidc/link", None).problem(403, "sign_in_required");
    for login in ["a=b", other.login.as_str()] {
        assert!(owner.round_trip_as(login, mine()).location().ends_with("/login?error=not_signed_in"));
    }

    // A sibling host can plant the cookie of its own link, or of its own first sign-in.
    owner.confirm(&other.round_trip(json!({ "sub": "intruder" }))).problem(409, "sign_in_expired");
    owner.confirm(&sso.round_trip("", json!({ "sub": "intruder" }))).problem(409, "sign_in_expired");
    assert_eq!(owner.client().get("/me")["linked"], false);

    let waiting = owner.round_trip(mine());
    let stray = sso.sign_in(mine());
    owner.confirm(&waiting).problem(409, "identity_taken");
    assert!(owner.round_trip(mine()).location().ends_with("/login?error=identity_taken"));
    stray.delete("/me");
    owner.confirm(&owner.round_trip(mine())).ok();
}

fn unlinking_puts_the_identity_out_and_locks_no_one_out(engine: Engine) {
    let mut sso = Sso::new(engine, &[OPEN]);
    let unlink =
        |user: &Client, password: &str| user.send("POST", "/auth/oidc/unlink", json!({ "currentPassword": password }));
    let [owner, other] = ["owner", "other"].map(|name| {
        let browser = Browser::of_new_user(&sso, name);
        browser.confirm(&browser.round_trip(json!({ "sub": name }))).ok();
        browser.client()
    });
    let by_provider = sso.sign_in(json!({ "sub": "owner" }));
    let garden = Garden::new(&owner);
    let mut events = garden.seen_by(&sso.bearing(&sso.provider.access_token(json!({ "sub": "owner" })))).events();

    unlink(&owner, "not the one").invalid("currentPassword");
    let me = unlink(&owner, PASSWORD).ok();
    assert_eq!(json!([me["linked"], me["linkedAs"]]), json!([false, null]));
    assert_eq!([&owner, &by_provider].map(|client| client.status("GET", "/me", "")), [200, 401]);
    assert!(events.next().is_none());

    let with_no_password = sso.sign_in(json!({ "sub": "owner" }));
    assert_ne!(id_of(&with_no_password), me["id"]);
    unlink(&with_no_password, PASSWORD).problem(409, "no_password");

    sso.server.kill();
    let settings = [sso.provider.settings(), setting("PANSY_LOCAL_AUTH", "false").to_vec()].concat();
    let with_no_passwords = Server::on(sso.server.database.clone(), &settings);
    unlink(&other.at(&with_no_passwords), PASSWORD).problem(403, "local_auth_off");
}
