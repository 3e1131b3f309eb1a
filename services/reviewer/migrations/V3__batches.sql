alter table rows
    add column proposer text not null default '',
    -- Its quote is only its proposer's word.
    add column unverified boolean not null default false,
    -- Its edit was carried over from an earlier wording of its sentence.
    add column reworded boolean not null default false,
    -- Its edit was made throughout, or carried over, so nobody has held this row against its quote.
    add column keeps_doubts boolean not null default false,
    -- It states a type or a declaration, so it bears on the rows before it too.
    add column goes_first boolean not null default false,
    -- A hash of the line that would be stored.
    add column line_key bytea,
    -- The state in which a person had left it when its quote went. It returns to that if the quote does.
    add column shelved text;
create index rows_same_line on rows ((kb + 0), line_key) where state = 'open' and line_key is not null;

-- Open rows are graded again, since there are new flags and they watch other marks.
update rows set
    proposer = coalesce(own.adder, own.proposer), stale = stale or state = 'open',
    unverified = fingerprint is not null and own.adder is null and own.proposer <> 'lectern-reader'
from (
    select r.kb, r.proposal, r.number, p.proposer, d.actor as adder from rows r
    join proposals p on (p.kb, p.id) = (r.kb, r.proposal)
    left join decisions d on (d.kb, d.proposal, d.number, d.version) = (r.kb, r.proposal, r.number, 0)) own
where (rows.kb, rows.proposal, rows.number) = (own.kb, own.proposal, own.number);
delete from watched where term <> '*';
with waiting as (update proposals set changes = changes + 1 where open > 0 returning kb, id)
insert into work (kb, kind, subject, bulk, turn) select kb, 'grade', id, true, id from waiting;

-- One decision on rows of many proposals.
create table batches (
    kb     integer not null,
    id     bigint not null,
    undone boolean not null default false,
    primary key (kb, id)
);

create table batch_rows (
    kb       integer not null,
    batch    bigint not null,
    proposal bigint not null,
    number   integer not null,
    -- That of its decision.
    version  integer not null,
    primary key (kb, batch, proposal, number)
);

-- The stored rows that an undo would take back. It is apart from the rows, so that applying the undo locks no other proposal.
create table undoings (
    kb       integer not null,
    proposal bigint not null,
    number   integer not null,
    undo     bigint not null,
    handle   bigint not null,
    applied  boolean not null default false,
    primary key (kb, proposal, number, undo)
);
create index undoings_of_undo on undoings ((kb + 0), undo) where undo is not null;

-- Moves and erasures that the KB has yet to follow.
create table relays (
    kb      integer not null,
    id      text not null,
    -- A FollowDocumentsRequest.
    notices bytea not null,
    primary key (kb, id)
);
