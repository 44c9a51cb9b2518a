//! The conditions that a goal loop must meet before it can end as done, and how each is tested against the plan.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    findings::{
        loop_check::{LoopFailure, LoopRequirement},
        subjects::keep_first,
    },
    history::kinds::EntityKind,
    ids::{ObjectId, PlantId, PlantingId},
    invalid::Invalid,
    plan::{
        ground::{Obstacles, Span},
        layout::{self, Layout},
        object::{GardenObject, ObjectKind},
        planting::Planting,
    },
    planner::WishProgress,
    plants::plant::Plant,
    season::{
        calendar::Almanac,
        checks::{Check, CheckKind, PlantingWithPlant, Severity},
    },
    units::Units,
    wording::loop_check::{failures_text, requirement_text},
};

/// How many failures one check names.
const MOST_NAMED: usize = 6;

/// An object or a plant, with the name that it had when the loop began.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Named<Id> {
    pub id: Id,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Condition {
    /// At least `percent` of an object is planted on a day. With no object, that holds for every bed. With
    /// no date, any day from today on will do.
    Coverage { object: Option<Named<ObjectId>>, percent: u32, date: Option<NaiveDate> },
    /// There are at least `least` of a plant. With no object the whole garden counts, and with no date all that is
    /// growing or planned counts.
    Count { plant: Named<PlantId>, object: Option<Named<ObjectId>>, least: u32, date: Option<NaiveDate> },
    /// The plan has no problems of these kinds. An empty list means every kind.
    NoProblems { kinds: Vec<CheckKind> },
    /// The garden has a wish list, and as many plants of each wish as it needs.
    WishList,
}

/// One of a loop's checks, as the plan stands now.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoopCheck {
    /// What must hold.
    pub text: String,
    pub holds: bool,
    /// What fails.
    #[schema(required)]
    pub detail: Option<String>,
    /// What `text` was made from.
    pub requirement: LoopRequirement,
    /// What `detail` was made from: the first six failures.
    pub failures: Vec<LoopFailure>,
    /// How many more failures there are.
    pub more_count: usize,
}

impl LoopCheck {
    fn new(requirement: LoopRequirement, mut failures: Vec<LoopFailure>, units: Units) -> Self {
        let holds = failures.is_empty();
        let more_count = keep_first(&mut failures, MOST_NAMED);
        let detail = if holds { None } else { Some(failures_text(&failures, more_count, units)) };
        Self { text: requirement_text(&requirement), holds, detail, requirement, failures, more_count }
    }

    /// What must hold and what fails, as one sentence. `None` if the check holds.
    pub fn failure(&self) -> Option<String> {
        self.detail.as_ref().map(|detail| format!("{}: {detail}.", self.text))
    }
}

/// What conditions are tested against. The plan in it covers today and every condition's date.
pub struct Evidence<'a> {
    pub objects: &'a [GardenObject],
    pub plantings: Vec<PlantingWithPlant<'a>>,
    /// The plan's problems from today on.
    pub problems: &'a [Check],
    pub almanac: Almanac,
    pub units: Units,
    pub touched: &'a Touched,
    pub beds_to_cover: &'a [ObjectId],
    /// Empty if the garden has no wish list, or no condition asks about it.
    pub wishes: &'a [WishProgress],
}

impl Evidence<'_> {
    /// Whether a planting is in the ground on a day. This year's annuals don't count for next year, even if nothing
    /// has ended them.
    fn holds_ground(&self, planting: &Planting, plant: &Plant, day: NaiveDate) -> bool {
        planting.planted_on <= day && !Span::held_by(planting, plant, &self.almanac).is_over_by(day)
    }
}

impl Condition {
    pub fn date(&self) -> Option<NaiveDate> {
        match self {
            Self::Coverage { date, .. } | Self::Count { date, .. } => *date,
            Self::NoProblems { .. } | Self::WishList => None,
        }
    }

    pub(super) fn validate(&self, invalid: &mut Invalid) {
        invalid.day("checks.date", self.date());
        match self {
            Self::Coverage { percent, .. } => invalid.range("checks.min", (*percent).into(), 1.0..=100.0),
            Self::Count { least, .. } => invalid.check("checks.min", *least > 0, "must be at least 1"),
            Self::NoProblems { .. } | Self::WishList => {}
        }
    }

    pub fn test(&self, evidence: &Evidence) -> LoopCheck {
        match self {
            Self::Coverage { object, percent, date } => test_coverage(evidence, object.as_ref(), *percent, *date),
            Self::Count { plant, object, least, date } => test_count(evidence, plant, object.as_ref(), *least, *date),
            Self::NoProblems { kinds } => test_no_problems(evidence, kinds),
            Self::WishList => test_wish_list(evidence),
        }
    }
}

/// The beds that a condition on every bed is about. It is empty if there is no such condition.
pub fn beds_to_cover(conditions: &[Condition], objects: &[GardenObject]) -> Vec<ObjectId> {
    if !conditions.iter().any(|condition| matches!(condition, Condition::Coverage { object: None, .. })) {
        return Vec::new();
    }
    let beds = objects.iter().filter(|object| object.kind == ObjectKind::Bed && object.removed_on.is_none());
    beds.map(|bed| bed.id).collect()
}

/// Varieties of the plant count too.
fn test_count(
    evidence: &Evidence,
    wanted: &Named<PlantId>,
    object: Option<&Named<ObjectId>>,
    least: u32,
    date: Option<NaiveDate>,
) -> LoopCheck {
    let mut count = 0;
    for (planting, plant) in &evidence.plantings {
        let is_wanted = plant.id == wanted.id || plant.crop() == wanted.id;
        let is_in_object = object.is_none_or(|object| object.id == planting.object_id);
        let day = date.unwrap_or(planting.planted_on.max(evidence.almanac.today));
        if is_wanted && is_in_object && evidence.holds_ground(planting, plant, day) {
            count += planting.points.len();
        }
    }

    let requirement = LoopRequirement::Count {
        plant_name: wanted.name.clone(),
        at_least: least,
        object_name: object.map(|object| object.name.clone()),
        date,
    };
    let mut failures = Vec::new();
    if count < least as usize {
        failures.push(LoopFailure::TooFewPlants { count });
    }
    LoopCheck::new(requirement, failures, evidence.units)
}

fn test_no_problems(evidence: &Evidence, kinds: &[CheckKind]) -> LoopCheck {
    let found = evidence.problems.iter().filter(|problem| kinds.is_empty() || kinds.contains(&problem.kind));
    let failures = found.map(|problem| LoopFailure::Check { check: problem.details.clone() }).collect();
    LoopCheck::new(LoopRequirement::NoProblems { check_kinds: kinds.to_vec() }, failures, evidence.units)
}

fn test_wish_list(evidence: &Evidence) -> LoopCheck {
    let mut failures = Vec::new();
    if evidence.wishes.is_empty() {
        failures.push(LoopFailure::NoWishList);
    }
    for wish in evidence.wishes.iter().filter(|wish| wish.planned < wish.wanted) {
        let WishProgress { plant_name, wanted, planned } = wish.clone();
        failures.push(LoopFailure::WishNotMet { plant_name, wanted, planned });
    }
    LoopCheck::new(LoopRequirement::WishList, failures, evidence.units)
}

/// Tests the one object in `only`, or else every bed.
fn test_coverage(
    evidence: &Evidence,
    only: Option<&Named<ObjectId>>,
    percent: u32,
    date: Option<NaiveDate>,
) -> LoopCheck {
    let first_day = date.unwrap_or(evidence.almanac.today);
    let is_tested = |object: &GardenObject| match only {
        Some(only) => only.id == object.id,
        None => object.kind == ObjectKind::Bed,
    };
    let beds: Vec<_> =
        evidence.objects.iter().filter(|object| object.stands_on(first_day) && is_tested(object)).collect();
    let mut plantings_by_object: HashMap<ObjectId, Vec<PlantingWithPlant>> = HashMap::new();
    for &(planting, plant) in &evidence.plantings {
        plantings_by_object.entry(planting.object_id).or_default().push((planting, plant));
    }

    let mut failures = Vec::new();
    for bed in &beds {
        let plantings = plantings_by_object.remove(&bed.id).unwrap_or_default();
        // A bed is at its fullest on a day when something has just gone in.
        let mut days = BTreeSet::from([first_day]);
        if date.is_none() {
            days.extend(plantings.iter().map(|(planting, _)| planting.planted_on.max(first_day)));
        }
        let mut planted = 0;
        for day in days {
            let mut growing = plantings.clone();
            growing.retain(|(planting, plant)| evidence.holds_ground(planting, plant, day));
            planted = planted.max(planted_percent(bed, &growing));
            if planted >= percent {
                break;
            }
        }
        if planted < percent {
            failures.push(LoopFailure::Underplanted { object_name: bed.name.clone(), percent: planted });
        }
    }
    if only.is_none() && has_removed_a_bed(evidence, &beds) {
        failures.push(LoopFailure::BedRemoved);
    }
    if beds.is_empty() {
        failures.push(LoopFailure::NoSuchBed);
    }
    let requirement = LoopRequirement::Coverage { object_name: only.map(|only| only.name.clone()), percent, date };
    LoopCheck::new(requirement, failures, evidence.units)
}

/// Whether the loop itself removed one of the beds that it had to plant.
fn has_removed_a_bed(evidence: &Evidence, standing_beds: &[&GardenObject]) -> bool {
    let standing: HashSet<_> = standing_beds.iter().map(|bed| bed.id).collect();
    let was_written = |id: &ObjectId| evidence.touched.contains(&(EntityKind::Object, id.0));
    evidence.beds_to_cover.iter().any(|id| !standing.contains(id) && was_written(id))
}

/// How full a bed is. It compares the ground that its plants hold with the ground that more such plants could still
/// take. So a bed to which a fill can add nothing is 100% planted, whatever its shape and spacing.
fn planted_percent(bed: &GardenObject, growing: &[PlantingWithPlant]) -> u32 {
    if growing.is_empty() {
        return 0;
    }
    let mut held_area = 0.0;
    let mut widest_spacing: f64 = 0.0;
    for (planting, plant) in growing {
        let between_rows = spacing_between_rows(planting, plant);
        held_area += planting.points.len() as f64 * planting.spacing_cm * between_rows;
        widest_spacing = widest_spacing.max(between_rows);
    }

    let outline = bed.outline();
    let obstacles = Obstacles::new(growing.iter().map(|(planting, _)| *planting));
    let free_places = layout::lay_out(&layout::Request {
        outline: &outline,
        area: outline.bounds(),
        layout: Layout::Square,
        spacing: widest_spacing,
        row_spacing: widest_spacing,
        count: None,
        obstacles: &obstacles,
    });
    let free_area = free_places.map_or((bed.width_cm * bed.height_cm - held_area).max(0.0), |places| {
        places.len() as f64 * widest_spacing * widest_spacing
    });
    // It is rounded to the nearest five, so that a place left in a corner doesn't fail a full bed.
    let twentieths = (20.0 * held_area / (held_area + free_area)).round();
    ((twentieths * 5.0) as u32).max(1)
}

/// A planting stores one spacing. If that is its plant's spacing within a row, the rows are further apart.
fn spacing_between_rows(planting: &Planting, plant: &Plant) -> f64 {
    let is_in_rows = plant.in_row_cm == Some(planting.spacing_cm) && plant.spacing_cm != planting.spacing_cm;
    match plant.row_spacing_cm {
        Some(row_spacing) if is_in_rows => row_spacing,
        _ => planting.spacing_cm,
    }
}

/// Identifies an error in the plan by its kind, its object, its other object and its planting. It is a tuple because
/// stored loops hold it as a JSON array.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KnownError(CheckKind, ObjectId, Option<ObjectId>, Option<PlantingId>);

impl KnownError {
    fn from_problem(problem: &Check) -> Self {
        Self(problem.kind, problem.object_id, problem.other_object_id, problem.planting_id)
    }
}

/// The kind and id of each row that a loop's turns have written.
pub type Touched = HashSet<(EntityKind, i64)>;

/// Whether a problem is about an object or a planting that the loop has written.
fn is_on_touched_row(problem: &Check, touched: &Touched) -> bool {
    touched.contains(&(EntityKind::Object, problem.object_id.0))
        || problem.other_object_id.is_some_and(|id| touched.contains(&(EntityKind::Object, id.0)))
        || problem.planting_id.is_some_and(|id| touched.contains(&(EntityKind::Planting, id.0)))
}

/// The errors that a new loop is not to blame for: those on rows that its first turn has not written.
pub fn known_errors(problems: &[Check], touched: &Touched) -> Vec<KnownError> {
    let mut known = Vec::new();
    for problem in problems {
        if problem.severity == Severity::Error && !is_on_touched_row(problem, touched) {
            known.push(KnownError::from_problem(problem));
        }
    }
    known
}

/// The check that every loop has: it must add no error to the plan. An error on rows that the loop never wrote is
/// someone else's.
pub fn no_added_errors(problems: &[Check], touched: &Touched, known: &[KnownError], units: Units) -> LoopCheck {
    let known: HashSet<_> = known.iter().collect();
    let mut failures = Vec::new();
    for problem in problems {
        if problem.severity == Severity::Error
            && is_on_touched_row(problem, touched)
            && !known.contains(&KnownError::from_problem(problem))
        {
            failures.push(LoopFailure::Check { check: problem.details.clone() });
        }
    }
    LoopCheck::new(LoopRequirement::NoNewErrors, failures, units)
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
        let plant = plant(name);
        let region = Some(Region::Part(part));
        let request = FillRequest { layout: Some(layout), region, ..FillRequest::default() };
        let almanac = Almanac::for_garden(&crate::fixtures::garden(), &[], day("2027-05-01"));
        planted_percent(bed, &[(&fill::plan(bed, &plant, &request, &[], &almanac).unwrap().planting, &plant)])
    }

    #[test]
    fn a_filled_bed_is_full_and_half_a_bed_is_about_half() {
        let long = bed(121.92, 243.84);
        let round = GardenObject { shape: Shape::Ellipse, ..bed(240.0, 150.0) };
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
