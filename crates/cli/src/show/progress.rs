//! Progress on standard error: a bar on a terminal, and otherwise a plain line now and then.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{note, safe};

const PLAIN_INTERVAL: Duration = Duration::from_secs(3);

/// A report of how far some work is. Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    unit: &'static str,
    last_plain: Instant,
    last_said: String,
}

impl Progress {
    /// Starts a bar for `total` of the `unit`, or only a spinner if that is 0.
    pub fn new(title: &str, total: u64, unit: &'static str) -> Self {
        let counted = if total == 0 { String::new() } else { format!("{{bar:20}} {{pos}}/{{len}} {unit}, ") };
        let template = format!("{{spinner}} {counted}{{elapsed}}  {{wide_msg}}");
        let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(total).with_style(style).with_message(safe(title));
        bar.enable_steady_tick(Duration::from_millis(200));
        Self { bar, unit, last_plain: Instant::now(), last_said: String::new() }
    }

    /// Sets how much is done of a total that changes.
    pub fn set_of(&mut self, done: u64, total: u64) {
        self.bar.set_length(total);
        self.set(done);
    }

    /// Sets how much is done.
    pub fn set(&mut self, done: u64) {
        let moved = done != self.bar.position();
        self.bar.set_position(done);
        if moved && self.bar.is_hidden() && self.last_plain.elapsed() >= PLAIN_INTERVAL {
            self.last_plain = Instant::now();
            let total = self.bar.length().unwrap_or(done);
            note(&format!("{}: {done}/{total} {}", self.bar.message(), self.unit));
        }
    }

    /// Says what is being waited for, once.
    pub fn say(&mut self, message: &str) {
        if std::mem::replace(&mut self.last_said, message.into()) != message {
            let line = format!("{}: {message}", self.bar.message());
            self.bar.suspend(|| note(&line));
        }
    }

    /// Hides the bar while something is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Takes the bar off the terminal for good.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Waits for a call, and prints the remark if it takes longer than `patience`.
pub async fn note_if_slow<T>(patience: Duration, remark: &str, call: impl Future<Output = T>) -> T {
    let mut call = std::pin::pin!(call);
    if let Ok(answer) = tokio::time::timeout(patience, &mut call).await {
        return answer;
    }
    note(remark);
    call.await
}
