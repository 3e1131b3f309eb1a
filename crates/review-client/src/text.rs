//! Users' text, kept from acting on whatever shows it.

pub use lectern_logic::words::count;

/// Says whether a character could command a terminal, reorder a line, or spell something unseen.
pub fn is_active(c: char) -> bool {
    c.is_control()
        || lectern_text::invisible::is_tag(c)
        || matches!(c, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Escapes a character as the language does in a string, so that a line that is shown so reads back as itself.
pub fn spelled_out(c: char) -> String {
    c.encode_utf16(&mut [0; 2]).iter().map(|half| format!("\\u{half:04X}")).collect()
}

/// Copies the text with every active character spelled out.
pub fn safe(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_active(c) { shown.push_str(&spelled_out(c)) } else { shown.push(c) }
    }
    shown
}

/// Puts running text on one line, and makes it safe.
pub fn flowed(text: &str) -> String {
    safe(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Names rows, as in "rows 2, 5-8". The numbers must be in order.
pub fn numbered(rows: &[u32]) -> String {
    let noun = if rows.len() == 1 { "row" } else { "rows" };
    let run = |run: &[u32]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
    };
    format!("{noun} {}", rows.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", "))
}
