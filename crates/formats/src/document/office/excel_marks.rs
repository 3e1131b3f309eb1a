//! What a workbook hides or strikes out, which the library office_oxide does not keep.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use quick_xml::events::Event;

use super::errors::{Result, UNPACKED_BYTES, damaged};
use super::package::Package;
use super::xml::{self, child, is_named, is_on, property};

/// The rows and columns that a sheet hides, counted from 1.
#[derive(Default)]
pub struct Hidden {
    rows: HashSet<u32>,
    columns: Vec<RangeInclusive<u32>>,
    /// Some cell of the sheet has a run of its own that is struck out.
    pub has_struck_runs: bool,
}

impl Hidden {
    /// Reads one sheet's part as a stream, since it may be large.
    pub fn in_part(package: &mut Package, name: &str) -> Result<Self> {
        let mut hidden = Self::default();
        let Some(stream) = package.stream(name, UNPACKED_BYTES)? else { return Ok(hidden) };
        let mut reader = quick_xml::Reader::from_reader(stream);
        let mut buffer = Vec::new();
        let mut row = 0;
        loop {
            buffer.clear();
            let element = match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(element) | Event::Empty(element) => element,
                Event::Eof => return Ok(hidden),
                _ => continue,
            };
            let value = |name: &str| element.try_get_attribute(name).ok().flatten().map(|found| found.value);
            let number = |name: &str| value(name).and_then(|digits| digits.parse::<u32>().ok());
            let is_hidden = || value("hidden").is_some_and(|given| matches!(&*given, "1" | "true"));
            match element.local_name().as_ref() {
                "row" => {
                    row = number("r").unwrap_or(row + 1);
                    if is_hidden() {
                        hidden.rows.insert(row);
                    }
                }
                "strike" => hidden.has_struck_runs = true,
                "col" if is_hidden() => {
                    hidden.columns.push(number("min").unwrap_or(1)..=number("max").unwrap_or(0))
                }
                _ => {}
            }
        }
    }

    /// Says whether the cell's row or its column is hidden.
    pub fn hides(&self, row: u32, column: u32) -> bool {
        self.rows.contains(&row) || self.columns.iter().any(|columns| columns.contains(&column))
    }
}

/// Gives what is left of each text in the part that is partly struck out, by its whole text.
pub fn unstruck(package: &mut Package, name: &str) -> Result<HashMap<String, String>> {
    let part = package.part(name)?.unwrap_or_default();
    let mut found = HashMap::new();
    if !part.contains("strike") {
        return Ok(found);
    }
    let tree = xml::parse(&part)?;
    for string in tree.descendants().filter(|node| is_named(node, "si") || is_named(node, "is")) {
        let (mut whole, mut kept) = (String::new(), String::new());
        for run in string.children().filter(|node| is_named(node, "r")) {
            let words = child(run, "t").and_then(|words| words.text()).unwrap_or_default();
            whole += words;
            if !is_on(property(run, "rPr", "strike")) {
                kept += words;
            }
        }
        if kept != whole {
            found.insert(whole, kept);
        }
    }
    Ok(found)
}
