//! The provider's signing keys, cached and followed as they rotate.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey, Validation};
use serde_json::Value;

use super::{Failure, Provider, Why};

/// So that a key which the provider has withdrawn stops working.
const MAX_AGE: Duration = Duration::from_secs(3_600);
/// So that made-up tokens can't have the server hammer the provider.
const COOLDOWN: Duration = Duration::from_secs(10);

struct Key {
    id: Option<String>,
    key: DecodingKey,
    validation: Validation,
}

impl Key {
    /// `None` for a key that is not a public one for signatures. The algorithm is the key's, never the token's.
    fn read(jwk: &Value) -> Option<Self> {
        let key = DecodingKey::from_jwk(&serde_json::from_value(jwk.clone()).ok()?).ok()?;
        let mut validation = match jwk["alg"].as_str() {
            Some(name) => Validation::new(name.parse::<Algorithm>().ok()?),
            None => Validation::new_for_family(key.family()),
        };
        // The claims are checked apart, where a failure can show both values.
        (validation.validate_exp, validation.validate_aud) = (false, false);
        validation.required_spec_claims.clear();
        let signs = key.family() != AlgorithmFamily::Hmac && jwk["use"] != "enc";
        signs.then(|| Self { id: jwk["kid"].as_str().map(str::to_owned), key, validation })
    }
}

#[derive(Default)]
pub struct Cache {
    keys: Arc<Vec<Key>>,
    fetched: Option<Instant>,
    /// The last fetch but for the first that worked, and how it went.
    tried: Option<(Instant, Result<(), Failure>)>,
}

impl Provider {
    /// A token's claims, if one of the provider's keys signed it.
    pub(super) async fn signed_claims(&self, token: &str) -> Result<Value, Failure> {
        let header =
            jsonwebtoken::decode_header(token).map_err(|_| Why::InvalidToken.because("it is no signed JWT"))?;
        let is_named = |key: &&Key| header.kid.is_none() || key.id == header.kid;
        let open = |keys: &[Key]| {
            let mut opened =
                keys.iter().filter(is_named).map(|key| jsonwebtoken::decode(token, &key.key, &key.validation));
            opened.find_map(|opened| Some(opened.ok()?.claims))
        };
        let cached = self.keys(false).await?;
        let claims = match open(&cached) {
            None if header.kid.is_none() || !cached.iter().any(|key| is_named(&key)) => open(&self.keys(true).await?),
            claims => claims,
        };
        claims.ok_or_else(|| {
            Why::InvalidToken.because(format!(
                "none of the provider's published keys signed this {:?} token: it must sign with RSA, EC or EdDSA",
                header.alg
            ))
        })
    }

    /// While the provider is down, the keys that it had keep working.
    async fn keys(&self, anew: bool) -> Result<Arc<Vec<Key>>, Failure> {
        let mut cache = self.keys.lock().await;
        let wanted = anew || cache.fetched.is_none_or(|at| at.elapsed() > MAX_AGE);
        // With no keys at all nobody can sign in, so the provider's return is noticed sooner.
        let pause = if cache.fetched.is_some() { COOLDOWN } else { COOLDOWN / 10 };
        if wanted && cache.tried.as_ref().is_none_or(|(at, _)| at.elapsed() > pause) {
            let (is_first, found) = (cache.fetched.is_none(), self.fetch_keys().await);
            let outcome = found.map(|keys| (cache.keys, cache.fetched) = (keys.into(), Some(Instant::now())));
            cache.tried = (!is_first || outcome.is_err()).then(|| (Instant::now(), outcome));
        }
        match &cache.tried {
            Some((_, Err(failure))) if anew || cache.fetched.is_none() => Err(failure.clone()),
            _ => Ok(cache.keys.clone()),
        }
    }

    async fn fetch_keys(&self) -> Result<Vec<Key>, Failure> {
        let request = self.client().await?.get(self.endpoints().await?.keys.clone());
        let set = self.fetch(request, "key set", "PANSY_OIDC_DISCOVERY_URL").await?;
        Ok(set["keys"].as_array().into_iter().flatten().filter_map(Key::read).collect())
    }
}
