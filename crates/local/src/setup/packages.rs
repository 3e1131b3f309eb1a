//! Installing a program with whichever package manager is at hand: conda-forge, Homebrew or apt.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::stat::{Mode, umask};
use nix::unistd::Uid;

use super::step;
use crate::Home;
use crate::child::find_on_path;

/// Root runs Postgres as another user, who cannot enter root's home.
const SHARED_POSTGRES: &str = "/opt/lectern/postgres";
/// Left alone, Debian's package would create a cluster for the whole system and start it. Root's own shell takes the
/// setting against that away again, even after Ctrl-C. One unreachable source fails the update, but not the install.
const APT_STEPS: &str = r#"
    export DEBIAN_FRONTEND=noninteractive; setting=/etc/postgresql-common/createcluster.d/lectern-setup.conf
    trap 'rm -f $setting' EXIT; trap 'exit 1' HUP INT TERM
    apt-get update
    apt-get install --yes --no-install-recommends postgresql-common && mkdir -p "${setting%/*}" &&
        echo 'create_main_cluster = false' >$setting && apt-get install --yes --no-install-recommends postgresql"#;

/// Tries each manager in turn until `is_found` says that a usable Postgres is there.
pub fn install_postgres(home: &Home, needed: Option<u32>, is_found: impl Fn() -> bool) {
    let version = needed.unwrap_or(17);
    let package = format!("postgresql={version}");
    let shared = Path::new(SHARED_POSTGRES);
    let ways: [&dyn Fn() -> Result<()>; 3] = if Uid::effective().is_root() {
        // Another home may have installed the shared one, and may be running it now.
        [&|| link(home, "postgres", shared), &|| postgres_with_apt(home), &|| {
            with_conda(home, "postgres", &package, Some(shared))
        }]
    } else {
        [
            &|| with_conda(home, "postgres", &package, None),
            &|| with_brew(home, &format!("postgresql@{version}")),
            &|| postgres_with_apt(home),
        ]
    };
    for install in ways {
        match install() {
            Ok(()) if is_found() => return,
            Ok(()) => {}
            Err(cause) => step(format!("{cause:#}")),
        }
    }
}

/// Installs Ollama's build for processors, or else Homebrew's.
pub fn install_ollama(home: &Home) -> Result<()> {
    with_conda(home, "ollama", "ollama=0.24.*=cpu*", None)
        .or_else(|cause| with_brew(home, "ollama").context(cause))
        .context("Ollama is missing; install it (https://ollama.com/download), or install micromamba, and run this again")
}

/// Makes `tools/NAME` in the home lead to an installation, where the other commands look first.
pub fn link(home: &Home, name: &str, prefix: &Path) -> Result<()> {
    let link = home.folder("tools")?.join(name);
    if link.canonicalize().is_ok_and(|target| target == prefix) {
        return Ok(());
    }
    let _was_there = fs::remove_file(&link);
    Ok(std::os::unix::fs::symlink(prefix, link)?)
}

/// Each package gets a prefix of its own, since their libraries can clash.
fn with_conda(home: &Home, name: &str, package: &str, prefix: Option<&Path>) -> Result<()> {
    // `conda` is often only a shell function, which leaves these variables behind.
    let named = ["MAMBA_EXE", "CONDA_EXE"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
    let conda = ["micromamba", "mamba", "conda"].into_iter().filter_map(find_on_path).chain(named).next();
    let conda = conda.context("there is no micromamba, mamba or conda here")?;
    let prefix = prefix.map_or_else(|| home.path().join("tools/conda").join(name), Path::to_owned);
    step(format!("Installing {name} from conda-forge into {}", prefix.display()));
    let _was_there = fs::remove_dir_all(&prefix);
    // Postgres may run as another user.
    umask(Mode::S_IWGRP | Mode::S_IWOTH);
    let arguments =
        ["create", "--yes", "--override-channels", "--channel", "conda-forge", package, "--prefix"];
    run(home, Command::new(conda).args(arguments).arg(&prefix))?;
    link(home, name, &prefix)
}

fn with_brew(home: &Home, package: &str) -> Result<()> {
    let brew = find_on_path("brew").context("there is no Homebrew here")?;
    step(format!("Installing {package} with Homebrew"));
    run(home, Command::new(brew).args(["install", package]))
}

fn postgres_with_apt(home: &Home) -> Result<()> {
    find_on_path("apt-get").context("there is no apt here")?;
    step("Installing Postgres with apt");
    let as_root = if Uid::effective().is_root() { "env" } else { "sudo" };
    run(home, Command::new(as_root).args(["sh", "-c", APT_STEPS]))
}

fn run(home: &Home, command: &mut Command) -> Result<()> {
    let log = home.folder("logs")?.join("install.log");
    let output = fs::File::options().create(true).append(true).open(&log)?;
    let status = command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output).status();
    let status = status.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(status.success(), "that did not work; its output is in {}", log.display());
    Ok(())
}
