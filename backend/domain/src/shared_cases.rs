//! Holds the rules that the web app also has to the tables in `tests/cases`, which its tests read too.
//! The tables are read when the tests run, so the crate builds without them.

use chrono::{Days, NaiveDate};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{
    files::tables::cells::amount::Amount,
    fixtures::{bed, garden, plant},
    history::record::Record,
    ids::{GardenId, SeedLotId, UserId},
    invalid::FieldFault,
    limits,
    plan::{
        garden::Garden,
        geometry::Bounds,
        object::{GardenObject, NewObject, ObjectKind},
        planting::Planting,
        region::Region,
    },
    plants::plant::{LifeCycle, Plant},
    records::seed::{self, NewSeedLot, SeedLot, SeedLotView},
    season::{
        agenda::Agenda,
        calendar::Almanac,
        checks::{CheckKind, layout},
        starting::time_indoors,
        steps::StepDays,
        task::{NewTask, Task},
        tick::Tick,
    },
    text,
    units::Units,
};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 6, 15).unwrap();

#[expect(clippy::disallowed_methods, reason = "only these tests read a file")]
fn table(name: &str) -> Value {
    let path = format!("{}/../../tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = read(&table(name)["cases"]);
    assert!(!cases.is_empty());
    cases
}

fn read<T: DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// A planting of kale from the fields of a request.
fn planting(fields: Value) -> Planting {
    let mut request = fields;
    request["plantId"] = 1.into();
    Planting::new(&bed(400.0, 400.0), &plant("Kale"), TODAY, read(&request)).unwrap()
}

fn almanac(frosts: &Value) -> Almanac {
    let garden =
        Garden { last_frost: read(&frosts["lastFrost"]), first_frost: read(&frosts["firstFrost"]), ..garden() };
    Almanac::for_garden(&garden, &[], TODAY)
}

#[test]
fn field_faults() {
    for case in cases("field_faults") {
        let fault: FieldFault = read(&case["fault"]);
        assert_eq!(fault.in_words(Units::Metric), case["metric"]);
        assert_eq!(fault.in_words(Units::Imperial), case["imperial"]);
    }
}

#[test]
fn lengths_read() {
    for case in cases("lengths_read") {
        assert_eq!(Units::parse_length(&read::<String>(&case["text"])), case["cm"].as_f64(), "{case}");
    }
}

#[test]
fn lengths_written() {
    for case in cases("lengths_written") {
        assert_eq!(Units::Metric.length(read(&case["cm"])), case["metric"]);
        assert_eq!(Units::Imperial.length(read(&case["cm"])), case["imperial"]);
    }
}

#[test]
fn spacings_written() {
    for case in cases("spacings_written") {
        assert_eq!(Units::Metric.spacing(read(&case["cm"])), case["metric"]);
        assert_eq!(Units::Imperial.spacing(read(&case["cm"])), case["imperial"]);
    }
}

#[test]
fn weights_read() {
    for case in cases("weights_read") {
        let grams = Amount::parse(&read::<String>(&case["text"])).and_then(Amount::grams);
        // The table has the four decimals that the web app keeps.
        assert_eq!(grams.map(|grams| (grams * 1e4).round() / 1e4), case["grams"].as_f64(), "{case}");
    }
}

#[test]
fn weights_written() {
    for case in cases("weights_written") {
        assert_eq!(Units::Metric.weight(read(&case["grams"])), case["metric"]);
        assert_eq!(Units::Imperial.weight(read(&case["grams"])), case["imperial"]);
    }
}

#[test]
fn regions() {
    for case in cases("regions") {
        let bed = GardenObject { rotation_deg: read(&case["rotationDeg"]), ..bed(100.0, 100.0) };
        assert_eq!(Region::facing(read(&case["onPlan"]), &bed), read(&case["inBed"]), "{case}");
    }
}

#[test]
fn outlines() {
    for case in cases("outlines") {
        let mut request = case["object"].clone();
        request["name"] = "Bed".into();
        let object = GardenObject::new(GardenId(1), read(&request)).unwrap();
        for spot in read::<Vec<_>>(&case["inside"]) {
            assert!(object.covers(spot), "{spot:?} in {case}");
        }
        for spot in read::<Vec<_>>(&case["outside"]) {
            assert!(!object.covers(spot), "{spot:?} in {case}");
        }
        // Here an ellipse's footprint is a polygon, which falls a little short of it.
        let Bounds { min, max } = Bounds::around(object.footprint());
        for (edge, wanted) in [min, max].concat().into_iter().zip(read::<[f64; 4]>(&case["box"])) {
            assert!((edge - wanted).abs() < 0.25, "{edge} in {case}");
        }
    }
}

#[test]
fn polygons() {
    for case in cases("polygons") {
        let new = NewObject { name: "Bed".to_owned(), points: read(&case["corners"]), ..NewObject::default() };
        assert_eq!(GardenObject::new(GardenId(1), new).is_ok(), case["allowed"], "{case}");
    }
}

#[test]
fn object_kinds() {
    for case in cases("object_kinds") {
        let kind: ObjectKind = read(&case["kind"]);
        assert_eq!(kind.takes_plants(), case["takesPlants"], "{case}");
        assert_eq!(kind.usual_z_index(), case["zIndex"], "{case}");
    }
}

#[test]
fn days_in_ground() {
    for case in cases("days_in_ground") {
        let planting = planting(json!({ "plantedOn": case["plantedOn"], "removedOn": case["removedOn"] }));
        assert_eq!(planting.is_active(read(&case["day"])), case["grows"], "{case}");
    }
}

#[test]
fn crowding() {
    let kale = plant("Kale");
    for case in cases("crowding") {
        let planting = planting(json!({ "points": case["points"], "spacingCm": case["spacingCm"] }));
        let checks = layout::check_layout(&garden(), &[bed(400.0, 400.0)], &[(&planting, &kale)], &almanac(&json!({})));
        assert_eq!(checks.iter().any(|check| check.kind == CheckKind::Crowding), case["crowded"], "{case}");
    }
}

#[test]
fn pieces() {
    for case in cases("pieces") {
        let before = planting(json!({ "plantedOn": "2027-05-01", "removedOn": case["editedEnd"] }));
        let mut piece = planting(json!({ "plantedOn": "2027-05-01", "removedOn": case["pieceEnd"] }));
        let after = before.patched(read(&case["edit"])).unwrap();
        if after.moves_other_pieces(&before) {
            piece = piece.following(&before, &after, TODAY).unwrap();
        }
        // It has the table's fields if setting them changes nothing.
        assert_eq!(piece.patched(read(&case["pieceAfter"])).unwrap(), piece, "{case}");
    }
}

#[test]
fn winters() {
    for case in cases("winters") {
        let almanac = almanac(&case);
        let next_season = almanac.season_at(read(&case["day"])).unwrap();
        let season_before = almanac.season_at(next_season.last_frost - Days::new(365)).unwrap();
        assert_eq!(json!({ "from": season_before.first_frost, "to": next_season.last_frost }), case["winter"]);
    }
}

#[test]
fn planting_days() {
    let table = table("planting_days");
    let almanac = almanac(&table);
    let plant = Plant {
        sowing: read(&table["sowing"]),
        uses_sowing_weeks: true,
        days_to_maturity: read(&table["daysToMaturity"]),
        ..plant("Kale")
    };
    let mut windows = Vec::new();
    for window in [almanac.windows(&plant, 2027), almanac.windows(&plant, 2028)].concat() {
        windows.push(json!({ "kind": window.kind, "from": window.from, "to": window.to, "lastOn": window.last_on }));
    }
    assert_eq!(json!(windows), table["windows"]);
    for case in cases("planting_days") {
        assert_eq!(almanac.next_planting_day(&plant, read(&case["day"])), read(&case["next"]), "{case}");
    }
}

/// One of the plants in the agenda's table.
fn agenda_plant(id: &Value) -> Plant {
    let plants: Vec<Value> = read(&table("agenda")["plants"]);
    let fields = plants.iter().find(|fields| fields["id"] == *id).unwrap();
    Plant {
        id: read(id),
        name: read(&fields["name"]),
        sowing: read(&fields["sowing"]),
        days_to_maturity: read(&fields["daysToMaturity"]),
        life_cycle: read::<Option<_>>(&fields["lifeCycle"]).unwrap_or(LifeCycle::Annual),
        harvest_days: Some(120),
        growing: read::<Option<_>>(&fields["growing"]).unwrap_or_default(),
        ..plant("Kale")
    }
}

/// A planting with its plant. The table's days for its steps must be the ones that the server gives.
fn planting_with_steps(fields: &Value) -> (Planting, Plant) {
    let plant = agenda_plant(&fields["plantId"]);
    let mut planting = planting(json!({
        "points": vec![[0, 0]; fields["count"].as_u64().unwrap_or(1) as usize],
        "sownOn": fields["sownOn"],
        "plantedOn": fields["plantedOn"],
        "removedOn": fields["removedOn"],
    }));
    planting.plant_id = plant.id;
    planting.steps_done = read(&fields["stepsDone"]);
    planting.start = read(&fields["start"]);
    planting.yearly_steps_done = read::<Option<_>>(&fields["yearlyStepsDone"]).unwrap_or_default();
    let days = StepDays::for_planting(&planting, &plant, &almanac(&json!({})));
    assert_eq!(json!(days), fields["stepDays"], "{fields}");
    (planting, plant)
}

#[test]
fn agenda() {
    let mut objects = Vec::new();
    for fields in read::<Vec<Value>>(&table("agenda")["objects"]) {
        let named = GardenObject { id: read(&fields["id"]), name: read(&fields["name"]), ..bed(400.0, 400.0) };
        objects.push(GardenObject { removed_on: read(&fields["removedOn"]), ..named });
    }
    for case in cases("agenda") {
        let mut plantings = Vec::new();
        for fields in read::<Vec<Value>>(&case["plantings"]) {
            let (planting, plant) = planting_with_steps(&fields);
            plantings
                .push((Planting { id: read(&fields["id"]), object_id: read(&fields["objectId"]), ..planting }, plant));
        }
        let mut tasks = Vec::new();
        for fields in read::<Vec<Value>>(&case["tasks"]) {
            let new = NewTask { title: read(&fields["title"]), repeat: read(&fields["repeat"]), ..NewTask::default() };
            tasks
                .push(Task { id: read(&fields["id"]), ..Task::new(GardenId(1), read(&fields["dueOn"]), new).unwrap() });
        }
        let mut ticks = Vec::new();
        for fields in read::<Vec<Value>>(&case["ticks"]) {
            ticks.push(Tick::new(GardenId(1), read(&fields["taskId"]), read(&fields["dueOn"])));
        }

        // The service never loads what would go into a bed after its removal.
        plantings.retain(|(planting, _)| {
            objects.iter().any(|object| object.id == planting.object_id && object.stands_on(planting.planted_on))
        });
        let plantings: Vec<_> = plantings.iter().map(|(planting, plant)| (planting, plant)).collect();
        let almanac = almanac(&json!({}));
        let agenda = Agenda { objects: &objects, plantings: &plantings, tasks: &tasks, ticks: &ticks, almanac };
        let mut listed = Vec::new();
        for todo in agenda.between(read(&case["from"]), read(&case["to"])) {
            let tick = if todo.done { "[x]" } else { "[ ]" };
            listed.push(format!("{} {tick} {} {}", todo.due_on, todo.key, todo.title));
        }
        assert_eq!(json!(listed), case["listed"], "{}", case["name"]);
    }
}

#[test]
fn steps_done() {
    let almanac = almanac(&json!({}));
    for case in cases("steps_done") {
        let (before, plant) = planting_with_steps(&case["planting"]);
        let after = match before.with_step_done(read(&case["step"]), read(&case["on"]), &plant, &almanac).checked() {
            Ok(after) => json!({
                "sownOn": after.sown_on,
                "plantedOn": after.planted_on,
                "removedOn": after.removed_on,
                "stepsDone": after.steps_done,
                "sowOn": StepDays::for_planting(&after, &plant, &almanac).sow,
            }),
            Err(_) => Value::Null,
        };
        assert_eq!(after, case["after"], "{}", case["name"]);
    }
}

#[test]
fn hemispheres() {
    for case in cases("hemispheres") {
        let garden = Garden { latitude: read(&case["latitude"]), time_zone: read(&case["timeZone"]), ..garden() };
        assert_eq!(garden.is_southern(), case["southern"], "{case}");
    }
}

#[test]
fn seed_lots() {
    for case in cases("seed_lots") {
        let mut lots = Vec::new();
        for fields in read::<Vec<Value>>(&case["lots"]) {
            let new = NewSeedLot { packed_year: read(&fields["packedYear"]), ..NewSeedLot::default() };
            lots.push(SeedLotView {
                lot: SeedLot { id: read(&fields["id"]), ..SeedLot::new(UserId(1), new).unwrap() },
                plant_name: "Kale".to_owned(),
                plants_sown: 0,
                remaining: read(&fields["remaining"]),
                plants_left: read(&fields["plantsLeft"]),
                supply: seed::Supply::Seed,
                old: read(&fields["old"]),
            });
        }
        assert_eq!(seed::drawing::lot_to_use(&lots, 1), read::<Option<SeedLotId>>(&case["chosen"]), "{case}");
    }
}

#[test]
fn limits() {
    let limits = json!({
        "MIN_SIDE_CM": limits::MIN_SIDE_CM,
        "SIDE_CM": limits::SIDE_CM,
        "MIN_SPACING_CM": limits::MIN_SPACING_CM,
        "PLANTS_IN_PLANTING": limits::PLANTS_IN_PLANTING,
        "YEARS_IN_PLAN": limits::YEARS_IN_PLAN,
        "PEOPLE_IN_PLAN": limits::PEOPLE_IN_PLAN,
        "WISHES_IN_PLAN": limits::WISHES_IN_PLAN,
        "NAME_CHARS": limits::NAME_CHARS,
        "NOTE_CHARS": limits::NOTE_CHARS,
        "MESSAGE_CHARS": limits::MESSAGE_CHARS,
        "PHOTO_BYTES": limits::PHOTO_BYTES,
        "PHOTO_PIXELS": limits::PHOTO_PIXELS,
        "PHOTOS_IN_ENTRY": limits::PHOTOS_IN_ENTRY,
        "IMPORT_BYTES": limits::IMPORT_BYTES,
    });
    for case in cases("limits") {
        assert_eq!(limits[read::<String>(&case["name"])].as_f64(), case["value"].as_f64(), "{case}");
    }
}

#[test]
fn search_words() {
    for case in cases("search_words") {
        assert_eq!(text::words(&read::<String>(&case["text"])), read::<Vec<String>>(&case["words"]), "{case}");
    }
}

#[test]
fn raising() {
    let almanac = almanac(&json!({}));
    for case in cases("raising") {
        let (growing, sowing) = (read(&case["growing"]), read(&case["sowing"]));
        let plant = Plant { growing, sowing, uses_sowing_weeks: read(&case["usesSowingWeeks"]), ..plant("Kale") };
        assert_eq!(json!(time_indoors(&plant).num_days()), case["days"], "{case}");
        let in_time_from: NaiveDate = read(&case["inTimeFrom"]);
        let is_too_late =
            [in_time_from - Days::new(1), in_time_from].map(|day| almanac.is_too_late_to_raise(&plant, day));
        assert_eq!(is_too_late, [true, false], "{case}");
    }
}
