//! What the names in a table are taken for, and correcting that.

use super::empty;
use crate::support::*;

on_both_databases!(
    a_name_is_its_true_crop_or_a_new_plant,
    foreign_crops_get_their_varieties,
    a_name_in_doubt_is_pointed_out_and_any_name_can_be_corrected,
);

fn a_name_is_its_true_crop_or_a_new_plant(engine: Engine) {
    let (_server, garden) = empty(engine);
    let cases = [
        ("Potatoes, sweet", "Sweet potato"),
        ("Peppers (hot)", "Hot pepper"),
        ("Bean, runner", "Runner bean"),
        ("Squash - summer", "Summer squash"),
        ("Seed potatoes", "Potato"),
        ("Leek seeds", "Leek"),
        ("Shallot sets", "Shallot"),
        ("Red clover", "Red clover"),
        ("Sea kale", "Sea kale"),
        ("Onion chives", "Chives"),
        ("Panais", "Parsnip"),
        ("Capsicum baccatum Aji Limon", "Hot pepper 'Aji Limon'"),
        ("Black Cherry", "Tomato 'Black Cherry'"),
        ("Gem", "Gem"),
        ("Choy sum", "Choy sum"),
    ];
    let rows: String = cases.iter().map(|(written, _)| format!("\"{written}\",10\n")).collect();
    garden.import("seed-lots", format!("Crop,Quantity\n{rows}")).ok();
    let lots = garden.user.get("/seed-lots")["items"].clone();
    let mut found: Vec<&str> = items(&lots).iter().map(|lot| text(&lot["plantName"])).collect();
    let mut expected: Vec<&str> = cases.iter().map(|(_, name)| *name).collect();
    found.sort_unstable();
    expected.sort_unstable();
    assert_eq!(found, expected);
}

fn foreign_crops_get_their_varieties(engine: Engine) {
    let server = Server::start(engine);
    let file = "Gemüse;Sorte\nGurken;Tanja\nPoireaux;Bleu de Solaise\nzanahorias;Nantesa\nUien;Sturon\n";
    let rows = [
        "Cucumber,Tanja,,seeds,,,,,,,",
        "Leek,Bleu de Solaise,,seeds,,,,,,,",
        "Carrot,Nantesa,,seeds,,,,,,,",
        "Onion,Sturon,,seeds,,,,,,,",
    ];
    Garden::assert_imports(&server, "seed-lots", file, &rows);

    // A variety of a crop that is itself new is shown as new.
    let report = Garden::assert_imports(&server, "seed-lots", "Crop,Variety\nOca,Red\n", &["Oca,Red,,seeds,,,,,,,"]);
    assert_eq!(each(&report["names"], "how"), json!(["created"]));
}

fn a_name_in_doubt_is_pointed_out_and_any_name_can_be_corrected(engine: Engine) {
    let (server, garden) = empty(engine);
    let user = &garden.user;
    let file = "Crop,Variety\nCherry Stella,\nGem,\nRocket,\nPepino,\nSquash,Red Kuri\nSquash,Blue Ballet\n";
    let corrected = |matches: Value| {
        let encoded: String = url::form_urlencoded::byte_serialize(matches.to_string().as_bytes()).collect();
        garden.import(&format!("seed-lots&matches={encoded}"), file)
    };
    let preview = garden.import("seed-lots&dryRun=true", file).ok();
    let cherry = user.plant("sweet cherry");
    assert_eq!(preview["suggestions"], json!([{ "text": "Cherry Stella", "plantId": cherry, "name": "Sweet cherry" }]));
    assert_says(&preview["warnings"], "“Cherry Stella” may not be Sweet cherry");

    let theirs = server.user("other").post("/plants", json!({ "name": "Private", "spacingCm": 30 }));
    for wrong in [json!(["new"]), json!({ "Gem": "lettuce" }), json!({ "Gem": format!("plant:{}", theirs["id"]) })] {
        corrected(wrong).invalid("matches");
    }
    assert_eq!(garden.rows("seed-lots"), Vec::<String>::new());

    let report = corrected(json!({
        "Cherry Stella": format!("varietyOf:{cherry}"),
        "Gem": format!("varietyOf:{}", user.plant("lettuce")),
        "Rocket": format!("plant:{}", user.plant("potato")),
        "Pepino": "new",
        "Squash": format!("plant:{}", user.plant("winter squash")),
        "Mislaid": "new",
    }))
    .ok();
    assert_eq!(each(&report["names"], "how"), json!(["variety", "variety", "chosen", "created", "variety", "variety"]));
    assert_eq!(report["suggestions"], json!([]));
    assert_says(&report["warnings"], "in no row: “Mislaid”");
    let names = [
        "Sweet cherry,Stella",
        "Lettuce,Gem",
        "Potato,",
        "Pepino,",
        "Winter squash,Red Kuri",
        "Winter squash,Blue Ballet",
    ];
    assert_eq!(garden.rows("seed-lots"), names.map(|name| format!("{name},,seeds,,,,,,,")));
}
