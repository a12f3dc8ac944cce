//! What a computer's container is allowed.

use std::collections::HashMap;

use bollard::models::{
    ContainerCreateBody, HostConfig, HostConfigLogConfig, Mount, MountType, MountVolumeOptions,
};
use openduet_wire::launch::MAX_PROCESSES;

use crate::HostSettings;
use crate::backend::ContainerKey;

/// On each container and volume, with the deployment as its value.
pub const DEPLOYMENT_LABEL: &str = "openduet.deployment";
/// The engine adds `noexec` unless told, and `/tmp` is the home into which packages are installed.
const TMP_OPTIONS: &str = "rw,exec,nosuid,nodev,size=1g,mode=1777";

pub fn name(host: &HostSettings, key: &ContainerKey) -> String {
    part_name(host, key, key.role.name())
}

pub fn part_name(host: &HostSettings, key: &ContainerKey, part: &str) -> String {
    format!("openduet-{}-{part}", key.computer().name(&host.deployment))
}

pub fn spec(host: &HostSettings, key: &ContainerKey, image: String) -> ContainerCreateBody {
    let labels = HashMap::from([
        (DEPLOYMENT_LABEL.to_owned(), host.deployment.clone()),
        ("openduet.person".to_owned(), key.person.to_string()),
        ("openduet.bot".to_owned(), key.bot.clone()),
    ]);
    let mounts = key.role.volumes().iter().map(|volume| Mount {
        typ: Some(MountType::VOLUME),
        source: Some(part_name(host, key, volume)),
        target: Some(format!("/{volume}")),
        volume_options: Some(MountVolumeOptions { labels: Some(labels.clone()), ..Default::default() }),
        ..Default::default()
    });
    let memory = i64::from(host.memory_mib()) << 20;
    let limits = HostConfig {
        network_mode: Some("none".to_owned()),
        readonly_rootfs: Some(true),
        cap_drop: Some(vec!["ALL".to_owned()]),
        security_opt: Some(vec!["no-new-privileges".to_owned()]),
        memory: Some(memory),
        memory_swap: Some(memory),
        pids_limit: Some(MAX_PROCESSES.into()),
        tmpfs: Some(HashMap::from([("/tmp".to_owned(), TMP_OPTIONS.to_owned())])),
        mounts: Some(mounts.collect()),
        runtime: host.runtime.clone(),
        // The stream carries every page and all that is typed, which a log driver would keep.
        log_config: Some(HostConfigLogConfig { typ: Some("none".to_owned()), config: None }),
        init: Some(true),
        auto_remove: Some(true),
        ..Default::default()
    };
    ContainerCreateBody {
        image: Some(image),
        entrypoint: Some(vec!["openduet-computer".to_owned()]),
        cmd: Some(vec![key.role.name().to_owned()]),
        user: Some("1000:1000".to_owned()),
        env: Some(vec!["HOME=/tmp".to_owned()]),
        working_dir: Some("/workspace".to_owned()),
        // With these, a server that dies closes the container's input, and that ends it.
        open_stdin: Some(true),
        stdin_once: Some(true),
        labels: Some(labels),
        host_config: Some(limits),
        ..Default::default()
    }
}
