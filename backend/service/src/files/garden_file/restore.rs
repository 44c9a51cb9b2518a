//! Makes a new garden from a garden file. The file may come from anywhere, so nothing in it is trusted.

use std::{
    collections::HashMap,
    fs::File,
    io::{BufReader, Read, Seek, Write},
};

use chrono::{DateTime, Utc};
use serde::{Deserialize, de::DeserializeOwned};
use zip::ZipArchive;

use super::{
    CONTENTS_PATH, FORMAT, VERSION,
    bounded::Bounded,
    contents::Contents,
    photo_path, plants,
    refusals::{breaks_a_rule, damaged, refusal, unknown_id},
    tally::Tally,
};
use crate::{
    Actor, Error, Result, Service, Written,
    access::Target,
    edit::{Edit, edit_in},
    plan::gardens,
    records::photos,
};
use domain::{
    findings::summary::SummaryDetails,
    history::{new_ids::NewIds, record::Record},
    ids::{GardenId, PhotoId},
    invalid::Invalid,
    limits,
    plan::garden::{Garden, GardenView},
    text,
};
use store::Db;

const MOST_CONTENTS_BYTES: u64 = 256 * 1024 * 1024;

type Archive = ZipArchive<BufReader<File>>;

/// Lets a caller refuse an upload before reading it.
pub fn may_create_garden(service: &Service, actor: Actor) -> Result<()> {
    service.store.read(|db| actor.may_write(db))
}

/// Imports all of the file or nothing. The new garden's history starts with one change set.
pub fn import_garden(service: &Service, actor: Actor, file: File, name: Option<String>) -> Result<Written<GardenView>> {
    let not_a_garden_file = || refusal("is no garden file: it must be a .pansy file, as a garden's export gives");
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|_| not_a_garden_file())?;
    archive.index_for_name(CONTENTS_PATH).ok_or_else(not_a_garden_file)?;
    let contents = read_contents(&mut archive)?;
    let name = name.unwrap_or_else(|| contents.garden.name.clone());
    // The backdrop and the wish list are set later, once what they name has its ids. The forecast stays off, since
    // it sends the garden's position away, and only its new owner can agree to that.
    let empty_garden =
        Garden { name, backdrop: None, wish_list: None, weather: false, ..contents.garden.clone() }.checked()?;
    let photos = CheckedPhotos::read(&mut archive, &contents)?;

    service.write(|db, pending| {
        let view = gardens::insert(db, actor, empty_garden)?;
        let garden = view.garden.id;
        let photos = photos.store(db, garden, service.now())?;
        let new_ids = NewIds { garden, photos, plants: HashMap::new(), records: HashMap::new() };
        let (_, written) = edit_in(service, db, pending, actor.importing(), Target::Garden(garden), |edit| {
            fill_garden(edit, contents, new_ids)
        })?;
        Ok(written.map(|garden| GardenView { garden, ..view }))
    })
}

fn fill_garden(edit: &mut Edit, contents: Contents, mut new_ids: NewIds) -> Result<Garden> {
    edit.summary = Some(SummaryDetails::GardenFileImported);
    let owner = edit.actor.user;
    plants::import(edit.db(), owner, contents.plants, &mut new_ids)?;

    for list in contents.lists.into_values() {
        list.import(edit, &mut new_ids)?;
    }

    let wish_list = contents.garden.wish_list.and_then(|wish_list| wish_list.relinked(&new_ids));
    let mut garden = Garden { backdrop: contents.garden.backdrop, wish_list, ..edit.garden.clone() };
    new_ids.adopt(&mut garden).map_err(unknown_id)?;
    let garden = garden.checked().map_err(|invalid| breaks_a_rule("the garden", invalid))?;
    edit.ledger.update(&edit.garden, &garden)?;
    edit.check_limits()?;
    Ok(garden)
}

/// Reads `garden.json` three times: for its format, for its size, and only then for its records.
fn read_contents(archive: &mut Archive) -> Result<Contents> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        version: u32,
    }
    let Label { format, version } = parse_contents(archive)?;
    if format != FORMAT {
        return Err(damaged(format!("its format is not {FORMAT}")));
    }
    if version > VERSION {
        return Err(refusal(format!(
            "is from a newer Pansy (format {version}; this one reads up to {VERSION}): upgrade this server"
        )));
    }
    if let Some(limit) = parse_contents::<Tally>(archive)?.first_limit_passed() {
        return Err(refusal(format!("must have at most {} {}", text::thousands(limit.most), limit.what)));
    }
    parse_contents(archive)
}

/// Parses `garden.json` while it is unpacked, since its text may be far larger than what is kept of it.
fn parse_contents<T: DeserializeOwned>(archive: &mut Archive) -> Result<T> {
    let json = open_entry(archive, CONTENTS_PATH, MOST_CONTENTS_BYTES)?;
    match serde_json::from_reader(BufReader::new(Bounded::new(json))) {
        Ok(parsed) => Ok(parsed),
        Err(error) if error.is_io() => Err(damaged(std::io::Error::from(error))),
        Err(error) => Err(damaged(format!("in {CONTENTS_PATH}, {}", Invalid::from_json_file(&error)))),
    }
}

/// The reader stops just past `most_bytes`, in case the entry is larger than the zip says.
fn open_entry<'a>(archive: &'a mut Archive, path: &str, most_bytes: u64) -> Result<impl Read + use<'a>> {
    let entry = archive.by_name(path).map_err(|_| damaged(format!("{path} is missing")))?;
    if entry.size() > most_bytes {
        return Err(refusal(format!("has a {path} of more than {} MB", most_bytes / (1024 * 1024))));
    }
    Ok(entry.take(most_bytes + 1))
}

/// Photos are slow to check, so that is done before the write begins. They may not all fit in memory, so they wait in a
/// temporary file.
struct CheckedPhotos {
    /// Each photo's image and then its thumbnail, in the order of `sizes`.
    file: File,
    sizes: Vec<PhotoSize>,
}

struct PhotoSize {
    id_in_file: PhotoId,
    image_bytes: usize,
    thumbnail_bytes: usize,
}

impl CheckedPhotos {
    fn read(archive: &mut Archive, contents: &Contents) -> Result<Self> {
        let mut file = tempfile::tempfile().map_err(Error::internal)?;
        let mut sizes = Vec::new();
        for id_in_file in contents.photos() {
            let path = photo_path(id_in_file);
            let mut bytes = Vec::new();
            open_entry(archive, &path, limits::PHOTO_BYTES as u64)?.read_to_end(&mut bytes).map_err(damaged)?;
            let photo = photos::develop(&bytes).map_err(|_| damaged(format!("{path} can't be read")))?;
            file.write_all(&photo.image).map_err(Error::internal)?;
            file.write_all(&photo.thumbnail).map_err(Error::internal)?;
            sizes.push(PhotoSize {
                id_in_file,
                image_bytes: photo.image.len(),
                thumbnail_bytes: photo.thumbnail.len(),
            });
            if file.stream_position().map_err(Error::internal)? > limits::GARDEN_FILE_BYTES {
                return Err(refusal("must hold at most 4 GB of photos"));
            }
        }
        file.rewind().map_err(Error::internal)?;
        Ok(Self { file, sizes })
    }

    /// Returns the stored id for each id in the file.
    fn store(mut self, db: &mut Db, garden: GardenId, now: DateTime<Utc>) -> Result<HashMap<PhotoId, PhotoId>> {
        let mut stored_ids = HashMap::new();
        for size in self.sizes {
            let mut bytes = vec![0; size.image_bytes + size.thumbnail_bytes];
            self.file.read_exact(&mut bytes).map_err(Error::internal)?;
            let (image, thumbnail) = bytes.split_at(size.image_bytes);
            let stored_id = store::records::photos::insert(db, garden, image, thumbnail, now)?;
            store::records::photos::keep(db, garden, stored_id)?;
            stored_ids.insert(size.id_in_file, stored_id);
        }
        Ok(stored_ids)
    }
}
