//! Reads the formats that are zip archives of XML: Word, Excel and PowerPoint files, and OpenDocument's sheets.
//!
//! For example, `package` opens a DOCX file, whose `_rels/.rels` names `word/document.xml` as its main part. That part's
//! root is `<w:document>`, so `word` walks it, and this paragraph gives the text "Tern sails.":
//!
//! ```text
//! <w:p><w:r><w:t>Tern </w:t></w:r><w:del><w:r><w:delText>sank</w:delText></w:r></w:del><w:r><w:t>sails.</w:t></w:r></w:p>
//! ```

mod errors;
mod excel;
mod excel_marks;
mod open_sheets;
mod package;
mod slide_colours;
mod slides;
mod word;
mod word_numbering;
mod word_styles;
mod word_tables;
mod xml;

use errors::{Result, UNPACKED_BYTES, damaged};
use package::Package;

use super::prose::Prose;
use super::{Document, DocumentError};

/// Tells which format the archive holds, and reads it.
pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document> {
    let mut package = Package::open(bytes)?;
    let media_type = package.part("mimetype")?.unwrap_or_default();
    if media_type.trim() == "application/vnd.oasis.opendocument.spreadsheet" {
        return open_sheets::extract(&mut package, remarks);
    }
    if media_type.contains("opendocument") {
        return Err(DocumentError::Unsupported("an OpenDocument file that is no spreadsheet"));
    }
    let main = package.links("")?.of_kind("officeDocument").next().ok_or(DocumentError::OtherArchive)?;
    let xml = package.part(&main)?.ok_or_else(|| damaged("its main part is missing"))?;
    let tree = xml::parse(&xml)?;
    office_oxide::limits::set_max_package_bytes(UNPACKED_BYTES as u64);
    let root = tree.root_element();
    let mut prose = Prose::default();
    match root.tag_name().name() {
        "document" => word::add(&mut package, &main, root, &mut prose)?,
        "workbook" => excel::add(bytes, &mut package, &main, &mut prose)?,
        "presentation" => slides::add(bytes, &mut package, &main, root, &mut prose)?,
        _ => return Err(DocumentError::OtherArchive),
    }
    Ok(Document { title: package.title(), ..prose.finish(remarks) })
}
