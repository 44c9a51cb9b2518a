//! Works out which object, or which crop in an object, the words for a place stand for. "The garlic bed" is a whole
//! bed, and "the garlic" is only that crop in the bed where it grows.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::{
    Context, Mistake, Name, Result,
    resolve::{self, at_most_one, list_with_ids},
};
use crate::message::beds::{EMPTY_WORDS, POINTING_WORDS, is_empty};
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
/// These words say nothing about an object's kind, and may also mean one crop in a bed, as in "the beet row".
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
    /// If the name is a crop's, these are the plants that count as that crop, and the rest of the object is not meant.
    pub crop: Option<Vec<PlantId>>,
}

/// The words of a name, sorted by what they tell.
struct ParsedName {
    /// The kinds of object that it can mean, if it has a word such as "bed".
    kinds: Option<Vec<ObjectKind>>,
    ground_words: Vec<String>,
    /// The other words, which may be part of an object's name, a crop or a compass point.
    key_words: Vec<String>,
}

impl ParsedName {
    fn parse(name: &str) -> Self {
        let filler = words(FILLER);
        let ground_words = words(GROUND_WORDS);
        let mut asked = Self { kinds: None, ground_words: Vec::new(), key_words: Vec::new() };
        for word in words(name) {
            if let Some((_, kinds)) = KIND_WORDS.iter().find(|(noun, _)| words(noun).contains(&word)) {
                asked.kinds.get_or_insert_default().extend(*kinds);
            } else if ground_words.contains(&word) {
                asked.ground_words.push(word);
            } else if !filler.contains(&word) {
                asked.key_words.push(word);
            }
        }
        asked
    }

    /// Whether an object is of a kind that was asked for. Its name counts for more than its `kind` does: "Pot 3" is a
    /// pot, even if it was drawn as a bed.
    fn fits_kind_of(&self, object: &GardenObject) -> bool {
        let Some(kinds) = &self.kinds else { return true };
        let its_kinds = Self::parse(&object.name).kinds.unwrap_or_else(|| vec![object.kind]);
        its_kinds.iter().any(|kind| kinds.contains(kind))
    }

    fn is_part_of_name(&self, object: &GardenObject) -> bool {
        search::matches(&self.key_words, &object.name).is_some_and(|found| found <= Match::Words)
    }

    /// Whether the name means the whole object and not one crop in it, as "the strawberry patch" does for an object
    /// called Berry patch.
    fn means_whole(&self, object: &GardenObject) -> bool {
        self.kinds.is_some() || words(&object.name).iter().any(|word| self.ground_words.contains(word))
    }
}

/// For a tool that does the same whether a bed or a crop in it was named.
pub fn find_object<'a>(
    context: &Context,
    plan: &'a FullGarden,
    name: &Name,
    day: NaiveDate,
) -> Result<&'a GardenObject> {
    Ok(find_place(context, plan, name, day)?.object)
}

/// The id of the object that a name stands for on a day, which is today by default.
pub fn object_id(context: &Context, name: &Name, day: Option<NaiveDate>) -> Result<ObjectId> {
    context.with_plan_on(day, |plan, day| Ok(find_object(context, plan, name, day)?.id))
}

/// [`object_id`] for an argument that may be left out.
pub fn optional_object_id(context: &Context, name: Option<&Name>, day: Option<NaiveDate>) -> Result<Option<ObjectId>> {
    let Some(name) = name else { return Ok(None) };
    Ok(Some(object_id(context, name, day)?))
}

/// Finds a place by its id, its name, part of its name, what grows there, or a compass point.
///
/// A crop's name may find a bed that is named after the crop but has none of it. So if the place has a `crop`, the
/// caller must not take any other plants out of it.
pub fn find_place<'a>(context: &Context, plan: &'a FullGarden, name: &Name, day: NaiveDate) -> Result<Place<'a>> {
    if let Some(object) = by_id_or_whole_name(plan, name)? {
        return Ok(Place { object, crop: None });
    }
    if name.surely_id {
        return Err(no_such_object(name, &plan.objects));
    }
    if let Some(place) = crop_in_named_object(context, plan, name) {
        return Ok(place);
    }
    let asked = ParsedName::parse(&name.text);
    if let Some(object) = plan.objects.iter().find(|object| Some(object.id) == context.message.focus)
        && !asked.key_words.is_empty()
        && asked.key_words.iter().all(|word| words(POINTING_WORDS).contains(word))
    {
        return Ok(Place { object, crop: None });
    }
    let plants = context.plants()?;
    let crop = plants_of_crop(plants, plan, &asked.key_words);
    let holding = objects_holding(plan, &crop, day);
    let mut candidates: Vec<_> =
        plan.objects.iter().filter(|object| is_candidate(object, &asked, &crop, &holding, plants)).collect();

    let of_right_kind = candidates.iter().copied().filter(|object| asked.fits_kind_of(object));
    if let Some(object) = at_most_one(name, of_right_kind)? {
        let can_hold_crop = holding.contains(&object.id) || object.kind.takes_plants();
        let means_crop = !crop.is_empty() && can_hold_crop && !asked.means_whole(object);
        return Ok(Place { object, crop: if means_crop { Some(crop) } else { None } });
    }
    // Some objects fit the words and others fit the kind, but none fits both.
    if !candidates.is_empty() {
        candidates.extend(plan.objects.iter().filter(|object| asked.fits_kind_of(object)));
        return Err(Mistake::new(format!(
            "This garden has no object '{}'.\nIt could be: {}. Which one is meant?",
            name.text,
            list_with_ids(candidates)
        )));
    }
    if asked.key_words.len() == 1 && words(EMPTY_WORDS).contains(&asked.key_words[0]) {
        let plantable = plan.objects.iter().filter(|object| object.kind.takes_plants() && asked.fits_kind_of(object));
        if let Some(object) = at_most_one(name, plantable.filter(|object| is_empty(plan, object)))? {
            return Ok(Place { object, crop: None });
        }
    }
    match furthest_in_direction(plan, &asked, day) {
        Some(object) => Ok(Place { object, crop: None }),
        None => Err(no_such_object(name, &plan.objects)),
    }
}

/// Finds "the spinach in the salad bed".
fn crop_in_named_object<'a>(context: &Context, plan: &'a FullGarden, name: &Name) -> Option<Place<'a>> {
    let (crop, object) = name.text.split_once(" in ")?;
    let object = find_object(context, plan, &Name::from_text(object), plan.today).ok()?;
    let crop = Name::from_text(crop.trim_start_matches("the "));
    Some(Place { object, crop: Some(find_crop_in(context, plan, object, &crop).ok()?) })
}

/// Whether the name may mean this object. `holding` has the objects where the crop that it names grows.
fn is_candidate(
    object: &GardenObject,
    asked: &ParsedName,
    crop: &[PlantId],
    holding: &HashSet<ObjectId>,
    plants: &[Plant],
) -> bool {
    if asked.key_words.is_empty() {
        return asked.kinds.is_some() && asked.fits_kind_of(object);
    }
    if holding.contains(&object.id) {
        return true;
    }
    // "The tomatoes" are where they grow, whatever another bed is called.
    let is_crop_elsewhere = !holding.is_empty() && !asked.means_whole(object);
    asked.is_part_of_name(object) && !is_crop_elsewhere && !is_false_match(object, asked, crop, plants)
}

/// Whether an object is plainly something else, though its name has the words that were asked for.
fn is_false_match(object: &GardenObject, asked: &ParsedName, crop: &[PlantId], plants: &[Plant]) -> bool {
    let its_name = ParsedName::parse(&object.name);
    // "Row 2" is not Pot 2.
    if asked.key_words.iter().all(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        return asked.ground_words.iter().any(|word| !its_name.ground_words.contains(word));
    }
    if crop.is_empty() {
        return false;
    }
    // "The roses" are not Rose arch, and "the potato bed" is not Sweet potato bed.
    let is_built = matches!(object.kind, ObjectKind::Path | ObjectKind::Structure);
    let mut named_after = plants.iter().filter(|plant| words(&plant.name) == its_name.key_words);
    is_built || named_after.any(|plant| !crop.contains(&plant.id))
}

/// If the id and the rest of the name point to different objects, that is an error.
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
    at_most_one(name, plan.objects.iter().filter(|other| other.id == object.id || is_meant_too(other)))
}

fn no_such_object(name: &Name, objects: &[GardenObject]) -> Mistake {
    let mut all: Vec<_> = objects.iter().collect();
    all.sort_by_key(|object| !object.kind.takes_plants());
    Mistake::new(format!(
        "This garden has no object '{}'.\nIt has: {}. Which one is meant?",
        name.text,
        list_with_ids(all)
    ))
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

/// Finds "the west bed". All of it must lie further that way than the centre of every other object of its kind.
fn furthest_in_direction<'a>(plan: &'a FullGarden, asked: &ParsedName, day: NaiveDate) -> Option<&'a GardenObject> {
    let direction = ["west", "east", "north", "south"].into_iter().find(|word| words(word) == asked.key_words)?;
    // x runs east, and y runs south.
    let distance_that_way = |[x, y]: [f64; 2]| match direction {
        "west" => -x,
        "east" => x,
        "north" => -y,
        _ => y,
    };
    let distance_of_centre = |object: &GardenObject| distance_that_way([object.x_cm, object.y_cm]);

    let kind = asked.kinds.as_ref().and_then(|kinds| kinds.first().copied()).unwrap_or(ObjectKind::Bed);
    let mut objects: Vec<_> =
        plan.objects.iter().filter(|object| object.kind == kind && object.stands_on(day)).collect();
    objects.sort_by(|a, b| distance_of_centre(b).total_cmp(&distance_of_centre(a)));
    let [furthest, next, ..] = objects[..] else { return None };
    let is_clearly_furthest =
        furthest.footprint().iter().all(|corner| distance_that_way(*corner) > distance_of_centre(next));
    if is_clearly_furthest { Some(furthest) } else { None }
}

/// The plants that some words ask for. "Potatoes" are Potato and its varieties, and never Sweet potato. A word for a
/// group, as "beans" is, also asks for the garden's plants whose names end in it.
fn plants_of_crop(plants: &[Plant], plan: &FullGarden, asked: &[String]) -> Vec<PlantId> {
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
        let name_ends_with_asked = words(&plant.name).ends_with(asked) || words(&its_crop.name).ends_with(asked);
        if name_ends_with_asked && (!is_a_whole_name || is_unlinked) {
            crop.push(plant.id);
        }
    }
    let varieties: Vec<_> = plants.iter().filter(|plant| crop.contains(&plant.crop())).map(|plant| plant.id).collect();
    crop.extend(varieties);
    crop
}

/// The plants of an object that a crop's name or id asks for.
pub fn find_crop_in(context: &Context, plan: &FullGarden, object: &GardenObject, name: &Name) -> Result<Vec<PlantId>> {
    let in_object = plan.plantings.iter().filter(|view| view.planting.object_id == object.id);
    let planted: HashSet<_> = in_object.map(|view| view.planting.plant_id).collect();
    let mut crop = plants_of_crop(context.plants()?, plan, &words(&name.text));
    crop.extend(name.id.map(PlantId));
    crop.retain(|plant| planted.contains(plant));
    if crop.is_empty() {
        let there = plan.plants.iter().filter(|plant| planted.contains(&plant.id));
        return Err(Mistake::new(format!(
            "{} has no '{}'.\nIt has: {}.",
            object.name,
            name.text,
            list_with_ids(there)
        )));
    }
    Ok(crop)
}
