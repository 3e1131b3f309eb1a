//! A revision's blocks and units, as they are stored with it.
//!
//! A block is a piece of the layout, and a unit is what is read at once. The plain text
//! `"# Staff\n\nAnn left. Bo stayed."` gives these, with spans in code points:
//!
//! ```text
//! blocks: Heading 2..7, Paragraph 9..29
//! units:  2..7 ("Staff"), 9..18 ("Ann left."), 19..29 ("Bo stayed.")
//! ```

mod checking;
mod plain_text;
mod units;

use std::ops::Range;

pub use checking::OutlineError;
use lectern_logic::location::Medium;
pub use plain_text::{lines, list_marker};
use serde::{Deserialize, Serialize};

use crate::offsets::Offsets;

/// The most blocks in one document, and the most units.
pub const MOST_BLOCKS: usize = 1_000_000;

/// A text's blocks, and the spans of the units that they are cut into.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outline {
    pub blocks: Vec<Block>,
    /// What is read at once, in order: a sentence, a heading, a list item, a table's row or a field.
    pub units: Vec<Range<usize>>,
}

impl Outline {
    /// Checks the blocks that a file's parser found, and cuts them into units. With none, the text is taken as plain
    /// text.
    pub fn new(text: &str, blocks: Vec<Block>) -> Result<Self, OutlineError> {
        let offsets = Offsets::of(text);
        checking::check(&offsets, &blocks)?;
        let outline = Self::of_checked(&offsets, blocks);
        if outline.blocks.len().max(outline.units.len()) > MOST_BLOCKS {
            return Err(OutlineError::TooMany);
        }
        Ok(outline)
    }

    /// Outlines a short text, such as an example's, which needs no limit.
    pub fn of_plain_text(text: &str) -> Self {
        Self::of_checked(&Offsets::of(text), Vec::new())
    }

    fn of_checked(offsets: &Offsets, blocks: Vec<Block>) -> Self {
        let blocks = if blocks.is_empty() { plain_text::blocks(offsets) } else { blocks };
        Self { units: units::units(offsets, &blocks), blocks }
    }
}

/// The part that a block plays in the layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlockKind {
    Heading,
    Paragraph,
    ListItem,
    /// Its span covers its caption and its rows, which follow it.
    Table,
    /// Its cells follow it.
    Row,
    Cell,
    /// A name and its value, such as "Status: done".
    Field,
    /// A footnote. An empty one stands where something, such as code, was left out.
    Note,
    Caption,
}

/// One piece of a document's layout. Blocks are listed in the order of the text, and their kinds and levels make the
/// tree.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    /// Its own words in code points, without any marker and without the blocks that stand under it.
    pub span: Range<usize>,
    /// A heading's level, from 1. For any other block, how many lists it is inside.
    pub level: u32,
    /// A row's place in its table or a cell's column, from 1. A caption that heads only the rows below it has the
    /// number of the first of them.
    pub number: u32,
    /// A cell's header or a field's name, which stands before its value.
    pub label: Option<Range<usize>>,
    /// Its page, counted from 1, or 0 in a document without pages.
    pub page: u32,
    pub medium: Medium,
}

impl Block {
    /// Makes a block of ordinary text, with no number, label or page.
    pub fn new(kind: BlockKind, span: Range<usize>, level: u32) -> Self {
        Self { kind, span, level, number: 0, label: None, page: 0, medium: Medium::Text }
    }

    /// Says whether the block has words of its own. Every word that is read lies in exactly one such block. A table
    /// only holds others, and a cell is part of its row.
    pub fn holds_text(&self) -> bool {
        !matches!(self.kind, BlockKind::Table | BlockKind::Cell)
    }
}
