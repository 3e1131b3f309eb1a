//! A vocabulary in memory, a scripted model, and a reading with the two. The fuzzer uses them too.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use futures_util::FutureExt;
use lectern_extraction::card::Caps;
use lectern_extraction::guided::{Example, Guided};
use lectern_extraction::open::Open;
use lectern_extraction::paired::Encoders;
use lectern_extraction::{
    Failure, FailureKind, Interrupted, IsReadable, Model, Part, Pipeline, ReadLine, Remembered, Strategy,
    Task, Vocabulary,
};
use lectern_logic::query::{Capped, Constraint, List, TermSlice};
use lectern_logic::words::spell_out;
use lectern_logic::{Name, Value};
use lectern_prompt::Prompt;
use lectern_prompt::answer::Completion;
use lectern_text::document::Document;
use lectern_text::resolution::{Roster, Wanted};

fn all<T>(items: impl IntoIterator<Item = T>) -> Capped<T> {
    Capped { items: items.into_iter().collect(), cut: false }
}

fn unknown(name: &str) -> TermSlice {
    TermSlice {
        hints: Vec::new(),
        representative: name.into(),
        written: String::new(),
        known: false,
        merged: Vec::new(),
        comments: all([]),
        labels: all([]),
        gloss: None,
        arity: None,
        is_node: false,
        types: all([]),
        ancestors: all([]),
        children: all([]),
        constraints: all([]),
        properties: Vec::new(),
        inverses: all([]),
        disjoint_with: all([]),
        argument_of: all([]),
        sees: all([]),
        rules: all([]),
    }
}

/// `places` has the type of each argument, or `_` where any will do.
pub fn relation(name: &str, places: &str, gloss: &str) -> TermSlice {
    let typed = (1..).zip(places.split(' ')).filter(|(_, kind)| *kind != "_");
    TermSlice {
        known: true,
        arity: Some((places.split(' ').count(), true)),
        constraints: all(typed.map(|(position, kind)| Constraint {
            position,
            kind: kind.into(),
            wants_subtype: false,
        })),
        gloss: (!gloss.is_empty()).then(|| gloss.into()),
        ..unknown(name)
    }
}

pub struct Terms(pub Vec<TermSlice>);

impl Terms {
    fn harbour() -> Self {
        let relations = [
            TermSlice { labels: all(["employed by".into()]), ..relation("worksFor", "person _", "") },
            relation("manages", "person _", "{1} manages {2} people"),
            relation("taught", "person person", "{1} taught {2}"),
            relation("hasCaptain", "_ person", ""),
            relation("location", "_ town", ""),
            relation("foundationPlace", "_ town", ""),
            relation("country", "_ _", ""),
            relation("sailed", "person ferry", "{1} sailed {2}"),
            relation("parentOf", "person person", "{1} is a parent of {2}"),
            relation("gave", "_ _ _", "{1} gave {2} to {3}"),
        ];
        let types = ["person", "ferry", "town", "heron"].map(|name| TermSlice {
            known: true,
            is_node: true,
            ..unknown(name)
        });
        Self(relations.into_iter().chain(types).collect())
    }

    fn named(&self, name: &str) -> Option<&TermSlice> {
        self.0.iter().find(|term| &*term.representative == name)
    }

    fn listed(&self, are_types: bool, cap: usize) -> Capped<Name> {
        let mut names =
            self.0.iter().filter(|term| term.is_node == are_types).map(|term| term.representative.clone());
        Capped { items: names.by_ref().take(cap).collect(), cut: names.next().is_some() }
    }
}

#[async_trait]
impl Vocabulary for Terms {
    async fn resolve(&self, wanted: Wanted) -> Result<Roster, Interrupted> {
        let found =
            |spelling: String| self.named(&spelling).map(|term| (spelling, term.representative.clone()));
        Ok(Roster {
            spellings: wanted.spellings.into_iter().filter_map(found).collect(),
            ..Roster::default()
        })
    }

    async fn slices(&self, terms: &[Name], _: usize, _: &[List]) -> Result<Vec<TermSlice>, Interrupted> {
        Ok(terms.iter().map(|name| self.named(name).cloned().unwrap_or_else(|| unknown(name))).collect())
    }

    async fn declared(&self, cap: usize) -> Result<Capped<Name>, Interrupted> {
        Ok(self.listed(false, cap))
    }

    async fn types(&self, cap: usize) -> Result<Capped<Name>, Interrupted> {
        Ok(self.listed(true, cap))
    }

    async fn search(&self, text: &str) -> Result<Vec<Name>, Interrupted> {
        let is_said = |name: &Name| {
            spell_out(name).split(' ').any(|word| word.len() > 3 && text.contains(&word.to_lowercase()))
        };
        Ok(self.0.iter().map(|term| term.representative.clone()).filter(is_said).collect())
    }

    async fn glosses(&self, sentences: &[&Value]) -> Result<Vec<String>, Interrupted> {
        Ok(sentences.iter().map(ToString::to_string).collect())
    }
}

struct Scripted<'a> {
    script: &'a (dyn Fn(&Prompt) -> Completion + Sync),
    window: usize,
    asked: Mutex<Vec<Prompt>>,
}

#[async_trait]
impl Model for Scripted<'_> {
    async fn ask(
        &self,
        prompt: &Prompt,
        is_readable: IsReadable<'_>,
    ) -> Result<Result<Completion, Failure>, Interrupted> {
        let budget = prompt.budget(self.window);
        if !budget.fits() {
            return Ok(Err(Failure { kind: FailureKind::TooLarge, reason: budget.to_string() }));
        }
        self.asked.lock().unwrap().push(prompt.clone());
        let unreadable = Failure { kind: FailureKind::Unparseable, reason: "unreadable".into() };
        Ok(Some((self.script)(prompt)).filter(|said| is_readable(said)).ok_or(unreadable))
    }
}

pub struct Reading {
    pub vocabulary: Terms,
    pub is_open: bool,
    pub examples: Vec<Example>,
    pub window: usize,
    pub checks_support: bool,
    pub encoders: Option<Arc<dyn Encoders>>,
}

impl Reading {
    pub fn guided() -> Self {
        Self {
            vocabulary: Terms::harbour(),
            is_open: false,
            examples: Vec::new(),
            window: 8192,
            checks_support: false,
            encoders: None,
        }
    }

    pub fn open() -> Self {
        Self { is_open: true, ..Self::guided() }
    }

    /// What plain text gives, and every prompt that the model was sent.
    pub fn read(
        &self,
        text: &str,
        script: impl Fn(&Prompt) -> Completion + Sync,
    ) -> (Vec<Part>, Vec<Prompt>) {
        self.read_document(&Document::of_plain_text(text), script)
    }

    pub fn read_document(
        &self,
        document: &Document,
        script: impl Fn(&Prompt) -> Completion + Sync,
    ) -> (Vec<Part>, Vec<Prompt>) {
        let model = Scripted { script: &script, window: self.window, asked: Mutex::default() };
        let parts = self.parts(document, &model).now_or_never().expect("nothing here waits").unwrap();
        (parts, model.asked.into_inner().unwrap())
    }

    async fn parts(&self, document: &Document<'_>, model: &dyn Model) -> Result<Vec<Part>, Interrupted> {
        let task = Task {
            document,
            vocabulary: &self.vocabulary,
            context: "DefaultContext",
            window: self.window,
            thresholds: Default::default(),
            caps: Caps { types: usize::MAX, relations: usize::MAX },
            instruction: None,
            checks_support: self.checks_support,
        };
        let strategy: Box<dyn Strategy> = match (self.is_open, self.encoders.clone()) {
            (true, _) => Box::new(Open::prepare(&task).await?),
            (false, None) => Box::new(Guided::prepare(&task, &self.examples, false).await?),
            (false, Some(encoders)) => {
                Box::new(Guided::prepare(&task, &self.examples, false).await?.paired_with(encoders, document))
            }
        };
        let (mut pipeline, mut parts, mut next) = (Pipeline::new(task, strategy), Vec::new(), 0);
        while next < document.units.len() {
            let part = pipeline.read(model, next..document.units.len()).await?;
            let grounded = part.lines.iter().filter(|line| line.ungrounded.is_empty());
            let remembered = |line: &ReadLine| Remembered {
                unit: line.unit,
                sentence: line.sentence.clone(),
                words: line.words.clone(),
            };
            pipeline.remember(part.units.clone(), &Vec::from_iter(grounded.map(remembered)));
            next = part.units.end;
            parts.push(part);
        }
        Ok(parts)
    }
}
