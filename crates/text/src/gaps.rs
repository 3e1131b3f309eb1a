//! Words that the vocabulary lacks, and the lines that would settle one.

use lectern_logic::words::{hexadecimal, label_surface, spell_out};
use lectern_logic::{IndividualName, Name, RelationName, TypeName, Value, name};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::flow::one_line;
use crate::naming::{new_functor, new_term};
use lectern_logic::CoreFunctor::{ArgIsa, BinaryPredicate, Comment, Genl, Label, TernaryPredicate};

pub const TOKEN_CHARS: usize = 200;

pub fn token(words: &str) -> String {
    one_line(words).to_lowercase()
}

/// A coined functor is filed as its words, so that `soldTo` and a question's "sold to" are one gap.
pub fn token_of_functor(functor: &str) -> String {
    token(&spell_out(functor))
}

/// 32 hexadecimal digits. This is a stored format.
pub fn record_id(token: &str, intent: &str, trace: &str) -> String {
    let hashed = json!({"intent": intent, "token": token, "trace": trace}).to_string();
    hexadecimal(&Sha256::digest(hashed)[..16])
}

pub fn queue_id(token: &str, threshold: i64) -> String {
    format!("oov:{token}@{threshold}")
}

/// The word, whether it is given bare or as its id in the queue.
pub fn without_queue_id(given: &str) -> &str {
    given.strip_prefix("oov:").and_then(|rest| rest.rsplit_once('@')).map_or(given, |(token, _)| token)
}

pub fn dismissal(token: &str) -> Value {
    Value::call(name::DISMISSED_WORD, [Value::string(token)])
}

pub fn label(term: &str, token: &str) -> Value {
    Value::call(Label, [Value::symbol(term), Value::string(token)])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Type,
    Relation,
    Individual,
}

pub struct Declaration<'a> {
    pub sort: Sort,
    /// Empty is spelled from the token.
    pub name: &'a str,
    /// A type's supertype, an individual's type, or a relation's broader one.
    pub under: Option<&'a str>,
    /// A relation's, in order.
    pub argument_types: &'a [String],
    pub comment: &'a str,
}

impl Declaration<'_> {
    fn spelled(&self, token: &str) -> Result<Name, String> {
        let spelled = match self.sort {
            _ if !self.name.is_empty() => Some(self.name.into()),
            Sort::Type => new_functor(token, 1),
            Sort::Relation => new_functor(token, 2),
            Sort::Individual => new_term(token).as_symbol().cloned(),
        };
        let spelled = spelled.ok_or_else(|| format!("`{token}` cannot be this term's name; give it one"))?;
        let checked = match self.sort {
            Sort::Type => spelled.parse::<TypeName>().map(Name::from),
            Sort::Relation => spelled.parse::<RelationName>().map(Name::from),
            Sort::Individual => spelled.parse::<IndividualName>().map(Name::from),
        };
        if !name::is_resolvable(&spelled) {
            return Err(format!("`{spelled}` is a word of the language itself; give the term another name"));
        }
        checked.map_err(|misspelled| misspelled.to_string())
    }

    /// The token is made a label, unless it is the name's own words.
    pub fn sentences(&self, token: &str) -> Result<Vec<Value>, String> {
        let name = self.spelled(token)?;
        let (term, under) = (Value::Symbol(name.clone()), self.under.unwrap_or(name::THING));
        let genl = Value::call(Genl, [term.clone(), Value::symbol(under)]);
        let mut sentences = match (self.sort, self.argument_types.len()) {
            (Sort::Type, 0) => vec![genl],
            (Sort::Individual, 0) => vec![Value::call(under, [term.clone()])],
            (Sort::Relation, count @ ..=3) => {
                let declared =
                    Value::call(if count == 3 { TernaryPredicate } else { BinaryPredicate }, [term.clone()]);
                [declared].into_iter().chain(self.under.map(|_| genl)).collect()
            }
            _ => {
                return Err(
                    "only a relation has argument types, and at most three; leave the others out".into()
                );
            }
        };
        let constraint = |(place, kind): (i128, &String)| {
            Value::call(ArgIsa, [term.clone(), Value::Integer(place), Value::symbol(kind)])
        };
        sentences
            .extend((1..).zip(self.argument_types).filter(|(_, kind)| *kind != name::THING).map(constraint));
        let comment = self.comment.trim();
        sentences.extend(
            (!comment.is_empty()).then(|| Value::call(Comment, [term.clone(), Value::string(comment)])),
        );
        sentences
            .extend((label_surface(&spell_out(&name)) != label_surface(token)).then(|| label(&name, token)));
        Ok(sentences)
    }
}
