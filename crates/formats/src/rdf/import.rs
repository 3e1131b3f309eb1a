//! From a file's triples to its lines, in an order in which they load.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lectern_logic::CoreFunctor::{BinaryPredicate, Genl, GenlContext, RewriteOf};
use lectern_logic::export::Stage;
use lectern_logic::name::{self, CORE_CONTEXT, DEFAULT_CONTEXT, UNIVERSE_CONTEXT};
use lectern_logic::provenance::{IRI, IRI_CONTEXT, Provenance};
use lectern_logic::words::{capitalised, hexadecimal};
use lectern_logic::{ContextName, Line, Literal, Name, Strength, Value};
use sha2::{Digest, Sha256};

use super::naming::{Choice, Known, Naming};
use super::parse::{Node, Object, Triple};
use super::schema::Schema;
use super::statements::Statements;
use super::translate::{Draft, Kind, Part, Term, word};
use super::{MOST_RESOURCES, OWN_NAMESPACE, RdfError, evidence, spelling, standard};
use lectern_logic::Period;

const MOST_BYTES_KEPT: usize = 384 * 1024 * 1024;

/// One of the two readings in which instance data is loaded. A constraint must see all of an argument's types, so those
/// go first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Types,
    Facts,
}

/// A line that an import gives, and how it is to be stored.
pub struct Converted {
    pub line: Line,
    /// It is a line of the vocabulary, so the rest still stands if the critic refuses it.
    pub is_axiom: bool,
    /// It must be stored in the same edit as the line before it.
    pub is_glued: bool,
    /// Its own evidence, if the file gives any.
    pub evidence: Option<Provenance>,
}

/// What has been learned of a file by reading it, before its terms have names.
#[derive(Default)]
pub struct Import {
    schema: Schema,
    statements: Statements,
    vocabulary: BTreeSet<Draft>,
    terms: BTreeSet<Term>,
    /// A hash of the triples, which sets this file's blank nodes apart from any other's.
    digest: Sha256,
    data_lines: u64,
    bytes_kept: usize,
    /// How many triples the file has.
    pub triples: u64,
    /// How many triples were not carried over, by reason and predicate.
    pub left_out: BTreeMap<&'static str, BTreeMap<String, u64>>,
    /// How many values were carried over as plain strings, without their language or datatype.
    pub untagged: u64,
}

impl Import {
    /// Learns a file's schema, terms and vocabulary. `read` gives the file's triples, and is called twice.
    pub fn survey<I: Iterator<Item = Result<Triple, RdfError>>>(
        read: impl Fn() -> Result<I, RdfError>,
    ) -> Result<Self, RdfError> {
        let mut import = Self::default();
        for triple in read()? {
            import.within_limits(&triple?, |import, triple| {
                if !evidence::is_ours(&triple.subject) {
                    import.schema.note(triple);
                }
                import.bytes_kept += import.statements.note(triple);
            })?;
        }
        import.statements.close();
        import.statements.facts().for_each(|fact| import.schema.note(&fact));
        import.schema.close();
        for triple in read()? {
            import.within_limits(&triple?, Self::note)?;
        }
        Ok(import)
    }

    /// Notes a triple, and counts its bytes if any of it may have been kept.
    fn within_limits(&mut self, triple: &Triple, note: fn(&mut Self, &Triple)) -> Result<(), RdfError> {
        let counts = |own: &Self| [own.schema.resource_count(), own.terms.len(), own.vocabulary.len() / 4];
        let before = counts(self);
        let vocabulary_before = self.vocabulary.len();
        note(self, triple);
        let is_a_label = standard::naming_rank(&triple.predicate).is_some();
        if counts(self) != before || self.vocabulary.len() > vocabulary_before || is_a_label {
            self.bytes_kept += triple.to_string().len();
        }
        if counts(self).into_iter().any(|count| count > MOST_RESOURCES) || self.bytes_kept > MOST_BYTES_KEPT {
            return Err(RdfError::TooManyResources);
        }
        Ok(())
    }

    /// Gives the drafts that a triple says with their period, or why it cannot be said.
    fn translate(&self, triple: &Triple) -> Result<(Vec<Draft>, Period), &'static str> {
        let Some((stated, period)) = self.statements.resolve(triple)? else { return Ok(Default::default()) };
        let drafts = self.schema.translate(&stated)?;
        if period.is_bounded() && !drafts.iter().all(|draft| matches!(draft.first(), Some(Part::Term(_)))) {
            return Err("it gives a period to a declaration");
        }
        Ok((drafts, period))
    }

    fn note(&mut self, triple: &Triple) {
        self.triples += 1;
        self.digest.update(format!("{triple}\n"));
        let (drafts, _) = self.translate(triple).unwrap_or_else(|reason| {
            let shown = match &triple.object {
                Object::Node(Node::Iri(class)) if standard::local(&triple.predicate) == Some("type") => class,
                _ => &triple.predicate,
            };
            *self.left_out.entry(reason).or_default().entry(standard::shown(shown)).or_default() += 1;
            Default::default()
        });
        for draft in drafts {
            self.terms.extend(terms(&draft).cloned());
            if let Object::Literal(literal) = &triple.object
                && let [Part::Term(_), _, Part::Value(Value::String(_))] = &draft[..]
            {
                self.untagged += u64::from(standard::local(literal.datatype().as_str()) != Some("string"));
            }
            if phase(&draft).is_some() {
                self.terms.extend(triple.graph.clone().map(|graph| Term(Kind::Graph, graph)));
                self.data_lines += self.statements.evidence(triple).len().max(1) as u64;
            } else if !matches!(draft[..], [Part::Term(Term(Kind::Individual, _))]) {
                self.vocabulary.insert(draft);
            }
        }
    }

    fn iri(&self, node: &Node) -> String {
        match node {
            Node::Iri(iri) => iri.to_string(),
            Node::Blank(number) => {
                let file: String = hexadecimal(&self.digest.clone().finalize()[..8]);
                format!("urn:lectern:blank:{file}/blank/{number}")
            }
        }
    }

    /// Gives the IRIs to look up before [`Import::name`].
    pub fn iris(&self) -> impl Iterator<Item = String> {
        self.terms.iter().map(|Term(_, node)| self.iri(node))
    }

    /// Names every term, or gives the names whose standing it still needs. With `context`, all lines go there.
    pub fn name(&self, known: &Known, context: Option<&ContextName>) -> Result<Named<'_>, BTreeSet<Name>> {
        let context: Option<&Name> = context.map(|named| &**named);
        let mut ordered: Vec<_> = self.terms.iter().collect();
        ordered.sort_by_key(|Term(kind, node)| (*kind, !self.schema.resource(node).is_declared));
        let mut naming = Naming::new(known);
        let mut choices = HashMap::<&Term, Choice>::new();
        for &term in ordered.iter().filter(|term| term.0 != Kind::Graph || context.is_none()) {
            let Term(kind, node) = term;
            let iri = self.iri(node);
            let resource = self.schema.resource(node);
            let class =
                resource.class.as_ref().and_then(|class| choices.get(&Term(Kind::Class, class.clone())));
            let label = resource.label.as_ref().map(|(.., text)| text.as_str());
            let choice = naming.choose(*kind, &iri, || {
                spelling::candidates(*kind, &iri, label, class.map(|class| &*class.name))
            });
            choices.insert(term, choice);
        }
        if !naming.wanted.is_empty() {
            return Err(naming.wanted);
        }
        ordered.retain(|term| choices.contains_key(term));
        let vocabulary_context = context.cloned().or_else(|| self.vocabulary_context());
        Ok(Named { import: self, vocabulary_context, context: context.cloned(), ordered, choices })
    }

    /// Names a context after the namespace that most of the vocabulary is in.
    fn vocabulary_context(&self) -> Option<Name> {
        let mut counts: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        for Term(_, node) in self.vocabulary.iter().flat_map(terms).collect::<BTreeSet<_>>() {
            let (declared, mentioned) = counts.entry(spelling::qualifier(node.iri()?)).or_default();
            *if self.schema.resource(node).is_declared { declared } else { mentioned } += 1;
        }
        let word = capitalised(&counts.into_iter().rev().max_by_key(|(_, counts)| *counts)?.0);
        let is_ours = [CORE_CONTEXT, UNIVERSE_CONTEXT, DEFAULT_CONTEXT, IRI_CONTEXT]
            .contains(&format!("{word}Context").as_str());
        Some(format!("{word}{}Context", if is_ours { "Ontology" } else { "" }).into())
    }
}

/// An import whose terms have names.
pub struct Named<'a> {
    import: &'a Import,
    ordered: Vec<&'a Term>,
    choices: HashMap<&'a Term, Choice>,
    context: Option<Name>,
    pub vocabulary_context: Option<Name>,
}

impl Named<'_> {
    /// Gives each term that did not get its plain name, as its IRI, that name, and the one that it got.
    pub fn renamed(&self) -> impl Iterator<Item = (String, &Name, &Name)> {
        self.ordered.iter().filter_map(|term| {
            let choice = &self.choices[term];
            Some((self.import.iri(&term.1), choice.passed_over.as_ref()?, &choice.name))
        })
    }

    /// Counts the individuals that were taken to be those of the same name that the knowledge base has.
    pub fn joined(&self) -> usize {
        self.choices.values().filter(|choice| choice.is_joined).count()
    }

    /// Counts the lines of the preamble and of both phases.
    pub fn line_count(&self) -> u64 {
        self.preamble().count() as u64 + self.import.data_lines
    }

    fn data_context(&self) -> Name {
        self.context.clone().unwrap_or_else(|| DEFAULT_CONTEXT.into())
    }

    fn spell(&self, draft: &Draft, context: Name) -> Line {
        Line::new(self.sentence(draft), context, Strength::Default)
    }

    fn sentence(&self, draft: &Draft) -> Value {
        let value = |part: &Part| match part {
            Part::Term(term) => Value::Symbol(self.choices[term].name.clone()),
            Part::Value(value) => value.clone(),
            Part::List(inner) => self.sentence(inner),
        };
        Value::List(draft.iter().map(value).collect())
    }

    /// Gives the contexts, then each new term's IRI, then the vocabulary. An IRI goes before any other mention of its
    /// name, so that a load which is run again finds the names that it chose.
    pub fn preamble(&self) -> impl Iterator<Item = Converted> {
        let mut contexts = vec![sees(IRI_CONTEXT, UNIVERSE_CONTEXT)];
        if let Some(own) = self.vocabulary_context.as_deref()
            && ![CORE_CONTEXT, UNIVERSE_CONTEXT].contains(&own)
        {
            contexts.push(sees(own, UNIVERSE_CONTEXT));
            if self.context.is_none() {
                contexts.push(sees(DEFAULT_CONTEXT, own));
            }
        }
        let in_vocabulary: HashSet<_> = self.import.vocabulary.iter().flat_map(terms).collect();
        let new_terms = self.ordered.iter().filter(|term| self.choices[*term].is_new);
        let introductions =
            new_terms.flat_map(move |&term| self.introduce(term, in_vocabulary.contains(term)));
        let axioms = self.vocabulary().into_iter().map(|line| Converted { is_axiom: true, ..required(line) });
        contexts.into_iter().map(required).chain(introductions).chain(axioms)
    }

    /// Gives a new term's IRI, and its declaration unless the vocabulary has one. The two are stored together.
    fn introduce(&self, term: &Term, is_in_vocabulary: bool) -> Vec<Converted> {
        let name = &self.choices[term].name;
        let iri = self.import.iri(&term.1);
        let mut lines = Vec::new();
        if iri.strip_prefix(OWN_NAMESPACE) != Some(&name[..]) {
            let sentence = Value::call(IRI, [Value::Symbol(name.clone()), Value::string(&iri)]);
            lines.push(required(Line::new(sentence, IRI_CONTEXT.into(), Strength::Default)));
        }
        let declared = match term.0 {
            Kind::Graph => Some(sees(name, DEFAULT_CONTEXT)),
            _ if is_in_vocabulary => None,
            _ => declaration(term).map(|draft| self.spell(&draft, self.data_context())),
        };
        let is_glued = !lines.is_empty();
        lines.extend(declared.map(|line| Converted { is_glued, ..required(line) }));
        lines
    }

    fn vocabulary(&self) -> Vec<Line> {
        let Some(context) = &self.vocabulary_context else { return Vec::new() };
        let sentences = self.import.vocabulary.iter().filter(|draft| draft.len() > 1);
        let mut drafts: BTreeSet<_> = sentences.map(|draft| self.merge_order(draft)).collect();
        let rooted = rooted_by_others(&drafts);
        let mentioned = self.import.vocabulary.iter().flat_map(terms);
        drafts.extend(mentioned.filter(|term| !rooted.contains(*term)).filter_map(declaration));
        let mut lines: Vec<_> = drafts.iter().map(|draft| self.spell(draft, context.clone())).collect();
        // Rules go last, since the critic holds them against every declaration.
        lines.sort_by_cached_key(|line| {
            Literal::parse(&line.sentence).map_or(u8::MAX, |fact| Stage::of_fact(&fact) as u8)
        });
        lines
    }

    /// Orders two equivalent terms so that the one with the plainer name is kept, whichever way the file says it.
    fn merge_order(&self, draft: &Draft) -> Draft {
        let rank = |term: &Term| {
            let name = &self.choices[term].name;
            (!self.import.schema.resource(&term.1).is_declared, name.len(), name)
        };
        match draft.as_slice() {
            [functor, Part::Term(a), Part::Term(b)] if *functor == word(RewriteOf) && rank(b) < rank(a) => {
                vec![functor.clone(), Part::Term(b.clone()), Part::Term(a.clone())]
            }
            _ => draft.clone(),
        }
    }

    /// Gives the lines of one phase that a triple says.
    pub fn data(&self, triple: &Triple, wanted: Phase) -> Result<Vec<Converted>, RdfError> {
        let graph = triple.graph.clone().and_then(|graph| self.choices.get(&Term(Kind::Graph, graph)));
        let context = graph.map_or_else(|| self.data_context(), |graph| graph.name.clone());
        let (drafts, period) = self.import.translate(triple).unwrap_or_default();
        let mut converted = Vec::new();
        for draft in drafts.iter().filter(|draft| phase(draft) == Some(wanted)) {
            if !terms(draft).all(|term| self.choices.contains_key(term)) {
                return Err(RdfError::Changed);
            }
            let line = self.spell(draft, context.clone()).during(period);
            let pieces = self.import.statements.evidence(triple);
            let pieces = if pieces.is_empty() { vec![None] } else { pieces.into_iter().map(Some).collect() };
            converted
                .extend(pieces.into_iter().map(|evidence| Converted { evidence, ..required(line.clone()) }));
        }
        Ok(converted)
    }
}

fn declaration(term: &Term) -> Option<Draft> {
    match term.0 {
        Kind::Class => Some(vec![word(Genl), Part::Term(term.clone()), word(name::THING)]),
        Kind::Property => Some(vec![word(BinaryPredicate), Part::Term(term.clone())]),
        Kind::Graph | Kind::Individual => None,
    }
}

/// Gives the classes that reach `thing` through a superclass that needs no cycle to get there.
fn rooted_by_others(drafts: &BTreeSet<Draft>) -> HashSet<Term> {
    let mut below: HashMap<&Term, Vec<&Term>> = HashMap::new();
    let mut parents_left: HashMap<&Term, usize> = HashMap::new();
    for draft in drafts {
        if let [functor, Part::Term(lower @ Term(Kind::Class, _)), Part::Term(upper)] = draft.as_slice()
            && *functor == word(Genl)
        {
            below.entry(upper).or_default().push(lower);
            *parents_left.entry(lower).or_default() += 1;
        }
    }
    let mut pending = Vec::from_iter(below.keys().copied().filter(|upper| !parents_left.contains_key(upper)));
    let mut rooted = HashSet::new();
    while let Some(upper) = pending.pop() {
        for &lower in below.get(upper).into_iter().flatten() {
            let left = parents_left.entry(lower).or_default();
            *left -= 1;
            if *left == 0 {
                rooted.insert(lower.clone());
                pending.push(lower);
            }
        }
    }
    rooted
}

/// Gives the phase in which a draft is loaded, or `None` if it is vocabulary.
fn phase(draft: &Draft) -> Option<Phase> {
    let is_individual = |part: &Part| matches!(part, Part::Term(Term(Kind::Individual, _)));
    match draft.as_slice() {
        [Part::Term(_), _] => Some(Phase::Types),
        [Part::Term(_), _, _] => Some(Phase::Facts),
        [_, subject, ..] if is_individual(subject) => Some(Phase::Types),
        _ => None,
    }
}

fn terms(draft: &Draft) -> impl Iterator<Item = &Term> {
    let mut pending = Vec::from_iter(draft.iter().rev());
    std::iter::from_fn(move || {
        loop {
            match pending.pop()? {
                Part::Term(term) => return Some(term),
                Part::List(inner) => pending.extend(inner.iter().rev()),
                Part::Value(_) => {}
            }
        }
    })
}

/// Makes the line by which the lower context sees the upper.
fn sees(lower: &str, upper: &str) -> Line {
    let sentence = Value::call(GenlContext, [lower, upper].map(Value::symbol));
    Line::new(sentence, UNIVERSE_CONTEXT.into(), Strength::Default)
}

/// Marks a line that the load cannot do without.
fn required(line: Line) -> Converted {
    Converted { line, is_axiom: false, is_glued: false, evidence: None }
}
