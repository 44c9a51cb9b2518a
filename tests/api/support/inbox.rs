//! A real mail server on loopback: `tests/peers/mail_server.py`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
};

use super::{PATIENCE, Value, text};

pub struct Inbox {
    pub port: u64,
    child: Child,
    lines: Receiver<Value>,
}

pub struct Email(pub Value);

impl Inbox {
    pub fn start(arguments: &[&str]) -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/mail_server.py");
        let mut python = Command::new("/usr/bin/python3");
        let mut child =
            python.arg(script).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel::<Value>());
        std::thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                sender.send(serde_json::from_str(&line).unwrap()).ok();
            }
        });
        let port = lines.recv_timeout(PATIENCE).expect("install python3-aiosmtpd").as_u64().unwrap();
        Self { port, child, lines }
    }

    pub fn settings(&self) -> Vec<(String, String)> {
        vec![
            ("PANSY_SMTP_URL".to_owned(), format!("smtp://127.0.0.1:{}", self.port)),
            ("PANSY_SMTP_FROM".to_owned(), "Pansy <pansy@example.com>".to_owned()),
        ]
    }

    /// `accept`, `refuse` or `hang`.
    pub fn answer_with(&self, mode: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{mode}").unwrap();
        loop {
            match self.lines.recv_timeout(PATIENCE).unwrap() {
                Value::String(event) if event == "set" => return,
                line => assert!(line.is_string(), "an email came: {line}"),
            }
        }
    }

    /// Waits until it has `refused` an email, or is `hanging` on one.
    #[track_caller]
    pub fn wait_for(&self, event: &str) {
        assert_eq!(self.lines.recv_timeout(PATIENCE).expect("nothing was sent"), event);
    }

    #[track_caller]
    pub fn next(&self) -> Email {
        let line = self.lines.recv_timeout(PATIENCE).expect("no email came");
        assert!(line.is_object(), "{line}");
        Email(line)
    }

    /// It answers in order, so any email that it has accepted comes before this answer.
    #[track_caller]
    pub fn assert_empty(&self) {
        self.answer_with("accept");
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Email {
    pub fn to(&self) -> &str {
        text(&self.0["to"][0])
    }

    pub fn header(&self, name: &str) -> &str {
        text(&self.0["headers"][name])
    }

    pub fn text(&self) -> &str {
        text(&self.0["text"])
    }

    /// The secret in the link that has these words just before it.
    #[track_caller]
    pub fn token(&self, after: &str) -> String {
        let (_, rest) = self.text().split_once(after).unwrap_or_else(|| panic!("no {after} in {}", self.text()));
        rest.split_whitespace().next().unwrap().to_owned()
    }
}
