//! The pure crates' types as messages.

use lectern_logic::coining::Coinage;
use lectern_logic::correction::{Confidence, Correction};
use lectern_logic::flags::{Doubts, Findings, Flag, flags};
use lectern_logic::identity::{Doubt, Identity, Remedy};
use lectern_logic::inference::{self, Status};
use lectern_logic::lookup::{Handle, Sentex};
use lectern_logic::name::{self, Role};
use lectern_logic::problem::Problem;
use lectern_logic::provenance::{Cited, Provenance};
use lectern_logic::query::{Capped, Constraint, TermSlice};
use lectern_logic::verdict::{Judgement, Row, Verdict};
use lectern_logic::{Line, Strength, Value};

use crate::{kb, logic as wire};

/// Converts each item by reference.
pub fn each<'a, T: 'a, M: From<&'a T>>(items: impl IntoIterator<Item = &'a T>) -> Vec<M> {
    items.into_iter().map(M::from).collect()
}

/// Converts stored lines to their messages.
pub fn sentexes(lines: &[std::sync::Arc<Sentex>]) -> Vec<wire::Sentex> {
    each(lines.iter().map(|line| &**line))
}

/// Prints each item.
pub fn strings(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

impl From<&Value> for wire::Term {
    fn from(value: &Value) -> Self {
        use wire::term::Kind;
        let kind = match value {
            Value::Symbol(name) => Kind::Symbol(name.to_string()),
            Value::Integer(number) => Kind::Integer(number.to_string()),
            Value::Float(number) => Kind::Float(number.get()),
            Value::String(text) => Kind::Text(text.to_string()),
            Value::Bool(truth) => Kind::Boolean(*truth),
            Value::List(items) => Kind::List(wire::Terms { items: each(items) }),
            Value::Vector(items) => Kind::Vector(wire::Terms { items: each(items) }),
            Value::Nil | Value::Keyword(_) | Value::Map(_) => Kind::Other(value.to_string()),
        };
        Self { kind: Some(kind) }
    }
}

impl From<Status> for kb::Standing {
    fn from(status: Status) -> Self {
        match status {
            Status::Certain => Self::Certain,
            Status::Firm => Self::Firm,
            Status::Assumed => Self::Assumed,
            Status::Disputed => Self::Disputed,
        }
    }
}

impl From<&Value> for wire::Sentence {
    fn from(value: &Value) -> Self {
        Self { text: value.to_string(), term: Some(value.into()), gloss: String::new() }
    }
}

impl From<&Sentex> for wire::Sentex {
    fn from(sentex: &Sentex) -> Self {
        let place = match sentex.handle {
            Handle::Stored(handle) => wire::sentex::Place::Handle(handle),
            Handle::Added(index) => wire::sentex::Place::BatchIndex(index as u32),
        };
        let strength = match sentex.strength {
            Strength::Default => wire::Strength::Default,
            Strength::Monotonic => wire::Strength::Monotonic,
        };
        Self {
            place: Some(place),
            line: sentex.line().to_string(),
            sentence: Some((&sentex.written).into()),
            context: sentex.context.to_string(),
            strength: strength.into(),
            period: sentex.period.is_bounded().then(|| sentex.period.into()),
        }
    }
}

impl wire::Sentex {
    /// Gives the line's handle, if it is stored.
    pub fn handle(&self) -> Option<u64> {
        match self.place {
            Some(wire::sentex::Place::Handle(handle)) => Some(handle),
            _ => None,
        }
    }

    /// Gives the line's index in the batch that was checked, if it is one of those.
    pub fn batch_index(&self) -> Option<u32> {
        match self.place {
            Some(wire::sentex::Place::BatchIndex(index)) => Some(index),
            _ => None,
        }
    }
}

impl From<&Problem> for wire::Problem {
    fn from(problem: &Problem) -> Self {
        Self {
            r#type: problem.kind.as_str().into(),
            message: problem.message.clone(),
            causes: sentexes(&problem.causes),
        }
    }
}

impl From<Verdict> for wire::Verdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Refused => Self::Refused,
            Verdict::Uncertain => Self::Uncertain,
            Verdict::Coins => Self::Coins,
            Verdict::Ok => Self::Ok,
        }
    }
}

impl FromIterator<wire::Verdict> for wire::VerdictCounts {
    fn from_iter<I: IntoIterator<Item = wire::Verdict>>(verdicts: I) -> Self {
        let mut counts = Self::default();
        for verdict in verdicts {
            match verdict {
                wire::Verdict::Refused => counts.refused += 1,
                wire::Verdict::Uncertain => counts.uncertain += 1,
                wire::Verdict::Coins => counts.coins += 1,
                wire::Verdict::Ok => counts.ok += 1,
                wire::Verdict::Unspecified => {}
            }
        }
        counts
    }
}

impl From<&Correction> for wire::Correction {
    fn from(correction: &Correction) -> Self {
        let confidence = match correction.confidence {
            Confidence::Low => wire::Confidence::Low,
            Confidence::Medium => wire::Confidence::Medium,
            Confidence::High => wire::Confidence::High,
        };
        Self {
            rule: correction.rules.last().copied().unwrap_or_default().into(),
            rules: strings(&correction.rules),
            to: correction.to.as_ref().map(Into::into),
            alternatives: each(&correction.alternatives),
            confidence: confidence.into(),
            why: correction.why.clone(),
        }
    }
}

impl From<&Coinage> for wire::Coinage {
    fn from(coinage: &Coinage) -> Self {
        let role = match name::role(&coinage.predicate) {
            Some(Role::Predicate) => "predicate",
            Some(Role::Type) => "type",
            Some(Role::Individual) => "individual",
            Some(Role::Context) => "context",
            Some(Role::Variable) | None => "",
        };
        let kind = if coinage.is_property() { "property" } else { "relation" };
        Self {
            predicate: coinage.predicate.to_string(),
            arity: coinage.arity as u32,
            role: role.into(),
            kind: kind.into(),
            declaration: coinage.declaration().to_string(),
        }
    }
}

impl From<&Doubt> for wire::NameDoubt {
    fn from(doubt: &Doubt) -> Self {
        let plain = Self { name: doubt.name.to_string(), why: doubt.why.clone(), ..Self::default() };
        match &doubt.remedy {
            Remedy::Namesake => plain,
            Remedy::Use(meant) => Self { meant: meant.to_string(), ..plain },
            Remedy::Merge(sentence) => Self { merge: sentence.to_string(), ..plain },
        }
    }
}

impl kb::Identity {
    /// Converts what was found out about the name that was `asked`.
    pub fn new(asked: &str, identity: Identity) -> Self {
        let candidates = identity.candidates.into_iter().map(|own| kb::NameCandidate {
            term: own.term.to_string(),
            known_as: own.known_as,
            reason: own.reason,
        });
        Self {
            name: asked.into(),
            written: identity.written,
            known_as: identity.known_as.unwrap_or_default(),
            label: identity.label.unwrap_or_default(),
            candidates: candidates.collect(),
            doubt: identity.doubt.unwrap_or_default(),
        }
    }

    /// Says whether a stored line mentions the individual.
    pub fn is_known(&self) -> bool {
        !self.known_as.is_empty()
    }
}

impl wire::VerdictRow {
    /// Converts the critic's row. `sent` is the text that was graded, which stands in for a line that does not read.
    pub fn new(row: &Row, sent: &str) -> Self {
        let printed = |line: Option<&Line>| line.map_or_else(|| sent.to_owned(), ToString::to_string);
        let shape = |judgement: &Judgement, line: String| wire::ChosenShape {
            number: row.choice as u32,
            line,
            verdict: wire::Verdict::from(judgement.verdict).into(),
            problems: each(&judgement.problem),
            contradicts: sentexes(&judgement.contradicts),
            coined: each(&judgement.coined),
            same_as: judgement.same_as.as_deref().map(Into::into),
            other_periods: sentexes(&judgement.other_periods),
        };
        let wire::ChosenShape {
            line, verdict, problems, contradicts, coined, same_as, other_periods, ..
        } = shape(&row.written, printed(row.line.as_ref()));
        Self {
            line,
            verdict,
            problems,
            contradicts,
            correction: row.correction.as_ref().map(Into::into),
            coined,
            same_as,
            other_periods,
            shapes: each(&row.shapes),
            chosen: Some(shape(&row.chosen, printed(row.chosen_line().as_ref()))),
            report_only: row.is_report_only(),
            storable: row.is_storable(),
            repeats: row.repeats.map(|index| index as u32),
            consulted: row.consulted.iter().map(ToString::to_string).collect(),
            probes: row.probes().collect(),
            has_readings: row.has_readings,
            doubts: each(&row.doubts),
        }
    }

    /// Gives what the critic says of the line as written, in the form of a shape.
    pub fn as_written(&self) -> wire::ChosenShape {
        let Self { line, verdict, problems, contradicts, coined, same_as, other_periods, .. } = self.clone();
        wire::ChosenShape { number: 1, line, verdict, problems, contradicts, coined, same_as, other_periods }
    }

    /// Lists the reasons why one of the row's shapes needs a closer look.
    pub fn flags(&self, shape: &wire::ChosenShape, doubts: Doubts, removes: bool) -> Vec<Flag> {
        let found = Findings {
            already_stored: shape.same_as.as_ref().is_some_and(|same| same.handle().is_some()),
            ambiguous: self.has_readings || !self.doubts.is_empty(),
            coins: !shape.coined.is_empty(),
            contradicts: !shape.contradicts.is_empty(),
            corrected: self.correction.is_some(),
            refused: !shape.problems.is_empty(),
            removes,
            has_other_periods: !shape.other_periods.is_empty(),
            doubts,
        };
        flags(Line::parse(&shape.line).ok().as_ref(), found)
    }

    /// Gives the verdict on the shape that would be stored.
    pub fn chosen_verdict(&self) -> wire::Verdict {
        self.chosen.as_ref().map_or(wire::Verdict::Unspecified, wire::ChosenShape::verdict)
    }
}

impl<T: ToString> From<&Capped<T>> for kb::Strings {
    fn from(list: &Capped<T>) -> Self {
        Self { items: strings(&list.items), cut: list.cut }
    }
}

impl From<&Constraint> for kb::ArgConstraint {
    fn from(constraint: &Constraint) -> Self {
        let position = u32::try_from(constraint.position).unwrap_or(u32::MAX);
        Self { position, r#type: constraint.kind.to_string(), wants_subtype: constraint.wants_subtype }
    }
}

impl kb::TermSlice {
    /// Converts what is known of a term. `asked` is the name that the caller used, which may have been merged.
    pub fn new(asked: &str, slice: &TermSlice) -> Self {
        Self {
            name: asked.into(),
            representative: slice.representative.to_string(),
            written: slice.written.clone(),
            known: slice.known,
            merged: strings(&slice.merged),
            comments: Some((&slice.comments).into()),
            labels: Some((&slice.labels).into()),
            gloss: slice.gloss.clone().unwrap_or_default(),
            arity: slice.arity.map(|(count, _)| u32::try_from(count).unwrap_or(u32::MAX)),
            variable_arity: slice.arity.is_some_and(|(_, fixed)| !fixed),
            is_type: slice.is_node,
            types: Some((&slice.types).into()),
            ancestors: Some((&slice.ancestors).into()),
            children: Some((&slice.children).into()),
            constraints: each(&slice.constraints.items),
            constraints_cut: slice.constraints.cut,
            hints: each(&slice.hints),
            properties: strings(&slice.properties),
            inverses: Some((&slice.inverses).into()),
            disjoint_with: Some((&slice.disjoint_with).into()),
            argument_of: Some((&slice.argument_of).into()),
            sees: Some((&slice.sees).into()),
            rules: sentexes(&slice.rules.items),
            rules_cut: slice.rules.cut,
        }
    }
}

/// The term's rules are left out, since no prompt shows them.
impl From<kb::TermSlice> for TermSlice {
    fn from(slice: kb::TermSlice) -> Self {
        fn capped<T: From<String>>(list: Option<kb::Strings>) -> Capped<T> {
            let kb::Strings { items, cut } = list.unwrap_or_default();
            Capped { items: items.into_iter().map(T::from).collect(), cut }
        }
        let constraint = |wanted: kb::ArgConstraint| Constraint {
            position: wanted.position as usize,
            kind: wanted.r#type.into(),
            wants_subtype: wanted.wants_subtype,
        };
        Self {
            representative: slice.representative.into(),
            written: slice.written,
            known: slice.known,
            merged: slice.merged.into_iter().map(Into::into).collect(),
            comments: capped(slice.comments),
            labels: capped(slice.labels),
            gloss: if slice.gloss.is_empty() { None } else { Some(slice.gloss) },
            arity: slice.arity.map(|count| (count as usize, !slice.variable_arity)),
            is_node: slice.is_type,
            types: capped(slice.types),
            ancestors: capped(slice.ancestors),
            children: capped(slice.children),
            hints: slice.hints.into_iter().map(constraint).collect(),
            constraints: Capped {
                items: slice.constraints.into_iter().map(constraint).collect(),
                cut: slice.constraints_cut,
            },
            properties: slice.properties.into_iter().map(Into::into).collect(),
            inverses: capped(slice.inverses),
            disjoint_with: capped(slice.disjoint_with),
            argument_of: capped(slice.argument_of),
            sees: capped(slice.sees),
            rules: Capped { items: Vec::new(), cut: slice.rules_cut || !slice.rules.is_empty() },
        }
    }
}

/// Gives the items of a capped list that may be absent.
pub fn items(list: &Option<kb::Strings>) -> &[String] {
    list.as_ref().map_or(&[], |list| &list.items)
}

impl From<Cited> for wire::Citation {
    fn from(cited: Cited) -> Self {
        let Cited { document, revision, segment, span, quote, place, location, confidence, model } = cited;
        let span = span.map(|(start, end)| wire::Span { start, end });
        Self {
            document,
            document_revision: revision,
            segment,
            span,
            quote,
            place,
            location: location.as_ref().map(Into::into),
            confidence,
            model,
            erased: false,
        }
    }
}

impl From<wire::Citation> for Cited {
    fn from(sent: wire::Citation) -> Self {
        Self {
            document: sent.document,
            revision: sent.document_revision,
            segment: sent.segment,
            span: sent.span.map(|span| (span.start, span.end)),
            quote: sent.quote,
            place: sent.place,
            location: sent.location.as_ref().map(Into::into),
            confidence: sent.confidence,
            model: sent.model,
        }
    }
}

/// Evidence as an export writes it: imported evidence keeps what it first said of itself.
impl From<wire::Evidence> for Provenance {
    fn from(evidence: wire::Evidence) -> Self {
        let own = || wire::Imported {
            actor: evidence.actor,
            time: evidence.time.unwrap_or_default().to_string(),
            note: String::new(),
        };
        let wire::Imported { actor, time, note } = evidence.imported.unwrap_or_else(own);
        Self { cited: evidence.citation.map(Cited::from), actor, time, note }
    }
}

impl kb::EditResponse {
    /// Adds what one stored part of a load has done to the sum of those before it.
    pub fn add_part(&mut self, part: &Self) {
        let (sum, more) = (self.counts.get_or_insert_default(), part.counts.unwrap_or_default());
        sum.added += more.added;
        sum.restated += more.restated;
        sum.evidence_added += more.evidence_added;
        self.stored = true;
        self.revision = part.revision;
    }
}

impl From<inference::Basis> for kb::Basis {
    fn from(basis: inference::Basis) -> Self {
        match basis {
            inference::Basis::Stored => Self::Stored,
            inference::Basis::Rule => Self::Rule,
            inference::Basis::Declaration => Self::Declaration,
            inference::Basis::Chain => Self::Chain,
            inference::Basis::Merge => Self::Merge,
            inference::Basis::Test => Self::Test,
            inference::Basis::Count => Self::Count,
            inference::Basis::Absence => Self::Absence,
            inference::Basis::Unexplained => Self::Unexplained,
        }
    }
}

impl From<inference::ClashKind> for kb::ClashKind {
    fn from(kind: inference::ClashKind) -> Self {
        match kind {
            inference::ClashKind::Opposite => Self::Opposite,
            inference::ClashKind::Disjoint => Self::Disjoint,
            inference::ClashKind::Functional => Self::Functional,
            inference::ClashKind::Asymmetric => Self::Asymmetric,
            inference::ClashKind::ArgumentType => Self::ArgumentType,
        }
    }
}

impl kb::ExplainResponse {
    /// Gives the handles of all the lines that a step rests on, nearest first.
    pub fn handles_under(&self, step: u32) -> Vec<u64> {
        let (mut reached, mut handles) = (vec![step], Vec::new());
        let mut next = 0;
        while let Some(step) = reached.get(next).and_then(|index| self.steps.get(*index as usize)) {
            handles.extend(&step.handles);
            for premise in &step.premises {
                if !reached.contains(premise) {
                    reached.push(*premise);
                }
            }
            next += 1;
        }
        handles
    }
}
