-- How far a thread's sketches reach. The index is on a flag, so that a thread's next entries leave it alone.
alter table threads
    add column sketched_seq bigint not null default 0,
    add column is_sketched boolean not null generated always as (sketched_seq >= last_seq) stored;
create index threads_unsketched on threads (person_id) where not is_sketched;

-- Words are folded differently from now on, so every thread is sketched again.
truncate thread_sketches;
drop index thread_sketches_by_person;
alter table thread_sketches drop column used_at, alter column bits set storage plain;
-- The table holds a person's sketches among everyone's. Here they lie together.
create index thread_sketches_by_person on thread_sketches (person_id) include (thread, first_seq, last_seq, newest_at, bits);

-- The entry at which a task's thread last came to rest, so that resuming a bot reads no thread.
alter table tasks add column rested_seq bigint not null default 0;
update tasks k set rested_seq = t.last_seq from threads t where t.key = k.thread and k.settled_seq < t.last_seq;
create index tasks_unsettled on tasks (bot_id) where settled_seq is null or settled_seq < rested_seq;

create or replace function task_rested() returns trigger language plpgsql as $$
begin
    update tasks set due = true, rested_seq = new.last_seq where thread = new.key;
    return null;
end $$;
