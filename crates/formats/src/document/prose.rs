//! Gathers a marked-up document's words into blocks, as its parser meets them.

use std::collections::BTreeSet;

use lectern_logic::location::Medium;
use lectern_text::outline::BlockKind;

use super::Document;
use super::builder::Builder;
use super::grid::{Grid, GridCell};
use super::headers::{self, FirstRow};
use super::links::informative_target;
use super::omission::{Guess, Omission, Omissions};
use super::symbols;
use super::wrapping::{runs_on, starts_within_a_sentence};

/// This stands in the open block for a line break, until it is known what follows.
const LINE_BREAK: char = '\u{1F}';
/// This stands in the open block for a tab.
const TAB: char = '\u{1E}';

/// A document that is being written. A parser pushes words into the open block, and says where each block ends.
#[derive(Default)]
pub struct Prose {
    pub omitted: Omissions,
    pub guesses: BTreeSet<Guess>,
    built: Builder,
    /// The words of the block or cell that is open.
    block: String,
    /// The raised text that the block ends in, which may come in several pieces.
    raised: Option<RaisedRun>,
    /// What the next words are, if not a paragraph, with its level and its marker.
    marked: Option<(BlockKind, u32, String)>,
    /// How many lists are open.
    pub list_depth: u32,
    /// The paragraphs that come next are footnotes.
    pub is_in_notes: bool,
    /// The tables that are open, innermost last.
    tables: Vec<OpenTable>,
}

struct RaisedRun {
    /// The byte of the open block where the run starts.
    start: usize,
    /// What [`Prose::position`] gave after the run.
    end: (usize, usize),
    text: String,
    is_counted: bool,
}

#[derive(Default)]
struct OpenTable {
    grid: Grid,
    row: Vec<GridCell>,
    /// What the cell that holds this table had before it.
    outer_words: String,
}

impl Prose {
    /// Gives the text without colour codes or invisible characters, and counts the latter as hidden text.
    pub fn visible(&mut self, text: &str) -> String {
        let mut text = console::strip_ansi_codes(text).into_owned();
        self.omitted.add(Omission::Hidden, lectern_text::invisible::remove(&mut text));
        text
    }

    /// Adds words to the open block.
    pub fn push(&mut self, text: &str) {
        let text = self.visible(text).replace(['\n', LINE_BREAK, TAB], " ");
        // A raised number before a slash is the top of a fraction, and not a power.
        if let Some(run) = &self.raised
            && run.end == self.position()
            && text.starts_with(['/', '⁄'])
            && !text.contains(char::is_alphabetic)
            && self.block[..run.start].ends_with(|c: char| c.is_ascii_digit() || c == ' ')
            && self.block[run.start..].starts_with('^')
        {
            self.block.replace_range(run.start..=run.start, " ");
        }
        self.block.push_str(&text);
    }

    /// Adds words as their font draws them. A font of symbols draws µ for "m".
    pub fn push_in_font(&mut self, text: &str, font: &str) {
        let drawn = symbols::drawn(text, font);
        let unknown = drawn.matches('\u{FFFD}').count() - text.matches('\u{FFFD}').count();
        self.omitted.add(Omission::Symbol, unknown);
        self.push(&drawn);
    }

    /// Adds a subscript. A lowered digit is kept apart from the digits before it.
    pub fn push_lowered(&mut self, text: &str) {
        let is_digit = |c: char| c.is_ascii_digit();
        if self.block.ends_with(is_digit) && text.starts_with(is_digit) {
            self.block.push('_');
        }
        self.push(text);
    }

    /// Adds a gap that may part two columns.
    pub fn push_tab(&mut self) {
        self.block.push(TAB);
    }

    /// Adds ☒ or ☐.
    pub fn push_check_box(&mut self, is_checked: bool) {
        self.push(if is_checked { "☒" } else { "☐" });
    }

    /// Adds a superscript, which may go on from the one just before it.
    pub fn push_raised(&mut self, text: &str) {
        let here = self.position();
        let mut run = match self.raised.take() {
            Some(run) if run.end == here => run,
            _ => RaisedRun { start: self.block.len(), end: here, text: String::new(), is_counted: false },
        };
        run.text += text;
        self.block.truncate(run.start);
        let written = raised(&self.block, &run.text);
        if written.len() < run.text.len() && !run.is_counted {
            run.is_counted = true;
            self.omit(Omission::FootnoteMark);
        }
        self.push(&written);
        self.raised = Some(RaisedRun { end: self.position(), ..run });
    }

    /// Adds a line break, which ends the block unless a sentence runs on across it.
    pub fn break_line(&mut self) {
        self.block.push(LINE_BREAK);
    }

    /// Puts the next blocks on this page. It starts with a heading, even an empty one, which ends the last page's.
    pub fn start_page(&mut self, page: usize, medium: Medium, heading: &str) {
        self.end_marked();
        self.built.page = page as u32;
        self.built.medium = medium;
        let heading = self.visible(heading);
        self.built.block(BlockKind::Heading, 1, "# ", &collapsed(&heading));
    }

    /// Adds the words and ends their block.
    pub fn add_paragraph(&mut self, words: &str) {
        self.push(words);
        self.end_marked();
    }

    /// Adds a name and its value, unless the value is empty.
    pub fn add_field(&mut self, name: &str, value: &str) {
        let value = collapsed(&self.visible(value));
        if !value.is_empty() {
            self.built.field(name, &value);
        }
    }

    /// Counts one thing as left out, and writes its stand-in if it has one.
    pub fn omit(&mut self, omission: Omission) {
        self.omitted.add(omission, 1);
        match omission {
            Omission::Code | Omission::Embedded => {
                self.end_block();
                // The words before it introduce it, and not what comes next.
                if self.tables.is_empty() {
                    self.built.block(BlockKind::Note, self.list_depth, "", "");
                }
            }
            Omission::Formula => self.push("[formula]"),
            Omission::Symbol => self.push("\u{FFFD}"),
            _ => {}
        }
    }

    /// Says where the open block has got to, for [`Self::end_link`] and [`Self::end_code`].
    pub fn position(&self) -> (usize, usize) {
        (self.built.blocks.len(), self.block.len())
    }

    fn words_since(&self, (blocks, start): (usize, usize)) -> &str {
        if blocks == self.built.blocks.len() { self.block.get(start..).unwrap_or_default() } else { "" }
    }

    /// Adds a link's target after its words, except in a heading, whose words are often a name that a target would
    /// spoil.
    pub fn end_link(&mut self, began: (usize, usize), target: &str) {
        let is_heading = matches!(self.marked, Some((BlockKind::Heading, ..)));
        let words = collapsed(self.words_since(began));
        if !is_heading && let Some(target) = informative_target(&words, target) {
            self.block += &format!(" ({target})");
        }
    }

    /// Ends inline code. Code that touches a word keeps its backticks, so that the two do not become one word.
    pub fn end_code(&mut self, began: (usize, usize), touches_next_word: bool) {
        if !self.words_since(began).trim().is_empty()
            && (touches_next_word || self.block[..began.1].ends_with(char::is_alphanumeric))
        {
            self.block.insert(began.1, '`');
            self.block.push('`');
        }
    }

    /// Makes the next words a heading.
    pub fn mark_heading(&mut self, level: usize) {
        let level = level.clamp(1, 6);
        self.marked = Some((BlockKind::Heading, level as u32, "#".repeat(level) + " "));
    }

    /// Makes the next words a list item. An item with no words of its own still keeps its inner items from the item
    /// before it.
    pub fn mark_item(&mut self, number: Option<String>) {
        if let Some((BlockKind::ListItem, level, _)) = self.marked.take()
            && level < self.list_depth
            && self.tables.is_empty()
        {
            self.built.block(BlockKind::ListItem, level, "", "");
        }
        // In a cell, items run on.
        if !self.tables.is_empty() && !collapsed(&self.block).is_empty() {
            self.block = cell_text(&self.block) + ", ";
        }
        let marker = number.map_or("- ".into(), |number| collapsed(&self.visible(&number)) + " ");
        self.marked = Some((BlockKind::ListItem, self.list_depth.max(1), marker));
    }

    /// Makes the next words a figure's caption.
    pub fn mark_caption(&mut self) {
        self.marked = Some((BlockKind::Caption, self.list_depth, String::new()));
    }

    /// Ends a heading or an item, which may have had no words.
    pub fn end_marked(&mut self) {
        self.end_block();
        self.marked = None;
    }

    /// Writes the open block. Within a table's cell it only breaks the line, since blocks there run on.
    pub fn end_block(&mut self) {
        if !self.tables.is_empty() {
            self.marked = None;
            return self.break_line();
        }
        let block = std::mem::take(&mut self.block);
        let is_one_line = matches!(self.marked, Some((BlockKind::Heading | BlockKind::Caption, ..)));
        let lines = if is_one_line { vec![collapsed(&block)] } else { lines(&block) };
        for words in lines.into_iter().filter(|words| !words.is_empty()) {
            let usual = if self.is_in_notes { BlockKind::Note } else { BlockKind::Paragraph };
            let (kind, level, marker) = self.marked.take().unwrap_or((usual, self.list_depth, String::new()));
            self.built.block(kind, level, &marker, &words);
        }
    }

    /// Opens a table, which may be inside the cell of another.
    pub fn begin_table(&mut self) {
        self.end_marked();
        self.tables.push(OpenTable { outer_words: std::mem::take(&mut self.block), ..OpenTable::default() });
    }

    /// Makes the words that have been gathered the open table's caption.
    pub fn end_caption(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.grid.caption = collapsed(&std::mem::take(&mut self.block));
        }
    }

    /// Adds the cell to the open row, with the words that have been gathered.
    pub fn end_cell(&mut self, cell: GridCell) {
        if let Some(table) = self.tables.last_mut() {
            let block = std::mem::take(&mut self.block);
            let text = if cell.is_header { collapsed(&block) } else { cell_text(&block) };
            table.row.push(GridCell { text, ..cell });
        }
    }

    /// Adds the open row to its table, unless it has no cells.
    pub fn end_row(&mut self) {
        if let Some(table) = self.tables.last_mut().filter(|table| !table.row.is_empty()) {
            table.grid.rows.push(std::mem::take(&mut table.row));
        }
    }

    /// Writes the open table. If no cell was given as a header, a first row in bold is one. So is a plain one, if that
    /// is expected.
    pub fn end_table(&mut self, first_row: FirstRow) {
        let Some(mut table) = self.tables.pop() else { return };
        let rows = &mut table.grid.rows;
        let has_headers = rows.iter().flatten().any(|cell| cell.is_header && !cell.text.is_empty());
        let is_set_apart =
            first_row != FirstRow::Ordinary || rows.first().is_some_and(|first| headers::is_bold(first));
        if !has_headers && is_set_apart && headers::starts_with_headers(rows, true) {
            if (first_row == FirstRow::UsuallyHeaders || rows[0].len() == 2) && headers::are_a_guess(rows) {
                self.guesses.insert(Guess::PlainHeaders);
            }
            headers::mark(rows);
        }
        self.block = table.outer_words;
        self.add_table(table.grid);
    }

    /// Writes a whole table. One inside a cell becomes that cell's words, so that it stays with its row.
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

    /// Gives the document, and adds remarks on what was left out or guessed.
    pub fn finish(mut self, remarks: &mut Vec<String>) -> Document {
        self.tables.clear();
        self.end_block();
        remarks.extend(self.omitted.remarks());
        remarks.extend(self.guesses.iter().map(Guess::to_string));
        remarks.extend(self.built.remarks());
        Document { text: self.built.text, blocks: self.built.blocks, ..Document::default() }
    }
}

/// Gives the text's words with one space between each two, and without soft hyphens or characters of no width.
pub fn collapsed(text: &str) -> String {
    let visible = text.replace(['\0', '\u{AD}', '\u{200B}', '\u{FEFF}'], "");
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Joins the lines of a cell with commas, so that two names do not become one.
pub fn cell_text(block: &str) -> String {
    let mut text = String::new();
    for line in lines(&block.replace('\n', &LINE_BREAK.to_string())) {
        let has_a_stop = text.ends_with(['.', ',', ';', ':', '!', '?']) || line.starts_with(['(', ',']);
        let line = if text.ends_with(',') { line.trim_start_matches([',', ' ']) } else { &line };
        if !text.is_empty() {
            text += if has_a_stop { " " } else { ", " };
        }
        text += line;
    }
    text
}

/// Cuts a block at its line breaks, except for those within a sentence.
fn lines(block: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for line in block.split(LINE_BREAK).map(without_tabs).filter(|line| !line.is_empty()) {
        match lines.last_mut() {
            Some(last) if runs_on(last, &line) => last.extend([" ", &line]),
            _ => lines.push(line),
        }
    }
    lines
}

/// Replaces a line's tabs. What a tab sets apart is kept apart, so that 12 and 500 do not become one number.
fn without_tabs(line: &str) -> String {
    let mut text = String::new();
    for piece in line.split(TAB).map(collapsed).filter(|piece| !piece.is_empty()) {
        let is_numbering = text.len() <= 1 || text.chars().all(|c| c.is_ascii_digit() || c == '.');
        let is_a_column = text.ends_with(char::is_alphanumeric) && !starts_within_a_sentence(&piece);
        if is_a_column && (!is_numbering || piece.starts_with(|c: char| c.is_ascii_digit())) {
            text.push(';');
        }
        if !text.is_empty() {
            text.push(' ');
        }
        text += &piece;
    }
    text
}

/// Gives raised text as it is written after `before`, so that ten to the sixth does not become 106. A number after
/// punctuation marks a footnote, and would hide the sentence's end; only then is the result shorter than `text`.
pub fn raised(before: &str, text: &str) -> String {
    let is_number = text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '−' | '+'));
    if !is_number || text.trim().len() == 2 && ends_with_price(before) {
        text.into()
    } else if before.ends_with(['.', ',', ';', ':', '!', '?', '”']) {
        text.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ',' | '–')).into()
    } else {
        format!("^{text}")
    }
}

/// Says whether the text ends in a price such as `$19.`, whose cents are often raised.
fn ends_with_price(text: &str) -> bool {
    let Some(whole) = text.strip_suffix(['.', ',']) else { return false };
    let before = whole.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    before.len() < whole.len() && before.trim_end().ends_with(['$', '€', '£', '¥', '₹'])
}
