//! A server process that a keeper owns.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// How long to sleep between two looks at a process or a lock.
pub const POLL: Duration = Duration::from_millis(10);
const STOP: Duration = Duration::from_secs(60);
const LOG_BYTES: u64 = 8 * 1024 * 1024;

/// A child process whose output goes to a log. It is stopped when this is dropped.
pub struct Server {
    child: Child,
    stop: Signal,
    log: PathBuf,
    /// Where this run's output begins.
    log_start: usize,
}

impl Server {
    /// Starts the command. `stop` is the signal that ends it cleanly, and on Linux it also gets that signal
    /// if its keeper is killed.
    pub fn spawn(mut command: Command, stop: Signal, log: &Path) -> Result<Self> {
        if fs::metadata(log).is_ok_and(|log| log.len() > LOG_BYTES) {
            fs::rename(log, log.with_extension("old.log"))?;
        }
        let output = File::options().create(true).append(true).open(log)?;
        let log_start = output.metadata()?.len() as usize;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output).process_group(0);
        #[cfg(target_os = "linux")]
        #[expect(unsafe_code, reason = "there is no safe way to set this between fork and exec")]
        // SAFETY: the closure makes one system call and allocates nothing.
        unsafe {
            command.pre_exec(move || Ok(nix::sys::prctl::set_pdeathsig(stop)?));
        }
        let child =
            command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?;
        Ok(Self { child, stop, log: log.into(), log_start })
    }

    /// Gives the process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Says whether the process has yet to exit.
    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Gives what this run has written to the log.
    pub fn output(&self) -> String {
        let log = fs::read(&self.log).unwrap_or_default();
        String::from_utf8_lossy(log.get(self.log_start..).unwrap_or_default()).into_owned()
    }

    fn failure(&self, what: &str) -> String {
        let output = self.output();
        let lines: Vec<_> = output.lines().filter(|line| !line.trim().is_empty()).collect();
        let ending = lines[lines.len().saturating_sub(3)..].join(" / ");
        format!("{what}; its log, {}, ends: {ending}", self.log.display())
    }

    /// Waits until `is_ready`. If the process stops or takes too long, the error quotes the end of its log.
    pub fn wait_until(&mut self, patience: Duration, is_ready: impl Fn() -> bool) -> Result<()> {
        let deadline = Instant::now() + patience;
        while !is_ready() {
            if !self.is_running() {
                bail!(self.failure("it stopped"));
            } else if Instant::now() > deadline {
                bail!(self.failure("it took too long"));
            }
            sleep(POLL);
        }
        Ok(())
    }

    /// Waits for a program that does one thing and exits, and fails if that does.
    pub fn finish(mut self) -> Result<()> {
        if self.child.wait()?.success() { Ok(()) } else { bail!(self.failure("it failed")) }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.is_running() {
            let _ = kill(Pid::from_raw(self.id() as i32), self.stop);
        }
        let deadline = Instant::now() + STOP;
        while self.is_running() && Instant::now() < deadline {
            sleep(POLL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Gives the folders of `PATH`, in order.
pub fn path_folders() -> Vec<PathBuf> {
    std::env::var_os("PATH").iter().flat_map(std::env::split_paths).collect()
}

/// Gives the program of this name that a shell would run.
pub fn find_on_path(name: &str) -> Option<PathBuf> {
    path_folders().into_iter().map(|folder| folder.join(name)).find(|program| program.is_file())
}
