//! What a written name means: which crop, and which of its words are the variety. Where that is in doubt it means no
//! known crop, since a new plant is easier to notice and to mend than an unrelated one.

mod mentions;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::{
    lexicon::{self, Entry},
    phrases::{self, Parts},
    slips,
};
use crate::{
    ids::PlantId,
    plants::plant::{Category, Plant},
};

pub use super::phrases::{is_only_a_form, join, key};

/// Crops that gather kinds which gardeners tell apart, so that the "acorn" of "Squash, acorn" is worth keeping.
const CROPS_OF_MANY_KINDS: [&str; 3] = ["Dry bean", "Summer squash", "Winter squash"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum How {
    /// By its own name.
    Exact,
    /// By another of the catalog's names for it.
    Synonym,
    /// By a name in the lexicon, most of which are foreign.
    Foreign,
    /// By the name of a well-known variety.
    Cultivar,
    Typo,
    /// By some of the words.
    Partial,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Crop {
    Known(PlantId, How),
    Unknown {
        name: String,
        /// A crop that it mentions, but may have nothing to do with.
        perhaps: Option<PlantId>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub crop: Crop,
    /// The words that name a variety. For an unknown crop, those that would if it were the one in `perhaps`.
    pub variety: String,
}

impl Reading {
    fn known(id: PlantId, how: How, variety: &str) -> Self {
        Self { crop: Crop::Known(id, how), variety: variety.to_owned() }
    }

    fn unknown(name: &str) -> Self {
        Self { crop: Crop::Unknown { name: name.to_owned(), perhaps: None }, variety: String::new() }
    }

    fn doubtful(name: &str, perhaps: PlantId, variety: &str) -> Self {
        Self { crop: Crop::Unknown { name: name.to_owned(), perhaps: Some(perhaps) }, variety: variety.to_owned() }
    }

    /// The plant that it is known to be.
    pub fn plant(&self) -> Option<PlantId> {
        match self.crop {
            Crop::Known(id, _) => Some(id),
            Crop::Unknown { .. } => None,
        }
    }
}

/// What the key of a whole name stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Plant(PlantId, How),
    /// One that the catalog lacks.
    OtherPlant,
}

/// As much of a crop as is needed to choose between two that one name mentions.
struct Traits {
    name: String,
    category: Category,
    family: Option<String>,
    /// The key of the first word of its Latin name.
    genus: Option<String>,
}

/// The names of the plants that one user can choose from.
#[derive(Default)]
pub struct Names {
    by_key: HashMap<String, Meaning>,
    /// By their names as the catalog writes them, which is how the lexicon refers to them.
    built_in: HashMap<String, PlantId>,
    /// The plants that are no varieties.
    crops: HashMap<PlantId, Traits>,
    /// The keys of the crops' names and synonyms, which are what a slip is measured against.
    spellings: Vec<(String, PlantId)>,
}

impl Names {
    /// Where two plants share a name, the later one has it. A plant's own name wins over another's synonym.
    pub fn new<'a>(plants: impl IntoIterator<Item = &'a Plant>) -> Self {
        let mut names = Self::default();
        let (mut synonyms, mut own_names) = (Vec::new(), Vec::new());
        for plant in plants {
            let synonym_keys: Vec<String> = plant.synonyms.iter().map(|name| key(name)).collect();
            if plant.based_on_id.is_none() {
                names.add_crop(plant, &synonym_keys);
            }
            synonyms.extend(synonym_keys.into_iter().map(|name| (name, Meaning::Plant(plant.id, How::Synonym))));
            own_names.push((key(&plant.name), Meaning::Plant(plant.id, How::Exact)));
        }
        names.by_key.extend(synonyms);
        names.by_key.extend(own_names);
        names.by_key.remove("");
        names
    }

    fn add_crop(&mut self, plant: &Plant, synonym_keys: &[String]) {
        if plant.owner_id.is_none() {
            self.built_in.insert(plant.name.clone(), plant.id);
        }
        let latin_key = plant.latin_name.as_deref().map(key);
        let genus = latin_key.as_deref().and_then(|name| name.split(' ').next()).map(str::to_owned);
        if let Some(latin_key) = latin_key {
            self.by_key.insert(latin_key, Meaning::Plant(plant.id, How::Synonym));
        }
        self.spellings.push((key(&plant.name), plant.id));
        self.spellings.extend(synonym_keys.iter().map(|name| (name.clone(), plant.id)));
        let traits = Traits { name: plant.name.clone(), category: plant.category, family: plant.family.clone(), genus };
        self.crops.insert(plant.id, traits);
    }

    /// The plant that has a name with this key in the catalog.
    pub fn in_catalog(&self, key: &str) -> Option<PlantId> {
        match self.by_key.get(key)? {
            Meaning::Plant(id, _) => Some(*id),
            Meaning::OtherPlant => None,
        }
    }

    /// The crop with the shortest name that ends in this word, as "Winter squash" ends in "squash".
    pub fn crop_ending_in(&self, word: &str) -> Option<PlantId> {
        let ending = format!(" {}", key(word));
        let found = self.spellings.iter().filter(|(name, _)| name.ends_with(&ending));
        found.min_by_key(|(name, id)| (name.len(), *id)).map(|(_, id)| *id)
    }

    /// The catalog comes first, so an English name wins over a foreign one.
    fn meaning(&self, key: &str) -> Option<Meaning> {
        if let Some(meaning) = self.by_key.get(key) {
            return Some(*meaning);
        }
        Some(match lexicon::look_up(key)? {
            Entry::NameOf(plant) => Meaning::Plant(*self.built_in.get(plant)?, How::Foreign),
            Entry::CultivarOf(plant) => Meaning::Plant(*self.built_in.get(plant)?, How::Cultivar),
            Entry::OtherPlant => Meaning::OtherPlant,
        })
    }

    /// A name as it stands in one cell, or as it was typed.
    pub fn read(&self, text: &str) -> Reading {
        if let Some(reading) = self.whole(text) {
            return reading;
        }
        let parts = Parts::split(text);
        if let [crop, qualifier, ..] = parts.plain.as_slice()
            && let Some(reading) = self.qualified(crop, qualifier)
        {
            let variety = join(&[&reading.variety, &parts.others(&[0, 1])]);
            return match reading.crop {
                Crop::Unknown { name, .. } => Reading::unknown(&join(&[&name, &variety])),
                crop => Reading { crop, variety },
            };
        }

        let mut best_guess = Reading::unknown(text);
        for (place, part) in parts.plain.iter().enumerate() {
            let reading = self.read_part(part);
            let variety = join(&[&reading.variety, &parts.others(&[place])]);
            let perhaps = match reading.crop {
                Crop::Known(id, how) => {
                    // The crop usually comes first. Later on, "Banana" is as likely a variety of squash.
                    let is_the_crop = place == 0 || self.is_plainly_a_crop(id);
                    let is_vague = mentions::is_vague(&key(part)) && !variety.is_empty();
                    if is_the_crop && !is_vague {
                        let is_partial = how != How::Typo && !variety.is_empty() && how != How::Cultivar;
                        return Reading::known(id, if is_partial { How::Partial } else { how }, &variety);
                    }
                    Some(id)
                }
                Crop::Unknown { perhaps, .. } => perhaps,
            };
            if let Some(id) = perhaps
                && matches!(best_guess.crop, Crop::Unknown { perhaps: None, .. })
            {
                best_guess = Reading::doubtful(text, id, &variety);
            }
        }
        best_guess
    }

    /// Words with no punctuation between them.
    fn read_part(&self, part: &str) -> Reading {
        let bare = phrases::without_seed_words(part);
        if let Some(reading) = self.whole(part).or_else(|| self.whole(&bare)) {
            return reading;
        }
        if let Some((crop, qualifier)) = bare.split_once(' ')
            && let Some(reading) = self.inverted(crop, qualifier)
        {
            return reading;
        }
        if let Some(name) = phrases::key_without_form(&bare)
            && let Some(Meaning::Plant(id, how)) = self.meaning(&name)
            && how != How::Cultivar
        {
            return Reading::known(id, how, "");
        }
        match self.misspelt(&key(&bare)) {
            Some(id) => Reading::known(id, How::Typo, ""),
            None => self.by_mentions(&bare),
        }
    }

    fn whole(&self, text: &str) -> Option<Reading> {
        Some(match self.meaning(&key(text))? {
            Meaning::Plant(id, How::Cultivar) => Reading::known(id, How::Cultivar, text),
            Meaning::Plant(id, how) => Reading::known(id, how, ""),
            Meaning::OtherPlant => Reading::unknown(text),
        })
    }

    /// The other crop that a word after a crop's name turns it into: "Potato, sweet", "Pepper (Hungarian Hot Wax)".
    /// `None` if the qualifier is only a variety.
    pub fn qualified(&self, crop: &str, qualifier: &str) -> Option<Reading> {
        let crop = phrases::without_seed_words(crop);
        self.inverted(&crop, qualifier).or_else(|| self.narrowed(&crop, qualifier))
    }

    /// The two together are one name, as they stand or the other way round.
    fn inverted(&self, crop: &str, qualifier: &str) -> Option<Reading> {
        if key(crop).is_empty() || key(qualifier).is_empty() {
            return None;
        }
        let alone = self.crop_called(&key(crop));
        for name in [format!("{qualifier} {}", crop.to_lowercase()), format!("{crop} {qualifier}")] {
            match self.meaning(&key(&name)) {
                Some(Meaning::OtherPlant) => return Some(Reading::unknown(&name)),
                Some(Meaning::Plant(id, How::Exact)) if self.crops.contains_key(&id) => {
                    return Some(Reading::known(id, How::Exact, ""));
                }
                // "Onion, red" is still an onion, and red is its variety.
                Some(Meaning::Plant(id, how @ (How::Synonym | How::Foreign)))
                    if self.crops.contains_key(&id) && alone != Some(id) =>
                {
                    // "Jalapeño" says something by itself, and "broad" does not.
                    let has_many_kinds = CROPS_OF_MANY_KINDS.contains(&self.crops[&id].name.as_str());
                    let is_a_variety = has_many_kinds || self.crop_called(&key(qualifier)) == Some(id);
                    return Some(Reading::known(id, how, if is_a_variety { qualifier } else { "" }));
                }
                _ => {}
            }
        }
        None
    }

    /// A general word such as "pepper" or "squash", with a variety that says which kind it is.
    fn narrowed(&self, crop: &str, variety: &str) -> Option<Reading> {
        let (crop_key, variety_key) = (key(crop), key(variety));
        let alone = self.crop_called(&crop_key);
        let is_another_kind = |id: PlantId| {
            let ending = format!(" {crop_key}");
            alone != Some(id) && self.crops.get(&id).is_some_and(|traits| key(&traits.name).ends_with(&ending))
        };
        if let Some(id) = self.crop_called(&variety_key).filter(|id| is_another_kind(*id)) {
            return Some(Reading::known(id, How::Partial, variety));
        }
        // "Pea" is a crop's own name, so the pea 'Sweet Horizon' is no sweet pea.
        if matches!(self.meaning(&crop_key), Some(Meaning::Plant(_, How::Exact))) {
            return None;
        }
        for word in variety_key.split(' ') {
            if let Some(Meaning::Plant(id, How::Exact)) = self.meaning(&format!("{word} {crop_key}"))
                && is_another_kind(id)
            {
                return Some(Reading::known(id, How::Partial, variety));
            }
        }
        None
    }

    /// The crop that has a name with this key, in any language.
    fn crop_called(&self, key: &str) -> Option<PlantId> {
        match self.meaning(key)? {
            Meaning::Plant(id, how) if how != How::Cultivar && self.crops.contains_key(&id) => Some(id),
            _ => None,
        }
    }

    /// The crop that is fewest slips away, if there is only one.
    fn misspelt(&self, asked: &str) -> Option<PlantId> {
        let mut near = Vec::new();
        for (name, id) in &self.spellings {
            if let Some(count) = slips::between(asked, name) {
                near.push((count, *id));
            }
        }
        let (fewest, nearest) = near.iter().copied().min()?;
        near.iter().all(|(count, id)| *count > fewest || *id == nearest).then_some(nearest)
    }
}
