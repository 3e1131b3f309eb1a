-- A Learning.
alter table jobs add column learning bytea;
create index jobs_of_learning on jobs (kb, number) where learning is not null;

-- A gold set's facts about a stored document.
create table labels (
    kb       integer not null,
    document text collate "C" not null,
    number   bigint generated always as identity,
    -- That of the text which they are of.
    text_hash bytea,
    -- A DocumentLabels, less its id.
    facts    bytea not null,
    primary key (kb, document)
);

create table learned_versions (
    kb      integer not null,
    number  bigint not null,
    context text not null,
    state   text not null check (state in ('in_use', 'replaced', 'worse', 'retired')),
    -- The encoder's name, and a hash of its files.
    encoder text not null,
    digest  text not null,
    f1      double precision not null,
    -- A LearnedVersion, less its state.
    summary bytea not null,
    -- Weights can give their examples away, so they are kept only while they are needed.
    heads   bytea check ((heads is not null) = (state = 'in_use')),
    primary key (kb, number)
);
alter table learned_versions alter heads set storage external;
create unique index learned_in_use on learned_versions (kb, context) where state = 'in_use';

-- The documents that each version learned from, until it is retired.
create table learned_from (
    kb       integer not null,
    version  bigint not null,
    document text collate "C" not null,
    -- Which of the version's members was trained without it.
    fold     integer not null,
    primary key (kb, version, document)
);
create index learned_from_document on learned_from (kb, document) where document is not null;
