//! A document's time from submission to graded rows, over that of its calls to a model that takes 100 ms.

use std::sync::atomic::Ordering;

use crate::figures::{compare, timed};
use crate::scale::{round_count, scaled};
use crate::site::Site;

const ROUNDS: usize = 3;
const MODEL_MILLISECONDS: u64 = 100;

pub async fn ratio(site: &Site) -> f64 {
    let (model, mut rounds) = (&site.fleet.model, Vec::new());
    let sentences = scaled(100, 10);
    // Connections are opened, and statements prepared.
    site.read(sentences).await;
    site.model_milliseconds.store(MODEL_MILLISECONDS, Ordering::Relaxed);
    for _ in 0..round_count(ROUNDS) {
        let earlier = model.call_count();
        let whole = timed(site.read(sentences)).await;
        let calls = model.requests().split_off(earlier);
        assert_eq!(calls.len(), sentences);
        rounds.push([whole, timed(model.ask_each(&calls)).await].map(|time| time.as_secs_f64()));
    }
    site.model_milliseconds.store(0, Ordering::Relaxed);
    compare(&format!("seconds for {sentences} sentences"), ["to graded rows", "the model alone"], &rounds)
}
