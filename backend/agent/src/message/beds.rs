//! Finds the beds that a message names, and what it says of them.

use super::{JOINS_TWO_JOBS, Message, has_in_a_row, likely_calls};
use domain::{plan::object::GardenObject, text};
use service::plan::loading::FullGarden;

/// "The empty bed" is the one in which nothing grows or is planned.
pub const EMPTY_WORDS: &str =
    "empty free unused vacant bare leere leeren freie freien lege vrije vide libre vacio vacia";
/// With one of these, a bed that is named may be a landmark or an exception, and not where the work is.
const POINTS_ELSEWHERE: &str = "next beside near behind opposite from like as than except but not dont leave keep other \
    another else elsewhere somewhere wherever every each all both move by left right north south east west front between \
    alongside facing above below under after before nearest closest";
/// These mean one bed, and don't say which.
const SOME_BED: &str = "one of the beds|one of my beds|one of our beds|one bed|a bed|the bed|this bed|my bed";
/// After "the bed", these go on with the request. Any other word may say which bed: "the bed Ann dug".
const SAYS_NOTHING_OF_WHICH: &str = "needs is looks has can could should please now today tomorrow again and out up to \
    for over into instead";
/// With one of these, a bed is described, or the choice is left to the assistant.
const DESCRIBES_A_BED: &str = "north south east west left right top bottom middle first last biggest largest smallest big \
    small round long sunniest shadiest oldest newest by near next behind with where which nearest closest any \
    whichever choose pick best back front corner against along under beside between";
const CLEARING: &str = "rip pull dig ditch scrap rid remove delete clear empty";
const RESHAPING: &str = "move shift slide rotate bigger wider longer shorter narrower rename resize";
/// These stand for what is selected on screen, or was last spoken of.
pub const POINTING_WORDS: &str = "here this that it there them those these one selected current";
/// These say no more of where, in a message that follows on from another.
const AROUND_A_FOLLOW_UP: &str = "ok okay right then bed pot fill make hmm oh ah good great fine lovely perfect cool thanks \
    actually no yes so well wait sorry on second thought go can should be is rather prefer better try use do stick pop \
    bung chuck all whole everything what lose over give mind changed my ive few";
/// A message with only these words, and the names of new crops, says nothing of where.
const NO_PLACE_WORDS: &str = "get rid of take pull rip dig clear empty remove delete wipe swap change replace switch \
    turn out up off for to into with in instead plant sow put grow something some nice else different new i id we wed want \
    like lets have can could you please now just me a the and";
const TAKING_OUT: &str = "rip pull dig bin ditch scrap lose rid remove replace swap switch change instead take took \
    raus entferne ersetze statt enleve arrache retire remplace quita saca arranca cambia haal weg vervang";

/// What a message says about the garden's beds.
#[derive(Debug, Clone, Default)]
pub struct BedsNamed {
    /// It asks for a crop in a bed that is empty.
    pub fills_an_empty_bed: bool,
    /// It takes out one crop that grows, and names one that doesn't: their names, in that order.
    pub swap: Option<(String, String)>,
    /// It is about one of several beds, and nothing says which.
    pub is_unclear: bool,
    /// It asks for a crop, takes nothing out, and says nothing of where.
    pub any_bed_will_do: bool,
    /// It has an "it" or a "there", and no known word that says where.
    pub points: bool,
    /// Its "it" or "there" is all that says where, as all its words are known.
    pub only_points: bool,
}

pub fn is_empty(plan: &FullGarden, bed: &GardenObject) -> bool {
    plan.plantings.iter().all(|view| view.planting.object_id != bed.id)
}

fn grows_in(plan: &FullGarden, bed: &GardenObject, crop: &str) -> bool {
    plan.plantings_with_plants().iter().any(|(planting, plant)| planting.object_id == bed.id && plant.name == crop)
}

/// The name of the one crop that grows or is planned in an object.
pub fn only_crop_in(plan: &FullGarden, object: &GardenObject) -> Option<String> {
    let mut plantings = plan.plantings_with_plants();
    plantings.retain(|(planting, _)| planting.object_id == object.id);
    let (_, first) = plantings.first()?;
    if plantings.iter().all(|(_, plant)| plant.id == first.id) { Some(first.name.clone()) } else { None }
}

impl Message {
    pub(super) fn read_beds(&self, plan: &FullGarden) -> BedsNamed {
        let beds = Vec::from_iter(plan.objects.iter().filter(|object| object.kind.takes_plants()));
        let named = Vec::from_iter(beds.iter().copied().filter(|bed| self.mentions(&bed.name)));
        let names_an_empty_bed = self.describes_an_empty_bed() || named.iter().any(|bed| is_empty(plan, bed));
        let mut swap = None;
        if let ([old], [new]) = (&self.growing_crops[..], &self.new_crops()[..])
            && (self.has_any(TAKING_OUT) || likely_calls::speaks_of_replacing(self))
            && self.crop_mentions().iter().all(|crop| !self.is_kept(crop))
            && !self.has_any("next beside between alongside near among")
            && !names_an_empty_bed
            && named.iter().all(|bed| grows_in(plan, bed, old))
        {
            swap = Some((old.clone(), (*new).to_owned()));
        }
        let says_where = self.names_something_in_the_garden()
            || names_an_empty_bed
            || self.has_any(DESCRIBES_A_BED)
            || self.has_a_phrase("thats|that is|that has|that gets")
            || self.goes_on_to_say_which_bed();
        let has_only_plain_words = self.has_only(&format!("{NO_PLACE_WORDS} {POINTING_WORDS}"));
        // Among other words, "that bed" may refer back to one of them, such as a crop's nickname.
        let says_only_that_bed =
            self.has_a_phrase("that bed") && self.has_only(&format!("{NO_PLACE_WORDS} {POINTING_WORDS} bed"));
        let is_vague =
            has_only_plain_words || says_only_that_bed || (self.has_a_phrase(SOME_BED) && !self.has_any_digit());
        // "Shift it over a bit" has no noun at all.
        let changes_only_it = (self.has_any(RESHAPING) || self.has_any(CLEARING))
            && self.has_any("it that this them those")
            && !self.has_any("the my our and all every everything each both")
            && !self.names_a_crop();
        let is_unclear = beds.len() > 1 && !self.has_context && !says_where && (is_vague || changes_only_it);
        let points = !says_where
            && self.has_any("here this that it there them those these meant")
            && !self.has_a_phrase("new|different|else|a bed|a pot");
        BedsNamed {
            fills_an_empty_bed: names_an_empty_bed && self.names_a_crop(),
            swap,
            is_unclear,
            any_bed_will_do: is_unclear && self.names_a_crop() && !self.has_any(TAKING_OUT),
            points,
            only_points: points && self.has_only(&format!("{NO_PLACE_WORDS} {POINTING_WORDS} {AROUND_A_FOLLOW_UP}")),
        }
    }

    fn goes_on_to_say_which_bed(&self) -> bool {
        let silent = text::words(SAYS_NOTHING_OF_WHICH);
        for clause in self.text.split([',', ';', '.', '!', '\n']) {
            // The words are not stemmed here, so that "one of the beds" is no match.
            if let Some((_, rest)) = text::plain_words(clause).split_once("the bed ")
                && text::words(rest).first().is_some_and(|next| !silent.contains(next))
            {
                return true;
            }
        }
        false
    }

    /// Whether it has words, and all of them are in a list or name a crop.
    pub(super) fn has_only(&self, list: &str) -> bool {
        let (allowed, crops) = (text::words(list), &self.plants_named);
        let names_a_crop = |index: usize| crops.iter().any(|mention| mention.words.contains(&index));
        !self.words.is_empty()
            && self.words.iter().enumerate().all(|(index, word)| allowed.contains(word) || names_a_crop(index))
    }

    /// In "empty the bed" and "I'm free on Sunday", the same words describe no bed.
    pub fn describes_an_empty_bed(&self) -> bool {
        let (empty, bed) = (text::words(EMPTY_WORDS), text::words("bed one beet bancal cama parterre planche carre"));
        let is_in = |list: &[String], index: usize| self.words.get(index).is_some_and(|word| list.contains(word));
        // "Show the bed as empty" asks to clear it.
        let describes_it = |index: usize| is_in(&empty, index) && !self.is_word_before(index, "as so");
        (0..self.words.len()).any(|index| {
            let before_it = is_in(&empty, index) && is_in(&bed, index + 1);
            before_it || (is_in(&bed, index) && (1..=3).any(|later| describes_it(index + later)))
        })
    }

    /// The catalog's names of the crops that it names, and that don't grow in the garden.
    pub fn new_crops(&self) -> Vec<&str> {
        Vec::from_iter(self.crops.iter().filter(|crop| !self.growing_crops.contains(crop)).map(String::as_str))
    }

    /// The words of the job that has these words in it. A message of one job is all one.
    pub fn job_with(&self, part: &[String]) -> Option<Vec<String>> {
        if self.is_one_job() {
            return Some(self.words.clone());
        }
        let joins = text::words(JOINS_TWO_JOBS);
        for sentence in self.text.split([',', ';', '.', '\n']) {
            if let Some(job) =
                text::words(sentence).split(|word| joins.contains(word)).find(|job| has_in_a_row(job, part))
            {
                return Some(job.to_vec());
            }
        }
        None
    }
}

/// The object that a text names, if it names just one.
pub fn only_object_in<'a>(plan: &'a FullGarden, said: &str) -> Option<&'a GardenObject> {
    let words = text::words(said);
    match Vec::from_iter(plan.objects.iter().filter(|object| has_in_a_row(&words, &text::words(&object.name))))[..] {
        [object] => Some(object),
        _ => None,
    }
}

/// The one bed that a job's words name as where the work is, unless they also have the name that the model gave.
pub fn bed_in_place_of<'a>(plan: &'a FullGarden, job: &[String], given: &str) -> Option<&'a GardenObject> {
    let is_named = |bed: &&GardenObject| bed.kind.takes_plants() && has_in_a_row(job, &text::words(&bed.name));
    let is_in_doubt =
        has_in_a_row(job, &text::words(given)) || text::words(POINTS_ELSEWHERE).iter().any(|word| job.contains(word));
    match Vec::from_iter(plan.objects.iter().filter(is_named))[..] {
        [bed] if !is_in_doubt => Some(bed),
        _ => None,
    }
}
