//! The garden in words for a model, bounded in size however large the garden is.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::NaiveDate;
use serde::Serialize;

use domain::{
    assistant::chat::ChatRequest,
    ids::ObjectId,
    plan::{
        garden::Garden,
        ground::Obstacles,
        object::{GardenObject, Shape},
        sun::{
            Sky,
            exposure::{Daylight, Skyline},
        },
    },
    season::checks::PlantingWithPlant,
    text,
};
use llm::estimate_tokens;
use service::plan::loading::FullGarden;

const TURN_TOKENS: usize = 900;
const TOOL_TOKENS: usize = 2_000;
const NAME_CHARS: usize = 48;
const CROPS_IN_A_LINE: usize = 4;

/// JSON with no `<` left in it, so that other people's text can't close a tag or imitate a model's
/// special tokens.
pub fn as_data(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace('<', "\\u003c")
}

fn quote(name: &str) -> String {
    as_data(&text::shorten(name, NAME_CHARS))
}

/// What comes before the user's message. In a garden too large to list, the objects that are
/// selected or that the message mentions come first.
pub fn for_turn(plan: &FullGarden, request: &ChatRequest) -> String {
    let patches = by_object(plan);
    let selected: HashSet<_> = request.selected_object_ids.iter().flatten().collect();
    let said: HashSet<_> = text::words(&request.message).into_iter().collect();
    let mentions = |name: &str| text::words(name).iter().filter(|word| said.contains(*word)).count();

    let mut heading = format!(
        "Today is {}. The user's role is {}.\n{}",
        plan.today,
        plan.garden.role,
        garden_line(&plan.garden.garden)
    );
    if let Some(shown) = request.view_date.filter(|shown| *shown != plan.today) {
        heading.push_str(&format!("\nThe user is looking at the plan for {shown}."));
    }
    let grown = |object: &GardenObject| patches.get(&object.id).map_or(&[][..], Vec::as_slice);
    let relevance = |object: &GardenObject| {
        let crops = grown(object).iter().map(|(_, plant)| mentions(&plant.name)).max().unwrap_or(0);
        (selected.contains(&object.id), mentions(&object.name) + crops, object.kind.takes_plants())
    };
    let line = |object: &GardenObject| {
        let mark = if selected.contains(&object.id) { " [selected: the user may call it \"this\"]" } else { "" };
        format!("{}{}{mark}", object_line(&plan.garden.garden, object), crops(object, grown(object), plan.today))
    };
    let mut objects: Vec<_> = plan.objects.iter().filter(|object| object.stands_on(plan.today)).collect();
    objects.sort_by_key(|object| (!object.kind.takes_plants(), object.id));
    let (whole, complete) = bounded(&heading, objects.iter().map(|object| line(object)), TURN_TOKENS);
    if complete {
        return whole;
    }
    objects.sort_by_cached_key(|object| std::cmp::Reverse(relevance(object)));
    bounded(&heading, objects.iter().map(|object| line(object)), TURN_TOKENS).0
}

/// Every object on a day, with its place and its free room.
pub fn of_garden(plan: &FullGarden, day: NaiveDate) -> String {
    let sun = sun_on(plan, day);
    let (patches, garden) = (by_object(plan), &plan.garden.garden);
    let mut objects: Vec<_> = plan.objects.iter().filter(|object| object.stands_on(day)).collect();
    objects.sort_by_key(|object| (!object.kind.takes_plants(), object.id));
    let lines = objects.iter().map(|object| {
        let grown = patches.get(&object.id).map_or(&[][..], Vec::as_slice);
        format!(
            "{}{}{}{}",
            object_line(garden, object),
            place_and_room(garden, object, grown, day),
            sun(object),
            crops(object, grown, day)
        )
    });
    bounded(&format!("On {day}. {}", garden_line(garden)), lines, TOOL_TOKENS).0
}

/// One object with its notes, and each planting that is there on a day or comes later.
pub fn of_object(plan: &FullGarden, object: &GardenObject, day: NaiveDate) -> String {
    let garden = &plan.garden.garden;
    let mut grown = by_object(plan).remove(&object.id).unwrap_or_default();
    grown.retain(|(planting, _)| planting.removed_on.is_none_or(|end| end > day));
    let mut heading =
        format!("On {day}:\n{}{}", object_line(garden, object), place_and_room(garden, object, &grown, day));
    heading.push_str(&sun_on(plan, day)(object));
    heading.push_str(&notes(&object.notes));
    let lines = grown.iter().map(|(planting, plant)| {
        let end = match (planting.removed_on, plan.almanac().end(plant, planting.planted_on)) {
            (Some(end), _) => format!(" until {end}"),
            (None, Some(end)) => format!(", expected to be over by {end}"),
            (None, None) => String::new(),
        };
        let [x, y, spacing] = [planting.x_cm, planting.y_cm, planting.spacing_cm].map(|cm| garden.units.length(cm));
        let (id, count, name, start) = (planting.id, planting.points.len(), quote(&plant.name), planting.planted_on);
        format!(
            "  planting {id}: {count} {name}, {spacing} apart, at x {x} y {y}, from {start}{end}{}",
            notes(&planting.notes)
        )
    });
    bounded(&heading, lines, TOOL_TOKENS).0
}

/// A bed's hours of direct sun, in words; nothing if the garden has no location.
fn sun_on(plan: &FullGarden, day: NaiveDate) -> impl Fn(&GardenObject) -> String {
    let sun = Sky::over(&plan.garden.garden).map(|sky| (Skyline::new(&plan.objects), Daylight::new(sky, day)));
    move |object| match &sun {
        Some((skyline, daylight)) if object.kind.takes_plants() => {
            format!(", {} h of sun", skyline.hours_in(object, daylight))
        }
        _ => String::new(),
    }
}

fn by_object(plan: &FullGarden) -> HashMap<ObjectId, Vec<PlantingWithPlant<'_>>> {
    let mut grouped = HashMap::<_, Vec<_>>::new();
    for patch in plan.patches() {
        grouped.entry(patch.0.object_id).or_default().push(patch);
    }
    grouped
}

/// As many lines as fit, and whether that is all of them.
fn bounded(heading: &str, lines: impl ExactSizeIterator<Item = String>, budget: usize) -> (String, bool) {
    let (mut text, total) = (heading.to_owned(), lines.len());
    let mut used = estimate_tokens(heading);
    for (shown, line) in lines.enumerate() {
        used += estimate_tokens(&line) + 1;
        if used > budget {
            return (format!("{text}\n… and {} more, which the tools find by name.", total - shown), false);
        }
        text = format!("{text}\n{line}");
    }
    (text, true)
}

fn garden_line(garden: &Garden) -> String {
    let frosts = garden.last_frost.as_ref().zip(garden.first_frost.as_ref());
    let frosts = frosts.map(|(last, first)| format!(" Last frost {last}, first frost {first}.")).unwrap_or_default();
    // Without its name, which gets mistaken for a bed's.
    format!("The garden is {}, {} units.{frosts}", garden.units.size(garden.width_cm, garden.height_cm), garden.units)
}

fn object_line(garden: &Garden, object: &GardenObject) -> String {
    let shape = if object.shape == Shape::Ellipse { "round " } else { "" };
    let turned =
        if object.rotation_deg == 0.0 { String::new() } else { format!(", turned {:.0}°", object.rotation_deg) };
    let size = garden.units.size(object.width_cm, object.height_cm);
    format!("- {} (id {}): {shape}{}, {size}{turned}", quote(&object.name), object.id, object.kind)
}

/// Kept out of a turn's summary, where a bed's compass point gets mistaken for a region of it.
fn place_and_room(garden: &Garden, object: &GardenObject, grown: &[PlantingWithPlant], day: NaiveDate) -> String {
    let third = |cm: f64, side: f64| (cm / side * 3.0).clamp(0.0, 2.0) as usize;
    let places =
        [["north-west", "north", "north-east"], ["west", "middle", "east"], ["south-west", "south", "south-east"]];
    let place = places[third(object.y_cm, garden.height_cm)][third(object.x_cm, garden.width_cm)];
    let centre = format!(
        ", in the {place}, centre x {} y {}",
        garden.units.length(object.x_cm),
        garden.units.length(object.y_cm)
    );
    if !object.kind.takes_plants() {
        return centre;
    }
    let active = Obstacles::new(grown.iter().map(|patch| patch.0).filter(|planting| planting.is_active(day)));
    format!("{centre}, about {:.0}% free", (active.free_share(&object.outline()) * 10.0).round() * 10.0)
}

fn crops(object: &GardenObject, grown: &[PlantingWithPlant], day: NaiveDate) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for (planting, plant) in grown.iter().filter(|(planting, _)| planting.removed_on.is_none_or(|end| end > day)) {
        let later = Some(planting.planted_on).filter(|start| *start > day);
        *counts.entry((later, &plant.name)).or_default() += planting.points.len();
    }
    let empty =
        (object.kind.takes_plants() && counts.keys().all(|(later, _)| later.is_some())).then(|| "empty".to_owned());
    let crops = counts.into_iter().map(|((later, name), count)| {
        format!("{count} {}{}", quote(name), later.map(|start| format!(" planned from {start}")).unwrap_or_default())
    });
    let all: Vec<_> = empty.into_iter().chain(crops).collect();
    if all.is_empty() { String::new() } else { format!("; {}", text::list(&all, CROPS_IN_A_LINE)) }
}

fn notes(notes: &str) -> String {
    if notes.is_empty() { String::new() } else { format!(", notes {}", as_data(&text::shorten(notes, 400))) }
}
