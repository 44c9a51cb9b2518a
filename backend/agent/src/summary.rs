//! Describes the garden in words for a model. Each description stays within a budget of tokens, however large the
//! garden is.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use chrono::NaiveDate;

use crate::escape::as_data;
use domain::{
    assistant::chat::ChatRequest,
    climate::report::ClimateReport,
    ids::ObjectId,
    plan::{
        garden::Garden,
        ground::Obstacles,
        object::{GardenObject, Shape},
        planting::Planting,
        sun::{
            Sky,
            exposure::{Daylight, Skyline},
        },
    },
    plants::plant::Plant,
    season::calendar::Almanac,
    season::checks::PlantingWithPlant,
    text,
};
use llm::estimate_tokens;
use service::plan::loading::FullGarden;

/// The budget of the summary that is sent with every turn.
const TURN_TOKENS: usize = 760;
/// The budget of a description that a tool returns.
const TOOL_TOKENS: usize = 2_000;
const NAME_CHARS: usize = 48;
const NOTES_CHARS: usize = 400;
const CROPS_IN_A_LINE: usize = 4;

fn quote(name: &str) -> String {
    as_data(&text::shorten(name, NAME_CHARS))
}

/// The summary that comes before the user's message. If the garden is too large to list, the objects that are
/// selected or that the message mentions come first.
pub fn for_turn(plan: &FullGarden, request: &ChatRequest) -> String {
    let garden = &plan.garden.garden;
    let plantings = PlantingsByObject::new(plan);
    let selected: HashSet<_> = request.selected_object_ids.iter().flatten().collect();

    let mut heading = format!(
        "Today is {} {}. The user's role is {}.\n{}",
        plan.today.format("%A"),
        plan.today,
        plan.garden.role,
        garden_line(garden)
    );
    if let Some(shown) = request.view_date
        && shown != plan.today
    {
        heading.push_str(&format!("\nThe user is looking at the plan for {shown}."));
    }
    let line = |object: &GardenObject| {
        let crops = crops_phrase(object, plantings.in_object(object), plan.today);
        let mark = if selected.contains(&object.id) { " [selected: the user may call it \"this\"]" } else { "" };
        format!("{}{crops}{mark}", object_line(garden, object))
    };
    let mut objects = standing_objects(plan, plan.today);
    let listing = list_within_budget(&heading, objects.iter().map(|object| line(object)), TURN_TOKENS);
    if listing.is_complete {
        return listing.text;
    }

    let message_words: HashSet<_> = text::words(&request.message).into_iter().collect();
    let mentions = |name: &str| text::words(name).iter().filter(|word| message_words.contains(*word)).count();
    objects.sort_by_cached_key(|object| {
        let crop_mentions = plantings.in_object(object).iter().map(|(_, plant)| mentions(&plant.name)).max();
        Reverse(Relevance {
            is_selected: selected.contains(&object.id),
            mentions: mentions(&object.name) + crop_mentions.unwrap_or(0),
            takes_plants: object.kind.takes_plants(),
        })
    });
    list_within_budget(&heading, objects.iter().map(|object| line(object)), TURN_TOKENS).text
}

/// How much an object matters to a message. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Relevance {
    is_selected: bool,
    mentions: usize,
    takes_plants: bool,
}

/// Every object on a day, with its place, its free room, its sun and its crops.
pub fn describe_garden(plan: &FullGarden, day: NaiveDate) -> String {
    let garden = &plan.garden.garden;
    let sun = SunOnDay::new(plan, day);
    let plantings = PlantingsByObject::new(plan);
    let lines = standing_objects(plan, day).into_iter().map(|object| {
        let grown = plantings.in_object(object);
        format!(
            "{}{}{}{}",
            object_line(garden, object),
            place_and_room_phrase(garden, object, grown, day),
            sun_phrase(sun.as_ref(), object),
            crops_phrase(object, grown, day)
        )
    });
    list_within_budget(&format!("On {day}. {}", garden_line(garden)), lines, TOOL_TOKENS).text
}

/// One object with its notes, and each planting that is there on a day or comes later.
pub fn describe_object(plan: &FullGarden, object: &GardenObject, day: NaiveDate) -> String {
    let garden = &plan.garden.garden;
    let mut grown = plan.plantings_with_plants();
    grown.retain(|(planting, _)| planting.object_id == object.id && planting.removed_on.is_none_or(|end| end > day));
    let heading = format!(
        "On {day}:\n{}{}{}{}",
        object_line(garden, object),
        place_and_room_phrase(garden, object, &grown, day),
        sun_phrase(SunOnDay::new(plan, day).as_ref(), object),
        notes_phrase(&object.notes)
    );
    let almanac = plan.almanac();
    let lines = grown.iter().map(|(planting, plant)| planting_line(plan, &almanac, planting, plant));
    list_within_budget(&heading, lines, TOOL_TOKENS).text
}

/// The objects that stand on a day, with those that take plants first.
fn standing_objects(plan: &FullGarden, day: NaiveDate) -> Vec<&GardenObject> {
    let mut objects: Vec<_> = plan.objects.iter().filter(|object| object.stands_on(day)).collect();
    objects.sort_by_key(|object| (!object.kind.takes_plants(), object.id));
    objects
}

struct PlantingsByObject<'a> {
    groups: HashMap<ObjectId, Vec<PlantingWithPlant<'a>>>,
}

impl<'a> PlantingsByObject<'a> {
    fn new(plan: &'a FullGarden) -> Self {
        let mut groups = HashMap::<_, Vec<_>>::new();
        for (planting, plant) in plan.plantings_with_plants() {
            groups.entry(planting.object_id).or_default().push((planting, plant));
        }
        Self { groups }
    }

    fn in_object(&self, object: &GardenObject) -> &[PlantingWithPlant<'a>] {
        self.groups.get(&object.id).map(Vec::as_slice).unwrap_or_default()
    }
}

struct SunOnDay<'a> {
    skyline: Skyline<'a>,
    daylight: Daylight,
}

impl<'a> SunOnDay<'a> {
    /// `None` if the garden has no location.
    fn new(plan: &'a FullGarden, day: NaiveDate) -> Option<Self> {
        let sky = Sky::over(&plan.garden.garden)?;
        Some(Self { skyline: Skyline::new(&plan.objects), daylight: Daylight::new(sky, day) })
    }
}

struct Listing {
    text: String,
    /// Whether every line fitted.
    is_complete: bool,
}

/// The heading, and as many lines as fit in `budget` tokens. Lines that don't fit are never worked out.
fn list_within_budget(heading: &str, lines: impl ExactSizeIterator<Item = String>, budget: usize) -> Listing {
    let total = lines.len();
    let mut text = heading.to_owned();
    let mut tokens = estimate_tokens(heading);
    for (shown, line) in lines.enumerate() {
        tokens += estimate_tokens(&line) + 1;
        if tokens > budget {
            text.push_str(&format!("\n… and {} more, which the tools find by name.", total - shown));
            return Listing { text, is_complete: false };
        }
        text.push('\n');
        text.push_str(&line);
    }
    Listing { text, is_complete: true }
}

/// It leaves out the garden's name, which models mistake for a bed's.
fn garden_line(garden: &Garden) -> String {
    let size = garden.units.size(garden.width_cm, garden.height_cm);
    let mut line = format!("The garden is {size}, {} units.", garden.units);
    let climate = ClimateReport::for_garden(garden);
    if let (Some(last), Some(first)) = (&climate.last_frost, &climate.first_frost) {
        line.push_str(&format!(" Last frost {last}, first frost {first}."));
    } else if climate.frost.is_some() {
        line.push_str(" No frost in most years.");
    }
    if let Some(zone) = &climate.hardiness_zone {
        let coldest = climate.months.iter().map(|month| month.low).fold(f64::INFINITY, f64::min);
        let hottest = climate.months.iter().map(|month| month.high).fold(f64::NEG_INFINITY, f64::max);
        let (coldest, hottest) = (garden.units.temperature(coldest), garden.units.temperature(hottest));
        line.push_str(&format!(" Zone {zone}; winter nights {coldest}, summer days {hottest}."));
    }
    line
}

fn object_line(garden: &Garden, object: &GardenObject) -> String {
    let shape = if object.shape == Shape::Ellipse { "round " } else { "" };
    let size = garden.units.size(object.width_cm, object.height_cm);
    let mut line = format!("- {} (id {}): {shape}{}, {size}", quote(&object.name), object.id, object.kind);
    if object.rotation_deg != 0.0 {
        line.push_str(&format!(", turned {:.0}°", object.rotation_deg));
    }
    if let Some(cover) = object.cover {
        line.push_str(&format!(", cover {cover}"));
    }
    line
}

fn planting_line(plan: &FullGarden, almanac: &Almanac, planting: &Planting, plant: &Plant) -> String {
    let units = plan.garden.garden.units;
    let end = match (planting.removed_on, almanac.expected_end(planting, plant)) {
        (Some(end), _) => format!(" until {end}"),
        (None, Some(end)) => format!(", expected to be over by {end}"),
        (None, None) => String::new(),
    };
    format!(
        "  planting {id}: {count} {name}, {spacing} apart, at x {x} y {y}, from {start}{end}{notes}",
        id = planting.id,
        count = planting.points.len(),
        name = quote(&plant.name),
        spacing = units.spacing(planting.spacing_cm),
        x = units.length(planting.x_cm),
        y = units.length(planting.y_cm),
        start = planting.planted_on,
        notes = notes_phrase(&planting.notes),
    )
}

// Each phrase below goes on the end of a line, so it starts with its own punctuation, or is empty.

/// A turn's summary leaves this out, because there models mistake a bed's compass point for a region of the bed.
fn place_and_room_phrase(
    garden: &Garden,
    object: &GardenObject,
    grown: &[PlantingWithPlant],
    day: NaiveDate,
) -> String {
    const PLACES: [[&str; 3]; 3] =
        [["north-west", "north", "north-east"], ["west", "middle", "east"], ["south-west", "south", "south-east"]];
    let which_third = |cm: f64, side: f64| (cm / side * 3.0).clamp(0.0, 2.0) as usize;
    let place = PLACES[which_third(object.y_cm, garden.height_cm)][which_third(object.x_cm, garden.width_cm)];
    let x = garden.units.length(object.x_cm);
    let y = garden.units.length(object.y_cm);
    let mut phrase = format!(", in the {place}, centre x {x} y {y}");
    if object.kind.takes_plants() {
        let growing = grown.iter().map(|(planting, _)| *planting).filter(|planting| planting.is_active(day));
        let free_tenths = (Obstacles::new(growing).free_share(&object.outline()) * 10.0).round();
        phrase.push_str(&format!(", about {:.0}% free", free_tenths * 10.0));
    }
    phrase
}

fn sun_phrase(sun: Option<&SunOnDay>, object: &GardenObject) -> String {
    match sun {
        Some(sun) if object.kind.takes_plants() => {
            format!(", {} h of sun", sun.skyline.hours_in(object, &sun.daylight))
        }
        _ => String::new(),
    }
}

/// What grows in an object on a day, and then what is planned for later.
fn crops_phrase(object: &GardenObject, grown: &[PlantingWithPlant], day: NaiveDate) -> String {
    let mut growing: BTreeMap<&str, usize> = BTreeMap::new();
    let mut planned: BTreeMap<(NaiveDate, &str), usize> = BTreeMap::new();
    for (planting, plant) in grown {
        if planting.removed_on.is_some_and(|end| end <= day) {
            continue;
        }
        if planting.planted_on > day {
            *planned.entry((planting.planted_on, &plant.name)).or_default() += planting.points.len();
        } else {
            *growing.entry(&plant.name).or_default() += planting.points.len();
        }
    }

    let mut parts = Vec::new();
    if growing.is_empty() && object.kind.takes_plants() {
        parts.push("empty".to_owned());
    }
    for (name, count) in growing {
        parts.push(format!("{count} {}", quote(name)));
    }
    for ((start, name), count) in planned {
        parts.push(format!("{count} {} planned from {start}", quote(name)));
    }
    if parts.is_empty() { String::new() } else { format!("; {}", text::list(&parts, CROPS_IN_A_LINE)) }
}

fn notes_phrase(notes: &str) -> String {
    if notes.is_empty() { String::new() } else { format!(", notes {}", as_data(&text::shorten(notes, NOTES_CHARS))) }
}
