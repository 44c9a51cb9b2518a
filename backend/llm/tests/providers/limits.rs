//! The cap on a reply, and prompts that are too large.

use crate::support::*;

fn cap(body: &Value) -> u64 {
    body["max_completion_tokens"].as_u64().unwrap()
}

/// The tokens that a request may come to. A word of these tests is five bytes.
fn requested(body: &Value) -> u64 {
    body["messages"].to_string().len() as u64 / 5 + cap(body)
}

fn with_context(server: &Server, tokens: usize) -> Caller {
    Caller::with_settings(ProviderSettings { context: Some(tokens.to_string()), ..server.settings() })
}

#[tokio::test]
async fn a_reply_may_have_what_the_prompt_leaves_of_the_context() {
    let server = Server::scripted(vec![Response::says("Hello.")]);
    with_context(&server, 128_000).ask(&prompt()).await.unwrap();
    assert_eq!(cap(&server.last_request()), 32_000);

    for (exchanges, least_cap) in [(1, 25_000), (5, 15_000), (20, 8_192)] {
        Caller::new(&server).ask(&Prompt { history: vec![exchange(2_000); exchanges], ..prompt() }).await.unwrap();
        let body = server.last_request();
        assert!(cap(&body) >= least_cap && requested(&body) <= 32_768, "{exchanges}: {}", cap(&body));
    }
}

#[tokio::test]
async fn a_model_with_a_lower_cap_is_asked_for_that_from_then_on() {
    for (status, refusal, most) in [
        (400, "max_tokens is too large: 32000. This model supports at most 16384 completion tokens.", 16_384),
        (400, "max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens for m-20241022", 8_192),
        (500, "max_tokens (32000) exceeds model's maximum output tokens (16384) (ref: 1a-20000-b2)", 16_384),
        (400, "`max_completion_tokens` must be less than or equal to `8192`", 8_192),
        (400, "Invalid max_completion_tokens: integer above maximum value", 4_096),
    ] {
        let server =
            Server::new(
                move |_, body| {
                    if cap(body) > most { Response::error(status, refusal) } else { Response::says("Hello.") }
                },
            );
        let mut caller = with_context(&server, 128_000);
        caller.ask(&prompt()).await.unwrap();
        caller.ask(&prompt()).await.unwrap();
        assert_eq!((cap(&server.last_request()), server.request_count()), (most, 3), "{refusal}");
    }
}

/// On a plan of 6,000 tokens a minute, against which it counts the cap as well as the prompt.
fn groq(_path: &str, body: &Value) -> Response {
    if requested(body) <= 6_000 {
        return Response::says("Hello.");
    }
    let message = format!(
        "Request too large for model `m` on tokens per minute (TPM): Limit 6000, Requested {}, please reduce it.",
        requested(body)
    );
    Response::new(413, json!({ "error": { "message": message, "type": "tokens", "code": "rate_limit_exceeded" } }))
}

#[tokio::test]
async fn groqs_413_is_taken_as_the_size_of_its_context() {
    let server = Server::new(groq);
    let mut caller = Caller::new(&server);
    caller.ask(&Prompt { history: vec![exchange(1_000); 2], ..prompt() }).await.unwrap();
    assert_eq!(items(&server.last_request()["messages"]).len(), 6, "a lower cap was enough");
    caller.ask(&Prompt { history: vec![exchange(1_000); 10], ..prompt() }).await.unwrap();
    assert_eq!((server.request_count(), caller.waits_in_ms()), (3, vec![]));
}

#[tokio::test]
async fn a_413_that_names_no_limit_cuts_both_the_prompt_and_the_cap() {
    let server = Server::new(|_, body| {
        if requested(body) > 8_000 { Response::new(413, "Entity Too Large") } else { Response::says("Hello.") }
    });
    Caller::new(&server).ask(&Prompt { history: vec![exchange(1_000); 10], ..prompt() }).await.unwrap();
}

#[tokio::test]
async fn a_prompt_that_can_never_fit_is_given_up() {
    let server = Server::scripted(vec![Response::new(413, "Entity Too Large")]);
    assert_says(Caller::new(&server).ask(&prompt()).await.unwrap_err(), "the request is too large");
}

#[tokio::test]
async fn replayed_thinking_counts_against_the_context_of_its_own_model() {
    let server = Server::scripted(vec![Response::says("Hello.")]);
    let plain = json!({ "reasoning_content": "muse ".repeat(2_000) });
    let encrypted = json!({ "reasoning_details": [{ "data": "muse" }] });
    for (echo, output_tokens) in [(plain, 0), (encrypted, 2_000)] {
        for (author, rounds, keeps_history, rounds_with_thinking) in [
            ("main/model", 1, true, 1),
            ("main/model", 2, false, 2),
            ("main/model", 4, false, 2),
            ("other/m", 4, true, 0),
        ] {
            let mut prompt = Prompt { history: vec![exchange(3_000)], ..prompt() };
            let reply = Reply {
                model: author.to_owned(),
                calls: vec![ToolCall { name: "list_tasks".into(), ..ToolCall::default() }],
                echo: echo.as_object().unwrap().clone(),
                output_tokens,
                ..Reply::default()
            };
            for _ in 0..rounds {
                add_round(&mut prompt, reply.clone());
            }
            with_context(&server, 8_000).ask(&prompt).await.unwrap();
            let messages = &server.last_request()["messages"];
            let with_thinking = items(messages).iter().filter(|message| message.to_string().contains("muse"));
            assert_eq!(
                (messages[2]["content"] == "Noted.", with_thinking.count()),
                (keeps_history, rounds_with_thinking)
            );
        }
    }
}
