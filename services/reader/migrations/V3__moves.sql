alter table documents drop constraint documents_state_check;
alter table documents
    add constraint documents_state_check check (state in ('live', 'deleted', 'erased', 'moved')),
    -- These two are of its last text, and stay when it is deleted. A blank text has neither.
    add column text_hash bytea,
    add column sketch bigint[],
    -- What the names of its nameless individuals are made from, if that is not its id.
    add column named_after text;
update documents set text_hash = (
    select sha256(convert_to(text, 'UTF8')) from (
        select text from document_revisions where kb = documents.kb and document = documents.id order by revision desc limit 1) newest
    where text ~ '\S');
create index documents_by_text on documents (text_hash) where text_hash is not null;
create index documents_by_sketch on documents using gin ((sketch[1:8]));

-- The ids that a document had before, each with the last revision that it had under that id.
create table former_ids (
    kb            integer not null,
    former        text collate "C" not null,
    last_revision bigint not null,
    document      text collate "C" not null,
    primary key (kb, former, last_revision)
);
create index former_ids_of_document on former_ids (kb, document) where document is not null;

-- No text with one of these hashes is stored again, under any id.
create table erased_texts (
    kb   integer not null,
    hash bytea not null,
    primary key (kb, hash)
);
insert into erased_texts select distinct kb, fingerprint from documents where state = 'erased' and fingerprint <> sha256('');

-- Moves and erasures that the reviewer and the KB have yet to follow. No job on either id goes on until they have.
create table notices (
    kb           integer not null,
    id           bigint generated always as identity,
    document     text collate "C" not null,
    new_document text collate "C" not null,
    -- A Notice.
    notice       bytea not null,
    -- The request that it is sent in, which is fixed first so that every worker sends the same one.
    request      uuid,
    primary key (kb, id)
);
create index notices_of_document on notices (kb, document) where document is not null;
create index notices_of_new_document on notices (kb, new_document) where new_document is not null;

-- A job that shows worked examples fetches them again when this rises.
create table erasure_counts (
    kb    integer primary key,
    count bigint not null
);

alter table jobs
    add column dry_run boolean not null default false,
    -- The Document of a dry run that is not stored. Its parts have the revision 0, and the job's id as their recipe.
    add column draft bytea;
create index jobs_of_dry_runs on jobs (created) where dry_run;

create function forget_draft() returns trigger language plpgsql set search_path from current as $$
begin
    delete from parts where kb = old.kb and document = old.document and recipe = uuid_send(old.id) and revision = 0;
    return null;
end $$;
create trigger dry_run_deleted after delete on jobs for each row when (old.dry_run) execute function forget_draft();

-- Older documents get their sketches when one is first compared with them.
create index documents_without_sketch on documents (kb) where sketch is null and text_hash is not null;

-- Files on their way to a worker, and what it made of them on the way back. A row goes with its call, or is pruned.
-- The table is not logged, so that no file reaches a standby or an archive of the log.
create unlogged table uploads (
    kb      integer not null,
    call    uuid not null,
    place   integer not null,
    name    text not null,
    -- A FileFormat.
    format  integer not null,
    -- Null once it is parsed.
    content bytea,
    -- The parser's answer, in JSON.
    parsed  bytea,
    -- When its caller was last known to be waiting.
    wanted  timestamptz not null default now(),
    primary key (kb, call, place)
);
alter table uploads alter content set storage external, alter parsed set storage external;
