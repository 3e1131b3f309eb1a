//! Gathers a marked-up document's words into blocks, as its parser meets them.

use std::collections::BTreeMap;

use lectern_text::outline::BlockKind;

use super::Document;
use super::builder::Builder;
use super::grid::{Grid, GridCell};
use super::links::telling_target;

/// What the file holds and the stored text lacks, which is worth telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Code,
    Formula,
    Struck,
    Hidden,
    Embedded,
    FootnoteMark,
}

#[derive(Default)]
pub struct Prose {
    omitted: BTreeMap<Omission, usize>,
    built: Builder,
    /// The words of the block or cell that is open.
    block: String,
    /// What the next words are, if not a paragraph, with its level and its marker.
    marked: Option<(BlockKind, u32, String)>,
    /// How many lists are open.
    pub list_depth: u32,
    /// Its paragraphs are footnotes.
    pub is_in_notes: bool,
    /// Innermost last.
    tables: Vec<OpenTable>,
}

#[derive(Default)]
struct OpenTable {
    grid: Grid,
    row: Vec<GridCell>,
    /// What the cell that holds this table had before it.
    outer_words: String,
}

pub fn collapsed(text: &str) -> String {
    let visible = text.replace(['\0', '\u{AD}', '\u{200B}', '\u{FEFF}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Raised text as it is written after `before`, so that ten to the sixth does not become 106. A number after
/// punctuation marks a footnote, and would hide the sentence's end; only then is the result shorter than `text`.
pub fn raised(before: &str, text: &str) -> String {
    let is_number = text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '−' | '+'));
    match is_number {
        true if text.trim().len() == 2 && ends_with_price(before) => text.into(),
        true if before.ends_with(['.', ',', ';', ':', '!', '?', '”']) => {
            text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ',' | '–')).into()
        }
        true => format!("^{text}"),
        false => text.into(),
    }
}

/// Such as `$19.`, whose cents are often raised.
fn ends_with_price(text: &str) -> bool {
    let Some(whole) = text.strip_suffix(['.', ',']) else { return false };
    let before = whole.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    before.len() < whole.len() && before.trim_end().ends_with(['$', '€', '£', '¥', '₹'])
}

impl Omission {
    pub fn remark(self, places: usize) -> String {
        let what = match self {
            Self::Code => "code or preformatted text",
            Self::Formula => "mathematics",
            Self::Struck => "struck-out text",
            Self::Hidden => "hidden text",
            Self::FootnoteMark => "a raised number after punctuation, taken for a footnote's mark",
            Self::Embedded => "the text of another file within it",
        };
        format!("has {what}, which is not read (places: {places})")
    }
}

impl Prose {
    pub fn push(&mut self, text: &str) {
        let mut text = text.to_owned();
        for _ in 0..lectern_text::invisible::remove(&mut text) {
            self.omit(Omission::Hidden);
        }
        self.block.push_str(&text);
    }

    pub fn push_raised(&mut self, text: &str) {
        let written = raised(&self.block, text);
        if written.len() < text.len() {
            self.omit(Omission::FootnoteMark);
        }
        self.push(&written);
    }

    pub fn omit(&mut self, omission: Omission) {
        *self.omitted.entry(omission).or_default() += 1;
        match omission {
            Omission::Code | Omission::Embedded => {
                self.end_block();
                // The words before it introduce it, and not what comes next.
                if self.tables.is_empty() {
                    self.built.block(BlockKind::Note, self.list_depth, "", "");
                }
            }
            Omission::Formula => self.push("[formula]"),
            Omission::Struck | Omission::Hidden | Omission::FootnoteMark => {}
        }
    }

    /// Where the open block has got to, for [`Self::end_link`] and [`Self::end_code`].
    pub fn position(&self) -> (usize, usize) {
        (self.built.blocks.len(), self.block.len())
    }

    fn words_since(&self, (blocks, start): (usize, usize)) -> Option<&str> {
        self.block.get(start..).filter(|_| blocks == self.built.blocks.len())
    }

    /// A heading's words are often a name, which a target would spoil.
    pub fn end_link(&mut self, began: (usize, usize), target: &str) {
        let is_heading = matches!(self.marked, Some((BlockKind::Heading, ..)));
        let words = self.words_since(began).map(collapsed).unwrap_or_default();
        if let Some(target) = telling_target(&words, target).filter(|_| !is_heading) {
            self.block += &format!(" ({target})");
        }
    }

    /// Code that touches a word keeps its backticks, so that the two do not become one word.
    pub fn end_code(&mut self, began: (usize, usize), touches_next_word: bool) {
        if self.words_since(began).is_some_and(|code| !code.trim().is_empty())
            && (touches_next_word || self.block[..began.1].ends_with(char::is_alphanumeric))
        {
            self.block.insert(began.1, '`');
            self.block.push('`');
        }
    }

    pub fn mark_heading(&mut self, level: usize) {
        let level = level.clamp(1, 6);
        self.marked = Some((BlockKind::Heading, level as u32, "#".repeat(level) + " "));
    }

    /// An item with no words of its own still keeps its inner items from the item before it.
    pub fn mark_item(&mut self, number: Option<u64>) {
        if let Some((BlockKind::ListItem, level, _)) = self.marked.take()
            && level < self.list_depth
            && self.tables.is_empty()
        {
            self.built.block(BlockKind::ListItem, level, "", "");
        }
        // In a cell, items run on.
        if !self.tables.is_empty() && !self.block.trim().is_empty() {
            self.block.truncate(self.block.trim_end().len());
            self.block += ", ";
        }
        let marker = number.map_or("- ".into(), |number| format!("{number}. "));
        self.marked = Some((BlockKind::ListItem, self.list_depth.max(1), marker));
    }

    pub fn mark_caption(&mut self) {
        self.marked = Some((BlockKind::Caption, self.list_depth, String::new()));
    }

    /// Ends a heading or an item, which may have had no words.
    pub fn end_marked(&mut self) {
        self.end_block();
        self.marked = None;
    }

    /// Within a table's cell, blocks run on.
    pub fn end_block(&mut self) {
        if !self.tables.is_empty() {
            self.marked = None;
            return self.block.push(' ');
        }
        let words = collapsed(&std::mem::take(&mut self.block));
        if !words.is_empty() {
            let usual = if self.is_in_notes { BlockKind::Note } else { BlockKind::Paragraph };
            let (kind, level, marker) = self.marked.take().unwrap_or((usual, self.list_depth, String::new()));
            self.built.block(kind, level, &marker, &words);
        }
    }

    pub fn begin_table(&mut self) {
        self.end_marked();
        self.tables.push(OpenTable { outer_words: std::mem::take(&mut self.block), ..OpenTable::default() });
    }

    pub fn end_caption(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.grid.caption = collapsed(&std::mem::take(&mut self.block));
        }
    }

    /// The cell gets the words that have been gathered.
    pub fn end_cell(&mut self, cell: GridCell) {
        if let Some(table) = self.tables.last_mut() {
            table.row.push(GridCell { text: collapsed(&std::mem::take(&mut self.block)), ..cell });
        }
    }

    pub fn end_row(&mut self) {
        if let Some(table) = self.tables.last_mut().filter(|table| !table.row.is_empty()) {
            table.grid.rows.push(std::mem::take(&mut table.row));
        }
    }

    pub fn end_table(&mut self) {
        if let Some(table) = self.tables.pop() {
            self.block = table.outer_words;
            self.add_table(table.grid);
        }
    }

    /// A table inside a cell becomes that cell's words, so that it stays with its row.
    pub fn add_table(&mut self, grid: Grid) {
        if self.tables.is_empty() {
            return self.built.table(grid, self.list_depth);
        }
        let mut inner = Builder::default();
        inner.table(grid, 0);
        for line in inner.text.lines().filter(|line| !line.is_empty()) {
            self.block += &format!(" ({line})");
        }
    }

    pub fn finish(mut self, remarks: &mut Vec<String>) -> Document {
        self.tables.clear();
        self.end_block();
        remarks.extend(self.omitted.iter().map(|(omission, places)| omission.remark(*places)));
        remarks.extend(self.built.remarks());
        Document { text: self.built.text, blocks: self.built.blocks, ..Document::default() }
    }
}
