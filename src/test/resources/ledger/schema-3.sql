-- A database of schema version 3, with one made-up payment in each state. Written by the Ledger of 0.2.0 and pg_dump --inserts.
-- It stands for data in the field: add another for a later schema, and leave this one as it is.
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE DOMAIN public.hex AS text COLLATE pg_catalog."C"
	CONSTRAINT hex_check CHECK ((VALUE = lower(VALUE)));
CREATE TYPE public.payment_state AS ENUM (
    'claimed',
    'failed',
    'settling',
    'refused',
    'settled',
    'delivered',
    'void',
    'replaced'
);
CREATE DOMAIN public.usdc_millionths AS bigint
	CONSTRAINT usdc_millionths_check CHECK ((VALUE > 0));
CREATE FUNCTION public.keep_cache_total() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.lock_payer(wanted_payer text, wanted_request text, OUT in_progress bigint, OUT repeats boolean) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
begin
    perform pg_advisory_xact_lock(hashtextextended(wanted_payer, 0));
    select (select count(*) from payment
            where payer = wanted_payer and state in ('claimed', 'settling', 'refused', 'settled') and lease_until > now()),
           exists (select from payment
                   where payer = wanted_payer and request_hash = wanted_request and (result is not null or state = 'claimed'))
    into in_progress, repeats;
end
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.cache_total (
    only_row boolean DEFAULT true NOT NULL,
    entries bigint NOT NULL,
    bytes bigint NOT NULL,
    CONSTRAINT cache_total_only_row_check CHECK (only_row)
);
CREATE TABLE public.cached_page (
    cache_key text NOT NULL COLLATE pg_catalog."C",
    url_hash text NOT NULL COLLATE pg_catalog."C",
    final_url_hash text NOT NULL COLLATE pg_catalog."C",
    revision text NOT NULL,
    retrieved_at timestamp with time zone NOT NULL,
    bytes integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE SEQUENCE public.lease_number
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.payment (
    id bigint NOT NULL,
    network text NOT NULL,
    payer public.hex NOT NULL,
    nonce public.hex NOT NULL,
    recipient text NOT NULL,
    amount public.usdc_millionths NOT NULL,
    valid_before bigint NOT NULL,
    signature_hash text NOT NULL,
    identifier text,
    product text NOT NULL,
    request_hash text NOT NULL,
    request_id text NOT NULL,
    state public.payment_state NOT NULL,
    reason text,
    attempts integer DEFAULT 1 NOT NULL,
    lease bigint DEFAULT nextval('public.lease_number'::regclass) NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    from_block bigint,
    check_after timestamp with time zone DEFAULT now() NOT NULL,
    signed_payment text,
    result bytea,
    result_until timestamp with time zone,
    transaction_hash text,
    served_by bigint,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    settled_at timestamp with time zone,
    delivered_at timestamp with time zone,
    ran_again boolean DEFAULT false NOT NULL,
    newer_result bytea
);
ALTER TABLE public.payment ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.payment_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.cache_total VALUES (true, 0, 0);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'ledger', 'SQL', 'V1__ledger.sql', -680193739, 'citegate', '2027-01-02 11:31:34.901276', 93, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'cache', 'SQL', 'V2__cache.sql', -1146434547, 'citegate', '2027-01-02 11:31:35.084844', 49, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'owed results', 'SQL', 'V3__owed_results.sql', -1547743387, 'citegate', '2027-01-02 11:31:35.169457', 27, true);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (5, 'eip155:84532', '0x00000000000000000000000000000000000000a5', '0x0000000000000000000000000000000000000000000000000000000000000005', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-5', NULL, 'evidence', 'request-hash-5', 'req_000000000000000000000005', 'failed', 'TIMEOUT', 1, 7, '1970-01-01 00:00:00+00', 105, '2027-01-02 11:31:37.752914+00', NULL, NULL, NULL, NULL, NULL, '2027-01-02 11:31:37.752914+00', NULL, NULL, false, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (1, 'eip155:84532', '0x00000000000000000000000000000000000000a1', '0x0000000000000000000000000000000000000000000000000000000000000001', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-1', 'order-0000000000001', 'evidence', 'request-hash-1', 'req_000000000000000000000001', 'delivered', NULL, 1, 2, '1970-01-01 00:00:00+00', 101, '2027-01-02 11:31:37.203293+00', NULL, '\x7b227265706f7274223a22636166c3a92031227d', '2027-01-02 11:41:37.246213+00', '0x00000000000000000000000000000000000000000000000000000000000000c1', NULL, '2027-01-02 11:31:37.203293+00', '2027-01-02 11:31:37.246213+00', '2027-01-02 11:31:37.246213+00', true, '\x7b227265706f7274223a22636166c3a920312c20616761696e227d');
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (2, 'eip155:84532', '0x00000000000000000000000000000000000000a2', '0x0000000000000000000000000000000000000000000000000000000000000002', '0x000000000000000000000000000000000000000b', 50000, 1798700000, 'signature-hash-2', NULL, 'citations', 'request-hash-2', 'req_000000000000000000000002', 'settled', NULL, 1, 4, '1970-01-01 00:00:00+00', 102, '2027-01-02 11:31:37.619948+00', NULL, '\x7b227265706f7274223a22636166c3a92032227d', '2027-02-01 11:31:37.59821+00', '0x00000000000000000000000000000000000000000000000000000000000000c2', NULL, '2027-01-02 11:31:37.5926+00', '2027-01-02 11:31:37.60956+00', NULL, true, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (3, 'eip155:84532', '0x00000000000000000000000000000000000000a3', '0x0000000000000000000000000000000000000000000000000000000000000003', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-3', NULL, 'evidence', 'request-hash-3', 'req_000000000000000000000003', 'settling', NULL, 1, 5, '1970-01-01 00:00:00+00', 103, '2027-01-02 11:31:37.695295+00', '{"payment":3}', '\x7b227265706f7274223a22636166c3a92033227d', '2027-02-01 11:31:37.688041+00', NULL, NULL, '2027-01-02 11:31:37.665862+00', NULL, NULL, false, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (4, 'eip155:84532', '0x00000000000000000000000000000000000000a4', '0x0000000000000000000000000000000000000000000000000000000000000004', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-4', NULL, 'evidence', 'request-hash-4', 'req_000000000000000000000004', 'refused', 'insufficient_funds', 1, 6, '1970-01-01 00:00:00+00', 104, '2027-01-02 11:31:37.720981+00', '{"payment":4}', '\x7b227265706f7274223a22636166c3a92034227d', '2027-02-01 11:31:37.731946+00', NULL, NULL, '2027-01-02 11:31:37.720981+00', NULL, NULL, false, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (6, 'eip155:84532', '0x00000000000000000000000000000000000000a6', '0x0000000000000000000000000000000000000000000000000000000000000006', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-6', NULL, 'evidence', 'request-hash-6', 'req_000000000000000000000006', 'void', 'expired', 1, 8, '1970-01-01 00:00:00+00', 106, '2027-01-02 11:31:37.802905+00', NULL, NULL, NULL, NULL, NULL, '2027-01-02 11:31:37.779791+00', NULL, NULL, false, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (7, 'eip155:84532', '0x00000000000000000000000000000000000000a1', '0x0000000000000000000000000000000000000000000000000000000000000007', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-7', NULL, 'evidence', 'request-hash-1', 'req_000000000000000000000007', 'replaced', NULL, 0, 9, '1970-01-01 00:00:00+00', 107, '2027-01-02 11:31:37.838102+00', NULL, NULL, NULL, NULL, 1, '2027-01-02 11:31:37.838102+00', NULL, NULL, false, NULL);
INSERT INTO public.payment OVERRIDING SYSTEM VALUE VALUES (8, 'eip155:84532', '0x00000000000000000000000000000000000000a8', '0x0000000000000000000000000000000000000000000000000000000000000008', '0x000000000000000000000000000000000000000b', 10000, 1798700000, 'signature-hash-8', NULL, 'evidence', 'request-hash-8', 'req_000000000000000000000008', 'claimed', NULL, 1, 10, '2027-01-02 11:31:47.895947+00', 108, '2027-01-02 11:31:37.895947+00', NULL, NULL, NULL, NULL, NULL, '2027-01-02 11:31:37.895947+00', NULL, NULL, false, NULL);
SELECT pg_catalog.setval('public.lease_number', 10, true);
SELECT pg_catalog.setval('public.payment_id_seq', 8, true);
ALTER TABLE ONLY public.cache_total
    ADD CONSTRAINT cache_total_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.cached_page
    ADD CONSTRAINT cached_page_pkey PRIMARY KEY (cache_key);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.payment
    ADD CONSTRAINT payment_payer_nonce_network_key UNIQUE (payer, nonce, network);
ALTER TABLE ONLY public.payment
    ADD CONSTRAINT payment_pkey PRIMARY KEY (id);
CREATE INDEX cached_page_by_age ON public.cached_page USING btree (retrieved_at);
CREATE INDEX cached_page_by_final_url ON public.cached_page USING btree (final_url_hash);
CREATE INDEX cached_page_by_url ON public.cached_page USING btree (url_hash);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX payment_identifier ON public.payment USING btree (payer, identifier) WHERE (identifier IS NOT NULL);
CREATE INDEX payment_open ON public.payment USING btree (check_after) WHERE (state = ANY (ARRAY['claimed'::public.payment_state, 'settling'::public.payment_state, 'refused'::public.payment_state]));
CREATE INDEX payment_request ON public.payment USING btree (payer, request_hash) WHERE ((result IS NOT NULL) OR (state = 'claimed'::public.payment_state));
CREATE INDEX payment_result ON public.payment USING btree (result_until) WHERE (result_until IS NOT NULL);
CREATE INDEX payment_undelivered ON public.payment USING btree (payer) WHERE (state = ANY (ARRAY['claimed'::public.payment_state, 'settling'::public.payment_state, 'refused'::public.payment_state, 'settled'::public.payment_state]));
CREATE TRIGGER count_deleted AFTER DELETE ON public.cached_page REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.keep_cache_total();
CREATE TRIGGER count_inserted AFTER INSERT ON public.cached_page REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.keep_cache_total();
CREATE TRIGGER count_truncated AFTER TRUNCATE ON public.cached_page FOR EACH STATEMENT EXECUTE FUNCTION public.keep_cache_total();
CREATE TRIGGER lock_total BEFORE INSERT OR DELETE ON public.cached_page FOR EACH STATEMENT EXECUTE FUNCTION public.keep_cache_total();
