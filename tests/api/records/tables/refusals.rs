use std::io::Write;

use super::empty;
use crate::{records::picture, support::*};

on_both_databases!(what_is_no_table_or_too_large_is_refused_and_stores_nothing);

fn what_is_no_table_or_too_large_is_refused_and_stores_nothing(engine: Engine) {
    let (_server, garden) = empty(engine);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"crop\nkale\n").unwrap();
    let invented: String = (0..5_001).map(|number| format!("Zz {number}\n")).collect();
    let files: [(Vec<u8>, &str); 14] = [
        (Vec::new(), "is empty"),
        (b"crop,vendor\n".into(), "no rows"),
        (picture(image::ImageFormat::Png), "is no table"),
        (b"%PDF-1.7\n1 0 obj\n".into(), "is no table"),
        (b"Dear diary\nIt rained, again.\nMore tomorrow\n".into(), "is no table"),
        (b"{\"a\": 1, \"b\": 2,\n\"c\": 3, \"d\": 4}".into(), "is no table"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1".into(), "old Excel"),
        (zip.finish().unwrap().into_inner(), "no XLSX workbook"),
        (b"crop,notes\nkale,\"tall\nleek,thin\npea,\"sweet\"\n".into(), "quote in row 2"),
        (b"c\0r\0o\0p\0\n\0p\0e\0a\0".into(), "save it again as UTF-8"),
        (b"\xEF\xBB\xBFcrop\nkal\xE9\n".into(), "not all UTF-8"),
        (format!("crop\n{}", "pea\n".repeat(200_001)).into(), "200,000 rows"),
        (format!("crop{}x\npea\n", ",".repeat(500)).into(), "500 columns"),
        (format!("crop\n{invented}").into(), "5,000 plants"),
    ];
    let plants = garden.user.get("/plants");
    for (file, why) in files {
        assert_says(garden.import("seed-lots", file).invalid("body"), why);
    }
    let announced = garden.user.with("Content-Length", 21 << 20).begin("POST", "/imports/seed-lots", String::new());
    assert_says(announced(), "at most 20 MB");
    garden.user.raw("POST", "/api/v1/imports/harvests", b"crop\npea\n").invalid("gardenId");
    garden.import("plantings", format!("crop,date,count\n{}", "Oca,2024-01-01,50000\n".repeat(41))).invalid("plants");
    assert_eq!((garden.user.get("/plants"), garden.rows("seed-lots"), garden.history()), (plants, vec![], vec![]));
}
