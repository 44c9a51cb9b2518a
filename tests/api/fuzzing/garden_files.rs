use std::io::{Cursor, Read, Write};

use super::fuzzer::{Fuzzer, fuzz};
use crate::{records::garden_files::furnish, support::*};

/// All that is worked out from what a file holds.
const PAGES: [&str; 11] = [
    "/full?from=1900-01-01",
    "/checks",
    "/replica",
    "/tasks",
    "/journal",
    "/yields",
    "/harvest-totals",
    "/shopping-list",
    "/gaps",
    "/climate",
    "/shadows",
];

#[test]
fn a_garden_file_is_refused_or_makes_a_garden_that_works() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::sample(&server.user("owner"));
    furnish(&garden);
    let user = &garden.user;
    let mut archive = zip::ZipArchive::new(Cursor::new(user.download(&garden.path("/export")))).unwrap();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        entries.push((entry.name().unwrap().into_owned(), bytes));
    }
    let (document_name, document) =
        entries.remove(entries.iter().position(|(name, _)| name.ends_with(".json")).unwrap());
    let original: Value = serde_json::from_slice(&document).unwrap();

    // The input is the changes alone, so that a failure is short to read.
    let make_changes = |fuzzer: &mut Fuzzer| {
        let (mut document, mut changes) = (original.clone(), Vec::new());
        for _ in 0..=fuzzer.below(2) {
            let pointer = fuzzer.change_json(&mut document);
            changes.push((document.pointer(&pointer).unwrap().to_string(), pointer));
        }
        changes
    };
    let import = |file: &[u8]| user.raw("POST", "/api/v1/gardens/import", file);
    fuzz(20, make_changes, |changes| {
        let mut document = original.clone();
        for (value, pointer) in changes {
            *document.pointer_mut(pointer).unwrap() = value.parse().unwrap();
        }
        let mut file = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries.iter().chain([&(document_name.clone(), document.to_string().into_bytes())]) {
            file.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            file.write_all(bytes).unwrap();
        }
        let gardens_before = user.get("/gardens");
        let answer = import(&file.finish().unwrap().into_inner());
        if answer.status != 201 {
            assert_eq!(answer.status, 422, "{}", answer.body);
            assert_eq!(user.get("/gardens"), gardens_before);
            return;
        }
        let made = Garden::open(user, &answer.body);
        for page in PAGES {
            let status = user.send("GET", &made.path(page), None).status;
            assert!(status < 500, "{page}");
        }
        let again = Garden::open(user, &import(&user.download(&made.path("/export"))).ok());
        for garden in [made, again] {
            user.delete(&garden.path(""));
        }
    });
}
