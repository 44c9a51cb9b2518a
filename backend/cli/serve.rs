//! Starting and stopping the server.

use std::{
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    Failure, health, memory,
    settings::{Assistant, Settings},
    signals,
};
use agent::Agent;
use api::{Site, State};
use auth::oidc::{self, Provider};
use service::{Error, Handle, accounts::invitations, assistant::runs};

const SWEEP_INTERVAL: Duration = Duration::from_secs(3);
/// How long running turns get to record their end when the server is told to stop.
const GRACE: Duration = Duration::from_secs(2);
const MOST_OPEN_FILES: u64 = 65_536;
const DEADLINE: Duration = Duration::from_millis(4_500);

pub async fn run(settings: Settings) -> Result<(), Failure> {
    memory::fix_thresholds();
    // Each open stream is a file, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(MOST_OPEN_FILES) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let listener = listen("PANSY_LISTEN", &settings.listen)?;
    let metrics = settings.metrics_listen.map(|address| listen("PANSY_METRICS_LISTEN", &address)).transpose()?;
    let address = listener.local_addr()?;
    let base_url = settings.base_url.map_or_else(|| url_of(address), Ok)?;
    let _claim = settings.database.claim().map_err(|error| format!("PANSY_DATABASE: {error}"))?;
    let opened = Handle::open(settings.database, settings.policy, chrono::Utc::now).await;
    let service = opened.map_err(|error| format!("PANSY_DATABASE: {}", error.cause()))?;

    // Even with the assistant off, as it may have been on when the server last stopped.
    service.call(runs::end_runs_at_start).await?;
    let sweeper = tokio::spawn(sweep(service.clone()));
    tokio::spawn(memory::keep_giving_back(service.clone()));
    let agent = start_assistant(settings.assistant, &service);
    if let Some(invite) = service.call(invitations::first_run_invite).await? {
        tracing::info!("create the first account, an admin, at {base_url}register?invite={invite}");
    }

    let oidc = settings.oidc.map(|oidc| start_oidc(oidc, &base_url)).transpose()?;
    let site = Site { base_url, cors_origins: settings.cors_origins, trusted_proxies: settings.trusted_proxies };
    let closing = CancellationToken::new();
    let told_to_stop = signals::stop()?;
    let server = api::serve(
        listener,
        State {
            service: service.clone(),
            agent: agent.clone(),
            oidc,
            site,
            embedded: crate::embedded::FILES,
            closing: closing.clone(),
        },
    )?;
    let handle = server.handle();
    if let Some(listener) = metrics {
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
        tokio::spawn(api::serve_metrics(listener)?);
    }
    tracing::info!("listening on http://{address}");
    tokio::spawn(async move {
        told_to_stop.await;
        std::thread::spawn(exit_at_the_deadline);
        tracing::info!("stopping");
        if let Some(agent) = agent {
            tokio::time::timeout(GRACE, agent.close()).await.ok();
        }
        closing.cancel();
        handle.stop(true).await;
    });
    server.await?;
    sweeper.abort();
    service.call(|service| service.checkpoint()).await.unwrap_or_else(|error| error.log());
    Ok(())
}

/// A query may hang, or an import run on. Leaving in the middle of either loses nothing that was acknowledged.
fn exit_at_the_deadline() {
    std::thread::sleep(DEADLINE);
    tracing::warn!("stopping with work unfinished; the database rolls it back");
    std::process::exit(0);
}

fn listen(setting: &str, address: &str) -> Result<TcpListener, String> {
    TcpListener::bind(address).map_err(|error| format!("{setting}: cannot listen on {address}: {error}"))
}

fn url_of(address: SocketAddr) -> Result<Url, String> {
    let address = health::reachable(address);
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
    let mut suspects = Vec::new();
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        let swept = service.call(move |service| runs::sweep_runs(service, &suspects)).await;
        suspects = swept.inspect_err(Error::log).unwrap_or_default();
    }
}
