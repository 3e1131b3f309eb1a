//! Signing in keeps the person's token in a cookie, and does nothing else.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::header::{ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use lectern_api::kb::ListKnowledgeBasesRequest;

use crate::Web;
use crate::failure::{Failure, Result};
use crate::form::Fields;
use crate::html::{Frame, render};
use crate::visitor::{COOKIE_BYTES, COOKIES, Visitor, cookie_names};

#[derive(Template)]
#[template(path = "sign_in.html")]
pub struct SignIn {
    pub frame: Frame,
}

pub async fn show() -> Response {
    render(&SignIn { frame: Frame::new("Sign in", "") })
}

/// A cookie that no piece of the token goes into is deleted.
fn with_cookies(headers: &HeaderMap, uri: &Uri, token: &str) -> Response {
    let is_secure = headers.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let mut pieces = token.as_bytes().chunks(COOKIE_BYTES).map(String::from_utf8_lossy);
    let cookies = cookie_names(headers, uri).map(|name| {
        let value = pieces.next().unwrap_or("; Max-Age=0".into());
        (
            SET_COOKIE,
            format!(
                "{name}={value}; Path=/; HttpOnly; SameSite=Lax{}",
                if is_secure { "; Secure" } else { "" }
            ),
        )
    });
    (AppendHeaders(Vec::from_iter(cookies)), Redirect::to("/")).into_response()
}

pub async fn enter(State(web): State<Arc<Web>>, headers: HeaderMap, uri: Uri, fields: Fields) -> Result {
    let token = fields.text("token");
    if token.len() > COOKIE_BYTES * COOKIES {
        let limit = COOKIE_BYTES * COOKIES;
        return Err(Failure::invalid(format!(
            "the token is over the limit of {limit} bytes; have your provider leave its groups out"
        )));
    }
    // The KB verifies it, so what goes into the cookie is a token and nothing more.
    let mut visitor = Visitor::new(&web, String::new(), token)?;
    visitor
        .desk
        .kb
        .list_knowledge_bases(ListKnowledgeBasesRequest { page_size: 1, page_token: String::new() })
        .await?;
    Ok(with_cookies(&headers, &uri, token))
}

pub async fn leave(headers: HeaderMap, uri: Uri) -> Response {
    with_cookies(&headers, &uri, "")
}
