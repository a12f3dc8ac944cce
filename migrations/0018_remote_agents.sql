-- How a remote agent and the server prove themselves to each other. A package's bot has no row in bots.
create table remote_agents (
    bot_id text primary key,
    -- Of the token with which it calls back.
    token_digest bytea unique,
    token_issued_at timestamptz,
    -- The key that it is sent, sealed like a secret, and the one origin to which that may go.
    sealed_key bytea,
    key_origin text
);

create trigger bump_revision after insert or update or delete on remote_agents
    for each statement execute function bump_revision();

create function forget_remote_agent() returns trigger language plpgsql as $$
begin
    delete from remote_agents where bot_id = old.id;
    return null;
end $$;

create trigger forget_remote_agent after delete on bots
    for each row execute function forget_remote_agent();

-- The state that a thread's agent left, and is given back. It is JSON, as text since jsonb refuses U+0000.
create table agent_states (
    thread uuid primary key references threads on delete cascade,
    state text not null
);
