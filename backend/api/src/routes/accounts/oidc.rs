//! Signing in through the identity provider. These routes exist only when one is set up.

use actix_web::{
    HttpRequest, HttpResponse,
    cookie::{Cookie, time::Duration},
    get,
    http::header::{CACHE_CONTROL, LOCATION},
    post,
    web::Data,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::{IntoParams, ToSchema};

use super::identities;
use crate::{
    Problem, Site, State,
    error_code::ErrorCode::{Internal, NotFound, Unavailable},
    extract::{Caller, Query},
    login,
    reply::Reply,
    route::Routes,
};
use auth::{
    oidc::{Attempt, Failure, Provider, Why},
    secret,
};
use domain::text;
use service::{Error, accounts::identities::Arrival};

const TIME_TO_SIGN_IN: Duration = Duration::minutes(15);
/// A cookie holds about 4,000 bytes.
const MOST_CARRIED_BYTES: usize = 1_000;

pub fn register(routes: &mut Routes) {
    // The two login routes answer a browser, so they report most failures by a redirect to the sign-in page.
    routes.add(start_oidc_login).errors(&[NotFound]).never_gives(&[Internal, Unavailable]);
    routes.add(start_oidc_link).refuses_api_tokens().errors(&[NotFound]);
    routes.add(finish_oidc_login).errors(&[NotFound]).never_gives(&[Unavailable]);
}

/// A sign-in under way. It lives in a cookie, which binds it to its browser and to no one instance.
#[derive(Serialize, Deserialize)]
struct Departure {
    attempt: Attempt,
    return_to: Option<String>,
    invite: Option<String>,
    /// For a link, its [`proof`].
    link: Option<String>,
}

/// That a link was begun by this very login. A sibling host can plant a cookie, but can't read the login's.
fn proof(request: &HttpRequest, attempt: &Attempt) -> Result<String, Error> {
    let login = request.cookie(login::COOKIE).ok_or(Error::NotSignedIn)?;
    Ok(secret::hash(&format!("link {} {}", login.value(), attempt.state)))
}

/// One for each sign-in, so that two tabs don't spoil each other's.
fn cookie(site: &Site, state: &str, value: String, lifetime: Duration) -> Cookie<'static> {
    let tag: String = state.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
    login::private_cookie(site, format!("pansy_oidc_{tag}"), value, lifetime)
}

async fn begin(
    site: &Site,
    provider: &Provider,
    start: Start,
    link: Option<&HttpRequest>,
) -> Result<(Url, Cookie<'static>), Problem> {
    let carried = |text: Option<String>| text.filter(|text| text.len() <= MOST_CARRIED_BYTES);
    let attempt = Attempt::new().map_err(Error::internal)?;
    let url = provider.authorization_url(&attempt).await?;
    let link = link.map(|request| proof(request, &attempt)).transpose()?;
    let departure = Departure { attempt, return_to: carried(start.return_to), invite: carried(start.invite), link };
    let value = URL_SAFE_NO_PAD.encode(serde_json::to_vec(&departure).map_err(Error::internal)?);
    Ok((url, cookie(site, &departure.attempt.state, value, TIME_TO_SIGN_IN)))
}

/// A failure goes to the SPA's page for it, by its code alone.
fn redirect(site: &Site, outcome: Result<(Url, Option<Cookie>), Problem>) -> HttpResponse {
    let (url, cookie) = match outcome {
        Ok((url, cookie)) => (url.into(), cookie),
        Err(problem) => (site.link(&format!("login?error={}", problem.code())), None),
    };
    let mut response = HttpResponse::SeeOther();
    cookie.map(|cookie| response.cookie(cookie));
    response.insert_header((LOCATION, url)).insert_header((CACHE_CONTROL, "no-store")).finish()
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Start {
    /// The page to come back to, as a path under the base URL. Another site's is ignored.
    return_to: Option<String>,
    /// The token of an invitation, or of the first-run link.
    invite: Option<String>,
}

/// Send the browser to the identity provider.
///
/// For a browser to visit, not for a script to fetch. It sets a cookie that ties the sign-in to that browser for 15
/// minutes. The route exists only when `capabilities.oidc` is true.
#[utoipa::path(
    tag = "accounts",
    params(Start),
    responses((status = 303, description = "To the provider, or to `login?error=` with a code.")),
)]
#[get("/auth/oidc/login")]
async fn start_oidc_login(state: Data<State>, provider: Data<Provider>, Query(start): Query<Start>) -> HttpResponse {
    redirect(&state.site, begin(&state.site, &provider, start, None).await.map(|(url, cookie)| (url, Some(cookie))))
}

#[derive(Serialize, ToSchema)]
struct OidcLinkStart {
    /// Where to send the browser. It comes back to the settings page.
    url: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct LinkOptions {
    /// Whether the provider should ask who they are, even if someone is signed in there.
    sign_in_again: Option<bool>,
}

/// Begin linking the caller's account to an identity at the provider.
///
/// Send the browser to `url` with the cookie that this sets. Once it is back, `get_pending_identity` says who the
/// provider has named, and `confirm_oidc_link` links them. The route exists only when `capabilities.oidc` is true.
#[utoipa::path(
    tag = "accounts",
    params(LinkOptions),
    responses((status = 200, description = "The way there, with a cookie.", body = OidcLinkStart)),
)]
#[post("/auth/oidc/link")]
async fn start_oidc_link(
    caller: Caller,
    request: HttpRequest,
    state: Data<State>,
    provider: Data<Provider>,
    Query(options): Query<LinkOptions>,
) -> Reply {
    caller.actor.check_in_person()?;
    let start = Start { return_to: Some("settings?step=link".to_owned()), invite: None };
    let (mut url, cookie) = begin(&state.site, &provider, start, Some(&request)).await?;
    if options.sign_in_again == Some(true) {
        url.query_pairs_mut().append_pair("prompt", "login");
    }
    Ok(HttpResponse::Ok().cookie(cookie).json(OidcLinkStart { url: url.into() }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Answer {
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

impl Answer {
    fn code(&self, provider: &Provider) -> Result<&str, Failure> {
        let said = |text: &Option<String>| format!("{:?}", text::shorten(text.as_deref().unwrap_or_default(), 200));
        if self.iss.as_ref().is_some_and(|issuer| *issuer != provider.settings.issuer) {
            let issuer = &provider.settings.issuer;
            return Err(
                Why::InvalidToken.because(format!("{} answered, but PANSY_OIDC_ISSUER is {issuer:?}", said(&self.iss)))
            );
        }
        let refusal = format!("the provider answered {} {}", said(&self.error), said(&self.error_description));
        match (self.error.as_deref(), &self.code) {
            (None, Some(code)) => Ok(code),
            (Some("access_denied"), _) => Err(Why::Cancelled.because(refusal)),
            _ => {
                Err(Why::Misconfigured
                    .because(format!("{refusal}: look at PANSY_OIDC_CLIENT_ID and PANSY_OIDC_SCOPES")))
            }
        }
    }
}

/// Take the browser back from the identity provider.
///
/// This is the redirect URI to register with the provider, and only a browser coming from there has use for it. A
/// first sign-in makes the account, if registration allows. But if they may have an account with a password, the
/// browser goes to `login?step=identity`, where `get_pending_identity` says what they can do.
#[utoipa::path(
    tag = "accounts",
    params(Answer),
    responses((status = 303, description = "To the page first asked for, with the login cookie; to a page that asks about the pending identity; or to `login?error=` with a code.")),
)]
#[get("/auth/oidc/callback")]
async fn finish_oidc_login(
    state: Data<State>,
    provider: Data<Provider>,
    request: HttpRequest,
    Query(answer): Query<Answer>,
) -> Reply {
    let spent = cookie(&state.site, answer.state.as_deref().unwrap_or_default(), String::new(), Duration::ZERO);
    let kept = request.cookie(spent.name()).and_then(|cookie| URL_SAFE_NO_PAD.decode(cookie.value()).ok());
    let departure = kept.and_then(|json| serde_json::from_slice::<Departure>(&json).ok());
    let departure = departure.filter(|departure| answer.state.as_ref() == Some(&departure.attempt.state));
    let mut response = redirect(&state.site, finish(&state, &provider, &request, &answer, departure).await);
    response.add_cookie(&spent).map_err(Error::internal)?;
    Ok(response)
}

async fn finish(
    state: &State,
    provider: &Provider,
    request: &HttpRequest,
    answer: &Answer,
    departure: Option<Departure>,
) -> Result<(Url, Option<Cookie<'static>>), Problem> {
    let Departure { attempt, return_to, invite, link } = departure.ok_or_else(|| {
        Why::Expired.because("a sign-in came back without its cookie: it took too long, or began at an address other than PANSY_BASE_URL")
    })?;
    let person = provider.finish(&attempt, answer.code(provider)?).await?.person;
    let site = &state.site;
    if let Some(link) = link {
        (link == proof(request, &attempt)?).then_some(()).ok_or(Error::NotSignedIn)?;
        let actor = login::by_cookie(state, request).await?;
        let secret = state
            .service
            .call(move |service| service::accounts::identities::propose_link(service, actor, person))
            .await?;
        return Ok((site.return_url(return_to.as_deref()), Some(identities::cookie(site, secret))));
    }
    let asked_for = return_to.clone();
    match state
        .service
        .call(move |service| service::accounts::identities::log_in_as(service, person, invite.as_deref(), asked_for))
        .await?
    {
        Arrival::SignedIn(signed_in) => {
            let url = identities::landing_url(site, &signed_in, return_to.as_deref());
            Ok((url, Some(login::cookie(site, signed_in.secret))))
        }
        Arrival::Pending(secret) => {
            Ok((site.return_url(Some("login?step=identity")), Some(identities::cookie(site, secret))))
        }
    }
}
