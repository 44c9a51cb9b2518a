//! Cells that say something else than their column expects.

use super::{empty, problems};
use crate::support::*;

on_both_databases!(
    bunches_and_baskets_are_counted_and_named_in_the_notes,
    no_optional_cell_costs_a_row,
    what_a_program_left_in_the_column_of_varieties_is_no_variety,
    a_week_is_its_monday,
    a_harvest_more_than_a_year_ahead_is_reported,
);

fn bunches_and_baskets_are_counted_and_named_in_the_notes(engine: Engine) {
    let server = Server::start(engine);
    let file = "Crop,Date,Amount,Units
Radish,2024-06-01,3,Bunches
Raspberry,2024-06-02,2,punnets
Lettuce,2024-06-03,1.5,Head
Parsley,2024-06-04,4 Bund,
Leek,2024-06-05,7,each
Pea,2024-06-06,2,Kilos
Kale,2024-06-07,5,smidgens
Fig,2024-06-08,3,half pints
Fig,2024-06-09,2 kg box,
";
    let rows = [
        "Radish,,,2024-06-01,,3,3 Bunches",
        "Raspberry,,,2024-06-02,,2,2 punnets",
        "Lettuce,,,2024-06-03,,2,1.5 Head",
        "Parsley,,,2024-06-04,,4,4 Bund",
        "Leek,,,2024-06-05,,7,",
        "Pea,,,2024-06-06,2000,,",
        "Fig,,,2024-06-08,,3,3 half pints",
    ];
    let report = Garden::assert_imports(&server, "harvests", file, &rows);
    assert_says(&report["warnings"], "“1.5” in row 4 as 2");
    assert_eq!(problems(&report), json!([[8, "Units", true], [10, "Amount", true]]));
}

fn no_optional_cell_costs_a_row(engine: Engine) {
    let server = Server::start(engine);
    let file = "crop,bed,planted,ended,date_ended,count,spacing (cm)
fig,A,2020-04-01,yes,2021-09-02,2,100
fig,B,2020-04-02,no,,a few,100
fig,C,2020-04-03,yes,autumn,1,100
fig,D,2020-04-04,yes,2019-01-01,1,100
";
    let rows = [
        "Fig,,A,2,100,,2020-04-01,2021-09-02,,",
        "Fig,,B,1,100,,2020-04-02,growing,count: a few,",
        "Fig,,C,1,100,,2020-04-03,growing,date_ended: autumn,",
        "Fig,,D,1,100,,2020-04-04,growing,date_ended: 2019-01-01,",
    ];
    let report = Garden::assert_imports(&server, "plantings", file, &rows);
    assert_eq!(problems(&report), json!([[3, "count", false], [4, "date_ended", false], [5, "date_ended", false]]));

    let file = "crop,date,weight,count\nleek,2024-10-01,400 g,some\nleek,2024-10-02,heavy,3\n";
    let rows = ["Leek,,,2024-10-01,400,,count: some", "Leek,,,2024-10-02,,3,weight: heavy"];
    Garden::assert_imports(&server, "harvests", file, &rows);
}

fn what_a_program_left_in_the_column_of_varieties_is_no_variety(engine: Engine) {
    let server = Server::start(engine);
    let file = "Crop,Variety,Date,g
Leek,NaN,2024-10-01,1
Leek,#REF!,2024-10-02,1
Leek,https://example.com/leek,2024-10-03,1
Leek,Bandit www.example.com,2024-10-04,1
Leek,example.com/leek,2024-10-05,1
";
    let rows = [
        "Leek,,,2024-10-01,1,,",
        "Leek,,,2024-10-02,1,,",
        "Leek,,,2024-10-03,1,,https://example.com/leek",
        "Leek,Bandit,,2024-10-04,1,,www.example.com",
        "Leek,,,2024-10-05,1,,example.com/leek",
    ];
    Garden::assert_imports(&server, "harvests", file, &rows);
}

fn a_week_is_its_monday(engine: Engine) {
    let server = Server::start(engine);
    let file = "Crop,Bed,Spacing,Planted,Removed\nKale,A,40 cm,2024-W19,KW 45/2024\n";
    let report = Garden::assert_imports(&server, "plantings", file, &["Kale,,A,1,40,,2024-05-06,2024-11-04,,"]);
    assert_says(&report["warnings"], "“2024-W19” in row 2 as 6 May 2024");
}

fn a_harvest_more_than_a_year_ahead_is_reported(engine: Engine) {
    let (_server, garden) = empty(engine);
    let file = format!("crop,date,g\npea,{},1\npea,{},1\n", garden.day(360), garden.day(370));
    let report = garden.import("harvests", file).ok();
    assert_eq!(json!([report["imported"], problems(&report)]), json!([1, [[3, "date", true]]]));
    assert_says(&report["problems"][0]["message"], "more than a year ahead");
}
