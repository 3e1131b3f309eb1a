//! What a preview finds.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::inference::{Basis, ClashKind, Outcome, Rival, Status, Step};
use crate::lookup::Sentex;
use crate::syntax::{Literal, Value};

/// All that an edit would change, as far as it was followed.
#[derive(Debug, Clone, Default)]
pub struct Effects {
    pub clashes: Vec<Clash>,
    /// Those that only restate another literal come last.
    pub changes: Vec<Effect>,
    /// Whether there may be more.
    pub is_cut: bool,
}

impl Effects {
    pub(super) fn sorted(mut self) -> Self {
        let is_restated = |own: &Effect| matches!(own.basis, Basis::Declaration | Basis::Merge);
        self.changes.sort_by(|a, b| (is_restated(a), &a.literal).cmp(&(is_restated(b), &b.literal)));
        self
    }
}

/// A literal that would be gained or lost, or whose status would change.
#[derive(Debug, Clone)]
pub struct Effect {
    pub literal: Literal,
    pub before: Option<Status>,
    pub after: Option<Status>,
    /// What the last step of its proof rests on. A lost literal has the proof that it had before.
    pub basis: Basis,
    /// The rule of that step.
    pub rule: Option<Arc<Sentex>>,
    pub premises: Vec<Value>,
    /// Whether it is only what one of the edit's own lines says.
    pub is_the_edits_own: bool,
}

impl Effect {
    pub(super) fn new(
        literal: &Literal,
        [before, after]: [Option<Status>; 2],
        steps: &[Step],
        changed_lines: &[Arc<Sentex>],
    ) -> Option<Self> {
        let last = steps.first()?;
        let is_changed = |line: &Arc<Sentex>| changed_lines.iter().any(|own| own.handle == line.handle);
        Some(Self {
            literal: literal.clone(),
            before,
            after,
            basis: last.basis,
            rule: last.lines.first().filter(|_| last.basis == Basis::Rule).cloned(),
            premises: last.premises.iter().map(|premise| steps[*premise].sentence.clone()).collect(),
            is_the_edits_own: last.basis == Basis::Stored && last.lines.iter().any(is_changed),
        })
    }
}

/// Two literals that cannot both hold, and would.
#[derive(Debug, Clone)]
pub struct Clash {
    pub kind: ClashKind,
    pub literal: Literal,
    pub other: Literal,
    /// The constraint that they break, unless they are opposites.
    pub declaration: Option<Arc<Sentex>>,
}

impl Clash {
    /// Gives each clash once, from the answers to the rivals' questions, under a key that both sides share.
    pub(super) fn all(rivals: &[Rival], outcome: &Outcome) -> BTreeMap<(ClashKind, [Literal; 2]), Self> {
        let mut clashes = BTreeMap::new();
        for (question, rival) in rivals.iter().enumerate() {
            for (other, _) in rival.found(outcome, question) {
                let mut pair = [rival.literal.clone(), other.clone()];
                pair.sort();
                let (kind, declaration) = (rival.kind, rival.declaration.clone());
                clashes.entry((kind, pair)).or_insert(Self {
                    kind,
                    literal: rival.literal.clone(),
                    other,
                    declaration,
                });
            }
        }
        clashes
    }
}
