-- Columns of type bytea hold protobuf messages of the public API, which only ever gain fields.

-- Every change to a proposal's rows first locks its row here.
create table proposals (
    kb              integer not null,
    id              bigint not null,
    title           text not null,
    proposer        text not null,
    source          text not null,
    created         timestamptz not null default now(),
    coverage        bytea,
    whole           boolean not null,
    expect          bytea[] not null,
    undoes          bigint not null,
    -- The `traceparent` under which it was made, which its decisions and edits join.
    trace           text,
    -- It is being graded while fewer of its changes have been graded than were made.
    changes         integer not null default 0,
    graded          integer not null default 0,
    -- The terms that those changes touched, oldest first.
    touched         text[] not null default '{}',
    grading_error   text not null default '',
    error_reason    text not null default '',
    claimant        text not null default '',
    claim_ends      timestamptz not null default '-infinity',
    -- Kept by the triggers below, so that opening a proposal does not read its rows.
    refused         integer not null default 0,
    uncertain       integer not null default 0,
    coins           integer not null default 0,
    ok              integer not null default 0,
    open            integer not null default 0,
    accepted        integer not null default 0,
    rejected        integer not null default 0,
    applying        integer not null default 0,
    applied         integer not null default 0,
    superseded      integer not null default 0,
    bulk_acceptable integer not null default 0,
    version         bigint not null default 0,
    change          bigint not null default 0,
    primary key (kb, id)
);
-- As for `work`.
alter table proposals alter kb set statistics 0;
create index proposals_waiting on proposals (kb, id) where open + accepted > 0;
create index proposals_changed on proposals (kb, change);
create index proposals_claimed on proposals (kb, claimant) where claimant <> '';

create table rows (
    kb            integer not null,
    proposal      bigint not null,
    number        integer not null,
    version       integer not null default 1,
    state         text not null default 'open' check (state in ('open', 'accepted', 'rejected', 'applying', 'applied', 'superseded')),
    -- A later revision of its document has no more to do with it, whatever its state.
    outdated      boolean not null default false,
    created       timestamptz not null default now(),
    proposed      bytea not null,
    -- Copied out of `proposed` and the proposal, to order, filter and count by.
    source        text not null,
    document      text not null,
    model         text not null,
    stated        double precision not null,
    support       double precision not null,
    position      bigint not null,
    removes       boolean not null,
    -- A hash of the line as proposed, with its quote.
    fingerprint   bytea,
    -- The line that a person put in its place.
    edited        text,
    -- The citation's stated confidence, and the support too until the line is edited.
    confidence    double precision not null generated always as (case when edited is null then stated * support else stated end) stored,
    -- The shape that a person picked.
    pick          integer,
    declarations  text[] not null default '{}',
    -- Those of the line as it stands.
    names         text[] not null,
    functors      text[] not null,
    -- It must be graded, whatever has been touched.
    stale         boolean not null default true,
    grade         bytea,
    suggestions   bytea not null default '',
    -- The terms through which it affects other rows, and is affected by them and by the knowledge base.
    touches       text[] not null default '{}',
    watches       text[] not null default '{}',
    -- Of the chosen shape, as the number of a Verdict.
    verdict       integer not null default 0,
    first_verdict integer,
    -- The types of the problems that its first grade had.
    problems      text[],
    coinages      integer,
    flags         text[] not null default '{}',
    plain         boolean not null generated always as (flags = '{}') stored,
    returned      text not null default '',
    application   uuid,
    handle        bigint not null default 0,
    primary key (kb, proposal, number)
);
-- The planner takes a new proposal to have one row, and then any index that starts with it looks as good as the key.
-- These conditions are always true. They keep each index for the statements that name its column.
create index rows_queue on rows (kb, proposal, plain, confidence, position, number) where support < 2;
create index rows_by_state on rows (kb, proposal, state, plain, confidence, position, number) where state is not null;
create index rows_across on rows (kb, state, plain, confidence, proposal, position, number) where state is not null;
create index rows_created on rows (kb, created) where created is not null;
create index rows_of_document on rows (kb, document, outdated) where document is not null;
-- These are looked up once for each row of a proposal. Their statements say `kb + 0`, so that no other index can serve.
create index rows_fingerprint on rows ((kb + 0), fingerprint, state) where fingerprint is not null;
create index rows_of_sentence on rows ((kb + 0), proposal, position) where position is not null;

-- Revisions of one document take turns on its row here.
create table documents (
    kb       integer not null,
    id       text not null,
    -- The last that was proposed.
    revision bigint not null,
    -- A tombstone: no quote is kept from this revision, or from an earlier one.
    erased   bigint,
    -- The reader has proposed it, so nobody else may.
    of_reader boolean not null default false,
    primary key (kb, id)
);

-- Only ever added to.
create table decisions (
    kb              integer not null,
    proposal        bigint not null,
    number          integer not null,
    -- The version of the row that the person saw.
    version         integer not null,
    -- The number of an Action.
    action          integer not null,
    actor           text not null,
    time            timestamptz not null default now(),
    reason          text not null default '',
    bulk            boolean not null default false,
    line            text not null default '',
    remembered_from bigint not null default 0,
    primary key (kb, proposal, number, version)
);
create index decisions_time on decisions (kb, time) where time is not null;

-- The first decided sentence to show each functor, and the first that was corrected. It only points to rows, so
-- it holds no text to erase. Two decisions that race may both be first, which does no harm.
create table examples (
    kb        integer not null,
    id        bigint generated always as identity,
    context   text not null,
    functor   text not null,
    corrected boolean not null,
    proposal  bigint not null,
    document  text not null,
    position  bigint not null,
    primary key (kb, context, id)
);
create index examples_showing on examples (kb, context, functor, corrected);
create index examples_of_sentence on examples (kb, proposal, position);

-- A frozen batch. Its edit's request id is its id and round, and its rows change only when the round does.
create table applications (
    kb        integer not null,
    id        uuid not null,
    proposal  bigint not null,
    actor     text not null,
    round     integer not null default 0,
    ended     boolean not null default false,
    revision  bigint not null default 0,
    -- The revision is its own. An edit that changes nothing makes none.
    changed   boolean not null default false,
    applied   integer[] not null default '{}',
    returned  integer[] not null default '{}',
    error     text not null default '',
    error_reason text not null default '',
    undone_by bigint,
    primary key (kb, id)
);
create index applications_changed on applications (kb, proposal, revision) where changed;

-- The terms that a proposal's open rows watch, to find the proposals that a change to the knowledge base affects.
create table watched (
    kb       integer not null,
    term     text not null,
    proposal bigint not null,
    primary key (kb, term, proposal)
);
alter table watched alter kb set statistics 0;
create index watched_by on watched (kb, proposal);

-- How far a knowledge base's changes have been passed on to its proposals.
create table follows (
    kb       integer primary key,
    revision bigint not null,
    -- How far the work that is queued may say that it got.
    target   bigint not null,
    queued   boolean not null default false
);

-- Numbers the changes to a knowledge base's proposals.
create table feeds (
    kb   integer primary key,
    last bigint not null
);

create type counted as (kb integer, proposal bigint, state text, verdict integer, plain boolean, version integer, sign integer);

create function count_rows() returns trigger language plpgsql set search_path from current as $$
declare
    changed counted[] := array(select (kb, proposal, state, verdict, plain, version, 1)::counted from new_rows);
begin
    if tg_op = 'UPDATE' then
        changed := changed || array(select (kb, proposal, state, verdict, plain, version, -1)::counted from old_rows);
    end if;
    update proposals p set
        refused = p.refused + d.refused, uncertain = p.uncertain + d.uncertain, coins = p.coins + d.coins,
        ok = p.ok + d.ok, open = p.open + d.open, accepted = p.accepted + d.accepted,
        rejected = p.rejected + d.rejected, applying = p.applying + d.applying, applied = p.applied + d.applied,
        superseded = p.superseded + d.superseded, bulk_acceptable = p.bulk_acceptable + d.bulk_acceptable, version = p.version + d.version
    from (
        select kb, proposal, sum(sign * version) as version,
            sum(sign * (verdict = 1)::integer) as refused, sum(sign * (verdict = 2)::integer) as uncertain,
            sum(sign * (verdict = 3)::integer) as coins, sum(sign * (verdict = 4)::integer) as ok,
            sum(sign * (state = 'open')::integer) as open, sum(sign * (state = 'accepted')::integer) as accepted,
            sum(sign * (state = 'rejected')::integer) as rejected, sum(sign * (state = 'applying')::integer) as applying,
            sum(sign * (state = 'applied')::integer) as applied, sum(sign * (state = 'superseded')::integer) as superseded,
            sum(sign * (state = 'open' and plain and verdict = 4)::integer) as bulk_acceptable
        from unnest(changed) group by kb, proposal) d
    where p.kb = d.kb and p.id = d.proposal;
    return null;
end $$;
create trigger rows_added after insert on rows referencing new table as new_rows
    for each statement execute function count_rows();
create trigger rows_changed after update on rows referencing old table as old_rows new table as new_rows
    for each statement execute function count_rows();

-- Changes to the figures that dashboards show. They are appended, so that no two writers wait for each other.
create table tallies (
    kb      integer not null,
    measure text not null,
    model   text not null,
    label   text not null,
    count   bigint not null
);
create index on tallies (kb, measure);

-- A proposer may cite any model, so only the first 20 of a knowledge base become labels.
create table named_models (
    kb    integer not null,
    model text not null,
    primary key (kb, model)
);

create function tally_added() returns trigger language plpgsql set search_path from current as $$
begin
    insert into named_models
    select kb, model from (
        select kb, model, row_number() over (partition by kb order by model) as place
        from (select distinct kb, model from new_rows) cited
        where not exists (select from named_models where kb = cited.kb and model = cited.model)) unnamed
    where place + (select count(*) from named_models where kb = unnamed.kb) <= 20
    on conflict do nothing;
    insert into tallies select kb, 'open', model, verdict, count(*) from new_rows where state = 'open' group by kb, model, verdict;
    return null;
end $$;
create trigger rows_added_tally after insert on rows referencing new table as new_rows
    for each statement execute function tally_added();

create function tally_changed() returns trigger language plpgsql set search_path from current as $$
begin
    insert into tallies
    select kb, measure, model, label, sum(sign) from (
        select kb, model, state, verdict, first_verdict, problems, 1 as sign from new_rows
        union all select kb, model, state, verdict, first_verdict, problems, -1 from old_rows) changed
    cross join lateral (
        select 'open', verdict::text where state = 'open'
        union all select 'first', first_verdict::text where first_verdict is not null
        union all select 'problem', unnest(problems)) counted (measure, label)
    group by 1, 2, 3, 4 having sum(sign) <> 0;
    return null;
end $$;
create trigger rows_changed_tally after update on rows referencing old table as old_rows new table as new_rows
    for each statement execute function tally_changed();

-- A rejection that is remembered from another row is nobody's action, and is tallied as 0.
create function tally_decided() returns trigger language plpgsql set search_path from current as $$
begin
    insert into tallies
    select kb, 'decision', model, case when remembered_from > 0 then 0 else action end, count(*)
    from decided d cross join lateral (select model from rows where kb = d.kb and proposal = d.proposal and number = d.number offset 0) own
    group by 1, 3, 4;
    return null;
end $$;
create trigger decisions_tally after insert on decisions referencing new table as decided
    for each statement execute function tally_decided();

-- A sequence's numbers would not be in the order of their commits, and a follower would miss some. The counter is
-- locked until the commit, so it is taken as late as can be.
create function number_change() returns trigger language plpgsql set search_path from current as $$
begin
    with numbered as (insert into feeds values (new.kb, 1) on conflict (kb) do update set last = feeds.last + 1 returning last)
    update proposals set change = last from numbered where kb = new.kb and id = new.id;
    return null;
end $$;
create constraint trigger proposal_changed after update of version on proposals deferrable initially deferred
    for each row when (old.version <> new.version) execute function number_change();

-- The knowledge bases whose gaps are recorded.
create table gap_recording (kb integer primary key);

create table gap_records (
    kb       integer not null,
    id       uuid not null,
    token    text collate "C" not null,
    -- The number of an Intent.
    intent   integer not null,
    trace    text not null,
    tainted  boolean not null,
    context  text not null,
    document text collate "C",
    revision bigint not null,
    time     timestamptz not null,
    primary key (kb, id)
);
create index on gap_records (kb, time, id);
create index on gap_records (kb, token, time, id);
create index on gap_records (kb, document) where document is not null;

-- Counts are kept as records come and go, so that a report costs in step with tokens and not with records.
create table gap_months (
    kb      integer not null,
    token   text collate "C" not null,
    month   date not null,
    intent  integer not null,
    count   bigint not null,
    clean   bigint not null,
    primary key (kb, token, month, intent)
);

create table gap_totals (
    kb    integer not null,
    token text collate "C" not null,
    count bigint not null,
    clean bigint not null,
    primary key (kb, token)
);
create index on gap_totals (kb, (-count), token);

-- Totals go first and in order, so that writers of one token take turns and never deadlock.
create function count_gaps() returns trigger language plpgsql set search_path from current as $$
declare
    sign integer := case when tg_op = 'INSERT' then 1 else -1 end;
begin
    insert into gap_totals as t
    select kb, token, sign * count(*), sign * count(*) filter (where not tainted) from changed group by 1, 2 order by 1, 2
    on conflict (kb, token) do update set count = t.count + excluded.count, clean = t.clean + excluded.clean;
    insert into gap_months as m
    select kb, token, date_trunc('month', time at time zone 'UTC'), intent, sign * count(*), sign * count(*) filter (where not tainted)
    from changed group by 1, 2, 3, 4
    on conflict (kb, token, month, intent) do update set count = m.count + excluded.count, clean = m.clean + excluded.clean;
    if sign < 0 then
        delete from gap_months where count = 0 and (kb, token) in (select kb, token from changed);
        delete from gap_totals where count = 0 and (kb, token) in (select kb, token from changed);
    end if;
    return null;
end $$;
create trigger gaps_added after insert on gap_records referencing new table as changed
    for each statement execute function count_gaps();
create trigger gaps_deleted after delete on gap_records referencing old table as changed
    for each statement execute function count_gaps();
