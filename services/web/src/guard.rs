//! What every request must pass, and what every response carries.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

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
    let checked = authority(request.headers(), request.uri())
        .ok_or_else(|| "the request names no host".to_owned())
        .and_then(|authority| check_host(&web, &authority).and_then(|()| check_origin(&request, &authority)));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(why) => Failure::new(StatusCode::FORBIDDEN, why).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A name that someone else controls could be pointed at this machine, and its pages would then count as ours.
fn check_host(web: &Web, authority: &Authority) -> Result<(), String> {
    let host = authority.host().trim_matches(['[', ']']);
    let is_loopback =
        host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    if is_loopback || web.settings.hosts.iter().any(|own| own.eq_ignore_ascii_case(host)) {
        return Ok(());
    }
    Err(format!(
        "this server does not answer to the name {host}; if it should, add that name to LECTERN_WEB_HOSTS"
    ))
}

/// Browsers name the origin of every POST. Only a program that brings its own token may leave it out.
fn check_origin(request: &Request, authority: &Authority) -> Result<(), String> {
    let is_own = |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        let named = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        named.is_some_and(|named| named.eq_ignore_ascii_case(authority.as_str()))
    };
    let needs_none = request.method().is_safe() || request.headers().contains_key(AUTHORIZATION);
    if request.headers().get(ORIGIN).map_or(needs_none, is_own) {
        return Ok(());
    }
    Err("the request did not come from Lectern's own page, so nothing was done; open the page and try again"
        .into())
}

/// Gives the host and port to which the request was sent.
pub fn authority(headers: &HeaderMap, uri: &Uri) -> Option<Authority> {
    uri.authority().cloned().or_else(|| headers.get(HOST)?.to_str().ok()?.parse().ok())
}
