mod accounts;
mod admission;
mod bearers;
mod flow;
mod linking;
mod providers;

use super::*;

/// A server that signs in through a provider, and by default admits all of its users.
struct Sso {
    server: Server,
    provider: IdentityProvider,
}

impl Sso {
    fn new(engine: Engine, more: &[(&str, &str)]) -> Self {
        Self::with(engine, IdentityProvider::start(), more)
    }

    fn with(engine: Engine, provider: IdentityProvider, more: &[(&str, &str)]) -> Self {
        let mut settings = provider.settings();
        let usual = [("PANSY_REGISTRATION", "invite"), ("PANSY_OIDC_ADMIT_ALL", "true")];
        settings.extend(usual.iter().chain(more).flat_map(|(name, value)| setting(name, value)));
        Self { server: Server::with(engine, &settings), provider }
    }

    fn leave(&self, query: &str) -> Response {
        self.server.visitor().send("GET", &format!("/auth/oidc/login?{query}"), None)
    }

    fn come_back(&self, cookies: &str, query: &str) -> Response {
        self.server.visitor().with("Cookie", cookies).send("GET", &format!("/auth/oidc/callback?{query}"), None)
    }

    /// The whole round trip, or as far as it gets.
    fn round_trip(&self, query: &str, claims: Value) -> Response {
        match self.leave(query) {
            refused if refused.header("set-cookie").is_none() => refused,
            left => self.come_back(left.cookie(), &self.provider.approve(left.location(), claims)),
        }
    }

    /// The browser of someone who is asked whether they have an account already, and what it is shown.
    #[track_caller]
    fn asked(&self, landed: &Response) -> (Client, Value) {
        assert!(landed.location().ends_with("/login?step=identity"), "{}", landed.location());
        let browser = self.server.visitor().with("Cookie", landed.cookie());
        let pending = browser.get("/auth/oidc/pending");
        (browser, pending)
    }

    /// The signed-in user, or the code of their refusal. If they are asked, they choose a new account.
    fn outcome(&self, response: &Response) -> Result<Client, String> {
        assert_eq!(response.status, 303);
        if response.location().ends_with("/login?step=identity") {
            let (browser, pending) = self.asked(response);
            let made = browser.send("POST", "/auth/oidc/pending/register", json!({ "id": pending["id"] }));
            if made.status != 200 {
                return Err(text(&made.body["code"]).to_owned());
            }
            return Ok(signed_in(&self.server, &made));
        }
        let signs_in = response.header("set-cookie").is_some_and(|cookie| cookie.starts_with("pansy_login="));
        match response.location().split_once("/login?error=") {
            None if signs_in => Ok(signed_in(&self.server, response)),
            Some((_, code)) if !signs_in => Err(code.to_owned()),
            _ => panic!("neither signed in nor refused: {}", response.location()),
        }
    }

    #[track_caller]
    fn sign_in(&self, claims: Value) -> Client {
        self.outcome(&self.round_trip("", claims)).unwrap_or_else(|code| panic!("refused: {code}"))
    }

    #[track_caller]
    fn refusal(&self, claims: Value) -> String {
        self.outcome(&self.round_trip("", claims)).err().expect("it signed in")
    }

    fn bearing(&self, token: &str) -> Client {
        self.server.visitor().with("Authorization", format!("Bearer {token}"))
    }
}

fn verified(subject: &str, name: &str) -> Value {
    json!({ "sub": subject, "email": format!("{name}@example.com"), "email_verified": true })
}

fn in_seconds(seconds: i64) -> i64 {
    chrono::Utc::now().timestamp() + seconds
}
