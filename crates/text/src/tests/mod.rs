mod changes;
mod cutting;
mod surroundings;
mod words;
