//! The server's public address, and what follows from it: which pages count as its own, where a sign-in may return
//! to, and which proxies may say who the client is.

use std::net::{IpAddr, Ipv4Addr};

use actix_cors::Cors;
use actix_web::{
    HttpRequest,
    http::header::{AsHeaderName, HOST, ORIGIN},
};
use ipnet::IpNet;
use url::Url;

use crate::{
    idempotency::REPLAYED_HEADER,
    reply::{CHANGE_SET_HEADER, PROVIDER_SIGN_OUT_HEADER, SEQ_HEADER},
};

/// How the server is reached.
#[derive(Clone)]
pub struct Site {
    /// Its path ends in `/`.
    pub base_url: Url,
    /// Other origins whose pages may call the API.
    pub cors_origins: Vec<String>,
    /// The peers whose `X-Forwarded-For` is believed. No other forwarded header is ever read.
    pub trusted_proxies: Vec<IpNet>,
}

impl Site {
    /// The public address of `path`, which has no `/` in front.
    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.base_url)
    }

    pub(crate) fn cors(&self) -> Cors {
        let mut cors =
            Cors::default().allow_any_method().allow_any_header().supports_credentials().max_age(3_600).expose_headers(
                [
                    CHANGE_SET_HEADER,
                    SEQ_HEADER,
                    REPLAYED_HEADER,
                    PROVIDER_SIGN_OUT_HEADER,
                    "Content-Disposition",
                    "ETag",
                    "Retry-After",
                    "WWW-Authenticate",
                    "X-Request-Id",
                ],
            );
        for origin in &self.cors_origins {
            cors = cors.allowed_origin(origin);
        }
        cors
    }

    /// Whether a browser says that the request came from a page that is neither this server's nor on a listed origin.
    /// A client that is not a browser sends neither header, and so is never from another site.
    pub(crate) fn is_from_other_site(&self, request: &HttpRequest) -> bool {
        let origin = header_text(request, ORIGIN);
        if origin.is_some_and(|origin| self.is_own_origin(origin) || self.is_listed_origin(origin)) {
            return false;
        }
        if let Some(fetch_site) = header_text(request, "Sec-Fetch-Site") {
            return fetch_site != "same-origin" && fetch_site != "none";
        }
        // Over plain HTTP a browser sends no `Sec-Fetch-Site`, and it may reach the server at an address other than
        // the base URL. So the origin is compared with the host that the request was sent to.
        let Some(origin) = origin else { return false };
        match origin.split_once("://") {
            Some((_scheme, host)) => Some(host) != header_text(request, HOST),
            None => true,
        }
    }

    /// Whether the request names an origin that is neither the base URL's nor listed. Unlike
    /// [`Self::is_from_other_site`], this doesn't trust the request's host, which a page can make its own through DNS.
    pub(crate) fn has_foreign_origin(&self, request: &HttpRequest) -> bool {
        header_text(request, ORIGIN).is_some_and(|origin| !self.is_own_origin(origin) && !self.is_listed_origin(origin))
    }

    /// The nearest hop that is not a trusted proxy. Any hop before that one is only the client's own claim.
    pub(crate) fn client_address(&self, request: &HttpRequest) -> IpAddr {
        let mut address = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let mut hops = Vec::new();
        for header in request.headers().get_all("X-Forwarded-For") {
            hops.extend(header.to_str().unwrap_or_default().split(','));
        }
        for hop in hops.into_iter().rev() {
            if !self.is_trusted_proxy(address) {
                break;
            }
            let Ok(hop_address) = hop.trim().parse() else { break };
            address = hop_address;
        }
        address
    }

    /// Where to send the browser after it signs in. `requested` is obeyed only if it is a page of this site or of a
    /// listed origin; otherwise the browser goes to the front page.
    pub(crate) fn return_url(&self, requested: Option<&str>) -> Url {
        if let Some(requested) = requested
            && let Ok(url) = self.base_url.join(requested.strip_prefix('/').unwrap_or(requested))
        {
            let is_own_page = url.as_str().starts_with(self.base_url.as_str());
            if is_own_page || self.is_listed_origin(&url.origin().ascii_serialization()) {
                return url;
            }
        }
        self.base_url.clone()
    }

    fn is_own_origin(&self, origin: &str) -> bool {
        self.base_url.origin().ascii_serialization() == origin
    }

    fn is_listed_origin(&self, origin: &str) -> bool {
        self.cors_origins.iter().any(|listed| listed == origin)
    }

    fn is_trusted_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

/// A header that is present but is not text reads as empty.
fn header_text(request: &HttpRequest, name: impl AsHeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}
