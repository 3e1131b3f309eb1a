//! A private Postgres: on a Unix socket in a folder that only its owner can enter, with fsync on.
//!
//! In a new home, `start` finds Postgres's programs, runs `initdb` into `postgres/data.new`, and renames that to
//! `postgres/data`. It then runs the server, whose socket is `postgres/.s.PGSQL.5432`, and returns once that is ready.

mod programs;

use std::fs::{self, File};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid, User};
pub use programs::{find as find_programs, named as named_programs};
use tokio_postgres::Config;

use crate::Home;
use crate::child::{POLL, Server};

const USER: &str = "lectern";
const SOCKET: &str = ".s.PGSQL.5432";
/// A socket's whole path must fit in about a hundred bytes.
const SOCKET_FOLDER_BYTES: usize = 85;
/// Recovery after a crash may have a large load to replay.
const START: Duration = Duration::from_secs(600);
const LEFTOVERS: Duration = Duration::from_secs(60);

/// Starts the server, and gives it with the folder of its socket.
pub fn start(home: &Home) -> Result<(Server, String)> {
    let folder = Folder::open(home)?;
    let user = if Uid::effective().is_root() { Some(unprivileged_owner(&folder)?) } else { None };
    let programs = programs::find(home, data_version(home))?;
    let launcher = Launcher { folder, programs, user, log: home.folder("logs")?.join("postgres.log") };
    if !launcher.folder.path.join("data").exists() {
        launcher.initialise()?;
    }
    Ok((launcher.run()?, launcher.folder.path.display().to_string()))
}

/// Gives the major version of Postgres that made this home's data, if it has any.
pub fn data_version(home: &Home) -> Option<u32> {
    fs::read_to_string(home.path().join("postgres/data/PG_VERSION")).ok()?.trim().parse().ok()
}

/// The folder that holds the data and the socket.
pub struct Folder {
    path: PathBuf,
    open: File,
}

impl Folder {
    /// Opens the home's folder for Postgres, which is created if need be.
    pub fn open(home: &Home) -> Result<Self> {
        let path = home.folder("postgres")?;
        let open = File::open(&path).with_context(|| {
            format!("cannot open {}; does another user own LECTERN_HOME?", path.display())
        })?;
        Ok(Self { path, open })
    }

    /// Gives the settings with which to connect. They may name the folder by its descriptor, so keep it open.
    pub fn config(&self) -> Config {
        let mut config = Config::new();
        config.host_path(self.for_socket()).user(USER).dbname("postgres");
        config
    }

    /// Gives, on Linux, a short path that needs no right to enter the folders above this one.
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
        let lock_file = fs::read_to_string(self.path.join("data/postmaster.pid")).ok()?;
        Some(lock_file.lines().nth(index)?.trim().to_owned())
    }
}

/// Runs Postgres's programs: as this user, or for root, whom they refuse, as an unprivileged one.
struct Launcher {
    folder: Folder,
    programs: PathBuf,
    user: Option<User>,
    log: PathBuf,
}

fn unprivileged_owner(folder: &Folder) -> Result<User> {
    let owner = Uid::from_raw(folder.open.metadata()?.uid());
    let named = || ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
    let user = if owner.is_root() { named() } else { User::from_uid(owner).ok().flatten().or_else(named) };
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
        command.args(["--username", USER, "--auth=trust"]);
        command.args(["--encoding=UTF8", "--locale=C", "--data-checksums"]);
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
            command.args(["-c", "listen_addresses=", "-c", "unix_socket_directories=..", "-p", "5432"]);
            command.args(["-c", "fsync=on", "-c", "max_connections=200"]);
            // With the defaults, a large load spends its time on evicting index pages and on checkpoints.
            let buffers = format!("shared_buffers={}MB", buffer_megabytes());
            command.args(["-c", &buffers, "-c", "max_wal_size=2GB"]);
            let mut server = Server::spawn(command, Signal::SIGINT, &self.log)?;
            let id = Some(server.id().to_string());
            let is_ready = || {
                self.folder.lock_file_line(0) == id
                    && self.folder.lock_file_line(7).as_deref() == Some("ready")
            };
            let Err(error) = server.wait_until(START, is_ready) else { return Ok(server) };
            // A killed server's backends hold its memory until they notice, and Postgres will not start beside them.
            if !server.output().contains("pre-existing shared memory") || Instant::now() >= deadline {
                return Err(error);
            }
            std::thread::sleep(POLL * 20);
        }
    }

    /// Stops a server whose keeper was killed, and removes the lock files of one that was killed itself.
    /// Postgres would trust those if the process id in them were a zombie's or had been reused.
    fn clear_leftovers(&self, deadline: Instant) -> Result<()> {
        let answers = || UnixStream::connect(self.folder.for_socket().join(SOCKET)).is_ok();
        let id = self.folder.lock_file_line(0).and_then(|id| id.parse::<i32>().ok());
        if let Some(id) = id
            && id > 1
            && answers()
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

/// Gives an eighth of the machine's memory. Postgres touches only as much of it as its data needs.
fn buffer_megabytes() -> u64 {
    #[cfg(target_os = "linux")]
    if let Ok(machine) = nix::sys::sysinfo::sysinfo() {
        return ((machine.ram_total() >> 20) / 8).clamp(128, 4096);
    }
    512
}
