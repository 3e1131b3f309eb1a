//! Server streams that hold no one up, and that end when the server drains or the token expires.

use std::time::Duration;

use lectern_api::Reason;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};
use tracing::Instrument;

use crate::access::Caller;
use crate::{Error, Result};

/// What a streaming RPC answers with.
pub type Stream<T> = ReceiverStream<Result<T, Status>>;

/// How long a follower may take nothing.
const PATIENCE: Duration = Duration::from_secs(30);

/// The end of a stream that its producer writes to.
pub struct Sender<T>(mpsc::Sender<Result<T, Status>>);

impl<T> Sender<T> {
    /// Sends one message, or fails if the follower has stopped reading.
    pub async fn send(&self, message: T) -> Result<()> {
        let slow = "the stream was not being read; call again from where you were";
        self.0.send_timeout(Ok(message), PATIENCE).await.map_err(|_| Error::new(Reason::SlowFollower, slow))
    }
}

/// Gives the error that ends a call because the server is shutting down.
pub fn draining() -> Error {
    Error::new(Reason::Draining, "the server is shutting down; call again")
}

/// Runs `produce` in a task of its own, and answers with what it sends. Its error, if any, ends the stream.
pub fn spawn<T, F>(
    caller: &Caller,
    shutdown: &CancellationToken,
    produce: impl FnOnce(Sender<T>) -> F,
) -> Response<Stream<T>>
where
    T: Send + 'static,
    F: Future<Output = Result<()>> + Send + 'static,
{
    let (sender, receiver) = mpsc::channel(3);
    // One place is kept for the error, so that even a follower that has fallen behind learns why it ended.
    let last_word = sender.clone().try_reserve_owned();
    let producing = produce(Sender(sender.clone()));
    let shutdown = shutdown.clone();
    let time_left = caller.time_left();
    let task = async move {
        let ending = tokio::select! {
            ending = producing => ending,
            () = sender.closed() => Ok(()),
            () = shutdown.cancelled() => Err(draining()),
            () = tokio::time::sleep(time_left) => Err(Error::new(Reason::TokenExpired, "the token has expired; call again with a new one")),
        };
        if let (Err(error), Ok(permit)) = (ending, last_word) {
            permit.send(Err(error.into()));
        }
    };
    tokio::spawn(task.in_current_span());
    Response::new(ReceiverStream::new(receiver))
}

#[cfg(test)]
mod tests {
    use tokio_stream::StreamExt;
    use tonic::Code;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_slow_follower_is_cut_off_and_told_why() {
        let caller = Caller::new("follower", &["*"], &[], Duration::from_secs(3600));
        let produce = |sender: Sender<u32>| async move {
            for number in 0.. {
                sender.send(number).await?;
            }
            Ok(())
        };
        let stream = spawn(&caller, &CancellationToken::new(), produce).into_inner();
        tokio::time::sleep(PATIENCE * 2).await;
        let received: Vec<_> = stream.map(|item| item.map_err(|status| status.code())).collect().await;
        assert_eq!(received, [Ok(0), Ok(1), Err(Code::ResourceExhausted)]);
    }
}
