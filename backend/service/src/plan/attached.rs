//! The object that a journal entry, a harvest or a task is attached to.

use crate::{Result, edit::Edit};
use domain::{ids::ObjectId, invalid::Invalid, plan::object::GardenObject};

/// The object that a record names in its `objectId`, which must be this garden's.
pub(crate) fn object(edit: &mut Edit, id: Option<ObjectId>) -> Result<Option<GardenObject>> {
    let Some(id) = id else { return Ok(None) };
    match edit.find(id.0)? {
        Some(object) => Ok(Some(object)),
        None => Err(Invalid::field("objectId", "is not an object of this garden").into()),
    }
}
