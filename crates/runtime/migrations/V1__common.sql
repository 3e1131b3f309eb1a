-- Tables that every service has in its own schema.

-- The answer that each request id got.
create table requests (
    kb          integer not null,
    id          text    not null,
    fingerprint bytea   not null,
    -- Null once it is erased.
    response    bytea,
    -- What the response quotes from, so that an erasure can find it.
    about       text,
    created     timestamptz not null default now(),
    primary key (kb, id)
);
create index requests_about on requests (kb, about) where about is not null;
create index requests_created on requests (created);

-- The leased queue. A row is deleted in the transaction that stores its result.
create table work (
    kb       integer     not null,
    id       uuid        not null default gen_random_uuid(),
    kind     text        not null,
    subject  text        not null,
    trace    text,
    -- Work goes in the order of these two.
    bulk     boolean     not null,
    turn     bigint      not null,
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
-- With statistics of `kb`, a knowledge base that is newer than they are seems to have one row. Any index that starts
-- with it then looks as good as the key, and a lookup scans all of its rows.
alter table work alter kb set statistics 0;
create index work_order on work (kind, bulk, turn);
create index work_of_base on work (kb, kind, bulk, turn);
create index work_held on work (kind) where held;
create index work_subject on work (subject);

-- The knowledge bases that a service other than the KB holds something of.
create table bases (
    kb        integer primary key,
    reference text not null
);
