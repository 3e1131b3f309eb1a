//! The prose of a Word document, with its tracked changes accepted.

use std::io::{Cursor, Read};

use roxmltree::Node;
use zip::ZipArchive;
use zip::result::ZipError;

use super::grid::GridCell;
use super::prose::{Omission, Prose, collapsed};
use super::word_styles::{Styles, attribute, child, is_on, property};
use super::{Document, DocumentError, FILE_BYTES};

fn damaged(cause: impl ToString) -> DocumentError {
    DocumentError::Damaged("Word document", cause.to_string())
}

fn part(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<Option<String>, DocumentError> {
    let (entry, mut xml) = match archive.by_name(name) {
        Err(ZipError::FileNotFound) => return Ok(None),
        entry => (entry.map_err(damaged)?, Vec::new()),
    };
    // The size that an archive states may be false.
    entry.take(FILE_BYTES as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
    if xml.len() > FILE_BYTES {
        return Err(DocumentError::TooLarge);
    }
    String::from_utf8(xml).map(Some).map_err(damaged)
}

pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let body = part(&mut archive, "word/document.xml")?.ok_or(DocumentError::OtherArchive)?;
    let sheet = part(&mut archive, "word/styles.xml")?;
    let sheet = sheet.as_deref().map(roxmltree::Document::parse).transpose().map_err(damaged)?;
    let links = part(&mut archive, "word/_rels/document.xml.rels")?;
    let links = links.as_deref().map(roxmltree::Document::parse).transpose().map_err(damaged)?;
    let mut styles = Styles::of(sheet.as_ref(), links.as_ref());
    let mut prose = Prose::default();
    for xml in
        [Some(body), part(&mut archive, "word/footnotes.xml")?, part(&mut archive, "word/endnotes.xml")?]
            .iter()
            .flatten()
    {
        walk(roxmltree::Document::parse(xml).map_err(damaged)?.root_element(), &styles, &mut prose);
        prose.is_in_notes = true;
        styles.forget_links();
    }
    let properties = part(&mut archive, "docProps/core.xml")?.unwrap_or_default();
    let title = roxmltree::Document::parse(&properties)
        .ok()
        .and_then(|xml| Some(collapsed(child(xml.root_element(), "title")?.text()?)));
    Ok(Document { title: title.unwrap_or_default(), ..prose.finish(remarks) })
}

fn omit(run: Node, omission: Omission, prose: &mut Prose) {
    if run.descendants().any(|inner| inner.tag_name().name() == "t") {
        prose.omit(omission);
    }
}

fn cell(node: Node, styles: &Styles) -> GridCell {
    let row = node.ancestors().find(|outer| outer.tag_name().name() == "tr");
    GridCell {
        columns: property(node, "tcPr", "gridSpan").and_then(|count| count.parse().ok()).unwrap_or(1),
        continues_above: property(node, "tcPr", "vMerge").is_some_and(|merge| merge != "restart"),
        ..GridCell::new(row.is_some_and(|row| is_header_row(row, styles)))
    }
}

/// Few people mark a row to repeat as the header. A first row in bold is one too, and so is the first of a table whose
/// style sets that row apart, unless the table has two columns, which are often names and their values.
fn is_header_row(row: Node, styles: &Styles) -> bool {
    let is_named = |node: &Node, name: &str| node.tag_name().name() == name;
    if is_on(property(row, "trPr", "tblHeader")) {
        return true;
    }
    if row.prev_siblings().skip(1).any(|before| is_named(&before, "tr")) {
        return false;
    }
    let look = row.parent().and_then(|table| child(child(table, "tblPr")?, "tblLook"));
    let is_set_apart = is_on(look.and_then(|look| attribute(look, "firstRow")));
    let mut runs = row.descendants().filter(|node| is_named(node, "r") && child(*node, "t").is_some());
    (is_set_apart && row.children().filter(|node| is_named(node, "tc")).nth(2).is_some())
        || runs.all(|run| styles.is_toggled(run, "b"))
}

fn walk(node: Node, styles: &Styles, prose: &mut Prose) {
    let inside = |prose: &mut Prose| {
        node.children().filter(Node::is_element).for_each(|child| walk(child, styles, prose))
    };
    match node.tag_name().name() {
        "t" if node.parent().is_some_and(|run| styles.has_value(run, "vertAlign", "superscript")) => {
            prose.push_raised(node.text().unwrap_or_default())
        }
        "t" => prose.push(node.text().unwrap_or_default()),
        "tab" | "ptab" | "br" | "cr" => prose.push(" "),
        "noBreakHyphen" => prose.push("-"),
        // A fallback repeats its sibling for older programs, and `rt` is a reading aid above the text.
        "del" | "moveFrom" | "Fallback" | "rt" | "pPr" => {}
        "r" if styles.is_toggled(node, "vanish") || styles.is_unseen(node) => {
            omit(node, Omission::Hidden, prose)
        }
        "r" if styles.is_toggled(node, "strike") || styles.is_toggled(node, "dstrike") => {
            omit(node, Omission::Struck, prose)
        }
        "oMath" => prose.omit(Omission::Formula),
        "hyperlink" => {
            let began = prose.position();
            inside(prose);
            prose.end_link(began, styles.link_target(node));
        }
        "altChunk" => prose.omit(Omission::Embedded),
        "p" => {
            prose.end_block();
            let (heading, list_depth) = (styles.heading_level(node), styles.list_depth(node));
            match (heading, list_depth) {
                (Some(level), _) => prose.mark_heading(level),
                (None, Some(depth)) => {
                    prose.list_depth = depth;
                    prose.mark_item(None);
                }
                (None, None) => {}
            }
            inside(prose);
            prose.end_marked();
            prose.list_depth = 0;
        }
        "tbl" => {
            prose.begin_table();
            inside(prose);
            prose.end_table();
        }
        "tr" => {
            inside(prose);
            prose.end_row();
        }
        "tc" => {
            inside(prose);
            prose.end_cell(cell(node, styles));
        }
        _ => inside(prose),
    }
}
