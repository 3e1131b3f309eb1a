//! `lectern setup`: getting what a machine lacks of Postgres, Ollama and a model.
//!
//! On a bare machine it installs the two programs (`packages`), downloads SmolLM3's file (`download`), and has a
//! private Ollama store that file (`ollama_api`). Each step first looks whether it is needed, so a second run does nothing.

mod catalog;
mod download;
mod model;
mod ollama_api;
mod packages;

use anyhow::{Context, Result};
pub use catalog::{DEFAULT_MODEL, MODEL_NAMES};
pub use model::{ModelChoice, provide_model};

use crate::{Home, postgres};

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
    if find().is_err() && postgres::named_programs().is_none() {
        packages::install_postgres(home, needed, || find().is_ok());
    }
    let programs = find().context("Postgres is missing, and no package manager here could install it")?;
    packages::link(home, "postgres", programs.parent().unwrap_or(&programs))?;
    step(format!("Using the Postgres programs in {}", programs.display()));
    Ok(())
}

/// Tells the user what is being done. A closed pipe must not stop the work half-way.
pub fn step(what: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stdout(), "==> {what}");
}
