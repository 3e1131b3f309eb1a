//! Works out the numbers that Word writes before the items of a list. Its file holds only the rules for them.

use std::collections::{HashMap, HashSet};

use roxmltree::Node;

use super::xml::{attribute, child, is_named, value};

/// A list has no more levels.
const LEVELS: usize = 9;
const MARKER_BYTES: usize = 32;

/// The lists of one document, and how far each has counted.
#[derive(Default)]
pub struct Numbering<'a> {
    /// Each list's own element and the definition that it follows, by the list's id.
    lists: HashMap<&'a str, (Node<'a, 'a>, Node<'a, 'a>)>,
    /// Lists that follow one definition count together, although each may start the count again.
    counts: HashMap<Node<'a, 'a>, [Option<u32>; LEVELS]>,
    /// Each list and level that has had an item.
    begun: HashSet<(Node<'a, 'a>, usize)>,
}

impl<'a> Numbering<'a> {
    /// Reads the part that defines the lists, if the document has one.
    pub fn of(part: Option<&'a roxmltree::Document<'a>>) -> Self {
        let entries = || part.into_iter().flat_map(|part| part.root_element().children());
        let definitions = entries().filter_map(|entry| Some((attribute(entry, "abstractNumId")?, entry)));
        let definitions = HashMap::<_, _>::from_iter(definitions);
        let lists = entries().filter(|entry| is_named(entry, "num")).filter_map(|list| {
            Some((attribute(list, "numId")?, (list, *definitions.get(value(list, "abstractNumId")?)?)))
        });
        Self { lists: lists.collect(), ..Self::default() }
    }

    /// Counts an item, and gives its marker, such as "2.1" or "(b)". A bullet has none.
    pub fn next_marker(&mut self, list: &str, level: usize) -> Option<String> {
        let &(list, definition) = self.lists.get(list)?;
        let level_rules =
            |level| at_level(list, level).and_then(|own| child(own, "lvl")).or(at_level(definition, level));
        let start = |level| {
            let own = at_level(list, level).and_then(|own| value(own, "startOverride"));
            let start = own.or_else(|| value(level_rules(level)?, "start"));
            start.and_then(|start| start.parse().ok()).unwrap_or(0)
        };
        let counts = self.counts.entry(definition).or_default();
        let count = counts.get_mut(level)?;
        if self.begun.insert((list, level)) && at_level(list, level).is_some() {
            *count = None;
        }
        *count = Some(count.map_or(start(level), |last| last.saturating_add(1)));
        counts[level + 1..].fill(None);

        let mut marker = value(level_rules(level)?, "lvlText")?.to_owned();
        if !marker.contains('%') || marker.len() > MARKER_BYTES {
            return None;
        }
        for (outer, count) in counts.iter_mut().enumerate().take(level + 1) {
            let format = level_rules(outer).and_then(|own| value(own, "numFmt")).unwrap_or_default();
            let number = written(*count.get_or_insert(start(outer)), format);
            marker = marker.replace(&format!("%{}", outer + 1), &number);
        }
        Some(marker)
    }
}

/// Writes a number in one of Word's formats, such as `lowerRoman`.
fn written(number: u32, format: &str) -> String {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let small = match number {
        1..=26 if format.ends_with("Letter") => char::from(b'a' + number as u8 - 1).to_string(),
        1..=39 if format.ends_with("Roman") => "x".repeat(number as usize / 10) + UNITS[number as usize % 10],
        _ if format == "decimalZero" => format!("{number:02}"),
        _ => number.to_string(),
    };
    if format.starts_with("upper") { small.to_uppercase() } else { small }
}

fn at_level<'a>(node: Node<'a, 'a>, level: usize) -> Option<Node<'a, 'a>> {
    node.children().find(|inner| attribute(*inner, "ilvl").and_then(|own| own.parse().ok()) == Some(level))
}
