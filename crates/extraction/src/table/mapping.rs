//! What each column of a table means, and how that is stored as lines.

use std::collections::BTreeMap;

use lectern_logic::words::hexadecimal;
use lectern_logic::{Value, name};
use lectern_text::document::UnitKey;
use lectern_text::flow::clipped;
use serde::{Deserialize, Serialize};

/// As a column's header, this stands for the document's title, which every row may be said of.
pub const TITLE: &str = "";
/// As a separator, this keeps each cell whole.
pub const WHOLE: &str = "none";

/// What a column's values are to their row. The names are a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// They name what the row is about, and the column's term is its type.
    Subject,
    /// They are the first argument of the column's relation, and the row's subject is the second.
    First,
    Second,
    Skipped,
}

/// One column's meaning. This is a stored format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// It is in lower case, on one line.
    pub header: String,
    pub role: Role,
    pub term: String,
    /// What parts a cell's values. If it is empty, they are parted as those of any list are.
    pub separator: String,
    /// The unit of its bare numbers, if they have one.
    pub unit: String,
}

/// The meanings of a table's columns. This is a stored format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mapping {
    pub columns: Vec<Column>,
}

impl Column {
    /// Makes a column that gives no line.
    pub fn skipped(header: &str) -> Self {
        let (separator, unit) = Default::default();
        Self { header: header.into(), role: Role::Skipped, term: name::THING.into(), separator, unit }
    }

    /// Gives the place of the row's subject in the column's relation, if it has one.
    pub fn place_of_subject(&self) -> Option<usize> {
        match self.role {
            Role::First => Some(1),
            Role::Second => Some(0),
            Role::Subject | Role::Skipped => None,
        }
    }
}

impl Mapping {
    /// Gives the mappings that the arguments of some `tableColumn` facts state. A malformed fact is passed over, so that
    /// its column counts as one that has no mapping. Of two facts about one column, the first counts.
    pub fn stored(facts: impl IntoIterator<Item = Vec<Value>>) -> Vec<Self> {
        let read = |arguments: Vec<Value>| {
            let [table, header, role, term, separator, unit] = &arguments[..] else { return None };
            let column = Column {
                header: header.as_string()?.into(),
                role: role.as_string()?.parse().ok()?,
                term: term.as_symbol()?.to_string(),
                separator: separator.as_string()?.into(),
                unit: unit.as_string()?.into(),
            };
            Some((table.as_string()?.to_owned(), column))
        };
        let mut by_table = BTreeMap::<String, Self>::new();
        for (table, column) in facts.into_iter().filter_map(read) {
            let mapping = by_table.entry(table).or_default();
            if mapping.column(&column.header).is_none() {
                mapping.columns.push(column);
            }
        }
        by_table.into_values().collect()
    }

    /// Gives one `tableColumn` fact for each column.
    pub fn sentences(&self) -> Vec<Value> {
        let table = self.name();
        let fact = |Column { header, role, term, separator, unit }: &Column| {
            let [table, header, role, separator, unit] =
                [&table, header, &role.to_string(), separator, unit].map(|text| Value::string(text));
            Value::call(name::TABLE_COLUMN, [table, header, role, Value::symbol(term), separator, unit])
        };
        self.columns.iter().map(fact).collect()
    }

    /// Gives the name that it is stored under, which is the same in any order of columns.
    pub fn name(&self) -> String {
        let mut headers = Vec::from_iter(self.headers());
        headers.sort_unstable();
        let whole = headers.join(" | ");
        match clipped(&whole) {
            short if short == whole => whole,
            short => format!("{short} {}", hexadecimal(&UnitKey::new(&whole, &[]).0)),
        }
    }

    /// Finds a column by its header.
    pub fn column(&self, header: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.header == header)
    }

    /// Gives the column that names what each row is about.
    pub fn subject(&self) -> Option<&Column> {
        self.columns.iter().find(|column| column.role == Role::Subject)
    }

    /// Finds the mapping that is most like a table with these headers. The two must share over half of their columns,
    /// unless the table has only lost some.
    pub fn most_like<'m>(mappings: &'m [Self], headers: &[String]) -> Option<&'m Self> {
        let likeness = |mapping: &'m Self| {
            let own = mapping.headers().count();
            let shared = headers.iter().filter(|header| mapping.column(header).is_some()).count();
            let fits = shared * 2 > own.max(headers.len()) || shared == headers.len();
            fits.then_some((shared, std::cmp::Reverse(own), mapping))
        };
        mappings.iter().filter_map(likeness).max_by_key(|(shared, own, _)| (*shared, *own)).map(|best| best.2)
    }

    fn headers(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.header.as_str()).filter(|header| *header != TITLE)
    }
}
