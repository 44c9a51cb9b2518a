//! Where a request comes from: which page sent it, and from which address.

use std::net::{IpAddr, Ipv4Addr};

use actix_cors::Cors;
use actix_web::{
    HttpRequest,
    http::header::{HOST, ORIGIN},
};
use ipnet::IpNet;
use url::Url;

use crate::reply::CHANGE_SET_HEADER;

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

fn header(request: &HttpRequest, name: impl actix_web::http::header::AsHeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Site {
    /// The public address of one of the SPA's pages.
    pub fn link(&self, page: &str) -> String {
        format!("{}{page}", self.base_url)
    }

    pub(crate) fn cors(&self) -> Cors {
        let cors = Cors::default().allow_any_method().allow_any_header().supports_credentials().max_age(3_600);
        let cors =
            cors.expose_headers([CHANGE_SET_HEADER, "Content-Disposition", "ETag", "Retry-After", "X-Request-Id"]);
        self.cors_origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }

    /// Whether a browser says that a page which is not ours, and not listed, sent this. Other clients say nothing.
    pub(crate) fn is_foreign(&self, request: &HttpRequest) -> bool {
        let (origin, site) = (header(request, ORIGIN), header(request, "Sec-Fetch-Site"));
        if let Some(origin) = origin
            && (self.base_url.origin().ascii_serialization() == origin
                || self.cors_origins.iter().any(|listed| listed == origin))
        {
            return false;
        }
        match (site, origin) {
            (Some(site), _) => !matches!(site, "same-origin" | "none"),
            // Over plain HTTP browsers send no fetch metadata, and may use an address that the base URL doesn't name.
            (None, Some(origin)) => {
                origin.split_once("://").is_none_or(|(_, host)| Some(host) != header(request, HOST))
            }
            (None, None) => false,
        }
    }

    /// The nearest hop that is not a trusted proxy. Anything further back is the client's own claim.
    pub(crate) fn client_address(&self, request: &HttpRequest) -> IpAddr {
        let mut address = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let lines = request.headers().get_all("X-Forwarded-For").map(|line| line.to_str().unwrap_or_default());
        let mut hops: Vec<_> = lines.flat_map(|line| line.split(',')).collect();
        while self.trusted_proxies.iter().any(|proxy| proxy.contains(&address.to_canonical()))
            && let Some(Ok(hop)) = hops.pop().map(|hop| hop.trim().parse())
        {
            address = hop;
        }
        address
    }

    /// Where to go after signing in: a page of this site, or of a listed origin, or else the front page.
    pub(crate) fn return_url(&self, asked: Option<&str>) -> Url {
        let base = &self.base_url;
        let url = asked.and_then(|asked| base.join(asked.strip_prefix('/').unwrap_or(asked)).ok());
        let is_ours = |url: &Url| {
            url.as_str().starts_with(base.as_str()) || self.cors_origins.contains(&url.origin().ascii_serialization())
        };
        url.filter(is_ours).unwrap_or_else(|| base.clone())
    }
}
