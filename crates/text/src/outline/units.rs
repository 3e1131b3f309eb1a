//! Cutting blocks into the units that are read at once.

use std::ops::Range;

use super::{Block, BlockKind, MOST_BLOCKS};
use crate::offsets::Offsets;
use crate::sentences::sentences;

/// A heading or list item of more code points than this is prose, and is read a sentence at a time.
const SHORT_BLOCK: usize = 300;
/// A longer row is read some cells at a time, so that it fits a small model's window.
const SHORT_ROW: usize = 1000;

/// Gives the spans of the blocks' units, in order. It stops once there are more than a document may have.
pub fn units(offsets: &Offsets, blocks: &[Block]) -> Vec<Range<usize>> {
    let mut units = Vec::new();
    for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.holds_text()) {
        units.extend(match block.kind {
            BlockKind::Heading | BlockKind::ListItem => cut(offsets, &block.span, SHORT_BLOCK),
            BlockKind::Row if block.span.len() > SHORT_ROW => {
                of_wide_row(offsets, &block.span, &blocks[index + 1..])
            }
            BlockKind::Row | BlockKind::Field => cut(offsets, &block.span, SHORT_ROW),
            _ => cut(offsets, &block.span, 0),
        });
        if units.len() > MOST_BLOCKS {
            break;
        }
    }
    units
}

/// Keeps a span of at most `most_whole` code points as one unit, and cuts a longer one into sentences.
fn cut(offsets: &Offsets, span: &Range<usize>, most_whole: usize) -> Vec<Range<usize>> {
    let text = offsets.cut(span).unwrap_or_default();
    let pieces = if span.len() <= most_whole { vec![text.trim()] } else { sentences(text) };
    pieces.into_iter().filter(|piece| !piece.is_empty()).map(|piece| offsets.span_of(piece)).collect()
}

/// Cuts a long row into units. As many whole cells as fit go together, and a cell that is too long alone is cut into
/// sentences.
fn of_wide_row(offsets: &Offsets, row: &Range<usize>, later: &[Block]) -> Vec<Range<usize>> {
    let cells = later.iter().take_while(|cell| cell.kind == BlockKind::Cell);
    let cell_starts = cells.skip(1).map(|cell| cell.label.as_ref().unwrap_or(&cell.span).start);
    let mut groups = Vec::<Range<usize>>::new();
    let mut start = row.start;
    for end in cell_starts.chain([row.end]) {
        match groups.last_mut() {
            Some(group) if end - group.start <= SHORT_ROW => group.end = end,
            _ => groups.push(start..end),
        }
        start = end;
    }
    groups.iter().flat_map(|group| cut(offsets, group, SHORT_ROW)).collect()
}
