//! The prose of Markdown, by way of HTML.

use std::borrow::Cow;
use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use scraper::Html;

use super::boilerplate::PageKind;
use super::{front_matter, html};
use crate::document::Document;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_GFM);
/// A note may stand in a note, down to this depth.
const DEEPEST_NOTE: usize = 4;

/// Reads a Markdown file, with the title and the date that its front matter gives.
pub fn extract(markdown: &str, remarks: &mut Vec<String>) -> Document {
    let markdown = Vec::from_iter(lectern_text::outline::lines(markdown).map(with_a_plain_space)).join("\n");
    let (front_matter::Settings { title, date, .. }, body) = front_matter::split(&markdown, remarks);
    let document =
        html::extract(&Html::parse_document(&to_html(body, 0)), PageKind::Plain, remarks).dated(date);
    if title.is_empty() { document } else { Document { title, ..document } }
}

/// Turns Markdown that stands within `depth` notes into HTML.
fn to_html(markdown: &str, depth: usize) -> String {
    let mut events = Vec::new();
    let mut last_cell_end = 0;
    let mut is_after_note = false;
    let closed: HashSet<_> =
        markdown.split("</").skip(1).map(tag_name).chain(["", "br", "img", "wbr"]).collect();
    let mut parser = Parser::new_ext(markdown, OPTIONS).into_offset_iter();
    while let Some((event, range)) = parser.next() {
        let source = &markdown[range.clone()];
        match event {
            // In running text, a tag that is never closed, as in List<String>, is text, and must not swallow what follows.
            Event::InlineHtml(tag) if !tag.ends_with("/>") && !closed.contains(tag_name(&tag[1..])) => {
                events.push(Event::Text(tag))
            }
            Event::FootnoteReference(_) => {}
            Event::Start(Tag::Paragraph)
                if depth < DEEPEST_NOTE && source.lines().any(|line| note_title(line).is_some()) =>
            {
                parser.find(|(event, _)| *event == Event::End(TagEnd::Paragraph));
                is_after_note = !source.starts_with(':');
                let lines = source.lines().map(|line| {
                    note_title(line).map_or(line.trim_start().into(), |title| format!("\n{title}\n"))
                });
                events.push(Event::Html(to_html(&Vec::from_iter(lines).join("\n"), depth + 1).into()));
            }
            // What is indented under such a note is more of it, and no code.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if is_after_note => {
                let inner = parser.by_ref().map_while(|(event, _)| {
                    if let Event::Text(text) = event { Some(text.into_string()) } else { None }
                });
                events.push(Event::Html(to_html(&String::from_iter(inner), depth + 1).into()));
            }
            Event::End(TagEnd::TableCell) => {
                last_cell_end = range.end;
                events.push(event);
            }
            // Markdown drops the cells of a row that its table has no columns for.
            Event::End(TagEnd::TableRow) => {
                let rest = markdown.get(last_cell_end..range.end).unwrap_or_default();
                for cell in rest.split('|').map(str::trim).filter(|cell| !cell.is_empty()) {
                    let [open, close] = ["<td>", "</td>"].map(|tag| Event::Html(tag.into()));
                    events.extend([open, Event::Text(cell.into()), close]);
                }
                events.push(event);
            }
            _ => {
                is_after_note = false;
                events.push(event);
            }
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

/// Gives the name at the start of a tag, which is empty for a comment or an end tag.
fn tag_name(after_bracket: &str) -> &str {
    after_bracket.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Gives a note's title, which may be empty. MkDocs and Docusaurus mark a note with a line of `!!!` or `:::`, its kind
/// and perhaps a title.
fn note_title(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix(":::") {
        let title = rest.trim_start_matches([':', ' ']).trim_start_matches(char::is_alphabetic);
        return Some(title.trim_matches([' ', '[', ']']));
    }
    let rest = ["!!! ", "??? ", "???+ "].iter().find_map(|mark| line.strip_prefix(mark))?;
    let (kind, title) = rest.split_once('"').unwrap_or((rest, ""));
    (kind.split_whitespace().count() == 1).then(|| title.trim_end().trim_end_matches('"'))
}

/// Mends a no-break space after `#` or `-`. Some keyboards give one, and CommonMark then sees no heading or item.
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
