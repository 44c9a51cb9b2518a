//! From a token's claims to a person.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;

use super::{Failure, Settings, Why, secret};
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

pub struct Claims(pub Value);

/// A claim that may be one string or a list of them.
fn strings(claim: &Value) -> Vec<&str> {
    claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice).iter().filter_map(Value::as_str).collect()
}

impl Claims {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0[name].as_str().filter(|text| !text.is_empty())
    }

    fn instant(&self, name: &str) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp(self.0[name].as_f64()?.clamp(0.0, 1e11) as i64, 0)
    }

    /// A name with dots may be a path, as Keycloak's `realm_access.roles` is.
    fn groups(&self, claim: &str) -> Option<&Value> {
        self.0.get(claim).or_else(|| claim.split('.').try_fold(&self.0, |value, part| value.get(part)))
    }

    pub fn check(&self, issuer: &str, audience: &str, its_setting: &str, now: DateTime<Utc>) -> Result<(), Failure> {
        let wrong = if self.text("iss") != Some(issuer) {
            format!("its issuer is {}, but PANSY_OIDC_ISSUER is {issuer:?}", self.0["iss"])
        } else if !strings(&self.0["aud"]).contains(&audience) {
            format!("its audience is {}, but {its_setting} is {audience:?}", self.0["aud"])
        } else if self.instant("exp").is_none_or(|end| end + LEEWAY < now) {
            "it has expired, or this server's clock is wrong".to_owned()
        } else if self.instant("nbf").is_some_and(|start| start - LEEWAY > now) {
            "it is not valid yet, or this server's clock is wrong".to_owned()
        } else {
            return Ok(());
        };
        Err(Why::InvalidToken.because(format!("a token was refused: {wrong}")))
    }

    /// Whether it lacks something that userinfo may have.
    pub fn is_sparse(&self, settings: &Settings) -> bool {
        self.text("email").is_none()
            || self.0["email_verified"].is_null()
            || (!settings.allowed_groups.is_empty() && self.groups(&settings.groups_claim).is_none())
    }

    pub fn add_userinfo(&mut self, mut userinfo: Value) -> Result<(), Failure> {
        if userinfo["sub"] != self.0["sub"] {
            return Err(Why::InvalidToken.because("userinfo describes another subject than the ID token"));
        }
        // A verdict on one address says nothing of another.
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

    pub fn admit(self, settings: &Settings) -> Result<Identity, Failure> {
        let subject = self.text("sub").ok_or_else(|| Why::InvalidToken.because("a token has no subject"))?.to_owned();
        let Settings { allowed_groups, groups_claim, .. } = settings;
        let groups = self.groups(groups_claim).map(strings).unwrap_or_default();
        if !allowed_groups.is_empty() && !allowed_groups.iter().any(|allowed| groups.contains(&allowed.as_str())) {
            return Err(Why::NotInGroup.because(format!(
                "{subject:?} has the {groups_claim} {groups:?}, and none is in PANSY_OIDC_ALLOWED_GROUPS: if that is \
                 wrong, look at PANSY_OIDC_GROUPS_CLAIM and PANSY_OIDC_SCOPES"
            )));
        }
        let verified = self.0["email_verified"] == true || self.text("email_verified") == Some("true");
        let email = self.text("email").filter(|_| verified).and_then(|email| normal_email(email).ok());
        let names = [
            self.text("name"),
            self.text("preferred_username"),
            self.text("email").and_then(|email| email.split('@').next()),
        ];
        let name = names.into_iter().flatten().map(text::summary).find(|name| !name.is_empty());
        let handle = self.text("email").or(self.text("preferred_username"));
        let person = ProviderUser {
            issuer: settings.issuer.clone(),
            subject_hash: secret::hash(&subject),
            name: name.unwrap_or_else(|| "Gardener".to_owned()),
            verified_email: email,
            handle: handle.map(text::summary),
            // Naming the groups that may enter is the operator's way of inviting their members.
            needs_invitation: allowed_groups.is_empty() && !settings.admit_all,
        };
        Ok(Identity { person, expires: self.instant("exp").unwrap_or_default() + LEEWAY })
    }
}
