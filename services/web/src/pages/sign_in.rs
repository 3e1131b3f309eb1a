//! Signing in keeps the person's token in a cookie, and does nothing else.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::header::{ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use lectern_api::kb::ListKnowledgeBasesRequest;

use crate::Web;
use crate::failure::Result;
use crate::form::Fields;
use crate::html::{Frame, render};
use crate::visitor::{Visitor, cookie_name};

#[derive(Template)]
#[template(path = "sign_in.html")]
pub struct SignIn {
    pub frame: Frame,
}

pub async fn show() -> Response {
    render(&SignIn { frame: Frame::new("Sign in", "") })
}

fn with_cookie(headers: &HeaderMap, uri: &Uri, value: &str) -> Response {
    let is_secure = headers.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let cookie = format!(
        "{}={value}; Path=/; HttpOnly; SameSite=Lax{}",
        cookie_name(headers, uri),
        if is_secure { "; Secure" } else { "" }
    );
    ([(SET_COOKIE, cookie)], Redirect::to("/")).into_response()
}

pub async fn enter(State(web): State<Arc<Web>>, headers: HeaderMap, uri: Uri, fields: Fields) -> Result {
    let token = fields.text("token");
    // The KB verifies it, so what goes into the cookie is a token and nothing more.
    let mut visitor = Visitor::new(&web, String::new(), token)?;
    visitor
        .desk
        .kb
        .list_knowledge_bases(ListKnowledgeBasesRequest { page_size: 1, page_token: String::new() })
        .await?;
    Ok(with_cookie(&headers, &uri, token))
}

pub async fn leave(headers: HeaderMap, uri: Uri) -> Response {
    with_cookie(&headers, &uri, "; Max-Age=0")
}
