//! Numbers a tree's variables in a way that depends on neither their names nor the order of any set.
//!
//! This is canonical labelling of a graph. Variables are coloured by where they occur until the colours
//! stop splitting; a tie is broken by trying each variable in it and keeping the least result. Trying all
//! would take factorial time on a rule whose conditions are alike, so whenever two tries give the same
//! tree, the symmetry that this reveals rules out the tries that it maps onto each other. Parts that share no
//! tied variable are searched apart, so that they are not tried in every order.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::syntax::Value;

/// Gives the form of a set of parts. `spend` is told of the work done, and ends the search by returning false.
pub(super) fn canonical(parts: Vec<Node>, variables: usize, spend: &dyn Fn(usize) -> bool) -> Node {
    let colours = Search::new(&Node::Unordered(parts.clone()), spend).refined(vec![0; variables]);
    // A variable with a colour of its own is named by it. No term is a keyword, so none is mistaken for one.
    let mut pin =
        |variable: usize| match colours.iter().filter(|colour| **colour == colours[variable]).count() {
            1 => Node::Atom(Value::Keyword(colours[variable].to_string().into())),
            _ => Node::Variable(variable),
        };
    let parts = parts.iter().map(|part| part.replaced(&mut pin)).collect();
    let label = |(variables, parts): (Vec<usize>, Vec<Node>)| {
        let root = Node::Unordered(parts)
            .replaced(&mut |variable| Node::Variable(variables.partition_point(|other| *other < variable)));
        let search = Search::new(&root, spend);
        search.explore(search.refined(vec![0; variables.len()])).best
    };
    Node::unordered(connected(parts).into_iter().map(label).collect())
}

/// A rule, or a part of one, as a tree whose variables are numbers.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Node {
    Atom(Value),
    Variable(usize),
    Sequence(Vec<Node>),
    Unordered(Vec<Node>),
}

impl Node {
    /// Makes a node whose members have no order, and may repeat.
    pub fn unordered(mut members: Vec<Node>) -> Self {
        members.sort();
        Self::Unordered(members)
    }

    /// Makes a node whose members have no order, and do not repeat.
    pub fn set(mut members: Vec<Node>) -> Self {
        members.sort();
        members.dedup();
        Self::Unordered(members)
    }

    fn replaced(&self, replace: &mut impl FnMut(usize) -> Self) -> Self {
        let mut each = |nodes: &[Node]| nodes.iter().map(|node| node.replaced(replace)).collect();
        match self {
            Self::Atom(_) => self.clone(),
            Self::Variable(variable) => replace(*variable),
            Self::Sequence(nodes) => Self::Sequence(each(nodes)),
            Self::Unordered(nodes) => Self::unordered(each(nodes)),
        }
    }

    fn variables(&self) -> Vec<usize> {
        match self {
            Self::Atom(_) => Vec::new(),
            Self::Variable(variable) => vec![*variable],
            Self::Sequence(nodes) | Self::Unordered(nodes) => {
                nodes.iter().flat_map(Self::variables).collect()
            }
        }
    }
}

/// Gives the groups of parts that share variables, each with those variables in order.
fn connected(parts: Vec<Node>) -> Vec<(Vec<usize>, Vec<Node>)> {
    let mut groups: Vec<(Vec<usize>, Vec<Node>)> = Vec::new();
    for part in parts {
        let own = part.variables();
        let mut members = vec![part];
        let mut variables = own.clone();
        let touching =
            groups.extract_if(.., |(theirs, _)| own.iter().any(|variable| theirs.contains(variable)));
        for (shared, others) in touching {
            variables.extend(shared);
            members.extend(others);
        }
        variables.sort_unstable();
        variables.dedup();
        groups.push((variables, members));
    }
    groups
}

/// A colour for each variable. Two variables have one colour while nothing tells them apart.
type Colours = Vec<u64>;

/// A node of the tree, flattened so that a parent comes before its children.
struct Cell {
    parent: Option<usize>,
    /// Its place in a sequence, counted from 1; 0 in a set.
    place: u64,
    variable: Option<usize>,
    seed: u64,
}

/// A colouring with no ties, and the tree that it gives.
struct Leaf {
    colours: Colours,
    /// The variables in order of colour.
    order: Vec<usize>,
    tree: Node,
}

struct Explored {
    first: Leaf,
    best: Node,
    /// Variables with the same number here are interchangeable.
    orbits: Vec<usize>,
}

struct Search<'a> {
    root: &'a Node,
    cells: Vec<Cell>,
    spend: &'a dyn Fn(usize) -> bool,
}

impl<'a> Search<'a> {
    fn new(root: &'a Node, spend: &'a dyn Fn(usize) -> bool) -> Self {
        let mut search = Self { root, cells: Vec::new(), spend };
        search.flatten(root, None, 0);
        search
    }

    fn flatten(&mut self, node: &Node, parent: Option<usize>, place: u64) {
        let mut hasher = DefaultHasher::new();
        std::mem::discriminant(node).hash(&mut hasher);
        if let Node::Atom(value) = node {
            value.hash(&mut hasher);
        }
        let variable = if let Node::Variable(number) = node { Some(*number) } else { None };
        let this = Some(self.cells.len());
        self.cells.push(Cell { parent, place, variable, seed: hasher.finish() });
        let (Node::Sequence(children) | Node::Unordered(children)) = node else { return };
        for (child, place) in children.iter().zip(1..) {
            self.flatten(child, this, if matches!(node, Node::Sequence(_)) { place } else { 0 });
        }
    }

    /// Recolours each variable by everything around its occurrences, until no colour splits.
    fn refined(&self, mut colours: Colours) -> Colours {
        let count = |colours: &[u64]| sorted(colours).chunk_by(u64::eq).count();
        let mut before = count(&colours);
        while before < colours.len() && (self.spend)(1 + self.cells.len() / 64) {
            let mut hashes: Vec<_> =
                self.cells.iter().map(|cell| cell.variable.map_or(cell.seed, |v| colours[v])).collect();
            for (index, cell) in self.cells.iter().enumerate().rev() {
                if let Some(parent) = cell.parent {
                    hashes[parent] = hashes[parent].wrapping_add(mix(hashes[index], cell.place));
                }
            }
            for (index, cell) in self.cells.iter().enumerate() {
                hashes[index] =
                    mix(mix(cell.parent.map_or(0, |parent| hashes[parent]), cell.place), hashes[index]);
                if let Some(variable) = cell.variable {
                    colours[variable] = colours[variable].wrapping_add(hashes[index]);
                }
            }
            let after = count(&colours);
            if after <= before {
                break;
            }
            before = after;
        }
        colours
    }

    /// Gives one variable a colour of its own, and refines the rest accordingly.
    fn singled_out(&self, colours: &[u64], variable: usize) -> Colours {
        let mut colours: Colours = colours.iter().map(|&colour| mix(colour, 0)).collect();
        colours[variable] = mix(colours[variable], 1);
        self.refined(colours)
    }

    /// Breaks every tie in favour of its first variable.
    fn first_leaf(&self, mut colours: Colours) -> Leaf {
        while let Some(&variable) = first_tie(&colours).first()
            && (self.spend)(1)
        {
            colours = self.singled_out(&colours, variable);
        }
        let mut order: Vec<_> = (0..colours.len()).collect();
        order.sort_by_key(|&variable| colours[variable]);
        let mut numbers = vec![0; order.len()];
        for (number, &variable) in order.iter().enumerate() {
            numbers[variable] = number;
        }
        let tree = self.root.replaced(&mut |variable| Node::Variable(numbers[variable]));
        Leaf { colours: sorted(&colours), order, tree }
    }

    /// Tries each variable of the first tie, except those that a symmetry rules out, and keeps the least tree.
    fn explore(&self, colours: Colours) -> Explored {
        let tie = first_tie(&colours);
        if tie.is_empty() || !(self.spend)(1) {
            let orbits = (0..colours.len()).collect();
            let first = self.first_leaf(colours);
            return Explored { best: first.tree.clone(), first, orbits };
        }
        let Explored { first: leaf, mut best, mut orbits } = self.explore(self.singled_out(&colours, tie[0]));
        let mut tried = vec![tie[0]];
        let mut leaves = vec![leaf];
        for &variable in &tie[1..] {
            if tried.iter().any(|&done| orbits[done] == orbits[variable]) {
                continue;
            }
            tried.push(variable);
            let branch = self.singled_out(&colours, variable);
            let leaf = self.first_leaf(branch.clone());
            let twin = leaves.iter().find(|twin| twin.colours == leaf.colours && twin.tree == leaf.tree);
            if let Some(twin) = twin {
                for (&a, &b) in twin.order.iter().zip(&leaf.order) {
                    join(&mut orbits, a, b);
                }
            } else {
                best = best.min(self.explore(branch).best);
                leaves.push(leaf);
            }
        }
        Explored { first: leaves.swap_remove(0), best, orbits }
    }
}

fn mix(a: u64, b: u64) -> u64 {
    let mixed =
        (a.rotate_left(23) ^ b.wrapping_add(0x9E37_79B9_7F4A_7C15)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (mixed ^ (mixed >> 31)).wrapping_mul(0x94D0_49BB_1331_11EB)
}

fn sorted(colours: &[u64]) -> Colours {
    let mut sorted = colours.to_vec();
    sorted.sort_unstable();
    sorted
}

/// Gives the variables of the least colour that several share.
fn first_tie(colours: &[u64]) -> Vec<usize> {
    let tied = sorted(colours).windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    (0..colours.len()).filter(|&variable| Some(colours[variable]) == tied).collect()
}

/// Puts two variables, and all that are interchangeable with either, in one orbit.
fn join(orbits: &mut [usize], a: usize, b: usize) {
    let (kept, dropped) = (orbits[a], orbits[b]);
    if kept == dropped {
        return;
    }
    for orbit in orbits.iter_mut().filter(|orbit| **orbit == dropped) {
        *orbit = kept;
    }
}
