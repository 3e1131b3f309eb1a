//! A Postgres that takes only TLS connections, and only from a client with a certificate.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, chown};

use nix::sys::signal::Signal;
use nix::unistd::{Uid, User};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{Authority, Database, Running, eventually, free_port};

pub struct TlsPostgres {
    pub port: u16,
    server: Running,
    _folder: TempDir,
}

impl TlsPostgres {
    /// Its certificate is for `localhost`, and its user and database are `postgres`.
    pub async fn start(authority: &Authority) -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        let path = |name: &str| folder.path().join(name);
        authority.issue(folder.path(), &["localhost"]);
        std::fs::set_permissions(path("tls.key"), Permissions::from_mode(0o600)).unwrap();
        std::fs::write(path("hba"), "hostssl all all 127.0.0.1/32 trust clientcert=verify-ca\n").unwrap();
        // Postgres will not run as root.
        let user = Uid::effective().is_root().then(|| User::from_name("nobody").unwrap().unwrap());
        let command = |program: &str| {
            let mut command = Command::new(Database::program(program));
            command.current_dir(folder.path()).args(["-D", "data"]).env("LC_ALL", "C");
            if let Some(user) = &user {
                command.uid(user.uid.as_raw()).gid(user.gid.as_raw());
            }
            command
        };
        for owned in ["", "tls.key"] {
            chown(path(owned), user.as_ref().map(|user| user.uid.as_raw()), None).unwrap();
        }
        Running::of(command("initdb").args(["--no-sync", "-U", "postgres", "-E", "UTF8"]))
            .finish()
            .await
            .ok();
        let mut postgres = command("postgres");
        postgres.args(["-l", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string()]);
        for (setting, file) in [
            ("ssl_cert_file", "tls.crt"),
            ("ssl_key_file", "tls.key"),
            ("ssl_ca_file", "ca.crt"),
            ("hba_file", "hba"),
        ] {
            postgres.arg(format!("--{setting}={}", path(file).display()));
        }
        let mut server = Running::logging(&mut postgres, &path("log"));
        eventually("Postgres started", async || {
            let log = std::fs::read_to_string(path("log")).unwrap();
            assert!(server.0.try_wait().unwrap().is_none(), "{log}");
            log.contains("ready to accept connections")
        })
        .await;
        Self { port, server, _folder: folder }
    }

    /// Unlike a kill, this frees its shared memory.
    pub async fn stop(self) {
        self.server.signal(Signal::SIGINT);
        self.server.finish().await;
    }
}
