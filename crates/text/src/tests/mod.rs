mod changes;
mod cutting;
mod names;
mod surroundings;
mod times;
mod values;
