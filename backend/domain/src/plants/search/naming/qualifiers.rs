//! A qualifier is what follows a crop's name. Mostly it is a variety ("Onion, red"), but it can turn the name into
//! that of another crop ("Potato, sweet"). This file tells the two apart.

use super::{
    index::{Meaning, NameIndex},
    reading::{NameReading, NamedBy},
};
use crate::{
    ids::PlantId,
    plants::search::phrases::{self, name_key},
};

/// Crops that gather kinds which gardeners tell apart, so that the "acorn" of "Squash, acorn" is worth keeping.
const CROPS_OF_MANY_KINDS: [&str; 3] = ["Dry bean", "Summer squash", "Winter squash"];

/// The other crop that a qualifier turns a crop's name into: "Potato, sweet", "Pepper (Hungarian Hot Wax)".
/// `None` if the qualifier is only a variety.
pub fn read_qualified(index: &NameIndex, crop: &str, qualifier: &str) -> Option<NameReading> {
    let crop = phrases::without_seed_words(crop);
    read_as_one_name(index, &crop, qualifier).or_else(|| read_kind_from_variety(index, &crop, qualifier))
}

/// Reads the two together as one plant's name, either the other way round or as they stand.
pub(super) fn read_as_one_name(index: &NameIndex, crop: &str, qualifier: &str) -> Option<NameReading> {
    if name_key(crop).is_empty() || name_key(qualifier).is_empty() {
        return None;
    }
    let crop_alone = index.crop_called(&name_key(crop));
    for name in [format!("{qualifier} {}", crop.to_lowercase()), format!("{crop} {qualifier}")] {
        let (id, named_by) = match index.meaning(&name_key(&name)) {
            Some(Meaning::Plant(id, named_by)) => (id, named_by),
            Some(Meaning::OtherPlant) => return Some(NameReading::unknown(&name)),
            None => continue,
        };
        let Some(traits) = index.crop_traits(id) else { continue };
        if named_by == NamedBy::OwnName {
            return Some(NameReading::known(id, named_by, ""));
        }
        // "Red onion" is a synonym of the onion itself, so "Onion, red" is no other crop: red is its variety.
        if matches!(named_by, NamedBy::Synonym | NamedBy::ForeignName) && crop_alone != Some(id) {
            // "Jalapeño" says something by itself, and is kept as the variety. The "broad" of a bean does not.
            let names_a_variety = CROPS_OF_MANY_KINDS.contains(&traits.name.as_str())
                || index.crop_called(&name_key(qualifier)) == Some(id);
            return Some(NameReading::known(id, named_by, if names_a_variety { qualifier } else { "" }));
        }
    }
    None
}

/// Reads a general word such as "pepper" or "squash" by a variety that says which kind it is, such as "Habanero".
pub(super) fn read_kind_from_variety(index: &NameIndex, crop: &str, variety: &str) -> Option<NameReading> {
    let crop_key = name_key(crop);
    let variety_key = name_key(variety);
    let crop_alone = index.crop_called(&crop_key);
    let is_another_kind = |id: PlantId| {
        let ending = format!(" {crop_key}");
        crop_alone != Some(id) && index.crop_traits(id).is_some_and(|kind| name_key(&kind.name).ends_with(&ending))
    };
    if let Some(id) = index.crop_called(&variety_key)
        && is_another_kind(id)
    {
        return Some(NameReading::known(id, NamedBy::SomeWords, variety));
    }
    // "Pea" is a crop's own name and no general word, so the pea 'Sweet Horizon' is not a sweet pea.
    if matches!(index.meaning(&crop_key), Some(Meaning::Plant(_, NamedBy::OwnName))) {
        return None;
    }
    // One word of the variety may name the kind: "Hungarian Hot Wax" is a hot pepper.
    for word in variety_key.split(' ') {
        if let Some(Meaning::Plant(id, NamedBy::OwnName)) = index.meaning(&format!("{word} {crop_key}"))
            && is_another_kind(id)
        {
            return Some(NameReading::known(id, NamedBy::SomeWords, variety));
        }
    }
    None
}
