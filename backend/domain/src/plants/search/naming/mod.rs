//! Reading a written plant name: which crop it means, and which of its words are the variety. A name in doubt means
//! no known crop, since a needless new plant is easier to notice and to mend than an unrelated one.

mod index;
mod mentions;
mod qualifiers;
mod reading;
#[cfg(test)]
mod tests;

use super::phrases::{self, NameParts, join_words, name_key};
use index::Meaning;

pub use index::NameIndex;
pub use qualifiers::read_qualified;
pub use reading::{NameReading, NamedBy, NamedCrop};

/// Reads a name as it stands in one cell of a table, or as it was typed.
pub fn read_name(index: &NameIndex, text: &str) -> NameReading {
    if let Some(reading) = read_whole(index, text) {
        return reading;
    }
    let parts = NameParts::split(text);
    if let [crop, qualifier, ..] = parts.unquoted.as_slice()
        && let Some(reading) = read_qualified(index, crop, qualifier)
    {
        let variety = join_words(&[&reading.variety, &parts.all_except(&[0, 1])]);
        return match reading.crop {
            NamedCrop::Unknown { name, .. } => NameReading::unknown(&join_words(&[&name, &variety])),
            crop => NameReading { crop, variety },
        };
    }
    find_crop_among_parts(index, text, &parts)
}

/// The first part that surely names a crop is the crop, and the other parts are its variety.
fn find_crop_among_parts(index: &NameIndex, text: &str, parts: &NameParts) -> NameReading {
    let mut first_doubtful = None;
    for (position, part) in parts.unquoted.iter().enumerate() {
        let reading = read_part(index, part);
        let variety = join_words(&[&reading.variety, &parts.all_except(&[position])]);
        if let NamedCrop::Known(id, named_by) = reading.crop {
            // The crop usually comes first. Later on, "Banana" is as likely to be a variety of squash.
            let is_the_crop = position == 0 || index.is_vegetable_or_herb(id);
            let is_vague = mentions::is_vague(&name_key(part)) && !variety.is_empty();
            if is_the_crop && !is_vague {
                let is_partial = !variety.is_empty() && !matches!(named_by, NamedBy::Misspelling | NamedBy::Cultivar);
                return NameReading::known(id, if is_partial { NamedBy::SomeWords } else { named_by }, &variety);
            }
        }
        if first_doubtful.is_none()
            && let Some(id) = reading.mentioned_plant()
        {
            first_doubtful = Some(NameReading::doubtful(text, id, &variety));
        }
    }
    first_doubtful.unwrap_or_else(|| NameReading::unknown(text))
}

/// Reads words that have no punctuation between them, trying the surest ways first.
fn read_part(index: &NameIndex, part: &str) -> NameReading {
    let bare = phrases::without_seed_words(part);
    if let Some(reading) = read_whole(index, part).or_else(|| read_whole(index, &bare)) {
        return reading;
    }
    // "Pepper Hot".
    if let Some((crop, qualifier)) = bare.split_once(' ')
        && let Some(reading) = qualifiers::read_as_one_name(index, crop, qualifier)
    {
        return reading;
    }
    // "Onion sets".
    if let Some(key) = phrases::key_without_form(&bare)
        && let Some(Meaning::Plant(id, named_by)) = index.meaning(&key)
        && named_by != NamedBy::Cultivar
    {
        return NameReading::known(id, named_by, "");
    }
    if let Some(id) = index.crop_misspelt_as(&name_key(&bare)) {
        return NameReading::known(id, NamedBy::Misspelling, "");
    }
    mentions::read_by_mentions(index, &bare)
}

/// `None` unless the whole text is a known name.
fn read_whole(index: &NameIndex, text: &str) -> Option<NameReading> {
    let reading = match index.meaning(&name_key(text))? {
        Meaning::Plant(id, NamedBy::Cultivar) => NameReading::known(id, NamedBy::Cultivar, text),
        Meaning::Plant(id, named_by) => NameReading::known(id, named_by, ""),
        Meaning::OtherPlant => NameReading::unknown(text),
    };
    Some(reading)
}
