//! What is known of each ordered pair of an excerpt's individuals before anything is learned.
//!
//! Weighting the words by what both ends attend to is an idea of ATLOP (Zhou and others, AAAI 2021).

use std::ops::Range;

use half::f16;
use half::slice::HalfFloatSliceExt;
use lectern_extraction::learned::{Excerpt, Individual};

use crate::matrix::Matrix;
use crate::pretrained::Attention;

/// Pairs grow with the square of the individuals, so only an excerpt's first few are paired.
pub const MOST_INDIVIDUALS: usize = 96;
/// How many values each of the things that [`layout`] says can take.
const LAYOUT_VALUES: [usize; 10] = [48, 3, 3, 4, 4, 4, 2, 2, 3, 3];
/// The length of a pair's layout, with a column for each value.
pub const LAYOUT_WIDTH: usize = 76;

/// Each list has an entry for every subject and, within that, for every object.
pub struct Pairs {
    pub individuals: Vec<Individual>,
    words: usize,
    heads: usize,
    /// For each individual alone, how much it attends to each word.
    attended: Vec<Vec<f32>>,
    /// The words between the two, if they are in one sentence.
    between: Vec<Range<usize>>,
    /// How much each head attends from the subject to the object, and then back. Many heads follow a tie of grammar
    /// or of reference, so these need few examples.
    links: Vec<f16>,
    layouts: Vec<[usize; LAYOUT_VALUES.len()]>,
}

impl Pairs {
    /// Describes the pairs, each individual with itself too.
    pub fn of(excerpt: &Excerpt, individuals: &[Individual], attention: &Attention) -> Self {
        let individuals = individuals[..individuals.len().min(MOST_INDIVIDUALS)].to_vec();
        let (count, words, heads) = (individuals.len(), excerpt.words.len(), attention.heads);
        let mut attended = vec![vec![0.0_f32; words]; count];
        let mut links = vec![0.0_f32; count * count * 2 * heads];
        for (subject, places) in individuals.iter().enumerate() {
            for (place, head) in places.iter().flat_map(|place| (0..heads).map(move |head| (place, head))) {
                let shares = attention.from(head, place.clone());
                // The early layers look mostly at the next word, and the later ones at what matters.
                if head >= heads * 5 / 8 {
                    attended[subject].iter_mut().zip(&shares).for_each(|(sum, share)| *sum += share);
                }
                for (object, others) in individuals.iter().enumerate() {
                    let each = others.iter().map(|other| shares[other.clone()].iter().sum::<f32>());
                    let link = &mut links[(subject * count + object) * 2 * heads + head];
                    *link = link.max(each.fold(0.0, f32::max).sqrt());
                    links[((object * count + subject) * 2 + 1) * heads + head] = *link;
                }
            }
        }
        let (between, layouts) =
            ends(count).map(|(subject, object)| layout(excerpt, &individuals, [subject, object])).unzip();
        let mut halves = vec![f16::ZERO; links.len()];
        halves.convert_from_f32_slice(&links);
        Self { individuals, words, heads, attended, between, links: halves, layouts }
    }

    /// Gives a row for each individual, which averages its words.
    pub fn own_words(&self) -> Matrix {
        let mut rows = vec![0.0; self.individuals.len() * self.words];
        for (row, places) in rows.chunks_mut(self.words).zip(&self.individuals) {
            for place in places {
                row[place.clone()].fill(1.0 / (place.len() * places.len()) as f32);
            }
        }
        Matrix::new(self.words, rows)
    }

    /// Gives a row for each pair, which weights the words that both ends attend to.
    pub fn shared_words(&self) -> Matrix {
        let mut rows = Vec::with_capacity(self.between.len() * self.words);
        for (subject, object) in ends(self.individuals.len()) {
            let both =
                self.attended[subject].iter().zip(&self.attended[object]).map(|(own, other)| own * other);
            let scale = (both.clone().sum::<f32>() + f32::MIN_POSITIVE).recip();
            rows.extend(both.map(|share| share * scale));
        }
        Matrix::new(self.words, rows)
    }

    /// Gives a row for each pair, which averages the words between its ends.
    pub fn words_between(&self) -> Matrix {
        let mut rows = vec![0.0; self.between.len() * self.words];
        for (row, gap) in rows.chunks_mut(self.words).zip(&self.between) {
            row[gap.clone()].fill(1.0 / gap.len() as f32);
        }
        Matrix::new(self.words, rows)
    }

    /// Gives a row for each pair, with two columns for each head.
    pub fn links(&self) -> Matrix {
        Matrix::new(2 * self.heads, self.links.to_f32_vec())
    }

    /// Gives a row for each pair, with a one for each thing that is so of where its ends stand.
    pub fn layouts(&self) -> Matrix {
        let mut rows = vec![0.0; self.layouts.len() * LAYOUT_WIDTH];
        for (row, layout) in rows.chunks_mut(LAYOUT_WIDTH).zip(&self.layouts) {
            let mut start = 0;
            for (value, values) in layout.iter().zip(LAYOUT_VALUES) {
                row[start + (*value).min(values - 1)] = 1.0;
                start += values;
            }
        }
        Matrix::new(LAYOUT_WIDTH, rows)
    }
}

/// Lists the subject and the object of each pair, in order.
pub fn ends(individuals: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..individuals).flat_map(move |subject| (0..individuals).map(move |object| (subject, object)))
}

/// Gives the words between a pair's nearest places, and says where its ends stand.
fn layout(
    excerpt: &Excerpt,
    all: &[Individual],
    ends: [usize; 2],
) -> (Range<usize>, [usize; LAYOUT_VALUES.len()]) {
    let [subject, object] = ends.map(|end| &all[end]);
    let [own, other] = excerpt.nearest(subject, object);
    let start = own.end.min(other.end);
    let gap = start..own.start.max(other.start).max(start);
    let sentences_apart = excerpt.sentence(own).abs_diff(excerpt.sentence(other)).min(2);
    let doublings = (usize::BITS - gap.len().leading_zeros()).min(7) as usize;
    let named_before =
        |one: &Individual| all.iter().filter(|earlier| earlier[0].start < one[0].start).count();
    let holds = |outer: &Individual, inner: &Individual| {
        excerpt.written(&outer[0]).contains(excerpt.written(&inner[0]))
    };
    let values = [
        (doublings * 2 + usize::from(own.start < other.start)) * 3 + sentences_apart,
        named_before(subject),
        named_before(object),
        subject.len(),
        object.len(),
        all.iter().flatten().filter(|place| gap.contains(&place.start)).count(),
        holds(subject, object).into(),
        holds(object, subject).into(),
        excerpt.sentence(&subject[0]),
        excerpt.sentence(&object[0]),
    ];
    (if sentences_apart == 0 { gap } else { 0..0 }, values)
}
