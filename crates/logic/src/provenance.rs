//! Where things came from, as lines say it: evidence in a line's options, and a name's IRI.

use std::ops::Range;

use crate::location::{Location, Medium, Mention, Surrounding};
use crate::syntax::{Float, Line, Value};

/// `(iri name "…")` keeps the IRI that a name was imported from.
pub const IRI: &str = "iri";
/// The context that holds the `iri` facts, out of every prompt's sight.
pub const IRI_CONTEXT: &str = "IriContext";

/// One piece of evidence for a line, as an export writes it and a load reads it back.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Provenance {
    pub cited: Option<Cited>,
    pub actor: String,
    pub time: String,
    /// Any provenance in another form, as it prints.
    pub note: String,
}

/// The quote that a line was read from, with its place and the model that read it.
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

impl Provenance {
    /// Gives what the line's `:provenance` and `:creator` say, if it has either.
    pub fn of(line: &Line) -> Option<Self> {
        let creator = line.option("creator");
        let unfamiliar = |value: &Value| Self { note: value.to_string(), ..Self::default() };
        let mut provenance = match line.option("provenance") {
            Some(value) => Self::read(value).unwrap_or_else(|| unfamiliar(value)),
            None if creator.is_some() => Self::default(),
            None => return None,
        };
        if let Some(creator) = creator {
            provenance.actor = read_text(creator).unwrap_or_else(|| creator.to_string());
        }
        Some(provenance)
    }

    /// Reads the value of a `:provenance`, if it is of the form that Lectern writes.
    pub fn read(value: &Value) -> Option<Self> {
        let Value::Map(entries) = value else { return None };
        let mut provenance = Self::default();
        let mut cited = Cited::default();
        for (key, value) in entries {
            match key.as_keyword()? {
                "actor" => provenance.actor = read_text(value)?,
                "time" => provenance.time = read_text(value)?,
                "note" => provenance.note = read_text(value)?,
                "document" => cited.document = read_text(value)?,
                "revision" => cited.revision = number(value)?,
                "segment" => cited.segment = Some(number(value)?),
                "span" => cited.span = Some(read_span(value)?),
                "quote" => cited.quote = read_text(value)?,
                "place" => cited.place = read_text(value)?,
                "location" => cited.location = Some(read_location(value)?),
                "confidence" => cited.confidence = Some(value.as_number()?),
                "model" => cited.model = read_text(value)?,
                _ => return None,
            }
        }
        if !cited.document.is_empty() {
            return Some(Self { cited: Some(cited), ..provenance });
        }
        // The other parts of a citation mean nothing without its document.
        if cited == Cited::default() { Some(provenance) } else { None }
    }

    /// Gives the line with this as its `:provenance`.
    pub fn attach(&self, line: &Line) -> Line {
        let mut line = line.clone();
        line.options.push((Value::Keyword("provenance".into()), self.to_value()));
        line
    }

    /// Gives the map that says it.
    pub fn to_value(&self) -> Value {
        let nonempty = |text: &str| (!text.is_empty()).then(|| write_text(text));
        let integer = |number: u32| Value::Integer(number.into());
        let mut entries = Vec::new();
        if let Some(cited) = &self.cited {
            entries.extend([
                ("document", nonempty(&cited.document)),
                ("revision", Some(Value::Integer(cited.revision.into()))),
                ("segment", cited.segment.map(integer)),
                ("span", cited.span.map(|(start, end)| Value::Vector(vec![integer(start), integer(end)]))),
                ("quote", nonempty(&cited.quote)),
                ("place", nonempty(&cited.place)),
                ("location", cited.location.as_ref().map(write_location)),
                ("confidence", cited.confidence.and_then(Float::new).map(Value::Float)),
                ("model", nonempty(&cited.model)),
            ]);
        }
        entries.extend([
            ("actor", nonempty(&self.actor)),
            ("time", nonempty(&self.time)),
            ("note", nonempty(&self.note)),
        ]);
        map_of(entries)
    }
}

/// Makes a map of the entries that have a value.
fn map_of<'k>(entries: impl IntoIterator<Item = (&'k str, Option<Value>)>) -> Value {
    let present = entries.into_iter().filter_map(|(key, value)| Some((Value::Keyword(key.into()), value?)));
    Value::Map(present.collect())
}

/// Writes a map such as `{:table 1 :row 3 :surroundings [[:heading "Staff" [2 7] [2 7]]]}`. A surrounding's first
/// span is its own, and any others are its mentions.
fn write_location(location: &Location) -> Value {
    let counted = |number: u32| (number > 0).then(|| Value::Integer(number.into()));
    let span = |span: &Range<usize>| {
        Value::Vector([span.start, span.end].map(|end| Value::Integer(end as i128)).into())
    };
    let surrounding = |around: &Surrounding| {
        let described = [Value::Keyword(around.kind.as_str().into()), write_text(&around.text)];
        let spans = around.span.iter().chain(&around.mentions).map(span);
        Value::Vector(described.into_iter().chain(spans).collect())
    };
    let surroundings = Vec::from_iter(location.surroundings.iter().map(surrounding));
    let mention = |own: &Mention| {
        let quote = own.span.as_ref().filter(|_| !own.quote.is_empty()).map(|_| write_text(&own.quote));
        Value::Vector(
            [write_text(&own.words)].into_iter().chain(own.span.iter().map(span)).chain(quote).collect(),
        )
    };
    let listed =
        |all: &[Mention]| (!all.is_empty()).then(|| Value::Vector(all.iter().map(mention).collect()));
    let medium = Value::Keyword(location.medium.as_str().into());
    map_of([
        ("page", counted(location.page)),
        ("medium", (location.medium != Medium::Text).then_some(medium)),
        ("table", counted(location.table)),
        ("row", counted(location.row)),
        ("column", counted(location.column)),
        ("header", (!location.column_header.is_empty()).then(|| write_text(&location.column_header))),
        ("surroundings", (!surroundings.is_empty()).then_some(Value::Vector(surroundings))),
        ("mentions", listed(&location.mentions)),
        ("times", listed(&location.times)),
        ("date", location.document_date.map(|date| Value::string(&date.to_string()))),
    ])
}

fn read_location(value: &Value) -> Option<Location> {
    let Value::Map(entries) = value else { return None };
    let mut location = Location::default();
    for (key, value) in entries {
        match key.as_keyword()? {
            "page" => location.page = number(value)?,
            "medium" => location.medium = value.as_keyword()?.parse().ok()?,
            "table" => location.table = number(value)?,
            "row" => location.row = number(value)?,
            "column" => location.column = number(value)?,
            "header" => location.column_header = read_text(value)?,
            "surroundings" => {
                let Value::Vector(all) = value else { return None };
                location.surroundings = all.iter().map(read_surrounding).collect::<Option<_>>()?;
            }
            "mentions" => location.mentions = read_mentions(value)?,
            "times" => location.times = read_mentions(value)?,
            "date" => location.document_date = Some(value.as_string()?.parse().ok()?),
            _ => return None,
        }
    }
    Some(location)
}

fn read_mentions(value: &Value) -> Option<Vec<Mention>> {
    let Value::Vector(all) = value else { return None };
    all.iter().map(read_mention).collect()
}

fn read_mention(value: &Value) -> Option<Mention> {
    let Value::Vector(parts) = value else { return None };
    let span = match &parts[..] {
        [_] => None,
        [_, span] | [_, span, _] => Some(read_span(span).map(|(start, end)| start as usize..end as usize)?),
        _ => return None,
    };
    let quote = parts.get(2).map_or(Some(String::new()), read_text)?;
    Some(Mention { words: read_text(&parts[0])?, span, quote })
}

fn read_surrounding(value: &Value) -> Option<Surrounding> {
    let Value::Vector(parts) = value else { return None };
    let [Value::Keyword(kind), words, spans @ ..] = &parts[..] else { return None };
    let span = |value: &Value| read_span(value).map(|(start, end)| start as usize..end as usize);
    let mut spans = spans.iter().map(span).collect::<Option<Vec<_>>>()?.into_iter();
    Some(Surrounding {
        kind: kind.parse().ok()?,
        text: read_text(words)?,
        span: spans.next(),
        mentions: spans.collect(),
    })
}

/// Strings are put in NFC as they are read, which would move a quote off its span. Text that NFC would
/// change is therefore written as a vector of its characters, in runs that NFC leaves alone.
fn write_text(text: &str) -> Value {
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

fn read_text(value: &Value) -> Option<String> {
    let piece = |piece: &Value| {
        piece.as_string().map(str::to_owned).or_else(|| Some(char::from_u32(number(piece)?)?.to_string()))
    };
    let text = match value {
        Value::Vector(pieces) => pieces.iter().map(piece).collect::<Option<String>>()?,
        other => other.as_string()?.to_owned(),
    };
    // A NUL cannot be stored, so such provenance is kept as a note, in which it is an escape.
    if text.contains('\0') { None } else { Some(text) }
}

fn read_span(value: &Value) -> Option<(u32, u32)> {
    let Value::Vector(ends) = value else { return None };
    let [start, end] = ends.as_slice() else { return None };
    Some((number(start)?, number(end)?))
}

fn number<T: TryFrom<usize>>(value: &Value) -> Option<T> {
    value.as_count()?.try_into().ok()
}
