//! Starting and stopping the server.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use tokio_util::sync::CancellationToken;
use url::Url;

use super::{
    Failure,
    settings::{Assistant, Settings},
};
use crate::{
    agent::Agent,
    api::{self, Site, State},
    auth::oidc::{self, Provider},
    service::{Error, Handle},
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(3);
/// How long running turns get to record their end when the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);

pub async fn run(settings: Settings) -> Result<(), Failure> {
    // First, so that a second server started by mistake stops before it touches the first one's turns.
    let listener = TcpListener::bind(&settings.listen)
        .map_err(|error| format!("PANSY_LISTEN: cannot listen on {}: {error}", settings.listen))?;
    let address = listener.local_addr()?;
    let base_url = settings.base_url.map_or_else(|| url_of(address), Ok)?;
    let opened = Handle::open(settings.database, settings.policy, chrono::Utc::now).await;
    let service = opened.map_err(|error| format!("PANSY_DATABASE: {}", error.cause()))?;

    // Even with the assistant off, as it may have been on when the server last stopped.
    service.call(|service| service.sweep_runs(true)).await?;
    let sweeper = tokio::spawn(sweep(service.clone()));
    let agent = start_assistant(settings.assistant, &service);
    if let Some(invite) = service.call(|service| service.first_run_invite()).await? {
        tracing::info!("create the first account, an admin, at {base_url}register?invite={invite}");
    }

    let oidc = settings.oidc.map(|oidc| start_oidc(oidc, &base_url)).transpose()?;
    let site = Site { base_url, cors_origins: settings.cors_origins, trusted_proxies: settings.trusted_proxies };
    let closing = CancellationToken::new();
    let told_to_stop = stop_signal()?;
    let server = api::serve(listener, State { service, agent: agent.clone(), oidc, site, closing: closing.clone() })?;
    let handle = server.handle();
    tracing::info!("listening on http://{address}");
    tokio::spawn(async move {
        told_to_stop.await;
        tracing::info!("stopping");
        if let Some(agent) = agent {
            tokio::time::timeout(GRACE, agent.close()).await.ok();
        }
        closing.cancel();
        handle.stop(true).await;
    });
    server.await?;
    sweeper.abort();
    Ok(())
}

fn url_of(mut address: SocketAddr) -> Result<Url, String> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Url::parse(&format!("http://{address}/"))
        .map_err(|error| format!("set PANSY_BASE_URL, as {address} makes no URL: {error}"))
}

fn start_assistant(settings: Result<Assistant, String>, service: &Handle) -> Option<Arc<Agent>> {
    let start = |assistant: Assistant| {
        if !assistant.enabled {
            return Err("PANSY_AGENT_ENABLED is false".to_owned());
        }
        let agent = Agent::new(service.clone(), assistant.chain()?, assistant.bounds);
        let usable = assistant.models.iter().filter(|(_, model)| model.is_ok()).map(|(spec, _)| spec.as_str());
        tracing::info!("the assistant is on, with {}", usable.collect::<Vec<_>>().join(", then "));
        Ok(agent)
    };
    let how = "To turn it on, set PANSY_AGENT_MODEL to provider/model (such as ollama/qwen3:8b for a local Ollama) and that provider's key, if it needs one; `pansy doctor` tries it.";
    settings.and_then(start).inspect_err(|why| tracing::warn!("the assistant is off: {why}. {how}")).ok()
}

fn start_oidc(settings: oidc::Settings, base_url: &Url) -> Result<Arc<Provider>, String> {
    let redirect_uri = base_url.join(api::OIDC_CALLBACK).map_err(|error| format!("PANSY_BASE_URL: {error}"))?;
    tracing::info!("OpenID Connect is on; its redirect URI is {redirect_uri}");
    let provider = Arc::new(Provider::new(settings, redirect_uri));
    let probed = provider.clone();
    tokio::spawn(async move {
        if let Err(failure) = probed.discover().await {
            tracing::warn!("{failure}. It is tried again at each sign-in.");
        }
    });
    Ok(provider)
}

async fn sweep(service: Handle) {
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        service.call(|service| service.sweep_runs(false)).await.inspect_err(Error::log).ok();
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
