//! Files to documents. No parser runs in a server, since one may panic, hang or eat memory on a hostile file.
//!
//! The service puts a call's files into Postgres and queues them. A worker hands each to a child process, and writes its
//! answer beside the file. The service takes the answers out as they come, so nothing is left once the call has ended.

mod call;
mod child;
mod documents;
mod process;
mod rpc;
mod tesseract;
mod worker;

pub(crate) use call::discard_abandoned;
pub use child::serve as serve_as_parser;
pub use documents::stamp;
pub use process::Parser;
pub(crate) use rpc::{parse_files, receive_files, upload_file};
pub use worker::ParsingWorker;
