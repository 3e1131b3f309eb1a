//! An e-mail, as the library mail-parser reads it: its headers as fields, its own words, and its attachments as
//! documents of their own.

use std::collections::HashSet;

use lectern_text::outline::{BlockKind, Outline, lines};
use mail_parser::{Address, Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::omission::Omission;
use super::prose::{Prose, collapsed};
use super::{Document, DocumentError, Extracted, Format, Place, Scanner, extract_within, web};

/// An e-mail may be attached to an e-mail, down to this depth.
const DEEPEST_ATTACHMENT: usize = 4;
const MOST_ATTACHMENTS: usize = 99;
const NAME_BYTES: usize = 200;
/// Mail programs wrap no line that is shorter.
const WRAPPED_CHARS: usize = 50;
/// How a forwarded message's subject starts, in the commonest languages of mail programs.
const FORWARDED: [&str; 7] = ["fw:", "fwd:", "wg:", "tr:", "rv:", "enc:", "vb:"];
/// What they call an earlier message's sender and subject.
const QUOTED_HEADERS: [(&str, &str); 9] = [
    ("From", "Subject:"),
    ("Von", "Betreff:"),
    ("De", "Objet"),
    ("De", "Asunto:"),
    ("De", "Assunto:"),
    ("Da", "Oggetto:"),
    ("Van", "Onderwerp:"),
    ("Fra", "Emne:"),
    ("Från", "Ämne:"),
];

/// The attachments go into `found`.
pub fn extract(
    bytes: &[u8],
    scanner: &mut dyn Scanner,
    depth: usize,
    found: &mut Extracted,
) -> Result<Document, DocumentError> {
    // Old Mac programs end a line with a carriage return alone.
    let plain_ends = (!bytes.contains(&b'\n'))
        .then(|| Vec::from_iter(bytes.iter().map(|byte| if *byte == b'\r' { b'\n' } else { *byte })));
    let bytes = plain_ends.as_deref().unwrap_or(bytes);
    let message = MessageParser::default().parse(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
    let message = message.filter(|message| message.from().is_some() || message.subject().is_some());
    let message =
        message.ok_or_else(|| DocumentError::Damaged("e-mail", "it has no sender and no subject".into()))?;
    let (mut prose, subject) = (Prose::default(), collapsed(message.subject().unwrap_or_default()));
    for (name, people) in [("From", message.from()), ("To", message.to()), ("Cc", message.cc())] {
        prose.add_field(name, &people.map(written).unwrap_or_default());
    }
    let date = message.date().map(|date| format!("{:04}-{:02}-{:02}", date.year, date.month, date.day));
    prose.add_field("Date", &date.unwrap_or_default());
    prose.add_field("Subject", &subject);
    // What is forwarded is the very thing that the sender wants read.
    let first_word = subject.split_whitespace().find(|word| !word.starts_with('[')).unwrap_or_default();
    let is_forwarded = FORWARDED.iter().any(|mark| first_word.to_lowercase().starts_with(mark));
    // Of two alternatives these give the HTML, which is the one that people see.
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

fn written(people: &Address) -> String {
    let person = |person: &mail_parser::Addr| match (person.name(), person.address()) {
        (Some(name), Some(address)) if name != address => format!("{name} ({address})"),
        (name, address) => address.or(name).unwrap_or_default().into(),
    };
    Vec::from_iter(people.iter().map(person)).join(", ")
}

/// Outlook puts an earlier message's headers above it, and marks none of its lines.
pub fn starts_earlier_message(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1000)];
    let words = start.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '*'));
    let first = words.split_once(':').map_or("", |(name, _)| name.trim_end());
    let has_headers = |(sender, subject): &(&str, &str)| first == *sender && words.contains(subject);
    // A date stands among them too.
    words.starts_with("Original Message")
        || QUOTED_HEADERS.iter().any(has_headers) && words.matches(':').count() > 2
}

/// Without the lines that quote an earlier message, or the one that says who wrote them.
fn own_words(text: &str, prose: &mut Prose) -> String {
    let (mut kept, mut is_in_quote) = (Vec::<&str>::new(), false);
    for line in lines(text) {
        if !line.trim().is_empty()
            && starts_earlier_message(&text[line.as_ptr().addr() - text.as_ptr().addr()..])
        {
            prose.omit(Omission::Reply);
            break;
        }
        // ">10 mg" is an amount, and some servers put the mark before any line that starts with "From".
        let line =
            line.strip_prefix('>').filter(|rest| !is_in_quote && rest.starts_with("From ")).unwrap_or(line);
        let is_quoted =
            line.strip_prefix('>').is_some_and(|rest| is_in_quote || !rest.starts_with(char::is_numeric));
        let was_in_quote = std::mem::replace(&mut is_in_quote, is_quoted);
        if !is_in_quote {
            kept.push(line);
        } else if !was_in_quote {
            prose.omit(Omission::Reply);
            while kept.pop_if(|last| last.trim().is_empty()).is_some() {}
            let attribution =
                kept.pop_if(|last| last.trim_end().ends_with("wrote:") || last.trim_end().ends_with(">:"));
            if attribution.is_some_and(|last| !last.starts_with("On ")) {
                kept.pop_if(|wrapped| wrapped.starts_with("On "));
            }
            kept.push("");
        }
    }
    kept.join("\n")
}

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
        let outcome = match format_of(part, &name) {
            None => Err("it is not of a format that is read".to_owned()),
            Some(_) if depth >= DEEPEST_ATTACHMENT || found.documents.len() >= MOST_ATTACHMENTS => Err(
                format!("at most {MOST_ATTACHMENTS} are read, {DEEPEST_ATTACHMENT} deep; save it as a file"),
            ),
            Some(format) => {
                extract_within(part.contents(), format, scanner, depth + 1).map_err(|error| error.to_string())
            }
        };
        match outcome {
            Ok(inner) => take_in(inner, &name, found),
            Err(cause) => {
                found.remarks.push(format!("has the attachment {name}, which is not read: {cause}"))
            }
        }
    }
}

fn format_of(part: &MessagePart, name: &str) -> Option<Format> {
    match Format::of(part.contents(), name) {
        _ if part.is_message() => Some(Format::Email),
        Format::Text if Format::by_name(name).is_none() => None,
        Format::JsonLines => None,
        format => Some(format),
    }
}

fn take_in(inner: Extracted, name: &str, found: &mut Extracted) {
    found.awaits_scanner |= inner.awaits_scanner;
    found
        .remarks
        .extend(inner.remarks.iter().map(|remark| format!("has the attachment {name}, which {remark}")));
    for document in inner.documents.into_iter().filter(|document| !document.text.trim().is_empty()) {
        let place = match &document.place {
            Place::Attachment(within) => format!("{name}#{within}"),
            _ => name.into(),
        };
        found.documents.push(Document { place: Place::Attachment(place), ..document });
    }
}
