-- A coding agent's keys are named bot-key/NAME/BOT, and go with it.
create function forget_bot_keys() returns trigger language plpgsql as $$
begin
    delete from secrets where name = 'bot-key/' || split_part(name, '/', 2) || '/' || old.id;
    return null;
end $$;
create trigger forget_bot_keys after delete on bots for each row execute function forget_bot_keys();
