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
    created  timestamptz not null default now(),
    primary key (kb, document, revision)
);

create table jobs (
    kb                integer not null,
    id                uuid not null,
    document          text not null,
    document_revision bigint not null,
    context           text not null,
    model             text not null,
    dry_run           boolean not null,
    -- The knowledge base's revision when it was submitted.
    kb_revision       bigint not null,
    submitter         text not null,
    created           timestamptz not null default now(),
    state             text not null default 'queued' check (state in ('queued', 'running', 'done', 'failed')),
    segments          integer not null,
    segments_done     integer not null default 0,
    error             text not null default '',
    -- Fixed before the proposal is sent, so that a retry sends the same one.
    reading           bytea,
    -- No segment's reading failed.
    whole             boolean not null default false,
    proposal          bigint not null default 0,
    primary key (kb, id)
);
create index jobs_document on jobs (kb, document, document_revision, created);

-- What each segment gave, kept until its job ends, so that a crash loses at most one answer.
create table segment_readings (
    kb      integer not null,
    job     uuid not null,
    segment integer not null,
    reading bytea not null,
    primary key (kb, job, segment)
);
