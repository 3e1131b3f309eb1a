--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: lectern_kb; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA lectern_kb;


--
-- Name: lectern_reader; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA lectern_reader;


--
-- Name: lectern_reviewer; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA lectern_reviewer;


--
-- Name: counted; Type: TYPE; Schema: lectern_reviewer; Owner: -
--

CREATE TYPE lectern_reviewer.counted AS (
	kb integer,
	proposal bigint,
	state text,
	verdict integer,
	plain boolean,
	version integer,
	sign integer
);


--
-- Name: filed(integer, text); Type: FUNCTION; Schema: lectern_reader; Owner: -
--

CREATE FUNCTION lectern_reader.filed(kb integer, words text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE
    AS $$ select to_tsvector('english', words) || array_to_tsvector(array['@' || kb::text]) $$;


--
-- Name: forget_draft(); Type: FUNCTION; Schema: lectern_reader; Owner: -
--

CREATE FUNCTION lectern_reader.forget_draft() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reader'
    AS $$
begin
    delete from parts where kb = old.kb and document = old.document and recipe = uuid_send(old.id) and revision = 0;
    return null;
end $$;


--
-- Name: within(integer, tsquery); Type: FUNCTION; Schema: lectern_reader; Owner: -
--

CREATE FUNCTION lectern_reader.within(kb integer, query tsquery) RETURNS tsquery
    LANGUAGE sql IMMUTABLE
    AS $$ select query && quote_literal('@' || kb::text)::tsquery $$;


--
-- Name: count_gaps(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.count_gaps() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
declare
    sign integer := case when tg_op = 'INSERT' then 1 else -1 end;
begin
    insert into gap_totals as t
    select kb, token, sign * count(*), sign * count(*) filter (where not tainted) from changed group by 1, 2 order by 1, 2
    on conflict (kb, token) do update set count = t.count + excluded.count, clean = t.clean + excluded.clean;
    insert into gap_months as m
    select kb, token, date_trunc('month', time at time zone 'UTC'), intent, sign * count(*), sign * count(*) filter (where not tainted)
    from changed group by 1, 2, 3, 4
    on conflict (kb, token, month, intent) do update set count = m.count + excluded.count, clean = m.clean + excluded.clean;
    if sign < 0 then
        delete from gap_months where count = 0 and (kb, token) in (select kb, token from changed);
        delete from gap_totals where count = 0 and (kb, token) in (select kb, token from changed);
    end if;
    return null;
end $$;


--
-- Name: count_rows(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.count_rows() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
declare
    changed counted[] := array(select (kb, proposal, state, verdict, plain, version, 1)::counted from new_rows);
begin
    if tg_op = 'UPDATE' then
        changed := changed || array(select (kb, proposal, state, verdict, plain, version, -1)::counted from old_rows);
    end if;
    update proposals p set
        refused = p.refused + d.refused, uncertain = p.uncertain + d.uncertain, coins = p.coins + d.coins,
        ok = p.ok + d.ok, open = p.open + d.open, accepted = p.accepted + d.accepted,
        rejected = p.rejected + d.rejected, applying = p.applying + d.applying, applied = p.applied + d.applied,
        superseded = p.superseded + d.superseded, bulk_acceptable = p.bulk_acceptable + d.bulk_acceptable, version = p.version + d.version
    from (
        select kb, proposal, sum(sign * version) as version,
            sum(sign * (verdict = 1)::integer) as refused, sum(sign * (verdict = 2)::integer) as uncertain,
            sum(sign * (verdict = 3)::integer) as coins, sum(sign * (verdict = 4)::integer) as ok,
            sum(sign * (state = 'open')::integer) as open, sum(sign * (state = 'accepted')::integer) as accepted,
            sum(sign * (state = 'rejected')::integer) as rejected, sum(sign * (state = 'applying')::integer) as applying,
            sum(sign * (state = 'applied')::integer) as applied, sum(sign * (state = 'superseded')::integer) as superseded,
            sum(sign * (state = 'open' and plain and verdict = 4)::integer) as bulk_acceptable
        from unnest(changed) group by kb, proposal) d
    where p.kb = d.kb and p.id = d.proposal;
    return null;
end $$;


--
-- Name: number_change(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.number_change() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
begin
    with numbered as (insert into feeds values (new.kb, 1) on conflict (kb) do update set last = feeds.last + 1 returning last)
    update proposals set change = last from numbered where kb = new.kb and id = new.id;
    return null;
end $$;


--
-- Name: tally_added(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.tally_added() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
begin
    insert into named_models
    select kb, model from (
        select kb, model, row_number() over (partition by kb order by model) as place
        from (select distinct kb, model from new_rows) cited
        where not exists (select from named_models where kb = cited.kb and model = cited.model)) unnamed
    where place + (select count(*) from named_models where kb = unnamed.kb) <= 20
    on conflict do nothing;
    insert into tallies select kb, 'open', model, verdict, count(*) from new_rows where state = 'open' group by kb, model, verdict;
    return null;
end $$;


--
-- Name: tally_changed(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.tally_changed() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
begin
    insert into tallies
    select kb, measure, model, label, sum(sign) from (
        select kb, model, state, verdict, first_verdict, problems, 1 as sign from new_rows
        union all select kb, model, state, verdict, first_verdict, problems, -1 from old_rows) changed
    cross join lateral (
        select 'open', verdict::text where state = 'open'
        union all select 'first', first_verdict::text where first_verdict is not null
        union all select 'problem', unnest(problems)) counted (measure, label)
    group by 1, 2, 3, 4 having sum(sign) <> 0;
    return null;
end $$;


--
-- Name: tally_decided(); Type: FUNCTION; Schema: lectern_reviewer; Owner: -
--

CREATE FUNCTION lectern_reviewer.tally_decided() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'lectern_reviewer'
    AS $$
begin
    insert into tallies
    select kb, 'decision', model, case when remembered_from > 0 then 0 else action end, count(*)
    from decided d cross join lateral (select model from rows where kb = d.kb and proposal = d.proposal and number = d.number offset 0) own
    group by 1, 3, 4;
    return null;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: bases; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.bases (
    kb integer NOT NULL,
    reference text NOT NULL
);


--
-- Name: common_migrations; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.common_migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: erasures; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.erasures (
    kb integer NOT NULL,
    document text NOT NULL,
    revision bigint NOT NULL,
    actor text NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: evidence; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.evidence (
    kb integer NOT NULL,
    id bigint NOT NULL,
    handle bigint NOT NULL,
    added bigint NOT NULL,
    removed bigint,
    fingerprint bigint NOT NULL,
    actor text NOT NULL,
    document text,
    document_revision bigint,
    segment bigint,
    span_start bigint,
    span_end bigint,
    confidence double precision,
    model text,
    imported_actor text,
    imported_time text,
    imported_note text
);


--
-- Name: knowledge_bases; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.knowledge_bases (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'live'::text NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    edited timestamp with time zone DEFAULT now() NOT NULL,
    vocabulary bigint DEFAULT 0 NOT NULL,
    last_handle bigint DEFAULT 0 NOT NULL,
    last_evidence bigint DEFAULT 0 NOT NULL,
    sentexes bigint DEFAULT 0 NOT NULL,
    rules bigint DEFAULT 0 NOT NULL,
    evidence bigint DEFAULT 0 NOT NULL,
    names_upgraded_to text COLLATE pg_catalog."C",
    CONSTRAINT knowledge_bases_state_check CHECK ((state = ANY (ARRAY['live'::text, 'deleted'::text, 'purged'::text])))
);


--
-- Name: knowledge_bases_id_seq; Type: SEQUENCE; Schema: lectern_kb; Owner: -
--

ALTER TABLE lectern_kb.knowledge_bases ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lectern_kb.knowledge_bases_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: likenesses; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.likenesses (
    kb integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: migrations; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: moves; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.moves (
    kb integer NOT NULL,
    revision bigint NOT NULL,
    evidence bigint NOT NULL
);


--
-- Name: postings; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.postings (
    kb integer NOT NULL,
    handle bigint NOT NULL,
    added bigint NOT NULL,
    removed bigint,
    key bytea NOT NULL,
    link bytea
);


--
-- Name: quotes; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.quotes (
    kb integer NOT NULL,
    evidence bigint NOT NULL,
    quote text NOT NULL,
    place text NOT NULL,
    location bytea
);


--
-- Name: requests; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.requests (
    kb integer NOT NULL,
    id text NOT NULL,
    fingerprint bytea NOT NULL,
    response bytea,
    about text,
    created timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: revisions; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.revisions (
    kb integer NOT NULL,
    number bigint NOT NULL,
    "time" timestamp with time zone NOT NULL,
    actor text NOT NULL,
    note text NOT NULL,
    added integer NOT NULL,
    removed integer NOT NULL,
    restated integer NOT NULL,
    evidence_added integer NOT NULL,
    evidence_withdrawn integer NOT NULL,
    last_evidence bigint NOT NULL,
    erased text,
    erased_through bigint
);


--
-- Name: sentexes; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.sentexes (
    kb integer NOT NULL,
    handle bigint NOT NULL,
    added bigint NOT NULL,
    removed bigint,
    stage smallint NOT NULL,
    monotonic boolean NOT NULL,
    context text NOT NULL,
    sentence text NOT NULL
);


--
-- Name: terms; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.terms (
    kb integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: work; Type: TABLE; Schema: lectern_kb; Owner: -
--

CREATE TABLE lectern_kb.work (
    kb integer NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    trace text,
    bulk boolean NOT NULL,
    turn bigint NOT NULL,
    claim integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    retries integer DEFAULT 0 NOT NULL,
    held boolean DEFAULT false NOT NULL,
    due timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY lectern_kb.work ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: answers; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.answers (
    kb integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    document text NOT NULL COLLATE pg_catalog."C",
    answer bytea NOT NULL,
    created timestamp with time zone NOT NULL
);
ALTER TABLE ONLY lectern_reader.answers ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: bases; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.bases (
    kb integer NOT NULL,
    reference text NOT NULL
);


--
-- Name: common_migrations; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.common_migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: document_revisions; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.document_revisions (
    kb integer NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    text text NOT NULL,
    rest bytea NOT NULL,
    outline bytea
);


--
-- Name: documents; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.documents (
    kb integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    state text DEFAULT 'deleted'::text NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    source text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea DEFAULT '\x'::bytea NOT NULL,
    origin text DEFAULT ''::text NOT NULL,
    stamp text DEFAULT ''::text NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL,
    actor text DEFAULT ''::text NOT NULL,
    updated timestamp with time zone DEFAULT now() NOT NULL,
    settings bytea DEFAULT '\x'::bytea NOT NULL,
    passages integer DEFAULT 0 NOT NULL,
    proposed bigint DEFAULT 0 NOT NULL,
    words tsvector,
    meta jsonb,
    parser text DEFAULT ''::text NOT NULL,
    unsettled boolean DEFAULT false NOT NULL,
    text_hash bytea,
    sketch bigint[],
    named_after text,
    CONSTRAINT documents_state_check CHECK ((state = ANY (ARRAY['live'::text, 'deleted'::text, 'erased'::text, 'moved'::text])))
);


--
-- Name: erased_texts; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.erased_texts (
    kb integer NOT NULL,
    hash bytea NOT NULL
);


--
-- Name: erasure_counts; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.erasure_counts (
    kb integer NOT NULL,
    count bigint NOT NULL
);


--
-- Name: former_ids; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.former_ids (
    kb integer NOT NULL,
    former text NOT NULL COLLATE pg_catalog."C",
    last_revision bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: jobs; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.jobs (
    kb integer NOT NULL,
    id uuid NOT NULL,
    number bigint NOT NULL,
    kind integer NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    bulk boolean NOT NULL,
    options bytea,
    selection bytea,
    document text NOT NULL COLLATE pg_catalog."C",
    document_revision bigint NOT NULL,
    recipe bytea DEFAULT '\x'::bytea NOT NULL,
    vocabulary bigint NOT NULL,
    examples bigint,
    submitter text NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    ended timestamp with time zone,
    state text DEFAULT 'queued'::text NOT NULL,
    outdated boolean DEFAULT false NOT NULL,
    incomplete boolean DEFAULT false NOT NULL,
    needs_retry boolean GENERATED ALWAYS AS (((NOT outdated) AND ((state = 'failed'::text) OR ((state = 'done'::text) AND incomplete)))) STORED NOT NULL,
    segments integer DEFAULT 0 NOT NULL,
    segments_done integer DEFAULT 0 NOT NULL,
    progress bytea DEFAULT '\x'::bytea NOT NULL,
    faults integer DEFAULT 0 NOT NULL,
    error text DEFAULT ''::text NOT NULL,
    error_reason text DEFAULT ''::text NOT NULL,
    result bytea,
    proposal bigint DEFAULT 0 NOT NULL,
    offered_before integer DEFAULT 0 NOT NULL,
    digest text DEFAULT ''::text NOT NULL,
    instalment bytea,
    instalments_proposed bytea,
    proposals bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    dry_run boolean DEFAULT false NOT NULL,
    draft bytea,
    CONSTRAINT jobs_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'cancelled'::text])))
);
ALTER TABLE ONLY lectern_reader.jobs ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: jobs_number_seq; Type: SEQUENCE; Schema: lectern_reader; Owner: -
--

ALTER TABLE lectern_reader.jobs ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lectern_reader.jobs_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migrations; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: notices; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.notices (
    kb integer NOT NULL,
    id bigint NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    new_document text NOT NULL COLLATE pg_catalog."C",
    notice bytea NOT NULL,
    request uuid
);


--
-- Name: notices_id_seq; Type: SEQUENCE; Schema: lectern_reader; Owner: -
--

ALTER TABLE lectern_reader.notices ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lectern_reader.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: paces; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE UNLOGGED TABLE lectern_reader.paces (
    server bytea NOT NULL,
    next timestamp with time zone NOT NULL
);


--
-- Name: parts; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.parts (
    kb integer NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    recipe bytea NOT NULL,
    revision bigint NOT NULL,
    segment integer NOT NULL,
    job uuid NOT NULL,
    vocabulary bigint NOT NULL,
    failed boolean NOT NULL,
    reading bytea NOT NULL,
    checked boolean NOT NULL
);


--
-- Name: passages; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.passages (
    kb integer NOT NULL,
    document text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    start integer NOT NULL,
    text text NOT NULL,
    heading text NOT NULL,
    words tsvector NOT NULL,
    surroundings bytea DEFAULT '\x'::bytea NOT NULL
);


--
-- Name: requests; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.requests (
    kb integer NOT NULL,
    id text NOT NULL,
    fingerprint bytea NOT NULL,
    response bytea,
    about text,
    created timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: slots; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE UNLOGGED TABLE lectern_reader.slots (
    server bytea NOT NULL,
    number integer NOT NULL,
    holder uuid NOT NULL,
    worker uuid NOT NULL,
    until timestamp with time zone NOT NULL
);


--
-- Name: sources; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.sources (
    kb integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    settings bytea NOT NULL,
    has_default_caps boolean DEFAULT false NOT NULL
);


--
-- Name: spending; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.spending (
    kb_name text NOT NULL,
    day date NOT NULL,
    tokens bigint NOT NULL,
    budget bigint NOT NULL
);


--
-- Name: uploads; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE UNLOGGED TABLE lectern_reader.uploads (
    kb integer NOT NULL,
    call uuid NOT NULL,
    place integer NOT NULL,
    name text NOT NULL,
    format integer NOT NULL,
    content bytea,
    parsed bytea,
    wanted timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY lectern_reader.uploads ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY lectern_reader.uploads ALTER COLUMN parsed SET STORAGE EXTERNAL;


--
-- Name: work; Type: TABLE; Schema: lectern_reader; Owner: -
--

CREATE TABLE lectern_reader.work (
    kb integer NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    trace text,
    bulk boolean NOT NULL,
    turn bigint NOT NULL,
    claim integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    retries integer DEFAULT 0 NOT NULL,
    held boolean DEFAULT false NOT NULL,
    due timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY lectern_reader.work ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: anchors; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.anchors (
    kb integer NOT NULL,
    document text NOT NULL,
    citation bytea NOT NULL,
    unit bytea NOT NULL
);


--
-- Name: applications; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.applications (
    kb integer NOT NULL,
    id uuid NOT NULL,
    proposal bigint NOT NULL,
    actor text NOT NULL,
    round integer DEFAULT 0 NOT NULL,
    ended boolean DEFAULT false NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    changed boolean DEFAULT false NOT NULL,
    applied integer[] DEFAULT '{}'::integer[] NOT NULL,
    returned integer[] DEFAULT '{}'::integer[] NOT NULL,
    error text DEFAULT ''::text NOT NULL,
    error_reason text DEFAULT ''::text NOT NULL,
    undone_by bigint
);


--
-- Name: bases; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.bases (
    kb integer NOT NULL,
    reference text NOT NULL
);


--
-- Name: batch_rows; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.batch_rows (
    kb integer NOT NULL,
    batch bigint NOT NULL,
    proposal bigint NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL
);


--
-- Name: batches; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.batches (
    kb integer NOT NULL,
    id bigint NOT NULL,
    undone boolean DEFAULT false NOT NULL
);


--
-- Name: common_migrations; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.common_migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: decisions; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.decisions (
    kb integer NOT NULL,
    proposal bigint NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    action integer NOT NULL,
    actor text NOT NULL,
    "time" timestamp with time zone DEFAULT now() NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    bulk boolean DEFAULT false NOT NULL,
    line text DEFAULT ''::text NOT NULL,
    remembered_from bigint DEFAULT 0 NOT NULL
);


--
-- Name: documents; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.documents (
    kb integer NOT NULL,
    id text NOT NULL,
    revision bigint NOT NULL,
    erased bigint,
    of_reader boolean DEFAULT false NOT NULL
);


--
-- Name: examples; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.examples (
    kb integer NOT NULL,
    id bigint NOT NULL,
    context text NOT NULL,
    functor text NOT NULL,
    corrected boolean NOT NULL,
    proposal bigint NOT NULL,
    document text NOT NULL,
    "position" bigint NOT NULL
);


--
-- Name: examples_id_seq; Type: SEQUENCE; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE lectern_reviewer.examples ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME lectern_reviewer.examples_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: feeds; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.feeds (
    kb integer NOT NULL,
    last bigint NOT NULL
);


--
-- Name: follows; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.follows (
    kb integer NOT NULL,
    revision bigint NOT NULL,
    target bigint NOT NULL,
    queued boolean DEFAULT false NOT NULL
);


--
-- Name: gap_months; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.gap_months (
    kb integer NOT NULL,
    token text NOT NULL COLLATE pg_catalog."C",
    month date NOT NULL,
    intent integer NOT NULL,
    count bigint NOT NULL,
    clean bigint NOT NULL
);


--
-- Name: gap_recording; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.gap_recording (
    kb integer NOT NULL
);


--
-- Name: gap_records; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.gap_records (
    kb integer NOT NULL,
    id uuid NOT NULL,
    token text NOT NULL COLLATE pg_catalog."C",
    intent integer NOT NULL,
    trace text NOT NULL,
    tainted boolean NOT NULL,
    context text NOT NULL,
    document text COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    "time" timestamp with time zone NOT NULL
);


--
-- Name: gap_totals; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.gap_totals (
    kb integer NOT NULL,
    token text NOT NULL COLLATE pg_catalog."C",
    count bigint NOT NULL,
    clean bigint NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.migrations (
    version integer NOT NULL,
    name character varying(255),
    applied_on character varying(255),
    checksum character varying(255)
);


--
-- Name: named_models; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.named_models (
    kb integer NOT NULL,
    model text NOT NULL
);


--
-- Name: proposals; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.proposals (
    kb integer NOT NULL,
    id bigint NOT NULL,
    title text NOT NULL,
    proposer text NOT NULL,
    source text NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    coverage bytea,
    whole boolean NOT NULL,
    expect bytea[] NOT NULL,
    undoes bigint NOT NULL,
    trace text,
    changes integer DEFAULT 0 NOT NULL,
    graded integer DEFAULT 0 NOT NULL,
    touched text[] DEFAULT '{}'::text[] NOT NULL,
    grading_error text DEFAULT ''::text NOT NULL,
    error_reason text DEFAULT ''::text NOT NULL,
    claimant text DEFAULT ''::text NOT NULL,
    claim_ends timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    refused integer DEFAULT 0 NOT NULL,
    uncertain integer DEFAULT 0 NOT NULL,
    coins integer DEFAULT 0 NOT NULL,
    ok integer DEFAULT 0 NOT NULL,
    open integer DEFAULT 0 NOT NULL,
    accepted integer DEFAULT 0 NOT NULL,
    rejected integer DEFAULT 0 NOT NULL,
    applying integer DEFAULT 0 NOT NULL,
    applied integer DEFAULT 0 NOT NULL,
    superseded integer DEFAULT 0 NOT NULL,
    bulk_acceptable integer DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    change bigint DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY lectern_reviewer.proposals ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: relays; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.relays (
    kb integer NOT NULL,
    id text NOT NULL,
    notices bytea NOT NULL
);


--
-- Name: requests; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.requests (
    kb integer NOT NULL,
    id text NOT NULL,
    fingerprint bytea NOT NULL,
    response bytea,
    about text,
    created timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: rows; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.rows (
    kb integer NOT NULL,
    proposal bigint NOT NULL,
    number integer NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    outdated boolean DEFAULT false NOT NULL,
    created timestamp with time zone DEFAULT now() NOT NULL,
    proposed bytea NOT NULL,
    source text NOT NULL,
    document text NOT NULL,
    model text NOT NULL,
    stated double precision NOT NULL,
    support double precision NOT NULL,
    "position" bigint NOT NULL,
    removes boolean NOT NULL,
    fingerprint bytea,
    edited text,
    confidence double precision GENERATED ALWAYS AS (
CASE
    WHEN (edited IS NULL) THEN (stated * support)
    ELSE stated
END) STORED NOT NULL,
    pick integer,
    declarations text[] DEFAULT '{}'::text[] NOT NULL,
    names text[] NOT NULL,
    functors text[] NOT NULL,
    stale boolean DEFAULT true NOT NULL,
    grade bytea,
    suggestions bytea DEFAULT '\x'::bytea NOT NULL,
    touches text[] DEFAULT '{}'::text[] NOT NULL,
    watches text[] DEFAULT '{}'::text[] NOT NULL,
    verdict integer DEFAULT 0 NOT NULL,
    first_verdict integer,
    problems text[],
    coinages integer,
    flags text[] DEFAULT '{}'::text[] NOT NULL,
    plain boolean GENERATED ALWAYS AS ((flags = '{}'::text[])) STORED NOT NULL,
    returned text DEFAULT ''::text NOT NULL,
    application uuid,
    handle bigint DEFAULT 0 NOT NULL,
    surroundings bytea,
    proposer text DEFAULT ''::text NOT NULL,
    unverified boolean DEFAULT false NOT NULL,
    reworded boolean DEFAULT false NOT NULL,
    keeps_doubts boolean DEFAULT false NOT NULL,
    goes_first boolean DEFAULT false NOT NULL,
    line_key bytea,
    shelved text,
    identities bytea DEFAULT '\x'::bytea NOT NULL,
    CONSTRAINT rows_state_check CHECK ((state = ANY (ARRAY['open'::text, 'accepted'::text, 'rejected'::text, 'applying'::text, 'applied'::text, 'superseded'::text])))
);


--
-- Name: tallies; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.tallies (
    kb integer NOT NULL,
    measure text NOT NULL,
    model text NOT NULL,
    label text NOT NULL,
    count bigint NOT NULL
);


--
-- Name: undoings; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.undoings (
    kb integer NOT NULL,
    proposal bigint NOT NULL,
    number integer NOT NULL,
    undo bigint NOT NULL,
    handle bigint NOT NULL,
    applied boolean DEFAULT false NOT NULL
);


--
-- Name: watched; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.watched (
    kb integer NOT NULL,
    term text NOT NULL,
    proposal bigint NOT NULL
);
ALTER TABLE ONLY lectern_reviewer.watched ALTER COLUMN kb SET STATISTICS 0;


--
-- Name: work; Type: TABLE; Schema: lectern_reviewer; Owner: -
--

CREATE TABLE lectern_reviewer.work (
    kb integer NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    trace text,
    bulk boolean NOT NULL,
    turn bigint NOT NULL,
    claim integer DEFAULT 0 NOT NULL,
    losses integer DEFAULT 0 NOT NULL,
    retries integer DEFAULT 0 NOT NULL,
    held boolean DEFAULT false NOT NULL,
    due timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY lectern_reviewer.work ALTER COLUMN kb SET STATISTICS 0;


--
-- Data for Name: bases; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--



--
-- Data for Name: common_migrations; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.common_migrations VALUES
	(1, 'common', '2027-01-01T03:42:26.176423528Z', '15287851386098172943');


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.erasures VALUES
	(1, 'secret', 2, 'lectern-review-worker', '2027-01-01 03:42:29.068415+00');


--
-- Data for Name: evidence; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.evidence VALUES
	(1, 1, 1, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 2, 2, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 3, 3, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 4, 4, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 5, 5, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 6, 6, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 7, 7, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 8, 8, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 9, 9, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 10, 10, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 11, 11, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 12, 12, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 13, 13, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 14, 14, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 15, 15, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 16, 16, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 17, 17, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 18, 18, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 19, 19, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 20, 20, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 21, 21, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 22, 22, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 23, 23, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 24, 24, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 25, 25, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 26, 26, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 27, 27, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 28, 28, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 29, 29, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 30, 30, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 31, 31, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 32, 32, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 33, 33, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 34, 34, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 35, 35, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 36, 36, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 37, 37, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 38, 38, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 39, 39, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 40, 40, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 41, 41, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 42, 42, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 43, 43, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 44, 44, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 45, 45, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 46, 46, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 47, 47, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 48, 48, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 49, 49, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 50, 50, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 51, 51, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 52, 52, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 53, 53, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 54, 54, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 55, 55, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 56, 56, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 57, 57, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 58, 58, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 59, 59, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 60, 60, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 61, 61, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 62, 62, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 63, 63, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 64, 64, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 65, 65, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 66, 66, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 67, 67, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 68, 68, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 69, 69, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 70, 70, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 71, 71, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 72, 72, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 73, 73, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 74, 74, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 75, 75, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 76, 76, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 77, 77, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 78, 78, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 79, 79, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 80, 80, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 81, 81, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 82, 82, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 83, 83, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 84, 84, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 85, 85, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 86, 86, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 87, 87, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 88, 88, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 89, 89, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 90, 90, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 91, 91, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 92, 92, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 93, 93, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 94, 94, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 95, 95, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 96, 96, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 97, 97, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 98, 98, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 99, 99, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 100, 100, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 101, 101, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 102, 102, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 103, 103, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 104, 104, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 105, 105, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 106, 106, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 107, 107, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 108, 108, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 109, 109, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 110, 110, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 111, 111, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 112, 112, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 113, 113, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 114, 114, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 115, 115, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 116, 116, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 117, 117, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 118, 118, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 119, 119, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 120, 120, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 121, 121, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 122, 122, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 123, 123, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 124, 124, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 125, 125, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 126, 126, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 127, 127, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 128, 128, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 129, 129, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 130, 130, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 131, 131, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 132, 132, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 133, 133, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 134, 134, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 135, 135, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 136, 136, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 137, 137, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 138, 138, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 139, 139, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 140, 140, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 141, 141, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 142, 142, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 143, 143, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 144, 144, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 145, 145, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 146, 146, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 147, 147, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 148, 148, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 149, 149, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 150, 150, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 151, 151, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 152, 152, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 153, 153, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 154, 154, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 155, 155, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 156, 156, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 157, 157, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 158, 158, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 159, 159, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 160, 160, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 161, 161, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 162, 162, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 163, 163, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 164, 164, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 165, 165, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 166, 166, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 167, 167, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 168, 168, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 169, 169, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 170, 170, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 171, 171, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 172, 172, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 173, 173, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 174, 174, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 175, 175, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 176, 176, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 177, 177, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 178, 178, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 179, 179, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 180, 180, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 181, 181, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 182, 182, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 183, 183, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 184, 184, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 185, 185, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 186, 186, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 187, 187, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 188, 188, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 189, 189, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 190, 190, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 191, 191, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 192, 192, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 193, 193, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 194, 194, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 195, 195, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 196, 196, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 197, 197, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 198, 198, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 199, 199, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 200, 200, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 201, 201, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 202, 202, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 203, 203, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 204, 204, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 205, 205, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 206, 206, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 207, 207, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 208, 208, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 209, 209, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 210, 210, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 211, 211, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 212, 212, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 213, 213, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 214, 214, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 215, 215, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 216, 216, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 217, 217, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 218, 218, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 219, 219, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 220, 220, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 221, 221, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 222, 222, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 223, 223, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 224, 224, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 225, 225, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 226, 226, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 227, 227, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 228, 228, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 229, 229, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 230, 230, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 231, 231, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 232, 232, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 233, 233, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 234, 234, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 235, 235, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 236, 236, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 237, 237, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 238, 238, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 239, 239, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 240, 240, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 241, 241, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 242, 242, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 243, 243, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 244, 244, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 245, 245, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 246, 246, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 247, 247, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 248, 248, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 249, 249, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 250, 250, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 251, 251, 2, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 252, 252, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 253, 253, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 254, 254, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 255, 255, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 256, 256, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 257, 257, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 258, 258, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 259, 259, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 260, 260, 3, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 261, 261, 3, NULL, -2692802798789398261, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'an-import', '', ''),
	(1, 262, 262, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 263, 263, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 264, 264, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 265, 265, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 266, 266, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 267, 267, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 268, 268, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 269, 269, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 270, 270, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 271, 271, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 272, 272, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 273, 273, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 274, 274, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 275, 275, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(1, 276, 276, 4, NULL, -4198121866499463404, 'tester', 'standard input', 0, NULL, NULL, NULL, NULL, '', '', '', ''),
	(2, 1, 1, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 2, 2, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 3, 3, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 4, 4, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 5, 5, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 6, 6, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 7, 7, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 8, 8, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 9, 9, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 10, 10, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 11, 11, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 12, 12, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 13, 13, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 14, 14, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 15, 15, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 16, 16, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 17, 17, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 18, 18, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 19, 19, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 20, 20, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 21, 21, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 22, 22, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 23, 23, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 24, 24, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 25, 25, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 26, 26, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 27, 27, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 28, 28, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 29, 29, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 30, 30, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 31, 31, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 32, 32, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 33, 33, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 34, 34, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 35, 35, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 36, 36, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 37, 37, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 38, 38, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 39, 39, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 40, 40, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 41, 41, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 42, 42, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 43, 43, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 44, 44, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 45, 45, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 46, 46, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 47, 47, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 48, 48, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 49, 49, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 50, 50, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 51, 51, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 52, 52, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 53, 53, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 54, 54, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 55, 55, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 56, 56, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 57, 57, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 58, 58, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 59, 59, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 60, 60, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 61, 61, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 62, 62, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 277, 277, 5, NULL, 3731225338267419518, 'tester', 'notes', 1, 1, 9, 27, NULL, 'm', NULL, NULL, NULL),
	(1, 278, 278, 5, NULL, 7651117145614418821, 'tester', 'notes', 1, 2, 28, 48, NULL, 'm', NULL, NULL, NULL),
	(1, 279, 279, 6, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 280, 280, 6, NULL, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 281, 281, 7, NULL, -7709420439624870240, 'tester', 'secret', 1, 0, 0, 20, NULL, 'm', NULL, NULL, NULL),
	(1, 282, 282, 9, 10, -7970893368911647439, 'tester', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(1, 283, 283, 11, NULL, 6862844009958378392, 'tester', 'final', 1, 0, 0, 18, NULL, 'm', NULL, NULL, NULL),
	(3, 1, 1, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 2, 2, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 3, 3, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 4, 4, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 5, 5, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 6, 6, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 7, 7, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 8, 8, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 9, 9, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 10, 10, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 11, 11, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 12, 12, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 13, 13, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 14, 14, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 15, 15, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 16, 16, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 17, 17, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 18, 18, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 19, 19, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 20, 20, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 21, 21, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 22, 22, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 23, 23, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 24, 24, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 25, 25, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 26, 26, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 27, 27, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 28, 28, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 29, 29, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 30, 30, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 31, 31, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 32, 32, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 33, 33, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 34, 34, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 35, 35, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 36, 36, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 37, 37, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 38, 38, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 39, 39, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 40, 40, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 41, 41, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 42, 42, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 43, 43, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 44, 44, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 45, 45, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 46, 46, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 47, 47, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 48, 48, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 49, 49, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 50, 50, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 51, 51, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 52, 52, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 53, 53, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 54, 54, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 55, 55, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 56, 56, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 57, 57, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 58, 58, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 59, 59, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 60, 60, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 61, 61, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(3, 62, 62, 1, NULL, -3037846072232744256, 'lectern', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: knowledge_bases; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.knowledge_bases OVERRIDING SYSTEM VALUE VALUES
	(2, 'other', 'live', '2027-01-01 03:42:26.914803+00', 1, '2027-01-01 03:42:26.933677+00', 1, 62, 62, 62, 0, 62, NULL),
	(1, 'default', 'live', '2027-01-01 03:42:26.212876+00', 12, '2027-01-01 03:42:31.486828+00', 6, 283, 283, 282, 1, 282, NULL),
	(3, 'busy', 'live', '2027-01-01 03:42:31.867172+00', 1, '2027-01-01 03:42:31.901809+00', 1, 62, 62, 62, 0, 62, NULL);


--
-- Data for Name: likenesses; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.likenesses VALUES
	(1, 'c<thin', 'thing'),
	(1, 'c=ghint', 'thing'),
	(1, 'c>gnih', 'thing'),
	(1, 'c<hier', 'thing'),
	(1, 'c<kind', 'thing'),
	(1, 'c<top', 'thing'),
	(1, 'c<base', 'basedIn'),
	(1, 'c<birt', 'birthDate'),
	(1, 'c<born', 'bornIn'),
	(1, 'c<capi', 'capitalOf'),
	(1, 'c<char', 'charity'),
	(1, 'c<city', 'city'),
	(1, 'c<comp', 'company'),
	(1, 'c<coun', 'country'),
	(1, 'c<coun', 'employeeCount'),
	(1, 'c<date', 'birthDate'),
	(1, 'c<date', 'foundingDate'),
	(1, 'c<empl', 'employeeCount'),
	(1, 'c<exam', 'workedExample'),
	(1, 'c<foun', 'founded'),
	(1, 'c<foun', 'foundingDate'),
	(1, 'c<job', 'jobTitle'),
	(1, 'c<lead', 'leads'),
	(1, 'c<live', 'livesIn'),
	(1, 'c<loca', 'locatedIn'),
	(1, 'c<marr', 'marriedTo'),
	(1, 'c<memb', 'memberOf'),
	(1, 'c<orga', 'organisation'),
	(1, 'c<owns', 'owns'),
	(1, 'c<pack', 'vocabularyPack'),
	(1, 'c<part', 'partnerOf'),
	(1, 'c<pers', 'person'),
	(1, 'c<plac', 'place'),
	(1, 'c<popu', 'population'),
	(1, 'c<regi', 'region'),
	(1, 'c<repo', 'reportsTo'),
	(1, 'c<scho', 'school'),
	(1, 'c<stud', 'studiedAt'),
	(1, 'c<titl', 'jobTitle'),
	(1, 'c<univ', 'university'),
	(1, 'c<voca', 'vocabularyPack'),
	(1, 'c<work', 'workedExample'),
	(1, 'c<work', 'worksFor'),
	(1, 'c=abcklopruvy', 'vocabularyPack'),
	(1, 'c=abdehirt', 'birthDate'),
	(1, 'c=abdeins', 'basedIn'),
	(1, 'c=acdeilnot', 'locatedIn'),
	(1, 'c=acelp', 'place'),
	(1, 'c=acfilopt', 'capitalOf'),
	(1, 'c=achirty', 'charity'),
	(1, 'c=acmnopy', 'company'),
	(1, 'c=adefginotu', 'foundingDate'),
	(1, 'c=adeimort', 'marriedTo'),
	(1, 'c=adeistu', 'studiedAt'),
	(1, 'c=adeklmoprwx', 'workedExample'),
	(1, 'c=adels', 'leads'),
	(1, 'c=aefnoprt', 'partnerOf'),
	(1, 'c=aginorst', 'organisation'),
	(1, 'c=ailnoptu', 'population'),
	(1, 'c=befmor', 'memberOf'),
	(1, 'c=beijlot', 'jobTitle'),
	(1, 'c=binor', 'bornIn'),
	(1, 'c=celmnoptuy', 'employeeCount'),
	(1, 'c=chlos', 'school'),
	(1, 'c=city', 'city'),
	(1, 'c=cnortuy', 'country'),
	(1, 'c=defnou', 'founded'),
	(1, 'c=eginor', 'region'),
	(1, 'c=eilnsv', 'livesIn'),
	(1, 'c=einrstuvy', 'university'),
	(1, 'c=enoprs', 'person'),
	(1, 'c=eoprst', 'reportsTo'),
	(1, 'c=fkorsw', 'worksFor'),
	(1, 'c=nosw', 'owns'),
	(1, 'c>dedn', 'founded'),
	(1, 'c>deid', 'studiedAt'),
	(1, 'c>deir', 'marriedTo'),
	(1, 'c>dekr', 'workedExample'),
	(1, 'c>desa', 'basedIn'),
	(1, 'c>deta', 'locatedIn'),
	(1, 'c>ecal', 'place'),
	(1, 'c>eeyo', 'employeeCount'),
	(1, 'c>elpm', 'workedExample'),
	(1, 'c>elti', 'jobTitle'),
	(1, 'c>gnid', 'foundingDate'),
	(1, 'c>htri', 'birthDate'),
	(1, 'c>lati', 'capitalOf'),
	(1, 'c>looh', 'school'),
	(1, 'c>noig', 'region'),
	(1, 'c>noit', 'organisation'),
	(1, 'c>noit', 'population'),
	(1, 'c>nosr', 'person'),
	(1, 'c>rebm', 'memberOf'),
	(1, 'c>rent', 'partnerOf'),
	(1, 'c>sdae', 'leads'),
	(1, 'c>sevi', 'livesIn'),
	(1, 'c>skro', 'worksFor'),
	(1, 'c>stro', 'reportsTo'),
	(1, 'c>tnuo', 'employeeCount'),
	(1, 'c>ynap', 'company'),
	(1, 'c>yral', 'vocabularyPack'),
	(1, 'c>yrtn', 'country'),
	(1, 'c>ytir', 'charity'),
	(1, 'c>ytis', 'university'),
	(1, 'c<act', 'organisation'),
	(1, 'c<agre', 'partnerOf'),
	(1, 'c<alma', 'studiedAt'),
	(1, 'c<alon', 'founded'),
	(1, 'c<answ', 'reportsTo'),
	(1, 'c<any', 'city'),
	(1, 'c<any', 'school'),
	(1, 'c<awar', 'university'),
	(1, 'c<bega', 'foundingDate'),
	(1, 'c<bein', 'memberOf'),
	(1, 'c<bein', 'person'),
	(1, 'c<belo', 'memberOf'),
	(1, 'c<birt', 'bornIn'),
	(1, 'c<born', 'birthDate'),
	(1, 'c<boss', 'reportsTo'),
	(1, 'c<busi', 'company'),
	(1, 'c<capi', 'city'),
	(1, 'c<caus', 'charity'),
	(1, 'c<char', 'leads'),
	(1, 'c<city', 'capitalOf'),
	(1, 'c<coun', 'capitalOf'),
	(1, 'c<coun', 'region'),
	(1, 'c<dd', 'birthDate'),
	(1, 'c<dd', 'foundingDate'),
	(1, 'c<degr', 'university'),
	(1, 'c<does', 'jobTitle'),
	(1, 'c<educ', 'studiedAt'),
	(1, 'c<empl', 'memberOf'),
	(1, 'c<empl', 'worksFor'),
	(1, 'c<esta', 'founded'),
	(1, 'c<esta', 'foundingDate'),
	(1, 'c<firm', 'company'),
	(1, 'c<firs', 'locatedIn'),
	(1, 'c<firs', 'owns'),
	(1, 'c<firs', 'reportsTo'),
	(1, 'c<gove', 'capitalOf'),
	(1, 'c<head', 'employeeCount'),
	(1, 'c<head', 'leads'),
	(1, 'c<home', 'livesIn'),
	(1, 'c<how', 'employeeCount'),
	(1, 'c<how', 'population'),
	(1, 'c<huma', 'person'),
	(1, 'c<inha', 'population'),
	(1, 'c<isla', 'region'),
	(1, 'c<leve', 'school'),
	(1, 'c<lies', 'locatedIn'),
	(1, 'c<live', 'population'),
	(1, 'c<livi', 'jobTitle'),
	(1, 'c<mana', 'reportsTo'),
	(1, 'c<many', 'employeeCount'),
	(1, 'c<many', 'population'),
	(1, 'c<map', 'place'),
	(1, 'c<mate', 'studiedAt'),
	(1, 'c<mm', 'birthDate'),
	(1, 'c<mm', 'foundingDate'),
	(1, 'c<name', 'organisation'),
	(1, 'c<nati', 'country'),
	(1, 'c<not', 'charity'),
	(1, 'c<numb', 'employeeCount'),
	(1, 'c<numb', 'population'),
	(1, 'c<occu', 'jobTitle'),
	(1, 'c<offi', 'basedIn'),
	(1, 'c<one', 'organisation'),
	(1, 'c<one', 'reportsTo'),
	(1, 'c<orga', 'basedIn'),
	(1, 'c<orga', 'charity'),
	(1, 'c<orga', 'company'),
	(1, 'c<orga', 'employeeCount'),
	(1, 'c<orga', 'founded'),
	(1, 'c<orga', 'foundingDate'),
	(1, 'c<orga', 'leads'),
	(1, 'c<orga', 'memberOf'),
	(1, 'c<orga', 'partnerOf'),
	(1, 'c<orga', 'school'),
	(1, 'c<orga', 'worksFor'),
	(1, 'c<othe', 'founded'),
	(1, 'c<owne', 'owns'),
	(1, 'c<part', 'region'),
	(1, 'c<peop', 'employeeCount'),
	(1, 'c<peop', 'organisation'),
	(1, 'c<peop', 'person'),
	(1, 'c<peop', 'population'),
	(1, 'c<pers', 'birthDate'),
	(1, 'c<pers', 'bornIn'),
	(1, 'c<pers', 'founded'),
	(1, 'c<pers', 'jobTitle'),
	(1, 'c<pers', 'leads'),
	(1, 'c<pers', 'livesIn'),
	(1, 'c<pers', 'memberOf'),
	(1, 'c<pers', 'reportsTo'),
	(1, 'c<pers', 'studiedAt'),
	(1, 'c<pers', 'worksFor'),
	(1, 'c<plac', 'bornIn'),
	(1, 'c<plac', 'livesIn'),
	(1, 'c<plac', 'locatedIn'),
	(1, 'c<plac', 'population'),
	(1, 'c<prof', 'charity'),
	(1, 'c<prof', 'company'),
	(1, 'c<prof', 'jobTitle'),
	(1, 'c<prop', 'owns'),
	(1, 'c<prov', 'region'),
	(1, 'c<regi', 'capitalOf'),
	(1, 'c<resi', 'livesIn'),
	(1, 'c<runs', 'leads'),
	(1, 'c<scho', 'university'),
	(1, 'c<seat', 'basedIn'),
	(1, 'c<seat', 'capitalOf'),
	(1, 'c<seco', 'locatedIn'),
	(1, 'c<seco', 'owns'),
	(1, 'c<seco', 'reportsTo'),
	(1, 'c<set', 'founded'),
	(1, 'c<sett', 'city'),
	(1, 'c<situ', 'locatedIn'),
	(1, 'c<size', 'city'),
	(1, 'c<some', 'place'),
	(1, 'c<sove', 'country'),
	(1, 'c<spou', 'marriedTo'),
	(1, 'c<star', 'founded'),
	(1, 'c<stat', 'country'),
	(1, 'c<such', 'region'),
	(1, 'c<teac', 'school'),
	(1, 'c<ther', 'basedIn'),
	(1, 'c<ther', 'studiedAt'),
	(1, 'c<toge', 'organisation'),
	(1, 'c<toge', 'partnerOf'),
	(1, 'c<town', 'city'),
	(1, 'c<trad', 'company'),
	(1, 'c<two', 'marriedTo'),
	(1, 'c<two', 'partnerOf'),
	(1, 'c<unde', 'organisation'),
	(1, 'c<up', 'founded'),
	(1, 'c<vill', 'city'),
	(1, 'c<was', 'birthDate'),
	(1, 'c<was', 'bornIn'),
	(1, 'c<was', 'foundingDate'),
	(1, 'c<was', 'studiedAt'),
	(1, 'c<what', 'jobTitle'),
	(1, 'c<when', 'birthDate'),
	(1, 'c<when', 'foundingDate'),
	(1, 'c<wher', 'bornIn'),
	(1, 'c<who', 'organisation'),
	(1, 'c<with', 'locatedIn'),
	(1, 'c<with', 'memberOf'),
	(1, 'c<work', 'charity'),
	(1, 'c<work', 'jobTitle'),
	(1, 'c<work', 'partnerOf'),
	(1, 'c<year', 'birthDate'),
	(1, 'c<year', 'foundingDate'),
	(1, 'c<yyyy', 'birthDate'),
	(1, 'c<yyyy', 'foundingDate'),
	(1, 'c<busy', 'busy'),
	(1, 'c<know', 'knows'),
	(1, 'c<meas', 'measures'),
	(1, 'c<reti', 'retired'),
	(1, 'c=aemrsu', 'measures'),
	(1, 'c=bsuy', 'busy'),
	(1, 'c=deirt', 'retired'),
	(1, 'c=knosw', 'knows'),
	(1, 'c>deri', 'retired'),
	(1, 'c>seru', 'measures'),
	(1, 'c>swon', 'knows'),
	(1, 'i#ada', 'Ada'),
	(1, 'i#eve', 'Eve'),
	(1, 'i#lady', 'Lady'),
	(1, 'i#oslo', 'Oslo'),
	(1, 'i#zoe', 'Zoë'),
	(1, 'i=aad', 'Ada'),
	(1, 'i=adly', 'Lady'),
	(1, 'i=eev', 'Eve'),
	(1, 'i=eoz', 'Zoë'),
	(1, 'i=loos', 'Oslo'),
	(1, 'i[ada', 'Ada'),
	(1, 'i[eve', 'Eve'),
	(1, 'i[lady', 'Lady'),
	(1, 'i[oslo', 'Oslo'),
	(1, 'i[zoe', 'Zoë'),
	(1, 'i]ada', 'Ada'),
	(1, 'i]eoz', 'Zoë'),
	(1, 'i]eve', 'Eve'),
	(1, 'i]olso', 'Oslo'),
	(1, 'i]ydal', 'Lady'),
	(1, 'i#countess東京', 'Ada'),
	(1, 'i#東京countess', 'Ada'),
	(1, 'i[東京', 'Ada'),
	(1, 'i]ssetn', 'Ada'),
	(1, 'i^東', 'Ada'),
	(1, 'i^東c', 'Ada'),
	(1, 'i~countess', 'Ada'),
	(1, 'c<bert', 'berth'),
	(1, 'c<ferr', 'ferry'),
	(1, 'c<iri', 'iri'),
	(1, 'c<name', 'name'),
	(1, 'c<numb', 'number'),
	(1, 'c=aemn', 'name'),
	(1, 'c=behrt', 'berth'),
	(1, 'c=bemnru', 'number'),
	(1, 'c=efry', 'ferry'),
	(1, 'c=ir', 'iri'),
	(1, 'c>htre', 'berth'),
	(1, 'c>rebm', 'number'),
	(1, 'c>yrre', 'ferry'),
	(1, 'i#item1', 'Item1'),
	(1, 'i#tern', 'Tern'),
	(1, 'i=eimt1', 'Item1'),
	(1, 'i=enrt', 'Tern'),
	(1, 'i[item', 'Item1'),
	(1, 'i[tern', 'Tern'),
	(1, 'i]1meti', 'Item1'),
	(1, 'i]nret', 'Tern'),
	(2, 'c<thin', 'thing'),
	(2, 'c=ghint', 'thing'),
	(2, 'c>gnih', 'thing'),
	(2, 'c<hier', 'thing'),
	(2, 'c<kind', 'thing'),
	(2, 'c<top', 'thing'),
	(1, 'i#acme', 'Acme'),
	(1, 'i#alder', 'Alder'),
	(1, 'i#bo', 'Bo'),
	(1, 'i=acem', 'Acme'),
	(1, 'i=adelr', 'Alder'),
	(1, 'i=bo', 'Bo'),
	(1, 'i[acme', 'Acme'),
	(1, 'i[alde', 'Alder'),
	(1, 'i[bo', 'Bo'),
	(1, 'i]emca', 'Acme'),
	(1, 'i]ob', 'Bo'),
	(1, 'i]redla', 'Alder'),
	(1, 'c<sing', 'sings'),
	(1, 'c=gins', 'sings'),
	(1, 'c>sgni', 'sings'),
	(1, 'i#fay', 'Fay'),
	(1, 'i=afy', 'Fay'),
	(1, 'i[fay', 'Fay'),
	(1, 'i]yaf', 'Fay'),
	(1, 'i#cedar', 'Cedar'),
	(1, 'i#gil', 'Gil'),
	(1, 'i=acder', 'Cedar'),
	(1, 'i=gil', 'Gil'),
	(1, 'i[ceda', 'Cedar'),
	(1, 'i[gil', 'Gil'),
	(1, 'i]lig', 'Gil'),
	(1, 'i]radec', 'Cedar'),
	(1, 'i#ivo', 'Ivo'),
	(1, 'i=iov', 'Ivo'),
	(1, 'i[ivo', 'Ivo'),
	(1, 'i]ovi', 'Ivo'),
	(1, 'i#fir', 'Fir'),
	(1, 'i#ned', 'Ned'),
	(1, 'i=den', 'Ned'),
	(1, 'i=fir', 'Fir'),
	(1, 'i[fir', 'Fir'),
	(1, 'i[ned', 'Ned'),
	(1, 'i]den', 'Ned'),
	(1, 'i]rif', 'Fir'),
	(3, 'c<thin', 'thing'),
	(3, 'c=ghint', 'thing'),
	(3, 'c>gnih', 'thing'),
	(3, 'c<hier', 'thing'),
	(3, 'c<kind', 'thing'),
	(3, 'c<top', 'thing');


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.migrations VALUES
	(1, 'knowledge', '2027-01-01T03:42:26.203283629Z', '3471633798282385914'),
	(2, 'locations', '2027-01-01T03:42:26.204419263Z', '14116089303585714994'),
	(3, 'moves', '2027-01-01T03:42:26.205635328Z', '18343594009122765580'),
	(4, 'names', '2027-01-01T03:42:26.206597732Z', '2271728685611639670');


--
-- Data for Name: moves; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.moves VALUES
	(1, 12, 283);


--
-- Data for Name: postings; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.postings VALUES
	(1, 29, 1, NULL, '\x0955f386bd9da70d43c00301c44bb2fd516909da0084de56740904e5616469736a6f696e74', NULL),
	(1, 41, 1, NULL, '\x0b8f93c81edea5c82e780301c44bb2fd516909da0084de56740904e56173616d654173', NULL),
	(1, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e01', NULL),
	(1, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0300c44bb2fd516909da0087e55f43ccf7818a', NULL),
	(1, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(1, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(1, 8, 1, NULL, '\x108bb3010cb62b62921401', NULL),
	(1, 58, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(1, 59, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(1, 8, 1, NULL, '\x108bb3010cb62b62921403002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 9, 1, NULL, '\x108bb3010cb62b6292140300c44bb2fd516909da00373a0e39c50eb793', NULL),
	(1, 8, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(1, 9, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(1, 32, 1, NULL, '\x1aca80e8b55c802f7b4301', NULL),
	(1, 32, 1, NULL, '\x1aca80e8b55c802f7b4303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 33, 1, NULL, '\x1aca80e8b55c802f7b430300c44bb2fd516909da008c4249ad00e97e97', NULL),
	(1, 32, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(1, 33, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(1, 20, 1, NULL, '\x1e34577e499935c037db01', NULL),
	(1, 20, 1, NULL, '\x1e34577e499935c037db03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 21, 1, NULL, '\x1e34577e499935c037db0300c44bb2fd516909da0047e3356dcb93319a', NULL),
	(1, 20, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(1, 21, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(1, 13, 1, NULL, '\x1fdaae950e62e96e7c0d0301c44bb2fd516909da0084de56740904e56173796d6d6574726963', NULL),
	(1, 45, 1, NULL, '\x225b2339dc95607e729d0301c44bb2fd516909da0084de56740904e5616172697479', NULL),
	(1, 55, 1, NULL, '\x231050c0b8eca7e3cb7c0301c44bb2fd516909da0084de56740904e56161726747656e6c', NULL),
	(1, 2, 1, NULL, '\x2763e72c927fc507177701', NULL),
	(1, 2, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 4, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 6, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 8, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 10, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 12, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 14, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 16, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 18, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 20, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 22, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 60, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(1, 2, 1, NULL, '\x2763e72c927fc507177703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 3, 1, NULL, '\x2763e72c927fc50717770300c44bb2fd516909da00f89101c432aaead1', NULL),
	(1, 2, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(1, 3, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(1, 37, 1, NULL, '\x2d2204fea9840d43a5d70301c44bb2fd516909da0084de56740904e561696e7665727365', NULL),
	(1, 3, 1, NULL, '\x2eb15d35d6eec3a8dcda0301c44bb2fd516909da0084de56740904e561756e617279507265646963617465', NULL),
	(1, 47, 1, NULL, '\x3068b91d3316bf8559f50301c44bb2fd516909da0084de56740904e5616c6573735468616e', NULL),
	(1, 27, 1, NULL, '\x332d1a2c3da98b47b20a0301c44bb2fd516909da0084de56740904e56167656e6c436f6e74657874', NULL),
	(1, 10, 1, NULL, '\x3b637864e75ab14ebba701', NULL),
	(1, 10, 1, NULL, '\x3b637864e75ab14ebba703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 11, 1, NULL, '\x3b637864e75ab14ebba70300c44bb2fd516909da007ed350a82911f93e', NULL),
	(1, 10, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(1, 11, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(1, 28, 1, NULL, '\x42a79594de3760a75d3f01', NULL),
	(1, 28, 1, NULL, '\x42a79594de3760a75d3f03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 29, 1, NULL, '\x42a79594de3760a75d3f0300c44bb2fd516909da009654b35094491015', NULL),
	(1, 28, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(1, 29, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(1, 1, 1, NULL, '\x4634e4341afefaae6a4d01', '\x84de56740904e561931201'),
	(1, 1, 1, NULL, '\x4634e4341afefaae6a4d03007ddf9cec7d31ee4c00434adfa91b3114d3', NULL),
	(1, 62, 1, NULL, '\x4634e4341afefaae6a4d03017ddf9cec7d31ee4c004634e4341afefaae44656661756c74436f6e74657874', NULL),
	(1, 18, 1, NULL, '\x48fe141629595ea0527201', NULL),
	(1, 18, 1, NULL, '\x48fe141629595ea0527203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 19, 1, NULL, '\x48fe141629595ea052720300c44bb2fd516909da000d606adc43679143', NULL),
	(1, 18, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(1, 19, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(1, 38, 1, NULL, '\x55f41118bd0c1b104cbf01', NULL),
	(1, 38, 1, NULL, '\x55f41118bd0c1b104cbf03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 39, 1, NULL, '\x55f41118bd0c1b104cbf0300c44bb2fd516909da0016290258096074f7', NULL),
	(1, 38, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(1, 39, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(1, 52, 1, NULL, '\x5abe9715da9bf1b53b9b01', NULL),
	(1, 52, 1, NULL, '\x5abe9715da9bf1b53b9b030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(1, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0300c44bb2fd516909da0031a8f93f7bced840', NULL),
	(1, 52, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(1, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(1, 60, 1, NULL, '\x5de94d691ae3039a3f5d01', NULL),
	(1, 60, 1, NULL, '\x5de94d691ae3039a3f5d03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 61, 1, NULL, '\x5de94d691ae3039a3f5d0300c44bb2fd516909da008f1e859c3626372f', NULL),
	(1, 60, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(1, 61, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(1, 24, 1, NULL, '\x5f03375534f91fe3ab8101', NULL),
	(1, 24, 1, NULL, '\x5f03375534f91fe3ab8103009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 25, 1, NULL, '\x5f03375534f91fe3ab810300c44bb2fd516909da00b46b915f72949197', NULL),
	(1, 24, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(1, 25, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(1, 7, 1, NULL, '\x6a8a3e880628099bb25e0301c44bb2fd516909da0084de56740904e5617465726e617279507265646963617465', NULL),
	(1, 17, 1, NULL, '\x719b063204ef2b36a38c0301c44bb2fd516909da0084de56740904e5617472616e736974697665', NULL),
	(1, 36, 1, NULL, '\x7705accd2694bdc7c29201', NULL),
	(1, 36, 1, NULL, '\x7705accd2694bdc7c29203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 37, 1, NULL, '\x7705accd2694bdc7c2920300c44bb2fd516909da006fbcee0237c29242', NULL),
	(1, 36, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(1, 37, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(1, 35, 1, NULL, '\x79f73a50ef14717737a10301c44bb2fd516909da0084de56740904e561676c6f7373', NULL),
	(1, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b01', NULL),
	(1, 62, 1, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(1, 1, 1, NULL, '\x7ddf9cec7d31ee4cc98b020084de56740904e561', NULL),
	(1, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0300c44bb2fd516909da005aa722369cb569d8', NULL),
	(1, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(1, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(1, 11, 1, NULL, '\x7e16be271c4b05162db90301c44bb2fd516909da0084de56740904e56166756e6374696f6e616c', NULL),
	(1, 1, 1, NULL, '\x84de56740904e561931203017ddf9cec7d31ee4c0084de56740904e561556e697665727365436f6e74657874', NULL),
	(1, 44, 1, NULL, '\x84de56740904e561931207006172697479', NULL),
	(1, 30, 1, NULL, '\x84de56740904e56193120700636f6d6d656e74', NULL),
	(1, 50, 1, NULL, '\x84de56740904e56193120700646966666572656e74', NULL),
	(1, 28, 1, NULL, '\x84de56740904e561931207006469736a6f696e74', NULL),
	(1, 42, 1, NULL, '\x84de56740904e56193120700657175616c73', NULL),
	(1, 24, 1, NULL, '\x84de56740904e5619312070067656e6c', NULL),
	(1, 26, 1, NULL, '\x84de56740904e5619312070067656e6c436f6e74657874', NULL),
	(1, 34, 1, NULL, '\x84de56740904e56193120700676c6f7373', NULL),
	(1, 48, 1, NULL, '\x84de56740904e56193120700677265617465725468616e', NULL),
	(1, 36, 1, NULL, '\x84de56740904e56193120700696e7665727365', NULL),
	(1, 32, 1, NULL, '\x84de56740904e561931207006c6162656c', NULL),
	(1, 46, 1, NULL, '\x84de56740904e561931207006c6573735468616e', NULL),
	(1, 38, 1, NULL, '\x84de56740904e56193120700726577726974654f66', NULL),
	(1, 40, 1, NULL, '\x84de56740904e5619312070073616d654173', NULL),
	(1, 54, 1, NULL, '\x84de56740904e5619312070161726747656e6c', NULL),
	(1, 52, 1, NULL, '\x84de56740904e56193120701617267497361', NULL),
	(1, 14, 1, NULL, '\x84de56740904e561931207026173796d6d6574726963', NULL),
	(1, 4, 1, NULL, '\x84de56740904e5619312070262696e617279507265646963617465', NULL),
	(1, 18, 1, NULL, '\x84de56740904e561931207026469736a6f696e744d65746174797065', NULL),
	(1, 10, 1, NULL, '\x84de56740904e5619312070266756e6374696f6e616c', NULL),
	(1, 20, 1, NULL, '\x84de56740904e56193120702696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(1, 12, 1, NULL, '\x84de56740904e5619312070273796d6d6574726963', NULL),
	(1, 6, 1, NULL, '\x84de56740904e561931207027465726e617279507265646963617465', NULL),
	(1, 60, 1, NULL, '\x84de56740904e561931207027468696e67', NULL),
	(1, 16, 1, NULL, '\x84de56740904e561931207027472616e736974697665', NULL),
	(1, 22, 1, NULL, '\x84de56740904e561931207027479706552656c6174696f6e507265646963617465', NULL),
	(1, 2, 1, NULL, '\x84de56740904e56193120702756e617279507265646963617465', NULL),
	(1, 8, 1, NULL, '\x84de56740904e561931207027661726961626c654172697479', NULL),
	(1, 56, 1, NULL, '\x84de56740904e56193120703696e746572417267497361', NULL),
	(1, 48, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(1, 59, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(1, 59, 1, NULL, '\x86aa5ebc60d56276874d0300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(1, 48, 1, NULL, '\x86aa5ebc60d56276874d03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 49, 1, NULL, '\x86aa5ebc60d56276874d0300c44bb2fd516909da007a4a25b03ca5b6a4', NULL),
	(1, 48, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(1, 49, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(1, 59, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(1, 56, 1, NULL, '\x892820aa3e958bf529c201', NULL),
	(1, 56, 1, NULL, '\x892820aa3e958bf529c203008e38ed9688a8575400aec400e3e65dc09b', NULL),
	(1, 57, 1, NULL, '\x892820aa3e958bf529c20300c44bb2fd516909da00550d70cee25c441b', NULL),
	(1, 56, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(1, 57, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(1, 23, 1, NULL, '\x8be1ba2045818c1f2c360301c44bb2fd516909da0084de56740904e5617479706552656c6174696f6e507265646963617465', NULL),
	(1, 44, 1, NULL, '\x8e38ed9688a85754866301', NULL),
	(1, 56, 1, NULL, '\x8e38ed9688a857548663020084de56740904e561', NULL),
	(1, 44, 1, NULL, '\x8e38ed9688a85754866303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 45, 1, NULL, '\x8e38ed9688a8575486630300c44bb2fd516909da0090f7da080b80f4db', NULL),
	(1, 44, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(1, 45, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(1, 6, 1, NULL, '\x93a7430e69a40ac46ac201', NULL),
	(1, 52, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(1, 54, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(1, 6, 1, NULL, '\x93a7430e69a40ac46ac203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 7, 1, NULL, '\x93a7430e69a40ac46ac20300c44bb2fd516909da00a620499763d889e3', NULL),
	(1, 6, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(1, 7, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(1, 40, 1, NULL, '\x93ed3b6f79c8a752d89a01', NULL),
	(1, 40, 1, NULL, '\x93ed3b6f79c8a752d89a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0300c44bb2fd516909da002d7fb0664dc05184', NULL),
	(1, 40, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(1, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(1, 4, 1, NULL, '\x9952858db1c31f179e0001', NULL),
	(1, 24, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 26, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 28, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 30, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 32, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 34, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 36, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 38, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 40, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 42, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 44, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 46, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 48, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 50, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(1, 4, 1, NULL, '\x9952858db1c31f179e0003002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 5, 1, NULL, '\x9952858db1c31f179e000300c44bb2fd516909da00466be83f8f8b06da', NULL),
	(1, 4, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(1, 5, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(1, 21, 1, NULL, '\x9a9d48f3451a985a6da50301c44bb2fd516909da0084de56740904e561696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(1, 50, 1, NULL, '\x9d6f965ac832e40a5df601', NULL),
	(1, 50, 1, NULL, '\x9d6f965ac832e40a5df603009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 51, 1, NULL, '\x9d6f965ac832e40a5df60300c44bb2fd516909da00c40ca2db3b3249ff', NULL),
	(1, 50, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(1, 51, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(1, 9, 1, NULL, '\x9d7e414bca0b2096e34c0301c44bb2fd516909da0084de56740904e5617661726961626c654172697479', NULL),
	(1, 43, 1, NULL, '\xa0cd845053126bc35aa70301c44bb2fd516909da0084de56740904e561657175616c73', NULL),
	(1, 53, 1, NULL, '\xac37571cd25d13b368f00301c44bb2fd516909da0084de56740904e561617267497361', NULL),
	(1, 12, 1, NULL, '\xac9fc833c96e7347f2b101', NULL),
	(1, 12, 1, NULL, '\xac9fc833c96e7347f2b103002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 13, 1, NULL, '\xac9fc833c96e7347f2b10300c44bb2fd516909da00edb44dbaed96c9d5', NULL),
	(1, 12, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(1, 13, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(1, 39, 1, NULL, '\xaf2305397f67a76037cb0301c44bb2fd516909da0084de56740904e561726577726974654f66', NULL),
	(1, 30, 1, NULL, '\xc44bb2fd516909dab78a01', NULL),
	(1, 3, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 5, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 7, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 9, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 11, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 13, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 15, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 17, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 19, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 21, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 23, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 25, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 27, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 29, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 31, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 33, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 35, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 37, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 39, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 41, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 43, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 45, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 47, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 49, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 51, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 53, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 55, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 57, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 61, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(1, 30, 1, NULL, '\xc44bb2fd516909dab78a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 31, 1, NULL, '\xc44bb2fd516909dab78a0300c44bb2fd516909da007bb822892fcce8c9', NULL),
	(1, 30, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(1, 31, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(1, 54, 1, NULL, '\xce9793eb16ffc4162b3101', NULL),
	(1, 54, 1, NULL, '\xce9793eb16ffc4162b31030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(1, 55, 1, NULL, '\xce9793eb16ffc4162b310300c44bb2fd516909da002824a6387a7954bb', NULL),
	(1, 54, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(1, 55, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(1, 5, 1, NULL, '\xd4915df9230e3f3583b20301c44bb2fd516909da0084de56740904e56162696e617279507265646963617465', NULL),
	(1, 34, 1, NULL, '\xd5da31aee80f1722d7b801', NULL),
	(1, 34, 1, NULL, '\xd5da31aee80f1722d7b803009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 35, 1, NULL, '\xd5da31aee80f1722d7b80300c44bb2fd516909da003c1d876cd933efab', NULL),
	(1, 34, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(1, 35, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(1, 31, 1, NULL, '\xd9086421ce42286aed130301c44bb2fd516909da0084de56740904e561636f6d6d656e74', NULL),
	(1, 25, 1, NULL, '\xdd201d0a142b52c5bf340301c44bb2fd516909da0084de56740904e56167656e6c', NULL),
	(1, 46, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(1, 58, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(1, 58, 1, NULL, '\xde126ba0379bdf5b60000300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(1, 46, 1, NULL, '\xde126ba0379bdf5b600003009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 47, 1, NULL, '\xde126ba0379bdf5b60000300c44bb2fd516909da0015f83fb5240fea45', NULL),
	(1, 46, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(1, 47, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(1, 58, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(1, 33, 1, NULL, '\xde73882976978177c9130301c44bb2fd516909da0084de56740904e5616c6162656c', NULL),
	(1, 57, 1, NULL, '\xe102c1fb92cc9c91457e0301c44bb2fd516909da0084de56740904e561696e746572417267497361', NULL),
	(1, 19, 1, NULL, '\xe2776561cf9be662efa40301c44bb2fd516909da0084de56740904e5616469736a6f696e744d65746174797065', NULL),
	(1, 51, 1, NULL, '\xe76d7052930c31f2bb8a0301c44bb2fd516909da0084de56740904e561646966666572656e74', NULL),
	(1, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd01', NULL),
	(1, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0300c44bb2fd516909da00355086b3a9ab2e28', NULL),
	(1, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(1, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(1, 49, 1, NULL, '\xee3717c20432323e52020301c44bb2fd516909da0084de56740904e561677265617465725468616e', NULL),
	(1, 56, 1, NULL, '\xef2d127de37b942baad003018e38ed9688a857540084de56740904e561696e746572417267497361', NULL),
	(1, 62, 1, NULL, '\xef65de3772cf389324c801', '\x4634e4341afefaae6a4d01'),
	(1, 62, 1, NULL, '\xef65de3772cf389324c803007ddf9cec7d31ee4c004f24538935f28ebf', NULL),
	(1, 16, 1, NULL, '\xf0151e85b4af94faca8901', NULL),
	(1, 16, 1, NULL, '\xf0151e85b4af94faca8903002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 17, 1, NULL, '\xf0151e85b4af94faca890300c44bb2fd516909da00098c862c9a0d1436', NULL),
	(1, 16, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(1, 17, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(1, 61, 1, NULL, '\xf92b17bb44399431581e0301c44bb2fd516909da0084de56740904e5617468696e67', NULL),
	(1, 15, 1, NULL, '\xf9870f7c6da82bd25e150301c44bb2fd516909da0084de56740904e5616173796d6d6574726963', NULL),
	(1, 14, 1, NULL, '\xfd09998bb3ce8167706e01', NULL),
	(1, 14, 1, NULL, '\xfd09998bb3ce8167706e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(1, 15, 1, NULL, '\xfd09998bb3ce8167706e0300c44bb2fd516909da00b01d4390a7ceb928', NULL),
	(1, 14, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL),
	(1, 15, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL),
	(1, 71, 2, NULL, '\x015827106e49fe572f6508706572736f6e', NULL),
	(1, 141, 2, NULL, '\x0265174ebc38ac1143ce0301c44bb2fd516909da00f5930f8923d766326d656d6265724f66', NULL),
	(1, 162, 2, NULL, '\x03c7f3c931a1b94a67ca08626f726e496e', NULL),
	(1, 194, 2, NULL, '\x047ba146195582fb6980086261736564496e', NULL),
	(1, 223, 2, NULL, '\x04c0fe6cd91e0568c30301', NULL),
	(1, 224, 2, NULL, '\x04c0fe6cd91e0568c30301', '\x81df63580cc9ff1550c901'),
	(1, 225, 2, NULL, '\x04c0fe6cd91e0568c30301', '\x81df63580cc9ff1550c901'),
	(1, 226, 2, NULL, '\x04c0fe6cd91e0568c30301', NULL),
	(1, 227, 2, NULL, '\x04c0fe6cd91e0568c30301', NULL),
	(1, 230, 2, NULL, '\x04c0fe6cd91e0568c30303001aca80e8b55c802f00298843b5e5b5f98a', NULL),
	(1, 232, 2, NULL, '\x04c0fe6cd91e0568c30303001aca80e8b55c802f0030f2eca9487b8f51', NULL),
	(1, 231, 2, NULL, '\x04c0fe6cd91e0568c30303001aca80e8b55c802f00706d76230c19c737', NULL),
	(1, 225, 2, NULL, '\x04c0fe6cd91e0568c30303005abe9715da9bf1b5001cccd0e2e2ae24f9', NULL),
	(1, 224, 2, NULL, '\x04c0fe6cd91e0568c30303005abe9715da9bf1b500f6f35e0761fc8ce6', NULL),
	(1, 223, 2, NULL, '\x04c0fe6cd91e0568c30303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 229, 2, NULL, '\x04c0fe6cd91e0568c3030300c44bb2fd516909da0076572d52e69d5fb3', NULL),
	(1, 228, 2, NULL, '\x04c0fe6cd91e0568c3030300d5da31aee80f17220094437a44e0245c41', NULL),
	(1, 226, 2, NULL, '\x04c0fe6cd91e0568c3030300f0151e85b4af94fa00e3b0c44298fc1c14', NULL),
	(1, 227, 2, NULL, '\x04c0fe6cd91e0568c3030300fd09998bb3ce816700e3b0c44298fc1c14', NULL),
	(1, 236, 2, NULL, '\x04c0fe6cd91e0568c30303015f03375534f91fe300f5930f8923d766326361706974616c4f66', NULL),
	(1, 223, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 224, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 225, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 226, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 227, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 228, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 229, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 230, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 231, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 232, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 236, 2, NULL, '\x04c0fe6cd91e0568c30304f5930f8923d76632', NULL),
	(1, 100, 2, NULL, '\x04c2f4d4c3a011415cf801', NULL),
	(1, 101, 2, NULL, '\x04c2f4d4c3a011415cf801', '\x38a81e87e79631e602bf01'),
	(1, 102, 2, NULL, '\x04c2f4d4c3a011415cf801', '\xd9019ff220a47ff8fc9901'),
	(1, 109, 2, NULL, '\x04c2f4d4c3a011415cf803001aca80e8b55c802f001893efd11a6102bd', NULL),
	(1, 108, 2, NULL, '\x04c2f4d4c3a011415cf803001aca80e8b55c802f003ceffefc1084865f', NULL),
	(1, 106, 2, NULL, '\x04c2f4d4c3a011415cf803001aca80e8b55c802f0074af3dac8be2a90f', NULL),
	(1, 107, 2, NULL, '\x04c2f4d4c3a011415cf803001aca80e8b55c802f00cd92e0a0b7d4e71f', NULL),
	(1, 105, 2, NULL, '\x04c2f4d4c3a011415cf803001aca80e8b55c802f00ddedb5b001d16557', NULL),
	(1, 101, 2, NULL, '\x04c2f4d4c3a011415cf803005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 102, 2, NULL, '\x04c2f4d4c3a011415cf803005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 100, 2, NULL, '\x04c2f4d4c3a011415cf803009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 104, 2, NULL, '\x04c2f4d4c3a011415cf80300c44bb2fd516909da007cde5797131510f6', NULL),
	(1, 103, 2, NULL, '\x04c2f4d4c3a011415cf80300d5da31aee80f17220061ea6e05ce60d455', NULL),
	(1, 121, 2, NULL, '\x04c2f4d4c3a011415cf803015f03375534f91fe300f5930f8923d766326c65616473', NULL),
	(1, 100, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 101, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 102, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 103, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 104, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 105, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 106, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 107, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 108, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 109, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 121, 2, NULL, '\x04c2f4d4c3a011415cf804f5930f8923d76632', NULL),
	(1, 134, 2, NULL, '\x09f9b1e12adc735b6fc303011aca80e8b55c802f00f5930f8923d76632666f756e646564', NULL),
	(1, 89, 2, NULL, '\x0e6b69c17e6620e62b7a03011aca80e8b55c802f00f5930f8923d7663263697479', NULL),
	(1, 200, 2, NULL, '\x0e7f3266b4f984f5dec20301c44bb2fd516909da00f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 177, 2, NULL, '\x0eb5373921c37e52667803011aca80e8b55c802f00f5930f8923d766326d617272696564546f', NULL),
	(1, 193, 2, NULL, '\x0fd43db81bd3ee0d47940301c44bb2fd516909da00f5930f8923d766326261736564496e', NULL),
	(1, 157, 2, NULL, '\x1173990949f7be6010ec01', NULL),
	(1, 158, 2, NULL, '\x1173990949f7be6010ec01', '\x38a81e87e79631e602bf01'),
	(1, 159, 2, NULL, '\x1173990949f7be6010ec01', '\x81df63580cc9ff1550c901'),
	(1, 163, 2, NULL, '\x1173990949f7be6010ec03001aca80e8b55c802f00d8a959829a554846', NULL),
	(1, 162, 2, NULL, '\x1173990949f7be6010ec03001aca80e8b55c802f00e5cf60205c45dff4', NULL),
	(1, 159, 2, NULL, '\x1173990949f7be6010ec03005abe9715da9bf1b5001cccd0e2e2ae24f9', NULL),
	(1, 158, 2, NULL, '\x1173990949f7be6010ec03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 157, 2, NULL, '\x1173990949f7be6010ec03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 161, 2, NULL, '\x1173990949f7be6010ec0300c44bb2fd516909da00a3740d876818f783', NULL),
	(1, 160, 2, NULL, '\x1173990949f7be6010ec0300d5da31aee80f1722000e09f0378d397100', NULL),
	(1, 157, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 158, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 159, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 160, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 161, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 162, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 163, 2, NULL, '\x1173990949f7be6010ec04f5930f8923d76632', NULL),
	(1, 87, 2, NULL, '\x11a62c23412b77477a7101', '\x81df63580cc9ff1550c901'),
	(1, 90, 2, NULL, '\x11a62c23412b77477a7103001aca80e8b55c802f003dbf449f9adca1ca', NULL),
	(1, 89, 2, NULL, '\x11a62c23412b77477a7103001aca80e8b55c802f004795dd02e2df83a9', NULL),
	(1, 99, 2, NULL, '\x11a62c23412b77477a71030042a79594de3760a700d89819d67565ea46', NULL),
	(1, 87, 2, NULL, '\x11a62c23412b77477a7103005f03375534f91fe3000def6177c9bebdce', NULL),
	(1, 88, 2, NULL, '\x11a62c23412b77477a710300c44bb2fd516909da008cb3d1624d49b30d', NULL),
	(1, 234, 2, NULL, '\x11a62c23412b77477a7103025abe9715da9bf1b500f5930f8923d766326361706974616c4f66', NULL),
	(1, 87, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 88, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 89, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 90, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 99, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 234, 2, NULL, '\x11a62c23412b77477a7104f5930f8923d76632', NULL),
	(1, 70, 2, NULL, '\x11e25bab0df4bb9f63c603011aca80e8b55c802f00f5930f8923d76632706572736f6e', NULL),
	(1, 248, 2, NULL, '\x12ae32cb1ec02d01eda30302dad643b64c4904f300', NULL),
	(1, 204, 2, NULL, '\x136c249f2552a215296d01', NULL),
	(1, 205, 2, NULL, '\x136c249f2552a215296d01', '\xd9019ff220a47ff8fc9901'),
	(1, 209, 2, NULL, '\x136c249f2552a215296d03001aca80e8b55c802f009874d03848ee26e7', NULL),
	(1, 208, 2, NULL, '\x136c249f2552a215296d03001aca80e8b55c802f00f3aac421f0f566b9', NULL),
	(1, 205, 2, NULL, '\x136c249f2552a215296d03005abe9715da9bf1b500913dd57bac6d01be', NULL),
	(1, 204, 2, NULL, '\x136c249f2552a215296d03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 207, 2, NULL, '\x136c249f2552a215296d0300c44bb2fd516909da004d2193e975f0fd8c', NULL),
	(1, 206, 2, NULL, '\x136c249f2552a215296d0300d5da31aee80f172200b5a04881b7dbbf50', NULL),
	(1, 204, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 205, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 206, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 207, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 208, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 209, 2, NULL, '\x136c249f2552a215296d04f5930f8923d76632', NULL),
	(1, 156, 2, NULL, '\x14215d95851f366d044b086c69766573496e', NULL),
	(1, 128, 2, NULL, '\x14401be8be256460cf2703011aca80e8b55c802f00f5930f8923d766326c65616473', NULL),
	(1, 250, 2, NULL, '\x162e3b4e34f4db52249c0302dad643b64c4904f300', NULL),
	(1, 220, 2, NULL, '\x166bc6005cc4da7e42210301c44bb2fd516909da00f5930f8923d76632706172746e65724f66', NULL),
	(1, 114, 2, NULL, '\x16dfb4795df97d295b3003011aca80e8b55c802f00f5930f8923d766326a6f625469746c65', NULL),
	(1, 69, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 70, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 71, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 74, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 77, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 78, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 89, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 90, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 95, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 105, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 106, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 107, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 108, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 109, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 114, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 115, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 116, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 117, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 124, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 125, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 126, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 127, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 128, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 134, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 135, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 136, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 137, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 147, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 148, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 154, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 155, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 156, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 162, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 163, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 169, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 170, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 177, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 178, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 185, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 186, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 187, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 188, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 194, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 195, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 201, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 202, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 203, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 208, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 209, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 214, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 221, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 222, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 230, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 231, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 232, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 239, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 244, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 245, 2, NULL, '\x1aca80e8b55c802f7b430200f5930f8923d76632', NULL),
	(1, 148, 2, NULL, '\x1cde186e6c6cc64e663a03011aca80e8b55c802f00f5930f8923d76632737475646965644174', NULL),
	(1, 77, 2, NULL, '\x1d82db34ec3303d7975108636f6d70616e79', NULL),
	(1, 70, 2, NULL, '\x1e7f4f60acbf77ae99af08706572736f6e', NULL),
	(1, 147, 2, NULL, '\x206cb5e364fa2280cf3908737475646965644174', NULL),
	(1, 208, 2, NULL, '\x21cc361aafb5d48ec2a108656d706c6f796565436f756e74', NULL),
	(1, 89, 2, NULL, '\x222e8b74df8cccb308300863697479', NULL),
	(1, 179, 2, NULL, '\x2332f693c226a171751c01', NULL),
	(1, 180, 2, NULL, '\x2332f693c226a171751c01', '\x38a81e87e79631e602bf01'),
	(1, 181, 2, NULL, '\x2332f693c226a171751c01', '\x38a81e87e79631e602bf01'),
	(1, 182, 2, NULL, '\x2332f693c226a171751c01', NULL),
	(1, 187, 2, NULL, '\x2332f693c226a171751c03001aca80e8b55c802f0041884a80a0d7e836', NULL),
	(1, 186, 2, NULL, '\x2332f693c226a171751c03001aca80e8b55c802f009417b2737f7eaffe', NULL),
	(1, 185, 2, NULL, '\x2332f693c226a171751c03001aca80e8b55c802f00b9c2e2914c99dfa2', NULL),
	(1, 188, 2, NULL, '\x2332f693c226a171751c03001aca80e8b55c802f00f48c6fd73e284457', NULL),
	(1, 181, 2, NULL, '\x2332f693c226a171751c03005abe9715da9bf1b50035ba35d2de42b6b6', NULL),
	(1, 180, 2, NULL, '\x2332f693c226a171751c03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 179, 2, NULL, '\x2332f693c226a171751c03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 184, 2, NULL, '\x2332f693c226a171751c0300c44bb2fd516909da002ddaad2b0725c267', NULL),
	(1, 183, 2, NULL, '\x2332f693c226a171751c0300d5da31aee80f172200b509a2159b40b91c', NULL),
	(1, 182, 2, NULL, '\x2332f693c226a171751c0300fd09998bb3ce816700e3b0c44298fc1c14', NULL),
	(1, 179, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 180, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 181, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 182, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 183, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 184, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 185, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 186, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 187, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 188, 2, NULL, '\x2332f693c226a171751c04f5930f8923d76632', NULL),
	(1, 206, 2, NULL, '\x2636c513fc4ecbb8f1da0301d5da31aee80f172200f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 88, 2, NULL, '\x26abf5e9f915ae2d42110301c44bb2fd516909da00f5930f8923d7663263697479', NULL),
	(1, 175, 2, NULL, '\x26c7e5855bca31bf91100301d5da31aee80f172200f5930f8923d766326d617272696564546f', NULL),
	(1, 160, 2, NULL, '\x2736a8deaa04739fc48f0301d5da31aee80f172200f5930f8923d76632626f726e496e', NULL),
	(1, 231, 2, NULL, '\x2cf24892dec5b600365c03011aca80e8b55c802f00f5930f8923d766326c6f6361746564496e', NULL),
	(1, 94, 2, NULL, '\x2e4431bf7f9820fa48a20301c44bb2fd516909da00f5930f8923d76632636f756e747279', NULL),
	(1, 231, 2, NULL, '\x2ee6d0bff5ca0bf8ef8a086c6f6361746564496e', NULL),
	(1, 138, 2, NULL, '\x3104789145957725dc3001', NULL),
	(1, 139, 2, NULL, '\x3104789145957725dc3001', '\xd9019ff220a47ff8fc9901'),
	(1, 139, 2, NULL, '\x3104789145957725dc3003005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 138, 2, NULL, '\x3104789145957725dc3003009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 141, 2, NULL, '\x3104789145957725dc300300c44bb2fd516909da0066a5056517014020', NULL),
	(1, 140, 2, NULL, '\x3104789145957725dc300300d5da31aee80f172200ead475ae7a174863', NULL),
	(1, 138, 2, NULL, '\x3104789145957725dc3004f5930f8923d76632', NULL),
	(1, 139, 2, NULL, '\x3104789145957725dc3004f5930f8923d76632', NULL),
	(1, 140, 2, NULL, '\x3104789145957725dc3004f5930f8923d76632', NULL),
	(1, 141, 2, NULL, '\x3104789145957725dc3004f5930f8923d76632', NULL),
	(1, 78, 2, NULL, '\x33a4f8659b5e7409f1fb08636f6d70616e79', NULL),
	(1, 152, 2, NULL, '\x364355a3eedd5a2713b20301d5da31aee80f172200f5930f8923d766326c69766573496e', NULL),
	(1, 233, 2, NULL, '\x3773dd87a85ecc95b21401', NULL),
	(1, 234, 2, NULL, '\x3773dd87a85ecc95b21401', '\x11a62c23412b77477a7101'),
	(1, 235, 2, NULL, '\x3773dd87a85ecc95b21401', '\x81df63580cc9ff1550c901'),
	(1, 236, 2, NULL, '\x3773dd87a85ecc95b21401', '\x04c0fe6cd91e0568c30301'),
	(1, 239, 2, NULL, '\x3773dd87a85ecc95b21403001aca80e8b55c802f00396d7e3fc652121c', NULL),
	(1, 235, 2, NULL, '\x3773dd87a85ecc95b21403005abe9715da9bf1b5001cccd0e2e2ae24f9', NULL),
	(1, 234, 2, NULL, '\x3773dd87a85ecc95b21403005abe9715da9bf1b5003bdfc76ffa5f9238', NULL),
	(1, 236, 2, NULL, '\x3773dd87a85ecc95b21403005f03375534f91fe30051265f3abb79f663', NULL),
	(1, 233, 2, NULL, '\x3773dd87a85ecc95b21403009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 238, 2, NULL, '\x3773dd87a85ecc95b2140300c44bb2fd516909da000df420a653542536', NULL),
	(1, 237, 2, NULL, '\x3773dd87a85ecc95b2140300d5da31aee80f172200d577892a05bd1aa3', NULL),
	(1, 233, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 234, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 235, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 236, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 237, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 238, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 239, 2, NULL, '\x3773dd87a85ecc95b21404f5930f8923d76632', NULL),
	(1, 137, 2, NULL, '\x37cd17101d828bf0495e08666f756e646564', NULL),
	(1, 107, 2, NULL, '\x380b849ce714716db6e703011aca80e8b55c802f00f5930f8923d76632776f726b73466f72', NULL),
	(1, 95, 2, NULL, '\x3846be4d4fb6027b51b503011aca80e8b55c802f00f5930f8923d76632636f756e747279', NULL),
	(1, 67, 2, NULL, '\x38a81e87e79631e602bf01', '\x5de94d691ae3039a3f5d01'),
	(1, 71, 2, NULL, '\x38a81e87e79631e602bf03001aca80e8b55c802f0042eb125591b93b5f', NULL),
	(1, 70, 2, NULL, '\x38a81e87e79631e602bf03001aca80e8b55c802f005c46224523b6a883', NULL),
	(1, 69, 2, NULL, '\x38a81e87e79631e602bf03001aca80e8b55c802f008c6feb6a88934591', NULL),
	(1, 97, 2, NULL, '\x38a81e87e79631e602bf030042a79594de3760a7000def6177c9bebdce', NULL),
	(1, 96, 2, NULL, '\x38a81e87e79631e602bf030042a79594de3760a7002b734bb4116f621c', NULL),
	(1, 67, 2, NULL, '\x38a81e87e79631e602bf03005f03375534f91fe300da0c265a7c4bf6ad', NULL),
	(1, 68, 2, NULL, '\x38a81e87e79631e602bf0300c44bb2fd516909da00cabd1648a97c7739', NULL),
	(1, 165, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d76632626972746844617465', NULL),
	(1, 158, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d76632626f726e496e', NULL),
	(1, 130, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d76632666f756e646564', NULL),
	(1, 111, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766326a6f625469746c65', NULL),
	(1, 119, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766326c65616473', NULL),
	(1, 150, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766326c69766573496e', NULL),
	(1, 172, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766326d617272696564546f', NULL),
	(1, 173, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766326d617272696564546f', NULL),
	(1, 180, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766327265706f727473546f', NULL),
	(1, 181, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d766327265706f727473546f', NULL),
	(1, 143, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d76632737475646965644174', NULL),
	(1, 101, 2, NULL, '\x38a81e87e79631e602bf03025abe9715da9bf1b500f5930f8923d76632776f726b73466f72', NULL),
	(1, 67, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 68, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 69, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 70, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 71, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 96, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 97, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 101, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 111, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 119, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 130, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 143, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 150, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 158, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 165, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 172, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 173, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 180, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 181, 2, NULL, '\x38a81e87e79631e602bf04f5930f8923d76632', NULL),
	(1, 167, 2, NULL, '\x3967a6992b471d55fe070301d5da31aee80f172200f5930f8923d76632626972746844617465', NULL),
	(1, 242, 2, NULL, '\x39f1ad3e6c2227229f250301d5da31aee80f172200f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 166, 2, NULL, '\x3b637864e75ab14ebba70200f5930f8923d76632', NULL),
	(1, 198, 2, NULL, '\x3b637864e75ab14ebba70200f5930f8923d76632', NULL),
	(1, 213, 2, NULL, '\x3c2c88942b9a4f4dc3880301c44bb2fd516909da00f5930f8923d766326f776e73', NULL),
	(1, 250, 2, NULL, '\x3c48c6c50857d49d8f1d0301dad643b64c4904f300', NULL),
	(1, 248, 2, NULL, '\x3d34f8a39f9b2e9a39fe0301dad643b64c4904f300', NULL),
	(1, 116, 2, NULL, '\x3dd0595d4fb7255b61dc086a6f625469746c65', NULL),
	(1, 96, 2, NULL, '\x42a79594de3760a75d3f0200f5930f8923d76632', NULL),
	(1, 97, 2, NULL, '\x42a79594de3760a75d3f0200f5930f8923d76632', NULL),
	(1, 98, 2, NULL, '\x42a79594de3760a75d3f0200f5930f8923d76632', NULL),
	(1, 99, 2, NULL, '\x42a79594de3760a75d3f0200f5930f8923d76632', NULL),
	(1, 136, 2, NULL, '\x44627aad0023fb7cff9c03011aca80e8b55c802f00f5930f8923d76632666f756e646564', NULL),
	(1, 63, 2, NULL, '\x4634e4341afefaae6a4d03017ddf9cec7d31ee4c004634e4341afefaae50656f706c65436f6e74657874', NULL),
	(1, 202, 2, NULL, '\x46634b793e1c507b695d03011aca80e8b55c802f00f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 212, 2, NULL, '\x49c0be580722aa7d281a0301d5da31aee80f172200f5930f8923d766326f776e73', NULL),
	(1, 249, 2, NULL, '\x4b227777d4dd1fc61c6f0300dad643b64c4904f30007f683b0bc0ac453', NULL),
	(1, 244, 2, NULL, '\x4c3364be28fc162ae91d03011aca80e8b55c802f00f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 170, 2, NULL, '\x4d9308071e9e2b19c76003011aca80e8b55c802f00f5930f8923d76632626972746844617465', NULL),
	(1, 248, 2, NULL, '\x4e07408562bedb8b60ce0300dad643b64c4904f3007875b81a1fae4677', NULL),
	(1, 240, 2, NULL, '\x4f9edc4d3ed0a0e5741a01', NULL),
	(1, 241, 2, NULL, '\x4f9edc4d3ed0a0e5741a01', '\x81df63580cc9ff1550c901'),
	(1, 244, 2, NULL, '\x4f9edc4d3ed0a0e5741a03001aca80e8b55c802f0010dd927b9dd52fda', NULL),
	(1, 245, 2, NULL, '\x4f9edc4d3ed0a0e5741a03001aca80e8b55c802f00ab951057f5ffe7ec', NULL),
	(1, 241, 2, NULL, '\x4f9edc4d3ed0a0e5741a03005abe9715da9bf1b500f6f35e0761fc8ce6', NULL),
	(1, 240, 2, NULL, '\x4f9edc4d3ed0a0e5741a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 243, 2, NULL, '\x4f9edc4d3ed0a0e5741a0300c44bb2fd516909da0017278dc3fcc337e4', NULL),
	(1, 242, 2, NULL, '\x4f9edc4d3ed0a0e5741a0300d5da31aee80f172200307ceb4279feb23b', NULL),
	(1, 240, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 241, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 242, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 243, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 244, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 245, 2, NULL, '\x4f9edc4d3ed0a0e5741a04f5930f8923d76632', NULL),
	(1, 124, 2, NULL, '\x4fc878cfe63d577772fc03011aca80e8b55c802f00f5930f8923d766326c65616473', NULL),
	(1, 215, 2, NULL, '\x5036c9406035634c5c5201', NULL),
	(1, 216, 2, NULL, '\x5036c9406035634c5c5201', '\xd9019ff220a47ff8fc9901'),
	(1, 217, 2, NULL, '\x5036c9406035634c5c5201', '\xd9019ff220a47ff8fc9901'),
	(1, 218, 2, NULL, '\x5036c9406035634c5c5201', NULL),
	(1, 222, 2, NULL, '\x5036c9406035634c5c5203001aca80e8b55c802f00af1f41bfb256a841', NULL),
	(1, 221, 2, NULL, '\x5036c9406035634c5c5203001aca80e8b55c802f00d9899c5ed2bf3d3d', NULL),
	(1, 216, 2, NULL, '\x5036c9406035634c5c5203005abe9715da9bf1b500913dd57bac6d01be', NULL),
	(1, 217, 2, NULL, '\x5036c9406035634c5c5203005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 215, 2, NULL, '\x5036c9406035634c5c5203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 218, 2, NULL, '\x5036c9406035634c5c520300ac9fc833c96e734700e3b0c44298fc1c14', NULL),
	(1, 220, 2, NULL, '\x5036c9406035634c5c520300c44bb2fd516909da001452ac9accce7f05', NULL),
	(1, 219, 2, NULL, '\x5036c9406035634c5c520300d5da31aee80f17220006a669d7d8a762ea', NULL),
	(1, 215, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 216, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 217, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 218, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 219, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 220, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 221, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 222, 2, NULL, '\x5036c9406035634c5c5204f5930f8923d76632', NULL),
	(1, 245, 2, NULL, '\x515a47f589efb900a23e08706f70756c6174696f6e', NULL),
	(1, 104, 2, NULL, '\x51fdb5eab33e324ca5ba0301c44bb2fd516909da00f5930f8923d76632776f726b73466f72', NULL),
	(1, 128, 2, NULL, '\x52a67a3b667c393444e0086c65616473', NULL),
	(1, 247, 2, NULL, '\x5379ee200e2f364e547a0301dad643b64c4904f300', NULL),
	(1, 125, 2, NULL, '\x5407225b6f80c826853503011aca80e8b55c802f00f5930f8923d766326c65616473', NULL),
	(1, 230, 2, NULL, '\x5495f35e6e135107301803011aca80e8b55c802f00f5930f8923d766326c6f6361746564496e', NULL),
	(1, 103, 2, NULL, '\x54bf3a623a98abfd36bc0301d5da31aee80f172200f5930f8923d76632776f726b73466f72', NULL),
	(1, 178, 2, NULL, '\x556f8726b7bbf046293603011aca80e8b55c802f00f5930f8923d766326d617272696564546f', NULL),
	(1, 230, 2, NULL, '\x58e45ef23929bfc52c7c086c6f6361746564496e', NULL),
	(1, 184, 2, NULL, '\x591c9d7b31cc208e869f0301c44bb2fd516909da00f5930f8923d766327265706f727473546f', NULL),
	(1, 239, 2, NULL, '\x5a24946958fd972b623b03011aca80e8b55c802f00f5930f8923d766326361706974616c4f66', NULL),
	(1, 101, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 102, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 111, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 119, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 120, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 130, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 131, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 139, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 143, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 144, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 150, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 151, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 158, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 159, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 165, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 172, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 173, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 180, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 181, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 190, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 191, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 197, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 205, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 216, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 217, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 224, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 225, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 234, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 235, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 241, 2, NULL, '\x5abe9715da9bf1b53b9b0200f5930f8923d76632', NULL),
	(1, 214, 2, NULL, '\x5b06c3693380b506035a086f776e73', NULL),
	(1, 74, 2, NULL, '\x5b60b348afa2e91cb1f503011aca80e8b55c802f00f5930f8923d766326f7267616e69736174696f6e', NULL),
	(1, 245, 2, NULL, '\x5c92e2fa17aaaa07cd8a03011aca80e8b55c802f00f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 125, 2, NULL, '\x5d62f3b74408d2ed0320086c65616473', NULL),
	(1, 222, 2, NULL, '\x5d6c09d3b5a8fd9a918e03011aca80e8b55c802f00f5930f8923d76632706172746e65724f66', NULL),
	(1, 127, 2, NULL, '\x5d79e8df9386460f1a9d03011aca80e8b55c802f00f5930f8923d766326c65616473', NULL),
	(1, 72, 2, NULL, '\x5de94d691ae3039a3f5d03015f03375534f91fe300f5930f8923d766326f7267616e69736174696f6e', NULL),
	(1, 67, 2, NULL, '\x5de94d691ae3039a3f5d03015f03375534f91fe300f5930f8923d76632706572736f6e', NULL),
	(1, 85, 2, NULL, '\x5de94d691ae3039a3f5d03015f03375534f91fe300f5930f8923d76632706c616365', NULL),
	(1, 67, 2, NULL, '\x5de94d691ae3039a3f5d04f5930f8923d76632', NULL),
	(1, 72, 2, NULL, '\x5de94d691ae3039a3f5d04f5930f8923d76632', NULL),
	(1, 85, 2, NULL, '\x5de94d691ae3039a3f5d04f5930f8923d76632', NULL),
	(1, 67, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 72, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 75, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 79, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 81, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 83, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 85, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 87, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 91, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 93, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 121, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 236, 2, NULL, '\x5f03375534f91fe3ab810200f5930f8923d76632', NULL),
	(1, 196, 2, NULL, '\x6469b380268282ea6ae201', NULL),
	(1, 197, 2, NULL, '\x6469b380268282ea6ae201', '\xd9019ff220a47ff8fc9901'),
	(1, 198, 2, NULL, '\x6469b380268282ea6ae201', NULL),
	(1, 202, 2, NULL, '\x6469b380268282ea6ae203001aca80e8b55c802f00693df92394a16b99', NULL),
	(1, 203, 2, NULL, '\x6469b380268282ea6ae203001aca80e8b55c802f00d05b4378a85b51fe', NULL),
	(1, 201, 2, NULL, '\x6469b380268282ea6ae203001aca80e8b55c802f00f473304cd60bc40f', NULL),
	(1, 198, 2, NULL, '\x6469b380268282ea6ae203003b637864e75ab14e00e3b0c44298fc1c14', NULL),
	(1, 197, 2, NULL, '\x6469b380268282ea6ae203005abe9715da9bf1b500913dd57bac6d01be', NULL),
	(1, 196, 2, NULL, '\x6469b380268282ea6ae203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 200, 2, NULL, '\x6469b380268282ea6ae20300c44bb2fd516909da0061aa59497ce6bdf8', NULL),
	(1, 199, 2, NULL, '\x6469b380268282ea6ae20300d5da31aee80f172200fba5eb19e5b46e03', NULL),
	(1, 196, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 197, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 198, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 199, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 200, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 201, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 202, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 203, 2, NULL, '\x6469b380268282ea6ae204f5930f8923d76632', NULL),
	(1, 106, 2, NULL, '\x6500726822c764ce87b008776f726b73466f72', NULL),
	(1, 108, 2, NULL, '\x66155512f3efb089cc9a08776f726b73466f72', NULL),
	(1, 135, 2, NULL, '\x66967c3c8be87735db1303011aca80e8b55c802f00f5930f8923d76632666f756e646564', NULL),
	(1, 209, 2, NULL, '\x66ff6882170e3bbf469503011aca80e8b55c802f00f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 246, 2, NULL, '\x69567d077f13e9380ebe0301dad643b64c4904f300', NULL),
	(1, 203, 2, NULL, '\x6a7f0d37cafe918188c303011aca80e8b55c802f00f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 122, 2, NULL, '\x6b05a91e49911869cc690301d5da31aee80f172200f5930f8923d766326c65616473', NULL),
	(1, 246, 2, NULL, '\x6b86b273ff34fce19d6b0300dad643b64c4904f300df19eb1b0568d693', NULL),
	(1, 190, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326261736564496e', NULL),
	(1, 165, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632626972746844617465', NULL),
	(1, 158, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632626f726e496e', NULL),
	(1, 234, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326361706974616c4f66', NULL),
	(1, 205, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 130, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632666f756e646564', NULL),
	(1, 197, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 111, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326a6f625469746c65', NULL),
	(1, 119, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326c65616473', NULL),
	(1, 150, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326c69766573496e', NULL),
	(1, 224, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326c6f6361746564496e', NULL),
	(1, 172, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766326d617272696564546f', NULL),
	(1, 216, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632706172746e65724f66', NULL),
	(1, 241, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 180, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d766327265706f727473546f', NULL),
	(1, 143, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632737475646965644174', NULL),
	(1, 101, 2, NULL, '\x6b86b273ff34fce19d6b03015abe9715da9bf1b500f5930f8923d76632776f726b73466f72', NULL),
	(1, 65, 2, NULL, '\x6b86b273ff34fce19d6b0302cd102a698eb2c7fc00', NULL),
	(1, 219, 2, NULL, '\x6bbc87834d2dabd2151f0301d5da31aee80f172200f5930f8923d76632706172746e65724f66', NULL),
	(1, 154, 2, NULL, '\x6c82210598789dbcf96303011aca80e8b55c802f00f5930f8923d766326c69766573496e', NULL),
	(1, 68, 2, NULL, '\x6da6ae2e1d25f4d218db0301c44bb2fd516909da00f5930f8923d76632706572736f6e', NULL),
	(1, 162, 2, NULL, '\x6e4dd3fe4875aaefda5e03011aca80e8b55c802f00f5930f8923d76632626f726e496e', NULL),
	(1, 222, 2, NULL, '\x70831820bdb6327c3d1f08706172746e65724f66', NULL),
	(1, 90, 2, NULL, '\x709af6a720c32071082e03011aca80e8b55c802f00f5930f8923d7663263697479', NULL),
	(1, 192, 2, NULL, '\x70f5a7f814375ec8006a0301d5da31aee80f172200f5930f8923d766326261736564496e', NULL),
	(1, 228, 2, NULL, '\x710b208145c470e6cba60301d5da31aee80f172200f5930f8923d766326c6f6361746564496e', NULL),
	(1, 201, 2, NULL, '\x713525f891e99745e2ee03011aca80e8b55c802f00f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 239, 2, NULL, '\x7297e479ff87f181966f086361706974616c4f66', NULL),
	(1, 246, 2, NULL, '\x7906dde301eb0d006e960302dad643b64c4904f300', NULL),
	(1, 194, 2, NULL, '\x7b784b067a7277757fa003011aca80e8b55c802f00f5930f8923d766326261736564496e', NULL),
	(1, 63, 2, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(1, 64, 2, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(1, 135, 2, NULL, '\x7e66d29436b37b98d41408666f756e646564', NULL),
	(1, 208, 2, NULL, '\x7eccafa92236b77abfa403011aca80e8b55c802f00f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 117, 2, NULL, '\x8015e306911abd940f0603011aca80e8b55c802f00f5930f8923d766326a6f625469746c65', NULL),
	(1, 116, 2, NULL, '\x802658dd7f85a2256cdb03011aca80e8b55c802f00f5930f8923d766326a6f625469746c65', NULL),
	(1, 244, 2, NULL, '\x80f94f787f12152bdb7408706f70756c6174696f6e', NULL),
	(1, 85, 2, NULL, '\x81df63580cc9ff1550c901', '\x5de94d691ae3039a3f5d01'),
	(1, 85, 2, NULL, '\x81df63580cc9ff1550c903005f03375534f91fe300da0c265a7c4bf6ad', NULL),
	(1, 86, 2, NULL, '\x81df63580cc9ff1550c90300c44bb2fd516909da0026b94fe613cd8981', NULL),
	(1, 98, 2, NULL, '\x81df63580cc9ff1550c9030142a79594de3760a700f5930f8923d766326f7267616e69736174696f6e', NULL),
	(1, 97, 2, NULL, '\x81df63580cc9ff1550c9030142a79594de3760a700f5930f8923d76632706572736f6e', NULL),
	(1, 87, 2, NULL, '\x81df63580cc9ff1550c903015f03375534f91fe300f5930f8923d7663263697479', NULL),
	(1, 93, 2, NULL, '\x81df63580cc9ff1550c903015f03375534f91fe300f5930f8923d76632636f756e747279', NULL),
	(1, 91, 2, NULL, '\x81df63580cc9ff1550c903015f03375534f91fe300f5930f8923d76632726567696f6e', NULL),
	(1, 191, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d766326261736564496e', NULL),
	(1, 159, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d76632626f726e496e', NULL),
	(1, 235, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d766326361706974616c4f66', NULL),
	(1, 151, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d766326c69766573496e', NULL),
	(1, 224, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d766326c6f6361746564496e', NULL),
	(1, 225, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d766326c6f6361746564496e', NULL),
	(1, 241, 2, NULL, '\x81df63580cc9ff1550c903025abe9715da9bf1b500f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 85, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 86, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 87, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 91, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 93, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 97, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 98, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 151, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 159, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 191, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 224, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 225, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 235, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 241, 2, NULL, '\x81df63580cc9ff1550c904f5930f8923d76632', NULL),
	(1, 140, 2, NULL, '\x8224c65dfa9a7650e0ac0301d5da31aee80f172200f5930f8923d766326d656d6265724f66', NULL),
	(1, 203, 2, NULL, '\x842c4891bebcdde3e52f08666f756e64696e6744617465', NULL),
	(1, 145, 2, NULL, '\x856f01b4e53e32f896590301d5da31aee80f172200f5930f8923d76632737475646965644174', NULL),
	(1, 105, 2, NULL, '\x86c554aac6adc46331f803011aca80e8b55c802f00f5930f8923d76632776f726b73466f72', NULL),
	(1, 127, 2, NULL, '\x8919c599011c5b59eee0086c65616473', NULL),
	(1, 136, 2, NULL, '\x891ee2ed3147a4dac00408666f756e646564', NULL),
	(1, 69, 2, NULL, '\x895ca3fc886b1823420f08706572736f6e', NULL),
	(1, 232, 2, NULL, '\x8a52d10c15c502673f8003011aca80e8b55c802f00f5930f8923d766326c6f6361746564496e', NULL),
	(1, 163, 2, NULL, '\x8a9f092c38c1c625c14b08626f726e496e', NULL),
	(1, 74, 2, NULL, '\x8b3bb8f98484ced28ef1086f7267616e69736174696f6e', NULL),
	(1, 177, 2, NULL, '\x8bb3d897a0dd8e30de15086d617272696564546f', NULL),
	(1, 86, 2, NULL, '\x8c47ca37293eb72e5fcf0301c44bb2fd516909da00f5930f8923d76632706c616365', NULL),
	(1, 195, 2, NULL, '\x8cf342b982e5d0ceea5d03011aca80e8b55c802f00f5930f8923d766326261736564496e', NULL),
	(1, 78, 2, NULL, '\x8e5b10977e713ce229a303011aca80e8b55c802f00f5930f8923d76632636f6d70616e79', NULL),
	(1, 189, 2, NULL, '\x955391fa774cf1d774f201', NULL),
	(1, 190, 2, NULL, '\x955391fa774cf1d774f201', '\xd9019ff220a47ff8fc9901'),
	(1, 191, 2, NULL, '\x955391fa774cf1d774f201', '\x81df63580cc9ff1550c901'),
	(1, 194, 2, NULL, '\x955391fa774cf1d774f203001aca80e8b55c802f00a1399c601acebd2e', NULL),
	(1, 195, 2, NULL, '\x955391fa774cf1d774f203001aca80e8b55c802f00f7140c8ebd85e0c4', NULL),
	(1, 191, 2, NULL, '\x955391fa774cf1d774f203005abe9715da9bf1b5001cccd0e2e2ae24f9', NULL),
	(1, 190, 2, NULL, '\x955391fa774cf1d774f203005abe9715da9bf1b500913dd57bac6d01be', NULL),
	(1, 189, 2, NULL, '\x955391fa774cf1d774f203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 193, 2, NULL, '\x955391fa774cf1d774f20300c44bb2fd516909da004a4052bddb7427c5', NULL),
	(1, 192, 2, NULL, '\x955391fa774cf1d774f20300d5da31aee80f172200c57e5fbda52976b1', NULL),
	(1, 189, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 190, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 191, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 192, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 193, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 194, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 195, 2, NULL, '\x955391fa774cf1d774f204f5930f8923d76632', NULL),
	(1, 132, 2, NULL, '\x9834b50d9b02ca1094a00301d5da31aee80f172200f5930f8923d76632666f756e646564', NULL),
	(1, 100, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 110, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 118, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 129, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 138, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 142, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 149, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 157, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 164, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 171, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 179, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 189, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 196, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 204, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 210, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 215, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 223, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 233, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 240, 2, NULL, '\x9952858db1c31f179e000200f5930f8923d76632', NULL),
	(1, 214, 2, NULL, '\x999aa8eae217e328007f03011aca80e8b55c802f00f5930f8923d766326f776e73', NULL),
	(1, 149, 2, NULL, '\x9a2e847681fb49168ffb01', NULL),
	(1, 150, 2, NULL, '\x9a2e847681fb49168ffb01', '\x38a81e87e79631e602bf01'),
	(1, 151, 2, NULL, '\x9a2e847681fb49168ffb01', '\x81df63580cc9ff1550c901'),
	(1, 155, 2, NULL, '\x9a2e847681fb49168ffb03001aca80e8b55c802f00005306371d330ce0', NULL),
	(1, 156, 2, NULL, '\x9a2e847681fb49168ffb03001aca80e8b55c802f0055b51ab74c94dac3', NULL),
	(1, 154, 2, NULL, '\x9a2e847681fb49168ffb03001aca80e8b55c802f00eb9fdcc588fd68e8', NULL),
	(1, 151, 2, NULL, '\x9a2e847681fb49168ffb03005abe9715da9bf1b5001cccd0e2e2ae24f9', NULL),
	(1, 150, 2, NULL, '\x9a2e847681fb49168ffb03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 149, 2, NULL, '\x9a2e847681fb49168ffb03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 153, 2, NULL, '\x9a2e847681fb49168ffb0300c44bb2fd516909da00b0ff77601138c034', NULL),
	(1, 152, 2, NULL, '\x9a2e847681fb49168ffb0300d5da31aee80f172200958f810e0ce02321', NULL),
	(1, 149, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 150, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 151, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 152, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 153, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 154, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 155, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 156, 2, NULL, '\x9a2e847681fb49168ffb04f5930f8923d76632', NULL),
	(1, 195, 2, NULL, '\x9e096f1cfd68d8cb42e7086261736564496e', NULL),
	(1, 142, 2, NULL, '\xa18fd9b879441ad2a23301', NULL),
	(1, 143, 2, NULL, '\xa18fd9b879441ad2a23301', '\x38a81e87e79631e602bf01'),
	(1, 144, 2, NULL, '\xa18fd9b879441ad2a23301', '\xd9019ff220a47ff8fc9901'),
	(1, 147, 2, NULL, '\xa18fd9b879441ad2a23303001aca80e8b55c802f00d4b94a3e045531a4', NULL),
	(1, 148, 2, NULL, '\xa18fd9b879441ad2a23303001aca80e8b55c802f00f6b4ba6d081aee49', NULL),
	(1, 143, 2, NULL, '\xa18fd9b879441ad2a23303005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 144, 2, NULL, '\xa18fd9b879441ad2a23303005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 142, 2, NULL, '\xa18fd9b879441ad2a23303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 146, 2, NULL, '\xa18fd9b879441ad2a2330300c44bb2fd516909da00e89d925f2510ad03', NULL),
	(1, 145, 2, NULL, '\xa18fd9b879441ad2a2330300d5da31aee80f17220068f1bb55cbdb7978', NULL),
	(1, 142, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 143, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 144, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 145, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 146, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 147, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 148, 2, NULL, '\xa18fd9b879441ad2a23304f5930f8923d76632', NULL),
	(1, 168, 2, NULL, '\xa1dfb2c1a0ddfebd35fd0301c44bb2fd516909da00f5930f8923d76632626972746844617465', NULL),
	(1, 178, 2, NULL, '\xa250f450d54b65937ab5086d617272696564546f', NULL),
	(1, 109, 2, NULL, '\xa29d70fcbf616b195c1403011aca80e8b55c802f00f5930f8923d76632776f726b73466f72', NULL),
	(1, 188, 2, NULL, '\xa5319fcbd731d30ed27a03011aca80e8b55c802f00f5930f8923d766327265706f727473546f', NULL),
	(1, 115, 2, NULL, '\xa5ffe0476728f8c127c103011aca80e8b55c802f00f5930f8923d766326a6f625469746c65', NULL),
	(1, 176, 2, NULL, '\xa736e5f5126dc6efc1840301c44bb2fd516909da00f5930f8923d766326d617272696564546f', NULL),
	(1, 164, 2, NULL, '\xa73f4d1304129ddaefce01', NULL),
	(1, 165, 2, NULL, '\xa73f4d1304129ddaefce01', '\x38a81e87e79631e602bf01'),
	(1, 166, 2, NULL, '\xa73f4d1304129ddaefce01', NULL),
	(1, 170, 2, NULL, '\xa73f4d1304129ddaefce03001aca80e8b55c802f00649778eddd1e6b66', NULL),
	(1, 169, 2, NULL, '\xa73f4d1304129ddaefce03001aca80e8b55c802f009322f8efe3e879ba', NULL),
	(1, 166, 2, NULL, '\xa73f4d1304129ddaefce03003b637864e75ab14e00e3b0c44298fc1c14', NULL),
	(1, 165, 2, NULL, '\xa73f4d1304129ddaefce03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 164, 2, NULL, '\xa73f4d1304129ddaefce03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 168, 2, NULL, '\xa73f4d1304129ddaefce0300c44bb2fd516909da00a4e132f1cc5df56f', NULL),
	(1, 167, 2, NULL, '\xa73f4d1304129ddaefce0300d5da31aee80f172200a268bcd2ad99041e', NULL),
	(1, 164, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 165, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 166, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 167, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 168, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 169, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 170, 2, NULL, '\xa73f4d1304129ddaefce04f5930f8923d76632', NULL),
	(1, 80, 2, NULL, '\xa94fb187441c8cb4741b0301c44bb2fd516909da00f5930f8923d766327363686f6f6c', NULL),
	(1, 185, 2, NULL, '\xaa3b70fa0c9bbd8e751303011aca80e8b55c802f00f5930f8923d766327265706f727473546f', NULL),
	(1, 210, 2, NULL, '\xaafa8285ee3a8fc013fc01', NULL),
	(1, 211, 2, NULL, '\xaafa8285ee3a8fc013fc01', NULL),
	(1, 214, 2, NULL, '\xaafa8285ee3a8fc013fc03001aca80e8b55c802f00e07d4a6e23cbd4ed', NULL),
	(1, 210, 2, NULL, '\xaafa8285ee3a8fc013fc03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 213, 2, NULL, '\xaafa8285ee3a8fc013fc0300c44bb2fd516909da001567639dd5ac57e7', NULL),
	(1, 212, 2, NULL, '\xaafa8285ee3a8fc013fc0300d5da31aee80f172200321dbe268c8c6d44', NULL),
	(1, 211, 2, NULL, '\xaafa8285ee3a8fc013fc0300fd09998bb3ce816700e3b0c44298fc1c14', NULL),
	(1, 210, 2, NULL, '\xaafa8285ee3a8fc013fc04f5930f8923d76632', NULL),
	(1, 211, 2, NULL, '\xaafa8285ee3a8fc013fc04f5930f8923d76632', NULL),
	(1, 212, 2, NULL, '\xaafa8285ee3a8fc013fc04f5930f8923d76632', NULL),
	(1, 213, 2, NULL, '\xaafa8285ee3a8fc013fc04f5930f8923d76632', NULL),
	(1, 214, 2, NULL, '\xaafa8285ee3a8fc013fc04f5930f8923d76632', NULL),
	(1, 169, 2, NULL, '\xabdb5acaf606796e400b08626972746844617465', NULL),
	(1, 221, 2, NULL, '\xac8278e3347d624d3f1a03011aca80e8b55c802f00f5930f8923d76632706172746e65724f66', NULL),
	(1, 174, 2, NULL, '\xac9fc833c96e7347f2b10200f5930f8923d76632', NULL),
	(1, 218, 2, NULL, '\xac9fc833c96e7347f2b10200f5930f8923d76632', NULL),
	(1, 81, 2, NULL, '\xadba6c0ec8a8d89efb0301', '\xd64debd942d7dc26a85101'),
	(1, 81, 2, NULL, '\xadba6c0ec8a8d89efb0303005f03375534f91fe300c4fa2eb42337fcf2', NULL),
	(1, 82, 2, NULL, '\xadba6c0ec8a8d89efb030300c44bb2fd516909da005c434de03c6f679a', NULL),
	(1, 81, 2, NULL, '\xadba6c0ec8a8d89efb0304f5930f8923d76632', NULL),
	(1, 82, 2, NULL, '\xadba6c0ec8a8d89efb0304f5930f8923d76632', NULL),
	(1, 187, 2, NULL, '\xae4e94930bf9413d3ba903011aca80e8b55c802f00f5930f8923d766327265706f727473546f', NULL),
	(1, 117, 2, NULL, '\xae88f56bad2455564897086a6f625469746c65', NULL),
	(1, 118, 2, NULL, '\xaef450dc78eac12fcad701', NULL),
	(1, 119, 2, NULL, '\xaef450dc78eac12fcad701', '\x38a81e87e79631e602bf01'),
	(1, 120, 2, NULL, '\xaef450dc78eac12fcad701', '\xd9019ff220a47ff8fc9901'),
	(1, 121, 2, NULL, '\xaef450dc78eac12fcad701', '\x04c2f4d4c3a011415cf801'),
	(1, 126, 2, NULL, '\xaef450dc78eac12fcad703001aca80e8b55c802f004703f8a34a2de0c3', NULL),
	(1, 127, 2, NULL, '\xaef450dc78eac12fcad703001aca80e8b55c802f008c849931eeb5f7e7', NULL),
	(1, 125, 2, NULL, '\xaef450dc78eac12fcad703001aca80e8b55c802f00a507d6d1c861b889', NULL),
	(1, 124, 2, NULL, '\xaef450dc78eac12fcad703001aca80e8b55c802f00e78ec18cddd0c866', NULL),
	(1, 128, 2, NULL, '\xaef450dc78eac12fcad703001aca80e8b55c802f00fc680846f3be6026', NULL),
	(1, 119, 2, NULL, '\xaef450dc78eac12fcad703005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 120, 2, NULL, '\xaef450dc78eac12fcad703005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 121, 2, NULL, '\xaef450dc78eac12fcad703005f03375534f91fe3000e7adfc7b7ac67a5', NULL),
	(1, 118, 2, NULL, '\xaef450dc78eac12fcad703009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 123, 2, NULL, '\xaef450dc78eac12fcad70300c44bb2fd516909da005b1b71bac7011595', NULL),
	(1, 122, 2, NULL, '\xaef450dc78eac12fcad70300d5da31aee80f1722001b19a571ced43652', NULL),
	(1, 118, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 119, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 120, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 121, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 122, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 123, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 124, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 125, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 126, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 127, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 128, 2, NULL, '\xaef450dc78eac12fcad704f5930f8923d76632', NULL),
	(1, 71, 2, NULL, '\xaf0fa2a3217cf38684f703011aca80e8b55c802f00f5930f8923d76632706572736f6e', NULL),
	(1, 93, 2, NULL, '\xaff64e4fd520bd185cb001', '\x81df63580cc9ff1550c901'),
	(1, 95, 2, NULL, '\xaff64e4fd520bd185cb003001aca80e8b55c802f0092b5ec8a4d07c981', NULL),
	(1, 93, 2, NULL, '\xaff64e4fd520bd185cb003005f03375534f91fe3000def6177c9bebdce', NULL),
	(1, 94, 2, NULL, '\xaff64e4fd520bd185cb00300c44bb2fd516909da004ba6071595eccf50', NULL),
	(1, 99, 2, NULL, '\xaff64e4fd520bd185cb0030142a79594de3760a700f5930f8923d7663263697479', NULL),
	(1, 93, 2, NULL, '\xaff64e4fd520bd185cb004f5930f8923d76632', NULL),
	(1, 94, 2, NULL, '\xaff64e4fd520bd185cb004f5930f8923d76632', NULL),
	(1, 95, 2, NULL, '\xaff64e4fd520bd185cb004f5930f8923d76632', NULL),
	(1, 99, 2, NULL, '\xaff64e4fd520bd185cb004f5930f8923d76632', NULL),
	(1, 137, 2, NULL, '\xb19b4863756d37f73a1303011aca80e8b55c802f00f5930f8923d76632666f756e646564', NULL),
	(1, 107, 2, NULL, '\xb2917dc5ce218178975a08776f726b73466f72', NULL),
	(1, 154, 2, NULL, '\xb2b3e2fcdda94d9c7639086c69766573496e', NULL),
	(1, 161, 2, NULL, '\xb309c977af18d39367100301c44bb2fd516909da00f5930f8923d76632626f726e496e', NULL),
	(1, 76, 2, NULL, '\xb33d61e3c6060291388f0301c44bb2fd516909da00f5930f8923d76632636f6d70616e79', NULL),
	(1, 199, 2, NULL, '\xb35fb3514f684c0d43160301d5da31aee80f172200f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 133, 2, NULL, '\xb57c99f0af79a03ac4bb0301c44bb2fd516909da00f5930f8923d76632666f756e646564', NULL),
	(1, 95, 2, NULL, '\xb74f7e003090c312a9d808636f756e747279', NULL),
	(1, 169, 2, NULL, '\xb84d2d42d4f04bab518f03011aca80e8b55c802f00f5930f8923d76632626972746844617465', NULL),
	(1, 123, 2, NULL, '\xb8ddbf07bd004fa899a40301c44bb2fd516909da00f5930f8923d766326c65616473', NULL),
	(1, 82, 2, NULL, '\xbac7ad38aaa5a18255b60301c44bb2fd516909da00f5930f8923d76632756e6976657273697479', NULL),
	(1, 247, 2, NULL, '\xbaccf9b7beb18d493ece0302dad643b64c4904f300', NULL),
	(1, 124, 2, NULL, '\xbbe2576b956cc1114310086c65616473', NULL),
	(1, 249, 2, NULL, '\xbd31adbc576d5ff3eeff0301dad643b64c4904f300', NULL),
	(1, 112, 2, NULL, '\xbdff25abe00463dfc5b70301d5da31aee80f172200f5930f8923d766326a6f625469746c65', NULL),
	(1, 73, 2, NULL, '\xbe04c321d32fe21f93940301c44bb2fd516909da00f5930f8923d766326f7267616e69736174696f6e', NULL),
	(1, 251, 2, NULL, '\xbf4a0fdd8e30bc0e452f0302dad643b64c4904f300', NULL),
	(1, 92, 2, NULL, '\xc142baaa420cb5c8faed0301c44bb2fd516909da00f5930f8923d76632726567696f6e', NULL),
	(1, 106, 2, NULL, '\xc392ebe7b019e570505a03011aca80e8b55c802f00f5930f8923d76632776f726b73466f72', NULL),
	(1, 126, 2, NULL, '\xc439df718aef5946e837086c65616473', NULL),
	(1, 66, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 68, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 73, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 76, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 80, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 82, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 84, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 86, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 88, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 92, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 94, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 104, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 113, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 123, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 133, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 141, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 146, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 153, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 161, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 168, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 176, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 184, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 193, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 200, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 207, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 213, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 220, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 229, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 238, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 243, 2, NULL, '\xc44bb2fd516909dab78a0200f5930f8923d76632', NULL),
	(1, 91, 2, NULL, '\xc697d2981bf416569a1601', '\x81df63580cc9ff1550c901'),
	(1, 91, 2, NULL, '\xc697d2981bf416569a1603005f03375534f91fe3000def6177c9bebdce', NULL),
	(1, 92, 2, NULL, '\xc697d2981bf416569a160300c44bb2fd516909da00a856bb6afb1a5184', NULL),
	(1, 91, 2, NULL, '\xc697d2981bf416569a1604f5930f8923d76632', NULL),
	(1, 92, 2, NULL, '\xc697d2981bf416569a1604f5930f8923d76632', NULL),
	(1, 84, 2, NULL, '\xc9286acab1e0f52101fa0301c44bb2fd516909da00f5930f8923d7663263686172697479', NULL),
	(1, 238, 2, NULL, '\xcc0d0548a184263481490301c44bb2fd516909da00f5930f8923d766326361706974616c4f66', NULL);
INSERT INTO lectern_kb.postings VALUES
	(1, 65, 2, NULL, '\xcd102a698eb2c7fc82830200f5930f8923d76632', NULL),
	(1, 207, 2, NULL, '\xce7d494189975a5e61450301c44bb2fd516909da00f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 129, 2, NULL, '\xd01c8b3ded4e36c4de7d01', NULL),
	(1, 130, 2, NULL, '\xd01c8b3ded4e36c4de7d01', '\x38a81e87e79631e602bf01'),
	(1, 131, 2, NULL, '\xd01c8b3ded4e36c4de7d01', '\xd9019ff220a47ff8fc9901'),
	(1, 135, 2, NULL, '\xd01c8b3ded4e36c4de7d03001aca80e8b55c802f0022caa849375f33b4', NULL),
	(1, 136, 2, NULL, '\xd01c8b3ded4e36c4de7d03001aca80e8b55c802f00559f2034dd308a61', NULL),
	(1, 134, 2, NULL, '\xd01c8b3ded4e36c4de7d03001aca80e8b55c802f00626e600032dc5152', NULL),
	(1, 137, 2, NULL, '\xd01c8b3ded4e36c4de7d03001aca80e8b55c802f00c30738c9d488b89d', NULL),
	(1, 130, 2, NULL, '\xd01c8b3ded4e36c4de7d03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 131, 2, NULL, '\xd01c8b3ded4e36c4de7d03005abe9715da9bf1b500e886c211755ec63b', NULL),
	(1, 129, 2, NULL, '\xd01c8b3ded4e36c4de7d03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 133, 2, NULL, '\xd01c8b3ded4e36c4de7d0300c44bb2fd516909da0012757d18d6d60196', NULL),
	(1, 132, 2, NULL, '\xd01c8b3ded4e36c4de7d0300d5da31aee80f17220083a09764741cd307', NULL),
	(1, 129, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 130, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 131, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 132, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 133, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 134, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 135, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 136, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 137, 2, NULL, '\xd01c8b3ded4e36c4de7d04f5930f8923d76632', NULL),
	(1, 109, 2, NULL, '\xd0ffa12555c42520767b08776f726b73466f72', NULL),
	(1, 155, 2, NULL, '\xd245b6a17ff1d74c2c8603011aca80e8b55c802f00f5930f8923d766326c69766573496e', NULL),
	(1, 251, 2, NULL, '\xd2e752ee1c4e6b6b286e0301dad643b64c4904f300', NULL),
	(1, 247, 2, NULL, '\xd4735e3a265e16eee03f0300dad643b64c4904f300d2b859082fabb669', NULL),
	(1, 191, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326261736564496e', NULL),
	(1, 159, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d76632626f726e496e', NULL),
	(1, 235, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326361706974616c4f66', NULL),
	(1, 131, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d76632666f756e646564', NULL),
	(1, 120, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326c65616473', NULL),
	(1, 151, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326c69766573496e', NULL),
	(1, 225, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326c6f6361746564496e', NULL),
	(1, 173, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326d617272696564546f', NULL),
	(1, 139, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766326d656d6265724f66', NULL),
	(1, 217, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d76632706172746e65724f66', NULL),
	(1, 181, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d766327265706f727473546f', NULL),
	(1, 144, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d76632737475646965644174', NULL),
	(1, 102, 2, NULL, '\xd4735e3a265e16eee03f03015abe9715da9bf1b500f5930f8923d76632776f726b73466f72', NULL),
	(1, 105, 2, NULL, '\xd5409926d72418fc1f4b08776f726b73466f72', NULL),
	(1, 110, 2, NULL, '\xd543da3d1757a6f1067101', NULL),
	(1, 111, 2, NULL, '\xd543da3d1757a6f1067101', '\x38a81e87e79631e602bf01'),
	(1, 115, 2, NULL, '\xd543da3d1757a6f1067103001aca80e8b55c802f007a81f2dc4e9ec476', NULL),
	(1, 117, 2, NULL, '\xd543da3d1757a6f1067103001aca80e8b55c802f00a8c7f19ee1ba8ad2', NULL),
	(1, 116, 2, NULL, '\xd543da3d1757a6f1067103001aca80e8b55c802f00f008a0952ddd3e9b', NULL),
	(1, 114, 2, NULL, '\xd543da3d1757a6f1067103001aca80e8b55c802f00f14720ee7ce97289', NULL),
	(1, 111, 2, NULL, '\xd543da3d1757a6f1067103005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 110, 2, NULL, '\xd543da3d1757a6f1067103009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 113, 2, NULL, '\xd543da3d1757a6f106710300c44bb2fd516909da00fcf0dd90443d0b8f', NULL),
	(1, 112, 2, NULL, '\xd543da3d1757a6f106710300d5da31aee80f1722002fae855f9accc7e8', NULL),
	(1, 110, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 111, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 112, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 113, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 114, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 115, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 116, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 117, 2, NULL, '\xd543da3d1757a6f1067104f5930f8923d76632', NULL),
	(1, 103, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 112, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 122, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 132, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 140, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 145, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 152, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 160, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 167, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 175, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 183, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 192, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 199, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 206, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 212, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 219, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 228, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 237, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 242, 2, NULL, '\xd5da31aee80f1722d7b80200f5930f8923d76632', NULL),
	(1, 79, 2, NULL, '\xd64debd942d7dc26a85101', '\xd9019ff220a47ff8fc9901'),
	(1, 79, 2, NULL, '\xd64debd942d7dc26a85103005f03375534f91fe3002b734bb4116f621c', NULL),
	(1, 80, 2, NULL, '\xd64debd942d7dc26a8510300c44bb2fd516909da0055c15b4a4e70586d', NULL),
	(1, 81, 2, NULL, '\xd64debd942d7dc26a85103015f03375534f91fe300f5930f8923d76632756e6976657273697479', NULL),
	(1, 79, 2, NULL, '\xd64debd942d7dc26a85104f5930f8923d76632', NULL),
	(1, 80, 2, NULL, '\xd64debd942d7dc26a85104f5930f8923d76632', NULL),
	(1, 81, 2, NULL, '\xd64debd942d7dc26a85104f5930f8923d76632', NULL),
	(1, 126, 2, NULL, '\xd74849540562e61b133203011aca80e8b55c802f00f5930f8923d766326c65616473', NULL),
	(1, 72, 2, NULL, '\xd9019ff220a47ff8fc9901', '\x5de94d691ae3039a3f5d01'),
	(1, 74, 2, NULL, '\xd9019ff220a47ff8fc9903001aca80e8b55c802f00c666215288a6ae41', NULL),
	(1, 98, 2, NULL, '\xd9019ff220a47ff8fc99030042a79594de3760a7000def6177c9bebdce', NULL),
	(1, 72, 2, NULL, '\xd9019ff220a47ff8fc9903005f03375534f91fe300da0c265a7c4bf6ad', NULL),
	(1, 73, 2, NULL, '\xd9019ff220a47ff8fc990300c44bb2fd516909da00a2f9ee983b0b9499', NULL),
	(1, 96, 2, NULL, '\xd9019ff220a47ff8fc99030142a79594de3760a700f5930f8923d76632706572736f6e', NULL),
	(1, 83, 2, NULL, '\xd9019ff220a47ff8fc9903015f03375534f91fe300f5930f8923d7663263686172697479', NULL),
	(1, 75, 2, NULL, '\xd9019ff220a47ff8fc9903015f03375534f91fe300f5930f8923d76632636f6d70616e79', NULL),
	(1, 79, 2, NULL, '\xd9019ff220a47ff8fc9903015f03375534f91fe300f5930f8923d766327363686f6f6c', NULL),
	(1, 190, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d766326261736564496e', NULL),
	(1, 205, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632656d706c6f796565436f756e74', NULL),
	(1, 131, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632666f756e646564', NULL),
	(1, 197, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632666f756e64696e6744617465', NULL),
	(1, 120, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d766326c65616473', NULL),
	(1, 139, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d766326d656d6265724f66', NULL),
	(1, 216, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632706172746e65724f66', NULL),
	(1, 217, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632706172746e65724f66', NULL),
	(1, 144, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632737475646965644174', NULL),
	(1, 102, 2, NULL, '\xd9019ff220a47ff8fc9903025abe9715da9bf1b500f5930f8923d76632776f726b73466f72', NULL),
	(1, 72, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 73, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 74, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 75, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 79, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 83, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 96, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 98, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 102, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 120, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 131, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 139, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 144, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 190, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 197, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 205, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 216, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 217, 2, NULL, '\xd9019ff220a47ff8fc9904f5930f8923d76632', NULL),
	(1, 183, 2, NULL, '\xd96fe66226b33babc76e0301d5da31aee80f172200f5930f8923d766327265706f727473546f', NULL),
	(1, 246, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 247, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 248, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 249, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 250, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 251, 2, NULL, '\xdad643b64c4904f3ecf70200f5930f8923d76632', NULL),
	(1, 163, 2, NULL, '\xdb0c29185f0297c1e12f03011aca80e8b55c802f00f5930f8923d76632626f726e496e', NULL),
	(1, 170, 2, NULL, '\xdb8a69d9e3687276fda308626972746844617465', NULL),
	(1, 232, 2, NULL, '\xdba157ecdda6410e2269086c6f6361746564496e', NULL),
	(1, 201, 2, NULL, '\xdd3d661595aee10515ca08666f756e64696e6744617465', NULL),
	(1, 209, 2, NULL, '\xdd8c198333a18f8cbbca08656d706c6f796565436f756e74', NULL),
	(1, 229, 2, NULL, '\xddaa068e056b43bc9c9a0301c44bb2fd516909da00f5930f8923d766326c6f6361746564496e', NULL),
	(1, 243, 2, NULL, '\xde43914315545c6fa7330301c44bb2fd516909da00f5930f8923d76632706f70756c6174696f6e', NULL),
	(1, 69, 2, NULL, '\xde518ccf2f676b54f70903011aca80e8b55c802f00f5930f8923d76632706572736f6e', NULL),
	(1, 65, 2, NULL, '\xde518ccf2f676b54f7090301cd102a698eb2c7fc00', NULL),
	(1, 171, 2, NULL, '\xdf232fb8e8028d0d665b01', NULL),
	(1, 172, 2, NULL, '\xdf232fb8e8028d0d665b01', '\x38a81e87e79631e602bf01'),
	(1, 173, 2, NULL, '\xdf232fb8e8028d0d665b01', '\x38a81e87e79631e602bf01'),
	(1, 174, 2, NULL, '\xdf232fb8e8028d0d665b01', NULL),
	(1, 178, 2, NULL, '\xdf232fb8e8028d0d665b03001aca80e8b55c802f002dc53db935e5db51', NULL),
	(1, 177, 2, NULL, '\xdf232fb8e8028d0d665b03001aca80e8b55c802f00357d85a079ec4411', NULL),
	(1, 173, 2, NULL, '\xdf232fb8e8028d0d665b03005abe9715da9bf1b50035ba35d2de42b6b6', NULL),
	(1, 172, 2, NULL, '\xdf232fb8e8028d0d665b03005abe9715da9bf1b50090db9c0c41d24289', NULL),
	(1, 171, 2, NULL, '\xdf232fb8e8028d0d665b03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 174, 2, NULL, '\xdf232fb8e8028d0d665b0300ac9fc833c96e734700e3b0c44298fc1c14', NULL),
	(1, 176, 2, NULL, '\xdf232fb8e8028d0d665b0300c44bb2fd516909da000681cdadb7f734e2', NULL),
	(1, 175, 2, NULL, '\xdf232fb8e8028d0d665b0300d5da31aee80f172200a4a7eb312f7892d0', NULL),
	(1, 171, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 172, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 173, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 174, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 175, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 176, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 177, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 178, 2, NULL, '\xdf232fb8e8028d0d665b04f5930f8923d76632', NULL),
	(1, 155, 2, NULL, '\xdf7925ec695c38f42c3c086c69766573496e', NULL),
	(1, 186, 2, NULL, '\xe18e4b51da88b0679fb1087265706f727473546f', NULL),
	(1, 77, 2, NULL, '\xe18fa3dda67ab439f7a803011aca80e8b55c802f00f5930f8923d76632636f6d70616e79', NULL),
	(1, 237, 2, NULL, '\xe296f301e01af2a7d8160301d5da31aee80f172200f5930f8923d766326361706974616c4f66', NULL),
	(1, 153, 2, NULL, '\xe31a27c1ea3e640e40930301c44bb2fd516909da00f5930f8923d766326c69766573496e', NULL),
	(1, 90, 2, NULL, '\xe321621105f23913d7620863697479', NULL),
	(1, 108, 2, NULL, '\xe73f55eccb23e74a1c0103011aca80e8b55c802f00f5930f8923d76632776f726b73466f72', NULL),
	(1, 114, 2, NULL, '\xe7541d2faced28ae72e3086a6f625469746c65', NULL),
	(1, 221, 2, NULL, '\xe7dfbb26c92e4e4043b208706172746e65724f66', NULL),
	(1, 251, 2, NULL, '\xe7f6c011776e8db7cd330300dad643b64c4904f300c0d53c25f85f0244', NULL),
	(1, 134, 2, NULL, '\xe8c5353b7853cafb7bd508666f756e646564', NULL),
	(1, 188, 2, NULL, '\xe985fc745ef53d544e50087265706f727473546f', NULL),
	(1, 146, 2, NULL, '\xe9f321654db0a78f16fa0301c44bb2fd516909da00f5930f8923d76632737475646965644174', NULL),
	(1, 147, 2, NULL, '\xea6ab0e6e6319631474b03011aca80e8b55c802f00f5930f8923d76632737475646965644174', NULL),
	(1, 83, 2, NULL, '\xeb0b9c61cefd6235885001', '\xd9019ff220a47ff8fc9901'),
	(1, 83, 2, NULL, '\xeb0b9c61cefd6235885003005f03375534f91fe3002b734bb4116f621c', NULL),
	(1, 84, 2, NULL, '\xeb0b9c61cefd623588500300c44bb2fd516909da0027e4c102ea890ba6', NULL),
	(1, 83, 2, NULL, '\xeb0b9c61cefd6235885004f5930f8923d76632', NULL),
	(1, 84, 2, NULL, '\xeb0b9c61cefd6235885004f5930f8923d76632', NULL),
	(1, 250, 2, NULL, '\xef2d127de37b942baad00300dad643b64c4904f300e3f39b6a5435defa', NULL),
	(1, 64, 2, NULL, '\xef65de3772cf389324c801', '\xf5930f8923d76632102001'),
	(1, 64, 2, NULL, '\xef65de3772cf389324c803007ddf9cec7d31ee4c00d4d13f2393eb53b3', NULL),
	(1, 226, 2, NULL, '\xf0151e85b4af94faca890200f5930f8923d76632', NULL),
	(1, 75, 2, NULL, '\xf168ccdd91548c5a8c8701', '\xd9019ff220a47ff8fc9901'),
	(1, 78, 2, NULL, '\xf168ccdd91548c5a8c8703001aca80e8b55c802f00c55b654546ab6c0b', NULL),
	(1, 77, 2, NULL, '\xf168ccdd91548c5a8c8703001aca80e8b55c802f00ec989d692279e74b', NULL),
	(1, 75, 2, NULL, '\xf168ccdd91548c5a8c8703005f03375534f91fe3002b734bb4116f621c', NULL),
	(1, 76, 2, NULL, '\xf168ccdd91548c5a8c870300c44bb2fd516909da000599ed717f2ca320', NULL),
	(1, 75, 2, NULL, '\xf168ccdd91548c5a8c8704f5930f8923d76632', NULL),
	(1, 76, 2, NULL, '\xf168ccdd91548c5a8c8704f5930f8923d76632', NULL),
	(1, 77, 2, NULL, '\xf168ccdd91548c5a8c8704f5930f8923d76632', NULL),
	(1, 78, 2, NULL, '\xf168ccdd91548c5a8c8704f5930f8923d76632', NULL),
	(1, 63, 2, NULL, '\xf5930f8923d76632102001', '\x4634e4341afefaae6a4d01'),
	(1, 63, 2, NULL, '\xf5930f8923d76632102003007ddf9cec7d31ee4c004f24538935f28ebf', NULL),
	(1, 66, 2, NULL, '\xf5930f8923d7663210200300c44bb2fd516909da0090e8acb60a428076', NULL),
	(1, 65, 2, NULL, '\xf5930f8923d7663210200300cd102a698eb2c7fc00500c8322955370ba', NULL),
	(1, 64, 2, NULL, '\xf5930f8923d76632102003017ddf9cec7d31ee4c004634e4341afefaae44656661756c74436f6e74657874', NULL),
	(1, 189, 2, NULL, '\xf5930f8923d76632102007006261736564496e', NULL),
	(1, 164, 2, NULL, '\xf5930f8923d7663210200700626972746844617465', NULL),
	(1, 157, 2, NULL, '\xf5930f8923d7663210200700626f726e496e', NULL),
	(1, 233, 2, NULL, '\xf5930f8923d76632102007006361706974616c4f66', NULL),
	(1, 204, 2, NULL, '\xf5930f8923d7663210200700656d706c6f796565436f756e74', NULL),
	(1, 129, 2, NULL, '\xf5930f8923d7663210200700666f756e646564', NULL),
	(1, 196, 2, NULL, '\xf5930f8923d7663210200700666f756e64696e6744617465', NULL),
	(1, 110, 2, NULL, '\xf5930f8923d76632102007006a6f625469746c65', NULL),
	(1, 118, 2, NULL, '\xf5930f8923d76632102007006c65616473', NULL),
	(1, 149, 2, NULL, '\xf5930f8923d76632102007006c69766573496e', NULL),
	(1, 223, 2, NULL, '\xf5930f8923d76632102007006c6f6361746564496e', NULL),
	(1, 171, 2, NULL, '\xf5930f8923d76632102007006d617272696564546f', NULL),
	(1, 138, 2, NULL, '\xf5930f8923d76632102007006d656d6265724f66', NULL),
	(1, 210, 2, NULL, '\xf5930f8923d76632102007006f776e73', NULL),
	(1, 215, 2, NULL, '\xf5930f8923d7663210200700706172746e65724f66', NULL),
	(1, 240, 2, NULL, '\xf5930f8923d7663210200700706f70756c6174696f6e', NULL),
	(1, 179, 2, NULL, '\xf5930f8923d76632102007007265706f727473546f', NULL),
	(1, 142, 2, NULL, '\xf5930f8923d7663210200700737475646965644174', NULL),
	(1, 100, 2, NULL, '\xf5930f8923d7663210200700776f726b73466f72', NULL),
	(1, 66, 2, NULL, '\xf5ba8db20c8b2fac83e70301c44bb2fd516909da00f5930f8923d7663250656f706c65436f6e74657874', NULL),
	(1, 156, 2, NULL, '\xf6341d0c39e5eae0443003011aca80e8b55c802f00f5930f8923d766326c69766573496e', NULL),
	(1, 148, 2, NULL, '\xf7d01a9675bf62ed747008737475646965644174', NULL),
	(1, 187, 2, NULL, '\xf80ee680da516b6fe2ed087265706f727473546f', NULL),
	(1, 113, 2, NULL, '\xf9644759f5339e6921850301c44bb2fd516909da00f5930f8923d766326a6f625469746c65', NULL),
	(1, 249, 2, NULL, '\xf964d1d4a25701d8e9ad0302dad643b64c4904f300', NULL),
	(1, 186, 2, NULL, '\xfb613439e9f51808ad7a03011aca80e8b55c802f00f5930f8923d766327265706f727473546f', NULL),
	(1, 182, 2, NULL, '\xfd09998bb3ce8167706e0200f5930f8923d76632', NULL),
	(1, 211, 2, NULL, '\xfd09998bb3ce8167706e0200f5930f8923d76632', NULL),
	(1, 227, 2, NULL, '\xfd09998bb3ce8167706e0200f5930f8923d76632', NULL),
	(1, 115, 2, NULL, '\xfd7b721f8a0bfd2de353086a6f625469746c65', NULL),
	(1, 202, 2, NULL, '\xfe18d055805cfd9f5cc608666f756e64696e6744617465', NULL),
	(1, 185, 2, NULL, '\xfff4ed7563c7f7237dc9087265706f727473546f', NULL),
	(1, 260, 3, NULL, '\x04c2f4d4c3a011415cf804ef65de3772cf3893', NULL),
	(1, 260, 3, NULL, '\x04c2f4d4c3a011415cf80600', NULL),
	(1, 258, 3, NULL, '\x1aca80e8b55c802f7b430200ef65de3772cf3893', NULL),
	(1, 256, 3, NULL, '\x1c0e629300c4dff0a86a01', '\x99a563ab2f6e21e9699801'),
	(1, 255, 3, NULL, '\x1c0e629300c4dff0a86a0300fa1f14f6d1bf211400d73dde5602271877', NULL),
	(1, 256, 3, NULL, '\x1c0e629300c4dff0a86a030193ed3b6f79c8a752004634e4341afefaae416461', NULL),
	(1, 259, 3, NULL, '\x1e6b96a922bf4b0f89610304372ea2d8a3fefc0d00', NULL),
	(1, 259, 3, NULL, '\x372ea2d8a3fefc0d25930200ef65de3772cf3893', NULL),
	(1, 261, 3, NULL, '\x38a81e87e79631e602bf0200ef65de3772cf3893', NULL),
	(1, 257, 3, NULL, '\x43152cc97f457f27c06503019a2e847681fb491601', NULL),
	(1, 258, 3, NULL, '\x5482dca426d5fff2d9f408416461', NULL),
	(1, 260, 3, NULL, '\x5b720147b6918dfc19ba04ef65de3772cf3893', NULL),
	(1, 260, 3, NULL, '\x5b720147b6918dfc19ba0600', NULL),
	(1, 252, 3, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(1, 258, 3, NULL, '\x87cb082d199c43b90dee03011aca80e8b55c802f00ef65de3772cf3893416461', NULL),
	(1, 256, 3, NULL, '\x93ed3b6f79c8a752d89a02004634e4341afefaae', NULL),
	(1, 256, 3, NULL, '\x99a563ab2f6e21e9699801', '\x1c0e629300c4dff0a86a01'),
	(1, 258, 3, NULL, '\x99a563ab2f6e21e9699803001aca80e8b55c802f00da6f234bd56f672d', NULL),
	(1, 259, 3, NULL, '\x99a563ab2f6e21e969980300372ea2d8a3fefc0d00968c05fd7ed770db', NULL),
	(1, 256, 3, NULL, '\x99a563ab2f6e21e96998030093ed3b6f79c8a7520090194733a6e9435f', NULL),
	(1, 257, 3, NULL, '\x99a563ab2f6e21e9699803009a2e847681fb4916019929ca75733bb3f7', NULL),
	(1, 254, 3, NULL, '\x99a563ab2f6e21e969980301fa1f14f6d1bf211400', NULL),
	(1, 257, 3, NULL, '\x9a2e847681fb49168ffb0201ef65de3772cf3893', NULL),
	(1, 259, 3, NULL, '\x9a6adea8028d2f75c2550303372ea2d8a3fefc0d00', NULL),
	(1, 260, 3, NULL, '\x9d33aace59ca4c9041a909ef65de3772cf3893', NULL),
	(1, 259, 3, NULL, '\x9f29a130438b81170b920301372ea2d8a3fefc0d00', NULL),
	(1, 259, 3, NULL, '\xa770d3270c9dcdedf12e0302372ea2d8a3fefc0d00', NULL),
	(1, 253, 3, NULL, '\xac9fc833c96e7347f2b10200ef65de3772cf3893', NULL),
	(1, 252, 3, NULL, '\xb0c8d2941f47339ff38f01', '\xef65de3772cf389324c801'),
	(1, 252, 3, NULL, '\xb0c8d2941f47339ff38f03007ddf9cec7d31ee4c00874897028c97504a', NULL),
	(1, 259, 3, NULL, '\xb5bea41b6c623f7c09f10305372ea2d8a3fefc0d00', NULL),
	(1, 261, 3, NULL, '\xb9bae658d96579857efe01', '\x38a81e87e79631e602bf01'),
	(1, 261, 3, NULL, '\xb9bae658d96579857efe030038a81e87e79631e600e3b0c44298fc1c14', NULL),
	(1, 254, 3, NULL, '\xc6a12698582fc1104ea20300fa1f14f6d1bf2114008dad7bde39d396f3', NULL),
	(1, 255, 3, NULL, '\xc6a12698582fc1104ea20301fa1f14f6d1bf211400', NULL),
	(1, 260, 3, NULL, '\xc9bc072f4fa8189466c204ef65de3772cf3893', NULL),
	(1, 260, 3, NULL, '\xc9bc072f4fa8189466c20500', NULL),
	(1, 252, 3, NULL, '\xef65de3772cf389324c803017ddf9cec7d31ee4c004634e4341afefaae53616c6573436f6e74657874', NULL),
	(1, 253, 3, NULL, '\xfa1f14f6d1bf2114a53301', NULL),
	(1, 254, 3, NULL, '\xfa1f14f6d1bf2114a5330200b0c8d2941f47339f', NULL),
	(1, 255, 3, NULL, '\xfa1f14f6d1bf2114a5330200b0c8d2941f47339f', NULL),
	(1, 253, 3, NULL, '\xfa1f14f6d1bf2114a5330300ac9fc833c96e734700e3b0c44298fc1c14', NULL),
	(1, 253, 3, NULL, '\xfa1f14f6d1bf2114a53304ef65de3772cf3893', NULL),
	(1, 270, 4, NULL, '\x12886f9d00055adf24c401', NULL),
	(1, 274, 4, NULL, '\x12886f9d00055adf24c40200ef65de3772cf3893', NULL),
	(1, 270, 4, NULL, '\x12886f9d00055adf24c403009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 269, 4, NULL, '\x12886f9d00055adf24c40300f5fbae778a16419100093f4b8840c5d415', NULL),
	(1, 269, 4, NULL, '\x12886f9d00055adf24c404ac49a051d91a3d03', NULL),
	(1, 270, 4, NULL, '\x12886f9d00055adf24c404ef65de3772cf3893', NULL),
	(1, 272, 4, NULL, '\x20b0965522f006582d2c0301f5fbae778a16419100', NULL),
	(1, 274, 4, NULL, '\x3824c3c9e987ebf4bad4030012886f9d00055adf000b0bd7ca2acebad2', NULL),
	(1, 275, 4, NULL, '\x3824c3c9e987ebf4bad4030082a3537ff0dbce7e00f26586824400455c', NULL),
	(1, 272, 4, NULL, '\x3824c3c9e987ebf4bad40300f5fbae778a16419100aee62cd0597ecb11', NULL),
	(1, 276, 4, NULL, '\x3824c3c9e987ebf4bad403015c2f64c7f21efd5f00', NULL),
	(1, 269, 4, NULL, '\x38d147fa2e70991aea1c0301f5fbae778a16419100', NULL),
	(1, 262, 4, NULL, '\x4634e4341afefaae6a4d03017ddf9cec7d31ee4c004634e4341afefaae497269436f6e74657874', NULL),
	(1, 263, 4, NULL, '\x48f8b23a68568dc344c20301f5fbae778a16419100', NULL),
	(1, 274, 4, NULL, '\x4b227777d4dd1fc61c6f030112886f9d00055adf00', NULL),
	(1, 266, 4, NULL, '\x5c2f64c7f21efd5fb5e301', NULL),
	(1, 276, 4, NULL, '\x5c2f64c7f21efd5fb5e30200ef65de3772cf3893', NULL),
	(1, 266, 4, NULL, '\x5c2f64c7f21efd5fb5e303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 265, 4, NULL, '\x5c2f64c7f21efd5fb5e30300f5fbae778a1641910029837cab4cbe9c2e', NULL),
	(1, 265, 4, NULL, '\x5c2f64c7f21efd5fb5e304ac49a051d91a3d03', NULL),
	(1, 266, 4, NULL, '\x5c2f64c7f21efd5fb5e304ef65de3772cf3893', NULL),
	(1, 264, 4, NULL, '\x5de94d691ae3039a3f5d03015f03375534f91fe300ef65de3772cf38936665727279', NULL),
	(1, 264, 4, NULL, '\x5de94d691ae3039a3f5d04ef65de3772cf3893', NULL),
	(1, 264, 4, NULL, '\x5f03375534f91fe3ab810200ef65de3772cf3893', NULL),
	(1, 262, 4, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(1, 268, 4, NULL, '\x82a3537ff0dbce7eec3501', NULL),
	(1, 275, 4, NULL, '\x82a3537ff0dbce7eec350200ef65de3772cf3893', NULL),
	(1, 268, 4, NULL, '\x82a3537ff0dbce7eec3503009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(1, 267, 4, NULL, '\x82a3537ff0dbce7eec350300f5fbae778a16419100c051d568b9b10cdf', NULL),
	(1, 267, 4, NULL, '\x82a3537ff0dbce7eec3504ac49a051d91a3d03', NULL),
	(1, 268, 4, NULL, '\x82a3537ff0dbce7eec3504ef65de3772cf3893', NULL),
	(1, 271, 4, NULL, '\x8840a38db0c3aeed32090301f5fbae778a16419100', NULL),
	(1, 267, 4, NULL, '\x8a774ae9f7a97c62e2840301f5fbae778a16419100', NULL),
	(1, 266, 4, NULL, '\x9952858db1c31f179e000200ef65de3772cf3893', NULL),
	(1, 268, 4, NULL, '\x9952858db1c31f179e000200ef65de3772cf3893', NULL),
	(1, 270, 4, NULL, '\x9952858db1c31f179e000200ef65de3772cf3893', NULL),
	(1, 262, 4, NULL, '\xac49a051d91a3d0396d501', '\x4634e4341afefaae6a4d01'),
	(1, 262, 4, NULL, '\xac49a051d91a3d0396d503007ddf9cec7d31ee4c004f24538935f28ebf', NULL),
	(1, 265, 4, NULL, '\xdbd5e469e669dd1a35e30301f5fbae778a16419100', NULL),
	(1, 273, 4, NULL, '\xe80389d84afaba49ed6e01', '\xe9087d0b20d80d3e12bc01'),
	(1, 276, 4, NULL, '\xe80389d84afaba49ed6e03005c2f64c7f21efd5f00284fc96d4592e097', NULL),
	(1, 273, 4, NULL, '\xe80389d84afaba49ed6e0300e9087d0b20d80d3e00e3b0c44298fc1c14', NULL),
	(1, 271, 4, NULL, '\xe80389d84afaba49ed6e0300f5fbae778a164191006ee79f42b407f22e', NULL),
	(1, 264, 4, NULL, '\xe9087d0b20d80d3e12bc01', '\x5de94d691ae3039a3f5d01'),
	(1, 273, 4, NULL, '\xe9087d0b20d80d3e12bc0200ef65de3772cf3893', NULL),
	(1, 264, 4, NULL, '\xe9087d0b20d80d3e12bc03005f03375534f91fe300da0c265a7c4bf6ad', NULL),
	(1, 263, 4, NULL, '\xe9087d0b20d80d3e12bc0300f5fbae778a164191000316efd3f15ce4ba', NULL),
	(1, 263, 4, NULL, '\xe9087d0b20d80d3e12bc04ac49a051d91a3d03', NULL),
	(1, 264, 4, NULL, '\xe9087d0b20d80d3e12bc04ef65de3772cf3893', NULL),
	(1, 266, 4, NULL, '\xef65de3772cf389324c807006265727468', NULL),
	(1, 268, 4, NULL, '\xef65de3772cf389324c807006e616d65', NULL),
	(1, 270, 4, NULL, '\xef65de3772cf389324c807006e756d626572', NULL),
	(1, 263, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 265, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 267, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 269, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 271, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 272, 4, NULL, '\xf5fbae778a164191ba8c0200ac49a051d91a3d03', NULL),
	(1, 275, 4, NULL, '\xf94cb8139f3bbebab116030182a3537ff0dbce7e00', NULL),
	(2, 29, 1, NULL, '\x0955f386bd9da70d43c00301c44bb2fd516909da0084de56740904e5616469736a6f696e74', NULL),
	(2, 41, 1, NULL, '\x0b8f93c81edea5c82e780301c44bb2fd516909da0084de56740904e56173616d654173', NULL),
	(2, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e01', NULL),
	(2, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0300c44bb2fd516909da0087e55f43ccf7818a', NULL),
	(2, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(2, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(2, 8, 1, NULL, '\x108bb3010cb62b62921401', NULL),
	(2, 58, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(2, 59, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(2, 8, 1, NULL, '\x108bb3010cb62b62921403002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 9, 1, NULL, '\x108bb3010cb62b6292140300c44bb2fd516909da00373a0e39c50eb793', NULL),
	(2, 8, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(2, 9, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(2, 32, 1, NULL, '\x1aca80e8b55c802f7b4301', NULL),
	(2, 32, 1, NULL, '\x1aca80e8b55c802f7b4303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 33, 1, NULL, '\x1aca80e8b55c802f7b430300c44bb2fd516909da008c4249ad00e97e97', NULL),
	(2, 32, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(2, 33, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(2, 20, 1, NULL, '\x1e34577e499935c037db01', NULL),
	(2, 20, 1, NULL, '\x1e34577e499935c037db03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 21, 1, NULL, '\x1e34577e499935c037db0300c44bb2fd516909da0047e3356dcb93319a', NULL),
	(2, 20, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(2, 21, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(2, 13, 1, NULL, '\x1fdaae950e62e96e7c0d0301c44bb2fd516909da0084de56740904e56173796d6d6574726963', NULL),
	(2, 45, 1, NULL, '\x225b2339dc95607e729d0301c44bb2fd516909da0084de56740904e5616172697479', NULL),
	(2, 55, 1, NULL, '\x231050c0b8eca7e3cb7c0301c44bb2fd516909da0084de56740904e56161726747656e6c', NULL),
	(2, 2, 1, NULL, '\x2763e72c927fc507177701', NULL),
	(2, 2, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 4, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 6, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 8, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 10, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 12, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 14, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 16, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 18, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 20, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 22, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 60, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(2, 2, 1, NULL, '\x2763e72c927fc507177703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 3, 1, NULL, '\x2763e72c927fc50717770300c44bb2fd516909da00f89101c432aaead1', NULL),
	(2, 2, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(2, 3, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(2, 37, 1, NULL, '\x2d2204fea9840d43a5d70301c44bb2fd516909da0084de56740904e561696e7665727365', NULL),
	(2, 3, 1, NULL, '\x2eb15d35d6eec3a8dcda0301c44bb2fd516909da0084de56740904e561756e617279507265646963617465', NULL),
	(2, 47, 1, NULL, '\x3068b91d3316bf8559f50301c44bb2fd516909da0084de56740904e5616c6573735468616e', NULL),
	(2, 27, 1, NULL, '\x332d1a2c3da98b47b20a0301c44bb2fd516909da0084de56740904e56167656e6c436f6e74657874', NULL),
	(2, 10, 1, NULL, '\x3b637864e75ab14ebba701', NULL),
	(2, 10, 1, NULL, '\x3b637864e75ab14ebba703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 11, 1, NULL, '\x3b637864e75ab14ebba70300c44bb2fd516909da007ed350a82911f93e', NULL),
	(2, 10, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(2, 11, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(2, 28, 1, NULL, '\x42a79594de3760a75d3f01', NULL),
	(2, 28, 1, NULL, '\x42a79594de3760a75d3f03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 29, 1, NULL, '\x42a79594de3760a75d3f0300c44bb2fd516909da009654b35094491015', NULL),
	(2, 28, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(2, 29, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(2, 1, 1, NULL, '\x4634e4341afefaae6a4d01', '\x84de56740904e561931201'),
	(2, 1, 1, NULL, '\x4634e4341afefaae6a4d03007ddf9cec7d31ee4c00434adfa91b3114d3', NULL),
	(2, 62, 1, NULL, '\x4634e4341afefaae6a4d03017ddf9cec7d31ee4c004634e4341afefaae44656661756c74436f6e74657874', NULL),
	(2, 18, 1, NULL, '\x48fe141629595ea0527201', NULL),
	(2, 18, 1, NULL, '\x48fe141629595ea0527203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 19, 1, NULL, '\x48fe141629595ea052720300c44bb2fd516909da000d606adc43679143', NULL),
	(2, 18, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(2, 19, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(2, 38, 1, NULL, '\x55f41118bd0c1b104cbf01', NULL),
	(2, 38, 1, NULL, '\x55f41118bd0c1b104cbf03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 39, 1, NULL, '\x55f41118bd0c1b104cbf0300c44bb2fd516909da0016290258096074f7', NULL),
	(2, 38, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(2, 39, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(2, 52, 1, NULL, '\x5abe9715da9bf1b53b9b01', NULL),
	(2, 52, 1, NULL, '\x5abe9715da9bf1b53b9b030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(2, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0300c44bb2fd516909da0031a8f93f7bced840', NULL),
	(2, 52, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(2, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(2, 60, 1, NULL, '\x5de94d691ae3039a3f5d01', NULL),
	(2, 60, 1, NULL, '\x5de94d691ae3039a3f5d03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 61, 1, NULL, '\x5de94d691ae3039a3f5d0300c44bb2fd516909da008f1e859c3626372f', NULL),
	(2, 60, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(2, 61, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(2, 24, 1, NULL, '\x5f03375534f91fe3ab8101', NULL),
	(2, 24, 1, NULL, '\x5f03375534f91fe3ab8103009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 25, 1, NULL, '\x5f03375534f91fe3ab810300c44bb2fd516909da00b46b915f72949197', NULL),
	(2, 24, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(2, 25, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(2, 7, 1, NULL, '\x6a8a3e880628099bb25e0301c44bb2fd516909da0084de56740904e5617465726e617279507265646963617465', NULL),
	(2, 17, 1, NULL, '\x719b063204ef2b36a38c0301c44bb2fd516909da0084de56740904e5617472616e736974697665', NULL),
	(2, 36, 1, NULL, '\x7705accd2694bdc7c29201', NULL),
	(2, 36, 1, NULL, '\x7705accd2694bdc7c29203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 37, 1, NULL, '\x7705accd2694bdc7c2920300c44bb2fd516909da006fbcee0237c29242', NULL),
	(2, 36, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(2, 37, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(2, 35, 1, NULL, '\x79f73a50ef14717737a10301c44bb2fd516909da0084de56740904e561676c6f7373', NULL),
	(2, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b01', NULL),
	(2, 62, 1, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(2, 1, 1, NULL, '\x7ddf9cec7d31ee4cc98b020084de56740904e561', NULL),
	(2, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0300c44bb2fd516909da005aa722369cb569d8', NULL),
	(2, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(2, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(2, 11, 1, NULL, '\x7e16be271c4b05162db90301c44bb2fd516909da0084de56740904e56166756e6374696f6e616c', NULL),
	(2, 1, 1, NULL, '\x84de56740904e561931203017ddf9cec7d31ee4c0084de56740904e561556e697665727365436f6e74657874', NULL),
	(2, 44, 1, NULL, '\x84de56740904e561931207006172697479', NULL),
	(2, 30, 1, NULL, '\x84de56740904e56193120700636f6d6d656e74', NULL),
	(2, 50, 1, NULL, '\x84de56740904e56193120700646966666572656e74', NULL),
	(2, 28, 1, NULL, '\x84de56740904e561931207006469736a6f696e74', NULL),
	(2, 42, 1, NULL, '\x84de56740904e56193120700657175616c73', NULL),
	(2, 24, 1, NULL, '\x84de56740904e5619312070067656e6c', NULL),
	(2, 26, 1, NULL, '\x84de56740904e5619312070067656e6c436f6e74657874', NULL),
	(2, 34, 1, NULL, '\x84de56740904e56193120700676c6f7373', NULL),
	(2, 48, 1, NULL, '\x84de56740904e56193120700677265617465725468616e', NULL),
	(2, 36, 1, NULL, '\x84de56740904e56193120700696e7665727365', NULL),
	(2, 32, 1, NULL, '\x84de56740904e561931207006c6162656c', NULL),
	(2, 46, 1, NULL, '\x84de56740904e561931207006c6573735468616e', NULL),
	(2, 38, 1, NULL, '\x84de56740904e56193120700726577726974654f66', NULL),
	(2, 40, 1, NULL, '\x84de56740904e5619312070073616d654173', NULL),
	(2, 54, 1, NULL, '\x84de56740904e5619312070161726747656e6c', NULL),
	(2, 52, 1, NULL, '\x84de56740904e56193120701617267497361', NULL),
	(2, 14, 1, NULL, '\x84de56740904e561931207026173796d6d6574726963', NULL),
	(2, 4, 1, NULL, '\x84de56740904e5619312070262696e617279507265646963617465', NULL),
	(2, 18, 1, NULL, '\x84de56740904e561931207026469736a6f696e744d65746174797065', NULL),
	(2, 10, 1, NULL, '\x84de56740904e5619312070266756e6374696f6e616c', NULL),
	(2, 20, 1, NULL, '\x84de56740904e56193120702696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(2, 12, 1, NULL, '\x84de56740904e5619312070273796d6d6574726963', NULL),
	(2, 6, 1, NULL, '\x84de56740904e561931207027465726e617279507265646963617465', NULL),
	(2, 60, 1, NULL, '\x84de56740904e561931207027468696e67', NULL),
	(2, 16, 1, NULL, '\x84de56740904e561931207027472616e736974697665', NULL),
	(2, 22, 1, NULL, '\x84de56740904e561931207027479706552656c6174696f6e507265646963617465', NULL),
	(2, 2, 1, NULL, '\x84de56740904e56193120702756e617279507265646963617465', NULL),
	(2, 8, 1, NULL, '\x84de56740904e561931207027661726961626c654172697479', NULL),
	(2, 56, 1, NULL, '\x84de56740904e56193120703696e746572417267497361', NULL),
	(2, 48, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(2, 59, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(2, 59, 1, NULL, '\x86aa5ebc60d56276874d0300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(2, 48, 1, NULL, '\x86aa5ebc60d56276874d03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 49, 1, NULL, '\x86aa5ebc60d56276874d0300c44bb2fd516909da007a4a25b03ca5b6a4', NULL),
	(2, 48, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(2, 49, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(2, 59, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(2, 56, 1, NULL, '\x892820aa3e958bf529c201', NULL),
	(2, 56, 1, NULL, '\x892820aa3e958bf529c203008e38ed9688a8575400aec400e3e65dc09b', NULL),
	(2, 57, 1, NULL, '\x892820aa3e958bf529c20300c44bb2fd516909da00550d70cee25c441b', NULL),
	(2, 56, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(2, 57, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(2, 23, 1, NULL, '\x8be1ba2045818c1f2c360301c44bb2fd516909da0084de56740904e5617479706552656c6174696f6e507265646963617465', NULL),
	(2, 44, 1, NULL, '\x8e38ed9688a85754866301', NULL),
	(2, 56, 1, NULL, '\x8e38ed9688a857548663020084de56740904e561', NULL),
	(2, 44, 1, NULL, '\x8e38ed9688a85754866303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 45, 1, NULL, '\x8e38ed9688a8575486630300c44bb2fd516909da0090f7da080b80f4db', NULL),
	(2, 44, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(2, 45, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(2, 6, 1, NULL, '\x93a7430e69a40ac46ac201', NULL),
	(2, 52, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(2, 54, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(2, 6, 1, NULL, '\x93a7430e69a40ac46ac203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 7, 1, NULL, '\x93a7430e69a40ac46ac20300c44bb2fd516909da00a620499763d889e3', NULL),
	(2, 6, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(2, 7, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(2, 40, 1, NULL, '\x93ed3b6f79c8a752d89a01', NULL),
	(2, 40, 1, NULL, '\x93ed3b6f79c8a752d89a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0300c44bb2fd516909da002d7fb0664dc05184', NULL),
	(2, 40, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(2, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(2, 4, 1, NULL, '\x9952858db1c31f179e0001', NULL),
	(2, 24, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 26, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 28, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 30, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 32, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 34, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 36, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 38, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 40, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 42, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 44, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 46, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 48, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 50, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(2, 4, 1, NULL, '\x9952858db1c31f179e0003002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 5, 1, NULL, '\x9952858db1c31f179e000300c44bb2fd516909da00466be83f8f8b06da', NULL),
	(2, 4, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(2, 5, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(2, 21, 1, NULL, '\x9a9d48f3451a985a6da50301c44bb2fd516909da0084de56740904e561696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(2, 50, 1, NULL, '\x9d6f965ac832e40a5df601', NULL),
	(2, 50, 1, NULL, '\x9d6f965ac832e40a5df603009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 51, 1, NULL, '\x9d6f965ac832e40a5df60300c44bb2fd516909da00c40ca2db3b3249ff', NULL),
	(2, 50, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(2, 51, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(2, 9, 1, NULL, '\x9d7e414bca0b2096e34c0301c44bb2fd516909da0084de56740904e5617661726961626c654172697479', NULL),
	(2, 43, 1, NULL, '\xa0cd845053126bc35aa70301c44bb2fd516909da0084de56740904e561657175616c73', NULL),
	(2, 53, 1, NULL, '\xac37571cd25d13b368f00301c44bb2fd516909da0084de56740904e561617267497361', NULL),
	(2, 12, 1, NULL, '\xac9fc833c96e7347f2b101', NULL),
	(2, 12, 1, NULL, '\xac9fc833c96e7347f2b103002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 13, 1, NULL, '\xac9fc833c96e7347f2b10300c44bb2fd516909da00edb44dbaed96c9d5', NULL),
	(2, 12, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(2, 13, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(2, 39, 1, NULL, '\xaf2305397f67a76037cb0301c44bb2fd516909da0084de56740904e561726577726974654f66', NULL),
	(2, 30, 1, NULL, '\xc44bb2fd516909dab78a01', NULL),
	(2, 3, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 5, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 7, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 9, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 11, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 13, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 15, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 17, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 19, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 21, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 23, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 25, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 27, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 29, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 31, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 33, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 35, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 37, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 39, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 41, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 43, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 45, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 47, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 49, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 51, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 53, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 55, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 57, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 61, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(2, 30, 1, NULL, '\xc44bb2fd516909dab78a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 31, 1, NULL, '\xc44bb2fd516909dab78a0300c44bb2fd516909da007bb822892fcce8c9', NULL),
	(2, 30, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(2, 31, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(2, 54, 1, NULL, '\xce9793eb16ffc4162b3101', NULL),
	(2, 54, 1, NULL, '\xce9793eb16ffc4162b31030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(2, 55, 1, NULL, '\xce9793eb16ffc4162b310300c44bb2fd516909da002824a6387a7954bb', NULL),
	(2, 54, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(2, 55, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(2, 5, 1, NULL, '\xd4915df9230e3f3583b20301c44bb2fd516909da0084de56740904e56162696e617279507265646963617465', NULL),
	(2, 34, 1, NULL, '\xd5da31aee80f1722d7b801', NULL),
	(2, 34, 1, NULL, '\xd5da31aee80f1722d7b803009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 35, 1, NULL, '\xd5da31aee80f1722d7b80300c44bb2fd516909da003c1d876cd933efab', NULL),
	(2, 34, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(2, 35, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(2, 31, 1, NULL, '\xd9086421ce42286aed130301c44bb2fd516909da0084de56740904e561636f6d6d656e74', NULL),
	(2, 25, 1, NULL, '\xdd201d0a142b52c5bf340301c44bb2fd516909da0084de56740904e56167656e6c', NULL),
	(2, 46, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(2, 58, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(2, 58, 1, NULL, '\xde126ba0379bdf5b60000300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(2, 46, 1, NULL, '\xde126ba0379bdf5b600003009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 47, 1, NULL, '\xde126ba0379bdf5b60000300c44bb2fd516909da0015f83fb5240fea45', NULL),
	(2, 46, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(2, 47, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(2, 58, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(2, 33, 1, NULL, '\xde73882976978177c9130301c44bb2fd516909da0084de56740904e5616c6162656c', NULL),
	(2, 57, 1, NULL, '\xe102c1fb92cc9c91457e0301c44bb2fd516909da0084de56740904e561696e746572417267497361', NULL),
	(2, 19, 1, NULL, '\xe2776561cf9be662efa40301c44bb2fd516909da0084de56740904e5616469736a6f696e744d65746174797065', NULL),
	(2, 51, 1, NULL, '\xe76d7052930c31f2bb8a0301c44bb2fd516909da0084de56740904e561646966666572656e74', NULL),
	(2, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd01', NULL),
	(2, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(2, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0300c44bb2fd516909da00355086b3a9ab2e28', NULL),
	(2, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(2, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(2, 49, 1, NULL, '\xee3717c20432323e52020301c44bb2fd516909da0084de56740904e561677265617465725468616e', NULL),
	(2, 56, 1, NULL, '\xef2d127de37b942baad003018e38ed9688a857540084de56740904e561696e746572417267497361', NULL),
	(2, 62, 1, NULL, '\xef65de3772cf389324c801', '\x4634e4341afefaae6a4d01'),
	(2, 62, 1, NULL, '\xef65de3772cf389324c803007ddf9cec7d31ee4c004f24538935f28ebf', NULL),
	(2, 16, 1, NULL, '\xf0151e85b4af94faca8901', NULL),
	(2, 16, 1, NULL, '\xf0151e85b4af94faca8903002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 17, 1, NULL, '\xf0151e85b4af94faca890300c44bb2fd516909da00098c862c9a0d1436', NULL),
	(2, 16, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(2, 17, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(2, 61, 1, NULL, '\xf92b17bb44399431581e0301c44bb2fd516909da0084de56740904e5617468696e67', NULL),
	(2, 15, 1, NULL, '\xf9870f7c6da82bd25e150301c44bb2fd516909da0084de56740904e5616173796d6d6574726963', NULL),
	(2, 14, 1, NULL, '\xfd09998bb3ce8167706e01', NULL),
	(2, 14, 1, NULL, '\xfd09998bb3ce8167706e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(2, 15, 1, NULL, '\xfd09998bb3ce8167706e0300c44bb2fd516909da00b01d4390a7ceb928', NULL),
	(2, 14, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL),
	(2, 15, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL),
	(1, 277, 5, NULL, '\x04c2f4d4c3a011415cf80200ef65de3772cf3893', NULL),
	(1, 278, 5, NULL, '\x04c2f4d4c3a011415cf80200ef65de3772cf3893', NULL),
	(1, 278, 5, NULL, '\x12c89d7c77e391f705d9030104c2f4d4c3a0114100', NULL),
	(1, 277, 5, NULL, '\x37036cd8f9746d335038030104c2f4d4c3a0114100', NULL),
	(1, 278, 5, NULL, '\xc6a12698582fc1104ea2030004c2f4d4c3a01141006de73922b04d7de9', NULL),
	(1, 277, 5, NULL, '\xe52e1ceda3c73b493c10030004c2f4d4c3a0114100dd526ac42a56d497', NULL),
	(1, 279, 6, NULL, '\x05e269377de2d3d5c10c01', '\x5de94d691ae3039a3f5d01'),
	(1, 280, 6, NULL, '\x05e269377de2d3d5c10c0200b0c8d2941f47339f', NULL),
	(1, 279, 6, NULL, '\x05e269377de2d3d5c10c03005f03375534f91fe300da0c265a7c4bf6ad', NULL),
	(1, 279, 6, NULL, '\x05e269377de2d3d5c10c04b0c8d2941f47339f', NULL),
	(1, 280, 6, NULL, '\x48a22f95635d59a8639501', '\x05e269377de2d3d5c10c01'),
	(1, 280, 6, NULL, '\x48a22f95635d59a86395030005e269377de2d3d500e3b0c44298fc1c14', NULL),
	(1, 279, 6, NULL, '\x5de94d691ae3039a3f5d03015f03375534f91fe300b0c8d2941f47339f73696e6773', NULL),
	(1, 279, 6, NULL, '\x5de94d691ae3039a3f5d04b0c8d2941f47339f', NULL),
	(1, 279, 6, NULL, '\x5f03375534f91fe3ab810200b0c8d2941f47339f', NULL),
	(1, 281, 7, NULL, '\x04c2f4d4c3a011415cf80200ef65de3772cf3893', NULL),
	(1, 281, 7, NULL, '\x1c41c2a178aa300d537f030004c2f4d4c3a01141009b843e7a2df42099', NULL),
	(1, 281, 7, NULL, '\x4529950e3cce03a46b67030104c2f4d4c3a0114100', NULL),
	(1, 282, 9, 10, '\x38a81e87e79631e602bf0200ef65de3772cf3893', NULL),
	(1, 282, 9, 10, '\x7a332bb8c0311c5e12b501', '\x38a81e87e79631e602bf01'),
	(1, 282, 9, 10, '\x7a332bb8c0311c5e12b5030038a81e87e79631e600e3b0c44298fc1c14', NULL),
	(1, 283, 11, NULL, '\x04c2f4d4c3a011415cf80200ef65de3772cf3893', NULL),
	(1, 283, 11, NULL, '\x7c95b1b284881b54153a030004c2f4d4c3a0114100707ad4ca5e503eae', NULL),
	(1, 283, 11, NULL, '\xa08bf07d189f4c5ec1eb030104c2f4d4c3a0114100', NULL),
	(3, 29, 1, NULL, '\x0955f386bd9da70d43c00301c44bb2fd516909da0084de56740904e5616469736a6f696e74', NULL),
	(3, 41, 1, NULL, '\x0b8f93c81edea5c82e780301c44bb2fd516909da0084de56740904e56173616d654173', NULL),
	(3, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e01', NULL),
	(3, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0300c44bb2fd516909da0087e55f43ccf7818a', NULL),
	(3, 22, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(3, 23, 1, NULL, '\x0cd9c46bbaa53518cd6e0484de56740904e561', NULL),
	(3, 8, 1, NULL, '\x108bb3010cb62b62921401', NULL),
	(3, 58, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(3, 59, 1, NULL, '\x108bb3010cb62b629214020084de56740904e561', NULL),
	(3, 8, 1, NULL, '\x108bb3010cb62b62921403002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 9, 1, NULL, '\x108bb3010cb62b6292140300c44bb2fd516909da00373a0e39c50eb793', NULL),
	(3, 8, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(3, 9, 1, NULL, '\x108bb3010cb62b6292140484de56740904e561', NULL),
	(3, 32, 1, NULL, '\x1aca80e8b55c802f7b4301', NULL),
	(3, 32, 1, NULL, '\x1aca80e8b55c802f7b4303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 33, 1, NULL, '\x1aca80e8b55c802f7b430300c44bb2fd516909da008c4249ad00e97e97', NULL),
	(3, 32, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(3, 33, 1, NULL, '\x1aca80e8b55c802f7b430484de56740904e561', NULL),
	(3, 20, 1, NULL, '\x1e34577e499935c037db01', NULL),
	(3, 20, 1, NULL, '\x1e34577e499935c037db03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 21, 1, NULL, '\x1e34577e499935c037db0300c44bb2fd516909da0047e3356dcb93319a', NULL),
	(3, 20, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(3, 21, 1, NULL, '\x1e34577e499935c037db0484de56740904e561', NULL),
	(3, 13, 1, NULL, '\x1fdaae950e62e96e7c0d0301c44bb2fd516909da0084de56740904e56173796d6d6574726963', NULL),
	(3, 45, 1, NULL, '\x225b2339dc95607e729d0301c44bb2fd516909da0084de56740904e5616172697479', NULL),
	(3, 55, 1, NULL, '\x231050c0b8eca7e3cb7c0301c44bb2fd516909da0084de56740904e56161726747656e6c', NULL),
	(3, 2, 1, NULL, '\x2763e72c927fc507177701', NULL),
	(3, 2, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 4, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 6, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 8, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 10, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 12, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 14, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 16, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 18, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 20, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 22, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 60, 1, NULL, '\x2763e72c927fc5071777020084de56740904e561', NULL),
	(3, 2, 1, NULL, '\x2763e72c927fc507177703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 3, 1, NULL, '\x2763e72c927fc50717770300c44bb2fd516909da00f89101c432aaead1', NULL),
	(3, 2, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(3, 3, 1, NULL, '\x2763e72c927fc50717770484de56740904e561', NULL),
	(3, 37, 1, NULL, '\x2d2204fea9840d43a5d70301c44bb2fd516909da0084de56740904e561696e7665727365', NULL),
	(3, 3, 1, NULL, '\x2eb15d35d6eec3a8dcda0301c44bb2fd516909da0084de56740904e561756e617279507265646963617465', NULL),
	(3, 47, 1, NULL, '\x3068b91d3316bf8559f50301c44bb2fd516909da0084de56740904e5616c6573735468616e', NULL),
	(3, 27, 1, NULL, '\x332d1a2c3da98b47b20a0301c44bb2fd516909da0084de56740904e56167656e6c436f6e74657874', NULL),
	(3, 10, 1, NULL, '\x3b637864e75ab14ebba701', NULL),
	(3, 10, 1, NULL, '\x3b637864e75ab14ebba703002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 11, 1, NULL, '\x3b637864e75ab14ebba70300c44bb2fd516909da007ed350a82911f93e', NULL),
	(3, 10, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(3, 11, 1, NULL, '\x3b637864e75ab14ebba70484de56740904e561', NULL),
	(3, 28, 1, NULL, '\x42a79594de3760a75d3f01', NULL),
	(3, 28, 1, NULL, '\x42a79594de3760a75d3f03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 29, 1, NULL, '\x42a79594de3760a75d3f0300c44bb2fd516909da009654b35094491015', NULL),
	(3, 28, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(3, 29, 1, NULL, '\x42a79594de3760a75d3f0484de56740904e561', NULL),
	(3, 1, 1, NULL, '\x4634e4341afefaae6a4d01', '\x84de56740904e561931201'),
	(3, 1, 1, NULL, '\x4634e4341afefaae6a4d03007ddf9cec7d31ee4c00434adfa91b3114d3', NULL),
	(3, 62, 1, NULL, '\x4634e4341afefaae6a4d03017ddf9cec7d31ee4c004634e4341afefaae44656661756c74436f6e74657874', NULL),
	(3, 18, 1, NULL, '\x48fe141629595ea0527201', NULL),
	(3, 18, 1, NULL, '\x48fe141629595ea0527203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 19, 1, NULL, '\x48fe141629595ea052720300c44bb2fd516909da000d606adc43679143', NULL),
	(3, 18, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(3, 19, 1, NULL, '\x48fe141629595ea052720484de56740904e561', NULL),
	(3, 38, 1, NULL, '\x55f41118bd0c1b104cbf01', NULL),
	(3, 38, 1, NULL, '\x55f41118bd0c1b104cbf03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 39, 1, NULL, '\x55f41118bd0c1b104cbf0300c44bb2fd516909da0016290258096074f7', NULL),
	(3, 38, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(3, 39, 1, NULL, '\x55f41118bd0c1b104cbf0484de56740904e561', NULL),
	(3, 52, 1, NULL, '\x5abe9715da9bf1b53b9b01', NULL),
	(3, 52, 1, NULL, '\x5abe9715da9bf1b53b9b030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(3, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0300c44bb2fd516909da0031a8f93f7bced840', NULL),
	(3, 52, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(3, 53, 1, NULL, '\x5abe9715da9bf1b53b9b0484de56740904e561', NULL),
	(3, 60, 1, NULL, '\x5de94d691ae3039a3f5d01', NULL),
	(3, 60, 1, NULL, '\x5de94d691ae3039a3f5d03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 61, 1, NULL, '\x5de94d691ae3039a3f5d0300c44bb2fd516909da008f1e859c3626372f', NULL),
	(3, 60, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(3, 61, 1, NULL, '\x5de94d691ae3039a3f5d0484de56740904e561', NULL),
	(3, 24, 1, NULL, '\x5f03375534f91fe3ab8101', NULL),
	(3, 24, 1, NULL, '\x5f03375534f91fe3ab8103009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 25, 1, NULL, '\x5f03375534f91fe3ab810300c44bb2fd516909da00b46b915f72949197', NULL),
	(3, 24, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(3, 25, 1, NULL, '\x5f03375534f91fe3ab810484de56740904e561', NULL),
	(3, 7, 1, NULL, '\x6a8a3e880628099bb25e0301c44bb2fd516909da0084de56740904e5617465726e617279507265646963617465', NULL),
	(3, 17, 1, NULL, '\x719b063204ef2b36a38c0301c44bb2fd516909da0084de56740904e5617472616e736974697665', NULL),
	(3, 36, 1, NULL, '\x7705accd2694bdc7c29201', NULL),
	(3, 36, 1, NULL, '\x7705accd2694bdc7c29203009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 37, 1, NULL, '\x7705accd2694bdc7c2920300c44bb2fd516909da006fbcee0237c29242', NULL),
	(3, 36, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(3, 37, 1, NULL, '\x7705accd2694bdc7c2920484de56740904e561', NULL),
	(3, 35, 1, NULL, '\x79f73a50ef14717737a10301c44bb2fd516909da0084de56740904e561676c6f7373', NULL),
	(3, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b01', NULL),
	(3, 62, 1, NULL, '\x7ddf9cec7d31ee4cc98b02004634e4341afefaae', NULL),
	(3, 1, 1, NULL, '\x7ddf9cec7d31ee4cc98b020084de56740904e561', NULL),
	(3, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0300c44bb2fd516909da005aa722369cb569d8', NULL),
	(3, 26, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(3, 27, 1, NULL, '\x7ddf9cec7d31ee4cc98b0484de56740904e561', NULL),
	(3, 11, 1, NULL, '\x7e16be271c4b05162db90301c44bb2fd516909da0084de56740904e56166756e6374696f6e616c', NULL),
	(3, 1, 1, NULL, '\x84de56740904e561931203017ddf9cec7d31ee4c0084de56740904e561556e697665727365436f6e74657874', NULL),
	(3, 44, 1, NULL, '\x84de56740904e561931207006172697479', NULL),
	(3, 30, 1, NULL, '\x84de56740904e56193120700636f6d6d656e74', NULL),
	(3, 50, 1, NULL, '\x84de56740904e56193120700646966666572656e74', NULL),
	(3, 28, 1, NULL, '\x84de56740904e561931207006469736a6f696e74', NULL),
	(3, 42, 1, NULL, '\x84de56740904e56193120700657175616c73', NULL),
	(3, 24, 1, NULL, '\x84de56740904e5619312070067656e6c', NULL),
	(3, 26, 1, NULL, '\x84de56740904e5619312070067656e6c436f6e74657874', NULL),
	(3, 34, 1, NULL, '\x84de56740904e56193120700676c6f7373', NULL),
	(3, 48, 1, NULL, '\x84de56740904e56193120700677265617465725468616e', NULL),
	(3, 36, 1, NULL, '\x84de56740904e56193120700696e7665727365', NULL),
	(3, 32, 1, NULL, '\x84de56740904e561931207006c6162656c', NULL),
	(3, 46, 1, NULL, '\x84de56740904e561931207006c6573735468616e', NULL),
	(3, 38, 1, NULL, '\x84de56740904e56193120700726577726974654f66', NULL),
	(3, 40, 1, NULL, '\x84de56740904e5619312070073616d654173', NULL),
	(3, 54, 1, NULL, '\x84de56740904e5619312070161726747656e6c', NULL),
	(3, 52, 1, NULL, '\x84de56740904e56193120701617267497361', NULL),
	(3, 14, 1, NULL, '\x84de56740904e561931207026173796d6d6574726963', NULL),
	(3, 4, 1, NULL, '\x84de56740904e5619312070262696e617279507265646963617465', NULL),
	(3, 18, 1, NULL, '\x84de56740904e561931207026469736a6f696e744d65746174797065', NULL),
	(3, 10, 1, NULL, '\x84de56740904e5619312070266756e6374696f6e616c', NULL),
	(3, 20, 1, NULL, '\x84de56740904e56193120702696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(3, 12, 1, NULL, '\x84de56740904e5619312070273796d6d6574726963', NULL),
	(3, 6, 1, NULL, '\x84de56740904e561931207027465726e617279507265646963617465', NULL),
	(3, 60, 1, NULL, '\x84de56740904e561931207027468696e67', NULL),
	(3, 16, 1, NULL, '\x84de56740904e561931207027472616e736974697665', NULL),
	(3, 22, 1, NULL, '\x84de56740904e561931207027479706552656c6174696f6e507265646963617465', NULL),
	(3, 2, 1, NULL, '\x84de56740904e56193120702756e617279507265646963617465', NULL),
	(3, 8, 1, NULL, '\x84de56740904e561931207027661726961626c654172697479', NULL),
	(3, 56, 1, NULL, '\x84de56740904e56193120703696e746572417267497361', NULL),
	(3, 48, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(3, 59, 1, NULL, '\x86aa5ebc60d56276874d01', NULL),
	(3, 59, 1, NULL, '\x86aa5ebc60d56276874d0300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(3, 48, 1, NULL, '\x86aa5ebc60d56276874d03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 49, 1, NULL, '\x86aa5ebc60d56276874d0300c44bb2fd516909da007a4a25b03ca5b6a4', NULL),
	(3, 48, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(3, 49, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(3, 59, 1, NULL, '\x86aa5ebc60d56276874d0484de56740904e561', NULL),
	(3, 56, 1, NULL, '\x892820aa3e958bf529c201', NULL),
	(3, 56, 1, NULL, '\x892820aa3e958bf529c203008e38ed9688a8575400aec400e3e65dc09b', NULL),
	(3, 57, 1, NULL, '\x892820aa3e958bf529c20300c44bb2fd516909da00550d70cee25c441b', NULL),
	(3, 56, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(3, 57, 1, NULL, '\x892820aa3e958bf529c20484de56740904e561', NULL),
	(3, 23, 1, NULL, '\x8be1ba2045818c1f2c360301c44bb2fd516909da0084de56740904e5617479706552656c6174696f6e507265646963617465', NULL),
	(3, 44, 1, NULL, '\x8e38ed9688a85754866301', NULL),
	(3, 56, 1, NULL, '\x8e38ed9688a857548663020084de56740904e561', NULL),
	(3, 44, 1, NULL, '\x8e38ed9688a85754866303009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 45, 1, NULL, '\x8e38ed9688a8575486630300c44bb2fd516909da0090f7da080b80f4db', NULL),
	(3, 44, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(3, 45, 1, NULL, '\x8e38ed9688a8575486630484de56740904e561', NULL),
	(3, 6, 1, NULL, '\x93a7430e69a40ac46ac201', NULL),
	(3, 52, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(3, 54, 1, NULL, '\x93a7430e69a40ac46ac2020084de56740904e561', NULL),
	(3, 6, 1, NULL, '\x93a7430e69a40ac46ac203002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 7, 1, NULL, '\x93a7430e69a40ac46ac20300c44bb2fd516909da00a620499763d889e3', NULL),
	(3, 6, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(3, 7, 1, NULL, '\x93a7430e69a40ac46ac20484de56740904e561', NULL),
	(3, 40, 1, NULL, '\x93ed3b6f79c8a752d89a01', NULL),
	(3, 40, 1, NULL, '\x93ed3b6f79c8a752d89a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0300c44bb2fd516909da002d7fb0664dc05184', NULL),
	(3, 40, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(3, 41, 1, NULL, '\x93ed3b6f79c8a752d89a0484de56740904e561', NULL),
	(3, 4, 1, NULL, '\x9952858db1c31f179e0001', NULL),
	(3, 24, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 26, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 28, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 30, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 32, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 34, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 36, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 38, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 40, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 42, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 44, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 46, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 48, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 50, 1, NULL, '\x9952858db1c31f179e00020084de56740904e561', NULL),
	(3, 4, 1, NULL, '\x9952858db1c31f179e0003002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 5, 1, NULL, '\x9952858db1c31f179e000300c44bb2fd516909da00466be83f8f8b06da', NULL),
	(3, 4, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(3, 5, 1, NULL, '\x9952858db1c31f179e000484de56740904e561', NULL),
	(3, 21, 1, NULL, '\x9a9d48f3451a985a6da50301c44bb2fd516909da0084de56740904e561696e7374616e636552656c6174696f6e507265646963617465', NULL),
	(3, 50, 1, NULL, '\x9d6f965ac832e40a5df601', NULL),
	(3, 50, 1, NULL, '\x9d6f965ac832e40a5df603009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 51, 1, NULL, '\x9d6f965ac832e40a5df60300c44bb2fd516909da00c40ca2db3b3249ff', NULL),
	(3, 50, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(3, 51, 1, NULL, '\x9d6f965ac832e40a5df60484de56740904e561', NULL),
	(3, 9, 1, NULL, '\x9d7e414bca0b2096e34c0301c44bb2fd516909da0084de56740904e5617661726961626c654172697479', NULL),
	(3, 43, 1, NULL, '\xa0cd845053126bc35aa70301c44bb2fd516909da0084de56740904e561657175616c73', NULL),
	(3, 53, 1, NULL, '\xac37571cd25d13b368f00301c44bb2fd516909da0084de56740904e561617267497361', NULL),
	(3, 12, 1, NULL, '\xac9fc833c96e7347f2b101', NULL),
	(3, 12, 1, NULL, '\xac9fc833c96e7347f2b103002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 13, 1, NULL, '\xac9fc833c96e7347f2b10300c44bb2fd516909da00edb44dbaed96c9d5', NULL),
	(3, 12, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(3, 13, 1, NULL, '\xac9fc833c96e7347f2b10484de56740904e561', NULL),
	(3, 39, 1, NULL, '\xaf2305397f67a76037cb0301c44bb2fd516909da0084de56740904e561726577726974654f66', NULL),
	(3, 30, 1, NULL, '\xc44bb2fd516909dab78a01', NULL),
	(3, 3, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 5, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 7, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 9, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 11, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 13, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 15, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 17, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 19, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 21, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 23, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 25, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 27, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 29, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 31, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 33, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 35, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 37, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 39, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 41, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 43, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 45, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 47, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 49, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 51, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 53, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 55, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 57, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 61, 1, NULL, '\xc44bb2fd516909dab78a020084de56740904e561', NULL),
	(3, 30, 1, NULL, '\xc44bb2fd516909dab78a03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 31, 1, NULL, '\xc44bb2fd516909dab78a0300c44bb2fd516909da007bb822892fcce8c9', NULL),
	(3, 30, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(3, 31, 1, NULL, '\xc44bb2fd516909dab78a0484de56740904e561', NULL),
	(3, 54, 1, NULL, '\xce9793eb16ffc4162b3101', NULL),
	(3, 54, 1, NULL, '\xce9793eb16ffc4162b31030093a7430e69a40ac400e3b0c44298fc1c14', NULL),
	(3, 55, 1, NULL, '\xce9793eb16ffc4162b310300c44bb2fd516909da002824a6387a7954bb', NULL),
	(3, 54, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(3, 55, 1, NULL, '\xce9793eb16ffc4162b310484de56740904e561', NULL),
	(3, 5, 1, NULL, '\xd4915df9230e3f3583b20301c44bb2fd516909da0084de56740904e56162696e617279507265646963617465', NULL),
	(3, 34, 1, NULL, '\xd5da31aee80f1722d7b801', NULL),
	(3, 34, 1, NULL, '\xd5da31aee80f1722d7b803009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 35, 1, NULL, '\xd5da31aee80f1722d7b80300c44bb2fd516909da003c1d876cd933efab', NULL),
	(3, 34, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(3, 35, 1, NULL, '\xd5da31aee80f1722d7b80484de56740904e561', NULL),
	(3, 31, 1, NULL, '\xd9086421ce42286aed130301c44bb2fd516909da0084de56740904e561636f6d6d656e74', NULL),
	(3, 25, 1, NULL, '\xdd201d0a142b52c5bf340301c44bb2fd516909da0084de56740904e56167656e6c', NULL),
	(3, 46, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(3, 58, 1, NULL, '\xde126ba0379bdf5b600001', NULL),
	(3, 58, 1, NULL, '\xde126ba0379bdf5b60000300108bb3010cb62b6200e3b0c44298fc1c14', NULL),
	(3, 46, 1, NULL, '\xde126ba0379bdf5b600003009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 47, 1, NULL, '\xde126ba0379bdf5b60000300c44bb2fd516909da0015f83fb5240fea45', NULL),
	(3, 46, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(3, 47, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(3, 58, 1, NULL, '\xde126ba0379bdf5b60000484de56740904e561', NULL),
	(3, 33, 1, NULL, '\xde73882976978177c9130301c44bb2fd516909da0084de56740904e5616c6162656c', NULL),
	(3, 57, 1, NULL, '\xe102c1fb92cc9c91457e0301c44bb2fd516909da0084de56740904e561696e746572417267497361', NULL),
	(3, 19, 1, NULL, '\xe2776561cf9be662efa40301c44bb2fd516909da0084de56740904e5616469736a6f696e744d65746174797065', NULL),
	(3, 51, 1, NULL, '\xe76d7052930c31f2bb8a0301c44bb2fd516909da0084de56740904e561646966666572656e74', NULL),
	(3, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd01', NULL),
	(3, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd03009952858db1c31f1700e3b0c44298fc1c14', NULL),
	(3, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0300c44bb2fd516909da00355086b3a9ab2e28', NULL),
	(3, 42, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(3, 43, 1, NULL, '\xe93cb41d4a7d2395d9bd0484de56740904e561', NULL),
	(3, 49, 1, NULL, '\xee3717c20432323e52020301c44bb2fd516909da0084de56740904e561677265617465725468616e', NULL),
	(3, 56, 1, NULL, '\xef2d127de37b942baad003018e38ed9688a857540084de56740904e561696e746572417267497361', NULL),
	(3, 62, 1, NULL, '\xef65de3772cf389324c801', '\x4634e4341afefaae6a4d01'),
	(3, 62, 1, NULL, '\xef65de3772cf389324c803007ddf9cec7d31ee4c004f24538935f28ebf', NULL),
	(3, 16, 1, NULL, '\xf0151e85b4af94faca8901', NULL),
	(3, 16, 1, NULL, '\xf0151e85b4af94faca8903002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 17, 1, NULL, '\xf0151e85b4af94faca890300c44bb2fd516909da00098c862c9a0d1436', NULL),
	(3, 16, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(3, 17, 1, NULL, '\xf0151e85b4af94faca890484de56740904e561', NULL),
	(3, 61, 1, NULL, '\xf92b17bb44399431581e0301c44bb2fd516909da0084de56740904e5617468696e67', NULL),
	(3, 15, 1, NULL, '\xf9870f7c6da82bd25e150301c44bb2fd516909da0084de56740904e5616173796d6d6574726963', NULL),
	(3, 14, 1, NULL, '\xfd09998bb3ce8167706e01', NULL),
	(3, 14, 1, NULL, '\xfd09998bb3ce8167706e03002763e72c927fc50700e3b0c44298fc1c14', NULL),
	(3, 15, 1, NULL, '\xfd09998bb3ce8167706e0300c44bb2fd516909da00b01d4390a7ceb928', NULL),
	(3, 14, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL),
	(3, 15, 1, NULL, '\xfd09998bb3ce8167706e0484de56740904e561', NULL);


--
-- Data for Name: quotes; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.quotes VALUES
	(1, 277, 'Bo works for Acme.', 'under “Staff”', '\x120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a02426f12040809100b5a0c0a0441636d6512040816101a'),
	(1, 278, 'Zoë works for Birch.', 'under “Staff”', '\x120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081c101f5a0d0a0542697263681204082a102f'),
	(1, 283, 'Ned works for Fir.', '', '\x3a0908011a054e6f7465735a090a034e6564120210035a0b0a034669721204080e1011');


--
-- Data for Name: requests; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.requests VALUES
	(0, 'm7pcU6BUXgyAGEuU 61dd2e76-5a00-406a-b905-50f62769816d', '\xbd3b49e5cb7049785dd1b70f2724c8317dbfe0894a39e6f473521fae4e680060', '\x0a2f0a056f7468657210021801220e44656661756c74436f6e74657874283e383e420c08a2c1dcd90610b8929bb4034801', NULL, '2027-01-01 03:42:26.914803+00'),
	(1, 'IVxs6NYbxDVS17t2 4defe17a-1320-4127-b0ea-c70fea3e5239/0', '\x9193fa9d42770e7610dfb81f587faaf094c01d1e853636886d1405e122de7c23', '\x080110051a0495029602220408022002', NULL, '2027-01-01 03:42:27.847892+00'),
	(1, 'IVxs6NYbxDVS17t2 a38149e6-a004-4413-b5fd-423d9fa7be09/0', '\xf125c0c21883a8a46ebf7b389c1460f9c98f07c639e4fc7d568cae8b911b6a40', '\x080110061a0497029802220408022002', NULL, '2027-01-01 03:42:28.244284+00'),
	(1, 'IVxs6NYbxDVS17t2 63ba1551-8bba-4cfd-bed4-7c97d5d70205/0', '\x5403c93778d08ff2fb93b6e75aa6745840466129d423357f30036b930767f3d7', '\x080110071a029902220408012001', NULL, '2027-01-01 03:42:28.850984+00'),
	(1, 'IVxs6NYbxDVS17t2 33eda9f36c001e14e7f4e25914b01543/0', '\x128d724fb546b0538d61a9238f9c73a497a62e5c991176c908e3d47792bd9d08', '\x0801', NULL, '2027-01-01 03:42:29.068415+00'),
	(1, 'IVxs6NYbxDVS17t2 aacf784f8b39f83b480a962776dfc0ce/0', '\x7303ab71111f3380b106278fc7e2a5b0c3fd3a1801d33903c2af4266bc2b1443', '\x', NULL, '2027-01-01 03:42:29.171841+00'),
	(1, 'm7pcU6BUXgyAGEuU 577d79df-9932-4297-95e4-b184e0a47d02', '\xabe147b02f6766e5faa53176068cb4df0ef7c5a0e6f29763a2ee5f8982907b7e', '\x080110091a029a02220408012001', NULL, '2027-01-01 03:42:29.948653+00'),
	(1, 'm7pcU6BUXgyAGEuU removal', '\x00d8697524626c345a2feea4a092e164ab32a50fc7725c41534a253bb544fa32', '\x0801100a220410012801', NULL, '2027-01-01 03:42:29.97049+00'),
	(1, 'IVxs6NYbxDVS17t2 ec568aa6-35ea-4831-83be-e625a4de9825/0', '\xa93dba4a2a525e5704caa93d857d54b417d07737dd392ede79e1bebc2900ec1e', '\x0801100b1a029b02220408012001', NULL, '2027-01-01 03:42:31.2944+00'),
	(1, 'IVxs6NYbxDVS17t2 ec75d6570683416c0bd93104a9cae66b/0', '\xde7b12580db4fd6d5c3f4b11746a1d794f76003f84554255e08fdcc939f04e32', '\x0801', NULL, '2027-01-01 03:42:31.48353+00'),
	(0, 'm7pcU6BUXgyAGEuU 70a1e464-32af-494a-af39-dbcc469eefce', '\x2bf70d9a487e87d184ed7589849379205d4a5cba467fd5ee212a7ab9c228eff8', '\x0a2e0a046275737910031801220e44656661756c74436f6e74657874283e383e420c08a7c1dcd90610a0fdbf9d034801', NULL, '2027-01-01 03:42:31.867172+00');


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.revisions VALUES
	(1, 1, '2027-01-01 03:42:26.235434+00', 'lectern', 'the core vocabulary', 62, 0, 0, 62, 0, 62, NULL, NULL),
	(1, 2, '2027-01-01 03:42:26.79193+00', 'tester', 'load standard input', 189, 0, 0, 189, 0, 251, NULL, NULL),
	(1, 3, '2027-01-01 03:42:26.844868+00', 'tester', 'load standard input', 10, 0, 0, 10, 0, 261, NULL, NULL),
	(1, 4, '2027-01-01 03:42:26.902545+00', 'tester', 'load standard input', 15, 0, 0, 15, 0, 276, NULL, NULL),
	(2, 1, '2027-01-01 03:42:26.933677+00', 'lectern', 'the core vocabulary', 62, 0, 0, 62, 0, 62, NULL, NULL),
	(1, 5, '2027-01-01 03:42:27.851771+00', 'lectern-review-worker', 'proposal 1, applied by tester', 2, 0, 0, 2, 0, 278, NULL, NULL),
	(1, 6, '2027-01-01 03:42:28.253546+00', 'lectern-review-worker', 'proposal 2, applied by tester', 2, 0, 0, 2, 0, 280, NULL, NULL),
	(1, 7, '2027-01-01 03:42:28.856247+00', 'lectern-review-worker', 'proposal 3, applied by tester', 1, 0, 0, 1, 0, 281, NULL, NULL),
	(1, 8, '2027-01-01 03:42:29.078268+00', 'lectern-review-worker', 'an erasure', 0, 0, 0, 0, 0, 281, 'secret', 2),
	(1, 9, '2027-01-01 03:42:29.952786+00', 'tester', '', 1, 0, 0, 1, 0, 282, NULL, NULL),
	(1, 10, '2027-01-01 03:42:29.978153+00', 'tester', 'a slip', 0, 1, 0, 0, 1, 282, NULL, NULL),
	(1, 11, '2027-01-01 03:42:31.300718+00', 'lectern-review-worker', 'proposal 9, applied by tester', 1, 0, 0, 1, 0, 283, NULL, NULL),
	(1, 12, '2027-01-01 03:42:31.486828+00', 'lectern-review-worker', 'draft moved to final', 0, 0, 0, 0, 0, 283, NULL, NULL),
	(3, 1, '2027-01-01 03:42:31.901809+00', 'lectern', 'the core vocabulary', 62, 0, 0, 62, 0, 62, NULL, NULL);


--
-- Data for Name: sentexes; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.sentexes VALUES
	(1, 1, 1, NULL, 0, false, 'CoreContext', '(genlContext UniverseContext CoreContext)'),
	(1, 2, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate unaryPredicate)'),
	(1, 3, 1, NULL, 5, false, 'CoreContext', '(comment unaryPredicate "Declares one argument.")'),
	(1, 4, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate binaryPredicate)'),
	(1, 5, 1, NULL, 5, false, 'CoreContext', '(comment binaryPredicate "Declares two arguments.")'),
	(1, 6, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate ternaryPredicate)'),
	(1, 7, 1, NULL, 5, false, 'CoreContext', '(comment ternaryPredicate "Declares three arguments.")'),
	(1, 8, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate variableArity)'),
	(1, 9, 1, NULL, 5, false, 'CoreContext', '(comment variableArity "Lifts the argument count check.")'),
	(1, 10, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate functional)'),
	(1, 11, 1, NULL, 5, false, 'CoreContext', '(comment functional "At most one second argument for each first.")'),
	(1, 12, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate symmetric)'),
	(1, 13, 1, NULL, 5, false, 'CoreContext', '(comment symmetric "Argument order is irrelevant.")'),
	(1, 14, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate asymmetric)'),
	(1, 15, 1, NULL, 5, false, 'CoreContext', '(comment asymmetric "Never true in both directions.")'),
	(1, 16, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate transitive)'),
	(1, 17, 1, NULL, 5, false, 'CoreContext', '(comment transitive "Chains of it hold end to end.")'),
	(1, 18, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate disjointMetatype)'),
	(1, 19, 1, NULL, 5, false, 'CoreContext', '(comment disjointMetatype "Its member kinds never overlap.")'),
	(1, 20, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate instanceRelationPredicate)'),
	(1, 21, 1, NULL, 5, false, 'CoreContext', '(comment instanceRelationPredicate "Speaks of individuals.")'),
	(1, 22, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate typeRelationPredicate)'),
	(1, 23, 1, NULL, 5, false, 'CoreContext', '(comment typeRelationPredicate "Speaks of kinds.")'),
	(1, 24, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genl)'),
	(1, 25, 1, NULL, 5, false, 'CoreContext', '(comment genl "Kind or relation to its broader one.")'),
	(1, 26, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genlContext)'),
	(1, 27, 1, NULL, 5, false, 'CoreContext', '(comment genlContext "Context to one it can see.")'),
	(1, 28, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate disjoint)'),
	(1, 29, 1, NULL, 5, false, 'CoreContext', '(comment disjoint "Two kinds with nothing in common.")'),
	(1, 30, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate comment)'),
	(1, 31, 1, NULL, 5, false, 'CoreContext', '(comment comment "Term to its description.")'),
	(1, 32, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate label)'),
	(1, 33, 1, NULL, 5, false, 'CoreContext', '(comment label "Term to words that name it in a document.")'),
	(1, 34, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate gloss)'),
	(1, 35, 1, NULL, 5, false, 'CoreContext', '(comment gloss "Predicate to its reading in plain words, with {1} and {2} for its arguments.")'),
	(1, 36, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate inverse)'),
	(1, 37, 1, NULL, 5, false, 'CoreContext', '(comment inverse "Two relations that mirror each other.")'),
	(1, 38, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate rewriteOf)'),
	(1, 39, 1, NULL, 5, false, 'CoreContext', '(comment rewriteOf "Kept name, then the retired one.")'),
	(1, 40, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate sameAs)'),
	(1, 41, 1, NULL, 5, false, 'CoreContext', '(comment sameAs "Two names of one individual.")'),
	(1, 42, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate equals)'),
	(1, 43, 1, NULL, 5, false, 'CoreContext', '(comment equals "The same as sameAs.")'),
	(1, 44, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate arity)'),
	(1, 45, 1, NULL, 5, false, 'CoreContext', '(comment arity "Predicate to its argument count.")'),
	(1, 46, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate lessThan)'),
	(1, 47, 1, NULL, 5, false, 'CoreContext', '(comment lessThan "Numbers in rising order.")'),
	(1, 48, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate greaterThan)'),
	(1, 49, 1, NULL, 5, false, 'CoreContext', '(comment greaterThan "Numbers in falling order.")'),
	(1, 50, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate different)'),
	(1, 51, 1, NULL, 5, false, 'CoreContext', '(comment different "In a rule, tests that two terms are not the same.")'),
	(1, 52, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argIsa)'),
	(1, 53, 1, NULL, 5, false, 'CoreContext', '(comment argIsa "A position wants a member of a kind.")'),
	(1, 54, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argGenl)'),
	(1, 55, 1, NULL, 5, false, 'CoreContext', '(comment argGenl "A position wants a narrower kind.")'),
	(1, 56, 1, NULL, 3, false, 'CoreContext', '(arity interArgIsa 5)'),
	(1, 57, 1, NULL, 5, false, 'CoreContext', '(comment interArgIsa "The kind at one position decides the kind at another.")'),
	(1, 58, 1, NULL, 2, false, 'CoreContext', '(variableArity lessThan)'),
	(1, 59, 1, NULL, 2, false, 'CoreContext', '(variableArity greaterThan)'),
	(1, 60, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate thing)'),
	(1, 61, 1, NULL, 5, false, 'CoreContext', '(comment thing "The top of the kind hierarchy.")'),
	(1, 62, 1, NULL, 0, false, 'UniverseContext', '(genlContext DefaultContext UniverseContext)'),
	(1, 63, 2, NULL, 0, false, 'UniverseContext', '(genlContext PeopleContext UniverseContext)'),
	(1, 64, 2, NULL, 0, false, 'UniverseContext', '(genlContext DefaultContext PeopleContext)'),
	(1, 65, 2, NULL, 8, false, 'PeopleContext', '(vocabularyPack PeopleContext "people" 1)'),
	(1, 66, 2, NULL, 5, false, 'PeopleContext', '(comment PeopleContext "People, organisations and places.")'),
	(1, 67, 2, NULL, 4, false, 'PeopleContext', '(genl person thing)'),
	(1, 68, 2, NULL, 5, false, 'PeopleContext', '(comment person "A human being.")'),
	(1, 69, 2, NULL, 5, false, 'PeopleContext', '(label person "people")'),
	(1, 70, 2, NULL, 5, false, 'PeopleContext', '(label person "human")'),
	(1, 71, 2, NULL, 5, false, 'PeopleContext', '(label person "human being")'),
	(1, 72, 2, NULL, 4, false, 'PeopleContext', '(genl organisation thing)'),
	(1, 149, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate livesIn)'),
	(1, 73, 2, NULL, 5, false, 'PeopleContext', '(comment organisation "People who act together under one name.")'),
	(1, 74, 2, NULL, 5, false, 'PeopleContext', '(label organisation "organization")'),
	(1, 75, 2, NULL, 4, false, 'PeopleContext', '(genl company organisation)'),
	(1, 76, 2, NULL, 5, false, 'PeopleContext', '(comment company "An organisation that trades for profit.")'),
	(1, 77, 2, NULL, 5, false, 'PeopleContext', '(label company "firm")'),
	(1, 78, 2, NULL, 5, false, 'PeopleContext', '(label company "business")'),
	(1, 79, 2, NULL, 4, false, 'PeopleContext', '(genl school organisation)'),
	(1, 80, 2, NULL, 5, false, 'PeopleContext', '(comment school "An organisation that teaches, at any level.")'),
	(1, 81, 2, NULL, 4, false, 'PeopleContext', '(genl university school)'),
	(1, 82, 2, NULL, 5, false, 'PeopleContext', '(comment university "A school that awards degrees.")'),
	(1, 83, 2, NULL, 4, false, 'PeopleContext', '(genl charity organisation)'),
	(1, 84, 2, NULL, 5, false, 'PeopleContext', '(comment charity "An organisation that works for a cause and not for profit.")'),
	(1, 85, 2, NULL, 4, false, 'PeopleContext', '(genl place thing)'),
	(1, 86, 2, NULL, 5, false, 'PeopleContext', '(comment place "Somewhere on a map.")'),
	(1, 87, 2, NULL, 4, false, 'PeopleContext', '(genl city place)'),
	(1, 88, 2, NULL, 5, false, 'PeopleContext', '(comment city "A settlement of any size, from a village to a capital.")'),
	(1, 89, 2, NULL, 5, false, 'PeopleContext', '(label city "town")'),
	(1, 90, 2, NULL, 5, false, 'PeopleContext', '(label city "village")'),
	(1, 91, 2, NULL, 4, false, 'PeopleContext', '(genl region place)'),
	(1, 92, 2, NULL, 5, false, 'PeopleContext', '(comment region "A part of a country, such as a province or an island.")'),
	(1, 93, 2, NULL, 4, false, 'PeopleContext', '(genl country place)'),
	(1, 94, 2, NULL, 5, false, 'PeopleContext', '(comment country "A sovereign state.")'),
	(1, 95, 2, NULL, 5, false, 'PeopleContext', '(label country "nation")'),
	(1, 96, 2, NULL, 5, false, 'PeopleContext', '(disjoint person organisation)'),
	(1, 97, 2, NULL, 5, false, 'PeopleContext', '(disjoint person place)'),
	(1, 98, 2, NULL, 5, false, 'PeopleContext', '(disjoint organisation place)'),
	(1, 99, 2, NULL, 5, false, 'PeopleContext', '(disjoint city country)'),
	(1, 100, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate worksFor)'),
	(1, 101, 2, NULL, 6, false, 'PeopleContext', '(argIsa worksFor 1 person)'),
	(1, 102, 2, NULL, 6, false, 'PeopleContext', '(argIsa worksFor 2 organisation)'),
	(1, 103, 2, NULL, 5, false, 'PeopleContext', '(gloss worksFor "{1} works for {2}")'),
	(1, 104, 2, NULL, 5, false, 'PeopleContext', '(comment worksFor "The person is employed by the organisation.")'),
	(1, 105, 2, NULL, 5, false, 'PeopleContext', '(label worksFor "works at")'),
	(1, 106, 2, NULL, 5, false, 'PeopleContext', '(label worksFor "employed by")'),
	(1, 107, 2, NULL, 5, false, 'PeopleContext', '(label worksFor "employed at")'),
	(1, 108, 2, NULL, 5, false, 'PeopleContext', '(label worksFor "employee of")'),
	(1, 109, 2, NULL, 5, false, 'PeopleContext', '(label worksFor "employer")'),
	(1, 110, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate jobTitle)'),
	(1, 111, 2, NULL, 6, false, 'PeopleContext', '(argIsa jobTitle 1 person)'),
	(1, 112, 2, NULL, 5, false, 'PeopleContext', '(gloss jobTitle "{1} has the job {2}")'),
	(1, 113, 2, NULL, 5, false, 'PeopleContext', '(comment jobTitle "What the person does for a living.")'),
	(1, 114, 2, NULL, 5, false, 'PeopleContext', '(label jobTitle "works as")'),
	(1, 115, 2, NULL, 5, false, 'PeopleContext', '(label jobTitle "job")'),
	(1, 116, 2, NULL, 5, false, 'PeopleContext', '(label jobTitle "occupation")'),
	(1, 117, 2, NULL, 5, false, 'PeopleContext', '(label jobTitle "profession")'),
	(1, 118, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate leads)'),
	(1, 119, 2, NULL, 6, false, 'PeopleContext', '(argIsa leads 1 person)'),
	(1, 120, 2, NULL, 6, false, 'PeopleContext', '(argIsa leads 2 organisation)'),
	(1, 121, 2, NULL, 4, false, 'PeopleContext', '(genl leads worksFor)'),
	(1, 122, 2, NULL, 5, false, 'PeopleContext', '(gloss leads "{1} leads {2}")'),
	(1, 123, 2, NULL, 5, false, 'PeopleContext', '(comment leads "The person is at the head of the organisation.")'),
	(1, 124, 2, NULL, 5, false, 'PeopleContext', '(label leads "head of")'),
	(1, 125, 2, NULL, 5, false, 'PeopleContext', '(label leads "heads")'),
	(1, 126, 2, NULL, 5, false, 'PeopleContext', '(label leads "leader of")'),
	(1, 127, 2, NULL, 5, false, 'PeopleContext', '(label leads "runs")'),
	(1, 128, 2, NULL, 5, false, 'PeopleContext', '(label leads "in charge of")'),
	(1, 129, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate founded)'),
	(1, 130, 2, NULL, 6, false, 'PeopleContext', '(argIsa founded 1 person)'),
	(1, 131, 2, NULL, 6, false, 'PeopleContext', '(argIsa founded 2 organisation)'),
	(1, 132, 2, NULL, 5, false, 'PeopleContext', '(gloss founded "{1} founded {2}")'),
	(1, 133, 2, NULL, 5, false, 'PeopleContext', '(comment founded "The person started the organisation, alone or with others.")'),
	(1, 134, 2, NULL, 5, false, 'PeopleContext', '(label founded "founder of")'),
	(1, 135, 2, NULL, 5, false, 'PeopleContext', '(label founded "started")'),
	(1, 136, 2, NULL, 5, false, 'PeopleContext', '(label founded "established")'),
	(1, 137, 2, NULL, 5, false, 'PeopleContext', '(label founded "set up")'),
	(1, 138, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate memberOf)'),
	(1, 139, 2, NULL, 6, false, 'PeopleContext', '(argIsa memberOf 2 organisation)'),
	(1, 140, 2, NULL, 5, false, 'PeopleContext', '(gloss memberOf "{1} is a member of {2}")'),
	(1, 141, 2, NULL, 5, false, 'PeopleContext', '(comment memberOf "A person or organisation belongs to the organisation without being employed by it.")'),
	(1, 142, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate studiedAt)'),
	(1, 143, 2, NULL, 6, false, 'PeopleContext', '(argIsa studiedAt 1 person)'),
	(1, 144, 2, NULL, 6, false, 'PeopleContext', '(argIsa studiedAt 2 organisation)'),
	(1, 145, 2, NULL, 5, false, 'PeopleContext', '(gloss studiedAt "{1} studied at {2}")'),
	(1, 146, 2, NULL, 5, false, 'PeopleContext', '(comment studiedAt "The person is or was a student there.")'),
	(1, 147, 2, NULL, 5, false, 'PeopleContext', '(label studiedAt "educated at")'),
	(1, 148, 2, NULL, 5, false, 'PeopleContext', '(label studiedAt "alma mater")'),
	(1, 150, 2, NULL, 6, false, 'PeopleContext', '(argIsa livesIn 1 person)'),
	(1, 151, 2, NULL, 6, false, 'PeopleContext', '(argIsa livesIn 2 place)'),
	(1, 152, 2, NULL, 5, false, 'PeopleContext', '(gloss livesIn "{1} lives in {2}")'),
	(1, 153, 2, NULL, 5, false, 'PeopleContext', '(comment livesIn "The place is the person''s home.")'),
	(1, 154, 2, NULL, 5, false, 'PeopleContext', '(label livesIn "resides in")'),
	(1, 155, 2, NULL, 5, false, 'PeopleContext', '(label livesIn "resident of")'),
	(1, 156, 2, NULL, 5, false, 'PeopleContext', '(label livesIn "residence")'),
	(1, 157, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate bornIn)'),
	(1, 158, 2, NULL, 6, false, 'PeopleContext', '(argIsa bornIn 1 person)'),
	(1, 159, 2, NULL, 6, false, 'PeopleContext', '(argIsa bornIn 2 place)'),
	(1, 160, 2, NULL, 5, false, 'PeopleContext', '(gloss bornIn "{1} was born in the place {2}")'),
	(1, 161, 2, NULL, 5, false, 'PeopleContext', '(comment bornIn "Where the person was born.")'),
	(1, 162, 2, NULL, 5, false, 'PeopleContext', '(label bornIn "birthplace")'),
	(1, 163, 2, NULL, 5, false, 'PeopleContext', '(label bornIn "place of birth")'),
	(1, 164, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate birthDate)'),
	(1, 165, 2, NULL, 6, false, 'PeopleContext', '(argIsa birthDate 1 person)'),
	(1, 166, 2, NULL, 5, false, 'PeopleContext', '(functional birthDate)'),
	(1, 167, 2, NULL, 5, false, 'PeopleContext', '(gloss birthDate "{1} was born on the date {2}")'),
	(1, 168, 2, NULL, 5, false, 'PeopleContext', '(comment birthDate "When the person was born: a year, or a date as \"YYYY-MM-DD\".")'),
	(1, 169, 2, NULL, 5, false, 'PeopleContext', '(label birthDate "born on")'),
	(1, 170, 2, NULL, 5, false, 'PeopleContext', '(label birthDate "date of birth")'),
	(1, 171, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate marriedTo)'),
	(1, 172, 2, NULL, 6, false, 'PeopleContext', '(argIsa marriedTo 1 person)'),
	(1, 173, 2, NULL, 6, false, 'PeopleContext', '(argIsa marriedTo 2 person)'),
	(1, 174, 2, NULL, 5, false, 'PeopleContext', '(symmetric marriedTo)'),
	(1, 175, 2, NULL, 5, false, 'PeopleContext', '(gloss marriedTo "{1} is married to {2}")'),
	(1, 176, 2, NULL, 5, false, 'PeopleContext', '(comment marriedTo "The two are spouses.")'),
	(1, 177, 2, NULL, 5, false, 'PeopleContext', '(label marriedTo "spouse of")'),
	(1, 178, 2, NULL, 5, false, 'PeopleContext', '(label marriedTo "spouse")'),
	(1, 179, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate reportsTo)'),
	(1, 180, 2, NULL, 6, false, 'PeopleContext', '(argIsa reportsTo 1 person)'),
	(1, 181, 2, NULL, 6, false, 'PeopleContext', '(argIsa reportsTo 2 person)'),
	(1, 182, 2, NULL, 5, false, 'PeopleContext', '(asymmetric reportsTo)'),
	(1, 183, 2, NULL, 5, false, 'PeopleContext', '(gloss reportsTo "{1} reports to {2}")'),
	(1, 184, 2, NULL, 5, false, 'PeopleContext', '(comment reportsTo "The second person is the first one''s manager.")'),
	(1, 185, 2, NULL, 5, false, 'PeopleContext', '(label reportsTo "managed by")'),
	(1, 186, 2, NULL, 5, false, 'PeopleContext', '(label reportsTo "answers to")'),
	(1, 187, 2, NULL, 5, false, 'PeopleContext', '(label reportsTo "manager")'),
	(1, 188, 2, NULL, 5, false, 'PeopleContext', '(label reportsTo "boss")'),
	(1, 189, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate basedIn)'),
	(1, 190, 2, NULL, 6, false, 'PeopleContext', '(argIsa basedIn 1 organisation)'),
	(1, 191, 2, NULL, 6, false, 'PeopleContext', '(argIsa basedIn 2 place)'),
	(1, 192, 2, NULL, 5, false, 'PeopleContext', '(gloss basedIn "{1} is based in {2}")'),
	(1, 193, 2, NULL, 5, false, 'PeopleContext', '(comment basedIn "The organisation has its seat or an office there.")'),
	(1, 194, 2, NULL, 5, false, 'PeopleContext', '(label basedIn "based at")'),
	(1, 195, 2, NULL, 5, false, 'PeopleContext', '(label basedIn "has an office in")'),
	(1, 196, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate foundingDate)'),
	(1, 197, 2, NULL, 6, false, 'PeopleContext', '(argIsa foundingDate 1 organisation)'),
	(1, 198, 2, NULL, 5, false, 'PeopleContext', '(functional foundingDate)'),
	(1, 199, 2, NULL, 5, false, 'PeopleContext', '(gloss foundingDate "{1} was founded on the date {2}")'),
	(1, 200, 2, NULL, 5, false, 'PeopleContext', '(comment foundingDate "When the organisation began: a year, or a date as \"YYYY-MM-DD\".")'),
	(1, 201, 2, NULL, 5, false, 'PeopleContext', '(label foundingDate "founded on")'),
	(1, 202, 2, NULL, 5, false, 'PeopleContext', '(label foundingDate "established on")'),
	(1, 203, 2, NULL, 5, false, 'PeopleContext', '(label foundingDate "date of founding")'),
	(1, 204, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate employeeCount)'),
	(1, 205, 2, NULL, 6, false, 'PeopleContext', '(argIsa employeeCount 1 organisation)'),
	(1, 206, 2, NULL, 5, false, 'PeopleContext', '(gloss employeeCount "{1} has {2} employees")'),
	(1, 207, 2, NULL, 5, false, 'PeopleContext', '(comment employeeCount "How many people the organisation employs.")'),
	(1, 208, 2, NULL, 5, false, 'PeopleContext', '(label employeeCount "headcount")'),
	(1, 209, 2, NULL, 5, false, 'PeopleContext', '(label employeeCount "number of employees")'),
	(1, 210, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate owns)'),
	(1, 211, 2, NULL, 5, false, 'PeopleContext', '(asymmetric owns)'),
	(1, 212, 2, NULL, 5, false, 'PeopleContext', '(gloss owns "{1} owns {2}")'),
	(1, 213, 2, NULL, 5, false, 'PeopleContext', '(comment owns "The second is the property of the first.")'),
	(1, 214, 2, NULL, 5, false, 'PeopleContext', '(label owns "owner of")'),
	(1, 215, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate partnerOf)'),
	(1, 216, 2, NULL, 6, false, 'PeopleContext', '(argIsa partnerOf 1 organisation)'),
	(1, 217, 2, NULL, 6, false, 'PeopleContext', '(argIsa partnerOf 2 organisation)'),
	(1, 218, 2, NULL, 5, false, 'PeopleContext', '(symmetric partnerOf)'),
	(1, 219, 2, NULL, 5, false, 'PeopleContext', '(gloss partnerOf "{1} is a partner of {2}")'),
	(1, 220, 2, NULL, 5, false, 'PeopleContext', '(comment partnerOf "The two organisations work together by agreement.")'),
	(1, 221, 2, NULL, 5, false, 'PeopleContext', '(label partnerOf "partners with")'),
	(1, 222, 2, NULL, 5, false, 'PeopleContext', '(label partnerOf "in partnership with")'),
	(1, 223, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate locatedIn)'),
	(1, 224, 2, NULL, 6, false, 'PeopleContext', '(argIsa locatedIn 1 place)'),
	(1, 225, 2, NULL, 6, false, 'PeopleContext', '(argIsa locatedIn 2 place)'),
	(1, 226, 2, NULL, 5, false, 'PeopleContext', '(transitive locatedIn)'),
	(1, 227, 2, NULL, 5, false, 'PeopleContext', '(asymmetric locatedIn)'),
	(1, 228, 2, NULL, 5, false, 'PeopleContext', '(gloss locatedIn "{1} is a place in {2}")'),
	(1, 229, 2, NULL, 5, false, 'PeopleContext', '(comment locatedIn "The first place lies within the second.")'),
	(1, 230, 2, NULL, 5, false, 'PeopleContext', '(label locatedIn "lies in")'),
	(1, 231, 2, NULL, 5, false, 'PeopleContext', '(label locatedIn "lies within")'),
	(1, 232, 2, NULL, 5, false, 'PeopleContext', '(label locatedIn "situated in")'),
	(1, 233, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate capitalOf)'),
	(1, 234, 2, NULL, 6, false, 'PeopleContext', '(argIsa capitalOf 1 city)'),
	(1, 235, 2, NULL, 6, false, 'PeopleContext', '(argIsa capitalOf 2 place)'),
	(1, 236, 2, NULL, 4, false, 'PeopleContext', '(genl capitalOf locatedIn)'),
	(1, 237, 2, NULL, 5, false, 'PeopleContext', '(gloss capitalOf "{1} is the capital of {2}")'),
	(1, 238, 2, NULL, 5, false, 'PeopleContext', '(comment capitalOf "The city is the seat of government of the country or region.")'),
	(1, 239, 2, NULL, 5, false, 'PeopleContext', '(label capitalOf "capital city of")'),
	(1, 240, 2, NULL, 3, false, 'PeopleContext', '(binaryPredicate population)'),
	(1, 241, 2, NULL, 6, false, 'PeopleContext', '(argIsa population 1 place)'),
	(1, 242, 2, NULL, 5, false, 'PeopleContext', '(gloss population "{1} has {2} inhabitants")'),
	(1, 243, 2, NULL, 5, false, 'PeopleContext', '(comment population "How many people live in the place.")'),
	(1, 244, 2, NULL, 5, false, 'PeopleContext', '(label population "inhabitants")'),
	(1, 245, 2, NULL, 5, false, 'PeopleContext', '(label population "number of inhabitants")'),
	(1, 246, 2, NULL, 8, false, 'PeopleContext', '(workedExample 1 "Leila Haddad, a chemist at Corvid Labs, lives in Lyon." "(jobTitle LeilaHaddad Chemist) (worksFor LeilaHaddad CorvidLabs) (livesIn LeilaHaddad Lyon)")'),
	(1, 247, 2, NULL, 8, false, 'PeopleContext', '(workedExample 2 "Bluefern is a company in Cork that Owen Pryce started in 1998." "(company Bluefern) (basedIn Bluefern Cork) (founded OwenPryce Bluefern) (foundingDate Bluefern 1998)")'),
	(1, 248, 2, NULL, 8, false, 'PeopleContext', '(workedExample 3 "The meeting ran late, and everyone agreed that next year would be better." "")'),
	(1, 249, 2, NULL, 8, false, 'PeopleContext', '(workedExample 4 "Sanjay Rao leads Tessel Bank. He was born in Pune, a city in India." "(bornIn SanjayRao Pune) (city Pune) (locatedIn Pune India)")'),
	(1, 250, 2, NULL, 8, false, 'PeopleContext', '(workedExample 5 "Tessel Bank wrote to Hana Novak. She does not work for it." "(not (worksFor HanaNovak TesselBank))")'),
	(1, 251, 2, NULL, 8, false, 'PeopleContext', '(workedExample 6 "Tessel Bank sponsors the Delta Marathon." "(sponsors TesselBank DeltaMarathon)")'),
	(1, 252, 3, NULL, 0, false, 'UniverseContext', '(genlContext SalesContext DefaultContext)'),
	(1, 253, 3, NULL, 5, false, 'DefaultContext', '(symmetric knows)'),
	(1, 254, 3, NULL, 8, false, 'SalesContext', '(knows Zoë Ada)'),
	(1, 255, 3, NULL, 8, false, 'SalesContext', '(knows Lady Zoë)'),
	(1, 256, 3, NULL, 1, false, 'UniverseContext', '(sameAs Ada Lady)'),
	(1, 257, 3, NULL, 8, true, 'DefaultContext', '(not (livesIn Ada Oslo))'),
	(1, 258, 3, NULL, 5, false, 'DefaultContext', '(label Ada "the 東京 countess")'),
	(1, 259, 3, NULL, 8, false, 'DefaultContext', '(measures Ada 1.5 -7 170141183460469231731687303715884105727 "a\n\"b\"" true)'),
	(1, 260, 3, NULL, 8, false, 'DefaultContext', '(set/defaultRule (implies (and (worksFor ?x ?y) (unknown (retired ?x))) (busy ?x)))'),
	(1, 261, 3, NULL, 7, false, 'DefaultContext', '(person Eve)'),
	(1, 262, 4, NULL, 0, false, 'UniverseContext', '(genlContext IriContext UniverseContext)'),
	(1, 263, 4, NULL, 8, false, 'IriContext', '(iri ferry "https://example.org/Ferry")'),
	(1, 264, 4, NULL, 4, false, 'DefaultContext', '(genl ferry thing)'),
	(1, 265, 4, NULL, 8, false, 'IriContext', '(iri berth "https://example.org/berth")'),
	(1, 266, 4, NULL, 3, false, 'DefaultContext', '(binaryPredicate berth)'),
	(1, 267, 4, NULL, 8, false, 'IriContext', '(iri name "https://example.org/name")'),
	(1, 268, 4, NULL, 3, false, 'DefaultContext', '(binaryPredicate name)'),
	(1, 269, 4, NULL, 8, false, 'IriContext', '(iri number "https://example.org/number")'),
	(1, 270, 4, NULL, 3, false, 'DefaultContext', '(binaryPredicate number)'),
	(1, 271, 4, NULL, 8, false, 'IriContext', '(iri Tern "https://example.org/Tern")'),
	(1, 272, 4, NULL, 8, false, 'IriContext', '(iri Item1 "urn:lectern:blank:719b128388d84c33/blank/1")'),
	(1, 273, 4, NULL, 7, false, 'DefaultContext', '(ferry Tern)'),
	(1, 274, 4, NULL, 8, false, 'DefaultContext', '(number Item1 4)'),
	(1, 275, 4, NULL, 8, false, 'DefaultContext', '(name Item1 "North")'),
	(1, 276, 4, NULL, 8, false, 'DefaultContext', '(berth Tern Item1)'),
	(2, 1, 1, NULL, 0, false, 'CoreContext', '(genlContext UniverseContext CoreContext)'),
	(2, 2, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate unaryPredicate)'),
	(2, 3, 1, NULL, 5, false, 'CoreContext', '(comment unaryPredicate "Declares one argument.")'),
	(2, 4, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate binaryPredicate)'),
	(2, 5, 1, NULL, 5, false, 'CoreContext', '(comment binaryPredicate "Declares two arguments.")'),
	(2, 6, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate ternaryPredicate)'),
	(2, 7, 1, NULL, 5, false, 'CoreContext', '(comment ternaryPredicate "Declares three arguments.")'),
	(2, 8, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate variableArity)'),
	(2, 9, 1, NULL, 5, false, 'CoreContext', '(comment variableArity "Lifts the argument count check.")'),
	(2, 10, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate functional)'),
	(2, 11, 1, NULL, 5, false, 'CoreContext', '(comment functional "At most one second argument for each first.")'),
	(2, 12, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate symmetric)'),
	(2, 13, 1, NULL, 5, false, 'CoreContext', '(comment symmetric "Argument order is irrelevant.")'),
	(2, 14, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate asymmetric)'),
	(2, 15, 1, NULL, 5, false, 'CoreContext', '(comment asymmetric "Never true in both directions.")'),
	(2, 16, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate transitive)'),
	(2, 17, 1, NULL, 5, false, 'CoreContext', '(comment transitive "Chains of it hold end to end.")'),
	(2, 18, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate disjointMetatype)'),
	(2, 19, 1, NULL, 5, false, 'CoreContext', '(comment disjointMetatype "Its member kinds never overlap.")'),
	(2, 20, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate instanceRelationPredicate)'),
	(2, 21, 1, NULL, 5, false, 'CoreContext', '(comment instanceRelationPredicate "Speaks of individuals.")'),
	(2, 22, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate typeRelationPredicate)'),
	(2, 23, 1, NULL, 5, false, 'CoreContext', '(comment typeRelationPredicate "Speaks of kinds.")'),
	(2, 24, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genl)'),
	(2, 25, 1, NULL, 5, false, 'CoreContext', '(comment genl "Kind or relation to its broader one.")'),
	(2, 26, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genlContext)'),
	(2, 27, 1, NULL, 5, false, 'CoreContext', '(comment genlContext "Context to one it can see.")'),
	(2, 28, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate disjoint)'),
	(2, 29, 1, NULL, 5, false, 'CoreContext', '(comment disjoint "Two kinds with nothing in common.")'),
	(2, 30, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate comment)'),
	(2, 31, 1, NULL, 5, false, 'CoreContext', '(comment comment "Term to its description.")'),
	(2, 32, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate label)'),
	(2, 33, 1, NULL, 5, false, 'CoreContext', '(comment label "Term to words that name it in a document.")'),
	(2, 34, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate gloss)'),
	(2, 35, 1, NULL, 5, false, 'CoreContext', '(comment gloss "Predicate to its reading in plain words, with {1} and {2} for its arguments.")'),
	(2, 36, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate inverse)'),
	(2, 37, 1, NULL, 5, false, 'CoreContext', '(comment inverse "Two relations that mirror each other.")'),
	(2, 38, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate rewriteOf)'),
	(2, 39, 1, NULL, 5, false, 'CoreContext', '(comment rewriteOf "Kept name, then the retired one.")'),
	(2, 40, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate sameAs)'),
	(2, 41, 1, NULL, 5, false, 'CoreContext', '(comment sameAs "Two names of one individual.")'),
	(2, 42, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate equals)'),
	(2, 43, 1, NULL, 5, false, 'CoreContext', '(comment equals "The same as sameAs.")'),
	(2, 44, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate arity)'),
	(2, 45, 1, NULL, 5, false, 'CoreContext', '(comment arity "Predicate to its argument count.")'),
	(2, 46, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate lessThan)'),
	(2, 47, 1, NULL, 5, false, 'CoreContext', '(comment lessThan "Numbers in rising order.")'),
	(2, 48, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate greaterThan)'),
	(2, 49, 1, NULL, 5, false, 'CoreContext', '(comment greaterThan "Numbers in falling order.")'),
	(2, 50, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate different)'),
	(2, 51, 1, NULL, 5, false, 'CoreContext', '(comment different "In a rule, tests that two terms are not the same.")'),
	(2, 52, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argIsa)'),
	(2, 53, 1, NULL, 5, false, 'CoreContext', '(comment argIsa "A position wants a member of a kind.")'),
	(2, 54, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argGenl)'),
	(2, 55, 1, NULL, 5, false, 'CoreContext', '(comment argGenl "A position wants a narrower kind.")'),
	(2, 56, 1, NULL, 3, false, 'CoreContext', '(arity interArgIsa 5)'),
	(2, 57, 1, NULL, 5, false, 'CoreContext', '(comment interArgIsa "The kind at one position decides the kind at another.")'),
	(2, 58, 1, NULL, 2, false, 'CoreContext', '(variableArity lessThan)'),
	(2, 59, 1, NULL, 2, false, 'CoreContext', '(variableArity greaterThan)'),
	(2, 60, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate thing)'),
	(2, 61, 1, NULL, 5, false, 'CoreContext', '(comment thing "The top of the kind hierarchy.")'),
	(2, 62, 1, NULL, 0, false, 'UniverseContext', '(genlContext DefaultContext UniverseContext)'),
	(1, 277, 5, NULL, 8, false, 'DefaultContext', '(worksFor Bo Acme)'),
	(1, 278, 5, NULL, 8, false, 'DefaultContext', '(worksFor Zoë Alder)'),
	(1, 279, 6, NULL, 4, false, 'SalesContext', '(genl sings thing)'),
	(1, 280, 6, NULL, 7, false, 'SalesContext', '(sings Fay)'),
	(1, 281, 7, NULL, 8, false, 'DefaultContext', '(worksFor Gil Cedar)'),
	(1, 282, 9, 10, 7, false, 'DefaultContext', '(person Ivo)'),
	(1, 283, 11, NULL, 8, false, 'DefaultContext', '(worksFor Ned Fir)'),
	(3, 1, 1, NULL, 0, false, 'CoreContext', '(genlContext UniverseContext CoreContext)'),
	(3, 2, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate unaryPredicate)'),
	(3, 3, 1, NULL, 5, false, 'CoreContext', '(comment unaryPredicate "Declares one argument.")'),
	(3, 4, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate binaryPredicate)'),
	(3, 5, 1, NULL, 5, false, 'CoreContext', '(comment binaryPredicate "Declares two arguments.")'),
	(3, 6, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate ternaryPredicate)'),
	(3, 7, 1, NULL, 5, false, 'CoreContext', '(comment ternaryPredicate "Declares three arguments.")'),
	(3, 8, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate variableArity)'),
	(3, 9, 1, NULL, 5, false, 'CoreContext', '(comment variableArity "Lifts the argument count check.")'),
	(3, 10, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate functional)'),
	(3, 11, 1, NULL, 5, false, 'CoreContext', '(comment functional "At most one second argument for each first.")'),
	(3, 12, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate symmetric)'),
	(3, 13, 1, NULL, 5, false, 'CoreContext', '(comment symmetric "Argument order is irrelevant.")'),
	(3, 14, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate asymmetric)'),
	(3, 15, 1, NULL, 5, false, 'CoreContext', '(comment asymmetric "Never true in both directions.")'),
	(3, 16, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate transitive)'),
	(3, 17, 1, NULL, 5, false, 'CoreContext', '(comment transitive "Chains of it hold end to end.")'),
	(3, 18, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate disjointMetatype)'),
	(3, 19, 1, NULL, 5, false, 'CoreContext', '(comment disjointMetatype "Its member kinds never overlap.")'),
	(3, 20, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate instanceRelationPredicate)'),
	(3, 21, 1, NULL, 5, false, 'CoreContext', '(comment instanceRelationPredicate "Speaks of individuals.")'),
	(3, 22, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate typeRelationPredicate)'),
	(3, 23, 1, NULL, 5, false, 'CoreContext', '(comment typeRelationPredicate "Speaks of kinds.")'),
	(3, 24, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genl)'),
	(3, 25, 1, NULL, 5, false, 'CoreContext', '(comment genl "Kind or relation to its broader one.")'),
	(3, 26, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate genlContext)'),
	(3, 27, 1, NULL, 5, false, 'CoreContext', '(comment genlContext "Context to one it can see.")'),
	(3, 28, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate disjoint)'),
	(3, 29, 1, NULL, 5, false, 'CoreContext', '(comment disjoint "Two kinds with nothing in common.")'),
	(3, 30, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate comment)'),
	(3, 31, 1, NULL, 5, false, 'CoreContext', '(comment comment "Term to its description.")'),
	(3, 32, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate label)'),
	(3, 33, 1, NULL, 5, false, 'CoreContext', '(comment label "Term to words that name it in a document.")'),
	(3, 34, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate gloss)'),
	(3, 35, 1, NULL, 5, false, 'CoreContext', '(comment gloss "Predicate to its reading in plain words, with {1} and {2} for its arguments.")'),
	(3, 36, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate inverse)'),
	(3, 37, 1, NULL, 5, false, 'CoreContext', '(comment inverse "Two relations that mirror each other.")'),
	(3, 38, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate rewriteOf)'),
	(3, 39, 1, NULL, 5, false, 'CoreContext', '(comment rewriteOf "Kept name, then the retired one.")'),
	(3, 40, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate sameAs)'),
	(3, 41, 1, NULL, 5, false, 'CoreContext', '(comment sameAs "Two names of one individual.")'),
	(3, 42, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate equals)'),
	(3, 43, 1, NULL, 5, false, 'CoreContext', '(comment equals "The same as sameAs.")'),
	(3, 44, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate arity)'),
	(3, 45, 1, NULL, 5, false, 'CoreContext', '(comment arity "Predicate to its argument count.")'),
	(3, 46, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate lessThan)'),
	(3, 47, 1, NULL, 5, false, 'CoreContext', '(comment lessThan "Numbers in rising order.")'),
	(3, 48, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate greaterThan)'),
	(3, 49, 1, NULL, 5, false, 'CoreContext', '(comment greaterThan "Numbers in falling order.")'),
	(3, 50, 1, NULL, 3, false, 'CoreContext', '(binaryPredicate different)'),
	(3, 51, 1, NULL, 5, false, 'CoreContext', '(comment different "In a rule, tests that two terms are not the same.")'),
	(3, 52, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argIsa)'),
	(3, 53, 1, NULL, 5, false, 'CoreContext', '(comment argIsa "A position wants a member of a kind.")'),
	(3, 54, 1, NULL, 3, false, 'CoreContext', '(ternaryPredicate argGenl)'),
	(3, 55, 1, NULL, 5, false, 'CoreContext', '(comment argGenl "A position wants a narrower kind.")'),
	(3, 56, 1, NULL, 3, false, 'CoreContext', '(arity interArgIsa 5)'),
	(3, 57, 1, NULL, 5, false, 'CoreContext', '(comment interArgIsa "The kind at one position decides the kind at another.")'),
	(3, 58, 1, NULL, 2, false, 'CoreContext', '(variableArity lessThan)'),
	(3, 59, 1, NULL, 2, false, 'CoreContext', '(variableArity greaterThan)'),
	(3, 60, 1, NULL, 3, false, 'CoreContext', '(unaryPredicate thing)'),
	(3, 61, 1, NULL, 5, false, 'CoreContext', '(comment thing "The top of the kind hierarchy.")'),
	(3, 62, 1, NULL, 0, false, 'UniverseContext', '(genlContext DefaultContext UniverseContext)');


--
-- Data for Name: terms; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--

INSERT INTO lectern_kb.terms VALUES
	(1, 'CoreContext'),
	(1, 'DefaultContext'),
	(1, 'UniverseContext'),
	(1, 'argGenl'),
	(1, 'argIsa'),
	(1, 'arity'),
	(1, 'asymmetric'),
	(1, 'binaryPredicate'),
	(1, 'comment'),
	(1, 'different'),
	(1, 'disjoint'),
	(1, 'disjointMetatype'),
	(1, 'equals'),
	(1, 'functional'),
	(1, 'genl'),
	(1, 'genlContext'),
	(1, 'gloss'),
	(1, 'greaterThan'),
	(1, 'instanceRelationPredicate'),
	(1, 'interArgIsa'),
	(1, 'inverse'),
	(1, 'label'),
	(1, 'lessThan'),
	(1, 'rewriteOf'),
	(1, 'sameAs'),
	(1, 'symmetric'),
	(1, 'ternaryPredicate'),
	(1, 'thing'),
	(1, 'transitive'),
	(1, 'typeRelationPredicate'),
	(1, 'unaryPredicate'),
	(1, 'variableArity'),
	(1, ' alma mater'),
	(1, ' answers to'),
	(1, ' based at'),
	(1, ' birthplace'),
	(1, ' born on'),
	(1, ' boss'),
	(1, ' business'),
	(1, ' capital city of'),
	(1, ' date of birth'),
	(1, ' date of founding'),
	(1, ' educated at'),
	(1, ' employed at'),
	(1, ' employed by'),
	(1, ' employee of'),
	(1, ' employer'),
	(1, ' established'),
	(1, ' established on'),
	(1, ' firm'),
	(1, ' founded on'),
	(1, ' founder of'),
	(1, ' has an office in'),
	(1, ' head of'),
	(1, ' headcount'),
	(1, ' heads'),
	(1, ' human'),
	(1, ' human being'),
	(1, ' in charge of'),
	(1, ' in partnership with'),
	(1, ' inhabitants'),
	(1, ' job'),
	(1, ' leader of'),
	(1, ' lies in'),
	(1, ' lies within'),
	(1, ' managed by'),
	(1, ' manager'),
	(1, ' nation'),
	(1, ' number of employees'),
	(1, ' number of inhabitants'),
	(1, ' occupation'),
	(1, ' organization'),
	(1, ' owner of'),
	(1, ' partners with'),
	(1, ' people'),
	(1, ' place of birth'),
	(1, ' profession'),
	(1, ' residence'),
	(1, ' resident of'),
	(1, ' resides in'),
	(1, ' runs'),
	(1, ' set up'),
	(1, ' situated in'),
	(1, ' spouse'),
	(1, ' spouse of'),
	(1, ' started'),
	(1, ' town'),
	(1, ' village'),
	(1, ' works as'),
	(1, ' works at'),
	(1, 'PeopleContext'),
	(1, 'basedIn'),
	(1, 'birthDate'),
	(1, 'bornIn'),
	(1, 'capitalOf'),
	(1, 'charity'),
	(1, 'city'),
	(1, 'company'),
	(1, 'country'),
	(1, 'employeeCount'),
	(1, 'founded'),
	(1, 'foundingDate'),
	(1, 'jobTitle'),
	(1, 'leads'),
	(1, 'livesIn'),
	(1, 'locatedIn'),
	(1, 'marriedTo'),
	(1, 'memberOf'),
	(1, 'organisation'),
	(1, 'owns'),
	(1, 'partnerOf'),
	(1, 'person'),
	(1, 'place'),
	(1, 'population'),
	(1, 'region'),
	(1, 'reportsTo'),
	(1, 'school'),
	(1, 'studiedAt'),
	(1, 'university'),
	(1, 'vocabularyPack'),
	(1, 'workedExample'),
	(1, 'worksFor'),
	(1, ' the 東京 countess'),
	(1, 'Ada'),
	(1, 'Eve'),
	(1, 'Lady'),
	(1, 'Oslo'),
	(1, 'SalesContext'),
	(1, 'Zoë'),
	(1, 'busy'),
	(1, 'knows'),
	(1, 'measures'),
	(1, 'retired'),
	(1, 'IriContext'),
	(1, 'Item1'),
	(1, 'Tern'),
	(1, 'berth'),
	(1, 'ferry'),
	(1, 'iri'),
	(1, 'name'),
	(1, 'number'),
	(2, 'CoreContext'),
	(2, 'DefaultContext'),
	(2, 'UniverseContext'),
	(2, 'argGenl'),
	(2, 'argIsa'),
	(2, 'arity'),
	(2, 'asymmetric'),
	(2, 'binaryPredicate'),
	(2, 'comment'),
	(2, 'different'),
	(2, 'disjoint'),
	(2, 'disjointMetatype'),
	(2, 'equals'),
	(2, 'functional'),
	(2, 'genl'),
	(2, 'genlContext'),
	(2, 'gloss'),
	(2, 'greaterThan'),
	(2, 'instanceRelationPredicate'),
	(2, 'interArgIsa'),
	(2, 'inverse'),
	(2, 'label'),
	(2, 'lessThan'),
	(2, 'rewriteOf'),
	(2, 'sameAs'),
	(2, 'symmetric'),
	(2, 'ternaryPredicate'),
	(2, 'thing'),
	(2, 'transitive'),
	(2, 'typeRelationPredicate'),
	(2, 'unaryPredicate'),
	(2, 'variableArity'),
	(1, 'Acme'),
	(1, 'Alder'),
	(1, 'Bo'),
	(1, 'Fay'),
	(1, 'sings'),
	(1, 'Cedar'),
	(1, 'Gil'),
	(1, 'Ivo'),
	(1, 'Fir'),
	(1, 'Ned'),
	(3, 'CoreContext'),
	(3, 'DefaultContext'),
	(3, 'UniverseContext'),
	(3, 'argGenl'),
	(3, 'argIsa'),
	(3, 'arity'),
	(3, 'asymmetric'),
	(3, 'binaryPredicate'),
	(3, 'comment'),
	(3, 'different'),
	(3, 'disjoint'),
	(3, 'disjointMetatype'),
	(3, 'equals'),
	(3, 'functional'),
	(3, 'genl'),
	(3, 'genlContext'),
	(3, 'gloss'),
	(3, 'greaterThan'),
	(3, 'instanceRelationPredicate'),
	(3, 'interArgIsa'),
	(3, 'inverse'),
	(3, 'label'),
	(3, 'lessThan'),
	(3, 'rewriteOf'),
	(3, 'sameAs'),
	(3, 'symmetric'),
	(3, 'ternaryPredicate'),
	(3, 'thing'),
	(3, 'transitive'),
	(3, 'typeRelationPredicate'),
	(3, 'unaryPredicate'),
	(3, 'variableArity');


--
-- Data for Name: work; Type: TABLE DATA; Schema: lectern_kb; Owner: -
--



--
-- Data for Name: answers; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.answers VALUES
	(1, '3495f23c64e14db1a50a6594798ff122721276eb96dbf3692b4443b70edfe2e7', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c22426f5c222c5c22776f726b73466f725c222c5c2241636d655c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:27.245328+00'),
	(1, '9164d71c760dd32894d53e8510a723252da4b0b47eb68271115f99914fd3d8ea', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c225a6fc3ab5c222c5c22776f726b73466f725c222c5c2242697263685c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:27.267555+00'),
	(1, '5072a64dd7c871e90bd5b2ca755e82e4efc2330b70c4f0f3f4f4a7181568813d', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c2243795c222c5c22776f726b73466f725c222c5c2241636d655c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:27.283052+00'),
	(1, '68adaf8920328dbf79da614e5cbad8704d91a8ee4c822e9add08b4d04dd6659b', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:27.300327+00'),
	(1, '5f76325fee8bb19337ad3ea90e2e8f3964a2d483439cc66a46dc49fa14386d81', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c2244695c222c5c22697320615c222c5c2270696c6f745c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:27.324037+00'),
	(1, '8c581f71c94a39decd7bf1f1619e1cffaf542c37c037dfc7b00ea586c0c31926', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c2248616c5c222c5c22776f726b73466f725c222c5c2241636d655c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:29.560233+00'),
	(1, '20b918ce2d8a70619a91dc51787c84f1c21debff1869151d004d4ce28242cdfe', 'notes', '\x7b2274657874223a227b5c2266616374735c223a5b5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:29.580335+00'),
	(1, 'fc9a47204d773ad1947493aa38561f01698b5e65c7e1d7511c4e1c1d24f21120', 'parsed', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c22556d615c222c5c22776f726b73466f725c222c5c22456c6d5c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:30.357511+00'),
	(1, 'b89be7233d930ebf9637da7520a0887638cf25d86e6f91110b15589612d47a60', 'parsed', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c22556d615c222c5c22776f726b73466f725c222c5c22456c6d5c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:30.729813+00'),
	(1, '1412e28def1b92efd159dcfa4374d9379f11971fcdb435b28a23a4b8a69a55c2', 'final', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c224e65645c222c5c22776f726b73466f725c222c5c224669725c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:30.987811+00'),
	(1, 'a172a23a567969e9da25ae4345778d32da4d3ee52821b9afaab6e50b74c97127', 'later', '\x7b2274657874223a227b5c2266616374735c223a5b5b5c224a6f5c222c5c22776f726b73466f725c222c5c2241636d655c225d5d7d222c22746f6b656e73223a5b5d7d', '2027-01-01 03:42:32.286614+00');


--
-- Data for Name: bases; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.bases VALUES
	(1, 'default@1');


--
-- Data for Name: common_migrations; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.common_migrations VALUES
	(1, 'common', '2027-01-01T03:42:26.443817272Z', '15287851386098172943');


--
-- Data for Name: document_revisions; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.document_revisions VALUES
	(1, 'notes', 1, '# Staff

Bo works for Acme. Zoë works for Birch. Cy works for Acme. It rained. Di is a pilot.', '\x0a056e6f746573180122054e6f7465732a0b7b227465616d223a20317d3204646f63733a4039616135323032363761636636363862623235386137633539356437376263643233356263613562636333623834313961326232633433303866386564633865', '\x5a0a080112040802100718015a08080212040809105d62040802100762040809101b6204081c103062040831104362040844104e6204084f105d'),
	(1, 'notes', 2, '# Staff

Hal works for Acme. Zoë works for Birch. Cy works for Acme. It rained. Di is a pilot.', '\x0a056e6f746573180222054e6f7465732a0b7b227465616d223a20317d3204646f63733a4062393935633039386131303464396465613737366632313766363063376335666230336534333539616462633232663436643866316565646334396163353831', '\x5a0a080112040802100718015a08080212040809105e62040802100762040809101c6204081d103162040832104462040845104f62040850105e'),
	(1, 'parsed', 1, 'Uma works for Elm.', '\x0a06706172736564180122054e6f7465732a0b7b227465616d223a20317d3204646f63733a4030636235316663396562373562313434383337653862343830376334383730663032666134303162666230373565653836316432333237656534616564326563', '\x5a0608021202101262021012'),
	(1, 'parsed', 2, '# Staff

Uma works for Elm.', '\x0a06706172736564180222054e6f7465732a0b7b227465616d223a20317d3204646f63733a4030323232313538323362373937323262383031333861653764363063396235313439333761626531636564353862313062333163396163386561636232616632', '\x5a0a080112040802100718015a08080212040809101b62040802100762040809101b'),
	(1, 'final', 1, 'Ned works for Fir.', '\x0a056472616674180122054e6f7465732a0b7b227465616d223a20317d3204646f63733a4062653463633762353637313839653961346564323362396335303164323566333230373065613233343135333932613863613436393936613231636163363438', '\x5a0608021202101262021012'),
	(1, 'final', 2, 'Ned works for Fir.', '\x0a0566696e616c180222054e6f7465732a0b7b227465616d223a20317d3204646f63733a4062653463633762353637313839653961346564323362396335303164323566333230373065613233343135333932613863613436393936613231636163363438', '\x5a0608021202101262021012'),
	(1, 'later', 1, 'Jo works for Acme. Max works for Acme.', '\x0a056c61746572180122054e6f7465732a0b7b227465616d223a20317d3204646f63733a4036396333346137616462653934316230316631303539306132306330656233373831646263376236346662313765313537316566353030613661326434653230', '\x5a0608021202102662021012620408131026');


--
-- Data for Name: documents; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.documents VALUES
	(1, 'notes', 'live', 2, 'docs', '\xb995c098a104d9dea776f217f60c7c5fb03e4359adbc22f46d8f1eedc49ac581', 'a', '95', 'Notes', 95, 'tester', '2027-01-01 03:42:29.328877+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 1, 2, '''1'':2 ''@1'' ''note'':1', '{"team": 1}', '', false, '\x83fb970d990d990b864b9b72be509972c89e4d1d8c87f352491aca9e6c750df7', '{-9132537793372174524,-8893978192325687832,-8846728300113650481,-8643729466130984471,-8199414939009018884,-8129161068155734905,-7540984805255970604,-6919420075665106169,-6626232526495007247,-5820489502228317035,-5732489313336246297,-5725661093853019820,-5474392767321492489,-5360243968257747824,-5296838198715382625,-5269517210732758279,-5112804919915239769,-4750370834288210714,-4343857385519419738,-4097904037715326416,-3882069889336790588,-3744437168981500440,-3730110852798151523,-3614748567741965303,-3527888900858459632,-2831061838080588989,-2718360152660735030,-2334528739724224376,-2318896915192150771,-2230971820899903566,-2064840248248837596,-1945538639221123203,-1914281063008576370,-1776385249878475604,-1675851773266291789,-896933316405497924,-812063604996402780,-637091536861315518,-521082194688901210,40792379947462332,130419254094936255,183919939126342948,332709321702998927,509075081337827214,1233207868240485142,1298023133302362393,1337484874811780428,1627447258897114487,1861482670815469894,2035633135163623168,2111849595868598160,2585800026728360924,2683504957633695938,2917383023721528497,2955906411974752467,3117907557897099595,3476112142285306896,3588607957119353681,3869207561213144288,4569256825617452966,4773443450077972487,5057804316354717437,5385814689358078714,5418470646742132588}', NULL),
	(1, 'parsed', 'live', 2, 'docs', '\x022215823b79722b80138ae7d60c9b514937abe1ced58b10b31c9ac8eacb2af2', 'a', 'the same file', 'Notes', 27, 'tester', '2027-01-01 03:42:30.479348+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 1, 2, '''1'':2 ''@1'' ''note'':1', '{"team": 1}', 'newer', false, '\xb3199a16d9046d39f2926250123e47c4419828a5ac0528b882838612cb748366', '{-9132537793372174524,-8893978192325687832,-8643729466130984471,-8463507824799589095,-5820489502228317035,-5296838198715382625,-4806411244071044720,-3631350502187523327,-1945538639221123203,-1776385249878475604,-1675851773266291789,-1670990801425398664,-1649592771736208500,-601162073830479556,-521082194688901210,20390009909481096,130419254094936255,1007780908758935990,1861482670815469894,1945328837927847605,2328919031714002199,2585800026728360924,5114265806032163712,5277765605811935258,6281346731222508136,7721507142068139684,8241106060057450806}', NULL),
	(1, 'draft', 'moved', 2, 'docs', '\xbe4cc7b567189e9a4ed23b9c501d25f32070ea23415392a8ca46996a21cac648', 'a', '', '', 0, 'tester', '2027-01-01 03:42:31.386392+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 0, 0, NULL, NULL, '', true, NULL, NULL, 'draft 1'),
	(1, 'final', 'live', 2, 'docs', '\xbe4cc7b567189e9a4ed23b9c501d25f32070ea23415392a8ca46996a21cac648', 'a', '18', 'Notes', 18, 'tester', '2027-01-01 03:42:31.386392+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 1, 2, '''1'':2 ''@1'' ''note'':1', '{"team": 1}', '', false, '\x505a27be994836fe0dda6262391dda81a1b57728cb0f9e3fb92d3df1d46b3019', '{-8893978192325687832,-7988081301811681169,-6177571352923603768,-5296838198715382625,-4895095483941170747,-2668367310113257085,-2416494098161758307,-1945538639221123203,-1675851773266291789,-1588784960827466928,-1440005861649574921,1734331429486176027,1905884803630680832,2880209155178873168,5509594186214009399,6281346731222508136,6952792795264753838,7798160441246454426,8241106060057450806}', 'draft'),
	(1, 'later', 'live', 1, 'docs', '\x69c34a7adbe941b01f10590a20c0eb3781dbc7b64fb17e1571ef500a6a2d4e20', 'a', '38', 'Notes', 38, 'tester', '2027-01-01 03:42:32.143585+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 1, 0, '''1'':2 ''@1'' ''note'':1', '{"team": 1}', '', true, '\xe48bb6452a9291e067aeeaaeb18c118c40ad265457cf98a6510c748ba7af601a', '{-8893978192325687832,-7061168619268931828,-6626232526495007247,-5608330617796393653,-5296838198715382625,-4750370834288210714,-4473395060472727062,-4397569326046585771,-2681841211196149361,-1945538639221123203,-1675851773266291789,-1384428138592989478,-99578611739552605,1334999900884181132,2900999343355202259,3258677622448978640,3862394026643429411,5057804316354717437,5691585735124336686,6110035282160285960,6189556091380407531,6281346731222508136,7158923045759326252,7474686061305371086,7798767883160110555,8241106060057450806,8650863653339705112}', NULL),
	(1, 'secret', 'erased', 2, 'docs', '\x', 'a', '20', '', 0, 'tester', '2027-01-01 03:42:32.324978+00', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', 0, 2, NULL, NULL, '', false, NULL, NULL, NULL);


--
-- Data for Name: erased_texts; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.erased_texts VALUES
	(1, '\xdb407bb7cc9b60e1a97aa51d7aad44bc16c686b70c1a18d662d5007f48a3c1d0');


--
-- Data for Name: erasure_counts; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.erasure_counts VALUES
	(1, 2);


--
-- Data for Name: former_ids; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.former_ids VALUES
	(1, 'draft', 1, 'final');


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.jobs OVERRIDING SYSTEM VALUE VALUES
	(1, 'b350e797-0630-42f9-b462-6906d0430c1e', 5, 2, '', false, NULL, '\x0a028502120b52656e616d65206865722e1a016d', '', 0, '\x', 0, NULL, 'tester', '2027-01-01 03:42:29.757448+00', '2027-01-01 03:42:29.851666+00', 'done', false, false, DEFAULT, 0, 0, '\x0801220c0801100118870320ed03280a', 0, '', '', '\x08011a590885021a1d5b28706572736f6e20457665292044656661756c74436f6e746578745d22230a0c28706572736f6e2045766529121332110a080a06706572736f6e0a050a034576652a0e44656661756c74436f6e7465787430012ae0010a1d5b28706572736f6e20457661292044656661756c74436f6e746578745d1abe010a1d5b28706572736f6e20457661292044656661756c74436f6e746578745d100442230a0c28706572736f6e2045766129121332110a080a06706572736f6e0a050a034576614a230801121d5b28706572736f6e20457661292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203457661620d50656f706c65436f6e74657874620f556e697665727365436f6e746578746206706572736f6e62057468696e673202850238014a0c0801100118870320ed03280a', 6, 0, '', NULL, NULL, '{6}', false, NULL),
	(1, '062b741a-3c67-49b5-8ec5-3abed396d9f4', 6, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'parsed', 1, '\x9727442b120b0bde20921e84653bc401', 6, 2, 'tester', '2027-01-01 03:42:30.155729+00', '2027-01-01 03:42:30.40395+00', 'done', true, false, DEFAULT, 1, 1, '\x0801220c0801100118b51420fb1d280a', 0, '', '', '\x0aef020a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d124c0a0670617273656410011800220210122a12556d6120776f726b7320666f7220456c6d2e3a016d52233a0908011a054e6f7465735a090a03556d61120210035a0b0a03456c6d1204080e10111a03556d611a03456c6d2aef010a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d100442320a1228776f726b73466f7220556d6120456c6d29121c321a0a0a0a08776f726b73466f720a050a03556d610a050a03456c6d4a29080112235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203456c6d620d50656f706c65436f6e746578746203556d61620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f7212040801100130013a0c0801100118b51420fb1d280a420100', 8, 0, '', NULL, NULL, '{8}', false, NULL),
	(1, '7c26daad-39f2-4ee1-ba5e-381dc2ad5eb1', 1, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'notes', 1, '\x9727442b120b0bde20921e84653bc401', 4, 0, 'tester', '2027-01-01 03:42:27.026126+00', '2027-01-01 03:42:27.395913+00', 'done', true, false, DEFAULT, 6, 6, '\x0805220e0807100718fd890120f8c7012846', 0, '', '', '\x0a9d030a235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d127a0a056e6f7465731001180122040809101b2a12426f20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a02426f12040809100b5a0c0a0441636d6512040816101a1a02426f1a0441636d652aef010a235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d100442320a1228776f726b73466f7220426f2041636d6529121c321a0a0a0a08776f726b73466f720a040a02426f0a060a0441636d654a29080112235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d18045801620441636d656202426f620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720ab9030a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1280010a056e6f746573100118022204081c10302a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081c101f5a0d0a0542697263681204082a102f1a045a6fc3ab1a0542697263682afe010a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d100442380a1528776f726b73466f72205a6fc3ab20426972636829121f321d0a0a0a08776f726b73466f720a060a045a6fc3ab0a070a0542697263684a2c080112265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1804580162054269726368620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e7465787462045a6fc3ab620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720a9d030a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d127a0a056e6f746573100118032204083110432a12437920776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0243791204083110335a0c0a0441636d651204083e10421a0243791a0441636d652aef010a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d100442320a1228776f726b73466f722043792041636d6529121c321a0a0a0a08776f726b73466f720a040a0243790a060a0441636d654a29080112235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e7465787462024379620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720aaa030a1b5b2870696c6f74204469292044656661756c74436f6e746578745d12680a056e6f746573100118052204084f105d2a0e446920697320612070696c6f742e3a016d4211756e64657220e2809c5374616666e2809d522f120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0244691204084f10511a0244692a95020a1b5b2870696c6f74204469292044656661756c74436f6e746578745d100332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e6729421f0a0a2870696c6f74204469291211320f0a070a0570696c6f740a040a0244694a550801121b5b2870696c6f74204469292044656661756c74436f6e746578745d180332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e7465787462024469620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620570696c6f743a05636f696e73124d080610041a181204080210071a0553746166662209612068656164696e671a2d080412040844104e1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f206661637430013a0e0807100718fd890120f8c7012846420403000102', 1, 0, '', NULL, NULL, '{1}', false, NULL),
	(1, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 4, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'notes', 2, '\x9727442b120b0bde20921e84653bc401', 4, 2, 'tester', '2027-01-01 03:42:29.328877+00', '2027-01-01 03:42:29.637552+00', 'done', false, false, DEFAULT, 6, 6, '\x0802220c0802100218842920973c2814', 0, '', '', '\x0aa6030a245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d127c0a056e6f7465731002180122040809101c2a1348616c20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523e120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0b0a0348616c12040809100c5a0c0a0441636d6512040817101b1a0348616c1a0441636d652af4010a245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d100442340a1328776f726b73466f722048616c2041636d6529121d321b0a0a0a08776f726b73466f720a050a0348616c0a060a0441636d654a2a080112245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e74657874620e44656661756c74436f6e74657874620348616c620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720ab9030a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1280010a056e6f746573100218022204081d10312a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081d10205a0d0a0542697263681204082b10301a045a6fc3ab1a0542697263682afe010a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d100442380a1528776f726b73466f72205a6fc3ab20426972636829121f321d0a0a0a08776f726b73466f720a060a045a6fc3ab0a070a0542697263684a2c080112265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1804580162054269726368620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e7465787462045a6fc3ab620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720a9d030a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d127a0a056e6f746573100218032204083210442a12437920776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0243791204083210345a0c0a0441636d651204083f10431a0243791a0441636d652aef010a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d100442320a1228776f726b73466f722043792041636d6529121c321a0a0a0a08776f726b73466f720a040a0243790a060a0441636d654a29080112235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e7465787462024379620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f720aaa030a1b5b2870696c6f74204469292044656661756c74436f6e746578745d12680a056e6f7465731002180522040850105e2a0e446920697320612070696c6f742e3a016d4211756e64657220e2809c5374616666e2809d522f120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0244691204085010521a0244692a95020a1b5b2870696c6f74204469292044656661756c74436f6e746578745d100332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e6729421f0a0a2870696c6f74204469291211320f0a070a0570696c6f740a040a0244694a550801121b5b2870696c6f74204469292044656661756c74436f6e746578745d180332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e7465787462024469620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620570696c6f743a05636f696e73124d080610041a181204080210071a0553746166662209612068656164696e671a2d080412040845104f1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f206661637430013a0c0802100218842920973c2814420403000102520104', 5, 3, '', NULL, NULL, '{5}', false, NULL),
	(1, '31f87dc7-f974-495b-bfd2-57c993a345f5', 8, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'final', 1, '\x9727442b120b0bde20921e84653bc401', 6, 2, 'tester', '2027-01-01 03:42:30.815086+00', '2027-01-01 03:42:31.051242+00', 'done', true, false, DEFAULT, 1, 1, '\x0801220c0801100118b51420fb1d280a', 0, '', '', '\x0aee020a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d124b0a05647261667410011800220210122a124e656420776f726b7320666f72204669722e3a016d52233a0908011a054e6f7465735a090a034e6564120210035a0b0a034669721204080e10111a034e65641a034669722aef010a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d100442320a1228776f726b73466f72204e65642046697229121c321a0a0a0a08776f726b73466f720a050a034e65640a050a034669724a29080112235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e74657874620346697262034e6564620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f7212040801100130013a0c0801100118b51420fb1d280a420100', 9, 0, '', NULL, NULL, '{9}', false, NULL),
	(1, '596aecb4-a3ae-4785-841a-a139152fdfc8', 7, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'parsed', 2, '\x9727442b120b0bde20921e84653bc401', 6, 2, 'tester', '2027-01-01 03:42:30.479348+00', '2027-01-01 03:42:30.798318+00', 'done', false, false, DEFAULT, 2, 2, '\x0801220c0801100118b91420811e280a', 0, '', '', '\x0a9e030a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d127b0a067061727365641002180122040809101b2a12556d6120776f726b7320666f7220456c6d2e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0b0a03556d6112040809100c5a0b0a03456c6d12040817101a1a03556d611a03456c6d2aef010a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d100442320a1228776f726b73466f7220556d6120456c6d29121c321a0a0a0a08776f726b73466f720a050a03556d610a050a03456c6d4a29080112235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203456c6d620d50656f706c65436f6e746578746203556d61620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72121e080210011a181204080210071a0553746166662209612068656164696e6730013a0c0801100118b91420811e280a420100', 0, 1, '', NULL, NULL, '{}', false, NULL),
	(1, 'e51a97b6-0606-47da-a159-33a07161e488', 10, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'later', 1, '\x9727442b120b0bde20921e84653bc401', 0, 2, 'tester', '2027-01-01 03:42:32.143585+00', NULL, 'running', false, false, DEFAULT, 2, 1, '\x0801220c0801100118b51420fb1d280a', 0, '', '', NULL, 0, 0, '', NULL, NULL, '{}', false, NULL),
	(1, '628f82e0-7d45-4d31-b602-8c820ae1c852', 2, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'secret', 1, '\x9727442b120b0bde20921e84653bc401', 6, 2, 'tester', '2027-01-01 03:42:28.323024+00', '2027-01-01 03:42:28.611967+00', 'done', true, false, DEFAULT, 1, 1, '\x', 0, '', '', NULL, 3, 0, '', NULL, NULL, '{3}', false, NULL),
	(1, '54610c0b-5e14-47d9-91a3-84122dac3979', 3, 6, 'docs', false, NULL, NULL, 'secret', 2, '\x', 0, NULL, 'tester', '2027-01-01 03:42:28.924468+00', '2027-01-01 03:42:29.240266+00', 'done', false, false, DEFAULT, 0, 0, '\x', 0, '', '', NULL, 4, 0, '', NULL, NULL, '{4}', false, NULL),
	(1, 'b1518e17-8cdf-4c4a-bb5a-803af9cc5a05', 11, 6, 'docs', false, NULL, NULL, 'secret', 2, '\x', 0, NULL, 'tester', '2027-01-01 03:42:32.324978+00', NULL, 'queued', false, false, DEFAULT, 0, 0, '\x', 0, '', '', NULL, 0, 0, '', NULL, NULL, '{}', false, NULL),
	(1, 'c4eb2d08-6324-4635-8d37-b64ae3945629', 9, 1, 'docs', true, '\x0a0e44656661756c74436f6e7465787412016d4001', NULL, 'final', 2, '\x9727442b120b0bde20921e84653bc401', 6, 2, 'tester', '2027-01-01 03:42:31.386392+00', '2027-01-01 03:42:31.735498+00', 'done', false, false, DEFAULT, 1, 1, '\x', 0, '', '', '\x0ad1040a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d124b0a0566696e616c10021800220210122a124e656420776f726b7320666f72204669722e3a016d52233a0908011a054e6f7465735a090a034e6564120210035a0b0a034669721204080e10111a034e65641a034669722ad0030a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d10043a6e089b021a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d22320a1228776f726b73466f72204e65642046697229121c321a0a0a0a08776f726b73466f720a050a034e65640a050a034669722a0e44656661756c74436f6e74657874300142320a1228776f726b73466f72204e65642046697229121c321a0a0a0a08776f726b73466f720a050a034e65640a050a034669724a9901080112235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d18043a6e089b021a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d22320a1228776f726b73466f72204e65642046697229121c321a0a0a0a08776f726b73466f720a050a034e65640a050a034669722a0e44656661756c74436f6e7465787430015801620b436f7265436f6e74657874620e44656661756c74436f6e74657874620346697262034e6564620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72300112040801100130013a00420100', 0, 1, '', NULL, NULL, '{}', false, NULL);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.migrations VALUES
	(1, 'reading', '2027-01-01T03:42:26.476196154Z', '593895174704000052'),
	(2, 'units', '2027-01-01T03:42:26.479506643Z', '13520888556660817006'),
	(3, 'moves', '2027-01-01T03:42:26.495109359Z', '16415481776040930838');


--
-- Data for Name: notices; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.notices OVERRIDING SYSTEM VALUE VALUES
	(1, 5, 'secret', '', '\x12080a06736563726574', NULL),
	(1, 4, 'secret', '', '\x120a0a067365637265741002', 'd2c076e7-fee2-428d-89fd-38564b544d02');


--
-- Data for Name: paces; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--



--
-- Data for Name: parts; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.parts VALUES
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 0, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 4, false, '\x121c08011a181204080210071a0553746166662209612068656164696e673001', false),
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 2, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 4, false, '\x0ab8010a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1280010a056e6f746573100218022204081d10312a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081d10205a0d0a0542697263681204082b10301a045a6fc3ab1a0542697263681204080110013001', false),
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 3, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 4, false, '\x0aab010a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d127a0a056e6f746573100218032204083210442a12437920776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0243791204083210345a0c0a0441636d651204083f10431a0243791a0441636d651204080110013001', false),
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 5, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 4, false, '\x0a8b010a1b5b2870696c6f74204469292044656661756c74436f6e746578745d12680a056e6f7465731002180522040850105e2a0e446920697320612070696c6f742e3a016d4211756e64657220e2809c5374616666e2809d522f120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0244691204085010521a0244691204080110013001', false),
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 1, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 6, false, '\x0aaf010a245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d127c0a056e6f7465731002180122040809101c2a1348616c20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523e120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0b0a0348616c12040809100c5a0c0a0441636d6512040817101b1a0348616c1a0441636d6512040801100130013a0c0801100118b91420811e280a', false),
	(1, 'notes', '\x9727442b120b0bde20921e84653bc401', 2, 4, 'c34bc174-ee38-4c43-a97c-ab8f9748599c', 6, false, '\x123108011a2d080412040845104f1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f206661637430013a0c0801100118cb1420961e280a', false),
	(1, 'parsed', '\x9727442b120b0bde20921e84653bc401', 2, 0, '596aecb4-a3ae-4785-841a-a139152fdfc8', 6, false, '\x121c08011a181204080210071a0553746166662209612068656164696e673a00', false),
	(1, 'parsed', '\x9727442b120b0bde20921e84653bc401', 2, 1, '596aecb4-a3ae-4785-841a-a139152fdfc8', 6, false, '\x0aac010a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d127b0a067061727365641002180122040809101b2a12556d6120776f726b7320666f7220456c6d2e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0b0a03556d6112040809100c5a0b0a03456c6d12040817101a1a03556d611a03456c6d12040801100130013a0c0801100118b91420811e280a', false),
	(1, 'final', '\x9727442b120b0bde20921e84653bc401', 2, 0, 'c4eb2d08-6324-4635-8d37-b64ae3945629', 6, false, '\x0a7c0a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d124b0a0566696e616c10021800220210122a124e656420776f726b7320666f72204669722e3a016d52233a0908011a054e6f7465735a090a034e6564120210035a0b0a034669721204080e10111a034e65641a034669721204080110013001', false),
	(1, 'later', '\x9727442b120b0bde20921e84653bc401', 1, 0, 'e51a97b6-0606-47da-a159-33a07161e488', 6, false, '\x0a7c0a235b28776f726b73466f72204a6f2041636d65292044656661756c74436f6e746578745d124b0a056c6174657210011800220210122a124a6f20776f726b7320666f722041636d652e3a016d52233a0908011a054e6f7465735a080a024a6f120210025a0c0a0441636d651204080d10111a024a6f1a0441636d6512040801100130013a0c0801100118b51420fb1d280a', false);


--
-- Data for Name: passages; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.passages VALUES
	(1, 'notes', 0, 0, '# Staff

Hal works for Acme. Zoë works for Birch. Cy works for Acme. It rained. Di is a pilot.', 'Staff', '''@1'' ''acm'':5,13 ''birch'':9 ''cy'':10 ''di'':16 ''hal'':2 ''pilot'':19 ''rain'':15 ''staff'':1 ''work'':3,7,11 ''zoe'':6', '\x'),
	(1, 'parsed', 0, 0, '# Staff

Uma works for Elm.', 'Staff', '''@1'' ''elm'':5 ''staff'':1 ''uma'':2 ''work'':3', '\x'),
	(1, 'final', 0, 0, 'Ned works for Fir.', '', '''@1'' ''fir'':4 ''ned'':1 ''work'':2', '\x'),
	(1, 'later', 0, 0, 'Jo works for Acme. Max works for Acme.', '', '''@1'' ''acm'':4,8 ''jo'':1 ''max'':5 ''work'':2,6', '\x');


--
-- Data for Name: requests; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.requests VALUES
	(1, 'm7pcU6BUXgyAGEuU docs', '\xf73fbfb516665954ed4f890714b6f96c95b073a024c3425460a22e99203a3b71', '\x0a220a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', NULL, '2027-01-01 03:42:26.592415+00'),
	(1, 'm7pcU6BUXgyAGEuU first', '\xbc39387d5fe178d175635e1e28ab5fd4ca934f5b671e3ebfd1c76eebfdb16616', '\x0a310a056e6f74657310011801222437633236646161642d333966322d346565312d626135652d333831646332616435656231', NULL, '2027-01-01 03:42:27.026126+00'),
	(1, 'm7pcU6BUXgyAGEuU secret', '\x31d2347592860619db176d8837604dd4f5367fa4bb03cba1ef971b39be1e74ef', '\x0a320a0673656372657410011801222436323866383265302d376434352d346433312d623630322d386338323061653163383532', NULL, '2027-01-01 03:42:28.323024+00'),
	(1, 'm7pcU6BUXgyAGEuU 43c8aaf3-1786-48b0-95fb-2aeb317e2696', '\xb20fa9356918148fbc65726351171a13b8a92a819111ff148b00ca26544f3aa6', '\x0a2b0a06736563726574100318022204646f63734a06746573746572520c08a4c1dcd90610a086e9b8035a0161122435343631306330622d356531342d343764392d393161332d383431323264616333393739', NULL, '2027-01-01 03:42:28.924468+00'),
	(1, 'm7pcU6BUXgyAGEuU second', '\xd4f989678901effa2ea9fb7172da5b135423d0321141c653f1c25cd486e18ed0', '\x0a310a056e6f74657310021801222463333462633137342d656533382d346334332d613937632d616238663937343835393963', NULL, '2027-01-01 03:42:29.328877+00'),
	(1, 'm7pcU6BUXgyAGEuU 7a02421c-b7fe-40c1-b1b2-0871885b862c', '\xc3b86de20f25ff9602bf8a2ad2987315b085e468afb32ffe0f03f863beb6870e', '\x0a5a0a2462333530653739372d303633302d343266392d623436322d363930366430343330633165100132067465737465723a0c08a5c1dcd90610c0fa96e9026a140a028502120b52656e616d65206865722e1a016d8001029a0100', NULL, '2027-01-01 03:42:29.757448+00'),
	(1, 'm7pcU6BUXgyAGEuU older', '\x278b55e346003c5be483b37dc3ed3c68f86ea83bc23701f561bb1807463aaea6', '\x0a320a0670617273656410011801222430363262373431612d336336372d343962352d386563352d336162656433393664396634', NULL, '2027-01-01 03:42:30.155729+00'),
	(1, 'm7pcU6BUXgyAGEuU newer', '\xf287b2a8d363a34d09a4a58e3075b0871a3c405820dfac4e37389c3f1099ae95', '\x0a320a0670617273656410021801222435393661656362342d613361652d343738352d383431612d613133393135326664666338', NULL, '2027-01-01 03:42:30.479348+00'),
	(1, 'm7pcU6BUXgyAGEuU draft', '\xca5d912d10f1c1fd27b93383ec5833a9149c83f293fddfa86ed361c426b5272f', '\x0a310a05647261667410011801222433316638376463372d663937342d343935622d626664322d353763393933613334356635', NULL, '2027-01-01 03:42:30.815086+00'),
	(1, 'm7pcU6BUXgyAGEuU final', '\x10398276df47dadb5713b239571562c6b90850c9c9e1c2466ddc418d1bc4a95a', '\x0a380a0566696e616c10021801222463346562326430382d363332342d343633352d386433372d62363461653339343536323932056472616674', NULL, '2027-01-01 03:42:31.386392+00'),
	(1, 'm7pcU6BUXgyAGEuU half', '\x4c72d2c52425b96414b34644d463da29ae7ed1d14d0195a5e46919495d804e27', '\x0a310a056c6174657210011801222465353161393762362d303630362d343764612d613135392d333361303731363165343838', NULL, '2027-01-01 03:42:32.143585+00'),
	(1, 'm7pcU6BUXgyAGEuU bc457901-187e-4917-924f-6b6223226760', '\x9d04f6cad59262b489a97858d796fe81f98bbbd3784ccc9a6506f5d0567a33bf', '\x0a2b0a06736563726574100318022204646f63734a06746573746572520c08a8c1dcd90610d08afb9a015a0161122462313531386531372d386364662d346334612d626235612d383033616639636335613035', NULL, '2027-01-01 03:42:32.324978+00');


--
-- Data for Name: slots; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.slots VALUES
	('\x12e73f8a929e4c657734edbdad32c886c01f3d0dc44d5134a5d8194c367e9767', 1, '9fa25057-eeb7-414c-b871-b4330aefed92', '395c79f0-8586-402b-a0ca-5686364320f2', '2027-01-01 03:42:47.307003+00');


--
-- Data for Name: sources; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.sources VALUES
	(1, 'docs', '\x0a04646f6373100118e80722150a0e44656661756c74436f6e7465787412016d4001', false);


--
-- Data for Name: spending; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.spending VALUES
	('default', '2027-01-01', 40359, 10000000);


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--



--
-- Data for Name: work; Type: TABLE DATA; Schema: lectern_reader; Owner: -
--

INSERT INTO lectern_reader.work VALUES
	(1, '87f4ce2c-5a2b-402d-91c4-9d2c1f8fb5f5', 'ask m', 'e51a97b6-0606-47da-a159-33a07161e488', NULL, true, 0, 1, 0, 0, true, '2027-01-01 03:42:32.479425+00'),
	(1, '7670817d-6799-4633-bd2f-dac14d611e3b', 'tend', 'b1518e17-8cdf-4c4a-bb5a-803af9cc5a05', NULL, false, 0, 1, 0, 0, true, '2027-01-01 03:42:32.479425+00');


--
-- Data for Name: anchors; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.anchors VALUES
	(1, 'parsed', '\x442e07343ae876156ae8ee508a7bfa13', '\x32b8c3d0f14c663bd1065f719db97c91');


--
-- Data for Name: applications; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.applications VALUES
	(1, '4defe17a-1320-4127-b0ea-c70fea3e5239', 1, 'tester', 0, true, 5, true, '{1,2}', '{}', '', '', NULL),
	(1, '63ba1551-8bba-4cfd-bed4-7c97d5d70205', 3, 'tester', 0, true, 7, true, '{1}', '{}', '', '', NULL),
	(1, 'a38149e6-a004-4413-b5fd-423d9fa7be09', 2, 'tester', 0, true, 6, true, '{3}', '{}', '', '', 7),
	(1, 'ec568aa6-35ea-4831-83be-e625a4de9825', 9, 'tester', 0, true, 11, true, '{1}', '{}', '', '', NULL),
	(3, '197ff2c6-4651-4216-a73f-40b86518d179', 1, 'tester', 0, false, 0, false, '{}', '{}', '', '', NULL);


--
-- Data for Name: bases; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.bases VALUES
	(1, 'default@1'),
	(3, 'busy@3');


--
-- Data for Name: batch_rows; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.batch_rows VALUES
	(1, 1, 9, 1, 2);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.batches VALUES
	(1, 1, true);


--
-- Data for Name: common_migrations; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.common_migrations VALUES
	(1, 'common', '2027-01-01T03:42:26.293524578Z', '15287851386098172943');


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.decisions VALUES
	(1, 1, 2, 2, 4, 'tester', '2027-01-01 03:42:27.555019+00', '', false, '[(worksFor Zoë Alder) DefaultContext]', 0),
	(1, 1, 3, 2, 2, 'tester', '2027-01-01 03:42:27.687646+00', 'not so', false, '[(worksFor Cy Acme) DefaultContext]', 0),
	(1, 1, 1, 2, 1, 'tester', '2027-01-01 03:42:27.753534+00', '', false, '[(worksFor Bo Acme) DefaultContext]', 0),
	(1, 1, 2, 4, 1, 'tester', '2027-01-01 03:42:27.794428+00', '', false, '[(worksFor Zoë Alder) DefaultContext]', 0),
	(1, 2, 3, 2, 1, 'tester', '2027-01-01 03:42:28.149271+00', '', false, '[(sings Fay) SalesContext]', 0),
	(1, 2, 1, 2, 1, 'tester', '2027-01-01 03:42:28.298236+00', '', false, '[(worksFor Fay Acme) DefaultContext]', 0),
	(1, 3, 1, 2, 1, 'tester', '2027-01-01 03:42:28.747047+00', '', false, '[(worksFor Gil Cedar) DefaultContext]', 0),
	(1, 9, 1, 2, 1, 'tester', '2027-01-01 03:42:31.161847+00', '', true, '[(worksFor Ned Fir) DefaultContext]', 0),
	(3, 1, 1, 2, 1, 'tester', '2027-01-01 03:42:32.081905+00', '', false, '[(sings Lou) DefaultContext]', 0);


--
-- Data for Name: documents; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.documents VALUES
	(1, 'notes', 2, NULL, true),
	(1, 'parsed', 2, NULL, true),
	(1, 'draft', 2, NULL, true),
	(1, 'final', 2, NULL, true),
	(1, 'secret', 2, 2, true);


--
-- Data for Name: examples; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.examples OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'DefaultContext', 'worksFor', false, 1, 'notes', 9),
	(1, 2, 'DefaultContext', 'worksFor', true, 1, 'notes', 28);


--
-- Data for Name: feeds; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.feeds VALUES
	(1, 38),
	(3, 5);


--
-- Data for Name: follows; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.follows VALUES
	(1, 12, 12, false),
	(3, 1, 1, false);


--
-- Data for Name: gap_months; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.gap_months VALUES
	(1, 'quokka', '2027-01-01', 1, 1, 1),
	(1, 'pilot', '2027-01-01', 7, 2, 2);


--
-- Data for Name: gap_recording; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.gap_recording VALUES
	(1);


--
-- Data for Name: gap_records; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.gap_records VALUES
	(1, '35a78a03-cac7-f479-5efc-667973612f77', 'quokka', 1, '89955ed8-8ef3-40c3-b4fb-c77ce59987c1', false, 'DefaultContext', NULL, 0, '2027-01-01 03:42:27.001839+00'),
	(1, '261b40b5-c729-aaad-c74f-94064bb43ea5', 'pilot', 7, 'notes@1#5', false, 'DefaultContext', 'notes', 1, '2027-01-01 03:42:27.361209+00'),
	(1, '0e9a9545-45d3-c5ec-606a-d97c0b762784', 'pilot', 7, 'notes@2#5', false, 'DefaultContext', 'notes', 2, '2027-01-01 03:42:29.592238+00');


--
-- Data for Name: gap_totals; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.gap_totals VALUES
	(1, 'quokka', 1, 1),
	(1, 'pilot', 2, 2);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.migrations VALUES
	(1, 'review', '2027-01-01T03:42:26.326639696Z', '13923655769650825531'),
	(2, 'surroundings', '2027-01-01T03:42:26.329392046Z', '2791664470065166130'),
	(3, 'batches', '2027-01-01T03:42:26.346166491Z', '8329178096713835848'),
	(4, 'identities', '2027-01-01T03:42:26.349295326Z', '16978201894730629785');


--
-- Data for Name: named_models; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.named_models VALUES
	(1, 'm'),
	(1, ''),
	(3, '');


--
-- Data for Name: proposals; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.proposals VALUES
	(1, 8, 'parsed', 'lectern-reader', 'docs', '2027-01-01 03:42:30.389027+00', '\x08011001', false, '{}', 0, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 2, 31),
	(1, 2, 'By hand', 'tester', '', '2027-01-01 03:42:27.993921+00', NULL, false, '{}', 0, NULL, 3, 3, '{}', '', '', 'tester', '-infinity', 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 10, 15),
	(1, 5, 'notes', 'lectern-reader', 'docs', '2027-01-01 03:42:29.623434+00', '\x080610041a181204080210071a0553746166662209612068656164696e671a2d080412040845104f1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f2066616374', false, '{}', 0, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 1, 4, 25),
	(1, 3, 'secret', 'lectern-reader', 'docs', '2027-01-01 03:42:28.591386+00', NULL, false, '{}', 0, NULL, 3, 3, '{}', '', '', 'tester', '-infinity', 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 6, 21),
	(1, 6, 'rewrite: Rename her.', 'lectern-reader', '', '2027-01-01 03:42:29.843807+00', NULL, true, '{"\\x088502121d5b28706572736f6e20457665292044656661756c74436f6e746578745d"}', 0, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 1, 4, 27),
	(1, 4, 'secret', 'lectern-reader', 'docs', '2027-01-01 03:42:29.229221+00', NULL, false, '{}', 0, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 2, 23),
	(1, 1, 'notes', 'lectern-reader', 'docs', '2027-01-01 03:42:27.379476+00', '\x080610041a181204080210071a0553746166662209612068656164696e671a2d080412040844104e1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f2066616374', false, '{}', 0, NULL, 5, 5, '{}', '', '', 'tester', '-infinity', 0, 0, 1, 3, 1, 0, 1, 0, 2, 0, 0, 17, 9),
	(1, 10, 'undo: batch 1', 'tester', '', '2027-01-01 03:42:31.805567+00', NULL, false, '{}', 11, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 2, 38),
	(1, 7, 'undo: By hand', 'tester', '', '2027-01-01 03:42:30.087064+00', NULL, false, '{}', 6, NULL, 1, 1, '{}', '', '', '', '-infinity', 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 2, 4, 29),
	(1, 9, 'final', 'lectern-reader', 'docs', '2027-01-01 03:42:31.036254+00', '\x08011001', false, '{}', 0, NULL, 2, 2, '{}', '', '', '', '-infinity', 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 5, 36),
	(3, 1, '', 'tester', '', '2027-01-01 03:42:31.925985+00', NULL, false, '{}', 0, NULL, 1, 1, '{}', '', '', 'tester', '-infinity', 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 4, 4),
	(3, 2, '', 'tester', '', '2027-01-01 03:42:32.126156+00', NULL, false, '{}', 0, NULL, 1, 0, '{}', '', '', '', '-infinity', 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 5);


--
-- Data for Name: relays; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.relays VALUES
	(1, '17bba27cdb44477411a7a856e72b673b', '\x0a0964656661756c744031122464326330373665372d666565322d343238642d383966642d3338353634623534346430321a0c120a0a067365637265741002');


--
-- Data for Name: requests; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.requests VALUES
	(1, 'wRwUfvfTTG89qqgN 7c26daad-39f2-4ee1-ba5e-381dc2ad5eb1/0/false', '\xbd9a26d41cd4e13aed5b92cf22673a3430c319dbd73434b91e30d0911db646c8', '\x0a8601080112056e6f7465731a0e6c65637465726e2d726561646572220c08a3c1dcd90610a0b0f9b40128013a0042020804524d080610041a181204080210071a0553746166662209612068656164696e671a2d080412040844104e1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f206661637458046204646f6373', '1', '2027-01-01 03:42:27.379476+00'),
	(1, 'm7pcU6BUXgyAGEuU ba96aeae-a68e-4fcb-915c-48e64a9c61c4', '\xd82bc42a4e0641b09421d28d2c40d1ac4c4bcdfa0ba80e6dbae8fc18d98ff1a0', '\x0ae50208021003180122265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d2a80010a056e6f746573100118022204081c10302a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081c101f5a0d0a0542697263681204082a102f4240080412067465737465721a0c08a3c1dcd90610f8d5d3880232265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d680172265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745da2010e6c65637465726e2d726561646572d201230a045a6fc3ab12045a6fc3ab1a155a6fc3ab2c207768696368206b6e6f777320416461d2010e0a05426972636812054269726368', '1', '2027-01-01 03:42:27.555019+00'),
	(1, 'm7pcU6BUXgyAGEuU 5cfbe8d2-349c-47ab-9178-794ee3b40f99', '\x39b1acde529704a527d9bc8fb91189196d7c6a8689fee9ca6577fdbcbc701e08', '\x0aa00408031003180322235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d2a7a0a056e6f746573100118032204083110432a12437920776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0243791204083110335a0c0a0441636d651204083e10423282020a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d100442450a1228776f726b73466f722043792041636d6529121c321a0a0a0a08776f726b73466f720a040a0243790a060a0441636d651a11437920776f726b7320666f722041636d654a29080112235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e7465787462024379620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f724245080212067465737465721a0c08a3c1dcd90610b0caf2c70222066e6f7420736f32235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d6801a2010e6c65637465726e2d726561646572d201080a02437912024379d2010c0a0441636d65120441636d65', '1', '2027-01-01 03:42:27.687646+00'),
	(1, 'm7pcU6BUXgyAGEuU 496b2ee9-5b07-4b03-9be0-56db5af3f36d', '\xb8ac8bf8f390ca2be299ab4d595c52c9792b34766cece37d0c1810c81006af02', '\x0a980408011003180222235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d2a7a0a056e6f7465731001180122040809101b2a12426f20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a02426f12040809100b5a0c0a0441636d6512040816101a3282020a235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d100442450a1228776f726b73466f7220426f2041636d6529121c321a0a0a0a08776f726b73466f720a040a02426f0a060a0441636d651a11426f20776f726b7320666f722041636d654a29080112235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d18045801620441636d656202426f620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72423d080112067465737465721a0c08a3c1dcd90610b088a8e70232235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d6801a2010e6c65637465726e2d726561646572d201080a02426f1202426fd2010c0a0441636d65120441636d65', '1', '2027-01-01 03:42:27.753534+00'),
	(1, 'm7pcU6BUXgyAGEuU 7c826bac-25df-4791-8b88-91fca3cc8868', '\x4cb2ae370cdb7c300073953fd38839121fcafebba6cf3baa041c0ba09e36b822', '\x0afc0408021005180222265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d2a80010a056e6f746573100118022204081c10302a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081c101f5a0d0a0542697263681204082a102f3294020a265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d1004424e0a1528776f726b73466f72205a6fc3ab20416c64657229121f321d0a0a0a08776f726b73466f720a060a045a6fc3ab0a070a05416c6465721a145a6fc3ab20776f726b7320666f7220416c6465724a2c080112265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d180458016205416c646572620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e7465787462045a6fc3ab620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f724240080112067465737465721a0c08a3c1dcd90610e084e8fa0232265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d680172265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745da2010e6c65637465726e2d726561646572d201230a045a6fc3ab12045a6fc3ab1a155a6fc3ab2c207768696368206b6e6f777320416461d2010e0a05416c6465721205416c646572', '1', '2027-01-01 03:42:27.794428+00'),
	(1, 'm7pcU6BUXgyAGEuU 69746669-c6a3-4797-be87-8c559bf0291d', '\x1adb29f4283d3ff9a72c79e68f82708341a10987955a38816ead3c4c2fa4c746', '\x0a280a2434646566653137612d313332302d343132372d623065612d6337306665613365353233391001', NULL, '2027-01-01 03:42:27.818449+00'),
	(1, 'm7pcU6BUXgyAGEuU ec31037a-7d2b-4069-bfd3-9444140997b3', '\x3be30f908b98807f4f19570e439901023c3acc97d9bf6dfe69b174f8ccade918', '\x0a2e0802120742792068616e641a06746573746572220c08a3c1dcd90610e88ff8d90328013a00420208035803800104', '2', '2027-01-01 03:42:27.993921+00'),
	(1, 'm7pcU6BUXgyAGEuU 195d281a-e316-4a95-ad48-62eaaa9be19e', '\x4e2ea3cc941268c34b28544e57c6cbf41a20a78385a4fd4040f368a997baa239', '\x0acd03080310031802221a5b2873696e677320466179292053616c6573436f6e746578745d32b0020a1a5b2873696e677320466179292053616c6573436f6e746578745d100332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e6729422d0a0b2873696e67732046617929121232100a070a0573696e67730a050a034661791a0a4661793a2073696e67734a540801121a5b2873696e677320466179292053616c6573436f6e746578745d180332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203466179620d50656f706c65436f6e74657874620c53616c6573436f6e74657874620f556e697665727365436f6e74657874620573696e67733a05636f696e734233080112067465737465721a0b08a4c1dcd90610d8e39647321a5b2873696e677320466179292053616c6573436f6e746578745d68028201215b2867656e6c2073696e6773207468696e67292053616c6573436f6e746578745da20106746573746572d2010a0a034661791203466179', '2', '2027-01-01 03:42:28.149271+00'),
	(1, 'm7pcU6BUXgyAGEuU 8295d5a8-fbd2-47d8-aa4a-5d7d29c69c01', '\x189ff45c524f73d75e0553334fcab4bec4ec17f90a474a8e31a4f2797a29eb43', '\x0a280a2461333831343965362d613030342d343431332d623566642d3432336439666137626530391002', NULL, '2027-01-01 03:42:28.171588+00'),
	(1, 'm7pcU6BUXgyAGEuU 0ad1a56e-d6a3-453a-a97b-493a1ac365b2', '\x5c4f5fc9c781724e08b1d809c27e14abcb914997789f9c133d283006fd2bef17', '\x0ab80308011003180222245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d3288020a245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d100442480a1328776f726b73466f72204661792041636d6529121d321b0a0a0a08776f726b73466f720a050a034661790a060a0441636d651a1246617920776f726b7320666f722041636d654a2a080112245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e74657874620e44656661756c74436f6e746578746203466179620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72423e080112067465737465721a0c08a4c1dcd90610e0f09a8e0132245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d6802a20106746573746572d2010a0a034661791203466179d201260a0441636d65120441636d651a1841636d652028426f20776f726b7320666f722041636d6529', '2', '2027-01-01 03:42:28.298236+00'),
	(1, 'm7pcU6BUXgyAGEuU 8a04c67c-a078-4c16-a09c-ce434a84ef72', '\xe22669b70704c1bb724c67bfe84cedf958cc9fd964cc4e3d62f0790f18aea31f', '\x0a280a2436336261313535312d386262612d346366642d626564342d3763393764356437303230351003', NULL, '2027-01-01 03:42:28.768553+00'),
	(1, 'wRwUfvfTTG89qqgN 628f82e0-7d45-4d31-b602-8c820ae1c852/0/false', '\x3247138e888b9b77dfd7ae2b62130fe06ba403353a61e879221575d3e486b8c6', NULL, '3', '2027-01-01 03:42:28.591386+00'),
	(1, 'm7pcU6BUXgyAGEuU 13ee81ec-207a-4950-b8d9-e7e0bfb6847c', '\x268bfa92fc62481898b2bf5e9896d2c0024058065f7ee5a96f18342917c821b3', NULL, '3', '2027-01-01 03:42:28.747047+00'),
	(1, 'wRwUfvfTTG89qqgN 752439e5-40c2-4ab8-bc89-74dc390791df', '\xb3fd7d8113ea0f726a6a0e611058e934594957aed20fa8b5c5b54f2fa056b166', '\x', NULL, '2027-01-01 03:42:28.995718+00'),
	(1, 'wRwUfvfTTG89qqgN bb97bfbc-4411-4a68-a092-a388e1324684', '\xda838839d0e8e7276493181ae01da5d9a5f1af9689e441ecd898adf084c5450d', '\x', NULL, '2027-01-01 03:42:29.145411+00'),
	(1, 'wRwUfvfTTG89qqgN 54610c0b-5e14-47d9-91a3-84122dac3979/withdrawals/false', '\x101bc9bf39222b1e1da0b1e11c69d8e5d840b1032d9ffae52dcda1b0290d0fb2', '\x0a3a080412067365637265741a0e6c65637465726e2d726561646572220b08a5c1dcd9061088c5a66d28013a004202080158016204646f6373800107', '4', '2027-01-01 03:42:29.229221+00'),
	(1, 'wRwUfvfTTG89qqgN c34bc174-ee38-4c43-a97c-ab8f9748599c/0/false', '\x47c97e7f829fa33669d652cc92a5239e98c6242f84d4bf869f3d0102ceeaa702', '\x0a8901080512056e6f7465731a0e6c65637465726e2d726561646572220c08a5c1dcd9061090b2a3a90228013a0042020802524d080610041a181204080210071a0553746166662209612068656164696e671a2d080412040845104f1a0a4974207261696e65642e2217746865206d6f64656c20666f756e64206e6f206661637458026204646f63738001081003', '5', '2027-01-01 03:42:29.623434+00'),
	(1, 'wRwUfvfTTG89qqgN b350e797-0630-42f9-b462-6906d0430c1e', '\xd5728ed7b7b96b010e2a48852decd36ee5dcbe56648eb616a8f4c801f60930ad', '\x0a4508061214726577726974653a2052656e616d65206865722e1a0e6c65637465726e2d726561646572220c08a5c1dcd9061098f2ad920328013a004202080258026801800108', '6', '2027-01-01 03:42:29.843807+00'),
	(1, 'm7pcU6BUXgyAGEuU bf1d6255-9e60-462c-b1d2-f102d233c598', '\xeee190713af7e082c1d1c2141f040827ca489eb6a92873dd752434493a60b88a', '\x0a350807120d756e646f3a2042792068616e641a06746573746572220b08a6c1dcd90610c0fbc12928013a004202080258027006800109', NULL, '2027-01-01 03:42:30.087064+00'),
	(1, 'wRwUfvfTTG89qqgN 062b741a-3c67-49b5-8ec5-3abed396d9f4/0/false', '\x7f82003becfdd84eb7ea7b3244e3aa38b02fd4e265a3c768951161faad76cbd2', '\x0a41080812067061727365641a0e6c65637465726e2d726561646572220c08a6c1dcd90610b8a9c0b90128013a004202080152040801100158016204646f637380010a', '8', '2027-01-01 03:42:30.389027+00'),
	(1, 'wRwUfvfTTG89qqgN 596aecb4-a3ae-4785-841a-a139152fdfc8/0/true', '\xd0ea932e11230d4035112919a5f1b7ab71c3a4cf0499c24dd3c91ba02bea8f99', '\x1001', NULL, '2027-01-01 03:42:30.792033+00'),
	(1, 'wRwUfvfTTG89qqgN 31f87dc7-f974-495b-bfd2-57c993a345f5/0/false', '\x8407ce656992ec1701c0f5cb58043fe95feb8974dc1733f87c67391efa046c08', '\x0a3f0809120564726166741a0e6c65637465726e2d726561646572220b08a7c1dcd90610b0e2a41128013a004202080152040801100158016204646f637380010a', '9', '2027-01-01 03:42:31.036254+00'),
	(1, 'm7pcU6BUXgyAGEuU 3272fd2d-e2a6-42ae-83f3-41fee3704498', '\xea2fea4e47f424a021d68326132dd041f924a7012d36986d4ade9c842c32b2b2', '\x08011001', NULL, '2027-01-01 03:42:31.161847+00'),
	(1, 'm7pcU6BUXgyAGEuU 3467f857-03b7-496d-93f9-3fa692ba78ad', '\x91e5d3b2dd0db2b9f42e2df03e6fc7d808f116b10715f3d639e132df601e71d6', '\x0a2465633536386161362d333565612d343833312d383362652d6536323561346465393832351001', NULL, '2027-01-01 03:42:31.18627+00'),
	(1, 'wRwUfvfTTG89qqgN a46838cd-d121-4db2-bfc2-e4af10ddb344', '\xec0c69fb97b07207db7d165efe036ccc41459465f95643fffef1515c5ce6103f', '\x', NULL, '2027-01-01 03:42:31.449593+00'),
	(1, 'wRwUfvfTTG89qqgN c4eb2d08-6324-4635-8d37-b64ae3945629/0/false', '\x2f1a0115690b47ad8f187a4d7e78fb1535c775a5eae15338c5c4836497d50679', '\x1001', NULL, '2027-01-01 03:42:31.728508+00'),
	(1, 'm7pcU6BUXgyAGEuU d89d3d17-c573-4263-ac61-e32d208f39f6', '\x7c6d82cfbf18a1e644c6a66549b96e1a21561135bf9e4b685a6ad5214a673c0e', '\x1236080a120d756e646f3a20626174636820311a06746573746572220c08a7c1dcd9061098f48f800328013a00420208015801700b80010c', NULL, '2027-01-01 03:42:31.805567+00'),
	(3, 'm7pcU6BUXgyAGEuU a4a35bec-c942-4fdb-bcea-2dc38fa4206e', '\x070c1130a476d40fd864b58721426ef3d2246189c2c2669a07e0a3547bd3951e', '\x0a2208011a06746573746572220c08a7c1dcd90610e8d1c5b90328013a00420208015801', '1', '2027-01-01 03:42:31.925985+00'),
	(3, 'm7pcU6BUXgyAGEuU 0e9949fc-a5bc-469e-a0af-eb688a9bac95', '\x6b836f95fed94044b166c3b30c20f191c9e79db3fa3709582cb60d4408698863', '\x0a9403080110031802221c5b2873696e6773204c6f75292044656661756c74436f6e746578745d3297020a1c5b2873696e6773204c6f75292044656661756c74436f6e746578745d100332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e6729422d0a0b2873696e6773204c6f7529121232100a070a0573696e67730a050a034c6f751a0a4c6f753a2073696e67734a560801121c5b2873696e6773204c6f75292044656661756c74436f6e746578745d180332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e7465787462034c6f75620f556e697665727365436f6e74657874620573696e67733a05636f696e734235080112067465737465721a0b08a8c1dcd90610e88a8727321c5b2873696e6773204c6f75292044656661756c74436f6e746578745d6801a20106746573746572d2010a0a034c6f7512034c6f75', '1', '2027-01-01 03:42:32.081905+00'),
	(3, 'm7pcU6BUXgyAGEuU 4a9e54cf-a2b3-4a44-8ff6-f07d482874c0', '\x633626b8da9c7be9208387c0a868375776293a68da8205f5dbbb1a5e6eae93dd', '\x0a280a2431393766663263362d343635312d343231362d613733662d3430623836353138643137391001', NULL, '2027-01-01 03:42:32.113421+00'),
	(3, 'm7pcU6BUXgyAGEuU 5e6b0f0f-0c11-44ec-a731-c02832a8e81d', '\x63a04682e4c82cd7f934eafe2a8f850cf8f820080b18e63197ab161d3dde118e', '\x0a2408021a06746573746572220b08a8c1dcd90610e0f9933c28013a00420208015801800101', '2', '2027-01-01 03:42:32.126156+00'),
	(1, 'wRwUfvfTTG89qqgN d2c076e7-fee2-428d-89fd-38564b544d02', '\x51b30da066fb5762d3f6c4b6fc86c1e5c948d6c5c757cc9cc62a9008f20d8042', '\x', NULL, '2027-01-01 03:42:32.431054+00');


--
-- Data for Name: rows; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.rows VALUES
	(1, 1, 4, 2, 'open', false, '2027-01-01 03:42:27.379476+00', '\x0a1b5b2870696c6f74204469292044656661756c74436f6e746578745d12680a056e6f746573100118052204084f105d2a0e446920697320612070696c6f742e3a016d4211756e64657220e2809c5374616666e2809d522f120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0244691204084f1051', 'docs', 'notes', 'm', 1, 1, 79, false, '\xb42583854026cf99fbb6f9bc260522df', NULL, DEFAULT, NULL, '{}', '{Di,pilot}', '{pilot}', false, '\x0a1b5b2870696c6f74204469292044656661756c74436f6e746578745d100332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e6729422a0a0a2870696c6f74204469291211320f0a070a0570696c6f740a040a0244691a0944693a2070696c6f744a550801121b5b2870696c6f74204469292044656661756c74436f6e746578745d180332320a0570696c6f7410011a09707265646963617465220870726f70657274792a122867656e6c2070696c6f74207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e7465787462024469620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620570696c6f74', '\x', '{#1b845f73aea9c874,#4155083e0290a6c4,#b5f6e0475833c902,#bf9b33471a7ba89b,#c3f84069e1552c63,Di}', '{#1b845f73aea9c874,#4155083e0290a6c4,#5a56fb825ab8d3f4,#c3f84069e1552c63,CoreContext,DefaultContext,Di,PeopleContext,UniverseContext,i#di,pilot}', 3, 3, '{}', 1, '{coins}', DEFAULT, '', NULL, 0, '\x8005d0fbe1f7e967d547c18dfb6cf11a', 'lectern-reader', false, false, false, true, '\x770f1d43a14d015ddfe667dd6567eaa8', NULL, '\x0a080a02446912024469'),
	(1, 1, 3, 3, 'rejected', false, '2027-01-01 03:42:27.379476+00', '\x0a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d127a0a056e6f746573100118032204083110432a12437920776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a0243791204083110335a0c0a0441636d651204083e1042', 'docs', 'notes', 'm', 1, 1, 49, false, '\x42c1e3f9b934cadb7b7a222fa18bf90a', NULL, DEFAULT, NULL, '{}', '{Acme,Cy,worksFor}', '{worksFor}', false, '\x0a235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d100442450a1228776f726b73466f722043792041636d6529121c321a0a0a0a08776f726b73466f720a040a0243790a060a0441636d651a11437920776f726b7320666f722041636d654a29080112235b28776f726b73466f722043792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e7465787462024379620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#264860eba7b8d41e,#2c273137f3854b29,#2fadcb39d7bebcf5,#902c6077ee2adf2e,#b0b4258e3a66ee85,#b581e40a8078b27b,#f00cccdb81a6f296}', '{#020839a00ac3ed39,#b0b4258e3a66ee85,Acme,CoreContext,Cy,DefaultContext,PeopleContext,UniverseContext,i#acme,i#cy,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, '\x5405bb92377e9e3325dac81a85d12978', 'lectern-reader', false, false, false, false, '\x1f0f9867ac917e01fd96afa875d5098c', NULL, '\x0a080a024379120243790a0c0a0441636d65120441636d65'),
	(1, 1, 1, 5, 'applied', true, '2027-01-01 03:42:27.379476+00', '\x0a235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d127a0a056e6f7465731001180122040809101b2a12426f20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a02426f12040809100b5a0c0a0441636d6512040816101a', 'docs', 'notes', 'm', 1, 1, 9, false, '\xa854eab7a83b764599985b008ee2078e', NULL, DEFAULT, NULL, '{}', '{Acme,Bo,worksFor}', '{worksFor}', false, '\x0a235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d100442450a1228776f726b73466f7220426f2041636d6529121c321a0a0a0a08776f726b73466f720a040a02426f0a060a0441636d651a11426f20776f726b7320666f722041636d654a29080112235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d18045801620441636d656202426f620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#2c273137f3854b29,#2fadcb39d7bebcf5,#8271a0ded7bc2d44,#902c6077ee2adf2e,#b581e40a8078b27b,#d338a4a4fbbfaab9,#ded745b221097ff6}', '{#00c98e60e52dc8dd,#8271a0ded7bc2d44,Acme,Bo,CoreContext,DefaultContext,PeopleContext,UniverseContext,i#acme,i#bo,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', '4defe17a-1320-4127-b0ea-c70fea3e5239', 277, '\x05b61c527a78c909545b4e63c72cb507', 'lectern-reader', false, false, false, false, '\x3ad421e028f95efd810098994eb90b31', NULL, '\x0a080a02426f1202426f0a0c0a0441636d65120441636d65'),
	(1, 7, 2, 2, 'open', false, '2027-01-01 03:42:30.087064+00', '\x2233089802121a5b2873696e677320466179292053616c6573436f6e746578745d1a0e46617920697320612073696e677322029802', '', '', '', 1, 1, 9223372036854775807, true, NULL, NULL, DEFAULT, NULL, '{}', '{Fay,sings}', '{sings}', false, '\x10044a04080118045801', '\x', '{#018f8c822a885ea2,#0a2213dd3bfb502d,#277b2741ad491e3c,#9c83c53626ef9717,#c3f7d0a9ccb94504,#dcaff63ef6862f8d,#e0b52231cfe47ad0,Fay}', '{#9c83c53626ef9717,Fay,sings}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, false, NULL, NULL, '\x'),
	(1, 8, 1, 2, 'open', false, '2027-01-01 03:42:30.389027+00', '\x0a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d124c0a0670617273656410011800220210122a12556d6120776f726b7320666f7220456c6d2e3a016d52233a0908011a054e6f7465735a090a03556d61120210035a0b0a03456c6d1204080e1011', 'docs', 'parsed', 'm', 1, 1, 0, false, '\x12bf9c5372e5bcce5dbb2ff12c26c4b9', NULL, DEFAULT, NULL, '{}', '{Elm,Uma,worksFor}', '{worksFor}', false, '\x0a235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d100442450a1228776f726b73466f7220556d6120456c6d29121c321a0a0a0a08776f726b73466f720a050a03556d610a050a03456c6d1a11556d6120776f726b7320666f7220456c6d4a29080112235b28776f726b73466f7220556d6120456c6d292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203456c6d620d50656f706c65436f6e746578746203556d61620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#1010bdd06bd2a935,#2fadcb39d7bebcf5,#46d62a8cb91ebee5,#7485a47f9f75d36a,#7e073f20e2df7a40,#902c6077ee2adf2e,#e4d254f8f45761e5}', '{#46d62a8cb91ebee5,#fd3ad5111c8f5e62,CoreContext,DefaultContext,Elm,PeopleContext,Uma,UniverseContext,i#elm,i#uma,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, '\x3b41f9db83702dfba73722f9ba516db5', 'lectern-reader', false, false, false, false, '\x2939ce511dca3bd4db65e890b31ded6d', NULL, '\x0a0a0a03556d611203556d610a0a0a03456c6d1203456c6d'),
	(1, 9, 1, 5, 'applied', false, '2027-01-01 03:42:31.036254+00', '\x0a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d124b0a0566696e616c10011800220210122a124e656420776f726b7320666f72204669722e3a016d52233a0908011a054e6f7465735a090a034e6564120210035a0b0a034669721204080e1011', 'docs', 'final', 'm', 1, 1, 0, false, '\xd48e4792ef086b61761671c2e12bab0b', NULL, DEFAULT, NULL, '{}', '{Fir,Ned,worksFor}', '{worksFor}', false, '\x0a235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d100442450a1228776f726b73466f72204e65642046697229121c321a0a0a0a08776f726b73466f720a050a034e65640a050a034669721a114e656420776f726b7320666f72204669724a29080112235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e74657874620346697262034e6564620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#0474608184fb895e,#2fadcb39d7bebcf5,#47c522fb5288b187,#6b72e4f7a7a365fe,#902c6077ee2adf2e,#c5094bc1b91e94a0,#c8ff7839786c3ea0}', '{#4e8847567ff64584,#c5094bc1b91e94a0,CoreContext,DefaultContext,Fir,Ned,PeopleContext,UniverseContext,i#fir,i#ned,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', 'ec568aa6-35ea-4831-83be-e625a4de9825', 283, '\x8a4ce878ff440a968eec731aa2b1d07f', 'lectern-reader', false, false, false, false, '\x5ec187949b662875e5f1545038d8971d', NULL, '\x0a0a0a034e656412034e65640a0a0a034669721203466972'),
	(1, 10, 1, 2, 'open', false, '2027-01-01 03:42:31.805567+00', '\x223f089b0212235b28776f726b73466f72204e656420466972292044656661756c74436f6e746578745d1a114e656420776f726b7320666f722046697222029b02', '', '', '', 1, 1, 9223372036854775807, true, NULL, NULL, DEFAULT, NULL, '{}', '{Fir,Ned,worksFor}', '{worksFor}', false, '\x10044a04080118045801', '\x', '{#0474608184fb895e,#0a959ce44419d281,#27c2fde4e48e4beb,#2fadcb39d7bebcf5,#47c522fb5288b187,#6b72e4f7a7a365fe,#902c6077ee2adf2e,#a336b215a80d7fe5,#c5094bc1b91e94a0,#c8ff7839786c3ea0}', '{#c5094bc1b91e94a0,Fir,Ned,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, false, NULL, NULL, '\x'),
	(3, 2, 1, 1, 'open', false, '2027-01-01 03:42:32.126156+00', '\x0a245b2867656e6c2073696e676572207468696e67292044656661756c74436f6e746578745d', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{}', '{genl,singer,thing}', '{genl}', true, NULL, '\x', '{}', '{}', 0, NULL, NULL, NULL, '{}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, false, NULL, NULL, '\x'),
	(1, 1, 2, 7, 'applied', false, '2027-01-01 03:42:27.379476+00', '\x0a265b28776f726b73466f72205a6fc3ab204269726368292044656661756c74436f6e746578745d1280010a056e6f746573100118022204081c10302a155a6fc3ab20776f726b7320666f722042697263682e3a016d4211756e64657220e2809c5374616666e2809d5240120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0c0a045a6fc3ab1204081c101f5a0d0a0542697263681204082a102f', 'docs', 'notes', 'm', 1, 1, 28, false, '\xcfc16f3d6a7adccea5bc385c74cd935c', '[(worksFor Zoë Alder) DefaultContext]', DEFAULT, NULL, '{}', '{Alder,Zoë,worksFor}', '{worksFor}', false, '\x0a265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d1004424e0a1528776f726b73466f72205a6fc3ab20416c64657229121f321d0a0a0a08776f726b73466f720a060a045a6fc3ab0a070a05416c6465721a145a6fc3ab20776f726b7320666f7220416c6465724a2c080112265b28776f726b73466f72205a6fc3ab20416c646572292044656661756c74436f6e746578745d180458016205416c646572620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e7465787462045a6fc3ab620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#2b841baddf529705,#2fadcb39d7bebcf5,#3fd390c4796293b3,#539d57e258a4ab56,#902c6077ee2adf2e,#9b020f34ae0f0922,#ab3d460982f5a93f}', '{#4d4c8f0d8761368c,#8882951bba018aa6,#ab3d460982f5a93f,Alder,CoreContext,DefaultContext,PeopleContext,UniverseContext,Zoë,i#alder,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', '4defe17a-1320-4127-b0ea-c70fea3e5239', 278, '\x7159844b9c3eb9d45a91855be58f4073', 'lectern-reader', false, false, false, false, '\x49e462b758bf19f46c69fea37aa58866', NULL, '\x0a230a045a6fc3ab12045a6fc3ab1a155a6fc3ab2c207768696368206b6e6f7773204164610a0e0a05416c6465721205416c646572'),
	(1, 2, 2, 2, 'open', false, '2027-01-01 03:42:27.993921+00', '\x0a205b28776f726b73466f722041636d65292044656661756c74436f6e746578745d', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{}', '{Acme,worksFor}', '{worksFor}', false, '\x0a205b28776f726b73466f722041636d65292044656661756c74436f6e746578745d10011aad010a0561726974791221776f726b73466f722074616b6573203220617267756d656e74732c206e6f7420311a800108641a2a5b2862696e61727950726564696361746520776f726b73466f72292050656f706c65436f6e746578745d223f0a1a2862696e61727950726564696361746520776f726b73466f72291221321f0a110a0f62696e6172795072656469636174650a0a0a08776f726b73466f722a0d50656f706c65436f6e746578743001423a0a0f28776f726b73466f722041636d6529121632140a0a0a08776f726b73466f720a060a0441636d651a0f41636d653a20776f726b7320666f724ad601080112205b28776f726b73466f722041636d65292044656661756c74436f6e746578745d180122ad010a0561726974791221776f726b73466f722074616b6573203220617267756d656e74732c206e6f7420311a800108641a2a5b2862696e61727950726564696361746520776f726b73466f72292050656f706c65436f6e746578745d223f0a1a2862696e61727950726564696361746520776f726b73466f72291221321f0a110a0f62696e6172795072656469636174650a0a0a08776f726b73466f722a0d50656f706c65436f6e746578743001620441636d65620b436f7265436f6e74657874620e44656661756c74436f6e74657874620d50656f706c65436f6e74657874620f556e697665727365436f6e746578746208776f726b73466f72', '\x', '{#2c273137f3854b29,#2fadcb39d7bebcf5,#857cf91b199e99aa,#902c6077ee2adf2e,#f6524f1ad2b93c73,Acme}', '{#857cf91b199e99aa,#a5f8dd8b38b9b89d,Acme,CoreContext,DefaultContext,PeopleContext,UniverseContext,worksFor}', 1, 1, '{arity}', 0, '{refused}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, true, '\x175bd4e7b796aebd5167a5af6bbfecf3', NULL, '\x0a260a0441636d65120441636d651a1841636d652028426f20776f726b7320666f722041636d6529'),
	(1, 2, 1, 3, 'accepted', false, '2027-01-01 03:42:27.993921+00', '\x0a245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{}', '{Acme,Fay,worksFor}', '{worksFor}', false, '\x0a245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d100442480a1328776f726b73466f72204661792041636d6529121d321b0a0a0a08776f726b73466f720a050a034661790a060a0441636d651a1246617920776f726b7320666f722041636d654a2a080112245b28776f726b73466f72204661792041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e74657874620e44656661756c74436f6e746578746203466179620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#1af098bc20f123a8,#2c273137f3854b29,#2fadcb39d7bebcf5,#902c6077ee2adf2e,#a9fe67698123aa1d,#b581e40a8078b27b,#dcaff63ef6862f8d}', '{#1af098bc20f123a8,#48e8ae7f5bcef972,#a5f8dd8b38b9b89d,Acme,CoreContext,DefaultContext,Fay,PeopleContext,UniverseContext,i#fay,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, false, '\x209213c8625e565f05c43d5cbe51e8d0', NULL, '\x0a0a0a0346617912034661790a260a0441636d65120441636d651a1841636d652028426f20776f726b7320666f722041636d6529'),
	(1, 2, 3, 5, 'applied', false, '2027-01-01 03:42:27.993921+00', '\x0a1a5b2873696e677320466179292053616c6573436f6e746578745d', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{"[(genl sings thing) SalesContext]"}', '{Fay,sings}', '{sings}', false, '\x0a1a5b2873696e677320466179292053616c6573436f6e746578745d100332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e6729422d0a0b2873696e67732046617929121232100a070a0573696e67730a050a034661791a0a4661793a2073696e67734a540801121a5b2873696e677320466179292053616c6573436f6e746578745d180332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203466179620d50656f706c65436f6e74657874620c53616c6573436f6e74657874620f556e697665727365436f6e74657874620573696e6773', '\x', '{#018f8c822a885ea2,#0a2213dd3bfb502d,#277b2741ad491e3c,#9c83c53626ef9717,#dcaff63ef6862f8d,Fay}', '{#277b2741ad491e3c,#9c83c53626ef9717,#dcaff63ef6862f8d,#fe66dd5f45aab528,CoreContext,DefaultContext,Fay,PeopleContext,SalesContext,UniverseContext,i#fay,sings}', 3, 3, '{}', 1, '{coins}', DEFAULT, '', 'a38149e6-a004-4413-b5fd-423d9fa7be09', 280, NULL, 'tester', false, false, false, true, '\x8c90c6320eb45d20660ab0af415adbdb', NULL, '\x0a0a0a034661791203466179'),
	(1, 3, 1, 6, 'applied', true, '2027-01-01 03:42:28.591386+00', '\x0a255b28776f726b73466f722047696c204365646172292044656661756c74436f6e746578745d12110a06736563726574100118003a016d4801', 'docs', 'secret', 'm', 1, 1, 0, false, NULL, NULL, DEFAULT, NULL, '{}', '{Cedar,Gil,worksFor}', '{worksFor}', false, '\x0a255b28776f726b73466f722047696c204365646172292044656661756c74436f6e746578745d1004424b0a1428776f726b73466f722047696c20436564617229121e321c0a0a0a08776f726b73466f720a050a0347696c0a070a0543656461721a1347696c20776f726b7320666f722043656461724a2b080112255b28776f726b73466f722047696c204365646172292044656661756c74436f6e746578745d1804580162054365646172620b436f7265436f6e74657874620e44656661756c74436f6e74657874620347696c620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#2775dd1379ac2f78,#2fadcb39d7bebcf5,#835db5e913752d19,#8f91c93c1b805120,#902c6077ee2adf2e,#dc1e052de1d3e6c4,#ddaae8f00ee3ee6a}', '{#c5513f2343cdf6f8,#ddaae8f00ee3ee6a,Cedar,CoreContext,DefaultContext,Gil,PeopleContext,UniverseContext,i#cedar,i#gil,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', '63ba1551-8bba-4cfd-bed4-7c97d5d70205', 281, NULL, 'lectern-reader', false, false, false, false, '\xc65a36d5f00947bb424c54fd36edce74', NULL, '\x'),
	(1, 4, 1, 2, 'open', false, '2027-01-01 03:42:29.229221+00', '\x225608990212255b28776f726b73466f722047696c204365646172292044656661756c74436f6e746578745d1a1347696c20776f726b7320666f722043656461722202990232110a06736563726574100118003a016d4801', 'docs', 'secret', 'm', 1, 1, 9223372036854775807, true, NULL, NULL, DEFAULT, NULL, '{}', '{Cedar,Gil,worksFor}', '{worksFor}', false, '\x10044a04080118045801', '\x', '{#0a959ce44419d281,#2775dd1379ac2f78,#2fadcb39d7bebcf5,#835db5e913752d19,#8f91c93c1b805120,#902c6077ee2adf2e,#d3e7b18762056579,#dc1e052de1d3e6c4,#ddaae8f00ee3ee6a,#e7c1cc586c247695}', '{#ddaae8f00ee3ee6a,Cedar,Gil,worksFor}', 4, 4, '{}', 0, '{removes}', DEFAULT, '', NULL, 0, NULL, 'lectern-reader', false, false, false, false, NULL, NULL, '\x'),
	(1, 5, 1, 2, 'open', false, '2027-01-01 03:42:29.623434+00', '\x22bb0108950212235b28776f726b73466f7220426f2041636d65292044656661756c74436f6e746578745d1a11426f20776f726b7320666f722041636d6522029502327a0a056e6f7465731001180122040809101b2a12426f20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523d120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0a0a02426f12040809100b5a0c0a0441636d6512040816101a', 'docs', 'notes', 'm', 1, 1, 9, true, NULL, NULL, DEFAULT, NULL, '{}', '{Acme,Bo,worksFor}', '{worksFor}', false, '\x10044a04080118045801', '\x', '{#0a959ce44419d281,#2c273137f3854b29,#2fadcb39d7bebcf5,#3ceb5ba198bb5818,#8271a0ded7bc2d44,#902c6077ee2adf2e,#a663ad21a8467788,#b581e40a8078b27b,#d338a4a4fbbfaab9,#ded745b221097ff6}', '{#8271a0ded7bc2d44,Acme,Bo,worksFor}', 4, 4, '{}', 0, '{removes}', DEFAULT, '', NULL, 0, NULL, 'lectern-reader', false, false, false, false, NULL, NULL, '\x'),
	(1, 5, 2, 2, 'open', false, '2027-01-01 03:42:29.623434+00', '\x0a245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d127c0a056e6f7465731002180122040809101c2a1348616c20776f726b7320666f722041636d652e3a016d4211756e64657220e2809c5374616666e2809d523e120553746166663a0908011a054e6f7465733a0f08021204080210071a0553746166665a0b0a0348616c12040809100c5a0c0a0441636d6512040817101b', 'docs', 'notes', 'm', 1, 1, 9, false, '\x8cc072106fab70b0f98b9a128280109e', NULL, DEFAULT, NULL, '{}', '{Acme,Hal,worksFor}', '{worksFor}', false, '\x0a245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d100442480a1328776f726b73466f722048616c2041636d6529121d321b0a0a0a08776f726b73466f720a050a0348616c0a060a0441636d651a1248616c20776f726b7320666f722041636d654a2a080112245b28776f726b73466f722048616c2041636d65292044656661756c74436f6e746578745d18045801620441636d65620b436f7265436f6e74657874620e44656661756c74436f6e74657874620348616c620d50656f706c65436f6e74657874620f556e697665727365436f6e74657874620c6f7267616e69736174696f6e6206706572736f6e6208776f726b73466f72', '\x', '{#2c273137f3854b29,#2fadcb39d7bebcf5,#89a585882591b347,#902c6077ee2adf2e,#b581e40a8078b27b,#c9b26483af06f4cf,#e98c45b4fde67410}', '{#0bb4fbba8133224f,#a5f8dd8b38b9b89d,#e98c45b4fde67410,Acme,CoreContext,DefaultContext,Hal,PeopleContext,UniverseContext,i#hal,organisation,person,worksFor}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, '\x967cfc2e6d34111b060ba75dee0d33fd', 'lectern-reader', false, false, false, false, '\x006d67759629b487aaf98ef9bb95d2d0', NULL, '\x0a0a0a0348616c120348616c0a260a0441636d65120441636d651a1841636d652028426f20776f726b7320666f722041636d6529'),
	(1, 6, 1, 2, 'open', false, '2027-01-01 03:42:29.843807+00', '\x2235088502121d5b28706572736f6e20457665292044656661756c74436f6e746578745d1a0f457665206973206120706572736f6e4001', '', '', '', 1, 1, 9223372036854775807, true, NULL, NULL, DEFAULT, NULL, '{}', '{Eve,person}', '{person}', false, '\x10044a04080118045801', '\x', '{#13eb7fb18111d0da,#1ee5646530db7b5e,#586ea5aea16a509b,#8031dd8efe377dc9,#a4493ea04450ae49,#ca3a640e46f9760d,#f927c9ef3b5a75c5,Eve}', '{#1ee5646530db7b5e,Eve,person}', 4, 4, '{}', 0, '{removes}', DEFAULT, '', NULL, 0, NULL, 'lectern-reader', false, false, false, false, NULL, NULL, '\x'),
	(1, 7, 1, 2, 'open', false, '2027-01-01 03:42:30.087064+00', '\x224408970212215b2867656e6c2073696e6773207468696e67292053616c6573436f6e746578745d1a1873696e67732069732061206b696e64206f66207468696e6722029702', '', '', '', 1, 1, 9223372036854775807, true, NULL, NULL, DEFAULT, NULL, '{}', '{genl,sings,thing}', '{genl}', false, '\x10044a04080118045801', '\x', '{#201659b654af9890,#277b2741ad491e3c,#4b9fea57655df0a1,#6284e405eb67963e,#77dcc9db7634e794,#7ce8551345726a78,#c19909b93ffae7d3,#c3f7d0a9ccb94504,#e2f110b252121401,#f82f6beed7ec3a3e,sings,thing}', '{#7ce8551345726a78,genl,sings,thing}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, NULL, 'tester', false, false, false, false, NULL, NULL, '\x'),
	(1, 6, 2, 2, 'open', false, '2027-01-01 03:42:29.843807+00', '\x0a1d5b28706572736f6e20457661292044656661756c74436f6e746578745d42028502', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{}', '{Eva,person}', '{person}', false, '\x0a1d5b28706572736f6e20457661292044656661756c74436f6e746578745d100442340a0c28706572736f6e2045766129121332110a080a06706572736f6e0a050a034576611a0f457661206973206120706572736f6e4a230801121d5b28706572736f6e20457661292044656661756c74436f6e746578745d18045801620b436f7265436f6e74657874620e44656661756c74436f6e746578746203457661620d50656f706c65436f6e74657874620f556e697665727365436f6e746578746206706572736f6e62057468696e67', '\x', '{#334272310e4d991a,#33ee2ac3a62757f2,#586ea5aea16a509b,#a4493ea04450ae49,#aecfc953c0374ecb,Eva}', '{#334272310e4d991a,#33ee2ac3a62757f2,#819923b0487302d2,#a9501f4b9aa29860,#faa930674bac1cbb,CoreContext,DefaultContext,Eva,PeopleContext,UniverseContext,i#eva,person,thing}', 4, 4, '{}', 0, '{}', DEFAULT, '', NULL, 0, NULL, 'lectern-reader', false, false, false, true, '\x26ded9ea477bc779a4df10738dfc9564', NULL, '\x0a0a0a034576611203457661'),
	(3, 1, 1, 4, 'applying', false, '2027-01-01 03:42:31.925985+00', '\x0a1c5b2873696e6773204c6f75292044656661756c74436f6e746578745d', '', '', '', 1, 1, 9223372036854775807, false, NULL, NULL, DEFAULT, NULL, '{}', '{Lou,sings}', '{sings}', false, '\x0a1c5b2873696e6773204c6f75292044656661756c74436f6e746578745d100332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e6729422d0a0b2873696e6773204c6f7529121232100a070a0573696e67730a050a034c6f751a0a4c6f753a2073696e67734a560801121c5b2873696e6773204c6f75292044656661756c74436f6e746578745d180332320a0573696e677310011a09707265646963617465220870726f70657274792a122867656e6c2073696e6773207468696e67295801620b436f7265436f6e74657874620e44656661756c74436f6e7465787462034c6f75620f556e697665727365436f6e74657874620573696e6773', '\x', '{#018f8c822a885ea2,#277b2741ad491e3c,#7358b7f9712ef38d,#9a9168802e653eb7,#bfd05e41f388ea2d,Lou}', '{#277b2741ad491e3c,#7358b7f9712ef38d,#950f619eab6ae354,#bfd05e41f388ea2d,CoreContext,DefaultContext,Lou,UniverseContext,i#lou,sings}', 3, 3, '{}', 1, '{coins}', DEFAULT, '', '197ff2c6-4651-4216-a73f-40b86518d179', 0, NULL, 'tester', false, false, false, true, '\xf45a89a5f1a39cf2f85a0fffaf58851b', NULL, '\x0a0a0a034c6f7512034c6f75');


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.tallies VALUES
	(1, 'open', 'm', '0', 4),
	(1, 'open', 'm', '0', -4),
	(1, 'first', 'm', '3', 1),
	(1, 'open', 'm', '4', 3),
	(1, 'first', 'm', '4', 3),
	(1, 'open', 'm', '3', 1),
	(1, 'open', 'm', '0', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '4', 1),
	(1, 'open', 'm', '0', -1),
	(1, 'open', 'm', '4', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '2', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '1', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '1', 1),
	(1, 'open', '', '0', 3),
	(1, 'first', '', '3', 1),
	(1, 'open', '', '4', 1),
	(1, 'first', '', '1', 1),
	(1, 'open', '', '1', 1),
	(1, 'open', '', '0', -3),
	(1, 'open', '', '3', 1),
	(1, 'problem', '', 'arity', 1),
	(1, 'first', '', '4', 1),
	(1, 'open', '', '3', -1),
	(1, 'decision', '', '1', 1),
	(1, 'open', '', '4', -1),
	(1, 'decision', '', '1', 1),
	(1, 'open', 'm', '0', 1),
	(1, 'first', 'm', '4', 1),
	(1, 'open', 'm', '0', -1),
	(1, 'open', 'm', '4', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '1', 1),
	(1, 'open', 'm', '0', 1),
	(1, 'first', 'm', '4', 1),
	(1, 'open', 'm', '0', -1),
	(1, 'open', 'm', '4', 1),
	(1, 'open', 'm', '0', 2),
	(1, 'first', 'm', '4', 2),
	(1, 'open', 'm', '0', -2),
	(1, 'open', 'm', '4', 2),
	(1, 'open', '', '0', 2),
	(1, 'open', '', '4', 2),
	(1, 'open', '', '0', -2),
	(1, 'first', '', '4', 2),
	(1, 'open', '', '0', 2),
	(1, 'open', '', '4', 2),
	(1, 'open', '', '0', -2),
	(1, 'first', '', '4', 2),
	(1, 'open', 'm', '0', 1),
	(1, 'first', 'm', '4', 1),
	(1, 'open', 'm', '0', -1),
	(1, 'open', 'm', '4', 1),
	(1, 'open', 'm', '0', 1),
	(1, 'first', 'm', '4', 1),
	(1, 'open', 'm', '0', -1),
	(1, 'open', 'm', '4', 1),
	(1, 'open', 'm', '4', -1),
	(1, 'decision', 'm', '1', 1),
	(1, 'open', '', '0', 1),
	(1, 'open', '', '4', 1),
	(1, 'open', '', '0', -1),
	(1, 'first', '', '4', 1),
	(3, 'open', '', '0', 1),
	(3, 'first', '', '3', 1),
	(3, 'open', '', '3', 1),
	(3, 'open', '', '0', -1),
	(3, 'open', '', '3', -1),
	(3, 'decision', '', '1', 1),
	(3, 'open', '', '0', 1);


--
-- Data for Name: undoings; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.undoings VALUES
	(1, 2, 3, 7, 280, false),
	(1, 9, 1, 10, 283, false);


--
-- Data for Name: watched; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.watched VALUES
	(1, '#00c98e60e52dc8dd', 1),
	(1, '#020839a00ac3ed39', 1),
	(1, '#1b845f73aea9c874', 1),
	(1, '#4155083e0290a6c4', 1),
	(1, '#4d4c8f0d8761368c', 1),
	(1, '#5a56fb825ab8d3f4', 1),
	(1, '#81cf2a73f7308f60', 1),
	(1, '#c3f84069e1552c63', 1),
	(1, '#d36ec502e125af96', 1),
	(1, '*', 1),
	(1, 'Acme', 1),
	(1, 'Birch', 1),
	(1, 'Bo', 1),
	(1, 'CoreContext', 1),
	(1, 'Cy', 1),
	(1, 'DefaultContext', 1),
	(1, 'Di', 1),
	(1, 'PeopleContext', 1),
	(1, 'UniverseContext', 1),
	(1, 'Zoë', 1),
	(1, 'i#birch', 1),
	(1, 'i#cy', 1),
	(1, 'i#di', 1),
	(1, 'organisation', 1),
	(1, 'person', 1),
	(1, 'pilot', 1),
	(1, 'worksFor', 1),
	(1, '#8882951bba018aa6', 1),
	(1, 'Alder', 1),
	(1, '#1af098bc20f123a8', 2),
	(1, '#48e8ae7f5bcef972', 2),
	(1, '#857cf91b199e99aa', 2),
	(1, '#a5f8dd8b38b9b89d', 2),
	(1, '#fe66dd5f45aab528', 2),
	(1, '*', 2),
	(1, 'Acme', 2),
	(1, 'CoreContext', 2),
	(1, 'DefaultContext', 2),
	(1, 'PeopleContext', 2),
	(1, 'SalesContext', 2),
	(1, 'UniverseContext', 2),
	(1, 'organisation', 2),
	(1, 'person', 2),
	(1, 'worksFor', 2),
	(1, '#ddaae8f00ee3ee6a', 4),
	(1, '*', 4),
	(1, 'Cedar', 4),
	(1, 'Gil', 4),
	(1, 'worksFor', 4),
	(1, '#0bb4fbba8133224f', 5),
	(1, '#8271a0ded7bc2d44', 5),
	(1, '#a5f8dd8b38b9b89d', 5),
	(1, '#e98c45b4fde67410', 5),
	(1, '*', 5),
	(1, 'Acme', 5),
	(1, 'Bo', 5),
	(1, 'CoreContext', 5),
	(1, 'DefaultContext', 5),
	(1, 'Hal', 5),
	(1, 'PeopleContext', 5),
	(1, 'UniverseContext', 5),
	(1, 'i#hal', 5),
	(1, 'organisation', 5),
	(1, 'person', 5),
	(1, 'worksFor', 5),
	(1, '#1ee5646530db7b5e', 6),
	(1, '#334272310e4d991a', 6),
	(1, '#33ee2ac3a62757f2', 6),
	(1, '#819923b0487302d2', 6),
	(1, '#a9501f4b9aa29860', 6),
	(1, '#faa930674bac1cbb', 6),
	(1, '*', 6),
	(1, 'CoreContext', 6),
	(1, 'DefaultContext', 6),
	(1, 'Eva', 6),
	(1, 'Eve', 6),
	(1, 'PeopleContext', 6),
	(1, 'UniverseContext', 6),
	(1, 'i#eva', 6),
	(1, 'person', 6),
	(1, 'thing', 6),
	(1, '#7ce8551345726a78', 7),
	(1, '#9c83c53626ef9717', 7),
	(1, '*', 7),
	(1, 'Fay', 7),
	(1, 'genl', 7),
	(1, 'sings', 7),
	(1, 'thing', 7),
	(1, '#46d62a8cb91ebee5', 8),
	(1, '#fd3ad5111c8f5e62', 8),
	(1, '*', 8),
	(1, 'CoreContext', 8),
	(1, 'DefaultContext', 8),
	(1, 'Elm', 8),
	(1, 'PeopleContext', 8),
	(1, 'Uma', 8),
	(1, 'UniverseContext', 8),
	(1, 'i#elm', 8),
	(1, 'i#uma', 8),
	(1, 'organisation', 8),
	(1, 'person', 8),
	(1, 'worksFor', 8),
	(1, '#c5094bc1b91e94a0', 10),
	(1, '*', 10),
	(1, 'Fir', 10),
	(1, 'Ned', 10),
	(1, 'worksFor', 10),
	(3, '#277b2741ad491e3c', 1),
	(3, '#7358b7f9712ef38d', 1),
	(3, '#950f619eab6ae354', 1),
	(3, '#bfd05e41f388ea2d', 1),
	(3, '*', 1),
	(3, 'CoreContext', 1),
	(3, 'DefaultContext', 1),
	(3, 'Lou', 1),
	(3, 'UniverseContext', 1),
	(3, 'i#lou', 1),
	(3, 'sings', 1);


--
-- Data for Name: work; Type: TABLE DATA; Schema: lectern_reviewer; Owner: -
--

INSERT INTO lectern_reviewer.work VALUES
	(3, 'e6026a4f-f9a9-4438-9134-c0df7b554bf6', 'apply', '197ff2c6-4651-4216-a73f-40b86518d179', NULL, false, 0, 0, 0, 0, false, '2027-01-01 03:42:32.113421+00'),
	(3, '00184282-056f-40fb-acfd-473cf3be7704', 'grade', '2', NULL, false, 0, 0, 0, 0, false, '2027-01-01 03:42:32.126156+00'),
	(1, 'c0ca9d47-dba1-48e3-8157-7ff26affb577', 'relay', '17bba27cdb44477411a7a856e72b673b', NULL, false, 0, 0, 0, 0, false, '2027-01-01 03:42:32.431054+00');


--
-- Name: knowledge_bases_id_seq; Type: SEQUENCE SET; Schema: lectern_kb; Owner: -
--

SELECT pg_catalog.setval('lectern_kb.knowledge_bases_id_seq', 3, true);


--
-- Name: jobs_number_seq; Type: SEQUENCE SET; Schema: lectern_reader; Owner: -
--

SELECT pg_catalog.setval('lectern_reader.jobs_number_seq', 11, true);


--
-- Name: notices_id_seq; Type: SEQUENCE SET; Schema: lectern_reader; Owner: -
--

SELECT pg_catalog.setval('lectern_reader.notices_id_seq', 5, true);


--
-- Name: examples_id_seq; Type: SEQUENCE SET; Schema: lectern_reviewer; Owner: -
--

SELECT pg_catalog.setval('lectern_reviewer.examples_id_seq', 2, true);


--
-- Name: bases bases_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.bases
    ADD CONSTRAINT bases_pkey PRIMARY KEY (kb);


--
-- Name: common_migrations common_migrations_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.common_migrations
    ADD CONSTRAINT common_migrations_pkey PRIMARY KEY (version);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (kb, document);


--
-- Name: evidence evidence_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (kb, handle, id);


--
-- Name: knowledge_bases knowledge_bases_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.knowledge_bases
    ADD CONSTRAINT knowledge_bases_pkey PRIMARY KEY (id);


--
-- Name: likenesses likenesses_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.likenesses
    ADD CONSTRAINT likenesses_pkey PRIMARY KEY (kb, key, name);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (kb, revision, evidence);


--
-- Name: quotes quotes_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.quotes
    ADD CONSTRAINT quotes_pkey PRIMARY KEY (kb, evidence);


--
-- Name: requests requests_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (kb, id);


--
-- Name: revisions revisions_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (kb, number);


--
-- Name: sentexes sentexes_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.sentexes
    ADD CONSTRAINT sentexes_pkey PRIMARY KEY (kb, handle, added);


--
-- Name: terms terms_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (kb, name);


--
-- Name: work work_pkey; Type: CONSTRAINT; Schema: lectern_kb; Owner: -
--

ALTER TABLE ONLY lectern_kb.work
    ADD CONSTRAINT work_pkey PRIMARY KEY (kb, id);


--
-- Name: answers answers_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (kb, key);


--
-- Name: bases bases_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.bases
    ADD CONSTRAINT bases_pkey PRIMARY KEY (kb);


--
-- Name: common_migrations common_migrations_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.common_migrations
    ADD CONSTRAINT common_migrations_pkey PRIMARY KEY (version);


--
-- Name: document_revisions document_revisions_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.document_revisions
    ADD CONSTRAINT document_revisions_pkey PRIMARY KEY (kb, document, revision);


--
-- Name: documents documents_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (kb, id);


--
-- Name: erased_texts erased_texts_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.erased_texts
    ADD CONSTRAINT erased_texts_pkey PRIMARY KEY (kb, hash);


--
-- Name: erasure_counts erasure_counts_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.erasure_counts
    ADD CONSTRAINT erasure_counts_pkey PRIMARY KEY (kb);


--
-- Name: former_ids former_ids_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.former_ids
    ADD CONSTRAINT former_ids_pkey PRIMARY KEY (kb, former, last_revision);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (kb, id);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: notices notices_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (kb, id);


--
-- Name: paces paces_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.paces
    ADD CONSTRAINT paces_pkey PRIMARY KEY (server);


--
-- Name: parts parts_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.parts
    ADD CONSTRAINT parts_pkey PRIMARY KEY (kb, document, recipe, revision, segment);


--
-- Name: passages passages_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (kb, document, number);


--
-- Name: requests requests_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (kb, id);


--
-- Name: slots slots_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (server, number);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (kb, name);


--
-- Name: spending spending_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.spending
    ADD CONSTRAINT spending_pkey PRIMARY KEY (kb_name);


--
-- Name: uploads uploads_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (kb, call, place);


--
-- Name: work work_pkey; Type: CONSTRAINT; Schema: lectern_reader; Owner: -
--

ALTER TABLE ONLY lectern_reader.work
    ADD CONSTRAINT work_pkey PRIMARY KEY (kb, id);


--
-- Name: anchors anchors_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.anchors
    ADD CONSTRAINT anchors_pkey PRIMARY KEY (kb, document, citation);


--
-- Name: applications applications_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.applications
    ADD CONSTRAINT applications_pkey PRIMARY KEY (kb, id);


--
-- Name: bases bases_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.bases
    ADD CONSTRAINT bases_pkey PRIMARY KEY (kb);


--
-- Name: batch_rows batch_rows_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.batch_rows
    ADD CONSTRAINT batch_rows_pkey PRIMARY KEY (kb, batch, proposal, number);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (kb, id);


--
-- Name: common_migrations common_migrations_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.common_migrations
    ADD CONSTRAINT common_migrations_pkey PRIMARY KEY (version);


--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (kb, proposal, number, version);


--
-- Name: documents documents_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (kb, id);


--
-- Name: examples examples_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.examples
    ADD CONSTRAINT examples_pkey PRIMARY KEY (kb, context, id);


--
-- Name: feeds feeds_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (kb);


--
-- Name: follows follows_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (kb);


--
-- Name: gap_months gap_months_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.gap_months
    ADD CONSTRAINT gap_months_pkey PRIMARY KEY (kb, token, month, intent);


--
-- Name: gap_recording gap_recording_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.gap_recording
    ADD CONSTRAINT gap_recording_pkey PRIMARY KEY (kb);


--
-- Name: gap_records gap_records_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.gap_records
    ADD CONSTRAINT gap_records_pkey PRIMARY KEY (kb, id);


--
-- Name: gap_totals gap_totals_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.gap_totals
    ADD CONSTRAINT gap_totals_pkey PRIMARY KEY (kb, token);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: named_models named_models_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.named_models
    ADD CONSTRAINT named_models_pkey PRIMARY KEY (kb, model);


--
-- Name: proposals proposals_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (kb, id);


--
-- Name: relays relays_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.relays
    ADD CONSTRAINT relays_pkey PRIMARY KEY (kb, id);


--
-- Name: requests requests_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (kb, id);


--
-- Name: rows rows_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.rows
    ADD CONSTRAINT rows_pkey PRIMARY KEY (kb, proposal, number);


--
-- Name: undoings undoings_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.undoings
    ADD CONSTRAINT undoings_pkey PRIMARY KEY (kb, proposal, number, undo);


--
-- Name: watched watched_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.watched
    ADD CONSTRAINT watched_pkey PRIMARY KEY (kb, term, proposal);


--
-- Name: work work_pkey; Type: CONSTRAINT; Schema: lectern_reviewer; Owner: -
--

ALTER TABLE ONLY lectern_reviewer.work
    ADD CONSTRAINT work_pkey PRIMARY KEY (kb, id);


--
-- Name: evidence_document; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX evidence_document ON lectern_kb.evidence USING btree (kb, document, id) WHERE (document IS NOT NULL);


--
-- Name: evidence_fingerprint; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX evidence_fingerprint ON lectern_kb.evidence USING btree (kb, handle, fingerprint) WHERE (removed IS NULL);


--
-- Name: evidence_id; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE UNIQUE INDEX evidence_id ON lectern_kb.evidence USING btree (kb, id) WHERE (added > 0);


--
-- Name: evidence_removed; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX evidence_removed ON lectern_kb.evidence USING btree (kb, removed, id) WHERE (removed IS NOT NULL);


--
-- Name: knowledge_bases_name; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE UNIQUE INDEX knowledge_bases_name ON lectern_kb.knowledge_bases USING btree (name) WHERE (state = 'live'::text);


--
-- Name: postings_past; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX postings_past ON lectern_kb.postings USING btree (kb, key, removed) WHERE (removed IS NOT NULL);


--
-- Name: postings_present; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX postings_present ON lectern_kb.postings USING btree (kb, key, handle) WHERE (removed IS NULL);


--
-- Name: requests_about; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX requests_about ON lectern_kb.requests USING btree (kb, about) WHERE (about IS NOT NULL);


--
-- Name: requests_created; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX requests_created ON lectern_kb.requests USING btree (created);


--
-- Name: sentexes_added; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX sentexes_added ON lectern_kb.sentexes USING btree (kb, added, handle) WHERE (added > 0);


--
-- Name: sentexes_removed; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX sentexes_removed ON lectern_kb.sentexes USING btree (kb, removed, handle) WHERE (removed IS NOT NULL);


--
-- Name: work_held; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX work_held ON lectern_kb.work USING btree (kind) WHERE held;


--
-- Name: work_of_base; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX work_of_base ON lectern_kb.work USING btree (kb, kind, bulk, turn);


--
-- Name: work_order; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX work_order ON lectern_kb.work USING btree (kind, bulk, turn);


--
-- Name: work_subject; Type: INDEX; Schema: lectern_kb; Owner: -
--

CREATE INDEX work_subject ON lectern_kb.work USING btree (subject);


--
-- Name: answers_created_idx; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX answers_created_idx ON lectern_reader.answers USING btree (created);


--
-- Name: answers_kb_document_idx; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX answers_kb_document_idx ON lectern_reader.answers USING btree (kb, document);


--
-- Name: documents_by_sketch; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX documents_by_sketch ON lectern_reader.documents USING gin ((sketch[1:8]));


--
-- Name: documents_by_text; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX documents_by_text ON lectern_reader.documents USING btree (text_hash) WHERE (text_hash IS NOT NULL);


--
-- Name: documents_of_source; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX documents_of_source ON lectern_reader.documents USING btree (kb, source, id) WHERE (source IS NOT NULL);


--
-- Name: documents_without_sketch; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX documents_without_sketch ON lectern_reader.documents USING btree (kb) WHERE ((sketch IS NULL) AND (text_hash IS NOT NULL));


--
-- Name: documents_words; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX documents_words ON lectern_reader.documents USING gin (words);


--
-- Name: former_ids_of_document; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX former_ids_of_document ON lectern_reader.former_ids USING btree (kb, document) WHERE (document IS NOT NULL);


--
-- Name: jobs_by_state; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_by_state ON lectern_reader.jobs USING btree (kb, state, number);


--
-- Name: jobs_ended; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_ended ON lectern_reader.jobs USING btree (ended) WHERE (ended IS NOT NULL);


--
-- Name: jobs_in_order; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_in_order ON lectern_reader.jobs USING btree (kb, number);


--
-- Name: jobs_of_document; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_of_document ON lectern_reader.jobs USING btree (kb, document, number);


--
-- Name: jobs_of_dry_runs; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_of_dry_runs ON lectern_reader.jobs USING btree (created) WHERE dry_run;


--
-- Name: jobs_of_source; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX jobs_of_source ON lectern_reader.jobs USING btree (kb, source, state);


--
-- Name: notices_of_document; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX notices_of_document ON lectern_reader.notices USING btree (kb, document) WHERE (document IS NOT NULL);


--
-- Name: notices_of_new_document; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX notices_of_new_document ON lectern_reader.notices USING btree (kb, new_document) WHERE (new_document IS NOT NULL);


--
-- Name: passages_words; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX passages_words ON lectern_reader.passages USING gin (words);


--
-- Name: requests_about; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX requests_about ON lectern_reader.requests USING btree (kb, about) WHERE (about IS NOT NULL);


--
-- Name: requests_created; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX requests_created ON lectern_reader.requests USING btree (created);


--
-- Name: work_held; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX work_held ON lectern_reader.work USING btree (kind) WHERE held;


--
-- Name: work_of_base; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX work_of_base ON lectern_reader.work USING btree (kb, kind, bulk, turn);


--
-- Name: work_order; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX work_order ON lectern_reader.work USING btree (kind, bulk, turn);


--
-- Name: work_subject; Type: INDEX; Schema: lectern_reader; Owner: -
--

CREATE INDEX work_subject ON lectern_reader.work USING btree (subject);


--
-- Name: applications_changed; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX applications_changed ON lectern_reviewer.applications USING btree (kb, proposal, revision) WHERE changed;


--
-- Name: decisions_time; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX decisions_time ON lectern_reviewer.decisions USING btree (kb, "time") WHERE ("time" IS NOT NULL);


--
-- Name: examples_of_sentence; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX examples_of_sentence ON lectern_reviewer.examples USING btree (kb, proposal, "position");


--
-- Name: examples_showing; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX examples_showing ON lectern_reviewer.examples USING btree (kb, context, functor, corrected);


--
-- Name: gap_records_kb_document_idx; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX gap_records_kb_document_idx ON lectern_reviewer.gap_records USING btree (kb, document) WHERE (document IS NOT NULL);


--
-- Name: gap_records_kb_time_id_idx; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX gap_records_kb_time_id_idx ON lectern_reviewer.gap_records USING btree (kb, "time", id);


--
-- Name: gap_records_kb_token_time_id_idx; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX gap_records_kb_token_time_id_idx ON lectern_reviewer.gap_records USING btree (kb, token, "time", id);


--
-- Name: gap_totals_kb_expr_token_idx; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX gap_totals_kb_expr_token_idx ON lectern_reviewer.gap_totals USING btree (kb, ((- count)), token);


--
-- Name: proposals_changed; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX proposals_changed ON lectern_reviewer.proposals USING btree (kb, change);


--
-- Name: proposals_claimed; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX proposals_claimed ON lectern_reviewer.proposals USING btree (kb, claimant) WHERE (claimant <> ''::text);


--
-- Name: proposals_waiting; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX proposals_waiting ON lectern_reviewer.proposals USING btree (kb, id) WHERE ((open + accepted) > 0);


--
-- Name: requests_about; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX requests_about ON lectern_reviewer.requests USING btree (kb, about) WHERE (about IS NOT NULL);


--
-- Name: requests_created; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX requests_created ON lectern_reviewer.requests USING btree (created);


--
-- Name: rows_across; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_across ON lectern_reviewer.rows USING btree (kb, state, plain, confidence, proposal, "position", number) WHERE (state IS NOT NULL);


--
-- Name: rows_by_state; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_by_state ON lectern_reviewer.rows USING btree (kb, proposal, state, plain, confidence, "position", number) WHERE (state IS NOT NULL);


--
-- Name: rows_created; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_created ON lectern_reviewer.rows USING btree (kb, created) WHERE (created IS NOT NULL);


--
-- Name: rows_fingerprint; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_fingerprint ON lectern_reviewer.rows USING btree (((kb + 0)), fingerprint, state) WHERE (fingerprint IS NOT NULL);


--
-- Name: rows_of_document; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_of_document ON lectern_reviewer.rows USING btree (kb, document, outdated) WHERE (document IS NOT NULL);


--
-- Name: rows_of_sentence; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_of_sentence ON lectern_reviewer.rows USING btree (((kb + 0)), proposal, "position") WHERE ("position" IS NOT NULL);


--
-- Name: rows_queue; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_queue ON lectern_reviewer.rows USING btree (kb, proposal, plain, confidence, "position", number) WHERE (support < (2)::double precision);


--
-- Name: rows_same_line; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX rows_same_line ON lectern_reviewer.rows USING btree (((kb + 0)), line_key) WHERE ((state = 'open'::text) AND (line_key IS NOT NULL));


--
-- Name: tallies_kb_measure_idx; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX tallies_kb_measure_idx ON lectern_reviewer.tallies USING btree (kb, measure);


--
-- Name: undoings_of_undo; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX undoings_of_undo ON lectern_reviewer.undoings USING btree (((kb + 0)), undo) WHERE (undo IS NOT NULL);


--
-- Name: watched_by; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX watched_by ON lectern_reviewer.watched USING btree (kb, proposal);


--
-- Name: work_held; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX work_held ON lectern_reviewer.work USING btree (kind) WHERE held;


--
-- Name: work_of_base; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX work_of_base ON lectern_reviewer.work USING btree (kb, kind, bulk, turn);


--
-- Name: work_order; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX work_order ON lectern_reviewer.work USING btree (kind, bulk, turn);


--
-- Name: work_subject; Type: INDEX; Schema: lectern_reviewer; Owner: -
--

CREATE INDEX work_subject ON lectern_reviewer.work USING btree (subject);


--
-- Name: jobs dry_run_deleted; Type: TRIGGER; Schema: lectern_reader; Owner: -
--

CREATE TRIGGER dry_run_deleted AFTER DELETE ON lectern_reader.jobs FOR EACH ROW WHEN (old.dry_run) EXECUTE FUNCTION lectern_reader.forget_draft();


--
-- Name: decisions decisions_tally; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER decisions_tally AFTER INSERT ON lectern_reviewer.decisions REFERENCING NEW TABLE AS decided FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.tally_decided();


--
-- Name: gap_records gaps_added; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER gaps_added AFTER INSERT ON lectern_reviewer.gap_records REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.count_gaps();


--
-- Name: gap_records gaps_deleted; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER gaps_deleted AFTER DELETE ON lectern_reviewer.gap_records REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.count_gaps();


--
-- Name: proposals proposal_changed; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE CONSTRAINT TRIGGER proposal_changed AFTER UPDATE OF version ON lectern_reviewer.proposals DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION lectern_reviewer.number_change();


--
-- Name: rows rows_added; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER rows_added AFTER INSERT ON lectern_reviewer.rows REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.count_rows();


--
-- Name: rows rows_added_tally; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER rows_added_tally AFTER INSERT ON lectern_reviewer.rows REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.tally_added();


--
-- Name: rows rows_changed; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER rows_changed AFTER UPDATE ON lectern_reviewer.rows REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.count_rows();


--
-- Name: rows rows_changed_tally; Type: TRIGGER; Schema: lectern_reviewer; Owner: -
--

CREATE TRIGGER rows_changed_tally AFTER UPDATE ON lectern_reviewer.rows REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION lectern_reviewer.tally_changed();


--
-- PostgreSQL database dump complete
--


