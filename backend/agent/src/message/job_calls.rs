//! Works out the call for one job of a message.

use serde_json::{Value, json};

use super::{
    Job, Known, Message, amounts, beds,
    job_kinds::{Kind, NOT_PICKED},
    likely_calls,
};
use domain::plan::object::GardenObject;

const COVERS: [(&str, &str); 2] = [("net", "net|netted|netting|mesh"), ("fleece", "fleece|fleeced")];
const DIRECTIONS: [&str; 4] = ["north", "south", "east", "west"];
const MOVING_A_CROP: &str = "move|moved|moving|shift|shifted|relocate|transfer|transplant|transplanted|rehome|new home|\
    belong|them across|it across|them over|it over";

pub(super) fn plain_planting_jobs(words: &Message, known: &Known) -> Vec<Job> {
    let job = |tool, arguments| Job { tool, arguments: Some(arguments), object_name: None, words: words.clone() };
    if let Some(arguments) = crop_move_arguments(words, known) {
        return vec![job("update_planting", arguments)];
    }
    Vec::from_iter(likely_calls::read(words, known.plan).iter().map(|call| job(call.tool, json!(call))))
}

/// For a crop that grows already and is to go to an empty bed, in place of where it is.
fn crop_move_arguments(words: &Message, known: &Known) -> Option<Value> {
    let mut crops = words.crop_mentions();
    crops.retain(|crop| !words.is_kept(crop));
    let [crop] = crops[..] else { return None };
    if !words.has_a_phrase(MOVING_A_CROP)
        || !words.new_crops().is_empty()
        || words.has_any_number()
        || words.has_any("some half")
    {
        return None;
    }
    let is_meant = |bed: &&GardenObject| {
        bed.kind.takes_plants()
            && (words.objects_named.contains(&bed.id) || words.describes_an_empty_bed())
            && beds::is_empty(known.plan, bed)
    };
    let [bed] = Vec::from_iter(known.plan.objects.iter().filter(is_meant).take(2))[..] else { return None };
    Some(json!({ "object": crop.plant.name, "toObject": bed.name }))
}

/// A crop that is named beside another job may be only talk, so without a plain call it needs a bed or an order.
pub(super) fn planting_among_other_jobs(mut words: Message, earlier: &Message, known: &Known) -> Vec<Job> {
    let points_back = !words.names_something_in_the_garden()
        && words.has_a_phrase("it|its|them|their|there|that bed|the bed|the pot");
    // In "I picked the last spinach, so sow chard there", the rest of the spinach's bed is not meant.
    if points_back && !earlier.growing_crops.is_empty() {
        let focus = words.focus;
        words = Message::with_words(&format!("{} (the {})", words.text, earlier.growing_crops.join(" the ")), known);
        words.focus = focus;
        words.beds = words.read_beds(known.plan);
    }
    words.beds.points |= points_back;
    let jobs = plain_planting_jobs(&words, known);
    if !jobs.is_empty() {
        return jobs;
    }
    let focus = known.plan.objects.iter().find(|object| points_back && Some(object.id) == words.focus);
    let bed = object_spoken_of(&words, known).or(focus).filter(|object| object.kind.takes_plants());
    let is_wanted = words.gives_an_order() || words.has_a_wish();
    let has_a_new_crop = !words.new_crops().is_empty();
    let tool = match bed {
        Some(bed) if beds::is_empty(known.plan, bed) && words.names_a_crop() => "fill_region",
        Some(_) if has_a_new_crop && (words.beds.swap.is_some() || likely_calls::speaks_of_replacing(&words)) => {
            "replant"
        }
        Some(_) if is_wanted && !has_a_new_crop && likely_calls::speaks_of_taking_out(&words) => "clear_object",
        _ if has_a_new_crop && (words.gives_an_order() || words.beds.fills_an_empty_bed) => "fill_region",
        _ => return Vec::new(),
    };
    vec![Job { tool, arguments: None, object_name: focus.map(|object| object.name.clone()), words }]
}

pub(super) fn job_of_kind(kind: Kind, mut words: Message, earlier: &Message, known: &Known) -> Job {
    let own_object = object_spoken_of(&words, known);
    let object = own_object.or(known.plan.objects.iter().find(|object| Some(object.id) == words.focus));
    let crop = match (&words.crops[..], &earlier.crops[..]) {
        ([crop], _) | ([], [crop]) => Some(crop.clone()),
        ([], _) => object.and_then(|object| beds::only_crop_in(known.plan, object)),
        _ => None,
    };
    let (tool, arguments) = match kind {
        Kind::Task => ("add_task", None),
        Kind::TaskDone => ("complete_task", None),
        Kind::Note => ("add_journal_entry", None),
        Kind::Seed => ("add_seed_lot", crop.and_then(|crop| seed_arguments(&crop, &words))),
        Kind::Harvest => ("log_harvest", crop.and_then(|crop| harvest_arguments(&crop, &words))),
        Kind::Cover => ("update_object", object.and_then(|object| cover_arguments(object, &words))),
        Kind::Move => ("update_object", object.and_then(|object| move_arguments(object, &words))),
        Kind::Rename | Kind::Planting => ("update_object", None),
    };
    let refers_back =
        own_object.is_none() && matches!(kind, Kind::Rename | Kind::Note) && words.has_any("it its there");
    let object_name = object.filter(|_| refers_back).map(|object| object.name.clone());
    words.only_tool = Some(tool);
    Job { tool, arguments, object_name, words }
}

/// The one object that some words name, or else the one in which their one crop grows.
pub(super) fn object_spoken_of<'a>(words: &Message, known: &Known<'a>) -> Option<&'a GardenObject> {
    let mut ids = words.objects_named.clone();
    if let ([], [crop]) = (&ids[..], &words.growing_crops[..]) {
        let plantings = known.plan.plantings_with_plants();
        ids.extend(plantings.iter().filter(|(_, plant)| plant.name == *crop).map(|(planting, _)| planting.object_id));
    }
    let first = *ids.first()?;
    if ids.iter().any(|id| *id != first) {
        return None;
    }
    known.plan.objects.iter().find(|object| object.id == first)
}

fn seed_arguments(crop: &str, words: &Message) -> Option<Value> {
    let (quantity, unit) = amounts::seed(words)?;
    Some(json!({ "plant": crop, "quantity": quantity, "unit": unit }))
}

fn harvest_arguments(crop: &str, words: &Message) -> Option<Value> {
    if words.has_any(NOT_PICKED) && !words.has_any("picked harvested") {
        return None;
    }
    let mut arguments = json!({ "plant": crop });
    if let Some(weight) = amounts::weight(words) {
        arguments["weight"] = weight.into();
    } else if words.has_a_weight() {
        return None;
    }
    if let Some(count) = amounts::count_of_crop(words) {
        arguments["count"] = count.into();
    }
    if arguments == json!({ "plant": crop }) { None } else { Some(arguments) }
}

fn cover_arguments(object: &GardenObject, words: &Message) -> Option<Value> {
    if words.has_any("off remove removed uncover no not dont without gone") {
        return None;
    }
    Some(json!({ "object": object.name, "cover": cover_in(words)? }))
}

fn move_arguments(object: &GardenObject, words: &Message) -> Option<Value> {
    // "2 m east of the shed" is a place, and "50 cm east" for a crop is not its bed's move.
    if words.objects_named.is_empty() || words.has_a_phrase("north of|south of|east of|west of|wide|long|extend") {
        return None;
    }
    Some(json!({ "object": object.name, "moveBy": amounts::length(words)?, "direction": direction_in(words)? }))
}

pub(super) fn cover_in(words: &Message) -> Option<&'static str> {
    COVERS.iter().find(|(_, phrases)| words.has_a_phrase(phrases)).map(|(cover, _)| *cover)
}

pub(super) fn direction_in(words: &Message) -> Option<&'static str> {
    let is_named = |direction: &&str| words.has_a_phrase(&format!("{direction}|{direction}ward"));
    match Vec::from_iter(DIRECTIONS.into_iter().filter(is_named))[..] {
        [direction] if !words.has_any("half side end") => Some(direction),
        _ => None,
    }
}
