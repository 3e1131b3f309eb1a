//! Shares one private server among the commands that need it.
//!
//! Each command takes a shared lock on the server's `users` file. A keeper process runs the server and stops
//! it once it can lock that file alone. The kernel drops a dead process's locks, so this holds after `kill -9`.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tokio_postgres::Config;

use crate::child::POLL;
use crate::home::{Beacon, Home, is_locked};
use crate::{ollama, postgres};

const CHECK_USERS: Duration = Duration::from_millis(25);
const RESPAWN: Duration = Duration::from_millis(250);
const RELEASE: Duration = Duration::from_secs(70);

/// A private server that commands share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Postgres,
    Ollama,
}

impl Part {
    /// Gives the word for the server in file names and in `lectern keep`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Postgres => "postgres",
            Self::Ollama => "ollama",
        }
    }

    fn file(self, purpose: &str) -> String {
        format!("{}.{purpose}", self.name())
    }
}

/// Runs the server until no command holds it, and starts it again if it dies. This is all that a keeper
/// process does.
pub fn keep(home: &Home, part: Part) -> Result<()> {
    let users = home.run_file(&part.file("users"))?;
    let only_keeper = home.run_file(&part.file("keeper"))?;
    if only_keeper.try_lock().is_err() {
        return Ok(());
    }
    // Once taken, this lock keeps new users waiting until the server has stopped.
    let mut is_wanted = users.try_lock().is_err();
    while is_wanted {
        let (mut server, address) = match part {
            Part::Postgres => postgres::start(home).context("the private Postgres did not start")?,
            Part::Ollama => ollama::start(home).context("the private Ollama did not start")?,
        };
        let _ready = Beacon::light(home, &part.file("ready"), &address)?;
        while is_wanted && server.is_running() {
            std::thread::sleep(CHECK_USERS);
            is_wanted = users.try_lock().is_err();
        }
    }
    Ok(())
}

/// A claim on a private server. Dropping the last one waits until the server has stopped.
pub struct Hold {
    home: Home,
    part: Part,
    /// The `lectern` binary, which is also the keeper.
    program: PathBuf,
    users: File,
    keeper: Option<Child>,
}

impl Hold {
    /// Gives the hold and the server's address, once it is ready.
    pub async fn acquire(home: &Home, part: Part, program: &Path) -> Result<(Self, String)> {
        let users = home.run_file(&part.file("users"))?;
        while users.try_lock_shared().is_err() {
            is_locked(&users)?;
            tokio::time::sleep(POLL).await;
        }
        let mut hold = Self { home: home.clone(), part, program: program.into(), users, keeper: None };
        let address = hold.ensure().await?;
        Ok((hold, address))
    }

    /// Starts a keeper unless the server is up. A long-lived holder calls it now and then, in case the keeper was killed.
    pub async fn ensure(&mut self) -> Result<String> {
        loop {
            if let Some(address) = Beacon::read(&self.home, &self.part.file("ready"))? {
                return Ok(address);
            }
            match self.keeper.as_mut().map(Child::try_wait).transpose()? {
                None => self.keeper = Some(self.spawn_keeper()?),
                Some(None) => tokio::time::sleep(POLL).await,
                Some(Some(_)) => {
                    let mut complaint = String::new();
                    if let Some(mut pipe) = self.keeper.take().and_then(|keeper| keeper.stderr) {
                        pipe.read_to_string(&mut complaint)?;
                    }
                    if !complaint.is_empty() {
                        bail!("{}", complaint.trim().trim_start_matches("error: "));
                    }
                    // It was killed, or another command's keeper is starting the server.
                    tokio::time::sleep(RESPAWN).await;
                }
            }
        }
    }

    fn spawn_keeper(&self) -> Result<Child> {
        let mut command = Command::new(&self.program);
        command.args(["keep", self.part.name()]).env("LECTERN_HOME", self.home.path());
        // In its own process group, so that one command's Ctrl-C does not stop another's server.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).process_group(0);
        command.spawn().with_context(|| format!("cannot run {}", self.program.display()))
    }

    fn release(&mut self) -> Result<()> {
        self.users.unlock()?;
        let keeper = self.home.run_file(&self.part.file("keeper"))?;
        let deadline = Instant::now() + RELEASE;
        while is_locked(&keeper)? && Instant::now() < deadline {
            let has_other_users = self.users.try_lock().is_err() && !is_locked(&self.users)?;
            self.users.unlock()?;
            if has_other_users {
                return Ok(());
            }
            std::thread::sleep(POLL);
        }
        if let Some(mut keeper) = self.keeper.take() {
            // It has given up its lock and is exiting, unless it had only just been started.
            std::thread::sleep(POLL);
            keeper.try_wait()?;
        }
        Ok(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        // The keeper stops the server whether or not this waits for it.
        let _ = self.release();
    }
}

/// A hold on the private Postgres, and how to connect to it.
pub struct PostgresHold {
    pub config: Config,
    pub hold: Hold,
    _folder: postgres::Folder,
}

impl PostgresHold {
    /// Takes a hold, and waits until Postgres is ready. `program` is the `lectern` binary.
    pub async fn acquire(home: &Home, program: &Path) -> Result<Self> {
        let (hold, _) = Hold::acquire(home, Part::Postgres, program).await?;
        let folder = postgres::Folder::open(home)?;
        Ok(Self { config: folder.config(), hold, _folder: folder })
    }
}
