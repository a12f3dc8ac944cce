-- Lets one index hold both the owner and the words.
create extension if not exists btree_gin;

-- Every write to a person's memory locks this row first.
create table memory_owners (
    person_id uuid primary key references people on delete cascade,
    -- The part of the profile that a pass writes.
    summary text not null default '',
    -- Counts what was forgotten or turned off, so that a pass that read it before cannot write it back.
    withdrawals bigint not null default 0,
    -- When to embed what is new and plan the passes.
    due_at timestamptz,
    -- The model that has embedded all of the memories.
    embedded_by text,
    embedding_error text
);
create index memory_owners_due on memory_owners (due_at) where due_at is not null;
create trigger wake_workers after update of due_at on memory_owners
    for each row when (new.due_at is not null) execute function wake_workers();

create table memories (
    id uuid primary key,
    person_id uuid not null references memory_owners on delete cascade,
    content text not null,
    sources jsonb not null,
    enabled boolean not null,
    standing boolean not null,
    untrusted boolean not null,
    created_at timestamptz not null,
    -- Whether the consolidating pass has seen it as it now is.
    reviewed boolean not null,
    words tsvector not null,
    embedded_by text,
    embedding halfvec,
    -- The signs of the first dimensions, which is one size for every model.
    sketch bit(512) generated always as (binary_quantize(embedding)::bit(512)) stored,
    check (not (standing and untrusted))
-- Starting workers takes longer than a recall.
) with (parallel_workers = 0);
create index memories_by_person on memories (person_id, id);
create index memories_by_content on memories (person_id, md5(content));
create index memories_standing on memories (person_id, id) where standing;
create index memories_by_words on memories using gin (person_id, words) where enabled;
create index memories_by_sketch on memories (person_id, embedded_by) include (sketch, id) where enabled;

create table memory_changes (
    id uuid primary key,
    person_id uuid not null references memory_owners on delete cascade,
    at timestamptz not null,
    author jsonb not null,
    reverts uuid,
    -- Each thing as it was before and after.
    edits jsonb not null,
    -- What `edits` holds words of, so that forgetting can find it.
    memories uuid[] not null,
    of_summary boolean not null
);
create index memory_changes_by_person on memory_changes (person_id, id);

create table memory_passes (
    person_id uuid not null references memory_owners on delete cascade,
    pass text not null,
    -- The person's own version. Without one, the tenant package's holds.
    own jsonb,
    -- Changes to memories since it last ran. With none it is not planned.
    unseen bigint not null default 0,
    next_at timestamptz,
    ran_at timestamptz,
    error text,
    primary key (person_id, pass)
);
create index memory_passes_due on memory_passes (next_at) where next_at is not null;
create trigger wake_workers after update of next_at on memory_passes
    for each row when (new.next_at is not null) execute function wake_workers();

-- A person's newest row is their profile. Older ones stay while a thread reads them.
create table memory_profiles (
    id bigint generated always as identity primary key,
    person_id uuid not null references memory_owners on delete cascade,
    text text not null
);
create index memory_profiles_by_person on memory_profiles (person_id, id);

alter table threads add column profile_id bigint;

create function take_profile() returns trigger language plpgsql as $$
begin
    new.profile_id := (select max(id) from memory_profiles where person_id = new.person_id);
    return new;
end $$;

create trigger take_profile before insert on threads for each row execute function take_profile();
-- The main thread never ends. After an idle hour no provider still has its prompt cached.
create trigger renew_profile before update of updated_at on threads
    for each row when (old.lease_until is null and new.updated_at > old.updated_at + interval '1 hour')
    execute function take_profile();
