//! Tells a question or a pleasantry from a request, where the words leave no doubt. Such a message changes nothing,
//! whatever the model makes of it.

use domain::text;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Intent {
    /// It asks for a change, or may do.
    #[default]
    MayChange,
    Question,
    /// It tells how something is, and asks for nothing. It may be worth a note.
    Remark,
    SmallTalk,
}

/// A sentence that opens with one of these asks a question, even with no question mark.
const QUESTION_WORDS: &str = "what whats when whens where wheres which why who how hows \
    wann wo wohin welche welches warum wie quand quel quelle quels quelles quoi pourquoi comment combien \
    cuando donde cual cuanto cuantos cuantas wanneer waar welke waarom hoe hoeveel";
/// A sentence that opens with one of these and ends in a question mark asks one too.
const ASKING_WORDS: &str = "is are am was were do does did has have should would will can could shall any \
    ist sind soll sollte kann est ou que quest questce dois puis faut es hay debo puedo como wat moet kan";
/// A question that has one of these phrases is a request: "could you…?", "how about…?".
const POLITE_REQUESTS: [&str; 33] = [
    "bed be sown with",
    "bed be planted with",
    "bed be filled",
    "can that be",
    "can it be",
    "could it be",
    "you able to",
    "can you",
    "could you",
    "would you",
    "will you",
    "can we",
    "could we",
    "shall we",
    "can i have",
    "could i have",
    "can i get",
    "how about",
    "what about",
    "why not",
    "why dont",
    "please",
    "possible to",
    "any chance",
    "do you mind",
    "kannst du",
    "wie ware",
    "peux tu",
    "tu peux",
    "pouvez vous",
    "puedes",
    "kun je",
    "when you",
];
/// A sentence that opens with one of these wants an answer, though it has the form of an order or a statement.
const ASKS_TO_BE_TOLD: &str = "tell me|remind me what|remind me whats|remind me which|remind me where|remind me how|\
    i wonder when|i wonder what|i wonder how|i wonder which|any idea|explain|show me|list my|list the|list all|list what|list whats|read me|run me through|running total|any jobs";
const AFTER_AN_ORDER_TO_DO: &str = "the that this it them those these a an some so not as what whatever something anything \
    everything both all one another likewise me next last bed more half";
const ORDERS_THAT_NEVER_ASK: &str =
    "add sow plant put pop fill replace swap change clear pull dig move rename note jot log record set";
/// What follows "can you" in a question that only wants an answer.
const TELLING_WORDS: &str = "tell explain suggest recommend";

const CLAUSE_ENDS: [char; 9] = [',', '.', '?', '!', ';', ':', '\n', '–', '—'];
/// Whole clauses that only lead up to a question, with `_` between their words.
const BEFORE_A_QUESTION: &str = "remind_me tell_me quick_question question just_wondering just_curious out_of_interest \
    out_of_curiosity sorry ok okay right be_honest";
/// A statement with one of these may call for a change or a record, though a question follows it.
const WISHES_AND_NEWS: &str = "want wants like prefer rather need needs lets please instead decided fancy id wed eat eats us \
    live moved based located allotment planted sowed sown picked harvested pulled dug lifted cleared bought built added \
    covered netted removed finished done dead died mistake wrong meant go goes going getting ill should must come \
    planting sowing putting pulling clearing";
/// A question word after one of these asks that question.
const WANTING_TO_KNOW: &str =
    "remember recall forget forgot forgotten wonder wondering know sure curious idea check me us down noted";

/// Small talk has one of these...
const PLEASANTRIES: &str = "thanks thank thx ta cheers hello hi hey hiya howdy morning afternoon evening night bye \
    goodbye great lovely nice perfect brilliant wonderful awesome cool excellent beautiful gorgeous amazing fantastic \
    star appreciate appreciated helpful weather sunny raining \
    danke dank hallo tschuss super merci bonjour bonsoir salut gracias hola adios buenos buenas bedankt goedemorgen";
/// ...and otherwise only these. None of them asks for anything or agrees to anything.
const CHATTER: &str = "a all an and are as at be been being bit day doing enjoy for garden good has have having help \
    here hope how i im is isnt it its ive job just know later look looking looks lot love many mate me much my now of oh \
    out outside really see so soon such that thats the there this to today tomorrow very was we well were what \
    work wow you your youre youve best again ever life saver lifesaver friend everything going some people honestly typical \
    guten morgen abend tag vielen schon sehr dir das ist beaucoup cest parfait muchas dias tardes je wel";

/// An English sentence that opens with one of these is a statement, as an order would open with its verb.
const SUBJECTS: &str = "i im ive we weve my our the it its that thats this these those there theres he she they \
    youre such ill theyre kids children everyone nothing today love loving cant looking feeling been happy rain";
/// A statement that has one of these wishes for something, or tells of something that the plan should show.
const CALLS_FOR_ACTION: &str = "shall dropped want wants wanted like prefer rather need needs should must ought can could would lets \
    let please go goes going instead time will ill decided think thinking fancy plan planning meant mean mistake wrong \
    actually so now eat eats us live moved based allotment located note remind undo remove clear replace change add \
    put plant sow make move take took taken get got rid planted sowed sown picked harvested pulled dug lifted cleared \
    bought ordered packet packets seed seeds built added covered removed finished done gone dead died over out off \
    planting sowing putting pulling clearing growing adding moving mown mowed watered weeded fed pruned tied \
    empty called named variety fleece net netted";
/// Without one of these it may be no sentence at all, but an answer: "the west one".
const STATEMENT_VERBS: &str = "is are was were am be been im its thats theres youre has have had look looks looking \
    seem seems feel feels love loves enjoy enjoyed hate hope wish grows grew says said smell smells taste tastes saw used wait";
/// What these people do is not the garden's business.
const OTHER_PEOPLE: &str = "neighbour neighbours neighbor neighbors friend friends grandad grandma grandfather \
    grandmother uncle aunt door sister brother cousin colleague";

/// Any clause may start with these, which ask for nothing.
pub(super) const INTERJECTIONS: &str = "phew ugh ah aah ahh oh ooh oof wow gosh blimey crikey goodness yay hooray haha ha lol hmm \
    well anyway honestly brr whew argh and but just";
/// A statement that has one of these may be a wish or a correction, or tell of something to record.
const MAY_MATTER: &str = "want wants wanted like prefer rather need needs should must ought can cant could would id wed \
    lets let please instead decided fancy plan planning meant mean mistake wrong actually changed eat eats live living \
    moved based located near allotment note remind reminder forget remember undo remove clear replace change add plant \
    plants sow grow growing planted sowed sown picked harvested pulled lifted cleared bought ordered packet packets seed \
    seeds built added covered removed mown mowed watered weeded fed pruned tied turned task tasks job jobs bed beds pot \
    pots tree path greenhouse tunnel polytunnel crop crops slug slugs aphids blight mildew frost finished dug took dead \
    died gone make move watering weeding feeding mowing pruning sowing";

/// For a message that names no crop and no object: whether it is all statements, with nothing in them to act on. "I'm
/// off to put the kettle on" is one.
pub fn is_about_something_else(message: &str) -> bool {
    let plain = text::plain_words(message);
    let may_name_a_town = may_name_a_town(&plain) || has_a_proper_name(message);
    let mut clauses = message.split([',', '.', '!', ';', ':', '\n', '–', '—']);
    !may_name_a_town
        && !message.contains(|c: char| c.is_ascii_digit() || c == '?')
        && !message.contains(" - ")
        && !plain.split(' ').any(|word| is_in(MAY_MATTER, word))
        && clauses.clone().any(is_a_statement)
        && clauses.all(|clause| is_only_chatter(clause) || is_a_statement(clause))
}

/// Whether a word in mid-sentence has a capital.
pub(super) fn has_a_proper_name(message: &str) -> bool {
    let mut later_words = message.split(['.', '!', '\n']).flat_map(|sentence| sentence.split_whitespace().skip(1));
    later_words.any(|word| word.starts_with(char::is_uppercase) && !is_in("i im ive ill id", &text::plain_words(word)))
}

fn is_a_statement(clause: &str) -> bool {
    let plain = text::plain_words(clause);
    let mut words = plain.split(' ').skip_while(|word| is_in(INTERJECTIONS, word));
    words.next().is_some_and(|first| is_in(SUBJECTS, first)) || is_exclamation(&plain)
}

fn may_name_a_town(plain: &str) -> bool {
    let padded = format!(" {plain} ");
    ["is in", "are in", "were in", "am in", "im in", "garden in", "is near"]
        .iter()
        .any(|words| padded.contains(&format!(" {words} ")))
}

/// `is_an_answer` says that the assistant has just asked something, so that "great, thanks" may mean yes.
pub fn read(message: &str, is_an_answer: bool) -> Intent {
    if !is_an_answer && only_leads_up_to_a_question(message) {
        return Intent::Question;
    }
    let mut has_question = false;
    let mut has_pleasantry = false;
    let mut has_remark = false;
    for sentence in message.split_inclusive(['.', '?', '!', ';', '\n']) {
        let mut rest = sentence;
        // A greeting may come before the question, as in "Hi, what can I sow?".
        while let Some((opening, after)) = rest.split_once(',')
            && is_small_talk(opening)
        {
            has_pleasantry = true;
            rest = after;
        }
        if is_question(rest) {
            has_question = true;
        } else if is_small_talk(rest) {
            has_pleasantry = true;
        } else if is_remark(rest) {
            has_pleasantry = true;
            has_remark |= !text::plain_words(rest).split(' ').any(|word| is_in(OTHER_PEOPLE, word));
        } else if !is_only_chatter(rest) {
            return Intent::MayChange;
        }
    }
    if has_question {
        Intent::Question
    } else if has_remark && !is_an_answer {
        Intent::Remark
    } else if has_pleasantry && !is_an_answer {
        Intent::SmallTalk
    } else {
        Intent::MayChange
    }
}

/// "There was a job for Tuesday, what was it?" is a question, however it begins.
fn only_leads_up_to_a_question(message: &str) -> bool {
    let clauses = Vec::from_iter(message.trim().split_inclusive(CLAUSE_ENDS));
    let Some((last, earlier)) = clauses.split_last() else { return false };
    let asks_for_nothing = |clause: &&str| {
        let plain = text::plain_words(clause);
        let may_need_action =
            plain.split(' ').any(|word| is_in(WISHES_AND_NEWS, word) || word.starts_with(char::is_numeric));
        (plain.starts_with("if i ") || plain.starts_with("if we "))
            || is_in(BEFORE_A_QUESTION, &plain.replace(' ', "_"))
            || is_only_chatter(clause)
            || (is_a_statement(clause) && !may_need_action && !may_name_a_town(&plain))
    };
    !earlier.is_empty() && last.ends_with('?') && is_question(last) && earlier.iter().all(asks_for_nothing)
}

/// Whether any clause asks something, also in a roundabout way: "I can't remember what is in the pot".
pub fn has_a_question(message: &str) -> bool {
    message.split_inclusive(CLAUSE_ENDS).any(is_a_question_clause)
}

/// The message without its questions, and without what they only suppose.
pub fn without_questions(message: &str) -> String {
    let mut rest = String::new();
    for sentence in message.split_inclusive(['.', '?', '!', ';', '\n']) {
        // A question goes on to the end of its sentence.
        for clause in sentence.split_inclusive(CLAUSE_ENDS).take_while(|clause| !is_a_question_clause(clause)) {
            if !text::plain_words(clause).starts_with("if i ") {
                rest.push_str(clause);
            }
        }
    }
    rest
}

fn is_a_question_clause(clause: &str) -> bool {
    let plain = text::plain_words(clause);
    let mut words = Vec::from_iter(plain.split(' '));
    let is_roundabout = |pair: &[&str]| {
        is_in(WANTING_TO_KNOW, pair[0]) && (is_in(QUESTION_WORDS, pair[1]) || is_in("if whether", pair[1]))
    };
    let asks_to_be_told =
        ASKS_TO_BE_TOLD.split('|').any(|opening| format!("{plain} ").starts_with(&format!("{opening} ")));
    // "Remind me to check if it rained" and "sow kale where the spinach was?" are orders.
    let is_a_reminder =
        plain.contains("remind me to") || plain.contains("remind me when it") || plain.contains("remind me on");
    let is_an_order = is_in(ORDERS_THAT_NEVER_ASK, words[usize::from(words[0] == "please" && words.len() > 1)]);
    if !asks_to_be_told && (is_a_reminder || is_an_order) {
        return false;
    }
    // "So I remember why" asks nothing.
    if (asks_to_be_told && !plain.contains(" as ")) || words[..words.len() - 1].windows(2).any(is_roundabout) {
        return true;
    }
    while words
        .first()
        .is_some_and(|word| is_in(INTERJECTIONS, word) || is_in("so roughly around about on in at", word))
    {
        words.remove(0);
    }
    let has_question_mark = clause.ends_with('?');
    let is_polite = POLITE_REQUESTS.iter().any(|phrase| format!(" {plain} ").contains(&format!(" {phrase} ")));
    // "Tulip bulbs, what depth?" and "the last picking was when?" need no verb at the front.
    let has_a_question_word = words.iter().any(|word| is_in(QUESTION_WORDS, word));
    let opens_one = match words[..] {
        ["how", next, ..] => is_in("many much deep far long often big tall do does should can", next),
        ["which", next, ..] => is_in("bed beds one crop crops day month of", next),
        [first, ..] => is_in("whats wheres whens", first),
        [] => false,
    };
    if has_question_mark {
        is_question(&format!("{}?", words.join(" "))) || (has_a_question_word && !is_polite)
    } else {
        let asks_yes_or_no =
            matches!(words[..], [verb, "i" | "we" | "there", ..] if is_in("have did do is are am", verb));
        (opens_one || asks_yes_or_no) && !is_polite && !clause.ends_with('!')
    }
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn is_question(sentence: &str) -> bool {
    let plain = text::plain_words(sentence.trim_start_matches([' ', '¿']));
    let first_word = plain.split(' ').next().unwrap_or_default();
    if is_exclamation(&plain) {
        return false;
    }
    let has_question_mark = sentence.trim_end().ends_with('?');
    let padded = format!(" {plain} ");
    if POLITE_REQUESTS.iter().any(|phrase| padded.contains(&format!(" {phrase} "))) {
        return plain.split(' ').nth(2).is_some_and(|verb| is_in(TELLING_WORDS, verb)) && !padded.contains(" and ");
    }
    let second_word = plain.split(' ').nth(1).unwrap_or_default();
    if ASKS_TO_BE_TOLD.split('|').any(|opening| padded.starts_with(&format!(" {opening} "))) {
        // "List the leeks as harvested" asks for a record.
        return !plain.split(' ').any(|word| is_in("and then as packet", word));
    }
    // "Do the same in the other bed?" is a request, and "do carrots mind shade" is not.
    let is_an_order = first_word == "do" && is_in(AFTER_AN_ORDER_TO_DO, second_word);
    if !has_question_mark {
        // "When the garlic is out, sow beans" is a request too.
        let opens_a_question = is_in(QUESTION_WORDS, first_word) && !is_in("the my i", second_word);
        let asks_yes_or_no = is_in("is are does did do", first_word) && !is_an_order && !second_word.is_empty();
        return (opens_a_question || asks_yes_or_no) && !sentence.contains(',');
    }
    is_in(QUESTION_WORDS, first_word) || (is_in(ASKING_WORDS, first_word) && !is_an_order)
}

fn is_remark(sentence: &str) -> bool {
    let plain = text::plain_words(sentence);
    if is_gossip(&plain) && !sentence.contains([',', ':', '–', '—']) {
        return true;
    }
    // What follows a comma or a colon may be an order: "the peas are poor, bin them".
    sentence.split(',').all(|clause| is_only_chatter(clause) || is_a_statement(clause))
        && sentence.split(',').any(is_a_statement)
        && !may_name_a_town(&plain)
        && !sentence.contains(|c: char| c.is_ascii_digit() || ":–—".contains(c))
        && !sentence.contains(" - ")
        && !plain.split(' ').any(|word| is_in(CALLS_FOR_ACTION, word))
        && plain.split(' ').any(|word| is_in(STATEMENT_VERBS, word) || is_in(OTHER_PEOPLE, word))
}

/// "Next door dug up their lawn" is about another garden, whatever its verbs.
fn is_gossip(plain: &str) -> bool {
    let words = Vec::from_iter(plain.split(' '));
    let has_one_of = |list: &str| words.iter().skip(1).any(|word| is_in(list, word));
    words.iter().take(3).any(|word| is_in(OTHER_PEOPLE, word))
        && has_one_of("their his her")
        && !has_one_of("i im id ive me my mine we us our ours you please so lets same too")
}

/// "What a day!"
fn is_exclamation(plain: &str) -> bool {
    plain.starts_with("what a ") || plain.starts_with("what an ")
}

fn is_small_talk(clause: &str) -> bool {
    is_only_chatter(clause) && text::plain_words(clause).split(' ').any(|word| is_in(PLEASANTRIES, word))
}

fn is_only_chatter(clause: &str) -> bool {
    let plain = text::plain_words(clause);
    let mut words = plain.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    words.all(|word| is_in(PLEASANTRIES, word) || is_in(CHATTER, word) || is_in(INTERJECTIONS, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn questions_and_pleasantries_are_told_from_requests() {
        for message in [
            "would cucumbers do well in the garlic bed?",
            "Hi, when should I sow leeks",
            "Thanks! Should I pull the spinach?",
            "can you tell me what grows here?",
            "there was some job I put on my list for Tuesday, what was it?",
            "remind me, what have I got in the pot?",
            "if I pulled the tomatoes, what could follow them?",
            "I've some dahlias in the garage. When can they go out?",
            "¿Cuándo siembro tomates?",
            "Wann soll ich Lauch säen?",
        ] {
            assert_eq!(read(message, false), Intent::Question, "{message}");
        }
        for message in ["thanks, that's great!", "Good morning 🌞", "Lovely weather today. You're a star!", "merci"] {
            assert_eq!(read(message, false), Intent::SmallTalk, "{message}");
        }
        for message in [
            "could you clear the salad bed?",
            "how about kale in the spare bed?",
            "What's in the root bed? Clear it.",
            "thanks, now undo that",
            "I'll have kale in the spare bed, is that OK?",
            "if there's room sow kale, when will it be ready?",
            "list the leeks as harvested",
            "I picked 2 kg of beans, how much is that in all?",
            "sow kale in the spare bed, when will it be ready?",
            "the peas are poor, how about kale instead?",
            "when the garlic is out, sow beans there",
            "do the same in the other bed?",
            "kale in the spare bed?",
            "the peas are poor, bin them",
            "the spinach is finished",
            "my garden is in Hobart",
            "I'd rather grow kale",
            "the west one",
            "I'd love some kale in the spare bed",
            "I'm planting garlic tomorrow",
            "Are you able to clear the salad bed?",
            "I have mown the lawn",
            "yes please",
            "again",
            "Kannst du das Beet leeren?",
        ] {
            assert_eq!(read(message, false), Intent::MayChange, "{message}");
        }
    }

    #[test]
    fn a_remark_asks_for_nothing() {
        assert_eq!(read("my tomatoes are looking huge", false), Intent::Remark);
        assert_eq!(read("my neighbour grows enormous tomatoes", false), Intent::SmallTalk);
        assert_eq!(read("my grandad won prizes for his leeks, you know", false), Intent::SmallTalk);
    }

    #[test]
    fn a_pleasantry_may_be_a_yes() {
        assert_eq!(read("great, thanks", true), Intent::MayChange);
    }
}
