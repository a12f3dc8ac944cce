//! A computer's only way out: decide, resolve the name, check the address, connect to that same address.

mod command;
mod pattern;
mod record;
mod rules;
mod upstream;

use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::FutureExt;
use openduet_net::{GuardError, HostPort, parse_host};
use openduet_store::StoreError;
use openduet_wire::{Channel, Connect, Connected, Incoming, MAX_CONNECT_BYTES, Role, receive, send};
use parking_lot::Mutex;
use tokio::io::copy_bidirectional;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use url::Host;

pub use command::{ALLOW_CONNECTION_TOOL, Leave, connection};
pub use pattern::{HostPattern, canonical};
pub use record::{FailedConnection, RelayedFailure};
pub use rules::{Network, NetworkRules, SaveNetworkError};
pub use upstream::UpstreamProxy;

use crate::backend::ContainerKey;
use command::Credential;
use rules::{InForce, lists};

pub const ADDRESS_GUARD_RULE: &str = "address-guard";
pub const HOST_LIST_RULE: &str = "host-list";
/// A person can lift this one.
pub const SHELL_NETWORK_RULE: &str = "shell-network";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// For each of a name's addresses, so that one that does not answer leaves time for the next.
const ADDRESS_TIMEOUT: Duration = Duration::from_secs(4);
const RECHECK_EVERY: Duration = Duration::from_secs(1);

pub struct Egress {
    network: Arc<Network>,
    owner: ContainerKey,
    /// Open connections watch it, so that blocking a host ends them too.
    rules: watch::Sender<Arc<InForce>>,
    credentials: Mutex<Vec<Arc<Credential>>>,
    failures: Mutex<VecDeque<FailedConnection>>,
    audited: Mutex<Vec<(HostPort, Instant)>>,
}

impl Egress {
    pub fn new(network: Arc<Network>, owner: ContainerKey) -> Self {
        let (rules, credentials, failures, audited) = Default::default();
        Self { network, owner, rules, credentials, failures, audited }
    }

    /// Until the link ends, which also ends every connection.
    pub async fn serve(self: Arc<Self>, mut incoming: Incoming) {
        let mut connections = JoinSet::new();
        connections.spawn(self.clone().follow_rules());
        while let Some(channel) = incoming.recv().await {
            while connections.try_join_next().is_some() {}
            // A computer that drops a channel early does not end our attempt, so count here too.
            if connections.len() < 2 * openduet_wire::MAX_CONNECTIONS {
                connections.spawn(self.clone().admit(channel).map(drop));
            }
        }
    }

    async fn follow_rules(self: Arc<Self>) {
        loop {
            sleep(RECHECK_EVERY).await;
            if self.rules.receiver_count() > 0 {
                let _ = self.latest_rules().await;
            }
        }
    }

    async fn latest_rules(&self) -> Result<Arc<InForce>, StoreError> {
        let rules = self.network.in_force().await?;
        self.rules.send_if_modified(|old| !Arc::ptr_eq(&std::mem::replace(old, rules.clone()), &rules));
        Ok(rules)
    }

    async fn admit(self: Arc<Self>, mut channel: Channel) -> Option<()> {
        let Connect { host, port, credential } =
            timeout(CONNECT_TIMEOUT, receive(&mut channel, MAX_CONNECT_BYTES)).await.ok()?.ok()?;
        let destination = HostPort { host: parse_host(&host)?, port };
        if self.owner.role == Role::Browser {
            return self.relay(channel, destination, None).await;
        }
        let token = credential?;
        let command = self.credentials.lock().iter().find(|issued| issued.token == token)?.clone();
        command.revoked.run_until_cancelled(self.relay(channel, destination, Some(&command))).await?
    }

    async fn relay(
        &self,
        mut channel: Channel,
        destination: HostPort,
        command: Option<&Credential>,
    ) -> Option<()> {
        let connected = timeout(CONNECT_TIMEOUT, self.connect(&destination, command)).await;
        let mut site = match connected.unwrap_or_else(|_| Err(no_answer(&destination))) {
            Ok(site) => site,
            Err(failure) => {
                self.record_failure(failure).await;
                return send(&mut channel, &Connected::No).await.ok();
            }
        };
        site.set_nodelay(true).ok()?;
        send(&mut channel, &Connected::Yes).await.ok()?;
        let mut rules = self.rules.subscribe();
        tokio::select! {
            copied = copy_bidirectional(&mut channel, &mut site) => copied.ok().map(drop),
            () = rules.wait_for(|rules| rules.lists.refusal(&destination).is_some()).map(drop) => None,
        }
    }

    async fn connect(
        &self,
        destination: &HostPort,
        command: Option<&Credential>,
    ) -> Result<TcpStream, FailedConnection> {
        let unguarded = |error: GuardError| match error {
            GuardError::NotFound(_) => FailedConnection::failed(destination, error),
            _ => FailedConnection::refused(destination, ADDRESS_GUARD_RULE, error.for_a_bot()),
        };
        let (guard, host) = (&self.network.guard, destination.host.to_string());
        let rules = self.latest_rules().await.map_err(|error| undecided(destination, &error))?;
        if let Some(why) = rules.lists.refusal(destination) {
            return Err(FailedConnection::refused(destination, HOST_LIST_RULE, why));
        }
        guard.check(&host, destination.port).map_err(unguarded)?;
        // Before the name is looked up, since a name can carry data too.
        if let Some(command) = command {
            self.permit(command, destination, &rules).await?;
        }
        let addresses = guard.resolve(&host, destination.port).await.map_err(unguarded)?;
        if let Some(why) = rules.lists.refusal_by_address(destination, &addresses) {
            return Err(FailedConnection::refused(destination, HOST_LIST_RULE, why));
        }
        dial(destination, addresses, self.network.proxy(&self.owner.bot, &rules)).await
    }

    async fn permit(
        &self,
        command: &Credential,
        destination: &HostPort,
        rules: &InForce,
    ) -> Result<(), FailedConnection> {
        let destination = &HostPort { host: canonical(destination.host.clone()), port: destination.port };
        let undecided = |error: StoreError| undecided(destination, &error);
        let leave = if lists(&rules.lists.shell, destination) {
            Some(HOST_LIST_RULE)
        } else {
            command.leave(&self.network.store, &self.owner, destination).await.map_err(undecided)?
        };
        let Some(rule) = leave else {
            let why = format!("The shell needs the person's leave to connect to {destination}");
            return Err(FailedConnection::refused(destination, SHELL_NETWORK_RULE, why));
        };
        self.record_allowed(destination, rule).await.map_err(undecided)
    }
}

async fn dial(
    destination: &HostPort,
    addresses: Vec<SocketAddr>,
    proxy: Option<&UpstreamProxy>,
) -> Result<TcpStream, FailedConnection> {
    let mut failure = no_answer(destination);
    for address in addresses {
        let dialling = async {
            let Some(proxy) = proxy else {
                return TcpStream::connect(address).await.map_err(|_| no_answer(destination));
            };
            proxy.connect(address).await.map_err(|error| {
                FailedConnection::failed(
                    destination,
                    format!("the upstream proxy did not reach {destination} ({error})"),
                )
            })
        };
        match timeout(ADDRESS_TIMEOUT, dialling).await {
            Ok(Ok(site)) => return Ok(site),
            Ok(Err(failed)) => failure = failed,
            Err(_) => {}
        }
    }
    Err(failure)
}

fn host_port(address: SocketAddr) -> HostPort {
    let host = match address.ip() {
        IpAddr::V4(ip) => Host::Ipv4(ip),
        IpAddr::V6(ip) => Host::Ipv6(ip),
    };
    HostPort { host, port: address.port() }
}

fn no_answer(destination: &HostPort) -> FailedConnection {
    FailedConnection::failed(destination, format!("{destination} does not accept connections"))
}

fn undecided(destination: &HostPort, error: &StoreError) -> FailedConnection {
    tracing::error!(%error, "a connection could not be decided");
    FailedConnection::failed(destination, "the server's database is not available")
}
