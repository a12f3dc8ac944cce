//! The conformance suite: the real daemon and Chromium, behind the real gateway.

/// For what depends on the back end. Each scenario gets a new computer on each, as the tests
/// `docker::NAME`, `gvisor::NAME`, `sandbox::NAME` and `kubelet::NAME`.
macro_rules! on_each_backend {
    ($($scenario:ident),* $(,)?) => {
        on_each_backend!(@ docker docker $($scenario)*);
        on_each_backend!(@ gvisor gvisor $($scenario)*);
        on_each_backend!(@ sandbox sandbox $($scenario)*);
        mod kubelet {
            $(#[tokio::test]
            #[ignore = "scripts/try-kubernetes.sh runs it"]
            async fn $scenario() {
                let mut rig = crate::support::Rig::kubelet().await;
                super::$scenario(&mut rig).await;
                rig.computers.shutdown().await;
            })*
        }
    };
    (@ $module:ident $backend:ident $($scenario:ident)*) => {
        mod $module {
            $(#[tokio::test]
            async fn $scenario() {
                let mut rig = crate::support::Rig::$backend().await;
                super::$scenario(&mut rig).await;
                rig.computers.shutdown().await;
            })*
        }
    };
}

/// For what does not. Each scenario gets a new computer in the sandbox, which starts soonest.
macro_rules! on_one_backend {
    ($($scenario:ident),* $(,)?) => {
        on_each_backend!(@ once sandbox $($scenario)*);
    };
}

/// For what depends on the browser. Docker's image has the headless shell, and the sandbox the machine's Chromium.
macro_rules! in_both_browsers {
    ($($scenario:ident),* $(,)?) => {
        on_each_backend!(@ headless_shell docker $($scenario)*);
        on_each_backend!(@ full_browser sandbox $($scenario)*);
    };
}

/// For scenarios that can share a computer: each has its own thread and site, and leaves the rig's
/// settings and person alone. `SCENARIO=part_of_a_name` runs only some.
macro_rules! in_one_browser {
    ($($scenario:ident),* $(,)?) => {
        sharing!(docker: $($scenario),*);
        sharing!(#[ignore = "scripts/try-kubernetes.sh runs it"] kubelet: $($scenario),*);
    };
}

/// The same, as one test on each back end.
macro_rules! shared_on_each_backend {
    ($($scenario:ident),* $(,)?) => {
        sharing!(docker: $($scenario),*);
        sharing!(gvisor: $($scenario),*);
        sharing!(sandbox: $($scenario),*);
        sharing!(#[ignore = "scripts/try-kubernetes.sh runs it"] kubelet: $($scenario),*);
    };
}

macro_rules! sharing {
    ($(#[$note:meta])? $backend:ident: $($scenario:ident),*) => {
        #[tokio::test]
        $(#[$note])?
        async fn $backend() {
            let rig = crate::support::Rig::$backend().await;
            rig.share(&[$((stringify!($scenario), |rig| Box::pin($scenario(rig)))),*]).await;
        }
    };
}

mod acting;
mod applications;
mod backends;
mod backstop;
mod coding_agents;
mod controls;
mod egress;
mod files;
mod frames;
mod governance;
mod isolation;
mod kubernetes;
mod lifecycle;
mod limits;
mod looking;
mod network;
mod programs;
mod secrets;
mod shell;
mod support;
mod taking_over;
mod transfers;
