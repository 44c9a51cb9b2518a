//! Telling a misspelt plant name from another word that happens to be near it. A typo is one letter added, dropped
//! or changed, or two neighbours swapped.

const MOST_TYPOS: usize = 2;
/// One typo in a shorter word usually gives some other word.
const SHORTEST_MISSPELT_WORD: usize = 5;
/// From this many letters on, two real words are seldom only one typo apart.
const LONG_WORD: usize = 7;

/// How many typos turn a name into what was asked for. `None` if that is some other name. Both are given as keys: in
/// lower case, with one space between words.
pub fn count(asked: &str, name: &str) -> Option<usize> {
    if asked.len().abs_diff(name.len()) > MOST_TYPOS || asked.chars().next() != name.chars().next() {
        return None;
    }
    if asked.replace(' ', "") == name.replace(' ', "") {
        return Some(0);
    }
    if asked.split(' ').count() != name.split(' ').count() {
        return None;
    }
    // Word by word, since "seed potato" is only two letters from "sweet potato".
    let mut total = 0;
    for (typed, correct) in asked.split(' ').zip(name.split(' ')) {
        if typed != correct {
            total += count_in_word(typed, correct)?;
        }
    }
    if total <= MOST_TYPOS { Some(total) } else { None }
}

fn count_in_word(typed: &str, correct: &str) -> Option<usize> {
    let typed_letters = sorted_letters(typed);
    let correct_letters = sorted_letters(correct);
    let shorter_length = typed_letters.len().min(correct_letters.len());
    if shorter_length < SHORTEST_MISSPELT_WORD || typed.chars().next() != correct.chars().next() {
        return None;
    }
    let is_long = shorter_length >= LONG_WORD;
    let sounds_the_same = as_it_sounds(typed) == as_it_sounds(correct);
    let swaps_letters = typed_letters == correct_letters;
    let adds_or_drops_a_letter = typed_letters.len() != correct_letters.len();
    match strsim::osa_distance(typed, correct) {
        1 if is_long || sounds_the_same || swaps_letters || adds_or_drops_a_letter => Some(1),
        2 if is_long && sounds_the_same => Some(2),
        _ => None,
    }
}

fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters
}

/// A word without the differences that people can't hear: "zuchinni" and "zucchini" come out the same.
fn as_it_sounds(word: &str) -> Vec<char> {
    let mut sounds = Vec::new();
    for letter in word.chars() {
        let sound = match letter {
            'h' | 'w' => continue,
            'a' | 'e' | 'i' | 'o' | 'u' | 'y' => 'a',
            'c' | 'q' => 'k',
            'z' => 's',
            'd' => 't',
            other => other,
        };
        sounds.push(sound);
    }
    sounds.dedup();
    sounds
}
