//! Finds the crops that a message names.

use std::{collections::HashMap, ops::Range};

use super::Message;
use domain::{
    plants::{plant::Plant, search},
    text,
};

/// The longest name of a crop that is looked for.
const MOST_WORDS_IN_NAME: usize = 3;
/// A crop that comes just before one of these names an object: "the spinach bed".
const OBJECT_WORDS: &str = "bed box pot tub planter container tree";
/// After one of these, "Beet" is the German for a bed.
const BEFORE_A_GERMAN_BED: &str = "das im ins dem leere leeren freie freien";

/// A place in the message where a plant is named.
#[derive(Debug, Clone)]
pub struct Mention {
    pub plant: Plant,
    /// Where its words begin and end among the message's.
    pub words: Range<usize>,
    pub names_an_object: bool,
}

/// Some plants, by every name that they go by. For the whole catalog this is slow to make, so a turn makes it once.
pub struct CropNames<'a> {
    by_name: HashMap<String, &'a Plant>,
}

impl<'a> CropNames<'a> {
    pub fn new(plants: &'a [Plant]) -> Self {
        let mut by_name = HashMap::new();
        for plant in plants {
            for name in search::other_names(plant) {
                by_name.entry(name).or_insert(plant);
            }
        }
        // A plant's own name counts for more than another's synonym.
        by_name.extend(plants.iter().map(|plant| (text::words(&plant.name).join(" "), plant)));
        Self { by_name }
    }

    /// Each mention of one of the plants. Longer names are found first, so "sweet potatoes" are no potatoes.
    pub fn find_in(&self, words: &[String]) -> Vec<Mention> {
        let is_in = |list: &str, index: usize| words.get(index).is_some_and(|word| text::words(list).contains(word));
        let mut found = Vec::new();
        let mut start = 0;
        while start < words.len() {
            let mut end = (start + MOST_WORDS_IN_NAME).min(words.len());
            while end > start {
                if let Some(plant) = self.by_name.get(&words[start..end].join(" ")) {
                    let is_a_german_bed = words[start] == "beet" && start > 0 && is_in(BEFORE_A_GERMAN_BED, start - 1);
                    found.push(Mention {
                        plant: (*plant).clone(),
                        words: start..end,
                        names_an_object: is_in(OBJECT_WORDS, end) || is_a_german_bed,
                    });
                    break;
                }
                end -= 1;
            }
            start = end.max(start + 1);
        }
        found
    }
}

impl Message {
    /// The first mention of each crop, leaving out those that only name an object.
    pub fn crop_mentions(&self) -> Vec<&Mention> {
        let mut first_mentions: Vec<&Mention> = Vec::new();
        for mention in self.plants_named.iter().filter(|mention| !mention.names_an_object) {
            if first_mentions.iter().all(|earlier| earlier.plant.id != mention.plant.id) {
                first_mentions.push(mention);
            }
        }
        first_mentions
    }

    /// Some of its words, with their plural endings.
    pub fn as_written(&self, words: Range<usize>) -> String {
        self.whole_words[words].join(" ")
    }
}
