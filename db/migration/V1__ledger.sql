-- One row for each payment that a facilitator verified. Rows stay; results are cleared in time.
create table payment (
    id            bigint generated always as identity primary key,
    network       text        not null,
    payer         text        not null check (payer ~ '^0x[0-9a-f]{40}$'),
    nonce         text        not null check (nonce ~ '^0x[0-9a-f]{64}$'),
    recipient     text        not null,
    amount        bigint      not null check (amount > 0),
    valid_before  bigint      not null,
    signature_hash text       not null,
    product       text        not null,
    request_hash  text        not null,
    identifier    text,
    request_id    text        not null,
    state         text        not null,
    created_at    timestamptz not null default now(),
    unique (payer, nonce, network)
);
