//! An OpenDocument spreadsheet. Each of its cells holds the text that it shows, which the libraries for it throw away.

use std::collections::HashMap;
use std::ops::Range;

use lectern_logic::location::Medium;
use lectern_text::outline::{MOST_BLOCKS, OutlineError};
use roxmltree::Node;

use super::errors::{Result, damaged};
use super::package::Package;
use super::xml::{self, attribute, child, descendants, is_named};
use crate::document::colour::{self, Color, WHITE};
use crate::document::grid::GridCell;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, cell_text, raised};
use crate::document::sheet::{self, Sheet};
use crate::document::{Document, DocumentError, FILE_BYTES};

/// Reads each visible sheet.
pub fn extract(package: &mut Package, remarks: &mut Vec<String>) -> Result<Document> {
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
    /// How many cells and bytes have been read so far. One element may stand for a million cells.
    cells: usize,
    bytes: usize,
}

impl<'a> Reader<'a> {
    /// Gives a property of the node's style.
    fn setting(&self, node: Node, name: &str) -> Option<&'a str> {
        let style = self.styles.get(attribute(node, "style-name")?)?;
        style.children().find_map(|properties| attribute(properties, name))
    }

    fn sheet(&mut self, table: Node<'a, 'a>) -> Result<Sheet> {
        let columns = placed(descendants(table, "table-column"), "number-columns-repeated");
        let hidden = Vec::from_iter(columns.filter(|(column, _)| is_hidden(*column)));
        let mut sheet = Sheet::default();
        for (row, numbers) in placed(descendants(table, "table-row"), "number-rows-repeated") {
            let nodes = row.children().filter(Node::is_element);
            for (node, columns) in placed(nodes, "number-columns-repeated") {
                let Some(cell) = self.cell(node) else { continue };
                let copies = numbers.len().saturating_mul(columns.len());
                self.cells = self.cells.saturating_add(copies);
                self.bytes = self.bytes.saturating_add(copies.saturating_mul(cell.text.len()));
                if self.cells > MOST_BLOCKS || self.bytes > FILE_BYTES {
                    return Err(OutlineError::TooMany.into());
                }
                for number in numbers.clone() {
                    for column in columns.clone() {
                        if is_hidden(row) || hidden.iter().any(|(_, places)| places.contains(&column)) {
                            self.prose.omit(Omission::HiddenCells);
                        } else {
                            sheet.insert(number.min(u32::MAX as usize - 1) as u32, column, cell.clone());
                        }
                    }
                }
            }
        }
        Ok(sheet)
    }

    /// Gives what a cell shows, if anything. A cell that a merged one covers may still hold words, which nobody sees.
    fn cell(&mut self, node: Node) -> Option<GridCell> {
        if !is_named(&node, "table-cell") {
            return None;
        }
        let mut text = String::new();
        for inner in node.children() {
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
        let painted = |name| self.setting(node, name)?.parse::<Color>().ok().filter(|own| own.a > 0.0);
        let background = painted("background-color").unwrap_or(WHITE);
        if painted("color").is_some_and(|ink| colour::is_unseen(ink, Some(background))) {
            self.prose.omit(Omission::Hidden);
            return None;
        }
        let is_bold = self.setting(node, "font-weight") == Some("bold");
        let (columns, rows) = (count(node, "number-columns-spanned"), count(node, "number-rows-spanned"));
        Some(GridCell { text, is_bold, columns, rows, ..GridCell::new(false) })
    }

    fn is_struck(&self, node: Node) -> bool {
        self.setting(node, "text-line-through-style").is_some_and(|line| line != "none")
    }

    fn write(&mut self, node: Node, text: &mut String) {
        let rise = self.setting(node, "text-position");
        let is_raised = rise.is_some_and(|rise| !rise.starts_with(['0', '-']) && !rise.starts_with("sub"));
        match node.tag_name().name() {
            "" => *text += node.text().unwrap_or_default(),
            "s" | "tab" => text.push(' '),
            "line-break" => text.push('\n'),
            _ if self.is_struck(node) => self.prose.omit(Omission::Struck),
            _ if is_raised => *text += &raised(text, node.text().unwrap_or_default()),
            _ => {
                for inner in node.children() {
                    self.write(inner, text);
                }
            }
        }
    }
}

/// Gives each row or column with the places that it stands for, by the attribute that counts its repeats.
fn placed<'a>(
    nodes: impl Iterator<Item = Node<'a, 'a>>,
    repeats: &str,
) -> impl Iterator<Item = (Node<'a, 'a>, Range<usize>)> {
    nodes.scan(0, move |next, node| {
        let start = std::mem::replace(next, *next + count(node, repeats));
        Some((node, start..*next))
    })
}

fn count(node: Node, name: &str) -> usize {
    attribute(node, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count.max(1) as usize)
}

fn is_hidden(line: Node) -> bool {
    attribute(line, "visibility").is_some_and(|visibility| visibility != "visible")
}
