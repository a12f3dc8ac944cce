use std::future::poll_fn;
use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Duration;

use bytes::Bytes;
use futures::StreamExt;
use futures::stream::{self, BoxStream};
use reqwest::Response;
use reqwest::header::CONTENT_TYPE;

use super::Draft;
use super::sse::EventReader;
use super::watchdog::Watchdog;
use crate::wire::Decoder;
use crate::{Fault, ModelEvent, Stop};

const MAX_STREAM_BYTES: usize = 64 * 1024 * 1024;
/// How many waiting chunks are read into one event, at most.
const MAX_GATHERED_CHUNKS: usize = 256;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(1);

type Chunk = Option<reqwest::Result<Bytes>>;

/// An open response, read as events.
pub struct Exchange<D: ?Sized = dyn Decoder> {
    body: BoxStream<'static, reqwest::Result<Bytes>>,
    looks_like_a_stream: bool,
    received: usize,
    reader: EventReader,
    decoder: Box<D>,
    watchdog: Watchdog,
    draft: Draft,
    /// How much of the draft's text has been handed on.
    told: usize,
    end: Option<Result<Stop, Fault>>,
    replay_format: String,
}

impl<D: Decoder + ?Sized> Exchange<D> {
    pub fn new(response: Response, decoder: Box<D>, watchdog: Watchdog, replay_format: String) -> Self {
        let content_type = response.headers().get(CONTENT_TYPE);
        Self {
            looks_like_a_stream: content_type
                .is_some_and(|it| it.as_bytes().starts_with(b"text/event-stream")),
            body: response.bytes_stream().boxed(),
            received: 0,
            reader: EventReader::default(),
            decoder,
            watchdog,
            draft: Draft::default(),
            told: 0,
            end: None,
            replay_format,
        }
    }

    /// Not to be called again after `Done` or a fault.
    pub async fn next(&mut self) -> Result<ModelEvent, Fault> {
        while self.untold().is_empty() {
            if let Some(end) = self.end.take() {
                return end.map(|stop| self.finish(stop));
            }
            let chunk = self.watchdog.watch(self.body.next()).await?;
            self.take(chunk);
        }
        if self.told > 0 {
            self.gather().await;
        }
        let text = self.untold().to_owned();
        self.told += text.len();
        Ok(ModelEvent::Text(text))
    }

    pub fn decoder(&mut self) -> &mut D {
        &mut self.decoder
    }

    fn untold(&self) -> &str {
        &self.draft.text.joined[self.told..]
    }

    /// Reads on while chunks are already waiting, so that a reader who is behind catches up in one
    /// event and one write. It never waits for the network.
    async fn gather(&mut self) {
        for _ in 0..MAX_GATHERED_CHUNKS {
            if self.end.is_some() {
                return;
            }
            // The connection's task hands over one chunk at a time, so it is given one turn to run.
            let mut has_yielded = false;
            let waiting = poll_fn(|context| match self.body.poll_next_unpin(context) {
                Poll::Ready(chunk) => Poll::Ready(Some(chunk)),
                Poll::Pending if std::mem::replace(&mut has_yielded, true) => Poll::Ready(None),
                Poll::Pending => {
                    context.waker().wake_by_ref();
                    Poll::Pending
                }
            });
            let Some(chunk) = waiting.await else { return };
            self.take(chunk);
        }
    }

    fn take(&mut self, chunk: Chunk) {
        self.end = match chunk {
            Some(Ok(bytes)) => self.decode(&bytes).map(ControlFlow::break_value).transpose(),
            Some(Err(_)) => Some(Err(Fault::Truncated)),
            None => Some(self.at_end_of_body()),
        };
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<ControlFlow<Stop>, Fault> {
        self.received += bytes.len();
        if self.received > MAX_STREAM_BYTES {
            return Err(Fault::TooLarge { limit: MAX_STREAM_BYTES, unit: "bytes in one stream" });
        }
        let flow = self.reader.feed(bytes, |data| {
            self.looks_like_a_stream = true;
            self.decoder.event(data, &mut self.draft)
        })?;
        self.draft.check_size()?;
        Ok(flow)
    }

    fn at_end_of_body(&mut self) -> Result<Stop, Fault> {
        self.body = stream::empty().boxed();
        // A last event may lack its blank line; one that does not parse was cut.
        let last = self.decode(b"\n\n").or_else(|fault| match fault {
            Fault::Malformed(_) => Ok(ControlFlow::Continue(())),
            other => Err(other),
        });
        match last?.break_value().or_else(|| self.decoder.at_end_of_body(&mut self.draft)) {
            Some(stop) => Ok(stop),
            None if self.looks_like_a_stream => Err(Fault::Truncated),
            None => Err(Fault::NotAStream),
        }
    }

    fn finish(&mut self, stop: Stop) -> ModelEvent {
        // The connection is kept for the next call only if its body is read to the end.
        let rest = std::mem::replace(&mut self.body, stream::empty().boxed());
        tokio::spawn(tokio::time::timeout(DRAIN_TIMEOUT, rest.take(MAX_GATHERED_CHUNKS).count()));
        ModelEvent::Done(
            std::mem::take(&mut self.draft).finish(stop, std::mem::take(&mut self.replay_format)),
        )
    }
}
