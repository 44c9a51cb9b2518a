//! The rules for files that gardeners bring in or take out. Only tables have any that need no database.

pub mod tables;
