//! From the names in a file to plants: known ones, or new ones to create.

use std::{cmp::Reverse, collections::HashMap};

use super::{HowMatched, MatchedName, NameKind};
use crate::domain::{
    ids::{PlantId, UserId},
    invalid::Invalid,
    limits,
    plant::{Category, NewPlant, Plant},
    text::words,
};

const MOST_NEW_PLANTS: usize = 5_000;
/// For a plant of which nothing is known.
const USUAL_SPACING_CM: f64 = 30.0;
/// No crop's name has more words.
const LONGEST_NAME: usize = 4;

/// A row's plant, and any remark that stood beside its name.
pub type Found = (PlantId, Option<String>);

/// A plant that is still to be created has an id below zero.
pub struct Matcher {
    owner: UserId,
    pub plants: HashMap<PlantId, Plant>,
    /// By the words of a name, joined.
    index: HashMap<String, (PlantId, HowMatched)>,
    /// Those of crops alone, which are what a slip is measured against.
    crops: Vec<(String, PlantId)>,
    /// By their crop and the words of their name, which a variety of another crop may share.
    varieties: HashMap<(PlantId, String), PlantId>,
    seen: HashMap<(String, String), (usize, Found)>,
    pub matched: Vec<MatchedName>,
    created: usize,
}

fn key(name: &str) -> String {
    words(name).join(" ")
}

impl Matcher {
    pub fn new(owner: UserId, mut plants: Vec<Plant>) -> Self {
        // Where two share a name, the last one stands: the importer's own, then a built-in one.
        plants.sort_by_key(|plant| (plant.owner_id == Some(owner), plant.owner_id.is_none(), Reverse(plant.id)));
        let crops = || plants.iter().filter(|plant| plant.based_on_id.is_none());
        let mut index = HashMap::new();
        index.extend(
            crops().filter_map(|plant| Some((key(plant.latin_name.as_ref()?), (plant.id, HowMatched::Synonym)))),
        );
        index.extend(
            plants
                .iter()
                .flat_map(|plant| plant.synonyms.iter().map(|name| (key(name), (plant.id, HowMatched::Synonym)))),
        );
        index.extend(plants.iter().map(|plant| (key(&plant.name), (plant.id, HowMatched::Exact))));
        index.remove("");
        let crops = crops()
            .flat_map(|plant| plant.synonyms.iter().chain([&plant.name]).map(|name| (key(name), plant.id)))
            .collect();
        let varieties =
            plants.iter().filter_map(|plant| Some(((plant.based_on_id?, key(&plant.name)), plant.id))).collect();
        let plants = plants.into_iter().map(|plant| (plant.id, plant)).collect();
        Self { owner, plants, index, crops, varieties, seen: HashMap::new(), matched: Vec::new(), created: 0 }
    }

    /// Whether a text has a plant's name in it.
    pub fn recognises(&self, text: &str) -> bool {
        text.len() <= limits::NAME_CHARS && self.within(text).is_some()
    }

    /// Both names must be valid ones, but the variety may be empty.
    pub fn find(&mut self, crop: &str, variety: &str) -> Result<Found, Invalid> {
        let pair = (crop.to_owned(), variety.to_owned());
        if let Some((place, found)) = self.seen.get(&pair) {
            self.matched[*place].rows += 1;
            return Ok(found.clone());
        }
        let (base, how, rest, remark) = self.crop(crop)?;
        let variety = if variety.is_empty() { &rest } else { variety };
        let (id, how) = self.variety(base, variety)?.unwrap_or((base, how));
        let text = if pair.1.is_empty() { pair.0.clone() } else { format!("{crop}, {}", pair.1) };
        let how = if id.0 < 0 && self.plants[&id].based_on_id.is_none() { HowMatched::Created } else { how };
        self.matched.push(MatchedName {
            kind: NameKind::Plant,
            text,
            name: self.plants[&id].name.clone(),
            how,
            rows: 1,
        });
        self.seen.insert(pair, (self.matched.len() - 1, (id, remark.clone())));
        Ok((id, remark))
    }

    /// The crop, how it was found, the words that may be its variety, and those that are a remark.
    fn crop(&mut self, text: &str) -> Result<(PlantId, HowMatched, String, Option<String>), Invalid> {
        if let Some((id, how)) = self.index.get(&key(text)) {
            return Ok((*id, *how, String::new(), None));
        }
        let (name, aside) = text
            .strip_suffix(')')
            .and_then(|rest| rest.split_once('('))
            .filter(|(name, _)| !name.trim().is_empty())
            .unwrap_or((text, ""));
        let is_remark =
            aside.split_whitespace().count() > 3 || (aside.contains(' ') && !aside.contains(char::is_lowercase));
        let (remark, aside) = if is_remark { (Some(aside.to_owned()), "") } else { (None, aside) };
        let whole =
            self.index.get(&key(name)).copied().or_else(|| Some((self.misspelt(&key(name))?, HowMatched::Typo)));
        let (id, how, rest) = match (whole, self.within(name)) {
            (Some((id, how)), _) => (id, how, String::new()),
            (None, Some((id, rest))) => (id, HowMatched::Partial, rest),
            (None, None) => (self.create_crop(name.trim())?, HowMatched::Created, String::new()),
        };
        Ok((id, how, format!("{rest} {aside}").trim().to_owned(), remark))
    }

    /// One slip in a name of five letters or more, or two in one of nine, if only one crop is that near.
    fn misspelt(&self, asked: &str) -> Option<PlantId> {
        let slips = match asked.chars().count() {
            ..5 => return None,
            5..9 => 1,
            _ => 2,
        };
        let near = self.crops.iter().filter(|(name, _)| {
            name.len().abs_diff(asked.len()) <= slips && name.chars().next() == asked.chars().next()
        });
        let mut near: Vec<_> = near
            .map(|(name, id)| (strsim::osa_distance(asked, name), *id))
            .filter(|(distance, _)| *distance <= slips)
            .collect();
        near.sort_unstable();
        let best = *near.first()?;
        near.iter().all(|other| other.0 > best.0 || other.1 == best.1).then_some(best.1)
    }

    /// The crop that some of the words name, and the other words. A lemon cucumber is a cucumber.
    fn within(&self, text: &str) -> Option<(PlantId, String)> {
        let all: Vec<_> =
            text.split(|c: char| c.is_whitespace() || ",:/".contains(c)).filter(|word| !key(word).is_empty()).collect();
        // "Tomato, Lemon Boy" and "Basil 'Lemon'" say which part is the crop.
        let head = text.split([',', ':', '–', '"', '‘', '“']).next().unwrap_or(text);
        let head = head
            .split(" - ")
            .next()
            .and_then(|head| head.split(" '").next())
            .unwrap_or(head)
            .split_whitespace()
            .count();
        let spans =
            (0..all.len()).flat_map(|from| (from + 1..=all.len().min(from + LONGEST_NAME)).map(move |to| (from, to)));
        let found = spans.filter_map(|(from, to)| {
            let (id, _) = self.index.get(&key(&all[from..to].join(" "))).filter(|(id, _)| id.0 > 0)?;
            let category = self.plants[id].category;
            Some((
                (to <= head, to - from, category == Category::Vegetable, category == Category::Herb, from),
                *id,
                (from, to),
            ))
        });
        let (_, id, (from, to)) = found.max()?;
        Some((id, [&all[..from], &all[to..]].concat().join(" ")))
    }

    fn create_crop(&mut self, name: &str) -> Result<PlantId, Invalid> {
        // "Squash" could be several crops, so it is a plant of its own, with the figures of one.
        let ending = format!(" {}", key(name));
        let like = self
            .crops
            .iter()
            .filter(|(known, _)| known.ends_with(&ending))
            .min_by_key(|(known, id)| (known.len(), *id));
        let like = like.map(|(_, id)| self.plants[id].clone());
        let mut letters = name.chars();
        let name = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let new = NewPlant { name, spacing_cm: like.is_none().then_some(USUAL_SPACING_CM), ..NewPlant::default() };
        let plant = Plant::new(self.owner, new, like.as_ref())?;
        self.add(Plant { based_on_id: None, latin_name: None, ..plant })
    }

    /// `None` when the words name no variety.
    fn variety(&mut self, base: PlantId, text: &str) -> Result<Option<(PlantId, HowMatched)>, Invalid> {
        let (base, asked) = (&self.plants[&base], key(text));
        if let Some(id) = self.varieties.get(&(base.crop(), asked.clone())) {
            return Ok(Some((*id, HowMatched::Exact)));
        }
        let is_the_crop = self.index.get(&asked).is_some_and(|(id, _)| *id == base.id) && asked == key(&base.name);
        if is_the_crop || ["", "unknown", "variety"].iter().any(|word| key(word) == asked) {
            return Ok(None);
        }
        let bare = text
            .strip_prefix(['\'', '"', '‘', '“'])
            .and_then(|rest| rest.strip_suffix(['\'', '"', '’', '”']))
            .unwrap_or(text);
        let says_the_crop =
            format!(" {asked} ").contains(&format!(" {} ", key(&base.name))) && !self.index.contains_key(&asked);
        let name = if says_the_crop { text.to_owned() } else { format!("{} '{bare}'", base.name) };
        let known =
            [key(&name), asked].into_iter().filter_map(|key| self.index.get(&key)).map(|(id, _)| &self.plants[id]);
        let mut known = known.filter(|plant| plant.based_on_id == Some(base.crop()) || key(&plant.name) == key(&name));
        if let Some(plant) = known.next() {
            return Ok(Some((plant.id, if plant.id.0 < 0 { HowMatched::Variety } else { HowMatched::Exact })));
        }
        let plant = Plant::new(self.owner, NewPlant { name, ..NewPlant::default() }, Some(base))?;
        Ok(Some((self.add(plant)?, HowMatched::Variety)))
    }

    fn add(&mut self, mut plant: Plant) -> Result<PlantId, Invalid> {
        self.created += 1;
        if self.is_full() {
            return Err(Invalid::field("name", "is one new plant too many"));
        }
        plant.id = PlantId(-(self.created as i64));
        self.index.insert(key(&plant.name), (plant.id, HowMatched::Created));
        let id = plant.id;
        self.plants.insert(id, plant);
        Ok(id)
    }

    pub fn is_full(&self) -> bool {
        self.created > MOST_NEW_PLANTS
    }

    /// Each crop before its varieties.
    pub fn new_plants(&self) -> impl Iterator<Item = &Plant> {
        (1..=self.created as i64).filter_map(|number| self.plants.get(&PlantId(-number)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::catalog;

    #[test]
    fn names_are_matched_as_a_gardener_means_them() {
        let numbered = |(index, (_, plant)): (usize, (String, Plant))| Plant { id: PlantId(index as i64 + 1), ..plant };
        let mut matcher =
            Matcher::new(UserId(1), catalog::built_in().unwrap().into_iter().enumerate().map(numbered).collect());
        for (crop, variety, name) in [
            ("TOMATOES", "", "Tomato"),
            ("courgettes", "", "Summer squash"),
            ("rudabaga", "", "Rutabaga"),
            ("Chard (IT IS A BEET)", "", "Swiss chard"),
            ("Tomato (Brandywine)", "", "Tomato 'Brandywine'"),
            ("tomatoes", "brandywine", "Tomato 'Brandywine'"),
            ("Brandywine tomato", "", "Tomato 'Brandywine'"),
            ("Cucumber Lemon", "", "Cucumber 'Lemon'"),
            ("Basil - Lettuce Leaf", "", "Basil 'Lettuce Leaf'"),
            ("garlic", "German Red Garlic", "German Red Garlic"),
            ("garlic", "German Red Garlic", "German Red Garlic"),
            ("lettuce", "Tatsoi", "Lettuce 'Tatsoi'"),
            ("apple", "unknown", "Apple"),
            ("squash", "Red Kuri", "Squash 'Red Kuri'"),
            ("Wildflowers", "", "Wildflowers"),
        ] {
            let (id, _) = matcher.find(crop, variety).unwrap();
            assert_eq!(matcher.plants[&id].name, name, "{crop}");
        }
        assert_eq!(matcher.new_plants().count(), 8);
    }
}
