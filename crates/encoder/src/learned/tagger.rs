//! The network that finds names and values. It tags each word as outside one, or as its first, inner, last or only word.

use fastrand::Rng;
use lectern_extraction::learned::{Excerpt, Lesson, Place, Teaching};
use rten_simd::SimdOp;
use rten_vecmath::Softmax;

use super::network::{self, LayerPlan, Network, dropout, rectified, where_active};
use crate::matrix::{Matrix, add};

const OUTSIDE: usize = 0;
const FIRST: usize = 1;
const INNER: usize = 2;
const LAST: usize = 3;
const ONLY: usize = 4;
const TAGS: usize = 5;

const WIDTH: usize = 96;
/// How many things [`looks`] says of a word.
const LOOKS: usize = 8;
const LONGEST_NAME: usize = 24;
/// A name that is missed loses its facts, while one too many only costs some pairs. So each gets this head start.
const HEAD_START: f32 = 0.5;

/// The numbers of the layers.
const MEANING: usize = 0;
const SPELLING: usize = 1;
const NEIGHBOURS: usize = 2;
const SCORES: usize = 3;

/// Gives the layers of a tagger for word vectors of this length.
pub fn layers(features: usize) -> [LayerPlan; 4] {
    [(features, WIDTH, 0.0), (3 * LOOKS, WIDTH, 0.0), (3 * WIDTH, WIDTH, 0.0), (WIDTH, TAGS, 0.0)]
}

/// One run of a tagger, with what its gradient needs.
pub struct Pass {
    words: Matrix,
    looks: Matrix,
    alone: Matrix,
    together: Matrix,
    hidden: Matrix,
    /// For each word, a score for each tag.
    pub scores: Matrix,
}

impl Pass {
    /// Runs the tagger on an excerpt's words, with dropout if it is given a generator.
    pub fn new(network: &Network, excerpt: &Excerpt, words: Matrix, mut random: Option<&mut Rng>) -> Self {
        let looks = (0..excerpt.words.len()).flat_map(|word| looks(excerpt, word));
        let looks =
            with_neighbours(&Matrix::new(LOOKS, looks.map(|is_so| if is_so { 1.5 } else { -0.5 }).collect()));
        let words = dropout(words, 0.3, &mut random);
        let alone = rectified(network.apply(MEANING, &words).plus(&network.apply(SPELLING, &looks)));
        let together = with_neighbours(&alone);
        let hidden = rectified(network.apply(NEIGHBOURS, &together));
        Self { scores: network.apply(SCORES, &hidden), words, looks, alone, together, hidden }
    }

    /// Gives the slope, at the scores, of a weighted cross-entropy against the lesson's names.
    pub fn slope(&self, lesson: &Lesson) -> Matrix {
        let mut slope = self.scores.clone();
        for (row, (tag, weight)) in slope.values.chunks_mut(TAGS).zip(targets(lesson)) {
            Softmax::new_mut(row).dispatch();
            row[tag] -= 1.0;
            row.iter_mut().for_each(|slope| *slope *= weight / 200.0);
        }
        slope
    }

    /// Takes a slope at the scores back to the network's weights.
    pub fn gradient(&self, network: &Network, slope: &Matrix) -> Network {
        let mut gradient = network.gradient();
        let at_hidden = where_active(gradient.through(SCORES, &self.hidden, slope), &self.hidden, 1.0);
        let at_together = gradient.through(NEIGHBOURS, &self.together, &at_hidden);
        let mut at_alone = at_together.cut(0..WIDTH);
        for word in 1..at_alone.height() {
            add(at_alone.row_mut(word - 1), &at_together.row(word)[WIDTH..2 * WIDTH]);
            add(at_alone.row_mut(word), &at_together.row(word - 1)[2 * WIDTH..]);
        }
        let at_alone = where_active(at_alone, &self.alone, 1.0);
        gradient.at(MEANING, &self.words, &at_alone);
        gradient.at(SPELLING, &self.looks, &at_alone);
        gradient.whole()
    }
}

/// Finds the places of an excerpt's names, in order, by the mean of these taggers' scores.
pub fn places(taggers: &[&Network], excerpt: &Excerpt, words: &Matrix) -> Vec<Place> {
    let scores =
        network::mean(taggers, |tagger| Pass::new(tagger, excerpt, words.clone(), None).scores).values;
    let gain = |word: usize, tag: usize| scores[word * TAGS + tag] - scores[word * TAGS + OUTSIDE];
    // For each number of words, the best total for that many, and where the name that ends it starts.
    let mut best: Vec<(f32, Option<usize>)> = vec![(0.0, None)];
    for last in 0..excerpt.words.len() {
        let mut own = (best[last].0, None);
        let mut inner = 0.0;
        for start in (last.saturating_sub(LONGEST_NAME - 1)..=last).rev() {
            let name =
                if start == last { gain(last, ONLY) } else { gain(start, FIRST) + inner + gain(last, LAST) };
            if best[start].0 + name + HEAD_START > own.0 {
                own = (best[start].0 + name + HEAD_START, Some(start));
            }
            if excerpt.opens_a_sentence(start) {
                break;
            }
            inner += if start == last { 0.0 } else { gain(start, INNER) };
        }
        best.push(own);
    }
    let mut found = Vec::new();
    let mut end = excerpt.words.len();
    while end > 0 {
        found.extend(best[end].1.map(|start| start..end));
        end = best[end].1.unwrap_or(end - 1);
    }
    found.reverse();
    found
}

/// Puts each row beside the one before it and the one after.
fn with_neighbours(rows: &Matrix) -> Matrix {
    let (blank, rest) = (vec![0.0; rows.columns], rows.values.len() - rows.columns);
    let before = Matrix::new(rows.columns, [&blank, &rows.values[..rest]].concat());
    let after = Matrix::new(rows.columns, [&rows.values[rows.columns..], &blank].concat());
    Matrix::joined(&[rows, &before, &after])
}

/// Describes how a word is written, which an encoder that ignores case cannot tell.
fn looks(excerpt: &Excerpt, index: usize) -> [bool; LOOKS] {
    let word = excerpt.word(index);
    let (has_capitals, has_small) = (word.contains(char::is_uppercase), word.contains(char::is_lowercase));
    [
        word.starts_with(char::is_uppercase),
        has_capitals && !has_small && word.chars().count() > 1,
        has_small && !has_capitals,
        word.starts_with(char::is_numeric),
        word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit()),
        !word.starts_with(char::is_alphanumeric),
        excerpt.opens_a_sentence(index),
        index > 0 && excerpt.words[index - 1].bytes.end == excerpt.words[index].bytes.start,
    ]
}

/// Gives each word's tag, and how far that is trusted. A review marks only the names that its facts use, so a word that
/// looks like a name and is not marked may well be one.
fn targets(lesson: &Lesson) -> Vec<(usize, f32)> {
    let outside = |word: usize| match lesson.excerpt.word(word).chars().next() {
        Some(c) if c.is_uppercase() || c.is_numeric() => (OUTSIDE, 0.03),
        Some(c) if c.is_alphabetic() && !c.is_lowercase() => (OUTSIDE, 0.3),
        _ => (OUTSIDE, 1.0),
    };
    let mut targets = Vec::from_iter((0..lesson.excerpt.words.len()).map(outside));
    let places_of = |wanted: Teaching| {
        let claims = lesson.marks.iter().filter(move |(_, teaching)| **teaching == wanted);
        claims.flat_map(|(claim, _)| [claim.subject, claim.object]).flat_map(|end| &lesson.individuals[end])
    };
    for place in places_of(Teaching::Unexamined) {
        targets[place.clone()].fill((OUTSIDE, 0.0));
    }
    for place in places_of(Teaching::Stated) {
        targets[place.clone()].fill((INNER, 1.0));
        targets[place.start].0 = FIRST;
        targets[place.end - 1].0 = if place.len() == 1 { ONLY } else { LAST };
    }
    targets
}
