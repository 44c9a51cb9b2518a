//! Deleting a record of any kind. Its children are deleted with it or detached from it, as their definitions say.

use std::collections::HashMap;

use super::Edit;
use crate::Result;
use domain::{
    history::{kinds::EntityKind, record::WhenParentIsDeleted},
    with_record_type,
};
use store::history::stored_record::StoredRecord;

impl Edit<'_, '_> {
    /// Returns how many children of each kind were deleted with it.
    pub fn delete<R: StoredRecord>(&mut self, record: &R) -> Result<HashMap<EntityKind, usize>> {
        let mut deleted_children = HashMap::new();
        for child_kind in R::KIND.child_kinds() {
            let count = with_record_type!(child_kind, Child => self.release_children::<Child>(R::KIND, record.key()))?;
            deleted_children.insert(child_kind, count);
        }
        self.ledger.delete_childless(std::slice::from_ref(record))?;
        Ok(deleted_children)
    }

    /// Deletes or detaches a parent's children of one kind. Returns how many it deleted.
    fn release_children<Child: StoredRecord>(&mut self, parent_kind: EntityKind, parent_key: i64) -> Result<usize> {
        let mut deleted = 0;
        for parent in Child::PARENTS.iter().filter(|parent| parent.kind == parent_kind) {
            for child in Child::load_children(self.db(), parent_kind, &[parent_key])? {
                match parent.when_deleted {
                    WhenParentIsDeleted::Delete => {
                        self.delete(&child)?;
                        deleted += 1;
                    }
                    WhenParentIsDeleted::Detach(empty_the_link) => {
                        let mut detached = child.clone();
                        empty_the_link(&mut detached);
                        self.ledger.update(&child, &detached)?;
                    }
                }
            }
        }
        Ok(deleted)
    }
}
