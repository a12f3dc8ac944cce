//! A request holds its place while its body arrives, so the body has to keep coming.

use std::error::Error;
use std::time::Duration;

use axum::BoxError;
use axum::body::Body;
use futures::{StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use crate::Problem;

/// What each of five uploads gets of a very poor mobile link.
const MIN_BYTES_A_SECOND: u32 = 4 << 10;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "The body took too long to arrive. It must come at {} KiB a second or more, and within {} seconds. Send it again.",
    MIN_BYTES_A_SECOND >> 10,
    .0.as_secs()
)]
struct TooSlow(Duration);

/// Fails once the body is `grace` behind the slowest pace, or has taken `limit`, from when it is first read.
pub fn paced(body: Body, grace: Duration, limit: Duration) -> Body {
    let chunks = stream::try_unfold(
        (body.into_data_stream(), None, grace),
        move |(mut chunks, start, allowed)| async move {
            let start: Instant = Option::unwrap_or_else(start, Instant::now);
            let next = timeout_at(start + allowed.min(limit), chunks.next()).await;
            let Some(chunk) = next.map_err(|_| TooSlow(limit))?.transpose()? else { return Ok(None) };
            let earned = Duration::from_secs(chunk.len() as u64) / MIN_BYTES_A_SECOND;
            Ok::<_, BoxError>(Some((chunk, (chunks, Some(start), allowed + earned))))
        },
    );
    Body::from_stream(chunks)
}

/// The answer, if that is why a body could not be read.
pub fn too_slow(error: &(dyn Error + 'static)) -> Option<Problem> {
    let mut causes = std::iter::successors(Some(error), |&error| error.source());
    let late = causes.find_map(|cause| cause.downcast_ref::<TooSlow>())?;
    Some(Problem::new(http::StatusCode::REQUEST_TIMEOUT, late))
}
