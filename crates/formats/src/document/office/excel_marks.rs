//! What a workbook hides or strikes out, which the library office_oxide does not keep.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use quick_xml::events::Event;

use super::UNPACKED_BYTES;
use super::package::{Package, damaged};
use super::word_styles::{is_on, property};
use super::xml::{self, child, is_named};
use crate::document::DocumentError;

/// The rows and columns that a sheet hides, counted from 1.
#[derive(Default)]
pub struct Hidden {
    pub rows: HashSet<u32>,
    pub columns: Vec<RangeInclusive<u32>>,
    /// Some cell of the sheet has a run of its own that is struck out.
    pub has_struck_runs: bool,
}

impl Hidden {
    pub fn in_part(package: &mut Package, name: &str) -> Result<Self, DocumentError> {
        let mut hidden = Self::default();
        let Some(stream) = package.stream(name, UNPACKED_BYTES)? else { return Ok(hidden) };
        let (mut reader, mut buffer, mut row) = (quick_xml::Reader::from_reader(stream), Vec::new(), 0);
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
                    hidden.rows.extend(is_hidden().then_some(row));
                }
                "strike" => hidden.has_struck_runs = true,
                "col" if is_hidden() => {
                    hidden.columns.push(number("min").unwrap_or(1)..=number("max").unwrap_or(0))
                }
                _ => {}
            }
        }
    }
}

/// By each text that is partly struck out, what is left of it.
pub fn unstruck(package: &mut Package, name: &str) -> Result<HashMap<String, String>, DocumentError> {
    let (part, mut found) = (package.part(name)?.unwrap_or_default(), HashMap::new());
    if !part.contains("strike") {
        return Ok(found);
    }
    for string in xml::parse(&part)?.descendants().filter(|node| is_named(node, "si") || is_named(node, "is"))
    {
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
