//! Statements of one transaction that are sent without waiting for each other's answers.

use crate::Result;

/// Runs both at once. If a statement fails, Postgres refuses those behind it too, and this gives the error of the one
/// that is the cause.
pub fn pipelined<A, B>(
    first: impl Future<Output = Result<A>>,
    second: impl Future<Output = Result<B>>,
) -> impl Future<Output = Result<(A, B)>> {
    // Each level of nesting would otherwise hold several copies of them, and overflow the stack.
    let (first, second) = (Box::pin(first), Box::pin(second));
    async {
        let (first, second) =
            tokio::try_join!(biased; failing_only_as_cause(first), failing_only_as_cause(second))?;
        Ok((first?, second?))
    }
}

/// Holds back, in the inner result, an error that only follows from another statement's failure.
async fn failing_only_as_cause<T>(statements: impl Future<Output = Result<T>>) -> Result<Result<T>> {
    match statements.await {
        Err(error) if !error.is_behind_a_failure() => Err(error),
        outcome => Ok(outcome),
    }
}
