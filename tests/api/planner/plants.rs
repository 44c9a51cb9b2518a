use super::with_bed;
use crate::support::*;

on_both_databases!(
    search_forgives_case_accents_plurals_and_synonyms,
    a_users_plant_is_shared_only_through_a_garden,
    a_deleted_plant_is_still_named_in_history,
);

fn search_forgives_case_accents_plurals_and_synonyms(engine: Engine) {
    let server = Server::start(engine);
    let (user, name) = (server.user("owner"), "Ντομάτα 'Cœur de Bœuf' 🍅");
    user.post("/plants", json!({ "name": name, "spacingCm": 60 }));
    for (query, found) in
        [("coeur", name), ("ΝΤΟΜΑΤΑ", name), ("CUCUMBERS", "Cucumber"), ("aubergine", "Eggplant"), ("garlik", "Garlic")]
    {
        assert_eq!(user.get(&format!("/plants/{}", user.plant(query)))["name"], found);
    }
    assert_eq!(user.plant("%' OR 1=1 --"), Value::Null);
}

fn a_users_plant_is_shared_only_through_a_garden(engine: Engine) {
    let (server, garden) = with_bed(engine);
    let editor = garden.member(&server, "editor").user;
    let oca = garden.user.post("/plants", json!({ "name": "Oca", "spacingCm": 30 }))["id"].clone();
    let (path, more) = (format!("/plants/{oca}"), json!({ "plantId": oca }));
    editor.send("GET", &path, None).problem(404, "not_found");
    editor.send("POST", &garden.to("Bed", "/fill"), more.clone()).invalid("plantId");

    garden.fill("Bed", "oca", json!({ "region": "north" })).ok();
    assert_eq!(editor.get(&path)["name"], "Oca");
    editor.post(&garden.to("Bed", "/fill"), more);
    editor.send("DELETE", &path, None).problem(403, "not_your_plant");
    garden.user.send("DELETE", &path, None).problem(409, "plant_in_use");
}

fn a_deleted_plant_is_still_named_in_history(engine: Engine) {
    let (_server, garden) = with_bed(engine);
    let oca = garden.user.post("/plants", json!({ "name": "Oca", "spacingCm": 30 }));
    let planting = garden.fill("Bed", "oca", json!({ "count": 5 })).ok();
    garden.user.delete(&format!("/plantings/{}", planting["id"]));
    garden.user.delete(&format!("/plants/{}", oca["id"]));
    assert_ne!(garden.user.plant("oca"), oca["id"]);
    let refusal = garden.revert(&garden.newest()["id"]).problem(409, "revert_conflict");
    assert_eq!(refusal["conflicts"][0]["message"], "5 × Oca in Bed belongs to a plant that has been deleted.");
}
