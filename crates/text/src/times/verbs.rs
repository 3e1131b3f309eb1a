//! The English words that put a state in the past or the future, or that start or end one.

use std::ops::Range;

use super::RelationWords;
use super::tokens::{Tokens, is_among};
use crate::english::{is_article, is_same_word, is_third_person};

const IRREGULAR_PASTS: &str = "became began bought brought built came chose drove fell found gave grew held kept led left lost \
                               made met oversaw paid quit ran said sat sent sold spent spoke stood taught told took went won wrote";
const IRREGULAR_PARTICIPLES: &str = "become begun born chosen given known overseen run taken written";
/// With no verb before them, these describe a noun, as in "Acme, based in Oslo".
const DESCRIBING: &str = "based located headquartered situated named called known titled";
const PRESENT_HELPERS: &str =
    "is are am has have does do remains remain continues continue isn't aren't hasn't doesn't";
const PAST_HELPERS: &str = "was were had did wasn't weren't hadn't didn't";
const FUTURE_HELPERS: &str = "will shall won't would";
/// These make what follows their "to" a plan.
const PLANNING: &str = "going plan plans planned planning intend intends intended scheduled due set expected expects slated \
                        about is are agreed agrees decided proposed proposes hopes aims wants volunteered offered voted";
/// These may stand between a helper and its verb.
const ADVERBS: &str = "be been being also not now then later since still already just recently currently previously formerly \
                       once first subsequently officially jointly soon long no longer co re";

const STARTING: &str =
    "join rejoin become became start begin appoint elect hire promote name add adopt recruit enter gain";
const ENDING: &str = "leave left resign retire quit stop cease drop remove end depart dismiss discontinue lose lost withdraw \
                      withdrew expire abandon dissolve disband close";
const PASSING_ON: &str =
    "succeed replace supersede hand sell buy acquire move relocate switch migrate transfer swap pass inherit";
/// Whatever these tell of stays true once it has happened.
const ACHIEVING: &str = "born die found establish create write author compose direct produce publish release build design invent \
                         discover develop record film win award bury graduate educate star launch form make";
/// These say little more than that their subject was in some state.
const HOLDING: &str = "serve work live hold spend sit sat stay act remain";

const PAST_MARKS: &str = "former formerly previous previously ex erstwhile onetime emeritus emerita emeriti alumni alumnus alumna defunct";
const FUTURE_MARKS: &str = "incoming upcoming forthcoming future prospective designate nominee roadmap";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    Past,
    /// "Has led" may go on, while "has left" is over.
    Perfect,
    Present,
    Future,
}

/// What a verb does to a state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Starts,
    Ends,
    /// It ends one state and starts another.
    PassesOn,
    /// Its result lasts.
    Achieves,
    /// It is the relation's own verb, or one such as "serve".
    States,
    /// It is "be" or "have".
    Links,
    Unknown,
}

/// A verb with its helpers.
#[derive(Debug, Clone)]
pub struct Verb {
    pub tokens: Range<usize>,
    pub tense: Tense,
    pub effect: Effect,
}

fn is_a_form_of(word: &str, list: &str) -> bool {
    list.split_whitespace()
        .any(|base| base.as_bytes().first() == word.as_bytes().first() && is_same_word(base, word))
}

/// Says whether the word is a verb's past tense or its participle.
pub fn is_past_form(word: &str) -> bool {
    word.len() > 3 && word.ends_with("ed") && (!word.ends_with("eed") || word == "agreed")
        || is_among(word, IRREGULAR_PASTS)
        || is_among(word, IRREGULAR_PARTICIPLES)
}

pub fn is_achieving(word: &str) -> bool {
    is_a_form_of(word, ACHIEVING)
}

/// Finds the verbs among the words that are not `masked`. A present tense is seen only in a word that is known for a verb.
pub fn all(tokens: &Tokens, masked: &[bool], relation: &RelationWords) -> Vec<Verb> {
    let (mut verbs, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let is_a_name = masked[at] || at > 0 && tokens.all[at].is_capitalised();
        let verb = if is_a_name { None } else { verb_at(tokens, masked, at, relation) };
        at = verb.as_ref().map_or(at + 1, |verb| verb.tokens.end);
        verbs.extend(verb);
    }
    verbs
}

fn verb_at(tokens: &Tokens, masked: &[bool], at: usize, relation: &RelationWords) -> Option<Verb> {
    let word = tokens.word(at);
    let past_adverbs =
        |from: usize| (from..tokens.len()).find(|at| !tokens.is(*at, ADVERBS)).unwrap_or(tokens.len());
    let with_main = |tense: Tense, main: usize| {
        let is_a_verb = main < tokens.len() && !masked[main];
        let effect = if is_a_verb { effect_of(tokens, main, relation) } else { Effect::Links };
        Verb { tokens: at..main + usize::from(is_a_verb), tense, effect }
    };
    let next = past_adverbs(at + 1);
    let plans = |at: usize| tokens.is(at, PLANNING) && tokens.word(at + 1) == "to";
    if word == "used" && tokens.word(at + 1) == "to" {
        return Some(Verb { effect: Effect::States, ..with_main(Tense::Past, past_adverbs(at + 2)) });
    }
    if let Some(planning) =
        [at, next].into_iter().find(|own| plans(*own) && (*own == at || tokens.is(at, PRESENT_HELPERS)))
    {
        return Some(with_main(Tense::Future, past_adverbs(planning + 2)));
    }
    if is_among(word, FUTURE_HELPERS) || word.ends_with("'ll") {
        return Some(with_main(Tense::Future, next));
    }
    if is_among(word, PRESENT_HELPERS) || is_among(word, PAST_HELPERS) {
        let tense = match word {
            _ if is_among(word, PAST_HELPERS) => Tense::Past,
            "has" | "have" if is_past_form(tokens.word(next)) => Tense::Perfect,
            _ => Tense::Present,
        };
        let has_a_main_verb =
            is_past_form(tokens.word(next)) || tokens.word(next).ends_with("ing") || word.starts_with('d');
        return Some(if has_a_main_verb {
            with_main(tense, next)
        } else {
            Verb { tokens: at..at + 1, tense, effect: Effect::Links }
        });
    }
    if !is_past_form(word) && !word.ends_with("ing") && !is_third_person(word) {
        return None;
    }
    let is_in_a_noun = is_article(tokens.before(at))
        || is_among(tokens.before(at), "its his her their of")
        || tokens.all[at].gap.contains("'s");
    let describes =
        is_among(word, DESCRIBING) || is_among(word, IRREGULAR_PARTICIPLES) || tokens.word(at + 1) == "by";
    let verb = with_main(Tense::Past, at);
    let changes = matches!(verb.effect, Effect::Starts | Effect::Ends | Effect::PassesOn);
    match word {
        _ if is_in_a_noun => None,
        _ if is_past_form(word) => Some(verb).filter(|_| !describes || changes && word != "named"),
        _ if word.ends_with("ing") => {
            Some(verb).filter(|_| is_among(tokens.before(at), "before after since") || word == "having")
        }
        _ if is_third_person(word) && verb.effect != Effect::Unknown => {
            Some(Verb { tense: Tense::Present, ..verb })
        }
        _ => None,
    }
}

fn effect_of(tokens: &Tokens, at: usize, relation: &RelationWords) -> Effect {
    let word = tokens.word(at);
    match tokens.word(at + 1) {
        _ if is_achieving(word) && is_past_form(word) => Effect::Achieves,
        _ if relation.has(word) => Effect::States,
        "down" | "back" | "aside" | "off" if is_a_form_of(word, "step stand stood rotate") => Effect::Ends,
        "up" if is_a_form_of(word, "give") => Effect::Ends,
        "over" if is_a_form_of(word, "take") => Effect::PassesOn,
        "up" | "on" if is_a_form_of(word, "take") => Effect::Starts,
        _ if is_a_form_of(word, STARTING) => Effect::Starts,
        _ if is_a_form_of(word, ENDING) => Effect::Ends,
        _ if is_a_form_of(word, PASSING_ON) => Effect::PassesOn,
        _ if is_achieving(word) => Effect::Achieves,
        next if is_a_form_of(word, HOLDING) && next != "with" => Effect::States,
        _ => Effect::Unknown,
    }
}

/// Words that put a state in time with no help from a verb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Past,
    /// "No longer", which a reader may have taken for a denial.
    Ceased,
    Future,
    /// The words may give an end, or may not: "until the merger", "then chair", "outgoing".
    Unclear,
}

/// Gives the mark that starts at this place, with the number of its words.
pub fn mark_at(tokens: &Tokens, at: usize) -> Option<(Mark, usize)> {
    let before_a_noun =
        is_article(tokens.before(at)) || at == 0 || is_among(tokens.before(at), "its his her their our");
    match (tokens.word(at), tokens.word(at + 1)) {
        ("no", "longer") | ("any", "more" | "longer") => Some((Mark::Ceased, 2)),
        ("anymore", _) => Some((Mark::Ceased, 1)),
        ("until" | "till", "recently" | "now" | "then") | ("one", "time") => Some((Mark::Past, 2)),
        ("past" | "retired" | "prior", next)
            if before_a_noun && !is_among(next, "to year years month months decade") =>
        {
            Some((Mark::Past, 1))
        }
        ("planned" | "proposed", _) if before_a_noun => Some((Mark::Future, 1)),
        ("elect", _) if tokens.all[at].gap == "-" => Some((Mark::Future, 1)),
        (word, _) if is_among(word, PAST_MARKS) => Some((Mark::Past, 1)),
        (word, _) if is_among(word, FUTURE_MARKS) => Some((Mark::Future, 1)),
        (
            "until" | "till" | "outgoing" | "predecessor" | "successor" | "retired" | "departure"
            | "resignation" | "tenure" | "stint" | "once" | "originally" | "initially",
            _,
        ) => Some((Mark::Unclear, 1)),
        ("then" | "late", _) if before_a_noun && at > 0 || tokens.all[at].gap.contains([',', '(', '\'']) => {
            Some((Mark::Unclear, 1))
        }
        _ => None,
    }
}
