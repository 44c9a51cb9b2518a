//! A kind of plant: built in, or a user's own.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    ids::{PlantId, UserId},
    invalid::Invalid,
    planting::Planting,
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

/// Weeks from a frost date; negative is before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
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

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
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
    pub vendor: Option<String>,
    #[schema(required)]
    pub source_url: Option<String>,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewPlant {
    pub name: String,
    /// `vegetable` by default.
    pub category: Option<Category>,
    pub spacing_cm: f64,
    pub in_row_cm: Option<f64>,
    pub row_spacing_cm: Option<f64>,
    pub color: Option<String>,
    pub icon: Option<Icon>,
    /// `perennial` for fruit and nuts with no `daysToMaturity`, else `annual`.
    pub life_cycle: Option<LifeCycle>,
    pub days_to_maturity: Option<u16>,
    pub vendor: Option<String>,
    pub source_url: Option<String>,
}

impl Plant {
    pub fn new(owner: UserId, new: NewPlant) -> Result<Self, Invalid> {
        let mut invalid = Invalid::default();
        invalid.name("name", &new.name);
        for (field, cm) in
            [("spacingCm", Some(new.spacing_cm)), ("inRowCm", new.in_row_cm), ("rowSpacingCm", new.row_spacing_cm)]
        {
            cm.into_iter().for_each(|cm| invalid.spacing(field, cm));
        }
        new.color.iter().for_each(|color| invalid.color("color", color));
        new.vendor.iter().for_each(|vendor| invalid.name("vendor", vendor));
        invalid.range("daysToMaturity", new.days_to_maturity.unwrap_or(1).into(), 1.0..=3650.0);
        if let Some(link) = &new.source_url {
            invalid.text("sourceUrl", link, 2_000);
            let web = url::Url::parse(link).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
            invalid.check("sourceUrl", web, "must be an http or https link");
        }
        invalid.into_result()?;

        let category = new.category.unwrap_or(Category::Vegetable);
        let lasts = matches!(category, Category::Fruit | Category::Nut) && new.days_to_maturity.is_none();
        Ok(Self {
            id: PlantId::default(),
            owner_id: Some(owner),
            name: new.name,
            synonyms: Vec::new(),
            category,
            spacing_cm: new.spacing_cm,
            in_row_cm: new.in_row_cm,
            row_spacing_cm: new.row_spacing_cm,
            color: new.color.unwrap_or_else(|| "#5f9a4c".to_owned()),
            icon: new.icon.unwrap_or(Icon::Bush),
            life_cycle: new.life_cycle.unwrap_or(if lasts { LifeCycle::Perennial } else { LifeCycle::Annual }),
            days_to_maturity: new.days_to_maturity,
            harvest_days: None,
            latin_name: None,
            family: None,
            frost: None,
            sowing: Sowing::default(),
            vendor: new.vendor,
            source_url: new.source_url,
        })
    }

    pub fn days_to_mature(&self) -> Days {
        Days::new(self.days_to_maturity.unwrap_or(USUAL_DAYS_TO_MATURITY).into())
    }

    /// When a crop planted on this day should be over; never for a perennial.
    pub fn end_if_planted(&self, on: NaiveDate) -> Option<NaiveDate> {
        let harvest = Days::new(self.harvest_days.unwrap_or(USUAL_HARVEST_DAYS).into());
        (self.life_cycle != LifeCycle::Perennial).then(|| on + self.days_to_mature() + harvest)
    }

    pub fn expected_end(&self, planting: &Planting) -> Option<NaiveDate> {
        self.end_if_planted(planting.planted_on)
    }
}
