//! One HTTP call to one model.

use std::{error::Error, time::Duration};

use futures_util::{StreamExt, TryStreamExt};
use reqwest::{Client, Response, header::RETRY_AFTER};
use serde_json::Value;

use crate::{
    Model, Prompt, Reply, anthropic,
    failure::{self, Failure},
    ollama, openai,
    spec::Protocol,
    stream, tools,
};

const MOST_ERROR_BYTES: usize = 16 * 1024;

/// A setting that some servers refuse, or demand, by naming it in a 400.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Quirk(&'static str);

impl Quirk {
    const ALL: [Self; 4] =
        [Self("reasoning_effort"), Self("max_completion_tokens"), Self("stream_options"), Self("temperature")];

    /// One that the failure names, among those not `known`.
    pub fn named_by(failure: &Failure, known: &[Self]) -> Option<Self> {
        let named = |quirk: &Self| failure.message.contains(quirk.0) && !known.contains(quirk);
        Self::ALL.into_iter().find(named).filter(|_| matches!(failure.status, Some(400 | 422)))
    }

    fn apply(self, body: &mut Value) {
        let removed = body.as_object_mut().and_then(|body| body.remove(self.0));
        match (self.0, removed) {
            ("reasoning_effort", _) => body[self.0] = "none".into(),
            ("max_completion_tokens", Some(limit)) => body["max_tokens"] = limit,
            _ => {}
        }
    }
}

pub fn build(models: &[Model]) -> reqwest::Result<Client> {
    // A redirect could carry a key to another host.
    let builder =
        Client::builder().redirect(reqwest::redirect::Policy::none()).connect_timeout(Duration::from_secs(10));
    // Plain HTTP must work on a machine that has no CA bundle.
    let needs_roots = models.iter().any(|model| !model.url.starts_with("http:"));
    if needs_roots { builder } else { builder.tls_certs_only([]) }.build()
}

pub async fn call(
    client: &Client,
    model: &Model,
    prompt: &Prompt,
    quirks: &[Quirk],
    stall: Duration,
    on_text: &mut (dyn FnMut(&str) + Send),
) -> Result<Reply, Failure> {
    let (path, mut body) = match model.protocol {
        Protocol::OpenAi => ("chat/completions", openai::request(model, prompt)),
        Protocol::Ollama => ("api/chat", ollama::request(model, prompt)),
        Protocol::Anthropic => ("v1/messages", anthropic::request(model, prompt)),
    };
    quirks.iter().for_each(|quirk| quirk.apply(&mut body));
    let body = tools::Request { rest: body, tools: tools::offer(model.protocol, &prompt.tools) };
    let mut request = client.post(format!("{}/{path}", model.url)).json(&body);
    if model.protocol == Protocol::Anthropic {
        request = request.header("anthropic-version", anthropic::VERSION);
    }
    request = match (&model.key, model.protocol) {
        (Some(key), Protocol::Anthropic) => request.header("x-api-key", key),
        (Some(key), _) => request.bearer_auth(key),
        (None, _) => request,
    };

    let response = tokio::time::timeout(stall, request.send()).await.map_err(|_| stream::stalled(stall))?;
    let response = response.map_err(|error| Failure::passing(format!("it can't be reached: {}", root_cause(error))))?;
    if !response.status().is_success() {
        return Err(tokio::time::timeout(stall, refusal(response)).await.unwrap_or_else(|_| stream::stalled(stall)));
    }
    let body = response.bytes_stream().map_err(|error| std::io::Error::other(root_cause(error)));
    let reply = stream::read(model.protocol, body, stall, on_text).await?;
    Ok(Reply { model: model.spec.clone(), ..reply })
}

async fn refusal(response: Response) -> Failure {
    let status = response.status().as_u16();
    let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    let wait = header.and_then(|header| failure::retry_after(header, chrono::Utc::now()));
    let (mut chunks, mut body) = (response.bytes_stream(), Vec::new());
    while body.len() < MOST_ERROR_BYTES
        && let Some(Ok(chunk)) = chunks.next().await
    {
        body.extend(chunk);
    }
    Failure::of_response(status, wait, &String::from_utf8_lossy(&body))
}

/// Without the URL, which may hold a password.
fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    std::iter::successors(Some(&error as &dyn Error), |error| (*error).source())
        .last()
        .map(ToString::to_string)
        .unwrap_or_default()
}
