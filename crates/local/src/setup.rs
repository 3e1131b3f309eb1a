//! The set-up script, which travels in the binary so that an installed `lectern` needs no checkout.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::Home;
use crate::home::create_private;

macro_rules! scripts {
    ($($path:literal,)+) => { &[$(($path, include_str!(concat!("../../../scripts/", $path)))),+] };
}

const SCRIPTS: &[(&str, &str)] = scripts![
    "setup",
    "lib/common.sh",
    "lib/home.sh",
    "lib/messages.sh",
    "lib/model.sh",
    "lib/ollama.sh",
    "lib/packages.sh",
    "lib/postgres.sh",
    "lib/processes.sh",
    "lib/python.sh",
    "lib/rust.sh",
    "model_import/__init__.py",
    "model_import/__main__.py",
    "model_import/catalog.py",
    "model_import/convert.py",
    "model_import/download.py",
    "model_import/errors.py",
    "model_import/obtain.py",
    "model_import/ollama.py",
    "model_import/requirements.txt",
];

/// By renaming, since another set-up may be reading the file.
fn replace(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().context("a script has no folder")?;
    create_private(folder)?;
    let mut new = tempfile::NamedTempFile::new_in(folder)?;
    new.write_all(text.as_bytes())?;
    Ok(new.persist(path).map(drop)?)
}

/// Unpacks it into the home, and gives the command that runs it.
pub fn setup_command(home: &Home) -> Result<Command> {
    let folder = home.folder("tools")?.join("scripts");
    for (name, text) in SCRIPTS {
        let path = folder.join(name);
        replace(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut command = Command::new("bash");
    command.arg(folder.join("setup")).env("LECTERN_HOME", home.path());
    Ok(command)
}
