//! What comes before the root of RDF/XML, where the parser takes less than XML allows and sets no bound on entities.

use std::collections::HashMap;

use super::RdfError;

/// Entities abbreviate namespaces. Nested ones can otherwise expand a small file without bound.
const ENTITY_BYTES: usize = 2048;
const ENTITY: &str = "<!ENTITY";

/// Rewrites one piece of the text so that the parser takes it, and refuses entities that are too large or come too late.
pub fn adapt(piece: &mut String, is_first: bool) -> Result<(), RdfError> {
    // The declaration may name the encoding that the text has just been decoded from.
    let is_declared = is_first && piece.trim_start().starts_with("<?xml ");
    if is_declared && let Some(end) = piece.find("?>") {
        piece.replace_range(..end + 2, "");
    }
    let mut lengths = HashMap::<&str, usize>::new();
    let mut quotes = Vec::new();
    for (start, _) in piece.match_indices(ENTITY) {
        let rest = &piece[start + ENTITY.len()..];
        let Some(opening) = rest.find(['"', '\'']) else { continue };
        let name = &rest[..opening];
        let value = rest[opening + 1..].split(&rest[opening..=opening]).next().unwrap_or_default();
        let nested =
            value.split('&').skip(1).filter_map(|reference| lengths.get(reference.split_once(';')?.0));
        let length = value.len() + nested.sum::<usize>();
        if length > ENTITY_BYTES || !is_first {
            return Err(RdfError::TooLarge(format!(
                "an XML entity may stand for at most {ENTITY_BYTES} bytes, and be declared only near the start; write it out"
            )));
        }
        lengths.insert(name.trim_matches(|c: char| c.is_whitespace() || c == '%'), length);
        let opening = start + ENTITY.len() + opening;
        quotes.extend([opening, opening + 1 + value.len()].into_iter().filter(|place| *place < piece.len()));
    }
    // The parser knows only double quotes here.
    for place in quotes {
        piece.replace_range(place..=place, "\"");
    }
    Ok(())
}
