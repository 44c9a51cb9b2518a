//! Calls a chain as the assistant does, and notes what it streams and how long it would have waited.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use pansy_llm::{Chain, NoReply, TextEvent, resolve};

use super::{Prompt, ProviderSettings, Reply, Server};

pub struct Caller {
    chain: Chain,
    waits: Arc<Mutex<Vec<Duration>>>,
    /// Every piece of text of the last call, including any that were taken back.
    pub pieces: Vec<String>,
}

impl Caller {
    pub fn for_chain(specs: &[(&str, ProviderSettings)]) -> Self {
        let mut models = Vec::new();
        for (spec, settings) in specs {
            let provider = spec.split_once('/').unwrap().0.to_uppercase().replace('-', "_");
            models.push(resolve(spec, &BTreeMap::from([(provider, settings.clone())])).unwrap());
        }
        let waits: Arc<Mutex<Vec<Duration>>> = Arc::default();
        let noted_waits = waits.clone();
        let chain = Chain::new(models, Duration::from_secs(120)).unwrap().with_sleep(move |wait| {
            noted_waits.lock().unwrap().push(wait);
            Box::pin(async {})
        });
        Self { chain, waits, pieces: Vec::new() }
    }

    pub fn with_settings(settings: ProviderSettings) -> Self {
        Self::for_chain(&[("main/model", settings)])
    }

    pub fn new(server: &Server) -> Self {
        Self::with_settings(server.settings())
    }

    /// Also checks that the user is left looking at the reply's text, or at nothing if there is no reply.
    pub async fn ask(&mut self, prompt: &Prompt) -> Result<Reply, NoReply> {
        self.pieces.clear();
        let mut shown = String::new();
        let mut report = |event: TextEvent| match event {
            TextEvent::Piece(piece) => {
                self.pieces.push(piece.to_owned());
                shown.push_str(piece);
            }
            TextEvent::Discard => shown.clear(),
        };
        let result = self.chain.complete(prompt, &mut report).await;
        assert_eq!(shown, result.as_ref().map_or("", |reply| &reply.text));
        result
    }

    pub fn waits_in_ms(&self) -> Vec<u128> {
        self.waits.lock().unwrap().iter().map(Duration::as_millis).collect()
    }
}
