//! What one triple says, as sentences whose terms are not named yet; or why it cannot be said.

use lectern_logic::CoreFunctor::{
    ArgIsa, BinaryPredicate, Comment, Disjoint, Genl, Inverse, Label, RewriteOf, SameAs,
};
use lectern_logic::syntax::Float;
use lectern_logic::{Value, name};

use super::parse::{Node, Object, Triple};
use super::schema::Schema;
use super::standard::{self, CHARACTERISTICS};

/// The most classes in a disjoint group, every pair of which takes a line.
const DISJOINT_CLASSES: usize = 200;

const NO_COUNTERPART: &str = "the language has no counterpart";
const ANONYMOUS: &str = "it belongs to an anonymous structure that no line or rule can say in full";
const BUILT_IN: &str = "it names a datatype or a term of RDF or OWL themselves";
const ANNOTATION: &str = "it annotates the vocabulary";

/// What a resource is used as, which decides how its name is spelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Class,
    Property,
    Graph,
    Individual,
}

/// A resource in one of its uses. Each gets a name of its own.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(pub Kind, pub Node);

/// A draft's functor or argument: a term that is still to be named, a value that is final, or a part of a rule.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Term(Term),
    Value(Value),
    List(Draft),
}

/// A sentence whose terms are not named yet, as its functor and its arguments.
pub type Draft = Vec<Part>;
type Outcome<T> = Result<T, &'static str>;

/// Makes a part of a name that the language already has, such as `genl`.
pub fn word(word: impl AsRef<str>) -> Part {
    Part::Value(Value::symbol(word))
}

impl Schema {
    /// Gives the drafts that a triple says, or why it cannot be said. It gives none if the triple holds nothing more
    /// than other lines say.
    pub(super) fn translate(&self, triple: &Triple) -> Outcome<Vec<Draft>> {
        let Triple { subject, predicate, object, .. } = triple;
        let local = standard::local(predicate);
        if let (Some(local), Object::Node(object)) = (local, object)
            && let Some(translation) = self.expression(subject, local, object)
        {
            return if translation.drafts.is_empty() { Err(ANONYMOUS) } else { Ok(translation.drafts) };
        }
        if self.resource(subject).is_apparatus {
            return self.apparatus(subject, local, object);
        }
        match (object, local) {
            _ if subject.standard().is_some() => Err(BUILT_IN),
            _ if &**predicate == standard::LINE => {
                Err("it is a line that RDF cannot say; load an export of lines instead")
            }
            (Object::Literal(text), _) if standard::is_label(predicate) => self.label(subject, text.value()),
            (Object::Node(label), _) if standard::is_label_resource(predicate) => {
                self.label(subject, self.resource(label).literal_form.as_deref().unwrap_or_default())
            }
            (Object::Literal(_), Some("comment")) if self.resource(subject).has_obo_definition => {
                Err("it is an editor's note on a term that has a definition")
            }
            (Object::Literal(flag), Some("deprecated")) if is_true(flag) => self.deprecated(subject),
            (Object::Node(_), _) if standard::of_schema(predicate) == Some("supersededBy") => {
                self.deprecated(subject)
            }
            (Object::Node(class), _) if let Some(position) = standard::hinted_position(predicate) => {
                let position = Part::Value(Value::Integer(position));
                Ok(vec![vec![word(name::USUAL_ARG), self.property(subject)?, position, self.class(class)?]])
            }
            (Object::Literal(text), _) if standard::is_comment(predicate) => {
                // A prompt shows a term's first comment, so they have to be in one language.
                let chosen = self.resource(subject).comment_language.as_deref();
                let comment =
                    vec![word(Comment), self.any(subject)?, Part::Value(Value::string(text.value()))];
                let is_chosen = chosen == Some(standard::language_rank(text.language()));
                if is_chosen { Ok(vec![comment]) } else { Err("it is a translation") }
            }
            (Object::Node(object), Some(local)) => self.axiom(subject, local, object),
            (Object::Literal(_), Some(_)) => Err(NO_COUNTERPART),
            (_, None) => self.fact(subject, Node::Iri(predicate.clone()), object),
        }
    }

    fn label(&self, subject: &Node, text: &str) -> Outcome<Vec<Draft>> {
        if !text.contains(|c| name::is_letter(c) || name::is_digit(c)) {
            return Err("it has no letter or digit");
        }
        Ok(vec![vec![word(Label), self.any(subject)?, Part::Value(Value::string(text))]])
    }

    /// Marks a term as deprecated. It is still loaded, since data may use it.
    fn deprecated(&self, subject: &Node) -> Outcome<Vec<Draft>> {
        match self.kind(subject) {
            Kind::Class | Kind::Property => Ok(vec![vec![word(name::DEPRECATED), self.any(subject)?]]),
            Kind::Individual | Kind::Graph => Err(NO_COUNTERPART),
        }
    }

    fn apparatus(&self, subject: &Node, predicate: Option<&str>, object: &Object) -> Outcome<Vec<Draft>> {
        let resource = self.resource(subject);
        let says_nothing = |class: &Node| matches!(class.standard(), Some("Ontology" | "AllDisjointClasses"));
        match (predicate, object) {
            (Some("members"), Object::Node(list)) if resource.is_class => self.all_disjoint(list),
            (Some("imports"), _) => Err("nothing is fetched; load that ontology too"),
            _ if resource.is_carried_over => Ok(Vec::new()),
            (Some("type"), Object::Node(class)) if says_nothing(class) => Ok(Vec::new()),
            _ if subject.iri().is_some() || predicate.is_none() => Err(ANNOTATION),
            _ => Err(ANONYMOUS),
        }
    }

    fn axiom(&self, subject: &Node, predicate: &str, object: &Node) -> Outcome<Vec<Draft>> {
        let classes = |functor| Ok(vec![vec![word(functor), self.class(subject)?, self.class(object)?]]);
        let properties =
            |functor| Ok(vec![vec![word(functor), self.property(subject)?, self.property(object)?]]);
        let constraint = |position| {
            let class = self.class(object)?;
            if class == word(name::THING) {
                return Ok(Vec::new());
            }
            let position = Part::Value(Value::Integer(position));
            Ok(vec![vec![word(ArgIsa), self.property(subject)?, position, class]])
        };
        let is_top = |upper: &Node| matches!(upper.standard(), Some("topObjectProperty" | "topDataProperty"));
        match predicate {
            "type" => self.membership(subject, object),
            _ if subject == object && !matches!(predicate, "inverseOf" | "disjointWith") => Ok(Vec::new()),
            "subClassOf" => classes(Genl),
            "equivalentClass" => classes(RewriteOf),
            "disjointWith" | "complementOf" => classes(Disjoint),
            "subPropertyOf" if is_top(object) => Ok(Vec::new()),
            "subPropertyOf" => properties(Genl),
            "equivalentProperty" => properties(RewriteOf),
            "inverseOf" => properties(Inverse),
            "domain" => constraint(1),
            "range" if self.resource(subject).holds_data => Err(BUILT_IN),
            "range" => constraint(2),
            "disjointUnionOf" => {
                let (whole, members) = (self.class(subject)?, self.members(object));
                let parts = members.iter().filter_map(|member| self.class(member).ok());
                Ok(parts
                    .map(|part| vec![word(Genl), part, whole.clone()])
                    .chain(self.all_disjoint(object)?)
                    .collect())
            }
            "sameAs" => match (self.any(subject)?, self.kind(subject)) {
                (subject, Kind::Individual) => Ok(vec![vec![word(SameAs), subject, self.any(object)?]]),
                (_, Kind::Class) => classes(RewriteOf),
                _ => properties(RewriteOf),
            },
            "isDefinedBy" | "seeAlso" if self.kind(subject) != Kind::Individual => Err(ANNOTATION),
            _ => Err(NO_COUNTERPART),
        }
    }

    fn membership(&self, subject: &Node, class: &Node) -> Outcome<Vec<Draft>> {
        let declared = |functor| Ok(vec![vec![word(functor), self.property(subject)?]]);
        match class.standard() {
            None => Ok(vec![vec![self.class(class)?, self.any(subject)?]]),
            // A draft of one part only introduces its term.
            Some("Class") => Ok(vec![vec![self.class(subject)?]]),
            Some("DeprecatedClass" | "DeprecatedProperty") => self.deprecated(subject),
            Some("Property" | "ObjectProperty" | "DatatypeProperty") => declared(BinaryPredicate),
            Some("InverseFunctionalProperty") => {
                Ok(vec![vec![word(name::KEY_RELATION), self.property(subject)?]])
            }
            // Stating `thing` of an individual with no other class would make every constraint refuse it.
            Some("Thing" | "NamedIndividual" | "Resource") => Ok(vec![vec![self.any(subject)?]]),
            Some(standard) => {
                declared(CHARACTERISTICS.iter().find(|(owl, _)| *owl == standard).ok_or(NO_COUNTERPART)?.1)
            }
        }
    }

    fn all_disjoint(&self, list: &Node) -> Outcome<Vec<Draft>> {
        let classes =
            self.members(list).iter().map(|member| self.class(member)).collect::<Outcome<Vec<_>>>()?;
        if classes.len() > DISJOINT_CLASSES {
            return Err("it lists more than 200 classes");
        }
        let pairs =
            classes.iter().enumerate().flat_map(|(index, a)| classes[..index].iter().map(move |b| (b, a)));
        Ok(pairs.map(|(a, b)| vec![word(Disjoint), a.clone(), b.clone()]).collect())
    }

    fn fact(&self, subject: &Node, predicate: Node, object: &Object) -> Outcome<Vec<Draft>> {
        let property = self.resource(&predicate);
        if self.kind(subject) != Kind::Individual && (!property.is_declared || property.is_apparatus) {
            return Err(ANNOTATION);
        }
        Ok(vec![vec![Part::Term(Term(Kind::Property, predicate)), self.any(subject)?, self.object(object)?]])
    }

    /// Gives the value of a property.
    pub(super) fn object(&self, object: &Object) -> Outcome<Part> {
        match object {
            Object::Literal(literal) => Ok(Part::Value(value(literal))),
            Object::Node(Node::Iri(iri)) if iri.starts_with("mailto:") || iri.starts_with("tel:") => {
                Ok(Part::Value(Value::string(iri)))
            }
            Object::Node(node) => self.any(node),
        }
    }

    fn kind(&self, node: &Node) -> Kind {
        match self.resource(node) {
            resource if resource.is_class => Kind::Class,
            resource if resource.is_property => Kind::Property,
            _ => Kind::Individual,
        }
    }

    fn term(&self, kind: Kind, node: &Node) -> Outcome<Part> {
        match (node.standard(), self.resource(node).is_apparatus) {
            (Some("Thing" | "Resource"), _) => Ok(word(name::THING)),
            (None, false) => Ok(Part::Term(Term(kind, node.clone()))),
            (None, true) if node.iri().is_none() => Err(ANONYMOUS),
            (None, true) => Err(ANNOTATION),
            _ => Err(BUILT_IN),
        }
    }

    pub(super) fn class(&self, node: &Node) -> Outcome<Part> {
        self.term(Kind::Class, node)
    }

    pub(super) fn property(&self, node: &Node) -> Outcome<Part> {
        self.term(Kind::Property, node)
    }

    fn any(&self, node: &Node) -> Outcome<Part> {
        self.term(self.kind(node), node)
    }
}

/// Gives numbers and booleans as such, and any other literal as its text.
fn value(literal: &oxrdf::Literal) -> Value {
    let text = literal.value().trim();
    let typed = match literal.datatype().as_str().strip_prefix(standard::XSD).unwrap_or_default() {
        "boolean" if matches!(text, "true" | "1") => Some(Value::Bool(true)),
        "boolean" if matches!(text, "false" | "0") => Some(Value::Bool(false)),
        "decimal" => match text.split_once('.').unwrap_or((text, "")) {
            (whole, fraction) if !whole.is_empty() && fraction.trim_matches('0').is_empty() => {
                whole.parse().ok().map(Value::Integer)
            }
            _ => text.parse().ok().filter(|number| is_exactly(*number, text)).and_then(by_value),
        },
        "double" | "float" => text.parse().ok().and_then(by_value),
        "integer" | "long" | "int" | "short" | "byte" | "gYear" => text.parse().ok().map(Value::Integer),
        other if other.ends_with("Integer") || other.starts_with("unsigned") => {
            text.parse().ok().map(Value::Integer)
        }
        _ => None,
    };
    typed.unwrap_or_else(|| Value::string(literal.value()))
}

fn is_true(flag: &oxrdf::Literal) -> bool {
    value(flag) == Value::Bool(true) || flag.value() == "true"
}

fn is_exactly(number: f64, decimal: &str) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
    digits(&number.to_string()) == digits(decimal)
}

/// Gives a whole number as an integer. In RDF, 5 and 5.0 are one number, and in the language they are two.
fn by_value(number: f64) -> Option<Value> {
    let is_whole = number.fract() == 0.0 && number.abs() < i128::MAX as f64;
    if is_whole { Some(Value::Integer(number as i128)) } else { Float::new(number).map(Value::Float) }
}
