//! The `lectern` binary: every service, every worker, and their command-line client.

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
    match run(Cli::parse()) {
        Ok(status) => status,
        Err(error)
            if error
                .downcast_ref::<show::Closed>()
                .is_some_and(|closed| closed.0.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            if !error.is::<Refused>() {
                show::error(&error);
            }
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { settings, command }: Cli) -> Result<ExitCode> {
    match &command {
        Command::Keep { part } => {
            return lectern_local::keep(&settings.home()?, (*part).into()).map(|()| ExitCode::SUCCESS);
        }
        Command::FlattenRdf { name, path } => return Ok(flatten_rdf(name, path)),
        Command::Extract => return Ok(lectern_reader::serve_as_parser().map(|()| ExitCode::SUCCESS)?),
        Command::Completions { shell } => return print_completions(*shell).map(|()| ExitCode::SUCCESS),
        Command::Setup { import, model_only } => {
            let setting_up = setup::run(&settings, import.as_deref(), *model_only);
            return tokio::runtime::Runtime::new()?.block_on(setting_up).map(|()| ExitCode::SUCCESS);
        }
        Command::Client(_) | Command::Role(_) => {}
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let status = runtime.block_on(async {
        let (name, is_server) = command.identity();
        let _telemetry = Telemetry::start(name, is_server)?;
        let (stop, mut session) = (stop_on_signal()?, Session::new(settings)?);
        let outcome = match command {
            Command::Role(role) => roles::run(&mut session, role, &stop).await.map(|()| ExitCode::SUCCESS),
            Command::Client(command) => {
                let running = commands::run(&mut session, command)
                    .instrument(tracing::info_span!("command", otel.name = "lectern"));
                stop.run_until_cancelled(running)
                    .await
                    .map_or(Ok(INTERRUPTED.into()), |done| done.map(|()| ExitCode::SUCCESS))
            }
            _ => {
                unreachable!("these run without a runtime")
            }
        };
        session.close().await;
        outcome
    });
    // A thread that is still reading standard input must not hold up the exit.
    runtime.shutdown_background();
    status
}

fn flatten_rdf(name: &str, path: &str) -> ExitCode {
    match lectern_kb::flatten_rdf(name, path) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            show::note(&error.to_string());
            lectern_kb::RDF_REFUSED.into()
        }
    }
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
