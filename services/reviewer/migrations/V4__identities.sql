-- An IdentifyNamesResponse: whom the row's individuals stand for.
alter table rows add column identities bytea not null default '';

-- Open rows are graded again, which gives them theirs.
update rows set stale = true where state = 'open';
with waiting as (update proposals set changes = changes + 1 where open > 0 returning kb, id)
insert into work (kb, kind, subject, bulk, turn) select kb, 'grade', id, true, id from waiting;
