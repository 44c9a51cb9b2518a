//! The SQLite file: who can read it, and what happens when it is deleted, replaced or damaged.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use crate::support::*;

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn ready(server: &Server) -> u16 {
    server.visitor().raw("GET", "/readyz", b"").status
}

/// A stopped server with a sample garden, and the bytes of its database.
fn stopped() -> (Server, Garden, Vec<u8>) {
    let mut server = Server::start(Engine::Sqlite);
    let garden = Garden::sample(&server.user("owner"));
    server.terminate();
    let bytes = fs::read(&server.database.location).unwrap();
    (server, garden, bytes)
}

#[test]
fn nothing_is_acknowledged_once_the_file_is_deleted_or_replaced() {
    type Mishap = fn(&str, &[u8]);
    let mishaps: [Mishap; 4] = [
        |path, _| fs::remove_file(path).unwrap(),
        |path, _| fs::remove_file(format!("{path}-wal")).unwrap(),
        |path, copy| fs::write(path, copy).unwrap(),
        |path, copy| {
            fs::write(format!("{path}.new"), copy).unwrap();
            fs::rename(format!("{path}.new"), path).unwrap();
        },
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let (first, garden, copy) = stopped();
        let mut server = first.another();
        let (garden, path) = (garden.at(&server), server.database.location.clone());
        garden.add_bed("Before");
        assert_eq!(ready(&server), 200);

        mishap(&path, &copy);
        garden.user.send("PATCH", &garden.path(""), json!({ "name": "Lost" })).problem(503, "unavailable");
        assert_eq!(ready(&server), 503);
        server.logged("deleted or replaced");
        server.terminate();
        if number >= 2 {
            assert!(fs::read(&path).unwrap() == copy, "the file that was put there was written to");
        }
    }
}

#[test]
fn a_snapshot_of_the_running_database_that_is_copied_over_it_is_noticed() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::new(&server.user("owner"));
    let snapshot = server.database.folder().join("snapshot");
    server.database.execute(&format!("VACUUM INTO '{}'", snapshot.display()));
    garden.add_bed("After the snapshot");
    fs::copy(snapshot, &server.database.location).unwrap();
    garden.user.send("PATCH", &garden.path(""), json!({ "name": "Lost" })).problem(503, "unavailable");
    assert_eq!(ready(&server), 503);
}

#[test]
fn checkpoints_and_commands_beside_the_server_are_no_mishap() {
    let server = Server::start(Engine::Sqlite);
    let garden = Garden::sample(&server.user("owner"));
    for round in 0..3 {
        garden.user.patch(&garden.path(""), json!({ "name": format!("Round {round}") }));
        assert!(server.database.pansy(&["user", "make-admin", "owner@example.com"]).0);
        server.database.execute(["PRAGMA wal_checkpoint(TRUNCATE)", "PRAGMA wal_checkpoint(PASSIVE)", "VACUUM"][round]);
        assert!(server.database.pansy(&["user", "make-admin", "owner@example.com"]).0);
        assert_eq!(ready(&server), 200);
    }
}

#[test]
fn a_restored_file_beside_a_stale_log_is_not_served_and_is_left_whole() {
    let (first, garden, copy) = stopped();
    let path = first.database.location.clone();
    let mut second = first.another();
    garden.at(&second).add_bed("In the log alone");
    second.kill();

    fs::write(&path, &copy).unwrap();
    let (started, said) = first.database.pansy(&[]);
    assert!(!started);
    assert_says(&said, "is damaged");
    assert_says(&said, "-wal");
    assert!(fs::read(&path).unwrap() == copy);

    fs::remove_file(format!("{path}-wal")).unwrap();
    let restored = first.another();
    garden.at(&restored).object("Garlic bed");
}

#[test]
fn a_file_with_damaged_pages_is_not_served() {
    let (first, _, mut bytes) = stopped();
    let middle = bytes.len() / 2;
    bytes[middle..middle + 40_000].fill(7);
    fs::write(&first.database.location, bytes).unwrap();
    let (started, said) = first.database.pansy(&[]);
    assert!(!started);
    assert_says(&said, "is damaged");
}

#[test]
fn the_database_its_side_files_and_backups_are_private() {
    let (first, ..) = stopped();
    let path = first.database.location.clone();
    assert_eq!(mode(&path), 0o600);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    let _running = first.another();
    let backup = first.database.folder().join("backup");
    assert!(first.database.pansy(&["backup", backup.to_str().unwrap()]).0);
    assert_eq!(["", "-wal", "-shm", "-lock"].map(|ending| mode(format!("{path}{ending}"))), [0o600; 4]);
    assert_eq!(mode(&backup), 0o600);
    assert_eq!(mode(&super::backups::restore(&backup, Database::new(Engine::Sqlite)).location), 0o600);
}
