//! The redirects that lead a browser through a sign-in at the identity provider.

use actix_web::{
    HttpResponse,
    cookie::Cookie,
    http::header::{CACHE_CONTROL, LOCATION},
};
use url::Url;

use crate::{Problem, Site};

/// Where the browser goes next, and the cookie that it takes along.
pub struct NextStep {
    pub url: Url,
    pub cookie: Cookie<'static>,
}

/// After a failure the browser goes to the web app's sign-in page, which is given only the error's code to word.
pub fn redirect(site: &Site, outcome: Result<NextStep, Problem>) -> HttpResponse {
    let mut response = HttpResponse::SeeOther();
    let location = match outcome {
        Ok(next_step) => {
            response.cookie(next_step.cookie);
            next_step.url.to_string()
        }
        Err(problem) => site.link(&format!("login?error={}", problem.code())),
    };
    response.insert_header((LOCATION, location)).insert_header((CACHE_CONTROL, "no-store")).finish()
}
