//! Limits on a request's fields that more than one service applies.

use lectern_api::logic::{Citation, Location, Mention, Span, SurroundingKind};
pub use lectern_logic::limits::QUOTE_BYTES;
use lectern_logic::limits::{MENTION_BYTES, MENTIONS};

use crate::{Error, Result};

/// The most bytes in a short name.
pub const NAME_BYTES: usize = 200;
/// The most bytes in a document's id, and in other fields of that size.
pub const ID_BYTES: usize = 1024;
/// The most bytes in a few sentences that a person writes.
pub const NOTE_BYTES: usize = 4096;
const SURROUNDINGS: usize = 64;
const SURROUNDING_BYTES: usize = 64 * 1024;

/// Refuses a list of over `limit` items. `what` names them in the message.
pub fn count(what: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        let message =
            format!("the request has {count} {what}, and the limit is {limit}; send them in several");
        return Err(Error::too_large(message));
    }
    Ok(())
}

/// Reads an enum's value. One that this version does not have is refused, so that it cannot pass for the default.
pub fn known<E: TryFrom<i32>>(what: &str, value: i32) -> Result<E> {
    E::try_from(value).map_err(|_| {
        Error::invalid(format!("this server has no {what} {value}; upgrade it, or send another"))
    })
}

/// Refuses text that is over `limit` bytes, or that Postgres cannot store.
pub fn text(what: &str, text: &str, limit: usize) -> Result<()> {
    let bytes = text.len();
    if bytes > limit {
        let message = format!("{what} is {bytes} bytes long, and the limit is {limit}; shorten or split it");
        return Err(Error::too_large(message));
    }
    if text.contains('\0') {
        let message = format!("{what} holds a NUL character, which cannot be stored; remove it");
        return Err(Error::invalid(message));
    }
    Ok(())
}

/// Refuses a document's id that is empty, is too long, or cannot be stored.
pub fn document_id(id: &str) -> Result<()> {
    match id {
        "" => Err(Error::invalid("a document needs an id, such as its file's path")),
        id => text("a document's id", id, ID_BYTES),
    }
}

/// Refuses a citation that is too large, or whose parts disagree.
pub fn citation(citation: &Citation) -> Result<()> {
    text("a citation's document", &citation.document, ID_BYTES)?;
    text("a citation's model", &citation.model, ID_BYTES)?;
    text("a citation's place", &citation.place, ID_BYTES)?;
    text("a citation's quote", &citation.quote, QUOTE_BYTES)?;
    citation.location.iter().try_for_each(location)?;
    let is_placed = citation.span.is_some() || !citation.place.is_empty() || citation.location.is_some();
    let quoted = u32::try_from(citation.quote.chars().count()).ok();
    let fault = if citation.document.is_empty() {
        "a citation must name its document"
    } else if citation.erased && (is_placed || quoted != Some(0)) {
        "a citation that is `erased` has no span, quote, place or location; leave `erased` unset"
    } else if citation.span.is_some_and(|span| span.end.checked_sub(span.start) != quoted) {
        "a citation's span is not as long as its quote; offsets count Unicode code points"
    } else if citation.confidence.is_some_and(|confidence| !(0.0..=1.0).contains(&confidence)) {
        "a citation's confidence must be from 0 to 1"
    } else {
        return Ok(());
    };
    Err(Error::invalid(fault))
}

/// Refuses the words of a line's arguments if they are too many or too long.
pub fn mentions(mentions: &[Mention]) -> Result<()> {
    count("mentions of one line", mentions.len(), MENTIONS)?;
    for mention in mentions {
        count("readings of one mention", mention.readings.len(), MENTIONS)?;
        for words in mention.readings.iter().chain([&mention.words, &mention.quote]) {
            text("a mention", words, MENTION_BYTES)?;
        }
        if mention.span.is_some_and(|span| span.start > span.end) {
            return Err(Error::invalid("a mention's span ends before it starts"));
        }
    }
    Ok(())
}

/// Reads a field that holds a year, a month or a day, or is empty.
pub fn date(what: &str, sent: &str) -> Result<Option<lectern_api::time::Date>> {
    text(what, sent, NAME_BYTES)?;
    lectern_api::time::optional_date(sent).map_err(|why| Error::invalid(format!("in {what}, {why}")))
}

fn location(location: &Location) -> Result<()> {
    mentions(&location.mentions)?;
    mentions(&location.times)?;
    date("a citation's document_date", &location.document_date)?;
    let Location { column_header, headings, surroundings, sheet, cell, .. } = location;
    text("a citation's sheet and cell", &format!("{sheet}{cell}"), SURROUNDING_BYTES)?;
    text("a citation's column header", column_header, ID_BYTES)?;
    let mentions = surroundings.iter().map(|around| around.mentions.len()).sum();
    let longest_list = surroundings.len().max(headings.len()).max(mentions);
    count("surroundings of one citation", longest_list, SURROUNDINGS)?;
    text("a citation's headings", &headings.concat(), SURROUNDING_BYTES)?;
    let words = String::from_iter(surroundings.iter().map(|around| around.text.as_str()));
    text("the text of a citation's surroundings", &words, SURROUNDING_BYTES)?;
    for around in surroundings {
        if known::<SurroundingKind>("kind of surrounding", around.kind)? == SurroundingKind::Unspecified {
            return Err(Error::invalid("a citation's surrounding has no kind; give it one"));
        }
        let is_as_long =
            |span: Span| span.start <= span.end && span.range().len() == around.text.chars().count();
        let is_within = |mention: &Span| {
            around.span.is_some_and(|span| span.start <= mention.start && mention.end <= span.end)
        };
        if !around.span.is_none_or(is_as_long) || !around.mentions.iter().all(is_within) {
            return Err(Error::invalid(
                "a surrounding's span must be as long as its text, and hold its mentions; offsets count Unicode code points",
            ));
        }
    }
    Ok(())
}

/// Refuses a document's move that names one id twice, or an impossible revision.
pub fn moved(moved: &lectern_api::kb::Move) -> Result<()> {
    document_id(&moved.document)?;
    document_id(&moved.new_document)?;
    let highest = moved.last_revision.max(moved.revision_offset);
    if moved.document == moved.new_document || highest > u64::from(u32::MAX) {
        return Err(Error::invalid("a move needs two different ids, and revisions that a document can have"));
    }
    Ok(())
}
