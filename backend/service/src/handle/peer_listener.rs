//! The thread that hears other instances on the same PostgreSQL, and passes their notices on to this one.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use crate::{
    Error, Result, Service,
    signals::{
        Signal,
        peers::{self, Notice},
    },
    turn::AssistantJob,
};
use store::database::notices::Listener;

/// diesel can't wait for a notice, only look for one.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const RECONNECT_INTERVAL: Duration = Duration::from_millis(500);

/// Listens on a thread of its own, for as long as the service lasts.
pub(crate) fn listen(service: &Arc<Service>, url: String) -> Result<()> {
    let service = Arc::downgrade(service);
    let listener = Listener::connect(&url)?;
    let thread = std::thread::Builder::new().name("peers".to_owned());
    thread.spawn(move || keep_listening(&service, &url, listener)).map_err(Error::internal)?;
    Ok(())
}

/// Returns once the service has been dropped.
fn keep_listening(service: &Weak<Service>, url: &str, mut listener: Listener) {
    loop {
        std::thread::sleep(POLL_INTERVAL);
        match listener.take() {
            Ok(notices) => {
                let Some(service) = service.upgrade() else { return };
                for notice in notices {
                    pass_on_notice(&service, &notice);
                }
            }
            Err(error) => {
                tracing::warn!(%error, "lost the connection that hears other instances");
                let Some(reconnected) = reconnect(service, url) else { return };
                listener = reconnected;
                let Some(service) = service.upgrade() else { return };
                service.hub.publish_everywhere(Signal::Gap);
                tracing::info!("hearing other instances again");
            }
        }
    }
}

/// Tries until it connects. Returns `None` if the service is dropped first.
fn reconnect(service: &Weak<Service>, url: &str) -> Option<Listener> {
    while service.strong_count() > 0 {
        std::thread::sleep(RECONNECT_INTERVAL);
        if let Ok(listener) = Listener::connect(url) {
            return Some(listener);
        }
    }
    None
}

fn pass_on_notice(service: &Service, text: &str) {
    match peers::read(text, service.instance_id) {
        Some(Notice::Signal(garden, signal)) => service.hub.publish(garden, signal),
        Some(Notice::Stop(run)) => service.hand_to_assistant(AssistantJob::Stop(run)),
        None => {}
    }
}
