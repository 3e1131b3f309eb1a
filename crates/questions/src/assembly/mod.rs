//! Putting a query together from a question's words and the types of the vocabulary, with no model.
//!
//! Take "Who chairs the team that owns Prow?". `parts` finds the blank and the name `Prow`, and `claims` the words that
//! say `chairs`, `owns` and `team`. `trees` joins the blank to `Prow` in every way that the relations' types allow, and
//! `fitting` keeps the ways that the order of the words allows. One is left, and it accounts for every word, so
//! `stating` gives `(and (chairs ?person ?team) (owns ?team Prow))`.
//!
//! "Who looks after Prow?" has words that no term has. Each relation that fits is then a guess, for a model to judge.

mod claims;
mod cues;
mod fitting;
pub(crate) mod parts;
mod stating;
mod trees;

use fitting::{Evidence, Fit};
use lectern_logic::Name;
use lectern_logic::query::TermSlice;
pub use parts::texts_wanted;
use parts::{Parts, Role};
use trees::Grower;

use crate::glossary::Glossary;
use crate::lexicon::{Lexicon, Slot, are_akin, words_about};
use crate::query::Query;

/// A small model cannot choose well among more.
const MOST_CANDIDATES: usize = 12;
const MOST_GUESSES: usize = 2;

/// A query that the question may mean.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub query: Query,
    /// The relations that it uses though no word of the question says them.
    pub guessed: Vec<Name>,
    /// The question's words that the vocabulary nowhere uses of its terms, and that a guess must stand for.
    pub strays: Vec<String>,
    /// How many words are accounted for only by a comment, by a part of a name, or by being light.
    loose: usize,
    /// How many of its guesses share no word with the question.
    unhinted: usize,
}

/// What the words and types of a question leave open.
#[derive(Debug)]
pub enum Assembled {
    /// This query alone accounts for every word.
    Certain(Query),
    /// These use every name, value and cue, the likeliest first. There may be none.
    Open(Vec<Candidate>),
}

/// Assembles the queries that a question may mean.
pub fn assemble(question: &str, glossary: &Glossary, lexicon: &Lexicon) -> Assembled {
    let parts = &Parts::of(question, glossary, lexicon);
    if parts.is_beyond_assembly {
        return Assembled::Open(Vec::new());
    }
    let (claims, type_words) = (claims::of_relations(parts, lexicon), claims::of_types(parts, lexicon));
    let evidence = Evidence { parts, lexicon, claims, type_words };
    let grower = Grower { parts, lexicon, claims: &evidence.claims };
    let mut found = Vec::<Candidate>::new();
    for guesses in 0..=MOST_GUESSES {
        let trees = grower.trees(guesses).into_iter().filter(|tree| tree.guesses() == guesses);
        found.extend(trees.flat_map(|tree| evidence.fits(tree)).filter_map(|fit| candidate(&fit, &evidence)));
        if !found.is_empty() {
            break;
        }
    }
    found.sort_by_key(|own| (own.strays.len(), own.unhinted, own.loose, own.query.pattern.walk().count()));
    let mut kept = Vec::<Candidate>::new();
    for own in found {
        let is_worse = |best: &Candidate| {
            own.strays.len() > best.strays.len() || best.guessed.is_empty() && own.loose > best.loose
        };
        if !kept.first().is_some_and(is_worse) && kept.iter().all(|other| other.query != own.query) {
            kept.push(own);
        }
    }
    match &kept[..] {
        [only] if only.guessed.is_empty() && only.loose == 0 => Assembled::Certain(only.query.clone()),
        _ => Assembled::Open(kept.into_iter().take(MOST_CANDIDATES).collect()),
    }
}

/// Accounts for the words that no term has as they stand. It gives nothing if the query would leave one out.
fn candidate(fit: &Fit, evidence: &Evidence) -> Option<Candidate> {
    let Evidence { parts, lexicon, claims, .. } = evidence;
    let relation = |edge: &trees::Edge| &lexicon.relations[edge.relation].slice;
    let guessed = Vec::from_iter(fit.tree.edges.iter().filter(|edge| edge.is_a_guess).map(relation));
    let in_slots = fit.tree.nodes.iter().flat_map(|node| match &node.slot {
        Slot::Individual(types) => &types[..],
        _ => &[],
    });
    let types = in_slots.chain(fit.kinds.iter().flatten().map(|(kind, _)| kind)).filter_map(|kind| lexicon.kind(kind));
    let used = Vec::from_iter(fit.tree.edges.iter().map(relation).chain(types).flat_map(words_about));
    let unsaid = Vec::from_iter((0..parts.pieces.len()).filter(|at| !fit.is_said[*at]));
    let is_among = |words: &[String], at: usize| words.iter().any(|word| are_akin(word, parts.word(at)));
    let is_stray = |at: &usize| parts.pieces[*at].role == Role::Telling && !is_among(&used, *at);
    let strays = Vec::from_iter(unsaid.iter().copied().filter(is_stray));

    // A guess can stand for a word that the vocabulary lacks. It cannot stand for a name, a superlative or another
    // relation, nor for two nouns of which one is the other's, as in "the boss of Ann's spouse".
    let is_a_name = |at: &usize| parts.pieces[*at].is_capitalised || cues::is_ranking(parts.word(*at)) && parts.word(*at) != "last";
    let drops_a_relation = claims.iter().any(|claim| claim.words.iter().all(|at| strays.contains(at)));
    let is_a_link = |at: &&usize| {
        parts.pieces[**at].is_owner || parts.word(**at + 1) == "of" || **at > 0 && parts.pieces[**at - 1].is_owner
    };
    let guesses_needed = strays.iter().filter(is_a_link).count().max(strays.len().min(1));
    if strays.iter().any(is_a_name) || drops_a_relation || guessed.len() < guesses_needed {
        return None;
    }
    let is_hinted = |slice: &&&TermSlice| {
        let about = words_about(slice);
        unsaid.iter().any(|at| is_among(&about, *at))
    };
    let query = stating::query(fit, parts, lexicon);
    query.stated().ok()?;
    Some(Candidate {
        query,
        unhinted: guessed.len() - guessed.iter().filter(is_hinted).count(),
        guessed: guessed.iter().map(|slice| slice.representative.clone()).collect(),
        loose: unsaid.len() - strays.len(),
        strays: strays.iter().map(|at| parts.word(*at).to_owned()).collect(),
    })
}
