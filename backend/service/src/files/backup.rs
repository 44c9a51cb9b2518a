//! The backup file: a zip of a label and a SQLite database. `docs/deployment.md` has the format.

use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Write},
    path::Path,
};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use store::{
    Location,
    files::backup::{self, Snapshot},
};

const FORMAT: &str = "pansy-backup";
const VERSION: u32 = 1;
const LABEL: &str = "backup.json";
const DATABASE: &str = "pansy.db";
const MOST_LABEL_BYTES: u64 = 64 * 1024;
const COPY_BUFFER_BYTES: usize = 256 * 1024;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Label {
    format: String,
    version: u32,
    pansy_version: String,
    created_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// This stage is counted in rows, and the others in bytes.
    Copying,
    Packing,
    Checking,
}

/// It is told the stage, how much of it is done, and how much there is in all.
pub type Progress<'a> = &'a mut dyn FnMut(Stage, u64, u64);

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is there already, and is no backup that a new one could replace")]
    InTheWay,
    #[error("the database has no accounts, so the backup that is there is kept. Is PANSY_DATABASE right?")]
    NothingToKeep,
    #[error("it is damaged, or no Pansy backup ({0})")]
    Damaged(String),
    #[error("it is from Pansy {0}, in a format that is too new for this version")]
    Newer(String),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    File(#[from] io::Error),
}

fn damaged(why: impl ToString) -> BackupError {
    BackupError::Damaged(why.to_string())
}

/// Writes a backup, and returns its size. It takes the place of an earlier backup only once it is whole and on the disk.
/// `scratch` is a folder for temporary files, on the same file system as `path`.
pub fn back_up(
    database: &Location,
    path: &Path,
    scratch: &Path,
    now: DateTime<Utc>,
    progress: Progress,
) -> Result<u64, BackupError> {
    if path.exists() {
        open(path).map_err(|_| BackupError::InTheWay)?;
        if !backup::has_accounts(database)? {
            return Err(BackupError::NothingToKeep);
        }
    }
    let copy = NamedTempFile::new_in(scratch)?;
    let packed = NamedTempFile::new_in(scratch)?;
    backup::snapshot(database, copy.path(), &mut |done, total| progress(Stage::Copying, done, total))?;

    let pansy_version = env!("CARGO_PKG_VERSION").to_owned();
    let label = Label { format: FORMAT.to_owned(), version: VERSION, pansy_version, created_at: now };
    let mut zip = ZipWriter::new(BufWriter::new(packed.as_file()));
    zip.start_file(LABEL, SimpleFileOptions::default()).map_err(io::Error::from)?;
    serde_json::to_writer_pretty(&mut zip, &label).map_err(io::Error::from)?;
    // Photos are most of it, and don't compress.
    let quickly = SimpleFileOptions::default().compression_level(Some(1)).large_file(true).unix_permissions(0o600);
    zip.start_file(DATABASE, quickly).map_err(io::Error::from)?;
    let size = copy.as_file().metadata()?.len();
    copy_with_progress(copy.as_file(), &mut zip, BackupError::File, |done| progress(Stage::Packing, done, size))?;
    zip.finish().map_err(io::Error::from)?.flush()?;

    packed.as_file().sync_all()?;
    let size = packed.persist(path).map_err(io::Error::from)?.metadata()?.len();
    // Not every system can sync a folder.
    File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all()).ok();
    Ok(size)
}

/// Restores a backup, and returns when it was made. Nothing is written unless the database is empty and the whole file
/// is sound.
pub fn restore(
    database: &Location,
    path: &Path,
    scratch: &Path,
    progress: Progress,
) -> Result<DateTime<Utc>, BackupError> {
    let (mut archive, label) = open(path)?;
    if label.version > VERSION {
        return Err(BackupError::Newer(label.pansy_version));
    }
    backup::check_empty(database)?;

    let entry = archive.by_name(DATABASE).map_err(damaged)?;
    let copy = NamedTempFile::new_in(scratch)?;
    let size = entry.size();
    // Reading to the end tests the entry's checksum.
    copy_with_progress(entry, copy.as_file(), damaged, |done| progress(Stage::Checking, done, size))?;
    let snapshot = Snapshot::open(copy.path()).map_err(|error| match error {
        store::Error::Newer { .. } => error.into(),
        _ if error.may_pass() => error.into(),
        _ => damaged(error),
    })?;
    snapshot.restore(database, &mut |done, total| progress(Stage::Copying, done, total))?;
    Ok(label.created_at)
}

fn open(path: &Path) -> Result<(ZipArchive<BufReader<File>>, Label), BackupError> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(damaged)?;
    let entry = archive.by_name(LABEL).map_err(|_| damaged(format!("it has no {LABEL}")))?;
    let label: Label = serde_json::from_reader(entry.take(MOST_LABEL_BYTES))
        .map_err(|_| damaged(format!("its {LABEL} can't be read")))?;
    if label.format == FORMAT { Ok((archive, label)) } else { Err(damaged(format!("its format is not {FORMAT}"))) }
}

/// `unreadable` makes the error for a failure to read, as against one to write.
fn copy_with_progress(
    mut from: impl Read,
    mut to: impl Write,
    unreadable: fn(io::Error) -> BackupError,
    mut progress: impl FnMut(u64),
) -> Result<(), BackupError> {
    let mut buffer = vec![0; COPY_BUFFER_BYTES];
    let mut done = 0;
    loop {
        let read = from.read(&mut buffer).map_err(unreadable)?;
        if read == 0 {
            return Ok(());
        }
        to.write_all(&buffer[..read])?;
        done += read as u64;
        progress(done);
    }
}
