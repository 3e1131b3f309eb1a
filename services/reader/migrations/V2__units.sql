-- A Document with only its blocks and units. A revision without one is plain text.
alter table document_revisions add column outline bytea;

alter table documents
    add column parser text not null default '',
    -- Its file has changed since a whole revision was last compared with what is stored.
    add column unsettled boolean not null default false;
update documents set unsettled = true
where (kb, id) in (
    select kb, document from jobs where not outdated and (state <> 'done' or incomplete));

-- A Location with only its surroundings.
alter table passages add column surroundings bytea not null default '';

-- Format 1 wrote a cap of 60 types and 60 relations into every source that was given none.
alter table sources add column has_default_caps boolean not null default false;
update sources set has_default_caps = true;

alter table jobs
    -- What the model server said of its weights.
    add column digest text not null default '',
    -- The Reading of the next instalment, fixed before it is proposed, so that a retry sends the same one.
    add column instalment bytea,
    -- A Reading with the counts of the instalments that have been proposed.
    add column instalments_proposed bytea,
    add column proposals bigint[] not null default '{}';
update jobs set proposals = array[proposal] where proposal > 0;

-- These were read without their surroundings, and no recipe can match them now.
delete from parts;
-- Its lines went through the support check.
alter table parts add column checked boolean not null;
