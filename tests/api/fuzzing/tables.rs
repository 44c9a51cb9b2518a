use super::fuzzer::fuzz;
use crate::support::*;
use domain::{
    files::tables::{
        cells::{
            amount::Amount,
            date::{DateOrder, WrittenDate, WrittenYear},
            guard_text, is_link, is_total, read_text,
        },
        names::{PlantMatcher, PlantPool},
    },
    ids::{PlantId, UserId},
    plants::{catalog, plant::Plant, search},
    units::Units,
};

const DAYS: &str = "2026-05-03|3/5/26|05.03.2026|3 May 2026|May 3rd, 2026|Sun 3 May|3-May-26|46145|2026-05-03T10:00:00Z|\
    3. Mai 2026|week 18 2026|2026-W18|20260503|'24|2024/25|May 2026|3/5/2026 10:30 pm";
const AMOUNTS: &str = "1,250 g|1.250,5 kg|2 lb 4 oz|1 1/2 lbs|½ kg|3 x 25 seeds|~200|10-12|1 pkt (50 seeds)|4 ft 6 in|5'6\"|\
    1 200|2 bunches|.5oz|$3.50|12 sets|1e3|approx. 30 g|120cm";
const NAMES: &str = "Tomato (Brandywine)|Basil - Lettuce Leaf|Cucumber 'Lemon'|Beans, runner|courgettes F1|German Red Garlic|\
    Pepper (hot)|Möhren|pomme de terre|Solanum lycopersicum|Onion (sets)|Total|kale/chard|rudabaga|=SUM(A1)|'quoted";

fn samples(list: &str) -> Vec<&str> {
    list.split('|').collect()
}

#[test]
fn damaged_cells_are_read_or_refused() {
    let all = [samples(DAYS), samples(NAMES), samples("https://example.com/a|Grand total:")].concat();
    fuzz(
        5_000,
        |fuzzer| fuzzer.text(&all),
        |cell| {
            if let Some(written) = WrittenDate::parse(cell, 2026) {
                let days =
                    [None, Some(DateOrder::DayFirst), Some(DateOrder::MonthFirst)].map(|order| written.day(order));
                assert!(written.is_ambiguous() || days[1].is_none() || days[2].is_none() || days[1] == days[2]);
            }
            WrittenYear::parse(cell, 2026);
            is_total(cell);
            is_link(cell);
            // What is exported comes back as it was.
            if let Some(text) = read_text(cell) {
                assert_eq!(read_text(&guard_text(&text)), Some(text));
            }
        },
    );
}

#[test]
fn damaged_amounts_are_read_or_refused() {
    let all = samples(AMOUNTS);
    fuzz(
        5_000,
        |fuzzer| fuzzer.text(&all),
        |cell| {
            let amount = Amount::parse(cell);
            let figures = [
                amount.map(|amount| amount.value),
                amount.and_then(Amount::grams),
                amount.and_then(Amount::as_seed).map(|seed| seed.quantity),
                Units::parse_length(cell),
            ];
            assert!(figures.into_iter().flatten().all(f64::is_finite), "{figures:?}");
        },
    );
}

#[test]
fn damaged_names_are_read_or_refused() {
    let rows = catalog::built_in().unwrap().into_iter();
    let plants = Vec::from_iter(rows.zip(1..).map(|(row, id)| Plant { id: PlantId(id), ..row.plant }));
    let new_matcher = || PlantMatcher::new(PlantPool::new(UserId(1), plants.clone()));
    let (mut matcher, all) = (new_matcher(), samples(NAMES));
    fuzz(
        100,
        |fuzzer| [fuzzer.text(&all), fuzzer.text(&["", "Red", "Sweet", "Brandywine"])],
        |[crop, variety]| {
            search::plants(crop, &plants);
            if matcher.plants.new_plants().count() > 200 {
                matcher = new_matcher();
            }
            if let Ok(found) = matcher.find(crop, variety) {
                assert!(!matcher.plants.get(found.id).name.trim().is_empty());
                assert_eq!(matcher.find(crop, variety).unwrap().id, found.id, "one name is one plant");
            }
        },
    );
}

#[test]
fn damaged_tables_are_read_or_refused() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::sample(&server.user("owner"));
    let tables = [
        (
            "seed-lots",
            "Crop,Variety,Amount,Packed for,Vendor,Cost\nTomato,Sungold,25 seeds,2025,Hill,$3.50\nPea,,1 lb,'24,,\n",
        ),
        (
            "plantings",
            "Bed;Crop;Count;Spacing;Planted;Until\nSpare bed;Kale;6;45 cm;3.5.2024;1.9.2024\nNew;Leek;;;13.6.2024;\n",
        ),
        (
            "harvests",
            "Date,Crop,Weight,Count,Bed\n2024-07-01,Pea,\"1,250 g\",3,Root bed\n2024-07-02,Kale,2 lb 4 oz,,\nTotal,,3,,\n",
        ),
        ("harvests", "Harvest log 2024\n\nDay\tTomatoes (kg)\tBeans (g)\nJul 1\t1.5\t200\nJul 8\t\t350\n"),
    ];
    let make_table = |fuzzer: &mut super::fuzzer::Fuzzer| {
        let (kind, table) = *fuzzer.pick(&tables);
        let (_, other) = *fuzzer.pick(&tables);
        (kind, fuzzer.text(&[table, table, table, other]))
    };
    fuzz(20, make_table, |(kind, table)| {
        let place = if *kind == "seed-lots" { String::new() } else { format!("gardenId={}", garden.id) };
        let send =
            |more: &str| garden.user.raw("POST", &format!("/api/v1/imports/{kind}?{place}{more}"), table.as_bytes());
        let (preview, import) = (send("&dryRun=true"), send(""));
        assert!([preview.status, import.status].iter().all(|status| [200, 422].contains(status)), "{}", import.body);
        if import.status == 200 {
            assert_eq!(import.body["imported"], preview.body["imported"]);
        }
        if let Some(change_set) = import.change_set() {
            garden.user.get(&garden.path("/checks"));
            garden.revert(&change_set).ok();
        }
    });
}
