//! Files: imports, exports and backups.

pub mod tables;
