//! From the names in a file to beds: the garden's own, or new ones to create.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::Ground;
use crate::{
    files::tables::{HowMatched, MatchedName, NameKind},
    ids::ObjectId,
    invalid::Invalid,
    limits,
    plan::object::{GardenObject, NewObject},
    text::words,
};

/// For a bed of which only harvests are known.
const USUAL_SIZE_CM: [f64; 2] = [240.0, 120.0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It needs a bed, a pot or open ground.
    Planting,
    /// It may be from anything, such as a tree.
    Harvest,
}

pub struct Beds<'a> {
    ground: &'a Ground<'a>,
    by_name: HashMap<String, Vec<&'a GardenObject>>,
    pub made: Vec<GardenObject>,
    made_by_name: HashMap<String, usize>,
    pub names: Vec<MatchedName>,
    seen: HashMap<(String, ObjectId), usize>,
}

/// The bed "1" is "Bed 1", and never the bed with that id.
fn key(name: &str) -> String {
    let all = words(name);
    let telling: Vec<_> = all.iter().filter(|word| *word != "bed").cloned().collect();
    [telling.join(" "), all.join(" ")].into_iter().find(|key| !key.is_empty()).unwrap_or_else(|| name.to_owned())
}

impl<'a> Beds<'a> {
    pub fn new(ground: &'a Ground<'a>) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        ground.objects.iter().for_each(|object| by_name.entry(key(&object.name)).or_default().push(object));
        let (made, made_by_name, names, seen) = Default::default();
        Self { ground, by_name, made, made_by_name, names, seen }
    }

    /// The one of that name that stands on a day, or else a new one.
    pub fn find(&mut self, name: &str, day: NaiveDate, purpose: Purpose) -> Result<&GardenObject, Invalid> {
        let key = key(name);
        let standing = self
            .by_name
            .get(&key)
            .into_iter()
            .flatten()
            .filter(|object| object.stands_on(day) && (purpose == Purpose::Harvest || object.kind.takes_plants()));
        let known = standing.min_by_key(|object| {
            (object.name != name, !object.kind.takes_plants(), object.removed_on.is_none(), object.id)
        });
        if known.is_none() && !self.made_by_name.contains_key(&key) {
            if self.ground.objects.len() + self.made.len() >= limits::OBJECTS_IN_GARDEN as usize {
                return Err(Invalid::field("objects", "a garden holds at most 10,000 objects"));
            }
            let [width_cm, height_cm] = USUAL_SIZE_CM.map(Some);
            let bed = GardenObject::new(
                self.ground.garden.id,
                NewObject { name: name.to_owned(), width_cm, height_cm, ..NewObject::default() },
            )?;
            self.made_by_name.insert(key.clone(), self.made.len());
            self.made.push(GardenObject { id: ObjectId(-1 - self.made.len() as i64), ..bed });
        }
        let bed = known.copied().unwrap_or_else(|| &self.made[self.made_by_name[&key]]);
        let place = *self.seen.entry((name.to_owned(), bed.id)).or_insert_with(|| {
            let how = if known.is_some() { HowMatched::Exact } else { HowMatched::Created };
            self.names.push(MatchedName {
                kind: NameKind::Bed,
                text: name.to_owned(),
                name: bed.name.clone(),
                how,
                rows: 0,
            });
            self.names.len() - 1
        });
        self.names[place].rows += 1;
        Ok(bed)
    }
}
