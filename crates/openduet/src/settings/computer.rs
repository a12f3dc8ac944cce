use std::net::{SocketAddr, TcpListener};
use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use openduet_computer::{
    BackendChoice, ClusterSettings, ComputerError, ComputerSettings, HostSettings, Limits, MIN_TOKEN_CHARS,
    ProxySettings,
};
use openduet_store::EncryptionKey;
use secrecy::SecretString;

use super::Environment;
use crate::data_dir;

/// The Docker client is built without TLS and SSH.
const DOCKER_SCHEMES: [&str; 3] = ["unix://", "tcp://", "http://"];
pub const PRIVATE_HOSTS: &str = "comma-separated host:port entries, such as wiki.internal:443";
const MIN_MEMORY_MIB: u32 = 256;

pub fn computer(env: &Environment) -> Result<ComputerSettings> {
    let backend = backend(env)?;
    ensure!(
        !matches!(backend, BackendChoice::Sandbox) || env.get("COMPUTER_RUNTIME").is_none(),
        "COMPUTER_RUNTIME does not hold in the sandbox. Unset it, or set OPENDUET_COMPUTER=docker"
    );
    Ok(ComputerSettings {
        backend,
        host: computer_host(env)?,
        allow_private_hosts: env.list("OPENDUET_BOT_PRIVATE_HOSTS", PRIVATE_HOSTS)?,
        proxies: proxies(env)?,
        limits: limits(env)?,
        peer_address: peer_address(env)?,
    })
}

fn backend(env: &Environment) -> Result<BackendChoice> {
    let names = ["docker", "kubernetes", "sandbox", "off"].map(|name| (name, name));
    Ok(match (env.choice("OPENDUET_COMPUTER", &names)?, env.http_url("AGENT_COMPUTER_URL")?) {
        (None | Some("docker"), Some(url)) => {
            let missing =
                "AGENT_COMPUTER_URL names a supervisor. Set COMPUTER_TOKEN to that supervisor's token";
            BackendChoice::Supervisor { url, token: computer_token(env)?.context(missing)? }
        }
        (None, _) => BackendChoice::Auto,
        (Some("docker"), _) => BackendChoice::Docker,
        (Some("kubernetes"), _) => BackendChoice::Kubernetes(cluster(env)?.into()),
        (Some("sandbox"), _) => BackendChoice::Sandbox,
        (Some(_), _) => BackendChoice::Off,
    })
}

/// The cluster that this process runs in.
fn cluster(env: &Environment) -> Result<ClusterSettings> {
    let outside = "OPENDUET_COMPUTER=kubernetes works only in a pod, where KUBERNETES_SERVICE_HOST is set. \
        Install the Helm chart, or choose another back end";
    let host = env.get("KUBERNETES_SERVICE_HOST").context(outside)?;
    let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
    let port = env.parse::<u16>("KUBERNETES_SERVICE_PORT", "the API server's port")?.unwrap_or(443);
    let expected = "Set OPENDUET_COMPUTER_PODS to JSON with a namespace, an image and volumeGib";
    let pods = env.get("OPENDUET_COMPUTER_PODS").context(expected)?;
    // Volumes are named after it, and its default is a path that may differ between replicas.
    ensure!(env.get("OPENDUET_DEPLOYMENT").is_some(), "Set OPENDUET_DEPLOYMENT to one name in every replica");
    Ok(ClusterSettings {
        api: format!("https://{host}:{port}").parse().context("KUBERNETES_SERVICE_HOST is not a host")?,
        service_account: "/var/run/secrets/kubernetes.io/serviceaccount".into(),
        pods: serde_json::from_str(pods).context(expected)?,
    })
}

fn peer_address(env: &Environment) -> Result<Option<SocketAddr>> {
    let expected = "an address and port at which the other processes reach this one, such as 10.0.0.5:4301";
    let address = env.parse::<SocketAddr>("OPENDUET_PEER_ADDRESS", expected)?;
    let is_reachable = address.is_none_or(|address| !address.ip().is_unspecified());
    ensure!(is_reachable, "OPENDUET_PEER_ADDRESS names no one machine. Set it to {expected}");
    // It is listened on only when a computer first starts, which is too late to learn of a mistake.
    let is_ours = address.is_none_or(|address| TcpListener::bind((address.ip(), 0)).is_ok());
    ensure!(is_ours, "OPENDUET_PEER_ADDRESS is not an address of this machine. Set it to {expected}");
    Ok(address)
}

fn proxies(env: &Environment) -> Result<ProxySettings> {
    let mut proxies = ProxySettings::default();
    for (name, value) in env.iter() {
        if let Some(bot) = name.strip_prefix("EGRESS_PROXY_") {
            let proxy = value.parse().with_context(|| format!("{name} is not valid"))?;
            proxies.by_bot.insert(bot.to_ascii_uppercase(), proxy);
        }
    }
    proxies.default = proxies.by_bot.remove("DEFAULT");
    Ok(proxies)
}

fn limits(env: &Environment) -> Result<Limits> {
    let default = Limits::default();
    let number =
        |name| env.parse::<NonZeroU32>(name, "a whole number above 0").map(|n| n.map(|n| u64::from(n.get())));
    let seconds = |name| number(name).map(|seconds| seconds.map(Duration::from_secs));
    let max_running = env.parse::<NonZeroU16>("OPENDUET_MAX_COMPUTERS", "a number from 1 to 65535")?;
    Ok(Limits {
        max_running: max_running.map_or(default.max_running, |count| count.get().into()),
        pause_after: seconds("OPENDUET_COMPUTER_PAUSE_SECONDS")?.unwrap_or(default.pause_after),
        stop_after: seconds("OPENDUET_COMPUTER_STOP_SECONDS")?.unwrap_or(default.stop_after),
        workspace_bytes: number("OPENDUET_WORKSPACE_MIB")?.map_or(default.workspace_bytes, |mib| mib << 20),
        ..default
    })
}

pub fn computer_host(env: &Environment) -> Result<HostSettings> {
    let data_dir = super::data_dir(env)?;
    Ok(HostSettings {
        deployment: env.text("OPENDUET_DEPLOYMENT").unwrap_or_else(|| data_dir.display().to_string()),
        data_dir,
        daemon: std::env::current_exe()?.canonicalize()?.with_file_name("openduet-computer"),
        docker_host: docker_host(env)?,
        base_image: env.pasted("OPENDUET_COMPUTER_BASE_IMAGE")?,
        runtime: env.pasted("COMPUTER_RUNTIME")?,
        memory_mib: memory_mib(env)?,
    })
}

/// A mistyped one would otherwise pass for "no engine", and computers would run in the sandbox.
fn docker_host(env: &Environment) -> Result<Option<String>> {
    let has_scheme = |host: &str| DOCKER_SCHEMES.iter().any(|scheme| host.starts_with(scheme));
    ensure!(
        env.get("DOCKER_HOST").is_none_or(has_scheme),
        "DOCKER_HOST is not a unix:// or tcp:// address. Set it to one such as unix:///var/run/docker.sock, or unset it"
    );
    ensure!(
        env.get("DOCKER_TLS_VERIFY").is_none()
            || env.get("DOCKER_HOST").is_none_or(|host| host.starts_with("unix://")),
        "DOCKER_TLS_VERIFY asks for TLS to the engine, which is not supported. Set DOCKER_HOST to a unix:// socket"
    );
    Ok(env.text("DOCKER_HOST"))
}

fn memory_mib(env: &Environment) -> Result<Option<u32>> {
    let expected = format!("a number of MiB, {MIN_MEMORY_MIB} or more");
    let mib = env.parse::<u32>("OPENDUET_COMPUTER_MEMORY_MIB", &expected)?;
    ensure!(
        mib.is_none_or(|mib| mib >= MIN_MEMORY_MIB),
        "OPENDUET_COMPUTER_MEMORY_MIB is too little for a browser. Set it to {expected}"
    );
    Ok(mib)
}

/// What the server and the supervisor know each other by. Its file is generated if it is missing.
pub fn computer_token(env: &Environment) -> Result<Option<SecretString>> {
    let token = env.pasted::<SecretString>("COMPUTER_TOKEN")?;
    let is_long = env.get("COMPUTER_TOKEN").is_none_or(|token| token.len() >= MIN_TOKEN_CHARS);
    ensure!(is_long, ComputerError::WeakToken(MIN_TOKEN_CHARS));
    let Some(file) = env.path("COMPUTER_TOKEN_FILE")?.filter(|_| token.is_none()) else { return Ok(token) };
    let read = data_dir::generated_secret(&file, EncryptionKey::generate_base64);
    Ok(Some(read.context("COMPUTER_TOKEN_FILE must name a file that this user can read or create")?.secret))
}
