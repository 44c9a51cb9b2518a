use super::{empty, problems};
use crate::{records::sample, support::*};

on_both_databases!(each_table_imports_back_the_same_and_runs_no_formula);

fn each_table_imports_back_the_same_and_runs_no_formula(engine: Engine) {
    let (server, garden) = sample(engine);
    let user = &garden.user;
    user.patch(&garden.path(""), json!({ "name": "Κήπος \"1\"/2" }));
    user.patch(&garden.to("Spare bed", ""), json!({ "name": "@home; =2" }));
    let bed = garden.object("@home; =2")["id"].clone();
    let names = [
        ("=1+1", None),
        ("Ντομάτα 'Cœur de Bœuf' 🍅", Some("tomato")),
        ("German Red", Some("garlic")),
        ("NA", None),
        ("Mixed", Some("lettuce")),
        ("Mixed", Some("kale")),
    ];
    for ((name, crop), notes) in
        names.into_iter().zip(["-2+3", "Two\nlines, \"quoted\"", "'tis <img src=x>", "none", "", ""])
    {
        let plant = &user.post(
            "/plants",
            json!({ "name": name, "spacingCm": 12.345, "basedOnId": crop.map(|crop| user.plant(crop)) }),
        )["id"];
        let lot = json!({
            "plantId": plant, "notes": notes, "vendor": "+Seeds", "sourceUrl": "https://example.com/?a=1,2", "packedYear": 2024,
            "quantity": 1.125, "unit": "ounces", "seedsPerUnit": 1250, "cost": 3.45, "germinationPercent": 1,
        });
        user.post("/seed-lots", lot);
        user.post(
            &garden.path("/harvests"),
            json!({ "plantId": plant, "grams": 1.234, "count": 1250, "notes": notes, "objectId": bed }),
        );
        // Long past its expected end, and never cleared.
        let planting = json!({ "plantId": plant, "notes": notes, "sownOn": "2020-03-01", "plantedOn": "2020-05-04" });
        user.post(&format!("/objects/{bed}/plantings"), planting);
    }
    let bought = json!({ "plantId": user.plant("kale"), "start": "bought", "plantedOn": "2020-05-04", "xCm": 20 });
    user.post(&format!("/objects/{bed}/plantings"), bought);
    user.post("/seed-lots", json!({ "plantId": user.plant("kale"), "unit": "packets" }));

    let theirs = Garden::new(&server.user("other"));
    for kind in ["seed-lots", "plantings", "harvests"] {
        let file = garden.export(kind);
        assert_says(&file, "\"Tomato\",\"Ντομάτα 'Cœur de Bœuf' 🍅\"");
        let mut rows = csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap);
        assert!(rows.all(|row| row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']))), "{file}");
        assert_eq!(theirs.import(kind, &file).ok()["problems"], json!([]));
        assert_eq!(theirs.export(kind), file);
    }
    assert_says(each(&theirs.user.get("/seed-lots")["items"], "plantName"), "\"=1+1\"");

    // Back into the same account, it finds its own plants.
    let plants = user.get("/plants");
    garden.import("harvests", garden.export("harvests")).ok();
    assert_eq!(user.get("/plants"), plants);
    let download = user.send("GET", &format!("/exports/harvests?gardenId={}", garden.id), None);
    assert_says(
        download.header("content-disposition").unwrap(),
        "filename=\"_____ _1__2 harvests.csv\"; filename*=UTF-8''%CE%9A",
    );
}

#[test]
fn a_way_to_start_is_kept_if_it_suits_the_crop() {
    let (_server, garden) = empty(Engine::Sqlite);
    let file = "Crop,Date,Way to start\nOnion,2024-04-01,Sets\nApple,2024-03-01,Bare root\nKale,2024-05-01,bought\n\
        Carrot,2024-05-01,bareRoot\nLeek,2024-05-01,somehow";
    let report = garden.import("plantings", file).ok();
    assert_eq!(problems(&report), json!([[5, "Way to start", false], [6, "Way to start", false]]));
    assert_eq!(each(&garden.state()["plantings"], "start"), json!(["set", "bareRoot", "bought", null, null]));
    assert_says(garden.export("plantings"), "\"bareRoot\"\r\n");

    let file =
        "Crop,Sown,Planted,Way to start\nGarlic,2023-02-01,2023-04-01,indoors\nKale,2023-03-01,2023-05-01,direct";
    assert_eq!(problems(&garden.import("plantings", file).ok()), json!([[3, "Way to start", false]]));
}
