//! An OpenDocument spreadsheet. Each of its cells holds the text that it shows, which the libraries for it throw away.

use std::collections::HashMap;
use std::ops::Range;

use lectern_logic::location::Medium;
use lectern_text::outline::{MOST_BLOCKS, OutlineError};
use roxmltree::Node;

use super::package::{Package, damaged};
use super::xml::{self, attribute, child, is_named};
use crate::document::colour::{self, Color, WHITE};
use crate::document::grid::GridCell;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, cell_text, raised};
use crate::document::sheet::{self, Sheet};
use crate::document::{Document, DocumentError, FILE_BYTES};

pub fn extract(package: &mut Package, remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    if package.part("META-INF/manifest.xml")?.is_some_and(|manifest| manifest.contains("encryption-data")) {
        return Err(DocumentError::Encrypted);
    }
    let content = package.part("content.xml")?.ok_or_else(|| damaged("its content is missing"))?;
    let tree = xml::parse(&content)?;
    let styles = child(tree.root_element(), "automatic-styles").into_iter().flat_map(|all| all.children());
    let styles = styles.filter_map(|style| Some((attribute(style, "name")?, style))).collect();
    let mut reader = Reader { styles, prose: Prose::default(), cells: 0, bytes: 0 };
    let body = child(tree.root_element(), "body").and_then(|body| child(body, "spreadsheet"));
    let tables = body.into_iter().flat_map(|body| body.children()).filter(|node| is_named(node, "table"));
    for (place, table) in tables.enumerate() {
        if reader.setting(table, "display") == Some("false") {
            reader.prose.omit(Omission::HiddenSheet);
            continue;
        }
        let cells = reader.sheet(table)?;
        if !cells.rows.is_empty() {
            reader.prose.start_page(place + 1, Medium::Sheet, attribute(table, "name").unwrap_or_default());
            sheet::add(cells, &mut reader.prose);
        }
    }
    Ok(reader.prose.finish(remarks))
}

struct Reader<'a> {
    styles: HashMap<&'a str, Node<'a, 'a>>,
    prose: Prose,
    /// What it has held so far. One element may stand for a million cells.
    cells: usize,
    bytes: usize,
}

fn count(node: Node, name: &str) -> usize {
    attribute(node, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count.max(1) as usize)
}

fn is_hidden(line: Node) -> bool {
    attribute(line, "visibility").is_some_and(|visibility| visibility != "visible")
}

/// Each node with the places that it stands for.
fn placed<'a>(
    nodes: impl Iterator<Item = Node<'a, 'a>>,
    repeats: &str,
) -> impl Iterator<Item = (Node<'a, 'a>, Range<usize>)> {
    nodes.scan(0, move |next, node| {
        let start = std::mem::replace(next, *next + count(node, repeats));
        Some((node, start..*next))
    })
}

impl<'a> Reader<'a> {
    fn setting(&self, node: Node, name: &str) -> Option<&'a str> {
        self.styles
            .get(attribute(node, "style-name")?)?
            .children()
            .find_map(|properties| attribute(properties, name))
    }

    fn sheet(&mut self, table: Node<'a, 'a>) -> Result<Sheet, DocumentError> {
        let all = |name: &'static str| table.descendants().filter(move |node| is_named(node, name));
        let columns = placed(all("table-column"), "number-columns-repeated");
        let hidden =
            Vec::from_iter(columns.filter(|(column, _)| is_hidden(*column)).map(|(_, places)| places));
        let mut sheet = Sheet::default();
        for (row, numbers) in placed(all("table-row"), "number-rows-repeated") {
            for (node, columns) in placed(row.children().filter(Node::is_element), "number-columns-repeated")
            {
                let Some(cell) = self.cell(node) else { continue };
                let copies = numbers.len().saturating_mul(columns.len());
                self.cells = self.cells.saturating_add(copies);
                self.bytes = self.bytes.saturating_add(copies.saturating_mul(cell.text.len()));
                if self.cells > MOST_BLOCKS || self.bytes > FILE_BYTES {
                    return Err(OutlineError::TooMany.into());
                }
                for (number, column) in
                    numbers.clone().flat_map(|row| columns.clone().map(move |column| (row, column)))
                {
                    match is_hidden(row) || hidden.iter().any(|places| places.contains(&column)) {
                        true => self.prose.omit(Omission::HiddenCells),
                        false => sheet.insert(number.min(u32::MAX as usize - 1) as u32, column, cell.clone()),
                    }
                }
            }
        }
        Ok(sheet)
    }

    /// A cell that a merged one covers may still hold words, which nobody sees.
    fn cell(&mut self, node: Node) -> Option<GridCell> {
        let mut text = String::new();
        for inner in node.children().filter(|_| is_named(&node, "table-cell")) {
            match inner.tag_name().name() {
                "p" => self.write(inner, &mut text),
                "annotation" => self.prose.omit(Omission::Comment),
                "frame" => self.prose.omit(Omission::Picture),
                _ => {}
            }
            text.push('\n');
        }
        let number = attribute(node, "value").and_then(|value| value.parse().ok()).unwrap_or(0.0);
        let text = sheet::signed(cell_text(&self.prose.visible(&text)), number);
        if text.is_empty() {
            return None;
        }
        if self.is_struck(node) {
            self.prose.omit(Omission::Struck);
            return None;
        }
        let painted = |name| {
            self.setting(node, name).and_then(|own| own.parse::<Color>().ok()).filter(|own| own.a > 0.0)
        };
        if painted("color")
            .is_some_and(|ink| colour::is_unseen(ink, painted("background-color").or(Some(WHITE))))
        {
            self.prose.omit(Omission::Hidden);
            return None;
        }
        Some(GridCell {
            text,
            is_bold: self.setting(node, "font-weight") == Some("bold"),
            columns: count(node, "number-columns-spanned"),
            rows: count(node, "number-rows-spanned"),
            ..GridCell::new(false)
        })
    }

    fn is_struck(&self, node: Node) -> bool {
        self.setting(node, "text-line-through-style").is_some_and(|line| line != "none")
    }

    fn write(&mut self, node: Node, text: &mut String) {
        let is_raised = self
            .setting(node, "text-position")
            .is_some_and(|rise| !rise.starts_with(['0', '-']) && !rise.starts_with("sub"));
        match node.tag_name().name() {
            "" => *text += node.text().unwrap_or_default(),
            "s" | "tab" => text.push(' '),
            "line-break" => text.push('\n'),
            _ if self.is_struck(node) => self.prose.omit(Omission::Struck),
            _ if is_raised => *text += &raised(text, node.text().unwrap_or_default()),
            _ => node.children().for_each(|inner| self.write(inner, text)),
        }
    }
}
