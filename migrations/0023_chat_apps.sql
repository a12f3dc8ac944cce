create table chat_apps (
    app text primary key,
    -- The Slack workspace or Microsoft tenant. Links mean nothing in another.
    space text not null,
    -- JSON. Its secrets are in the vault, under `chat/APP/`.
    settings text not null,
    heard_at timestamptz,
    trouble text,
    trouble_at timestamptz
);
create trigger bump_revision after insert or update of settings or delete on chat_apps
    for each statement execute function bump_revision();

-- Someone in a chat app. One job at a time attends to each, which keeps their messages in order.
create table chat_users (
    id uuid primary key,
    app text not null references chat_apps on delete cascade,
    user_id text not null,
    name text not null default '',
    -- JSON: their private conversation with the bot.
    address text not null,
    seen_at timestamptz not null,
    person_id uuid references people on delete cascade,
    -- Whether what others write to them joins their brief.
    watched boolean not null default false,
    -- A link or a consent that is under way.
    token bytea unique,
    token_expires_at timestamptz,
    code bytea,
    code_for uuid references people on delete set null,
    due_at timestamptz,
    busy_until timestamptz,
    unique (app, user_id),
    unique (person_id, app)
);
create index chat_users_due on chat_users (due_at) where due_at is not null;
create index chat_strangers on chat_users (seen_at) where person_id is null;
create trigger wake_workers after insert or update of due_at on chat_users
    for each row when (new.due_at is not null and new.busy_until is null) execute function wake_workers();

create table chat_events (
    id uuid primary key,
    seq bigint generated always as identity,
    chat_user uuid not null references chat_users on delete cascade,
    at timestamptz not null,
    -- JSON, until it has been dealt with. The row stays, so that a repeat is known.
    body text
);
create index chat_events_by_user on chat_events (chat_user, at);

-- A thread that someone has written to from a chat app.
create table chat_follows (
    thread uuid not null,
    chat_user uuid not null references chat_users on delete cascade,
    thread_id text not null,
    -- JSON: the shared conversation that it answers, if any.
    room text,
    -- The last entry that has been relayed.
    cursor bigint not null,
    -- Their unanswered message; 0 once it is answered; null once they have gone on elsewhere.
    asked bigint,
    primary key (thread, chat_user)
);
create index chat_follows_by_user on chat_follows (chat_user);

-- What is owed to someone's private conversation: a message, or a card as it then stands.
create table chat_posts (
    id bigint generated always as identity primary key,
    chat_user uuid not null references chat_users on delete cascade,
    key text not null,
    body text,
    card uuid,
    -- Null once sending has begun.
    owed_at timestamptz,
    -- The chat app's id for it.
    message text,
    created_at timestamptz not null default now(),
    unique (chat_user, key)
);
create index chat_posts_owed on chat_posts (chat_user) where owed_at is not null;

-- What others wrote to a person in Slack. Until it is sorted it needs them, and no model sees it.
create table chat_mentions (
    id uuid not null,
    chat_user uuid not null references chat_users on delete cascade,
    conversation text not null,
    from_name text not null,
    from_address text not null,
    is_direct boolean not null,
    text text not null,
    url text not null,
    arrived_at timestamptz not null,
    taken boolean not null default false,
    needs_you boolean not null default true,
    private boolean not null default true,
    reason text not null default 'Not sorted yet.',
    done boolean not null default false,
    primary key (chat_user, id)
);

-- In the commit that ends a run, so that no crash can lose its answer.
create function chat_thread_rested() returns trigger language plpgsql as $$
begin
    update chat_users set due_at = 'epoch'
    where id in (select chat_user from chat_follows where thread = new.key and asked is not null);
    return null;
end $$;

create trigger chat_thread_rested after update of lease_until on threads
    for each row when (new.lease_until is null and (new.id = 'main' or new.id ^@ 'chat-'))
    execute function chat_thread_rested();

-- A new card waits a little, since someone at the web app answers it there. Relaying its thread ends the wait.
create function owe_chat_card() returns trigger language plpgsql as $$
begin
    with owed as (
        insert into chat_posts (chat_user, key, card, owed_at)
        select u.id, 'card:' || new.id, new.id,
            case when tg_op = 'UPDATE' then 'epoch' else now() + interval '30 seconds' end
        from chat_users u where person_id = new.person_id
        on conflict (chat_user, key) do update set owed_at = coalesce(chat_posts.owed_at, excluded.owed_at)
        returning chat_user, owed_at
    )
    update chat_users set due_at = least(due_at, owed_at) from owed where id = chat_user;
    return null;
end $$;

create trigger owe_chat_card after insert or update of status, version on approvals
    for each row execute function owe_chat_card();
