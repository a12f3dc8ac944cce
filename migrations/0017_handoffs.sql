-- A task that one bot gave another.
create table handoffs (
    thread uuid primary key references tasks (thread) on delete cascade,
    -- Each bot that the work passed through, with its initiator, the first one first.
    senders jsonb not null,
    -- The entry of the sender's thread that began its run.
    from_seq bigint not null,
    answered boolean not null default false
);
