//! Whom a tool acts for and in which garden, with the look-ups that tools share.

use std::{cell::OnceCell, collections::HashMap};

use chrono::NaiveDate;

use super::{Name, Result, arguments::When, places};
use domain::{
    findings::{
        check::CheckDetails,
        warning::{Warning, WarningDetails},
    },
    ids::{GardenId, ObjectId, PlantId, SeedLotId},
    plants::plant::Plant,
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
    /// From today on, as it stood when the call began.
    pub plan: FullGarden,
    plants: OnceCell<Vec<Plant>>,
}

impl<'a> Context<'a> {
    pub fn new(service: &'a Service, actor: Actor, garden: GardenId) -> Result<Self> {
        Ok(Self { service, actor, plan: loading::plan_ahead(service, actor, garden, None)?, plants: OnceCell::new() })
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

    pub fn day(&self, when: Option<When>) -> Option<NaiveDate> {
        when.map(|When(day)| day.unwrap_or(self.plan.today))
    }

    /// Does something with a plan that reaches back to `day`.
    pub fn on<T>(&self, day: Option<NaiveDate>, look: impl FnOnce(&FullGarden, NaiveDate) -> Result<T>) -> Result<T> {
        match day.unwrap_or(self.plan.today) {
            day if day < self.plan.today => {
                look(&loading::plan_ahead(self.service, self.actor, self.garden(), Some(day))?, day)
            }
            day => look(&self.plan, day),
        }
    }

    /// The object that a name stands for on a day.
    pub fn object(&self, name: &Name, day: Option<NaiveDate>) -> Result<ObjectId> {
        self.on(day, |plan, day| Ok(places::object(self, plan, name, day)?.id))
    }

    pub fn object_if_named(&self, name: Option<&Name>, day: Option<NaiveDate>) -> Result<Option<ObjectId>> {
        name.map(|name| self.object(name, day)).transpose()
    }

    /// For a sowing that is still to come: the user's oldest lot with seed left, passing over old seed if it can.
    pub fn seed_for(&self, plant: PlantId, day: Option<NaiveDate>) -> Result<Option<SeedLotId>> {
        let lots = seed_lots::seed_lots(self.service, self.actor, Some(plant))?;
        let usable = lots.iter().filter(|view| view.plants_left.is_none_or(|left| left > 0));
        Ok(usable
            .min_by_key(|view| view.old)
            .map(|view| view.lot.id)
            .filter(|_| day.is_none_or(|day| day >= self.plan.today)))
    }

    /// Makes a write that is free to crowd or overlap, and warns of the problems that it adds.
    pub fn checked<T>(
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
