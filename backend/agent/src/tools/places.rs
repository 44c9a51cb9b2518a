//! From the words for a place to an object, or to one crop in it. "The garlic bed" is a bed, and "the garlic" is a crop.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::{
    Context, Mistake, Name, Result,
    resolve::{self, listed, only},
};
use domain::{
    ids::{ObjectId, PlantId},
    plan::object::{GardenObject, ObjectKind},
    plants::{
        plant::Plant,
        search::{self, Match},
    },
    text::words,
};
use service::plan::loading::FullGarden;

const FILLER: &str = "the my our with of in";
/// These say nothing of an object's kind, and may be said of one crop in a bed: "the beet row".
const GROUND_WORDS: &str = "patch plot row";
/// Words for an object, each with the kinds that it can mean.
const KIND_WORDS: [(&str, &[ObjectKind]); 6] = [
    ("bed", &[ObjectKind::Bed, ObjectKind::Ground]),
    ("box", &[ObjectKind::Bed, ObjectKind::Container]),
    ("planter", &[ObjectKind::Bed, ObjectKind::Container]),
    ("pot", &[ObjectKind::Container]),
    ("tub", &[ObjectKind::Container]),
    ("container", &[ObjectKind::Container]),
];

/// What a name stands for.
pub struct Place<'a> {
    pub object: &'a GardenObject,
    /// Set when the name is a crop's: the plants that count as that crop. The rest of the object is not meant.
    pub crop: Option<Vec<PlantId>>,
}

/// The words of a name, sorted by what they say.
struct Asked {
    /// The kinds of object that it can be, if it says.
    kinds: Option<Vec<ObjectKind>>,
    ground_words: Vec<String>,
    /// What is left: part of an object's name, a crop or a compass point.
    telling: Vec<String>,
}

impl Asked {
    fn read(name: &str) -> Self {
        let (filler, ground_words) = (words(FILLER), words(GROUND_WORDS));
        let mut asked = Self { kinds: None, ground_words: Vec::new(), telling: Vec::new() };
        for word in words(name) {
            if let Some((_, kinds)) = KIND_WORDS.iter().find(|(noun, _)| words(noun).contains(&word)) {
                asked.kinds.get_or_insert_default().extend(*kinds);
            } else if ground_words.contains(&word) {
                asked.ground_words.push(word);
            } else if !filler.contains(&word) {
                asked.telling.push(word);
            }
        }
        asked
    }

    /// An object's name says more of its kind than its `kind` does: "Pot 3" is a pot, even if it was drawn as a bed.
    fn fits_kind_of(&self, object: &GardenObject) -> bool {
        let Some(kinds) = &self.kinds else { return true };
        let its_kinds = Self::read(&object.name).kinds.unwrap_or_else(|| vec![object.kind]);
        its_kinds.iter().any(|kind| kinds.contains(kind))
    }

    fn is_part_of_name(&self, object: &GardenObject) -> bool {
        search::matches(&self.telling, &object.name).is_some_and(|found| found <= Match::Words)
    }

    /// Whether it has a word for the object itself, as "the strawberry patch" has for Berry patch.
    fn means_whole(&self, object: &GardenObject) -> bool {
        self.kinds.is_some() || words(&object.name).iter().any(|word| self.ground_words.contains(word))
    }
}

/// The object alone, for a tool to which it is all one whether the bed or its crop was named.
pub fn object<'a>(context: &Context, plan: &'a FullGarden, name: &Name, day: NaiveDate) -> Result<&'a GardenObject> {
    Ok(place(context, plan, name, day)?.object)
}

/// By id, by name, by part of its name, or by what grows there. A crop's name may stand for a bed that is named after
/// the crop and has none of it, so the caller must not take other plants out of a place that has a `crop`.
pub fn place<'a>(context: &Context, plan: &'a FullGarden, name: &Name, day: NaiveDate) -> Result<Place<'a>> {
    if let Some(object) = by_id_or_whole_name(plan, name)? {
        return Ok(Place { object, crop: None });
    }
    if name.surely_id {
        return Err(no_such_object(name, &plan.objects));
    }
    let asked = Asked::read(&name.text);
    let plants = context.plants()?;
    let crop = crop_called(plants, plan, &asked.telling);
    let holding = objects_holding(plan, &crop, day);

    let mut candidates = Vec::new();
    for object in &plan.objects {
        let is_candidate = if asked.telling.is_empty() {
            asked.kinds.is_some() && asked.fits_kind_of(object)
        } else if holding.contains(&object.id) {
            true
        } else {
            // "The tomatoes" are where they grow, whatever another bed is called.
            let is_crop_elsewhere = !holding.is_empty() && !asked.means_whole(object);
            asked.is_part_of_name(object) && !is_crop_elsewhere && !is_namesake_only(object, &asked, &crop, plants)
        };
        if is_candidate {
            candidates.push(object);
        }
    }

    if let Some(object) = only(name, candidates.iter().copied().filter(|object| asked.fits_kind_of(object)))? {
        let can_hold_crop = holding.contains(&object.id) || object.kind.takes_plants();
        let is_crop = !crop.is_empty() && can_hold_crop && !asked.means_whole(object);
        return Ok(Place { object, crop: is_crop.then_some(crop) });
    }
    if !candidates.is_empty() {
        candidates.extend(plan.objects.iter().filter(|object| asked.fits_kind_of(object)));
        return Err(Mistake(format!(
            "This garden has no object '{}'.\nIt could be: {}. Ask the user which.",
            name.text,
            listed(candidates)
        )));
    }
    match outermost(plan, &asked, day) {
        Some(object) => Ok(Place { object, crop: None }),
        None => Err(no_such_object(name, &plan.objects)),
    }
}

/// Whether an object has the words that were asked for in its name, and is plainly something else.
fn is_namesake_only(object: &GardenObject, asked: &Asked, crop: &[PlantId], plants: &[Plant]) -> bool {
    let its_name = Asked::read(&object.name);
    // "Row 2" is not Pot 2.
    if asked.telling.iter().all(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        return asked.ground_words.iter().any(|word| !its_name.ground_words.contains(word));
    }
    if crop.is_empty() {
        return false;
    }
    // "The roses" are not Rose arch, and "the potato bed" is not Sweet potato bed.
    let is_built = matches!(object.kind, ObjectKind::Path | ObjectKind::Structure);
    let mut named_after = plants.iter().filter(|plant| words(&plant.name) == its_name.telling);
    is_built || named_after.any(|plant| !crop.contains(&plant.id))
}

/// An id that disagrees with the rest of what was said is refused.
fn by_id_or_whole_name<'a>(plan: &'a FullGarden, name: &Name) -> Result<Option<&'a GardenObject>> {
    let Some(object) = resolve::by_id_or_name(name, &plan.objects)? else { return Ok(None) };
    if Some(object.id.0) != name.id || words(&object.name) == words(&name.text) {
        return Ok(Some(object));
    }
    let is_meant_too = |other: &GardenObject| match name.text.rsplit_once('(') {
        // "Bed 3 (id 7)", where 7 is another object's id.
        Some((said, _)) => words(said) == words(&other.name) && words(said) != words(&object.name),
        // "3" is an id, and also the number of Bed 3.
        None => !name.surely_id && words(&other.name).contains(&name.text),
    };
    only(name, plan.objects.iter().filter(|other| other.id == object.id || is_meant_too(other)))
}

fn no_such_object(name: &Name, objects: &[GardenObject]) -> Mistake {
    let mut all: Vec<_> = objects.iter().collect();
    all.sort_by_key(|object| !object.kind.takes_plants());
    Mistake(format!("This garden has no object '{}'.\nIt has: {}.", name.text, listed(all)))
}

/// The objects where a crop grows on a day or today. If it grows in none, those where it is planned.
fn objects_holding(plan: &FullGarden, crop: &[PlantId], day: NaiveDate) -> HashSet<ObjectId> {
    let (mut growing, mut planned) = (HashSet::new(), HashSet::new());
    for planting in plan.plantings.iter().map(|view| &view.planting) {
        if !crop.contains(&planting.plant_id) {
            continue;
        }
        if planting.is_active(day) || planting.is_active(plan.today) {
            growing.insert(planting.object_id);
        } else {
            planned.insert(planting.object_id);
        }
    }
    if growing.is_empty() { planned } else { growing }
}

/// "The west bed", if one lies wholly further that way than the centre of every other of its kind.
fn outermost<'a>(plan: &'a FullGarden, asked: &Asked, day: NaiveDate) -> Option<&'a GardenObject> {
    let ways = [("west", 0, -1.0), ("east", 0, 1.0), ("north", 1, -1.0), ("south", 1, 1.0)];
    let (_, axis, sign) = ways.into_iter().find(|(way, ..)| words(way) == asked.telling)?;
    let kind = asked.kinds.as_ref().and_then(|kinds| kinds.first().copied()).unwrap_or(ObjectKind::Bed);
    let mut alike: Vec<_> = plan.objects.iter().filter(|object| object.kind == kind && object.stands_on(day)).collect();
    let centre = |object: &GardenObject| [object.x_cm, object.y_cm][axis] * sign;
    alike.sort_by(|a, b| centre(b).total_cmp(&centre(a)));
    let [first, second, ..] = alike[..] else { return None };
    first.footprint().iter().all(|corner| corner[axis] * sign > centre(second)).then_some(first)
}

/// The plants that some words ask for. "Potatoes" are Potato and its varieties, and never Sweet potato. A word for a
/// group, as "beans" is, also asks for the garden's plants whose names end in it.
fn crop_called(plants: &[Plant], plan: &FullGarden, asked: &[String]) -> Vec<PlantId> {
    if asked.is_empty() {
        return Vec::new();
    }
    let mut crop: Vec<_> =
        plants.iter().filter(|plant| search::is_called(plant, asked)).map(|plant| plant.id).collect();
    let is_a_whole_name = plants.iter().any(|plant| words(&plant.name) == asked);
    for plant in &plan.plants {
        // A user's own "German red garlic" is garlic, even if it doesn't name the crop that it is a variety of.
        let is_unlinked = plant.owner_id.is_some() && plant.based_on_id.is_none();
        let its_crop = plants.iter().find(|other| other.id == plant.crop()).unwrap_or(plant);
        let ends_so = [plant, its_crop].iter().any(|it| words(&it.name).ends_with(asked));
        if ends_so && (!is_a_whole_name || is_unlinked) {
            crop.push(plant.id);
        }
    }
    let varieties: Vec<_> = plants.iter().filter(|plant| crop.contains(&plant.crop())).map(|plant| plant.id).collect();
    crop.extend(varieties);
    crop
}

/// The plants of an object that a crop's name or id asks for.
pub fn crop_in(context: &Context, plan: &FullGarden, object: &GardenObject, name: &Name) -> Result<Vec<PlantId>> {
    let in_object = plan.plantings.iter().filter(|view| view.planting.object_id == object.id);
    let planted: HashSet<_> = in_object.map(|view| view.planting.plant_id).collect();
    let mut crop = crop_called(context.plants()?, plan, &words(&name.text));
    crop.extend(name.id.map(PlantId));
    crop.retain(|plant| planted.contains(plant));
    if crop.is_empty() {
        let there = plan.plants.iter().filter(|plant| planted.contains(&plant.id));
        return Err(Mistake(format!("{} has no '{}'.\nIt has: {}.", object.name, name.text, listed(there))));
    }
    Ok(crop)
}
