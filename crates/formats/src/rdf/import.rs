//! From a file's triples to its lines, in an order in which they load.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lectern_logic::ContextName;
use lectern_logic::export::Stage;
use lectern_logic::name::{self, CORE_CONTEXT, DEFAULT_CONTEXT, UNIVERSE_CONTEXT};
use lectern_logic::provenance::{IRI, IRI_CONTEXT};
use lectern_logic::words::capitalised;
use lectern_logic::words::hexadecimal;
use lectern_logic::{Line, Literal, Name, Strength, Value};
use sha2::{Digest, Sha256};

use super::naming::{Choice, Known, Naming};
use super::parse::{Node, Object, Triple};
use super::schema::Schema;
use super::translate::{Draft, Kind, Part, Term, word};
use super::{MOST_RESOURCES, OWN_NAMESPACE, RdfError, spelling, standard};
use lectern_logic::CoreFunctor::{self, BinaryPredicate, Genl, GenlContext, RewriteOf};

const MOST_BYTES_KEPT: usize = 384 * 1024 * 1024;

/// Instance data goes in two readings, because a constraint must see all of an argument's types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Types,
    Facts,
}

pub struct Converted {
    pub line: Line,
    /// If the critic refuses it, the rest still stands.
    pub is_axiom: bool,
    /// It must be stored in the same edit as the line before it.
    pub is_glued: bool,
}

/// A file that has been surveyed.
#[derive(Default)]
pub struct Import {
    schema: Schema,
    vocabulary: BTreeSet<Draft>,
    terms: BTreeSet<Term>,
    /// Of the triples. It sets this file's blank nodes apart from any other's.
    digest: Sha256,
    data_lines: u64,
    bytes_kept: usize,
    pub triples: u64,
    /// How many triples were not carried over, by reason and predicate.
    pub left_out: BTreeMap<&'static str, BTreeMap<String, u64>>,
    /// Values that were carried over as plain strings, without their language or datatype.
    pub untagged: u64,
}

/// `None` for vocabulary.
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
    draft.iter().filter_map(|part| if let Part::Term(term) = part { Some(term) } else { None })
}

impl Import {
    /// `read` gives the file's triples, and is called twice.
    pub fn survey<I: Iterator<Item = Result<Triple, RdfError>>>(
        read: impl Fn() -> Result<I, RdfError>,
    ) -> Result<Self, RdfError> {
        let mut import = Self::default();
        for triple in read()? {
            import.within_limits(&triple?, |import, triple| import.schema.note(triple))?;
        }
        import.schema.close();
        for triple in read()? {
            import.within_limits(&triple?, Self::note)?;
        }
        Ok(import)
    }

    /// Notes a triple, and counts its bytes if any of it may have been kept.
    fn within_limits(&mut self, triple: &Triple, note: fn(&mut Self, &Triple)) -> Result<(), RdfError> {
        let counts = |own: &Self| [own.schema.resource_count(), own.terms.len(), own.vocabulary.len() / 4];
        let (before, vocabulary_before) = (counts(self), self.vocabulary.len());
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

    fn note(&mut self, triple: &Triple) {
        self.triples += 1;
        self.digest.update(format!("{triple}\n"));
        let drafts = self.schema.translate(triple).unwrap_or_else(|reason| {
            let shown = match &triple.object {
                Object::Node(Node::Iri(class)) if standard::local(&triple.predicate) == Some("type") => class,
                _ => &triple.predicate,
            };
            *self.left_out.entry(reason).or_default().entry(standard::shown(shown)).or_default() += 1;
            Vec::new()
        });
        for draft in drafts {
            self.terms.extend(terms(&draft).cloned());
            if let (Object::Literal(literal), [Part::Term(_), _, Part::Value(Value::String(_))]) =
                (&triple.object, &draft[..])
            {
                self.untagged += u64::from(standard::local(literal.datatype().as_str()) != Some("string"));
            }
            if phase(&draft).is_some() {
                self.terms.extend(triple.graph.clone().map(|graph| Term(Kind::Graph, graph)));
                self.data_lines += 1;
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

    /// The IRIs to look up before [`Import::name`].
    pub fn iris(&self) -> impl Iterator<Item = String> {
        self.terms.iter().map(|Term(_, node)| self.iri(node))
    }

    /// Names every term, or gives the names whose standing it still needs. With `context`, all lines go there.
    pub fn name(&self, known: &Known, context: Option<&ContextName>) -> Result<Named<'_>, BTreeSet<Name>> {
        let context: Option<&Name> = context.map(|named| &**named);
        let mut ordered: Vec<_> = self.terms.iter().collect();
        ordered.sort_by_key(|Term(kind, node)| (*kind, !self.schema.resource(node).is_declared));
        let (mut naming, mut choices) = (Naming::new(known), HashMap::<&Term, Choice>::new());
        for &term in ordered.iter().filter(|term| term.0 != Kind::Graph || context.is_none()) {
            let (Term(kind, node), iri) = (term, self.iri(&term.1));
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
        Ok(Named {
            import: self,
            vocabulary_context: context.cloned().or_else(|| self.vocabulary_context()),
            context: context.cloned(),
            ordered,
            choices,
        })
    }

    /// Named after the namespace that most of the vocabulary is in.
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

fn line(functor: CoreFunctor, args: [&str; 2], context: &str) -> Line {
    Line::new(Value::call(functor, args.map(Value::symbol)), context.into(), Strength::Default)
}

impl Named<'_> {
    /// The terms that did not get their plain name: the IRI, that name, and the one that they got.
    pub fn renamed(&self) -> impl Iterator<Item = (String, &Name, &Name)> {
        self.ordered.iter().filter_map(|term| {
            let choice = &self.choices[term];
            Some((self.import.iri(&term.1), choice.passed_over.as_ref()?, &choice.name))
        })
    }

    /// How many individuals were taken to be those of the same name that the knowledge base has.
    pub fn joined(&self) -> usize {
        self.choices.values().filter(|choice| choice.is_joined).count()
    }

    pub fn line_count(&self) -> u64 {
        self.preamble().count() as u64 + self.import.data_lines
    }

    fn data_context(&self) -> Name {
        self.context.clone().unwrap_or_else(|| DEFAULT_CONTEXT.into())
    }

    fn spell(&self, draft: &Draft, context: Name) -> Line {
        let value = |part: &Part| match part {
            Part::Term(term) => Value::Symbol(self.choices[term].name.clone()),
            Part::Value(value) => value.clone(),
        };
        Line::new(Value::List(draft.iter().map(value).collect()), context, Strength::Default)
    }

    /// Contexts, then each new term's IRI, then the vocabulary. An IRI goes before any other mention of its
    /// name, so that a load which is run again finds the names that it chose.
    pub fn preamble(&self) -> impl Iterator<Item = Converted> {
        let sees = |lower: &str, upper: &str| line(GenlContext, [lower, upper], UNIVERSE_CONTEXT);
        let mut contexts = vec![sees(IRI_CONTEXT, UNIVERSE_CONTEXT)];
        if let Some(own) =
            self.vocabulary_context.as_deref().filter(|own| ![CORE_CONTEXT, UNIVERSE_CONTEXT].contains(own))
        {
            contexts.push(sees(own, UNIVERSE_CONTEXT));
            contexts.extend(self.context.is_none().then(|| sees(DEFAULT_CONTEXT, own)));
        }
        let in_vocabulary: HashSet<_> = self.import.vocabulary.iter().flat_map(terms).collect();
        let introductions =
            self.ordered.iter().filter(|term| self.choices[*term].is_new).flat_map(move |&term| {
                let (Term(kind, node), name) = (term, &self.choices[term].name);
                let iri =
                    Some(self.import.iri(node)).filter(|iri| iri.strip_prefix(OWN_NAMESPACE) != Some(name));
                let iri = iri.map(|iri| {
                    Line::new(
                        Value::call(IRI, [Value::Symbol(name.clone()), Value::string(&iri)]),
                        IRI_CONTEXT.into(),
                        Strength::Default,
                    )
                });
                let declaration = match kind {
                    Kind::Graph => Some(sees(name, DEFAULT_CONTEXT)),
                    _ if in_vocabulary.contains(term) => None,
                    _ => declaration(term).map(|draft| self.spell(&draft, self.data_context())),
                };
                iri.into_iter().chain(declaration).enumerate()
            });
        let required = contexts.into_iter().map(|line| (0, line)).chain(introductions);
        let required = required.map(|(index, line)| Converted { line, is_axiom: false, is_glued: index > 0 });
        required.chain(self.vocabulary().into_iter().map(|line| Converted {
            line,
            is_axiom: true,
            is_glued: false,
        }))
    }

    fn vocabulary(&self) -> Vec<Line> {
        let Some(context) = &self.vocabulary_context else { return Vec::new() };
        let mut drafts: BTreeSet<_> = self
            .import
            .vocabulary
            .iter()
            .filter(|draft| draft.len() > 1)
            .map(|draft| self.merge_order(draft))
            .collect();
        let rooted = rooted_by_others(&drafts);
        drafts.extend(
            self.import
                .vocabulary
                .iter()
                .flat_map(terms)
                .filter(|term| !rooted.contains(*term))
                .filter_map(declaration),
        );
        let mut lines: Vec<_> = drafts.iter().map(|draft| self.spell(draft, context.clone())).collect();
        lines.sort_by_cached_key(|line| {
            Literal::parse(&line.sentence).map(|fact| Stage::of_fact(&fact) as u8).ok()
        });
        lines
    }

    /// Of two equivalent terms, the one with the plainer name is kept, whichever way the file says it.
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

    /// The lines of one phase that a triple gives.
    pub fn data(&self, triple: &Triple, wanted: Phase) -> Result<Vec<Converted>, RdfError> {
        let graph = triple.graph.clone().and_then(|graph| self.choices.get(&Term(Kind::Graph, graph)));
        let context = graph.map_or_else(|| self.data_context(), |graph| graph.name.clone());
        let drafts = self.import.schema.translate(triple).unwrap_or_default();
        let convert = |draft: &Draft| match terms(draft).all(|term| self.choices.contains_key(term)) {
            true => {
                Ok(Converted { line: self.spell(draft, context.clone()), is_axiom: false, is_glued: false })
            }
            false => Err(RdfError::Changed),
        };
        drafts.iter().filter(|draft| phase(draft) == Some(wanted)).map(convert).collect()
    }
}

fn declaration(term: &Term) -> Option<Draft> {
    match term.0 {
        Kind::Class => Some(vec![word(Genl), Part::Term(term.clone()), word(name::THING)]),
        Kind::Property => Some(vec![word(BinaryPredicate), Part::Term(term.clone())]),
        Kind::Graph | Kind::Individual => None,
    }
}

/// The classes that reach `thing` through a superclass that needs no cycle to get there.
fn rooted_by_others(drafts: &BTreeSet<Draft>) -> HashSet<Term> {
    let mut below: HashMap<&Term, Vec<&Term>> = HashMap::new();
    for draft in drafts {
        if let [functor, Part::Term(lower @ Term(Kind::Class, _)), Part::Term(upper)] = draft.as_slice()
            && *functor == word(Genl)
        {
            below.entry(upper).or_default().push(lower);
        }
    }
    let mut parents_left: HashMap<&Term, usize> = HashMap::new();
    below.values().flatten().for_each(|lower| *parents_left.entry(lower).or_default() += 1);
    let (mut pending, mut rooted) = (
        Vec::from_iter(below.keys().copied().filter(|upper| !parents_left.contains_key(upper))),
        HashSet::new(),
    );
    while let Some(upper) = pending.pop() {
        for &lower in below.get(upper).into_iter().flatten() {
            if parents_left.get_mut(lower).is_some_and(|left| {
                *left -= 1;
                *left == 0
            }) {
                rooted.insert(lower.clone());
                pending.push(lower);
            }
        }
    }
    rooted
}
