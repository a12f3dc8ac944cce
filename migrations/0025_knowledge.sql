-- The person has also let it read their Drive or OneDrive.
alter table accounts add column reads_files boolean not null default false;
create trigger bump_revision_for_files after update of reads_files on accounts
    for each statement execute function bump_revision();

-- One for each account that reads files.
create table knowledge_syncs (
    account_id uuid primary key references accounts on delete cascade,
    -- Null means at once.
    next_at timestamptz,
    -- When a pass last came to its end.
    synced_at timestamptz,
    problems text[] not null default '{}'
);
create index knowledge_syncs_due on knowledge_syncs (next_at);

create function follow_reads_files() returns trigger language plpgsql as $$
begin
    if new.reads_files then
        insert into knowledge_syncs values (new.id) on conflict (account_id) do update set next_at = null;
    else
        delete from knowledge_syncs where account_id = new.id;
    end if;
    return null;
end $$;
create trigger follow_reads_files after insert or update of reads_files on accounts
    for each row execute function follow_reads_files();

-- A document is kept and embedded once, however many people have it. Each of them downloads it with
-- their own account, so knowing its digest is the proof that they may read it.
create table knowledge_texts (digest bytea primary key);

create table knowledge_passages (
    id bigint generated always as identity primary key,
    digest bytea not null references knowledge_texts on delete cascade,
    content text not null,
    words tsvector not null,
    embedded_by text,
    embedding halfvec,
    sketch bit(512) generated always as (binary_quantize(embedding)::bit(512)) stored
);
create index knowledge_passages_by_text on knowledge_passages (digest, embedded_by) include (sketch, id);
create index knowledge_passages_by_words on knowledge_passages using gin (words);

create table knowledge_files (
    account_id uuid not null references knowledge_syncs on delete cascade,
    id text not null,
    version text not null,
    -- Null for a file that gives no text.
    digest bytea references knowledge_texts,
    primary key (account_id, id)
);
create index knowledge_files_by_text on knowledge_files (digest);

-- A text goes with the last file that has it. One that is locked is being given to another file.
create function drop_unused_text() returns trigger language plpgsql as $$
begin
    delete from knowledge_texts where digest in (
        select digest from knowledge_texts
        where digest = old.digest and not exists (select from knowledge_files where digest = old.digest)
        for update skip locked);
    return null;
end $$;
create trigger drop_unused_text after delete or update of digest on knowledge_files
    for each row execute function drop_unused_text();
