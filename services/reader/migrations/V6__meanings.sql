-- What a passage means, once a worker has worked that out. It can always be worked out again from the text.
alter table passages
    -- The digest of the encoder that gave it.
    add column encoder text,
    -- A vector, with a signed byte for each dimension.
    add column meaning bytea,
    -- The signs of its first dimensions, by which the nearest are sought.
    add column signs bit(384);

-- The conditions keep a lookup by document on the key.
create index passages_without_meaning on passages ((kb + 0)) where encoder is null;
create index passages_signs on passages (kb, encoder) include (document, number, signs) where signs is not null;
