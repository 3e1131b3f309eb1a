//! The few relations that are worth an entailment model's time, found by the meaning of their names.

use std::collections::HashMap;

use lectern_logic::Name;
use lectern_logic::words::spell_out;

use super::Encoders;
use super::claims::{phrase, roots};
use super::mentions::Kind;
use super::pairs::Pair;
use super::places::Places;
use super::subjects::Sentence;
use crate::card::{Card, Relation};
use crate::fact::Fact;
use crate::ports::Interrupted;

/// How many claims are tried for one pair.
const CLAIMS: usize = 7;
/// A relation less often runs from the later mention to the earlier, so that way round counts as this much less alike.
const TURNED: f64 = 0.05;

/// A fact that a sentence may state.
pub struct Candidate {
    pub fact: Fact,
    /// Which of the sentence's pairs it is about.
    pub pair: usize,
    /// How near the relation's meaning is to the text's, from about 0 to 1.
    pub likeness: f64,
    /// How many of the relation's declarations bear it out.
    pub declared: usize,
    pub names_between: usize,
    pub roots: Vec<String>,
    /// The words that lead up to the pair's second mention include the relation's own.
    pub is_named: bool,
    /// Its subject is a person, and other relations are declared for people where this one is not.
    pub is_not_for_people: bool,
    /// Its second argument is a date, a number or a nationality.
    pub is_of_a_value: bool,
}

/// The meanings of the relations that have come up, and the kinds of their places.
#[derive(Default)]
pub struct Shortlist {
    meanings: HashMap<Name, Vec<Vec<f32>>>,
    places: Places,
}

impl Shortlist {
    /// Gives the likeliest facts about each pair.
    pub async fn for_pairs(
        &mut self,
        encoders: &dyn Encoders,
        card: &Card,
        sentence: &Sentence,
        pairs: &[Pair<'_>],
    ) -> Result<Vec<Candidate>, Interrupted> {
        let mut all = Vec::new();
        for (number, pair) in pairs.iter().enumerate() {
            let value =
                [pair.first, pair.second].into_iter().find(|mention| !mention.kind.may_be_a_subject());
            let stretch = &sentence.text[pair.first.bytes.start..pair.second.bytes.end];
            let phrases = match value.map(|mention| mention.kind) {
                Some(Kind::Nationality) => vec!["nationality", "country"],
                Some(Kind::Date) => vec![&pair.cue, "date", stretch],
                Some(_) => vec![&pair.cue, "number", stretch],
                None => vec![&pair.cue, sentence.written(pair.second), stretch],
            };
            let phrases = phrases.into_iter().map(String::from).collect();
            let roots_of_cue = roots(&pair.cue);
            let (mut own, mut has_one_for_people) = (Vec::new(), false);
            for (relation, likeness, is_turned) in self.ranked(encoders, card, phrases).await? {
                let ends = if is_turned { [pair.second, pair.first] } else { [pair.first, pair.second] };
                let Some(declared) = self.places.fit(encoders, relation, ends.map(|end| end.kind)).await?
                else {
                    continue;
                };
                let is_of_a_person = ends[0].kind == Kind::Person;
                has_one_for_people |= is_of_a_person && relation.individual_at(0).is_some();
                let roots = roots(&phrase(relation));
                own.push(Candidate {
                    is_named: !roots.is_empty() && roots.iter().all(|root| roots_of_cue.contains(root)),
                    roots,
                    is_not_for_people: is_of_a_person && relation.individual_at(0).is_none(),
                    fact: Fact::new(&relation.name, ends.map(|end| sentence.written(end).to_owned()).into()),
                    pair: number,
                    likeness,
                    declared,
                    names_between: pair.names_between,
                    is_of_a_value: value.is_some(),
                });
                if own.len() == CLAIMS {
                    break;
                }
            }
            own.iter_mut().for_each(|candidate| candidate.is_not_for_people &= has_one_for_people);
            all.extend(without_synonyms(own));
        }
        Ok(all)
    }

    /// Gives the fact under each relation that is near in meaning to the model's own word for it.
    pub async fn for_fact(
        &mut self,
        encoders: &dyn Encoders,
        card: &Card,
        fact: &Fact,
    ) -> Result<Vec<Candidate>, Interrupted> {
        // "Ann is a vet" may be her job.
        let arguments = match &fact.arguments[..] {
            [only] => vec![only.clone(), fact.functor.clone()],
            all => all[..2].to_vec(),
        };
        let ranked = self.ranked(encoders, card, vec![spell_out(&fact.functor).to_lowercase()]).await?;
        let candidate = |(relation, likeness, is_turned): (&Relation, f64, bool)| {
            let own = Fact::new(&relation.name, arguments.clone());
            let fact = if is_turned { own.turned(&relation.name) } else { own };
            Candidate {
                fact,
                pair: 0,
                likeness,
                declared: 0,
                names_between: 0,
                roots: roots(&phrase(relation)),
                is_named: false,
                is_not_for_people: false,
                is_of_a_value: false,
            }
        };
        Ok(ranked.into_iter().take(CLAIMS).map(candidate).collect())
    }

    /// Lists the card's relations of two places, both ways round, the nearest in meaning to the phrases first. Each has
    /// its likeness, and whether it is turned.
    async fn ranked<'a>(
        &mut self,
        encoders: &dyn Encoders,
        card: &'a Card,
        phrases: Vec<String>,
    ) -> Result<Vec<(&'a Relation, f64, bool)>, Interrupted> {
        let said = encoders.meanings(phrases).await?;
        let mut ranked = Vec::new();
        for relation in card.relations.iter().filter(|relation| relation.arguments.len() == 2) {
            if !self.meanings.contains_key(&relation.name) {
                self.meanings.insert(relation.name.clone(), encoders.meanings(wordings(relation)).await?);
            }
            let to_all =
                |own: &Vec<f32>| said.iter().map(|other| dot(own, other)).sum::<f64>() / said.len() as f64;
            let likeness = self.meanings[&relation.name].iter().map(to_all).fold(-1.0, f64::max);
            ranked.extend([(relation, likeness, false), (relation, likeness, true)]);
        }
        let rank =
            |(_, likeness, is_turned): &(_, f64, bool)| likeness - if *is_turned { TURNED } else { 0.0 };
        ranked.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        Ok(ranked)
    }
}

/// Of two relations with the same words, such as `employer` and `employedBy`, keeps the one with more declarations, so
/// that like facts go under one relation.
fn without_synonyms(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut most = HashMap::new();
    for Candidate { roots, declared, .. } in &candidates {
        let so_far = most.entry(roots.clone()).or_insert(0);
        *so_far = *declared.max(so_far);
    }
    candidates.retain(|own| own.declared == most[&own.roots]);
    candidates
}

/// Gives the relation's name in words, and each label that says more.
fn wordings(relation: &Relation) -> Vec<String> {
    let name = spell_out(&relation.name).to_lowercase();
    let labels = relation.labels.iter().filter(|label| !label.eq_ignore_ascii_case(&name));
    [phrase(relation)].into_iter().chain(labels.cloned()).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f64 {
    one.iter().zip(other).map(|(left, right)| f64::from(left * right)).sum()
}
