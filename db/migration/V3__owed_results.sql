-- A paid request whose result has grown stale is run again, once. If the first result was never
-- delivered, the new one takes its place. Otherwise both are kept, since a resend of the payment,
-- whose signature is public by then, must get the first.
alter table payment
    add column ran_again    boolean not null default false,
    add column newer_result bytea;

-- Finds a payer's sales of one request that are in progress or may be owed.
create index payment_request on payment (payer, request_hash) where result is not null or state = 'claimed';

-- A refused payment that a later one has passed must never be settled.
update payment refused set served_by = later.id, signed_payment = null
from (select distinct on (passed.id) passed.id as passed_id, twin.id
      from payment passed join payment twin using (payer, request_hash, network)
      where passed.state = 'refused' and twin.id > passed.id
        and twin.state in ('settling', 'refused', 'settled', 'delivered')
      order by passed.id, twin.settled_at is null, twin.id) later
where refused.id = later.passed_id;

drop function lock_undelivered;

-- Lets one statement look at a payer's sales and claim another. A function reads afresh after the
-- lock is granted; the calling statement's own snapshot would miss the claim that it waited for.
-- The wait is short, since a group of claims holds other payers' locks meanwhile.
create function lock_payer(wanted_payer text, wanted_request text, out in_progress bigint, out repeats boolean)
    language plpgsql volatile set lock_timeout = '2s' as $$
begin
    perform pg_advisory_xact_lock(hashtextextended(wanted_payer, 0));
    select (select count(*) from payment
            where payer = wanted_payer and state in ('claimed', 'settling', 'refused', 'settled') and lease_until > now()),
           exists (select from payment
                   where payer = wanted_payer and request_hash = wanted_request and (result is not null or state = 'claimed'))
    into in_progress, repeats;
end
$$;
