//! Files: imports, exports and backups.

pub mod backup;
pub mod garden_file;
pub mod seed_imports;
pub mod tables;
