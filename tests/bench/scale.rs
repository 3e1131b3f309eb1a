//! With `--tiny`, each benchmark runs once at the least size that shows that it works. Its figures then mean nothing.

use std::sync::LazyLock;

pub const TINY: &str = "--tiny";

static IS_TINY: LazyLock<bool> = LazyLock::new(|| std::env::args().any(|argument| argument == TINY));

pub fn scaled<T>(usual: T, tiny: T) -> T {
    if *IS_TINY { tiny } else { usual }
}

pub fn round_count(usual: usize) -> usize {
    scaled(usual, 1)
}
