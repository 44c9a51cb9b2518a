//! The claims of a token from the identity provider: checking them, and reading from them who the person is.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;

use super::{Failure, Reason, Settings};
use crate::secret;
use domain::{
    accounts::{identity::ProviderUser, user::normal_email},
    text,
};

/// How far the provider's clock may be from this server's.
const LEEWAY: TimeDelta = TimeDelta::seconds(60);

/// Someone whom the provider has vouched for, and whose groups the settings allow.
#[derive(Debug)]
pub struct Identity {
    pub person: ProviderUser,
    pub expires: DateTime<Utc>,
}

/// The audience that a token must have, and the setting that it comes from, which a failure names.
#[derive(Clone, Copy)]
pub struct ExpectedAudience<'a> {
    pub value: &'a str,
    pub setting: &'static str,
}

/// The JSON object inside a token.
pub struct Claims(pub Value);

/// Reads a claim that may be one string or a list of them.
fn strings(claim: &Value) -> Vec<&str> {
    match claim {
        Value::String(one) => vec![one],
        Value::Array(several) => several.iter().filter_map(Value::as_str).collect(),
        _ => Vec::new(),
    }
}

impl Claims {
    /// An empty string counts as no claim.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0[name].as_str().filter(|text| !text.is_empty())
    }

    fn instant(&self, name: &str) -> Option<DateTime<Utc>> {
        // The clamp keeps an absurd date from overflowing when the leeway is added to it.
        let seconds = self.0[name].as_f64()?.clamp(0.0, 1e11);
        DateTime::from_timestamp(seconds as i64, 0)
    }

    /// A name with dots may be a path, as Keycloak's `realm_access.roles` is.
    fn groups(&self, claim: &str) -> Option<&Value> {
        if let Some(groups) = self.0.get(claim) {
            return Some(groups);
        }
        let mut value = &self.0;
        for part in claim.split('.') {
            value = value.get(part)?;
        }
        Some(value)
    }

    pub fn check(&self, issuer: &str, audience: ExpectedAudience, now: DateTime<Utc>) -> Result<(), Failure> {
        let fault = if self.text("iss") != Some(issuer) {
            format!("its issuer is {}, but PANSY_OIDC_ISSUER is {issuer:?}", self.0["iss"])
        } else if !strings(&self.0["aud"]).contains(&audience.value) {
            format!("its audience is {}, but {} is {:?}", self.0["aud"], audience.setting, audience.value)
        } else if self.instant("exp").is_none_or(|end| end + LEEWAY < now) {
            "it has expired, or this server's clock is wrong".to_owned()
        } else if self.instant("nbf").is_some_and(|start| start - LEEWAY > now) {
            "it is not valid yet, or this server's clock is wrong".to_owned()
        } else {
            return Ok(());
        };
        Err(Reason::InvalidToken.because(format!("a token was refused: {fault}")))
    }

    /// Whether a claim is missing that the provider's userinfo endpoint may supply.
    pub fn needs_userinfo(&self, settings: &Settings) -> bool {
        self.text("email").is_none()
            || self.0["email_verified"].is_null()
            || (!settings.allowed_groups.is_empty() && self.groups(&settings.groups_claim).is_none())
    }

    /// Fills in the claims that the token lacks. Those that it has are kept.
    pub fn add_userinfo(&mut self, mut userinfo: Value) -> Result<(), Failure> {
        if userinfo["sub"] != self.0["sub"] {
            return Err(Reason::InvalidToken.because("userinfo describes another subject than the ID token"));
        }
        // `email_verified` counts only if it comes from the same source as the address, or both give the same address.
        match self.text("email") {
            None => self.0["email_verified"] = Value::Null,
            Some(email) if userinfo["email"] != email => userinfo["email_verified"] = Value::Null,
            Some(_) => {}
        }
        for (name, value) in userinfo.as_object().into_iter().flatten() {
            if self.0[name].is_null() {
                self.0[name] = value.clone();
            }
        }
        Ok(())
    }

    /// Refuses someone who is in none of the allowed groups.
    pub fn into_identity(self, settings: &Settings) -> Result<Identity, Failure> {
        let Some(subject) = self.text("sub") else {
            return Err(Reason::InvalidToken.because("a token has no subject"));
        };
        self.check_groups(subject, settings)?;
        let handle = self.text("email").or(self.text("preferred_username"));
        let email = self.text("email").and_then(|email| normal_email(email).ok());
        let (verified_email, unverified_email) = if self.is_email_verified() { (email, None) } else { (None, email) };
        let person = ProviderUser {
            issuer: settings.issuer.clone(),
            subject_hash: secret::hash(subject),
            name: self.display_name(),
            verified_email,
            unverified_email,
            handle: handle.map(text::summary),
            // By naming the groups that may enter, the operator has in effect invited their members.
            needs_invitation: settings.allowed_groups.is_empty() && !settings.admit_all,
        };
        Ok(Identity { person, expires: self.instant("exp").unwrap_or_default() + LEEWAY })
    }

    fn check_groups(&self, subject: &str, settings: &Settings) -> Result<(), Failure> {
        let Settings { allowed_groups, groups_claim, .. } = settings;
        let groups = self.groups(groups_claim).map(strings).unwrap_or_default();
        if allowed_groups.is_empty() || allowed_groups.iter().any(|allowed| groups.contains(&allowed.as_str())) {
            return Ok(());
        }
        Err(Reason::NotInGroup.because(format!(
            "{subject:?} has the {groups_claim} {groups:?}, and none is in PANSY_OIDC_ALLOWED_GROUPS: if that is \
             wrong, look at PANSY_OIDC_GROUPS_CLAIM and PANSY_OIDC_SCOPES"
        )))
    }

    fn is_email_verified(&self) -> bool {
        // Some providers send the flag as a string.
        self.0["email_verified"] == true || self.text("email_verified") == Some("true")
    }

    fn display_name(&self) -> String {
        let email_before_at = self.text("email").and_then(|email| email.split('@').next());
        for candidate in [self.text("name"), self.text("preferred_username"), email_before_at] {
            let name = text::summary(candidate.unwrap_or_default());
            if !name.is_empty() {
                return name;
            }
        }
        "Gardener".to_owned()
    }
}
