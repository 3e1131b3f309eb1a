//! The fields of a posted form, or of a page's address.

use std::str::FromStr;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use lectern_logic::words::hexadecimal;
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};

/// An upload has this much beside its file.
pub const FORM_BYTES: usize = 2 * 1024 * 1024;

#[derive(Clone, Default)]
pub struct Fields(Vec<(String, String)>);

/// The fields after `?`.
pub struct Query(pub Fields);

impl Fields {
    fn parse(encoded: &[u8]) -> Result<Self> {
        serde_urlencoded::from_bytes(encoded)
            .map(Self)
            .map_err(|error| Failure::invalid(format!("the form does not read: {error}")))
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.trim())
    }

    /// Empty if it is absent.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    /// 0 if it is absent.
    pub fn number<T: FromStr + Default>(&self, name: &str) -> Result<T> {
        match self.text(name) {
            "" => Ok(T::default()),
            text => {
                text.parse().map_err(|_| Failure::invalid(format!("`{name}` must be a number, not `{text}`")))
            }
        }
    }

    pub fn only(&self, names: &[&str]) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(key, value)| names.contains(&key.as_str()) && !value.is_empty())
                .cloned()
                .collect(),
        )
    }

    pub fn with(&self, name: &str, value: impl ToString) -> Self {
        let others = self.0.iter().filter(|(key, _)| key != name).cloned();
        Self(others.chain([(name.into(), value.to_string())]).collect())
    }

    pub fn at(&self, path: &str) -> String {
        let query = serde_urlencoded::to_string(&self.0).unwrap_or_default();
        if query.is_empty() { path.into() } else { format!("{path}?{query}") }
    }

    /// Every form holds its page's nonce, so sending it again is a retry, and sending another is not.
    pub fn request_id(&self) -> String {
        request_id(self.at("").as_bytes())
    }
}

pub fn request_id(content: &[u8]) -> String {
    hexadecimal(&Sha256::digest(content)[..16])
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let body = Bytes::from_request(request, state).await;
        Self::parse(&body.map_err(|refusal| {
            Failure::new(
                refusal.status(),
                format!("the form is over the limit of {FORM_BYTES} bytes, or was cut short"),
            )
        })?)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Query {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Fields::parse(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}
