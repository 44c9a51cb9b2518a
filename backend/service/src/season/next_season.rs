//! Turning the garden over for the next season.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Actor, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_or_rehearse},
    plan::loading,
};
use domain::{
    ids::{GardenId, ObjectId, PlantingId},
    invalid::Invalid,
    plan::{
        garden::{GardenView, Role},
        ground::Span,
    },
    plants::plant::LifeCycle,
    text,
};

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NextSeasonRequest {
    /// The first day of the new season; today by default.
    pub date: Option<NaiveDate>,
    /// Also keep crops that stand through the winter and aren't ripe by then, such as garlic. `true` by default.
    pub keep_overwintering: Option<bool>,
    /// Answer as it would, and change nothing.
    pub dry_run: Option<bool>,
}

/// The plantings that stood on the day.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct NextSeason {
    pub ended: Vec<StandingPlanting>,
    pub kept: Vec<StandingPlanting>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StandingPlanting {
    pub planting_id: PlantingId,
    pub object_id: ObjectId,
    /// Such as "8 × Tomato in Long bed".
    pub label: String,
}

pub fn start_next_season(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    request: NextSeasonRequest,
) -> Result<Written<NextSeason>> {
    edit_or_rehearse(service, request.dry_run == Some(true), actor, Target::Garden(garden), |edit| {
        turn_over(edit, &request)
    })
}

fn turn_over(edit: &mut Edit, request: &NextSeasonRequest) -> Result<NextSeason> {
    let (almanac, mut invalid) = (edit.almanac(), Invalid::default());
    invalid.day("date", request.date);
    invalid.into_result()?;
    let date = request.date.unwrap_or(almanac.today);
    let view = GardenView { garden: edit.garden.clone(), role: Role::Editor };
    let plan = loading::load(edit.db(), view, 0, almanac.today, (date, date))?;
    let names: std::collections::HashMap<_, _> = plan.objects.iter().map(|object| (object.id, &object.name)).collect();

    let winters = almanac.or_usual_frosts(&edit.garden);
    let mut outcome = NextSeason::default();
    for (planting, plant) in plan.patches() {
        let label = format!("{} in {}", planting.label(plant), names.get(&planting.object_id).map_or("", |name| name));
        let standing = StandingPlanting { planting_id: planting.id, object_id: planting.object_id, label };
        let wintering =
            winters.overwinters(plant, planting.planted_on) && winters.ripe(plant, planting.planted_on) > date;
        // What goes in on the day itself belongs to the new season.
        if plant.life_cycle == LifeCycle::Perennial
            || planting.planted_on == date
            || (wintering && request.keep_overwintering != Some(false))
        {
            outcome.kept.push(standing);
            continue;
        }
        let end = Span::held_by(planting, plant, almanac).until.map_or(date, |end| end.min(date));
        edit.ledger.update(planting, &planting.ended(end, almanac.today))?;
        edit.note(format!("Ended {} on {}", standing.label, text::day(end)), planting.object_id, date);
        outcome.ended.push(standing);
    }
    edit.summary = Some(format!("Started the next season on {}", text::day(date)));
    Ok(outcome)
}
