//! Signing in keeps the person's token in a cookie, and does nothing else.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use lectern_api::kb::ListKnowledgeBasesRequest;

use crate::Web;
use crate::failure::{Failure, Result, SignIn};
use crate::form::Fields;
use crate::html::{Frame, render};
use crate::visitor::{COOKIE_BYTES, COOKIES, Visitor, cookie_names};

/// Shows the form that asks for a token.
pub async fn show() -> Response {
    render(&SignIn { frame: Frame::new("Sign in", "") })
}

/// Keeps the posted token, if the KB accepts it.
pub async fn enter(State(web): State<Arc<Web>>, headers: HeaderMap, uri: Uri, fields: Fields) -> Result {
    let token = fields.text("token");
    let limit = COOKIE_BYTES * COOKIES;
    if token.len() > limit {
        return Err(Failure::invalid(format!(
            "the token is over the limit of {limit} bytes; have your provider leave its groups out"
        )));
    }
    // The KB verifies it, so what goes into the cookie is a token and nothing more.
    let mut visitor = Visitor::new(&web, String::new(), token)?;
    let request = ListKnowledgeBasesRequest { page_size: 1, page_token: String::new() };
    visitor.client.kb.list_knowledge_bases(request).await?;
    Ok(with_cookies(&headers, &uri, token))
}

/// Deletes the cookies that hold the token.
pub async fn leave(headers: HeaderMap, uri: Uri) -> Response {
    with_cookies(&headers, &uri, "")
}

/// Redirects to `/`, with the token in cookies. A cookie that no piece of the token goes into is deleted.
fn with_cookies(headers: &HeaderMap, uri: &Uri, token: &str) -> Response {
    let is_secure = headers.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let secure = if is_secure { "; Secure" } else { "" };
    let mut pieces = token.as_bytes().chunks(COOKIE_BYTES).map(String::from_utf8_lossy);
    let cookies = cookie_names(headers, uri).map(|name| {
        let value = pieces.next().unwrap_or("; Max-Age=0".into());
        (SET_COOKIE, format!("{name}={value}; Path=/; HttpOnly; SameSite=Lax{secure}"))
    });
    (AppendHeaders(Vec::from_iter(cookies)), Redirect::to("/")).into_response()
}
