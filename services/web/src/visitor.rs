//! Who is asking, and the clients that call for them.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri};
use lectern_api::client::ReaderClient;
use lectern_review_client::ReviewClient;

use crate::failure::Failure;
use crate::html::Frame;
use crate::{Web, guard};

pub struct Visitor {
    pub desk: ReviewClient,
    pub reader: ReaderClient,
}

/// A browser keeps no cookie of over 4,096 bytes, and a token that lists many groups is longer.
pub const COOKIE_BYTES: usize = 3800;
pub const COOKIES: usize = 4;

/// Those of a token's pieces, in order. Cookies do not tell ports apart, and one machine may run several of these.
pub fn cookie_names(headers: &HeaderMap, uri: &Uri) -> impl Iterator<Item = String> + use<> {
    let port = guard::authority(headers, uri).and_then(|authority| authority.port_u16()).unwrap_or_default();
    (0..COOKIES).map(move |piece| format!("lectern{port}{}", "-".repeat(piece)))
}

/// A proxy's or a program's header, or else the cookies that signing in set.
fn token(parts: &Parts) -> Option<String> {
    let bearer =
        parts.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()?.strip_prefix("Bearer "));
    let headers = parts.headers.get_all(COOKIE).iter().flat_map(|header| header.to_str());
    let cookies = Vec::from_iter(
        headers.flat_map(|header| header.split(';')).filter_map(|cookie| cookie.trim().split_once('=')),
    );
    let piece = |name: String| cookies.iter().find(|(key, _)| *key == name).map(|(_, piece)| *piece);
    let joined = || String::from_iter(cookie_names(&parts.headers, &parts.uri).map_while(piece));
    Some(bearer.map_or_else(joined, str::to_owned)).filter(|token| !token.is_empty())
}

impl Visitor {
    pub fn new(web: &Web, name: String, token: &str) -> Result<Self, Failure> {
        let carrying = |connection: &lectern_api::client::Connection| {
            connection
                .with_token(token)
                .map_err(|error| Failure::new(StatusCode::UNAUTHORIZED, error.to_string()))
        };
        let (kb, reviewer) = (carrying(&web.settings.kb)?.kb(), carrying(&web.settings.reviewer)?.reviewer());
        Ok(Self {
            desk: ReviewClient { name, kb, reviewer },
            reader: carrying(&web.settings.reader)?.reader(),
        })
    }

    pub fn kb(&self) -> String {
        self.desk.name.clone()
    }

    pub fn frame(&self, title: impl Into<String>) -> Frame {
        Frame::new(title, &self.desk.name)
    }
}

impl FromRequestParts<Arc<Web>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, web: &Arc<Web>) -> Result<Self, Failure> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, web).await;
        let name = path
            .ok()
            .and_then(|Path(mut path)| path.remove("kb"))
            .unwrap_or_else(|| web.settings.first_kb.clone());
        Self::new(web, name, &token(parts).ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, ""))?)
    }
}
