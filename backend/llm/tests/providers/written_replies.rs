//! Calls and thinking that a server has left in the reply's text.

use crate::support::*;

/// The text is streamed whole, in threes and a character at a time. Each way must give these words and calls, and must
/// never show the user anything else.
async fn is_read_as(text: &str, words: &str, expected_calls: Value) {
    for piece_chars in [10_000, 3, 1] {
        let mut caller = Caller::new(&Server::scripted(vec![Response::says_in_pieces(text, piece_chars)]));
        let reply = caller.ask(&prompt()).await.unwrap_or_else(|why| panic!("{text}: {why}"));
        assert_eq!((caller.pieces.concat().as_str(), &calls(&reply)), (words, &expected_calls), "{text}");
    }
}

const WEED: &str = r#"{"name": "add_task", "arguments": {"title": "Weed"}}"#;

fn weed() -> Value {
    json!(["add_task", { "title": "Weed" }])
}

#[tokio::test]
async fn a_call_in_any_familys_markup_is_run() {
    for text in [
        &format!("<tool_call>{WEED}</tool_call>"),
        &format!("\n<tool_call>\n{WEED}\n</tool_call>\n"),
        &format!("<tool_call>{WEED}"),
        &format!("<tool_call>{WEED}</tool_call>\nI have added it."),
        &format!("```xml\n<tool_call>{WEED}</tool_call>\n```"),
        &format!("<think>A task, then.</think>\n<tool_call>{WEED}</tool_call>"),
        &format!("[TOOL_CALLS][{WEED}]"),
        r#"[TOOL_CALLS]add_task[ARGS]{"title": "Weed"}"#,
        r#"<|python_tag|>{"name": "add_task", "parameters": {"title": "Weed"}}"#,
        r#"<function=add_task>{"title": "Weed"}</function>"#,
        r#"<tool_call>{"name": "add_task", "arguments": "{\"title\": \"Weed\"}"}</tool_call>"#,
        r#"<tool_call>{"name": "add_task", "title": "Weed"}</tool_call>"#,
    ] {
        is_read_as(text, "", json!([weed()])).await;
    }
}

#[tokio::test]
async fn values_without_quotes_take_their_types_from_the_schema() {
    for text in [
        "<tool_call>\n<function=add_task>\n<parameter=title>\n12\n</parameter>\n<parameter=days>\n3\n</parameter>\n\
         </function>\n</tool_call>",
        "<tool_call>add_task\n<arg_key>title</arg_key>\n<arg_value>12</arg_value>\n<arg_key>days</arg_key>\
         <arg_value>3</arg_value></tool_call>",
    ] {
        is_read_as(text, "", json!([["add_task", { "title": "12", "days": 3 }]])).await;
    }
}

#[tokio::test]
async fn markup_may_follow_words_and_name_any_tool() {
    let text = format!("D'accord, voilà.\n<tool_call>{WEED}</tool_call>\n<tool_call>{{\"name\": \"mow\"}}</tool_call>");
    is_read_as(&text, "D'accord, voilà.\n", json!([weed(), ["mow", {}]])).await;
}

#[tokio::test]
async fn a_reply_that_is_only_a_call_of_an_offered_tool_is_run() {
    for text in [
        WEED,
        &format!("```json\n{WEED}\n```"),
        &format!("[{WEED}]"),
        r#"{"name": "add_task", "parameters": {"title": "Weed"}}"#,
        r#"add_task {"title": "Weed"}"#,
        r#"add_task({"title": "Weed"})"#,
    ] {
        is_read_as(text, "", json!([weed()])).await;
    }
    is_read_as("add_task {\"title\": \"Weed\"}\nlist_tasks {}\n", "", json!([weed(), ["list_tasks", {}]])).await;
}

#[tokio::test]
async fn a_call_with_no_markup_is_run_if_it_opens_the_reply_or_ends_it() {
    let calls = json!([["add_task", { "title": "Weed" }]]);
    is_read_as(&format!("{WEED}\nThe task has been added."), "", calls.clone()).await;
    is_read_as(&format!("I'll add it.\n{WEED}"), "I'll add it.\n", calls).await;
    let example = format!("For example:\n{WEED}");
    is_read_as(&example, &example, json!([])).await;
}

#[tokio::test]
async fn words_that_quote_or_explain_a_call_are_only_words() {
    for text in [
        &format!("A call looks like this:\n```json\n{WEED}\n```"),
        &format!("{WEED} is what I would send."),
        &format!("Models write `<tool_call>{WEED}</tool_call>`"),
        &format!("Like so:\n```\n<tool_call>{WEED}</tool_call>\n```"),
        "You could say:\nadd_task {\"title\": \"Weed\"}",
        "add_task {\"title\": \"Weed\"}\nThat line would add a task.",
        "add_task adds a task.",
        r#"{"name": "Tomato", "arguments": {"for": "taste"}}"#,
        r#"{"name": "add_task", "description": "Does it.", "parameters": {"type": "object"}}"#,
        r#"mow {"title": "Lawn"}"#,
        "[Kale](https://kale.example) likes < 20 °C, and the tag is `<think>`. <thin",
    ] {
        is_read_as(text, text, json!([])).await;
    }
}

#[tokio::test]
async fn markup_that_is_unreadable_or_may_be_an_example_is_not_run_or_shown_and_the_model_is_asked_again() {
    for text in [
        &format!("I would send <tool_call>{WEED}</tool_call> if you asked."),
        &format!("For example:\n<tool_call>{WEED}</tool_call>"),
        &format!("<tool_call>{WEED}</tool_call> is the form."),
        &format!("<tool_call>{WEED}</tool_call>\nAnd then:\n<tool_call>{WEED}</tool_call>"),
        "<tool_call>please add the task</tool_call>",
        "<｜tool▁calls▁begin｜>add_task",
    ] {
        let server = Server::scripted(vec![Response::says_in_pieces(text, 2), Response::says("Hello.")]);
        let mut caller = Caller::new(&server);
        let reply = caller.ask(&prompt()).await.unwrap();
        assert_eq!((reply.text.as_str(), calls(&reply)), ("Hello.", json!([])), "{text}");
        assert!(!caller.pieces.concat().contains('<'), "{text}");
    }
}

#[tokio::test]
async fn markup_with_broken_json_is_a_call_whose_arguments_are_refused() {
    let text = r#"<tool_call>{"name": "add_task", "arguments": {"title": Weed}}</tool_call>"#;
    let reply = Caller::new(&Server::scripted(vec![Response::says(text)])).ask(&prompt()).await.unwrap();
    assert_eq!(reply.calls[0].name, "add_task");
    assert!(reply.calls[0].parsed_arguments().is_err());
}

#[tokio::test]
async fn a_call_that_comes_both_as_text_and_as_a_call_is_run_once() {
    let call = json!({ "index": 0, "id": "a", "function": { "name": "add_task", "arguments": r#"{"title":"Weed"}"# } });
    let deltas = [json!({ "content": format!("<tool_call>{WEED}</tool_call>") }), json!({ "tool_calls": [call] })];
    let reply = Caller::new(&Server::scripted(vec![Response::deltas(&deltas)])).ask(&prompt()).await.unwrap();
    assert_eq!((reply.text.as_str(), calls(&reply)), ("", json!([weed()])));
}

#[tokio::test]
async fn thinking_is_neither_shown_nor_run() {
    for text in [
        "<think>Café or 🍅? Just a greeting.</think>\n\nGood morning.",
        "[THINK]A greeting.[/THINK]Good morning.",
        "Good <thinking>or is it evening</thinking>morning.",
        "<think></think>Good morning.</think>",
        &format!("<think>Perhaps `this: <tool_call>{WEED}</tool_call></think>Good morning."),
    ] {
        is_read_as(text, "Good morning.", json!([])).await;
    }
}

#[tokio::test]
async fn thinking_with_only_a_closing_tag_is_taken_back() {
    let server = Server::scripted(vec![Response::says_in_pieces("Just a greeting.\n</think>\nGood morning.", 4)]);
    assert_eq!(Caller::new(&server).ask(&prompt()).await.unwrap().text, "Good morning.");
}

#[tokio::test]
async fn ordinary_words_are_not_held_back() {
    let pieces = ["Sow ", "them ", "now."];
    let mut caller = Caller::new(&Server::scripted(vec![Response::deltas(&pieces.map(|it| json!({ "content": it })))]));
    caller.ask(&prompt()).await.unwrap();
    assert_eq!(caller.pieces, pieces);
}
