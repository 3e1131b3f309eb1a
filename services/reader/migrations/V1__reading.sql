-- Columns of type bytea hold hashes, or protobuf messages of the public API, which only ever gain fields.
-- A transaction locks in this order: source, documents by id, work, jobs.

create table sources (
    kb       integer not null,
    name     text collate "C" not null,
    -- A Source, with its defaults filled in.
    settings bytea not null,
    primary key (kb, name)
);

-- Writers of one document take turns on its row here. It stays as a tombstone.
create table documents (
    kb          integer not null,
    id          text collate "C" not null,
    state       text not null default 'deleted' check (state in ('live', 'deleted', 'erased')),
    revision    bigint not null default 0,
    source      text collate "C" not null default '',
    fingerprint bytea not null default '',
    origin      text not null default '',
    stamp       text not null default '',
    title       text not null default '',
    bytes       bigint not null default 0,
    actor       text not null default '',
    updated     timestamptz not null default now(),
    -- Its source's settings, as they were when it was last cut and queued.
    settings    bytea not null default '',
    passages    integer not null default 0,
    -- The last revision whose reading was proposed.
    proposed    bigint not null default 0,
    -- Of its title and meta.
    words       tsvector,
    meta        jsonb,
    primary key (kb, id)
);
-- The condition is always true, and keeps a lookup by id on the key.
create index documents_of_source on documents (kb, source, id) where source is not null;
create index documents_words on documents using gin (words);

-- Earlier revisions stay until they are erased, because evidence points into them.
create table document_revisions (
    kb       integer not null,
    document text collate "C" not null,
    revision bigint not null,
    text     text not null,
    -- The Document, less its text.
    rest     bytea not null,
    primary key (kb, document, revision)
);

-- Those of each live document's newest revision.
create table passages (
    kb       integer not null,
    document text collate "C" not null,
    number   integer not null,
    start    integer not null,
    text     text not null,
    heading  text not null,
    words    tsvector not null,
    primary key (kb, document, number)
);
create index passages_words on passages using gin (words);

-- Every vector has its knowledge base as a word that no text can give, so that one index keeps them apart.
create function filed(kb integer, words text) returns tsvector language sql immutable
    as $$ select to_tsvector('english', words) || array_to_tsvector(array['@' || kb::text]) $$;
create function within(kb integer, query tsquery) returns tsquery language sql immutable
    as $$ select query && quote_literal('@' || kb::text)::tsquery $$;

create table jobs (
    kb                integer not null,
    id                uuid not null,
    number            bigint generated always as identity,
    -- The number of a JobKind.
    kind              integer not null,
    source            text collate "C" not null,
    bulk              boolean not null,
    options           bytea,
    selection         bytea,
    document          text collate "C" not null,
    document_revision bigint not null,
    -- All that decides a reading's answers, but for its text and the vocabulary. Its worker fills it in.
    recipe            bytea not null default '',
    -- Other jobs' answers are used only if their vocabulary's revision is at least this. Once the job has a result,
    -- it is the oldest that was used.
    vocabulary        bigint not null,
    -- The reviewer's mark for the examples that it began with.
    examples          bigint,
    submitter         text not null,
    created           timestamptz not null default now(),
    ended             timestamptz,
    state             text not null default 'queued' check (state in ('queued', 'running', 'done', 'failed', 'cancelled')),
    -- A later job has taken its place.
    outdated          boolean not null default false,
    -- Some window failed.
    incomplete        boolean not null default false,
    needs_retry       boolean not null generated always as (not outdated and (state = 'failed' or state = 'done' and incomplete)) stored,
    segments          integer not null default 0,
    segments_done     integer not null default 0,
    progress          bytea not null default '',
    -- Since it last made progress, not counting those of a server that is away.
    faults            integer not null default 0,
    error             text not null default '',
    error_reason      text not null default '',
    -- A Reading or a Rewrite, fixed before the proposal is sent, so that a retry sends the same one.
    result            bytea,
    proposal          bigint not null default 0,
    offered_before    integer not null default 0,
    primary key (kb, id)
);
-- As for `work`.
alter table jobs alter kb set statistics 0;
create index jobs_in_order on jobs (kb, number);
create index jobs_by_state on jobs (kb, state, number);
create index jobs_of_source on jobs (kb, source, state);
create index jobs_of_document on jobs (kb, document, number);
create index jobs_ended on jobs (ended) where ended is not null;

-- What each answer gave, under its first segment. A crash loses at most one, and the next revision keeps those of
-- its sentences that have not changed.
create table parts (
    kb         integer not null,
    document   text collate "C" not null,
    recipe     bytea not null,
    revision   bigint not null,
    segment    integer not null,
    job        uuid not null,
    vocabulary bigint not null,
    failed     boolean not null,
    reading    bytea not null,
    primary key (kb, document, recipe, revision, segment)
);

-- Valid answers of a model, under the hash of their request, with the document that last needed one.
create table answers (
    kb       integer not null,
    key      text collate "C" not null,
    document text collate "C" not null,
    answer   bytea not null,
    created  timestamptz not null,
    primary key (kb, key)
);
alter table answers alter kb set statistics 0;
create index on answers (kb, document);
create index on answers (created);

-- The tokens that each knowledge base with a budget has used. It goes by name, so making one anew wins none back.
create table spending (
    kb_name text primary key,
    day     date not null,
    tokens  bigint not null,
    budget  bigint not null
);

-- The requests in flight on each model server, from every worker. Each is a lease, so a crash need not keep them.
create unlogged table slots (
    server bytea not null,
    number integer not null,
    holder uuid not null,
    worker uuid not null,
    until  timestamptz not null,
    primary key (server, number)
);

-- When each model server that has a rate may next be sent a request.
create unlogged table paces (
    server bytea primary key,
    next   timestamptz not null
);
