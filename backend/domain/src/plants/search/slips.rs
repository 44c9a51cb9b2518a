//! Telling a misspelt name from another word that happens to be near it.

const SHORTEST_MISSPELT: usize = 5;
/// From this many letters on, chance seldom brings two real words within one slip.
const LONG_WORD: usize = 7;

/// How many slips turn the key of a name into the key that was asked for. `None` if it is some other name.
pub fn between(asked: &str, name: &str) -> Option<usize> {
    if asked.len().abs_diff(name.len()) > 2 || asked.chars().next() != name.chars().next() {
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
    for (typed, right) in asked.split(' ').zip(name.split(' ')) {
        if typed != right {
            total += in_word(typed, right)?;
        }
    }
    (total <= 2).then_some(total)
}

fn in_word(typed: &str, right: &str) -> Option<usize> {
    let (typed_letters, right_letters) = (sorted_letters(typed), sorted_letters(right));
    let shorter = typed_letters.len().min(right_letters.len());
    if shorter < SHORTEST_MISSPELT || typed.chars().next() != right.chars().next() {
        return None;
    }
    let is_long = shorter >= LONG_WORD;
    let sounds_the_same = sound(typed) == sound(right);
    let is_swap = typed_letters == right_letters;
    let adds_or_drops = typed_letters.len() != right_letters.len();
    match strsim::osa_distance(typed, right) {
        1 if is_long || sounds_the_same || is_swap || adds_or_drops => Some(1),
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
fn sound(word: &str) -> Vec<char> {
    let mut sounds = Vec::new();
    for letter in word.chars() {
        sounds.push(match letter {
            'h' | 'w' => continue,
            'a' | 'e' | 'i' | 'o' | 'u' | 'y' => 'a',
            'c' | 'q' => 'k',
            'z' => 's',
            'd' => 't',
            other => other,
        });
    }
    sounds.dedup();
    sounds
}
