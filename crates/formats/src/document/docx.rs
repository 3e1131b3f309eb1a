//! The prose of a Word document, with its tracked changes accepted.

use std::io::{Cursor, Read};

use roxmltree::Node;
use zip::ZipArchive;
use zip::result::ZipError;

use super::prose::{Omission, Prose, collapsed};
use super::word_styles::{Styles, child, is_on, property};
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
    let styles = sheet.as_ref().map(Styles::of).unwrap_or_default();
    let mut prose = Prose::default();
    for xml in
        [Some(body), part(&mut archive, "word/footnotes.xml")?, part(&mut archive, "word/endnotes.xml")?]
            .iter()
            .flatten()
    {
        walk(roxmltree::Document::parse(xml).map_err(damaged)?.root_element(), &styles, &mut prose);
    }
    let properties = part(&mut archive, "docProps/core.xml")?.unwrap_or_default();
    let title = roxmltree::Document::parse(&properties)
        .ok()
        .and_then(|xml| Some(collapsed(child(xml.root_element(), "title")?.text()?)));
    Ok(Document { title: title.unwrap_or_default(), text: prose.finish(remarks), ..Document::default() })
}

fn omit(run: Node, omission: Omission, prose: &mut Prose) {
    if run.descendants().any(|inner| inner.tag_name().name() == "t") {
        prose.omit(omission);
    }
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
        "r" if styles.is_toggled(node, "vanish") => omit(node, Omission::Hidden, prose),
        "r" if styles.is_toggled(node, "strike") || styles.is_toggled(node, "dstrike") => {
            omit(node, Omission::Struck, prose)
        }
        "oMath" => prose.omit(Omission::Formula),
        "altChunk" => prose.omit(Omission::Embedded),
        "p" => {
            prose.end_block();
            styles.heading_level(node).into_iter().for_each(|level| prose.mark_heading(level));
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
            prose.end_row(is_on(property(node, "trPr", "tblHeader")));
        }
        "tc" => {
            inside(prose);
            prose.end_cell();
        }
        _ => inside(prose),
    }
}
