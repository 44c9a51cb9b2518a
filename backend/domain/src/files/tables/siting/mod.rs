//! Giving imported records a place: a table has no geometry, so beds are found or made, and plants laid out.

mod beds;
mod patches;
mod patterns;
mod plots;
mod room;
mod standing;

use std::collections::HashMap;

use super::{MatchedName, records::Records};
use crate::{
    ids::PlantId,
    invalid::Invalid,
    limits,
    plan::{
        garden::Garden,
        object::GardenObject,
        planting::{NewPlanting, Planting},
    },
    plants::plant::Plant,
    records::harvest::Harvest,
    season::{calendar::Almanac, checks::PlantingWithPlant},
    text,
};
use beds::{Beds, Purpose};

/// For plantings that name no bed.
const NO_BED: &str = "Imported";

/// What to write. A bed or plant that is still to be created has an id below zero.
pub struct Site {
    /// Larger, if the new beds needed it.
    pub garden: Garden,
    pub beds: Vec<GardenObject>,
    pub plantings: Vec<Planting>,
    pub harvests: Vec<Harvest>,
    /// For the report: how each bed's name was matched, and what the user should know.
    pub names: Vec<MatchedName>,
    pub warnings: Vec<String>,
}

/// The garden as it stands, with all that ever grew in it.
pub struct Ground<'a> {
    pub garden: &'a Garden,
    pub objects: &'a [GardenObject],
    pub patches: &'a [PlantingWithPlant<'a>],
    pub almanac: Almanac,
}

pub fn plan(ground: &Ground, records: &Records, plants: &HashMap<PlantId, Plant>) -> Result<Site, Invalid> {
    let Records { plantings: rows, harvests, .. } = records;
    let planned: usize = ground.patches.iter().map(|(planting, _)| planting.points.len()).sum();
    if planned + rows.iter().map(|row| row.count.unwrap_or(1)).sum::<usize>() > limits::PLANTS_IN_GARDEN as usize {
        return Err(Invalid::field("plants", "a garden holds at most 2,000,000 plants"));
    }
    let (mut beds, almanac) = (Beds::new(ground), ground.almanac);
    let (mut plantings, mut ended) = (Vec::new(), 0);
    for row in rows.iter() {
        let (bed, plant) =
            (beds.find(row.bed.as_deref().unwrap_or(NO_BED), row.planted_on, Purpose::Planting)?, &plants[&row.plant]);
        let over = almanac.end(plant, row.planted_on).filter(|end| *end < almanac.today);
        ended += usize::from(row.removed_on.is_none() && over.is_some());
        let new = NewPlanting {
            points: Some(vec![[0.0; 2]; row.count.unwrap_or(1)]),
            spacing_cm: row.spacing_cm,
            removed_on: row.removed_on.unwrap_or(over),
            sown_on: row.sown_on,
            notes: Some(row.notes.clone()),
            ..NewPlanting::default()
        };
        let mut planting = Planting::new(bed, plant, row.planted_on, new)?;
        planting.settle_steps(None, plant, almanac);
        plantings.push(planting);
    }
    let mut harvested = Vec::new();
    for row in harvests.iter() {
        let object_id = row
            .bed
            .as_ref()
            .map(|name| beds.find(name, row.harvest.harvested_on, Purpose::Harvest).map(|bed| bed.id))
            .transpose()?;
        harvested.push(Harvest { garden_id: ground.garden.id, object_id, ..row.harvest.clone() });
    }

    let Beds { mut made, names, .. } = beds;
    let squeezed = patches::arrange(ground, &mut made, &mut plantings, plants)?;
    let garden = plots::place(ground, &mut made)?;

    let bedless = rows.iter().filter(|row| row.bed.is_none()).count();
    let uncounted = rows.iter().filter(|row| row.count.is_none()).count();
    let mut warnings = Vec::new();
    for (count, noun, what) in [
        (made.len(), "bed", "that the garden lacks will be made in free spots, sized to hold what is planted"),
        (bedless, "planting", "with no bed will go in one called “Imported”"),
        (uncounted, "planting", "with no count will be one plant each"),
        (ended, "planting", "of annuals that should be over by now will end when they should have"),
        (squeezed.for_want_of_room, "planting", "will be crowded, for want of room in beds that are there already"),
        (squeezed.unsearched, "planting", "will go in the middle of a bed, as the search for free room grew too long"),
    ] {
        if count > 0 {
            warnings.push(format!("{} {what}.", text::counted(count, noun)));
        }
    }
    if garden != *ground.garden {
        let size = garden.units.size(garden.width_cm, garden.height_cm);
        warnings.push(format!("The garden will grow to {size} to hold the new beds."));
    }
    Ok(Site { garden, beds: made, plantings, harvests: harvested, names, warnings })
}
