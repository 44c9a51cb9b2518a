//! Choosing the plant for each crop and variety that a table names, and recording the choices for the report. The
//! user's corrections come first. A name that means no known plant becomes a new one.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    corrections::{Correction, parse_corrections},
    crop_cell::CropCell,
    pool::{PlantPool, is_provisional},
};
use crate::{
    files::tables::{HowMatched, ImportReport, MatchedName, NameKind, Suggestion},
    findings::{
        import::{ImportWarningDetails, ResembledName},
        subjects::keep_first,
    },
    ids::PlantId,
    invalid::Invalid,
    plants::search::{
        naming::{NameReading, NamedBy, NamedCrop},
        phrases::{join_words, name_key},
    },
    text,
};

const MOST_NAMES_IN_A_WARNING: usize = 8;

pub struct PlantMatcher {
    pub plants: PlantPool,
    corrections: BTreeMap<String, Correction>,
    used_corrections: HashSet<String>,
    /// Most names come in many rows, and each is matched only once.
    seen: HashMap<WrittenName, SeenName>,
    matched_names: Vec<MatchedName>,
    suggestions: Vec<Suggestion>,
    /// The names that were read as misspellings, for a warning.
    misspellings: Vec<ResembledName>,
}

#[derive(Debug, Clone)]
pub struct FoundPlant {
    pub id: PlantId,
    /// A remark that stood in brackets beside the name.
    pub remark: Option<String>,
}

/// A row's two cells. The variety may be empty.
#[derive(PartialEq, Eq, Hash)]
struct WrittenName {
    crop: String,
    variety: String,
}

struct SeenName {
    found: FoundPlant,
    /// Its position in `matched_names`.
    position: usize,
}

struct ChosenPlant {
    id: PlantId,
    how: HowMatched,
}

impl WrittenName {
    /// The text that the report shows, and that a correction refers to.
    fn text(&self) -> String {
        if self.variety.is_empty() { self.crop.clone() } else { format!("{}, {}", self.crop, self.variety) }
    }
}

impl PlantMatcher {
    pub fn new(plants: PlantPool) -> Self {
        Self {
            plants,
            corrections: BTreeMap::new(),
            used_corrections: HashSet::new(),
            seen: HashMap::new(),
            matched_names: Vec::new(),
            suggestions: Vec::new(),
            misspellings: Vec::new(),
        }
    }

    /// Takes the `matches` parameter. It must come before any name is looked for.
    pub fn set_corrections(&mut self, json: &str) -> Result<(), Invalid> {
        self.corrections = parse_corrections(json)?;
        for (name, correction) in &self.corrections {
            if correction.plant().is_some_and(|id| !self.plants.contains(id)) {
                let why = format!("gives “{}” a plant that you can't use", text::shorten(name, 60));
                return Err(Invalid::field("matches", why));
            }
        }
        Ok(())
    }

    /// The plant for a row, which is added to the pool if it is new. Both names must be valid ones, but the variety
    /// may be empty.
    pub fn find(&mut self, crop: &str, variety: &str) -> Result<FoundPlant, Invalid> {
        let written = WrittenName { crop: crop.to_owned(), variety: variety.to_owned() };
        if let Some(seen) = self.seen.get(&written) {
            self.matched_names[seen.position].rows += 1;
            return Ok(seen.found.clone());
        }
        let cell = CropCell::split(crop, &self.plants);
        let chosen = self.choose(&written, &cell)?;

        let plant = self.plants.get(chosen.id);
        // A variety of a new crop is as new as the crop.
        let how = if is_provisional(plant.crop()) { HowMatched::Created } else { chosen.how };
        let position = self.matched_names.len();
        let name = plant.name.clone();
        self.matched_names.push(MatchedName { kind: NameKind::Plant, text: written.text(), name, how, rows: 1 });
        let found = FoundPlant { id: chosen.id, remark: cell.remark.map(str::to_owned) };
        self.seen.insert(written, SeenName { found: found.clone(), position });
        Ok(found)
    }

    fn choose(&mut self, written: &WrittenName, cell: &CropCell) -> Result<ChosenPlant, Invalid> {
        let reading = cell.read_with(&written.variety, &self.plants);
        if let Some(correction) = self.use_correction(&written.text()) {
            return self.choose_as_corrected(correction, cell, &written.variety, &reading);
        }
        // A correction of the crop's cell alone only says what the crop is. The row keeps its own variety.
        if let Some(correction) = self.use_correction(&written.crop) {
            let crop = match correction.plant() {
                Some(id) => ChosenPlant { id, how: HowMatched::Chosen },
                None => self.find_or_add_crop(&cell.full_name())?,
            };
            return self.find_or_add_variety(crop, &written.variety);
        }
        self.choose_as_read(written, cell, &reading)
    }

    fn use_correction(&mut self, name: &str) -> Option<Correction> {
        let correction = *self.corrections.get(name)?;
        self.used_corrections.insert(name.to_owned());
        Some(correction)
    }

    fn choose_as_read(
        &mut self,
        written: &WrittenName,
        cell: &CropCell,
        reading: &NameReading,
    ) -> Result<ChosenPlant, Invalid> {
        match &reading.crop {
            NamedCrop::Known(id, named_by) => {
                if *named_by == NamedBy::Misspelling {
                    let plant_name = self.plants.get(*id).name.clone();
                    self.misspellings.push(ResembledName { text: written.text(), plant_name });
                }
                self.find_or_add_variety(ChosenPlant { id: *id, how: how_matched(*named_by) }, &reading.variety)
            }
            NamedCrop::Unknown { name, perhaps: None } => {
                let crop = self.find_or_add_crop(name)?;
                self.find_or_add_variety(crop, &reading.variety)
            }
            NamedCrop::Unknown { name, perhaps: Some(id) } => {
                let suggested_name = self.plants.get(*id).name.clone();
                self.suggestions.push(Suggestion { text: written.text(), plant_id: *id, name: suggested_name });
                // The reading's variety would only hold for the suggested crop.
                let crop = self.find_or_add_crop(name)?;
                self.find_or_add_variety(crop, &join_words(&[cell.bracketed, &written.variety]))
            }
        }
    }

    fn choose_as_corrected(
        &mut self,
        correction: Correction,
        cell: &CropCell,
        variety: &str,
        reading: &NameReading,
    ) -> Result<ChosenPlant, Invalid> {
        match correction {
            Correction::Plant(id) => Ok(ChosenPlant { id, how: HowMatched::Chosen }),
            Correction::NewPlant if variety.is_empty() => self.find_or_add_crop(&cell.full_name()),
            Correction::NewPlant => self.find_or_add_crop(&format!("{} '{variety}'", cell.full_name())),
            Correction::VarietyOf(given) => {
                // The given plant may itself be a variety, of a crop that the importer may or may not be able to use.
                let its_crop = self.plants.get(given).crop();
                let crop = if self.plants.contains(its_crop) { its_crop } else { given };
                let variety_name = if !variety.is_empty() {
                    variety.to_owned()
                } else if reading.mentioned_plant() == Some(crop) && !reading.variety.is_empty() {
                    // The words that name the crop are no part of the variety's name.
                    reading.variety.clone()
                } else {
                    cell.full_name()
                };
                self.find_or_add_variety(ChosenPlant { id: crop, how: HowMatched::Chosen }, &variety_name)
            }
        }
    }

    /// The importer's own crop of this name.
    fn find_or_add_crop(&mut self, name: &str) -> Result<ChosenPlant, Invalid> {
        let name = name.trim();
        if let Some(id) = self.plants.find_own_crop(name) {
            return Ok(ChosenPlant { id, how: HowMatched::Exact });
        }
        Ok(ChosenPlant { id: self.plants.add_crop(name)?, how: HowMatched::Created })
    }

    /// That variety of a crop, or the crop itself if the words name no variety.
    fn find_or_add_variety(&mut self, crop: ChosenPlant, variety: &str) -> Result<ChosenPlant, Invalid> {
        if let Some(id) = self.plants.find_variety(crop.id, variety) {
            let how = if is_provisional(id) { HowMatched::Variety } else { HowMatched::Exact };
            return Ok(ChosenPlant { id, how });
        }
        let not_varieties = ["", "unknown", "variety", self.plants.get(crop.id).name.as_str()];
        if not_varieties.iter().any(|word| name_key(word) == name_key(variety)) {
            return Ok(crop);
        }
        Ok(ChosenPlant { id: self.plants.add_variety(crop.id, variety)?, how: HowMatched::Variety })
    }

    /// Moves what was matched into the report, with warnings for what a person should look at.
    pub fn move_into_report(&mut self, report: &mut ImportReport) {
        let mut names = std::mem::take(&mut self.misspellings);
        if !names.is_empty() {
            let more_count = keep_first(&mut names, MOST_NAMES_IN_A_WARNING);
            report.warning_details.push(ImportWarningDetails::NamesMisspelt { names, more_count });
        }

        let mut names = Vec::new();
        for suggestion in &self.suggestions {
            names.push(ResembledName { text: suggestion.text.clone(), plant_name: suggestion.name.clone() });
        }
        if !names.is_empty() {
            let more_count = keep_first(&mut names, MOST_NAMES_IN_A_WARNING);
            report.warning_details.push(ImportWarningDetails::NamesInDoubt { names, more_count });
        }

        let unused = self.corrections.keys().filter(|name| !self.used_corrections.contains(*name));
        let mut names: Vec<_> = unused.map(|name| text::shorten(name, 60)).collect();
        if !names.is_empty() {
            let more_count = keep_first(&mut names, MOST_NAMES_IN_A_WARNING);
            report.warning_details.push(ImportWarningDetails::CorrectionsUnused { names, more_count });
        }

        report.names.append(&mut self.matched_names);
        report.suggestions.append(&mut self.suggestions);
    }
}

fn how_matched(named_by: NamedBy) -> HowMatched {
    match named_by {
        NamedBy::OwnName => HowMatched::Exact,
        NamedBy::Synonym | NamedBy::ForeignName => HowMatched::Synonym,
        NamedBy::Misspelling => HowMatched::Typo,
        NamedBy::Cultivar | NamedBy::SomeWords => HowMatched::Partial,
    }
}
