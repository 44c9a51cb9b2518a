//! Running it for years: crashes, outages, several instances, backups, logs and limits.

mod backups;
mod crashes;
mod editors;
mod fixtures;
mod instances;
mod limits;
mod lived_in;
mod old_ticks;
mod outages;
mod repeats;
mod replay;
mod sqlite_file;
mod statements;
mod waiting;
mod watching;
