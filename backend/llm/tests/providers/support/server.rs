//! A model server on loopback, whose answers come from a function of the request.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
};

use super::{ProviderSettings, Value, json};

pub struct Server {
    port: u16,
    bodies: Arc<Mutex<Vec<Value>>>,
}

impl Server {
    /// `respond` is given each request's path and body.
    pub fn new(mut respond: impl FnMut(&str, &Value) -> Response + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), bodies: Arc::default() };
        let bodies = server.bodies.clone();
        std::thread::spawn(move || {
            for mut socket in listener.incoming().flatten() {
                let (path, body) = read_request(&socket);
                let response = respond(&path, &body);
                bodies.lock().unwrap().push(body);
                // The client hangs up on a reply that it cuts off.
                socket.write_all(response.0.as_bytes()).ok();
            }
        });
        server
    }

    /// Gives these responses in order, and then the last one for ever.
    pub fn scripted(mut responses: Vec<Response>) -> Self {
        Self::new(move |_, _| if responses.len() > 1 { responses.remove(0) } else { responses[0].clone() })
    }

    pub fn settings(&self) -> ProviderSettings {
        let url = Some(format!("http://127.0.0.1:{}", self.port));
        ProviderSettings { url, key: Some("secret".to_owned()), ..ProviderSettings::default() }
    }

    pub fn settings_for(&self, protocol: &str) -> ProviderSettings {
        ProviderSettings { protocol: Some(protocol.to_owned()), ..self.settings() }
    }

    pub fn request_count(&self) -> usize {
        self.bodies.lock().unwrap().len()
    }

    pub fn last_request(&self) -> Value {
        self.bodies.lock().unwrap().last().unwrap().clone()
    }
}

fn read_request(socket: &TcpStream) -> (String, Value) {
    let mut reader = BufReader::new(socket);
    let mut head = String::new();
    while reader.read_line(&mut head).unwrap() > 2 {}
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    reader.read_exact(&mut body).unwrap();
    (head.split(' ').nth(1).unwrap().to_owned(), serde_json::from_slice(&body).unwrap())
}

/// A whole HTTP response.
#[derive(Clone)]
pub struct Response(String);

impl Response {
    pub fn new(status: u16, body: impl ToString) -> Self {
        Self(format!("HTTP/1.1 {status} Status\r\nconnection: close\r\n\r\n{}", body.to_string()))
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::new(status, json!({ "error": { "message": message } }))
    }

    pub fn with_retry_after(self, seconds: u32) -> Self {
        Self(self.0.replacen("\r\n", &format!("\r\nretry-after: {seconds}\r\n"), 1))
    }

    pub fn events(events: &[Value]) -> Self {
        Self::new(200, events.iter().map(|event| format!("data: {event}\n\n")).collect::<String>())
    }

    /// A finished chat completion.
    pub fn deltas(deltas: &[Value]) -> Self {
        let mut events: Vec<_> = deltas.iter().map(|delta| json!({ "choices": [{ "delta": delta }] })).collect();
        events.push(json!({ "choices": [{ "delta": {}, "finish_reason": "stop" }] }));
        Self(Self::events(&events).0 + "data: [DONE]\n\n")
    }

    pub fn says(text: &str) -> Self {
        Self::deltas(&[json!({ "content": text })])
    }

    /// A chat completion whose text comes this many characters at a time.
    pub fn says_in_pieces(text: &str, piece_chars: usize) -> Self {
        let chars: Vec<char> = text.chars().collect();
        let pieces = chars.chunks(piece_chars).map(|piece| json!({ "content": String::from_iter(piece) }));
        Self::deltas(&pieces.collect::<Vec<_>>())
    }
}
