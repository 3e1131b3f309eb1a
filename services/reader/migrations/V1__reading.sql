-- Columns of type bytea hold protobuf messages of the public API, which only ever gain fields.

-- Writers of one document take turns on its row here.
create table documents (
    kb       integer not null,
    id       text not null,
    revision bigint not null,
    primary key (kb, id)
);

-- Earlier revisions stay, because evidence points into them.
create table document_revisions (
    kb       integer not null,
    document text not null,
    revision bigint not null,
    text     text not null,
    title    text not null,
    -- JSON, exactly as it was given.
    meta     text not null,
    created   timestamptz not null default now(),
    primary key (kb, document, revision)
);

-- A reading has `options` and a document, and a rewrite has `selection`.
create table jobs (
    kb                integer not null,
    id                uuid not null,
    options           bytea,
    selection         bytea,
    document          text not null default '',
    document_revision bigint not null default 0,
    -- The model's strategy and window, and the knowledge base's revision, when it was submitted.
    profile           text not null default '',
    kb_revision       bigint not null default 0,
    submitter         text not null,
    created           timestamptz not null default now(),
    state             text not null default 'queued' check (state in ('queued', 'running', 'done', 'failed')),
    segments          integer not null default 0,
    segments_done     integer not null default 0,
    error             text not null default '',
    error_reason      text not null default '',
    -- A Reading or a Rewrite, fixed before the proposal is sent, so that a retry sends the same one.
    result            bytea,
    -- No segment's reading failed.
    whole             boolean not null default false,
    proposal          bigint not null default 0,
    primary key (kb, id)
);
create index jobs_document on jobs (kb, document, document_revision, created);

-- What each answer gave, under its first segment. A crash loses at most one. After a dry run or a failure they
-- stay, for the next job on the same text to take over.
create table parts (
    kb      integer not null,
    job     uuid not null,
    segment integer not null,
    reading bytea not null,
    failed  boolean not null,
    primary key (kb, job, segment)
);
