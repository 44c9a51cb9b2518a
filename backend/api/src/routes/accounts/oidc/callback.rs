//! The route to which the identity provider sends the browser back, and which finishes the sign-in.

use actix_web::{HttpRequest, get, web::Data};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    identities::{landing_url, pending_identity_cookie},
    ongoing_sign_in::{self, OngoingSignIn},
    redirect::{NextStep, redirect},
};
use crate::{
    Problem, State, cookies,
    error_code::ErrorCode::{NotFound, Unavailable},
    extract::Query,
    login,
    reply::Reply,
    route::Routes,
};
use auth::oidc::{Failure, Provider, Reason};
use domain::text;
use service::{
    Error,
    accounts::identities::{self, Arrival},
};

pub fn register(routes: &mut Routes) {
    // It answers a browser, so it reports an outage by a redirect to the sign-in page.
    routes.add(finish_oidc_login).errors(&[NotFound]).never_gives(&[Unavailable]);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CallbackQuery {
    /// As it was sent to the provider.
    state: Option<String>,
    /// The authorization code.
    code: Option<String>,
    /// The provider's issuer, if it names itself.
    iss: Option<String>,
    /// Why the provider refused, in place of a code.
    error: Option<String>,
    /// The provider's own words, which go to the log alone.
    error_description: Option<String>,
}

/// Take the browser back from the identity provider.
///
/// This is the redirect URI to register with the provider, and only a browser coming from there has use for it. A
/// first sign-in makes the account, if registration allows. But if they may have an account with a password, the
/// browser goes to `login?step=identity`, where `get_pending_identity` says what they can do.
#[utoipa::path(
    tag = "accounts",
    params(CallbackQuery),
    responses((status = 303, description = "To the page first asked for, with the login cookie; to a page that asks about the pending identity; or to `login?error=` with a code.")),
)]
#[get("/auth/oidc/callback")]
async fn finish_oidc_login(
    state: Data<State>,
    provider: Data<Provider>,
    request: HttpRequest,
    Query(query): Query<CallbackQuery>,
) -> Reply {
    let mut response = redirect(&state.site, finish_sign_in(&state, &provider, &request, &query).await);
    // Whatever the outcome, this sign-in is over.
    let cookie_name = ongoing_sign_in::cookie_name(query.state.as_deref().unwrap_or_default());
    response.add_cookie(&cookies::expired_cookie(&state.site, &cookie_name)).map_err(Error::internal)?;
    Ok(response)
}

async fn finish_sign_in(
    state: &State,
    provider: &Provider,
    request: &HttpRequest,
    query: &CallbackQuery,
) -> Result<NextStep, Problem> {
    let sign_in = query.state.as_deref().and_then(|oauth_state| OngoingSignIn::from_cookie(request, oauth_state));
    let Some(OngoingSignIn { attempt, return_to, invite, link }) = sign_in else {
        let detail = "a sign-in came back without its cookie: it took too long, or began at an address other than \
            PANSY_BASE_URL";
        return Err(Reason::Expired.because(detail).into());
    };
    let code = authorization_code(query, &provider.settings.issuer)?;
    let person = provider.identity_for_code(&attempt, code).await?.person;
    let site = &state.site;

    if let Some(proof) = link {
        if proof != ongoing_sign_in::link_proof(request, &attempt)? {
            return Err(Error::NotSignedIn.into());
        }
        let actor = login::actor_for_cookie(state, request).await?;
        let secret = state.service.call(move |service| identities::propose_link(service, actor, person)).await?;
        let url = site.return_url(return_to.as_deref());
        return Ok(NextStep { url, cookie: pending_identity_cookie(site, secret) });
    }

    let requested_page = return_to.clone();
    let arrival =
        state.service.call(move |service| identities::log_in_as(service, person, invite.as_deref(), return_to)).await?;
    match arrival {
        Arrival::SignedIn(login) => {
            let url = landing_url(site, &login, requested_page.as_deref());
            Ok(NextStep { url, cookie: cookies::login_cookie(site, login.secret) })
        }
        Arrival::Pending(secret) => {
            let url = site.return_url(Some("login?step=identity"));
            Ok(NextStep { url, cookie: pending_identity_cookie(site, secret) })
        }
    }
}

/// The code that the provider has sent, or else why it sent none.
fn authorization_code<'a>(query: &'a CallbackQuery, issuer: &str) -> Result<&'a str, Failure> {
    if query.iss.as_ref().is_some_and(|named| named != issuer) {
        let detail = format!("{} answered, but PANSY_OIDC_ISSUER is {issuer:?}", quote_for_log(&query.iss));
        return Err(Reason::InvalidToken.because(detail));
    }
    if query.error.is_none()
        && let Some(code) = &query.code
    {
        return Ok(code);
    }
    let refusal =
        format!("the provider answered {} {}", quote_for_log(&query.error), quote_for_log(&query.error_description));
    if query.error.as_deref() == Some("access_denied") {
        return Err(Reason::Cancelled.because(refusal));
    }
    Err(Reason::Misconfigured.because(format!("{refusal}: look at PANSY_OIDC_CLIENT_ID and PANSY_OIDC_SCOPES")))
}

/// Anyone can put anything in the query, so its values are shortened and escaped before they are logged.
fn quote_for_log(value: &Option<String>) -> String {
    format!("{:?}", text::shorten(value.as_deref().unwrap_or_default(), 200))
}
