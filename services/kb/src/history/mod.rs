//! Where knowledge came from: evidence, revisions, the feed of changes, and the export.

mod evidence;
mod export;
mod export_file;
mod revisions;

pub use evidence::select as select_evidence;
pub use evidence::{list_evidence, sentex};
pub use export::export;
pub use export_file::export_file;
pub use revisions::{list_revisions, watch};
