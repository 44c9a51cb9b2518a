//! Routes that send a browser to the identity provider: to sign in, or to link the account that is signed in.

use actix_web::{HttpRequest, HttpResponse, get, post, web::Data};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    ongoing_sign_in::{self, OngoingSignIn},
    redirect::{NextStep, redirect},
};
use crate::{
    Problem, Site, State,
    error_code::ErrorCode::{Internal, NotFound, Unavailable},
    extract::{Caller, Query},
    reply::Reply,
    route::Routes,
};
use auth::oidc::{Attempt, Provider};
use service::Error;

/// `returnTo` and `invite` travel in a cookie, which holds about 4,000 bytes. A longer value than this is ignored.
const MAX_PARAMETER_BYTES: usize = 1_000;

pub fn register(routes: &mut Routes) {
    // It answers a browser, so it reports a failure by a redirect to the sign-in page.
    routes.add(start_oidc_login).errors(&[NotFound]).never_gives(&[Internal, Unavailable]);
    routes.add(start_oidc_link).refuses_api_tokens().errors(&[NotFound]);
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct LoginQuery {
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
    params(LoginQuery),
    responses((status = 303, description = "To the provider, or to `login?error=` with a code.")),
)]
#[get("/auth/oidc/login")]
async fn start_oidc_login(
    state: Data<State>,
    provider: Data<Provider>,
    Query(query): Query<LoginQuery>,
) -> HttpResponse {
    redirect(&state.site, begin_login(&state.site, &provider, query).await)
}

async fn begin_login(site: &Site, provider: &Provider, query: LoginQuery) -> Result<NextStep, Problem> {
    let attempt = Attempt::new().map_err(Error::internal)?;
    let url = provider.authorization_url(&attempt).await?;
    let sign_in = OngoingSignIn {
        attempt,
        return_to: query.return_to.filter(|page| page.len() <= MAX_PARAMETER_BYTES),
        invite: query.invite.filter(|token| token.len() <= MAX_PARAMETER_BYTES),
        link: None,
    };
    Ok(NextStep { url, cookie: sign_in.to_cookie(site)? })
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
    let attempt = Attempt::new().map_err(Error::internal)?;
    let mut url = provider.authorization_url(&attempt).await?;
    if options.sign_in_again == Some(true) {
        url.query_pairs_mut().append_pair("prompt", "login");
    }
    let proof = ongoing_sign_in::link_proof(&request, &attempt)?;
    let sign_in =
        OngoingSignIn { attempt, return_to: Some("settings?step=link".to_owned()), invite: None, link: Some(proof) };
    Ok(HttpResponse::Ok().cookie(sign_in.to_cookie(&state.site)?).json(OidcLinkStart { url: url.into() }))
}
