//! Starting a mapping for each new header, and collecting what its columns say.

use std::collections::{HashMap, HashSet};

use lectern_logic::location::SurroundingKind;
use lectern_logic::name;
use lectern_text::document::Document;
use lectern_text::english::is_plural;
use lectern_text::flow::one_line;
use lectern_text::values::{is_date, numeral};

use super::DraftTable;
use super::grouping::key_of;
use super::survey::{Drafter, Sampled, Statement, Survey, Wording};
use crate::guided::values::{is_a_total, subject};
use crate::table::finding::{ROWS_SAMPLED, Table, header_of, is_a_value, tables, title_above};
use crate::table::rows::{subject_cell, values};
use crate::table::{Column, Mapping, Role, TITLE};

/// A draft maps at most this many headers, and the next one goes on with the rest.
const MOST_TABLES: usize = 30;
/// A person reviews each column, and each may coin a relation.
const MOST_COLUMNS: usize = 200;

impl Survey {
    /// Adds the document's tables that have a column with no mapping.
    pub fn add_tables(&mut self, drafter: &Drafter, sampled: &Sampled) {
        let document = sampled.document;
        for (number, table) in (1..).zip(tables(document).values()) {
            let left_out =
                |why: &str| format!("Table {number} of {} has no mapping, since {why}.", sampled.id);
            if let Some(why) = why_unfit(document, table) {
                self.notes.push(left_out(&why));
                continue;
            }
            let earlier = Mapping::most_like(&drafter.mappings, &table.headers);
            let (mapping, settled) = started(drafter, document, table, earlier);
            if table.headers.iter().all(|header| settled.contains(header)) {
                continue;
            }
            let same = self.tables.iter().position(|own| own.mapping.name() == mapping.name());
            if same.is_none() && self.tables.len() == MOST_TABLES {
                self.notes.push(left_out("this draft has as many as it may; accept it, and draft again"));
                continue;
            }
            let first_row = sampled.quote(&document.units[table.rows[0]]);
            let place = same.unwrap_or_else(|| {
                self.tables.push(DraftTable { mapping, first_row, rows: 0, settled });
                self.tables.len() - 1
            });
            self.tables[place].rows += table.rows.len();
            self.add_cells(sampled, table, place);
        }
    }

    fn add_cells(&mut self, sampled: &Sampled, table: &Table, place: usize) {
        let (document, DraftTable { mapping, settled, .. }) = (sampled.document, &self.tables[place]);
        let Some(naming) = mapping.subject() else { return };
        let kind = if naming.term == name::THING { &naming.header } else { &naming.term };
        let names = table.sample(&naming.header);
        if HashSet::<_>::from_iter(names).len() < names.len() {
            self.notes.push(format!(
                "In {}, some rows of table {} have the same “{}”, so they are taken to be about one thing. If they are not, name the rows by another column.",
                sampled.id, place + 1, naming.header
            ));
        }
        let open =
            mapping.columns.iter().filter(|own| own.role != Role::Subject && !settled.contains(&own.header));
        let wording = |header: &str| Wording::Column {
            table: place,
            header: header.into(),
            holds_values: table.holds_values(document, header),
            may_hold_more: table.rows.len() > ROWS_SAMPLED || is_plural(header),
        };
        let open =
            HashMap::<_, _>::from_iter(open.map(|own| (own.header.as_str(), (own, wording(&own.header)))));
        for row in table.rows.iter().take(ROWS_SAMPLED).map(|row| &document.units[*row]) {
            let cells = document.whole_row(row);
            let Some(key) = subject_cell(&naming.header, &cells).filter(|own| !is_a_total(own.value)) else {
                continue;
            };
            let mut say = |words: &str, object: &str, wording: &Wording| {
                self.statements.push(Statement {
                    subject: one_line(subject(key.value).0),
                    words: words.into(),
                    object: one_line(object),
                    kinds: [kind.clone(), String::new()],
                    wording: wording.clone(),
                    quote: sampled.quote(row),
                    weight: (table.rows.len() / ROWS_SAMPLED).max(1),
                });
            };
            if let Some(((_, wording), title)) = open.get(TITLE).zip(title_above(document, row)) {
                say(&format!("{} of", naming.header), &title, wording);
            }
            for cell in cells.iter().filter(|cell| cell.header != TITLE) {
                let Some((column, wording)) = open.get(header_of(cell).as_str()) else { continue };
                values(column, cell.value)
                    .into_iter()
                    .for_each(|(value, _)| say(without_unit(column), value, wording));
            }
        }
    }
}

/// Says why a table cannot be mapped, if it cannot.
fn why_unfit(document: &Document, table: &Table) -> Option<String> {
    // "Van7" over "Van8" and "Van9" is a value, where "Q1" over "120" is a header.
    let is_like_its_column = |header: &str| {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| c.is_ascii_digit(), "");
        let sample = table.sample(header);
        let alike = sample.iter().filter(|value| letters(value) == letters(header)).count();
        letters(header) != header && alike * 2 > sample.len()
    };
    let figures = table.headers.iter().filter(|header| is_a_value(document, header)).count();
    match table.headers.len() {
        0 | 1 => Some("it has fewer than two columns with a header".into()),
        count if count > MOST_COLUMNS => Some(format!("it has over {MOST_COLUMNS} columns; split it")),
        count if figures * 3 >= count || is_like_its_column(&table.headers[0]) => {
            Some("its first row seems to hold values; give it a first row that names its columns".into())
        }
        _ => None,
    }
}

/// Gives a table's mapping with only its subject and what an `earlier` one has settled, and the headers of those.
fn started(
    drafter: &Drafter,
    document: &Document,
    table: &Table,
    earlier: Option<&Mapping>,
) -> (Mapping, Vec<String>) {
    let carried = |header: &str| earlier.and_then(|mapping| mapping.column(header)).cloned();
    let fresh = |header: &str| Column { unit: unit_in(document, header).into(), ..Column::skipped(header) };
    let columns = table.headers.iter().map(|header| carried(header).unwrap_or_else(|| fresh(header)));
    let mut mapping = Mapping { columns: columns.chain(carried(TITLE)).collect() };
    let headers = mapping.columns.iter().map(|column| column.header.clone());
    let settled = Vec::from_iter(headers.filter(|header| carried(header).is_some()));
    if mapping.subject().is_none() {
        let open = Vec::from_iter(table.headers.iter().filter(|header| !settled.contains(header)));
        let naming = open.iter().find(|header| names_its_rows(table, header)).or(open.first());
        for column in mapping.columns.iter_mut().filter(|column| Some(&&column.header) == naming) {
            column.role = Role::Subject;
            column.term =
                earlier.and_then(Mapping::subject).map_or(column.term.clone(), |own| own.term.clone());
        }
        if earlier.is_none() && naming.is_some_and(|header| lists_parts(drafter, document, table, header)) {
            mapping.columns.push(Column::skipped(TITLE));
        }
    }
    (mapping, settled)
}

/// Says whether a column tells the rows apart, and does more than count or date them.
fn names_its_rows(table: &Table, header: &str) -> bool {
    let sample = table.sample(header);
    let is_counting = (1..).zip(sample).all(|(number, text)| numeral(text) == Some(f64::from(number)));
    let is_of_dates = sample.iter().all(|text| is_date(text));
    !is_counting
        && !is_of_dates
        && HashSet::<_>::from_iter(sample).len() * 2 > table.rows.len().min(ROWS_SAMPLED)
}

/// Says whether the rows are parts of what the document is about, as stops are under "Stops" in a page about a route.
fn lists_parts(drafter: &Drafter, document: &Document, table: &Table, header: &str) -> bool {
    let surroundings = document.surroundings(&document.units[table.rows[0]]);
    let mut headings = surroundings.iter().skip(1).filter(|own| own.kind == SurroundingKind::Heading);
    let key = key_of(header);
    let is_declared =
        drafter.known.relations.iter().any(|own| own.name.ends_with("Of") && key_of(&own.name) == key);
    !surroundings.is_empty() && (is_declared || headings.any(|heading| key_of(&heading.text) == key))
}

/// Gives the "kg" of "weight (kg)".
fn unit_in<'h>(document: &Document, header: &'h str) -> &'h str {
    let inner =
        header.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '['])).map(|own| own.1);
    inner.filter(|unit| is_a_value(document, &format!("5 {unit}"))).unwrap_or_default()
}

fn without_unit(column: &Column) -> &str {
    let before = column.header.rsplit_once(['(', '[']).filter(|_| !column.unit.is_empty());
    before.map_or(&column.header, |(words, _)| words.trim())
}
