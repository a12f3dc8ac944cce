//! Wires the crates together, for the program and for tests alike.

use std::num::NonZeroU32;
use std::sync::Arc;

use openduet_agent::{Agent, AgentInterrupt, AgentParts, ModelSettings, Models, Roster};
use openduet_chat::{Chat, ChatSettings};
use openduet_computer::Computers;
use openduet_connectors::{ConnectorSettings, Connectors};
use openduet_core::Clock;
use openduet_gateway::programs::Programs;
use openduet_gateway::{Gateway, Toolbox};
use openduet_identity::oidc::{Sso, SsoSettings};
use openduet_identity::scim::Scim;
use openduet_knowledge::Knowledge;
use openduet_mcp::{PluginParts, Plugins};
use openduet_memory::{EmbeddingSettings, Memories};
use openduet_net::AddressGuard;
use openduet_pages::Pages;
use openduet_policy::Policy;
use openduet_research::Research;
use openduet_store::Store;
use openduet_tenant::Tenant;
use openduet_worker::{Briefs, HandoffLimits, Push, Routines, Tasks, Worker};
use tokio::task::JoinError;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{AppParts, AppState, Capacity, ServerSettings};

pub struct AppSettings {
    pub server: ServerSettings,
    pub tenant: Tenant,
    pub policy: Policy,
    pub routines_at_once: Option<NonZeroU32>,
    pub handoffs: HandoffLimits,
    pub models: ModelSettings,
    pub embeddings: EmbeddingSettings,
    pub sso: SsoSettings,
    /// Its address guard is also that of plugins and push.
    pub connectors: ConnectorSettings,
    /// For addresses that a bot chooses, which must not lead to the mail servers that the other allows.
    pub bots_guard: AddressGuard,
    pub fake_chat_url: Option<Url>,
}

impl AppSettings {
    /// With no model, provider or embeddings set up, and the defaults for the rest.
    pub fn new(public_url: Url, tenant: Tenant) -> Self {
        Self {
            connectors: ConnectorSettings::new(public_url.clone()),
            server: ServerSettings {
                public_url,
                trusted_origins: Vec::new(),
                trusted_proxies: Vec::new(),
                single_user: false,
                demo: false,
                capacity: Capacity::default(),
                warnings: Vec::new(),
            },
            tenant,
            policy: Policy::default(),
            routines_at_once: None,
            handoffs: HandoffLimits::default(),
            models: ModelSettings::default(),
            embeddings: EmbeddingSettings::Off,
            sso: SsoSettings::default(),
            bots_guard: AddressGuard::default(),
            fake_chat_url: None,
        }
    }
}

/// What outlives a reload of the tenant package.
#[derive(Clone)]
pub struct Base {
    pub store: Store,
    pub clock: Clock,
    pub computers: Computers,
    /// Where MCP servers that are programs run.
    pub programs: Arc<dyn Programs>,
}

impl AppState {
    pub fn wire(settings: AppSettings, Base { store, clock, computers, programs }: Base) -> Self {
        let tenant = Arc::new(settings.tenant);
        let main_bot = &tenant.main_bot().id;

        let gateway = Gateway::new(store.clone(), main_bot, settings.policy, clock.clone());
        let models = Models::new(store.clone(), &tenant, settings.models);
        let memory =
            Memories::new(store.clone(), clock.clone(), tenant.clone(), models.clone(), settings.embeddings);
        let guard = settings.connectors.guard.clone();
        let push = Push::new(store.clone(), clock.clone(), guard.clone(), &settings.server.public_url);
        let tasks =
            Tasks::new(store.clone(), clock.clone(), tenant.clone()).with_handoff_limits(settings.handoffs);
        let chat = ChatSettings {
            public_url: settings.server.public_url.clone(),
            product_name: tenant.brand.product_name.clone(),
            main_bot_id: main_bot.clone(),
            fake_url: settings.fake_chat_url,
        };
        let chat = Chat::new(store.clone(), clock.clone(), chat);
        let connectors = Connectors::new(store.clone(), clock.clone(), settings.connectors)
            .with_workspaces(Arc::new(computers.clone()));
        let pages = Pages::new(store.clone(), clock.clone());
        let research =
            Research::new(store.clone(), settings.bots_guard, computers.clone(), connectors.clone());
        let plugins = Plugins::new(PluginParts {
            store: store.clone(),
            clock: clock.clone(),
            guard: guard.clone(),
            public_url: settings.server.public_url.clone(),
            programs,
            main_bot_id: main_bot.clone(),
        });
        let routines = Routines::new(store.clone(), clock.clone(), tenant.clone())
            .with_runs_at_once(settings.routines_at_once.map(Into::into));
        let briefs = Briefs::new(
            store.clone(),
            gateway.clone(),
            connectors.clone(),
            models.clone(),
            clock.clone(),
            main_bot.clone(),
        );
        let knowledge = Knowledge {
            store: store.clone(),
            clock: clock.clone(),
            tenant: tenant.clone(),
            gateway: gateway.clone(),
            connectors: connectors.clone(),
            embedder: memory.embedder().clone(),
        };

        let mut toolbox = Toolbox::default();
        openduet_agent::add_thread_tools(&store, &mut toolbox);
        briefs.add_tools(&mut toolbox);
        chat.add_tools(&mut toolbox);
        connectors.add_tools(&mut toolbox);
        computers.add_tools(&mut toolbox);
        knowledge.add_tools(&mut toolbox);
        memory.add_tools(&mut toolbox);
        pages.add_tools(&mut toolbox, Arc::new(computers.clone()));
        plugins.add_tools(&mut toolbox);
        research.add_tools(&mut toolbox);
        routines.add_tools(&mut toolbox);
        tasks.add_tools(&mut toolbox);
        toolbox.add(AgentInterrupt(clock.clone()));
        let toolbox = Roster::new(store.clone(), tenant.clone()).complete(toolbox, &gateway);

        let agent = Agent::new(AgentParts {
            store: store.clone(),
            gateway: gateway.clone(),
            toolbox: toolbox.clone(),
            tenant: tenant.clone(),
            models: models.clone(),
            clock: clock.clone(),
        });
        Self::new(AppParts {
            sso: Sso::new(store.clone(), clock.clone(), settings.server.public_url.clone(), settings.sso),
            scim: Scim::new(store.clone(), &settings.server.public_url),
            store,
            tenant,
            gateway,
            toolbox,
            agent,
            models,
            memory,
            connectors,
            plugins,
            research,
            briefs,
            routines,
            tasks,
            pages,
            push,
            chat,
            computers,
            clock,
            settings: settings.server,
        })
    }

    pub fn worker(&self) -> Worker {
        let AppParts { briefs, routines, tasks, push, memory, chat, agent, .. } = &**self;
        Worker::new(
            briefs.clone(),
            routines.clone(),
            tasks.clone(),
            push.clone(),
            memory.clone(),
            chat.clone(),
            agent.clone(),
        )
    }

    /// Does the worker's jobs, until `stop`.
    pub async fn work_until(&self, stop: &CancellationToken) -> Result<(), JoinError> {
        let (chat, until) = (self.chat.clone(), stop.clone());
        tokio::spawn(until.run_until_cancelled_owned(async move { chat.listen().await }));
        tokio::spawn(self.worker().run_until(stop.clone())).await
    }
}
