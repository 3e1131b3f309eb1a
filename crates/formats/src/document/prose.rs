//! Builds the stored text from a marked-up document's blocks, headings and tables.

use std::collections::BTreeMap;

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
    text: String,
    block: String,
    heading: Option<usize>,
    /// Innermost last.
    tables: Vec<Table>,
}

#[derive(Default)]
struct Table {
    header: Vec<String>,
    is_header_written: bool,
    row: Vec<String>,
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
        self.block.push_str(text);
    }

    pub fn push_raised(&mut self, text: &str) {
        let written = raised(&self.block, text);
        if written.len() < text.len() {
            self.omit(Omission::FootnoteMark);
        }
        self.block += &written;
    }

    pub fn omit(&mut self, omission: Omission) {
        *self.omitted.entry(omission).or_default() += 1;
        match omission {
            Omission::Code | Omission::Embedded => self.end_block(),
            Omission::Formula => self.push("[formula]"),
            Omission::Struck | Omission::Hidden | Omission::FootnoteMark => {}
        }
    }

    pub fn mark_heading(&mut self, level: usize) {
        self.heading = Some(level.clamp(1, 6));
    }

    /// Within a table's cell, blocks run on.
    pub fn end_block(&mut self) {
        if !self.tables.is_empty() {
            self.heading = None;
            return self.block.push(' ');
        }
        let block = collapsed(&std::mem::take(&mut self.block));
        let marks = self.heading.take().map(|level| "#".repeat(level) + " ").unwrap_or_default();
        self.write(&marks, &block);
    }

    fn write(&mut self, marks: &str, block: &str) {
        if !block.is_empty() {
            self.text.extend([if self.text.is_empty() { "" } else { "\n\n" }, marks, block]);
        }
    }

    pub fn begin_table(&mut self) {
        self.end_block();
        self.tables.push(Table::default());
    }

    pub fn end_cell(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.row.push(collapsed(&std::mem::take(&mut self.block)));
        }
    }

    /// A row is one block, with each cell after its column's header, so that it can be read alone.
    pub fn end_row(&mut self, is_header: bool) {
        let Some(table) = self.tables.last_mut() else { return };
        let row = std::mem::take(&mut table.row);
        if is_header && table.header.is_empty() {
            table.header = row;
            return;
        }
        // Merged cells would put a value under the wrong header.
        let header = if table.header.len() == row.len() { table.header.clone() } else { Vec::new() };
        let has_every_cell =
            header.iter().zip(&row).all(|(header, cell)| header.is_empty() || !cell.is_empty());
        table.is_header_written |= !header.is_empty() && has_every_cell;
        if header.is_empty() {
            self.write_header();
        }
        let header = |column: usize| header.get(column).filter(|header| !header.is_empty());
        let cells = row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = cells
            .map(|(column, cell)| header(column).map_or(cell.clone(), |header| format!("{header}: {cell}")))
            .collect();
        self.write("", &cells.join("; "));
    }

    /// A header that no row has used is a title, or the table's only row.
    fn write_header(&mut self) {
        let unwritten =
            self.tables.last_mut().filter(|table| !table.is_header_written && !table.header.is_empty());
        let Some(table) = unwritten else { return };
        table.is_header_written = true;
        let cells = Vec::from_iter(table.header.iter().filter(|cell| !cell.is_empty()).cloned());
        self.write("", &cells.join("; "));
    }

    pub fn end_table(&mut self) {
        self.write_header();
        self.tables.pop();
    }

    pub fn finish(mut self, remarks: &mut Vec<String>) -> String {
        self.tables.clear();
        self.end_block();
        remarks.extend(self.omitted.iter().map(|(omission, places)| omission.remark(*places)));
        self.text
    }
}
