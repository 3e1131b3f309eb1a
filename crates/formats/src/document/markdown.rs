//! The prose of Markdown, by way of HTML.

use std::borrow::Cow;
use std::collections::HashSet;

use pulldown_cmark::{Event, Options, Parser, TagEnd};

use super::{Document, front_matter, html};

pub fn extract(markdown: &str, remarks: &mut Vec<String>) -> Document {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_GFM;
    let (title, body) = front_matter::split(markdown, remarks);
    let body = without_callouts(body);
    let closed: HashSet<_> = body.split("</").skip(1).map(tag_name).chain(["", "br", "img", "wbr"]).collect();
    let is_markup = |tag: &str| tag.ends_with("/>") || closed.contains(tag_name(&tag[1..]));
    let (mut events, mut last_cell_end) = (Vec::new(), 0);
    for (event, range) in Parser::new_ext(&body, options).into_offset_iter() {
        match event {
            // In running text, a tag that is never closed, as in List<String>, is text, and must not swallow what follows.
            Event::InlineHtml(tag) if !is_markup(&tag) => events.push(Event::Text(tag)),
            Event::FootnoteReference(_) => {}
            Event::End(TagEnd::TableCell) => {
                last_cell_end = range.end;
                events.push(event);
            }
            // Markdown drops the cells of a row that its table has no columns for.
            Event::End(TagEnd::TableRow) => {
                let rest = body.get(last_cell_end..range.end).unwrap_or_default();
                for cell in rest.split('|').map(str::trim).filter(|cell| !cell.is_empty()) {
                    events.extend([
                        Event::Html("<td>".into()),
                        Event::Text(cell.into()),
                        Event::Html("</td>".into()),
                    ]);
                }
                events.push(event);
            }
            _ => events.push(event),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    let document = html::extract(&html, remarks);
    if title.is_empty() { document } else { Document { title, ..document } }
}

/// Empty for a comment or an end tag.
fn tag_name(after_bracket: &str) -> &str {
    after_bracket.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// MkDocs and Docusaurus mark notes with `!!!` and `:::`, which CommonMark would take for prose, and the indented
/// text under them for code.
fn without_callouts(markdown: &str) -> String {
    let (mut plain, mut is_in_note) = (String::with_capacity(markdown.len()), false);
    for line in markdown.lines() {
        let line = if is_in_note {
            let inner = line.strip_prefix("    ").or(line.strip_prefix('\t'));
            is_in_note = inner.is_some() || line.trim().is_empty();
            plain.extend((!is_in_note).then_some('\n'));
            inner.unwrap_or(line)
        } else {
            line
        };
        let note =
            ["!!! ", "??? ", "???+ "].iter().find_map(|mark| line.strip_prefix(mark)).and_then(|rest| {
                let (kind, title) = rest.split_once('"').unwrap_or((rest, ""));
                (kind.split_whitespace().count() == 1).then(|| title.trim_end().trim_end_matches('"'))
            });
        is_in_note |= note.is_some();
        let directive = line.strip_prefix(":::").map(|rest| {
            rest.trim_start_matches([':', ' '])
                .trim_start_matches(char::is_alphabetic)
                .trim_matches([' ', '[', ']'])
        });
        match note.or(directive) {
            Some(title) => plain.extend(["\n", title, "\n\n"]),
            None => plain.extend([&*with_a_plain_space(line), "\n"]),
        }
    }
    plain
}

/// Some keyboards give a no-break space after `#` or `-`, and CommonMark then sees no heading or item.
fn with_a_plain_space(line: &str) -> Cow<'_, str> {
    let is_marker = |text: &str| {
        let marker = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        !marker.is_empty() && marker.chars().all(|c| "#-*+.)".contains(c))
    };
    match line.split_once('\u{A0}') {
        Some((marker, rest)) if is_marker(marker) => format!("{marker} {rest}").into(),
        _ => line.into(),
    }
}
