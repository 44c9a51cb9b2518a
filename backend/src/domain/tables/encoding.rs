//! A text file's bytes as text, in whatever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text, the encoding that it was read in, and whether some bytes didn't fit that. A byte-order mark is followed.
pub fn decode(file: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(None, Utf8Detection::Allow).decode(file)
}
