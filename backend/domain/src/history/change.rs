//! One line of a change set's account of what it did. The lines are for people; undo works from the revisions.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{findings::change::ChangeDetails, ids::ObjectId};

/// Something that a change set did, for people. It is written with the revisions.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", from = "StoredChange")]
pub struct Change {
    /// `details` in words, in the units that the garden had at the time.
    pub text: String,
    pub details: ChangeDetails,
    #[schema(required)]
    pub object_id: Option<ObjectId>,
    /// A day on which it can be seen on the plan.
    #[schema(required)]
    pub date: Option<NaiveDate>,
}

/// A change as the database has it. The first release stored no `details`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredChange {
    text: String,
    details: Option<ChangeDetails>,
    object_id: Option<ObjectId>,
    date: Option<NaiveDate>,
}

impl From<StoredChange> for Change {
    fn from(StoredChange { text, details, object_id, date }: StoredChange) -> Self {
        let details = details.unwrap_or_else(|| ChangeDetails::PlainText { text: text.clone() });
        Self { text, details, object_id, date }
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
