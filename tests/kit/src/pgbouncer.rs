//! A real PgBouncer in transaction mode, before a test's database.

use nix::unistd::Uid;
use tempfile::TempDir;
use tokio::process::Command;

use crate::{Database, Relay, Running, eventually, free_port};

pub struct PgBouncer {
    /// A value for `LECTERN_DATABASE_URL`.
    pub url: String,
    _running: Running,
    _relay: Relay,
    _folder: TempDir,
}

impl PgBouncer {
    /// It has few sessions, and takes them in turn, so that no client meets the same one twice running.
    pub async fn before(database: &Database, settings: &str) -> Self {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        // Only its owner may reach a private server's socket.
        let relay = database.relay(|_, _, _| ()).await;
        let (file, log) = (folder.path().join("pgbouncer.ini"), folder.path().join("log"));
        let all = format!(
            "[databases]\nlectern = {}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             server_tls_sslmode = disable\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 8\nserver_round_robin = 1\n{settings}\n",
            relay.url.replace(" sslmode=disable", "")
        );
        std::fs::write(&file, all).unwrap();
        let mut command = Command::new("pgbouncer");
        // It will not run as root, and changes its user only once it has read the file.
        if Uid::effective().is_root() {
            command.args(["--user", "nobody"]);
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
            _relay: relay,
            _folder: folder,
        }
    }
}
