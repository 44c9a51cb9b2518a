//! Argon2id password hashes. Both calls block for tens of milliseconds.

use std::sync::{LazyLock, Mutex, PoisonError};

use argon2::{
    Argon2,
    password_hash::{Error, PasswordHasher, PasswordVerifier, phc::PasswordHash},
};

/// Making one hash takes 19 MB, so in a burst of sign-ins they are made one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
/// What a password is checked against when there is no stored hash.
static DECOY: LazyLock<String> = LazyLock::new(|| hash("decoy").unwrap_or_default());

pub fn hash(password: &str) -> Result<String, Error> {
    let _guard = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(Argon2::default().hash_password(password.as_bytes())?.to_string())
}

/// If no hash is stored, this does the same work and then fails, so the time taken doesn't reveal which emails exist.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    match stored {
        Some(stored) => matches_hash(password, stored),
        None => {
            std::hint::black_box(matches_hash(password, &DECOY));
            false
        }
    }
}

fn matches_hash(password: &str, hash: &str) -> bool {
    let Ok(hash) = PasswordHash::new(hash) else { return false };
    let _guard = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_password_passes() {
        let stored = hash("correct horse").unwrap();
        assert!(stored.starts_with("$argon2id$"));
        assert!(verify("correct horse", Some(&stored)));
        assert!(!verify("wrong horse", Some(&stored)));
        assert!(!verify("decoy", None));
    }
}
