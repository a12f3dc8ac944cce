-- One row for each call to a model. It holds no content, and outlives its person and its thread.
create table model_calls (
    id uuid primary key,
    at timestamptz not null,
    person_id uuid not null,
    bot_id text not null,
    thread uuid,
    initiator_kind text not null,
    initiator_id text not null,
    purpose text not null,
    unattended boolean not null,
    model text not null,
    input_tokens bigint not null,
    cached_tokens bigint not null,
    cache_write_tokens bigint not null,
    output_tokens bigint not null,
    is_estimate boolean not null,
    cost double precision not null,
    is_priced boolean not null,
    -- Whether it has been added to `spend_days`. Doing that at once would make turns wait for each other.
    added_up boolean not null default false
);
create index model_calls_by_person on model_calls (person_id, id);
create index model_calls_unattended on model_calls (thread) where unattended;
create index model_calls_to_add_up on model_calls (id) where not added_up;

-- Days are UTC.
create table spend_days (
    day date not null,
    person_id uuid not null,
    bot_id text not null,
    initiator_kind text not null,
    purpose text not null,
    model text not null,
    unattended boolean not null,
    calls bigint not null,
    input_tokens bigint not null,
    cached_tokens bigint not null,
    output_tokens bigint not null,
    cost double precision not null,
    unpriced_cost double precision not null,
    changed_at timestamptz not null default now(),
    primary key (person_id, day, bot_id, initiator_kind, purpose, model, unattended)
);
create index spend_days_by_day on spend_days (day);
create index spend_days_changed on spend_days (changed_at);
