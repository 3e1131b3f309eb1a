-- The learned reader's open rows, by what deciding them would teach it.
create index rows_teaching on rows (kb, abs(confidence - 0.5), proposal, position, number) where model = 'learned' and state = 'open';

-- One call named over 25 rows, and did the same to each.
alter table decisions add column swept boolean not null default false;
update decisions set swept = true where not bulk and remembered_from = 0 and (kb, proposal, time) in (
    select kb, proposal, time from decisions where not bulk and remembered_from = 0
    group by kb, proposal, time having count(*) > 25 and min(action) = max(action));

-- These are few beside the decisions that were made in bulk, and a training starts from them.
create index decisions_one_by_one on decisions ((kb + 0), action) where not bulk;
