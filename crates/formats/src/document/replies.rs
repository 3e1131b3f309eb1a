//! Tells an e-mail's own words from the earlier messages that it quotes.

use lectern_text::outline::lines;

use super::omission::Omission;
use super::prose::Prose;

/// What mail programs call an earlier message's sender and subject, in their commonest languages.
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

/// Gives plain text without the lines that quote an earlier message, or the one that says who wrote them.
pub fn own_words(text: &str, prose: &mut Prose) -> String {
    let mut kept = Vec::<&str>::new();
    let mut is_in_quote = false;
    for line in lines(text) {
        let onward = || &text[line.as_ptr().addr() - text.as_ptr().addr()..];
        if !line.trim().is_empty() && starts_earlier_message(onward()) {
            prose.omit(Omission::Reply);
            break;
        }
        // ">10 mg" is an amount, and some servers put the mark before any line that starts with "From".
        let line = if !is_in_quote && line.starts_with(">From ") { &line[1..] } else { line };
        let is_quoted =
            line.strip_prefix('>').is_some_and(|rest| is_in_quote || !rest.starts_with(char::is_numeric));
        if !is_quoted {
            kept.push(line);
        } else if !is_in_quote {
            prose.omit(Omission::Reply);
            while kept.pop_if(|last| last.trim().is_empty()).is_some() {}
            let attribution =
                kept.pop_if(|last| last.trim_end().ends_with("wrote:") || last.trim_end().ends_with(">:"));
            if attribution.is_some_and(|last| !last.starts_with("On ")) {
                kept.pop_if(|wrapped| wrapped.starts_with("On "));
            }
            kept.push("");
        }
        is_in_quote = is_quoted;
    }
    kept.join("\n")
}

/// Says whether the text starts with an earlier message's headers. Outlook writes those, and marks none of its lines.
pub fn starts_earlier_message(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1000)];
    let words = start.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '*'));
    let first = words.split_once(':').map_or("", |(name, _)| name.trim_end());
    let has_headers = |(sender, subject): &(&str, &str)| first == *sender && words.contains(subject);
    // A date stands among them too.
    words.starts_with("Original Message")
        || QUOTED_HEADERS.iter().any(has_headers) && words.matches(':').count() > 2
}
