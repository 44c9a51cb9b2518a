//! A whole garden as one file: a zip of `garden.json` and its photos. `docs/reference/importing.md` has the format.

mod bounded;
pub mod restore;
mod tally;

use std::{
    collections::{BTreeSet, HashMap},
    fs::File,
    io::{BufWriter, Seek, Write},
};

use serde::{Deserialize, Serialize};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{
    Actor, Error, Result, Service, Written,
    access::{self, Target},
    plants,
};
use domain::{
    ids::{GardenId, PhotoId},
    limits,
    page::Page,
    plan::{
        garden::{Garden, GardenView},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
    records::{
        harvest::{Harvest, HarvestFilter},
        journal::{JournalEntry, JournalFilter},
    },
    season::task::Task,
    text,
};
use store::Db;

const FORMAT: &str = "pansy-garden";
const VERSION: u32 = 1;
const CONTENTS: &str = "garden.json";

/// Its ids mean something only within the file.
#[derive(Serialize, Deserialize)]
struct Contents {
    format: String,
    version: u32,
    garden: Garden,
    plants: Vec<CarriedPlant>,
    objects: Vec<GardenObject>,
    plantings: Vec<Planting>,
    journal: Vec<JournalEntry>,
    harvests: Vec<Harvest>,
    tasks: Vec<Task>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CarriedPlant {
    /// For a built-in plant, whose figures are used only by a server that lacks it.
    catalog_key: Option<String>,
    #[serde(flatten)]
    plant: Plant,
}

fn photo_path(id: PhotoId) -> String {
    format!("photos/{id}.jpg")
}

impl Contents {
    /// Seed lots and owners belong to users, and stay behind.
    fn of(db: &mut Db, actor: Actor, garden: Garden) -> Result<Self> {
        let (id, keys) = (garden.id, HashMap::<_, _>::from_iter(store::plants::catalog_keys(db)?));
        let used = store::plan::plantings::plants_used(db, id)?;
        let carried = |plant: Plant| CarriedPlant {
            catalog_key: keys.get(&plant.id).cloned(),
            plant: Plant { owner_id: None, ..plant },
        };
        let mut contents = Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            garden,
            plants: plants::with_crops(db, actor, used.into_iter())?.into_iter().map(carried).collect(),
            objects: store::plan::objects::in_garden(db, id, None)?,
            plantings: store::plan::plantings::in_garden(db, id, limits::FIRST_DAY, limits::LAST_DAY)?,
            journal: store::records::journal::find(db, id, &JournalFilter::default(), Page::ALL)?,
            harvests: store::records::harvests::find(db, id, HarvestFilter::default(), Page::ALL)?,
            tasks: store::season::tasks::in_garden(db, id)?,
        };
        contents.plantings.iter_mut().for_each(|planting| planting.seed_lot_id = None);
        contents.objects.sort_by_key(|object| object.id);
        contents.journal.sort_by_key(|entry| entry.id);
        contents.harvests.sort_by_key(|harvest| harvest.id);
        Ok(contents)
    }

    fn photos(&self) -> BTreeSet<PhotoId> {
        let in_journal = self.journal.iter().flat_map(|entry| entry.photo_ids.iter().copied());
        in_journal.chain(self.garden.backdrop.map(|backdrop| backdrop.photo_id)).collect()
    }
}

/// The garden's name, and a temporary file, rewound.
pub fn export_garden(service: &Service, actor: Actor, id: GardenId) -> Result<(String, File)> {
    service.store.read(|db| {
        let garden = access::to_read(db, actor, Target::Garden(id))?.0.garden;
        let contents = Contents::of(db, actor, garden)?;
        let mut zip = ZipWriter::new(tempfile::tempfile().map_err(Error::internal)?);
        zip.start_file(CONTENTS, SimpleFileOptions::default()).map_err(Error::internal)?;
        let mut buffered = BufWriter::new(&mut zip);
        serde_json::to_writer(&mut buffered, &contents)
            .map_err(|error| Error::internal(std::io::Error::from(error)))?;
        buffered.into_inner().map_err(|error| Error::internal(error.into_error()))?;
        for photo in contents.photos() {
            let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(photo_path(photo), as_it_is).map_err(Error::internal)?;
            zip.write_all(&store::records::photos::image(db, photo)?).map_err(Error::internal)?;
        }
        let mut file = zip.finish().map_err(Error::internal)?;
        file.rewind().map_err(Error::internal)?;
        Ok((contents.garden.name, file))
    })
}

/// The caller's own copy, with no history and no other members.
pub fn duplicate_garden(
    service: &Service,
    actor: Actor,
    id: GardenId,
    name: Option<String>,
) -> Result<Written<GardenView>> {
    service.store.read(|db| access::could_write(db, actor, Target::Garden(id), domain::plan::garden::Role::Viewer))?;
    let (original, file) = export_garden(service, actor, id)?;
    let name = name.unwrap_or_else(|| format!("{} (copy)", text::shorten(&original, limits::NAME_CHARS - 7)));
    crate::files::garden_file::restore::import_garden(service, actor, file, Some(name))
}
