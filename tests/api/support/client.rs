//! A client of the API. `get`, `post`, `patch` and `delete` insist on success; `send` doesn't.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
};

use ureq::http::{self, HeaderMap};

use super::{Events, PATIENCE, Server, Value, json, text};

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    url: String,
    headers: Vec<(&'static str, String)>,
}

pub struct Response {
    pub status: u16,
    headers: HeaderMap,
    /// JSON, or else the body as a string.
    pub body: Value,
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        Self { agent: config.timeout_global(Some(PATIENCE)).build().into(), url: url.to_owned(), headers: Vec::new() }
    }

    pub fn with(&self, header: &'static str, value: impl ToString) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.to_string()));
        client
    }

    pub fn with_key(&self, key: impl ToString) -> Self {
        self.with("Idempotency-Key", key)
    }

    /// The same user, at another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { url: server.url.clone(), ..self.clone() }
    }

    /// The same user, by a new API token.
    pub fn by_token(&self, read_only: bool) -> Self {
        let made = self.post("/tokens", json!({ "name": "Script", "readOnly": read_only }));
        Self::new(&self.url).with("Authorization", format!("Bearer {}", text(&made["token"])))
    }

    fn try_open(&self, method: &str, path: &str, body: &[u8]) -> Result<http::Response<ureq::Body>, ureq::Error> {
        let mut request = http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        self.agent.run(request.body(body).unwrap())
    }

    fn open(&self, method: &str, path: &str, body: &[u8]) -> http::Response<ureq::Body> {
        self.try_open(method, path, body).unwrap_or_else(|error| panic!("{method} {path}: {error}"))
    }

    /// Any bytes, to a path from the server's root.
    pub fn raw(&self, method: &str, path: &str, body: &[u8]) -> Response {
        Response::read(self.open(method, path, body)).unwrap()
    }

    /// `None` if the server goes away.
    pub fn try_send(&self, method: &str, path: &str, body: Value) -> Option<Response> {
        Response::read(self.json().try_open(method, &format!("/api/v1{path}"), body.to_string().as_bytes()).ok()?).ok()
    }

    /// Likewise.
    pub fn try_stream(&self, path: &str, body: Value) -> Option<Events> {
        let response = self.json().try_open("POST", &format!("/api/v1{path}"), body.to_string().as_bytes()).ok()?;
        assert_eq!(response.status(), 200);
        Some(Events::new(response.into_body().into_reader()))
    }

    #[track_caller]
    pub fn download(&self, path: &str) -> Vec<u8> {
        self.download_from_root(&format!("/api/v1{path}"))
    }

    #[track_caller]
    pub fn download_from_root(&self, path: &str) -> Vec<u8> {
        let response = self.open("GET", path, b"");
        assert_eq!(response.status(), 200, "{path}");
        response.into_body().read_to_vec().unwrap()
    }

    /// Without waiting for the body, which may be a stream.
    pub fn status(&self, method: &str, path: &str, body: &str) -> u16 {
        self.json().open(method, &format!("/api/v1{path}"), body.as_bytes()).status().as_u16()
    }

    /// Sends the headers alone. What it gives sends the body, and reads the answer to the end of its JSON.
    pub fn begin(&self, method: &str, path: &str, body: String) -> impl FnOnce() -> String + use<> {
        let mut socket = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        let mut headers = self.json().headers;
        if headers.iter().all(|(name, _)| *name != "Content-Length") {
            headers.push(("Content-Length", body.len().to_string()));
        }
        let headers: Vec<_> = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        write!(socket, "{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n{}\r\n", headers.concat()).unwrap();
        move || {
            socket.set_read_timeout(Some(PATIENCE)).unwrap();
            socket.write_all(body.as_bytes()).ok();
            let mut answer = Vec::new();
            BufReader::new(socket).read_until(b'}', &mut answer).unwrap();
            String::from_utf8(answer).unwrap()
        }
    }

    pub fn json(&self) -> Self {
        self.with("Content-Type", "application/json")
    }

    pub fn send(&self, method: &str, path: &str, body: impl Into<Option<Value>>) -> Response {
        let body = body.into().map(|body| body.to_string()).unwrap_or_default();
        self.json().raw(method, &format!("/api/v1{path}"), body.as_bytes())
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.send("GET", path, None).ok()
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.send("POST", path, body).ok()
    }

    #[track_caller]
    pub fn patch(&self, path: &str, body: Value) -> Value {
        self.send("PATCH", path, body).ok()
    }

    #[track_caller]
    pub fn delete(&self, path: &str) {
        self.send("DELETE", path, None).ok();
    }

    #[track_caller]
    pub fn stream(&self, method: &str, path: &str, body: impl Into<Option<Value>>) -> Events {
        let body = body.into().map(|body| body.to_string()).unwrap_or_default();
        let response = self.json().open(method, &format!("/api/v1{path}"), body.as_bytes());
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        assert_eq!(response.headers()["x-accel-buffering"], "no");
        Events::new(response.into_body().into_reader())
    }

    /// The id of the plant that best answers a name.
    pub fn plant(&self, name: &str) -> Value {
        let name: String = url::form_urlencoded::byte_serialize(name.as_bytes()).collect();
        self.get(&format!("/plants?q={name}"))["items"][0]["id"].clone()
    }
}

impl Response {
    fn read(response: http::Response<ureq::Body>) -> std::io::Result<Self> {
        let (head, body) = response.into_parts();
        let body = std::io::read_to_string(body.into_reader())?;
        let body = serde_json::from_str(&body).unwrap_or_else(|_| body.into());
        Ok(Self { status: head.status.as_u16(), headers: head.headers, body })
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn cookie(&self) -> &str {
        self.header("set-cookie").unwrap().split(';').next().unwrap()
    }

    pub fn location(&self) -> &str {
        self.header("location").unwrap()
    }

    pub fn change_set(&self) -> Option<Value> {
        self.header("change-set-id").map(|id| id.parse().unwrap())
    }

    pub fn is_replayed(&self) -> bool {
        self.header("idempotent-replayed") == Some("true")
    }

    /// Insists that this is the stored copy of a first answer.
    #[track_caller]
    pub fn repeats(&self, first: &Self) {
        assert_eq!((self.status, &self.body), (first.status, &first.body));
        for name in ["content-type", "change-set-id", "garden-seq", "etag", "location"] {
            assert_eq!(self.header(name), first.header(name), "{name} of {}", self.body);
        }
        assert_eq!((first.is_replayed(), self.is_replayed()), (false, true), "{}", self.body);
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.body);
        self.body
    }

    /// Insists on a problem document with this status and code.
    #[track_caller]
    pub fn problem(self, status: u16, code: &str) -> Value {
        assert_eq!((self.status, self.body["code"].as_str()), (status, Some(code)), "{}", self.body);
        assert_eq!(self.header("content-type"), Some("application/problem+json"));
        assert_eq!(self.body["status"], status);
        assert!(!text(&self.body["detail"]).is_empty());
        self.body
    }

    /// Insists on a 422 that names this field, and gives its message.
    #[track_caller]
    pub fn invalid(self, field: &str) -> String {
        let problem = self.problem(422, "invalid");
        problem["errors"][field].as_str().unwrap_or_else(|| panic!("{field} is not named in {problem}")).to_owned()
    }
}
