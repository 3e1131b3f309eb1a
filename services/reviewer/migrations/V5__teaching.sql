-- The learned reader's open rows, by what deciding them would teach it.
create index rows_teaching on rows (kb, abs(confidence - 0.5), proposal, position, number) where model = 'learned' and state = 'open';

-- These are few beside the decisions that were made in bulk, and a training starts from them.
create index decisions_one_by_one on decisions ((kb + 0), action) where not bulk;
