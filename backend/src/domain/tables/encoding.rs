//! A text file's bytes as text, in whatever encoding it was saved.

use std::{borrow::Cow, collections::HashSet};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::sheet::{no_table, refusal};
use crate::domain::invalid::Invalid;

const SAMPLE_BYTES: usize = 256 * 1024;

/// With the encoding's name, if it had to be guessed.
pub fn decode(file: &[u8]) -> Result<(Cow<'_, str>, Option<&'static str>), Invalid> {
    let start = &file[..file.len().min(SAMPLE_BYTES)];
    let zeros = |from: usize| start.iter().skip(from).step_by(2).filter(|byte| **byte == 0).count();
    let known = match Encoding::for_bom(file) {
        Some((encoding, _)) => Some(encoding),
        None if zeros(1) > start.len() / 8 && zeros(1) > 8 * zeros(0) => Some(UTF_16LE),
        None if zeros(0) > start.len() / 8 && zeros(0) > 8 * zeros(1) => Some(UTF_16BE),
        None => std::str::from_utf8(file).is_ok().then_some(UTF_8),
    };
    let encoding = known.unwrap_or_else(|| guess(file));
    let (text, malformed) = encoding.decode_with_bom_removal(file);
    let odd = text.chars().take(SAMPLE_BYTES).filter(|c| c.is_control() && !c.is_whitespace()).count();
    if file.starts_with(b"%PDF") || odd * 16 > start.len() || (odd > 1 && known.is_none()) {
        return Err(no_table());
    } else if malformed {
        return Err(refusal(format!("is not all {}: save it again as UTF-8", encoding.name())));
    }
    Ok((text, known.is_none().then_some(encoding.name())))
}

fn guess(file: &[u8]) -> &'static Encoding {
    let telling = file.split_inclusive(|byte| *byte == b'\n').filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<_> = telling.take(SAMPLE_BYTES).copied().collect();
    // A few accented letters are too little to tell one Latin encoding from another.
    let different: HashSet<_> = sample.iter().filter(|byte| !byte.is_ascii()).collect();
    if different.len() < 4 {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}
