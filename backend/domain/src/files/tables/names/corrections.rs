//! The user's corrections to the plants that a preview took names for. They come in the `matches` parameter.

use std::collections::BTreeMap;

use crate::{ids::PlantId, invalid::Invalid, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Correction {
    /// The name means this plant.
    Plant(PlantId),
    /// The name is that of a variety of this plant.
    VarietyOf(PlantId),
    /// The name is that of a new plant, which is no variety.
    NewPlant,
}

impl Correction {
    /// Reads `plant:12`, `varietyOf:12` or `new`.
    fn parse(text: &str) -> Option<Self> {
        if text == "new" {
            return Some(Self::NewPlant);
        }
        let (kind, id) = text.split_once(':')?;
        let id = PlantId(id.parse().ok()?);
        match kind {
            "plant" => Some(Self::Plant(id)),
            "varietyOf" => Some(Self::VarietyOf(id)),
            _ => None,
        }
    }

    pub fn plant(self) -> Option<PlantId> {
        match self {
            Self::Plant(id) | Self::VarietyOf(id) => Some(id),
            Self::NewPlant => None,
        }
    }
}

/// Reads the parameter's JSON object. The corrections are by each name's text, as the report gives it.
pub fn parse_corrections(json: &str) -> Result<BTreeMap<String, Correction>, Invalid> {
    let Ok(given) = serde_json::from_str::<BTreeMap<String, String>>(json) else {
        return Err(Invalid::field("matches", r#"must be a JSON object, such as {"Gem":"varietyOf:12"}"#));
    };
    let mut corrections = BTreeMap::new();
    for (name, value) in given {
        let Some(correction) = Correction::parse(&value) else {
            let why = format!("must give “{}” one of: plant:ID, varietyOf:ID, new", text::shorten(&name, 60));
            return Err(Invalid::field("matches", why));
        };
        corrections.insert(name, correction);
    }
    Ok(corrections)
}
