//! libFuzzer's way in. `scripts/fuzz` builds and runs it.

#![no_main]

use std::sync::LazyLock;

use lectern_fuzz::{TARGETS, Target};

static CHOSEN: LazyLock<Target> = LazyLock::new(|| {
    let name = std::env::var("LECTERN_FUZZ_TARGET").unwrap_or_default();
    TARGETS.into_iter().find(|(own, _)| *own == name).expect("LECTERN_FUZZ_TARGET names a target").1
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| CHOSEN(input));
