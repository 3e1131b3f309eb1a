//! Where things came from, as lines say it: evidence in a line's options, and a name's IRI.

use std::ops::Range;

use crate::location::{Location, Medium, Surrounding, SurroundingKind};
use crate::syntax::{Float, Line, Value};

/// `(iri name "…")` keeps the IRI that a name was imported from.
pub const IRI: &str = "iri";
/// Holds those facts, out of every prompt's sight.
pub const IRI_CONTEXT: &str = "IriContext";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Provenance {
    pub cited: Option<Cited>,
    pub actor: String,
    pub time: String,
    /// Provenance in any other form, as printed.
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cited {
    pub document: String,
    pub revision: u64,
    pub segment: Option<u32>,
    pub span: Option<(u32, u32)>,
    pub quote: String,
    pub place: String,
    pub location: Option<Location>,
    pub confidence: Option<f64>,
    pub model: String,
}

/// Strings are put in NFC as they are read, which would move a quote off its span. Text that NFC would
/// change is therefore written as a vector of its characters, in runs that NFC leaves alone.
fn exact(text: &str) -> Value {
    if unicode_normalization::is_nfc(text) {
        return Value::String(text.into());
    }
    let stable = |c: &char| {
        unicode_normalization::is_nfc_quick(std::iter::once(*c)) == unicode_normalization::IsNormalized::Yes
            && unicode_normalization::char::canonical_combining_class(*c) == 0
    };
    let chars: Vec<char> = text.chars().collect();
    let piece = |run: &[char]| match run {
        [c] if !stable(c) => Value::Integer(u32::from(*c).into()),
        _ => Value::String(String::from_iter(run).into()),
    };
    Value::Vector(chars.chunk_by(|a, b| stable(a) && stable(b)).map(piece).collect())
}

fn text(value: &Value) -> Option<String> {
    let piece = |piece: &Value| {
        piece.as_string().map(str::to_owned).or_else(|| Some(char::from_u32(number(piece)?)?.to_string()))
    };
    match value {
        Value::Vector(pieces) => pieces.iter().map(piece).collect(),
        other => other.as_string().map(str::to_owned),
    }
    // It cannot be stored, so such provenance is kept as a note, in which it is an escape.
    .filter(|text: &String| !text.contains('\0'))
}

fn number<T: TryFrom<usize>>(value: &Value) -> Option<T> {
    value.as_count()?.try_into().ok()
}

impl Provenance {
    /// What the line's `:provenance` and `:creator` say, if it has either.
    pub fn of(line: &Line) -> Option<Self> {
        let (written, creator) = (line.option("provenance"), line.option("creator"));
        written.or(creator)?;
        let unfamiliar = |value: &Value| Self { note: value.to_string(), ..Self::default() };
        let mut provenance =
            written.map(|value| Self::read(value).unwrap_or_else(|| unfamiliar(value))).unwrap_or_default();
        if let Some(creator) = creator {
            provenance.actor = text(creator).unwrap_or_else(|| creator.to_string());
        }
        Some(provenance)
    }

    fn read(value: &Value) -> Option<Self> {
        let Value::Map(entries) = value else { return None };
        let (mut provenance, mut cited) = (Self::default(), Cited::default());
        for (key, value) in entries {
            let Value::Keyword(key) = key else { return None };
            match (&**key, value) {
                ("actor", _) => provenance.actor = text(value)?,
                ("time", _) => provenance.time = text(value)?,
                ("note", _) => provenance.note = text(value)?,
                ("document", _) => cited.document = text(value)?,
                ("revision", _) => cited.revision = number(value)?,
                ("segment", _) => cited.segment = Some(number(value)?),
                ("span", Value::Vector(ends)) if ends.len() == 2 => {
                    cited.span = Some((number(&ends[0])?, number(&ends[1])?))
                }
                ("quote", _) => cited.quote = text(value)?,
                ("place", _) => cited.place = text(value)?,
                ("location", _) => cited.location = Some(read_location(value)?),
                ("confidence", _) => cited.confidence = Some(value.as_number()?),
                ("model", _) => cited.model = text(value)?,
                _ => return None,
            }
        }
        match cited.document.is_empty() {
            true => (cited == Cited::default()).then_some(provenance),
            false => Some(Self { cited: Some(cited), ..provenance }),
        }
    }

    /// The line with this as its `:provenance`.
    pub fn attach(&self, line: &Line) -> Line {
        let written = |text: &str| (!text.is_empty()).then(|| exact(text));
        let integer = |number: u32| Value::Integer(number.into());
        let mut entries = Vec::new();
        if let Some(cited) = &self.cited {
            entries.extend([
                ("document", written(&cited.document)),
                ("revision", Some(Value::Integer(cited.revision.into()))),
                ("segment", cited.segment.map(integer)),
                ("span", cited.span.map(|(start, end)| Value::Vector(vec![integer(start), integer(end)]))),
                ("quote", written(&cited.quote)),
                ("place", written(&cited.place)),
                ("location", cited.location.as_ref().map(write_location)),
                ("confidence", cited.confidence.and_then(Float::new).map(Value::Float)),
                ("model", written(&cited.model)),
            ]);
        }
        entries.extend([
            ("actor", written(&self.actor)),
            ("time", written(&self.time)),
            ("note", written(&self.note)),
        ]);
        let mut line = line.clone();
        line.options.push((Value::Keyword("provenance".into()), map_of(entries)));
        line
    }
}

/// The entries that have a value.
fn map_of<'k>(entries: impl IntoIterator<Item = (&'k str, Option<Value>)>) -> Value {
    let present = entries.into_iter().filter_map(|(key, value)| Some((Value::Keyword(key.into()), value?)));
    Value::Map(present.collect())
}

/// `{:table 1 :row 3 :surroundings [[:heading "Staff" [2 7] [2 7]]]}`. A surrounding's first span is its own, and any
/// others are its mentions.
fn write_location(location: &Location) -> Value {
    let counted = |number: u32| (number > 0).then(|| Value::Integer(number.into()));
    let span = |span: &Range<usize>| {
        Value::Vector([span.start, span.end].map(|end| Value::Integer(end as i128)).into())
    };
    let surrounding = |around: &Surrounding| {
        let described = [Value::Keyword(around.kind.as_str().into()), exact(&around.text)];
        Value::Vector(
            described.into_iter().chain(around.span.iter().chain(&around.mentions).map(span)).collect(),
        )
    };
    let surroundings = Vec::from_iter(location.surroundings.iter().map(surrounding));
    map_of([
        ("page", counted(location.page)),
        (
            "medium",
            (location.medium != Medium::Text).then(|| Value::Keyword(location.medium.as_str().into())),
        ),
        ("table", counted(location.table)),
        ("row", counted(location.row)),
        ("column", counted(location.column)),
        ("header", (!location.column_header.is_empty()).then(|| exact(&location.column_header))),
        ("surroundings", (!surroundings.is_empty()).then_some(Value::Vector(surroundings))),
    ])
}

fn read_location(value: &Value) -> Option<Location> {
    let Value::Map(entries) = value else { return None };
    let mut location = Location::default();
    for (key, value) in entries {
        let Value::Keyword(key) = key else { return None };
        match (&**key, value) {
            ("page", _) => location.page = number(value)?,
            ("medium", Value::Keyword(word)) => {
                location.medium = Medium::ALL.into_iter().find(|medium| medium.as_str() == &**word)?;
            }
            ("table", _) => location.table = number(value)?,
            ("row", _) => location.row = number(value)?,
            ("column", _) => location.column = number(value)?,
            ("header", _) => location.column_header = text(value)?,
            ("surroundings", Value::Vector(all)) => {
                location.surroundings = all.iter().map(read_surrounding).collect::<Option<_>>()?;
            }
            _ => return None,
        }
    }
    Some(location)
}

fn read_surrounding(value: &Value) -> Option<Surrounding> {
    let Value::Vector(parts) = value else { return None };
    let [Value::Keyword(kind), words, spans @ ..] = &parts[..] else { return None };
    let span = |value: &Value| match value {
        Value::Vector(ends) if ends.len() == 2 => {
            Some(number::<u32>(&ends[0])? as usize..number::<u32>(&ends[1])? as usize)
        }
        _ => None,
    };
    let mut spans = spans.iter().map(span).collect::<Option<Vec<_>>>()?.into_iter();
    Some(Surrounding {
        kind: SurroundingKind::ALL.into_iter().find(|known| known.as_str() == &**kind)?,
        text: text(words)?,
        span: spans.next(),
        mentions: spans.collect(),
    })
}
