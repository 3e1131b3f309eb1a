//! Text put on one line.

const CLIPPED_CHARS: usize = 160;

/// Makes each run of white space one space, so that how a file wraps and ends its lines makes no difference.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Puts the text on one line and cuts it to a length, so that one long comment or heading cannot crowd out the rest.
pub fn clipped(text: &str) -> String {
    let text = one_line(text);
    match text.char_indices().nth(CLIPPED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
