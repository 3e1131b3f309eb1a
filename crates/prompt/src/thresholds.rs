//! How sure one model must be of an answer for it to count.

use serde::Deserialize;

/// The odds that a reading acts on, which are part of a model's profile. The defaults were chosen for the default
/// model, as docs/models.md says.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thresholds {
    /// The least support that leaves a row unflagged. A model says yes to nearly every line of its own, so a little
    /// doubt in the support check is telling.
    pub enough_support: f64,
    /// The least support for a clumsy claim, such as one with no gloss, of which a model is less sure even if it is true.
    pub enough_support_if_clumsy: f64,
    /// The confidence below which a row is flagged. Above it, the support check tells a wrong fact better than the
    /// confidence does.
    pub hesitant_below: f64,
    /// A fact with less confidence is kept only if nothing else is against it.
    pub unsure_below: f64,
    /// Hardly any fact with less confidence is right.
    pub dropped_below: f64,
    /// A choice of relation that is less likely was forced by the schema.
    pub least_choice: f64,
    /// The least odds of the relation that is chosen for a column or a list, if that has the label's words.
    pub least_choice_if_worded: f64,
    /// The same, if it has not.
    pub least_choice_if_unworded: f64,
    /// The least odds of the relation that a small model takes a question's unknown words to mean.
    pub least_match: f64,
}

impl Thresholds {
    /// Says whether every threshold is from 0 to 1.
    pub fn are_odds(&self) -> bool {
        let all = [
            self.enough_support,
            self.enough_support_if_clumsy,
            self.hesitant_below,
            self.unsure_below,
            self.dropped_below,
            self.least_choice,
            self.least_choice_if_worded,
            self.least_choice_if_unworded,
            self.least_match,
        ];
        all.iter().all(|threshold| (0.0..=1.0).contains(threshold))
    }
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            enough_support: 0.97,
            enough_support_if_clumsy: 0.5,
            hesitant_below: 0.2,
            unsure_below: 0.4,
            dropped_below: 0.05,
            least_choice: 0.15,
            least_choice_if_worded: 0.2,
            least_choice_if_unworded: 0.8,
            least_match: 0.5,
        }
    }
}
