-- Tables that every service has in its own schema.

-- The answer that each request id got.
create table requests (
    kb          integer not null,
    id          text    not null,
    fingerprint bytea   not null,
    response    bytea,
    primary key (kb, id)
);

-- The leased queue. A row is deleted in the transaction that stores its result.
create table work (
    kb       integer     not null,
    id       uuid        not null default gen_random_uuid(),
    kind     text        not null,
    subject  text        not null,
    trace    text,
    -- Raised by every claim, so that an earlier holder can no longer commit.
    claim    integer     not null default 0,
    -- Claims that ended with no word from their holder.
    losses   integer     not null default 0,
    retries  integer     not null default 0,
    held     boolean     not null default false,
    -- When it may next be claimed: the end of its lease, if it is held.
    due      timestamptz not null default now(),
    primary key (kb, id)
);
create index work_due on work (due);

-- The knowledge bases that a service other than the KB holds something of.
create table bases (
    kb        integer primary key,
    reference text not null
);
