-- Numbers each lease. A write names its number, so a holder that lost its lease changes nothing;
-- the numbers also put one payer's identical requests in order.
create sequence lease_number;

-- Types, not check constraints: PostgreSQL parses a table's checks anew for every write.
-- docs/payments.md explains the states.
create type payment_state as enum
    ('claimed', 'failed', 'settling', 'refused', 'settled', 'delivered', 'void', 'replaced');
create domain usdc_millionths as bigint check (value > 0);
-- Lower case, so that equal bytes are equal text.
create domain hex as text collate "C" check (value = lower(value));

-- One row for each payment that a facilitator verified.
create table payment (
    id               bigint generated always as identity primary key,
    network          text            not null,
    payer            hex             not null,
    nonce            hex             not null,
    recipient        text            not null,
    amount           usdc_millionths not null,
    valid_before     bigint          not null,
    signature_hash   text            not null,
    identifier       text,
    product          text            not null,
    request_hash     text            not null,
    request_id       text            not null,
    state            payment_state   not null,
    reason           text,
    attempts         integer         not null default 1,
    lease            bigint          not null default nextval('lease_number'),
    lease_until      timestamptz     not null,
    -- A block at or before the payment's transfer, or null if the chain was unreachable.
    from_block       bigint,
    check_after      timestamptz     not null default now(),
    -- Held only while it may still have to be settled.
    signed_payment   text,
    result           bytea,
    result_until     timestamptz,
    transaction_hash text,
    served_by        bigint,
    created_at       timestamptz     not null default now(),
    settled_at       timestamptz,
    delivered_at     timestamptz,
    unique (payer, nonce, network)
);

create index payment_undelivered on payment (payer) where state in ('claimed', 'settling', 'refused', 'settled');
create index payment_open on payment (check_after) where state in ('claimed', 'settling', 'refused');
create index payment_identifier on payment (payer, identifier) where identifier is not null;
create index payment_result on payment (result_until) where result_until is not null;

-- Lets one statement count a payer's sales and claim another. A function reads afresh after the
-- lock is granted; the calling statement's own snapshot would miss the claim that it waited for.
-- The wait is short, since a group of claims holds other payers' locks meanwhile.
create function lock_undelivered(wanted_payer text) returns table (request_hash text, leased boolean)
    language plpgsql volatile set lock_timeout = '2s' as $$
begin
    perform pg_advisory_xact_lock(hashtextextended(wanted_payer, 0));
    return query select p.request_hash, p.lease_until > now() from payment p
                 where p.payer = wanted_payer and p.state in ('claimed', 'settling', 'refused', 'settled');
end
$$;
