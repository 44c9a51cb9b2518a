//! An ntfy server on loopback. It is the real one if `PANSY_TEST_NTFY` names that program, as in `make test-long`.
//! Otherwise it is a stand-in with the two requests that the tests need.

use std::{
    net::TcpListener,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::{Client, Value, eventually, forecasts::respond, json, model::read_request};

pub struct Ntfy {
    pub url: String,
    real: Option<(Child, TempDir)>,
}

impl Ntfy {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let url = format!("http://{address}");
        let Ok(program) = std::env::var("PANSY_TEST_NTFY") else {
            std::thread::spawn(move || stand_in(&listener));
            return Self { url, real: None };
        };
        drop(listener);
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(program);
        command.args(["serve", "--listen-http", &address, "--cache-file"]).arg(folder.path().join("cache.db"));
        let child = command.stderr(Stdio::null()).spawn().unwrap();
        eventually(|| std::net::TcpStream::connect(&address).is_ok());
        Self { url, real: Some((child, folder)) }
    }

    /// All that has been published on a topic.
    pub fn messages(&self, topic: &str) -> Vec<Value> {
        let lines = Client::new(&self.url).download_from_root(&format!("/{topic}/json?poll=1"));
        String::from_utf8(lines).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Drop for Ntfy {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.real {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

fn stand_in(listener: &TcpListener) {
    let mut messages = Vec::<Value>::new();
    for socket in listener.incoming().flatten() {
        let Some((head, body)) = read_request(&socket) else { continue };
        if head.starts_with("POST / ") {
            let message: Value = serde_json::from_slice(&body).unwrap();
            respond(socket, 200, &message.to_string());
            messages.push(message);
        } else if head.starts_with("GET ") {
            let topic = json!(head.split('/').nth(1));
            let on_topic = messages.iter().filter(|message| message["topic"] == topic);
            respond(socket, 200, &String::from_iter(on_topic.map(|message| format!("{message}\n"))));
        } else {
            respond(socket, 404, r#"{"code":40401,"http":404,"error":"page not found"}"#);
        }
    }
}
