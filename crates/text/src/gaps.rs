//! Words that the vocabulary lacks, and the lines that would settle one.

use lectern_logic::CoreFunctor::{ArgIsa, BinaryPredicate, Comment, Genl, Label, TernaryPredicate};
use lectern_logic::words::{hexadecimal, label_surface, spell_out};
use lectern_logic::{IndividualName, Name, RelationName, TypeName, Value, name};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::flow::one_line;
use crate::naming::{new_functor, new_term};

/// The most characters in a gap's token.
pub const TOKEN_CHARS: usize = 200;
const MISPLACED_TYPES: &str = "only a relation has argument types, and at most three; leave the others out";

/// Gives the form under which missing words are filed: on one line, and in lower case.
pub fn token(words: &str) -> String {
    one_line(words).to_lowercase()
}

/// Gives the token of a coined functor's words, so that `soldTo` and a question's "sold to" are one gap.
pub fn token_of_functor(functor: &str) -> String {
    token(&spell_out(functor))
}

/// Gives the id of one record of a gap, as 32 hexadecimal digits. This is a stored format.
pub fn record_id(token: &str, intent: &str, trace: &str) -> String {
    let hashed = json!({"intent": intent, "token": token, "trace": trace}).to_string();
    hexadecimal(&Sha256::digest(hashed)[..16])
}

/// Gives the id that a gap has in the queue, such as `oov:sold to@3`.
pub fn queue_id(token: &str, threshold: i64) -> String {
    format!("oov:{token}@{threshold}")
}

/// Gives a gap's token, whether it is given bare or as its id in the queue.
pub fn without_queue_id(given: &str) -> &str {
    given.strip_prefix("oov:").and_then(|rest| rest.rsplit_once('@')).map_or(given, |(token, _)| token)
}

/// Makes the sentence which says that the token needs no term.
pub fn dismissal(token: &str) -> Value {
    Value::call(name::DISMISSED_WORD, [Value::string(token)])
}

/// Makes the sentence which says that the token is another way to name the term.
pub fn label(term: &str, token: &str) -> Value {
    Value::call(Label, [Value::symbol(term), Value::string(token)])
}

/// What kind of term a declaration makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Type,
    Relation,
    Individual,
}

/// A new term that a person wants for a gap.
pub struct Declaration<'a> {
    pub sort: Sort,
    /// The term's name. If this is empty, a name is spelled from the token.
    pub name: &'a str,
    /// A type's supertype, an individual's type, or a relation's broader one.
    pub under: Option<&'a str>,
    /// The types of a relation's arguments, in order.
    pub argument_types: &'a [String],
    pub comment: &'a str,
}

impl Declaration<'_> {
    /// Gives the sentences that declare the term, or else what is wrong. The token is made a label, unless it is the
    /// name's own words.
    pub fn sentences(&self, token: &str) -> Result<Vec<Value>, String> {
        let name = self.spelled(token)?;
        let term = Value::Symbol(name.clone());
        let under = self.under.unwrap_or(name::THING);
        let genl = Value::call(Genl, [term.clone(), Value::symbol(under)]);
        let mut sentences = match (self.sort, self.argument_types.len()) {
            (Sort::Type, 0) => vec![genl],
            (Sort::Individual, 0) => vec![Value::call(under, [term.clone()])],
            (Sort::Relation, count @ ..=3) => {
                let kind = if count == 3 { TernaryPredicate } else { BinaryPredicate };
                let declared = Value::call(kind, [term.clone()]);
                if self.under.is_some() { vec![declared, genl] } else { vec![declared] }
            }
            _ => return Err(MISPLACED_TYPES.into()),
        };
        for (place, kind) in (1..).zip(self.argument_types).filter(|(_, kind)| *kind != name::THING) {
            sentences.push(Value::call(ArgIsa, [term.clone(), Value::Integer(place), Value::symbol(kind)]));
        }
        if !self.comment.trim().is_empty() {
            sentences.push(Value::call(Comment, [term, Value::string(self.comment.trim())]));
        }
        if label_surface(&spell_out(&name)) != label_surface(token) {
            sentences.push(label(&name, token));
        }
        Ok(sentences)
    }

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
}
