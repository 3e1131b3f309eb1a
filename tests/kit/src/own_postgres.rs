//! A Postgres server of a test's own, for what the shared one lacks. Its user and database are `postgres`.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, chown};
use std::path::Path;

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{Authority, Database, Running, eventually, free_port};

pub struct OwnPostgres {
    pub port: u16,
    server: Running,
    _folder: TempDir,
}

impl OwnPostgres {
    /// It takes only TLS connections, and only from a client with a certificate. Its own is for `localhost`.
    pub async fn with_tls(authority: &Authority) -> Self {
        let folder = TempDir::new().unwrap();
        let path = |name: &str| folder.path().join(name);
        authority.issue(folder.path(), &["localhost"]);
        std::fs::set_permissions(path("tls.key"), Permissions::from_mode(0o600)).unwrap();
        std::fs::write(path("hba"), "hostssl all all 127.0.0.1/32 trust clientcert=verify-ca\n").unwrap();
        chown(path("tls.key"), user().map(|user| user.uid.as_raw()), None).unwrap();
        let files = [
            ("ssl_cert_file", "tls.crt"),
            ("ssl_key_file", "tls.key"),
            ("ssl_ca_file", "ca.crt"),
            ("hba_file", "hba"),
        ];
        let mut settings =
            Vec::from_iter(files.map(|(setting, file)| format!("{setting}={}", path(file).display())));
        settings.push("ssl=on".into());
        Self::start(Database::program("postgres").parent().unwrap(), folder, &settings).await
    }

    /// It has the extension pgvector to offer, and the memory to build that extension's index.
    pub async fn with_pgvector() -> Self {
        let programs = std::env::var("LECTERN_TEST_PGVECTOR").expect("LECTERN_TEST_PGVECTOR");
        let settings = ["maintenance_work_mem=2GB", "shared_buffers=1GB", "max_wal_size=8GB", "fsync=off"];
        Self::start(programs.as_ref(), TempDir::new().unwrap(), &settings.map(String::from)).await
    }

    async fn start(programs: &Path, folder: TempDir, settings: &[String]) -> Self {
        let (port, log) = (free_port(), folder.path().join("log"));
        let command = |program: &str| {
            let mut command = Command::new(programs.join(program));
            command.current_dir(folder.path()).args(["-D", "data"]).env("LC_ALL", "C");
            if let Some(user) = user() {
                command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
            }
            command
        };
        chown(folder.path(), user().map(|user| user.uid.as_raw()), None).unwrap();
        Running::of(command("initdb").args(["--no-sync", "-U", "postgres", "-E", "UTF8"]))
            .finish()
            .await
            .ok();
        let mut postgres = command("postgres");
        postgres.args(["-h", "127.0.0.1", "-k", "", "-p", &port.to_string()]);
        postgres.args(settings.iter().map(|setting| format!("--{setting}")));
        let mut server = Running::logging(&mut postgres, &log);
        eventually("Postgres started", async || {
            let log = std::fs::read_to_string(&log).unwrap();
            assert!(server.0.try_wait().unwrap().is_none(), "{log}");
            log.contains("ready to accept connections")
        })
        .await;
        Self { port, server, _folder: folder }
    }

    /// Makes a database, on a server that asks for no certificate.
    pub async fn database(&self) -> Database {
        Database::on(format!("host=127.0.0.1 port={} user=postgres", self.port).parse().unwrap()).await
    }

    /// Unlike a kill, this frees its shared memory.
    pub async fn stop(self) {
        self.server.signal(Signal::SIGINT);
        self.server.finish().await;
    }
}

/// Postgres will not run as root.
fn user() -> Option<User> {
    Uid::effective().is_root().then(|| User::from_name("nobody").unwrap().unwrap())
}
