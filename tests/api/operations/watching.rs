//! Logs, metrics, probes, and readers that fall behind.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::{
    assistant::{Scene, mcp},
    support::*,
};

#[test]
fn the_log_joins_a_request_to_its_turn_and_holds_no_secret() {
    let settings = [setting("PANSY_LOG_FORMAT", "json"), setting("PANSY_LOG", "trace")].concat();
    let mut scene = Scene::with(Engine::Sqlite, Protocol::OpenAi, &settings);
    let (garden, visitor) = (scene.garden.clone(), scene.server.visitor());
    let login = visitor.send("POST", "/auth/login", json!({ "email": "owner@example.com", "password": PASSWORD }));
    let secret = |path: &str, body| text(&garden.user.post(path, body)["token"]).to_owned();
    let (token, invitation) = (
        secret("/tokens", json!({ "name": "Script" })),
        secret(&garden.path("/invitations"), json!({ "role": "viewer" })),
    );
    let [link, feed] = ["/public-link", "/calendar-feed"].map(|maker| secret(&garden.path(maker), json!({})));
    visitor.get(&format!("/public/{link}"));
    visitor.get(&format!("/calendars/{feed}"));
    visitor.raw("GET", &format!("/register?invite={invitation}"), b"").ok();
    let script = visitor.with("Authorization", format!("Bearer {token}"));
    mcp::call(&script, "add_journal_entry", json!({ "garden": garden.id, "body": "Private words" })).unwrap();

    let turn = garden.seen_by(&garden.user.with("X-Request-Id", "from-the-proxy-7")).chat("Private words");
    scene.model.next().says("Private words");
    let run = turn.ends_with("done")["runId"].to_string();
    let odd = garden.user.with("X-Request-Id", "a\" level=\"forged").send("GET", "/gardens/99", None);
    let id = odd.header("x-request-id").unwrap();
    scene.server.terminate();

    let log = scene.server.whole_log();
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    for line in [
        json!({ "message": "turn queued", "run": run, "span": { "request": "from-the-proxy-7" } }),
        json!({ "message": "turn ended", "status": "done", "span": { "run": run } }),
        json!({ "message": "answered", "route": "/api/v1/gardens/{id}", "status": 404, "user": 1, "span": { "request": id } }),
    ] {
        assert!(lines.iter().any(|logged| is_within(&line, logged)), "{line} was not logged");
    }
    let cookie = login.cookie().split_once('=').unwrap().1;
    for secret in [PASSWORD, cookie, &token, &invitation, &link, &feed, Model::KEY, "Private words", "forged"] {
        assert!(!log.contains(secret), "{secret} was logged");
    }
}

#[test]
fn a_malformed_request_is_logged_only_when_that_is_asked_for() {
    for (filter, is_logged) in [("", false), ("info,actix_http::h1=error", true)] {
        let mut server = Server::with(Engine::Sqlite, &setting("PANSY_LOG", filter));
        let mut client = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        client.set_read_timeout(Some(PATIENCE)).unwrap();
        client.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nBad header: 1\r\n\r\n").unwrap();
        let mut reply = String::new();
        client.read_to_string(&mut reply).unwrap();
        drop(client);
        assert_says(reply, "400 Bad Request");
        server.terminate();
        assert_eq!(server.whole_log().contains("ERROR"), is_logged, "{filter}");
    }
}

#[test]
fn a_database_password_is_not_repeated_in_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let host = folder.path().display();
    for url in [
        format!("postgres://pansy:hush%zzhush@/pansy?host={host}"),
        format!("postgres:///pansy?host={host}&password=hush%zz"),
    ] {
        let (succeeded, said) = outcome(spawn(&[("PANSY_LISTEN", "127.0.0.1:0"), ("PANSY_DATABASE", &url)], &[]));
        assert!(!succeeded && said.contains("invalid percent-encoded") && !said.contains("hush"), "{said}");
    }
}

#[test]
fn metrics_have_an_address_of_their_own_and_count_requests_and_turns() {
    let scene = Scene::with(Engine::Sqlite, Protocol::OpenAi, &setting("PANSY_METRICS_LISTEN", "127.0.0.1:0"));
    let (server, garden) = (&scene.server, &scene.garden);
    (97..100).for_each(|id| drop(garden.user.send("GET", &format!("/objects/{id}"), None)));
    let (turn, _, request) = scene.replant_and_hold();
    assert_eq!(["pansy_running_turns", "pansy_open_streams"].map(|name| server.metric(name)), [Some(1.0); 2]);
    request.says("Done.");
    turn.ends_with("done");
    for (name, value) in [
        (r#"pansy_http_requests_total{method="GET",route="/api/v1/objects/{id}",status="404"}"#, 3.0),
        (r#"pansy_http_request_seconds_count{method="GET",route="/api/v1/objects/{id}"}"#, 3.0),
        (r#"pansy_turns_total{status="done"}"#, 1.0),
        (r#"pansy_model_tokens_total{direction="input"}"#, 200.0),
        ("pansy_model_calls_total", 2.0),
    ] {
        assert_eq!(server.metric(name), Some(value), "{name}");
    }
    eventually(|| server.metric("pansy_running_turns") == Some(0.0));
    assert!(!server.visitor().raw("GET", "/metrics", b"").body.to_string().contains("pansy_turns"));
}

#[test]
fn head_is_answered_wherever_get_is() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::new(&server.user("owner"));
    let token = garden.user.post("/tokens", json!({ "name": "Monitor" }));
    let bearer = format!("Authorization: Bearer {}\r\n", text(&token["token"]));
    let [plan, events] = ["/full", "/events"].map(|rest| format!("/api/v1{}", garden.path(rest)));
    for (path, headers, status) in [
        ("/healthz", "", 200),
        ("/readyz", "", 200),
        ("/openapi.yaml", "", 200),
        (&plan, &bearer, 200),
        (&plan, "", 401),
        (&events, &bearer, 200),
        ("/api/v1/calendars/unknown.ics", "", 404),
    ] {
        let mut client = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        client.set_read_timeout(Some(PATIENCE)).unwrap();
        write!(client, "HEAD {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n").unwrap();
        let mut reply = String::new();
        client.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")) && body.is_empty(), "{path}: {reply}");
    }
}

#[test]
fn health_says_whether_the_server_is_ready() {
    let server = Server::start(Engine::Sqlite);
    let ask = || outcome(spawn(&[("PANSY_LISTEN", server.url.replace("http://127.0.0.1", "0.0.0.0"))], &["health"]));
    assert_eq!(ask(), (true, "ready\n".to_owned()));
    server.database.execute("ALTER TABLE users RENAME TO mislaid");
    let (succeeded, said) = ask();
    assert!(!succeeded && said.contains("is not ready"), "{said}");
}

#[test]
fn a_reader_that_takes_nothing_holds_up_no_one_and_is_dropped() {
    let server = Server::with(Engine::Sqlite, &setting("PANSY_METRICS_LISTEN", "127.0.0.1:0"));
    let garden = Garden::new(&server.user("owner"));
    let token = garden.user.post("/tokens", json!({ "name": "Stalled" }));
    let mut stalled = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let (path, token) = (garden.path("/events"), text(&token["token"]));
    write!(stalled, "GET /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n").unwrap();
    eventually(|| server.metric("pansy_open_streams") == Some(1.0));

    // More than the two sockets can hold.
    let (mut keen, bed) = (garden.events(), garden.add_bed("Bed"));
    keen.until("change");
    for number in 0..300 {
        garden.user.patch(&format!("/objects/{}", bed["id"]), json!({ "notes": format!("{number:x<20000}") }));
        keen.until("change");
    }
    drop(keen);
    eventually(|| server.metric("pansy_open_streams") == Some(0.0));
    drop(stalled);
}
