//! Writes the stored text and its blocks together, so that every span is exact.

use std::collections::BTreeMap;
use std::ops::Range;

use lectern_logic::location::Medium;
use lectern_text::outline::{Block, BlockKind, MOST_BLOCKS};

use super::FILE_BYTES;
use super::grid::{Grid, GridLine, LabelledCell, Raggedness};
use super::omission::listed;

/// The text shows no deeper indent, though the blocks keep every level.
const DEEPEST_INDENT: u32 = 12;

/// A document's text and blocks, as far as they have been written.
#[derive(Default)]
pub struct Builder {
    pub text: String,
    pub blocks: Vec<Block>,
    /// The page that the next blocks are on.
    pub page: u32,
    pub medium: Medium,
    /// The text's length in code points.
    length: usize,
    tables: u32,
    /// The rows whose cells do not match their headers, each as "row 2 of table 1".
    ragged_rows: BTreeMap<Raggedness, Vec<String>>,
}

impl Builder {
    /// Writes a block. Its marker, such as `# ` or `- `, is there for a person who reads the text, and lies outside its
    /// span.
    pub fn block(&mut self, kind: BlockKind, level: u32, marker: &str, words: &str) {
        if !self.has_room() {
            return;
        }
        if !words.is_empty() {
            let follows_an_item = self.blocks.last().is_some_and(|last| last.kind == BlockKind::ListItem);
            self.start_line(kind == BlockKind::ListItem && follows_an_item);
            let indent = match kind {
                BlockKind::Heading => 0,
                BlockKind::ListItem => level.saturating_sub(1),
                _ => level,
            };
            self.write(&"  ".repeat(indent.min(DEEPEST_INDENT) as usize));
            self.write(marker);
        }
        let span = self.write(words);
        self.push(Block::new(kind, span, level));
    }

    /// Writes a name and its value, outside any table.
    pub fn field(&mut self, name: &str, value: &str) {
        self.start_line(self.blocks.last().is_some_and(|last| last.kind == BlockKind::Field));
        self.write_field(name, value, 0, 0);
    }

    /// Writes each row as a line, with each cell after its column's header, so that a row can be read and quoted alone.
    pub fn table(&mut self, grid: Grid, level: u32) {
        let first = self.blocks.len();
        let mut rows = 0;
        let columns_before = grid.columns_before as u32;
        self.push(Block::new(BlockKind::Table, 0..0, level));
        self.tables += 1;
        if !grid.caption.is_empty() {
            self.block(BlockKind::Caption, 0, "", &grid.caption);
        }
        grid.lines(|given_number, line| {
            let number = given_number.unwrap_or(rows + 1);
            let follows_closely = self.blocks.len() > first + 1;
            match line {
                GridLine::Band(text) if text.is_empty() => {}
                GridLine::Row { cells, .. } if cells.is_empty() => {}
                GridLine::Band(text) => {
                    self.start_line(false);
                    let span = self.write(&text);
                    self.push(Block { number, ..Block::new(BlockKind::Caption, span, level) });
                }
                GridLine::Field { name, value } => {
                    rows += 1;
                    self.start_line(follows_closely);
                    self.write_field(&name, &value, number, level);
                }
                GridLine::Row { cells, raggedness } => {
                    rows += 1;
                    self.start_line(follows_closely);
                    self.row(&cells, number, level, columns_before);
                    if let Some(raggedness) = raggedness {
                        let place = format!("row {number} of table {}", self.tables);
                        self.ragged_rows.entry(raggedness).or_default().push(place);
                    }
                }
            }
            self.has_room()
        });
        match self.blocks.get(first + 1) {
            Some(inner) => self.blocks[first].span = inner.span.start..self.length,
            None => {
                self.blocks.pop();
                self.tables -= 1;
            }
        }
    }

    /// Names the rows whose cells do not match their headers.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.ragged_rows
            .iter()
            .map(|(raggedness, rows)| format!("has rows with {raggedness}: {}", listed(rows)))
    }

    fn write(&mut self, text: &str) -> Range<usize> {
        let start = self.length;
        self.text += text;
        self.length += text.chars().count();
        start..self.length
    }

    fn push(&mut self, block: Block) {
        self.blocks.push(Block { page: self.page, medium: self.medium, ..block });
    }

    /// Says whether to go on writing. What is past a limit is refused later, so a file that swells is not written out
    /// to its end.
    fn has_room(&self) -> bool {
        self.text.len() <= FILE_BYTES && self.blocks.len() <= MOST_BLOCKS
    }

    fn start_line(&mut self, follows_closely: bool) {
        if !self.text.is_empty() {
            self.write(if follows_closely { "\n" } else { "\n\n" });
        }
    }

    fn write_field(&mut self, name: &str, value: &str, number: u32, level: u32) {
        let name = self.write(name);
        self.write(": ");
        let span = name.start..self.write(value).end;
        self.push(Block { number, label: Some(name), ..Block::new(BlockKind::Field, span, level) });
    }

    fn row(&mut self, cells: &[LabelledCell], number: u32, level: u32, columns_before: u32) {
        let row = self.blocks.len();
        let start = self.length;
        self.push(Block { number, ..Block::new(BlockKind::Row, start..start, level) });
        for cell in cells {
            if self.length > start {
                self.write("; ");
            }
            let mut label = None;
            if !cell.header.is_empty() {
                label = Some(self.write(&cell.header));
                self.write(": ");
            }
            let span = self.write(&cell.text);
            let number = columns_before + cell.column;
            self.push(Block { number, label, ..Block::new(BlockKind::Cell, span, level) });
        }
        self.blocks[row].span.end = self.length;
    }
}
