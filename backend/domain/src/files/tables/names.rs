//! From the names in a file to plants: known ones, or new ones to create.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use super::{
    HowMatched, ImportReport, MatchedName, NameKind, Suggestion,
    corrections::{self, Correction},
};
use crate::{
    ids::{PlantId, UserId},
    invalid::Invalid,
    limits,
    plants::{
        plant::{NewPlant, Plant},
        search::naming::{Crop, How, Names, Reading, is_only_a_form, join, key},
    },
    text,
};

const MOST_NEW_PLANTS: usize = 5_000;
/// For a plant of which nothing is known.
const USUAL_SPACING_CM: f64 = 30.0;

/// A row's plant, and any remark that stood beside its name.
pub type Found = (PlantId, Option<String>);

/// A plant that is still to be created has an id below zero.
pub struct Matcher {
    owner: UserId,
    pub plants: HashMap<PlantId, Plant>,
    /// Those of the plants that were there before.
    names: Names,
    /// The importer's own crops, stored or new, by the keys of their names.
    own_crops: HashMap<String, PlantId>,
    /// By their crop and the key of their name, which a variety of another crop may share.
    varieties: HashMap<(PlantId, String), PlantId>,
    corrections: BTreeMap<String, Correction>,
    used_corrections: HashSet<String>,
    /// By the crop's cell and the variety's: the place in `matched`, and what was found.
    seen: HashMap<(String, String), (usize, Found)>,
    pub matched: Vec<MatchedName>,
    suggestions: Vec<Suggestion>,
    respelt: Vec<String>,
    created: usize,
}

/// The plant that a name is taken for.
struct Taken {
    id: PlantId,
    how: HowMatched,
}

/// A crop's cell, with what stands in brackets at its end taken off.
struct CropCell<'a> {
    name: &'a str,
    /// It may be a variety.
    aside: &'a str,
    /// It is a sentence, which belongs in the notes.
    remark: Option<&'a str>,
}

impl Matcher {
    pub fn new(owner: UserId, mut plants: Vec<Plant>) -> Self {
        // Where two share a name, the last one stands: the importer's own, then a built-in one.
        plants.sort_by_key(|plant| (plant.owner_id == Some(owner), plant.owner_id.is_none(), Reverse(plant.id)));
        let mut matcher = Self {
            owner,
            plants: HashMap::new(),
            names: Names::new(&plants),
            own_crops: HashMap::new(),
            varieties: HashMap::new(),
            corrections: BTreeMap::new(),
            used_corrections: HashSet::new(),
            seen: HashMap::new(),
            matched: Vec::new(),
            suggestions: Vec::new(),
            respelt: Vec::new(),
            created: 0,
        };
        for plant in plants {
            matcher.remember(plant);
        }
        matcher
    }

    fn remember(&mut self, plant: Plant) {
        if let Some(crop) = plant.based_on_id {
            self.varieties.insert((crop, key(&plant.name)), plant.id);
        } else if plant.owner_id == Some(self.owner) {
            self.own_crops.insert(key(&plant.name), plant.id);
        }
        self.plants.insert(plant.id, plant);
    }

    /// Takes the `matches` parameter, before any name is looked for.
    pub(super) fn correct(&mut self, json: &str) -> Result<(), Invalid> {
        self.corrections = corrections::parse(json)?;
        for (name, correction) in &self.corrections {
            if correction.plant().is_some_and(|id| !self.plants.contains_key(&id)) {
                let why = format!("gives “{}” a plant that you can't use", text::shorten(name, 60));
                return Err(Invalid::field("matches", why));
            }
        }
        Ok(())
    }

    /// Whether a text has a plant's name in it.
    pub fn recognises(&self, text: &str) -> bool {
        if text.len() > limits::NAME_CHARS {
            return false;
        }
        match self.names.read(text).crop {
            Crop::Known(_, how) => how != How::Typo,
            Crop::Unknown { perhaps, .. } => perhaps.is_some(),
        }
    }

    /// Whether a text is a plant's name in the catalog, and nothing more.
    pub(super) fn is_in_catalog(&self, text: &str) -> bool {
        self.names.in_catalog(&key(text)).is_some()
    }

    /// Both names must be valid ones, but the variety may be empty.
    pub fn find(&mut self, crop: &str, variety: &str) -> Result<Found, Invalid> {
        let pair = (crop.to_owned(), variety.to_owned());
        if let Some((place, found)) = self.seen.get(&pair) {
            self.matched[*place].rows += 1;
            return Ok(found.clone());
        }
        let shown = if variety.is_empty() { crop.to_owned() } else { format!("{crop}, {variety}") };
        let cell = self.split(crop);
        let reading = self.read(&cell, variety);
        let taken = if let Some(correction) = self.use_correction(&shown) {
            self.as_corrected(correction, &cell, variety, &reading)?
        } else if let Some(correction) = self.use_correction(crop) {
            // The row has a variety of its own, so the correction only says what its crop is.
            let correction = correction.plant().map_or(correction, Correction::Plant);
            let crop = self.as_corrected(correction, &cell, "", &reading)?;
            self.with_variety(crop, variety)?
        } else {
            self.as_read(&shown, &reading, join(&[cell.aside, variety]).as_str())?
        };

        let plant = &self.plants[&taken.id];
        let how = if plant.crop().0 < 0 { HowMatched::Created } else { taken.how };
        let name = plant.name.clone();
        self.matched.push(MatchedName { kind: NameKind::Plant, text: shown, name, how, rows: 1 });
        let found = (taken.id, cell.remark.map(str::to_owned));
        self.seen.insert(pair, (self.matched.len() - 1, found.clone()));
        Ok(found)
    }

    fn split<'a>(&self, text: &'a str) -> CropCell<'a> {
        let whole = CropCell { name: text, aside: "", remark: None };
        let Some((name, aside)) = text.strip_suffix(')').and_then(|rest| rest.split_once('(')) else { return whole };
        let (name, aside) = (name.trim(), aside.trim());
        let is_shouted = aside.contains(' ') && !aside.contains(char::is_lowercase);
        if name.is_empty() || self.is_in_catalog(text) {
            whole
        } else if is_shouted || aside.split_whitespace().count() > 3 {
            CropCell { name, aside: "", remark: Some(aside) }
        } else if is_only_a_form(aside) && self.names.qualified(name, aside).is_none() {
            // "Onions (sets)" are just onions, where "Beans (runner)" are runner beans.
            CropCell { name, aside: "", remark: None }
        } else {
            CropCell { name, aside, remark: None }
        }
    }

    /// A column of varieties says which variety it is, whatever else stands beside the crop.
    fn read(&self, cell: &CropCell, variety: &str) -> Reading {
        let mut reading = self.names.read(cell.name);
        // "Potato" with "Sweet" is another crop, unless there is such a potato already.
        let qualifier = if cell.aside.is_empty() { variety } else { cell.aside };
        let is_known = reading.plant().is_some_and(|id| self.known_variety(id, qualifier).is_some());
        let other_crop =
            if qualifier.is_empty() || is_known { None } else { self.names.qualified(cell.name, qualifier) };
        match other_crop {
            Some(other) if cell.aside.is_empty() => return other,
            Some(other) => reading = other,
            None => reading.variety = join(&[reading.variety.as_str(), cell.aside]),
        }
        if !variety.is_empty() {
            reading.variety = variety.to_owned();
        }
        reading
    }

    /// `beside` is what stood in brackets and in the column of varieties.
    fn as_read(&mut self, shown: &str, reading: &Reading, beside: &str) -> Result<Taken, Invalid> {
        match &reading.crop {
            Crop::Known(id, how) => {
                let how = match how {
                    How::Exact => HowMatched::Exact,
                    How::Synonym | How::Foreign => HowMatched::Synonym,
                    How::Typo => HowMatched::Typo,
                    How::Cultivar | How::Partial => HowMatched::Partial,
                };
                if how == HowMatched::Typo {
                    self.respelt.push(format!("“{shown}” as {}", self.plants[id].name));
                }
                self.with_variety(Taken { id: *id, how }, &reading.variety)
            }
            Crop::Unknown { name, perhaps: None } => {
                let crop = self.own_crop(name)?;
                self.with_variety(crop, &reading.variety)
            }
            Crop::Unknown { name, perhaps: Some(id) } => {
                let perhaps = self.plants[id].name.clone();
                self.suggestions.push(Suggestion { text: shown.to_owned(), plant_id: *id, name: perhaps });
                let crop = self.own_crop(name)?;
                self.with_variety(crop, beside)
            }
        }
    }

    fn use_correction(&mut self, name: &str) -> Option<Correction> {
        let correction = *self.corrections.get(name)?;
        self.used_corrections.insert(name.to_owned());
        Some(correction)
    }

    fn as_corrected(
        &mut self,
        correction: Correction,
        cell: &CropCell,
        variety: &str,
        reading: &Reading,
    ) -> Result<Taken, Invalid> {
        let whole_cell = join(&[cell.name, cell.aside]);
        match correction {
            Correction::Plant(id) => Ok(Taken { id, how: HowMatched::Chosen }),
            Correction::NewPlant if variety.is_empty() => self.own_crop(&whole_cell),
            Correction::NewPlant => self.own_crop(&format!("{whole_cell} '{variety}'")),
            Correction::VarietyOf(id) => {
                let crop = self.plants[&id].crop();
                let id = if self.plants.contains_key(&crop) { crop } else { id };
                // The words that name that crop are no part of the variety's name.
                let is_mentioned = match reading.crop {
                    Crop::Known(known, _) => known == id,
                    Crop::Unknown { perhaps, .. } => perhaps == Some(id),
                };
                let name = if !variety.is_empty() {
                    variety
                } else if is_mentioned && !reading.variety.is_empty() {
                    reading.variety.as_str()
                } else {
                    whole_cell.as_str()
                };
                self.with_variety(Taken { id, how: HowMatched::Chosen }, name)
            }
        }
    }

    /// The importer's own crop of this name, which is created if there is none.
    fn own_crop(&mut self, name: &str) -> Result<Taken, Invalid> {
        let name = name.trim();
        if let Some(id) = self.own_crops.get(&key(name)) {
            return Ok(Taken { id: *id, how: HowMatched::Exact });
        }
        // "Squash" could be several crops, so it is a plant of its own, with the figures of one.
        let like = self.names.crop_ending_in(name).map(|id| self.plants[&id].clone());
        let mut letters = name.chars();
        let name = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let new = NewPlant { name, spacing_cm: like.is_none().then_some(USUAL_SPACING_CM), ..NewPlant::default() };
        let plant = Plant::new(self.owner, new, like.as_ref())?;
        let id = self.add(Plant { based_on_id: None, latin_name: None, ..plant })?;
        Ok(Taken { id, how: HowMatched::Created })
    }

    /// That variety of a crop, which is created if there is none. The crop itself when the words name no variety.
    fn with_variety(&mut self, crop: Taken, variety: &str) -> Result<Taken, Invalid> {
        if let Some(id) = self.known_variety(crop.id, variety) {
            return Ok(Taken { id, how: if id.0 < 0 { HowMatched::Variety } else { HowMatched::Exact } });
        }
        let base = &self.plants[&crop.id];
        if ["", "unknown", "variety", base.name.as_str()].iter().any(|word| key(word) == key(variety)) {
            return Ok(crop);
        }
        let new = NewPlant { name: self.variety_name(base, variety), ..NewPlant::default() };
        let plant = Plant::new(self.owner, new, Some(base))?;
        Ok(Taken { id: self.add(plant)?, how: HowMatched::Variety })
    }

    fn known_variety(&self, base: PlantId, variety: &str) -> Option<PlantId> {
        if key(variety).is_empty() {
            return None;
        }
        let base = &self.plants[&base];
        let full_name = key(&self.variety_name(base, variety));
        let of_the_crop = |name: &str| self.varieties.get(&(base.crop(), name.to_owned())).copied();
        // A plant that was added with no crop may have the very name that the variety would get.
        let unlinked = self.own_crops.get(&full_name).copied();
        of_the_crop(&key(variety)).or_else(|| of_the_crop(&full_name)).or(unlinked)
    }

    /// `Tomato 'Brandywine'`, but `German Red Garlic`, which names its crop already.
    fn variety_name(&self, base: &Plant, variety: &str) -> String {
        let asked = key(variety);
        let says_the_crop = format!(" {asked} ").contains(&format!(" {} ", key(&base.name)));
        if says_the_crop && self.names.in_catalog(&asked).is_none() {
            return variety.to_owned();
        }
        let unquoted =
            variety.strip_prefix(['\'', '"', '‘', '“']).and_then(|rest| rest.strip_suffix(['\'', '"', '’', '”']));
        format!("{} '{}'", base.name, unquoted.unwrap_or(variety))
    }

    fn add(&mut self, mut plant: Plant) -> Result<PlantId, Invalid> {
        self.created += 1;
        if self.is_full() {
            return Err(Invalid::field("name", "is one new plant too many"));
        }
        let id = PlantId(-(self.created as i64));
        plant.id = id;
        self.remember(plant);
        Ok(id)
    }

    pub fn is_full(&self) -> bool {
        self.created > MOST_NEW_PLANTS
    }

    /// Each crop before its varieties.
    pub fn new_plants(&self) -> impl Iterator<Item = &Plant> {
        (1..=self.created as i64).filter_map(|number| self.plants.get(&PlantId(-number)))
    }

    /// Moves what was matched into the report, with warnings for what a person should look at.
    pub(super) fn report_to(&mut self, report: &mut ImportReport) {
        if !self.respelt.is_empty() {
            report.warnings.push(format!("Names are taken to be misspelt: {}.", text::list(&self.respelt, 8)));
        }
        let doubts: Vec<String> =
            self.suggestions.iter().map(|doubt| format!("“{}” may not be {}", doubt.text, doubt.name)).collect();
        if !doubts.is_empty() {
            report.warnings.push(format!("Names in doubt become new plants: {}.", text::list(&doubts, 8)));
        }
        let unused = self.corrections.keys().filter(|name| !self.used_corrections.contains(*name));
        let unused: Vec<String> = unused.map(|name| format!("“{}”", text::shorten(name, 60))).collect();
        if !unused.is_empty() {
            report.warnings.push(format!("These corrected names are in no row: {}.", text::list(&unused, 8)));
        }
        report.names.append(&mut self.matched);
        report.suggestions.append(&mut self.suggestions);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plants::catalog;

    fn assert_finds(matcher: &mut Matcher, cases: &[(&str, &str, &str)]) {
        for (crop, variety, name) in cases {
            let (id, _) = matcher.find(crop, variety).unwrap();
            assert_eq!(matcher.plants[&id].name, *name, "{crop}, {variety}");
        }
    }

    #[test]
    fn names_are_matched_as_a_gardener_means_them() {
        let mut matcher = Matcher::new(UserId(1), catalog::numbered());
        let cases = [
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
        ];
        assert_finds(&mut matcher, &cases);
        assert_eq!(matcher.new_plants().count(), 8);
    }

    #[test]
    fn a_variety_or_an_aside_may_say_which_crop_it_is() {
        let cases = [
            ("Potato", "Sweet", "Sweet potato"),
            ("Beans", "Runner", "Runner bean"),
            ("Pepper (hot)", "Fatalii", "Hot pepper 'Fatalii'"),
            ("Peppers", "Habanero", "Hot pepper 'Habanero'"),
            ("Clover", "Red", "Red clover"),
            ("Bean seeds (runner)", "", "Runner bean"),
            ("Onion (sets)", "", "Onion"),
            ("Onion", "Red", "Onion 'Red'"),
            ("Cherry", "Black", "Sweet cherry 'Black'"),
            ("Gurken", "Tanja", "Cucumber 'Tanja'"),
        ];
        assert_finds(&mut Matcher::new(UserId(1), catalog::numbered()), &cases);
    }
}
