use super::in_london;
use crate::support::*;

on_both_databases!(windows_are_right_in_both_hemispheres_and_over_winter);

fn windows_are_right_in_both_hemispheres_and_over_winter(engine: Engine) {
    let (_server, garden) = in_london(engine);
    let ask =
        |plant: &str, year: i32| garden.ask(&format!("/windows?plantId={}&year={year}", garden.user.plant(plant)));
    let window = |plant: &str, year: i32, kind: &str| {
        let found = items(&ask(plant, year)["items"]).iter().find(|window| window["kind"] == kind).cloned().unwrap();
        ["from", "to", "harvestFrom", "harvestTo"].map(|field| found[field].as_str().unwrap_or("-").to_owned())
    };
    assert_eq!(window("tomato", 2027, "sowIndoors"), ["2027-02-18", "2027-03-04", "-", "-"]);
    assert_eq!(window("garlic", 2027, "sowAutumn"), ["2027-10-01", "2027-11-12", "2028-06-27", "2028-08-08"]);
    assert_eq!(each(&ask("tomato", 2027)["items"], "lastOn"), json!([null, "2027-07-22"]));
    // Their 75 days don't run through the winter.
    assert_eq!(window("shallot", 2027, "sowAutumn"), ["2027-09-17", "2027-10-01", "2028-04-06", "2028-05-05"]);
    let shallots = garden.fill("Bed", "shallot", json!({ "date": "2027-10-01" })).ok();
    assert_eq!(shallots["expectedEndOn"], "2028-05-05");
    let end =
        |plant, date| garden.fill("Bed", plant, json!({ "date": date, "dryRun": true })).ok()["expectedEndOn"].clone();
    assert_eq!([end("broad bean", "2130-10-20"), end("tomato", "2131-06-20")], ["2131-06-18", "2131-10-15"]);

    garden.user.patch(&garden.path(""), json!({ "lastFrost": "09-20", "firstFrost": "05-10" }));
    assert_eq!(window("tomato", 2027, "transplant"), ["2027-09-27", "2027-10-11", "2027-12-21", "2028-03-09"]);
    assert_eq!(window("garlic", 2027, "sowAutumn")[..3], ["2027-04-26", "2027-06-07", "2028-01-21"]);
    garden.user.patch(&garden.path(""), json!({ "lastFrost": "02-29", "firstFrost": "06-10" }));
    assert_eq!([2027, 2028].map(|year| window("tomato", year, "transplant")[0].clone()), ["2027-03-07", "2028-03-07"]);
    assert_eq!(window("tomato", 2027, "transplant")[3], "2027-06-10", "the frost ends a tender crop");

    garden.user.patch(&garden.path(""), json!({ "lastFrost": null }));
    assert_eq!(ask("tomato", 2027), json!({ "items": [], "next": null, "missing": "frostDates" }));
    garden.user.send("GET", &garden.path("/windows?year=99999"), None).invalid("year");
    garden.user.send("PATCH", &garden.path(""), json!({ "lastFrost": "02-30" })).invalid("lastFrost");
    garden.user.send("PATCH", &garden.path(""), json!({ "latitude": 91 })).invalid("latitude");
}
