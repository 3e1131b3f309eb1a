//! A line: `[sentence context]` or `[sentence context options]`.

use std::fmt::{self, Display};

use super::{Value, read};
use crate::limits::LINE_BYTES;
use crate::name::Name;
use crate::problem::{Kind, Problem};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    #[default]
    Default,
    Monotonic,
}

/// A line with the right outer shape. Its sentence and options have not been checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub sentence: Value,
    pub context: Name,
    pub options: Vec<(Value, Value)>,
}

impl Line {
    pub fn new(sentence: Value, context: Name, strength: Strength) -> Self {
        let options = match strength {
            Strength::Default => Vec::new(),
            Strength::Monotonic => {
                vec![(Value::Keyword("strength".into()), Value::Keyword("monotonic".into()))]
            }
        };
        Self { sentence, context, options }
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let value = read(text).map_err(|error| {
            let kind = if error.too_large { Kind::TooLarge } else { Kind::Shape };
            kind.because(error.to_string())
        })?;
        // It is stored as it is printed, which escapes and composing can make several times as long.
        if text.len() > LINE_BYTES / 8 && value.to_string().len() > LINE_BYTES {
            let message = format!("this line is over {LINE_BYTES} bytes long once it is printed; shorten it");
            return Err(Kind::TooLarge.because(message));
        }
        Self::from_value(value)
    }

    pub fn from_value(value: Value) -> Result<Self, Problem> {
        let shape = |message: &str| Err(Kind::Shape.because(message));
        let Value::Vector(items) = value else {
            return shape(
                "a line goes in square brackets with its context, as in [(person Ada) DefaultContext]",
            );
        };
        let mut items = items.into_iter();
        let (Some(sentence), Some(context), options, None) =
            (items.next(), items.next(), items.next(), items.next())
        else {
            return shape(
                "a line holds a sentence, a context and perhaps a map of options, as in [(person Ada) DefaultContext]",
            );
        };
        if !matches!(&sentence, Value::List(items) if !items.is_empty()) {
            return shape("a line starts with a sentence in round brackets, such as (person Ada)");
        }
        let Value::Symbol(context) = context else {
            return shape("a line's second item is the name of a context, such as DefaultContext");
        };
        match options {
            None => Ok(Self { sentence, context, options: Vec::new() }),
            Some(Value::Map(options)) => Ok(Self { sentence, context, options }),
            Some(_) => shape("a line's third item is a map of options, such as {:strength :monotonic}"),
        }
    }

    /// The strength that the options write, if any; or what is wrong with them.
    pub fn strength(&self) -> Result<Option<Strength>, Problem> {
        let keyword = |value: &Value| match value {
            Value::Keyword(name) => Some(name.clone()),
            _ => None,
        };
        let mut strength = None;
        for (key, value) in &self.options {
            match (keyword(key).as_deref(), keyword(value).as_deref()) {
                (Some("strength"), Some("default")) => strength = Some(Strength::Default),
                (Some("strength"), Some("monotonic")) => strength = Some(Strength::Monotonic),
                (Some("strength"), _) => {
                    return Err(Kind::UnknownOption
                        .because(format!("a strength is :default or :monotonic, not {value}")));
                }
                (Some("provenance" | "creator"), _) => {}
                _ => {
                    let message = format!("{key} is not an option; use :strength, :provenance or :creator");
                    return Err(Kind::UnknownOption.because(message));
                }
            }
        }
        Ok(strength)
    }

    pub fn option(&self, name: &str) -> Option<&Value> {
        let named = |key: &Value| matches!(key, Value::Keyword(keyword) if &**keyword == name);
        self.options.iter().find(|(key, _)| named(key)).map(|(_, value)| value)
    }

    /// The same context and options around another sentence.
    pub fn with_sentence(&self, sentence: Value) -> Self {
        Self { sentence, context: self.context.clone(), options: self.options.clone() }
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
