//! The generated protobuf types, their conversions, and clients of the three services.
//!
//! Each package under `proto/lectern` is a module here: [`logic`], [`kb`], [`reader`] and [`reviewer`]. The other modules
//! add methods to those messages, or convert them from and to the types of the pure crates. A stored line, for example,
//! travels like this:
//!
//! ```text
//! a Sentex in the KB's memory   (worksFor Ada Acme), in DefaultContext, under the handle 7
//! convert::sentexes             logic::Sentex { line: "[(worksFor Ada Acme) DefaultContext]", … }
//! client::KbClient              receives that message, whose `handle()` gives Some(7)
//! ```

mod answers;
pub mod client;
mod codec;
pub mod convert;
pub mod documents;
pub mod files;
pub mod origins;
pub mod packs;
mod reading;
mod reason;
mod review;
pub mod time;
pub mod trace;

#[allow(clippy::large_enum_variant, reason = "generated")]
mod generated {
    pub mod logic {
        pub mod v1 {
            tonic::include_proto!("lectern.logic.v1");
        }
    }
    pub mod kb {
        pub mod v1 {
            tonic::include_proto!("lectern.kb.v1");
        }
    }
    pub mod reader {
        pub mod v1 {
            tonic::include_proto!("lectern.reader.v1");
        }
    }
    pub mod reviewer {
        pub mod v1 {
            tonic::include_proto!("lectern.reviewer.v1");
        }
    }
}

pub use generated::kb::v1 as kb;
pub use generated::logic::v1 as logic;
pub use generated::reader::v1 as reader;
pub use generated::reviewer::v1 as reviewer;
pub use reading::pieces;
pub use reason::Reason;
pub use review::{RowKind, is_same_line, is_unsupported, words_of_names};

/// All the protos, as an encoded `FileDescriptorSet`.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The knowledge base that a new installation has.
pub const DEFAULT_KB: &str = "default";
/// The subject of the reader's own token.
pub const READER: &str = "lectern-reader";
/// The source of the documents and the proposals that agents give.
pub const AGENTS: &str = "agents";
/// What a citation has for its model, if the learned reader gave the line.
pub const LEARNED: &str = "learned";
/// A citation has this as its model if a table's mapping gave its line.
pub const TABLE: &str = "table";
pub use lectern_logic::flags::LEARNED_SURE;
/// The largest message that a service or one of these clients takes.
pub const MESSAGE_BYTES: usize = 64 * 1024 * 1024;
/// The most items in all the lists of one request.
pub const REQUEST_ITEMS: usize = 500_000;
/// The most lines in one check, edit or proposal.
pub const BATCH_LINES: usize = 20_000;
/// The most bytes in one document.
pub const DOCUMENT_BYTES: usize = 16 * 1024 * 1024;
/// The most bytes of JSON that a document carries.
pub const META_BYTES: usize = 64 * 1024;
/// The most documents in one `PutDocuments`.
pub const PUT_DOCUMENTS: usize = 200;
/// The most moves and erasures that one service tells another of at once.
pub const NOTICES: usize = 1000;
/// The most items in one page.
pub const PAGE_SIZE: i32 = 1000;

/// A request that names the knowledge base it is about.
pub trait KbRequest: prost::Name {
    fn kb(&self) -> &str;
}

include!(concat!(env!("OUT_DIR"), "/kb_requests.rs"));
