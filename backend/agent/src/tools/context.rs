//! What every tool is given: whom it acts for, the garden's plan, and the look-ups that tools share.

use std::{cell::OnceCell, collections::HashMap};

use chrono::NaiveDate;

use super::Result;
use crate::message::Message;
use domain::{
    findings::{
        check::CheckDetails,
        warning::{Warning, WarningDetails},
    },
    ids::{GardenId, ObjectId, SeedLotId},
    plants::{growing::Start, plant::Plant},
    records::seed::drawing,
};
use service::{
    Actor, Service, Written,
    plan::loading::{self, FullGarden},
    plants,
    records::seed_lots,
    season::checks,
};

pub struct Context<'a> {
    pub service: &'a Service,
    pub actor: Actor,
    pub message: &'a Message,
    /// The plan from today on, as it stood when the call began.
    pub plan: FullGarden,
    /// Loaded when a tool first asks for it.
    plants: OnceCell<Vec<Plant>>,
}

impl<'a> Context<'a> {
    pub fn new(service: &'a Service, actor: Actor, garden: GardenId, message: &'a Message) -> Result<Self> {
        let plan = loading::plan_ahead(service, actor, garden, None)?;
        Ok(Self { service, actor, message, plan, plants: OnceCell::new() })
    }

    /// Every plant that the user can plant here.
    pub fn plants(&self) -> Result<&[Plant]> {
        if let Some(plants) = self.plants.get() {
            return Ok(plants);
        }
        let plants = plants::plants(self.service, self.actor, Some(self.garden()), None)?;
        Ok(self.plants.get_or_init(|| plants))
    }

    pub fn garden(&self) -> GardenId {
        self.plan.garden.garden.id
    }

    /// Calls `work` with a day, which is today by default, and a plan that covers it. For a past day that means
    /// loading the plan again.
    pub fn with_plan_on<T>(
        &self,
        day: Option<NaiveDate>,
        work: impl FnOnce(&FullGarden, NaiveDate) -> Result<T>,
    ) -> Result<T> {
        let day = day.unwrap_or(self.plan.today);
        if day >= self.plan.today {
            return work(&self.plan, day);
        }
        let earlier_plan = loading::plan_ahead(self.service, self.actor, self.garden(), Some(day))?;
        work(&earlier_plan, day)
    }

    /// The lot that a sowing draws on: the user's oldest with seed left, passing over old seed if there is other.
    /// A sowing in the past draws on none.
    pub fn seed_lot_for(&self, plant: &Plant, day: NaiveDate, start: Option<Start>) -> Result<Option<SeedLotId>> {
        if day < self.plan.today {
            return Ok(None);
        }
        let almanac = self.plan.almanac();
        let mut lots = seed_lots::seed_lots(self.service, self.actor, Some(plant.id))?;
        lots.retain(|view| almanac.can_start_from(plant, view.supply, day));
        lots.retain(|view| start.is_none_or(|start| view.supply.does_for(plant, start)));
        Ok(drawing::lot_to_use(&lots, 1))
    }

    /// Makes a write that may crowd or overlap. Also returns a warning for each problem that it adds to the plan.
    pub fn write_and_check<T>(
        &self,
        write: impl FnOnce() -> service::Result<Written<T>>,
    ) -> Result<(Written<T>, Vec<Warning>)> {
        let mut known_by_object: HashMap<ObjectId, Vec<CheckDetails>> = HashMap::new();
        for check in checks::garden_problems(self.service, self.actor, self.garden())? {
            known_by_object.entry(check.object_id).or_default().push(check.details);
        }
        let written = write()?;
        // The write has happened, so failing to look again must not be reported as its failure.
        let after = checks::garden_problems(self.service, self.actor, self.garden())
            .inspect_err(service::Error::log)
            .unwrap_or_default();
        let mut warnings = Vec::new();
        for check in after {
            let was_known = known_by_object.get(&check.object_id).is_some_and(|known| known.contains(&check.details));
            if !was_known {
                let details = WarningDetails::Check { check: check.details };
                warnings.push(Warning { message: check.message, details });
            }
        }
        Ok((written, warnings))
    }
}
