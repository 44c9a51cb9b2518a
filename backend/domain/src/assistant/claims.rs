//! Notices a turn that would leave its user believing in a change that was never made.

use super::chat::{Step, StepEffect};
use crate::text;

const NOTHING_CHANGED: &str = "Nothing in the garden was changed.";

/// A reply claims a change with one of these, and then one of `CHANGE_VERBS`.
const CLAIM_OPENINGS: [&str; 6] = ["i", "ive", "i have", "has been", "have been", "successfully"];
const CHANGE_VERBS: &str = "planted replanted sown sowed cleared removed pulled replaced swapped changed added created \
    deleted moved renamed resized recorded logged noted planned filled updated undone scheduled covered marked set";

/// The warning for a turn that changed nothing, if it tried to or says that it did.
pub fn nothing_changed_warning(reply: &str, steps: &[Step]) -> Option<String> {
    if steps.iter().any(|step| step.effect == StepEffect::Changed || step.change_count > 0) {
        return None;
    }
    let tried_to_write = steps.iter().any(|step| step.effect == StepEffect::Unchanged);
    // After a look at the records, "has been planted" may well tell of the past.
    let claims_without_a_tool = steps.is_empty() && claims_a_change(reply);
    if tried_to_write || claims_without_a_tool { Some(NOTHING_CHANGED.to_owned()) } else { None }
}

/// Only English is read.
pub fn claims_a_change(reply: &str) -> bool {
    let plain = format!(" {} ", text::plain_words(reply)).replace(" now ", " ").replace(" just ", " ");
    let plain = plain.replace(" nothing has been ", " ");
    for opening in CLAIM_OPENINGS {
        if CHANGE_VERBS.split(' ').any(|verb| plain.contains(&format!(" {opening} {verb} "))) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_told_from_an_offer_or_a_denial() {
        for claim in ["I've planted the leeks.", "The bed has now been cleared.", "I have just added it"] {
            assert!(claims_a_change(claim), "{claim}");
        }
        for other in
            ["Shall I plant leeks?", "I haven't changed it.", "Nothing has been changed.", "Leeks are sown early."]
        {
            assert!(!claims_a_change(other), "{other}");
        }
    }
}
