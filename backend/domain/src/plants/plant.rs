//! A kind of plant: built in, or a user's own.

use chrono::Days;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    ids::{PlantId, UserId},
    invalid::Invalid,
};

/// Assumed for an annual whose figures are not known.
const USUAL_DAYS_TO_MATURITY: u16 = 100;
const USUAL_HARVEST_DAYS: u16 = 30;

text_enum! {
    Category { Vegetable = "vegetable", Herb = "herb", Fruit = "fruit", Flower = "flower", Nut = "nut", Other = "other" }
}
text_enum! {
    /// The growth form, which chooses the glyph on the plan.
    Icon { Rosette = "rosette", Blades = "blades", Fronds = "fronds", Vine = "vine", Bush = "bush", Tree = "tree" }
}
text_enum! {
    /// Biennial crops are harvested in their first year, so they end as annuals do.
    LifeCycle { Annual = "annual", Biennial = "biennial", Perennial = "perennial" }
}
text_enum! { Frost { Hardy = "hardy", HalfHardy = "halfHardy", Tender = "tender" } }
text_enum! {
    /// The direct sun that a plant needs: six, four or two hours a day.
    Sun { Full = "full", Partial = "partial", Shade = "shade" }
}

impl Sun {
    pub fn hours(self) -> f64 {
        match self {
            Self::Full => 6.0,
            Self::Partial => 4.0,
            Self::Shade => 2.0,
        }
    }
}

/// Weeks from a frost date; negative is before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SowingWeeks)]
pub struct Weeks {
    pub from: i32,
    pub to: i32,
}

/// When to start a plant. `sowAutumn` counts from the first frost, the others from the last.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Sowing {
    pub sow_indoors: Option<Weeks>,
    pub sow_outdoors: Option<Weeks>,
    pub transplant: Option<Weeks>,
    pub sow_autumn: Option<Weeks>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Plant {
    pub id: PlantId,
    /// `null` for a built-in plant.
    #[schema(required)]
    pub owner_id: Option<UserId>,
    pub name: String,
    pub synonyms: Vec<String>,
    pub category: Category,
    /// Its distance all round in a bed.
    pub spacing_cm: f64,
    /// The seed packet's two figures, which the `rows` layout uses.
    #[schema(required)]
    pub in_row_cm: Option<f64>,
    #[schema(required)]
    pub row_spacing_cm: Option<f64>,
    pub color: String,
    pub icon: Icon,
    pub life_cycle: LifeCycle,
    #[schema(required)]
    pub days_to_maturity: Option<u16>,
    /// How long it crops once mature.
    #[schema(required)]
    pub harvest_days: Option<u16>,
    #[schema(required)]
    pub latin_name: Option<String>,
    #[schema(required)]
    pub family: Option<String>,
    #[schema(required)]
    pub frost: Option<Frost>,
    pub sowing: Sowing,
    #[schema(required)]
    pub height_cm: Option<f64>,
    #[schema(required)]
    pub sun: Option<Sun>,
    /// How long its stored seed stays good.
    #[schema(required)]
    pub seed_life_years: Option<u16>,
    /// The plant that this is a variety of.
    #[schema(required)]
    pub based_on_id: Option<PlantId>,
    #[schema(required)]
    pub vendor: Option<String>,
    #[schema(required)]
    pub source_url: Option<String>,
}

/// What is left out comes from the plant that it is based on.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewPlant {
    pub name: String,
    /// The plant that this is a variety of.
    pub based_on_id: Option<PlantId>,
    /// `vegetable` by default.
    pub category: Option<Category>,
    /// Needed unless it is based on another.
    pub spacing_cm: Option<f64>,
    pub in_row_cm: Option<f64>,
    pub row_spacing_cm: Option<f64>,
    pub color: Option<String>,
    pub icon: Option<Icon>,
    /// `perennial` for fruit and nuts with no `daysToMaturity`, else `annual`.
    pub life_cycle: Option<LifeCycle>,
    pub days_to_maturity: Option<u16>,
    pub harvest_days: Option<u16>,
    pub latin_name: Option<String>,
    pub family: Option<String>,
    pub frost: Option<Frost>,
    pub sowing: Option<Sowing>,
    pub height_cm: Option<f64>,
    pub sun: Option<Sun>,
    pub seed_life_years: Option<u16>,
    pub synonyms: Option<Vec<String>>,
    pub vendor: Option<String>,
    pub source_url: Option<String>,
}

patch!(PlantPatch for Plant {
    name: String,
    synonyms: Vec<String>,
    category: Category,
    spacing_cm: f64,
    in_row_cm: Option<f64>,
    row_spacing_cm: Option<f64>,
    color: String,
    icon: Icon,
    life_cycle: LifeCycle,
    days_to_maturity: Option<u16>,
    harvest_days: Option<u16>,
    latin_name: Option<String>,
    family: Option<String>,
    frost: Option<Frost>,
    sowing: Sowing,
    height_cm: Option<f64>,
    sun: Option<Sun>,
    seed_life_years: Option<u16>,
    based_on_id: Option<PlantId>,
    vendor: Option<String>,
    source_url: Option<String>,
});

impl Plant {
    pub fn new(owner: UserId, new: NewPlant, base: Option<&Self>) -> Result<Self, Invalid> {
        macro_rules! inherited {
            ($field:ident) => {
                new.$field.or_else(|| base.and_then(|base| base.$field.clone().into()))
            };
        }
        let category = inherited!(category).unwrap_or(Category::Vegetable);
        let lasts = matches!(category, Category::Fruit | Category::Nut) && new.days_to_maturity.is_none();
        Self {
            id: PlantId::default(),
            owner_id: Some(owner),
            name: new.name,
            synonyms: new.synonyms.unwrap_or_default(),
            category,
            spacing_cm: inherited!(spacing_cm).ok_or_else(|| Invalid::field("spacingCm", "is required"))?,
            in_row_cm: inherited!(in_row_cm),
            row_spacing_cm: inherited!(row_spacing_cm),
            color: inherited!(color).unwrap_or_else(|| "#5f9a4c".to_owned()),
            icon: inherited!(icon).unwrap_or(Icon::Bush),
            life_cycle: inherited!(life_cycle).unwrap_or(if lasts { LifeCycle::Perennial } else { LifeCycle::Annual }),
            days_to_maturity: inherited!(days_to_maturity),
            harvest_days: inherited!(harvest_days),
            latin_name: inherited!(latin_name),
            family: inherited!(family),
            frost: inherited!(frost),
            sowing: inherited!(sowing).unwrap_or_default(),
            height_cm: inherited!(height_cm),
            sun: inherited!(sun),
            seed_life_years: inherited!(seed_life_years),
            based_on_id: base.map(Self::crop),
            vendor: new.vendor,
            source_url: new.source_url,
        }
        .checked()
    }

    pub fn patched(mut self, patch: PlantPatch) -> Result<Self, Invalid> {
        patch.assign(&mut self);
        self.checked()
    }

    /// As a variety of `base`, or of its crop if that is a variety too: a variety never has varieties of its own.
    pub fn made_variety_of(self, base: &Self) -> Result<Self, Invalid> {
        if base.id == self.id || base.crop() == self.id {
            return Err(Invalid::field("basedOnId", "must not be the plant itself, or one of its varieties"));
        }
        Ok(Self { based_on_id: Some(base.crop()), ..self })
    }

    pub fn checked(self) -> Result<Self, Invalid> {
        let mut invalid = Invalid::default();
        invalid.name("name", &self.name);
        invalid.check("synonyms", self.synonyms.len() <= 20, "must be at most 20");
        self.synonyms.iter().for_each(|name| invalid.name("synonyms", name));
        for (field, name) in [("latinName", &self.latin_name), ("family", &self.family), ("vendor", &self.vendor)] {
            name.iter().for_each(|name| invalid.name(field, name));
        }
        for (field, cm) in [
            ("spacingCm", Some(self.spacing_cm)),
            ("inRowCm", self.in_row_cm),
            ("rowSpacingCm", self.row_spacing_cm),
            ("heightCm", self.height_cm),
        ] {
            cm.into_iter().for_each(|cm| invalid.spacing(field, cm));
        }
        invalid.color("color", &self.color);
        invalid.range("daysToMaturity", self.days_to_maturity.unwrap_or(1).into(), 1.0..=3650.0);
        invalid.range("harvestDays", self.harvest_days.unwrap_or(1).into(), 0.0..=3650.0);
        invalid.range("seedLifeYears", self.seed_life_years.unwrap_or(1).into(), 1.0..=100.0);
        let Sowing { sow_indoors, sow_outdoors, transplant, sow_autumn } = self.sowing;
        for Weeks { from, to } in [sow_indoors, sow_outdoors, transplant, sow_autumn].into_iter().flatten() {
            let in_order = -52 <= from && from <= to && to <= 52;
            invalid.check("sowing", in_order, "must be weeks from -52 to 52, each window's start before its end");
        }
        self.source_url.iter().for_each(|link| invalid.link("sourceUrl", link));
        invalid.into_result().map(|()| self)
    }

    /// The plant that this is a variety of, or itself.
    pub fn crop(&self) -> PlantId {
        self.based_on_id.unwrap_or(self.id)
    }

    pub fn days_of_harvest(&self) -> Days {
        Days::new(self.harvest_days.unwrap_or(USUAL_HARVEST_DAYS).into())
    }

    pub fn days_to_mature(&self) -> Days {
        Days::new(self.days_to_maturity.unwrap_or(USUAL_DAYS_TO_MATURITY).into())
    }
}
