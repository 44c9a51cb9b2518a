//! Finding the crop among the words of a longer name. A lemon cucumber is a cucumber, and red clover is no white clover.

use std::{collections::HashSet, ops::Range, sync::LazyLock};

use super::{How, Meaning, Names, Reading};
use crate::{
    ids::PlantId,
    plants::{
        plant::Category,
        search::phrases::{join, key, keys},
    },
};

/// No name has more words.
const LONGEST_NAME: usize = 5;

/// Crops that lend their names to other crops' varieties, for a colour, a shape or a taste.
const LENDERS: [&str; 14] = [
    "Almond",
    "Apricot",
    "Banana",
    "Grape",
    "Lemon",
    "Lime",
    "Mandarin",
    "Olive",
    "Orange",
    "Peach",
    "Pear",
    "Plum",
    "Rose",
    "Sweet cherry",
];

/// Alone, each is taken for one crop. With more words it is as often another plant.
static VAGUE: LazyLock<HashSet<String>> =
    LazyLock::new(|| keys("clover|sprouts|vetch|gourd|currant|salad|elder|soy|bay|cos|mum|melissa|lily|cress|napa"));

/// Before a lender's name these leave open what it is: "Yellow Plum" is a tomato as often as a plum.
static PLAIN_ADJECTIVES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    keys(
        "black|white|red|yellow|green|blue|purple|pink|orange|golden|gold|brown|chocolate|ivory|\
         sweet|hot|wild|giant|large|big|little|small|mini|baby",
    )
});

/// A name that ends in one of these is of that kind of plant: an asparagus fern is a fern.
static OTHER_KINDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    keys("grass|fern|weed|wort|guava|geranium|cactus|palm|orchid|cockle|daisy|ivy|moss|thistle|popcorn")
});

/// Before a crop's name, these nearly always make it another plant's.
static LIKENESSES: LazyLock<HashSet<String>> = LazyLock::new(|| keys("mock|false|sea|water"));

const LATIN_ENDINGS: [&str; 8] = ["a", "um", "us", "is", "ense", "ens", "ii", "ale"];

pub fn is_vague(key: &str) -> bool {
    VAGUE.contains(key)
}

/// Some words of a name that name a crop.
struct Mention {
    plant: PlantId,
    how: How,
    words: Range<usize>,
    key: String,
}

impl Names {
    fn is_lender(&self, id: PlantId) -> bool {
        self.crops.get(&id).is_some_and(|traits| LENDERS.contains(&traits.name.as_str()))
    }

    /// Vegetables and herbs seldom turn up in the names of other crops' varieties. Fruit and flowers often do.
    pub(super) fn is_plainly_a_crop(&self, id: PlantId) -> bool {
        self.crops.get(&id).is_some_and(|traits| matches!(traits.category, Category::Vegetable | Category::Herb))
    }

    /// Whether it is a word that other plants are named after, rather than one that varieties are.
    fn heads_names(&self, mention: &Mention) -> bool {
        let is_a_flower = self.crops.get(&mention.plant).is_some_and(|traits| traits.category == Category::Flower);
        mention.how != How::Foreign && !self.is_lender(mention.plant) && (is_a_flower || is_vague(&mention.key))
    }

    pub(super) fn by_mentions(&self, text: &str) -> Reading {
        let words: Vec<&str> = text.split_whitespace().filter(|word| !key(word).is_empty()).collect();
        let Some(mut mentions) = self.mentions(&words) else { return Reading::unknown(text) };
        // English puts the plant last, so a "corn marigold" is no corn, though a marigold may not be what it is either.
        let ends_as = mentions.last().filter(|last| last.words.end == words.len() && self.heads_names(last));
        let ends_as = ends_as.map(|last| last.plant);
        keep_if_any(&mut mentions, |mention| !is_vague(&mention.key));
        keep_if_any(&mut mentions, |mention| !self.is_lender(mention.plant));
        keep_if_any(&mut mentions, |mention| self.is_plainly_a_crop(mention.plant));
        keep_if_any(&mut mentions, |mention| mention.how != How::Foreign);
        let (Some(first), Some(last)) = (mentions.first(), mentions.last()) else { return Reading::unknown(text) };

        // English puts the crop last, as in "onion chives". French and Spanish put it first.
        let chosen = if first.how == How::Foreign || first.plant == last.plant { first } else { last };
        let before = words[..chosen.words.start].join(" ");
        let after = words[chosen.words.end..].join(" ");
        let variety = join(&[&before, &after]);

        let family_of = |id: PlantId| self.crops.get(&id).and_then(|traits| traits.family.as_deref());
        let mentions_only_kin = mentions.iter().all(|other| {
            other.plant == chosen.plant
                || (family_of(other.plant).is_some() && family_of(other.plant) == family_of(chosen.plant))
        });
        if !mentions_only_kin
            || ends_as.is_some_and(|plant| plant != chosen.plant)
            || self.may_be_another_plant(chosen, &words)
        {
            return Reading::doubtful(text, chosen.plant, &variety);
        }
        let narrowed = self.narrowed(&words[chosen.words.clone()].join(" "), &variety);
        narrowed.unwrap_or_else(|| Reading::known(chosen.plant, How::Partial, &variety))
    }

    /// From left to right, the longest names that fit. `None` if one is of a plant that the catalog lacks.
    fn mentions(&self, words: &[&str]) -> Option<Vec<Mention>> {
        let word_keys: Vec<String> = words.iter().map(|word| key(word)).collect();
        let mut found = Vec::new();
        let mut start = 0;
        while start < words.len() {
            let mut next = start + 1;
            for end in (start + 1..=words.len().min(start + LONGEST_NAME)).rev() {
                let name = word_keys[start..end].join(" ");
                match self.meaning(&name) {
                    Some(Meaning::OtherPlant) => return None,
                    Some(Meaning::Plant(plant, how)) if how != How::Cultivar && self.crops.contains_key(&plant) => {
                        found.push(Mention { plant, how, words: start..end, key: name });
                        next = end;
                        break;
                    }
                    _ => {}
                }
            }
            start = next;
        }
        Some(found)
    }

    fn may_be_another_plant(&self, mention: &Mention, words: &[&str]) -> bool {
        let (before, after) = (&words[..mention.words.start], &words[mention.words.end..]);
        if is_vague(&mention.key) || after.last().is_some_and(|word| OTHER_KINDS.contains(&key(word))) {
            return true;
        }
        if before.last().is_some_and(|word| LIKENESSES.contains(&key(word))) {
            return true;
        }
        // "Viola odorata" is another species than the pansy.
        let genus = self.crops.get(&mention.plant).and_then(|traits| traits.genus.as_deref());
        if genus == Some(mention.key.as_str()) && after.first().is_some_and(|word| is_an_epithet(word)) {
            return true;
        }
        if !self.is_lender(mention.plant) {
            return false;
        }
        // "Victoria plum" is a plum. "Plum Regal" and "Black Plum" are tomatoes.
        !after.is_empty() || before.iter().all(|word| PLAIN_ADJECTIVES.contains(&key(word)))
    }
}

fn is_an_epithet(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_lowercase()) && LATIN_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

fn keep_if_any(mentions: &mut Vec<Mention>, is_better: impl Fn(&Mention) -> bool) {
    if mentions.iter().any(&is_better) {
        mentions.retain(is_better);
    }
}
