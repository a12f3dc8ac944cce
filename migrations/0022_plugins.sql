-- An outside service that supplies tools: an MCP server, or an app that Composio brokers.
create table plugins (
    id text primary key,
    title text not null,
    server json not null,
    auth text not null,
    timeout_seconds integer not null,
    -- Its shared key and its OAuth client are in `secrets`, under `plugin/ID/`.
    configured_at timestamptz not null default clock_timestamp(),
    -- Why it last failed to answer; null once it answers again.
    problem text
);

create table plugin_tools (
    plugin_id text not null references plugins on delete cascade,
    name text not null,
    -- As the service last described it, and as an admin last accepted it.
    listed json not null,
    reviewed json,
    effect text not null default 'write',
    primary key (plugin_id, name)
);

-- A person's own key, tokens or brokered account.
create table plugin_connections (
    plugin_id text not null references plugins on delete cascade,
    person_id uuid not null references people on delete cascade,
    -- Sealed as in `secrets`, under a name that holds both ids.
    credential bytea not null,
    needs_reconnect boolean not null default false,
    primary key (person_id, plugin_id)
);

-- The tools that a model is offered are cached under the revision.
create trigger bump_revision after insert or delete or update of configured_at on plugins
    for each statement execute function bump_revision();
create trigger bump_revision after insert or update or delete on plugin_tools
    for each statement execute function bump_revision();
create trigger bump_revision after insert or delete on plugin_connections
    for each statement execute function bump_revision();
