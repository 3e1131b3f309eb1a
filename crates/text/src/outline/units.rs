//! Cutting blocks into the units that are read at once.

use std::ops::Range;

use super::{Block, BlockKind, MOST_BLOCKS};
use crate::offsets::Offsets;
use crate::sentences::sentences;

/// A longer heading or list item is prose, and is read a sentence at a time. In code points.
const SHORT_BLOCK: usize = 300;
/// A longer row is read some cells at a time, so that it fits a small model's window.
const SHORT_ROW: usize = 1000;

pub fn units(offsets: &Offsets, blocks: &[Block]) -> Vec<Range<usize>> {
    let mut units = Vec::new();
    for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.holds_text()) {
        let length = block.span.len();
        match block.kind {
            BlockKind::Heading | BlockKind::ListItem if length <= SHORT_BLOCK => {
                units.extend(whole(offsets, &block.span));
            }
            BlockKind::Row | BlockKind::Field if length <= SHORT_ROW => {
                units.extend(whole(offsets, &block.span))
            }
            BlockKind::Row => {
                let cells = blocks[index + 1..].iter().take_while(|cell| cell.kind == BlockKind::Cell);
                units.extend(of_wide_row(offsets, &block.span, cells));
            }
            _ => units.extend(by_sentence(offsets, &block.span)),
        }
        if units.len() > MOST_BLOCKS {
            break;
        }
    }
    units
}

fn whole(offsets: &Offsets, span: &Range<usize>) -> Option<Range<usize>> {
    let words = offsets.cut(span)?.trim();
    (!words.is_empty()).then(|| offsets.span_of(words))
}

fn by_sentence(offsets: &Offsets, span: &Range<usize>) -> Vec<Range<usize>> {
    let found = offsets.cut(span).map(sentences).unwrap_or_default();
    found.into_iter().map(|sentence| offsets.span_of(sentence)).collect()
}

/// As many whole cells as fit go together, and a cell that is too long alone is cut into sentences.
fn of_wide_row<'a>(
    offsets: &Offsets,
    row: &Range<usize>,
    cells: impl Iterator<Item = &'a Block>,
) -> Vec<Range<usize>> {
    let cell_starts = cells.skip(1).map(|cell| cell.label.as_ref().unwrap_or(&cell.span).start);
    let (mut groups, mut start) = (Vec::<Range<usize>>::new(), row.start);
    for end in cell_starts.chain([row.end]) {
        match groups.last_mut() {
            Some(group) if end - group.start <= SHORT_ROW => group.end = end,
            _ => groups.push(start..end),
        }
        start = end;
    }
    let cut = |group: &Range<usize>| match group.len() <= SHORT_ROW {
        true => Vec::from_iter(whole(offsets, group)),
        false => by_sentence(offsets, group),
    };
    groups.iter().flat_map(cut).collect()
}
