use std::io::Cursor;

use image::{
    ImageDecoder, ImageEncoder, ImageFormat,
    codecs::{jpeg::JpegDecoder, png::PngEncoder},
};

use super::{picture, sample};
use crate::support::*;

on_both_databases!(
    a_phone_photo_is_served_upright_and_without_its_position,
    what_is_no_photo_is_refused_and_stores_nothing
);

/// To be turned a quarter clockwise (orientation 6), with a GPS block that names a datum.
fn from_a_phone() -> Vec<u8> {
    let entry = |tag: u16, kind: u16, count: u32, value: u32| {
        [&tag.to_be_bytes()[..], &kind.to_be_bytes(), &count.to_be_bytes(), &value.to_be_bytes()].concat()
    };
    let first = [&[0, 2][..], &entry(0x0112, 3, 1, 6 << 16), &entry(0x8825, 4, 1, 38), &[0; 4]].concat();
    let gps = [&[0, 1][..], &entry(0x0012, 2, 12, 56), &[0; 4], b"SECRETPLACE\0"].concat();
    let exif = [&b"Exif\0\0MM\0*\0\0\0\x08"[..], &first, &gps].concat();
    let plain = picture(ImageFormat::Jpeg);
    [&plain[..20], &[0xFF, 0xE1], &(exif.len() as u16 + 2).to_be_bytes(), &exif, &plain[20..]].concat()
}

fn a_phone_photo_is_served_upright_and_without_its_position(engine: Engine) {
    let (server, garden) = sample(engine);
    let trailing = [&picture(ImageFormat::Jpeg)[..], b"SECRETPLACE\xFF\xD9"].concat();
    let [photo, with_a_tail] = [from_a_phone(), trailing].map(|file| garden.upload(&file).ok());
    assert_eq!(json!([photo["widthPx"], photo["heightPx"]]), json!([32, 64]));
    for path in [
        format!("/photos/{}", photo["id"]),
        format!("/photos/{}/thumbnail", photo["id"]),
        format!("/photos/{}", with_a_tail["id"]),
    ] {
        let file = garden.user.download(&path);
        assert!(!file.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"SECR"), "{path}");
        let seen = image::load_from_memory(&file).unwrap().into_rgb8();
        // What was on the left is at the top, or still on the left.
        assert!(seen.get_pixel(4, 4)[0] > 200 && seen.get_pixel(seen.width() - 4, seen.height() - 4)[2] > 200);
    }

    let entry = garden.user.send("POST", &garden.path("/journal"), json!({ "photoIds": [photo["id"]] }));
    garden.revert(&entry.change_set().unwrap()).ok();
    assert_eq!(each(&garden.list("/removed-photos"), "id"), json!([photo["id"]]), "history still names it");

    let mut backdrop = json!({ "photoId": photo["id"], "xCm": 1.0, "yCm": 2.0, "widthCm": 300.0, "heightCm": 600.0, "rotationDeg": 0.0, "opacity": 0.5 });
    assert_eq!(garden.user.patch(&garden.path(""), json!({ "backdrop": backdrop }))["backdrop"], backdrop);
    let theirs = Garden::new(&server.user("other"));
    theirs.user.send("POST", &theirs.path("/journal"), json!({ "photoIds": [photo["id"]] })).invalid("photoIds");
    theirs.user.send("PATCH", &theirs.path(""), json!({ "backdrop": backdrop })).invalid("backdrop.photoId");
    backdrop["widthCm"] = 0.into();
    garden.user.send("PATCH", &garden.path(""), json!({ "backdrop": backdrop })).invalid("backdrop.widthCm");
}

#[test]
fn a_photo_keeps_a_colour_profile_that_describes_it() {
    let (_server, garden) = sample(Engine::Sqlite);
    let profile = |colours: &str, length: usize| format!("{:16}{colours:<length$}", "").into_bytes();
    let with_profile = |profile: &[u8]| {
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_icc_profile(profile.to_vec()).unwrap();
        image::load_from_memory(&picture(ImageFormat::Png)).unwrap().write_with_encoder(encoder).unwrap();
        file
    };
    let stored = |file: &[u8]| {
        let id = garden.upload(file).ok()["id"].clone();
        ["", "/thumbnail"].map(|size| garden.user.download(&format!("/photos/{id}{size}")))
    };
    let profile_of = |jpeg: &Vec<u8>| JpegDecoder::new(Cursor::new(jpeg)).unwrap().icc_profile().unwrap();

    let wide = profile("RGB", 500);
    let files = stored(&with_profile(&wide));
    assert_eq!(files.each_ref().map(profile_of), [Some(wide.clone()), Some(wide)]);
    assert_eq!(stored(&files[0])[0], files[0], "a photo that has been developed is not encoded again");
    for unfit in [profile("GRAY", 500), profile("RGB", 65_000)] {
        assert_eq!(stored(&with_profile(&unfit)).each_ref().map(profile_of), [None, None]);
    }
}

fn what_is_no_photo_is_refused_and_stores_nothing(engine: Engine) {
    let (_server, garden) = sample(engine);
    let (png, mut vast) = (picture(ImageFormat::Png), picture(ImageFormat::Jpeg));
    let frame = vast.windows(2).position(|bytes| bytes == [0xFF, 0xC0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let mut busy = Vec::new();
    let pattern = image::RgbImage::from_fn(200, 200, |x, y| [x, y, x * y].map(|value| value as u8).into());
    pattern.write_to(&mut std::io::Cursor::new(&mut busy), ImageFormat::Jpeg).unwrap();
    for (file, why) in [
        (&busy[..busy.len() / 2], "its end is missing"),
        (&busy[..busy.len() * 9 / 10], "its end is missing"),
        (&b"<svg xmlns='http://www.w3.org/2000/svg'/>"[..], "JPEG, PNG or WebP"),
        (b"", "JPEG, PNG or WebP"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (&png[..png.len() / 2], "damaged"),
        (&vast, "100 megapixels"),
    ] {
        assert_says(garden.upload(file).invalid("body"), why);
    }
    let announced = garden.user.with("Content-Length", 26 << 20).begin("POST", &garden.path("/photos"), String::new());
    assert_says(announced(), "at most 25 MB");
    assert_eq!(
        [ImageFormat::Png, ImageFormat::WebP].map(|format| garden.upload(&picture(format)).ok()["id"].clone()),
        [1, 2]
    );
    garden.upload(&busy[..busy.len() - 2]).ok();
}
