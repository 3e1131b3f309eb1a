-- The lines that a person has given an end. The evidence that such a line got in that revision is of a time that is
-- over, so it is not offered for withdrawal when its words go from their document.
create table endings (
    kb       integer not null,
    -- The line as it was, with no end.
    ended    bigint not null,
    handle   bigint not null,
    revision bigint not null,
    primary key (kb, ended)
);
create index endings_handle on endings ((kb + 0), handle);

-- The date that a document's newest revision gives itself, or nothing.
alter table documents add column dated text not null default '';
