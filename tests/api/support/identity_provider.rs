//! An OpenID provider whose quirks a test sets. It signs with aws-lc directly, not with the server's JWT library.

use std::{
    collections::HashMap,
    io::Write,
    net::TcpListener,
    sync::{Arc, Mutex, MutexGuard},
};

use aws_lc_rs::{
    rand::SystemRandom,
    rsa,
    signature::{self, EcdsaKeyPair, Ed25519KeyPair, KeyPair},
};
use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use sha2::{Digest, Sha256};

use super::{Value, json, model::read_request};

fn encoded(bytes: impl AsRef<[u8]>) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

type Signer = Box<dyn Fn(&[u8]) -> Vec<u8> + Send>;

pub struct Key {
    pub jwk: Value,
    pub header: Value,
    sign: Signer,
}

impl Key {
    pub fn new(algorithm: &str, id: &str) -> Self {
        let (mut jwk, sign): (_, Signer) = match algorithm {
            "RS256" => {
                let pair = rsa::KeyPair::generate(rsa::KeySize::Rsa2048).unwrap();
                let rsa::PublicKeyComponents::<Vec<u8>> { n, e } = pair.public_key().into();
                let sign = move |message: &[u8]| {
                    let mut signature = vec![0; 256];
                    pair.sign(&signature::RSA_PKCS1_SHA256, &SystemRandom::new(), message, &mut signature).unwrap();
                    signature
                };
                (json!({ "kty": "RSA", "n": encoded(n), "e": encoded(e) }), Box::new(sign))
            }
            "ES256" => {
                let pair = EcdsaKeyPair::generate(&signature::ECDSA_P256_SHA256_FIXED_SIGNING).unwrap();
                let (x, y) = pair.public_key().as_ref()[1..].split_at(32);
                let jwk = json!({ "kty": "EC", "crv": "P-256", "x": encoded(x), "y": encoded(y) });
                (jwk, Box::new(move |message| pair.sign(&SystemRandom::new(), message).unwrap().as_ref().to_vec()))
            }
            _ => {
                let pair = Ed25519KeyPair::generate().unwrap();
                let jwk = json!({ "kty": "OKP", "crv": "Ed25519", "x": encoded(pair.public_key()) });
                (jwk, Box::new(move |message| pair.sign(message).as_ref().to_vec()))
            }
        };
        jwk["kid"] = id.into();
        Self { jwk, header: json!({ "alg": algorithm, "kid": id }), sign }
    }

    /// A shared secret, which no server should take from a key set.
    pub fn shared(secret: Vec<u8>, id: &str) -> Self {
        let jwk = json!({ "kty": "oct", "kid": id, "k": encoded(&secret) });
        let key = aws_lc_rs::hmac::Key::new(aws_lc_rs::hmac::HMAC_SHA256, &secret);
        let sign = Box::new(move |message: &[u8]| aws_lc_rs::hmac::sign(&key, message).as_ref().to_vec());
        Self { jwk, header: json!({ "alg": "HS256", "kid": id }), sign }
    }

    pub fn token(&self, claims: &Value) -> String {
        let message = format!("{}.{}", encoded(self.header.to_string()), encoded(claims.to_string()));
        format!("{message}.{}", encoded((self.sign)(message.as_bytes())))
    }
}

pub struct Quirks {
    pub issuer: String,
    /// The origin that the discovery document gives its endpoints.
    pub endpoints_at: String,
    pub key: Key,
    pub userinfo: Value,
    pub secret_in_body: bool,
    pub is_down: bool,
    /// The head of each request so far.
    pub requests: Vec<String>,
    /// Each code's PKCE challenge and claims.
    grants: HashMap<String, (String, Value)>,
}

pub struct IdentityProvider {
    pub url: String,
    quirks: Arc<Mutex<Quirks>>,
}

impl IdentityProvider {
    pub const SECRET: &str = "a secret: 100%+";

    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let quirks = Arc::new(Mutex::new(Quirks {
            issuer: url.clone(),
            endpoints_at: url.clone(),
            key: Key::new("ES256", "first"),
            userinfo: Value::Null,
            secret_in_body: false,
            is_down: false,
            requests: Vec::new(),
            grants: HashMap::new(),
        }));
        let shared = quirks.clone();
        std::thread::spawn(move || {
            for mut socket in listener.incoming().flatten() {
                let answer = read_request(&socket).and_then(|(head, body)| shared.lock().unwrap().answer(head, &body));
                if let Some(body) = answer {
                    let status = if body["error"].is_null() { 200 } else { 401 };
                    write!(socket, "HTTP/1.1 {status} So\r\nconnection: close\r\n\r\n{body}").ok();
                }
            }
        });
        Self { url, quirks }
    }

    pub fn quirks(&self) -> MutexGuard<'_, Quirks> {
        self.quirks.lock().unwrap()
    }

    pub fn settings(&self) -> Vec<(String, String)> {
        let values = [
            ("ISSUER", self.quirks().issuer.clone()),
            ("CLIENT_ID", "pansy".into()),
            ("CLIENT_SECRET", Self::SECRET.into()),
        ];
        values.map(|(name, value)| (format!("PANSY_OIDC_{name}"), value)).into()
    }

    /// Sound claims, with these laid over them. A `null` leaves one out.
    pub fn claims(&self, over: &Value) -> Value {
        let now = chrono::Utc::now().timestamp();
        let mut claims =
            json!({ "iss": self.quirks().issuer, "aud": "pansy", "sub": "someone", "iat": now, "exp": now + 300 });
        let fields = claims.as_object_mut().unwrap();
        fields.extend(over.as_object().unwrap().clone());
        fields.retain(|_, value| !value.is_null());
        claims
    }

    pub fn access_token(&self, over: Value) -> String {
        let claims = self.claims(&over);
        self.quirks().key.token(&claims)
    }

    /// Approves an authorization request, and gives the query that the browser goes back with.
    pub fn approve(&self, authorization_url: &str, mut over: Value) -> String {
        let asked: HashMap<_, _> = url::Url::parse(authorization_url).unwrap().query_pairs().into_owned().collect();
        assert_eq!(
            ["response_type", "code_challenge_method", "client_id"].map(|name| &asked[name]),
            ["code", "S256", "pansy"]
        );
        assert!(asked["redirect_uri"].ends_with("/api/v1/auth/oidc/callback") && asked["scope"].contains("openid"));
        over.as_object_mut().unwrap().entry("nonce").or_insert(asked["nonce"].clone().into());
        let (claims, code) = (self.claims(&over), format!("code-{}", asked["state"]));
        self.quirks().grants.insert(code.clone(), (asked["code_challenge"].clone(), claims));
        format!("code={code}&state={}", asked["state"])
    }
}

impl Quirks {
    fn answer(&mut self, head: String, body: &[u8]) -> Option<Value> {
        self.requests.push(head.clone());
        let at = &self.endpoints_at;
        Some(match head.split(' ').nth(1).filter(|_| !self.is_down)? {
            "/token" => self.exchange(&head, url::form_urlencoded::parse(body).into_owned().collect()),
            "/keys" => json!({ "keys": [{ "kty": "unheard of" }, self.key.jwk] }),
            "/userinfo" if head.contains("Bearer opaque") && self.userinfo.is_object() => self.userinfo.clone(),
            path if path.ends_with("/.well-known/openid-configuration") && !path.contains("//") => json!({
                "issuer": self.issuer,
                "authorization_endpoint": format!("{at}/authorize"),
                "token_endpoint": format!("{at}/token"),
                "userinfo_endpoint": format!("{at}/userinfo"),
                "jwks_uri": format!("{at}/keys"),
                "end_session_endpoint": format!("{at}/leave?realm=home"),
            }),
            _ => json!({ "error": "not_found" }),
        })
    }

    fn exchange(&mut self, head: &str, form: HashMap<String, String>) -> Value {
        let by_header = head.contains(&format!("Basic {}", STANDARD.encode("pansy:a+secret%3A+100%25%2B")));
        let in_body = form.get("client_secret").is_some_and(|secret| secret == IdentityProvider::SECRET);
        if (by_header, in_body) != (!self.secret_in_body, self.secret_in_body) {
            return json!({ "error": "invalid_client", "error_description": format!("not {}", IdentityProvider::SECRET) });
        }
        match self.grants.remove(&form["code"]) {
            Some((challenge, claims)) if challenge == encoded(Sha256::digest(&form["code_verifier"])) => {
                json!({ "id_token": self.key.token(&claims), "access_token": "opaque", "token_type": "Bearer" })
            }
            _ => json!({ "error": "invalid_grant" }),
        }
    }
}
