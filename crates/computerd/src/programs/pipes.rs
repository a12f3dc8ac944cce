//! A program's input and output, which one channel after another can be joined to.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use openduet_wire::{Channel, Failure, send};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStdin, ChildStdout};
use tokio::time::timeout;

/// Output that was sent may not have been read when its channel closed, so its end is kept.
const KEPT_OUTPUT_BYTES: usize = 4 << 20;
const CHUNK_BYTES: usize = 64 << 10;
/// While a write waits, the server's leaving cannot be seen.
const INPUT_TIMEOUT: Duration = Duration::from_secs(180);

#[derive(PartialEq)]
pub enum Parting {
    ServerLeft,
    Over,
}

pub struct Pipes {
    input: ChildStdin,
    output: ChildStdout,
    latest: VecDeque<u8>,
    total_bytes: u64,
}

impl Pipes {
    pub fn of(child: &mut Child) -> Self {
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Self { input, output, latest: VecDeque::new(), total_bytes: 0 }
    }

    /// Answers the request that opened the channel, and then carries bytes both ways.
    pub async fn join(&mut self, mut channel: Channel, from: u64) -> Parting {
        let Self { input, output, latest, total_bytes } = self;
        let unread = total_bytes.checked_sub(from).and_then(|unread| usize::try_from(unread).ok());
        let Some(start) = unread.and_then(|unread| latest.len().checked_sub(unread)) else {
            let lost = Failure::NotDone("Some of its output has been lost.".to_owned());
            let _ = send(&mut channel, &Err::<(), _>(lost)).await;
            return Parting::Over;
        };
        if send(&mut channel, &Ok::<(), Failure>(())).await.is_err() {
            return Parting::ServerLeft;
        }
        let (from_server, mut to_server) = tokio::io::split(channel);
        let forwarding = async {
            let unread: Vec<u8> = latest.range(start..).copied().collect();
            to_server.write_all(&unread).await?;
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(length @ 1..) = output.read(&mut chunk).await {
                *total_bytes += length as u64;
                latest.extend(&chunk[..length]);
                latest.drain(..latest.len().saturating_sub(KEPT_OUTPUT_BYTES));
                to_server.write_all(&chunk[..length]).await?;
            }
            to_server.shutdown().await
        };
        tokio::select! {
            parting = feed(from_server, input) => parting,
            forwarded = forwarding => forwarded.map_or(Parting::ServerLeft, |()| Parting::Over),
        }
    }

    /// Its output is kept open, so that it can finish writing.
    pub fn close_input(self) -> ChildStdout {
        self.output
    }
}

async fn feed(mut from_server: impl AsyncRead + Unpin, input: &mut ChildStdin) -> Parting {
    let mut chunk = vec![0; CHUNK_BYTES];
    while let Ok(length @ 1..) = from_server.read(&mut chunk).await {
        // One that has closed its input may still have something to say.
        let written: Result<io::Result<()>, _> =
            timeout(INPUT_TIMEOUT, input.write_all(&chunk[..length])).await;
        if written.is_err() {
            return Parting::Over;
        }
    }
    Parting::ServerLeft
}
