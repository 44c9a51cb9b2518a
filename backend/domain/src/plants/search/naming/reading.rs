//! The result of reading a written plant name: which crop it means, and which of its words are the variety.

use crate::ids::PlantId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NameReading {
    pub crop: NamedCrop,
    /// The words that name a variety, if any. For an unknown crop, the words that would name the variety if the crop
    /// were the one in `perhaps`.
    pub variety: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NamedCrop {
    Known(PlantId, NamedBy),
    Unknown {
        name: String,
        /// A crop that the name mentions, but may have nothing to do with.
        perhaps: Option<PlantId>,
    },
}

/// Which kind of name a known crop was recognised by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NamedBy {
    OwnName,
    /// Another of the catalog's names for it, or its Latin name.
    Synonym,
    /// A name in the lexicon, most of which are foreign.
    ForeignName,
    /// The name of a well-known variety: "Black Cherry" means a tomato.
    Cultivar,
    Misspelling,
    /// Only some of the words name the crop: "Brandywine tomato".
    SomeWords,
}

impl NameReading {
    pub(super) fn known(id: PlantId, named_by: NamedBy, variety: &str) -> Self {
        Self { crop: NamedCrop::Known(id, named_by), variety: variety.to_owned() }
    }

    pub(super) fn unknown(name: &str) -> Self {
        Self { crop: NamedCrop::Unknown { name: name.to_owned(), perhaps: None }, variety: String::new() }
    }

    /// An unknown crop whose name mentions a known one.
    pub(super) fn doubtful(name: &str, perhaps: PlantId, variety: &str) -> Self {
        let crop = NamedCrop::Unknown { name: name.to_owned(), perhaps: Some(perhaps) };
        Self { crop, variety: variety.to_owned() }
    }

    /// The plant that the name is known to mean.
    pub fn known_plant(&self) -> Option<PlantId> {
        match self.crop {
            NamedCrop::Known(id, _) => Some(id),
            NamedCrop::Unknown { .. } => None,
        }
    }

    /// The plant that the name means, or else the one that it may mean.
    pub fn mentioned_plant(&self) -> Option<PlantId> {
        match self.crop {
            NamedCrop::Known(id, _) => Some(id),
            NamedCrop::Unknown { perhaps, .. } => perhaps,
        }
    }
}
