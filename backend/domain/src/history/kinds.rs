//! The one list of the kinds of record that a garden's history holds. Code that handles records of any kind goes
//! through [`EntityKind::ALL`] and `with_record_type!`, so it takes in a new kind without being changed.

use super::record::{Names, Record, Upgrade};

/// Makes the enum `EntityKind` and the macro `with_record_type!` from the list below.
macro_rules! record_kinds {
    ($($variant:ident = $text:tt => $($path:ident)::+,)+) => {
        text_enum! { EntityKind { $($variant = $text),+ } }

        impl EntityKind {
            /// Every kind. A parent comes before its children.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        /// Turns a kind that is known only at run time into a type. In `with_record_type!(kind, R => load::<R>(db))`,
        /// `R` stands for that kind's [`Record`] type.
        #[macro_export]
        macro_rules! with_record_type {
            ($kind:expr, $alias:ident => $body:expr) => {
                match $kind {
                    $($crate::history::kinds::EntityKind::$variant => {
                        type $alias = $crate::$($path)::+;
                        $body
                    })+
                }
            };
        }
    };
}

// Each line has the variant, its spelling in the API and the database, and the type that implements `Record`.
record_kinds! {
    Garden = "garden" => plan::garden::Garden,
    Object = "object" => plan::object::GardenObject,
    Planting = "planting" => plan::planting::Planting,
    JournalEntry = "journalEntry" => records::journal::JournalEntry,
    Harvest = "harvest" => records::harvest::Harvest,
    Task = "task" => season::task::Task,
    SeedLot = "seedLot" => records::seed::AddedLot,
    Tick = "tick" => season::tick::Tick,
}

impl EntityKind {
    pub fn names(self) -> Names {
        with_record_type!(self, R => R::NAMES)
    }

    /// The name of this kind's list in a garden file, if it has one.
    pub fn file_list(self) -> Option<&'static str> {
        with_record_type!(self, R => R::FILE_LIST)
    }

    pub fn upgrades(self) -> &'static [Upgrade] {
        with_record_type!(self, R => R::UPGRADES)
    }

    /// The version that new revisions of this kind are written in. It starts at 1, and each upgrade adds one.
    pub fn version(self) -> usize {
        1 + self.upgrades().len()
    }

    /// The kinds that this kind's records can belong to.
    pub fn parent_kinds(self) -> Vec<Self> {
        with_record_type!(self, R => R::PARENTS.iter().map(|parent| parent.kind).collect())
    }

    /// The kinds whose records can belong to one of this kind, in the order of the list.
    pub fn child_kinds(self) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|kind| kind.parent_kinds().contains(&self)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_listed_with_its_own_type() {
        for &kind in EntityKind::ALL {
            assert_eq!(with_record_type!(kind, R => R::KIND), kind);
        }
    }

    /// Importing a garden file and deleting a garden rely on this order.
    #[test]
    fn a_parent_is_listed_before_its_children() {
        for (place, kind) in EntityKind::ALL.iter().enumerate() {
            for parent in kind.parent_kinds() {
                assert!(EntityKind::ALL[..place].contains(&parent), "{parent} must come before {kind}");
            }
        }
    }
}
