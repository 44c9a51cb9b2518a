//! The command line.

mod doctor;
mod eval;
mod serve;
mod settings;
mod user;

use std::{io::IsTerminal, process::ExitCode};

use clap::{Parser, Subcommand};
use settings::Settings;
use tracing_subscriber::EnvFilter;

use crate::{api, service};

/// A self-hosted garden planner. With no command, it serves.
#[derive(Parser)]
#[command(name = "pansy", version, after_help = settings::HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether each model in the chain resolves, answers and can call a tool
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

pub async fn main() -> ExitCode {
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
    // The other commands report for themselves.
    let quiet = if command.is_some() { "error" } else { "info,actix_server=warn,rmcp=warn" };
    let filter = EnvFilter::try_new(settings.log.as_deref().unwrap_or(quiet))
        .map_err(|error| format!("PANSY_LOG is not a log filter: {error}"))?;
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();
    match command {
        None => serve::run(settings).await,
        Some(Command::Doctor) => doctor::run(settings.assistant?).await,
        Some(Command::Eval(options)) => eval::run(settings.assistant?, options).await,
        Some(Command::User { command }) => user::run(settings, command).await,
        Some(Command::Openapi) => {
            print!("{}", api::openapi_yaml()?);
            Ok(())
        }
    }
}
