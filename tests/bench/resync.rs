//! A second sync of 10,000 unchanged files over hashing them.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use lectern_testkit::Stack;
use sha2::{Digest, Sha256};

use crate::LECTERN;
use crate::figures::Spread;
use crate::scale::{round_count, scaled};

const FOLDERS: usize = 100;
/// About 4 KB.
const PARAGRAPHS: usize = 16;
const ROUNDS: usize = 11;

fn text(number: usize) -> String {
    let paragraph = |part| {
        format!("Hand{number} works for Firm{part}, and has lived by the harbour for many years. ").repeat(3)
    };
    format!("# Note {number}\n\n{}\n", Vec::from_iter((0..PARAGRAPHS).map(paragraph)).join("\n\n"))
}

pub async fn ratio() -> f64 {
    let (stack, files) = (Stack::start(LECTERN).await, scaled(10_000, 10));
    let write = |number: usize| {
        let name = format!("in/{}/{number}.md", number % FOLDERS);
        stack.lectern.write(&name, text(number));
        stack.lectern.folder().join(name)
    };
    let paths: Vec<PathBuf> = (0..files).map(write).collect();
    let sync = async |wanted: &str| {
        let began = Instant::now();
        let report = stack.lectern.run(&["sync", "in", "--source", "docs"]).await.ok();
        assert!(report.contains(wanted), "{report}");
        began.elapsed()
    };
    println!("the first sync: {:.1} s", sync(&format!("{files} written")).await.as_secs_f64());

    let (mut hashing, mut syncing) = (Vec::new(), Vec::new());
    for _ in 0..round_count(ROUNDS) {
        let began = Instant::now();
        for path in &paths {
            black_box(Sha256::digest(std::fs::read(path).unwrap()));
        }
        hashing.push(began.elapsed());
        syncing.push(sync(&format!("0 written, {files} unchanged")).await);
    }
    println!("milliseconds: the median of {ROUNDS}, and the 10th and 90th percentiles");
    let [hashing, syncing] = [("hashing", hashing), ("syncing", syncing)].map(|(name, times)| {
        let spread = Spread::from_iter(times);
        println!("{name} {spread}");
        spread.median
    });
    syncing / hashing
}
