//! The ways in which an Office file is refused.

use office_oxide::core::Error as LibraryError;

use crate::document::DocumentError;

/// The XML of a sheet takes many bytes for each word, so all of an archive's parts may unpack to this many.
pub const UNPACKED_BYTES: usize = 256 * 1024 * 1024;

/// The outcome of a step whose failure refuses the whole file.
pub type Result<T> = std::result::Result<T, DocumentError>;

/// Makes the error for a file that cannot be parsed.
pub fn damaged(cause: impl ToString) -> DocumentError {
    DocumentError::Damaged("Office file", cause.to_string())
}

/// Tells the library's limits on size from its other errors.
pub fn explained(error: LibraryError) -> DocumentError {
    match error {
        LibraryError::DecompressionLimit { .. } | LibraryError::PackageLimit(_) => {
            DocumentError::TooLarge(UNPACKED_BYTES)
        }
        other => damaged(other),
    }
}
