-- Columns of type bytea hold protobuf messages of the public API, which only ever gain fields.

-- Every change to a proposal's rows first locks its row here.
create table proposals (
    kb            integer not null,
    id            bigint not null,
    title         text not null,
    proposer      text not null,
    created       timestamptz not null default now(),
    coverage      bytea,
    -- It is being graded while fewer of its changes have been graded than were made.
    changes       integer not null default 1,
    graded        integer not null default 0,
    grading_error text not null default '',
    primary key (kb, id)
);

create table rows (
    kb          integer not null,
    proposal    bigint not null,
    number      integer not null,
    version     integer not null default 1,
    state       text not null default 'open' check (state in ('open', 'accepted', 'rejected', 'applying', 'applied')),
    proposed    bytea not null,
    confidence  double precision not null,
    -- The shape that a person picked.
    pick        integer,
    grade       bytea,
    -- Of the chosen shape, as the number of a Verdict.
    verdict     integer not null default 0,
    flags       text[] not null default '{}',
    plain       boolean not null generated always as (flags = '{}') stored,
    returned    text not null default '',
    application uuid,
    handle      bigint not null default 0,
    primary key (kb, proposal, number)
);
create index rows_queue on rows (kb, proposal, plain, confidence, number);

create table decisions (
    kb       integer not null,
    proposal bigint not null,
    number   integer not null,
    -- The version of the row that the person saw.
    version  integer not null,
    -- The number of an Action.
    action   integer not null,
    actor    text not null,
    time     timestamptz not null default now(),
    reason   text not null,
    bulk     boolean not null,
    primary key (kb, proposal, number, version)
);

-- A frozen batch. Its edit's request id is its id and round, and its rows change only when the round does.
create table applications (
    kb       integer not null,
    id       uuid not null,
    proposal bigint not null,
    actor    text not null,
    round    integer not null default 0,
    ended    boolean not null default false,
    revision bigint not null default 0,
    applied  integer[] not null default '{}',
    returned integer[] not null default '{}',
    error    text not null default '',
    primary key (kb, id)
);
