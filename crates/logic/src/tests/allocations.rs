//! The critic's allocations, which bound a load's rate.

use super::store;
use crate::batch;
use crate::syntax::Line;

/// For each of so many lines, about individuals of a type that is so deep.
fn allocations(lines: usize, depth: usize) -> u64 {
    let types = (0..depth).map(|level| format!("[(genl kind{} kind{level}) DefaultContext]", level + 1));
    let store = store(&format!(
        "{} [(binaryPredicate likes) DefaultContext] [(argIsa likes 1 kind0) DefaultContext] [(kind0 Ada) DefaultContext]",
        String::from_iter(types)
    ));
    let about = |number| [format!("(kind{depth} Person{number})"), format!("(likes Person{number} Ada)")];
    let sentences = (0..lines / 2).flat_map(about);
    let lines =
        Vec::from_iter(sentences.map(|sentence| Line::parse(&format!("[{sentence} DefaultContext]"))));
    // The last run is the one with everything fetched.
    let counted = store.solve(|view| {
        allocation_counter::measure(|| assert!(batch::plan(view, &[], &lines).is_ok() || !view.is_complete()))
    });
    counted.unwrap().count_total / lines.len() as u64
}

#[test]
fn a_line_takes_the_same_few_however_long_its_batch_or_deep_its_type() {
    let [usual, longer, deeper] =
        [(100, 4), (1000, 4), (1000, 40)].map(|(lines, depth)| allocations(lines, depth));
    println!("allocations for each line: {usual}, {longer} and {deeper}");
    assert!((1..=60).contains(&usual) && longer <= usual && deeper <= usual, "{usual}, {longer}, {deeper}");
}
