//! What the server lets go of: work that nobody waits for, and connections that nothing uses.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::support::*;

const TABLE: &str = "crop,date,count\npea,2024-07-01,3";

#[test]
fn an_import_whose_client_has_left_stores_nothing() {
    abandon_an_import("");
}

#[test]
fn an_import_whose_client_has_left_can_be_sent_again_with_its_key() {
    let (_server, garden) = abandon_an_import("Idempotency-Key: one\r\n");
    let path = format!("/api/v1/imports/harvests?gardenId={}", garden.id);
    let again = garden.user.with_key("one").raw("POST", &path, TABLE.as_bytes());
    assert!(!again.is_replayed());
    assert_eq!(again.ok()["imported"], 1);
}

/// Hangs up in the middle of an import, and checks that it stored nothing. `headers` are whole lines.
fn abandon_an_import(headers: &str) -> (Server, Garden) {
    let server = Server::start(Engine::Postgres);
    let garden = Garden::new(&server.user("owner"));
    let login = json!({ "email": "owner@example.com", "password": PASSWORD });
    let cookie = server.visitor().send("POST", "/auth/login", login).cookie().to_owned();
    let count = |sql: &str| server.database.texts(&format!("SELECT count(*)::text AS text FROM {sql}")).remove(0);

    // The import stops at its look for an earlier one, which comes after it has read the file.
    let hold = server.database.hold("BEGIN; LOCK imports");
    let mut socket = TcpStream::connect(&server.url[7..]).unwrap();
    let head = format!("Host: localhost\r\n{headers}Cookie: {cookie}\r\nContent-Length: {}", TABLE.len());
    write!(socket, "POST /api/v1/imports/harvests?gardenId={} HTTP/1.1\r\n{head}\r\n\r\n{TABLE}", garden.id).unwrap();
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually(|| count(waiting) == "1");
    drop(socket);
    // The one async worker answers this only after it has seen the socket close.
    garden.user.get("/me");
    drop(hold);

    server.logged("stopped the work of a client that has left");
    assert_eq!(count("harvests"), "0");
    (server, garden)
}

#[test]
fn a_connection_that_a_proxy_keeps_idle_takes_its_next_request() {
    let server = Server::start(Engine::Sqlite);
    let mut socket = TcpStream::connect(&server.url[7..]).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    // Left to itself, actix closes a connection after five seconds.
    std::thread::sleep(Duration::from_secs(7));
    socket.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    let mut replies = String::new();
    socket.read_to_string(&mut replies).unwrap();
    assert_eq!(replies.matches("HTTP/1.1 200").count(), 2, "{replies}");
}

#[test]
fn postgresql_connections_that_a_burst_opened_are_closed_again() {
    let server = Server::start(Engine::Postgres);
    let garden = Garden::new(&server.user("owner"));
    let open = || {
        let sql = "SELECT count(*)::text AS text FROM pg_stat_activity WHERE datname = current_database()";
        server.database.texts(sql)[0].parse::<u32>().unwrap()
    };
    let hold = server.database.hold("BEGIN; LOCK gardens");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| garden.user.get("/gardens"));
        }
        eventually(|| open() >= 11);
        drop(hold);
    });
    // One reader, one writer, the listener, the one that asks, and perhaps one that the sweep has just used.
    eventually(|| open() <= 5);
}
