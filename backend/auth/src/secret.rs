//! Random secrets for logins, API tokens and links. Only their hashes are stored.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

pub fn generate() -> Result<String, getrandom::Error> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// A topic on an ntfy server, with 144 random bits. It has to be stored as it is, to publish to it.
pub fn ntfy_topic() -> Result<String, getrandom::Error> {
    Ok(format!("pansy-{}", &generate()?[..24]))
}

/// Unlike a password, 256 random bits can't be guessed, so a fast hash is enough.
pub fn hash(secret: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(secret))
}
