//! Which parser a file goes to.

use super::json_lines;

/// A kind of file that has a parser of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Html,
    Xhtml,
    JsonLines,
    Csv,
    Tsv,
    Email,
    Pdf,
    /// The file is DOCX, XLSX, PPTX or ODS. The archive itself says which.
    Office,
    /// The file has no parser, and this is what a message calls it.
    Unsupported(&'static str),
}

impl Format {
    /// Gives the format that a file's extension names, or `None` if the extension is not only used for documents.
    pub fn by_name(name: &str) -> Option<Self> {
        Some(match extension(name).as_str() {
            "txt" | "text" => Self::Text,
            "md" | "markdown" | "mdx" => Self::Markdown,
            "html" | "htm" => Self::Html,
            "xhtml" => Self::Xhtml,
            "jsonl" | "ndjson" => Self::JsonLines,
            "csv" => Self::Csv,
            "tsv" | "tab" => Self::Tsv,
            "eml" => Self::Email,
            "pdf" => Self::Pdf,
            "docx" | "docm" | "xlsx" | "xlsm" | "pptx" | "pptm" | "ods" => Self::Office,
            _ => return None,
        })
    }

    /// Tells a file's format by what the library infer makes of its first bytes, and otherwise by its name.
    pub fn of(bytes: &[u8], name: &str) -> Self {
        match Self::by_name(name) {
            // The library looks for a PDF's mark well into the file, where a text may only speak of it.
            _ if bytes.starts_with(b"%PDF-") => Self::Pdf,
            _ if infer::archive::is_zip(bytes) => Self::Office,
            _ if infer::doc::is_doc(bytes) => Self::Unsupported("an old or password-protected Office file"),
            _ if infer::archive::is_rtf(bytes) => Self::Unsupported("rich text (RTF)"),
            Some(format) => format,
            None if extension(name) == "json" || json_lines::starts_with_a_record(bytes) => Self::JsonLines,
            None if infer::text::is_html(bytes) => Self::Html,
            None => Self::Text,
        }
    }
}

fn extension(name: &str) -> String {
    std::path::Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
