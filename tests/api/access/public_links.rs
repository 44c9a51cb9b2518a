use crate::support::*;

on_both_databases!(a_public_link_shows_the_plan_and_nothing_private_until_it_is_revoked);

fn a_public_link_shows_the_plan_and_nothing_private_until_it_is_revoked(engine: Engine) {
    let server = Server::start(engine);
    let garden = Garden::sample(&server.user("secretive"));
    let (owner, visitor, path) = (&garden.user, server.visitor(), garden.path("/public-link"));
    owner.patch(&garden.path(""), json!({ "latitude": 51.4778, "timeZone": "Europe/London", "lastFrost": "04-15" }));
    owner.patch(&garden.to("Shed", ""), json!({ "notes": "secret key under the pot" }));
    let oca = json!({ "name": "Oca", "spacingCm": 30, "vendor": "secret", "sourceUrl": "https://secret.example" });
    let planting =
        json!({ "plantId": owner.post("/plants", oca)["id"], "notes": "secret", "plantedOn": garden.day(-5) });
    owner.post(&garden.to("Spare bed", "/plantings"), planting);
    assert_eq!(owner.get(&path)["createdAt"], Value::Null);

    let show =
        |link: &Value| visitor.send("GET", &format!("/public/{}?date={}", text(&link["token"]), garden.day(0)), None);
    let first = owner.post(&path, json!({}));
    let plan = show(&first).ok();
    assert_eq!(
        plan["garden"],
        json!({ "name": "Sample garden", "widthCm": 1200.0, "heightCm": 700.0, "units": "metric" })
    );
    assert_eq!(each(&plan["plantings"], "points"), each(&garden.on(0)["plantings"], "points"));
    assert!(plan.to_string().contains("Oca") && !plan.to_string().contains("secret"));
    assert!(items(&plan["plants"]).iter().all(|plant| plant["ownerId"].is_null()));
    let as_bearer = visitor.with("Authorization", format!("Bearer {}", text(&first["token"])));
    as_bearer.send("GET", &garden.path("/history"), None).problem(401, "not_signed_in");

    let second = owner.post(&path, json!({}));
    show(&first).problem(404, "not_found");
    assert!(show(&second).status == 200 && owner.get(&path)["createdAt"].is_string());
    owner.delete(&path);
    show(&second).problem(404, "not_found");
}
