//! The addresses that an operator's tools poll: two health probes, and the metrics for Prometheus.

use std::{io, net::TcpListener};

use actix_web::{App, HttpResponse, HttpServer, dev::Server, get, web::Data};
use serde_json::json;

use crate::reply::{self, Reply};
use metrics::METRICS;
use service::{Error, Handle};

/// Succeeds as long as the process answers at all.
#[get("/healthz")]
pub async fn healthz() -> Reply {
    reply::ok(json!({ "status": "ok" }))
}

/// Succeeds only if the database answers too.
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

/// The metrics need no sign-in, so they are served on an address of their own, which a proxy doesn't pass on.
pub fn serve_metrics(listener: TcpListener) -> io::Result<Server> {
    Ok(HttpServer::new(|| App::new().service(report_metrics)).workers(1).disable_signals().listen(listener)?.run())
}
