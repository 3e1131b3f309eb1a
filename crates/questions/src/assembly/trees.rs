//! Every well-typed way to join a question's names and values to its blank.

use super::claims::Claim;
use super::parts::{Given, Parts};
use crate::lexicon::{Lexicon, Slot};
use crate::values::is_date;

const MOST_EDGES: usize = 4;
/// A search that tries more trees than this gives up, since so many cannot be told apart.
const MOST_TREES: usize = 50_000;

/// A variable, a name or a value.
#[derive(Debug, Clone)]
pub struct Node {
    pub given: Option<usize>,
    pub slot: Slot,
}

/// A relation between a node and the next one away from the root. The edge at one index leads to the node at the next.
#[derive(Debug, Clone)]
pub struct Edge {
    pub relation: usize,
    pub near: usize,
    /// Which of the relation's places, 0 or 1, the near node has.
    pub near_side: usize,
    pub claim: Option<usize>,
    /// No word of the question says it, and it does not hold one of the question's texts.
    pub is_a_guess: bool,
}

/// A query's shape. Its first node is the blank, or the first name of a question of yes or no.
#[derive(Debug, Clone)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

impl Tree {
    /// Gives the indexes of the edges that lead away from a node.
    pub fn edges_from(&self, node: usize) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(move |edge| self.edges[*edge].near == node)
    }

    /// Says whether the node is a variable from which no edge leads on.
    pub fn is_loose_end(&self, node: usize) -> bool {
        self.nodes[node].given.is_none() && self.edges_from(node).next().is_none()
    }
}

/// What the search draws on.
pub struct Grower<'a> {
    pub parts: &'a Parts,
    pub lexicon: &'a Lexicon,
    pub claims: &'a [Claim],
}

impl Grower<'_> {
    /// Gives the trees that use every name and value, with one guess at most. It gives none if there are too many.
    pub fn trees(&self, may_guess: bool) -> Vec<Tree> {
        let root = match self.parts.givens.first() {
            _ if self.parts.sought.is_some() => Node { given: None, slot: Slot::Unknown },
            Some(Given::Individual { types, .. }) => {
                Node { given: Some(0), slot: Slot::Individual(types.clone()) }
            }
            _ => return Vec::new(),
        };
        let said = self.claims.iter().enumerate().map(|(index, claim)| (claim.relation, Some(index)));
        let unsaid = (0..self.lexicon.relations.len()).map(|relation| (relation, None));
        let links = Vec::from_iter(said.chain(unsaid));
        let wanted =
            Vec::from_iter((0..self.parts.givens.len()).filter(|own| self.parts.place_of(*own).is_some()));
        let (mut waiting, mut whole) =
            (vec![(Tree { nodes: vec![root], edges: Vec::new() }, (0, 0))], Vec::new());
        for _ in 0..MOST_TREES {
            let Some((tree, last)) = waiting.pop() else { return whole };
            let unused =
                wanted.iter().copied().filter(|own| tree.nodes.iter().all(|node| node.given != Some(*own)));
            let unused = Vec::from_iter(unused);
            let room = MOST_EDGES - tree.edges.len();
            // Edges are added in one order, so that no tree is grown twice.
            let steps =
                (last.0..tree.nodes.len()).flat_map(|near| (0..links.len()).map(move |link| (near, link)));
            for (near, link) in steps.filter(|step| *step >= last && room >= unused.len().max(1)) {
                let ends = unused.iter().copied().map(Some).chain([None]);
                for (end, side) in ends.flat_map(|end| [(end, 0), (end, 1)]) {
                    let grown = self.grown(&tree, near, links[link], side, end, may_guess);
                    waiting.extend(grown.map(|grown| (grown, (near, link))));
                }
            }
            if unused.is_empty() {
                whole.push(tree);
            }
        }
        Vec::new()
    }

    /// Adds an edge to a name, to a value or to a new variable, if its words are free and its types fit.
    fn grown(
        &self,
        tree: &Tree,
        near: usize,
        (relation, claim): (usize, Option<usize>),
        near_side: usize,
        end: Option<usize>,
        may_guess: bool,
    ) -> Option<Tree> {
        let own = &self.lexicon.relations[relation];
        let given = end.map(|index| &self.parts.givens[index]);
        let holds_it = matches!(given, Some(Given::Value { holders, .. }) if holders.contains(&own.slice.representative));
        let is_a_guess = claim.is_none() && !holds_it;
        let is_taken = |at: usize| {
            let mut claims = tree.edges.iter().filter_map(|edge| edge.claim);
            claims.any(|other| self.claims[other].words.contains(&at))
        };
        let from = &tree.nodes[near];
        if is_a_guess && (!may_guess || tree.edges.iter().any(|edge| edge.is_a_guess))
            || near > 0 && (from.given.is_some() || !matches!(from.slot, Slot::Individual(_) | Slot::Unknown))
            || claim.is_some_and(|claim| self.claims[claim].words.iter().any(|at| is_taken(*at)))
        {
            return None;
        }
        let near_slot = self.lexicon.narrowed(&from.slot, &own.slots[near_side])?;
        let far = &own.slots[1 - near_side];
        let takes = |value: &lectern_logic::Value| match far {
            Slot::Date => is_date(value),
            Slot::Number => value.as_number().is_some() || !is_date(value),
            Slot::Text | Slot::Unknown => true,
            Slot::Individual(_) => false,
        };
        let fits = match given {
            None => true,
            Some(Given::Individual { types, .. }) => {
                self.lexicon.narrowed(far, &Slot::Individual(types.clone())).is_some()
            }
            Some(Given::Value { value, holders }) if holders.is_empty() => {
                takes(value) && (claim.is_some() || *far != Slot::Text)
            }
            Some(Given::Value { value, .. }) => {
                near_side == 0 && (holds_it || claim.is_some() && takes(value))
            }
            Some(Given::Bounds(bounds)) => {
                bounds.iter().all(|(_, bound)| takes(bound)) && (claim.is_some() || *far != Slot::Text)
            }
        };
        fits.then(|| {
            let mut grown = tree.clone();
            grown.nodes[near].slot = near_slot;
            grown.nodes.push(Node { given: end, slot: far.clone() });
            grown.edges.push(Edge { relation, near, near_side, claim, is_a_guess });
            grown
        })
    }
}
