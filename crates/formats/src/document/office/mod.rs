//! The formats that are zip archives of XML: Word, Excel and PowerPoint files, and OpenDocument's sheets.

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

use office_oxide::core::Error as LibraryError;
use package::Package;

use super::{Document, DocumentError};

/// The XML of a sheet takes many bytes for each word, so all of an archive's parts may unpack to this.
const UNPACKED_BYTES: usize = 256 * 1024 * 1024;

pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let mut package = Package::open(bytes)?;
    match package.part("mimetype")?.as_deref().map(str::trim) {
        Some("application/vnd.oasis.opendocument.spreadsheet") => {
            return open_sheets::extract(&mut package, remarks);
        }
        Some(other) if other.contains("opendocument") => {
            return Err(DocumentError::Unsupported("an OpenDocument file that is no spreadsheet"));
        }
        _ => {}
    }
    let main = package.links("")?.of_kind("officeDocument").next().ok_or(DocumentError::OtherArchive)?;
    let xml = package.part(&main)?.ok_or_else(|| package::damaged("its main part is missing"))?;
    let tree = xml::parse(&xml)?;
    office_oxide::limits::set_max_package_bytes(UNPACKED_BYTES as u64);
    let document = match tree.root_element().tag_name().name() {
        "document" => word::extract(&mut package, &main, tree.root_element(), remarks)?,
        "workbook" => excel::extract(bytes, &mut package, &main, remarks)?,
        "presentation" => slides::extract(bytes, &mut package, &main, tree.root_element(), remarks)?,
        _ => return Err(DocumentError::OtherArchive),
    };
    Ok(Document { title: package.title(), ..document })
}

fn explained(error: LibraryError) -> DocumentError {
    match error {
        LibraryError::DecompressionLimit { .. } | LibraryError::PackageLimit(_) => {
            DocumentError::TooLarge(UNPACKED_BYTES)
        }
        other => package::damaged(other),
    }
}
