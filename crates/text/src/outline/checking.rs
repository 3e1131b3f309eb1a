//! What a caller's blocks must be, so that every span cuts its text and no words are passed over.

use std::ops::Range;

use super::{Block, BlockKind, MOST_BLOCKS};
use crate::offsets::Offsets;

/// Between two blocks there is room for a list's marker, such as "12." or "(iii)", and for no more.
const MARKER_LETTERS: usize = 8;

/// Why a document's blocks are refused. In each message, "it" is the document.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    #[error("it has over {MOST_BLOCKS} blocks or sentences; split it")]
    TooMany,
    #[error("its block {0}, counted from 0, {1}; mend it, or give no blocks")]
    Misplaced(usize, &'static str),
    #[error("its words after code point {0} are in no block, and would not be read; give them one")]
    Uncovered(usize),
}

/// Checks that the blocks lie within the text and in order, and that they leave no words out.
pub fn check(offsets: &Offsets, blocks: &[Block]) -> Result<(), OutlineError> {
    if blocks.is_empty() {
        return Ok(());
    }
    if blocks.len() > MOST_BLOCKS {
        return Err(OutlineError::TooMany);
    }
    let mut reached = 0;
    let mut rest_of_row = None::<Range<usize>>;
    for (index, block) in blocks.iter().enumerate() {
        let misplaced = |fault| Err(OutlineError::Misplaced(index, fault));
        if offsets.cut(&block.span).is_none() {
            return misplaced("lies outside the text");
        }
        if let Some(label) = &block.label {
            let is_placed = match block.kind {
                BlockKind::Cell => label.end <= block.span.start,
                _ => block.span.start <= label.start && label.end <= block.span.end,
            };
            if !is_placed || label.start > label.end {
                return misplaced("has a label that is not before its value");
            }
        }
        if block.kind == BlockKind::Cell {
            let start = block.label.as_ref().unwrap_or(&block.span).start;
            match &mut rest_of_row {
                Some(rest) if rest.start <= start && block.span.end <= rest.end => {
                    rest.start = block.span.end
                }
                _ => return misplaced("is a cell outside its row, or out of order"),
            }
            continue;
        }
        if block.span.start < reached {
            return misplaced("starts before the one before it ends");
        }
        rest_of_row = if block.kind == BlockKind::Row { Some(block.span.clone()) } else { None };
        if block.holds_text() {
            check_gap(offsets, reached..block.span.start)?;
            reached = block.span.end;
        }
    }
    check_gap(offsets, reached..offsets.point(offsets.text.len()))
}

fn check_gap(offsets: &Offsets, gap: Range<usize>) -> Result<(), OutlineError> {
    let mut letters = offsets.cut(&gap).unwrap_or_default().chars().filter(|c| c.is_alphanumeric());
    if letters.nth(MARKER_LETTERS).is_some() { Err(OutlineError::Uncovered(gap.start)) } else { Ok(()) }
}
