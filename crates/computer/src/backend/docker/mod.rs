//! Docker: one hardened container for each role, with no network.

mod container;
mod context;
mod image;

use std::sync::Arc;
use std::time::Duration;

use bollard::Docker;
use bollard::container::{AttachContainerResults, LogOutput};
use bollard::errors::Error;
use bollard::models::ContainerCreateResponse;
use bollard::query_parameters::{
    AttachContainerOptions, CreateContainerOptions, RemoveContainerOptions, RemoveVolumeOptions,
};
use futures::{FutureExt, StreamExt, future};
use openduet_wire::Role;
use tokio::time::timeout;
use tokio_util::io::StreamReader;

pub use container::DEPLOYMENT_LABEL;

use super::{ComputerKey, ContainerKey, EXIT_GRACE, LastWords, Process};
use crate::{ComputerError, ComputerStatus, HostSettings};
use image::Image;

const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);

pub struct DockerBackend {
    docker: Docker,
    host: HostSettings,
    image: Arc<Image>,
}

impl DockerBackend {
    pub async fn connect(host: &HostSettings) -> Result<Self, ComputerError> {
        let connecting = async {
            let address = host.docker_host.as_deref();
            address
                .map_or_else(Docker::connect_with_defaults, Docker::connect_with_host)?
                .negotiate_version()
                .await
        };
        let docker = timeout(ANSWER_TIMEOUT, connecting).await.unwrap_or(Err(Error::RequestTimeoutError));
        let docker = docker.map_err(|error| ComputerError::NoEngine(error.to_string()))?;
        let image = Arc::new(Image::new(docker.clone(), host.clone()));
        Ok(Self { docker, host: host.clone(), image })
    }

    pub async fn status(&self) -> ComputerStatus {
        self.image.status().await
    }

    pub async fn start(&self, key: &ContainerKey) -> Result<Process, ComputerError> {
        let image = self.image.ensure().await?;
        let name = container::name(&self.host, key);
        // Two browsers must never share a profile, so the name is fixed and a leftover goes first.
        // It may still be saving that profile.
        remove(&self.docker, &name, EXIT_GRACE).await;
        let options = CreateContainerOptions { name: Some(name), ..Default::default() };
        let created =
            self.docker.create_container(Some(options), container::spec(&self.host, key, image)).await;
        let ContainerCreateResponse { id, warnings } = created.map_err(ComputerError::start)?;
        // This is the engine's only word that it has dropped a limit which its kernel lacks.
        for warning in warnings {
            tracing::warn!(warning, "the Docker engine did not make a computer quite as asked");
        }
        match self.attach_and_start(&id).await {
            Ok(attached) => Ok(self.process(id, attached)),
            Err(error) => {
                remove(&self.docker, &id, Duration::ZERO).await;
                Err(ComputerError::start(error))
            }
        }
    }

    pub async fn erase(&self, key: &ComputerKey) -> Result<(), ComputerError> {
        let containers = Role::ALL.map(|role| key.container(role));
        for container in &containers {
            remove(&self.docker, &container::name(&self.host, container), Duration::ZERO).await;
        }
        for volume in Role::Volumes.volumes() {
            let name = container::part_name(&self.host, &containers[0], volume);
            match self.docker.remove_volume(&name, None::<RemoveVolumeOptions>).await {
                Ok(()) | Err(Error::DockerResponseServerError { status_code: 404, .. }) => {}
                Err(error) => return Err(ComputerError::Erase(error.to_string())),
            }
        }
        Ok(())
    }

    async fn attach_and_start(&self, id: &str) -> Result<AttachContainerResults, Error> {
        let all = AttachContainerOptions {
            stream: true,
            stdin: true,
            stdout: true,
            stderr: true,
            ..Default::default()
        };
        let attached = self.docker.attach_container(id, Some(all)).await?;
        self.docker.start_container(id, None).await?;
        Ok(attached)
    }

    fn process(&self, id: String, attached: AttachContainerResults) -> Process {
        let last_words = LastWords::default();
        let heard = last_words.clone();
        let stdout = attached.output.filter_map(move |output| {
            future::ready(match output {
                Ok(LogOutput::StdOut { message }) => Some(Ok(message)),
                Ok(other) => {
                    heard.add(&other.into_bytes());
                    None
                }
                Err(error) => Some(Err(std::io::Error::other(error))),
            })
        });
        let docker = self.docker.clone();
        Process {
            stream: Box::new(tokio::io::join(StreamReader::new(stdout), attached.input)),
            reap: async move { remove(&docker, &id, EXIT_GRACE).await }.boxed(),
            last_words,
        }
    }
}

/// Returns once the container is gone, forcing that after `grace`. Its named volumes stay.
async fn remove(docker: &Docker, container: &str, grace: Duration) {
    let gone = async || {
        let removed = bollard::query_parameters::WaitContainerOptions { condition: "removed".to_owned() };
        docker.wait_container(container, Some(removed)).boxed().next().await
    };
    if timeout(grace, gone()).await.is_err() {
        let force = RemoveContainerOptions { force: true, ..Default::default() };
        // 409: the engine is already removing it.
        if let Err(Error::DockerResponseServerError { status_code: 409, .. }) =
            docker.remove_container(container, Some(force)).await
        {
            let _ = timeout(ANSWER_TIMEOUT, gone()).await;
        }
    }
}
