//! The web page. It is rendered on the server, holds no key and no state, and calls the services with its user's token.
//!
//! ```text
//! GET /kb/default/proposals/7
//!   guard             checks the host's name and the origin
//!   visitor           takes the token from the cookies, and makes clients that carry it
//!   pages::proposal   fetches proposal 7, the rows around its first open one, and that row's document
//!   views             arranges those messages for `templates/proposal.html`
//!   html              renders the template, and escapes every value
//!   failure           makes a page of anything that goes wrong
//! ```

mod failure;
mod form;
mod guard;
mod html;
mod pages;
mod views;
mod visitor;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{get, post};
use axum::{Router, middleware};
use lectern_api::client::Connection;
use tokio::sync::Semaphore;

use crate::form::FORM_BYTES;
use crate::pages::{
    ask, deciding, evidence, gaps, inbox, job, learning, proposal, queue, reading, sign_in, term,
};

/// Each upload is held in memory until the reader has it.
const UPLOADS_AT_ONCE: usize = 2;

/// Where the services are, and how the page is reached.
pub struct Settings {
    pub kb: Connection,
    pub reader: Connection,
    pub reviewer: Connection,
    /// The knowledge base that `/` leads to.
    pub first_kb: String,
    /// The names that the page answers to, beside loopback.
    pub hosts: Vec<String>,
}

struct Web {
    settings: Settings,
    uploads: Semaphore,
}

/// Makes the routes of every page, form and asset.
pub fn router(settings: Settings) -> Router {
    let asset =
        |kind: &'static str, content: &'static str| get(async move || ([(CONTENT_TYPE, kind)], content));
    let upload_limit = DefaultBodyLimit::max(lectern_api::files::FILE_BYTES + FORM_BYTES);
    let web = Arc::new(Web { settings, uploads: Semaphore::new(UPLOADS_AT_ONCE) });
    Router::new()
        .route("/", get(inbox::first))
        .route("/lectern.css", asset("text/css; charset=utf-8", include_str!("../assets/lectern.css")))
        .route("/lectern.js", asset("text/javascript; charset=utf-8", include_str!("../assets/lectern.js")))
        .route("/lectern.svg", asset("image/svg+xml", include_str!("../assets/lectern.svg")))
        .route("/sign-in", get(sign_in::show).post(sign_in::enter))
        .route("/sign-out", post(sign_in::leave))
        .route("/kb/{kb}", get(inbox::show))
        .route("/kb/{kb}/next", post(deciding::next))
        .route("/kb/{kb}/queue", get(queue::show).post(queue::submit))
        .route("/kb/{kb}/read", post(reading::submit).layer(upload_limit))
        .route("/kb/{kb}/read-passage", post(reading::passage))
        .route("/kb/{kb}/jobs/{job}", get(job::watch).post(job::add))
        .route("/kb/{kb}/proposals/{id}", get(proposal::show).post(deciding::submit))
        .route("/kb/{kb}/ask", get(ask::show).post(ask::submit))
        .route("/kb/{kb}/gaps", get(gaps::list))
        .route("/kb/{kb}/gap", get(gaps::show).post(gaps::settle))
        .route("/kb/{kb}/learning", get(learning::show).post(learning::submit))
        .route("/kb/{kb}/terms", get(term::search))
        .route("/kb/{kb}/terms/{term}", get(term::show))
        .route("/kb/{kb}/rewrite", post(reading::rewrite))
        .route("/kb/{kb}/lines/{handle}", get(evidence::of_line))
        .route("/kb/{kb}/document", get(evidence::in_document))
        .fallback(async || failure::Failure::not_found("there is no such page; start again from the inbox"))
        .layer(DefaultBodyLimit::max(FORM_BYTES))
        .layer(middleware::from_fn_with_state(web.clone(), guard::guard))
        .with_state(web)
}
