//! Builds the stored text from a marked-up document's blocks, headings and tables.

#[derive(Default)]
pub struct Prose {
    text: String,
    block: String,
    heading: Option<usize>,
    /// Innermost last.
    tables: Vec<Table>,
}

#[derive(Default)]
struct Table {
    header: Vec<String>,
    row: Vec<String>,
}

pub fn collapsed(text: &str) -> String {
    let visible = text.replace(['\0', '\u{AD}', '\u{200B}', '\u{FEFF}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Prose {
    pub fn push(&mut self, text: &str) {
        self.block.push_str(text);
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
        let header = |column: usize| {
            table.header.get(column).filter(|header| !header.is_empty() && table.header.len() == row.len())
        };
        let cells = row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells: Vec<_> = cells
            .map(|(column, cell)| header(column).map_or(cell.clone(), |header| format!("{header}: {cell}")))
            .collect();
        self.write("", &cells.join("; "));
    }

    pub fn end_table(&mut self) {
        self.tables.pop();
    }

    pub fn finish(mut self) -> String {
        self.tables.clear();
        self.end_block();
        self.text
    }
}
