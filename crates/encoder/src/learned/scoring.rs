//! From the relater's scores to facts, to counts of those that are right, and to chances.

use std::collections::{BTreeMap, HashSet};

use lectern_eval::Tally;
use lectern_extraction::learned::{Claim, Excerpt, Functor, Individual, Lesson, Shape, Teaching};
use serde::{Deserialize, Serialize};

use super::pairs;

/// Nothing with a lower score is ever offered.
pub const LOWEST_SCORE: f32 = -5.0;
/// Reviews and gold sets leave most true facts unlabelled. So when chances are fitted, a line that nobody decided on
/// counts as this much of a wrong one, which was measured on documents with full labels. In a version's scores it
/// counts as wholly wrong.
const UNLABELLED_WEIGHT: f64 = 0.2;
/// What scores are taken to mean before there is any guess to go by.
const USUAL_SLOPE: f64 = 0.7;
/// A line is worth a row from this chance on. F1 is highest where that is about half of it.
const LEAST_CHANCE: f64 = 0.3;

/// A fact between two of an excerpt's individuals.
pub struct Candidate {
    pub functor: usize,
    pub subject: usize,
    pub object: usize,
    pub score: f32,
}

/// Lists the facts whose score is at least `least`.
pub fn candidates(
    excerpt: &Excerpt,
    individuals: &[Individual],
    functors: &[Functor],
    scores: &[f32],
    least: f32,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    for (subject, object) in pairs::ends(individuals.len()) {
        if excerpt.unit_of(excerpt.nearest(&individuals[subject], &individuals[object])).is_none() {
            continue;
        }
        for (functor, own) in functors.iter().enumerate() {
            let of =
                |from: usize, to: usize| scores[(from * individuals.len() + to) * functors.len() + functor];
            let score = match own.shape {
                Shape::Type if subject == object => of(subject, object),
                Shape::Relation if subject != object => of(subject, object),
                Shape::Symmetric if subject < object => of(subject, object).midpoint(of(object, subject)),
                _ => continue,
            };
            if score >= least {
                found.push(Candidate { functor, subject, object, score });
            }
        }
    }
    found
}

/// Finds the lesson's individual that has one of these very places.
pub fn marked_as(lesson: &Lesson, found: &Individual) -> Option<usize> {
    found.iter().find_map(|place| lesson.individuals.iter().position(|marked| marked.contains(place)))
}

/// A candidate from a lesson that its reader did not see, with what the lesson says of it.
#[derive(Debug, Clone)]
pub struct Guess {
    pub relation: String,
    pub score: f32,
    /// It is `None` if the lesson says nothing.
    pub teaching: Option<Teaching>,
}

impl Guess {
    fn is_right(&self) -> bool {
        self.teaching == Some(Teaching::Stated)
    }
}

/// Holds the candidates against the lesson. A fact counts once, however many of its names it was found under, and an
/// unexamined one does not count.
pub fn guesses(
    lesson: &Lesson,
    found: &[Individual],
    functors: &[Functor],
    mut candidates: Vec<Candidate>,
) -> Vec<Guess> {
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut seen = HashSet::new();
    let mut guesses = Vec::new();
    for Candidate { functor, subject, object, score } in candidates {
        let Functor { name, shape, .. } = &functors[functor];
        let ends = marked_as(lesson, &found[subject]).zip(marked_as(lesson, &found[object]));
        let mark =
            |(subject, object)| lesson.marks.get(&Claim { relation: name.clone(), subject, object }).copied();
        let turned = ends.filter(|_| *shape == Shape::Symmetric).map(|(subject, object)| (object, subject));
        let unmarked = lesson.is_complete.then_some(Teaching::Rejected);
        let teaching = ends.and_then(mark).max(turned.and_then(mark)).or(unmarked);
        let is_new = ends.is_none_or(|ends| seen.insert((functor, ends.max(turned.unwrap_or(ends)))));
        if is_new && teaching != Some(Teaching::Unexamined) {
            guesses.push(Guess { relation: name.clone(), score, teaching });
        }
    }
    guesses
}

/// Counts, for each of the functors, its stated facts in these lessons and the guesses that score at least `least`.
pub fn tallies<'a>(
    functors: &[Functor],
    lessons: impl Iterator<Item = &'a Lesson>,
    guesses: &[Guess],
    least: f32,
) -> BTreeMap<String, Tally> {
    let mut tallies = BTreeMap::from_iter(functors.iter().map(|own| (own.name.clone(), Tally::default())));
    let is_symmetric =
        |name: &str| functors.iter().any(|own| own.name == name && own.shape == Shape::Symmetric);
    for lesson in lessons {
        let is_stated = |claim: &Claim| lesson.marks.get(claim) == Some(&Teaching::Stated);
        for claim in lesson.marks.keys().filter(|claim| is_stated(claim)) {
            let turned = Claim { subject: claim.object, object: claim.subject, ..claim.clone() };
            let is_counted_already = turned < *claim && is_symmetric(&claim.relation) && is_stated(&turned);
            tallies.entry(claim.relation.clone()).or_default().expected += usize::from(!is_counted_already);
        }
    }
    for guess in guesses.iter().filter(|guess| guess.score >= least) {
        let tally = tallies.entry(guess.relation.clone()).or_default();
        tally.predicted += 1;
        tally.correct += usize::from(guess.is_right());
    }
    tallies
}

/// Adds tallies up.
pub fn total(tallies: &BTreeMap<String, Tally>) -> Tally {
    let mut sum = Tally::default();
    tallies.values().for_each(|own| sum += *own);
    sum
}

/// What scores mean, as measured on documents that the scorer did not see.
#[derive(Serialize, Deserialize)]
pub struct Calibration {
    slope: f64,
    offset: f64,
}

impl Calibration {
    /// Fits a logistic curve to the guesses, by Newton's method.
    pub fn of(guesses: &[Guess]) -> Self {
        let mut own = Self { slope: 0.0, offset: 0.0 };
        for _ in 0..50 {
            // A weak pull towards the usual curve keeps it finite, and steep enough, when no guess is wrong.
            let (mut gradient, mut curvature) = ([own.slope - USUAL_SLOPE, own.offset], [1.0, 0.0, 1.0]);
            for guess in guesses {
                let weight = if guess.teaching.is_some() { 1.0 } else { UNLABELLED_WEIGHT };
                let (score, chance) = (f64::from(guess.score), own.chance(guess.score));
                let error = weight * (chance - f64::from(u8::from(guess.is_right())));
                let spread = weight * chance * (1.0 - chance);
                gradient = [gradient[0] + error * score, gradient[1] + error];
                curvature = [
                    curvature[0] + spread * score * score,
                    curvature[1] + spread * score,
                    curvature[2] + spread,
                ];
            }
            let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
            own.slope -= (curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant;
            own.offset -= (curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant;
        }
        own
    }

    /// Gives the chance that a fact with this score is right.
    pub fn chance(&self, score: f32) -> f64 {
        1.0 / (1.0 + (-(self.slope * f64::from(score) + self.offset)).exp())
    }

    /// Gives the least score that is worth a row. If higher scores were no more often right, none is.
    pub fn least_score(&self) -> f32 {
        let odds = (LEAST_CHANCE / (1.0 - LEAST_CHANCE)).ln();
        if self.slope > 0.0 {
            (((odds - self.offset) / self.slope) as f32).max(LOWEST_SCORE)
        } else {
            f32::INFINITY
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Guesses that are right with the chance that their score stands for.
    fn drawn() -> Vec<Guess> {
        let mut random = fastrand::Rng::with_seed(3);
        let guess = |_| {
            let score = random.f32().powi(3) * 10.0 - 5.0;
            let is_right = random.f32() < 1.0 / (1.0 + (-0.7 * score - 0.5).exp());
            let teaching = if is_right { Teaching::Stated } else { Teaching::Rejected };
            Guess { relation: String::new(), score, teaching: Some(teaching) }
        };
        (0..40_000).map(guess).collect()
    }

    #[test]
    fn a_chance_is_the_share_of_such_guesses_that_are_right() {
        let calibration = Calibration::of(&drawn());
        assert!((calibration.slope - 0.7).abs() < 0.03 && (calibration.offset - 0.5).abs() < 0.06);
    }

    #[test]
    fn a_line_that_nobody_decided_on_counts_for_less_than_a_rejected_one() {
        let mut guesses = drawn();
        let with_rejections = Calibration::of(&guesses);
        guesses
            .iter_mut()
            .for_each(|guess| guess.teaching = guess.teaching.filter(|own| *own == Teaching::Stated));
        let without = Calibration::of(&guesses);
        assert!(without.chance(0.0) > with_rejections.chance(0.0) + 0.2);
        assert!((with_rejections.chance(with_rejections.least_score()) - LEAST_CHANCE).abs() < 1e-6);
    }

    #[test]
    fn guesses_that_are_all_right_leave_a_chance_short_of_certainty() {
        let right = Guess { relation: String::new(), score: 3.0, teaching: Some(Teaching::Stated) };
        let chance = Calibration::of(&vec![right; 20]).chance(3.0);
        assert!(0.9 < chance && chance < 0.999, "{chance}");
    }
}
