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
const POLL: Duration = Duration::from_millis(20);
const RETRY: Duration = Duration::from_millis(500);

/// Listens on a thread of its own, for as long as the service lasts.
pub(crate) fn listen(service: &Arc<Service>, url: String) -> Result<()> {
    let (service, listener) = (Arc::downgrade(service), Listener::connect(&url)?);
    let thread = std::thread::Builder::new().name("peers".to_owned());
    thread.spawn(move || keep_listening(&service, &url, listener)).map(drop).map_err(Error::internal)
}

fn keep_listening(service: &Weak<Service>, url: &str, mut listener: Listener) -> Option<()> {
    loop {
        std::thread::sleep(POLL);
        match listener.take() {
            Ok(notices) => {
                let service = service.upgrade()?;
                for notice in notices {
                    hear(&service, &notice);
                }
            }
            Err(error) => {
                tracing::warn!(%error, "lost the connection that hears other instances");
                listener = reconnect(service, url)?;
                service.upgrade()?.hub.publish_everywhere(Signal::Gap);
                tracing::info!("hearing other instances again");
            }
        }
    }
}

fn reconnect(service: &Weak<Service>, url: &str) -> Option<Listener> {
    while service.strong_count() > 0 {
        std::thread::sleep(RETRY);
        if let Ok(listener) = Listener::connect(url) {
            return Some(listener);
        }
    }
    None
}

fn hear(service: &Service, text: &str) {
    match peers::read(text, service.instance) {
        Some(Notice::Signal(garden, signal)) => service.hub.publish(garden, signal),
        Some(Notice::Stop(run)) => service.tell_assistant(AssistantJob::Stop(run)),
        None => {}
    }
}
