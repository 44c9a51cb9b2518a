//! Cuts a message at each place where another job could begin.

/// What stands between a piece and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    NewSentence,
    /// "Also", "then" or ", and", which mostly go on to something else.
    NextThing,
    And,
    /// A comma, a colon or a dash.
    Pause,
}

#[derive(Debug, PartialEq)]
pub struct Piece {
    pub link: Link,
    /// The word that joins it to the piece before, if there is one.
    pub joined_by: String,
    pub text: String,
}

pub fn cut(message: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for line in message.lines() {
        // The link that the next word would open a piece with.
        let mut link = Some(Link::NewSentence);
        let mut joined_by = String::new();
        let words = Vec::from_iter(line.split_whitespace());
        for (index, &word) in words.iter().enumerate() {
            // In "a kilo and a half", the "and" joins no jobs.
            let is_in_an_amount = words[index + 1..].starts_with(&["a", "half"]);
            if let Some(own_link) = link_made_by(word).filter(|_| !is_in_an_amount) {
                link = Some(match link {
                    Some(Link::NewSentence) => Link::NewSentence,
                    Some(_) => Link::NextThing,
                    None => own_link,
                });
                joined_by.push_str(word);
                joined_by.push(' ');
                continue;
            }
            if let Some(link) = link {
                pieces.push(Piece { link, joined_by: std::mem::take(&mut joined_by), text: word.to_owned() });
            } else if let Some(piece) = pieces.last_mut() {
                piece.text.push(' ');
                piece.text.push_str(word);
            }
            link = match word.chars().last() {
                Some('.' | '!' | '?' | ';') => Some(Link::NewSentence),
                Some(',' | ':') => Some(Link::Pause),
                _ => None,
            };
        }
    }
    pieces
}

fn link_made_by(word: &str) -> Option<Link> {
    match word.to_lowercase().trim_end_matches(',') {
        "and" | "&" => Some(Link::And),
        "then" | "also" | "oh" | "plus" | "+" => Some(Link::NextThing),
        "-" | "–" | "—" => Some(Link::Pause),
        _ => None,
    }
}
