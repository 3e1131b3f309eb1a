//! Paging. A token holds a cursor and a hash of its query, so it cannot serve another.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::{Error, Result};

const DEFAULT_SIZE: usize = 100;
/// This leaves room under the 4 MiB that gRPC clients take by default.
const PAGE_BYTES: usize = 3 * 1024 * 1024;
const HASH_BYTES: usize = 8;

/// The page of a list that a request asks for. `C` is the key by which the list is ordered.
pub struct Page<C> {
    pub size: usize,
    /// Where the previous page ended.
    pub cursor: Option<C>,
    query: Vec<u8>,
}

impl<C: Serialize + DeserializeOwned> Page<C> {
    /// Reads a request's page size and token. `query` is all that must stay the same from page to page.
    pub fn new(size: i32, token: &str, query: impl Serialize) -> Result<Self> {
        let size = match usize::try_from(size.min(lectern_api::PAGE_SIZE)) {
            Ok(0) => DEFAULT_SIZE,
            Ok(size) => size,
            Err(_) => return Err(Error::invalid("page_size cannot be negative")),
        };
        let mut page =
            Self { size, cursor: None, query: serde_json::to_vec(&query).map_err(Error::internal)? };
        if !token.is_empty() {
            let foreign = "the token is not from this query; keep the other fields as they were, or start again without it";
            page.cursor = Some(page.decode(token).ok_or_else(|| Error::invalid(foreign))?);
        }
        Ok(page)
    }

    fn seal(&self, cursor: &[u8]) -> Vec<u8> {
        Sha256::new().chain_update(&self.query).chain_update(cursor).finalize()[..HASH_BYTES].to_vec()
    }

    fn decode(&self, token: &str) -> Option<C> {
        let bytes = URL_SAFE_NO_PAD.decode(token).ok()?;
        let (seal, cursor) = bytes.split_at_checked(HASH_BYTES)?;
        if seal == self.seal(cursor) { serde_json::from_slice(cursor).ok() } else { None }
    }

    /// Makes the token for the page that starts after `cursor`.
    pub fn token(&self, cursor: &C) -> String {
        let cursor = serde_json::to_vec(cursor).unwrap_or_default();
        URL_SAFE_NO_PAD.encode([self.seal(&cursor), cursor].concat())
    }

    /// Says how many rows to fetch: one more than fits, to tell whether there is another page.
    pub fn limit(&self) -> i64 {
        self.size as i64 + 1
    }

    /// Takes what fits by count and by bytes, and gives the token for the rest.
    pub fn fill<M: prost::Message>(&self, items: impl IntoIterator<Item = (C, M)>) -> (Vec<M>, String) {
        let (mut page, mut bytes, mut last) = (Vec::new(), 0, None);
        for (cursor, item) in items {
            bytes += item.encoded_len();
            let is_full = page.len() == self.size || bytes > PAGE_BYTES;
            if is_full && let Some(last) = last {
                return (page, self.token(&last));
            }
            page.push(item);
            last = Some(cursor);
        }
        (page, String::new())
    }
}

/// Splits a stream's items into messages that any client can take.
pub fn by_bytes<M: prost::Message>(items: Vec<M>) -> Vec<Vec<M>> {
    let (mut parts, mut part, mut bytes) = (Vec::new(), Vec::new(), 0);
    for item in items {
        if bytes > 0 && bytes + item.encoded_len() > PAGE_BYTES {
            parts.push(std::mem::take(&mut part));
            bytes = 0;
        }
        bytes += item.encoded_len();
        part.push(item);
    }
    parts.push(part);
    parts
}
