//! Running the `lectern` binary in a home of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// Only so that a hung test ends. No test depends on how long anything takes.
const PATIENCE: Duration = Duration::from_secs(600);

pub(crate) async fn comes_true(mut holds: impl AsyncFnMut() -> bool) -> bool {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.is_ok()
}

pub async fn eventually(what: &str, holds: impl AsyncFnMut() -> bool) {
    assert!(comes_true(holds).await, "it never happened that {what}");
}

#[derive(Clone)]
pub struct Lectern {
    pub program: PathBuf,
    folder: Arc<TempDir>,
    settings: BTreeMap<String, String>,
}

#[derive(Debug)]
pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    /// Asserts status 1, with one error that holds each of the fragments.
    #[track_caller]
    pub fn fails_with(self, fragments: &[&str]) {
        let errors = self.stderr.lines().filter(|line| line.contains("error:")).count();
        assert_eq!((self.code, errors), (Some(1), 1), "{self:#?}");
        for fragment in fragments {
            assert!(self.stderr.contains(fragment), "no {fragment:?} in {self:#?}");
        }
    }
}

impl Lectern {
    /// The support check is off, so that a scripted model is asked once for each sentence.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let settings = BTreeMap::from([("LECTERN_NO_SUPPORT_CHECK".into(), "1".into())]);
        Self { program: program.into(), folder: Arc::new(TempDir::new().unwrap()), settings }
    }

    /// The folder in which commands run.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn home(&self) -> PathBuf {
        self.settings.get("LECTERN_HOME").map_or_else(|| self.folder().join("a home"), PathBuf::from)
    }

    pub fn with(&self, name: &str, value: impl Into<String>) -> Self {
        let mut changed = self.clone();
        changed.settings.insert(name.into(), value.into());
        changed
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        for (name, _) in std::env::vars()
            .filter(|(name, _)| name.starts_with("LECTERN_") && name != "LECTERN_POSTGRES_BIN")
        {
            command.env_remove(name);
        }
        command
            .args(arguments)
            .current_dir(self.folder())
            .env("LECTERN_HOME", self.home())
            .envs(&self.settings);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        command
    }

    pub async fn run(&self, arguments: &[&str]) -> Output {
        self.spawn(arguments).finish().await
    }

    pub fn spawn(&self, arguments: &[&str]) -> Running {
        Running(self.command(arguments).spawn().unwrap())
    }

    /// Starts a role, and gives the last word of its first line once it is ready: for a server, its address.
    pub async fn start(&self, arguments: &[&str]) -> (Running, String) {
        let log =
            std::fs::File::options().create(true).append(true).open(self.folder().join("roles.log")).unwrap();
        let mut running = Running(self.command(arguments).stderr(log).spawn().unwrap());
        let line = running.first_line().await;
        let last_word = line
            .split_whitespace()
            .last()
            .unwrap_or_else(|| panic!("{arguments:?} did not start: {}", self.log()));
        (running, last_word.into())
    }

    /// What the roles that were started have logged.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder().join("roles.log")).unwrap()
    }
}

/// One that was free a moment ago, for a program that cannot choose its own.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Killed when dropped.
pub struct Running(pub Child);

impl Running {
    /// Another program, whose output is kept for `finish`.
    pub fn of(command: &mut Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }

    /// Another program, which goes on writing to a log.
    pub fn logging(command: &mut Command, log: &Path) -> Self {
        let log = std::fs::File::create(log).unwrap();
        command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).kill_on_drop(true);
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id().unwrap() as i32), signal).unwrap();
    }

    /// The most that it has had resident.
    pub fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id().unwrap()));
        let status = status.expect("this reads /proc, so it needs Linux");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).unwrap();
        peak.trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub async fn first_line(&mut self) -> String {
        // A byte at a time, so that the next line is left to be read.
        let (mut output, mut line) =
            (BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()), String::new());
        tokio::time::timeout(PATIENCE, output.read_line(&mut line)).await.unwrap().unwrap();
        line
    }

    pub async fn finish(self) -> Output {
        let output = tokio::time::timeout(PATIENCE, self.0.wait_with_output()).await.unwrap().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}
