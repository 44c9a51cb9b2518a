//! A photo that is taken out is served to no one, comes back with undo, and can be erased.

use super::{picture, sample};
use crate::support::*;

on_both_databases!(a_removed_photo_is_not_served_until_it_is_back_and_an_owner_can_erase_it);

fn a_removed_photo_is_not_served_until_it_is_back_and_an_owner_can_erase_it(engine: Engine) {
    let (server, garden) = sample(engine);
    let [gone, kept] = [(); 2].map(|()| garden.upload(&picture(image::ImageFormat::Png)).ok()["id"].clone());
    let entry = garden.user.post(&garden.path("/journal"), json!({ "body": "Slugs", "photoIds": [gone, kept] }));
    let (entry, photo) = (format!("/journal/{}", entry["id"]), format!("/photos/{gone}"));
    let with_copy = garden.user.with("If-None-Match", format!("\"photo-{gone}\""));
    let statuses = || {
        let thumbnail = garden.user.status("GET", &format!("{photo}/thumbnail"), "");
        [garden.user.status("GET", &photo, ""), thumbnail, with_copy.status("GET", &photo, "")]
    };
    let take_out = || garden.user.send("PATCH", &entry, json!({ "photoIds": [kept] })).change_set().unwrap();
    assert_eq!(statuses(), [200, 200, 304]);
    garden.user.send("DELETE", &photo, None).problem(409, "photo_in_use");

    let removal = take_out();
    assert_eq!((statuses(), each(&garden.list("/removed-photos"), "id")), ([404; 3], json!([gone])));
    garden.revert(&removal).ok();
    assert_eq!((statuses(), garden.list("/removed-photos")), ([200, 200, 304], json!([])));

    let removal = take_out();
    garden.member(&server, "editor").user.send("DELETE", &photo, None).problem(403, "role_too_low");
    garden.user.delete(&photo);
    assert_eq!(server.database.texts("SELECT CAST(id AS TEXT) AS text FROM photos"), [kept.to_string()]);
    let revert = garden.revert(&removal).ok();
    assert_says(&garden.change_set(&revert["id"])["changes"], "without the photos that have been erased");
    assert_eq!((statuses(), &garden.user.get(&entry)["photoIds"]), ([404; 3], &json!([kept])));
}
