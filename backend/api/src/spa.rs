//! The embedded front end: the SPA, and the API's reference at `/api/docs`.

use std::borrow::Cow;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::{
        Method,
        header::{AcceptEncoding, CACHE_CONTROL, CONTENT_SECURITY_POLICY, ContentEncoding, Encoding, LOCATION, VARY},
    },
    web::{Bytes, Data},
};

use crate::{Problem, State, reply::Reply};
use auth::secret;
use service::Error;

/// Where the page takes the nonce for the few styles that its libraries add as it runs.
const NONCE_PLACE: &str = "PANSY_STYLE_NONCE";
/// The reference's icons are `data:` images in its style sheet.
const REFERENCE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
     connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The files that the binary carries, which the command line hands over.
#[derive(Clone, Copy)]
pub struct Embedded {
    /// Finds a file of the web app's build by its path there, such as `index.html`.
    pub web_file: fn(&str) -> Option<WebFile>,
    pub openapi_yaml: &'static str,
}

pub struct WebFile {
    pub content_type: String,
    pub content: Cow<'static, [u8]>,
}

/// Any path that is no file and no route is one of the SPA's pages, except under `/api`.
pub async fn serve(request: HttpRequest, state: Data<State>) -> Reply {
    let path = request.path().trim_start_matches('/');
    let web_file = state.embedded.web_file;
    let folder = path.split('/').next();
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Err(Problem::no_route());
    }
    if folder == Some("api") {
        return reference(state.embedded, path).ok_or_else(Problem::no_route);
    }
    // The build puts a hash of its content in each asset's name.
    let is_asset = folder == Some("assets");
    let mut response = HttpResponse::Ok();
    response.insert_header((CACHE_CONTROL, if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" }));
    if let Some(file) = web_file(path).filter(|_| path != "index.html") {
        response.content_type(file.content_type.as_str()).insert_header((VARY, "Accept-Encoding"));
        let Some((encoding, packed)) = precompressed(state.embedded, &request, path) else {
            return Ok(response.body(bytes(file)));
        };
        return Ok(response.insert_header(encoding).body(bytes(packed)));
    }
    let index = web_file("index.html").filter(|_| !is_asset).ok_or_else(Problem::no_route)?;
    // A URL's path has its quotes and angle brackets percent-encoded.
    let base = format!("<base href=\"{}\"", state.site.base_url.path());
    let nonce = secret::generate().map_err(Error::internal)?;
    let page =
        String::from_utf8_lossy(&index.content).replacen("<base href=\"/\"", &base, 1).replace(NONCE_PLACE, &nonce);
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data: blob:; \
         font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    );
    Ok(response.insert_header((CONTENT_SECURITY_POLICY, policy)).content_type("text/html; charset=utf-8").body(page))
}

/// The build leaves these beside each file that is worth compressing.
fn precompressed(embedded: Embedded, request: &HttpRequest, path: &str) -> Option<(ContentEncoding, WebFile)> {
    let accepted = request.get_header::<AcceptEncoding>()?;
    [(ContentEncoding::Brotli, "br"), (ContentEncoding::Gzip, "gz")].into_iter().find_map(|(encoding, ending)| {
        let wanted = Encoding::Known(encoding);
        accepted.negotiate([&wanted].into_iter()).filter(|chosen| *chosen == wanted)?;
        Some((encoding, (embedded.web_file)(&format!("{path}.{ending}"))?))
    })
}

fn bytes(file: WebFile) -> Bytes {
    match file.content {
        Cow::Borrowed(embedded) => Bytes::from_static(embedded),
        Cow::Owned(read) => read.into(),
    }
}

/// The one page under `/api`. Its addresses are relative, so it works at one depth alone.
fn reference(embedded: Embedded, path: &str) -> Option<HttpResponse> {
    match path {
        "api/docs" => (embedded.web_file)("api/docs.html").map(|page| {
            HttpResponse::Ok()
                .insert_header((CACHE_CONTROL, "no-cache"))
                .insert_header((CONTENT_SECURITY_POLICY, REFERENCE_POLICY))
                .content_type("text/html; charset=utf-8")
                .body(bytes(page))
        }),
        "api/docs/" => Some(HttpResponse::PermanentRedirect().insert_header((LOCATION, "../docs")).finish()),
        _ => None,
    }
}
