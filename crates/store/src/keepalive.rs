//! A connection whose other end has vanished never answers and never fails, unless the kernel probes it.
//! sqlx neither asks for that nor lends its socket, so the socket is looked for among the process's files.

use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use crate::outage::MAX_SILENCE;

/// With the first wait, the probes take [`MAX_SILENCE`].
const PROBES: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(15))
    .with_interval(Duration::from_secs(5))
    .with_retries(3);

/// Has each open connection to `port` fail once its host has acknowledged nothing for [`MAX_SILENCE`].
pub(crate) fn probe_connections_to(port: u16) {
    let files = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    for number in files.filter_map(|file| file.file_name().to_str()?.parse::<RawFd>().ok()) {
        // SAFETY: the file is never read, written or closed through this. If its owner closes it meanwhile,
        // the calls fail, or at worst turn on keepalive for a newer socket.
        #[allow(unsafe_code)]
        let file = unsafe { BorrowedFd::borrow_raw(number) };
        // Most files are not sockets.
        let _ = probe_if_to(port, &SockRef::from(&file));
    }
}

fn probe_if_to(port: u16, socket: &SockRef<'_>) -> io::Result<()> {
    if socket.peer_addr()?.as_socket().is_some_and(|peer| peer.port() == port) && !socket.keepalive()? {
        socket.set_tcp_keepalive(&PROBES)?;
        // No probe is sent while a statement waits to be acknowledged.
        #[cfg(target_os = "linux")]
        socket.set_tcp_user_timeout(Some(MAX_SILENCE))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::net::{TcpListener, TcpStream};

    use super::*;

    #[test]
    fn only_connections_to_the_database_are_probed() {
        let listeners = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let streams = listeners.each_ref().map(|it| TcpStream::connect(it.local_addr().unwrap()).unwrap());
        probe_connections_to(listeners[0].local_addr().unwrap().port());
        assert_eq!(streams.each_ref().map(|it| SockRef::from(it).keepalive().unwrap()), [true, false]);
    }
}
