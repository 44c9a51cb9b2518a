//! Argon2id password hashes. Both calls block for tens of milliseconds.

use std::sync::{LazyLock, Mutex, PoisonError};

use argon2::{
    Argon2,
    password_hash::{Error, PasswordHasher, PasswordVerifier, phc::PasswordHash},
};

/// A hash takes 19 MB, so a burst of logins goes one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
static DECOY: LazyLock<String> = LazyLock::new(|| hash("decoy").unwrap_or_default());

pub fn hash(password: &str) -> Result<String, Error> {
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(Argon2::default().hash_password(password.as_bytes())?.to_string())
}

/// With no hash it does the same work and fails, so the time taken doesn't tell which emails exist.
pub fn verify(password: &str, stored: Option<&str>) -> bool {
    let parsed = PasswordHash::new(stored.unwrap_or_else(|| &DECOY));
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    parsed.is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()) && stored.is_some()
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
