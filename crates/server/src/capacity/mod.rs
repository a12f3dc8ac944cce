//! How much a replica takes on at once, and how much of that one caller may have. It is all counted in memory.

mod admission;
pub mod connections;
mod kind;
mod lane;
mod pace;
mod refusal;

use std::time::Duration;

pub use admission::Admission;
pub use lane::Width;
pub use pace::too_slow;
pub use refusal::turn_away;

/// `docs/limits.md` has the reasons for the defaults.
#[derive(Clone, Debug)]
pub struct Capacity {
    pub connections: usize,
    /// Also how long a connection may sit idle, so it outlasts the minute for which proxies reuse one.
    pub header_timeout: Duration,
    /// How far a body may fall behind the slowest pace. It is less than a request waits for its place.
    pub body_grace: Duration,
    pub body_timeout: Duration,
    pub file_timeout: Duration,
    /// For a client that takes none of what it is sent.
    pub write_timeout: Duration,
    /// How many of one caller's requests of a kind may wait for their turn, and for how long.
    pub queue: usize,
    pub queue_timeout: Duration,
    pub runs: Width,
    pub streams: Width,
    /// Finding whose token a request bears, by token.
    pub lookups: Width,
    /// Routes that need no sign-in, by network.
    pub public: Width,
    pub ordinary: Width,
    pub controls: Width,
    pub messages: Width,
    pub tool_calls: Width,
    pub outside: Width,
    pub transfers: Width,
    /// With `exports`, these leave a third of the database's pool for the rest.
    pub searches: Width,
    pub exports: Width,
}

impl Default for Capacity {
    fn default() -> Self {
        Self {
            connections: 10_000,
            header_timeout: Duration::from_secs(75),
            body_grace: Duration::from_secs(15),
            body_timeout: Duration::from_secs(60),
            file_timeout: Duration::from_mins(10),
            write_timeout: Duration::from_secs(60),
            queue: 256,
            queue_timeout: Duration::from_secs(20),
            runs: Width { each: 100, all: 2_000 },
            streams: Width { each: 100, all: 5_000 },
            lookups: Width { each: 8, all: 64 },
            public: Width { each: 128, all: 512 },
            ordinary: Width { each: 8, all: 256 },
            controls: Width { each: 4, all: 128 },
            messages: Width { each: 32, all: 512 },
            tool_calls: Width { each: 64, all: 1_024 },
            outside: Width { each: 16, all: 1_024 },
            transfers: Width { each: 5, all: 40 },
            searches: Width { each: 2, all: 6 },
            exports: Width { each: 1, all: 3 },
        }
    }
}
