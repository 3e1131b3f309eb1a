//! What each resource of a file is: a class, a property, an individual, or only a part of OWL's syntax.

use std::collections::{HashMap, HashSet};

use super::parse::{Node, Object, Triple};
use super::standard::{self, language_rank};

#[derive(Debug, Default)]
pub struct Resource {
    pub is_class: bool,
    pub is_property: bool,
    /// An ontology, a datatype, an annotation property, a list, a class expression, or a blank node under one.
    pub is_apparatus: bool,
    /// The file gives it a type of RDFS or OWL, and does not merely mention it.
    pub is_declared: bool,
    /// It is a list or a class expression whose members have been carried over.
    pub is_spent: bool,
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

#[derive(Debug, Default)]
pub struct Schema {
    resources: HashMap<Node, Resource>,
    firsts: HashMap<Node, Node>,
    rests: HashMap<Node, Node>,
    /// The blank nodes that each subject points to, each with whether a term of RDFS or OWL does the pointing.
    blanks: HashMap<Node, Vec<(Node, bool)>>,
    /// Each class's list of classes, and the local name of the predicate that gives it.
    class_lists: HashMap<Node, (String, Node)>,
    /// Anonymous classes that a named one is under, or equivalent to.
    definitions: Vec<(Node, bool)>,
    ranges: Vec<(Node, Node)>,
}

impl Schema {
    pub fn resource_count(&self) -> usize {
        self.resources.len()
    }

    pub fn resource(&self, node: &Node) -> &Resource {
        static NOTHING: std::sync::LazyLock<Resource> = std::sync::LazyLock::new(Resource::default);
        self.resources.get(node).unwrap_or(&NOTHING)
    }

    fn entry(&mut self, node: &Node) -> &mut Resource {
        self.resources.entry(node.clone()).or_default()
    }

    /// One that runs in a circle ends where it would repeat.
    fn cells(&self, list: &Node) -> Vec<Node> {
        let mut seen = HashSet::new();
        let cells = std::iter::successors(Some(list), |cell| self.rests.get(cell));
        cells.take_while(|cell| self.firsts.contains_key(*cell) && seen.insert(*cell)).cloned().collect()
    }

    pub fn members(&self, list: &Node) -> Vec<Node> {
        self.cells(list).iter().map(|cell| self.firsts[cell].clone()).collect()
    }

    /// For an anonymous class that something follows from: `intersectionOf` or `unionOf`, and its list.
    pub fn definition(&self, class: &Node, is_equivalent: bool) -> Option<(&str, &Node)> {
        let (how, list) = self.class_lists.get(class).filter(|_| class.iri().is_none())?;
        (how == "intersectionOf" || (how == "unionOf" && is_equivalent)).then_some((how, list))
    }

    pub fn note(&mut self, Triple { subject, predicate, object, .. }: &Triple) {
        self.entry(&Node::Iri(predicate.clone())).is_property = true;
        match object {
            Object::Literal(literal) => {
                let language = language_rank(literal.language()).to_owned();
                let label = standard::naming_rank(predicate)
                    .map(|rank| (language.clone(), rank, literal.value().to_owned()));
                let resource = self.entry(subject);
                resource.label = resource.label.take().into_iter().chain(label).min();
                resource.has_obo_definition |= &**predicate == standard::OBO_DEFINITION;
                if standard::is_literal_form(predicate) {
                    (resource.literal_form, resource.is_apparatus, resource.is_spent) =
                        (Some(literal.value().into()), true, true);
                }
                let comment = standard::is_comment(predicate).then_some(language);
                resource.comment_language = resource.comment_language.take().into_iter().chain(comment).min();
            }
            Object::Node(object) => {
                if let Node::Blank(_) = object {
                    self.blanks
                        .entry(subject.clone())
                        .or_default()
                        .push((object.clone(), standard::local(predicate).is_some()));
                }
                if standard::hinted_position(predicate).is_some() {
                    self.entry(subject).is_property = true;
                    self.entry(object).is_class = true;
                }
                self.note_link(subject, standard::local(predicate).unwrap_or_default(), object);
            }
        }
        if matches!(standard::local(predicate), Some("first" | "rest" | "onProperty")) {
            self.entry(subject).is_apparatus |= subject.iri().is_none();
        }
    }

    fn note_link(&mut self, subject: &Node, predicate: &str, object: &Node) {
        match predicate {
            "type" => self.note_type(subject, object),
            "subClassOf" | "equivalentClass" | "disjointWith" | "complementOf" => {
                if subject.iri().is_some() && matches!(predicate, "subClassOf" | "equivalentClass") {
                    self.definitions.push((object.clone(), predicate == "equivalentClass"));
                }
                self.entry(subject).is_class = true;
                self.entry(object).is_class = true;
            }
            "subPropertyOf" | "equivalentProperty" | "inverseOf" => {
                self.entry(subject).is_property = true;
                self.entry(object).is_property = true;
            }
            "domain" | "range" => {
                self.entry(subject).is_property = true;
                self.ranges.extend((predicate == "range").then(|| (subject.clone(), object.clone())));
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
            resource.class =
                resource.class.take().into_iter().chain(class.iri().map(|_| class.clone())).min();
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
        if standard == "AllDisjointClasses" {
            resource.is_class = true;
        }
    }

    /// Draws the conclusions that need the whole file.
    pub fn close(&mut self) {
        for (property, range) in std::mem::take(&mut self.ranges) {
            self.entry(&range).is_class |= !self.resource(&property).holds_data;
        }
        let lists = self.class_lists.iter().filter(|(class, _)| self.resource(class).is_class);
        let members: Vec<_> = lists.clone().flat_map(|(_, (_, list))| self.members(list)).collect();
        let own = lists
            .filter(|(class, (how, _))| class.iri().is_some() || how == "members")
            .map(|(_, (_, list))| (None, list));
        let defining = self.definitions.iter().filter_map(|(class, is_equivalent)| {
            Some((Some(class), self.definition(class, *is_equivalent)?.1))
        });
        let spent: Vec<_> = own
            .chain(defining)
            .flat_map(|(class, list)| self.cells(list).into_iter().chain(class.cloned()))
            .collect();
        members.iter().for_each(|member| self.entry(member).is_class = true);
        spent.iter().for_each(|node| self.entry(node).is_spent = true);
        self.spread_apparatus();
    }

    /// A blank node is apparatus if OWL's syntax reaches it, or if nothing but apparatus points to it.
    fn spread_apparatus(&mut self) {
        let mut pointers: HashMap<Node, usize> = HashMap::new();
        self.blanks
            .values()
            .flatten()
            .for_each(|(blank, _)| *pointers.entry(blank.clone()).or_default() += 1);
        let is_vocabulary =
            |resource: &Resource| resource.is_class || resource.is_property || resource.is_apparatus;
        let mut pending: Vec<_> = self
            .resources
            .iter()
            .filter(|(_, resource)| is_vocabulary(resource))
            .map(|(node, _)| node.clone())
            .collect();
        while let Some(node) = pending.pop() {
            self.entry(&node).is_apparatus |= node.iri().is_none();
            for (blank, is_syntax) in self.blanks.remove(&node).unwrap_or_default() {
                let left = pointers.entry(blank.clone()).or_default();
                *left -= usize::from(self.resource(&node).is_apparatus);
                let is_cell = node.iri().is_none() && self.firsts.get(&node) == Some(&blank);
                pending.extend((*left == 0 || (is_syntax && !is_cell)).then_some(blank));
            }
        }
    }
}
