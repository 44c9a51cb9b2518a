mod cells;
mod formats;
mod headers;
mod names;
mod plantings;
mod refusals;
mod round_trips;

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::support::*;

fn empty(engine: Engine) -> (Server, Garden) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    (server, garden)
}

impl Garden {
    /// `kind` may have more of the query after it, as in `harvests&dryRun=true`.
    fn import(&self, kind: &str, file: impl AsRef<[u8]>) -> Response {
        let (kind, more) = kind.split_once('&').unwrap_or((kind, ""));
        self.user.raw("POST", &format!("/api/v1/imports/{kind}?gardenId={}&{more}", self.id), file.as_ref())
    }

    fn export(&self, kind: &str) -> String {
        String::from_utf8(self.user.download(&format!("/exports/{kind}?gardenId={}", self.id))).unwrap()
    }

    /// Without the header and the quotes.
    fn rows(&self, kind: &str) -> Vec<String> {
        self.export(kind).lines().skip(1).map(|line| line.replace('"', "")).collect()
    }

    /// Imports a file as a new user would, and insists on the rows that an export then has. Gives the report.
    #[track_caller]
    fn assert_imports(server: &Server, kind: &str, file: &str, rows: &[&str]) -> Value {
        static USERS: AtomicUsize = AtomicUsize::new(0);
        let garden = Self::new(&server.user(&format!("importer{}", USERS.fetch_add(1, Ordering::Relaxed))));
        let report = garden.import(kind, file).ok();
        let table = kind.split('&').next().unwrap();
        assert_eq!(garden.rows(table), rows, "{file}\n{report:#}");
        report
    }
}

fn problems(report: &Value) -> Value {
    items(&report["problems"])
        .iter()
        .map(|problem| json!([problem["row"], problem["column"], problem["skipped"]]))
        .collect()
}
