//! Which hosts and origins a server of HTTP answers to.

use std::net::IpAddr;

use http::header::{HOST, ORIGIN};
use http::uri::Authority;
use http::{HeaderMap, Uri};

/// Gives the host and port to which a request was sent.
pub fn authority(headers: &HeaderMap, uri: &Uri) -> Option<Authority> {
    uri.authority().cloned().or_else(|| headers.get(HOST)?.to_str().ok()?.parse().ok())
}

/// Gives the request's authority if it is loopback or one of these hosts. A name that someone else controls could be
/// pointed at this machine, and its pages would then count as ours.
pub fn check_host(headers: &HeaderMap, uri: &Uri, hosts: &[String]) -> Result<Authority, String> {
    let authority = authority(headers, uri).ok_or("the request names no host")?;
    let host = authority.host().trim_matches(['[', ']']);
    let is_loopback =
        host.eq_ignore_ascii_case("localhost") || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    if is_loopback || hosts.iter().any(|own| own.eq_ignore_ascii_case(host)) {
        return Ok(authority);
    }
    Err(format!(
        "this server does not answer to the name {host}; if it should, add that name to LECTERN_WEB_HOSTS"
    ))
}

/// Says whether the request comes from a page of this same server, or `None` if it names no origin.
pub fn is_own_origin(headers: &HeaderMap, authority: &Authority) -> Option<bool> {
    let origin = headers.get(ORIGIN)?.to_str().unwrap_or_default();
    let named = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    Some(named.is_some_and(|named| named.eq_ignore_ascii_case(authority.as_str())))
}
