//! Exporting a user's seed lots, or a garden's plantings or harvests, as CSV.

use super::Table;
use crate::{
    Actor, Error, Result, Service,
    access::{self, Target},
    plants,
};
use domain::{
    files::tables::{TableKind, export::Exporter},
    ids::GardenId,
    limits,
    page::Page,
    records::harvest::HarvestFilter,
};
use store::Db;

/// Returns a name for the file, without its ending, and the file. Its rows come oldest first.
pub fn export(service: &Service, actor: Actor, table: Table) -> Result<(String, Vec<u8>)> {
    service.store.read(|db| {
        let Some(garden_id) = table.garden else {
            return Ok(("Seed lots".to_owned(), seed_lots_csv(db, actor)?));
        };
        let (view, _) = access::to_read(db, actor, Target::Garden(garden_id))?;
        let name = format!("{} {}", view.garden.name, table.kind);
        Ok((name, garden_csv(db, actor, garden_id, table.kind)?))
    })
}

fn seed_lots_csv(db: &mut Db, actor: Actor) -> Result<Vec<u8>> {
    let lots = store::records::seed_lots::of_user(db, actor.user)?;
    let their_plants = plants::with_crops(db, actor, lots.iter().map(|lot| lot.plant_id))?;
    Exporter::new(&their_plants, &[]).seed_lots(&lots).map_err(Error::internal)
}

fn garden_csv(db: &mut Db, actor: Actor, garden: GardenId, kind: TableKind) -> Result<Vec<u8>> {
    let plant_ids = store::plan::plantings::plants_used(db, garden)?;
    let plants_used = plants::with_crops(db, actor, plant_ids.into_iter())?;
    let objects = store::plan::objects::in_garden(db, garden, None)?;
    let exporter = Exporter::new(&plants_used, &objects);
    if kind == TableKind::Plantings {
        let plantings = store::plan::plantings::in_garden(db, garden, limits::FIRST_DAY, limits::LAST_DAY)?;
        return exporter.plantings(&plantings).map_err(Error::internal);
    }
    // The store gives harvests newest first.
    let mut harvests = store::records::harvests::find(db, garden, HarvestFilter::default(), Page::ALL)?;
    harvests.reverse();
    exporter.harvests(&harvests).map_err(Error::internal)
}
