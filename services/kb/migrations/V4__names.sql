-- The last name that has been filed afresh and given its spelling. It is null once all have been.
alter table knowledge_bases add column names_upgraded_to text collate "C";
update knowledge_bases set names_upgraded_to = '!' where state = 'live';
delete from likenesses where key like 'i%';
