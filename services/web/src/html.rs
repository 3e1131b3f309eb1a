//! Rendering, and what every page has around it.

use std::fmt::{self, Write};

use askama::Template;
use askama::filters::{Escaper, Html};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use lectern_review_client::text::{is_active, spelled_out};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Escapes markup, and spells out what could reorder or hide text. Line breaks and tabs are only white space.
#[derive(Clone, Copy)]
pub struct AsText;

impl Escaper for AsText {
    fn write_escaped_str<W: Write>(&self, mut page: W, text: &str) -> fmt::Result {
        let is_spelled = |c: char| is_active(c) && !c.is_ascii_whitespace();
        for piece in text.split_inclusive(is_spelled) {
            let active = piece.chars().next_back().filter(|c| is_spelled(*c));
            Html.write_escaped_str(&mut page, &piece[..piece.len() - active.map_or(0, char::len_utf8)])?;
            active.iter().try_for_each(|c| page.write_str(&spelled_out(*c)))?;
        }
        Ok(())
    }
}

pub struct Frame {
    pub title: String,
    /// Empty on a page that is about no knowledge base.
    pub kb: String,
    /// The address of the knowledge base's inbox, with which every other address starts.
    pub base: String,
    pub nonce: String,
    pub notice: String,
    pub problem: String,
    /// How long the script waits before it asks whether the page has changed, or 0 for never.
    pub poll_ms: u32,
    /// Differs whenever the page would.
    pub version: String,
}

pub fn segment(text: &str) -> String {
    utf8_percent_encode(text, const { &NON_ALPHANUMERIC.remove(b'-').remove(b'_') }).to_string()
}

pub fn base(kb: &str) -> String {
    format!("/kb/{}", segment(kb))
}

impl Frame {
    pub fn new(title: impl Into<String>, kb: &str) -> Self {
        let (notice, problem, version) = Default::default();
        Self {
            title: title.into(),
            kb: kb.into(),
            base: base(kb),
            nonce: uuid::Uuid::new_v4().to_string(),
            notice,
            problem,
            poll_ms: 0,
            version,
        }
    }

    pub fn gap(&self, token: &str) -> String {
        crate::form::Fields::default().with("token", token).at(&format!("{}/gap", self.base))
    }

    pub fn term(&self, name: &str) -> String {
        format!("{}/terms/{}", self.base, segment(name))
    }
}

pub fn render(page: &impl Template) -> Response {
    match page.render() {
        Ok(html) => axum::response::Html(html).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
    }
}

pub fn time(timestamp: Option<prost_types::Timestamp>) -> String {
    let instant = timestamp.and_then(|timestamp| jiff::Timestamp::from_second(timestamp.seconds).ok());
    instant
        .map(|instant| {
            instant.to_zoned_datetime(jiff::tz::TimeZone::UTC).strftime("%Y-%m-%d %H:%M UTC").to_string()
        })
        .unwrap_or_default()
}

/// A path's last part, which is what a person knows a file by.
pub fn short_title(title: &str) -> &str {
    let path = title.strip_prefix("undo: ").unwrap_or(title);
    if path.starts_with('/') { path.rsplit('/').next().unwrap_or(path) } else { path }
}
