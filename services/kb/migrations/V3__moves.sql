-- The pieces of evidence that a revision made cite their document's new id.
create table moves (
    kb       integer not null,
    revision bigint not null,
    evidence bigint not null,
    primary key (kb, revision, evidence)
);
