//! How sure one model must be of a line for its row to go unflagged.

/// The two limits that flag a row, which are part of a model's profile. The defaults were chosen for the default
/// model, as docs/models.md says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Thresholds {
    /// The least support that leaves a row unflagged. A model says yes to nearly every line of its own, so a little
    /// doubt in the support check is telling.
    pub enough_support: f64,
    /// The confidence below which a row is flagged. Above it, the support check tells a wrong fact better than the
    /// confidence does.
    pub hesitant_below: f64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { enough_support: 0.97, hesitant_below: 0.2 }
    }
}
