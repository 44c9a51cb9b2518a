//! Accounts and their API tokens, with the rules for an email address and a password.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    ids::{TokenId, UserId},
    invalid::Invalid,
};

text_enum! {
    /// Who may make an account. `invite` asks for a link, except of the identity provider's users whom the settings admit.
    Registration { Open = "open", Invite = "invite", Closed = "closed" }
}

#[derive(Debug, Clone, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct User {
    pub id: UserId,
    /// `null` if the identity provider gave none that Pansy could take.
    #[schema(required)]
    pub email: Option<String>,
    /// Whether its owner has followed the link that was sent to it. Reminders and password resets need that.
    pub email_confirmed: bool,
    pub display_name: String,
    pub admin: bool,
    /// Whether the assistant may start a goal loop. Switching it off pauses any that is active.
    pub goal_loop: bool,
    pub has_password: bool,
    /// Whether it has an identity at the provider.
    pub linked: bool,
    /// Who that identity is, in the provider's words. `null` with none, and until it next signs in if that is not known.
    #[schema(required)]
    pub linked_as: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewUser {
    pub email: String,
    /// 8 to 1,000 characters.
    pub password: String,
    /// The start of the email address by default.
    pub display_name: Option<String>,
    /// The token of an invitation, or of the first-run link.
    pub invite: Option<String>,
}

patch!(UserPatch for User { display_name: String, goal_loop: bool });

/// The form in which an address is stored and compared.
pub fn normal_email(email: &str) -> Result<String, Invalid> {
    let email = email.trim().to_lowercase();
    let mut invalid = Invalid::default();
    invalid.name("email", &email);
    let has_name_and_host = match email.split_once('@') {
        Some((name, host)) => !name.is_empty() && !host.is_empty() && !host.contains('@'),
        None => false,
    };
    invalid.check("email", has_name_and_host && !email.contains(char::is_whitespace), "must be an email address");
    invalid.into_result()?;
    Ok(email)
}

pub fn check_password(invalid: &mut Invalid, field: &str, password: &str) {
    invalid.check(field, (8..=1_000).contains(&password.chars().count()), "must be 8 to 1,000 characters");
}

impl User {
    pub fn new(new: &NewUser) -> Result<Self, Invalid> {
        // A bad email does not end the checking, so that every bad field is reported at once.
        let mut invalid = Invalid::default();
        let mut email = String::new();
        match normal_email(&new.email) {
            Ok(normal) => email = normal,
            Err(bad_email) => invalid = bad_email,
        }
        check_password(&mut invalid, "password", &new.password);
        if let Some(name) = &new.display_name {
            invalid.name("displayName", name);
        }
        invalid.into_result()?;
        let display_name = match &new.display_name {
            Some(name) => name.clone(),
            None => email.chars().take_while(|c| *c != '@').collect(),
        };
        Ok(Self { email: Some(email), display_name, ..Self::default() })
    }

    pub fn patched(mut self, patch: UserPatch) -> Result<Self, Invalid> {
        patch.assign(&mut self);
        let mut invalid = Invalid::default();
        invalid.name("displayName", &self.display_name);
        invalid.into_result()?;
        Ok(self)
    }
}

/// A personal API token. Its secret is shown once and stored hashed.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    pub id: TokenId,
    pub name: String,
    pub read_only: bool,
    pub created_at: DateTime<Utc>,
    /// To the nearest hour.
    #[schema(required)]
    pub last_used_at: Option<DateTime<Utc>>,
}
