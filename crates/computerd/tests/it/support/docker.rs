use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use openduet_computer::{DEPLOYMENT_LABEL, HostSettings};
pub use openduet_testkit::wait::until as eventually;
use tempfile::TempDir;

/// A deployment of its own, whose containers and volumes go when it is dropped.
pub struct Host {
    pub settings: HostSettings,
    _data: TempDir,
}

impl Host {
    pub fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let settings = HostSettings {
            deployment: format!("test-{}", uuid::Uuid::new_v4()),
            data_dir: data.path().into(),
            daemon: env!("CARGO_BIN_EXE_openduet-computerd").into(),
            docker_host: std::env::var("DOCKER_HOST").ok(),
            base_image: std::env::var("OPENDUET_COMPUTER_BASE_IMAGE").ok(),
            runtime: None,
            memory_mib: None,
        };
        Self { settings, _data: data }
    }

    /// Bytes after the end of a binary make it a new one that still runs.
    pub fn upgraded_daemon(&self) -> PathBuf {
        let binary = [std::fs::read(&self.settings.daemon).unwrap(), self.settings.deployment.clone().into()];
        let path = self.settings.data_dir.join("openduet-computer");
        std::fs::write(&path, binary.concat()).unwrap();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o700)).unwrap();
        path
    }

    pub fn containers(&self) -> Vec<String> {
        self.list(&["ps", "--all"])
    }

    pub fn volumes(&self) -> Vec<String> {
        self.list(&["volume", "ls"])
    }

    fn list(&self, command: &[&str]) -> Vec<String> {
        let filter = format!("--filter=label={DEPLOYMENT_LABEL}={}", self.settings.deployment);
        docker(&[command, &["--quiet", &filter]].concat()).lines().map(str::to_owned).collect()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // A test on a kubelet runs with no engine, and has left nothing in one.
        if !Command::new("docker").arg("version").output().is_ok_and(|output| output.status.success()) {
            return;
        }
        for (command, names) in [(["rm", "--force"], self.containers()), (["volume", "rm"], self.volumes())] {
            let _ = Command::new("docker").args(command).args(names).output();
        }
    }
}

pub fn docker(arguments: &[&str]) -> String {
    let output = Command::new("docker").args(arguments).output().expect("these tests need Docker");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
