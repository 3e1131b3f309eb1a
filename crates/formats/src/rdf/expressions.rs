//! Anonymous classes and chains of properties, as rules.
//!
//! OWL 2 RL says which classes may stand on each side of `subClassOf`. An equivalence is taken in each direction in
//! which they may. So "a chair is a person who heads some department" gives these, and not that each chair heads one:
//!
//! ```text
//! (genl chair person)
//! (implies (and (person ?x) (headOf ?x ?y) (department ?y)) (chair ?x))
//! ```

use lectern_logic::CoreFunctor::Genl;
use lectern_logic::limits::RULE_LITERALS;
use lectern_logic::name::THING;

use super::parse::{Node, Object};
use super::schema::Schema;
use super::translate::{Draft, Part, word};

/// One axiom may pass through so many anonymous classes. This also ends a class that contains itself.
const ANONYMOUS_CLASSES: usize = 64;
/// The unions in one intersection may multiply out to so many rules.
const ALTERNATIVES: usize = 64;

/// Literals that must all hold.
type Conditions = Vec<Draft>;

/// What an axiom gives.
#[derive(Default)]
pub struct Translation {
    pub drafts: Vec<Draft>,
    /// The blank nodes that it read.
    pub used: Vec<Node>,
    /// The blank nodes that say something which no rule can.
    pub lost: Vec<Node>,
}

impl Schema {
    /// Translates a triple that relates classes or properties. It gives `None` unless the triple has a list or an
    /// anonymous class.
    pub(super) fn expression(&self, subject: &Node, predicate: &str, object: &Node) -> Option<Translation> {
        let mut writer =
            Writer { schema: self, translation: Translation::default(), variables: 0, classes: 0 };
        let is_named = subject.iri().is_some();
        let (lower, upper) = match predicate {
            "subClassOf" | "equivalentClass" if !is_named || object.iri().is_none() => {
                (Class::Of(subject), Class::Of(object))
            }
            "intersectionOf" | "unionOf" if is_named => {
                (Class::Of(subject), Class::Listed(predicate, object))
            }
            "propertyChainAxiom" => {
                writer.chain(subject, object);
                return Some(writer.translation);
            }
            _ => return None,
        };
        writer.inclusion(lower, upper);
        if predicate != "subClassOf" {
            writer.inclusion(upper, lower);
        }
        Some(writer.translation)
    }
}

#[derive(Clone, Copy)]
enum Class<'a> {
    Of(&'a Node),
    /// `intersectionOf` or `unionOf`, and its list.
    Listed(&'a str, &'a Node),
}

/// What a class is made of, one level down.
enum Shape {
    Named(Part),
    Intersection(Vec<Node>),
    Union(Vec<Node>),
    Complement(Node),
    /// A property, and the class of at least one of its values.
    Some(Node, Node),
    /// A property, and the class of all of its values.
    Only(Node, Node),
    Value(Node, Part),
}

struct Writer<'a> {
    schema: &'a Schema,
    translation: Translation,
    variables: usize,
    classes: usize,
}

impl Writer<'_> {
    /// Says that every member of the lower class is one of the upper.
    fn inclusion(&mut self, lower: Class, upper: Class) {
        (self.variables, self.classes) = (0, 0);
        let member = self.variable();
        let conclusions = self.conclusions(upper, &member);
        let ways = self.conditions(lower, &member).unwrap_or_default();
        if ways.len().min(conclusions.len()) > 1
            && ways.len() * conclusions.len() > ALTERNATIVES * ALTERNATIVES
        {
            self.lose(lower);
            self.lose(upper);
            return;
        }
        for own in ways {
            for (further, conclusion) in &conclusions {
                self.conclude([&own[..], further].concat(), conclusion.clone());
            }
        }
    }

    fn chain(&mut self, property: &Node, list: &Node) {
        let links = self.members(list);
        let ends = Vec::from_iter((0..=links.len()).map(|_| self.variable()));
        let conditions =
            links.iter().zip(ends.windows(2)).map(|(link, pair)| self.link(link, &pair[0], &pair[1]));
        if let Some(conditions) = conditions.collect()
            && let Some(conclusion) = self.link(property, &ends[0], &ends[links.len()])
        {
            self.conclude(conditions, conclusion);
        }
    }

    fn conclude(&mut self, mut conditions: Conditions, conclusion: Draft) {
        if conditions.is_empty() || conditions.contains(&conclusion) {
            return;
        }
        let draft = match (&conditions[..], &conclusion[..]) {
            ([only], [upper @ Part::Term(_), member]) if only[1..] == [member.clone()] => {
                vec![word(Genl), only[0].clone(), upper.clone()]
            }
            ([_], _) => vec![word("implies"), Part::List(conditions.remove(0)), Part::List(conclusion)],
            _ => {
                let all = std::iter::once(word("and")).chain(conditions.into_iter().map(Part::List));
                vec![word("implies"), Part::List(all.collect()), Part::List(conclusion)]
            }
        };
        self.translation.drafts.push(draft);
    }

    /// Gives the ways to tell that something is of the class, or `None` if there is none.
    fn conditions(&mut self, class: Class, member: &Part) -> Option<Vec<Conditions>> {
        let ways = match self.shape(class) {
            Some(Shape::Named(name)) if name == word(THING) => Some(vec![Vec::new()]),
            Some(Shape::Named(name)) => Some(vec![vec![vec![name, member.clone()]]]),
            Some(Shape::Union(parts)) => Some(
                parts.iter().filter_map(|part| self.conditions(Class::Of(part), member)).flatten().collect(),
            ),
            Some(Shape::Intersection(parts)) if parts.len() >= RULE_LITERALS => None,
            Some(Shape::Intersection(parts)) => {
                parts.iter().try_fold(vec![Vec::new()], |earlier: Vec<Conditions>, part| {
                    let own = self.conditions(Class::Of(part), member)?;
                    let both = earlier
                        .iter()
                        .flat_map(|first| own.iter().map(|second| [&first[..], second].concat()));
                    (earlier.len() * own.len() <= ALTERNATIVES).then(|| both.collect())
                })
            }
            Some(Shape::Some(property, values)) => {
                let value = self.variable();
                let both =
                    self.link(&property, member, &value).zip(self.conditions(Class::Of(&values), &value));
                both.map(|(link, ways)| {
                    ways.into_iter().map(|own| [vec![link.clone()], own].concat()).collect()
                })
            }
            Some(Shape::Value(property, value)) => {
                self.link(&property, member, &value).map(|link| vec![vec![link]])
            }
            Some(Shape::Only(..) | Shape::Complement(_)) | None => None,
        };
        if ways.is_none() {
            self.lose(class);
        }
        ways
    }

    /// Gives what follows if something is of the class, each with the further conditions that it needs.
    fn conclusions(&mut self, class: Class, member: &Part) -> Vec<(Conditions, Draft)> {
        let found = match self.shape(class) {
            Some(Shape::Named(name)) if name == word(THING) => Some(Vec::new()),
            Some(Shape::Named(name)) => Some(vec![(Vec::new(), vec![name, member.clone()])]),
            Some(Shape::Intersection(parts)) => {
                Some(parts.iter().flat_map(|part| self.conclusions(Class::Of(part), member)).collect())
            }
            Some(Shape::Only(property, values)) => {
                let value = self.variable();
                let (link, inner) =
                    (self.link(&property, member, &value), self.conclusions(Class::Of(&values), &value));
                let linked = |link: Draft| {
                    inner
                        .iter()
                        .map(|(own, said)| ([std::slice::from_ref(&link), &own[..]].concat(), said.clone()))
                        .collect()
                };
                link.filter(|_| !inner.is_empty()).map(linked)
            }
            Some(Shape::Value(property, value)) => {
                self.link(&property, member, &value).map(|link| vec![(Vec::new(), link)])
            }
            Some(Shape::Complement(other)) => {
                let denial = |name| vec![word("not"), Part::List(vec![name, member.clone()])];
                self.schema.class(&other).ok().map(|name| vec![(Vec::new(), denial(name))])
            }
            Some(Shape::Union(_) | Shape::Some(..)) | None => None,
        };
        if found.is_none() {
            self.lose(class);
        }
        found.unwrap_or_default()
    }

    fn shape(&mut self, class: Class) -> Option<Shape> {
        let schema = self.schema;
        let node = match class {
            Class::Listed("intersectionOf", list) => return Some(Shape::Intersection(self.members(list))),
            Class::Listed("unionOf", list) => return Some(Shape::Union(self.members(list))),
            Class::Listed(..) => return None,
            Class::Of(node) if node.iri().is_some() => return schema.class(node).ok().map(Shape::Named),
            Class::Of(node) => node,
        };
        self.classes += 1;
        if self.classes > ANONYMOUS_CLASSES {
            return None;
        }
        self.translation.used.push(node.clone());
        if let Some((how, list)) = schema.class_list(node) {
            return self.shape(Class::Listed(how, list));
        }
        let linked = |predicate| schema.part_of(node, predicate).and_then(Object::node).cloned();
        if let Some(other) = linked("complementOf") {
            return Some(Shape::Complement(other));
        }
        let property = linked("onProperty")?;
        match (linked("someValuesFrom"), linked("allValuesFrom"), schema.part_of(node, "hasValue")) {
            (Some(values), None, None) => Some(Shape::Some(property, values)),
            (None, Some(values), None) => Some(Shape::Only(property, values)),
            (None, None, Some(value)) if value.node().is_none_or(|own| own.iri().is_some()) => {
                Some(Shape::Value(property, schema.object(value).ok()?))
            }
            _ => None,
        }
    }

    /// Gives the literal that relates two things by a property, which may be the anonymous inverse of one.
    fn link(&mut self, property: &Node, from: &Part, to: &Part) -> Option<Draft> {
        let Some(inverse) = self.schema.part_of(property, "inverseOf").and_then(Object::node) else {
            return Some(vec![self.schema.property(property).ok()?, from.clone(), to.clone()]);
        };
        self.translation.used.push(property.clone());
        Some(vec![self.schema.property(inverse).ok()?, to.clone(), from.clone()])
    }

    fn members(&mut self, list: &Node) -> Vec<Node> {
        self.translation.used.extend(self.schema.cells(list));
        self.schema.members(list)
    }

    fn lose(&mut self, class: Class) {
        if let Class::Of(node) = class {
            self.translation.lost.push(node.clone());
        }
    }

    fn variable(&mut self) -> Part {
        self.variables += 1;
        word(
            ["?x", "?y", "?z"]
                .get(self.variables - 1)
                .map_or_else(|| format!("?v{}", self.variables), |own| own.to_string()),
        )
    }
}
