-- The bots that people make. The package's own are not stored.
create table bots (
    id text primary key,
    person_id uuid not null references people on delete cascade,
    definition jsonb not null,
    -- By its maker. An admin's pause is in paused_bots, which a maker cannot lift.
    paused boolean not null default false,
    created_at timestamptz not null default now()
);

create table skills (
    -- Null for the team's.
    person_id uuid references people on delete cascade,
    slug text not null,
    title text not null,
    summary text not null,
    instructions text not null,
    tools text[] not null,
    -- The other texts of an imported folder, by path.
    files jsonb not null,
    unique nulls not distinct (person_id, slug)
);

-- A person's own workstreams and groups.
create table channels (
    id text primary key,
    person_id uuid not null references people on delete cascade,
    name text not null,
    description text not null,
    bots text[] not null,
    created_at timestamptz not null default now()
);

-- Leave for one bot to hand work to another, in that direction alone.
create table reach (
    from_bot text not null,
    to_bot text not null,
    -- In whose conversations. Null for everyone's.
    person_id uuid references people on delete cascade,
    unique nulls not distinct (from_bot, to_bot, person_id)
);

create trigger bump_revision after insert or update or delete on bots
    for each statement execute function bump_revision();
create trigger bump_revision after insert or update or delete on skills
    for each statement execute function bump_revision();
create trigger bump_revision after insert or update or delete on channels
    for each statement execute function bump_revision();
create trigger bump_revision after insert or update or delete on reach
    for each statement execute function bump_revision();
-- What a bot may hold depends on whether its maker is an admin.
create trigger bump_revision_for_role after update of role on people
    for each statement execute function bump_revision();
