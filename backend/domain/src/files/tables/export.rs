//! Tables as CSV that imports back the same, and whose text no spreadsheet runs as a formula.

use std::collections::HashMap;

use super::cells::{guarded, number::plainly};
use crate::{
    ids::{ObjectId, PlantId},
    plan::{object::GardenObject, planting::Planting},
    plants::plant::Plant,
    records::{harvest::Harvest, seed::SeedLot},
};

/// In place of an end date, so that an import doesn't end an annual that has been left standing.
pub const STILL_GROWING: &str = "growing";

pub struct Exporter<'a> {
    plants: HashMap<PlantId, &'a Plant>,
    beds: HashMap<ObjectId, &'a str>,
}

fn number(value: Option<f64>) -> String {
    value.map(plainly).unwrap_or_default()
}

fn plain(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn text(value: Option<&str>) -> String {
    guarded(value.unwrap_or_default())
}

impl<'a> Exporter<'a> {
    /// `plants` holds those in the rows, and those that they are varieties of.
    pub fn new(plants: &'a [Plant], objects: &'a [GardenObject]) -> Self {
        let beds = objects.iter().map(|object| (object.id, object.name.as_str())).collect();
        Self { plants: plants.iter().map(|plant| (plant.id, plant)).collect(), beds }
    }

    pub fn seed_lots(&self, lots: &[SeedLot]) -> csv::Result<Vec<u8>> {
        let header =
            ["Quantity", "Unit", "Seeds per unit", "Packed year", "Germination", "Cost", "Vendor", "Link", "Notes"];
        let row = |lot: &SeedLot| {
            let cells = [
                number(lot.quantity),
                lot.unit.to_string(),
                number(lot.seeds_per_unit),
                plain(lot.packed_year),
                plain(lot.germination_percent.map(|percent| format!("{}%", plainly(percent)))),
                number(lot.cost),
                text(lot.vendor.as_deref()),
                text(lot.source_url.as_deref()),
                guarded(&lot.notes),
            ];
            (lot.plant_id, cells)
        };
        self.write(header, lots.iter().map(row))
    }

    pub fn plantings(&self, plantings: &[Planting]) -> csv::Result<Vec<u8>> {
        let header = ["Bed", "Count", "Spacing (cm)", "Sown on", "Planted on", "Removed on", "Notes"];
        let row = |planting: &Planting| {
            let cells = [
                self.bed(Some(planting.object_id)),
                planting.points.len().to_string(),
                plainly(planting.spacing_cm),
                plain(planting.sown_on),
                planting.planted_on.to_string(),
                planting.removed_on.map_or(STILL_GROWING.to_owned(), |day| day.to_string()),
                guarded(&planting.notes),
            ];
            (planting.plant_id, cells)
        };
        self.write(header, plantings.iter().map(row))
    }

    pub fn harvests(&self, harvests: &[Harvest]) -> csv::Result<Vec<u8>> {
        let row = |harvest: &Harvest| {
            let (bed, day) = (self.bed(harvest.object_id), harvest.harvested_on.to_string());
            (harvest.plant_id, [bed, day, number(harvest.grams), plain(harvest.count), guarded(&harvest.notes)])
        };
        self.write(["Bed", "Harvested on", "Weight (g)", "Count", "Notes"], harvests.iter().map(row))
    }

    fn bed(&self, id: Option<ObjectId>) -> String {
        text(id.and_then(|id| self.beds.get(&id)).copied())
    }

    /// The crop and the variety.
    fn names(&self, id: PlantId) -> [String; 2] {
        let Some(plant) = self.plants.get(&id) else { return Default::default() };
        let Some(crop) = plant.based_on_id.and_then(|id| self.plants.get(&id)) else {
            return [guarded(&plant.name), String::new()];
        };
        let quoted = plant.name.strip_prefix(&crop.name).and_then(|rest| rest.strip_prefix(" '")?.strip_suffix('\''));
        [guarded(&crop.name), guarded(quoted.unwrap_or(&plant.name))]
    }

    /// With a BOM, by which Excel knows UTF-8, and with text in quotes, so that no other separator splits it.
    fn write<const N: usize>(
        &self,
        header: [&str; N],
        rows: impl Iterator<Item = (PlantId, [String; N])>,
    ) -> csv::Result<Vec<u8>> {
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer("\u{feff}".as_bytes().to_vec());
        writer.write_record(["Crop", "Variety"].iter().chain(&header))?;
        for (plant, cells) in rows {
            writer.write_record(self.names(plant).iter().chain(&cells))?;
        }
        writer.into_inner().map_err(|error| error.into_error().into())
    }
}
