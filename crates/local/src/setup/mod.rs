//! `lectern setup`: getting what a machine lacks of Postgres, Ollama and a model.
//!
//! On a bare machine it installs the two programs (`packages`), downloads SmolLM3's file (`download`), and has a
//! private Ollama store that file (`ollama_api`). Each step first looks whether it is needed, so a second run does nothing.

mod catalog;
mod download;
mod encoder;
mod model;
mod ollama_api;
mod packages;

use anyhow::{Context, Result};
pub use catalog::{DEFAULT_MODEL, MODEL_NAMES};
pub use encoder::{
    DEFAULT_ENCODER, PAIRED_ENCODERS, encoder_name, has_encoder, is_an_outage, provide_encoder,
};
pub use model::{ModelChoice, provide_model};

use crate::{Home, postgres};

/// Why one model cannot be had here, where another might be. Any other error may pass, and ends the set-up.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unavailable(String);

/// Waits until no other set-up is at work in this home, and keeps others out until the file is dropped.
pub fn take_turn(home: &Home) -> Result<std::fs::File> {
    let lock = home.run_file("setup")?;
    if lock.try_lock().is_err() {
        step("Waiting for another set-up");
        lock.lock()?;
    }
    step(format!("Lectern keeps its files in {}", home.path().display()));
    Ok(lock)
}

/// Finds or installs the Postgres that this home's data needs, and links it as `tools/postgres`.
pub fn provide_postgres(home: &Home) -> Result<()> {
    let needed = postgres::data_version(home);
    let find = || postgres::find_programs(home, needed);
    if let Some(named) = postgres::named_programs() {
        let unusable = "LECTERN_POSTGRES_BIN holds no Postgres that suits this home, or none that other users may run; correct it, or unset it";
        find().ok().context(unusable)?;
        step(format!("Using the Postgres programs in {}", named.display()));
        return Ok(());
    }
    if find().is_err() {
        packages::install_postgres(home, needed, || find().is_ok());
    }
    let wanted = needed.map_or("14 or later".into(), |version| version.to_string());
    let programs = find().ok().with_context(|| {
        format!("Postgres {wanted} is missing, and no package manager here could install it; install it or micromamba, or name a server with LECTERN_DATABASE_URL")
    })?;
    packages::link(home, "postgres", programs.parent().unwrap_or(&programs))?;
    step(format!("Using the Postgres programs in {}", programs.display()));
    Ok(())
}

/// Tells the user what is being done. A closed pipe must not stop the work half-way.
pub fn step(what: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stdout(), "==> {what}");
}
