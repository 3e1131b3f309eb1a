//! What the relater is to say of each pair of a lesson, and how much that counts.

use lectern_extraction::learned::{Functor, Individual, Lesson, Shape, Teaching};

use super::pairs::{self, Pairs};
use crate::matrix::Matrix;

/// A pair that no line was about may still be related, so its "no" counts for this much. It counts for as little again
/// if one of its ends is in no line at all.
const UNLABELLED_WEIGHT: f32 = 0.3;

/// A lesson as the relater learns from it.
pub struct Example {
    /// The lesson's own individuals come first, and then the others that a tagger found.
    pub pairs: Pairs,
    marked: usize,
    /// Each pair and functor that something is known of.
    marks: Vec<(usize, usize, Teaching)>,
}

impl Example {
    /// Gives the individuals to train on. Those that were `found` join the lesson's, since a reader meets many names
    /// that are in no fact.
    pub fn individuals(lesson: &Lesson, found: &[Individual]) -> Vec<Individual> {
        let mut all = lesson.individuals.clone();
        let marked = Vec::from_iter(lesson.individuals.iter().flatten());
        for places in found {
            let is_free = |own: &&std::ops::Range<usize>| {
                marked.iter().all(|other| own.end <= other.start || other.end <= own.start)
            };
            let free = Vec::from_iter(places.iter().filter(is_free).cloned());
            match super::scoring::marked_as(lesson, places) {
                Some(same) => {
                    all[same].extend(free);
                    all[same].sort_by_key(|place| place.start);
                }
                None if !free.is_empty() => all.push(free),
                None => {}
            }
        }
        all
    }

    /// Joins a lesson to the pairs of [`Self::individuals`].
    pub fn new(lesson: &Lesson, pairs: Pairs, functors: &[Functor]) -> Self {
        let count = pairs.individuals.len();
        let mut marks = Vec::new();
        for (claim, teaching) in
            lesson.marks.iter().filter(|(claim, _)| claim.subject.max(claim.object) < count)
        {
            let Some(functor) = functors.iter().position(|own| own.name == claim.relation) else { continue };
            marks.push((claim.subject * count + claim.object, functor, *teaching));
            if functors[functor].shape == Shape::Symmetric {
                marks.push((claim.object * count + claim.subject, functor, *teaching));
            }
        }
        marks.sort_by_key(|(.., teaching)| *teaching);
        Self { pairs, marked: lesson.individuals.len(), marks }
    }

    /// Gives the slope of a weighted cross-entropy at these scores.
    pub fn slope(&self, scores: &Matrix, functors: &[Functor]) -> Matrix {
        let scores = &scores.values;
        let width = functors.len();
        let mut weights =
            Vec::from_iter(pairs::ends(self.pairs.individuals.len()).map(|(subject, object)| {
                if subject.max(object) < self.marked { UNLABELLED_WEIGHT } else { UNLABELLED_WEIGHT.powi(2) }
            }));
        for (pair, ..) in self.marks.iter().filter(|(.., teaching)| *teaching == Teaching::Stated) {
            weights[*pair] = 1.0;
        }
        let chance = |place: usize| 1.0 / (1.0 + (-scores[place]).exp());
        let mut slope = vec![0.0; scores.len()];
        for (pair, (subject, object)) in pairs::ends(self.pairs.individuals.len()).enumerate() {
            for (functor, own) in functors.iter().enumerate() {
                if (own.shape == Shape::Type) == (subject == object) {
                    slope[pair * width + functor] = weights[pair] * chance(pair * width + functor);
                }
            }
        }
        for (pair, functor, teaching) in &self.marks {
            let place = pair * width + functor;
            slope[place] = match teaching {
                Teaching::Unexamined => 0.0,
                Teaching::Corrected | Teaching::Rejected => chance(place),
                Teaching::Stated => chance(place) - 1.0,
            };
        }
        Matrix::new(width, slope.into_iter().map(|own| own / 100.0).collect())
    }
}
