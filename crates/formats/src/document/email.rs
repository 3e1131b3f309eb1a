//! An e-mail, as the library mail-parser reads it: its headers as fields, its own words, and its attachments as
//! documents of their own.

use std::collections::HashSet;

use lectern_text::outline::{BlockKind, Outline, lines};
use mail_parser::{Address, Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::omission::Omission;
use super::prose::{Prose, collapsed};
use super::replies::own_words;
use super::{Document, DocumentError, Extracted, Format, Place, Scanner, extract_within, web};

/// An e-mail may be attached to an e-mail, down to this depth.
const DEEPEST_ATTACHMENT: usize = 4;
const MOST_ATTACHMENTS: usize = 99;
const NAME_BYTES: usize = 200;
/// Mail programs wrap no line that is shorter.
const WRAPPED_CHARS: usize = 50;
/// How a forwarded message's subject starts, in the commonest languages of mail programs.
const FORWARDED: [&str; 7] = ["fw:", "fwd:", "wg:", "tr:", "rv:", "enc:", "vb:"];

/// Gives the message's own document, and adds its attachments to `found`.
pub fn extract(
    bytes: &[u8],
    scanner: &mut dyn Scanner,
    depth: usize,
    found: &mut Extracted,
) -> Result<Document, DocumentError> {
    // Old Mac programs end a line with a carriage return alone.
    let mut mended = Vec::<u8>::new();
    if !bytes.contains(&b'\n') {
        mended.extend(bytes.iter().map(|byte| if *byte == b'\r' { b'\n' } else { *byte }));
    }
    let bytes = if mended.is_empty() { bytes } else { &mended[..] };
    let message = MessageParser::default().parse(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
    let message = message.filter(|message| message.from().is_some() || message.subject().is_some());
    let message =
        message.ok_or_else(|| DocumentError::Damaged("e-mail", "it has no sender and no subject".into()))?;
    let subject = collapsed(message.subject().unwrap_or_default());
    let mut prose = Prose::default();
    for (name, people) in [("From", message.from()), ("To", message.to()), ("Cc", message.cc())] {
        prose.add_field(name, &people.map(people_text).unwrap_or_default());
    }
    let date = message.date().map(|date| format!("{:04}-{:02}-{:02}", date.year, date.month, date.day));
    prose.add_field("Date", &date.unwrap_or_default());
    prose.add_field("Subject", &subject);
    // What is forwarded is the very thing that the sender wants read.
    let first_word = subject.split_whitespace().find(|word| !word.starts_with('[')).unwrap_or_default();
    let is_forwarded = FORWARDED.iter().any(|mark| first_word.to_lowercase().starts_with(mark));
    // Where a message has both plain text and HTML, this gives the HTML, which is what people see.
    for part in message.html_bodies() {
        prose.omitted.add(Omission::Damaged, usize::from(part.is_encoding_problem));
        match &part.body {
            PartType::Html(html) => web::add_message(html, is_forwarded, &mut prose),
            PartType::Text(text) if is_forwarded => add_plain(text, &mut prose),
            PartType::Text(text) => add_plain(&own_words(text, &mut prose), &mut prose),
            _ => {}
        }
    }
    add_attachments(&message, scanner, depth, found);
    Ok(Document { title: subject, ..prose.finish(&mut found.remarks) })
}

/// Writes a list of addresses, such as "Ann (ann@example.org), bo@example.org".
fn people_text(people: &Address) -> String {
    let person = |person: &mail_parser::Addr| match (person.name(), person.address()) {
        (Some(name), Some(address)) if name != address => format!("{name} ({address})"),
        (name, address) => address.or(name).unwrap_or_default().into(),
    };
    Vec::from_iter(people.iter().map(person)).join(", ")
}

/// Adds a body in plain text, with its wrapped lines joined.
fn add_plain(text: &str, prose: &mut Prose) {
    let offsets = lectern_text::offsets::Offsets::of(text);
    for block in Outline::of_plain_text(text).blocks {
        prose.list_depth = if block.kind == BlockKind::Heading { 0 } else { block.level };
        match block.kind {
            BlockKind::Heading => prose.mark_heading(block.level as usize),
            BlockKind::ListItem => prose.mark_item(None),
            _ => {}
        }
        for line in lines(offsets.cut(&block.span).unwrap_or_default()) {
            prose.push(line);
            if line.chars().count() < WRAPPED_CHARS { prose.break_line() } else { prose.push(" ") }
        }
        prose.end_marked();
    }
    prose.list_depth = 0;
}

fn add_attachments(message: &Message, scanner: &mut dyn Scanner, depth: usize, found: &mut Extracted) {
    let mut names = HashSet::new();
    for (part, number) in message.attachments().zip(1..) {
        let own = part.attachment_name().or_else(|| part.message()?.subject()).map(collapsed);
        let mut name = own.unwrap_or_else(|| format!("attachment {number}"));
        name.truncate(name.floor_char_boundary(NAME_BYTES));
        while !names.insert(name.clone()) {
            name = format!("{number} {name}");
        }
        let format = format_of(part, &name);
        let outcome = match format {
            None => Err("it is not of a format that is read".to_owned()),
            Some(_) if depth >= DEEPEST_ATTACHMENT || found.documents.len() >= MOST_ATTACHMENTS => Err(
                format!("at most {MOST_ATTACHMENTS} are read, {DEEPEST_ATTACHMENT} deep; save it as a file"),
            ),
            Some(format) => {
                extract_within(part.contents(), format, scanner, depth + 1).map_err(|error| error.to_string())
            }
        };
        match outcome {
            Ok(inner) => add_attachment(inner, &name, found),
            Err(why) => {
                found.is_incomplete |= Format::by_name(&name).is_some() && format.is_some();
                found.remarks.push(format!("has the attachment {name}, which is not read: {why}"));
            }
        }
    }
}

/// Gives an attachment's format, or `None` if it is not one that is read.
fn format_of(part: &MessagePart, name: &str) -> Option<Format> {
    match Format::of(part.contents(), name) {
        _ if part.is_message() => Some(Format::Email),
        Format::Text if Format::by_name(name).is_none() => None,
        Format::JsonLines => None,
        format => Some(format),
    }
}

/// Adds what one attachment gave, under its name.
fn add_attachment(inner: Extracted, name: &str, found: &mut Extracted) {
    found.is_incomplete |= inner.is_incomplete;
    for remark in inner.remarks {
        found.remarks.push(format!("has the attachment {name}, which {remark}"));
    }
    for document in inner.documents.into_iter().filter(|document| !document.text.trim().is_empty()) {
        let place = match &document.place {
            Place::Attachment(within) => format!("{name}#{within}"),
            _ => name.into(),
        };
        found.documents.push(Document { place: Place::Attachment(place), ..document });
    }
}
