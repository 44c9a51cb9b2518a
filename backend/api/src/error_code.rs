//! Every error code of the REST API, and what the OpenAPI document says of each. A route names the codes that it can
//! give in its file's `register`.

use serde_json::{Value, json};

/// The document lists codes in this order, so keep them sorted by HTTP status.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ErrorCode {
    BadRequest,
    NotSignedIn,
    InvalidToken,
    WrongPassword,
    RoleTooLow,
    NotAdmin,
    NotYourPlant,
    InvalidInvitation,
    InvalidLink,
    LocalAuthOff,
    SignInRequired,
    ReadOnlyToken,
    CrossSite,
    NotInGroup,
    RegistrationClosed,
    LinkRequired,
    NotFound,
    NoRoom,
    StalePlan,
    NotPlantable,
    ObjectRemoved,
    Locked,
    PlantInUse,
    SeedLotInUse,
    EmailTaken,
    NoPassword,
    NoEmail,
    EmailUnconfirmed,
    ChannelOff,
    UserChanged,
    SignInExpired,
    IdentityTaken,
    PublicLinkChanged,
    AlreadyMember,
    LastOwner,
    LastAdmin,
    QueueFull,
    RevertConflict,
    ChangeSetOpen,
    NotReverted,
    PhotoInUse,
    AlreadyReverted,
    NothingToUndo,
    NothingToRedo,
    NotLatest,
    TooLate,
    GoalLoopActive,
    GoalLoopPaused,
    GoalLoopEnded,
    GoalLoopNoBudget,
    GoalLoopOff,
    GoalLoopUnreadable,
    Stale,
    TooLarge,
    CompressedBody,
    NotJson,
    Invalid,
    IdempotencyKeyReused,
    TooManyAttempts,
    TooManyMessages,
    Internal,
    Unavailable,
    ProviderUnavailable,
    Misconfigured,
}

pub struct ErrorDescription {
    /// The `code` of the problem document.
    pub code: &'static str,
    pub status: u16,
    /// When a client gets this error.
    pub when: &'static str,
    /// The fields of an example problem document, apart from those that follow from `code` and `status`.
    pub example: Value,
}

impl ErrorCode {
    pub fn description(self) -> ErrorDescription {
        match self {
            Self::BadRequest => ErrorDescription {
                code: "bad_request",
                status: 400,
                when: "The body broke off.",
                example: json!({ "detail": "The body can't be read: payload reached EOF before completing." }),
            },
            Self::NotSignedIn => ErrorDescription {
                code: "not_signed_in",
                status: 401,
                when: "There is no login or token, or it has ended.",
                example: json!({ "detail": "Sign in first." }),
            },
            Self::InvalidToken => ErrorDescription {
                code: "invalid_token",
                status: 401,
                when: "The identity provider's token is not valid here.",
                example: json!({ "detail": "That token is not valid here, or has expired." }),
            },
            Self::WrongPassword => ErrorDescription {
                code: "wrong_password",
                status: 401,
                when: "No account has that email and password.",
                example: json!({ "detail": "That email and password don't match an account." }),
            },
            Self::RoleTooLow => ErrorDescription {
                code: "role_too_low",
                status: 403,
                when: "The caller's role in the garden doesn't allow it.",
                example: json!({ "detail": "Only an owner of this garden can do that." }),
            },
            Self::NotAdmin => ErrorDescription {
                code: "not_admin",
                status: 403,
                when: "The caller is no admin of this server.",
                example: json!({ "detail": "Only an admin of this server can do that." }),
            },
            Self::NotYourPlant => ErrorDescription {
                code: "not_your_plant",
                status: 403,
                when: "The plant is built in, or is someone else's.",
                example: json!({ "detail": "Only a plant that you added can be changed or deleted." }),
            },
            Self::InvalidInvitation => ErrorDescription {
                code: "invalid_invitation",
                status: 403,
                when: "The link has expired, or has been used or withdrawn; or it was made before the caller left \
                    its garden or their role there was lowered.",
                example: json!({
                    "detail": "This link has expired, or has been used or withdrawn. Ask for a new one.",
                }),
            },
            Self::InvalidLink => ErrorDescription {
                code: "invalid_link",
                status: 403,
                when: "The link from an email has expired, has been used, or is not the caller's.",
                example: json!({ "detail": "This link has expired, or has been used. Ask for a new one." }),
            },
            Self::LocalAuthOff => ErrorDescription {
                code: "local_auth_off",
                status: 403,
                when: "This server takes no passwords.",
                example: json!({ "detail": "This server signs people in through its identity provider alone." }),
            },
            Self::SignInRequired => ErrorDescription {
                code: "sign_in_required",
                status: 403,
                when: "It was asked with a personal API token.",
                example: json!({ "detail": "An API token can't do this. Sign in to do it." }),
            },
            Self::ReadOnlyToken => ErrorDescription {
                code: "read_only_token",
                status: 403,
                when: "The token is read-only.",
                example: json!({ "detail": "This token is read-only, so nothing was changed." }),
            },
            Self::CrossSite => ErrorDescription {
                code: "cross_site",
                status: 403,
                when: "A browser sent it from a page on another site.",
                example: json!({
                    "detail": "A page on another site can't do this. If the page is yours, look at PANSY_BASE_URL \
                        and PANSY_CORS_ORIGINS.",
                }),
            },
            Self::NotInGroup => ErrorDescription {
                code: "not_in_group",
                status: 403,
                when: "The identity provider's token is of someone outside the groups allowed.",
                example: json!({ "detail": "You are in none of the groups that may use this server." }),
            },
            Self::RegistrationClosed => ErrorDescription {
                code: "registration_closed",
                status: 403,
                when: "It would make an account, as an identity provider's token does on first use, and the \
                    server won't.",
                example: json!({ "detail": "This server takes no new accounts." }),
            },
            Self::LinkRequired => ErrorDescription {
                code: "link_required",
                status: 403,
                when: "The identity provider's token has no account here, and an account with a password has its \
                    email.",
                example: json!({
                    "detail": "An account here has your email. Sign in through the identity provider in a browser \
                        first, to link it.",
                }),
            },
            Self::NotFound => ErrorDescription {
                code: "not_found",
                status: 404,
                when: "It doesn't exist, is not the caller's to see, or is a feature that is off.",
                example: json!({ "detail": "There is no such garden." }),
            },
            Self::NoRoom => ErrorDescription {
                code: "no_room",
                status: 409,
                when: "There is no free room for it.",
                example: json!({
                    "detail": "The garden has no free spot of 4 × 8 m. Make it smaller, or say where it goes.",
                }),
            },
            Self::StalePlan => ErrorDescription {
                code: "stale_plan",
                status: 409,
                when: "The plan is not the one that `expectTag` names, or the garden kept changing during the search.",
                example: json!({
                    "detail": "The plan is no longer the one that was previewed, so nothing was planted. Preview it again.",
                }),
            },
            Self::NotPlantable => ErrorDescription {
                code: "not_plantable",
                status: 409,
                when: "The object is a path, a tree or a structure.",
                example: json!({ "detail": "Shed is a structure. Only a bed, a pot or open ground can be planted." }),
            },
            Self::ObjectRemoved => ErrorDescription {
                code: "object_removed",
                status: 409,
                when: "The object is taken out by that day.",
                example: json!({ "detail": "Long bed is taken out from 1 Nov 2026." }),
            },
            Self::Locked => ErrorDescription {
                code: "locked",
                status: 409,
                when: "A locked object can't be moved, reshaped or deleted.",
                example: json!({ "detail": "Long bed is locked. Unlock it first." }),
            },
            Self::PlantInUse => ErrorDescription {
                code: "plant_in_use",
                status: 409,
                when: "A planting, a harvest or a seed lot names the plant.",
                example: json!({ "detail": "Oca has a seed lot." }),
            },
            Self::SeedLotInUse => ErrorDescription {
                code: "seed_lot_in_use",
                status: 409,
                when: "Plantings draw on the lot, so its plant can't change.",
                example: json!({ "detail": "Plantings of Tomato use this lot, so its plant can't change." }),
            },
            Self::EmailTaken => ErrorDescription {
                code: "email_taken",
                status: 409,
                when: "An account has that email already.",
                example: json!({ "detail": "There is already an account with that email. Sign in instead." }),
            },
            Self::NoPassword => ErrorDescription {
                code: "no_password",
                status: 409,
                when: "The account signs in through the identity provider alone.",
                example: json!({
                    "detail": "This account signs in through the identity provider, and has no password.",
                }),
            },
            Self::NoEmail => ErrorDescription {
                code: "no_email",
                status: 409,
                when: "The account has no email address.",
                example: json!({ "detail": "This account has no email address." }),
            },
            Self::EmailUnconfirmed => ErrorDescription {
                code: "email_unconfirmed",
                status: 409,
                when: "The caller's email address is not confirmed.",
                example: json!({ "detail": "Confirm your email address first, in Settings." }),
            },
            Self::ChannelOff => ErrorDescription {
                code: "channel_off",
                status: 409,
                when: "The server is not set up for email, or for ntfy.",
                example: json!({ "detail": "This server can't send email. Whoever runs it can set PANSY_SMTP_URL." }),
            },
            Self::UserChanged => ErrorDescription {
                code: "user_changed",
                status: 409,
                when: "The header `Pansy-User-Id` names another user than the one who is signed in.",
                example: json!({ "detail": "Another account is signed in now, so nothing was changed." }),
            },
            Self::SignInExpired => ErrorDescription {
                code: "sign_in_expired",
                status: 409,
                when: "That identity is not pending in this browser, or not for this purpose.",
                example: json!({
                    "detail": "That sign-in at the identity provider has expired or been replaced. Start again.",
                }),
            },
            Self::IdentityTaken => ErrorDescription {
                code: "identity_taken",
                status: 409,
                when: "The identity has another account here.",
                example: json!({ "detail": "That identity already has an account here." }),
            },
            Self::PublicLinkChanged => ErrorDescription {
                code: "public_link_changed",
                status: 409,
                when: "The garden has a public link that is not the one named in `ifCreatedAt`.",
                example: json!({
                    "detail": "A public link was made for this garden in the meantime. It still works, and \
                        nothing was changed.",
                }),
            },
            Self::AlreadyMember => ErrorDescription {
                code: "already_member",
                status: 409,
                when: "They are a member already.",
                example: json!({ "detail": "Neighbour is a member already." }),
            },
            Self::LastOwner => ErrorDescription {
                code: "last_owner",
                status: 409,
                when: "It would leave a garden with members and no owner.",
                example: json!({ "detail": "A garden needs an owner. Make someone else an owner first." }),
            },
            Self::LastAdmin => ErrorDescription {
                code: "last_admin",
                status: 409,
                when: "It would leave the server with no admin.",
                example: json!({ "detail": "This server needs an admin. Make someone else an admin first." }),
            },
            Self::QueueFull => ErrorDescription {
                code: "queue_full",
                status: 409,
                when: "Ten of the caller's messages are waiting already.",
                example: json!({ "detail": "Ten of your messages are waiting already. Let those finish first." }),
            },
            Self::RevertConflict => ErrorDescription {
                code: "revert_conflict",
                status: 409,
                when: "Later changes stand in the way, and `conflicts` lists them all.",
                example: json!({
                    "detail": "This can't be undone cleanly, because the plan has changed since.",
                    "conflicts": [{
                        "kind": "changed",
                        "entity": "object",
                        "entityId": 1,
                        "field": "name",
                        "message": "The name of Long bed changed since.",
                        "details": { "kind": "fieldChanged", "record": { "kind": "named", "name": "Long bed" }, "field": "name" },
                        "leftOut": false,
                    }],
                }),
            },
            Self::ChangeSetOpen => ErrorDescription {
                code: "change_set_open",
                status: 409,
                when: "A turn is still writing it, or the caller's latest action is a turn that has not ended.",
                example: json!({ "detail": "The assistant is still working on this. Wait for it, or stop it first." }),
            },
            Self::NotReverted => ErrorDescription {
                code: "not_reverted",
                status: 409,
                when: "It is in force, so there is nothing to bring back.",
                example: json!({ "detail": "This is not undone, so there is nothing to redo." }),
            },
            Self::PhotoInUse => ErrorDescription {
                code: "photo_in_use",
                status: 409,
                when: "A journal entry or the backdrop still names the photo.",
                example: json!({ "detail": "This photo is in the journal or under the plan. Take it out first." }),
            },
            Self::AlreadyReverted => ErrorDescription {
                code: "already_reverted",
                status: 409,
                when: "It stands undone already.",
                example: json!({ "detail": "This has been undone already." }),
            },
            Self::NothingToUndo => ErrorDescription {
                code: "nothing_to_undo",
                status: 409,
                when: "No change is left to take back.",
                example: json!({ "detail": "There is nothing of yours to undo." }),
            },
            Self::NothingToRedo => ErrorDescription {
                code: "nothing_to_redo",
                status: 409,
                when: "The caller has undone nothing since their last change.",
                example: json!({ "detail": "There is nothing of yours to redo." }),
            },
            Self::TooLate => ErrorDescription {
                code: "too_late",
                status: 409,
                when: "The request arrived after its `notAfter`.",
                example: json!({ "detail": "It reached the server late, when it might have changed other work than you meant. Use History instead." }),
            },
            Self::NotLatest => ErrorDescription {
                code: "not_latest",
                status: 409,
                when: "`changeSetId` is not the change set that the undo would take back.",
                example: json!({ "detail": "That is not your latest change, so nothing was undone." }),
            },
            Self::GoalLoopActive => ErrorDescription {
                code: "goal_loop_active",
                status: 409,
                when: "That can't be done to an active loop.",
                example: json!({ "detail": "The goal loop is active. Stop it first." }),
            },
            Self::GoalLoopPaused => ErrorDescription {
                code: "goal_loop_paused",
                status: 409,
                when: "That can't be done to a paused loop.",
                example: json!({ "detail": "The goal loop is paused. Stop it first." }),
            },
            Self::GoalLoopEnded => ErrorDescription {
                code: "goal_loop_ended",
                status: 409,
                when: "That can't be done to a loop that has ended.",
                example: json!({ "detail": "The goal loop has ended." }),
            },
            Self::GoalLoopNoBudget => ErrorDescription {
                code: "goal_loop_no_budget",
                status: 409,
                when: "The loop has no continuations left to resume with.",
                example: json!({
                    "detail": "The goal loop is paused, and has no continuations left. Raise its cap first.",
                }),
            },
            Self::GoalLoopOff => ErrorDescription {
                code: "goal_loop_off",
                status: 409,
                when: "The caller's `goalLoop` setting is off.",
                example: json!({ "detail": "The goal loop is switched off. Switch it on in Settings first." }),
            },
            Self::GoalLoopUnreadable => ErrorDescription {
                code: "goal_loop_unreadable",
                status: 409,
                when: "The loop's stored record is damaged.",
                example: json!({
                    "detail": "This goal loop's record can't be read, so it is left as it is. The server's log \
                        says more.",
                }),
            },
            Self::Stale => ErrorDescription {
                code: "stale",
                status: 412,
                when: "The row's tag is not the one that was sent, so the row has changed since it was read.",
                example: json!({ "detail": "This object has changed since it was read, so nothing was saved." }),
            },
            Self::TooLarge => ErrorDescription {
                code: "too_large",
                status: 413,
                when: "The body is past the limit that `detail` names.",
                example: json!({ "detail": "A JSON body is at most 8 MB." }),
            },
            Self::CompressedBody => ErrorDescription {
                code: "compressed_body",
                status: 415,
                when: "The request has a `Content-Encoding`.",
                example: json!({ "detail": "Send the body as it is, with no Content-Encoding." }),
            },
            Self::NotJson => ErrorDescription {
                code: "not_json",
                status: 415,
                when: "The body was not sent as `application/json`.",
                example: json!({ "detail": "Send the body as application/json." }),
            },
            Self::Invalid => ErrorDescription {
                code: "invalid",
                status: 422,
                when: "A value is missing, unknown or past a limit, and `errors` has a message for each.",
                example: json!({
                    "detail": "name: is required",
                    "errors": { "name": "is required" },
                    "faults": { "name": { "kind": "required" } },
                }),
            },
            Self::IdempotencyKeyReused => ErrorDescription {
                code: "idempotency_key_reused",
                status: 422,
                when: "The caller has used that `Idempotency-Key` for another request.",
                example: json!({
                    "detail": "That Idempotency-Key was used for another request, so nothing was changed. Send a new key.",
                }),
            },
            Self::TooManyAttempts => ErrorDescription {
                code: "too_many_attempts",
                status: 429,
                when: "Too many attempts have failed for that email, or from that address.",
                example: json!({ "detail": "Too many failed attempts. Try again in 15 min." }),
            },
            Self::TooManyMessages => ErrorDescription {
                code: "too_many_messages",
                status: 429,
                when: "Too many messages have been asked for.",
                example: json!({ "detail": "That is too many messages for now. Try again in 45 min." }),
            },
            Self::Internal => ErrorDescription {
                code: "internal",
                status: 500,
                when: "A fault of the server. The cause goes to its log alone.",
                example: json!({ "detail": "Something went wrong on the server. Its log says more." }),
            },
            Self::Unavailable => ErrorDescription {
                code: "unavailable",
                status: 503,
                when: "The database is down, or the disk is full. Try again after `Retry-After`.",
                example: json!({
                    "detail": "The server can't reach its database, or its disk is full. Try again shortly.",
                }),
            },
            Self::ProviderUnavailable => ErrorDescription {
                code: "provider_unavailable",
                status: 503,
                when: "The identity provider is needed, and can't be reached.",
                example: json!({ "detail": "The identity provider can't be used just now." }),
            },
            Self::Misconfigured => ErrorDescription {
                code: "misconfigured",
                status: 503,
                when: "The identity provider is needed, and doesn't fit the server's settings.",
                example: json!({ "detail": "The identity provider can't be used just now." }),
            },
        }
    }
}
