//! Files: imports, exports and backups.

pub mod seed_imports;
pub mod transfers;
