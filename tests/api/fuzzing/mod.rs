//! Damaged input to the readers that Pansy has of its own. None may panic, fail inwardly, or store what can't be read.

mod fuzzer;
mod garden_files;
mod messages;
mod tables;
