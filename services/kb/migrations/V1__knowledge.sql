-- Rows are never rewritten. Each carries the revision that added it and, later, the one that removed it,
-- so a read of one revision needs no transaction.

-- An edit locks its row here, which makes edits take turns and revisions gap-free.
create table knowledge_bases (
    id            integer generated always as identity primary key,
    name          text collate "C" not null,
    state         text not null default 'live' check (state in ('live', 'deleted', 'purged')),
    created       timestamptz not null default now(),
    revision      bigint not null default 0,
    -- That revision's time.
    edited        timestamptz not null default now(),
    -- The last revision that changed it.
    vocabulary    bigint not null default 0,
    last_handle   bigint not null default 0,
    last_evidence bigint not null default 0,
    sentexes      bigint not null default 0,
    rules         bigint not null default 0,
    evidence      bigint not null default 0
);
create unique index knowledge_bases_name on knowledge_bases (name) where state = 'live';

create table revisions (
    kb                 integer not null,
    number             bigint not null,
    time               timestamptz not null,
    actor              text not null,
    note               text not null,
    added              integer not null,
    removed            integer not null,
    restated           integer not null,
    evidence_added     integer not null,
    evidence_withdrawn integer not null,
    -- The evidence that it added has the ids up to this one.
    last_evidence      bigint not null,
    -- For a revision that erased quotes: their document, and its last revision that they can be from.
    erased             text,
    erased_through     bigint,
    primary key (kb, number)
);

-- A change of strength or wrappers ends one row and starts another under the same handle.
create table sentexes (
    kb        integer not null,
    handle    bigint not null,
    added     bigint not null,
    removed   bigint,
    stage     smallint not null,
    monotonic boolean not null,
    context   text not null,
    sentence  text not null,
    primary key (kb, handle, added)
);
-- `added > 0` always holds. Only a statement that repeats it can use the index, so a lookup by handle cannot
-- be planned onto it while the table is small. Evidence does the same.
create index sentexes_added on sentexes (kb, added, handle) where added > 0;
create index sentexes_removed on sentexes (kb, removed, handle) where removed is not null;

-- The keys that the logic crate files each sentex under. Removed rows have an index of their own, so that
-- history does not slow the reading of the present.
create table postings (
    kb      integer not null,
    handle  bigint not null,
    added   bigint not null,
    removed bigint,
    key     bytea not null,
    link    bytea
);
create index postings_present on postings (kb, key, handle) where removed is null;
create index postings_past on postings (kb, key, removed) where removed is not null;

-- Every name that was ever stored, and after a space the start of every label, for finding them by prefix.
-- Postings say whether one still is.
create table terms (
    kb   integer not null,
    name text collate "C" not null,
    primary key (kb, name)
);

-- Names under the parts of their spelling and description, to find those that are like a new one.
create table likenesses (
    kb   integer not null,
    key  text collate "C" not null,
    name text collate "C" not null,
    primary key (kb, key, name)
);

create table evidence (
    kb                integer not null,
    id                bigint not null,
    handle            bigint not null,
    added             bigint not null,
    removed           bigint,
    -- What makes two pieces for one sentex the same piece.
    fingerprint       bigint not null,
    actor             text not null,
    document          text,
    document_revision bigint,
    segment           bigint,
    span_start        bigint,
    span_end          bigint,
    confidence        double precision,
    model             text,
    imported_actor    text,
    imported_time     text,
    imported_note     text,
    primary key (kb, handle, id)
);
create unique index evidence_id on evidence (kb, id) where added > 0;
create index evidence_fingerprint on evidence (kb, handle, fingerprint) where removed is null;
create index evidence_document on evidence (kb, document, id) where document is not null;
create index evidence_removed on evidence (kb, removed, id) where removed is not null;

-- A document's own words are apart from their evidence, so that they can be erased.
create table quotes (
    kb       integer not null,
    evidence bigint not null,
    quote    text not null,
    place    text not null,
    primary key (kb, evidence)
);

-- Tombstones. No quote is kept from this revision of the document, or from an earlier one.
create table erasures (
    kb       integer not null,
    document text not null,
    revision bigint not null,
    actor    text not null,
    time     timestamptz not null default now(),
    primary key (kb, document)
);
