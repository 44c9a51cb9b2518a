//! Checks a token's signature against the identity provider's keys. The keys are cached, and are fetched again when
//! they grow old or when a token names a key that is not known, as happens after the provider rotates them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey, Validation};
use serde_json::Value;

use super::{Failure, Provider, Reason};

/// Keys are fetched again after this long, so that one which the provider has withdrawn stops working.
const MAX_AGE: Duration = Duration::from_secs(3_600);
/// The least time between two fetches, so that made-up tokens can't make the server hammer the provider.
const COOLDOWN: Duration = Duration::from_secs(10);
/// With no keys at all nobody can sign in, so the provider is tried again sooner.
const COOLDOWN_WITHOUT_KEYS: Duration = Duration::from_secs(1);

struct Key {
    id: Option<String>,
    key: DecodingKey,
    validation: Validation,
}

impl Key {
    /// Gives `None` unless the JWK is a public key for signatures.
    fn from_jwk(jwk: &Value) -> Option<Self> {
        let key = DecodingKey::from_jwk(&serde_json::from_value(jwk.clone()).ok()?).ok()?;
        if key.family() == AlgorithmFamily::Hmac || jwk["use"] == "enc" {
            return None;
        }
        // The key decides which algorithms are accepted. A token is never trusted to choose its own.
        let mut validation = match jwk["alg"].as_str() {
            Some(name) => Validation::new(name.parse::<Algorithm>().ok()?),
            None => Validation::new_for_family(key.family()),
        };
        // `Claims::check` checks these instead, because its failures can show both the value found and the one wanted.
        validation.validate_exp = false;
        validation.validate_aud = false;
        validation.required_spec_claims.clear();
        Some(Self { id: jwk["kid"].as_str().map(str::to_owned), key, validation })
    }
}

#[derive(Default)]
pub struct KeyCache {
    keys: Arc<Vec<Key>>,
    /// When the keys were last fetched with success.
    fetched_at: Option<Instant>,
    /// When the present cooldown began.
    cooldown_from: Option<Instant>,
    /// Why the latest fetch failed, if it did.
    last_failure: Option<Failure>,
}

impl KeyCache {
    fn is_stale(&self) -> bool {
        self.fetched_at.is_none_or(|fetched_at| fetched_at.elapsed() > MAX_AGE)
    }

    fn is_cooling_down(&self) -> bool {
        let cooldown = if self.fetched_at.is_some() { COOLDOWN } else { COOLDOWN_WITHOUT_KEYS };
        self.cooldown_from.is_some_and(|start| start.elapsed() <= cooldown)
    }

    fn store(&mut self, fetched: Result<Vec<Key>, Failure>) {
        let now = Instant::now();
        match fetched {
            Ok(keys) => {
                // The first success starts no cooldown, so that a rotation just after it is followed at once.
                self.cooldown_from = if self.fetched_at.is_some() { Some(now) } else { None };
                self.keys = Arc::new(keys);
                self.fetched_at = Some(now);
                self.last_failure = None;
            }
            Err(failure) => {
                self.cooldown_from = Some(now);
                self.last_failure = Some(failure);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Refresh {
    IfStale,
    Now,
}

/// The token's claims, if one of the keys has signed it. If the token names a key, only that key is tried.
fn decode_with_any(keys: &[Key], token: &str, key_id: Option<&str>) -> Option<Value> {
    for key in keys {
        if key_id.is_some() && key.id.as_deref() != key_id {
            continue;
        }
        if let Ok(decoded) = jsonwebtoken::decode(token, &key.key, &key.validation) {
            return Some(decoded.claims);
        }
    }
    None
}

impl Provider {
    /// A token's claims, if one of the provider's keys has signed it.
    pub(super) async fn signed_claims(&self, token: &str) -> Result<Value, Failure> {
        let header =
            jsonwebtoken::decode_header(token).map_err(|_| Reason::InvalidToken.because("it is no signed JWT"))?;
        let key_id = header.kid.as_deref();
        let cached = self.keys(Refresh::IfStale).await?;
        if let Some(claims) = decode_with_any(&cached, token, key_id) {
            return Ok(claims);
        }
        let names_known_key = key_id.is_some() && cached.iter().any(|key| key.id.as_deref() == key_id);
        if !names_known_key {
            let fresh = self.keys(Refresh::Now).await?;
            if let Some(claims) = decode_with_any(&fresh, token, key_id) {
                return Ok(claims);
            }
        }
        Err(Reason::InvalidToken.because(format!(
            "none of the provider's published keys signed this {:?} token: it must sign with RSA, EC or EdDSA",
            header.alg
        )))
    }

    async fn keys(&self, refresh: Refresh) -> Result<Arc<Vec<Key>>, Failure> {
        let mut cache = self.key_cache.lock().await;
        if (refresh == Refresh::Now || cache.is_stale()) && !cache.is_cooling_down() {
            cache.store(self.fetch_keys().await);
        }
        // While the provider is down, the keys that it had keep working.
        let old_keys_will_do = refresh == Refresh::IfStale && cache.fetched_at.is_some();
        match &cache.last_failure {
            Some(failure) if !old_keys_will_do => Err(failure.clone()),
            _ => Ok(cache.keys.clone()),
        }
    }

    async fn fetch_keys(&self) -> Result<Vec<Key>, Failure> {
        let request = self.client().await?.get(self.endpoints().await?.keys.clone());
        let set = self.fetch_json(request, "key set", "PANSY_OIDC_DISCOVERY_URL").await?;
        Ok(set["keys"].as_array().into_iter().flatten().filter_map(Key::from_jwk).collect())
    }
}
