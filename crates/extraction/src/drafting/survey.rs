//! Sampling documents, and collecting their statements.

use std::collections::{BTreeMap, HashSet};

use lectern_logic::words::count;
use lectern_prompt::{Instruction, estimated_tokens};
use lectern_text::document::{Document, Unit};
use lectern_text::english::is_stop_word;
use lectern_text::flow::{clipped, one_line};
use lectern_text::outline::BlockKind;

use super::{DraftTable, Quote, statements};
use crate::card::Card;
use crate::guided::entries::Position;
use crate::guided::setting::Setting;
use crate::guided::values::word_count;
use crate::ports::{Interrupted, Model};
use crate::table::Mapping;

/// How many units a model is asked about, over all documents. A small one takes seconds for each.
const UNITS_FOR_A_CAPABLE_MODEL: usize = 600;
const UNITS_FOR_A_SMALL_MODEL: usize = 30;
/// The code looks for labels in this many of a document's units.
const UNITS_LOOKED_AT: usize = 2000;
/// The most text that a capable model is shown at once, in tokens.
const WINDOW_TOKENS: usize = 1500;
/// A label with more words than this is a sentence, and a unit with fewer links nothing.
const LABEL_WORDS: usize = 3;
/// A text's language is judged once it has this many words of prose, of which one in ten is a stop word in English.
const WORDS_TO_JUDGE: usize = 40;

/// The conditions of one draft.
pub struct Drafter<'a> {
    /// There is none if only tables are to be mapped.
    pub model: Option<&'a dyn Model>,
    /// The model can read many units at once, and name terms.
    pub is_capable: bool,
    pub window: usize,
    /// The questions that the vocabulary should be able to answer.
    pub questions: Option<Instruction>,
    /// Their words, which the code holds statements against.
    pub question_words: &'a str,
    pub known: Card,
    /// The mappings that need not be asked about again.
    pub mappings: Vec<Mapping>,
    /// Each pack that is not loaded, with the words of its relations.
    pub packs: Vec<(String, Vec<String>)>,
    /// How many documents are sampled.
    pub documents: usize,
}

/// One document of the sample.
pub struct Sampled<'a> {
    pub id: &'a str,
    pub revision: u64,
    pub document: &'a Document<'a>,
    /// The units that have given a line, and lacked no word.
    pub answered: HashSet<usize>,
}

/// Where a statement's words come from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Wording {
    Prose,
    /// A field's label, or the heading of a list.
    Label,
    /// The header of one of the survey's tables. Such a statement's subject is that of its row.
    Column {
        table: usize,
        header: String,
        holds_values: bool,
        /// A row may have several values, although none of the sample does.
        may_hold_more: bool,
    },
}

/// Two things and the words that link them.
pub(super) struct Statement {
    pub subject: String,
    pub words: String,
    pub object: String,
    /// The kind of the subject and of the object. Either may be empty.
    pub kinds: [String; 2],
    pub wording: Wording,
    pub quote: Quote,
    /// How many it stands for, since a long table is only sampled.
    pub weight: usize,
}

/// What the documents so far have been found to say.
#[derive(Default)]
pub struct Survey {
    pub(super) statements: Vec<Statement>,
    pub(super) tables: Vec<DraftTable>,
    pub notes: Vec<String>,
}

impl Sampled<'_> {
    pub(super) fn quote(&self, unit: &Unit) -> Quote {
        Quote { document: self.id.into(), revision: self.revision, span: unit.span.clone() }
    }
}

impl Survey {
    /// Adds what one document says.
    pub async fn add(&mut self, drafter: &Drafter<'_>, sampled: &Sampled<'_>) -> Result<(), Interrupted> {
        self.add_tables(drafter, sampled);
        let Some(model) = drafter.model else { return Ok(()) };
        let is_wanted = |unit: &&Unit| unit.kind != BlockKind::Row && !sampled.answered.contains(&unit.index);
        let mut units = spread(sampled.document.units.iter().filter(is_wanted).collect(), UNITS_LOOKED_AT);
        if !drafter.is_capable {
            if !seems_english(&units) {
                let cause = "does not seem to be in English, which is all that a small model drafts from";
                self.notes.push(format!("{} {cause}. A capable model can draft from it.", sampled.id));
                return Ok(());
            }
            units.retain(|unit| self.add_labelled(sampled, unit));
            units.retain(|unit| !unit.is_heading() && word_count(unit.text) >= LABEL_WORDS);
        }
        let all = if drafter.is_capable { UNITS_FOR_A_CAPABLE_MODEL } else { UNITS_FOR_A_SMALL_MODEL };
        let units = of_every_kind(sampled.document, units, all.div_ceil(drafter.documents.max(1)));
        let mut failures = Vec::new();
        for window in
            windows(&units, if drafter.is_capable { WINDOW_TOKENS.min(drafter.window / 12) } else { 0 })
        {
            match statements::ask(drafter, model, sampled.document, window).await? {
                Ok(said) => self.statements.extend(said.into_iter().map(|said| Statement {
                    quote: sampled.quote(window[said.unit]),
                    subject: said.subject,
                    words: clipped(&said.relation),
                    object: said.object,
                    kinds: [said.subject_kind, said.object_kind],
                    wording: Wording::Prose,
                    weight: 1,
                })),
                Err(failure) => failures.push(failure.reason),
            }
        }
        if let Some(first) = failures.first() {
            let prompts = count(failures.len(), "prompt");
            self.notes.push(format!("{prompts} about {} had no answer: {first}.", sampled.id));
        }
        Ok(())
    }

    /// Takes the statements of a field or a list item from its label. It says whether words are left for the model.
    fn add_labelled(&mut self, sampled: &Sampled, unit: &Unit) -> bool {
        let setting = Setting::of(sampled.document, unit);
        let [entry] = &setting.entries[..] else { return true };
        let subjects = setting.usual_owner(entry).map(|owner| setting.words_of(&owner)).unwrap_or_default();
        let ([subject], true) = (&subjects[..], word_count(&entry.label) <= LABEL_WORDS) else { return true };
        // A heading says what its items are only if it names several.
        let names_several = lectern_text::english::is_plural(&entry.label.to_lowercase());
        if entry.position == Position::Bare && !names_several {
            return true;
        }
        self.statements.extend(entry.values.iter().map(|value| Statement {
            subject: subject.clone(),
            words: entry.label.clone(),
            object: one_line(value),
            kinds: Default::default(),
            wording: Wording::Label,
            quote: sampled.quote(unit),
            weight: 1,
        }));
        !entry.rest.is_empty()
    }
}

/// Takes at most so many of the items, at even steps.
fn spread<T: Copy>(items: Vec<T>, most: usize) -> Vec<T> {
    let taken = items.len().min(most);
    (0..taken).map(|step| items[step * items.len() / taken]).collect()
}

/// Takes at most so many of the units, from each kind of block of each section in turn, and gives them in order.
fn of_every_kind<'u, 'd>(document: &Document, units: Vec<&'u Unit<'d>>, most: usize) -> Vec<&'u Unit<'d>> {
    let mut so_far = BTreeMap::<_, usize>::new();
    let mut by_turn = BTreeMap::<usize, Vec<_>>::new();
    for unit in units {
        let turn = so_far.entry((document.section(unit), unit.kind as u8)).or_default();
        by_turn.entry(*turn).or_default().push(unit);
        *turn += 1;
    }
    let mut taken = Vec::new();
    for turn in by_turn.into_values() {
        taken.extend(spread(turn, most - taken.len()));
    }
    taken.sort_by_key(|unit| unit.index);
    taken
}

/// Cuts the units into runs of at most so many tokens, each of at least one unit.
fn windows<'w, 'u, 'd>(mut units: &'w [&'u Unit<'d>], tokens: usize) -> Vec<&'w [&'u Unit<'d>]> {
    let mut windows = Vec::new();
    while !units.is_empty() {
        let mut spent = 0;
        let fitting = units.iter().take_while(|unit| {
            spent += estimated_tokens(&clipped(unit.text));
            spent <= tokens
        });
        let (window, rest) = units.split_at(fitting.count().max(1));
        windows.push(window);
        units = rest;
    }
    windows
}

fn seems_english(units: &[&Unit]) -> bool {
    let prose = || units.iter().filter(|unit| unit.kind == BlockKind::Paragraph).map(|unit| unit.text);
    let letters: usize = prose().map(|text| text.chars().filter(|c| c.is_alphabetic()).count()).sum();
    let stop_words =
        prose().flat_map(str::split_whitespace).filter(|word| is_stop_word(&word.to_lowercase()));
    // Some scripts put no space between words, so five letters count as one.
    letters / 5 < WORDS_TO_JUDGE || stop_words.count() * 10 >= letters / 5
}
