//! Holding the model's word for a relation to the vocabulary: by its spelling, else by asking, else by coining it.

use lectern_logic::words::spell_out;
use lectern_logic::{Name, name};
use lectern_prompt::answer::{Completion, spelled_by, without_thinking};
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt, closed};
use lectern_text::english::{is_participle, is_preposition, is_same_word};
use lectern_text::flow::one_line;
use lectern_text::naming::{resolved, without_article};
use lectern_text::resolution::Roster;
use serde_json::{Value, json};

use super::facts::IS_A;
use super::wording::content_words;
use crate::card::{Card, Relation};
use crate::fact::Fact;

const KEY: &str = "relation";
/// The answer which says that no relation fits.
pub const NONE: &str = "none";
const ANSWER_TOKENS: usize = 96;
/// A fact that is only wished for or foreseen is not stated.
pub(super) const MODALS: [&str; 5] = ["would", "could", "should", "might", "must"];
const WISHES: [&str; 5] = ["wish", "want", "hope", "plan", "intend"];
const DENIALS: [&str; 3] = ["not", "never", "no"];

/// What came of looking for a fact's functor in the vocabulary.
pub enum Placed {
    /// The fact's functor is now the name of a relation or type.
    Known(Fact),
    /// The fact's functor is still the model's own word.
    Unknown(Fact),
    /// The fact is only wished for or foreseen.
    Unreal,
}

/// Looks for the fact's functor on the card, without asking the model. `roster` resolves that functor.
pub fn placed(mut fact: Fact, sentence: &str, card: &Card, roster: &Roster) -> Placed {
    let named = |fact: &Fact| resolved(without_article(&fact.functor), roster, name::is_common);
    if fact.arguments.len() == 1 {
        let spellings = [Some(Name::from(fact.functor.as_str())), named(&fact)];
        return match spellings.into_iter().flatten().find(|kind| card.types.contains(kind)) {
            Some(kind) => Placed::Known(Fact { functor: kind.to_string(), ..fact }),
            None => Placed::Unknown(fact),
        };
    }
    // In `[Ann, works, for, Acme]` the preposition is part of the relation, and in `[Ann, lent, Tern, to, Bo]` of nothing.
    if fact.arguments.len() > 2 && is_preposition(&fact.arguments[1]) {
        fact.functor = format!("{} {}", fact.functor, fact.arguments.remove(1));
    }
    let later = fact.arguments.split_off(2);
    fact.arguments.extend(later.into_iter().filter(|words| !is_preposition(words)));
    // `[Ann, owns, ferry, Tern]` has one argument too many.
    let is_type = |words: &String| card.types.iter().any(|kind| spell_out(kind) == without_article(words));
    let is_aside = |pair: &[String]| is_type(&pair[0]) && sentence.contains(&pair.join(" "));
    if let Some(place) = fact.arguments.windows(2).skip(1).position(is_aside) {
        fact.arguments.remove(place + 1);
    }
    let named = named(&fact);
    let by_label = fitting(&fact, card).find(|relation| Some(&relation.name) == named.as_ref());
    let found = by_spelling(&fact, card).or_else(|| Some(fact.under(by_label?)));
    if let Some(known) = found {
        return Placed::Known(known);
    }
    let own = content_words(&fact.functor);
    match own.split_first() {
        Some((first, _)) if MODALS.contains(&first.as_str()) => Placed::Unreal,
        Some((first, [to, ..])) if to == "to" && WISHES.iter().any(|wish| is_same_word(wish, first)) => {
            Placed::Unreal
        }
        Some((first, rest))
            if (DENIALS.contains(&first.as_str()) || first.ends_with("n't")) && !rest.is_empty() =>
        {
            fact.negated = true;
            fact.functor = rest.join(" ").trim_start_matches("longer ").into();
            placed(fact, sentence, card, roster)
        }
        _ => Placed::Unknown(fact),
    }
}

/// Gives the opening with a schema that allows only one of the handles, or "none".
pub fn choosing(opening: &Prompt, handles: impl Iterator<Item = String>) -> Prompt {
    let answers = Vec::from_iter(handles.chain([NONE.into()]));
    let schema = closed(json!({KEY: {"type": "string", "enum": answers}}));
    opening.answered_by(Some(schema), ANSWER_TOKENS, LogProbs::OfEachToken)
}

/// Writes the answer that chooses this handle.
pub fn write_choice(handle: &str) -> String {
    json!({KEY: handle}).to_string()
}

/// Gives what was chosen, and how likely the model found that, if its server says.
pub fn read_choice(said: &Completion) -> Option<(String, Option<f64>)> {
    let answer: Value = serde_json::from_str(without_thinking(&said.text)).ok()?;
    let chosen = answer[KEY].as_str()?;
    let (text, chance) = spelled_by(&said.tokens);
    let chance = text.rfind(&format!("\"{chosen}\"")).map(|start| chance(start..start + chosen.len() + 2));
    Some((chosen.into(), chance))
}

/// Shows a few choices with their answers. `vocabulary` is that of the demonstrations.
pub(super) fn demonstrate(prompt: &mut Prompt, mut vocabulary: Option<Fenced>) {
    let shown = [
        ("Ines Marlow works for Holm Yard", "onStaffOf"),
        ("Skua rammed Tern", NONE),
        ("Skua was made by Holm Yard", "maker"),
        ("Ines Marlow admires Sund", NONE),
    ];
    for (fact, relation) in shown {
        prompt.ask(vocabulary.take().into_iter().chain(question(fact)));
        prompt.show_answer(&write_choice(relation));
    }
}

/// A question about which of a card's relations an unknown one means.
pub struct Choice {
    pub prompt: Prompt,
    /// Each answer, with the fact that it makes.
    options: Vec<(String, Fact)>,
}

impl Choice {
    /// Builds the question, or gives `None` if no relation could be meant.
    pub(super) fn new(opening: &Prompt, picked: Option<Fenced>, fact: &Fact, card: &Card) -> Option<Self> {
        // "Ann is a vet" may be her job.
        let mut fact = fact.clone();
        if fact.arguments.len() == 1 {
            let kind = std::mem::replace(&mut fact.functor, IS_A.into());
            fact.arguments.push(kind);
        }
        let may_be_turned =
            content_words(&fact.functor).last().is_some_and(|last| last == "of" || last == "by");
        let mut options = Vec::new();
        for relation in fitting(&fact, card) {
            options.push((relation.handle(), fact.under(relation)));
            if may_be_turned && let Some(handle) = relation.inverse_handle() {
                options.push((handle, fact.under(relation).turned(&relation.name)));
            }
        }
        let mut prompt = choosing(opening, options.iter().map(|(handle, _)| handle.clone()));
        let claim = Card::default().claim(&Fact { negated: false, ..fact });
        prompt.ask(picked.into_iter().chain(question(&claim)));
        if options.is_empty() { None } else { Some(Self { prompt, options }) }
    }

    /// Gives the fact under the chosen relation. It gives `Some(None)` if the model finds that none fits, and
    /// `None` if the answer cannot be read.
    pub fn read_answer(&self, said: &Completion, least_chance: f64) -> Option<Option<Fact>> {
        let (chosen, chance) = read_choice(said)?;
        if chance.is_some_and(|chance| chance < least_chance) {
            return Some(None);
        }
        let Some((_, fact)) = self.options.iter().find(|(handle, _)| *handle == chosen) else {
            return Some(None);
        };
        let confidence = fact.confidence.into_iter().chain(chance).reduce(f64::min);
        Some(Some(Fact { confidence, ..fact.clone() }))
    }
}

fn question(fact: &str) -> [Fenced; 2] {
    let request = Fenced::request("Which relation of the vocabulary means the same?");
    [Fenced::new(Origin::Fact, &one_line(fact)), request]
}

/// Gives the fact under the relation that has its functor's words, turned round if those are the inverse's.
fn by_spelling(fact: &Fact, card: &Card) -> Option<Fact> {
    let own = content_words(&fact.functor);
    let with = |is_meant: &dyn Fn(&[String]) -> bool| {
        fitting(fact, card).find(|relation| relation.phrases().any(|phrase| is_meant(&phrase)))
    };
    let by_handle = || fitting(fact, card).find(|relation| relation.handle() == fact.functor);
    let exact = card.relation(&fact.functor).or_else(by_handle).or_else(|| with(&|phrase| phrase == own));
    if let Some(relation) = exact.or_else(|| with(&|phrase| is_alike(phrase, &own))) {
        return Some(fact.under(relation));
    }
    let noun = fact.functor.strip_suffix(" of").or(fact.functor.strip_suffix(" in"));
    let inverse = fitting(fact, card).find(|relation| relation.is_noun() && noun == Some(&relation.handle()));
    let inverse = inverse.or_else(|| with(&|phrase| is_inverse(&own, phrase) || is_inverse(phrase, &own)))?;
    if inverse.arguments.len() == 2 { Some(fact.under(inverse).turned(&inverse.name)) } else { None }
}

/// Gives the relations with as many arguments as the fact, and then those with fewer.
fn fitting<'a>(fact: &Fact, card: &'a Card) -> impl Iterator<Item = &'a Relation> {
    let with = |arity| card.relations.iter().filter(move |relation| relation.arguments.len() == arity);
    (2..=fact.arguments.len()).rev().flat_map(with)
}

fn is_alike(a: &[String], b: &[String]) -> bool {
    !a.is_empty() && a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same_word(a, b))
}

/// Says whether one phrase is the other turned round, as "leader of" is of "leader", and "owned by" of
/// "owns".
fn is_inverse(longer: &[String], shorter: &[String]) -> bool {
    match longer.split_last() {
        Some((last, rest)) if last == "of" => rest == shorter && !rest.iter().any(|word| is_participle(word)),
        Some((last, rest)) if last == "by" => is_alike(rest, shorter),
        _ => false,
    }
}
