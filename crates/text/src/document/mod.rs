//! A revision's text with its outline: each unit, its surroundings and its place.
//!
//! The text `"# Staff\n\nAnn left. She is missed."` has three units. The last, "She is missed.", has the heading "Staff"
//! as its surroundings and "Ann" as its antecedent, and its place in words is "under “Staff”".

mod antecedents;
mod dating;
mod surroundings;
mod tree;

use std::ops::Range;
use std::sync::OnceLock;

pub use dating::date_among;
use lectern_logic::location::{Location, Medium, Surrounding, SurroundingKind};
use lectern_logic::time::Date;
use sha2::{Digest, Sha256};
use tree::Node;

use crate::flow::clipped;
use crate::offsets::Offsets;
use crate::outline::{Block, BlockKind, Outline};
use crate::values::Conventions;

/// A text with its blocks and units, and with which block stands under which.
pub struct Document<'a> {
    pub title: &'a str,
    pub blocks: Vec<Block>,
    pub units: Vec<Unit<'a>>,
    offsets: Offsets<'a>,
    /// Each block's place in the tree, by the block's index.
    nodes: Vec<Node>,
    /// Where each form feed stands, in code points.
    page_ends: Vec<usize>,
    conventions: OnceLock<Conventions>,
    date: OnceLock<Option<Date>>,
}

impl<'a> Document<'a> {
    /// Joins a text to its outline, which must have been made for that text.
    pub fn new(title: &'a str, text: &'a str, outline: Outline) -> Self {
        let offsets = Offsets::of(text);
        let blocks = outline.blocks;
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
        Self {
            title,
            blocks,
            units,
            offsets,
            nodes,
            page_ends,
            conventions: OnceLock::new(),
            date: OnceLock::new(),
        }
    }

    /// Makes an untitled document of a short text, finding its blocks from blank lines and markers.
    pub fn of_plain_text(text: &'a str) -> Self {
        Self::new("", text, Outline::of_plain_text(text))
    }

    /// Gives the whole text, which every span refers to.
    pub fn text(&self) -> &'a str {
        self.offsets.text
    }

    /// Gives the way in which the text writes its numbers and dates.
    pub fn conventions(&self) -> Conventions {
        *self.conventions.get_or_init(|| Conventions::of(self.text()))
    }

    /// Gives the table that converts between the text's bytes and its code points.
    pub fn offsets(&self) -> &Offsets<'a> {
        &self.offsets
    }

    /// Gives the hash of the unit's words and surroundings.
    pub fn key(&self, unit: &Unit) -> UnitKey {
        UnitKey::new(unit.text, &self.surroundings(unit))
    }

    /// Gives the block that this one stands under.
    pub fn parent(&self, block: usize) -> Option<usize> {
        self.nodes[block].parent
    }

    /// Gives the block of the heading that the unit is, or else of the nearest heading above it.
    pub fn section(&self, unit: &Unit) -> Option<usize> {
        self.nodes[unit.block].section
    }

    /// Says whether a lead-in makes the unit one of a list. A heading may have one too.
    pub fn has_lead_in(&self, unit: &Unit) -> bool {
        self.nodes[unit.block].lead_in.is_some()
    }

    /// Gives the first unit that ends after this code point.
    pub fn unit_at(&self, point: usize) -> Option<&Unit<'a>> {
        self.units.get(self.units.partition_point(|unit| unit.span.end <= point))
    }

    /// Gives the cells that lie in a row's unit, wholly or in part.
    pub fn cells(&self, unit: &Unit) -> Vec<Cell<'a>> {
        let own = self.cells_of_row(unit.block);
        let own = &own[own.partition_point(|cell| cell.span.end <= unit.span.start)..];
        own.iter().take_while(|cell| cell.span.start < unit.span.end).map(|cell| self.cell(cell)).collect()
    }

    /// Gives all the cells of the unit's row, of which a long row's unit has only some.
    pub fn whole_row(&self, unit: &Unit) -> Vec<Cell<'a>> {
        self.cells_of_row(unit.block).iter().map(|cell| self.cell(cell)).collect()
    }

    /// Gives the cell that says what the unit's row is about, unless that cell is empty.
    pub fn key_cell(&self, unit: &Unit) -> Option<Cell<'a>> {
        let column = self.nodes[self.parent(unit.block)?].key_column;
        let cells = self.cells_of_row(unit.block);
        let found = cells.get(cells.partition_point(|cell| cell.number < column));
        found.filter(|cell| cell.number == column).map(|cell| self.cell(cell))
    }

    /// Gives the unit's page, table, row and surroundings. The column is left out, since it depends on the line that
    /// cites the unit.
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
            document_date: self.date_at(unit),
            ..Location::default()
        }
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
}

/// The amount of text that is read at once: a sentence, a heading, a list item, a table's row or a field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unit<'a> {
    /// Its place among the document's units, from 0.
    pub index: usize,
    pub text: &'a str,
    /// Where it stands in the text, in code points.
    pub span: Range<usize>,
    /// The index of its block.
    pub block: usize,
    /// The kind of its block.
    pub kind: BlockKind,
}

impl Unit<'_> {
    /// Says whether the unit is a heading, or a sentence of a long one.
    pub fn is_heading(&self) -> bool {
        self.kind == BlockKind::Heading
    }

    /// Says whether the unit is a table's row or a field, which refers to nothing before it.
    pub fn is_tabular(&self) -> bool {
        matches!(self.kind, BlockKind::Row | BlockKind::Field)
    }
}

/// A hash by which a unit is known across revisions. Two units have the same key if they have the same words in the
/// same surroundings, however they are wrapped and wherever they stand. This is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitKey(pub [u8; 16]);

impl UnitKey {
    /// Hashes a unit's words with the kind and the words of each of its surroundings.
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
    /// The header of its column, which is empty if there is none.
    pub header: &'a str,
    pub value: &'a str,
    /// Where its value stands, in code points.
    pub span: Range<usize>,
}

/// Puts a location in a few words, such as "page 2, under “Staff”, table 1, row 3".
pub fn place_in_words(location: &Location) -> String {
    let numbered = |noun: &str, number: u32| (number > 0).then(|| format!("{noun} {number}"));
    let heading = location.surroundings.iter().rfind(|around| around.kind == SurroundingKind::Heading);
    let header = String::from_iter(location.column_header.chars().take(40));
    let named_column = if header.is_empty() { None } else { Some(format!("column “{header}”")) };
    let page = match location.medium {
        Medium::Scan => "scanned page",
        Medium::Slide => "slide",
        Medium::Text | Medium::Sheet => "page",
    };
    let parts = match location.medium {
        Medium::Sheet => vec![
            location.sheet().map(|name| format!("sheet “{}”", clipped(name))),
            location.cell().map(|cell| format!("cell {cell}")).or(numbered("row", location.row)),
            named_column,
        ],
        _ => vec![
            numbered(page, location.page),
            heading.map(|heading| format!("under “{}”", clipped(&heading.text))),
            numbered("table", location.table),
            numbered("row", location.row),
            named_column.or(numbered("column", location.column)),
        ],
    };
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
