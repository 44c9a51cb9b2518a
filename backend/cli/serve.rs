//! `pansy` with no command: opens the database, starts the server and its background work, and stops them on a signal.

use std::{
    net::{SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    Failure, embedded, health, memory,
    settings::{Assistant, Settings},
    signals,
};
use agent::Agent;
use api::{Site, State};
use auth::oidc::{self, Provider};
use service::{Handle, accounts::invitations, assistant::runs};
use workers::Workers;

/// How often to look for turns whose server has died.
const SWEEP_INTERVAL: Duration = Duration::from_secs(3);
/// When the server is told to stop, running turns and jobs get this long to record their end.
const TIME_FOR_WORK_TO_END: Duration = Duration::from_secs(2);
/// When the server is told to stop, the process exits after this long, whatever is still running.
const TIME_TO_STOP: Duration = Duration::from_millis(4_500);
const MAX_OPEN_FILES: u64 = 65_536;

pub async fn run(settings: Settings) -> Result<(), Failure> {
    memory::pin_allocator_thresholds();
    // Each open event stream counts as a file, and the usual soft limit is only 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(MAX_OPEN_FILES) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    let listener = listen("PANSY_LISTEN", &settings.listen)?;
    let metrics_listener = match &settings.metrics_listen {
        Some(address) => Some(listen("PANSY_METRICS_LISTEN", address)?),
        None => None,
    };
    let address = listener.local_addr()?;
    let base_url = match settings.base_url {
        Some(base_url) => base_url,
        None => default_base_url(address)?,
    };

    // While this is held, no second server can open the same SQLite file.
    let _claim = settings.database.claim().map_err(|error| format!("PANSY_DATABASE: {error}"))?;
    let opened = Handle::open(settings.database, settings.policy, chrono::Utc::now).await;
    let service = opened.map_err(|error| format!("PANSY_DATABASE: {}", error.cause()))?;

    let outside = Arc::new(settings.outside);
    service.set_outlets(outside.outlets(&base_url, settings.admin_contact));

    // This is needed even with the assistant off, because it may have been on when the server last stopped.
    service.call(runs::end_runs_at_start).await?;
    let sweeper = tokio::spawn(keep_sweeping_runs(service.clone()));
    let workers = Workers::start(&service, &outside).await?;
    tokio::spawn(memory::keep_giving_back(service.clone()));
    let agent = start_assistant_if_possible(settings.assistant, &service);
    if let Some(invite) = service.call(invitations::first_run_invite).await? {
        tracing::info!("create the first account, an admin, at {base_url}register?invite={invite}");
    }
    let oidc = match settings.oidc {
        Some(oidc_settings) => Some(start_oidc(oidc_settings, &base_url)?),
        None => None,
    };

    let state = State {
        service: service.clone(),
        agent,
        oidc,
        outside,
        site: Site { base_url, cors_origins: settings.cors_origins, trusted_proxies: settings.trusted_proxies },
        embedded: embedded::FILES,
        closing: CancellationToken::new(),
    };
    serve_until_told_to_stop(listener, metrics_listener, state, workers).await?;
    sweeper.abort();
    if let Err(error) = service.call(|service| service.checkpoint()).await {
        error.log();
    }
    Ok(())
}

async fn serve_until_told_to_stop(
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    state: State,
    workers: Workers,
) -> std::io::Result<()> {
    let address = listener.local_addr()?;
    let agent = state.agent.clone();
    let closing = state.closing.clone();
    let told_to_stop = signals::stop()?;
    let server = api::serve(listener, state)?;
    let server_handle = server.handle();
    if let Some(listener) = metrics_listener {
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
        tokio::spawn(api::serve_metrics(listener)?);
    }
    tracing::info!("listening on http://{address}");
    tokio::spawn(async move {
        told_to_stop.await;
        std::thread::spawn(exit_when_time_is_up);
        tracing::info!("stopping");
        let turns_end = async {
            if let Some(agent) = agent {
                agent.close().await;
            }
        };
        tokio::time::timeout(TIME_FOR_WORK_TO_END, async { tokio::join!(turns_end, workers.stop()) }).await.ok();
        closing.cancel();
        server_handle.stop(true).await;
    });
    server.await
}

/// A query may hang, or an import may run on. Exiting in the middle of either loses nothing that was acknowledged.
fn exit_when_time_is_up() {
    std::thread::sleep(TIME_TO_STOP);
    tracing::warn!("stopping with work unfinished; the database rolls it back");
    std::process::exit(0);
}

fn listen(setting: &str, address: &str) -> Result<TcpListener, String> {
    TcpListener::bind(address).map_err(|error| format!("{setting}: cannot listen on {address}: {error}"))
}

fn default_base_url(address: SocketAddr) -> Result<Url, String> {
    let address = health::reachable(address);
    Url::parse(&format!("http://{address}/"))
        .map_err(|error| format!("set PANSY_BASE_URL, as {address} makes no URL: {error}"))
}

/// The planner works without the assistant, so a fault in the assistant's settings is only a warning.
fn start_assistant_if_possible(settings: Result<Assistant, String>, service: &Handle) -> Option<Arc<Agent>> {
    match start_assistant(settings, service) {
        Ok(agent) => Some(agent),
        Err(why) => {
            tracing::warn!(
                "the assistant is off: {why}. To turn it on, set PANSY_AGENT_MODEL to provider/model (such as \
                 ollama/qwen3:8b for a local Ollama) and that provider's key, if it needs one; `pansy doctor` tries it."
            );
            None
        }
    }
}

fn start_assistant(settings: Result<Assistant, String>, service: &Handle) -> Result<Arc<Agent>, String> {
    let assistant = settings?;
    if !assistant.enabled {
        return Err("PANSY_AGENT_ENABLED is false".to_owned());
    }
    let agent = Agent::new(service.clone(), assistant.chain()?, assistant.bounds);
    let usable = assistant.models.iter().filter(|model| model.resolved.is_ok());
    let specs: Vec<&str> = usable.map(|model| model.spec.as_str()).collect();
    tracing::info!("the assistant is on, with {}", specs.join(", then "));
    Ok(agent)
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

/// Ends the turns whose server has stopped renewing their lease. A sweep first only marks such a turn as suspect, and
/// the next sweep ends it, so that a short outage of the database ends no live turn.
async fn keep_sweeping_runs(service: Handle) {
    let mut suspects = Vec::new();
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        suspects = match service.call(move |service| runs::sweep_runs(service, &suspects)).await {
            Ok(new_suspects) => new_suspects,
            Err(error) => {
                error.log();
                Vec::new()
            }
        };
    }
}
