//! Divides a message into its jobs. A job is known more by what it names than by its verb: a weight of a crop is a
//! harvest, however it is put. A small model does all the jobs of a message only if it is shown a call for each.

use serde_json::{Value, json};

use super::{
    Known, Message,
    amounts::{self, SEED_WORDS},
    beds, likely_calls,
    pieces::{self, Link, Piece},
};
use crate::{
    day_words::{self, When},
    repeat_words,
};
use domain::{plan::object::GardenObject, text};

/// A message with a phrase for one of these is not divided, as their words may be anything: "a new bed called Peas".
const NEVER_DIVIDED: [&str; 7] =
    ["update_planting", "goal_loop_start", "set_place", "plan_season", "create_object", "create_plant", "undo"];
const MOST_WORDS: usize = 80;
const NAMING: &str = "rename|renamed|called|named|call the|call it|call my|name the|name it|name to|name is|name becomes|\
    name should|new name|its name|label it|label the|labelled|labeled|relabel|known as";
const COVERS: [(&str, &str); 2] = [("net", "net|netted|netting|mesh"), ("fleece", "fleece|fleeced")];
const DIRECTIONS: [&str; 4] = ["north", "south", "east", "west"];
const MOVING_A_CROP: &str = "move|moved|moving|shift|shifted|relocate|transfer|transplant|transplanted|rehome|new home|\
    belong|them across|it across|them over|it over";
/// With a day to come, one of these asks for a reminder.
const FOR_A_REMINDER: &str = "job chore prod poke forget alarm";
const PICKING: &str = "gave yielded cut pulled lifted dug gathered got log tally harvest";
/// A weight with one of these is not a harvest.
const NOT_PICKED: &str =
    "compost manure mulch feed fertiliser fertilizer lime want need enough expect sow plant buy bought";
/// A reminder or a note with only these words is about what came before it: "remind me to do that on Friday".
const SAYS_NOTHING_ITSELF: &str = "a an the to of for on in at me my i id us it that this them so be can could would you \
    please do about like want need give set make add put get have down up let dont forget remind reminder reminding nag \
    nudge ping prompt alert note jot write journal diary list task job calendar standing recurring day every each week \
    month setting next tomorrow monday tuesday wednesday thursday friday saturday sunday";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Task,
    TaskDone,
    Note,
    Seed,
    Harvest,
    Rename,
    Cover,
    Move,
    Planting,
}

/// One thing that a message asks for.
#[derive(Debug, Clone)]
pub struct Job {
    pub tool: &'static str,
    /// All that the call needs, if the words leave no doubt.
    pub arguments: Option<Value>,
    /// The object that the job is about, if only another job names it.
    pub object_name: Option<String>,
    /// Its share of the message.
    pub words: Message,
}

impl Job {
    /// Whether a call of this tool may be the one for this job.
    pub fn is_done_by(&self, tool: &str) -> bool {
        let planting = ["replant", "fill_region", "clear_object", "place_planting", "update_planting", "delete_object"];
        self.tool == tool || (planting.contains(&self.tool) && planting.contains(&tool))
    }
}

/// Some pieces in a row, which belong together.
struct Group {
    kind: Option<Kind>,
    link: Link,
    joined_by: String,
    text: String,
}

impl Group {
    fn add(&mut self, later: &Group) {
        self.text = format!("{} {}{}", self.text, later.joined_by, later.text);
    }
}

/// None at all if the message is in doubt.
pub(super) fn read(message: &Message, known: &Known) -> Vec<Job> {
    let is_too_long = message.words.len().max(message.text.split_whitespace().count()) > MOST_WORDS;
    if message.is_an_answer || is_too_long || NEVER_DIVIDED.iter().any(|tool| message.has_a_phrase_for(tool)) {
        return Vec::new();
    }
    let mut groups = give_kinds(pieces::cut(&message.text), message, known);
    let is_only_planting = groups.iter().all(|group| matches!(group.kind, None | Some(Kind::Planting)));
    if is_only_planting {
        let jobs = plain_planting_jobs(message, known);
        if !jobs.is_empty() {
            return jobs;
        }
    }
    groups = join_by_kind(groups, known);

    let mut jobs = Vec::new();
    let mut earlier_text = String::new();
    for group in &groups {
        let earlier = Message::with_words(&earlier_text, known);
        let mut words = Message::with_words(&group.text, known);
        words.focus = object_spoken_of(&earlier, known).map(|object| object.id).or(message.focus);
        words.has_context = message.has_context || !earlier_text.is_empty();
        words.has_a_selection = message.has_a_selection;
        words.last_turn = message.last_turn.clone();
        words.beds = words.read_beds(known.plan);
        match group.kind {
            Some(Kind::Planting) => jobs.extend(planting_among_other_jobs(words, &earlier, known)),
            Some(kind) => jobs.push(job_of_kind(kind, words, &earlier, known)),
            None => {}
        }
        earlier_text = format!("{earlier_text} {}", group.text);
    }
    // A part of a message may seem plain when the whole is not, as the rest may narrow it.
    if is_only_planting && jobs.len() < 2 { Vec::new() } else { jobs }
}

/// What a piece asks for, if its own words show that.
fn kind_of(piece: &Message, whole: &Message) -> Option<Kind> {
    // "If I had a pound for every courgette" is no harvest.
    let has_a_weight = amounts::weight(piece).is_some() && !piece.has_a_phrase("if|pound for|pound each");
    let has_an_object = !whole.objects_named.is_empty() || whole.focus.is_some() || !whole.growing_crops.is_empty();
    let repeats = !repeat_words::find_all(&piece.text).is_empty();
    let is_sown = piece.has_any("sow plant fill") || !piece.objects_named.is_empty();
    let has_seed = piece.has_any(SEED_WORDS) && amounts::seed(piece).is_some();
    let is_picked = has_a_weight && !piece.has_any(NOT_PICKED) && !piece.has_any(SEED_WORDS);
    let is_counted = amounts::count_of_crop(piece).is_some() && piece.has_any(PICKING) && piece.new_crops().is_empty();

    let names_another_day = piece.days.iter().any(|when| !matches!(when, When::DaysAway(..=0)));
    let is_for_a_day = names_another_day && piece.has_any(FOR_A_REMINDER) && !piece.has_any("sow plant fill");
    let ticks_off = (piece.has_any("check checked cross crossed strike struck") && piece.has_any("off"))
        || (piece.has_any("mark") && piece.has_any("done complete completed"));

    if piece.has_a_phrase_for("complete_task") || ticks_off {
        Some(Kind::TaskDone)
    } else if piece.has_a_phrase_for("add_task") || (repeats && !is_sown) || is_for_a_day {
        Some(Kind::Task)
    } else if piece.has_a_phrase_for("add_journal_entry") && (!is_picked || piece.has_any("journal diary")) {
        Some(Kind::Note)
    } else if (has_seed || piece.has_a_phrase_for("add_seed_lot")) && !is_sown {
        Some(Kind::Seed)
    } else if is_picked
        || is_counted
        || (piece.has_a_phrase_for("log_harvest") && piece.objects_named.is_empty() && !piece.has_any(SEED_WORDS))
    {
        Some(Kind::Harvest)
    } else if has_an_object && piece.has_a_phrase(NAMING) {
        Some(Kind::Rename)
    } else if has_an_object && cover_in(piece).is_some() && piece.new_crops().is_empty() {
        Some(Kind::Cover)
    } else if has_an_object
        && amounts::length(piece).is_some()
        && direction_in(piece).is_some()
        && !piece.has_any("sow")
    {
        Some(Kind::Move)
    } else if !piece.new_crops().is_empty()
        || likely_calls::speaks_of_taking_out(piece)
        || piece.has_any("sow replace swap replant")
    {
        Some(Kind::Planting)
    } else {
        None
    }
}

/// Gives each piece its kind. The text of a reminder or a note may say anything, so it takes in the pieces after it.
fn give_kinds(pieces: Vec<Piece>, whole: &Message, known: &Known) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for Piece { link, joined_by, text } in pieces {
        let group = Group { kind: kind_of(&Message::with_words(&text, known), whole), link, joined_by, text };
        match groups.last_mut() {
            Some(last) if continues_a_task_or_note(last, &group) => last.add(&group),
            _ => groups.push(group),
        }
    }
    groups
}

fn continues_a_task_or_note(last: &Group, next: &Group) -> bool {
    let is_a_task_or_note = |group: &Group| matches!(group.kind, Some(Kind::Task | Kind::Note));
    if !is_a_task_or_note(last) || (is_a_task_or_note(next) && next.kind != last.kind) {
        return false;
    }
    // In "remind me to buy compost on Tuesday and clear the bed", the day ends the reminder.
    let ends_with_a_day = last.text.rsplit(' ').next().is_some_and(|word| day_words::parse(word).is_some());
    next.link == Link::Pause || (next.link == Link::And && !ends_with_a_day)
}

/// Joins each piece of no kind to the job of its sentence, and then the pieces of one kind to each other.
fn join_by_kind(mut groups: Vec<Group>, known: &Known) -> Vec<Group> {
    for index in 0..groups.len() {
        if groups[index].kind.is_some() {
            continue;
        }
        let before = index.checked_sub(1).and_then(|earlier| groups[earlier].kind);
        let later = &groups[index + 1..];
        let in_sentence = later.iter().take_while(|group| group.link != Link::NewSentence).find_map(|group| group.kind);
        let after = later.iter().find_map(|group| group.kind);
        // "Record the weight" is about what came before it.
        let words = Message::with_words(&groups[index].text, known);
        let refers_back = words.gives_an_order() && !words.names_something_in_the_garden();
        groups[index].kind = match groups[index].link {
            Link::NewSentence if !refers_back => in_sentence.or(before).or(after),
            _ => before.or(after),
        };
    }

    let mut joined: Vec<Group> = Vec::new();
    for group in groups {
        let Some(last) = joined.last_mut() else {
            joined.push(group);
            continue;
        };
        let words = Message::with_words(&group.text, known);
        let is_a_task_or_note = matches!(group.kind, Some(Kind::Task | Kind::Note | Kind::TaskDone));
        let is_about_the_last = is_a_task_or_note
            && matches!(last.kind, Some(Kind::Planting | Kind::Cover | Kind::Move))
            && matches!(group.link, Link::NewSentence | Link::Pause)
            && (group.kind == Some(Kind::TaskDone) || says_nothing_itself(&words));
        let is_another_job = is_another_of_its_kind(&group, &words, &Message::with_words(&last.text, known), known);
        if is_about_the_last || (last.kind == group.kind && !is_another_job) {
            last.kind = group.kind;
            last.add(&group);
        } else {
            joined.push(group);
        }
    }
    joined
}

fn is_another_of_its_kind(group: &Group, words: &Message, last: &Message, known: &Known) -> bool {
    let both = [words, last];
    match group.kind {
        Some(Kind::Task) => both.iter().all(|one| one.has_a_phrase_for("add_task")) && !says_nothing_itself(words),
        Some(Kind::Harvest) => {
            both.iter().all(|one| one.names_a_crop() && one.has_any_number()) && words.crops != last.crops
        }
        Some(Kind::Planting | Kind::Cover | Kind::Rename) => match both.map(|one| object_spoken_of(one, known)) {
            [Some(object), Some(other)] => object.id != other.id,
            _ => false,
        },
        _ => false,
    }
}

pub(super) fn says_nothing_itself(words: &Message) -> bool {
    let empty_words = text::words(SAYS_NOTHING_ITSELF);
    let is_in_a_date = |word: &String| word.starts_with(char::is_numeric) || day_words::parse(word).is_some();
    words.words.iter().all(|word| empty_words.contains(word) || is_in_a_date(word))
}

fn plain_planting_jobs(words: &Message, known: &Known) -> Vec<Job> {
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
fn planting_among_other_jobs(mut words: Message, earlier: &Message, known: &Known) -> Vec<Job> {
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

fn job_of_kind(kind: Kind, mut words: Message, earlier: &Message, known: &Known) -> Job {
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
fn object_spoken_of<'a>(words: &Message, known: &Known<'a>) -> Option<&'a GardenObject> {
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

fn cover_in(words: &Message) -> Option<&'static str> {
    COVERS.iter().find(|(_, phrases)| words.has_a_phrase(phrases)).map(|(cover, _)| *cover)
}

fn direction_in(words: &Message) -> Option<&'static str> {
    let is_named = |direction: &&str| words.has_a_phrase(&format!("{direction}|{direction}ward"));
    match Vec::from_iter(DIRECTIONS.into_iter().filter(is_named))[..] {
        [direction] if !words.has_any("half side end") => Some(direction),
        _ => None,
    }
}
