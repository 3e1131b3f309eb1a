mod changes;
mod cutting;
mod names;
mod surroundings;
mod values;
