//! Which routes take an `Idempotency-Key`, and what a key gives each kind of caller. `operations::repeats` has the rest.

use super::{
    matrix::{OWNER, Row, STRANGER, World, rows},
    *,
};
use crate::{
    assistant::Scene,
    openapi::{find_operation, operations},
    records::picture,
};

on_both_databases!(
    every_write_stores_its_key_in_its_own_transaction_and_happens_once,
    a_key_is_its_users_own_and_goes_with_their_account,
    a_former_editor_gets_their_first_answers_and_no_more,
    an_upload_that_was_refused_stays_refused,
    a_read_only_token_neither_uses_a_key_nor_reads_its_answer,
    no_secret_is_stored_with_a_key,
);

/// The writes that ignore a key, by how their method and path begin.
const WITHOUT_KEY: [&str; 17] = [
    // The reply holds a secret.
    "POST /gardens/{id}/invitations",
    "POST /gardens/{id}/public-link",
    "POST /gardens/{id}/calendar-feed",
    // The reply is a stream.
    "POST /agent/chat",
    // They only read.
    "POST /gardens/{id}/plan-season/preview",
    "POST /invitations/preview",
    // It needs no sign-in, and is harmless to repeat.
    "POST /reminders/unsubscribe",
    // They are about accounts.
    "POST /auth/",
    "DELETE /auth/",
    "PATCH /me",
    "POST /me/",
    "DELETE /me",
    "POST /tokens",
    "DELETE /tokens/",
    "PATCH /admin/",
    "POST /admin/",
    "DELETE /admin/",
];

fn takes_key(operation: &Value) -> bool {
    let mut parameters = operation["parameters"].as_array().into_iter().flatten();
    parameters.any(|parameter| parameter["name"] == "Idempotency-Key")
}

#[test]
fn the_document_gives_every_write_a_key_unless_there_is_a_reason() {
    for (name, operation) in operations() {
        let is_excused = name.starts_with("GET ") || WITHOUT_KEY.iter().any(|start| name.starts_with(start));
        assert_eq!(takes_key(operation), !is_excused, "{name}");
    }
}

/// Makes the database refuse to store the key `doomed`, as a crash just before that would.
fn doom_key(database: &Database) {
    database.execute(match database.engine {
        Engine::Sqlite => {
            "CREATE TRIGGER doom BEFORE INSERT ON idempotency_keys WHEN NEW.key = 'doomed'
             BEGIN SELECT RAISE(ABORT, 'doomed'); END"
        }
        Engine::Postgres => "ALTER TABLE idempotency_keys ADD CHECK (key != 'doomed')",
    });
}

/// A query for every row that users can write. It leaves out the counters of ids, the many built-in plants, and the
/// server's own sweep.
fn query_for_all_rows(database: &Database) -> String {
    let mut selects = Vec::new();
    for table in database.texts(match database.engine {
        Engine::Sqlite => "SELECT name AS text FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'",
        Engine::Postgres => "SELECT tablename::text AS text FROM pg_tables WHERE schemaname = 'public'",
    }) {
        let row = match database.engine {
            Engine::Sqlite => database
                .texts(&format!("SELECT 'quote(' || name || ')' AS text FROM pragma_table_info('{table}')"))
                .join(" || ',' || "),
            Engine::Postgres => format!("{table}::text"),
        };
        let condition = match table.as_str() {
            "plants" => "WHERE owner_id IS NOT NULL",
            "jobs" => "WHERE job NOT LIKE '%Sweep%'",
            _ => "",
        };
        selects.push(format!("SELECT '{table} ' || {row} AS text FROM {table} {condition}"));
    }
    selects.join(" UNION ALL ") + " ORDER BY 1"
}

/// The row's own body, unless the table only has that operation refused.
fn body_that_succeeds(row: &Row, world: &World) -> Vec<u8> {
    let owner = &world.callers[OWNER];
    match row.operation {
        "POST /gardens/{id}/photos" => picture(image::ImageFormat::Png),
        "POST /gardens/import" => owner.download(&world.fill_in("/gardens/<garden>/export")),
        "POST /change-sets/{id}/redo" => {
            owner.post(&world.fill_in("/change-sets/<changeSet>/revert"), json!({}));
            Vec::new()
        }
        _ => world.fill_in(&row.body).into_bytes(),
    }
}

/// `matrix` holds its table to the document, so no route is missed here.
fn every_write_stores_its_key_in_its_own_transaction_and_happens_once(engine: Engine) {
    let mut scene = Scene::new(engine);
    let (admin, database) = (admin(&scene.server), scene.server.database.clone());
    doom_key(&database);
    let all_rows = query_for_all_rows(&database);
    let mut world = World::new(&mut scene, &admin, 0);
    let mut tried = 0;
    for row in rows().iter().filter(|row| takes_key(find_operation(row.operation))) {
        tried += 1;
        let name = row.operation;
        let caller = if name == "POST /invitations/accept" { STRANGER } else { OWNER };
        let (path, body) = (format!("/api/v1{}", world.fill_in(&row.path)), body_that_succeeds(row, &world));
        let send = |key: &str| world.callers[caller].with_key(key).json().raw(row.method, &path, &body);

        let before = database.texts(&all_rows);
        assert_eq!(send("doomed").status, 500, "{name} stores no key: its handler must use `Caller::write`");
        assert!(database.texts(&all_rows) == before, "{name} was committed without its key");

        let key = format!("key-{tried}");
        let first = send(&key);
        assert!(first.status < 300, "{name}: {}", first.body);
        assert_eq!(first.change_set().is_some(), first.header("garden-seq").is_some(), "{name}");
        let after = database.texts(&all_rows);
        send(&key).repeats(&first);
        assert!(database.texts(&all_rows) == after, "{name} wrote again");

        if row.statuses[caller].ends_with('*') {
            world = World::new(&mut scene, &admin, tried);
        }
    }
    assert!(tried > 50, "{tried}");
}

fn note(garden: &Garden, key: &str) -> Response {
    garden.user.with_key(key).send("POST", &garden.path("/journal"), json!({ "body": "Rain" }))
}

fn upload(garden: &Garden, key: &str) -> Response {
    garden.seen_by(&garden.user.with_key(key)).upload(&picture(image::ImageFormat::Png))
}

fn stored_keys(server: &Server) -> Vec<String> {
    server.database.texts("SELECT key AS text FROM idempotency_keys ORDER BY id")
}

fn a_key_is_its_users_own_and_goes_with_their_account(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let editor = garden.member(&server, "editor");
    let (owners, editors) = (note(&garden, "one"), note(&editor, "one"));
    assert!(!editors.is_replayed() && editors.body["id"] != owners.body["id"]);

    editor.user.delete("/me");
    note(&editor, "one").problem(401, "not_signed_in");
    assert_eq!(stored_keys(&server), ["one"]);
    note(&garden, "one").repeats(&owners);
}

fn a_former_editor_gets_their_first_answers_and_no_more(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let editor = garden.member(&server, "editor");
    let (entry, photo) = (note(&editor, "note"), upload(&editor, "photo"));
    garden.user.patch(&format!("/journal/{}", entry.body["id"]), json!({ "body": "Not for them" }));
    garden.user.delete(&garden.path(&format!("/members/{}", id_of(&editor.user))));

    note(&editor, "note").repeats(&entry);
    upload(&editor, "photo").repeats(&photo);
    note(&editor, "new").problem(404, "not_found");
    assert_eq!(garden.history().len(), 2);
}

fn an_upload_that_was_refused_stays_refused(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let viewer = garden.member(&server, "viewer");
    let refused = upload(&viewer, "one");
    assert_eq!(refused.body["code"], "role_too_low");

    garden.user.patch(&garden.path(&format!("/members/{}", id_of(&viewer.user))), json!({ "role": "editor" }));
    upload(&viewer, "one").repeats(&refused);
    upload(&viewer, "two").ok();
}

fn a_read_only_token_neither_uses_a_key_nor_reads_its_answer(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let reader = garden.seen_by(&garden.user.by_token(true));
    note(&reader, "one").problem(403, "read_only_token");
    note(&garden.seen_by(&garden.user.with("Pansy-User-Id", 999)), "one").problem(409, "user_changed");
    note(&garden.seen_by(&garden.user.with("Origin", "https://other.example")), "one").problem(403, "cross_site");
    assert_eq!(stored_keys(&server), [""; 0]);

    note(&garden, "one").ok();
    note(&reader, "one").problem(403, "read_only_token");
}

fn no_secret_is_stored_with_a_key(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&admin(&server));
    let keyed = garden.user.with_key("one");
    for (path, body) in [
        (garden.path("/invitations"), json!({ "role": "viewer" })),
        (garden.path("/public-link"), json!({})),
        (garden.path("/calendar-feed"), json!({})),
        ("/tokens".to_owned(), json!({ "name": "Script" })),
        ("/admin/invitations".to_owned(), json!({})),
    ] {
        assert_ne!(text(&keyed.post(&path, body.clone())["token"]), text(&keyed.post(&path, body)["token"]));
    }
    assert_eq!(stored_keys(&server), [""; 0]);
}
