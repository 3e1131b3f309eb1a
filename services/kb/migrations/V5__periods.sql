-- A line's `:from` and `:until`, as it prints them.
alter table sentexes add column period_from text, add column period_until text;

-- The first and the last day on which the line may hold, as 20210315. Each is null where the line has no such bound.
-- A read at a date passes over the other lines here, and never fetches them.
alter table postings add column first_day integer, add column last_day integer;
create index postings_dated on postings (kb, key) where first_day is not null or last_day is not null;
