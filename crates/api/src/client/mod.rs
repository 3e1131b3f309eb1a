//! Clients of the three services.
//!
//! `Connection::new("kb.example:7401", token)?.kb()` gives a [`KbClient`] without connecting. Its first call connects to
//! `http://kb.example:7401`. Every call carries the token and the current trace, and is sent again if the server turns it
//! away with a short wait.

mod replicas;
mod transport;

use std::time::Duration;

use http::HeaderValue;
use tonic::transport::{ClientTlsConfig, Endpoint};
use tonic::{Code, Status};
pub use transport::{LOADS, PUSHBACK, Transport, status_name};

use crate::MESSAGE_BYTES;
use crate::kb::kb_service_client::KbServiceClient;
use crate::reader::reader_service_client::ReaderServiceClient;
use crate::reviewer::reviewer_service_client::ReviewerServiceClient;

/// A client of the service that stores lines.
pub type KbClient = KbServiceClient<Transport>;
/// A client of the service that holds documents and reads them.
pub type ReaderClient = ReaderServiceClient<Transport>;
/// A client of the service that holds proposals and decisions.
pub type ReviewerClient = ReviewerServiceClient<Transport>;

/// Before an address, it means every address that the host's name has.
const EVERY_REPLICA: &str = "dns+";

/// Why an address, a token or the files for TLS cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("`{0}` is not a server address; write it as http://host:port or https://host:port")]
    Address(String),
    #[error("the token holds characters that no token has; get a new one with `lectern token`")]
    Token,
    #[error("cannot set up TLS; check LECTERN_TLS_CA, LECTERN_TLS_CERT and LECTERN_TLS_KEY")]
    Tls(#[source] tonic::transport::Error),
}

/// A server and the token to show it. It connects on first use, and again whenever it has to.
#[derive(Clone)]
pub struct Connection(Transport);

impl Connection {
    /// Names a server. If its address is `https`, the system's authorities are trusted.
    pub fn new(address: &str, token: &str) -> Result<Self, ClientError> {
        Self::with_tls(address, token, ClientTlsConfig::new().with_native_roots())
    }

    /// Names a server. If its address is `https`, these settings for TLS are used.
    pub fn with_tls(address: &str, token: &str, tls: ClientTlsConfig) -> Result<Self, ClientError> {
        let is_balanced = address.starts_with(EVERY_REPLICA);
        let plain = address.strip_prefix(EVERY_REPLICA).unwrap_or(address);
        let url = if plain.contains("://") { plain.to_owned() } else { format!("http://{plain}") };
        let invalid = || ClientError::Address(address.to_owned());
        let uri: http::Uri = url.parse().map_err(|_| invalid())?;
        let host = uri.host().ok_or_else(invalid)?.trim_matches(['[', ']']);
        let tls = match uri.scheme_str() {
            Some("http") => None,
            Some("https") => Some(tls.domain_name(host)),
            _ => return Err(invalid()),
        };
        let named = endpoint(url, tls.as_ref()).map_err(ClientError::Tls)?;
        let channel = if is_balanced { replicas::balance(named, tls) } else { named.connect_lazy() };
        Ok(Self(Transport { channel, bearer: bearer(token)?, is_balanced }))
    }

    /// Gives the same server, over the same connection, with someone else's token.
    pub fn with_token(&self, token: &str) -> Result<Self, ClientError> {
        Ok(Self(Transport { bearer: bearer(token)?, ..self.0.clone() }))
    }

    /// Gives what calls are sent through, for a client that knows its messages only by their descriptors.
    pub fn transport(&self) -> Transport {
        self.0.clone()
    }

    /// Gives a client for the KB at this address.
    pub fn kb(&self) -> KbClient {
        KbClient::new(self.0.clone()).max_decoding_message_size(MESSAGE_BYTES)
    }

    /// Gives a client for the reader at this address.
    pub fn reader(&self) -> ReaderClient {
        ReaderClient::new(self.0.clone()).max_decoding_message_size(MESSAGE_BYTES)
    }

    /// Gives a client for the reviewer at this address.
    pub fn reviewer(&self) -> ReviewerClient {
        ReviewerClient::new(self.0.clone()).max_decoding_message_size(MESSAGE_BYTES)
    }
}

/// Says whether the same call may succeed later, and may already have. A broken connection is often `Unknown`, and
/// tonic's own timeout is `Cancelled`.
pub fn is_passing(status: &Status) -> bool {
    matches!(
        status.code(),
        Code::Unavailable | Code::Unknown | Code::Cancelled | Code::DeadlineExceeded | Code::Internal
    )
}

fn bearer(token: &str) -> Result<HeaderValue, ClientError> {
    let mut header: HeaderValue =
        format!("Bearer {}", token.trim()).parse().map_err(|_| ClientError::Token)?;
    header.set_sensitive(true);
    Ok(header)
}

fn endpoint(url: String, tls: Option<&ClientTlsConfig>) -> Result<Endpoint, tonic::transport::Error> {
    let endpoint = Endpoint::from_shared(url)?
        .connect_timeout(Duration::from_secs(5))
        .http2_keep_alive_interval(Duration::from_secs(10))
        .keep_alive_timeout(Duration::from_secs(10));
    match tls {
        Some(tls) => endpoint.tls_config(tls.clone()),
        None => Ok(endpoint),
    }
}
