//! Conveniences on answers and gaps.

use lectern_logic::Value;
use lectern_logic::syntax::read;

use crate::kb::Answer;
use crate::logic::Intent;
use crate::reader::Tier;

impl Answer {
    /// Parses the values that the query's variables took, and leaves out any that does not read.
    pub fn read_values(&self) -> Vec<Value> {
        self.values.iter().filter_map(|value| read(&value.text).ok()).collect()
    }
}

impl Intent {
    /// Gives the intent in lower case, such as "definition". A gap's id hashes it.
    pub fn word(self) -> String {
        self.as_str_name().trim_start_matches("INTENT_").to_lowercase()
    }
}

impl Tier {
    /// Gives the tier in plain words, such as "unknown term".
    pub fn words(self) -> String {
        self.as_str_name().trim_start_matches("TIER_").to_lowercase().replace('_', " ")
    }
}
