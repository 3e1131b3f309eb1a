-- The unit that a citation stands at, where its own words and surroundings do not tell. It may have been stored without
-- its surroundings, or its file may since have been parsed into other words. Both columns are hashes.
create table anchors (
    kb       integer not null,
    document text not null,
    citation bytea not null,
    unit     bytea not null,
    primary key (kb, document, citation)
);

-- A hash of the row's quote in its surroundings, if it has any. A rejection is remembered only within them.
alter table rows add column surroundings bytea;
