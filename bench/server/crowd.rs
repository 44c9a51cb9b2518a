//! Many clients at once, and none.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use crate::{
    editors::Editor,
    gardens::{HOME, MARKET, generate, moves},
    support::*,
    table::{alone, amount, compare, percentile},
    wire::Wire,
};

const EDITS: usize = 100;

pub fn streams() {
    rlimit::increase_nofile_limit(4_096).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let [(many, memory), (one, _)] = [1_000, 1].map(|count| runtime.block_on(reach(count)));
    compare("An edit reaching 1,000 streams, 99th percentile", "ms", [many, one], 15.0);
    alone("The most resident meanwhile", &amount(memory, "MB"), "under 150 MB", memory < 150.0);
}

/// From sending an edit until a stream has its event, over every edit and stream; and the server's peak of memory.
async fn reach(count: usize) -> (f64, f64) {
    let mut maker = Server::start(Engine::Sqlite);
    let (generated, signed_in) = (generate(&maker, MARKET), Wire::of(&maker));
    maker.terminate();
    let server = maker.another();
    let (address, mut streams) = (server.url.trim_start_matches("http://"), Vec::new());
    let request = signed_in.request("GET", &format!("/api/v1{}", generated.garden.path("/events")), &Value::Null);
    for _ in 0..count {
        let mut stream = BufReader::new(TcpStream::connect(address).await.unwrap());
        stream.write_all(request.as_bytes()).await.unwrap();
        heard(&mut stream, ": open").await;
        streams.push(stream);
    }
    let (mut editor, mut next, mut delays) = (signed_in.at(&server), moves(), Vec::new());
    for _ in 0..EDITS {
        let (bed, to, began) = (generated.bed.clone(), next(), Instant::now());
        let edit = tokio::task::spawn_blocking(move || (editor.send("PATCH", &bed, to), editor));
        let arrivals = join_all(streams.iter_mut().map(|stream| heard(stream, "event: change"))).await;
        delays.extend(arrivals.into_iter().map(|at| (at - began).as_secs_f64() * 1e3));
        editor = edit.await.unwrap().1;
    }
    (percentile(delays, 99), server.memory("VmHWM"))
}

async fn heard(stream: &mut BufReader<TcpStream>, start: &str) -> Instant {
    let mut line = String::new();
    while !line.starts_with(start) {
        line.clear();
        assert!(stream.read_line(&mut line).await.unwrap() > 0, "a stream ended");
    }
    Instant::now()
}

pub fn nobody() {
    let server = Server::start(Engine::Sqlite);
    let (generated, mut wire) = (generate(&server, HOME), Wire::of(&server));
    wire.get(&generated.garden.path("/checks"));
    std::thread::sleep(Duration::from_secs(15));
    let memory = server.memory("VmRSS");
    alone("Resident when idle, after making the home garden", &amount(memory, "MB"), "under 40 MB", memory < 40.0);
}

/// All in one garden. Any answer but a success or a 503 ends the benchmark.
pub fn editors() {
    for engine in [Engine::Sqlite, Engine::Postgres] {
        let server = Server::start(engine);
        let garden = generate(&server, HOME).garden;
        let (plant, end) = (garden.user.plant("carrot"), Instant::now() + Duration::from_secs(60));
        let work = || (Editor::work(&garden, &plant, |_| Instant::now() < end), Instant::now() < end);
        let editors = std::thread::scope(|scope| [(); 50].map(|()| scope.spawn(work)).map(|it| it.join().unwrap()));
        let edits: usize = editors.iter().map(|(editor, _)| editor.acknowledged.len()).sum();
        let errors: usize = editors.iter().map(|(editor, cut_off)| editor.refused + usize::from(*cut_off)).sum();
        let figure = format!("{edits} edits, {errors} errors");
        alone(&format!("50 editors for a minute, on {engine:?}"), &figure, "no error", errors == 0);
    }
}
