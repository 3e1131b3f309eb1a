//! What each knowledge base may use of the models.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::Deserialize;

const EVERY_OTHER: &str = "*";

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    /// `None` allows them all.
    pub models: Option<Vec<String>>,
    /// Of prompts and answers together, in one UTC day.
    pub daily_tokens: Option<NonZeroU64>,
}

impl Allowance {
    pub fn permits(&self, model: &str) -> bool {
        self.models.as_ref().is_none_or(|models| models.iter().any(|own| own == model))
    }
}

/// By the knowledge base's name.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct Allowances(BTreeMap<String, Allowance>);

impl Allowances {
    /// What its own table leaves out comes from `*`.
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
