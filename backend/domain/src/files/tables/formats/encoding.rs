//! A text file's bytes as text, in whatever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector takes a country's domain as a hint of where a file is from. Without one, it takes the "£" of a Western
/// European file for a Polish "Ł".
const WESTERN_EUROPE: &[u8] = b"uk";

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes mean nothing in that encoding.
    pub is_malformed: bool,
}

/// A byte-order mark is followed. Without one, the encoding is guessed from the bytes.
pub fn decode(file: &[u8]) -> Decoded<'_> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    let (text, encoding, is_malformed) = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(file);
    Decoded { text, encoding, is_malformed }
}
