//! The prose of a Word document, with its tracked changes accepted.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use roxmltree::Node;
use zip::ZipArchive;
use zip::result::ZipError;

use super::prose::{Omission, Prose, collapsed};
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

fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// The value of one of a node's properties. One that is merely named is on.
fn property<'a>(node: Node<'a, '_>, group: &str, name: &str) -> Option<&'a str> {
    Some(attribute(child(child(node, group)?, name)?, "val").unwrap_or("on"))
}

fn is_on(node: Node, group: &str, name: &str) -> bool {
    property(node, group, name).is_some_and(|value| !["0", "false", "off"].contains(&value))
}

/// A style's id is in the author's language, but a built-in style's name is not.
fn heading_styles(styles: &str) -> Result<HashMap<String, usize>, DocumentError> {
    let heading = |style: Node| {
        let name = attribute(child(style, "name")?, "val")?.to_lowercase();
        let level = if name == "title" { 1 } else { name.strip_prefix("heading ")?.parse().ok()? };
        Some((attribute(style, "styleId")?.to_owned(), level))
    };
    Ok(roxmltree::Document::parse(styles)
        .map_err(damaged)?
        .root_element()
        .children()
        .filter_map(heading)
        .collect())
}

pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let body = part(&mut archive, "word/document.xml")?.ok_or(DocumentError::OtherArchive)?;
    let headings = part(&mut archive, "word/styles.xml")?
        .map(|styles| heading_styles(&styles))
        .transpose()?
        .unwrap_or_default();
    let mut prose = Prose::default();
    for xml in
        [Some(body), part(&mut archive, "word/footnotes.xml")?, part(&mut archive, "word/endnotes.xml")?]
            .iter()
            .flatten()
    {
        walk(roxmltree::Document::parse(xml).map_err(damaged)?.root_element(), &headings, &mut prose);
    }
    let properties = part(&mut archive, "docProps/core.xml")?.unwrap_or_default();
    let title = roxmltree::Document::parse(&properties)
        .ok()
        .and_then(|xml| Some(collapsed(child(xml.root_element(), "title")?.text()?)));
    Ok(Document { title: title.unwrap_or_default(), text: prose.finish(remarks), ..Document::default() })
}

fn walk(node: Node, headings: &HashMap<String, usize>, prose: &mut Prose) {
    let inside = |prose: &mut Prose| {
        node.children().filter(Node::is_element).for_each(|child| walk(child, headings, prose))
    };
    match node.tag_name().name() {
        "t" if node.parent().and_then(|run| property(run, "rPr", "vertAlign")) == Some("superscript") => {
            prose.push_raised(node.text().unwrap_or_default())
        }
        "t" => prose.push(node.text().unwrap_or_default()),
        "tab" | "br" | "cr" => prose.push(" "),
        "noBreakHyphen" => prose.push("-"),
        // A fallback repeats its sibling for older programs, and `rt` is a reading aid above the text.
        "del" | "moveFrom" | "Fallback" | "rt" | "pPr" => {}
        "r" if is_on(node, "rPr", "vanish") => {}
        "r" if is_on(node, "rPr", "strike") || is_on(node, "rPr", "dstrike") => prose.omit(Omission::Struck),
        "oMath" => prose.omit(Omission::Formula),
        "altChunk" => prose.omit(Omission::Embedded),
        "p" => {
            prose.end_block();
            property(node, "pPr", "pStyle")
                .and_then(|style| headings.get(style))
                .into_iter()
                .for_each(|level| prose.mark_heading(*level));
            inside(prose);
            prose.end_block();
        }
        "tbl" => {
            prose.begin_table();
            inside(prose);
            prose.end_table();
        }
        "tr" => {
            inside(prose);
            prose.end_row(is_on(node, "trPr", "tblHeader"));
        }
        "tc" => {
            inside(prose);
            prose.end_cell();
        }
        _ => inside(prose),
    }
}
