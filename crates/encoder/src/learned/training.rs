//! Training heads, and measuring them on the documents that each member did not see.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use fastrand::Rng;
use lectern_eval::Tally;
use lectern_extraction::learned::{Functor, Lesson, Skill, group};

use super::example::Example;
use super::network::{Course, Network, Scale};
use super::pairs::{MOST_INDIVIDUALS, Pairs};
use super::relater;
use super::scoring::{self, Calibration, Guess};
use super::{About, Heads, Member, encode, tagger};
use crate::matrix::Matrix;
use crate::pretrained::{Attention, Features};
use crate::{Cause, Encoder, Error, Result};

/// Attention is kept until the names are known, within this much memory. Beyond it, an excerpt is encoded twice.
const ATTENTION_BYTES: usize = 450_000_000;
/// The scales of the inputs are measured on this many lessons.
const SAMPLE: usize = 64;
/// The learning curve has a point for each of these shares of a member's documents, as well as for all of them.
const CURVE: [usize; 2] = [4, 2];
/// What encoding a lesson costs, and a step of the relater, in steps of the tagger. They only shape the progress.
const ENCODING_COST: usize = 120;
const RELATING_COST: usize = 4;

/// What to train on.
pub struct Training<'a> {
    pub encoder: &'a Encoder,
    /// Each document's lessons, with its fold, which is less than [`Training::FOLDS`].
    pub documents: &'a [(usize, Vec<Lesson>)],
    pub functors: Vec<Functor>,
    pub seed: u64,
    pub earlier: Option<Earlier<'a>>,
    pub watch: &'a Watch,
}

/// The heads that are in use. Their members must not have seen the documents of their own folds either.
#[derive(Clone, Copy)]
pub struct Earlier<'a> {
    pub encoder: &'a Encoder,
    pub heads: &'a Heads,
    /// What each of their functors is now called, unless the vocabulary has lost it.
    pub names: &'a HashMap<String, String>,
}

/// New heads, with their scores.
pub struct Trained {
    pub heads: Heads,
    pub by_relation: BTreeMap<String, Tally>,
    pub overall: Tally,
    /// What the earlier heads scored on the same documents.
    pub earlier: Option<Tally>,
    /// Numbers of documents, each with the F1 on one fold after training on so many.
    pub curve: Vec<(usize, f64)>,
}

/// How far a training is, and the way to stop it from another thread.
#[derive(Default)]
pub struct Watch {
    done: AtomicUsize,
    total: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Watch {
    /// Gives the share of the work that is done, from 0 to 100.
    pub fn percent(&self) -> usize {
        (self.done.load(Relaxed) * 100 / self.total.load(Relaxed).max(1)).min(100)
    }

    /// Has the training end at its next step.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    fn advance(&self, cost: usize) -> Result<()> {
        self.done.fetch_add(cost, Relaxed);
        if self.is_stopped.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }
}

/// One member to train: on which lessons, and on which to score it.
struct Plan {
    documents: usize,
    seen: Vec<usize>,
    fold: usize,
}

impl Plan {
    /// More passes than these make the networks learn the gaps in the labels by heart.
    fn tagger_steps(&self) -> usize {
        (self.seen.len() * 5).clamp(300, 1500)
    }

    fn relater_steps(&self) -> usize {
        (self.seen.len() * 10).clamp(400, 4000)
    }
}

/// A lesson with its words' vectors.
struct Studied<'a> {
    lesson: &'a Lesson,
    fold: usize,
    features: Features,
}

/// What one pass of the encoder over the lessons leaves.
struct Prepared<'a> {
    studied: Vec<Studied<'a>>,
    /// One for each lesson, unless there was no room to keep it.
    attention: Vec<Option<Attention>>,
    earlier_guesses: Vec<Guess>,
}

/// What the relaters are trained and scored on.
struct Paired {
    /// One for each lesson.
    examples: Vec<Example>,
    /// For each plan, the lessons of its fold, with the pairs of the names that its own tagger found.
    unseen: Vec<Vec<(usize, Pairs)>>,
}

impl Training<'_> {
    /// Documents are dealt into this many folds, and one member is trained without each.
    pub const FOLDS: usize = 4;

    /// Estimates the memory that a lesson takes while it is trained on, with an encoder of the usual size.
    pub fn bytes_of(lesson: &Lesson) -> usize {
        let individuals = lesson.individuals.len().max(lesson.excerpt.likely_names() * 2 / 3);
        lesson.excerpt.words.len() * 1800 + individuals.min(MOST_INDIVIDUALS).pow(2) * 1300
    }

    /// Trains the heads, on all cores. The same input and seed give the same heads on one kind of processor.
    pub fn run(mut self) -> Result<Trained> {
        let plans = self.plans();
        let lessons = self.documents.iter().map(|(_, lessons)| lessons.len()).sum::<usize>();
        let steps = plans.iter().map(|plan| plan.tagger_steps() + RELATING_COST * plan.relater_steps());
        self.watch.total.store(steps.sum::<usize>() + 2 * ENCODING_COST * lessons, Relaxed);

        let Prepared { studied, attention, earlier_guesses } = self.encode_all()?;
        let width = studied.first().map_or(1, |first| first.features.width);
        let features = Scale::of(width, studied.iter().take(SAMPLE).map(|own| own.features.rows()));
        let words = |lesson: usize| features.apply(studied[lesson].features.rows());
        let taggers =
            side_by_side(&plans, |number, plan| self.train_tagger(number, plan, &studied, &features))?;
        let paired = self.pair_all(&plans, &taggers, &studied, attention, &words)?;
        let sample = paired.examples.iter().take(SAMPLE).map(|example| example.pairs.links());
        let links = Scale::of(2 * self.encoder.heads(), sample);
        let relaters = side_by_side(&plans, |number, plan| {
            let relater = self.train_relater(number, plan, &paired.examples, [&features, &links], &words)?;
            let mut guesses = Vec::new();
            for (index, pairs) in &paired.unseen[number] {
                let (lesson, found) = (studied[*index].lesson, &pairs.individuals);
                let scores = relater::scores(&[&relater], &words(*index), pairs, &links);
                let own = scoring::candidates(
                    &lesson.excerpt,
                    found,
                    &self.functors,
                    &scores,
                    scoring::LOWEST_SCORE,
                );
                guesses.extend(scoring::guesses(lesson, found, &self.functors, own));
            }
            Ok((relater, guesses))
        })?;
        let (relaters, guesses): (Vec<_>, Vec<_>) = relaters.into_iter().unzip();

        let all_guesses = guesses[..Self::FOLDS].concat();
        let calibration = Calibration::of(&all_guesses);
        let all = || studied.iter().map(|own| own.lesson);
        let by_relation = scoring::tallies(&self.functors, all(), &all_guesses, calibration.least_score());
        let earlier = self.earlier.map(|_| {
            scoring::total(&scoring::tallies(&self.functors, all(), &earlier_guesses, f32::NEG_INFINITY))
        });
        let curve = self.curve(&plans, &studied, &guesses);
        for functor in &mut self.functors {
            functor.skill = skill(by_relation[&functor.name]);
        }
        let members = taggers.into_iter().zip(relaters).take(Self::FOLDS);
        let heads = Heads {
            members: members.map(|(tagger, relater)| Member { tagger, relater }).collect(),
            about: About { members: Self::FOLDS, functors: self.functors, features, links, calibration },
        };
        Ok(Trained { heads, overall: scoring::total(&by_relation), by_relation, earlier, curve })
    }

    /// Gives a plan for each fold, and then the smaller ones of the learning curve, which share the largest fold.
    fn plans(&self) -> Vec<Plan> {
        let size = |fold: usize| self.documents.iter().filter(|(own, _)| *own == fold).count();
        let plan = |fold: usize, share: usize| {
            let documents = (self.documents.len() - size(fold)).div_ceil(share);
            let (mut seen, mut taken, mut first) = (Vec::new(), 0, 0);
            for (own, lessons) in self.documents {
                if *own != fold && taken < documents {
                    seen.extend(first..first + lessons.len());
                    taken += 1;
                }
                first += lessons.len();
            }
            Plan { documents, seen, fold }
        };
        let largest = (0..Self::FOLDS).max_by_key(|fold| size(*fold)).unwrap_or_default();
        (0..Self::FOLDS).map(|fold| plan(fold, 1)).chain(CURVE.map(|share| plan(largest, share))).collect()
    }

    /// Encodes each lesson. The earlier heads read it meanwhile, so that they need no pass of their own.
    fn encode_all(&self) -> Result<Prepared<'_>> {
        let (mut studied, mut kept, mut guesses) = (Vec::new(), Vec::new(), Vec::new());
        let mut bytes = 0;
        for (fold, lesson) in self.documents.iter().flat_map(|(fold, own)| own.iter().map(|one| (*fold, one)))
        {
            let encoded = encode(self.encoder, &lesson.excerpt)?;
            if let Some(Earlier { encoder, heads, names }) = self.earlier {
                let other = (encoder.digest != self.encoder.digest).then(|| encode(encoder, &lesson.excerpt));
                let other = other.transpose()?;
                let member = &heads.members[fold..=fold];
                let (found, mut own) =
                    heads.candidates(member, &lesson.excerpt, other.as_ref().unwrap_or(&encoded));
                let mut functors = heads.functors().to_vec();
                own.retain(|candidate| names.contains_key(&functors[candidate.functor].name));
                for functor in &mut functors {
                    functor.name = names.get(&functor.name).cloned().unwrap_or_default();
                }
                guesses.extend(scoring::guesses(lesson, &found, &functors, own));
            }
            bytes += encoded.attention.roots.len();
            kept.push((bytes <= ATTENTION_BYTES).then_some(encoded.attention));
            studied.push(Studied { lesson, fold, features: encoded.features });
            self.watch.advance(ENCODING_COST)?;
        }
        Ok(Prepared { studied, attention: kept, earlier_guesses: guesses })
    }

    fn train_tagger(
        &self,
        number: usize,
        plan: &Plan,
        studied: &[Studied],
        features: &Scale,
    ) -> Result<Network> {
        let course = Course { examples: plan.seen.len(), steps: plan.tagger_steps(), rate: 2e-3 };
        let step = |network: &Network, example: usize, random: &mut Rng| {
            self.watch.advance(1)?;
            let own = &studied[plan.seen[example]];
            let pass = tagger::Pass::new(
                network,
                &own.lesson.excerpt,
                features.apply(own.features.rows()),
                Some(random),
            );
            Ok(pass.gradient(network, &pass.slope(own.lesson)))
        };
        let mut random = self.generator(2 * number);
        Network::new(&tagger::layers(features.width()), &mut random).trained(course, &mut random, step)
    }

    /// Has each lesson's names found by the taggers that did not see it, so that they are as faulty as a new text's.
    fn pair_all(
        &self,
        plans: &[Plan],
        taggers: &[Network],
        studied: &[Studied],
        attention: Vec<Option<Attention>>,
        words: &impl Fn(usize) -> Matrix,
    ) -> Result<Paired> {
        let mut paired = Paired { examples: Vec::new(), unseen: plans.iter().map(|_| Vec::new()).collect() };
        for (index, (Studied { lesson, fold, .. }, kept)) in studied.iter().zip(attention).enumerate() {
            let excerpt = &lesson.excerpt;
            let attention = match kept {
                Some(kept) => kept,
                None => encode(self.encoder, excerpt)?.attention,
            };
            for number in (0..plans.len()).filter(|number| plans[*number].fold == *fold) {
                let found = group(excerpt, tagger::places(&[&taggers[number]], excerpt, &words(index)));
                if number == *fold {
                    let pairs = Pairs::of(excerpt, &Example::individuals(lesson, &found), &attention);
                    paired.examples.push(Example::new(lesson, pairs, &self.functors));
                }
                paired.unseen[number].push((index, Pairs::of(excerpt, &found, &attention)));
            }
            self.watch.advance(ENCODING_COST)?;
        }
        Ok(paired)
    }

    fn train_relater(
        &self,
        number: usize,
        plan: &Plan,
        examples: &[Example],
        [features, links]: [&Scale; 2],
        words: &impl Fn(usize) -> Matrix,
    ) -> Result<Network> {
        let seen =
            Vec::from_iter(plan.seen.iter().filter(|own| !examples[**own].pairs.individuals.is_empty()));
        let course = Course { examples: seen.len(), steps: plan.relater_steps(), rate: 1.5e-3 };
        let step = |network: &Network, place: usize, random: &mut Rng| {
            self.watch.advance(RELATING_COST)?;
            let example = &examples[*seen[place]];
            let pass = relater::Pass::new(network, words(*seen[place]), &example.pairs, links, Some(random));
            Ok(pass.gradient(network, &example.slope(&pass.scores, &self.functors)))
        };
        let layers = relater::layers(features.width(), links.width(), self.functors.len());
        let mut random = self.generator(2 * number + 1);
        Network::new(&layers, &mut random).trained(course, &mut random, step)
    }

    fn curve(&self, plans: &[Plan], studied: &[Studied], guesses: &[Vec<Guess>]) -> Vec<(usize, f64)> {
        let fold = plans[Self::FOLDS].fold;
        let point = |number: usize| {
            let lessons = studied.iter().filter(|own| own.fold == fold).map(|own| own.lesson);
            let least = Calibration::of(&guesses[number]).least_score();
            let tallies = scoring::tallies(&self.functors, lessons, &guesses[number], least);
            (plans[number].documents, scoring::total(&tallies).f1())
        };
        let mut sizes = BTreeSet::new();
        let mut points = Vec::from_iter((Self::FOLDS..plans.len()).chain([fold]).map(point));
        points.retain(|(documents, _)| sizes.insert(*documents));
        points
    }

    /// Gives each network a generator of its own, so that the order in which threads run changes nothing.
    fn generator(&self, network: usize) -> Rng {
        Rng::with_seed(
            Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(network as u64).u64(..).rotate_left(32),
        )
    }
}

/// Does something for each plan, a plan to a core. These networks are too small to gain from several cores each.
fn side_by_side<T: Send>(plans: &[Plan], work: impl Fn(usize, &Plan) -> Result<T> + Sync) -> Result<Vec<T>> {
    let pool = |threads: usize| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let next = AtomicUsize::new(0);
    let lane = || -> Result<Vec<(usize, T)>> {
        let alone = pool(1).map_err(Cause::from)?;
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|own| *own < plans.len());
        numbers.map(|number| Ok((number, alone.install(|| work(number, &plans[number]))?))).collect()
    };
    let lanes = std::thread::scope(|scope| {
        let running =
            Vec::from_iter((0..rayon::current_num_threads().min(plans.len())).map(|_| scope.spawn(lane)));
        Vec::from_iter(
            running
                .into_iter()
                .map(|own| own.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        )
    });
    let done = lanes.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(BTreeMap::from_iter(done.into_iter().flatten()).into_values().collect())
}

fn skill(tally: Tally) -> Skill {
    match tally.correct {
        0 => Skill::None,
        5.. if tally.f1() >= 0.5 => Skill::Good,
        _ => Skill::Weak,
    }
}
