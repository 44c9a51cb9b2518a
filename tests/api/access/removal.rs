//! An older invitation never gives back what a member has lost.

use std::{fs, sync::Arc};

use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use super::*;

on_both_databases!(
    removal_holds_against_every_earlier_link_and_no_later_one,
    someone_who_left_needs_a_new_link_and_the_old_ones_work_for_others,
    an_earlier_link_does_not_undo_a_lower_role,
    a_removal_from_before_the_upgrade_holds_too,
);

fn place_of(member: &Garden) -> String {
    member.path(&format!("/members/{}", id_of(&member.user)))
}

fn role_of(member: &Garden) -> Value {
    member.user.get(&member.path(""))["role"].clone()
}

fn removal_holds_against_every_earlier_link_and_no_later_one(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let other_garden = Garden::new(&garden.user);
    let (before_joining, elsewhere) = (invite(&garden, "editor"), invite(&other_garden, "viewer"));
    let editor = garden.member(&server, "editor");
    let while_a_member = invite(&garden, "viewer");
    garden.user.delete(&place_of(&editor));

    for earlier in [before_joining, while_a_member] {
        with_token(&editor.user, "accept", &earlier).problem(403, "invalid_invitation");
        register(&server, "another-name", &earlier["token"]).problem(403, "invalid_invitation");
    }
    editor.user.send("GET", &garden.path(""), None).problem(404, "not_found");
    assert_eq!(garden.user.get(&garden.path("/invitations"))["items"], json!([]));

    with_token(&editor.user, "accept", &elsewhere).ok();
    with_token(&editor.user, "accept", &invite(&garden, "viewer")).ok();
    assert_eq!(role_of(&editor), "viewer");
}

fn someone_who_left_needs_a_new_link_and_the_old_ones_work_for_others(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let (viewer, earlier) = (garden.member(&server, "viewer"), invite(&garden, "editor"));
    viewer.user.delete(&place_of(&viewer));

    let refusal = with_token(&viewer.user, "accept", &earlier).problem(403, "invalid_invitation");
    assert_says(&refusal["detail"], "before you left");
    with_token(&server.user("guest"), "accept", &earlier).ok();
    with_token(&viewer.user, "accept", &invite(&garden, "viewer")).ok();
    assert_eq!(role_of(&viewer), "viewer");
}

fn an_earlier_link_does_not_undo_a_lower_role(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::new(&server.user("owner"));
    let (editor, earlier) = (garden.member(&server, "editor"), invite(&garden, "editor"));
    garden.user.patch(&place_of(&editor), json!({ "role": "viewer" }));

    with_token(&editor.user, "accept", &earlier).problem(403, "invalid_invitation");
    assert_eq!(role_of(&editor), "viewer");
    with_token(&editor.user, "accept", &invite(&garden, "editor")).ok();
    assert_eq!(role_of(&editor), "editor");
    with_token(&server.user("guest"), "accept", &earlier).ok();
}

/// The kept database has an editor who has made a bed, and one unused invitation.
fn a_removal_from_before_the_upgrade_holds_too(engine: Engine) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/schema-0001");
    let database = Database::new(engine);
    match engine {
        Engine::Sqlite => drop(fs::copy(format!("{folder}/database.sqlite"), &database.location).unwrap()),
        Engine::Postgres => database.execute(&fs::read_to_string(format!("{folder}/postgres.sql")).unwrap()),
    }
    let hash = URL_SAFE_NO_PAD.encode(Sha256::digest("known"));
    database.execute(&format!(
        "DELETE FROM members WHERE role = 'editor';
         UPDATE invitations SET token_hash = '{hash}', expires_at = '2199-01-01 00:00:00'"
    ));

    let server = Server::on(Arc::new(database), &[("PANSY_LOG", "")]);
    let earlier = json!({ "token": "known" });
    let removed = signed_in(&server, &log_in(&server.visitor(), "editor", PASSWORD));
    with_token(&removed, "accept", &earlier).problem(403, "invalid_invitation");
    assert_eq!(with_token(&server.user("guest"), "accept", &earlier).ok()["gardenId"], 1);
}
