//! The server's benchmark. `docs/performance.md` has the method. Arguments choose parts by name.

mod baseline;
mod climate;
mod crowd;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/api/operations/editors.rs"]
mod editors;
mod forecasts;
mod gardens;
mod growth;
mod requests;
mod stalls;
#[expect(dead_code, unused_imports, reason = "shared with the tests")]
#[path = "../../tests/api/support/mod.rs"]
mod support;
mod table;
mod wire;

const PARTS: [(&str, fn()); 13] = [
    ("requests", requests::beside_bare_handlers),
    ("postgres", requests::on_postgres),
    ("keys", requests::with_a_key),
    ("climate", climate::beside_a_load),
    ("history", growth::of_history),
    ("size", growth::of_the_garden),
    ("beets", stalls::beets),
    ("undo", stalls::undo_of_the_largest_import),
    ("turn", requests::garlic_turn),
    ("streams", crowd::streams),
    ("forecasts", forecasts::ten_thousand_gardens),
    ("idle", crowd::nobody),
    ("editors", crowd::editors),
];

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Work | Pansy | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |");
    for (_, run) in PARTS.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|it| it == name)) {
        run();
    }
}
