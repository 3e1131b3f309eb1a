//! `gaps --top 20` over a million records, and over ten thousand of the same tokens.

use std::time::Instant;

use lectern_api::BATCH_LINES;
use lectern_api::reviewer::{GapRecord, ListGapsRequest, RecordGapsRequest};
use lectern_testkit::Stack;

use crate::LECTERN;
use crate::figures::Spread;
use crate::scale::{round_count, scaled};

const SIZES: [(&str, usize); 2] = [("small", 10_000), ("large", 1_000_000)];
const TOKENS: usize = 1000;
const ROUNDS: usize = 41;
/// The start of 2030, in seconds.
const FIRST_SECOND: i64 = 1_893_456_000;
const YEAR_SECONDS: usize = 365 * 24 * 3600;

/// Every token comes up, and a few come up far more than the rest.
fn record(number: usize, size: usize) -> GapRecord {
    let share = (number * 7919 % 10_007) as f64 / 10_007.0;
    let token = if number < TOKENS { number } else { (share.powi(3) * TOKENS as f64) as usize };
    GapRecord {
        token: format!("word{token}"),
        intent: (number % 7 + 1) as i32,
        trace: format!("request {number}"),
        tainted: number.is_multiple_of(20),
        time: Some(prost_types::Timestamp {
            seconds: FIRST_SECOND + (number * YEAR_SECONDS / size) as i64,
            nanos: 0,
        }),
        ..GapRecord::default()
    }
}

async fn fill(stack: &Stack, kb: &str, size: usize) {
    stack.lectern.run(&["kb", "create", kb]).await.ok();
    stack.lectern.run(&["--kb", kb, "gaps", "record", "on"]).await.ok();
    let began = Instant::now();
    for first in (0..size).step_by(BATCH_LINES) {
        let records =
            Vec::from_iter((first..size.min(first + BATCH_LINES)).map(|number| record(number, size)));
        let sent = records.len() as u32;
        let answer =
            stack.reviewer().record_gaps(RecordGapsRequest { kb: kb.into(), records }).await.unwrap();
        assert_eq!(answer.into_inner().recorded, sent);
    }
    println!("{size} records stored in {:.1} s", began.elapsed().as_secs_f64());
}

pub async fn ratio() -> f64 {
    let stack = Stack::start(LECTERN).await;
    for (kb, size) in SIZES {
        fill(&stack, kb, scaled(size, TOKENS)).await;
    }
    let (mut commands, mut calls) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for (side, (kb, _)) in (0..round_count(ROUNDS)).flat_map(|_| SIZES.into_iter().enumerate()) {
        let began = Instant::now();
        let listed = stack.lectern.run(&["--kb", kb, "gaps", "--top", "20"]).await.ok();
        commands[side].push(began.elapsed());
        assert_eq!(listed.lines().filter(|line| line.starts_with("word")).count(), 20);

        let began = Instant::now();
        stack
            .reviewer()
            .list_gaps(ListGapsRequest { kb: kb.into(), page_size: 20, ..Default::default() })
            .await
            .unwrap();
        calls[side].push(began.elapsed());
    }
    println!("milliseconds: the median of {ROUNDS}, and the 10th and 90th percentiles");
    let [command, _] = [("the command", commands), ("its RPC alone", calls)].map(|(name, times)| {
        let [small, large] = times.map(Spread::from_iter);
        println!("{name}: small {small}, large {large}, ratio {:.2}", large.median / small.median);
        large.median / small.median
    });
    command
}
