//! Running `pgbench` on a site's database, with prepared statements and the services' own settings.

use std::time::Duration;

use lectern_runtime::postgres::{PLANNING_ONCE, SESSION_SETTINGS};
use lectern_testkit::{Database, Running};

use crate::scale::scaled;
use crate::site::Site;

pub const CLIENTS: usize = 4;
pub const ROUNDS: usize = 5;

pub fn round_time() -> Duration {
    Duration::from_secs(scaled(3, 1))
}

/// Scripts a second. Each of `variables` is `name=value`.
pub async fn rate(site: &Site, scripts: &[String], variables: &[String]) -> f64 {
    let mut command = tokio::process::Command::new(Database::program("pgbench"));
    let settings =
        SESSION_SETTINGS.iter().chain([&PLANNING_ONCE]).map(|(name, value)| format!(" -c {name}={value}"));
    command.env("PGOPTIONS", format!("-c search_path=lectern_kb{}", String::from_iter(settings)));
    command.args(["--no-vacuum", "--protocol=prepared", "--jobs=2"]).current_dir(site.fleet.lectern.folder());
    command.arg(format!("--client={CLIENTS}")).arg(format!("--time={}", round_time().as_secs()));
    for (number, script) in scripts.iter().enumerate() {
        site.fleet.lectern.write(&format!("{number}.sql"), script);
        command.arg(format!("--file={number}.sql"));
    }
    command.args(variables.iter().map(|variable| format!("--define={variable}")));
    let report = Running::of(command.arg(site.fleet.database.url())).finish().await.ok();
    report.lines().find_map(|line| line.strip_prefix("tps = ")?.split(' ').next()?.parse().ok()).unwrap()
}
