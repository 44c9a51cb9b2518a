//! Making a new garden from a file, which may come from anywhere and is trusted in nothing.

use std::{
    collections::HashMap,
    fmt::Display,
    fs::File,
    hash::Hash,
    io::{BufReader, Read, Seek, Write},
};

use serde::{Deserialize, de::DeserializeOwned};
use zip::ZipArchive;

use super::{CONTENTS, CarriedPlant, Contents, FORMAT, VERSION, bounded::Bounded, photo_path, tally::Tally};
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_in},
    plan::gardens,
    records::photos,
};
use domain::{
    findings::summary::SummaryDetails,
    ids::{PhotoId, PlantId, UserId},
    invalid::Invalid,
    limits,
    plan::{
        garden::{Backdrop, Garden, GardenView},
        object::GardenObject,
        planting::Planting,
    },
    plants::plant::Plant,
    records::{harvest::Harvest, journal::JournalEntry},
    season::task::Task,
};
use store::Db;

const CONTENTS_BYTES: u64 = 256 * 1024 * 1024;

type Archive = ZipArchive<BufReader<File>>;

fn refusal(why: impl std::fmt::Display) -> Error {
    Invalid::field("body", why.to_string()).into()
}

fn damaged(why: impl std::fmt::Display) -> Error {
    refusal(format!("is a damaged garden file: {}", domain::text::shorten(&why.to_string(), 300)))
}

/// For before the file is read.
pub fn may_create_garden(service: &Service, actor: Actor) -> Result<()> {
    service.store.read(|db| actor.may_write(db))
}

/// All of it or nothing. Its history starts with one change set.
pub fn import_garden(service: &Service, actor: Actor, file: File, name: Option<String>) -> Result<Written<GardenView>> {
    let not_one = || refusal("is no garden file: it must be a .pansy file, as a garden's export gives");
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|_| not_one())?;
    archive.index_for_name(CONTENTS).ok_or_else(not_one)?;
    let contents = read_contents(&mut archive)?;
    let bare = Garden { name: name.unwrap_or(contents.garden.name.clone()), backdrop: None, ..contents.garden.clone() }
        .checked()?;

    // Photos are slow to check, and may not all fit in memory: that is done first, through a file.
    let (mut spool, mut sizes) = (tempfile::tempfile().map_err(Error::internal)?, Vec::new());
    for id in contents.photos() {
        let mut file = Vec::new();
        entry(&mut archive, &photo_path(id), limits::PHOTO_BYTES as u64)?.read_to_end(&mut file).map_err(damaged)?;
        let photo = photos::develop(&file).map_err(|_| damaged(format!("{} can't be read", photo_path(id))))?;
        spool.write_all(&[&photo.image[..], &photo.thumbnail].concat()).map_err(Error::internal)?;
        sizes.push((id, photo.image.len(), photo.thumbnail.len()));
        if spool.stream_position().map_err(Error::internal)? > limits::GARDEN_FILE_BYTES {
            return Err(refusal("must hold at most 4 GB of photos"));
        }
    }
    spool.rewind().map_err(Error::internal)?;

    service.store.write(|db| {
        let view = gardens::insert(db, actor, bare)?;
        let mut photo_ids = HashMap::new();
        for (id, image, thumbnail) in sizes {
            let mut both = vec![0; image + thumbnail];
            spool.read_exact(&mut both).map_err(Error::internal)?;
            let stored =
                store::records::photos::insert(db, view.garden.id, &both[..image], &both[image..], service.now())?;
            store::records::photos::keep(db, view.garden.id, stored)?;
            photo_ids.insert(id, stored);
        }
        let importer = actor.importing();
        let (_, written) =
            edit_in(service, db, importer, Target::Garden(view.garden.id), |edit| restore(edit, contents, &photo_ids))?;
        Ok(Written {
            value: GardenView { garden: written.value, ..view },
            change_set: written.change_set,
            changes: written.changes,
        })
    })
}

/// One that claims to be smaller than it is, is cut short.
fn entry<'a>(archive: &'a mut Archive, path: &str, most: u64) -> Result<impl Read + use<'a>> {
    let found = archive.by_name(path).map_err(|_| damaged(format!("{path} is missing")))?;
    if found.size() > most {
        return Err(refusal(format!("has a {path} of more than {} MB", most >> 20)));
    }
    Ok(found.take(most + 1))
}

/// As it is unpacked, since the text may be far larger than what is kept of it.
fn parse<T: DeserializeOwned>(archive: &mut Archive) -> Result<T> {
    serde_json::from_reader(BufReader::new(Bounded::new(entry(archive, CONTENTS, CONTENTS_BYTES)?))).map_err(damaged)
}

fn read_contents(archive: &mut Archive) -> Result<Contents> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        version: u32,
    }
    let Label { format, version } = parse(archive)?;
    if format != FORMAT {
        return Err(damaged(format!("its format is not {FORMAT}")));
    } else if version > VERSION {
        return Err(refusal(format!(
            "is from a newer Pansy (format {version}; this one reads up to {VERSION}): upgrade this server"
        )));
    }
    match parse::<Tally>(archive)?.excess() {
        Some((most, what)) => Err(refusal(format!("must have at most {} {what}", domain::text::thousands(most)))),
        None => parse(archive),
    }
}

/// The stored id for one in the file.
fn stored<Id: Eq + Hash + Copy + Display>(ids: &HashMap<Id, Id>, what: &str, id: Id) -> Result<Id> {
    ids.get(&id).copied().ok_or_else(|| damaged(format!("it names the {what} {id}, and lacks it")))
}

fn remember<Id: Eq + Hash + Copy + Display>(ids: &mut HashMap<Id, Id>, what: &str, id: Id, stored: Id) -> Result<()> {
    ids.insert(id, stored).map_or(Ok(()), |_| Err(damaged(format!("it has the {what} {id} twice"))))
}

fn valid<T>(what: &str, row: Result<T, Invalid>) -> Result<T> {
    row.map_err(|invalid| damaged(format!("{what} has a bad {invalid}")))
}

fn restore(edit: &mut Edit, contents: Contents, photos: &HashMap<PhotoId, PhotoId>) -> Result<Garden> {
    let (garden_id, owner) = (edit.garden.id, edit.actor.user);
    edit.summary = Some(SummaryDetails::GardenFileImported);
    let plants = restore_plants(edit.db(), owner, contents.plants)?;
    let backdrop = contents
        .garden
        .backdrop
        .map(|it| stored(photos, "photo", it.photo_id).map(|photo_id| Backdrop { photo_id, ..it }));
    let garden = valid("the garden", Garden { backdrop: backdrop.transpose()?, ..edit.garden.clone() }.checked())?;
    edit.ledger.update(&edit.garden, &garden)?;

    let (mut objects, mut plantings) = (HashMap::new(), HashMap::new());
    for row in contents.objects {
        let (id, row) = (row.id, GardenObject { id: Default::default(), garden_id, ..row });
        remember(&mut objects, "object", id, edit.ledger.insert(valid("an object", row.checked())?)?.id)?;
    }
    let bed = |id: Option<_>| id.map(|id| stored(&objects, "object", id)).transpose();
    for row in contents.plantings {
        let (id, object_id, plant_id) =
            (row.id, stored(&objects, "object", row.object_id)?, stored(&plants, "plant", row.plant_id)?);
        // A patch comes before its pieces, unless it has been deleted.
        let split_from_id = row.split_from_id.and_then(|patch| plantings.get(&patch).copied());
        let row = Planting {
            id: Default::default(),
            garden_id,
            object_id,
            plant_id,
            seed_lot_id: None,
            split_from_id,
            ..row
        };
        remember(&mut plantings, "planting", id, edit.ledger.insert(valid("a planting", row.checked())?)?.id)?;
    }
    for row in contents.journal {
        let planting_id = row.planting_id.map(|id| stored(&plantings, "planting", id)).transpose()?;
        let photo_ids = row.photo_ids.iter().map(|id| stored(photos, "photo", *id)).collect::<Result<_>>()?;
        let row = JournalEntry {
            id: Default::default(),
            garden_id,
            object_id: bed(row.object_id)?,
            planting_id,
            photo_ids,
            ..row
        };
        edit.ledger.insert(valid("a journal entry", row.checked())?)?;
    }
    for row in contents.harvests {
        let (object_id, plant_id) = (bed(row.object_id)?, stored(&plants, "plant", row.plant_id)?);
        edit.ledger.insert(valid(
            "a harvest",
            Harvest { id: Default::default(), garden_id, object_id, plant_id, ..row }.checked(),
        )?)?;
    }
    for row in contents.tasks {
        edit.ledger.insert(valid(
            "a task",
            Task { id: Default::default(), garden_id, object_id: bed(row.object_id)?, ..row }.checked(),
        )?)?;
    }
    edit.check_limits().map(|()| garden)
}

/// A built-in plant is this server's. Any other becomes the owner's, unless they have its very like.
fn restore_plants(db: &mut Db, owner: UserId, mut carried: Vec<CarriedPlant>) -> Result<HashMap<PlantId, PlantId>> {
    let built_in: HashMap<_, _> = store::plants::catalog_keys(db)?.into_iter().map(|(id, key)| (key, id)).collect();
    let mut own = HashMap::<_, Vec<_>>::new();
    store::plants::owned_by(db, Some(owner))?
        .into_iter()
        .for_each(|plant| own.entry(plant.name.clone()).or_default().push(plant));
    carried.sort_by_key(|carried| carried.plant.based_on_id.is_some());
    let mut ids = HashMap::new();
    for CarriedPlant { catalog_key, plant } in carried {
        let (id, based_on_id) = (plant.id, plant.based_on_id.map(|id| stored(&ids, "plant", id)).transpose()?);
        let plant = valid("a plant", Plant { owner_id: Some(owner), based_on_id, ..plant }.checked())?;
        let like =
            own.get(&plant.name).into_iter().flatten().find(|other| **other == Plant { id: other.id, ..plant.clone() });
        let known = catalog_key.and_then(|key| built_in.get(&key).copied()).or(like.map(|plant| plant.id));
        remember(&mut ids, "plant", id, known.map_or_else(|| store::plants::insert(db, &plant), Ok)?)?;
    }
    Ok(ids)
}
