//! Writing seed lots, plantings and harvests as CSV that imports back the same, and whose text no spreadsheet runs
//! as a formula. Every row starts with its crop and its variety.

use std::collections::HashMap;

use super::cells::{guard_text, number::write_unambiguously};
use crate::{
    ids::{ObjectId, PlantId},
    plan::{object::GardenObject, planting::Planting},
    plants::plant::Plant,
    records::{
        harvest::Harvest,
        seed::{SeedLot, shopping::Need},
    },
};

/// Written in place of an end date, so that an import doesn't end an annual that has been left standing.
pub(super) const STILL_GROWING: &str = "growing";
/// By this Excel knows that a file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type CsvWriter = csv::Writer<Vec<u8>>;

pub struct Exporter<'a> {
    plants: HashMap<PlantId, &'a Plant>,
    bed_names: HashMap<ObjectId, &'a str>,
}

impl<'a> Exporter<'a> {
    /// `plants` holds the plants of the rows, and the crops that those are varieties of.
    pub fn new(plants: &'a [Plant], objects: &'a [GardenObject]) -> Self {
        Self {
            plants: plants.iter().map(|plant| (plant.id, plant)).collect(),
            bed_names: objects.iter().map(|object| (object.id, object.name.as_str())).collect(),
        }
    }

    pub fn seed_lots(&self, lots: &[SeedLot]) -> csv::Result<Vec<u8>> {
        let headers =
            ["Quantity", "Unit", "Seeds per unit", "Packed year", "Germination", "Cost", "Vendor", "Link", "Notes"];
        let mut writer = start_file(&headers)?;
        for lot in lots {
            let cells = [
                number_cell(lot.quantity),
                lot.unit.to_string(),
                number_cell(lot.seeds_per_unit),
                optional_cell(lot.packed_year),
                optional_cell(lot.germination_percent.map(|percent| write_unambiguously(percent) + "%")),
                number_cell(lot.cost),
                text_cell(lot.vendor.as_deref()),
                text_cell(lot.source_url.as_deref()),
                guard_text(&lot.notes),
            ];
            self.write_row(&mut writer, lot.plant_id, &cells)?;
        }
        finish_file(writer)
    }

    pub fn plantings(&self, plantings: &[Planting]) -> csv::Result<Vec<u8>> {
        let headers = ["Bed", "Count", "Spacing (cm)", "Sown on", "Planted on", "Removed on", "Notes", "Way to start"];
        let mut writer = start_file(&headers)?;
        for planting in plantings {
            let cells = [
                self.bed_cell(Some(planting.object_id)),
                planting.points.len().to_string(),
                write_unambiguously(planting.spacing_cm),
                optional_cell(planting.sown_on),
                planting.planted_on.to_string(),
                planting.removed_on.map_or(STILL_GROWING.to_owned(), |day| day.to_string()),
                guard_text(&planting.notes),
                optional_cell(planting.start),
            ];
            self.write_row(&mut writer, planting.plant_id, &cells)?;
        }
        finish_file(writer)
    }

    pub fn harvests(&self, harvests: &[Harvest]) -> csv::Result<Vec<u8>> {
        let mut writer = start_file(&["Bed", "Harvested on", "Weight (g)", "Count", "Notes"])?;
        for harvest in harvests {
            let cells = [
                self.bed_cell(harvest.object_id),
                harvest.harvested_on.to_string(),
                number_cell(harvest.grams),
                optional_cell(harvest.count),
                guard_text(&harvest.notes),
            ];
            self.write_row(&mut writer, harvest.plant_id, &cells)?;
        }
        finish_file(writer)
    }

    pub fn shopping_list(&self, needs: &[Need]) -> csv::Result<Vec<u8>> {
        let mut writer = start_file(&["Buy", "For plants", "Needed on", "Vendor", "Link"])?;
        for need in needs {
            let cells = [
                need.buy_text.clone(),
                need.plants_short.to_string(),
                need.needed_on.to_string(),
                text_cell(need.vendor.as_deref()),
                text_cell(need.source_url.as_deref()),
            ];
            self.write_row(&mut writer, need.plant_id, &cells)?;
        }
        finish_file(writer)
    }

    fn write_row(&self, writer: &mut CsvWriter, plant: PlantId, cells: &[String]) -> csv::Result<()> {
        let (crop, variety) = self.crop_and_variety(plant);
        writer.write_field(guard_text(crop))?;
        writer.write_field(guard_text(variety))?;
        writer.write_record(cells)
    }

    /// Gives "Tomato" and "Brandywine" for `Tomato 'Brandywine'`. A plant that is no variety has an empty one.
    fn crop_and_variety(&self, id: PlantId) -> (&str, &str) {
        let Some(plant) = self.plants.get(&id) else { return ("", "") };
        let crop_id = plant.based_on_id.filter(|_| plant.is_variety());
        let Some(crop) = crop_id.and_then(|id| self.plants.get(&id)) else { return (&plant.name, "") };
        let after_crop = plant.name.strip_prefix(&format!("{} '", crop.name));
        let in_quotes = after_crop.and_then(|rest| rest.strip_suffix('\''));
        (&crop.name, in_quotes.unwrap_or(&plant.name))
    }

    fn bed_cell(&self, id: Option<ObjectId>) -> String {
        text_cell(id.and_then(|id| self.bed_names.get(&id)).copied())
    }
}

/// Writes the header. All text goes in quotes, so that a spreadsheet that expects another separator doesn't split it.
fn start_file(headers: &[&str]) -> csv::Result<CsvWriter> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    writer.write_record(["Crop", "Variety"].iter().chain(headers))?;
    Ok(writer)
}

fn finish_file(writer: CsvWriter) -> csv::Result<Vec<u8>> {
    writer.into_inner().map_err(|error| error.into_error().into())
}

fn number_cell(value: Option<f64>) -> String {
    value.map(write_unambiguously).unwrap_or_default()
}

fn text_cell(value: Option<&str>) -> String {
    guard_text(value.unwrap_or_default())
}

/// For days, whole numbers and fixed words, which need no guard.
fn optional_cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
