//! An HTTP proxy for one shell command: the kind that curl, git, pip and npm all understand.

use std::io;
use std::net::Ipv4Addr;

use http::Uri;
use openduet_wire::{Connect, Link, WireError};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::AbortOnDropHandle;

use super::{accept, connect};

const MAX_HEAD_BYTES: usize = 64 << 10;
const MAX_HEADERS: usize = 200;
const TUNNELLED: &[u8] = b"HTTP/1.1 200 OK\r\n\r\n";
const REFUSED: &[u8] = b"HTTP/1.1 403 Not connected\r\nConnection: close\r\n\r\nThe computer's proxy did not connect to that address.\n";
const NOT_UNDERSTOOD: &[u8] = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";

/// Dropping it closes its port and all its connections.
pub struct CommandProxy {
    url: String,
    _serving: AbortOnDropHandle<()>,
}

impl CommandProxy {
    /// It adds the credential itself, so the command has none that it could keep.
    pub async fn listen(link: Link, credential: String) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let url = format!("http://{}", listener.local_addr()?);
        let serving = accept(listener, move |client| forward(client, link.clone(), credential.clone()));
        Ok(Self { url, _serving: AbortOnDropHandle::new(tokio::spawn(serving)) })
    }

    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        let proxies =
            ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, &*self.url));
        proxies.into_iter().chain([("no_proxy", "localhost"), ("NO_PROXY", "localhost")])
    }
}

pub struct Opening {
    pub host: String,
    pub port: u16,
    is_tunnel: bool,
    /// What the site is sent first.
    pub bytes: Vec<u8>,
}

async fn forward(mut client: TcpStream, link: Link, credential: String) -> Result<(), WireError> {
    let Some(Opening { host, port, is_tunnel, bytes }) = read_opening(&mut client).await else {
        return Ok(client.write_all(NOT_UNDERSTOOD).await?);
    };
    let Some(mut site) = connect(&link, &Connect { host, port, credential: Some(credential) }).await? else {
        return Ok(client.write_all(REFUSED).await?);
    };
    if is_tunnel {
        client.write_all(TUNNELLED).await?;
    }
    site.write_all(&bytes).await?;
    copy_bidirectional(&mut client, &mut site).await?;
    Ok(())
}

pub async fn read_opening(client: &mut (impl AsyncRead + Unpin)) -> Option<Opening> {
    let mut read = Vec::with_capacity(4096);
    while read.len() < MAX_HEAD_BYTES && client.read_buf(&mut read).await.ok()? > 0 {
        let mut headers = vec![httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if let httparse::Status::Complete(length) = request.parse(&read).ok()? {
            return opening(&request, &read[length..]);
        }
    }
    None
}

fn opening(request: &httparse::Request, after_head: &[u8]) -> Option<Opening> {
    let (method, target): (_, Uri) = (request.method?, request.path?.parse().ok()?);
    let host = target.host()?.to_owned();
    if method == "CONNECT" {
        return Some(Opening { host, port: target.port_u16()?, is_tunnel: true, bytes: after_head.into() });
    }
    let query = target.query().map(|query| format!("?{query}")).unwrap_or_default();
    let mut bytes = format!("{method} {}{query} HTTP/1.{}\r\n", target.path(), request.version?).into_bytes();
    for header in request.headers.iter() {
        let name = header.name.to_ascii_lowercase();
        if name != "connection" && !name.starts_with("proxy-") {
            bytes.extend([header.name.as_bytes(), b": ", header.value, b"\r\n"].concat());
        }
    }
    // The client's next request may be for another host, so it needs a connection of its own.
    bytes.extend([b"Connection: close\r\n\r\n", after_head].concat());
    // `Uri` gives no port for one that is out of range, too.
    let has_no_port = target.authority()?.as_str().trim_end_matches(':').ends_with(&host);
    let port = target.port_u16().or(has_no_port.then_some(80))?;
    (target.scheme_str() == Some("http")).then_some(Opening { host, port, is_tunnel: false, bytes })
}
