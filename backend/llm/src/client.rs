//! Makes one HTTP call to one model, with no retry.

use std::{error::Error, time::Duration};

use futures_util::{StreamExt, TryStreamExt};
use reqwest::{Client, RequestBuilder, Response, header::RETRY_AFTER};
use tokio::time::timeout;

use crate::{
    Model, Prompt, Reply, TextEvent,
    failure::{self, Failure},
    protocols::{
        anthropic,
        offered_tools::{BodyWithTools, offer_tools},
        ollama, openai, responses,
    },
    quirk::{Quirk, protocol_in_use},
    spec::Protocol,
    stream,
};

/// How much of an error's body is read.
const MOST_ERROR_BYTES: usize = 16 * 1024;

pub fn build_client(models: &[Model]) -> reqwest::Result<Client> {
    // Redirects are not followed, because one could carry a key to another host.
    let mut builder =
        Client::builder().redirect(reqwest::redirect::Policy::none()).connect_timeout(Duration::from_secs(10));
    // Plain HTTP must work on a machine that has no CA bundle, so none is loaded unless a model needs it.
    if models.iter().all(|model| model.url.starts_with("http:")) {
        builder = builder.tls_certs_only([]);
    }
    builder.build()
}

/// All that decides what one call sends.
pub struct Request<'a> {
    pub model: &'a Model,
    pub prompt: &'a Prompt,
    pub quirks: &'a [Quirk],
    /// The most tokens that the reply may have, with its thinking.
    pub max_output: usize,
}

/// Reports the reply's text as it comes. It fails if nothing comes for as long as `stall`.
pub async fn call_model(
    client: &Client,
    request: &Request<'_>,
    stall: Duration,
    report: &mut (dyn FnMut(TextEvent) + Send),
) -> Result<Reply, Failure> {
    let Request { model, prompt, quirks, .. } = *request;
    let protocol = protocol_in_use(model, quirks);
    let response = match timeout(stall, build_request(client, protocol, request).send()).await {
        Ok(Ok(response)) => response,
        Ok(Err(error)) => return Err(Failure::temporary(format!("it can't be reached: {}", root_cause(error)))),
        Err(_elapsed) => return Err(Failure::stalled(stall)),
    };
    if !response.status().is_success() {
        let failure = timeout(stall, read_failure(response)).await;
        return Err(failure.unwrap_or_else(|_elapsed| Failure::stalled(stall)));
    }
    let body = response.bytes_stream().map_err(|error| std::io::Error::other(root_cause(error)));
    let mut reply = stream::read_reply(protocol, &prompt.tools, body, stall, report).await?;
    reply.model = model.spec.clone();
    if protocol == Protocol::Anthropic {
        anthropic::note_fingerprint(&mut reply, model, prompt, quirks);
    }
    Ok(reply)
}

fn build_request(client: &Client, protocol: Protocol, request: &Request) -> RequestBuilder {
    let Request { model, prompt, quirks, max_output } = *request;
    let (path, mut body) = match protocol {
        Protocol::OpenAi => ("chat/completions", openai::request_body(model, prompt, max_output)),
        Protocol::Responses => ("responses", responses::request_body(model, prompt, max_output)),
        Protocol::Ollama => ("api/chat", ollama::request_body(model, prompt, max_output)),
        Protocol::Anthropic => ("v1/messages", anthropic::request_body(model, prompt, quirks, max_output)),
    };
    for quirk in quirks {
        quirk.apply(model, protocol, &mut body);
    }
    let body = BodyWithTools { rest: body, tools: offer_tools(protocol, &prompt.tools) };
    let mut request = client.post(format!("{}/{path}", model.url)).json(&body);
    if protocol == Protocol::Anthropic {
        request = request.header("anthropic-version", anthropic::VERSION);
    }
    match (&model.key, protocol) {
        (Some(key), Protocol::Anthropic) => request.header("x-api-key", key),
        (Some(key), _) => request.bearer_auth(key),
        (None, _) => request,
    }
}

async fn read_failure(response: Response) -> Failure {
    let status = response.status().as_u16();
    let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    let wait = header.and_then(|header| failure::retry_after(header, chrono::Utc::now()));
    let mut chunks = response.bytes_stream();
    let mut body = Vec::new();
    while body.len() < MOST_ERROR_BYTES
        && let Some(Ok(chunk)) = chunks.next().await
    {
        body.extend(chunk);
    }
    Failure::from_response(status, wait, &String::from_utf8_lossy(&body))
}

/// The innermost cause of an error. It leaves out the URL, which may hold a password.
fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let mut cause: &dyn Error = &error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    cause.to_string()
}
