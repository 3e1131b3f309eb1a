//! What each knowledge base may use of the models.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::Deserialize;

const EVERY_OTHER: &str = "*";

/// The models that one knowledge base may ask, and how much.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    /// The names of the models that it may ask. `None` allows them all.
    pub models: Option<Vec<String>>,
    /// The most tokens, of prompts and answers together, in one UTC day.
    pub daily_tokens: Option<NonZeroU64>,
}

impl Allowance {
    /// Says whether the knowledge base may ask this model.
    pub fn permits(&self, model: &str) -> bool {
        self.models.as_ref().is_none_or(|models| models.iter().any(|own| own == model))
    }
}

/// Every knowledge base's allowance, by its name.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct Allowances(BTreeMap<String, Allowance>);

impl Allowances {
    /// Gives a knowledge base's allowance. What its own table leaves out comes from `*`.
    pub fn of(&self, kb: &str) -> Allowance {
        let [own, common] = [kb, EVERY_OTHER].map(|name| self.0.get(name).cloned().unwrap_or_default());
        Allowance {
            models: own.models.or(common.models),
            daily_tokens: own.daily_tokens.or(common.daily_tokens),
        }
    }

    pub(crate) fn check(&self, is_offered: impl Fn(&String) -> bool) -> Result<(), String> {
        let is_wrong = |models: &Vec<String>| models.is_empty() || !models.iter().all(&is_offered);
        match self.0.iter().find(|(_, allowance)| allowance.models.as_ref().is_some_and(is_wrong)) {
            Some((kb, _)) => Err(format!(
                "`models` in [kbs.{kb}] must name one or more of its [models.NAME], and no other"
            )),
            None => Ok(()),
        }
    }
}
