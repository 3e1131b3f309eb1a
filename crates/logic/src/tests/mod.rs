mod allocations;
mod canonical;
mod inference;
mod manual;
mod review;
mod syntax;
mod time;
mod work;

use proptest::test_runner::{Config, RngSeed};

use crate::CORE_VOCABULARY;
use crate::lookup::MemoryStore;

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 500, ..Config::default() }
}

/// A new knowledge base with these lines in it.
fn store(lines: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    let default_context = "[(genlContext DefaultContext UniverseContext) UniverseContext]";
    store.load(&[CORE_VOCABULARY, default_context, lines].concat()).unwrap();
    store
}
