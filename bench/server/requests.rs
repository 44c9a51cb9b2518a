//! Single requests beside their baselines.

use crate::{
    baseline,
    gardens::{Generated, HOME, MARKET, Size, generate, moves},
    support::*,
    table::{compare, medians},
    wire::Wire,
};

pub fn beside_bare_handlers() {
    let BothSides { server: _server, bare_database: _database, mut pansy, mut bare, full, .. } =
        both_sides(Engine::Sqlite, HOME);
    compare("Load the home garden", "ms", medians(40, || [pansy.get(&full).ms, bare.get(&full).ms]), None);
    compare("Its bytes", "kB", [pansy, bare].map(|mut side| side.get(&full).body.len() as f64 / 1e3), None);
    in_the_market_garden(Engine::Sqlite);
}

pub fn on_postgres() {
    in_the_market_garden(Engine::Postgres);
}

/// Pansy and the bare handlers, each with the same generated garden.
struct BothSides {
    server: Server,
    bare_database: Database,
    generated: Generated,
    pansy: Wire,
    bare: Wire,
    /// The path of the garden's plan.
    full: String,
}

fn both_sides(engine: Engine, size: Size) -> BothSides {
    let server = Server::with(engine, &setting("PANSY_METRICS_LISTEN", "127.0.0.1:0"));
    let (generated, database) = (generate(&server, size), Database::new(engine));
    let bare = baseline::serve(&database, &generated.garden.on(0));
    let (pansy, full) = (Wire::of(&server), generated.garden.path("/full"));
    BothSides { server, bare_database: database, generated, pansy, bare: Wire::new(&bare, ""), full }
}

fn in_the_market_garden(engine: Engine) {
    let BothSides { server, bare_database: _database, generated, mut pansy, mut bare, full } =
        both_sides(engine, MARKET);
    let Generated { bed, fill: (fill, request), .. } = &generated;
    let is_sqlite = engine == Engine::Sqlite;
    let name = if is_sqlite { "SQLite" } else { "PostgreSQL" };
    let row = |work: &str, statements: f64| format!("{work}, on {name} ({statements} statements)");

    let took = medians(40, || [pansy.get(&full).ms, bare.get(&full).ms]);
    let statements = server.statements_for(|| drop(pansy.get(&full)));
    compare(&row("Load the market garden", statements), "ms", took, if is_sqlite { Some(0.15) } else { None });
    if is_sqlite {
        compare("Its bytes", "kB", [&mut pansy, &mut bare].map(|side| side.get(&full).body.len() as f64 / 1e3), 0.2);
        revalidate(&full, &pansy);
    }

    let mut next = moves();
    let took = medians(500, || [&mut pansy, &mut bare].map(|side| side.send("PATCH", bed, next()).ms));
    let statements = server.statements_for(|| drop(pansy.send("PATCH", bed, next())));
    compare(&row("Move a bed", statements), "ms", took, if is_sqlite { 3.0 } else { 2.5 });

    let [filling, reverting, inserting] = medians(200, || {
        let (filled, inserted) = (pansy.send("POST", fill, request.clone()), bare.send("POST", fill, request.clone()));
        assert_eq!([&filled.json()["count"], &inserted.json()], [1_000; 2]);
        bare.send("DELETE", fill, Value::Null);
        [filled.ms, pansy.revert(filled.change_set()).ms, inserted.ms]
    });
    let [fill_statements, revert_statements] = medians(10, || {
        let before = server.statements_so_far();
        let filled = pansy.send("POST", fill, request.clone());
        let between = server.statements_so_far();
        pansy.revert(filled.change_set());
        [between - before, server.statements_so_far() - between]
    });
    compare(&row("Fill a bed with 1,000 plants", fill_statements), "ms", [filling, inserting], 0.6);
    compare(&row("Revert it", revert_statements), "ms", [reverting, inserting], 0.6);
}

/// Both sides are the same server, and take turns, so the key is all that differs.
pub fn with_a_key() {
    for (engine, name) in [(Engine::Sqlite, "SQLite"), (Engine::Postgres, "PostgreSQL")] {
        let server = Server::start(engine);
        let Generated { bed, .. } = generate(&server, MARKET);
        let (mut pansy, mut next) = (Wire::of(&server), moves());
        let took = medians(1_000, || {
            // As long as a UUID, and as scattered in the index.
            let key = format!("{:018x}{:018x}", getrandom::u64().unwrap(), getrandom::u64().unwrap());
            let moved = [pansy.send_with_key(&key, "PATCH", &bed, next()), pansy.send("PATCH", &bed, next())];
            assert_ne!(moved[0].change_set(), moved[1].change_set());
            moved.map(|answer| answer.ms)
        });
        compare(&format!("Move a bed with an `Idempotency-Key`, on {name}"), "ms", took, 1.2);
    }
}

fn revalidate(full: &str, pansy: &Wire) {
    let mut pansy = pansy.with(&format!("If-None-Match: {}\r\n", pansy.with("").get(full).header("etag")));
    let took = medians(3_000, || {
        let unchanged = pansy.get(full);
        assert_eq!(unchanged.status, 304);
        [unchanged.ms, pansy.raw("GET", "/healthz", Value::Null).ms]
    });
    compare("Load it again, unchanged (304)", "ms", took, 3.0);
}

/// By REST it is a clear and a fill, with the ids already known.
pub fn garlic_turn() {
    let model = Model::new(Protocol::OpenAi);
    let settings = [&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..]].concat();
    let server = Server::with(Engine::Sqlite, &settings);
    std::thread::spawn(move || {
        while let Some(request) = model.within(PATIENCE) {
            match request.results().len() {
                0 => request.calls("replant", json!({ "object": "garlic bed", "plant": "cucumbers" })),
                _ => request.says("Cucumbers it is."),
            }
        }
    });
    let garden = Garden::sample(&server.user("owner"));
    let (bed, cucumber, mut pansy) = (garden.to("Garlic bed", ""), garden.user.plant("cucumber"), Wire::of(&server));
    let message = json!({ "gardenId": garden.id, "message": "change the garlic bed to cucumbers this year" });

    let took = medians(200, || {
        let turn = pansy.send("POST", "/agent/chat", message.clone());
        assert_says(String::from_utf8_lossy(&turn.body), "Planted 12 × Cucumber");
        pansy.send("POST", &garden.path("/undo"), Value::Null);
        pansy.send("DELETE", &format!("/agent/conversations/{}", garden.id), Value::Null);
        let cleared = pansy.send("POST", &format!("{bed}/clear"), Value::Null);
        let filled = pansy.send("POST", &format!("{bed}/fill"), json!({ "plantId": cucumber }));
        assert_eq!(filled.json()["count"], 12);
        pansy.revert(filled.change_set());
        pansy.revert(cleared.change_set());
        [turn.ms, cleared.ms + filled.ms]
    });
    compare("The garlic turn", "ms", took, 3.0);
}
