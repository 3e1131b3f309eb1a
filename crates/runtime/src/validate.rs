//! Limits on a request's fields that more than one service applies.

use lectern_api::logic::Citation;

use crate::{Error, Result};

pub const NAME_BYTES: usize = 200;
pub const ID_BYTES: usize = 1024;
pub const NOTE_BYTES: usize = 4096;
pub const QUOTE_BYTES: usize = 32 * 1024;

pub fn count(what: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        return Err(Error::too_large(format!(
            "the request has {count} {what}, and the limit is {limit}; send them in several"
        )));
    }
    Ok(())
}

/// An enum's value that this version does not have must not pass for its default.
pub fn known<E: TryFrom<i32>>(what: &str, value: i32) -> Result<E> {
    E::try_from(value).map_err(|_| {
        Error::invalid(format!("this server has no {what} {value}; upgrade it, or send another"))
    })
}

pub fn text(what: &str, text: &str, limit: usize) -> Result<()> {
    if text.len() > limit {
        return Err(Error::too_large(format!(
            "{what} is {} bytes long, and the limit is {limit}; shorten or split it",
            text.len()
        )));
    }
    if text.contains('\0') {
        return Err(Error::invalid(format!(
            "{what} holds a NUL character, which cannot be stored; remove it"
        )));
    }
    Ok(())
}

pub fn document_id(id: &str) -> Result<()> {
    match id {
        "" => Err(Error::invalid("a document needs an id, such as its file's path")),
        id => text("a document's id", id, ID_BYTES),
    }
}

pub fn citation(citation: &Citation) -> Result<()> {
    text("a citation's document", &citation.document, ID_BYTES)?;
    text("a citation's model", &citation.model, ID_BYTES)?;
    text("a citation's place", &citation.place, ID_BYTES)?;
    text("a citation's quote", &citation.quote, QUOTE_BYTES)?;
    let quoted = u32::try_from(citation.quote.chars().count()).ok();
    if citation.document.is_empty() {
        Err(Error::invalid("a citation must name its document"))
    } else if citation.erased && (citation.span.is_some() || quoted != Some(0) || !citation.place.is_empty())
    {
        Err(Error::invalid("a citation that is `erased` has no span, quote or place; leave `erased` unset"))
    } else if citation.span.is_some_and(|span| span.end.checked_sub(span.start) != quoted) {
        Err(Error::invalid(
            "a citation's span is not as long as its quote; offsets count Unicode code points",
        ))
    } else if citation.confidence.is_some_and(|confidence| !(0.0..=1.0).contains(&confidence)) {
        Err(Error::invalid("a citation's confidence must be from 0 to 1"))
    } else {
        Ok(())
    }
}
