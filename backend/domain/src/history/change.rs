//! One line of a change set's account of what it did. The lines are for people; undo works from the revisions.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    findings::{
        change::{ChangeDetails, Reversal},
        conflict::ConflictDetails,
    },
    ids::ObjectId,
    units::Units,
    wording::change::{change_text, reversed_change_text},
};

/// Something that a change set did, for people. It is written with the revisions.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", from = "StoredChange")]
pub struct Change {
    /// `reversals` and `details` in words, in the units that the garden had at the time.
    pub text: String,
    pub details: ChangeDetails,
    /// Empty if the change set did what `details` says. Otherwise it undid or redid that. The latest is first: there
    /// are two when it undoes a turn that itself undid something.
    pub reversals: Vec<Reversal>,
    #[schema(required)]
    pub object_id: Option<ObjectId>,
    /// A day on which it can be seen on the plan.
    #[schema(required)]
    pub date: Option<NaiveDate>,
}

impl Change {
    pub fn new(details: ChangeDetails, object_id: Option<ObjectId>, date: Option<NaiveDate>, units: Units) -> Self {
        Self { text: change_text(&details, units), details, reversals: Vec::new(), object_id, date }
    }

    /// The line that says that this change has been undone, or redone.
    pub fn reversed(mut self, reversal: Reversal) -> Self {
        self.text = reversed_change_text(reversal, &self.text);
        self.reversals.insert(0, reversal);
        self
    }
}

/// A change as the database has it. The first release stored only `text`, `objectId` and `date`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredChange {
    text: String,
    details: Option<ChangeDetails>,
    #[serde(default)]
    reversals: Vec<Reversal>,
    object_id: Option<ObjectId>,
    date: Option<NaiveDate>,
    /// Migration 0003 sets this on the first release's lines about what a revert left out.
    #[serde(default)]
    left_out: bool,
}

impl From<StoredChange> for Change {
    fn from(StoredChange { text, details, reversals, object_id, date, left_out }: StoredChange) -> Self {
        let details = match details {
            Some(details) => details,
            None if left_out => ChangeDetails::LeftOut { conflict: ConflictDetails::PlainText { text: text.clone() } },
            None => ChangeDetails::PlainText { text: text.clone() },
        };
        Self { text, details, reversals, object_id, date }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_stored_with_only_its_text_is_read_as_plain_text() {
        let change: Change = serde_json::from_str(r#"{"text":"Moved Hut","objectId":3,"date":null}"#).unwrap();
        assert_eq!(change.text, "Moved Hut");
        assert_eq!(change.details, ChangeDetails::PlainText { text: "Moved Hut".into() });
        assert_eq!(change.object_id, Some(ObjectId(3)));
    }
}
