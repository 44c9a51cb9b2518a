//! Logging harvests, and adding them up.

use crate::{
    Actor, Result, Service, Written,
    access::{self, Target},
    edit::{Edit, edit_garden},
    plan::attached,
    plants,
};
use domain::{
    ids::{GardenId, HarvestId},
    invalid::Invalid,
    page::{Page, PageRequest},
    plants::plant::Plant,
    records::harvest::{self, Harvest, HarvestFilter, HarvestPatch, HarvestTotals, HarvestView, NewHarvest},
    text,
};
use store::Db;

/// Newest first, with the cursor of the next page.
pub fn harvests(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    filter: HarvestFilter,
    page: &PageRequest,
) -> Result<(Vec<HarvestView>, Option<String>)> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let page = Page::new(page)?;
        let mut harvests = find(db, garden, filter, page)?;
        let next = page.cut(&mut harvests, |harvest| (harvest.harvested_on, harvest.id.0));
        let known = plants::by_id(db, harvests.iter().map(|harvest| harvest.plant_id))?;
        let view = |harvest: Harvest| known.get(&harvest.plant_id).map(|plant| harvest.view(plant));
        Ok((harvests.into_iter().filter_map(view).collect(), next))
    })
}

pub fn harvest_totals(
    service: &Service,
    actor: Actor,
    garden: GardenId,
    filter: HarvestFilter,
) -> Result<HarvestTotals> {
    service.store.read(|db| {
        access::to_read(db, actor, Target::Garden(garden))?;
        let harvests = find(db, garden, filter, Page::ALL)?;
        let known = plants::with_crops(db, actor, harvests.iter().map(|harvest| harvest.plant_id))?;
        Ok(harvest::totals(&harvests, &known, &store::plan::objects::in_garden(db, garden, None)?))
    })
}

pub fn harvest(service: &Service, actor: Actor, id: HarvestId) -> Result<HarvestView> {
    service.store.read(|db| {
        let harvest: Harvest = access::row(db, actor, id.0)?;
        let plant = plants::get(db, harvest.plant_id)?;
        Ok(harvest.view(&plant))
    })
}

pub fn log_harvest(service: &Service, actor: Actor, garden: GardenId, new: NewHarvest) -> Result<Written<HarvestView>> {
    edit_garden(service, actor, Target::Garden(garden), |edit| {
        let harvest = Harvest::new(garden, edit.today, new)?;
        let plant = plants::to_plant(edit, harvest.plant_id)?;
        note(edit, "Harvested", &harvest, &plant)?;
        Ok(edit.ledger.insert(harvest)?.view(&plant))
    })
}

pub fn update_harvest(
    service: &Service,
    actor: Actor,
    id: HarvestId,
    patch: HarvestPatch,
) -> Result<Written<HarvestView>> {
    edit_garden(service, actor, Target::Harvest(id), |edit| {
        let before: Harvest = edit.get(id.0)?;
        let after = before.patched(patch, edit.today)?;
        let plant = plants::to_plant(edit, after.plant_id)?;
        if after != before {
            note(edit, "Changed a harvest to", &after, &plant)?;
            edit.ledger.update(&before, &after)?;
        }
        Ok(after.view(&plant))
    })
}

pub fn delete_harvest(service: &Service, actor: Actor, id: HarvestId) -> Result<Written<()>> {
    edit_garden(service, actor, Target::Harvest(id), |edit| {
        let harvest: Harvest = edit.get(id.0)?;
        let plant = plants::get(edit.db(), harvest.plant_id)?;
        note(edit, "Deleted the harvest of", &harvest, &plant)?;
        Ok(edit.ledger.delete(&harvest)?)
    })
}

fn find(db: &mut Db, garden: GardenId, filter: HarvestFilter, page: Page) -> Result<Vec<Harvest>> {
    let mut invalid = Invalid::default();
    invalid.period(filter.from, filter.to);
    invalid.into_result()?;
    Ok(store::records::harvests::find(db, garden, filter, page)?)
}

/// Also checks the harvest's object.
fn note(edit: &mut Edit, did: &str, harvest: &Harvest, plant: &Plant) -> Result<()> {
    let place = attached::place("from", attached::object(edit, harvest.object_id)?.as_ref());
    let (what, day) = (harvest.label(plant, edit.garden.units), text::day(harvest.harvested_on));
    edit.note(format!("{did} {what}{place} on {day}"), harvest.object_id, None);
    Ok(())
}
