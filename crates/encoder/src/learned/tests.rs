//! Each backward pass, held against finite differences, and the format that heads are stored in.

use fastrand::Rng;
use lectern_extraction::learned::Excerpt;
use lectern_text::document::Document;
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use super::network::{Network, Scale};
use super::pairs::Pairs;
use super::{Heads, relater, tagger};
use crate::matrix::Matrix;
use crate::pretrained::Attention;

const FEATURES: usize = 12;
const HEADS: usize = 4;

fn excerpt() -> Excerpt {
    Excerpt::of(&Document::of_plain_text("Ada Byron joined Acme in Sund. Byron left."), 0..2)
}

fn noise(rows: usize, columns: usize, seed: u64) -> Matrix {
    let mut random = Rng::with_seed(seed);
    Matrix::new(columns, (0..rows * columns).map(|_| random.f32() * 2.0 - 1.0).collect())
}

/// `run` gives a network's scores, and the gradient for a slope at those. A small step of each layer along its gradient
/// must change the loss by as much as that gradient says.
fn require_true_gradient(
    network: &Network,
    run: impl Fn(&Network, &dyn Fn(&Matrix) -> Matrix) -> (Matrix, Network),
) {
    let slope = |scores: &Matrix| noise(scores.height(), scores.columns, 5);
    let loss = |network: &Network| {
        let scores = run(network, &slope).0;
        scores
            .values
            .iter()
            .zip(slope(&scores).values)
            .map(|(score, own)| f64::from(score * own))
            .sum::<f64>()
    };
    for (layer, own) in run(network, &slope).1.layers.iter().enumerate() {
        let length = own.values.iter().map(|value| value * value).sum::<f32>().sqrt();
        let moved = |step: f32| {
            let mut moved = network.clone();
            let weights = moved.layers[layer].values.iter_mut();
            weights.zip(&own.values).for_each(|(weight, slope)| *weight += step * slope / length);
            loss(&moved)
        };
        let measured = (moved(0.003) - moved(-0.003)) / 0.006;
        assert!(
            (measured / f64::from(length) - 1.0).abs() < 0.03,
            "layer {layer}: {measured} against {length}"
        );
    }
}

#[test]
fn the_taggers_gradient_is_true() {
    let excerpt = excerpt();
    require_true_gradient(
        &Network::new(&tagger::layers(FEATURES), &mut Rng::with_seed(1)),
        |network, slope| {
            let words = noise(excerpt.words.len(), FEATURES, 2);
            let pass = tagger::Pass::new(network, &excerpt, words, Some(&mut Rng::with_seed(3)));
            (pass.scores.clone(), pass.gradient(network, &slope(&pass.scores)))
        },
    );
}

#[test]
fn the_relaters_gradient_is_true() {
    let excerpt = excerpt();
    let words = excerpt.words.len();
    let mut roots = vec![0; HEADS * words * words];
    Rng::with_seed(4).fill(&mut roots);
    let individuals = [vec![0..2, 7..8], Vec::from_iter(Some(3..4)), Vec::from_iter(Some(5..6))];
    let pairs = Pairs::of(&excerpt, &individuals, &Attention { heads: HEADS, words, roots });
    let links = Scale::of(2 * HEADS, [pairs.links()].into_iter());
    let network = Network::new(&relater::layers(FEATURES, 2 * HEADS, 3), &mut Rng::with_seed(1));
    require_true_gradient(&network, |network, slope| {
        let pass = relater::Pass::new(
            network,
            noise(words, FEATURES, 2),
            &pairs,
            &links,
            Some(&mut Rng::with_seed(3)),
        );
        (pass.scores.clone(), pass.gradient(network, &slope(&pass.scores)))
    });
}

#[test]
fn heads_in_the_first_stored_format_open_and_are_written_the_same() {
    let about = concat!(
        r#"{"members":1,"functors":[{"name":"pilot","shape":"Type","skill":"None"},"#,
        r#"{"name":"runs","shape":"Relation","skill":"Weak"},{"name":"knows","shape":"Symmetric","skill":"Good"}],"#,
        r#""features":{"means":[0.5],"factors":[2.0]},"links":{"means":[0.25],"factors":[4.0]},"#,
        r#""calibration":{"slope":1.5,"offset":-0.5}}"#
    );
    let values = [1.0_f32, 2.0, 3.0, 4.0, 5.0, 6.0];
    let bytes = Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let layer = |name| (name, TensorView::new(Dtype::F32, vec![2, 3], &bytes).unwrap());
    let layers = ["0.tagger.0", "0.relater.0", "0.relater.1"].map(layer);
    let stored =
        safetensors::serialize(layers, Some([("lectern heads 1".into(), about.into())].into())).unwrap();

    let heads = Heads::from_bytes(&stored).unwrap();
    let relater = &heads.members[0].relater.layers;
    assert_eq!((relater.len(), relater[1].columns, &relater[1].values[..]), (2, 3, &values[..]));
    assert_eq!(heads.to_bytes().unwrap(), stored);
}
