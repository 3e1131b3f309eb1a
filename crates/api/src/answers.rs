//! Conveniences on answers and gaps.

use lectern_logic::Value;
use lectern_logic::syntax::read;

use crate::kb::Answer;
use crate::logic::Intent;
use crate::reader::Tier;

impl Answer {
    pub fn read_values(&self) -> Vec<Value> {
        self.values.iter().filter_map(|value| read(&value.text).ok()).collect()
    }
}

impl Intent {
    /// Such as "definition". A gap's id hashes it.
    pub fn word(self) -> String {
        self.as_str_name().trim_start_matches("INTENT_").to_lowercase()
    }
}

impl Tier {
    /// Such as "unknown term".
    pub fn words(self) -> String {
        self.as_str_name().trim_start_matches("TIER_").to_lowercase().replace('_', " ")
    }
}
