alter table payment
    -- Of the random value that the buyer echoed from the 402. Unlike the signature, it never
    -- reaches the chain, so it tells the buyer's resend from a copy.
    add column resend_key_hash  text,
    -- When the newest result was made. An earlier row's is taken to be its created_at.
    add column result_at        timestamptz,
    -- How many results have been made for the request since its buyer last took one.
    add column uncollected_runs integer not null default 0;
