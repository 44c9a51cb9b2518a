//! Pansy, a self-hosted garden planner. This is its command line, and the top of its layers:
//! `cli → api → agent, workers → service → store → domain`. docs/architecture.md has the map.

#![deny(clippy::unwrap_used, clippy::expect_used)]

mod backup;
mod doctor;
mod embedded;
mod eval;
mod health;
mod log;
mod memory;
mod progress;
mod serve;
mod settings;
mod signals;
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
mod static_glibc;
mod user;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use settings::Settings;

/// A self-hosted garden planner. With no command, it serves.
#[derive(Parser)]
#[command(name = "pansy", version, after_help = settings::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write the whole database to one file, also while it serves
    Backup { file: PathBuf },
    /// Fill an empty database from a backup of SQLite or PostgreSQL
    Restore { file: PathBuf },
    /// Succeed if the server on this machine is ready
    Health,
    /// Say whether the models, the forecast, email and ntfy work, and why not
    Doctor,
    /// Score the configured model on gardeners' requests, in a throwaway database
    Eval(eval::Options),
    /// Print the API's OpenAPI document
    Openapi,
    /// List accounts, reset a password, or make an admin
    User {
        #[command(subcommand)]
        command: Option<user::Command>,
    },
}

/// Why a command failed, for the operator.
struct Failure(String);

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(message)
    }
}

impl From<service::Error> for Failure {
    fn from(error: service::Error) -> Self {
        Self(error.cause())
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self(error.to_string())
    }
}

fn main() -> std::io::Result<ExitCode> {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    static_glibc::use_built_in_lookups();
    Ok(tokio::runtime::Runtime::new()?.block_on(run_and_report()))
}

async fn run_and_report() -> ExitCode {
    match run(Arguments::parse().command).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(message)) => {
            eprintln!("pansy: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn run(command: Option<Command>) -> Result<(), Failure> {
    let settings = Settings::from_env()?;
    // Only the server talks through its log. The other commands print what they have to say.
    let default_log_level = if command.is_none() { "info" } else { "error" };
    settings.log.start(default_log_level)?;
    // Without this check, a command that is run in the wrong folder would make an empty database and work on that.
    if let Some(Command::Backup { .. } | Command::User { .. }) = command
        && let Some(file) = settings.database.missing_file()
    {
        return Err(
            format!("there is no database at {}: set PANSY_DATABASE as the server has it", file.display()).into()
        );
    }
    match command {
        None => serve::run(settings).await,
        Some(Command::Backup { file }) => backup::back_up(settings.database, file).await,
        Some(Command::Restore { file }) => backup::restore(settings.database, file).await,
        Some(Command::Health) => health::run(&settings.listen).await,
        Some(Command::Doctor) => doctor::run(settings).await,
        Some(Command::Eval(options)) => eval::run(settings.assistant?, options).await,
        Some(Command::User { command }) => user::run(settings, command).await,
        Some(Command::Openapi) => {
            print!("{}", api::openapi_yaml()?);
            Ok(())
        }
    }
}
