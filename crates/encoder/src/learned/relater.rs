//! The network that scores every relation for each pair of individuals.

use fastrand::Rng;

use super::network::{self, LayerPlan, Network, Scale, dropout, rectified, where_active};
use super::pairs::{self, LAYOUT_WIDTH, Pairs};
use crate::matrix::{Matrix, add, add_products, product};

const END_WIDTH: usize = 128;
const CONTEXT_WIDTH: usize = 64;
const PAIR_WIDTH: usize = 192;
const HOP_WIDTH: usize = 64;
/// Nearly every answer is no, so the network starts there.
const FIRST_SCORE: f32 = -5.0;
const PAIR_DROPOUT: f32 = 0.2;

/// The numbers of the layers.
const SUBJECT: usize = 0;
const OBJECT: usize = 1;
const SHARED: usize = 2;
const BETWEEN: usize = 3;
const WORDS: usize = 4;
const LAYOUT: usize = 5;
const LINKS: usize = 6;
const FIRST_HOP: usize = 7;
const SECOND_HOP: usize = 8;
const WITH_HOPS: usize = 9;
const SCORES: usize = 10;

/// Gives the layers of a relater, for word vectors and links of these lengths.
pub fn layers(features: usize, links: usize, functors: usize) -> [LayerPlan; 11] {
    [
        (features, END_WIDTH, 0.0),
        (features, END_WIDTH, 0.0),
        (features, CONTEXT_WIDTH, 0.0),
        (features, CONTEXT_WIDTH, 0.0),
        (3 * END_WIDTH + 2 * CONTEXT_WIDTH, PAIR_WIDTH, 0.0),
        (LAYOUT_WIDTH, PAIR_WIDTH, 0.0),
        (links, PAIR_WIDTH, 0.0),
        (PAIR_WIDTH, HOP_WIDTH, 0.0),
        (PAIR_WIDTH, HOP_WIDTH, 0.0),
        (PAIR_WIDTH + HOP_WIDTH, PAIR_WIDTH, 0.0),
        (PAIR_WIDTH, functors, FIRST_SCORE),
    ]
}

/// Gives the mean of these relaters' scores: for each pair, one for each functor.
pub fn scores(relaters: &[&Network], words: &Matrix, pairs: &Pairs, links: &Scale) -> Vec<f32> {
    if pairs.individuals.is_empty() {
        return Vec::new();
    }
    network::mean(relaters, |relater| Pass::new(relater, words.clone(), pairs, links, None).scores).values
}

/// One run of a relater, with what its gradient needs.
pub struct Pass {
    words: Matrix,
    individuals: Matrix,
    shared_words: Matrix,
    words_between: Matrix,
    /// For each pair: its subject, its object, their product, what both attend to, and what stands between them.
    by_words: Matrix,
    layouts: Matrix,
    links: Matrix,
    alone: Matrix,
    hops: [Matrix; 2],
    with_hops: Matrix,
    hidden: Matrix,
    pub scores: Matrix,
}

impl Pass {
    /// Runs the relater on at least one pair, with dropout if it is given a generator.
    pub fn new(
        network: &Network,
        words: Matrix,
        pairs: &Pairs,
        links: &Scale,
        mut random: Option<&mut Rng>,
    ) -> Self {
        let count = pairs.individuals.len();
        let words = dropout(words, 0.3, &mut random);
        let individuals = product(pairs.own_words().view(), words.view(), None);
        let (subjects, objects) = (network.apply(SUBJECT, &individuals), network.apply(OBJECT, &individuals));
        let mut ends = Matrix::new(3 * END_WIDTH, Vec::new());
        for (subject, object) in
            pairs::ends(count).map(|(subject, object)| (subjects.row(subject), objects.row(object)))
        {
            ends.values.extend_from_slice(subject);
            ends.values.extend_from_slice(object);
            ends.values.extend(subject.iter().zip(object).map(|(own, other)| own * other));
        }
        let (shared_words, words_between) = (pairs.shared_words(), pairs.words_between());
        let shared = product(shared_words.view(), network.apply(SHARED, &words).view(), None);
        let between = product(words_between.view(), network.apply(BETWEEN, &words).view(), None);
        let by_words = Matrix::joined(&[&ends, &shared, &between]);

        let (layouts, links) = (pairs.layouts(), dropout(links.apply(pairs.links()), 0.3, &mut random));
        let sum = network
            .apply(WORDS, &by_words)
            .plus(&network.apply(LAYOUT, &layouts))
            .plus(&network.apply(LINKS, &links));
        let alone = dropout(rectified(sum), PAIR_DROPOUT, &mut random);

        // A step through each third individual lets "A is in B" and "B is in C" bear on A and C.
        let hops = [FIRST_HOP, SECOND_HOP].map(|layer| network.apply(layer, &alone));
        let mut through = Matrix::zeros(count * count, HOP_WIDTH);
        for [pair, first, second] in detours(count) {
            add_products(through.row_mut(pair), hops[0].row(first), hops[1].row(second));
        }
        through.values.iter_mut().for_each(|value| *value /= count as f32);
        let with_hops = Matrix::joined(&[&alone, &through]);
        let hidden = rectified(network.apply(WITH_HOPS, &with_hops));
        let scores = network.apply(SCORES, &hidden);
        Self {
            words,
            individuals,
            shared_words,
            words_between,
            by_words,
            layouts,
            links,
            alone,
            hops,
            with_hops,
            hidden,
            scores,
        }
    }

    /// Takes a slope at the scores back to the weights of the network, which was run with dropout.
    pub fn gradient(&self, network: &Network, slope: &Matrix) -> Network {
        let count = self.individuals.height();
        let mut gradient = network.gradient();
        let at_hidden = where_active(gradient.through(SCORES, &self.hidden, slope), &self.hidden, 1.0);
        let at_with_hops = gradient.through(WITH_HOPS, &self.with_hops, &at_hidden);

        let mut at_through = at_with_hops.cut(PAIR_WIDTH..PAIR_WIDTH + HOP_WIDTH);
        at_through.values.iter_mut().for_each(|value| *value /= count as f32);
        let [mut at_first, mut at_second] = [(); 2].map(|()| Matrix::zeros(count * count, HOP_WIDTH));
        for [pair, first, second] in detours(count) {
            add_products(at_first.row_mut(first), at_through.row(pair), self.hops[1].row(second));
            add_products(at_second.row_mut(second), at_through.row(pair), self.hops[0].row(first));
        }
        let at_alone = (at_with_hops.cut(0..PAIR_WIDTH))
            .plus(&gradient.through(FIRST_HOP, &self.alone, &at_first))
            .plus(&gradient.through(SECOND_HOP, &self.alone, &at_second));
        let at_sum = where_active(at_alone, &self.alone, (1.0 - PAIR_DROPOUT).recip());
        gradient.at(LAYOUT, &self.layouts, &at_sum);
        gradient.at(LINKS, &self.links, &at_sum);
        let at_words = gradient.through(WORDS, &self.by_words, &at_sum);

        let [mut at_subjects, mut at_objects] = [(); 2].map(|()| Matrix::zeros(count, END_WIDTH));
        for (pair, (subject, object)) in pairs::ends(count).enumerate() {
            let (slopes, values) = (at_words.row(pair), self.by_words.row(pair));
            add(at_subjects.row_mut(subject), slopes);
            add(at_objects.row_mut(object), &slopes[END_WIDTH..]);
            add_products(at_subjects.row_mut(subject), &slopes[2 * END_WIDTH..], &values[END_WIDTH..]);
            add_products(at_objects.row_mut(object), &slopes[2 * END_WIDTH..], values);
        }
        gradient.at(SUBJECT, &self.individuals, &at_subjects);
        gradient.at(OBJECT, &self.individuals, &at_objects);
        for (place, (layer, weights)) in
            [(SHARED, &self.shared_words), (BETWEEN, &self.words_between)].into_iter().enumerate()
        {
            let start = 3 * END_WIDTH + place * CONTEXT_WIDTH;
            let at_each_word =
                product(weights.view().transposed(), at_words.part(start..start + CONTEXT_WIDTH), None);
            gradient.at(layer, &self.words, &at_each_word);
        }
        gradient.whole()
    }
}

/// Lists each pair with each two pairs that lead from its subject to its object.
fn detours(count: usize) -> impl Iterator<Item = [usize; 3]> {
    let by_each = move |(from, to): (usize, usize)| {
        (0..count).map(move |by| [from * count + to, from * count + by, by * count + to])
    };
    pairs::ends(count).flat_map(by_each)
}
