//! What holds for every plan, over random gardens, climates, histories and wishes.

use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::*;

on_both_databases!(no_plan_raises_a_check_and_each_is_its_preview_and_reverts);

const PLACES: [[f64; 2]; 9] = [
    YORK,
    PHOENIX,
    HOBART,
    COLUMBUS,
    [46.78, -92.1],
    [-1.28, 36.8],
    [1.29, 103.85],
    [38.58, -121.49],
    [64.84, -147.72],
];

fn shape() -> impl Strategy<Value = Value> {
    let sized = (select(vec!["rect", "rect", "rect", "ellipse"]), 25.0..260.0, 25.0..600.0).prop_map(
        |(shape, width, height): (_, f64, f64)| json!({ "shape": shape, "widthCm": width, "heightCm": height }),
    );
    // Corners in order round a point make a simple polygon.
    let polygon = prop::collection::vec(60.0..300.0, 4..9).prop_map(|radii: Vec<f64>| {
        let step = std::f64::consts::TAU / radii.len() as f64;
        let corner =
            |(at, radius): (usize, &f64)| json!([radius * (at as f64 * step).cos(), radius * (at as f64 * step).sin()]);
        json!({ "shape": "polygon", "points": radii.iter().enumerate().map(corner).collect::<Value>() })
    });
    prop_oneof![4 => sized, 1 => polygon]
}

/// They may stand close together, or on each other. Days are counted from today.
fn object() -> impl Strategy<Value = (Value, Option<i64>)> {
    let kinds = vec![
        json!({ "kind": "bed" }),
        json!({ "kind": "bed" }),
        json!({ "kind": "bed" }),
        json!({ "kind": "bed", "cover": "tunnel" }),
        json!({ "kind": "container" }),
        json!({ "kind": "ground" }),
        json!({ "kind": "tree" }),
        json!({ "kind": "structure", "cover": "greenhouse" }),
    ];
    let turns = select(vec![0.0, 0.0, 90.0, 180.0, 33.0, -70.0]);
    let removed = prop::option::weighted(0.15, -300..700_i64);
    (select(kinds), shape(), (400..1300, 400..1300), turns, removed).prop_map(
        |(mut object, shape, (x, y), turn, removed)| {
            for (field, value) in shape.as_object().unwrap() {
                object[field] = value.clone();
            }
            for (field, value) in
                [("name", json!("It")), ("xCm", json!(x)), ("yCm", json!(y)), ("rotationDeg", json!(turn))]
            {
                object[field] = value;
            }
            (object, removed)
        },
    )
}

#[derive(Debug)]
struct Case {
    place: [f64; 2],
    objects: Vec<(Value, Option<i64>)>,
    /// Each is a bed, a plant, a region and a day.
    fills: Vec<(Index, Index, &'static str, i64)>,
    /// Each is a plant, its options, and perhaps a bed.
    wishes: Vec<(Index, Value, Option<Index>)>,
    from: i64,
    days: i64,
}

fn case() -> impl Strategy<Value = Case> {
    let regions = select(vec!["all", "north", "east", "west", "se"]);
    let options = select(vec![
        json!({}),
        json!({}),
        json!({ "count": 200, "steady": false }),
        json!({ "count": 3, "steady": true }),
        json!({ "count": 15, "priority": 2 }),
    ]);
    (
        select(PLACES.to_vec()),
        prop::collection::vec(object(), 1..8),
        prop::collection::vec((any::<Index>(), any::<Index>(), regions, -900..900_i64), 0..10),
        prop::collection::vec((any::<Index>(), options, prop::option::weighted(0.15, any::<Index>())), 1..9),
        -30..400_i64,
        select(vec![120, 365, 365, 730, 1460]),
    )
        .prop_map(|(place, objects, fills, wishes, from, days)| Case { place, objects, fills, wishes, from, days })
}

/// The checks that are not about seed, each by its kind and what it is on.
fn checks(garden: &Garden) -> Vec<String> {
    let checks = garden.ask("/checks");
    let others = items(&checks["items"]).iter().filter(|check| check["kind"] != "seed");
    others.map(|check| format!("{} {} {}", check["kind"], check["objectId"], check["plantingId"])).collect()
}

fn no_plan_raises_a_check_and_each_is_its_preview_and_reverts(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    let catalog = each(&owner.get("/plants")["items"], "id");
    // Half are drawn from a few crops, so that families meet, and so do crops that harm each other.
    let common = ["Tomato", "Potato", "Kale", "Radish", "Sweet corn", "Strawberry", "Lettuce", "Garlic", "Pumpkin"];
    let mut plants = items(&catalog).to_vec();
    plants.extend(common.map(|name| owner.plant(name)).into_iter().cycle().take(plants.len()).collect::<Vec<_>>());
    let plantings_made = std::cell::Cell::new(0);

    let cases = std::env::var("PANSY_TEST_PLANS").map_or(40, |cases| cases.parse().unwrap());
    check(cases, case(), |case| {
        let garden = garden_with_beds(&owner, case.place, 1, [120.0, 240.0]);
        let mut beds = vec![garden.object("1")];
        for (object, removed) in case.objects {
            let made = owner.post(&garden.path("/objects"), object);
            beds.push(owner.patch(
                &format!("/objects/{}", made["id"]),
                json!({ "removedOn": removed.map(|day| garden.day(day)) }),
            ));
        }
        for (bed, plant, region, day) in case.fills {
            // Some are refused, as for want of room.
            let fill = json!({ "plantId": plant.get(&plants), "region": region, "date": garden.day(day) });
            assert!(owner.send("POST", &format!("/objects/{}/fill", bed.get(&beds)["id"]), fill).status < 500);
        }
        beds.retain(|bed| bed["removedOn"].is_null() && bed["kind"] != "tree" && bed["kind"] != "structure");
        let mut wishes = Vec::new();
        for (plant, mut wish, bed) in case.wishes {
            wish["plantId"] = plant.get(&plants).clone();
            if let Some(bed) = bed {
                wish["objectIds"] = json!([bed.get(&beds)["id"]]);
            }
            wishes.push(wish);
        }
        let (before, checks_before, history_before) = (garden.state(), checks(&garden), garden.history().len());

        let (from, to) = (garden.day(case.from), garden.day(case.from + case.days));
        let mut request = json!({ "from": from, "to": to, "people": 2, "wishes": wishes, "dryRun": true });
        let preview = garden.try_plan(request.clone()).ok();
        assert_eq!(garden.state(), before);
        request["dryRun"] = false.into();
        let applied = garden.try_plan(request);
        let change_set = applied.change_set().unwrap();
        let mut plan = applied.ok();

        let after = garden.state();
        let new_plantings = items(&plan["plantings"]);
        plantings_made.set(plantings_made.get() + new_plantings.len());
        assert_eq!(items(&after["plantings"]).len(), items(&before["plantings"]).len() + new_plantings.len());
        assert!(items(&before["plantings"]).iter().all(|old| items(&after["plantings"]).contains(old)));
        for planned in new_plantings {
            assert!(items(&after["plantings"]).iter().any(|stored| is_within(stored, planned)), "{planned}");
            assert!(date(&planned["plantedOn"]) >= date(&json!(garden.day(case.from.max(0)))));
            assert!(planned["sowOn"].is_null() || text(&planned["sowOn"]) >= garden.day(0).as_str(), "{planned}");
            assert!(date(&planned["plantedOn"]) < date(&plan["to"]) && planned["stepsDone"] == json!([]));
        }
        for (index, wish) in items(&plan["wishes"]).iter().enumerate() {
            let planned: f64 = for_wish(&plan, index).iter().map(|planting| number(&planting["count"])).sum();
            assert!(planned == number(&wish["planned"]) && planned <= number(&wish["wanted"]), "{wish}");
            assert_eq!(wish["reason"].is_null(), wish["planned"] == wish["wanted"]);
            let is_in_its_bed = |planting: &&Value| wishes[index]["objectIds"][0] == planting["objectId"];
            assert!(wishes[index]["objectIds"].is_null() || for_wish(&plan, index).iter().all(is_in_its_bed));
        }
        let mut raised = checks(&garden);
        raised.retain(|check| !checks_before.contains(check));
        assert!(raised.is_empty(), "{raised:?} among {}", garden.ask("/checks"));

        for planting in plan["plantings"].as_array_mut().unwrap() {
            planting["id"] = 0.into();
        }
        assert_eq!(plan, preview);
        assert_eq!(garden.history().len(), history_before + 1);
        garden.revert(&change_set).ok();
        assert_eq!(garden.state(), before);
    });
    assert!(plantings_made.get() > 3 * cases as usize, "only {} plantings were made", plantings_made.get());
}
