//! The blocks of plain text: paragraphs between blank lines, `#` headings, and list items after their markers.

use std::ops::Range;

use super::{Block, BlockKind, MOST_BLOCKS};
use crate::offsets::{Offsets, bytes_of};

const TAB_COLUMNS: usize = 4;

/// Finds the blocks of a plain text. A form feed ends a page.
pub fn blocks(offsets: &Offsets) -> Vec<Block> {
    let text = offsets.text;
    let page_ends = Vec::from_iter(text.match_indices('\x0C').map(|(byte, _)| byte));
    let block = |found: Found| {
        let page = page_ends.partition_point(|end| *end < found.bytes.start) + 1;
        Block {
            page: if page_ends.is_empty() { 0 } else { page as u32 },
            ..Block::new(found.kind, offsets.span_of(&text[found.bytes]), found.level as u32)
        }
    };
    find(text).into_iter().map(block).collect()
}

/// Gives the marker, such as "-" or "12.", if the line starts a list item.
pub fn list_marker(line: &str) -> Option<&str> {
    let (marker, _) = line.split_once([' ', '\t'])?;
    let is_numbered = marker.strip_suffix(['.', ')']).is_some_and(|digits| {
        (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    });
    (is_numbered || matches!(marker, "-" | "*" | "+" | "•" | "◦" | "▪")).then_some(marker)
}

/// Splits a text into lines, which may end in LF, in CR LF or in CR alone.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

fn heading_marker(line: &str) -> Option<&str> {
    let (marker, _) = line.split_once([' ', '\t'])?;
    ((1..=6).contains(&marker.len()) && marker.bytes().all(|byte| byte == b'#')).then_some(marker)
}

/// A block as it is found, in bytes.
struct Found {
    kind: BlockKind,
    bytes: Range<usize>,
    level: usize,
}

fn find(text: &str) -> Vec<Found> {
    let mut found = Vec::<Found>::new();
    // These are the indents of the list items that are open, the innermost last.
    let mut indents = Vec::<usize>::new();
    let mut is_open = false;
    let mut lines = lines(text).peekable();
    while found.len() <= MOST_BLOCKS
        && let Some(line) = lines.next()
    {
        let words = line.trim();
        let open = if is_open { found.last_mut() } else { None };
        is_open = !words.is_empty();
        if words.is_empty() {
            continue;
        }
        if let Some(marker) = heading_marker(words) {
            let bytes = bytes_of(text, words[marker.len()..].trim_start());
            found.push(Found { kind: BlockKind::Heading, bytes, level: marker.len() });
            indents.clear();
            is_open = false;
            continue;
        }
        let next = lines.peek().map_or("", |next| next.trim());
        let unfinished = open.as_ref().filter(|open| open.kind == BlockKind::Paragraph);
        let unfinished = unfinished.map(|open| &text[open.bytes.clone()]);
        let marker = list_marker(words).filter(|marker| starts_an_item(marker, unfinished, next));
        if let (None, Some(open)) = (marker, open) {
            open.bytes.end = bytes_of(text, words).end;
            continue;
        }
        let indent = indent_of(line);
        indents.truncate(indents.partition_point(|outer| *outer < indent));
        if marker.is_some() {
            indents.push(indent);
        }
        let kind = if marker.is_some() { BlockKind::ListItem } else { BlockKind::Paragraph };
        let bytes = bytes_of(text, words[marker.map_or(0, str::len)..].trim_start());
        found.push(Found { kind, bytes, level: indents.len() });
    }
    found
}

fn indent_of(line: &str) -> usize {
    let indent = line.chars().take_while(|c| c.is_whitespace()).filter(|c| *c != '\x0C');
    indent.map(|c| if c == '\t' { TAB_COLUMNS } else { 1 }).sum()
}

/// A wrapped line may start with a number or a dash by chance, as in "rose to" and then "120. Birch owns none".
/// So in the middle of a sentence, a marker counts only if it is the first of a list.
fn starts_an_item(marker: &str, paragraph_so_far: Option<&str>, next_line: &str) -> bool {
    let Some(paragraph) = paragraph_so_far else { return true };
    let is_finished = paragraph.ends_with([':', '.', '!', '?', '：', '。']);
    is_finished || matches!(marker, "1." | "1)" | "•" | "◦" | "▪") || list_marker(next_line).is_some()
}
