create table pages (
    id uuid primary key,
    person_id uuid not null references people on delete cascade,
    kind text not null,
    revision integer not null,
    -- The start of the current revision, as JSON, so that a list reads no whole page.
    preview text not null,
    -- A thread that had read someone else's text wrote some of it.
    untrusted boolean not null,
    shared_with_everyone boolean not null default false,
    -- In whole milliseconds, and later with every change: a writer names the one that it has seen.
    updated_at timestamptz not null
);
create index pages_by_person on pages (person_id, updated_at);

create table page_revisions (
    page_id uuid not null references pages on delete cascade,
    number integer not null,
    -- JSON as text, which keeps each number as it was written.
    document text not null,
    -- Both are null where the person brought back an earlier revision.
    bot_id text,
    action_id uuid unique,
    created_at timestamptz not null,
    primary key (page_id, number)
);

create table page_readers (
    page_id uuid not null references pages on delete cascade,
    person_id uuid not null references people on delete cascade,
    primary key (page_id, person_id)
);
create index page_readers_by_person on page_readers (person_id);
