//! That a plan is one that a good gardener would make.

use std::collections::BTreeSet;

use chrono::Datelike;

use super::*;

on_both_databases!(
    nine_crops_are_met_two_years_running_in_a_cool_a_desert_and_a_southern_climate,
    sixty_lettuces_a_week_is_one_request,
    wishes_shrink_alike_and_the_highest_priority_last,
    tall_crops_stand_on_the_poleward_side_and_corn_in_a_block,
    one_small_bed_carries_two_crops_in_turn,
    families_share_a_bed_and_perennials_have_their_own,
    it_works_round_a_row_and_keeps_a_family_off_its_old_ground,
    the_tunnel_goes_to_the_crop_that_needs_it_and_the_shade_to_none,
    poor_harvests_raise_the_usual_amount,
    some_potatoes_are_early_and_kale_is_for_the_winter,
    potatoes_never_follow_potatoes_but_lettuce_follows_lettuce,
);

const BED: [f64; 2] = [120.0, 480.0];

fn nine_crops_are_met_two_years_running_in_a_cool_a_desert_and_a_southern_climate(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    for place in [YORK, PHOENIX, HOBART] {
        let garden = garden_with_beds(&owner, place, 12, BED);
        let crops = ["Tomato", "Lettuce", "Carrot", "Potato", "Onion", "Bush bean", "Kale", "Cucumber", "Pea"];
        let wishes = crops.map(|crop| garden.wish(crop, json!({})));
        let first = garden.plan(1, &wishes);
        assert_all_met(&first);
        assert_eq!(first["wishes"][0]["wanted"], 6, "three tomatoes each");
        let carrot_days: BTreeSet<_> =
            for_wish(&first, 2).iter().map(|planting| date(&planting["plantedOn"])).collect();
        assert!(carrot_days.len() >= 3, "{carrot_days:?}");

        let second = garden.try_plan(json!({ "from": "2132-01-01", "people": 2, "wishes": wishes })).ok();
        assert_all_met(&second);
        let beds_of_onions = |plan| for_wish(plan, 4).iter().map(|onions| onions["objectId"].to_string()).collect();
        assert!(BTreeSet::is_disjoint(&beds_of_onions(&first), &beds_of_onions(&second)));
        assert_eq!(garden.ask("/checks")["items"], json!([]));

        let both_at_once = garden_with_beds(&owner, place, 12, BED).plan(2, &wishes);
        assert_all_met(&both_at_once);
        assert_eq!(both_at_once["wishes"][0]["wanted"], 12);
    }
}

fn sixty_lettuces_a_week_is_one_request(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 12, [120.0, 1000.0]);
    let weekly = json!({ "count": 60, "steady": true, "date": "2131-06-10", "until": "2131-10-13" });
    let plan = garden.plan(1, &[garden.wish("Lettuce", weekly)]);
    assert_all_met(&plan);
    assert_eq!(plan["wishes"][0]["wanted"], 18 * 60);
    for middle_of_week in date(&json!("2131-06-13")).iter_weeks().take(18) {
        let is_picked = |planting: &&Value| {
            (date(&planting["harvestFrom"])..=date(&planting["harvestTo"])).contains(&middle_of_week)
        };
        let ready: f64 =
            for_wish(&plan, 0).into_iter().filter(is_picked).map(|planting| number(&planting["count"])).sum();
        assert!(ready >= 60.0, "{ready} on {middle_of_week}");
    }

    let too_soon = json!({ "count": 5, "steady": true, "date": "2131-03-01", "until": "2131-06-30" });
    let wish = &garden.plan(1, &[garden.wish("Radish", too_soon)])["wishes"][0];
    assert!(number(&wish["planned"]) > 0.0 && wish["wanted"] == 18 * 5, "{wish}");
    assert_eq!(wish["reasonDetails"]["kind"], "weeksOutOfSeason");
}

fn wishes_shrink_alike_and_the_highest_priority_last(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    let shares = |priority: i32| {
        let garden = garden_with_beds(&owner, YORK, 2, BED);
        let potatoes = garden.wish("Maincrop potato", json!({ "count": 40, "priority": priority }));
        let plan = garden.plan(1, &[potatoes, garden.wish("Brussels sprouts", json!({ "count": 40 }))]);
        assert_says(&plan["wishes"][1]["reason"], "m² more. Add a bed");
        [0, 1].map(|index| number(&plan["wishes"][index]["planned"]) / 40.0)
    };
    let [potatoes, sprouts] = shares(0);
    assert!(potatoes < 1.0 && sprouts > 0.25 && (potatoes - sprouts).abs() < 0.2, "{potatoes} {sprouts}");
    let [potatoes, sprouts] = shares(1);
    assert!(potatoes > 0.9 && sprouts < 0.25, "{potatoes} {sprouts}");
}

fn tall_crops_stand_on_the_poleward_side_and_corn_in_a_block(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    for (place, day, towards_pole) in [(COLUMBUS, "2131-05-25", -1.0), (HOBART, "2131-11-15", 1.0)] {
        let garden = garden_with_beds(&owner, place, 1, [120.0, 300.0]);
        let wishes = [("Bush bean", 40), ("Sweet corn", 12)]
            .map(|(crop, count)| garden.wish(crop, json!({ "count": count, "steady": false, "date": day })));
        let plan = garden.plan(1, &wishes);
        assert_all_met(&plan);
        let (beans, corn) = (for_wish(&plan, 0)[0], for_wish(&plan, 1)[0]);
        assert_eq!((&beans["plantedOn"], &corn["plantedOn"]), (&json!(day), &json!(day)));
        assert!((number(&corn["yCm"]) - number(&beans["yCm"])) * towards_pole > 0.0, "{corn} {beans}");
        let lines =
            |axis: usize| items(&corn["points"]).iter().map(|point| point[axis].to_string()).collect::<BTreeSet<_>>();
        assert_eq!((lines(0).len(), lines(1).len()), (3, 4));
    }
}

fn one_small_bed_carries_two_crops_in_turn(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 1, [120.0, 120.0]);
    let wishes = [garden.wish("Potato", json!({ "count": 9 })), garden.wish("Kale", json!({ "count": 4 }))];
    let plan = garden.plan(1, &wishes);
    assert_all_met(&plan);
    let kale = for_wish(&plan, 1)[0];
    assert!(date(&for_wish(&plan, 0)[0]["removedOn"]) <= date(&kale["plantedOn"]));
    assert_says(&kale["why"], "It follows");
}

fn families_share_a_bed_and_perennials_have_their_own(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 4, BED);
    let wishes =
        ["Kale", "Cabbage", "Leek", "Onion", "Strawberry"].map(|crop| garden.wish(crop, json!({ "count": 6 })));
    let plan = garden.plan(1, &wishes);
    assert_all_met(&plan);
    let beds = [0, 1, 2, 3, 4].map(|index| for_wish(&plan, index)[0]["objectId"].to_string());
    assert!(beds[0] == beds[1] && beds[2] == beds[3] && BTreeSet::from(beds.clone()).len() == 3, "{beds:?}");
    assert_eq!(for_wish(&plan, 4)[0]["removedOn"], Value::Null);
}

fn it_works_round_a_row_and_keeps_a_family_off_its_old_ground(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 1, BED);
    garden.fill("1", "Kale", json!({ "region": "east", "date": "2130-06-01" })).ok();
    garden.fill("1", "Chives", json!({ "region": "west", "date": "2129-05-01", "until": "2130-01-01" })).ok();
    let before = garden.state()["plantings"].clone();
    let wishes = [garden.wish("Cabbage", json!({ "count": 4 })), garden.wish("Leek", json!({ "count": 20 }))];
    let plan = garden.plan(1, &wishes);
    assert_all_met(&plan);
    assert!(number(&for_wish(&plan, 0)[0]["xCm"]) < 0.0 && number(&for_wish(&plan, 1)[0]["xCm"]) > 0.0);
    assert_eq!(items(&garden.state()["plantings"])[..2], *items(&before));

    let more = garden.plan(1, &[garden.wish("Cabbage", json!({ "count": 12, "date": "2131-05-01" }))]);
    assert_says(&more["wishes"][0]["reason"], "rest from its family (Brassicaceae)");
}

fn the_tunnel_goes_to_the_crop_that_needs_it_and_the_shade_to_none(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 2, BED);
    let pepper = garden.wish("Sweet pepper", json!({}));
    let outdoors = garden.plan(1, &[pepper.clone(), garden.wish("Leek", json!({}))]);
    assert_eq!((&outdoors["wishes"][0]["planned"], &outdoors["wishes"][0]["wanted"]), (&json!(0), &json!(6)));
    assert_says(&outdoors["wishes"][0]["reason"], "A bed in a greenhouse or a tunnel");
    assert_eq!(outdoors["wishes"][1]["planned"], 50);
    garden.revert(&garden.newest()["id"]).ok();

    garden.user.patch(&garden.to("1", ""), json!({ "cover": "tunnel" }));
    let plan = garden.plan(1, &[pepper, garden.wish("Leek", json!({})), garden.wish("Cucumber", json!({}))]);
    assert_all_met(&plan);
    for (index, bed) in ["1", "2", "1"].into_iter().enumerate() {
        assert_eq!(for_wish(&plan, index)[0]["objectId"], garden.object(bed)["id"]);
    }
    assert!(date(&for_wish(&plan, 2)[0]["plantedOn"]).month() <= 6);

    let mixed = garden_with_beds(&garden.user, YORK, 6, BED);
    mixed.user.patch(&mixed.to("1", ""), json!({ "cover": "tunnel" }));
    let plan = mixed.plan(1, &["Tomato", "Sweet corn", "Pea", "Lettuce"].map(|crop| mixed.wish(crop, json!({}))));
    let tunnel = mixed.object("1")["id"].clone();
    assert!(
        items(&plan["plantings"])
            .iter()
            .all(|planting| (planting["objectId"] == tunnel) == (planting["wishIndex"] == 0))
    );

    let shaded = garden_with_beds(&garden.user, YORK, 1, [100.0, 100.0]);
    shaded.add_wall(550.0, 615.0);
    shaded.add_wall(550.0, 485.0);
    assert_eq!(shaded.plan(1, &[shaded.wish("Tomato", json!({}))])["wishes"][0]["reasonDetails"]["kind"], "tooShady");
}

fn poor_harvests_raise_the_usual_amount(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 4, BED);
    let grown = garden.fill("1", "Potato", json!({ "count": 10, "date": "2020-04-10", "until": "2020-09-01" })).ok();
    let harvest = json!({ "plantId": grown["plantId"], "harvestedOn": "2020-08-10", "grams": 3625 });
    garden.user.post(&garden.path("/harvests"), harvest);
    let amounts = [json!({}), json!({ "grams": 7250 }), json!({ "count": 10 })];
    let plan = garden.plan(1, &amounts.map(|amount| garden.wish("Potato", amount)));
    // They gave half of the usual 725 g each, which counts half-way.
    assert_eq!(each(&plan["wishes"], "wanted"), json!([67, 14, 10]));
    assert_eq!(plan["wishes"][0]["adjustment"], json!({ "factor": 0.75, "seasons": 1 }));
    assert_eq!(plan["wishes"][2]["adjustment"], Value::Null);
}

fn some_potatoes_are_early_and_kale_is_for_the_winter(engine: Engine) {
    let server = Server::start(engine);
    let garden = garden_with_beds(&server.user("owner"), YORK, 4, BED);
    let plan = garden.plan(1, &[garden.wish("Potato", json!({})), garden.wish("Kale", json!({}))]);
    assert_all_met(&plan);
    let months: BTreeSet<_> =
        for_wish(&plan, 0).iter().map(|potatoes| date(&potatoes["harvestFrom"]).month()).collect();
    assert!(months.first() <= Some(&7) && months.last() >= Some(&8), "{months:?}");
    let kale = for_wish(&plan, 1)[0];
    assert!(date(&kale["harvestFrom"]).month() >= 8 && date(&kale["harvestTo"]) > date(&json!("2132-02-01")), "{kale}");
}

fn potatoes_never_follow_potatoes_but_lettuce_follows_lettuce(engine: Engine) {
    let server = Server::start(engine);
    let owner = server.user("owner");
    for (crop, may_follow) in [("Potato", false), ("Lettuce", true)] {
        let garden = garden_with_beds(&owner, YORK, 1, [120.0, 120.0]);
        garden.fill("1", crop, json!({ "date": "2131-03-20", "until": "2131-06-01" })).ok();
        let plan = garden.plan(1, &[garden.wish(crop, json!({ "count": 4, "steady": false, "date": "2131-06-02" }))]);
        assert_eq!(plan["wishes"][0]["planned"] != 0, may_follow, "{plan}");
    }
}
