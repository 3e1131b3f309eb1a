//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::AUTHORIZATION;
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use lectern_api::origins::{check_host, is_own_origin};

use crate::Web;
use crate::failure::Failure;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    // Under `no-referrer`, a form's own origin would be sent as "null".
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Refuses a request for another host or from another origin, and adds the security headers to every response.
pub async fn guard(State(web): State<Arc<Web>>, request: Request, next: Next) -> Response {
    let checked = check_host(request.headers(), request.uri(), &web.settings.hosts)
        .and_then(|authority| check_origin(&request, &authority));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(why) => Failure::new(StatusCode::FORBIDDEN, why).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Browsers name the origin of every POST. Only a program that brings its own token may leave it out.
fn check_origin(request: &Request, authority: &Authority) -> Result<(), String> {
    let needs_none = request.method().is_safe() || request.headers().contains_key(AUTHORIZATION);
    if is_own_origin(request.headers(), authority).unwrap_or(needs_none) {
        return Ok(());
    }
    Err("the request did not come from Lectern's own page, so nothing was done; open the page and try again"
        .into())
}
