//! Matching the bed names in a table to beds: the garden's own, or new ones that the import will create.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::garden::ExistingGarden;
use crate::{
    files::tables::{HowMatched, MatchedName, NameKind},
    ids::ObjectId,
    invalid::Invalid,
    limits,
    plan::object::{GardenObject, NewObject},
    text::words,
};

/// The size of a new bed of which only harvests are known. One with plantings is sized to hold them.
const USUAL_WIDTH_CM: f64 = 240.0;
const USUAL_HEIGHT_CM: f64 = 120.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BedUse {
    /// A planting needs a bed, a pot or open ground.
    Planting,
    /// A harvest may be from any object, such as a tree.
    Harvest,
}

pub struct BedFinder<'a> {
    existing: &'a ExistingGarden<'a>,
    existing_by_key: HashMap<String, Vec<&'a GardenObject>>,
    /// Their ids are provisional: -1, -2 and so on.
    pub new_beds: Vec<GardenObject>,
    new_bed_positions: HashMap<String, usize>,
    /// For the report. A name has several entries if it means different beds on different days.
    pub matched_names: Vec<MatchedName>,
    matched_name_positions: HashMap<(String, ObjectId), usize>,
}

impl<'a> BedFinder<'a> {
    pub fn new(existing: &'a ExistingGarden<'a>) -> Self {
        let mut existing_by_key: HashMap<String, Vec<&GardenObject>> = HashMap::new();
        for object in existing.objects {
            existing_by_key.entry(bed_key(&object.name)).or_default().push(object);
        }
        Self {
            existing,
            existing_by_key,
            new_beds: Vec::new(),
            new_bed_positions: HashMap::new(),
            matched_names: Vec::new(),
            matched_name_positions: HashMap::new(),
        }
    }

    /// The bed for one row: the one of that name that stands on the row's day, or else a new one.
    pub fn find(&mut self, name: &str, day: NaiveDate, bed_use: BedUse) -> Result<&GardenObject, Invalid> {
        let key = bed_key(name);
        let (bed, how) = match self.find_existing(name, &key, day, bed_use) {
            Some(bed) => (bed, HowMatched::Exact),
            None => {
                let position = self.find_or_add_new(name, key)?;
                (&self.new_beds[position], HowMatched::Created)
            }
        };

        let next_position = self.matched_names.len();
        let position = *self.matched_name_positions.entry((name.to_owned(), bed.id)).or_insert(next_position);
        if position == next_position {
            let text = name.to_owned();
            self.matched_names.push(MatchedName { kind: NameKind::Bed, text, name: bed.name.clone(), how, rows: 0 });
        }
        self.matched_names[position].rows += 1;
        Ok(bed)
    }

    fn find_existing(&self, name: &str, key: &str, day: NaiveDate, bed_use: BedUse) -> Option<&'a GardenObject> {
        let suits = |object: &&GardenObject| {
            object.stands_on(day) && (bed_use == BedUse::Harvest || object.kind.takes_plants())
        };
        let candidates = self.existing_by_key.get(key)?.iter().copied().filter(suits);
        // The best has the very name, then takes plants, then has a day of removal, and then is the oldest.
        candidates.min_by_key(|object| {
            (object.name != name, !object.kind.takes_plants(), object.removed_on.is_none(), object.id)
        })
    }

    /// Returns the bed's position in `new_beds`.
    fn find_or_add_new(&mut self, name: &str, key: String) -> Result<usize, Invalid> {
        if let Some(position) = self.new_bed_positions.get(&key) {
            return Ok(*position);
        }
        let position = self.new_beds.len();
        if self.existing.objects.len() + position >= limits::OBJECTS_IN_GARDEN as usize {
            return Err(Invalid::field("objects", "a garden holds at most 10,000 objects"));
        }
        let new = NewObject {
            name: name.to_owned(),
            width_cm: Some(USUAL_WIDTH_CM),
            height_cm: Some(USUAL_HEIGHT_CM),
            ..NewObject::default()
        };
        let bed = GardenObject::new(self.existing.garden.id, new)?;
        self.new_beds.push(GardenObject { id: ObjectId(-1 - position as i64), ..bed });
        self.new_bed_positions.insert(key, position);
        Ok(position)
    }
}

/// The form in which beds' names are compared. It leaves out the word "bed", so that "1" means "Bed 1".
fn bed_key(name: &str) -> String {
    let all_words = words(name);
    let other_words: Vec<&str> = all_words.iter().map(String::as_str).filter(|word| *word != "bed").collect();
    if !other_words.is_empty() {
        other_words.join(" ")
    } else if !all_words.is_empty() {
        all_words.join(" ")
    } else {
        name.to_owned()
    }
}
