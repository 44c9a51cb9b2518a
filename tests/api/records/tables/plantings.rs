use super::{empty, problems};
use crate::support::*;

on_both_databases!(
    plantings_get_beds_and_ends_and_undo_as_one,
    a_small_garden_grows_and_a_full_bed_is_crowded_but_nothing_is_lost,
    an_import_of_many_plantings_in_one_bed_is_undone_and_redone,
    undo_steps_through_an_import_but_not_through_how_the_garden_began,
    beds_that_do_not_all_fit_go_in_rows_in_order_with_paths,
    a_large_import_asks_open_pages_to_reload,
);

const FILE: &str = "bed_id,crop,planted_date,number_seeds_planted
1,Peas,2020-04-19,22
1,Bell peppers,2020-05-21,3
1,Carrots,2021-05-02,NA
T1,Pear,1998-03-15,
2,Wildflowers,2020-05-02,40
2,Strawberries,NA,NA
2,Kale,2020-02-30,1
2,Kale,2020-05-02,2.5
2,Kale,2020-05-02,2,5
";

fn plantings_get_beds_and_ends_and_undo_as_one(engine: Engine) {
    let (_server, garden) = empty(engine);
    assert_eq!(garden.add_bed("Bed 2")["id"], 1);
    let before = garden.state();
    let response = garden.import("plantings", FILE);
    let (change_set, report) = (response.change_set().unwrap(), response.ok());
    let reported = json!([
        [7, "planted_date", true],
        [8, "planted_date", true],
        [9, "number_seeds_planted", false],
        [10, null, true]
    ]);
    assert_eq!((&report["imported"], problems(&report)), (&json!(6), reported));
    for said in ["2 beds that the garden lacks", "3 plantings with no count", "5 plantings of annuals"] {
        assert_says(&report["warnings"], said);
    }
    assert_eq!(each(&garden.state()["objects"], "name"), json!(["Bed 2", "1", "T1"]));
    assert_eq!((garden.crops("1", 0), garden.crops("T1", 0)), (vec![], vec!["1 Pear".to_owned()]));
    assert_says(&garden.rows("plantings")[4], "Wildflowers,,Bed 2,40");
    let layout_problems = garden.user.get(&garden.path("/checks?date=2020-06-01"))["items"].clone();
    assert!(items(&layout_problems).iter().all(|check| check["objectId"] == 1), "{layout_problems}");
    assert_eq!(garden.user.get(&garden.path("/tasks"))["items"], json!([]), "the past is not overdue");

    assert_eq!(
        json!([garden.newest()["source"], garden.newest()["summary"]]),
        json!(["import", "Imported 6 plantings"])
    );
    let is_warned = || {
        garden.import("plantings&dryRun=true", FILE.replace(',', ";")).ok()["warnings"]
            .to_string()
            .contains("imported before")
    };
    assert!(is_warned());
    garden.revert(&change_set).ok();
    assert_eq!((garden.state(), is_warned()), (before, false));
}

fn a_small_garden_grows_and_a_full_bed_is_crowded_but_nothing_is_lost(engine: Engine) {
    let (_server, garden) = empty(engine);
    garden.user.patch(&garden.path(""), json!({ "widthCm": 300, "heightCm": 400 }));
    garden.add_bed("Old");
    let orchard: String = (1..=12).map(|tree| format!("T{tree},apple,{},1\n", garden.day(1))).collect();
    let report = garden
        .import(
            "plantings",
            format!("bed,crop,date,count\n{orchard}Old,tomato,{0},4\nOld,tomato,{0},40\n", garden.day(1)),
        )
        .ok();
    assert_says(&report["warnings"], "1 planting will be crowded");
    assert_says(&report["warnings"], "The garden will grow");
    assert_eq!(garden.crops("Old", 1), ["4 Tomato", "40 Tomato"]);
    assert_eq!(each(&garden.user.get(&garden.path("/checks"))["items"], "kind"), json!(["crowding"]));
}

fn a_large_import_asks_open_pages_to_reload(engine: Engine) {
    let (_server, garden) = empty(engine);
    let mut events = garden.events();
    garden.import("harvests", format!("crop,date,grams\n{}", "kale,2024-10-01,2\n".repeat(5_001))).ok();
    events.until("reset");
    assert_eq!(garden.user.get(&garden.path("/harvest-totals"))["all"]["grams"], 10_002.0);
}

fn an_import_of_many_plantings_in_one_bed_is_undone_and_redone(engine: Engine) {
    let (_server, garden) = empty(engine);
    let imported = garden.import("plantings", format!("crop,date,count\n{}", "carrot,2024-05-01,10\n".repeat(2_000)));
    assert_says(&imported.body["warnings"], "2,000 plantings with no bed");
    let before = garden.state();
    garden.revert(&garden.revert(&imported.change_set().unwrap()).ok()["id"]).ok();
    assert_eq!(garden.state(), before);
}

fn undo_steps_through_an_import_but_not_through_how_the_garden_began(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("owner"));
    let step = |way: &str| garden.user.send("POST", &garden.path(way), None);
    garden.add_bed("Mine");
    let before = garden.state();
    garden.import("plantings", FILE).ok();
    let after = garden.state();
    for (way, state) in [("/undo", &before), ("/redo", &after), ("/undo", &before)] {
        step(way).ok();
        assert_eq!(garden.state(), *state);
    }
    step("/undo").ok();
    step("/undo").problem(409, "nothing_to_undo");
    garden.import("plantings", FILE).ok();
    step("/redo").problem(409, "nothing_to_redo");
}

fn beds_that_do_not_all_fit_go_in_rows_in_order_with_paths(engine: Engine) {
    let (_server, garden) = empty(engine);
    garden.user.patch(&garden.path(""), json!({ "widthCm": 500, "heightCm": 300 }));
    let rows = ["A", "B", "C", "D", "E"].into_iter().zip([4, 40, 2, 9, 1]);
    let rows = rows.map(|(bed, count)| format!("{bed},Tomato,2020-05-01,{count}\n"));
    garden.import("plantings", format!("bed,plant,planted,count\n{}", String::from_iter(rows))).ok();
    let edges = ["A", "B", "C", "D", "E"].map(|name| {
        let [x, y, width, height] =
            ["xCm", "yCm", "widthCm", "heightCm"].map(|field| garden.object(name)[field].as_f64().unwrap());
        [x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0]
    });
    for ([_, top, right, bottom], [next_left, next_top, ..]) in edges.iter().zip(&edges[1..]) {
        let beside = (next_top - top).abs() < 0.01 && next_left - right > 44.9;
        assert!(beside || next_top - bottom > 44.9, "{edges:?}");
    }
}
