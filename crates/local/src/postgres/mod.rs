//! A private Postgres: on a Unix socket in a folder that only its owner can enter, with fsync on.

mod programs;

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid, User};
pub use programs::{find as find_programs, named as named_programs};
use tokio_postgres::Config;

use crate::child::{POLL, Server};
use crate::{Hold, Home, Part};

const USER: &str = "lectern";
const SOCKET: &str = ".s.PGSQL.5432";
/// A socket's whole path must fit in about a hundred bytes.
const SOCKET_FOLDER_BYTES: usize = 85;
/// Recovery after a crash may have a large load to replay.
const START: Duration = Duration::from_secs(600);
const LEFTOVERS: Duration = Duration::from_secs(60);

/// The folder that holds the data and the socket.
struct Folder {
    path: PathBuf,
    open: File,
}

impl Folder {
    fn open(home: &Home) -> Result<Self> {
        let path = home.folder("postgres")?;
        let open = File::open(&path).with_context(|| {
            format!("cannot open {}; does another user own LECTERN_HOME?", path.display())
        })?;
        Ok(Self { path, open })
    }

    /// On Linux, a short path that needs no right to enter the folders above this one.
    fn by_descriptor(&self) -> PathBuf {
        if cfg!(target_os = "linux") {
            format!("/proc/self/fd/{}", self.open.as_raw_fd()).into()
        } else {
            self.path.clone()
        }
    }

    fn for_socket(&self) -> PathBuf {
        if self.path.as_os_str().len() > SOCKET_FOLDER_BYTES {
            self.by_descriptor()
        } else {
            self.path.clone()
        }
    }

    fn lock_file_line(&self, index: usize) -> Option<String> {
        Some(
            fs::read_to_string(self.path.join("data/postmaster.pid"))
                .ok()?
                .lines()
                .nth(index)?
                .trim()
                .to_owned(),
        )
    }
}

/// A hold on the private Postgres, and how to connect to it.
pub struct PostgresHold {
    pub config: Config,
    pub hold: Hold,
    _folder: Folder,
}

impl PostgresHold {
    pub async fn acquire(home: &Home, program: &Path) -> Result<Self> {
        let (hold, _) = Hold::acquire(home, Part::Postgres, program).await?;
        let (folder, mut config) = (Folder::open(home)?, Config::new());
        config.host_path(folder.for_socket()).user(USER).dbname("postgres");
        Ok(Self { config, hold, _folder: folder })
    }
}

/// Runs Postgres's programs: as this user, or for root, whom they refuse, as an unprivileged one.
struct Launcher {
    folder: Folder,
    programs: PathBuf,
    user: Option<User>,
    log: PathBuf,
}

/// Gives the major version of Postgres that made this home's data, if it has any.
pub fn data_version(home: &Home) -> Option<u32> {
    fs::read_to_string(home.path().join("postgres/data/PG_VERSION")).ok()?.trim().parse().ok()
}

/// Starts the server, and gives it with the folder of its socket.
pub fn start(home: &Home) -> Result<(Server, String)> {
    let folder = Folder::open(home)?;
    let user = Uid::effective().is_root().then(|| unprivileged_owner(&folder)).transpose()?;
    let launcher = Launcher {
        programs: programs::find(home, data_version(home))?,
        folder,
        user,
        log: home.folder("logs")?.join("postgres.log"),
    };
    if !launcher.folder.path.join("data").exists() {
        launcher.initialise()?;
    }
    Ok((launcher.run()?, launcher.folder.path.display().to_string()))
}

fn unprivileged_owner(folder: &Folder) -> Result<User> {
    let owner = Some(Uid::from_raw(folder.open.metadata()?.uid())).filter(|owner| !owner.is_root());
    let named = || ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
    let user = owner.and_then(|owner| User::from_uid(owner).ok().flatten()).or_else(named);
    let user = user.context("Postgres will not run as root, and there is no user `postgres` or `nobody`; add one, or run as another user")?;
    chown(&folder.path, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
    // Inherited by the programs, whose user may not be able to reach the folder by its path.
    fcntl(&folder.open, FcntlArg::F_SETFD(FdFlag::empty()))?;
    Ok(user)
}

impl Launcher {
    fn command(&self, program: &str, data: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        let folder = if self.user.is_some() { self.folder.by_descriptor() } else { self.folder.path.clone() };
        command.arg("-D").arg(folder.join(data)).current_dir("/").env_clear().env("LC_ALL", "C");
        command.envs(
            ["PATH", "LD_LIBRARY_PATH"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))),
        );
        if let Some(user) = &self.user {
            command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
        }
        command
    }

    /// Builds the data beside its place and then renames it, so that an interruption leaves no half of it.
    fn initialise(&self) -> Result<()> {
        let new = self.folder.path.join("data.new");
        if new.exists() {
            fs::remove_dir_all(&new)?;
        }
        let mut command = self.command("initdb", "data.new");
        command.args([
            "--username",
            USER,
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--data-checksums",
        ]);
        Server::spawn(command, Signal::SIGKILL, &self.log)
            .and_then(Server::finish)
            .context("initdb could not make its data folder")?;
        fs::rename(new, self.folder.path.join("data"))?;
        Ok(self.folder.open.sync_all()?)
    }

    fn run(&self) -> Result<Server> {
        let deadline = Instant::now() + LEFTOVERS;
        loop {
            self.clear_leftovers(deadline)?;
            let mut command = self.command("postgres", "data");
            // The socket's folder is relative to the data, so that its path has no length to exceed.
            command.args([
                "-c",
                "listen_addresses=",
                "-c",
                "unix_socket_directories=..",
                "-p",
                "5432",
                "-c",
                "fsync=on",
                "-c",
                "max_connections=200",
            ]);
            // With the defaults, a large load spends its time on evicting index pages and on checkpoints.
            command.args([
                "-c",
                &format!("shared_buffers={}MB", buffer_megabytes()),
                "-c",
                "max_wal_size=2GB",
            ]);
            let mut server = Server::spawn(command, Signal::SIGINT, &self.log)?;
            let id = Some(server.id().to_string());
            let is_ready = || {
                self.folder.lock_file_line(0) == id
                    && self.folder.lock_file_line(7).as_deref() == Some("ready")
            };
            match server.wait_until(START, is_ready) {
                // A killed server's backends hold its memory until they notice, and Postgres will not start beside them.
                Err(_)
                    if server.output().contains("pre-existing shared memory")
                        && Instant::now() < deadline =>
                {
                    std::thread::sleep(POLL * 20)
                }
                ready => return ready.map(|()| server),
            }
        }
    }

    /// Stops a server whose keeper was killed, and removes the lock files of one that was killed itself.
    /// Postgres would trust those if the process id in them were a zombie's or had been reused.
    fn clear_leftovers(&self, deadline: Instant) -> Result<()> {
        let answers = || UnixStream::connect(self.folder.for_socket().join(SOCKET)).is_ok();
        if let Some(id) =
            self.folder.lock_file_line(0).and_then(|id| id.parse().ok()).filter(|id| *id > 1 && answers())
        {
            let _ = kill(Pid::from_raw(id), Signal::SIGINT);
        }
        while answers() {
            ensure!(
                Instant::now() < deadline,
                "an earlier server in {} will not stop; end it and try again",
                self.folder.path.display()
            );
            std::thread::sleep(POLL * 5);
        }
        for stale in ["data/postmaster.pid".to_owned(), format!("{SOCKET}.lock")] {
            let _ = fs::remove_file(self.folder.path.join(stale));
        }
        Ok(())
    }
}

/// An eighth of the machine's memory. Postgres touches only as much of it as its data needs.
fn buffer_megabytes() -> u64 {
    #[cfg(target_os = "linux")]
    if let Ok(machine) = nix::sys::sysinfo::sysinfo() {
        return ((machine.ram_total() >> 20) / 8).clamp(128, 4096);
    }
    512
}
