//! The `pansy` binary as a child process.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Condvar, Mutex},
};

use super::{Client, Database, Engine, PATIENCE, json, text};

pub const PASSWORD: &str = "a long enough password";

/// With none of the developer's own settings or keys. The shell makes a limit on the size of files an error
/// that the program sees, as a full disk is, and not a signal.
pub fn command(settings: &[(impl AsRef<str>, impl AsRef<str>)]) -> Command {
    let binary = std::env::var("PANSY_BIN").unwrap_or_else(|_| env!("CARGO_BIN_EXE_pansy").to_owned());
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, &binary]);
    command.env_clear().envs(settings.iter().map(|(name, value)| (name.as_ref(), value.as_ref())));
    command
}

pub fn spawn(settings: &[(impl AsRef<str>, impl AsRef<str>)], arguments: &[&str]) -> Child {
    command(settings).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Whether it succeeded, and all that it printed.
pub fn outcome(child: Child) -> (bool, String) {
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub fn signal(child: &Child, name: &str) {
    assert!(Command::new("kill").args(["-s", name, &child.id().to_string()]).status().unwrap().success());
}

/// The text so far, and whether the process has closed it.
type Log = Arc<(Mutex<(String, bool)>, Condvar)>;

pub struct Server {
    pub url: String,
    pub database: Arc<Database>,
    settings: Vec<(String, String)>,
    child: Child,
    log: Log,
}

impl Server {
    pub fn start(engine: Engine) -> Self {
        Self::with(engine, &[("PANSY_LOG", "")])
    }

    pub fn with(engine: Engine, settings: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        Self::on(Arc::new(Database::new(engine)), settings)
    }

    pub fn on(database: Arc<Database>, settings: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        // The forecast is off, so that no test can reach the public service.
        let usual = [("PANSY_LISTEN", "127.0.0.1:0"), ("PANSY_REGISTRATION", "open"), ("PANSY_WEATHER_URL", "off")];
        let all = usual
            .into_iter()
            .chain([("PANSY_DATABASE", database.location.as_str())])
            .chain(settings.iter().map(|(name, value)| (name.as_ref(), value.as_ref())));
        let settings = all.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self::launch(database, settings)
    }

    /// Another process with the same database and settings, on a port of its own.
    pub fn another(&self) -> Self {
        Self::launch(self.database.clone(), self.settings.clone())
    }

    fn launch(database: Arc<Database>, settings: Vec<(String, String)>) -> Self {
        let mut child = command(&settings).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, log) = (BufReader::new(child.stderr.take().unwrap()).lines(), Log::default());
        let shared = log.clone();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                shared.0.lock().unwrap().0.push_str(&format!("{line}\n"));
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().1 = true;
            shared.1.notify_all();
        });
        let mut server = Self { url: String::new(), database, settings, child, log };
        server.url = server.logged("listening on ").split('"').next().unwrap().to_owned();
        server
    }

    /// Waits for these words in the log, and gives the rest of their line.
    pub fn logged(&self, words: &str) -> String {
        let (lock, changed) = &*self.log;
        let waiting = |(log, closed): &mut (String, bool)| !*closed && !log.contains(words);
        let log = changed.wait_timeout_while(lock.lock().unwrap(), PATIENCE, waiting).unwrap().0.0.clone();
        let (_, rest) = log.split_once(words).unwrap_or_else(|| panic!("{words:?} was never logged"));
        rest.lines().next().unwrap_or_default().to_owned()
    }

    pub fn log(&self) -> String {
        self.log.0.lock().unwrap().0.clone()
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Once the process has ended.
    pub fn whole_log(&self) -> String {
        let (lock, changed) = &*self.log;
        changed.wait_while(lock.lock().unwrap(), |(_, closed)| !*closed).unwrap().0.clone()
    }

    pub fn signal(&self, name: &str) {
        signal(&self.child, name);
    }

    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.child.wait().unwrap()
    }

    /// One of `prlimit`'s options.
    pub fn limit(&self, limit: &str) {
        assert!(
            Command::new("prlimit").args([limit, "--pid", &self.child.id().to_string()]).status().unwrap().success()
        );
    }

    /// In MB: `VmRSS` for now, or `VmHWM` for the most so far.
    pub fn memory(&self, figure: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(figure)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// It needs the setting `PANSY_METRICS_LISTEN`.
    pub fn metric(&self, name: &str) -> Option<f64> {
        let page = Client::new(&self.logged("metrics are at ")).raw("GET", "", b"").ok();
        text(&page).lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
    }

    pub fn statements_so_far(&self) -> f64 {
        self.metric("pansy_database_statements_total").unwrap()
    }

    /// How many statements the database is sent during some work. Background jobs send a few of their own now and then,
    /// so this is the least of five tries.
    pub fn statements_for(&self, mut work: impl FnMut()) -> f64 {
        let mut least = f64::MAX;
        for _ in 0..5 {
            let before = self.statements_so_far();
            work();
            least = least.min(self.statements_so_far() - before);
        }
        least
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.url)
    }

    /// A new account, `name@example.com`, signed in by cookie.
    pub fn user(&self, name: &str) -> Client {
        let body = json!({ "email": format!("{name}@example.com"), "password": PASSWORD });
        let response = self.visitor().send("POST", "/auth/register", Some(body));
        assert_eq!(response.status, 201, "{}", response.body);
        self.visitor().with("Cookie", response.cookie())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().filter(|line| !line.contains(" status=2")).collect();
            eprintln!("--- the log of {}\n{}", self.url, lines[lines.len().saturating_sub(100)..].join("\n"));
        }
    }
}
