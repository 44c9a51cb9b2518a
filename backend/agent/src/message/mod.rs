//! What the user's own words say. A model fills in arguments that nobody asked for, so the tools check its calls
//! against the message. Words are only ever read where their meaning is plain: in any doubt, the call stands.

pub mod beds;
mod clauses;
mod crops;
mod intent;
mod likely_calls;
mod times;

use crate::day_words::{self, When};
use beds::BedsNamed;
use domain::{ids::ObjectId, plants::plant::Plant, text};
use service::plan::loading::FullGarden;

pub use crops::Mention;
pub use intent::Intent;
pub use likely_calls::LikelyCall;

/// Common words of the five languages whose other words are known here.
const KNOWN_LANGUAGE: &str = "the my me and of in for please remind with is it we our some this that \
    yesterday today harvested picked \
    der die das und mich mir im ein le la les et du des moi el los las y del en het de een";
const SMALL_NUMBERS: [&str; 13] = [
    "no",
    "one single",
    "two couple pair",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve dozen",
];
const WEIGHT_UNITS: &str =
    "g gr gram gramm gramme gramo kg kilo kilogram kilogramm lb lbs pound pfund pond livre libra oz ounce";
/// Such words are often joined to others in German and Dutch, so these count at the start of any word.
const FOREIGN_PARTS: &str = "nord sud sur ost west oest norte este halft helft moiti mitad noord zuid cote lado";
const JOINS_TWO_JOBS: &str = "and then also plus und dann et puis y luego en";

/// The message of a turn. An MCP client sends none, and then nothing is known.
#[derive(Debug, Default)]
pub struct Message {
    pub intent: Intent,
    /// Whether it is a continuation whose goal is full beds, with no number of plants.
    pub wants_beds_full: bool,
    pub beds: BedsNamed,
    /// What it would ask for, if it is about planting and clearing alone.
    pub likely_calls: Vec<LikelyCall>,
    /// What "it" and "here" stand for: the one object that is selected, or else the one that the last turn spoke of.
    pub focus: Option<ObjectId>,
    pub has_a_selection: bool,
    /// Whether there is an earlier turn or a selection, which its words may refer to.
    pub has_context: bool,
    /// Whether it is a request joined to the answer to a question about it, which may take back what the request said.
    pub is_an_answer: bool,
    /// The words of the turn before.
    last_turn: Vec<String>,
    text: String,
    /// As `text::words` gives them.
    words: Vec<String>,
    /// The same words with their endings, so that "note" is not "not".
    whole_words: Vec<String>,
    days: Vec<When>,
    /// The catalog's names of the crops that it names, in whatever words.
    crops: Vec<String>,
    /// Those of them that grow in the garden, or are planned.
    growing_crops: Vec<String>,
}

/// What a message may refer to, besides the garden.
pub struct Setting<'a> {
    /// The user's message before this one, if the assistant only asked a question back. The two together are then the
    /// request.
    pub answered: Option<&'a str>,
    /// All that was said and done in the turn before, if there was one.
    pub last_turn: Option<String>,
    pub selected: &'a [ObjectId],
}

fn has_in_a_row(words: &[String], name: &[String]) -> bool {
    !name.is_empty() && words.windows(name.len()).any(|found| found == name)
}

impl Message {
    pub fn from_user(message: &str, setting: &Setting, plan: &FullGarden, plants: &[Plant]) -> Self {
        let &Setting { answered, ref last_turn, selected } = setting;
        let intent = intent::read(message, answered.is_some());
        // An earlier question was no request, and its words have no bearing on this one.
        let text = match answered.filter(|earlier| intent::read(earlier, false) == Intent::MayChange) {
            Some(earlier) => format!("{earlier}\n{message}"),
            None => message.to_owned(),
        };
        let mut message =
            Self { intent, words: text::words(&text), days: day_words::find_all(&text), text, ..Self::default() };
        message.whole_words = Vec::from_iter(text::plain_words(&message.text).split_whitespace().map(str::to_owned));
        for mention in message.plants_mentioned(plants).iter().filter(|mention| !mention.names_an_object) {
            let name = &mention.plant.name;
            if message.crops.contains(name) {
                continue;
            }
            message.crops.push(name.clone());
            if plan.plants.iter().any(|grown| grown.does_for(mention.plant)) {
                message.growing_crops.push(name.clone());
            }
        }
        message.has_a_selection = !selected.is_empty();
        message.has_context = last_turn.is_some() || !selected.is_empty();
        message.is_an_answer = answered.is_some();
        message.last_turn = text::words(last_turn.as_deref().unwrap_or_default());
        message.focus = match (selected, last_turn) {
            ([only], _) => Some(*only),
            ([], Some(said)) => beds::only_object_in(plan, said).map(|object| object.id),
            _ => None,
        };
        message.beds = message.read_beds(plan, plants);
        let names_an_object = plan.objects.iter().any(|object| message.mentions(&object.name));
        if intent == Intent::MayChange
            && answered.is_none()
            && !(message.has_context && message.has_any("it them they theyre that thats"))
            && !names_an_object
            && !message.names_a_crop()
            && intent::is_about_something_else(&message.text)
        {
            message.intent = Intent::SmallTalk;
        }
        // "The spare bed is getting leeks" says what is to be.
        let names_a_place = names_an_object || message.describes_an_empty_bed();
        // So does "my neighbour gave me leeks for the spare bed".
        if matches!(intent, Intent::Remark | Intent::SmallTalk) && names_a_place && !message.new_crops().is_empty() {
            message.intent = Intent::MayChange;
        }
        // A remark is worth a note only if it is about something in the garden.
        if message.intent == Intent::Remark && message.plants_mentioned(&plan.plants).is_empty() && !names_an_object {
            message.intent = Intent::SmallTalk;
        }
        message.likely_calls = likely_calls::read(&message, plan, plants);
        message
    }

    /// A goal loop's continuation has no message. Its goal stands for many calls, so little of it is read.
    pub fn from_goal(goal: &str) -> Self {
        let mut days = day_words::find_all(goal);
        days.retain(|when| when.is_a_year() || *when == When::TODAY);
        let is_about_filling = text::words(goal).iter().any(|word| ["full", "fill", "filled"].contains(&word.as_str()));
        let wants_beds_full = is_about_filling && !goal.contains(|c: char| c.is_ascii_digit());
        Self { days, wants_beds_full, ..Self::default() }
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Whether it has one of the words of a list, whatever their case, accents or plural endings.
    pub fn has_any(&self, list: &str) -> bool {
        text::words(list).iter().any(|word| self.words.contains(word))
    }

    /// Whether it has all the words of a name, in a row.
    pub fn mentions(&self, name: &str) -> bool {
        has_in_a_row(&self.words, &text::words(name))
    }

    /// Whether it has one of some phrases, which have `|` between them, or its plural. Unlike [`Self::has_any`], this
    /// tells "note" from "not".
    pub fn has_a_phrase(&self, phrases: &str) -> bool {
        let padded = format!(" {} ", text::plain_words(&self.text));
        phrases
            .split('|')
            .any(|phrase| padded.contains(&format!(" {phrase} ")) || padded.contains(&format!(" {phrase}s ")))
    }

    /// Whether it has this number, in figures or as an English word.
    pub fn has_number(&self, number: usize) -> bool {
        let without_commas = self.text.replace(',', "");
        let in_figures = without_commas.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(number));
        in_figures || SMALL_NUMBERS.get(number).is_some_and(|words| self.has_any(words))
    }

    /// The number that ends just before one of its words, in figures or in English, with the words before that.
    pub fn number_before(&self, index: usize) -> Option<(usize, &[String])> {
        let before = &self.words[..index];
        for (phrase, number) in
            [("half a dozen", 6), ("half dozen", 6), ("a dozen", 12), ("couple of", 2), ("pair of", 2)]
        {
            if let Some(rest) = before.strip_suffix(&text::words(phrase)[..]) {
                return Some((number, rest));
            }
        }
        let (last, rest) = before.split_last()?;
        // In "make that one kale" and "three dozen leeks", the last word is not the number.
        let in_words = SMALL_NUMBERS.iter().position(|words| text::words(words).contains(last));
        let in_words = in_words.filter(|number| (2..12).contains(number));
        // "Twenty four" and "1,200" are more than their last word.
        let is_part_of_a_number = rest.last().is_some_and(|word| word.ends_with("ti") || word.parse::<usize>().is_ok());
        let number = last.parse().ok().or(in_words).filter(|number| *number > 0 && !is_part_of_a_number)?;
        Some((number, rest))
    }

    /// Whether it has a word for a weight, which may be joined to its number.
    pub fn has_a_weight(&self) -> bool {
        let units = text::words(WEIGHT_UNITS);
        self.words.iter().any(|word| units.iter().any(|unit| unit == word.trim_start_matches(char::is_numeric)))
    }

    /// Whether it speaks of a part of a bed in one of the other languages.
    pub fn has_a_foreign_part(&self) -> bool {
        self.words.iter().any(|word| FOREIGN_PARTS.split(' ').any(|part| word.starts_with(part)))
    }

    /// Whether it wants to be told something, though it may ask for a change too.
    pub fn has_a_question(&self) -> bool {
        intent::has_a_question(&self.text)
    }

    /// Whether it has this number, and not as part of a weight.
    pub fn has_count(&self, number: usize) -> bool {
        let units = text::words(WEIGHT_UNITS);
        let pieces = Vec::from_iter(self.text.split_whitespace());
        for (index, piece) in pieces.iter().enumerate() {
            let piece = piece.trim_matches(|c: char| !c.is_alphanumeric()).trim_matches('x').replace(',', "");
            let in_words = SMALL_NUMBERS
                .get(number)
                .is_some_and(|words| words.split(' ').any(|word| piece.eq_ignore_ascii_case(word)));
            let next = text::words(pieces.get(index + 1).unwrap_or(&""));
            if (in_words || piece.parse() == Ok(number)) && !next.iter().any(|word| units.contains(word)) {
                return true;
            }
        }
        false
    }

    /// Within a turn, only a goal loop's continuation has no text.
    pub fn is_a_continuation(&self) -> bool {
        self.text.is_empty()
    }

    pub fn names_a_crop(&self) -> bool {
        !self.crops.is_empty()
    }

    /// Whether it names the catalog's crop of this name, in whatever words.
    pub fn names_crop(&self, name: &str) -> bool {
        self.crops.iter().any(|crop| crop == name)
    }

    /// Whether it tells of new seed, and nothing says of what.
    pub fn lacks_the_seeds_crop(&self) -> bool {
        self.has_a_phrase("some seed|some new seed|a few packet|some packet")
            && !self.has_any("of for remind note buy order task")
            && !self.names_a_crop()
            && !self.has_context
    }

    /// Whether the turn before spoke of something, which an "it" may then mean.
    pub fn follows_talk_of(&self, name: &str) -> bool {
        has_in_a_row(&self.last_turn, &text::words(name))
    }

    pub fn opens_with(&self, word: &str) -> bool {
        self.words.iter().take(2).any(|own| own == word)
    }

    pub fn has_any_digit(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether a call about `subject` was plainly made from these words, so that what they leave out was not asked
    /// for. That is not so for "yes, do that", or in a language whose words are not known here.
    pub fn is_about(&self, subject: &str) -> bool {
        let common_words = text::words(KNOWN_LANGUAGE);
        let mut subject_words = text::words(subject);
        subject_words.retain(|word| !common_words.contains(word));
        let names_it = subject_words.iter().any(|word| self.words.contains(word))
            || self.crops.iter().any(|crop| text::words(crop) == subject_words);
        names_it && self.has_any(KNOWN_LANGUAGE)
    }

    pub fn is_one_job(&self) -> bool {
        !self.has_any(JOINS_TWO_JOBS) && !self.text.trim().contains([';', '\n']) && !self.text.trim().contains(". ")
    }
}
