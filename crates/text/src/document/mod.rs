//! A revision's text with its outline: each unit, its surroundings and its place.

mod surroundings;
mod tree;

use std::ops::Range;

use lectern_logic::location::{Location, Medium, Surrounding, SurroundingKind};
use sha2::{Digest, Sha256};
use tree::Node;

use crate::flow::clipped;
use crate::offsets::Offsets;
use crate::outline::{Block, BlockKind, Outline};
use crate::references::{antecedents, references_of_lead_in};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unit<'a> {
    pub index: usize,
    pub text: &'a str,
    /// In code points.
    pub span: Range<usize>,
    /// The index of its block.
    pub block: usize,
    /// Its block's.
    pub kind: BlockKind,
}

impl Unit<'_> {
    pub fn is_heading(&self) -> bool {
        self.kind == BlockKind::Heading
    }

    pub fn is_tabular(&self) -> bool {
        matches!(self.kind, BlockKind::Row | BlockKind::Field)
    }
}

/// Two units have the same key if they have the same words in the same surroundings, however they are wrapped and
/// wherever they stand. This is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitKey(pub [u8; 16]);

impl UnitKey {
    pub fn new(words: &str, surroundings: &[Surrounding]) -> Self {
        let mut hash = Sha256::new();
        let around = surroundings.iter().map(|around| (around.kind.as_str(), around.text.as_str()));
        for (kind, text) in around.chain([("unit", words)]) {
            hash.update([1]);
            hash.update(kind);
            for word in text.split_whitespace() {
                hash.update([0]);
                hash.update(word);
            }
        }
        let digest = hash.finalize();
        Self(std::array::from_fn(|place| digest[place]))
    }
}

/// One cell of a row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cell<'a> {
    pub column: u32,
    /// Empty if its column has none.
    pub header: &'a str,
    pub value: &'a str,
    /// Of its value.
    pub span: Range<usize>,
}

pub struct Document<'a> {
    pub title: &'a str,
    pub blocks: Vec<Block>,
    pub units: Vec<Unit<'a>>,
    offsets: Offsets<'a>,
    /// One for each block.
    nodes: Vec<Node>,
    /// In code points.
    page_ends: Vec<usize>,
}

impl<'a> Document<'a> {
    /// The outline is one that was made for this text.
    pub fn new(title: &'a str, text: &'a str, outline: Outline) -> Self {
        let (offsets, blocks) = (Offsets::of(text), outline.blocks);
        let mut holders = blocks.iter().enumerate().filter(|(_, block)| block.holds_text()).peekable();
        let mut units = Vec::with_capacity(outline.units.len());
        for span in outline.units {
            while holders.next_if(|(_, block)| block.span.end < span.end).is_some() {}
            if let (Some((block, holder)), Some(text)) = (holders.peek(), offsets.cut(&span)) {
                units.push(Unit { index: units.len(), text, span, block: *block, kind: holder.kind });
            }
        }
        let page_ends = text.match_indices('\x0C').map(|(byte, _)| offsets.point(byte)).collect();
        let nodes = tree::nodes(&offsets, &blocks, &units);
        Self { title, blocks, units, offsets, nodes, page_ends }
    }

    pub fn of_plain_text(text: &'a str) -> Self {
        Self::new("", text, Outline::of_plain_text(text))
    }

    pub fn text(&self) -> &'a str {
        self.offsets.text
    }

    pub fn offsets(&self) -> &Offsets<'a> {
        &self.offsets
    }

    pub fn key(&self, unit: &Unit) -> UnitKey {
        UnitKey::new(unit.text, &self.surroundings(unit))
    }

    /// The block that this one stands under.
    pub fn parent(&self, block: usize) -> Option<usize> {
        self.nodes[block].parent
    }

    /// The heading that the unit is, or else the nearest above it.
    pub fn section(&self, unit: &Unit) -> Option<usize> {
        self.nodes[unit.block].section
    }

    /// Whether a lead-in makes the unit one of a list, as it may a heading.
    pub fn has_lead_in(&self, unit: &Unit) -> bool {
        self.nodes[unit.block].lead_in.is_some()
    }

    /// The names that the unit's lead-in may refer back to, as "They own:" does.
    pub fn antecedents_of_lead_in(&self, unit: &Unit) -> Vec<&'a str> {
        let table = self.parent(unit.block).filter(|parent| self.blocks[*parent].kind == BlockKind::Table);
        let introduced = table.or(self.nodes[unit.block].outermost_item).unwrap_or(unit.block);
        let last = self.nodes[introduced].lead_in.as_ref().and_then(|lead_in| self.unit_at(lead_in.end - 1));
        let last = last.filter(|last| references_of_lead_in(last.text) > 0);
        last.map(|last| antecedents(&self.units[..=last.index])).unwrap_or_default()
    }

    /// The names that the unit or its lead-in may refer back to, by the text alone.
    pub fn antecedents(&self, unit: &Unit) -> Vec<&'a str> {
        [antecedents(&self.units[..=unit.index]), self.antecedents_of_lead_in(unit)].concat()
    }

    /// The first unit that ends after this code point.
    pub fn unit_at(&self, point: usize) -> Option<&Unit<'a>> {
        self.units.get(self.units.partition_point(|unit| unit.span.end <= point))
    }

    /// The cells that lie in a row's unit, wholly or in part.
    pub fn cells(&self, unit: &Unit) -> Vec<Cell<'a>> {
        let own = self.cells_of_row(unit.block);
        let own = &own[own.partition_point(|cell| cell.span.end <= unit.span.start)..];
        own.iter().take_while(|cell| cell.span.start < unit.span.end).map(|cell| self.cell(cell)).collect()
    }

    /// The cell that says what the unit's row is about, unless it is empty.
    pub fn key_cell(&self, unit: &Unit) -> Option<Cell<'a>> {
        let (column, cells) =
            (self.nodes[self.parent(unit.block)?].key_column, self.cells_of_row(unit.block));
        let found = cells.get(cells.partition_point(|cell| cell.number < column));
        found.filter(|cell| cell.number == column).map(|cell| self.cell(cell))
    }

    fn cell(&self, block: &Block) -> Cell<'a> {
        Cell {
            column: block.number,
            header: block.label.as_ref().map_or("", |label| self.cut(label)),
            value: self.cut(&block.span),
            span: block.span.clone(),
        }
    }

    fn cells_of_row(&self, row: usize) -> &[Block] {
        &self.blocks[row + 1..][..self.nodes[row].cells]
    }

    fn cut(&self, span: &Range<usize>) -> &'a str {
        self.offsets.cut(span).unwrap_or_default()
    }

    /// It has no column, since that depends on the line.
    pub fn location(&self, unit: &Unit) -> Location {
        let (block, node) = (&self.blocks[unit.block], &self.nodes[unit.block]);
        // A paragraph may run on over the end of its page.
        let ends_before = |point: usize| self.page_ends.partition_point(|end| *end < point);
        let turned = (ends_before(unit.span.start) - ends_before(block.span.start)) as u32;
        Location {
            page: if block.page == 0 { 0 } else { block.page.saturating_add(turned) },
            medium: block.medium,
            table: node.table,
            row: if unit.is_tabular() { block.number } else { 0 },
            surroundings: self.surroundings(unit),
            ..Location::default()
        }
    }
}

fn page_noun(medium: Medium) -> &'static str {
    match medium {
        Medium::Scan => "scanned page",
        Medium::Slide => "slide",
        Medium::Text | Medium::Sheet => "page",
    }
}

/// A location in a few words, such as "page 2, under “Staff”, table 1, row 3".
pub fn place_in_words(location: &Location) -> String {
    let numbered = |noun: &str, number: u32| (number > 0).then(|| format!("{noun} {number}"));
    let heading = location.surroundings.iter().rfind(|around| around.kind == SurroundingKind::Heading);
    let column = match location.column_header.as_str() {
        "" => numbered("column", location.column),
        header => Some(format!("column “{}”", String::from_iter(header.chars().take(40)))),
    };
    let parts = match location.medium {
        Medium::Sheet => vec![
            location.sheet().map(|name| format!("sheet “{}”", clipped(name))),
            location.cell().map(|cell| format!("cell {cell}")).or(numbered("row", location.row)),
            column.filter(|_| !location.column_header.is_empty()),
        ],
        medium => vec![
            numbered(page_noun(medium), location.page),
            heading.map(|heading| format!("under “{}”", clipped(&heading.text))),
            numbered("table", location.table),
            numbered("row", location.row),
            column,
        ],
    };
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
