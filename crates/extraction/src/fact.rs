//! A fact whose arguments are still words.

/// A fact as a model words it, such as "worksFor" of "Ada" and "the harbour board".
#[derive(Debug, Clone, PartialEq)]
pub struct Fact {
    pub negated: bool,
    pub functor: String,
    /// The words for each argument. There is at least one, and a fact with only one gives a type.
    pub arguments: Vec<String>,
    /// How likely the model found these words, if its server says.
    pub confidence: Option<f64>,
}

impl Fact {
    /// Makes a fact that is not denied, and whose confidence is not known.
    pub fn new(functor: &str, arguments: Vec<String>) -> Self {
        Self { negated: false, functor: functor.into(), arguments, confidence: None }
    }

    /// Says whether the model is known to have found its words less likely than this.
    pub fn is_less_likely_than(&self, threshold: f64) -> bool {
        self.confidence.is_some_and(|confidence| confidence < threshold)
    }

    /// Gives the fact under this functor, with its arguments the other way round.
    pub fn turned(self, functor: &str) -> Self {
        Self { functor: functor.into(), arguments: self.arguments.into_iter().rev().collect(), ..self }
    }
}
