-- The key of the unit that a row cites, if its citation gives the unit's surroundings.
alter table rows add column unit bytea;

-- A new revision of a long document is compared a part at a time, and each part looks its own units' rows up by this.
-- It is empty for the rows that bear on every part.
alter table rows add column sought_by bytea not null generated always as (
    case when edited is null and shelved is null and not removes then coalesce(unit, '') else '' end) stored;

drop index rows_of_document;
create index rows_of_document on rows (kb, document, sought_by) where document is not null;
