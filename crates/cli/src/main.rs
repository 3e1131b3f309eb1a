//! The `lectern` binary: every service, every worker, and their command-line client.
//!
//! Take `lectern find "(worksFor ?who Acme)"`. `cli` parses the arguments, and `settings` holds the flags that any
//! command takes. `session` reaches the services, and starts them in this process if none is named or running.
//! `commands` sends the pattern to the KB, and `show` prints the answer.

mod cli;
mod commands;
mod confirm;
mod input;
mod roles;
mod session;
mod settings;
mod setup;
mod show;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use lectern_runtime::telemetry::Telemetry;
use session::Session;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

/// The critic makes many small values, and the system's allocator took a fifth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Ends a command with status 1 once it has already said what was refused.
#[derive(Debug, thiserror::Error)]
#[error("refused")]
pub struct Refused;

/// What a shell reports for a command that SIGINT ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        let closed = error.downcast_ref::<show::Closed>();
        if closed.is_some_and(|closed| closed.0.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if !error.is::<Refused>() {
            show::error(&error);
        }
        ExitCode::FAILURE
    })
}

fn run(Cli { settings, command }: Cli) -> Result<ExitCode> {
    match command {
        Command::Client(_) | Command::Role(_) => return run_in_session(settings, command),
        Command::Keep { part } => lectern_local::keep(&settings.home()?, part.into())?,
        Command::FlattenRdf { name, path } => {
            if let Err(error) = lectern_kb::flatten_rdf(&name, &path) {
                show::note(&error.to_string());
                return Ok(lectern_kb::RDF_REFUSED.into());
            }
        }
        Command::Extract => lectern_reader::serve_as_parser()?,
        Command::Completions { shell } => print_completions(shell)?,
        Command::Setup { encoder_only: true, .. } => {
            tokio::runtime::Runtime::new()?.block_on(setup::encoder(&settings))?
        }
        Command::Setup { import, model_only, .. } => {
            tokio::runtime::Runtime::new()?.block_on(setup::run(&settings, import.as_deref(), model_only))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs a client command or a role until it ends or a signal stops it, and then closes its session.
fn run_in_session(settings: settings::Settings, command: Command) -> Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let status = runtime.block_on(async {
        let _telemetry = match &command {
            Command::Role(role) => Telemetry::start(role.name(), true)?,
            _ => Telemetry::start("lectern-cli", false)?,
        };
        let stop = stop_on_signal()?;
        let mut session = Session::new(settings)?;
        let outcome = match command {
            Command::Role(role) => roles::run(&mut session, role, &stop).await.map(|()| ExitCode::SUCCESS),
            Command::Client(command) => {
                let running = commands::run(&mut session, command)
                    .instrument(tracing::info_span!("command", otel.name = "lectern"));
                let done = stop.run_until_cancelled(running).await;
                done.map_or(Ok(INTERRUPTED.into()), |done| done.map(|()| ExitCode::SUCCESS))
            }
            _ => unreachable!("these run without a runtime"),
        };
        session.close().await;
        outcome
    });
    // A thread that is still reading standard input must not hold up the exit.
    runtime.shutdown_background();
    status
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // Not straight to the output, where a closed pipe would be a panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lectern", &mut script);
    Ok(show::out!("{}", String::from_utf8(script)?.trim_end())?)
}

fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, stop) = (signal(kind)?, stop.clone());
        tokio::spawn(async move {
            signals.recv().await;
            stop.cancel();
            // Asked twice, go at once. The keepers stop their servers all the same.
            signals.recv().await;
            std::process::exit(INTERRUPTED.into());
        });
    }
    Ok(stop)
}
