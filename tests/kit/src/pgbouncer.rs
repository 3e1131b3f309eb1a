//! A real PgBouncer in transaction mode, before a test's database.

use nix::unistd::{Uid, User};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{Database, Running, eventually, free_port};

pub struct PgBouncer {
    /// A value for `LECTERN_DATABASE_URL`.
    pub url: String,
    _running: Running,
    _folder: TempDir,
}

impl PgBouncer {
    /// It has few sessions, and takes them in turn, so that no client meets the same one twice running.
    pub async fn before(database: &Database, settings: &str) -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        let (file, log) = (folder.path().join("pgbouncer.ini"), folder.path().join("log"));
        let all = format!(
            "[databases]\nlectern = {}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = any\npool_mode = transaction\ndefault_pool_size = 8\nserver_round_robin = 1\n{settings}\n",
            database.url()
        );
        std::fs::write(&file, all).unwrap();
        let mut command = Command::new("pgbouncer");
        // It will not run as root, and changes its user only once it has read the file.
        if Uid::effective().is_root() {
            command.args(["--user", &owner_of(database)]);
        }
        let mut running = Running::logging(command.arg(file), &log);
        eventually("PgBouncer started", async || {
            let log = std::fs::read_to_string(&log).unwrap();
            assert!(running.0.try_wait().unwrap().is_none(), "{log}");
            log.contains("process up")
        })
        .await;
        Self {
            url: format!("postgres://anyone@127.0.0.1:{port}/lectern"),
            _running: running,
            _folder: folder,
        }
    }
}

/// Only its owner may reach a private server's socket.
fn owner_of(database: &Database) -> String {
    match &database.config().get_hosts()[0] {
        tokio_postgres::config::Host::Unix(folder) => {
            let owner = std::os::unix::fs::MetadataExt::uid(&folder.metadata().unwrap());
            User::from_uid(owner.into()).unwrap().unwrap().name
        }
        tokio_postgres::config::Host::Tcp(_) => "nobody".into(),
    }
}
