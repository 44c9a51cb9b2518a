//! What an operator's tools ask of the server.

use std::{io, net::TcpListener};

use actix_web::{App, HttpResponse, HttpServer, dev::Server, get, web::Data};
use serde_json::json;

use crate::reply::{self, Reply};
use metrics::METRICS;
use service::{Error, Handle};

#[get("/healthz")]
pub async fn healthz() -> Reply {
    reply::ok(json!({ "status": "ok" }))
}

#[get("/readyz")]
pub async fn readyz(service: Data<Handle>) -> Reply {
    service.call(|service| service.ping()).await?;
    reply::ok(json!({ "status": "ready" }))
}

#[get("/metrics")]
async fn report_metrics() -> Reply {
    let text = METRICS.encode().map_err(Error::internal)?;
    Ok(HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(text))
}

/// On an address of its own, which the proxy doesn't pass on, since it asks for no sign-in.
pub fn serve_metrics(listener: TcpListener) -> io::Result<Server> {
    Ok(HttpServer::new(|| App::new().service(report_metrics)).workers(1).disable_signals().listen(listener)?.run())
}
