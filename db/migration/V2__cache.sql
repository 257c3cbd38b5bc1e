-- Extracted pages. Rows are inserted and deleted, never updated.
create table cached_page (
    cache_key      text collate "C" primary key, -- SHA-256 of the extractor's version and the URL
    url_hash       text collate "C" not null,
    final_url_hash text collate "C" not null,
    revision       text        not null,
    retrieved_at   timestamptz not null,
    bytes          integer     not null,
    content        bytea       not null -- JSON, as bytes, since text and jsonb refuse NUL
);

create index cached_page_by_age on cached_page (retrieved_at);
create index cached_page_by_url on cached_page (url_hash);
create index cached_page_by_final_url on cached_page (final_url_hash);

-- One row of running totals, so that keeping the bounds never counts the table. Triggers keep it,
-- so it stays true when an operator deletes rows by hand.
create table cache_total (
    only_row boolean primary key default true check (only_row),
    entries  bigint not null,
    bytes    bigint not null
);

insert into cache_total (entries, bytes) values (0, 0);

create function keep_cache_total() returns trigger language plpgsql as $$
begin
    if tg_op = 'TRUNCATE' then
        update cache_total set entries = 0, bytes = 0;
    elsif tg_when = 'BEFORE' then
        -- Every writer takes this lock before any page's, so writers cannot deadlock.
        perform from cache_total for update;
    else
        update cache_total
        set entries = cache_total.entries + change.sign * change.entries,
            bytes   = cache_total.bytes + change.sign * change.bytes
        from (select case tg_op when 'INSERT' then 1 else -1 end as sign,
                     count(*) as entries, sum(changed.bytes) as bytes
              from changed) change
        where change.entries > 0;
    end if;
    return null;
end
$$;

create trigger lock_total before insert or delete on cached_page
    for each statement execute function keep_cache_total();
create trigger count_inserted after insert on cached_page referencing new table as changed
    for each statement execute function keep_cache_total();
create trigger count_deleted after delete on cached_page referencing old table as changed
    for each statement execute function keep_cache_total();
create trigger count_truncated after truncate on cached_page
    for each statement execute function keep_cache_total();
