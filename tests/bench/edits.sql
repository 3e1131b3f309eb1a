-- The rows of an edit that stores one fact about a new individual, under the same lock.
\set n random(1, 1000000000000)
begin;
update knowledge_bases
set revision = revision + 1, last_handle = last_handle + 1, last_evidence = last_evidence + 1, sentexes = sentexes + 1, evidence = evidence + 1
where id = :kb returning revision, last_handle, last_evidence \gset
insert into sentexes (kb, handle, added, stage, monotonic, context, sentence)
values (:kb, :last_handle, :revision, 8, false, 'BelcorProjectContext', '(belcoredWith Holmar' || :n::bigint || ' SoltaRinulson)');
insert into postings (kb, handle, added, key)
select :kb, :last_handle, :revision, substr(sha256(int8send(:n::bigint + length)), 1, length) from unnest('{20, 21, 29}'::integer[]) length;
insert into terms values (:kb, 'Holmar' || :n::bigint);
insert into likenesses select :kb, 'i<' || left(md5((:n::bigint + part)::text), 3), 'Holmar' || :n::bigint from generate_series(1, 5) part
on conflict do nothing;
insert into evidence (kb, id, handle, added, fingerprint, actor) values (:kb, :last_evidence, :last_handle, :revision, :n, 'tester');
insert into revisions values (:kb, :revision, clock_timestamp(), 'tester', '', 1, 0, 0, 1, 0, :last_evidence);
insert into requests (kb, id, fingerprint, response) values (:kb, gen_random_uuid(), sha256(int8send(:n)), '\x080110e8071a03c0843d220408012001');
commit;
