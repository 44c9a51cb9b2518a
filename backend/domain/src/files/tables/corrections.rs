//! What the user says that names in the file are, where the preview took them for something else.

use std::collections::BTreeMap;

use crate::{ids::PlantId, invalid::Invalid, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Correction {
    Plant(PlantId),
    VarietyOf(PlantId),
    NewPlant,
}

impl Correction {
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

/// The `matches` parameter, by each name's text.
pub fn parse(json: &str) -> Result<BTreeMap<String, Correction>, Invalid> {
    let Ok(given) = serde_json::from_str::<BTreeMap<String, String>>(json) else {
        return Err(Invalid::field("matches", r#"must be a JSON object, such as {"Gem":"varietyOf:12"}"#));
    };
    let mut corrections = BTreeMap::new();
    for (name, said) in given {
        let Some(correction) = Correction::parse(&said) else {
            let why = format!("must give “{}” one of: plant:ID, varietyOf:ID, new", text::shorten(&name, 60));
            return Err(Invalid::field("matches", why));
        };
        corrections.insert(name, correction);
    }
    Ok(corrections)
}
