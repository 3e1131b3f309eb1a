//! The values that text reads as, and how they print.

use std::cmp::Ordering;
use std::fmt::{self, Display, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::name::{self, Name};

/// Anything that can be written: an atom, or a bracketed group of values.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Symbol(Name),
    Integer(i128),
    Float(Float),
    String(Arc<str>),
    Bool(bool),
    Nil,
    Keyword(Name),
    List(Vec<Value>),
    Vector(Vec<Value>),
    Map(Vec<(Value, Value)>),
}

impl Value {
    /// Makes a symbol, without checking its spelling.
    pub fn symbol(name: impl AsRef<str>) -> Self {
        Self::Symbol(name.as_ref().into())
    }

    /// Makes a string in NFC, as reading would give it.
    pub fn string(text: &str) -> Self {
        Self::String(crate::words::composed(text).into())
    }

    /// Makes the list `(head arguments…)`.
    pub fn call(head: impl AsRef<str>, arguments: impl IntoIterator<Item = Value>) -> Self {
        Self::List(std::iter::once(Self::symbol(head)).chain(arguments).collect())
    }

    /// Gives the name, if this is a symbol.
    pub fn as_symbol(&self) -> Option<&Name> {
        match self {
            Self::Symbol(name) => Some(name),
            _ => None,
        }
    }

    /// Gives the text, if this is a string.
    pub fn as_string(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// Gives a keyword's name, without its colon.
    pub(crate) fn as_keyword(&self) -> Option<&str> {
        match self {
            Self::Keyword(name) => Some(name),
            _ => None,
        }
    }

    /// Gives the number, if this is an integer that is not negative. One too large to count anything saturates.
    pub fn as_count(&self) -> Option<usize> {
        match self {
            Self::Integer(number) if *number >= 0 => Some(usize::try_from(*number).unwrap_or(usize::MAX)),
            _ => None,
        }
    }

    /// Gives an integer or a float as an `f64`.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(*number as f64),
            Self::Float(number) => Some(number.get()),
            _ => None,
        }
    }

    /// Gives the head and the arguments of a list that starts with a symbol.
    pub fn as_call(&self) -> Option<(&str, &[Value])> {
        let Self::List(items) = self else { return None };
        let (head, arguments) = items.split_first()?;
        Some((head.as_symbol()?, arguments))
    }

    /// Says whether this is a symbol whose name passes the test.
    pub fn is_symbol(&self, test: impl FnOnce(&str) -> bool) -> bool {
        self.as_symbol().is_some_and(|name| test(name))
    }

    /// Gives this value and everything inside it, outer first and left to right.
    pub fn walk(&self) -> impl Iterator<Item = &Value> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            match next {
                Self::List(items) | Self::Vector(items) => pending.extend(items.iter().rev()),
                Self::Map(entries) => pending.extend(entries.iter().rev().flat_map(|(k, v)| [v, k])),
                _ => {}
            }
            Some(next)
        })
    }

    /// Gives every symbol in the value, from left to right.
    pub fn symbols(&self) -> impl Iterator<Item = &Name> {
        self.walk().filter_map(Self::as_symbol)
    }

    /// Gives every occurrence of a variable, from left to right.
    pub fn variables(&self) -> impl Iterator<Item = &Name> {
        self.symbols().filter(|symbol| name::is_variable(symbol))
    }

    /// Gives a copy with every symbol replaced, except inside maps.
    pub fn map_symbols(&self, replace: &impl Fn(&Name) -> Value) -> Self {
        let each = |items: &[Value]| items.iter().map(|item| item.map_symbols(replace)).collect();
        match self {
            Self::Symbol(name) => replace(name),
            Self::List(items) => Self::List(each(items)),
            Self::Vector(items) => Self::Vector(each(items)),
            other => other.clone(),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(name) => f.write_str(name),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{:?}", number.get()),
            Self::String(text) => write_string(f, text),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Nil => f.write_str("nil"),
            Self::Keyword(name) => write!(f, ":{name}"),
            Self::List(items) => write_items(f, '(', items, ')'),
            Self::Vector(items) => write_items(f, '[', items, ']'),
            Self::Map(entries) => {
                f.write_char('{')?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    write!(f, "{}{key} {value}", if index == 0 { "" } else { ", " })?;
                }
                f.write_char('}')
            }
        }
    }
}

/// A finite number with one zero, so that it has a total order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Float(f64);

impl Float {
    /// Wraps the number, or gives `None` if it is not finite.
    pub fn new(number: f64) -> Option<Self> {
        number.is_finite().then_some(Self(number + 0.0))
    }

    /// Gives the number back.
    pub fn get(self) -> f64 {
        self.0
    }
}

impl Eq for Float {}

impl Ord for Float {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Float {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Float {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

fn write_items(f: &mut fmt::Formatter<'_>, open: char, items: &[Value], close: char) -> fmt::Result {
    f.write_char(open)?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            f.write_char(' ')?;
        }
        item.fmt(f)?;
    }
    f.write_char(close)
}

fn write_string(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for c in text.chars() {
        match c {
            '"' => f.write_str("\\\"")?,
            '\\' => f.write_str("\\\\")?,
            '\n' => f.write_str("\\n")?,
            '\t' => f.write_str("\\t")?,
            '\r' => f.write_str("\\r")?,
            c if c.is_ascii_control() => write!(f, "\\u{:04X}", u32::from(c))?,
            c => f.write_char(c)?,
        }
    }
    f.write_char('"')
}
