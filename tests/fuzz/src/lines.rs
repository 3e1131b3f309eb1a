//! A file of lines, from its bytes to what the critic stores.

use std::io::Cursor;
use std::sync::LazyLock;

use lectern_formats::lines::Lines;
use lectern_formats::text::TextReader;
use lectern_logic::lookup::MemoryStore;
use lectern_logic::provenance::Provenance;
use lectern_logic::syntax::read;
use lectern_logic::verdict::{Company, Entry, judge};
use lectern_logic::{CORE_VOCABULARY, Line, batch};

const VOCABULARY: &str = "
    [(genlContext AContext UniverseContext) UniverseContext] [(genl person thing) UniverseContext]
    [(genl place thing) UniverseContext] [(disjoint person place) UniverseContext]
    [(binaryPredicate livesIn) UniverseContext] [(argIsa livesIn 1 person) UniverseContext]
    [(argIsa livesIn 2 place) UniverseContext] [(person Ada) UniverseContext] [(place Oslo) UniverseContext]";

static STORE: LazyLock<MemoryStore> = LazyLock::new(|| {
    let mut store = MemoryStore::default();
    store.load(&[CORE_VOCABULARY, VOCABULARY].concat()).unwrap();
    store
});

pub fn check(input: &[u8]) {
    let Ok(text) = TextReader::new(Cursor::new(input)) else { return };
    let mut lines = Vec::new();
    for (_, value) in Lines::new(text).map_while(Result::ok) {
        assert_eq!(read(&value.to_string()).as_ref(), Ok(&value), "what is printed reads the same");
        lines.push(Line::from_value(value));
    }
    for line in lines.iter().flatten() {
        assert_eq!(Line::parse(&line.to_string()).as_ref(), Ok(line));
        let _may_be_malformed = Provenance::of(line);
    }
    let entries = Vec::from_iter(lines.iter().map(|line| Entry {
        line: line.clone(),
        pick: None,
        readings: Vec::new(),
    }));
    let Ok(rows) = STORE.solve(|view| judge(view, &[], &entries, Company::Chosen).rows) else { return };
    assert_eq!(rows.len(), lines.len(), "every line has a verdict");
    let offered = rows.iter().filter(|row| row.is_storable()).map(|row| row.chosen_line().unwrap());
    let offered = Vec::from_iter(offered.map(|line| Line::parse(&line.to_string())));
    if let Ok(plan) = STORE.solve(|view| batch::plan(view, &[], &offered)) {
        assert_eq!(plan.err(), None, "an edit takes what a review offers to store");
    }
}
