-- What a person attached to a message, and tool results that were too large for the log.
create table thread_files (
    id uuid primary key,
    person_id uuid not null references people on delete cascade,
    -- Not a foreign key: a file is uploaded before the message that starts its thread.
    thread uuid not null,
    name text not null,
    -- Set for a picture, which has no text.
    picture_type text,
    -- As uploaded. A result has only its text.
    contents bytea,
    text text not null,
    -- Whether someone outside wrote its links, so that they are not the model's.
    gives_links boolean not null,
    is_sent boolean not null,
    created_at timestamptz not null default now()
);
create index thread_files_by_thread on thread_files (thread, created_at);
create index thread_files_by_person on thread_files (person_id, is_sent);

create function delete_files_of_thread() returns trigger language plpgsql as $$
begin
    delete from thread_files where thread = old.key;
    return old;
end
$$;
create trigger files_go_with_their_thread after delete on threads
    for each row execute function delete_files_of_thread();
