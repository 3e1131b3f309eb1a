//! Turning files into documents. No parser runs in a server, since one may panic, hang or eat memory on a
//! hostile file.
//!
//! The service puts a call's files into Postgres and queues them. A worker hands each to a child process, and
//! writes its answer beside the file. The service takes the answers out as they come, so nothing is left once
//! the call has ended.
//!
//! Take `notes.html`, which holds `<p>Ada works for Acme.</p>`. A [`Call`] queues it, and a [`ParsingWorker`]
//! gives it to a [`Parser`]. [`Call::next`] then gives one document, whose text is that sentence and whose
//! stamp is a hash of the file.

mod call;
mod child;
mod documents;
mod process;
mod rpc;
mod tesseract;
mod worker;

pub(crate) use call::{Call, discard_abandoned};
pub use child::serve as serve_as_parser;
pub use documents::stamp;
pub use process::Parser;
pub(crate) use rpc::{admit_file, check_size, parse_files, receive_files};
pub use worker::ParsingWorker;
