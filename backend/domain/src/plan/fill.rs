//! What filling a region would do, given what already grows there.

use std::cell::LazyCell;

use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    ground::{Obstacles, Span},
    layout::{self, Layout, TooMuch},
    object::GardenObject,
    planting::{NewPlanting, Planting},
    region::Region,
    replacing::CropGround,
};
use crate::{
    ids::{PlantId, SeedLotId},
    invalid::Invalid,
    limits,
    plants::plant::Plant,
    season::calendar::Almanac,
    text,
};

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FillRequest {
    pub plant_id: PlantId,
    /// `all` by default.
    pub region: Option<Region>,
    pub layout: Option<Layout>,
    /// In place of the plant's own; along the row for `rows`.
    pub spacing_cm: Option<f64>,
    /// At most this many plants.
    pub count: Option<usize>,
    /// The day of planting; today by default.
    pub date: Option<NaiveDate>,
    /// Becomes the planting's `removedOn`.
    pub until: Option<NaiveDate>,
    /// One of the caller's lots of this plant, to take the seed from.
    pub seed_lot_id: Option<SeedLotId>,
    /// Answer as the fill would, with the id 0, and change nothing.
    pub dry_run: Option<bool>,
    /// Keeps the plants to the ground of the crop that they replace.
    #[serde(skip)]
    pub only_on: Option<CropGround>,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClearRequest {
    /// Today by default.
    pub date: Option<NaiveDate>,
    /// Only this plant.
    pub plant_id: Option<PlantId>,
    pub region: Option<Region>,
}

impl FillRequest {
    pub fn validate(&self, today: NaiveDate) -> Result<(), Invalid> {
        let mut invalid = Invalid::default();
        self.region.unwrap_or_default().validate(&mut invalid);
        self.spacing_cm.into_iter().for_each(|cm| invalid.spacing("spacingCm", cm));
        let count_fits = self.count.is_none_or(|count| (1..=limits::PLANTS_IN_PLANTING).contains(&count));
        invalid.check("count", count_fits, "must be between 1 and 50,000");
        invalid.day("date", self.date);
        invalid.day("until", self.until);
        let in_order = self.until.is_none_or(|until| until > self.date.unwrap_or(today));
        invalid.check("until", in_order, "must be after the day of planting");
        invalid.into_result()
    }
}

impl ClearRequest {
    pub fn validate(&self) -> Result<(), Invalid> {
        let mut invalid = Invalid::default();
        self.region.unwrap_or_default().validate(&mut invalid);
        invalid.day("date", self.date);
        invalid.into_result()
    }
}

#[derive(Debug)]
pub struct FillPlan {
    pub planting: Planting,
    /// Annuals that are over by then, each with its `removed_on` set.
    pub ended: Vec<Planting>,
    pub warnings: Vec<String>,
}

#[derive(Debug)]
pub enum Refusal {
    Invalid(Invalid),
    /// Says what is in the way.
    NoRoom(String),
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

/// `present` is every planting of the object that is not removed by the day of the fill.
pub fn plan(
    object: &GardenObject,
    plant: &Plant,
    request: &FillRequest,
    present: &[(&Planting, &Plant)],
    almanac: Almanac,
) -> Result<FillPlan, Refusal> {
    let date = request.date.unwrap_or(almanac.today);
    let layout = request.layout.unwrap_or_default();
    let packet = plant.in_row_cm.filter(|_| layout == Layout::Rows);
    let spacing = request.spacing_cm.or(packet).unwrap_or(plant.spacing_cm);
    let outline = object.outline();
    let region = request.region.unwrap_or_default();
    let mut bounds = region.bounds(&outline.bounds());
    let outside = || Invalid::field("region", format!("lies outside {}", object.name));
    if let Some(ground) = &request.only_on {
        bounds = bounds.intersection(&ground.region(object).bounds(&outline.bounds())).ok_or_else(outside)?;
    }
    let area = bounds.intersection(&outline.bounds()).ok_or_else(outside)?;

    let wanted = Span { from: date, until: request.until.or_else(|| almanac.end(plant, date)) };
    let held = |(planting, plant): &(&Planting, &Plant)| Span::held_by(planting, plant, almanac);
    let (in_the_way, apart): (Vec<_>, Vec<_>) =
        present.iter().copied().partition(|other| held(other).overlaps(&wanted));

    let obstacles = &Obstacles::new(in_the_way.iter().map(|(planting, _)| *planting));
    let row_spacing = plant.row_spacing_cm.unwrap_or(spacing);
    let count = request.count;
    let mut places =
        layout::lay_out(&layout::Request { outline: &outline, area, layout, spacing, row_spacing, count, obstacles })
            .map_err(too_much)?;
    if let Some(ground) = &request.only_on {
        ground.keep_own(&mut places, spacing);
    }
    if places.is_empty() {
        return Err(if in_the_way.is_empty() {
            outside().into()
        } else {
            no_room(&region.in_words(object), plant, date, &in_the_way, almanac)
        });
    }

    let new = NewPlanting {
        spacing_cm: Some(spacing),
        removed_on: request.until,
        seed_lot_id: request.seed_lot_id,
        ..NewPlanting::default()
    };
    let mut planting = Planting::new(object, plant, date, new)?;
    planting.stand_at(&places);

    let mut warnings = Vec::new();
    if let Some(count) = count.filter(|count| *count > places.len()) {
        warnings.push(format!("Only {} of the {} plants fit.", text::thousands(places.len()), text::thousands(count)));
    }
    let is_later_here =
        |(other, _): &&(&Planting, &Plant)| other.planted_on > date && other.places().any(|place| bounds.holds(place));
    let first_later = in_the_way.iter().filter(is_later_here).min_by_key(|(other, _)| other.planted_on);
    if let Some((later, its_plant)) = first_later.filter(|_| count != Some(places.len())) {
        let (what, when) = (later.label(its_plant), text::day(later.planted_on));
        warnings.push(format!("It keeps clear of {what}, planned for {when}. To use that ground too, end it by then."));
    }
    let own = LazyCell::new(|| Obstacles::new([&planting]));
    let mut ended = Vec::new();
    let mut next_start: Option<NaiveDate> = None;
    for other @ (old, old_plant) in &apart {
        if old.planted_on > date {
            if next_start.is_none_or(|start| old.planted_on < start) && own.touch(old) {
                next_start = Some(old.planted_on);
            }
        } else if old.removed_on.is_none()
            && (old.places().any(|place| bounds.holds(place)) || own.touch(old))
            && let Some(end) = held(other).until
        {
            warnings.push(now_ends(old, old_plant, end));
            ended.push(old.ended(end, almanac.today));
        }
    }
    if let (Some(next), None) = (next_start, planting.removed_on) {
        let end = Span::held_by(&planting, plant, almanac).until.map_or(next, |end| end.min(next));
        planting.removed_on = Some(end);
        warnings.push(format!(
            "It ends on {}, as this ground is planted again on {}.",
            text::day(end),
            text::day(next)
        ));
    }
    Ok(FillPlan { planting, ended, warnings })
}

/// The warning for an annual that a later planting has given an end.
pub fn now_ends(old: &Planting, plant: &Plant, end: NaiveDate) -> String {
    format!("{} will be over by then, so it now ends on {}.", old.label(plant), text::day(end))
}

fn too_much(what: TooMuch) -> Invalid {
    let why = match what {
        TooMuch::Plants => "a planting holds at most 50,000 plants",
        TooMuch::Work => "is too fine to lay out in a shape this large",
    };
    Invalid::field("spacingCm", format!("{why}: fill a smaller region, or use a wider spacing"))
}

fn no_room(
    place: &str,
    plant: &Plant,
    date: NaiveDate,
    in_the_way: &[(&Planting, &Plant)],
    almanac: Almanac,
) -> Refusal {
    let describe = |(other, its_plant): &(&Planting, &Plant)| {
        let until = Span::held_by(other, its_plant, almanac).until;
        let until = until.map(|end| format!(" until {}", text::day(end))).unwrap_or_default();
        format!("{} (from {}{until})", other.label(its_plant), text::day(other.planted_on))
    };
    let blockers: Vec<_> = in_the_way.iter().map(describe).collect();
    Refusal::NoRoom(format!(
        "No room for {} in {place} on {}. In the way: {}.",
        plant.name,
        text::day(date),
        text::list(&blockers, 4)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{bed, day, garden, plant};

    const TODAY: &str = "2027-06-01";

    fn fill(name: &str, date: &str, present: &[(&Planting, &Plant)]) -> Result<FillPlan, Refusal> {
        let request = FillRequest { date: Some(day(date)), ..FillRequest::default() };
        plan(&bed(121.92, 243.84), &plant(name), &request, present, Almanac::for_garden(&garden(), day(TODAY)))
    }

    #[test]
    fn an_overdue_annual_holds_its_ground_today_but_not_tomorrow() {
        let radishes = fill("Radish", "2027-03-01", &[]).unwrap().planting;
        let present = [(&radishes, &plant("Radish"))];
        assert!(matches!(fill("Tomato", TODAY, &present), Err(Refusal::NoRoom(why)) if why.contains("Radish")));
        let ended = fill("Tomato", "2027-06-02", &present).unwrap().ended;
        assert_eq!(ended[0].removed_on, Some(day("2027-06-02")));
    }

    #[test]
    fn a_perennial_holds_its_ground_for_ever() {
        let berries = fill("Strawberry", "2020-03-01", &[]).unwrap().planting;
        assert!(matches!(fill("Tomato", "2040-05-01", &[(&berries, &plant("Strawberry"))]), Err(Refusal::NoRoom(_))));
    }

    #[test]
    fn a_quick_crop_shares_ground_with_a_later_one_and_ends_before_it() {
        let garlic = fill("Garlic", "2027-10-15", &[]).unwrap().planting;
        let present = [(&garlic, &plant("Garlic"))];
        let lettuce = fill("Lettuce", TODAY, &present).unwrap().planting;
        assert!(lettuce.removed_on.unwrap() <= garlic.planted_on);
        assert!(matches!(fill("Kale", TODAY, &present), Err(Refusal::NoRoom(_))));
    }
}
