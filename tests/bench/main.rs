//! Benchmarks, which `scripts/bench NAME` runs. Each measures both sides of its ratio in one run, on real
//! processes and real Postgres, and ends with a line `NAME ratio=X`.

mod gaps;
mod resync;
mod review;
mod workers;

use std::process::ExitCode;
use std::time::Duration;

const LECTERN: &str = env!("CARGO_BIN_EXE_lectern");
const PEOPLE: &str = include_str!("../../packs/people.kb");

/// The 10th percentile, the median and the 90th, in milliseconds.
fn spread(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [1, 5, 9].map(|tenths| times[times.len() * tenths / 10].as_secs_f64() * 1000.0)
}

#[tokio::main]
async fn main() -> ExitCode {
    let name = std::env::args().nth(1).unwrap_or_default();
    let ratio = match name.as_str() {
        "review" => review::ratio().await,
        "workers" => workers::ratio().await,
        "resync" => resync::ratio().await,
        "gaps" => gaps::ratio().await,
        _ => {
            eprintln!("usage: scripts/bench review|workers|resync|gaps");
            return ExitCode::from(2);
        }
    };
    println!("{name} ratio={ratio:.2}");
    ExitCode::SUCCESS
}
