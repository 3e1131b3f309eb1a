//! What each resource of a file is: a class, a property, an individual, or only a part of OWL's syntax.

use std::collections::{HashMap, HashSet};

use super::parse::{Node, Object, Triple};
use super::standard::{self, language_rank};

/// The predicates that make up a restriction, a complement or an anonymous inverse.
const EXPRESSION_PARTS: [&str; 6] =
    ["onProperty", "someValuesFrom", "allValuesFrom", "hasValue", "complementOf", "inverseOf"];

/// What the whole file says about one resource.
#[derive(Debug, Default)]
pub struct Resource {
    pub is_class: bool,
    pub is_property: bool,
    /// It only serves to describe the vocabulary: it is an ontology, a datatype, an annotation property, a list, a
    /// class expression, or a blank node under one.
    pub is_apparatus: bool,
    /// The file gives it a type of RDFS or OWL, and does not merely mention it.
    pub is_declared: bool,
    /// It is a list or a class expression whose members have been carried over.
    pub is_carried_over: bool,
    /// It is a property whose values are literals.
    pub holds_data: bool,
    /// The best text to name it by, after its language and its predicate's rank.
    pub label: Option<(String, u8, String)>,
    pub comment_language: Option<String>,
    pub has_obo_definition: bool,
    /// Its text, if it is a label of SKOS-XL.
    pub literal_form: Option<String>,
    /// The first of its classes.
    pub class: Option<Node>,
}

/// What a file says about its resources, and the lists and blank nodes that tie them together.
#[derive(Debug, Default)]
pub struct Schema {
    resources: HashMap<Node, Resource>,
    firsts: HashMap<Node, Node>,
    rests: HashMap<Node, Node>,
    /// The blank nodes that each subject points to, each with whether a term of RDFS or OWL does the pointing.
    blanks: HashMap<Node, Vec<(Node, bool)>>,
    /// Each class's list of classes, and the local name of the predicate that gives it.
    class_lists: HashMap<Node, (String, Node)>,
    /// What each blank node gives for a predicate of [`EXPRESSION_PARTS`].
    parts: HashMap<(Node, &'static str), Object>,
    /// The triples that may give rules, each with the local name of its predicate.
    axioms: Vec<(Node, String, Node)>,
    ranges: Vec<(Node, Node)>,
}

impl Schema {
    /// Counts the resources that it holds an entry for.
    pub fn resource_count(&self) -> usize {
        self.resources.len()
    }

    /// Gives what is known of a resource, which may be nothing.
    pub fn resource(&self, node: &Node) -> &Resource {
        static NOTHING: std::sync::LazyLock<Resource> = std::sync::LazyLock::new(Resource::default);
        self.resources.get(node).unwrap_or(&NOTHING)
    }

    fn entry(&mut self, node: &Node) -> &mut Resource {
        self.resources.entry(node.clone()).or_default()
    }

    /// Gives the cells of an RDF list. A list that runs in a circle ends where it would repeat.
    pub fn cells(&self, list: &Node) -> Vec<Node> {
        let mut seen = HashSet::new();
        let cells = std::iter::successors(Some(list), |cell| self.rests.get(cell));
        cells.take_while(|cell| self.firsts.contains_key(*cell) && seen.insert(*cell)).cloned().collect()
    }

    /// Gives the members of an RDF list, in order.
    pub fn members(&self, list: &Node) -> Vec<Node> {
        self.cells(list).iter().map(|cell| self.firsts[cell].clone()).collect()
    }

    /// Gives a class's list of classes, after the local name of the predicate that gives it.
    pub fn class_list(&self, class: &Node) -> Option<(&str, &Node)> {
        self.class_lists.get(class).map(|(how, list)| (how.as_str(), list))
    }

    /// Gives what a blank node has for one of the predicates that make up an expression.
    pub fn part_of(&self, node: &Node, predicate: &'static str) -> Option<&Object> {
        self.parts.get(&(node.clone(), predicate))
    }

    /// Learns what one triple says about its resources.
    pub fn note(&mut self, Triple { subject, predicate, object, .. }: &Triple) {
        self.entry(&Node::Iri(predicate.clone())).is_property = true;
        match object {
            Object::Literal(literal) => {
                let language = language_rank(literal.language()).to_owned();
                let resource = self.entry(subject);
                if let Some(rank) = standard::naming_rank(predicate) {
                    keep_least(&mut resource.label, (language.clone(), rank, literal.value().to_owned()));
                }
                resource.has_obo_definition |= &**predicate == standard::OBO_DEFINITION;
                if standard::is_literal_form(predicate) {
                    resource.literal_form = Some(literal.value().into());
                    resource.is_apparatus = true;
                    resource.is_carried_over = true;
                }
                if standard::is_comment(predicate) {
                    keep_least(&mut resource.comment_language, language);
                }
            }
            Object::Node(object) => {
                if let Node::Blank(_) = object {
                    let is_syntax = standard::local(predicate).is_some();
                    self.blanks.entry(subject.clone()).or_default().push((object.clone(), is_syntax));
                }
                if standard::hinted_position(predicate).is_some() {
                    self.entry(subject).is_property = true;
                    self.entry(object).is_class = true;
                }
                self.note_link(subject, standard::local(predicate).unwrap_or_default(), object);
            }
        }
        if let Some(part) = EXPRESSION_PARTS.into_iter().find(|own| standard::local(predicate) == Some(own))
            && subject.iri().is_none()
        {
            self.parts.insert((subject.clone(), part), object.clone());
        }
        if matches!(standard::local(predicate), Some("first" | "rest" | "onProperty")) {
            self.entry(subject).is_apparatus |= subject.iri().is_none();
        }
    }

    fn note_link(&mut self, subject: &Node, predicate: &str, object: &Node) {
        let may_give_rules =
            ["subClassOf", "equivalentClass", "intersectionOf", "unionOf", "propertyChainAxiom"];
        if may_give_rules.contains(&predicate) && (subject.iri().is_none() || object.iri().is_none()) {
            self.axioms.push((subject.clone(), predicate.into(), object.clone()));
        }
        match predicate {
            "type" => self.note_type(subject, object),
            "onProperty" => self.entry(object).is_property = true,
            "propertyChainAxiom" => self.entry(subject).is_property = true,
            "someValuesFrom" | "allValuesFrom" => self.entry(object).is_class = true,
            "subClassOf" | "equivalentClass" | "disjointWith" | "complementOf" => {
                self.entry(subject).is_class = true;
                self.entry(object).is_class = true;
            }
            "subPropertyOf" | "equivalentProperty" | "inverseOf" => {
                self.entry(subject).is_property = true;
                self.entry(object).is_property = true;
            }
            "domain" | "range" => {
                self.entry(subject).is_property = true;
                if predicate == "range" {
                    self.ranges.push((subject.clone(), object.clone()));
                }
                self.entry(object).is_class |= predicate == "domain";
            }
            "unionOf" | "intersectionOf" | "disjointUnionOf" | "members" => {
                self.entry(subject).is_class |= predicate != "members";
                self.class_lists.insert(subject.clone(), (predicate.into(), object.clone()));
            }
            "first" => drop(self.firsts.insert(subject.clone(), object.clone())),
            "rest" => drop(self.rests.insert(subject.clone(), object.clone())),
            _ => {}
        }
    }

    fn note_type(&mut self, subject: &Node, class: &Node) {
        let Some(standard) = class.standard() else {
            self.entry(class).is_class = true;
            let resource = self.entry(subject);
            if class.iri().is_some() {
                keep_least(&mut resource.class, class.clone());
            }
            return;
        };
        let resource = self.entry(subject);
        match standard {
            "Thing" | "NamedIndividual" | "Resource" => return,
            "Class" | "DeprecatedClass" => resource.is_class = true,
            "AnnotationProperty" | "OntologyProperty" => resource.is_apparatus = true,
            _ if standard.ends_with("Property") => resource.is_property = true,
            _ => resource.is_apparatus = true,
        }
        resource.is_declared = true;
        resource.holds_data |= standard == "DatatypeProperty";
        resource.is_class |= standard == "AllDisjointClasses";
    }

    /// Draws the conclusions that need the whole file.
    pub fn close(&mut self) {
        for (property, range) in std::mem::take(&mut self.ranges) {
            self.entry(&range).is_class |= !self.resource(&property).holds_data;
        }
        let lists = self.class_lists.iter().filter(|(class, _)| self.resource(class).is_class);
        let members: Vec<_> = lists.clone().flat_map(|(_, (_, list))| self.members(list)).collect();
        let mut carried_over = Vec::new();
        for (_, (_, list)) in lists.filter(|(class, (how, _))| class.iri().is_some() || how == "members") {
            carried_over.extend(self.cells(list));
        }
        for member in &members {
            self.entry(member).is_class = true;
        }
        self.spread_apparatus();
        for (subject, predicate, object) in std::mem::take(&mut self.axioms) {
            let own = self.expression(&subject, &predicate, &object).unwrap_or_default();
            if !own.drafts.is_empty() {
                carried_over.extend(own.used.into_iter().filter(|node| !own.lost.contains(node)));
            }
        }
        for node in &carried_over {
            self.entry(node).is_carried_over = true;
        }
    }

    /// Marks a blank node as apparatus if OWL's syntax reaches it, or if nothing but apparatus points to it.
    fn spread_apparatus(&mut self) {
        let mut pointers: HashMap<Node, usize> = HashMap::new();
        for (blank, _) in self.blanks.values().flatten() {
            *pointers.entry(blank.clone()).or_default() += 1;
        }
        let vocabulary =
            self.resources.iter().filter(|(_, own)| own.is_class || own.is_property || own.is_apparatus);
        let mut pending = Vec::from_iter(vocabulary.map(|(node, _)| node.clone()));
        while let Some(node) = pending.pop() {
            self.entry(&node).is_apparatus |= node.iri().is_none();
            for (blank, is_syntax) in self.blanks.remove(&node).unwrap_or_default() {
                let left = pointers.entry(blank.clone()).or_default();
                *left -= usize::from(self.resource(&node).is_apparatus);
                let is_cell = node.iri().is_none() && self.firsts.get(&node) == Some(&blank);
                if *left == 0 || (is_syntax && !is_cell) {
                    pending.push(blank);
                }
            }
        }
    }
}

/// Keeps the lesser of two values, so that the order of the triples does not matter.
fn keep_least<T: Ord>(kept: &mut Option<T>, other: T) {
    *kept = kept.take().into_iter().chain([other]).min();
}
