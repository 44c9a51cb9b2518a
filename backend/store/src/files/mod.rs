//! Files: imports, exports and backups.

pub mod backup;
pub mod imports;
