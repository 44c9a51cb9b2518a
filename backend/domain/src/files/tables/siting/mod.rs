//! Giving imported plantings and harvests their sites in a garden. A table has no geometry, so beds are found by name
//! or made, and the plants are laid out in them.

mod arrange;
mod beds;
mod budget;
mod garden;
mod new_beds;
mod patterns;
mod room;
mod standing;
mod strips;

use chrono::NaiveDate;

use super::{
    MatchedName,
    names::PlantPool,
    rows::{HarvestRow, PlantingEnd, PlantingRow, ReadRows},
};
use crate::{
    findings::import::ImportWarningDetails,
    invalid::Invalid,
    limits,
    plan::{
        garden::Garden,
        object::GardenObject,
        planting::{NewPlanting, Planting},
    },
    plants::{growing::Start, plant::Plant},
    records::harvest::Harvest,
    season::calendar::Almanac,
};
use arrange::Crowded;
use beds::{BedFinder, BedUse};

pub use garden::ExistingGarden;

/// The name of the bed for plantings that name none.
const DEFAULT_BED: &str = "Imported";

/// What an import will write to a garden. A bed or a plant that is still to be created has an id below zero.
pub struct SitedImport {
    /// It is larger than before, if the new beds need that.
    pub garden: Garden,
    pub new_beds: Vec<GardenObject>,
    pub plantings: Vec<Planting>,
    pub harvests: Vec<Harvest>,
    /// For the report: how each bed's name was matched, and what the user should know.
    pub bed_names: Vec<MatchedName>,
    pub warnings: Vec<ImportWarningDetails>,
}

pub fn site_rows(existing: &ExistingGarden, rows: &ReadRows, plants: &PlantPool) -> Result<SitedImport, Invalid> {
    check_plant_limit(existing, &rows.plantings)?;
    let mut finder = BedFinder::new(existing);
    let mut plantings = Vec::new();
    for row in &rows.plantings {
        let bed = finder.find(row.bed_name.as_deref().unwrap_or(DEFAULT_BED), row.planted_on, BedUse::Planting)?;
        plantings.push(make_planting(row, bed, plants.get(row.plant_id), &existing.almanac)?);
    }
    let mut harvests = Vec::new();
    for HarvestRow { bed_name, harvest } in &rows.harvests {
        let mut object_id = None;
        if let Some(name) = bed_name {
            object_id = Some(finder.find(name, harvest.harvested_on, BedUse::Harvest)?.id);
        }
        harvests.push(Harvest { garden_id: existing.garden.id, object_id, ..harvest.clone() });
    }

    let BedFinder { mut new_beds, matched_names: bed_names, .. } = finder;
    let crowded = arrange::arrange_plants(existing, &mut new_beds, &mut plantings, plants)?;
    let garden = new_beds::place_new_beds(existing, &mut new_beds)?;

    let mut warnings = describe_assumptions(&rows.plantings, new_beds.len(), &crowded, plants, &existing.almanac);
    if garden != *existing.garden {
        warnings.push(ImportWarningDetails::GardenGrows { width_cm: garden.width_cm, height_cm: garden.height_cm });
    }
    Ok(SitedImport { garden, new_beds, plantings, harvests, bed_names, warnings })
}

/// It is checked first, so that no memory goes on plants that will be refused.
fn check_plant_limit(existing: &ExistingGarden, rows: &[PlantingRow]) -> Result<(), Invalid> {
    let there: usize = existing.plantings.iter().map(|(planting, _)| planting.points.len()).sum();
    let imported: usize = rows.iter().map(|row| row.count.unwrap_or(1)).sum();
    if there + imported > limits::PLANTS_IN_GARDEN as usize {
        return Err(Invalid::field("plants", "a garden holds at most 2,000,000 plants"));
    }
    Ok(())
}

/// All of its plants stand on one spot, until they are arranged.
fn make_planting(row: &PlantingRow, bed: &GardenObject, plant: &Plant, almanac: &Almanac) -> Result<Planting, Invalid> {
    let removed_on = match row.end {
        Some(PlantingEnd::RemovedOn(day)) => Some(day),
        Some(PlantingEnd::StillGrowing) => None,
        None => expected_end_if_past(row, plant, &almanac.in_bed(bed.id, row.planted_on)),
    };
    let new = NewPlanting {
        points: Some(vec![[0.0, 0.0]; row.count.unwrap_or(1)]),
        spacing_cm: row.spacing_cm,
        removed_on,
        sown_on: row.sown_on,
        start: row.start,
        notes: Some(row.notes.clone()),
        ..NewPlanting::default()
    };
    let mut planting = Planting::new(bed, plant, row.planted_on, new)?;
    planting.settle_steps(None, plant, almanac);
    Ok(planting)
}

/// An annual with no end in the table ends when it should have, so that the peas of 2020 don't grow today.
fn expected_end_if_past(row: &PlantingRow, plant: &Plant, almanac: &Almanac) -> Option<NaiveDate> {
    let start = if row.is_raised_indoors() { Start::Indoors } else { row.start.unwrap_or(plant.way_assumed()) };
    almanac.end(plant, start, row.planted_on).filter(|end| *end < almanac.today)
}

/// A warning for each thing that the table didn't say, and that was decided for it.
fn describe_assumptions(
    rows: &[PlantingRow],
    new_bed_count: usize,
    crowded: &Crowded,
    plants: &PlantPool,
    almanac: &Almanac,
) -> Vec<ImportWarningDetails> {
    let without_bed = rows.iter().filter(|row| row.bed_name.is_none()).count();
    let without_count = rows.iter().filter(|row| row.count.is_none()).count();
    let without_end = rows.iter().filter(|row| row.end.is_none());
    let ended =
        without_end.filter(|row| expected_end_if_past(row, plants.get(row.plant_id), almanac).is_some()).count();

    let mut warnings = Vec::new();
    if new_bed_count > 0 {
        warnings.push(ImportWarningDetails::BedsMade { count: new_bed_count });
    }
    if without_bed > 0 {
        warnings
            .push(ImportWarningDetails::PlantingsWithoutBed { count: without_bed, bed_name: DEFAULT_BED.to_owned() });
    }
    if without_count > 0 {
        warnings.push(ImportWarningDetails::PlantingsWithoutCount { count: without_count });
    }
    if ended > 0 {
        warnings.push(ImportWarningDetails::PlantingsEnded { count: ended });
    }
    if crowded.without_room > 0 {
        warnings.push(ImportWarningDetails::PlantingsCrowded { count: crowded.without_room });
    }
    if crowded.unsearched > 0 {
        warnings.push(ImportWarningDetails::PlantingsInMiddleOfBed { count: crowded.unsearched });
    }
    warnings
}
