use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::support::*;

on_both_databases!(reverting_any_edits_newest_first_restores_the_garden);

const PARTS: [&str; 9] = ["all", "north", "south", "east", "west", "ne", "nw", "se", "sw"];

fn shape() -> impl Strategy<Value = Value> {
    let sized = (select(vec!["rect", "ellipse"]), 20.0..300.0, 20.0..300.0).prop_map(
        |(shape, width, height): (_, f64, f64)| json!({ "shape": shape, "widthCm": width, "heightCm": height }),
    );
    // Corners in order round a point make a simple polygon, concave more often than not.
    let polygon = prop::collection::vec(15.0..160.0, 3..10).prop_map(|radii: Vec<f64>| {
        let step = std::f64::consts::TAU / radii.len() as f64;
        let corner =
            |(at, radius): (usize, &f64)| json!([radius * (at as f64 * step).cos(), radius * (at as f64 * step).sin()]);
        json!({ "shape": "polygon", "points": radii.iter().enumerate().map(corner).collect::<Value>() })
    });
    prop_oneof![2 => sized, 1 => polygon]
}

fn region() -> impl Strategy<Value = Value> {
    let rectangle = (-60..60, -60..60, 10..200, 10..200)
        .prop_map(|(x, y, width, height)| json!({ "xCm": x, "yCm": y, "widthCm": width, "heightCm": height }));
    prop_oneof![3 => select(PARTS.to_vec()).prop_map(Value::from), 1 => rectangle]
}

/// The makings of any one edit; `kind` says which, and so which of the rest it uses.
#[derive(Debug)]
struct Edit {
    kind: u8,
    row: Index,
    other: Index,
    shape: Value,
    region: Value,
    days: i64,
    amount: f64,
}

fn edit() -> impl Strategy<Value = Edit> {
    (0..16_u8, any::<[Index; 2]>(), shape(), region(), select(vec![-400, -20, 0, 0, 30, 365]), -90.0..90.0).prop_map(
        |(kind, [row, other], shape, region, days, amount)| Edit { kind, row, other, shape, region, days, amount },
    )
}

/// Many are refused, as for want of room. None may fail.
fn apply(garden: &Garden, plants: &[Value], edit: Edit) {
    let Edit { kind, row, other, mut shape, region, days, amount } = edit;
    let state = garden.state();
    let pick = |rows: &[Value], which: Index| {
        rows.get(which.index(rows.len().max(1))).map_or(json!(0), |row| row["id"].clone())
    };
    let object = format!("/objects/{}", pick(items(&state["objects"]), row));
    let planting = format!("/plantings/{}", pick(items(&state["plantings"]), row));
    let (plant, date) = (other.get(plants), garden.day(days));
    let (method, path, body) = match kind {
        0 => {
            shape["name"] = "New".into();
            ("POST", garden.path("/objects"), shape)
        }
        1 => ("PATCH", object, shape),
        2 => (
            "PATCH",
            object,
            json!({ "xCm": amount, "rotationDeg": amount, "removedOn": (amount > 60.0).then_some(date) }),
        ),
        3 => ("DELETE", object, json!({})),
        4 | 5 => ("POST", format!("{object}/fill"), json!({ "plantId": plant, "region": region, "date": date })),
        6 | 7 => ("POST", format!("{object}/replant"), json!({ "plantId": plant, "region": region, "date": date })),
        8 => ("POST", format!("{object}/clear"), json!({ "region": region, "date": date })),
        9 => ("POST", format!("{object}/plantings"), json!({ "plantId": plant, "xCm": amount, "plantedOn": date })),
        10 => ("PATCH", planting, json!({ "objectId": pick(items(&state["objects"]), other), "yCm": amount })),
        11 => ("PATCH", planting, json!({ "removedOn": (amount > 0.0).then_some(date) })),
        12 => ("DELETE", planting, json!({})),
        13 => ("PATCH", garden.path(""), json!({ "latitude": amount })),
        _ => {
            let on_conflict = other.get(&["fail", "skip", "overwrite"]);
            (
                "POST",
                format!("/change-sets/{}/revert", pick(&garden.history(), row)),
                json!({ "onConflict": on_conflict }),
            )
        }
    };
    let response = garden.user.send(method, &path, body);
    assert!(response.status < 500, "{method} {path}: {}", response.body);
}

fn reverting_any_edits_newest_first_restores_the_garden(engine: Engine) {
    let server = Server::start(engine);
    let user = server.user("owner");
    let plants = ["tomato", "kale", "lettuce", "strawberry"].map(|name| user.plant(name));
    let reverted = std::cell::Cell::new(0);
    check(40, prop::collection::vec(edit(), 1..20), |edits| {
        let garden = Garden::new(&user);
        garden.add_bed("Bed");
        garden.add_bed("Other");
        garden.fill("Bed", "kale", json!({ "date": garden.day(-30) })).ok();
        let mut steps = Vec::new();
        for edit in edits {
            let (before, newest) = (garden.state(), garden.newest()["id"].clone());
            apply(&garden, &plants, edit);
            match garden.newest()["id"].clone() {
                same if same == newest => assert_eq!(garden.state(), before, "a change has no record"),
                made => steps.push((made, before)),
            }
        }
        for (change_set, before) in steps.into_iter().rev() {
            garden.revert(&change_set).ok();
            assert_eq!(garden.state(), before);
            reverted.set(reverted.get() + 1);
        }
    });
    assert!(reverted.get() > 200, "only {} edits were accepted", reverted.get());
}

fn numbers(pair: &Value) -> [f64; 2] {
    [0, 1].map(|axis| pair[axis].as_f64().unwrap())
}

/// Worked out apart from the server's own geometry.
fn is_inside(object: &Value, [x, y]: [f64; 2]) -> bool {
    let [a, b] = numbers(&json!([object["widthCm"], object["heightCm"]])).map(|side| side / 2.0);
    match text(&object["shape"]) {
        "rect" => x.abs() <= a && y.abs() <= b,
        "ellipse" => (x / a).hypot(y / b) <= 1.0,
        _ => {
            let corners: Vec<_> = items(&object["points"]).iter().map(numbers).collect();
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossings = edges
                .filter(|(p, q)| (p[1] > y) != (q[1] > y) && x < p[0] + (y - p[1]) / (q[1] - p[1]) * (q[0] - p[0]));
            crossings.count() % 2 == 1
        }
    }
}

#[test]
fn a_fill_puts_no_plant_outside_its_shape_or_closer_than_its_spacing() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::new(&server.user("owner"));
    let (plant, total) = (garden.user.plant("lettuce"), std::cell::Cell::new(0));
    let fill = (region(), select(vec!["auto", "square", "hex", "rows"]), 8.0..70.0);
    check(200, (shape(), prop::collection::vec(fill, 1..4)), |(mut shape, fills): (Value, Vec<(_, _, f64)>)| {
        (shape["name"], shape["xCm"], shape["yCm"]) = ("Shape".into(), 500.into(), 500.into());
        let object = garden.user.post(&garden.path("/objects"), shape);
        let mut standing = Vec::<([f64; 2], f64)>::new();
        for (region, layout, spacing) in fills {
            let request = json!({ "plantId": plant, "region": region, "layout": layout, "spacingCm": spacing });
            let response = garden.user.send("POST", &format!("/objects/{}/fill", object["id"]), request);
            if response.body["code"] == "no_room" || response.body["errors"]["region"].is_string() {
                continue;
            }
            let planting = response.ok();
            let [x, y] = numbers(&json!([planting["xCm"], planting["yCm"]]));
            for place in items(&planting["points"]).iter().map(numbers).map(|[dx, dy]| [x + dx, y + dy]) {
                assert!(is_inside(&object, place), "{place:?} is outside");
                for (other, its_spacing) in &standing {
                    let apart = (place[0] - other[0]).hypot(place[1] - other[1]);
                    assert!(apart > spacing.midpoint(*its_spacing) - 1e-4, "{place:?} is {apart} from {other:?}");
                }
                standing.push((place, spacing));
            }
        }
        total.set(total.get() + standing.len());
    });
    assert!(total.get() > 2_000, "only {} plants were placed", total.get());
}
