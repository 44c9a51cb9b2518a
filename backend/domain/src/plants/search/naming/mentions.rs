//! Finding the crop among the words of a longer name, which may mention several. A lemon cucumber is a cucumber,
//! but an asparagus fern is no asparagus.

use std::{collections::HashSet, ops::Range, sync::LazyLock};

use super::{
    index::{Meaning, NameIndex},
    qualifiers,
    reading::{NameReading, NamedBy},
};
use crate::{
    ids::PlantId,
    plants::{
        plant::Category,
        search::phrases::{join_words, name_key, name_keys},
    },
};

const MOST_WORDS_IN_A_NAME: usize = 5;

/// Crops that other crops' varieties are often named after, for a colour, a shape or a taste.
const DESCRIPTIVE_CROPS: [&str; 14] = [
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

/// Alone, each of these is taken for one crop. With more words it is just as often another plant.
static VAGUE_NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    name_keys("clover|sprouts|vetch|gourd|currant|salad|elder|soy|bay|cos|mum|melissa|lily|cress|napa")
});

/// Before the name of a descriptive crop, these leave open what is meant: "Yellow Plum" is often a tomato.
static PLAIN_ADJECTIVES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    name_keys(
        "black|white|red|yellow|green|blue|purple|pink|orange|golden|gold|brown|chocolate|ivory|\
         sweet|hot|wild|giant|large|big|little|small|mini|baby",
    )
});

/// A name that ends in one of these is of that kind of plant: an asparagus fern is a fern.
static OTHER_KINDS_OF_PLANT: LazyLock<HashSet<String>> = LazyLock::new(|| {
    name_keys("grass|fern|weed|wort|guava|geranium|cactus|palm|orchid|cockle|daisy|ivy|moss|thistle|popcorn")
});

/// Before a crop's name, these nearly always make it the name of another plant: "mock strawberry".
static LOOKALIKE_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| name_keys("mock|false|sea|water"));

const LATIN_ENDINGS: [&str; 8] = ["a", "um", "us", "is", "ense", "ens", "ii", "ale"];

/// A run of words, within a longer name, that names a crop.
struct Mention {
    crop: PlantId,
    named_by: NamedBy,
    /// The positions of those words in the longer name.
    words: Range<usize>,
    key: String,
}

pub(super) fn is_vague(key: &str) -> bool {
    VAGUE_NAMES.contains(key)
}

/// Chooses one of the crops that a name mentions. The words around it are the variety.
pub(super) fn read_by_mentions(index: &NameIndex, text: &str) -> NameReading {
    let words: Vec<&str> = text.split_whitespace().filter(|word| !name_key(word).is_empty()).collect();
    let Some(mut mentions) = find_mentions(index, &words) else { return NameReading::unknown(text) };
    let kind_at_the_end = kind_of_plant_at_the_end(index, &mentions, words.len());

    prefer(&mut mentions, |mention| !is_vague(&mention.key));
    prefer(&mut mentions, |mention| !is_descriptive(index, mention.crop));
    prefer(&mut mentions, |mention| index.is_vegetable_or_herb(mention.crop));
    prefer(&mut mentions, |mention| mention.named_by != NamedBy::ForeignName);
    let (Some(first), Some(last)) = (mentions.first(), mentions.last()) else { return NameReading::unknown(text) };
    // English puts the crop last, as in "onion chives". French and Spanish put it first.
    let chosen = if first.named_by == NamedBy::ForeignName || first.crop == last.crop { first } else { last };

    let before = &words[..chosen.words.start];
    let after = &words[chosen.words.end..];
    let variety = join_words(&[&before.join(" "), &after.join(" ")]);

    let mentions_an_unrelated_crop = mentions.iter().any(|other| !are_related(index, other.crop, chosen.crop));
    let ends_as_another_plant = kind_at_the_end.is_some_and(|crop| crop != chosen.crop);
    if mentions_an_unrelated_crop || ends_as_another_plant || may_be_another_plant(index, before, chosen, after) {
        return NameReading::doubtful(text, chosen.crop, &variety);
    }
    let crop_words = words[chosen.words.clone()].join(" ");
    match qualifiers::read_kind_from_variety(index, &crop_words, &variety) {
        Some(narrower) => narrower,
        None => NameReading::known(chosen.crop, NamedBy::SomeWords, &variety),
    }
}

/// From left to right, the longest runs of words that name crops. `None` if one names a plant that the catalog lacks.
fn find_mentions(index: &NameIndex, words: &[&str]) -> Option<Vec<Mention>> {
    let word_keys: Vec<String> = words.iter().map(|word| name_key(word)).collect();
    let mut mentions = Vec::new();
    let mut start = 0;
    while start < words.len() {
        let mut next_start = start + 1;
        let furthest_end = words.len().min(start + MOST_WORDS_IN_A_NAME);
        for end in (start + 1..=furthest_end).rev() {
            let key = word_keys[start..end].join(" ");
            match index.meaning(&key) {
                Some(Meaning::OtherPlant) => return None,
                Some(Meaning::Plant(crop, named_by)) if named_by != NamedBy::Cultivar && index.is_crop(crop) => {
                    mentions.push(Mention { crop, named_by, words: start..end, key });
                    next_start = end;
                    break;
                }
                _ => {}
            }
        }
        start = next_start;
    }
    Some(mentions)
}

/// The flower or vague name that an English name ends in. Other plants are named after these, so a "corn marigold"
/// is no corn, though it may not be the catalog's marigold either.
fn kind_of_plant_at_the_end(index: &NameIndex, mentions: &[Mention], word_count: usize) -> Option<PlantId> {
    let last = mentions.last()?;
    if last.words.end != word_count || last.named_by == NamedBy::ForeignName || is_descriptive(index, last.crop) {
        return None;
    }
    let is_a_flower = index.crop_traits(last.crop).is_some_and(|crop| crop.category == Category::Flower);
    if is_a_flower || is_vague(&last.key) { Some(last.crop) } else { None }
}

/// Keeps only the better mentions, unless there are none.
fn prefer(mentions: &mut Vec<Mention>, is_better: impl Fn(&Mention) -> bool) {
    if mentions.iter().any(&is_better) {
        mentions.retain(is_better);
    }
}

fn is_descriptive(index: &NameIndex, crop: PlantId) -> bool {
    index.crop_traits(crop).is_some_and(|crop| DESCRIPTIVE_CROPS.contains(&crop.name.as_str()))
}

/// Whether they are the same crop, or of the same botanical family.
fn are_related(index: &NameIndex, one: PlantId, other: PlantId) -> bool {
    let family = |id: PlantId| index.crop_traits(id)?.family.as_deref();
    one == other || (family(one).is_some() && family(one) == family(other))
}

/// Whether the words before and after a mention suggest some plant other than the crop that it names.
fn may_be_another_plant(index: &NameIndex, before: &[&str], mention: &Mention, after: &[&str]) -> bool {
    if is_vague(&mention.key) {
        return true;
    }
    if after.last().is_some_and(|word| OTHER_KINDS_OF_PLANT.contains(&name_key(word))) {
        return true;
    }
    if before.last().is_some_and(|word| LOOKALIKE_WORDS.contains(&name_key(word))) {
        return true;
    }
    // The pansy is a viola, but "Viola odorata" is another species.
    let genus = index.crop_traits(mention.crop).and_then(|crop| crop.genus.as_deref());
    if genus == Some(mention.key.as_str()) && after.first().is_some_and(|word| looks_like_a_latin_species(word)) {
        return true;
    }
    if !is_descriptive(index, mention.crop) {
        return false;
    }
    // "Victoria plum" is a plum. "Plum Regal" and "Black Plum" are tomatoes.
    !after.is_empty() || before.iter().all(|word| PLAIN_ADJECTIVES.contains(&name_key(word)))
}

fn looks_like_a_latin_species(word: &str) -> bool {
    word.chars().all(|letter| letter.is_ascii_lowercase()) && LATIN_ENDINGS.iter().any(|ending| word.ends_with(ending))
}
