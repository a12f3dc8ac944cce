//! Accepts connections up to a limit, and closes those whose clients have gone quiet.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use ipnet::IpNet;
use nix::sys::resource::{Resource, getrlimit};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use super::Capacity;
use super::lane::{Lane, Width};
use crate::Peer;

/// Connections past the limit, each kept for one request. Any past these is closed unanswered.
const OVERFLOW: Width = Width { each: 384, all: 512 };
const OVERFLOW_HEADER_TIMEOUT: Duration = Duration::from_secs(5);
/// What a connection buffers each way, and so the most that a request's headers may take.
const BUFFER_BYTES: usize = 128 << 10;

/// Marks a request that came on a connection past the limit.
#[derive(Clone, Copy)]
pub struct Overflow;

/// For a port with a few routes and few callers. Never returns.
pub async fn serve_few(listener: TcpListener, routes: Router, connections: usize) {
    let (routes, capacity) = (watch::channel(routes).1, Capacity { connections, ..Capacity::default() });
    serve(listener, routes, &capacity, &[], &CancellationToken::new()).await;
}

/// Serves until `shutdown`, and returns once the requests under way have been answered.
pub async fn serve(
    mut listener: TcpListener,
    routes: watch::Receiver<Router>,
    capacity: &Capacity,
    proxies: &[IpNet],
    shutdown: &CancellationToken,
) {
    // Its connections inherit this, which ends one that is upgraded and quiet when its client has vanished.
    let _ =
        SockRef::from(&listener).set_tcp_keepalive(&TcpKeepalive::new().with_time(capacity.write_timeout));
    let (regular, overflow, open) =
        (Lane::without_reserve(width(capacity)), Lane::without_reserve(OVERFLOW), TaskTracker::new());
    while let Some((stream, from)) = shutdown.run_until_cancelled(Listener::accept(&mut listener)).await {
        let address = from.ip().to_canonical();
        // A proxy speaks for everyone, so each of its connections counts as a caller of its own.
        let is_proxy = proxies.iter().any(|proxy| proxy.contains(&address));
        let caller = (Peer(Some(address)).network(), is_proxy.then_some(from.port()));
        let admitted = regular.try_enter(caller).map(|place| (place, false));
        let Ok((place, is_overflow)) =
            admitted.or_else(|_| overflow.try_enter(caller).map(|place| (place, true)))
        else {
            continue;
        };
        let connection = Connection {
            from,
            is_overflow,
            header_timeout: if is_overflow { OVERFLOW_HEADER_TIMEOUT } else { capacity.header_timeout },
            write_timeout: capacity.write_timeout,
        };
        let (routes, shutdown) = (routes.clone(), shutdown.child_token());
        open.spawn(async move {
            connection.serve(stream, routes, shutdown).await;
            drop(place);
        });
    }
    drop(listener);
    open.close();
    open.wait().await;
}

/// Half the process's files are left for the database, models and computers, and a quarter of the
/// connections for other networks.
fn width(capacity: &Capacity) -> Width {
    let files = getrlimit(Resource::RLIMIT_NOFILE).ok().and_then(|(soft, _)| usize::try_from(soft).ok());
    let all = capacity.connections.min(files.unwrap_or(usize::MAX) / 2);
    Width { each: all - all / 4, all }
}

struct Connection {
    from: SocketAddr,
    is_overflow: bool,
    header_timeout: Duration,
    write_timeout: Duration,
}

impl Connection {
    async fn serve(self, stream: TcpStream, routes: watch::Receiver<Router>, shutdown: CancellationToken) {
        let Self { from, is_overflow, header_timeout, write_timeout } = self;
        // Without it, each small event would wait for the one before to be acknowledged.
        let _ = stream.set_nodelay(true);
        // A client that lost its network never says so, and the kernel would try it for a quarter of an hour.
        #[cfg(target_os = "linux")]
        let _ = SockRef::from(&stream).set_tcp_user_timeout(Some(write_timeout));
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(write_timeout));

        let service = service_fn(move |request: Request<Incoming>| {
            let mut request = request.map(Body::new);
            request.extensions_mut().insert(ConnectInfo(from));
            if is_overflow {
                request.extensions_mut().insert(Overflow);
            }
            let routes: Router = routes.borrow().clone();
            routes.oneshot(request)
        });
        let serving = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(header_timeout)
            .max_buf_size(BUFFER_BYTES)
            .keep_alive(!is_overflow)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        let mut serving = pin!(serving);
        // How a connection ended is its client's affair.
        if shutdown.run_until_cancelled(serving.as_mut()).await.is_none() {
            serving.as_mut().graceful_shutdown();
            let _ = serving.await;
        }
    }
}
