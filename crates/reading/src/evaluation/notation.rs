//! How a gold set writes its terms, learnt from its training triples alone.

use std::collections::{BTreeMap, BTreeSet};

use lectern_logic::Value;
use lectern_logic::words::{spell_out, words};
use unicode_normalization::UnicodeNormalization;

use super::frames::{Frame, Sort, Written, as_date, figures};
use crate::literals::literal;
use crate::quantities::Quantity;
use crate::stretch::singular;

/// A subject, a relation and an object.
pub type Triple = [String; 3];

/// Triples are compared in lower case, without white space or underscores.
pub fn folded(term: &str) -> String {
    term.chars().filter(|c| !c.is_whitespace() && *c != '_').flat_map(char::to_lowercase).collect()
}

/// The triple as a sentence that a [`super::Scorer`] can compare.
pub fn comparable([subject, relation, object]: &Triple) -> Value {
    Value::call(&folded(relation), [subject, object].map(|term| Value::string(&folded(term))))
}

pub(super) fn letters(term: &str) -> String {
    term.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Its letters, without accents or plurals.
pub(super) fn gist(text: &str) -> String {
    let bare = |word: &str| {
        letters(&String::from_iter(
            word.nfd().filter(|c| !unicode_normalization::char::is_combining_mark(*c)),
        ))
    };
    let each = words(text).into_iter().map(|word| bare(&text[word.bytes]));
    each.map(|word| singular(&word).filter(|_| word.len() > 3).unwrap_or(word)).collect()
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.to_string(),
        Value::Symbol(name) => spell_out(name),
        _ => value.as_number().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

/// What the objects of one relation, of one sort, look like.
#[derive(Debug, Default)]
struct Usage {
    frames: BTreeSet<Frame>,
    /// Each different one, with its own frame.
    terms: BTreeMap<String, Frame>,
    /// The terms that are singular where a text has a plural, and those that stay plural.
    plurals: [BTreeSet<String>; 2],
}

impl Usage {
    /// The frame that more terms have than any other. A text may give a frame's words itself, so each term counts
    /// for the longest that fits it.
    fn usual(&self) -> Option<&Frame> {
        let mut votes = BTreeMap::<&Frame, usize>::new();
        for (term, own) in &self.terms {
            let fits = |frame: &&Frame| {
                frame.style == own.style && term.starts_with(&frame.before) && term.ends_with(&frame.after)
            };
            let longest =
                self.frames.iter().filter(fits).max_by_key(|frame| frame.before.len() + frame.after.len());
            *votes.entry(longest.unwrap_or(own)).or_default() += 1;
        }
        votes.into_iter().rev().max_by_key(|(_, count)| *count).map(|(frame, _)| frame)
    }
}

#[derive(Debug, Default)]
pub struct Notation {
    /// Each name as it is written, by its relation and its gist. Under no relation are all of them.
    names: BTreeMap<(String, String), String>,
    /// By relation. Under no relation are all dates, since a set tends to write those in one way.
    usages: BTreeMap<(String, Sort), Usage>,
}

impl Notation {
    fn note(&mut self, written: &str, text: &str, relation: &str) -> Value {
        let term = written.replace('_', " ");
        let readings = Written::readings(&term, text);
        for Written { sort, core, frame, .. } in &readings {
            let is_date = matches!(sort, Sort::Day | Sort::Month);
            for relation in [relation, ""].into_iter().filter(|relation| is_date || !relation.is_empty()) {
                let usage = self.usages.entry((relation.into(), *sort)).or_default();
                let is_plural = singular(&core.to_lowercase()).is_some();
                if is_plural || text.to_lowercase().contains(&format!("{}s", core.to_lowercase())) {
                    usage.plurals[usize::from(is_plural)].insert(term.clone());
                }
                usage.frames.insert(frame.clone());
                usage.terms.insert(term.clone(), frame.clone());
            }
            if *sort == Sort::Words {
                let whole = format!("{core}{}", frame.after);
                for (relation, name) in [(relation, core), (relation, &whole), ("", &whole), ("", &term)] {
                    self.names.entry((relation.into(), gist(name))).or_insert_with(|| written.into());
                }
            }
        }
        readings[0].value.clone()
    }

    /// Takes note of a training triple, and gives its subject and object as terms.
    pub fn learn(&mut self, [subject, relation, object]: &Triple, text: &str) -> [Value; 2] {
        [self.note(subject, text, ""), self.note(object, text, &folded(relation))]
    }

    fn usual(&self, relation: &str, sort: Sort) -> Option<&Frame> {
        self.usages.get(&(relation.into(), sort)).and_then(Usage::usual)
    }

    fn date(&self, value: &Value, own: &str, relation: &str) -> Option<String> {
        let (sort, day) = as_date(value)?;
        Some(match self.usual(relation, sort).or_else(|| self.usual("", sort)) {
            Some(Frame { before, after, style }) => format!("{before}{}{after}", day.strftime(style)),
            None if sort == Sort::Month => own.into(),
            None => plain(value),
        })
    }

    /// A quantity that the knowledge base keeps with its unit is a number only if the training rows have it so.
    fn number(&self, value: &Value, own: &str, relation: &str) -> Option<String> {
        let frame = self.usual(relation, Sort::Number);
        let amount = value.as_number().or_else(|| {
            Quantity::parse(value.as_string()?).filter(|_| frame.is_some())?.amount.as_number()
        })?;
        let as_written =
            figures(own).filter(|figures| literal(figures).and_then(|read| read.as_number()) == Some(amount));
        let digits = as_written.map_or_else(|| amount.to_string(), |figures| figures.replace(',', ""));
        let Frame { before, after, style } = frame.cloned().unwrap_or_default();
        let point = if style == "." && !digits.contains('.') { ".0" } else { "" };
        Some(format!("{before}{digits}{point}{after}"))
    }

    fn words(&self, own: &str, relation: &str) -> String {
        let known = |relation: &str| self.names.get(&(relation.into(), gist(own))).cloned();
        let Frame { before, after, .. } = self.usual(relation, Sort::Words).cloned().unwrap_or_default();
        let has_words_after = after.contains(char::is_alphabetic);
        known(relation).or_else(|| known("").filter(|_| !has_words_after)).unwrap_or_else(|| {
            let core = own.strip_suffix(&after).unwrap_or(own);
            let usage = self.usages.get(&(relation.into(), Sort::Words));
            let drops_plurals =
                usage.is_some_and(|usage| usage.plurals[0].len() >= usage.plurals[1].len().max(1));
            let one = singular(core).filter(|_| drops_plurals && core.starts_with(char::is_lowercase));
            format!("{before}{}{after}", one.as_deref().unwrap_or(core))
        })
    }

    fn term(&self, value: &Value, words: Option<&String>, relation: &str) -> String {
        let spelled = plain(value);
        let unarticled = |words: &'_ String| match letters(words) == letters(&spelled) {
            true => words.clone(),
            false => words.split_once(' ').map_or(words.as_str(), |(_, rest)| rest).to_owned(),
        };
        let own = words.map_or(spelled.as_str(), String::as_str);
        self.date(value, own, relation).or_else(|| self.number(value, own, relation)).unwrap_or_else(|| {
            let own = words.map(unarticled).filter(|words| letters(words) == letters(&spelled));
            self.words(&own.unwrap_or(spelled.clone()), relation)
        })
    }

    /// `words` are the model's own for the arguments, if it gave any. They keep the punctuation that a name loses.
    pub fn write(&self, relation: &str, [subject, object]: &[Value; 2], words: &[String]) -> Triple {
        [
            self.term(subject, words.first(), ""),
            relation.into(),
            self.term(object, words.get(1), &folded(relation)),
        ]
    }
}
