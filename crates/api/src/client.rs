//! Clients that carry a token and the current trace.

use std::time::Duration;

use tonic::metadata::{Ascii, MetadataValue};
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::{Channel, Endpoint};
use tonic::{Code, Request, Status};

use crate::kb::kb_service_client::KbServiceClient;
use crate::reader::reader_service_client::ReaderServiceClient;
use crate::reviewer::reviewer_service_client::ReviewerServiceClient;
use crate::{MESSAGE_BYTES, trace};

type Transport = InterceptedService<Channel, Bearer>;
pub type KbClient = KbServiceClient<Transport>;
pub type ReaderClient = ReaderServiceClient<Transport>;
pub type ReviewerClient = ReviewerServiceClient<Transport>;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("`{0}` is not a server address; write it as http://host:port")]
    Address(String),
    #[error("the token holds characters that no token has; get a new one with `lectern token`")]
    Token,
}

#[derive(Clone)]
pub struct Bearer(MetadataValue<Ascii>);

impl Bearer {
    fn new(token: &str) -> Result<Self, ClientError> {
        let mut header: MetadataValue<Ascii> =
            format!("Bearer {}", token.trim()).parse().map_err(|_| ClientError::Token)?;
        header.set_sensitive(true);
        Ok(Self(header))
    }
}

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        request.metadata_mut().insert("authorization", self.0.clone());
        if let Some(parent) = trace::current().and_then(|parent| parent.parse().ok()) {
            request.metadata_mut().insert(trace::HEADER, parent);
        }
        Ok(request)
    }
}

/// A server and the token to show it. It connects on first use, and again whenever it has to.
#[derive(Clone)]
pub struct Connection {
    channel: Channel,
    bearer: Bearer,
}

impl Connection {
    pub fn new(address: &str, token: &str) -> Result<Self, ClientError> {
        let url = if address.contains("://") { address.to_owned() } else { format!("http://{address}") };
        let endpoint =
            Endpoint::from_shared(url).ok().filter(|endpoint| endpoint.uri().scheme_str() == Some("http"));
        let channel = endpoint
            .ok_or_else(|| ClientError::Address(address.to_owned()))?
            .connect_timeout(Duration::from_secs(5))
            .http2_keep_alive_interval(Duration::from_secs(30))
            .connect_lazy();
        Ok(Self { channel, bearer: Bearer::new(token)? })
    }

    /// The same server, over the same connection, for someone else.
    pub fn with_token(&self, token: &str) -> Result<Self, ClientError> {
        Ok(Self { channel: self.channel.clone(), bearer: Bearer::new(token)? })
    }

    fn transport(&self) -> Transport {
        InterceptedService::new(self.channel.clone(), self.bearer.clone())
    }

    pub fn kb(&self) -> KbClient {
        KbClient::new(self.transport()).max_decoding_message_size(MESSAGE_BYTES)
    }

    pub fn reader(&self) -> ReaderClient {
        ReaderClient::new(self.transport()).max_decoding_message_size(MESSAGE_BYTES)
    }

    pub fn reviewer(&self) -> ReviewerClient {
        ReviewerClient::new(self.transport()).max_decoding_message_size(MESSAGE_BYTES)
    }
}

/// Whether the same call may succeed later, and may already have. A broken connection is often `Unknown`,
/// and tonic's own timeout is `Cancelled`.
pub fn is_passing(status: &Status) -> bool {
    matches!(
        status.code(),
        Code::Unavailable | Code::Unknown | Code::Cancelled | Code::DeadlineExceeded | Code::Internal
    )
}
