//! What the server tests before it lets a loop end as done.

use std::collections::HashSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    history::kinds::EntityKind,
    ids::{ObjectId, PlantId, PlantingId},
    invalid::Invalid,
    plan::{
        ground::{Obstacles, Span},
        layout::{self, Layout},
        object::{GardenObject, ObjectKind},
    },
    season::{
        calendar::Almanac,
        checks::{Check, CheckKind, PlantingWithPlant, Severity},
    },
    text,
};

/// Of the failures named in one result.
const MOST_NAMED: usize = 6;

/// A row, with the name that it had when the loop began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Named<Id> {
    pub id: Id,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Condition {
    /// With no object, every bed.
    Coverage { object: Option<Named<ObjectId>>, percent: u32, date: NaiveDate },
    /// With no object, in the whole garden. With no date, all that is growing or planned.
    Count { plant: Named<PlantId>, object: Option<Named<ObjectId>>, least: u32, date: Option<NaiveDate> },
    /// With no kinds, of any kind.
    NoProblems { kinds: Vec<CheckKind> },
}

/// One of a loop's checks, as the plan stands now.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct LoopCheck {
    /// What must hold.
    pub text: String,
    pub holds: bool,
    /// What fails.
    #[schema(required)]
    pub detail: Option<String>,
}

impl LoopCheck {
    fn new(text: String, failures: impl Iterator<Item = String>) -> Self {
        let failures: Vec<_> = failures.map(|failure| failure.trim_end_matches('.').to_owned()).collect();
        Self {
            text,
            holds: failures.is_empty(),
            detail: (!failures.is_empty()).then(|| text::list(&failures, MOST_NAMED)),
        }
    }

    /// `None` when it holds.
    pub fn failure(&self) -> Option<String> {
        self.detail.as_ref().map(|detail| format!("{}: {detail}.", self.text))
    }
}

/// A plan that reaches back to today and to every condition's date, and its problems from today on.
pub struct Evidence<'a> {
    pub objects: &'a [GardenObject],
    pub patches: Vec<PlantingWithPlant<'a>>,
    pub problems: &'a [Check],
    pub almanac: Almanac,
    pub touched: &'a Touched,
    pub beds_to_cover: &'a [ObjectId],
}

impl Evidence<'_> {
    /// This year's annuals don't count for next year, even if nothing has ended them.
    fn holds_ground(&self, (planting, plant): &PlantingWithPlant, day: NaiveDate) -> bool {
        planting.planted_on <= day && !Span::held_by(planting, plant, self.almanac).is_over_by(day)
    }
}

impl Condition {
    pub fn date(&self) -> Option<NaiveDate> {
        match self {
            Self::Coverage { date, .. } => Some(*date),
            Self::Count { date, .. } => *date,
            Self::NoProblems { .. } => None,
        }
    }

    pub(super) fn validate(&self, invalid: &mut Invalid) {
        invalid.day("checks.date", self.date());
        match self {
            Self::Coverage { percent, .. } => invalid.range("checks.min", (*percent).into(), 1.0..=100.0),
            Self::Count { least, .. } => invalid.check("checks.min", *least > 0, "must be at least 1"),
            Self::NoProblems { .. } => {}
        }
    }

    pub fn test(&self, evidence: &Evidence) -> LoopCheck {
        match self {
            Self::Coverage { object, percent, date } => test_coverage(evidence, object.as_ref(), *percent, *date),
            Self::Count { plant, object, least, date } => {
                let counted = evidence.patches.iter().filter(|patch @ (planting, its_plant)| {
                    (its_plant.id == plant.id || its_plant.crop() == plant.id)
                        && object.as_ref().is_none_or(|object| object.id == planting.object_id)
                        && evidence.holds_ground(patch, date.unwrap_or(planting.planted_on.max(evidence.almanac.today)))
                });
                let count: usize = counted.map(|(planting, _)| planting.points.len()).sum();
                let place = object.as_ref().map(|object| format!(" in {}", object.name)).unwrap_or_default();
                let day = date.map(|day| format!(" on {}", text::day(day))).unwrap_or_default();
                let short = (count < *least as usize).then(|| format!("the plan has {}", text::thousands(count)));
                LoopCheck::new(
                    format!("At least {} × {}{place}{day}", text::thousands(least), plant.name),
                    short.into_iter(),
                )
            }
            Self::NoProblems { kinds } => {
                let named: Vec<_> = kinds.iter().map(|kind| kind.as_str()).collect();
                let text = if kinds.is_empty() {
                    "No problems".to_owned()
                } else {
                    format!("No {} problems", named.join(" or "))
                };
                let found =
                    evidence.problems.iter().filter(|problem| kinds.is_empty() || kinds.contains(&problem.kind));
                LoopCheck::new(text, found.map(|problem| problem.message.clone()))
            }
        }
    }
}

pub fn beds_to_cover(conditions: &[Condition], objects: &[GardenObject]) -> Vec<ObjectId> {
    let on_every_bed = conditions.iter().any(|condition| matches!(condition, Condition::Coverage { object: None, .. }));
    let beds =
        objects.iter().filter(|object| on_every_bed && object.kind == ObjectKind::Bed && object.removed_on.is_none());
    beds.map(|bed| bed.id).collect()
}

fn test_coverage(evidence: &Evidence, only: Option<&Named<ObjectId>>, percent: u32, day: NaiveDate) -> LoopCheck {
    let chosen = |object: &&GardenObject| only.map_or(object.kind == ObjectKind::Bed, |only| only.id == object.id);
    let beds: Vec<_> = evidence.objects.iter().filter(|object| object.stands_on(day)).filter(chosen).collect();
    let mut growing: Vec<_> =
        evidence.patches.iter().copied().filter(|patch| evidence.holds_ground(patch, day)).collect();
    growing.sort_by_key(|(planting, _)| planting.object_id);
    let short = beds.iter().filter_map(|bed| {
        let start = growing.partition_point(|(planting, _)| planting.object_id < bed.id);
        let end = growing.partition_point(|(planting, _)| planting.object_id <= bed.id);
        match planted_percent(bed, &growing[start..end]) {
            enough if enough >= percent => None,
            0 => Some(format!("{} is empty", bed.name)),
            planted => Some(format!("{} is about {planted}% planted", bed.name)),
        }
    });
    let text =
        format!("{} at least {percent}% planted on {}", only.map_or("Every bed", |only| &only.name), text::day(day));
    let still_there: HashSet<_> = beds.iter().map(|bed| bed.id).collect();
    let removed_by_it =
        |id: &ObjectId| !still_there.contains(id) && evidence.touched.contains(&(EntityKind::Object, id.0));
    let dodged = only.is_none() && evidence.beds_to_cover.iter().any(removed_by_it);
    let short = short.chain(dodged.then(|| "a bed was removed instead of planted".to_owned()));
    LoopCheck::new(text, short.chain(beds.is_empty().then(|| "there is no such bed then".to_owned())))
}

/// The ground that plants hold, against that and the ground that more like them could still take.
/// So a bed that a fill can add nothing to is 100%, whatever its shape and spacing.
fn planted_percent(bed: &GardenObject, growing: &[PlantingWithPlant]) -> u32 {
    let across = |(planting, plant): &PlantingWithPlant| {
        let in_rows = plant.in_row_cm == Some(planting.spacing_cm) && plant.spacing_cm != planting.spacing_cm;
        plant.row_spacing_cm.filter(|_| in_rows).unwrap_or(planting.spacing_cm)
    };
    let Some(spacing) = growing.iter().map(across).reduce(f64::max) else { return 0 };
    let held: f64 = growing.iter().map(|patch| patch.0.points.len() as f64 * patch.0.spacing_cm * across(patch)).sum();
    let (outline, obstacles) = (&bed.outline(), &Obstacles::new(growing.iter().map(|patch| patch.0)));
    let (area, layout) = (outline.bounds(), Layout::Square);
    let more = layout::lay_out(&layout::Request {
        outline,
        area,
        layout,
        spacing,
        row_spacing: spacing,
        count: None,
        obstacles,
    });
    let room =
        more.map_or((bed.width_cm * bed.height_cm - held).max(0.0), |places| places.len() as f64 * spacing * spacing);
    // To the nearest five, so that a place left in a corner doesn't fail a full bed.
    (((20.0 * held / (held + room)).round() * 5.0) as u32).max(1)
}

/// An error in the plan, by what it is about.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KnownError(CheckKind, ObjectId, Option<ObjectId>, Option<PlantingId>);

impl KnownError {
    fn of(problem: &Check) -> Self {
        Self(problem.kind, problem.object_id, problem.other_object_id, problem.planting_id)
    }
}

/// The rows that a loop's turns have written.
pub type Touched = HashSet<(EntityKind, i64)>;

fn errors<'a>(problems: &'a [Check], touched: &'a Touched, on_touched: bool) -> impl Iterator<Item = &'a Check> {
    problems.iter().filter(move |problem| {
        let objects = [Some(problem.object_id), problem.other_object_id].into_iter().flatten();
        let plantings = problem.planting_id.map(|id| (EntityKind::Planting, id.0));
        let mut rows = objects.map(|id| (EntityKind::Object, id.0)).chain(plantings);
        problem.severity == Severity::Error && rows.any(|row| touched.contains(&row)) == on_touched
    })
}

/// At a loop's start: the errors that its first turn had no hand in.
pub fn known_errors(problems: &[Check], touched: &Touched) -> Vec<KnownError> {
    errors(problems, touched, false).map(KnownError::of).collect()
}

/// The check that every loop has. An error on rows that it never wrote is someone else's.
pub fn no_added_errors(problems: &[Check], touched: &Touched, known: &[KnownError]) -> LoopCheck {
    let known: HashSet<_> = known.iter().collect();
    let added = errors(problems, touched, true).filter(|problem| !known.contains(&KnownError::of(problem)));
    LoopCheck::new("No new errors in the plan".to_owned(), added.map(|problem| problem.message.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        fixtures::{bed, day, plant},
        plan::{
            fill::{self, FillRequest},
            object::Shape,
            region::{Part, Region},
        },
    };

    fn percent(bed: &GardenObject, name: &str, layout: Layout, part: Part) -> u32 {
        let (plant, region) = (plant(name), Some(Region::Part(part)));
        let request = FillRequest { layout: Some(layout), region, ..FillRequest::default() };
        let almanac = Almanac::for_garden(&crate::fixtures::garden(), day("2027-05-01"));
        planted_percent(bed, &[(&fill::plan(bed, &plant, &request, &[], almanac).unwrap().planting, &plant)])
    }

    #[test]
    fn a_filled_bed_is_full_and_half_a_bed_is_about_half() {
        let (long, round) = (bed(121.92, 243.84), GardenObject { shape: Shape::Ellipse, ..bed(240.0, 150.0) });
        for name in ["Carrot", "Garlic", "Lettuce", "Cucumber", "Tomato", "Pumpkin"] {
            for layout in [Layout::Auto, Layout::Square, Layout::Hex, Layout::Rows] {
                assert_eq!(percent(&long, name, layout, Part::All), 100, "{name} {layout}");
                let half = percent(&long, name, layout, Part::North);
                assert!((40..=60).contains(&half) || layout == Layout::Rows, "{name} {layout}: {half}");
            }
            assert_eq!(percent(&round, name, Layout::Auto, Part::All), 100, "{name}");
        }
    }
}
