//! Timing, and the spread of what was measured.

use std::fmt::{self, Display};
use std::time::{Duration, Instant};

/// The 10th percentile, the median and the 90th.
pub struct Spread {
    low: f64,
    pub median: f64,
    high: f64,
}

pub fn percentile(figures: &mut [f64], hundredths: usize) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() * hundredths / 100]
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

impl FromIterator<f64> for Spread {
    fn from_iter<I: IntoIterator<Item = f64>>(figures: I) -> Self {
        let mut figures = Vec::from_iter(figures);
        let [low, median, high] = [10, 50, 90].map(|hundredths| percentile(&mut figures, hundredths));
        Self { low, median, high }
    }
}

/// In milliseconds.
impl FromIterator<Duration> for Spread {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Self {
        times.into_iter().map(milliseconds).collect()
    }
}

impl Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, median, high } = self;
        let places = [10.0, 100.0].iter().filter(|bound| median < bound).count();
        write!(f, "{median:.places$} ({low:.places$} to {high:.places$})")
    }
}

pub async fn timed<T>(work: impl Future<Output = T>) -> Duration {
    let began = Instant::now();
    work.await;
    began.elapsed()
}

/// Prints both sides of each round, and gives the ratio of their medians.
pub fn compare(what: &str, sides: [&str; 2], rounds: &[[f64; 2]]) -> f64 {
    let [ours, theirs] = [0, 1].map(|side| Spread::from_iter(rounds.iter().map(|round| round[side])));
    println!("{what}, over {} rounds: {} {ours}; {} {theirs}", rounds.len(), sides[0], sides[1]);
    ours.median / theirs.median
}

/// Calls a second, from clients that each make one after another.
pub async fn rate<C>(clients: impl Iterator<Item = C>, time: Duration, call: impl AsyncFn(&mut C)) -> f64 {
    let (began, call) = (Instant::now(), &call);
    let keep_calling = |mut client| async move {
        let mut calls = 0;
        while began.elapsed() < time {
            call(&mut client).await;
            calls += 1;
        }
        calls
    };
    let calls: u32 = futures_util::future::join_all(clients.map(keep_calling)).await.iter().sum();
    f64::from(calls) / began.elapsed().as_secs_f64()
}
