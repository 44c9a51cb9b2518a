//! Finished replies that have no text and no calls.

use crate::support::*;

fn only_reasons(reasoning: &str) -> Response {
    Response::deltas(&[json!({ "content": "", "reasoning": reasoning })])
}

#[tokio::test]
async fn silence_is_a_reply_only_if_the_prompt_accepts_it() {
    for silence in [Response::says(" \n"), Response::says("<think>Done.</think>"), Response::says("<think>So")] {
        let server = Server::scripted(vec![silence]);
        let mut caller = Caller::new(&server);
        let reply = caller.ask(&Prompt { accepts_silence: true, ..prompt() }).await.unwrap();
        assert_eq!((reply.text.as_str(), reply.calls.len(), server.request_count()), ("", 0, 1));

        assert_says(caller.ask(&prompt()).await.unwrap_err(), "its reply was empty");
        assert_eq!(server.request_count(), 1 + 3);
    }
}

#[tokio::test]
async fn a_stream_that_breaks_off_is_not_silence() {
    let server = Server::scripted(vec![Response::events(&[])]);
    let failure = Caller::new(&server).ask(&Prompt { accepts_silence: true, ..prompt() }).await.unwrap_err();
    assert_says(failure, "broke off");
}

#[tokio::test]
async fn after_a_tool_an_answer_left_in_the_reasoning_is_the_reply_unless_silence_will_do() {
    let server = Server::scripted(vec![only_reasons("You have two tasks.")]);
    let mut caller = Caller::new(&server);
    assert_eq!(caller.ask(&prompt_after_failover()).await.unwrap().text, "You have two tasks.");
    assert_eq!(caller.ask(&Prompt { accepts_silence: true, ..prompt_after_failover() }).await.unwrap().text, "");
    assert_eq!(server.request_count(), 2);
}

#[tokio::test]
async fn before_any_tool_the_model_has_a_second_try_first() {
    let server = Server::scripted(vec![only_reasons("They want a task."), only_reasons("Which bed?")]);
    assert_eq!(Caller::new(&server).ask(&prompt()).await.unwrap().text, "Which bed?");
}

#[tokio::test]
async fn long_reasoning_is_not_taken_for_an_answer() {
    let reasoning: String = (0..200).map(|bed| format!("What about bed {bed}? ")).collect();
    let server = Server::scripted(vec![only_reasons(&reasoning)]);
    assert_says(Caller::new(&server).ask(&prompt_after_failover()).await.unwrap_err(), "its reply was empty");
}

#[tokio::test]
async fn a_call_is_run_if_it_ends_the_reasoning_but_not_if_it_was_only_considered() {
    let call = r#"I need the list. <tool_call>{"name": "list_tasks", "arguments": {}}</tool_call>"#;
    let server = Server::scripted(vec![only_reasons(call), only_reasons(&format!("{call}\nNo, better not."))]);
    let mut caller = Caller::new(&server);
    assert_eq!(calls(&caller.ask(&prompt()).await.unwrap()), json!([["list_tasks", {}]]));
    assert_says(caller.ask(&prompt()).await.unwrap_err(), "its reply was empty");
}
