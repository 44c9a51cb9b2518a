use crate::support::*;

fn main_and_spare(main: &Server, spare: &Server) -> Caller {
    Caller::for_chain(&[("main/model", main.settings()), ("spare/model", spare.settings())])
}

#[tokio::test]
async fn a_lone_busy_model_is_asked_for_half_a_minute() {
    let overloaded = Response::events(&[json!({ "type": "error", "error": { "type": "overloaded_error" } })]);
    for busy in [Response::error(429, "Slow down"), Response::error(503, "Loading"), overloaded] {
        let server = Server::scripted(vec![busy]);
        let mut caller = Caller::new(&server);
        assert_eq!(caller.ask(&prompt()).await.unwrap_err().0.len(), 1);
        assert_eq!(caller.waits_in_ms(), [400, 800, 3_000, 8_000, 20_000]);
        assert_eq!(server.request_count(), 6);
    }
}

#[tokio::test]
async fn a_spare_model_is_asked_before_any_long_wait() {
    let main = Server::scripted(vec![Response::error(529, "Overloaded")]);
    let mut caller = main_and_spare(&main, &Server::scripted(vec![Response::says("Hello.")]));
    assert_eq!(caller.ask(&prompt()).await.unwrap().model, "spare/model");
    assert_eq!(caller.waits_in_ms(), [400, 800]);
}

#[tokio::test]
async fn a_busy_model_is_gone_back_to_when_the_spare_is_broken() {
    let mut responses = vec![Response::error(503, "Busy"); 4];
    responses.push(Response::says("Hello."));
    let spare = Server::scripted(vec![Response::error(401, "No")]);
    let mut caller = main_and_spare(&Server::scripted(responses), &spare);
    assert_eq!(caller.ask(&prompt()).await.unwrap().model, "main/model");
    assert_eq!((caller.waits_in_ms(), spare.request_count()), (vec![400, 800, 3_000, 8_000], 1));
}

#[tokio::test]
async fn a_wait_that_the_server_names_replaces_the_pauses() {
    let server = Server::scripted(vec![Response::error(500, "Again").with_retry_after(0)]);
    let mut caller = Caller::new(&server);
    caller.ask(&prompt()).await.unwrap_err();
    assert_eq!((caller.waits_in_ms(), server.request_count()), (vec![], 6));
}

#[tokio::test]
async fn a_long_wait_is_sat_out_once() {
    let server = Server::scripted(vec![Response::error(429, "Later").with_retry_after(100)]);
    let mut caller = Caller::new(&server);
    assert_says(caller.ask(&prompt()).await.unwrap_err(), "rate-limited");
    assert_eq!((caller.waits_in_ms().len(), server.request_count()), (1, 2));
}

#[tokio::test]
async fn a_failure_that_waiting_would_not_mend_has_no_long_wait() {
    for (failure, requests) in [(Response::events(&[]), 3), (Response::error(429, "insufficient_quota"), 1)] {
        let server = Server::scripted(vec![failure]);
        Caller::new(&server).ask(&prompt()).await.unwrap_err();
        assert_eq!(server.request_count(), requests);
    }
}
