//! A line: `[sentence context]` or `[sentence context options]`.

use std::fmt::{self, Display};

use super::Value;
use crate::name::Name;
use crate::time::Period;

/// A line with the right outer shape. Its sentence and options have not been checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub sentence: Value,
    pub context: Name,
    pub options: Vec<(Value, Value)>,
}

/// How firmly a line is held. A monotonic line refuses any that contradicts it, and a default one does not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    #[default]
    Default,
    Monotonic,
}

impl Line {
    /// Makes a line whose only option is its strength, which is left out when it is the default.
    pub fn new(sentence: Value, context: Name, strength: Strength) -> Self {
        let options = match strength {
            Strength::Default => Vec::new(),
            Strength::Monotonic => {
                vec![(Value::Keyword("strength".into()), Value::Keyword("monotonic".into()))]
            }
        };
        Self { sentence, context, options }
    }

    /// Gives the value of the option with this keyword, such as `provenance`.
    pub fn option(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(key, _)| key.as_keyword() == Some(name)).map(|(_, value)| value)
    }

    /// Gives a line with the same context and options around another sentence.
    pub fn with_sentence(&self, sentence: Value) -> Self {
        Self { sentence, context: self.context.clone(), options: self.options.clone() }
    }

    /// Gives the line with this period in the place of its own.
    pub fn during(mut self, period: Period) -> Self {
        self.options.retain(|(key, _)| key.as_keyword().is_none_or(|name| !Period::OPTIONS.contains(&name)));
        self.options.extend(period.options());
        self
    }

    /// Gives the line with only what identifies it: its sentence, its context and its period.
    pub fn bare(self) -> Self {
        let period = self.period();
        let mut bare = self;
        bare.options.retain(|(key, _)| key.as_keyword().is_some_and(|name| Period::OPTIONS.contains(&name)));
        match period {
            Ok(period) => bare.during(period),
            Err(_) => bare,
        }
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} {}", self.sentence, self.context)?;
        if !self.options.is_empty() {
            write!(f, " {}", Value::Map(self.options.clone()))?;
        }
        f.write_str("]")
    }
}
