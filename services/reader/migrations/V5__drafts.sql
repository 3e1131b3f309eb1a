-- Each source's newest draft of a vocabulary. Its quotes are places in documents, so an erasure need not find it.
create table drafts (
    kb       integer not null,
    source   text collate "C" not null,
    version  bigint not null default 1,
    accepted boolean not null default false,
    drafted  timestamptz not null default now(),
    -- The ReadingOptions of its job.
    options  bytea not null,
    -- A VocabularyDraft of the extraction crate, as JSON.
    body     bytea not null,
    primary key (kb, source)
);
