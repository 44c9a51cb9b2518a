//! The same work, as the history or the garden grows.

use crate::{
    gardens::{Generated, HOME, MARKET, TEN_MARKETS, generate, moves},
    support::*,
    table::{compare, medians},
    wire::Wire,
};

/// Every change set moves the very bed that is then edited, which is the worst case for a revert.
pub fn of_history() {
    let mut next = moves();
    let sides = [100_000, 100].map(|change_sets| {
        let server = Server::start(Engine::Sqlite);
        let (generated, mut wire) = (generate(&server, HOME), Wire::of(&server));
        while wire.send("PATCH", &generated.bed, next()).change_set().parse::<u32>().unwrap() < change_sets {}
        (generated, wire, server)
    });
    let mut sides = sides.map(|(generated, wire, server)| (generated, wire.with(""), server));
    // Few rounds, since each adds two change sets.
    let took = medians::<6>(100, || {
        let both = sides.each_mut().map(|(Generated { garden, bed, .. }, wire, _)| {
            let moved = wire.send("PATCH", bed, next());
            [moved.ms, wire.revert(moved.change_set()).ms, wire.get(&garden.path("/history")).ms]
        });
        both.as_flattened().try_into().unwrap()
    });
    for (index, work) in ["Edit", "Revert", "Read a page of history"].into_iter().enumerate() {
        compare(&format!("{work}, after 100,000 change sets"), "ms", [took[index], took[index + 3]], 1.2);
    }
}

type Work = fn(&mut Wire, &Generated) -> f64;

const AT_EACH_SIZE: [(&str, Work); 4] = [
    ("Load", |wire, generated| wire.get(&generated.garden.path("/full")).ms),
    ("Check", |wire, generated| wire.get(&generated.garden.path("/checks")).ms),
    ("Gaps", |wire, generated| wire.get(&generated.garden.path("/gaps")).ms),
    ("Fill", |wire, Generated { fill: (path, request), .. }| {
        let filled = wire.send("POST", path, request.clone());
        wire.revert(filled.change_set());
        filled.ms
    }),
];

/// Each work gets new processes, so that the peak of memory is its own.
pub fn of_the_garden() {
    let mut gardens = [TEN_MARKETS, MARKET].map(|size| {
        let mut server = Server::start(Engine::Sqlite);
        let (generated, signed_in) = (generate(&server, size), Wire::of(&server));
        server.terminate();
        (server, generated, signed_in)
    });
    for (name, work) in AT_EACH_SIZE {
        let mut sides = gardens.each_mut().map(|(server, generated, signed_in)| {
            let server = server.another();
            // Its workers are still starting.
            std::thread::sleep(std::time::Duration::from_secs(1));
            (signed_in.at(&server), &*generated, server.memory("VmHWM"), server)
        });
        let first = sides.each_mut().map(|(wire, generated, idle, server)| {
            work(wire, generated);
            server.memory("VmHWM") - *idle
        });
        let took = medians(20, || sides.each_mut().map(|(wire, generated, ..)| work(wire, generated)));
        compare(&format!("{name} at ten times market"), "ms", took, 12.0);
        compare("Its memory, above an idle server's", "MB", first, 12.0);
    }
}
