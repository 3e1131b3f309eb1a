//! A fact whose arguments are still words.

/// A fact with less confidence than this is kept only if nothing else is against it.
const SURE_ENOUGH: f64 = 0.4;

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

    /// Says whether the model found its words unlikely.
    pub fn is_unsure(&self) -> bool {
        self.confidence.is_some_and(|confidence| confidence < SURE_ENOUGH)
    }

    /// Gives the fact under this functor, with its arguments the other way round.
    pub fn turned(self, functor: &str) -> Self {
        Self { functor: functor.into(), arguments: self.arguments.into_iter().rev().collect(), ..self }
    }
}
