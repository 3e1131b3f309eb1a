//! A streamed call. Each message goes in an envelope: a byte of flags, four of length, and the message. The last of an
//! answer says how the call ended.

use axum::body::{Body, BodyDataStream};
use bytes::{Buf, BufMut, Bytes, BytesMut};
use futures_util::future::pending;
use futures_util::{Stream, StreamExt, stream};
use lectern_api::client::LOADS;
use lectern_api::{MESSAGE_BYTES, Reason};
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tonic::{Status, Streaming};

use super::errors::Failure;
use super::messages::AsBytes;
use super::{BODY_BYTES, Call, PATIENCE, past_deadline, too_late};

const HEADER_BYTES: usize = 5;
const END_OF_STREAM: u8 = 2;

type Answers = Result<Streaming<Bytes>, Status>;

/// Makes the call, and gives the body of its answer.
pub async fn relay(call: Call, body: Body) -> Body {
    let (method, encoding) = (call.method.clone(), call.encoding);
    let (report, mut faults) = mpsc::channel(1);
    // The library's own deadline ends with the first answer.
    let deadline = call.deadline.map(|time| Instant::now() + time);
    let requests = requests(&call, body, report);
    let opening =
        async { call.client().await?.streaming(call.request(requests), call.path(), AsBytes).await };
    let answers = tokio::select! {
        biased;
        Some(fault) = faults.recv() => Err(fault),
        opened = opening => opened.map(tonic::Response::into_inner).map_err(past_deadline),
    };
    let next = move |state: Option<(Answers, mpsc::Receiver<Status>)>| {
        let output = method.output();
        async move {
            let (mut answers, mut faults) = state?;
            let message = match &mut answers {
                Ok(answers) => tokio::select! {
                    biased;
                    Some(fault) = faults.recv() => Err(fault),
                    () = passing(deadline) => Err(too_late()),
                    message = answers.message() => message,
                },
                Err(status) => Err(status.clone()),
            };
            let end = match message
                .and_then(|message| message.map(|own| encoding.write(&output, own)).transpose())
            {
                Ok(Some(message)) => return Some((envelope(0, &message), Some((answers, faults)))),
                Ok(None) => json!({}),
                Err(status) => json!({"error": Failure::from(status).body()}),
            };
            Some((envelope(END_OF_STREAM, end.to_string().as_bytes()), None))
        }
    };
    Body::from_stream(stream::unfold(Some((answers, faults)), next).map(Ok::<_, Status>))
}

async fn passing(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline).await,
        None => pending().await,
    }
}

/// Gives the caller's messages. After a fault it reports that and never ends, so that the service cannot take what it has
/// had for the whole.
fn requests(call: &Call, body: Body, report: mpsc::Sender<Status>) -> impl Stream<Item = Bytes> + use<> {
    let (input, encoding) = (call.method.input(), call.encoding);
    // A call that is no load is held whole before it is sent on.
    let room = if LOADS.contains(&call.path().as_str()) { usize::MAX } else { BODY_BYTES };
    let envelopes = Envelopes { pieces: body.into_data_stream(), buffer: BytesMut::new(), room };
    stream::unfold(envelopes, move |mut envelopes| {
        let (input, report) = (input.clone(), report.clone());
        async move {
            match envelopes.next().await.and_then(|own| own.map(|own| encoding.read(&input, own)).transpose())
            {
                Ok(message) => Some((message?, envelopes)),
                Err(fault) => {
                    let _unless_the_call_has_ended = report.send(fault).await;
                    pending().await
                }
            }
        }
    })
}

struct Envelopes {
    pieces: BodyDataStream,
    buffer: BytesMut,
    /// How many more bytes may come.
    room: usize,
}

impl Envelopes {
    async fn next(&mut self) -> Result<Option<Bytes>, Status> {
        let invalid = |why: &str| Reason::InvalidArgument.status(why.into());
        loop {
            if let [flags, a, b, c, d, ..] = self.buffer[..] {
                let length = u32::from_be_bytes([a, b, c, d]) as usize;
                if flags != 0 {
                    return Err(invalid(
                        "each message of a stream needs an envelope, with no flag set; compression is not taken",
                    ));
                }
                if length > MESSAGE_BYTES.min(self.room) {
                    return Err(Reason::TooLarge.status(format!(
                        "a message is over {MESSAGE_BYTES} bytes, or all of them over {BODY_BYTES}; send less"
                    )));
                }
                if self.buffer.len() >= HEADER_BYTES + length {
                    self.buffer.advance(HEADER_BYTES);
                    self.room = self.room.saturating_sub(HEADER_BYTES + length);
                    return Ok(Some(self.buffer.split_to(length).freeze()));
                }
            }
            match tokio::time::timeout(PATIENCE, self.pieces.next()).await {
                Ok(Some(Ok(piece))) => self.buffer.put(piece),
                Ok(None) if self.buffer.is_empty() => return Ok(None),
                _ => return Err(invalid("the stream stopped within a message, or stalled; send it again")),
            }
        }
    }
}

fn envelope(flags: u8, message: &[u8]) -> Bytes {
    [&[flags][..], &(message.len() as u32).to_be_bytes(), message].concat().into()
}
