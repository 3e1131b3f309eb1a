//! Asking what an entry means: first which relation it gives, and then who or what stands in each of its places.

use lectern_logic::words::spell_out;
use lectern_prompt::answer::{Completion, without_thinking};
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt, Thresholds, closed, estimated_tokens};
use lectern_text::flow::{clipped, one_line};
use lectern_text::mentions::spelled_as;
use lectern_text::naming::new_functor;
use serde_json::{Value, json};

use super::entries::{Entry, Position};
use super::relations;
use super::setting::{Owner, Setting};
use super::wording::is_worded_as;
use super::{Answered, Question};
use crate::card::Relation;
use crate::fact::Fact;
use crate::ports::{Interrupted, Model, ask_for};
use crate::shared::support::support_of;
use crate::strategy::Task;

/// The confidence of a value that its own aside casts doubt on. It is low enough to flag the line.
const IN_DOUBT: f64 = 0.1;
/// The room for an answer's keys and punctuation.
const FRAME_TOKENS: usize = 64;

/// What the entries of a column or a list state: a relation, whom it is about, and which place the value
/// takes.
#[derive(Debug, Clone)]
pub struct Meaning {
    pub relation: Relation,
    owner: Owner,
    is_value_first: bool,
    confidence: Option<f64>,
}

impl Meaning {
    /// Gives a fact for each of the entry's values and each of its owners.
    pub fn facts(&self, entry: &Entry, setting: &Setting) -> Vec<Fact> {
        let confidence = if setting.is_in_doubt(entry) { Some(IN_DOUBT) } else { self.confidence };
        let wants_a_name = self.relation.arguments[usize::from(!self.is_value_first)].is_some();
        let is_an_answer = |value: &str| ["yes", "no"].iter().any(|word| value.eq_ignore_ascii_case(word));
        let mut facts = Vec::new();
        for owner in setting.words_of(&self.owner) {
            for value in entry.values.iter().filter(|value| !wants_a_name || !is_an_answer(value)) {
                let denied = if wants_a_name { value.strip_prefix("not ") } else { None };
                let words = one_line(denied.unwrap_or(value).trim_end_matches('?'));
                let fact = Fact::new(&self.relation.name, vec![owner.clone(), words]);
                let fact = if self.is_value_first { fact.turned(&self.relation.name) } else { fact };
                facts.push(Fact { confidence, negated: denied.is_some(), ..fact });
            }
        }
        facts
    }
}

/// An entry whose meaning is asked for, with all that the prompts about it need.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub task: &'a Task<'a>,
    pub opening: &'a Prompt,
    pub question: &'a Question<'a>,
    pub setting: &'a Setting<'a>,
    pub entry: &'a Entry<'a>,
}

/// Asks what the entry means. There is no meaning if the entry gives no relation of the vocabulary, or if the
/// text does not say of whom.
pub async fn ask(model: &dyn Model, asked: Asked<'_>) -> Answered<Option<Meaning>> {
    let Asked { entry, setting, .. } = asked;
    if !setting.may_have_a_meaning(entry) {
        return Ok(Ok(None));
    }
    if asked.relations().is_empty() {
        return Ok(Ok(asked.coined()));
    }
    let (relation, confidence) = match asked.relation(model).await? {
        Ok(Some(chosen)) => chosen,
        other => return Ok(other.map(|_| None)),
    };
    let [first, second] = match asked.places(model, relation).await? {
        Ok(places) => places,
        Err(failure) => return Ok(Err(failure)),
    };
    // The closer match decides, since one name may be part of the other, as a product's is of its team's.
    let similarity = |words: &str| {
        let has = |value: &&str| {
            usize::from(spelled_as(value, words).is_some()) + usize::from(spelled_as(words, value).is_some())
        };
        entry.values.iter().map(has).max().unwrap_or(0)
    };
    let is_value_first = similarity(&first) > similarity(&second);
    let (value, other) = if is_value_first { (first, second) } else { (second, first) };
    if similarity(&value) == 0 || setting.is_of_another_entry(entry, &value) {
        return Ok(Ok(None));
    }
    let is_label_a_role = is_worded_as(relation, &entry.label);
    let Some(owner) = setting.owner(entry, &other, is_label_a_role) else { return Ok(Ok(None)) };
    let wanted = relation.arguments[usize::from(!is_value_first)].as_deref();
    let meaning = Meaning { relation: relation.clone(), owner, is_value_first, confidence };
    Ok(Ok(asked.has_the_type(model, wanted).await?.then_some(meaning)))
}

/// Gives the prompt that a unit's reading starts with, if the model is asked about its entries.
pub fn first_prompt(task: &Task, opening: &Prompt, question: &Question) -> Option<Prompt> {
    let setting = Setting::of(task.document, question.unit);
    let entry = setting.entries.iter().find(|entry| setting.may_have_a_meaning(entry))?;
    let asked = Asked { task, opening, question, setting: &setting, entry };
    let relations = asked.relations();
    if relations.is_empty() { None } else { Some(asked.choice(&relations)) }
}

/// Gives the blocks that ask which relation an entry gives.
pub fn which_relation(label: &str, value: &str) -> [Fenced; 2] {
    [
        Fenced::new(Origin::Entry, &format!("{}: {}", clipped(label), clipped(value))),
        Fenced::request("Which relation of the vocabulary does this entry give?"),
    ]
}

/// Gives the question about a relation's two places, and the key of each in its answer.
pub fn which_places(relation: &Relation) -> ([Fenced; 2], [String; 2]) {
    let key = |place: usize, letter: &str| {
        relation.arguments[place].as_deref().map_or_else(|| letter.into(), spell_out)
    };
    let (first, second) = (key(0, "X"), key(1, "Y"));
    let keys = [first.clone(), if first == second { format!("other {second}") } else { second }];
    let pattern =
        Fenced::new(Origin::Pattern, &relation.said_of(&keys.clone().map(|key| format!("[{key}]"))));
    ([pattern, Fenced::request("Who or what does each stand for here?")], keys)
}

impl<'a> Asked<'a> {
    fn relations(self) -> Vec<&'a Relation> {
        self.question.card.relations.iter().filter(|relation| relation.arguments.len() == 2).collect()
    }

    fn choice(self, among: &[&Relation]) -> Prompt {
        let mut prompt = relations::choosing(self.opening, among.iter().map(|relation| relation.handle()));
        let entry = which_relation(&self.entry.label, self.entry.values[0]);
        let blocks = self.question.about.iter().cloned().chain(entry);
        prompt.ask(blocks.chain(self.task.instruction.as_ref().map(Fenced::from)));
        prompt
    }

    /// Asks which relation the entry gives. A small model would rather choose wrongly than choose none. So
    /// where it is unsure, it is asked again among the relations that have the label's words, and no other
    /// will do.
    async fn relation(self, model: &dyn Model) -> Answered<Option<(&'a Relation, Option<f64>)>> {
        let all = self.relations();
        let worded =
            Vec::from_iter(all.iter().copied().filter(|relation| is_worded_as(relation, &self.entry.label)));
        for among in [&all, &worded].into_iter().filter(|among| !among.is_empty()) {
            let (handle, chance) = match ask_for(model, &self.choice(among), relations::read_choice).await? {
                Ok(chosen) => chosen,
                Err(failure) => return Ok(Err(failure)),
            };
            let Some(chosen) = among.iter().find(|relation| relation.handle() == handle) else { break };
            let Thresholds { least_choice_if_worded, least_choice_if_unworded, .. } = self.task.thresholds;
            let needed =
                if worded.contains(chosen) { least_choice_if_worded } else { least_choice_if_unworded };
            if chance.is_none_or(|chance| chance >= needed) {
                return Ok(Ok(Some((chosen, chance))));
            }
        }
        Ok(Ok(None))
    }

    /// Asks who or what stands in each of the relation's two places.
    async fn places(self, model: &dyn Model, relation: &Relation) -> Answered<[String; 2]> {
        let (blocks, keys) = which_places(relation);
        let schema = closed(keys.iter().map(|key| (key.clone(), json!({"type": "string"}))).collect());
        let room = FRAME_TOKENS + estimated_tokens(self.question.unit.text);
        let mut prompt = self.choice(&[]).answered_by(Some(schema), room, LogProbs::None);
        prompt.show_answer(&relations::write_choice(&relation.handle()));
        prompt.ask(blocks);
        let read = |said: &Completion| {
            // A model that runs on has not found them.
            if said.is_cut_off {
                return Some([String::new(), String::new()]);
            }
            let answer: Value = serde_json::from_str(without_thinking(&said.text)).ok()?;
            Some(keys.clone().map(|key| answer[&key].as_str().unwrap_or_default().to_owned()))
        };
        ask_for(model, &prompt, read).await
    }

    /// Asks whether an item with no label is of the wanted type. A heading may name a topic, and not what
    /// each item under it is: "Contact" stands over mailing lists too.
    async fn has_the_type(self, model: &dyn Model, wanted: Option<&str>) -> Result<bool, Interrupted> {
        let (Some(kind), Position::Bare) = (wanted, self.entry.position) else { return Ok(true) };
        let claim = self.question.card.claim(&Fact::new(kind, vec![one_line(self.entry.values[0])]));
        let support = support_of(model, self.opening, &self.question.about, &claim).await?;
        Ok(support.is_none_or(|yes| yes >= self.task.thresholds.enough_support_if_clumsy))
    }

    /// Makes a new relation of the entry's label, for when there is none to choose from.
    fn coined(self) -> Option<Meaning> {
        let (Position::Cell | Position::Labelled) = self.entry.position else { return None };
        let relation = Relation::described(&new_functor(&self.entry.label, 2)?, &[None, None], "");
        let owner = self.setting.usual_owner(self.entry)?;
        Some(Meaning { relation, owner, is_value_first: false, confidence: None })
    }
}
