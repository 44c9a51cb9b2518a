use std::io::{Cursor, Read, Write};

use super::{picture, sample};
use crate::support::*;

on_both_databases!(
    a_garden_is_equal_on_another_server_and_as_a_copy,
    a_damaged_or_newer_file_is_refused_and_stores_nothing
);

/// The sample garden, with one of everything else.
fn furnished(engine: Engine) -> (Server, Garden) {
    let (server, garden) = sample(engine);
    furnish(&garden);
    (server, garden)
}

pub fn furnish(garden: &Garden) {
    let user = &garden.user;
    let variety =
        user.post("/plants", json!({ "name": "Sungold", "basedOnId": user.plant("tomato"), "vendor": "Hill" }));
    let lot = user.post("/seed-lots", json!({ "plantId": variety["id"], "quantity": 9 }));
    let planting = garden
        .fill("Spare bed", "sungold", json!({ "seedLotId": lot["id"], "date": "2021-05-01", "until": "2021-10-01" }))
        .ok();
    let [photo, plan] = [image::ImageFormat::Png, image::ImageFormat::WebP]
        .map(|format| garden.upload(&picture(format)).ok()["id"].clone());
    let backdrop = json!({ "photoId": plan, "xCm": 1, "yCm": 2, "widthCm": 600, "heightCm": 300, "rotationDeg": 7, "opacity": 0.5 });
    user.patch(
        &garden.path(""),
        json!({ "backdrop": backdrop, "latitude": 51.5, "longitude": 0.1, "lastFrost": "04-15" }),
    );
    user.patch(&garden.to("Shed", ""), json!({ "locked": true, "removedOn": "2020-01-01" }));
    user.post(
        &garden.path("/journal"),
        json!({ "body": "Ripe 🍅", "plantingId": planting["id"], "photoIds": [photo] }),
    );
    user.post(
        &garden.path("/harvests"),
        json!({ "plantId": variety["id"], "grams": 0.3, "objectId": planting["objectId"] }),
    );
    let task = json!({ "title": "Feed", "objectId": planting["objectId"], "repeat": { "every": 2, "unit": "week" } });
    let key = format!("task-{}-{}", user.post(&garden.path("/tasks"), task)["id"], garden.day(0));
    user.post(&garden.path("/tasks/tick"), json!({ "key": key }));
}

/// All that the API shows of a garden, with what each id names in its place.
fn essence(garden: &Garden) -> Value {
    fn resolve(user: &Client, field: &str, value: &Value) -> Value {
        let fetch = |kind: &str| resolve(user, "", &user.get(&format!("/{kind}/{value}")));
        match (field, value) {
            ("id" | "gardenId" | "ownerId" | "seedLotId" | "key", _) | (_, Value::Null) => Value::Null,
            (_, Value::Array(all)) => all.iter().map(|each| resolve(user, field.trim_end_matches('s'), each)).collect(),
            (_, Value::Object(all)) => {
                all.iter().map(|(field, each)| (field.clone(), resolve(user, field, each))).collect()
            }
            ("objectId", _) => fetch("objects")["name"].clone(),
            ("plantId" | "basedOnId", _) => fetch("plants"),
            ("plantingId", _) => fetch("plantings")["plantedOn"].clone(),
            ("taskId", _) => fetch("tasks"),
            ("photoId", _) => user.download(&format!("/photos/{value}")).into(),
            _ => value.clone(),
        }
    }
    resolve(
        &garden.user,
        "",
        &json!([garden.state(), garden.list("/journal"), garden.list("/harvests"), garden.list("/tasks")]),
    )
}

fn import(user: &Client, file: &[u8]) -> Response {
    user.raw("POST", "/api/v1/gardens/import", file)
}

fn a_garden_is_equal_on_another_server_and_as_a_copy(engine: Engine) {
    let (server, garden) = furnished(engine);
    let (file, original) = (garden.user.download(&garden.path("/export")), essence(&garden));
    let elsewhere = Server::start(Engine::Sqlite);
    let user = elsewhere.user("neighbour");
    // So that no id is the same by chance.
    Garden::sample(&user).upload(&picture(image::ImageFormat::Png)).ok();
    user.post("/plants", json!({ "name": "Sungold", "spacingCm": 5 }));
    for _ in 0..2 {
        assert_eq!(essence(&Garden::open(&user, &import(&user, &file).ok())), original);
    }
    assert_eq!(
        items(&user.get("/plants?q=sungold")["items"]).len(),
        2,
        "the second import finds the first one's plant"
    );

    let viewer = garden.member(&server, "viewer");
    let copy = Garden::open(&viewer.user, &viewer.user.post(&garden.path("/duplicate"), json!({})));
    assert_eq!(copy.user.patch(&copy.path(""), json!({})).get("name").unwrap(), "Sample garden (copy)");
    copy.user.patch(&copy.path(""), json!({ "name": "Sample garden" }));
    let left = garden.user.get("/seed-lots")["items"][0]["remaining"].clone();
    garden.user.delete(&garden.path(""));
    assert_eq!((essence(&copy), left), (original, json!(1.0)));
}

fn a_damaged_or_newer_file_is_refused_and_stores_nothing(engine: Engine) {
    let (server, garden) = furnished(engine);
    let file = garden.user.download(&garden.path("/export"));
    let altered = |pointer: &str, value: Value| {
        let (mut old, mut new) =
            (zip::ZipArchive::new(Cursor::new(&file)).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
        for index in 0..old.len() {
            let (mut entry, mut bytes) = (old.by_index(index).unwrap(), Vec::new());
            entry.read_to_end(&mut bytes).unwrap();
            if let Ok(mut contents) = serde_json::from_slice::<Value>(&bytes) {
                *contents.pointer_mut(pointer).unwrap() = value.clone();
                bytes = contents.to_string().into();
            }
            new.start_file(entry.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
            new.write_all(&bytes).unwrap();
        }
        new.finish().unwrap().into_inner()
    };
    let user = server.user("other");
    let plants = user.get("/plants");
    for (file, why) in [
        (b"crop\nkale\n".to_vec(), "no garden file"),
        (file[..file.len() / 2].to_vec(), "no garden file"),
        (altered("/version", 2.into()), "newer Pansy"),
        (altered("/objects/3/widthCm", 0.into()), "widthCm"),
        (altered("/objects/3/id", 1.into()), "the object 1 twice"),
        (altered("/plantings/3/id", 1.into()), "the planting 1 twice"),
        (altered("/plantings", "many".into()), "damaged"),
        (altered("/objects/0", 5.into()), "must be an object, not a number"),
        (altered("/objects/0/zIndex", "top".into()), "must be a whole number, not a string"),
        (altered("/plantings/0/plantedOn", "2027-05".into()), "must be a day"),
        (altered("/tasks/0/repeat/every", 0.into()), "repeat.every"),
        (altered("/harvests/0/plantId", 987_654.into()), "names the plant 987654"),
        (altered("/journal/0/photoIds/0", 987_654.into()), "photos/987654.jpg is missing"),
    ] {
        let refusal = import(&user, &file).invalid("body");
        assert_says(&refusal, why);
        crate::wrong_types::assert_plain(&refusal);
    }
    assert_eq!((&user.get("/gardens")["items"], user.get("/plants")), (&json!([]), plants));
}
