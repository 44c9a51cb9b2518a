//! The work that a planting brings, and when. It is derived, so it follows the planting's dates.

use chrono::{Duration, NaiveDate};

use super::calendar::Almanac;
use crate::{
    plan::planting::Planting,
    plants::plant::{Category, LifeCycle, Plant},
};

text_enum! {
    #[schema(as = PlantingStep)]
    Step { Sow = "sow", Transplant = "transplant", Harvest = "harvest", Clear = "clear" }
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Sow, Self::Transplant, Self::Harvest, Self::Clear];

    /// `None` when the planting has no such step.
    pub fn due(self, planting: &Planting, plant: &Plant, almanac: Almanac) -> Option<NaiveDate> {
        let sowing = &plant.sowing;
        // With no sowing date, a crop that is never sown outdoors is taken to come from a pot.
        let from_pot = planting.sown_on.is_some_and(|sown| sown < planting.planted_on)
            || (planting.sown_on.is_none() && sowing.sow_outdoors.is_none() && sowing.transplant.is_some());
        match self {
            Self::Sow if from_pot => planting.sown_on.or_else(|| {
                let weeks = sowing.transplant?.from - sowing.sow_indoors?.from;
                (weeks > 0).then(|| planting.planted_on - Duration::weeks(weeks.into()))
            }),
            Self::Sow => Some(planting.planted_on),
            Self::Transplant => from_pot.then_some(planting.planted_on),
            Self::Harvest => {
                let is_picked = !matches!(plant.category, Category::Flower | Category::Other)
                    && (plant.days_to_maturity.is_some() || plant.life_cycle != LifeCycle::Perennial);
                let ripe = almanac.ripe(plant, planting.planted_on);
                (is_picked && Self::Clear.due(planting, plant, almanac).is_none_or(|end| ripe <= end)).then_some(ripe)
            }
            Self::Clear => planting.removed_on.or_else(|| almanac.end(plant, planting.planted_on)),
        }
    }
}

impl Planting {
    /// What is entered with a date in the past is a record, and not work that is overdue. And work that
    /// is moved into the future is to do again. `before` is the planting as it was, unless it is new.
    pub fn settle_steps(&mut self, before: Option<&Self>, plant: &Plant, almanac: Almanac) {
        let today = almanac.today;
        let is_done = |step: &Step| {
            let (due, was_done) = (step.due(self, plant, almanac), self.steps_done.contains(step));
            if before.is_some_and(|before| step.due(before, plant, almanac) == due) {
                return was_done;
            }
            let is_a_record = *step != Step::Clear || self.removed_on.is_some();
            due.is_some_and(|due| is_a_record && (due < today || (due == today && was_done)))
        };
        self.steps_done = Step::ALL.into_iter().filter(is_done).collect();
    }

    /// Ends it on a day. Ending it now or in the past is clearing it, with nothing left to do.
    pub fn ended(&self, on: NaiveDate, today: NaiveDate) -> Self {
        let mut ended = Self { removed_on: Some(on), ..self.clone() };
        ended.mark(Step::Clear, on <= today);
        ended
    }

    pub fn mark(&mut self, step: Step, done: bool) {
        self.steps_done.retain(|other| *other != step);
        self.steps_done.extend(done.then_some(step));
        self.steps_done.sort();
    }

    /// Records that a step was done on a day. A late sowing or planting out moves all that follows it.
    pub fn did(&self, step: Step, on: NaiveDate, plant: &Plant, almanac: Almanac) -> Self {
        let mut next = self.clone();
        let delay = step.due(self, plant, almanac).map_or(Duration::zero(), |due| (on - due).max(Duration::zero()));
        let indoors = Step::Transplant.due(self, plant, almanac).is_some();
        match step {
            Step::Sow if indoors && self.steps_done.contains(&Step::Transplant) => {}
            Step::Sow if indoors => {
                next.sown_on = Some(on);
                next.planted_on += delay;
                next.removed_on = self.removed_on.map(|end| end + delay);
            }
            Step::Sow | Step::Transplant => {
                next.planted_on = on;
                next.sown_on = self.sown_on.map(|sown| if indoors { sown } else { on });
                next.removed_on = self.removed_on.map(|end| end + delay);
                next.mark(Step::Sow, Step::Sow.due(&next, plant, almanac).is_some());
            }
            Step::Harvest => {}
            // Never past a planned end, where the next crop may begin.
            Step::Clear => next.removed_on = Some(self.removed_on.map_or(on, |end| end.min(on))),
        }
        next.mark(step, true);
        next
    }
}
