//! Each limit is refused quickly by a server that may have only 512 MB, and would abort if it asked for more.

use std::{
    io::{Cursor, Write},
    time::{Duration, Instant},
};

use crate::{assistant::Scene, records::picture, support::*};

on_both_databases!(each_limit_on_the_plan_is_refused_quickly_under_a_memory_cap);

struct Capped {
    scene: Scene,
    slowest: std::cell::RefCell<(Duration, String)>,
}

impl Capped {
    fn new(engine: Engine) -> Self {
        let scene = Scene::new(engine);
        scene.server.limit("--data=536870912");
        Self { scene, slowest: Default::default() }
    }

    #[track_caller]
    fn refuses(&self, path: &str, body: impl AsRef<[u8]>, limit: &str) {
        let began = Instant::now();
        let response = self.scene.garden.user.json().raw("POST", &format!("/api/v1{path}"), body.as_ref());
        self.slowest.replace_with(|slowest| slowest.clone().max((began.elapsed(), format!("{path}, {limit}"))));
        assert!([413, 422].contains(&response.status), "{path}, {limit}: {}", response.status);
        assert_says(&response.body, limit);
    }

    /// The server answers before the body comes.
    #[track_caller]
    fn refuses_unread(&self, path: &str, bytes: usize, limit: &str) {
        let answer = self.scene.garden.user.with("Content-Length", bytes).begin("POST", path, String::new())();
        assert!(answer.starts_with("HTTP/1.1 413") && answer.contains(limit), "{answer}");
    }

    fn report(self) {
        self.scene.garden.user.get("/me");
        let (took, what) = self.slowest.take();
        println!("slowest: {took:.2?} ({what}); at most {:.0} MB resident", self.scene.server.memory("VmHWM"));
        // `PANSY_BIN` names a release build. Cargo's own is many times slower.
        assert!(took < if std::env::var_os("PANSY_BIN").is_some() { Duration::from_secs(5) } else { PATIENCE });
    }
}

fn each_limit_on_the_plan_is_refused_quickly_under_a_memory_cap(engine: Engine) {
    let capped = Capped::new(engine);
    let (garden, database) = (&capped.scene.garden, &capped.scene.server.database);
    let refuses = |path: &str, body: Value, limit: &str| capped.refuses(path, body.to_string(), limit);
    let (objects, plant) = (garden.path("/objects"), garden.user.plant("carrot"));
    let field =
        garden.user.post(&objects, json!({ "name": "Field", "xCm": 0, "yCm": 0, "widthCm": 2e5, "heightCm": 2e5 }));
    let at_field = |rest: &str| format!("/objects/{}{rest}", field["id"]);
    let before = garden.newest();

    refuses("/gardens", json!({ "name": "Vast", "widthCm": 200_001, "heightCm": 9 }), "2 km");
    refuses(&at_field("/fill"), json!({ "plantId": plant, "spacingCm": 1e-9 }), "0.5 cm");
    for layout in ["auto", "square", "hex", "rows"] {
        refuses(&at_field("/fill"), json!({ "plantId": plant, "spacingCm": 0.5, "layout": layout }), "50,000");
    }
    refuses(&at_field("/fill"), json!({ "plantId": plant, "count": 4_000_000_000_u32 }), "50,000");
    refuses(
        &at_field("/succession"),
        json!({ "plantId": plant, "spacingCm": 0.5, "everyWeeks": 1, "times": 4 }),
        "50,000",
    );
    for points in [50_001, 290_000] {
        refuses(&at_field("/plantings"), json!({ "plantId": plant, "points": vec![[0, 0]; points] }), "50,000");
        refuses(&objects, json!({ "name": "Star", "points": vec![[0, 0]; points] }), "1,000");
    }
    let long = "x".repeat(8_000_000);
    refuses(&objects, json!({ "name": long, "widthCm": 9, "heightCm": 9 }), "200 characters");
    refuses(&garden.path("/journal"), json!({ "body": long }), "20,000");
    refuses("/agent/chat", json!({ "gardenId": garden.id, "message": long }), "8,000");
    assert_eq!(garden.newest(), before);

    // A garden that is really full: 39 copies of one planting of 50,000, and 10,000 objects.
    garden.user.post(&at_field("/fill"), json!({ "plantId": plant, "count": 50_000 }));
    let columns = "garden_id, object_id, plant_id, x_cm, y_cm, plant_count, spacing_cm, planted_on, steps_done, dismissed_checks, notes, points";
    database.execute(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 38)
         INSERT INTO plantings ({columns}) SELECT {columns} FROM numbers, plantings WHERE plant_count = 50000;
         UPDATE gardens SET plant_count = plant_count + 38 * 50000"
    ));
    refuses(&at_field("/plantings"), json!({ "plantId": plant, "points": vec![[0, 0]; 50_000] }), "2,000,000");
    database.copy_objects(9_989);
    refuses(&objects, json!({ "name": "Pot", "xCm": 0, "yCm": 0, "widthCm": 9, "heightCm": 9 }), "10,000");
    capped.report();
}

/// Each entry is a start, a piece so many times over, and an end.
fn zip_of(entries: &[(&str, &str, &str, usize, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, start, piece, times, end) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        let block = piece.repeat(100_000);
        [*start]
            .into_iter()
            .chain(vec![&*block; times / 100_000])
            .chain([*end])
            .for_each(|it| zip.write_all(it.as_bytes()).unwrap());
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_limit_on_a_body_is_refused_quickly_under_a_memory_cap() {
    let capped = Capped::new(Engine::Sqlite);
    let (garden, table) = (&capped.scene.garden, "/imports/seed-lots");
    capped.refuses_unread("/gardens", 1 << 40, "8 MB");
    for item in ["[0],", "0,", "{\"a\":0},"] {
        let body = format!("{{\"email\":[{}0]}}", item.repeat(8_000_000 / item.len()));
        capped.refuses("/gardens", body, "1,000,000 values");
    }
    let just_within = format!("{{\"email\":[{}{}0]}}", "{\"a\":0},".repeat(299_000), "0,".repeat(400_000));
    capped.refuses("/gardens", just_within, "email");
    capped.refuses_unread("/auth/login", 65 << 10, "64 KB");
    garden.user.post(&garden.path("/journal"), json!({ "body": "\\\"[,".repeat(4_000) }));
    for encoding in ["gzip", "br"] {
        garden
            .user
            .with("Content-Encoding", encoding)
            .send("POST", "/auth/login", json!({}))
            .problem(415, "compressed_body");
    }
    let script = garden.user.by_token(true).json().with("Accept", "application/json, text/event-stream");
    assert_eq!(script.raw("POST", "/mcp", &vec![b' '; 513 * 1024]).status, 413);

    capped.refuses_unread(table, 21 << 20, "20 MB");
    capped.refuses(table, format!("crop\n{}", "a\n".repeat(10_000_000)), "200,000 rows");
    capped.refuses(table, format!("crop,vendor{}\n", ",a".repeat(10_000_000)), "500 columns");
    capped.refuses(table, format!("crop,vendor{}\n", ",a".repeat(400)).repeat(24_000), "5,000,000 cells");
    capped.refuses(table, zip_of(&[("xl/worksheets/sheet1.xml", "", "<c/>", 70_000_000, "")]), "256 MB");
    capped.refuses(table, zip_of(&[("xl/sharedStrings.xml", "<sst>", "<si/>", 30_000_000, "</sst>")]), "32 MB");
    capped.refuses(table, zip_of(&[("xl/styles.xml", "<cellXfs>", "<xf/>", 30_000_000, "</cellXfs>")]), "2 MB");

    let photos = garden.path("/photos");
    capped.refuses_unread(&photos, 26 << 20, "25 MB");
    let mut vast = picture(image::ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|bytes| bytes == [0xFF, 0xC0]).unwrap();
    for side in [10_001_u16, u16::MAX] {
        vast[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        capped.refuses(&photos, &vast, "100 megapixels");
    }

    let planting = format!(r#"{{"id":1,"points":[{}[0,0]]}},"#, "[0,0],".repeat(20));
    for (list, start, piece, times, end, limit) in [
        ("plantings", "", &*planting, 100_000, r#"{"id":1}"#, "2,000,000 plants"),
        ("plantings", r#"{"id":1,"points":["#, "[0,0],", 100_000, "[0,0]]}", "50,000 plants"),
        ("plantings", r#"{"id":1,"points":["#, "[0,0],", 25_000_000, "[0,0]]}", "row of more than 8 MB"),
        ("journal", r#"{"id":1,"photoIds":["#, "1,", 100_000, "1]}", "20 photos"),
        ("plants", r#"{"id":1,"name":""#, "long name ", 25_000_000, r#""}"#, "row of more than 8 MB"),
    ] {
        let others = ["plants", "objects", "plantings", "journal", "harvests", "tasks"].into_iter();
        let others: Vec<_> = others.filter(|other| *other != list).map(|other| format!(r#""{other}":[],"#)).collect();
        let start = format!(
            r#"{{"format":"pansy-garden","version":1,"garden":{{"id":1}},{}"{list}":[{start}"#,
            others.concat()
        );
        capped.refuses(
            "/gardens/import",
            zip_of(&[("garden.json", &start, piece, times, &format!("{end}]}}"))]),
            limit,
        );
    }
    capped.report();
}
