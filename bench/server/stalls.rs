//! Heavy work by one user: how long it takes, and how long another user waits meanwhile.

use std::{
    io::Write,
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use crate::{
    gardens::moves,
    support::*,
    table::{alone, amount, compare, timed},
    wire::Wire,
};

const LONGEST_WAIT_MS: f64 = 500.0;
const ABANDONED_PREVIEWS: usize = 200;
const LARGEST_TABLE: usize = 200_000;

fn import(garden: &Garden, kind: &str, table: &str) -> Response {
    garden.user.raw("POST", &format!("/api/v1/imports/{kind}?gardenId={}", garden.id), table.as_bytes())
}

/// Does some work while another user moves a bed in a garden of their own, over and over. Gives their longest wait.
fn beside_an_editor<T>(other: &Garden, work: impl FnOnce() -> T) -> (f64, T) {
    let (bed, is_over) = (other.to("Bed", ""), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let editor = scope.spawn(|| {
            let (mut next, mut longest) = (moves(), 0.0_f64);
            while !is_over.load(Ordering::Relaxed) {
                longest = longest.max(timed(|| other.user.patch(&bed, next())).0);
                std::thread::sleep(Duration::from_millis(5));
            }
            longest
        });
        let value = work();
        is_over.store(true, Ordering::Relaxed);
        (editor.join().unwrap(), value)
    })
}

/// 120 plantings of 80 beets each, into a 12 × 9 m bed that is full of beets already.
pub fn beets() {
    let server = Server::start(Engine::Sqlite);
    let [garden, other] = ["owner", "other"].map(|name| Garden::new(&server.user(name)));
    other.add_bed("Bed");
    garden.user.post(&garden.path("/objects"), json!({ "name": "Field", "widthCm": 1200, "heightCm": 900 }));
    garden.fill("Field", "beet", json!({})).ok();
    let table = "crop,bed,date,count\n".to_owned() + &format!("beet,Field,{},80\n", garden.day(0)).repeat(120);

    let (wait, (took, report)) = beside_an_editor(&other, || timed(|| import(&garden, "plantings", &table).ok()));
    assert_says(&report["warnings"], "120 plantings will be crowded");
    alone("Import 120 plantings into a full bed", &amount(took, "ms"), "under 1,000 ms", took < 1_000.0);
    alone("Another user's longest edit meanwhile", &amount(wait, "ms"), "under 500 ms", wait < LONGEST_WAIT_MS);

    let wire = Wire::of(&server);
    let large = table.clone() + &format!("beet,Field,{},1\n", garden.day(0)).repeat(20_000);
    let path = format!("/api/v1/imports/plantings?gardenId={}&dryRun=true", garden.id);
    let (wait, took) = beside_an_editor(&other, || {
        for table in [&table, &large].into_iter().cycle().take(ABANDONED_PREVIEWS) {
            let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
            socket.write_all(wire.request_with("POST", &path, table).as_bytes()).unwrap();
            // Long enough for the server to have begun.
            std::thread::sleep(Duration::from_millis(10));
        }
        timed(|| garden.user.raw("POST", &path, table.as_bytes()).ok()).0
    });
    let work = format!("Another user's longest edit, during and after {ABANDONED_PREVIEWS} abandoned previews");
    alone(&work, &amount(wait, "ms"), "under 500 ms", wait < LONGEST_WAIT_MS);
    alone("A preview that is waited for, after those", &amount(took, "ms"), "none", true);
}

/// The undo is made by a new process, so that the peak of memory is its own.
pub fn undo_of_the_largest_import() {
    for (engine, engine_name) in [(Engine::Sqlite, "SQLite"), (Engine::Postgres, "PostgreSQL")] {
        for kind in ["harvests", "plantings"] {
            let mut importer = Server::start(engine);
            let garden = Garden::new(&importer.user("owner"));
            let mut table = "crop,bed,date,count\n".to_owned();
            for row in 0..LARGEST_TABLE {
                table.push_str(&format!("beet,Bed {},{},1\n", row % 100, garden.day(-(row as i64 % 700))));
            }
            let (imported, reply) = timed(|| import(&garden, kind, &table));
            assert_eq!(reply.body["imported"], LARGEST_TABLE);
            importer.terminate();

            let server = importer.another();
            let (undone, _) = timed(|| garden.at(&server).revert(&reply.change_set().unwrap()).ok());
            let peak = server.memory("VmHWM");
            assert_eq!(garden.at(&server).state()["objects"], json!([]));
            compare(&format!("Undo 200,000 imported {kind}, on {engine_name}"), "ms", [undone, imported], 2.0);
            alone("The server's most memory meanwhile", &amount(peak, "MB"), "under 300 MB", peak < 300.0);
        }
    }
}
