-- A Location. It holds the words of the quote's surroundings, so it is erased with the quote.
alter table quotes add column location bytea;
