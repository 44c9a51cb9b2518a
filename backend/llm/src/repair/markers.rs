//! Finds markup, such as `<think>`, in a text that is still growing.

pub enum Found {
    Whole {
        at: usize,
        marker: &'static str,
    },
    /// The text ends with what may become a marker.
    Beginning {
        at: usize,
    },
    Nothing,
}

/// The first marker at or after `from`. One in Markdown code is only being quoted, and doesn't count.
pub fn find_marker(text: &str, from: usize, markers: &[&'static str]) -> Found {
    for (offset, _) in text[from..].match_indices(['<', '[']) {
        let at = from + offset;
        let rest = &text[at..];
        let whole = markers.iter().find(|marker| rest.starts_with(**marker));
        let may_become_one = markers.iter().any(|marker| marker.starts_with(rest));
        if (whole.is_none() && !may_become_one) || ends_in_code(&text[..at]) {
            continue;
        }
        return match whole {
            Some(marker) => Found::Whole { at, marker },
            None => Found::Beginning { at },
        };
    }
    Found::Nothing
}

/// Whether a code span or a fenced block is open at the end of the text.
fn ends_in_code(text: &str) -> bool {
    let mut opened_by = None;
    for backticks in text.split(|c| c != '`').filter(|run| !run.is_empty()) {
        if opened_by.is_none() {
            opened_by = Some(backticks);
        } else if opened_by == Some(backticks) {
            opened_by = None;
        }
    }
    opened_by.is_some()
}
