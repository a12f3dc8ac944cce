-- A thread may be deleted and begun again under the same key. This tells a process whether the log that it kept is still this one's.
alter table threads add column begun_at timestamptz not null default now();
