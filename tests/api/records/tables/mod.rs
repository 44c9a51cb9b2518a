mod formats;
mod plantings;
mod refusals;
mod round_trips;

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
}

fn problems(report: &Value) -> Value {
    items(&report["problems"])
        .iter()
        .map(|problem| json!([problem["row"], problem["column"], problem["skipped"]]))
        .collect()
}
