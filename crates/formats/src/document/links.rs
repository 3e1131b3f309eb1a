//! Which links' targets say something that their words do not.

use percent_encoding::percent_decode_str;

/// A longer address is a page's own business, such as a query or a token.
const TARGET_BYTES: usize = 200;

/// Gives the target to write after a link's words, such as a person's page or an e-mail address. A target that only
/// leads elsewhere in the same site, or that repeats the words, adds no fact and gives `None`.
pub fn informative_target<'a>(words: &str, target: &'a str) -> Option<&'a str> {
    let target = target.trim();
    let words = words.trim().to_lowercase();
    if words.is_empty() || target.len() > TARGET_BYTES || target.contains(char::is_whitespace) {
        return None;
    }
    if let Some(address) = target.strip_prefix("mailto:").or(target.strip_prefix("tel:")) {
        let address = address.split('?').next().unwrap_or(address);
        return (!words.contains(&address.to_lowercase())).then_some(address);
    }
    let place = target.trim_start_matches(char::is_alphabetic).strip_prefix("://")?;
    let place = percent_decode_str(place).decode_utf8_lossy().to_lowercase();
    let own = words.trim_start_matches(['@', '#']);
    // Only whole parts of the address count, since "Ann" says less than "annlind".
    let has_part = |part: &str| {
        let is_edge = |next: Option<char>| next.is_none_or(|next| "/.#?=&@".contains(next));
        place.match_indices(part).any(|(start, _)| {
            is_edge(place[..start].chars().next_back()) && is_edge(place[start + part.len()..].chars().next())
        })
    };
    let is_repeated =
        has_part(own) || has_part(&own.replace(' ', "_")) || words.contains(place.trim_end_matches('/'));
    // A handle or a channel is whole as it stands.
    let is_handle = own.len() < words.len() && !own.contains(' ');
    (!is_repeated && !is_handle).then_some(target)
}
