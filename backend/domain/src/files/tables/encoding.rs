//! A text file's bytes as text, in whatever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The library's hint of where a file is from. Without it, the "£" of a Western European file is taken for a Polish "Ł".
const WESTERN_EUROPE: &[u8] = b"uk";

/// The text, the encoding that it was read in, and whether some bytes didn't fit that. A byte-order mark is followed.
pub fn decode(file: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(file)
}
