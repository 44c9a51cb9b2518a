//! Says what kind of job each piece of a message is, and joins the pieces that belong to one job.

use super::{
    Known, Message,
    amounts::{self, SEED_WORDS},
    job_calls::{cover_in, direction_in, object_spoken_of},
    likely_calls,
    pieces::{Link, Piece},
};
use crate::{
    day_words::{self, When},
    repeat_words,
};
use domain::text;

const NAMING: &str = "rename|renamed|called|named|call the|call it|call my|name the|name it|name to|name is|name becomes|\
    name should|new name|its name|label it|label the|labelled|labeled|relabel|known as";
/// With a day to come, one of these asks for a reminder.
const FOR_A_REMINDER: &str = "job chore prod poke forget alarm";
const PICKING: &str = "gave yielded cut pulled lifted dug gathered got log tally harvest";
/// A weight with one of these is not a harvest.
pub(super) const NOT_PICKED: &str =
    "compost manure mulch feed fertiliser fertilizer lime want need enough expect sow plant buy bought";
/// A reminder or a note with only these words is about what came before it: "remind me to do that on Friday".
const SAYS_NOTHING_ITSELF: &str = "a an the to of for on in at me my i id us it that this them so be can could would you \
    please do about like want need give set make add put get have down up let dont forget remind reminder reminding nag \
    nudge ping prompt alert note jot write journal diary list task job calendar standing recurring day every each week \
    month setting next tomorrow monday tuesday wednesday thursday friday saturday sunday";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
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

/// Some pieces in a row, which belong together.
pub(super) struct Group {
    pub kind: Option<Kind>,
    link: Link,
    joined_by: String,
    pub text: String,
}

impl Group {
    fn add(&mut self, later: &Group) {
        self.text = format!("{} {}{}", self.text, later.joined_by, later.text);
    }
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
pub(super) fn give_kinds(pieces: Vec<Piece>, whole: &Message, known: &Known) -> Vec<Group> {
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
pub(super) fn join_by_kind(mut groups: Vec<Group>, known: &Known) -> Vec<Group> {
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
