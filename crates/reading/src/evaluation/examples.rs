//! Choosing the few worked examples that a prompt has room for.

use std::collections::BTreeSet;

use lectern_logic::{Value, name};

use crate::prompt::one_line;
use crate::segments::segments;

/// As `workedExample` facts. Each in turn is the one that shows the most functors not yet shown, and the shortest of
/// those. A text of several sentences is passed over, since nothing says which of them gives which line.
pub fn worked_examples(offered: &[(&str, Vec<Value>)], most: usize) -> Vec<Value> {
    let functors = |sentences: &[Value]| {
        BTreeSet::from_iter(
            sentences.iter().flat_map(Value::symbols).filter(|symbol| name::is_common(symbol)).cloned(),
        )
    };
    let mut left = Vec::from_iter(offered.iter().filter(|(text, _)| segments(text).len() == 1));
    let (mut shown, mut chosen) = (BTreeSet::new(), Vec::new());
    while chosen.len() < most {
        let worth = |place: &usize| {
            (std::cmp::Reverse(functors(&left[*place].1).difference(&shown).count()), left[*place].0.len())
        };
        let Some(best) = (0..left.len()).min_by_key(worth) else { break };
        let (text, sentences) = left.remove(best);
        shown.extend(functors(sentences));
        let written = Vec::from_iter(sentences.iter().map(Value::to_string)).join(" ");
        let order = Value::Integer(chosen.len() as i128 + 1);
        chosen.push(Value::call(
            name::WORKED_EXAMPLE,
            [order, Value::string(&one_line(text)), Value::string(&written)],
        ));
    }
    chosen
}
