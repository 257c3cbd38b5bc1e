-- When a site or a service may next be asked, by any node. A row whose time has passed means nothing.
create table host_turn (
    turn_key text collate "C" primary key, -- SHA-256 of the host's name
    free_at  timestamptz not null
);

-- What the registries and the archive have answered.
create table cached_lookup (
    lookup_key text collate "C" primary key, -- SHA-256 of the request
    stored_at  timestamptz not null,
    content    bytea       not null -- JSON
);

create index cached_lookup_by_age on cached_lookup (stored_at);
