//! The real binary over real HTTP. `scripts/with-postgres cargo test` runs it on both databases.

/// Makes a test of each function, once on SQLite and once on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test($crate::support::Engine::Sqlite) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test($crate::support::Engine::Postgres) })+
        }
    };
}

mod access;
mod assistant;
mod cli;
mod fuzzing;
mod goal_loop;
mod openapi;
mod operations;
mod planner;
mod records;
mod replica;
mod season;
mod support;
mod weather;
mod wrong_types;
