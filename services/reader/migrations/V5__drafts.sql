-- Each source's newest draft of a vocabulary.
create table drafts (
    kb       integer not null,
    source   text collate "C" not null,
    version  bigint not null default 1,
    accepted boolean not null default false,
    mended   boolean not null default false,
    -- Who asked for it, and who has mended it.
    hands    text[] not null,
    drafted  timestamptz not null default now(),
    -- The ReadingOptions of its job.
    options  bytea not null,
    -- A VocabularyDraft of the extraction crate, as JSON.
    body     bytea not null,
    primary key (kb, source)
);
