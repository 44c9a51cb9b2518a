//! Serves the files that are embedded in the binary: the web app, and the API's reference page at `/api/docs`.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder,
    http::{
        Method,
        header::{AcceptEncoding, CACHE_CONTROL, CONTENT_SECURITY_POLICY, ContentEncoding, Encoding, LOCATION, VARY},
    },
    web::Data,
};

use crate::{Problem, State, reply::Reply};
use auth::secret;
use service::Error;

/// This text in `index.html` is replaced by a new nonce on each load. The nonce allows the few styles that the web
/// app's libraries add while it runs.
const NONCE_PLACEHOLDER: &str = "PANSY_STYLE_NONCE";
/// The reference page's Content-Security-Policy. It allows `data:` images for the icons in the page's style sheet.
const REFERENCE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
     connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A service worker runs under the policy that its own file came with, and this one fetches the web app's files.
const SERVICE_WORKER_POLICY: &str = "default-src 'none'; connect-src 'self'; frame-ancestors 'none'";

/// The files that the binary carries, which the command line hands over.
#[derive(Clone, Copy)]
pub struct Embedded {
    /// Finds a file of the web app's build by its path there, such as `index.html`.
    pub web_file: fn(&str) -> Option<WebFile>,
    pub openapi_yaml: &'static str,
}

pub struct WebFile {
    pub content_type: String,
    pub content: &'static [u8],
}

/// Answers every request that matches no route. Outside `/api`, `/assets` and `/.well-known`, a path that is not a
/// file is one of the web app's own pages, and gets `index.html`.
pub async fn serve(request: HttpRequest, state: Data<State>) -> Reply {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Err(Problem::no_route());
    }
    let path = request.path().trim_start_matches('/');
    let top_folder = path.split('/').next().unwrap_or_default();
    if top_folder == "api" {
        return reference_page(state.embedded, path);
    }
    let is_asset = top_folder == "assets";
    if path != "index.html"
        && let Some(file) = (state.embedded.web_file)(path)
    {
        // An asset's name has a hash of its content in it, so a browser may keep it for good.
        let cache_control = if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" };
        let mut response = HttpResponse::Ok();
        response.insert_header((CACHE_CONTROL, cache_control));
        response.content_type(file.content_type.as_str());
        response.insert_header((VARY, "Accept-Encoding"));
        if path == "sw.js" {
            response.insert_header((CONTENT_SECURITY_POLICY, SERVICE_WORKER_POLICY));
        }
        if let Some((encoding, compressed)) = compressed_copy(state.embedded, &request, path) {
            return Ok(response.insert_header(encoding).body(compressed.content));
        }
        return Ok(response.body(file.content));
    }
    if is_asset || top_folder == ".well-known" {
        return Err(Problem::no_route());
    }
    index_page(&state)
}

fn index_page(state: &State) -> Reply {
    let index = (state.embedded.web_file)("index.html").ok_or_else(Problem::no_route)?;
    // This is safe to put in HTML, because a URL's path has its quotes and angle brackets percent-encoded.
    let base_tag = format!("<base href=\"{}\"", state.site.base_url.path());
    let nonce = secret::generate().map_err(Error::internal)?;
    let page = String::from_utf8_lossy(index.content)
        .replacen("<base href=\"/\"", &base_tag, 1)
        .replace(NONCE_PLACEHOLDER, &nonce);
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data: blob:; \
         font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    );
    Ok(html_response(&policy).body(page))
}

/// The page's links are relative, so they work from `/api/docs` but not from `/api/docs/`, which is redirected.
fn reference_page(embedded: Embedded, path: &str) -> Reply {
    match path {
        "api/docs" => {
            let page = (embedded.web_file)("api/docs.html").ok_or_else(Problem::no_route)?;
            Ok(html_response(REFERENCE_POLICY).body(page.content))
        }
        "api/docs/" => Ok(HttpResponse::PermanentRedirect().insert_header((LOCATION, "../docs")).finish()),
        _ => Err(Problem::no_route()),
    }
}

fn html_response(content_security_policy: &str) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.insert_header((CACHE_CONTROL, "no-cache"));
    response.insert_header((CONTENT_SECURITY_POLICY, content_security_policy));
    response.content_type("text/html; charset=utf-8");
    response
}

/// The web app's build leaves a `.br` and a `.gz` beside each file that is worth compressing. This finds one that the
/// client accepts.
fn compressed_copy(embedded: Embedded, request: &HttpRequest, path: &str) -> Option<(ContentEncoding, WebFile)> {
    let accepted = request.get_header::<AcceptEncoding>()?;
    for (encoding, extension) in [(ContentEncoding::Brotli, "br"), (ContentEncoding::Gzip, "gz")] {
        let offered = Encoding::Known(encoding);
        let chosen = accepted.negotiate([&offered].into_iter());
        if chosen == Some(offered)
            && let Some(file) = (embedded.web_file)(&format!("{path}.{extension}"))
        {
            return Some((encoding, file));
        }
    }
    None
}
