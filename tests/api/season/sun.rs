use super::in_london;
use crate::support::*;

on_both_databases!(
    the_sun_is_where_nrel_says,
    a_wall_shades_the_side_away_from_the_equator,
    a_greenhouse_shades_the_ground_beside_it_and_not_its_floor,
    polar_days_and_no_location_have_answers
);

/// The worked example of NREL's solar position algorithm.
fn the_sun_is_where_nrel_says(engine: Engine) {
    let (_server, garden) = in_london(engine);
    garden
        .user
        .patch(&garden.path(""), json!({ "latitude": 39.742476, "longitude": -105.1786, "timeZone": "Etc/GMT+7" }));
    let off_by = |date: &str| {
        let sun = garden.ask(&format!("/shadows?date={date}&time=12:30:30"))["sun"].clone();
        (sun["zenithDeg"].as_f64().unwrap() - 50.11162)
            .abs()
            .max((sun["azimuthDeg"].as_f64().unwrap() - 194.34024).abs())
    };
    assert!(off_by("2003-10-17") < 0.01);
    // The quicker algorithm of later years, when the seasons have come round to the same hour.
    assert!(off_by("2036-10-16") < 0.1);
}

fn a_wall_shades_the_side_away_from_the_equator(engine: Engine) {
    let (_server, garden) = in_london(engine);
    garden.add_wall(1000.0, 1000.0);
    for (name, y) in [("North", 940), ("South", 1060)] {
        garden.user.post(
            &garden.path("/objects"),
            json!({ "name": name, "xCm": 1000, "yCm": y, "widthCm": 200, "heightCm": 80 }),
        );
    }
    let sydney = json!({ "latitude": -33.87, "longitude": 151.21, "timeZone": "Australia/Sydney" });
    // At the equinox a noon shadow is the height times the tangent of the latitude.
    for (place, reach, shaded) in [(json!({ "timeZone": "Europe/London" }), -387.0, 1), (sydney, 211.0, 2)] {
        garden.user.patch(&garden.path(""), place);
        let shadow = garden.ask("/shadows?date=2027-03-20&time=12:00")["shadows"][0]["polygons"][0].clone();
        let offsets = items(&shadow).iter().map(|corner| corner[1].as_f64().unwrap() - 1000.0);
        let furthest = offsets.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap();
        assert!((furthest - reach).abs() < 10.0, "{furthest}");

        let sun = garden.ask("/sun?date=2027-03-20");
        let hours = |bed: usize| sun["beds"][bed]["hours"].as_f64().unwrap();
        assert!(hours(shaded) < 3.0 && hours(3 - shaded) > 11.0, "{}", sun["beds"]);
        let cell = |y: f64| sun["map"]["hours"][(y / 31.25) as usize * 64 + 32].as_f64().unwrap();
        assert!(cell(1000.0 + reach / 3.0) < 4.0 && cell(1000.0 - reach / 3.0) > 11.0);
        assert_eq!(garden.ask("/shadows?date=2027-03-20&time=23:00")["shadows"], json!([]));
    }
}

fn a_greenhouse_shades_the_ground_beside_it_and_not_its_floor(engine: Engine) {
    let (_server, garden) = in_london(engine);
    let add = |kind: &str, side: u32| {
        let object = json!({ "name": kind, "kind": kind, "xCm": 1000, "yCm": 1000, "widthCm": side, "heightCm": side, "elevationCm": 250 });
        garden.user.post(&garden.path("/objects"), object)
    };
    let hours =
        |y: usize| garden.ask("/sun?date=2027-03-20")["map"]["hours"][y * 64 / 2000 * 64 + 32].as_f64().unwrap();
    add("structure", 400);
    assert_eq!(hours(900), 0.0);
    add("bed", 50);
    assert!(hours(900) > 11.0 && hours(770) < 3.0);
}

fn polar_days_and_no_location_have_answers(engine: Engine) {
    let (_server, garden) = in_london(engine);
    garden
        .user
        .patch(&garden.path(""), json!({ "latitude": 78.22, "longitude": 15.63, "timeZone": "Arctic/Longyearbyen" }));
    for (date, hours) in [("2027-12-21", 0.0), ("2027-06-21", 24.0), ("1800-01-01", 0.0), ("2200-06-21", 24.0)] {
        let sun = garden.ask(&format!("/sun?date={date}"));
        assert_eq!([&sun["daylightHours"], &sun["beds"][0]["hours"], &sun["map"]["hours"][0]], [hours; 3]);
    }
    garden.add_wall(1000.0, 1000.0);
    assert_eq!(items(&garden.ask("/shadows?date=2028-06-21&time=00:30")["shadows"]).len(), 1);
    assert!(garden.ask("/shadows?date=2027-03-28&time=02:30")["sun"].is_object(), "an hour that the clocks skip");
    garden.user.send("GET", &garden.path("/sun?date=2027-02-29"), None).invalid("date");
    garden.user.send("GET", &garden.path("/shadows?time=25:00"), None).invalid("time");
    garden.user.patch(&garden.path(""), json!({ "latitude": null }));
    assert_eq!([&garden.ask("/sun")["missing"], &garden.ask("/shadows")["missing"]], ["location"; 2]);
}
