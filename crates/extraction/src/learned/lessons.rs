//! From what people have decided about a document to what the encoder can learn from: excerpts, with the places of
//! their names and the facts between those.

use std::collections::{BTreeMap, HashMap};

use lectern_logic::names::is_spelled_from;
use lectern_logic::{Literal, Value, name};
use lectern_text::document::Document;
use lectern_text::mentions::{letters, mention, place_of};

use super::excerpt::{self, Excerpt, Individual, Place};

/// What is known of whether a text states a fact. Where two disagree, the later in this list counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Teaching {
    /// It was proposed, and nobody has looked at it by itself. So it counts neither for nor against.
    Unexamined,
    /// A person put another line in its place, or accepted its denial.
    Corrected,
    Rejected,
    Stated,
}

/// One fact of a document, with what is known of it.
#[derive(Debug, Clone)]
pub struct Judgement {
    pub teaching: Teaching,
    pub relation: String,
    /// For each of its one or two arguments, all the ways in which the text may write it.
    pub arguments: Vec<Vec<String>>,
    /// The unit that it cites, if it cites one.
    pub unit: Option<usize>,
}

impl Judgement {
    /// Makes a judgement of a line's sentence, unless that is no fact about one or two things. `read` has each term of
    /// the line as it was first proposed, with the words that it was read from.
    pub fn of_sentence(
        sentence: &Value,
        teaching: Teaching,
        document: &Document,
        unit: usize,
        read: &[(Value, &str)],
    ) -> Option<Self> {
        let literal = Literal::parse(sentence).ok()?;
        let is_plain = |term: &Value| !matches!(term, Value::List(_)) && !term.is_symbol(name::is_variable);
        let is_of_the_world = !name::is_frame(literal.head()) && !name::is_structural(literal.head());
        if !is_of_the_world || !(1..=2).contains(&literal.args.len()) || !literal.args.iter().all(is_plain) {
            return None;
        }
        let teaching = match (literal.negated, teaching) {
            (false, teaching) => teaching,
            (true, Teaching::Stated) => Teaching::Corrected,
            (true, _) => return None,
        };
        let is_spelled =
            |term: &Value, words: &str| term.as_symbol().is_some_and(|own| is_spelled_from(own, words));
        let ways = |term: &Value| {
            // A stored line may have its arguments the other way round from the words that gave it.
            let spelled = read.iter().find(|(_, words)| is_spelled(term, words));
            let is_free = |words: &str| !literal.args.iter().any(|other| is_spelled(other, words));
            let at_its_place = read.iter().find(|(own, words)| own == term && is_free(words));
            let cited = spelled.or(at_its_place).map(|(_, words)| *words).filter(|words| !words.is_empty());
            let found = cited.or_else(|| mention(term, document.units[unit].text));
            let as_stored = term.as_string().map_or_else(|| term.to_string(), str::to_owned);
            Vec::from_iter(found.map(str::to_owned).into_iter().chain([as_stored]))
        };
        let arguments = literal.args.iter().map(ways).collect();
        Some(Self { teaching, relation: literal.head().into(), arguments, unit: Some(unit) })
    }
}

/// An excerpt, with all that is known of its facts. Nothing is known of a pair that has no mark.
#[derive(Debug, Clone)]
pub struct Lesson {
    pub excerpt: Excerpt,
    pub individuals: Vec<Individual>,
    pub marks: BTreeMap<Claim, Teaching>,
    /// Its labels are said to miss no fact, so a line that they lack is wrong.
    pub is_complete: bool,
}

/// A relation between two of a lesson's individuals. A type has the same one at both ends.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    pub relation: String,
    pub subject: usize,
    pub object: usize,
}

/// What one document teaches.
#[derive(Debug, Default)]
pub struct Lessons {
    pub lessons: Vec<Lesson>,
    /// How many stated facts are left out because no excerpt names both of their ends.
    pub unplaced: usize,
    /// How many are left out because they were both accepted and rejected for one unit.
    pub contradicted: usize,
}

impl Lessons {
    /// Makes a lesson of each excerpt in which something was decided. A reader must also learn what states nothing,
    /// so as many again are taken from the excerpts that gave no line. Those after the last line may not have been read.
    pub fn of(document: &Document, judgements: &[Judgement]) -> Self {
        let mut runs = excerpt::cut(document);
        runs.retain(|run| !excerpt::is_too_long(&document.units[run.start]));
        let mut taught = Self::default();
        let placed = by_run(document, &runs, judgements);
        let is_examined = |own: &[Judgement]| own.iter().any(|one| one.teaching != Teaching::Unexamined);
        let mut placed_facts = 0;
        for (run, own) in runs.iter().zip(&placed).filter(|(_, own)| is_examined(own)) {
            placed_facts += taught.add(Excerpt::of(document, run.clone()), own);
        }
        let stated = judgements.iter().filter(|one| one.teaching == Teaching::Stated).count();
        taught.unplaced = stated - placed_facts;
        let read = placed.iter().rposition(|own| !own.is_empty()).unwrap_or_default();
        let blank =
            runs.iter().zip(&placed[..read]).filter(|(_, own)| own.is_empty()).take(taught.lessons.len());
        for (run, _) in blank {
            taught.add(Excerpt::of(document, run.clone()), &[]);
        }
        taught
    }

    /// Adds a lesson, and says how many of the stated facts found their places in it.
    fn add(&mut self, excerpt: Excerpt, judgements: &[Judgement]) -> usize {
        let mut names = Names::default();
        let mut ranked = Vec::from_iter(judgements);
        ranked.sort_by_key(|one| std::cmp::Reverse(one.teaching));
        let ends = |one: &&Judgement| {
            let is_stated = one.teaching == Teaching::Stated;
            Vec::from_iter(one.arguments.iter().map(|ways| names.individual(&excerpt, ways, is_stated)))
        };
        let ends = Vec::from_iter(ranked.iter().map(ends));
        let (individuals, numbers) = names.placed(&excerpt);

        let mut by_unit = BTreeMap::<(Claim, Option<usize>), Vec<Teaching>>::new();
        let mut placed_facts = 0;
        for (one, ends) in ranked.iter().zip(ends) {
            let ends = Option::<Vec<usize>>::from_iter(ends.into_iter().map(|end| numbers[end?]));
            let (subject, object) = match ends.as_deref() {
                Some(&[only]) => (only, only),
                Some(&[subject, object]) if subject != object => (subject, object),
                _ => continue,
            };
            placed_facts += usize::from(one.teaching == Teaching::Stated);
            let claim = Claim { relation: one.relation.clone(), subject, object };
            by_unit.entry((claim, one.unit)).or_default().push(one.teaching);
        }
        let mut marks = BTreeMap::new();
        for ((claim, _), teachings) in by_unit {
            let is_contradicted =
                teachings.contains(&Teaching::Stated) && teachings.contains(&Teaching::Rejected);
            self.contradicted += usize::from(is_contradicted);
            let own = if is_contradicted { Teaching::Unexamined } else { teachings[0] };
            let mark = marks.entry(claim).or_insert(own);
            *mark = own.max(*mark);
        }
        self.lessons.push(Lesson { excerpt, individuals, marks, is_complete: false });
        placed_facts
    }
}

/// Gives each run the judgements about it. One that cites no unit goes where its ends are nearest, and is unexamined
/// wherever else both are named.
fn by_run(
    document: &Document,
    runs: &[std::ops::Range<usize>],
    judgements: &[Judgement],
) -> Vec<Vec<Judgement>> {
    let mut placed = vec![Vec::new(); runs.len()];
    let mut uncited = Vec::new();
    for one in judgements {
        let Some(unit) = one.unit else {
            uncited.push((one, Vec::new()));
            continue;
        };
        let index = runs.partition_point(|run| run.end <= unit);
        if runs.get(index).is_some_and(|run| run.contains(&unit)) {
            placed[index].push(one.clone());
        }
    }
    if uncited.is_empty() {
        return placed;
    }
    for (index, run) in runs.iter().enumerate() {
        let text = Excerpt::of(document, run.clone()).text;
        let all_letters = letters(&text);
        let mut starts = HashMap::<&str, Option<usize>>::new();
        for (one, distances) in &mut uncited {
            // Most names are in few excerpts, and this first test is far cheaper than finding their place.
            let may_be_there = |way: &str| all_letters.contains(&letters(way));
            let first = |way: &&str| Some(may_be_there(way).then(|| place_of(way, &text))??.as_ptr().addr());
            let mut start = |way| *starts.entry(way).or_insert_with_key(first);
            let ends = one.arguments.iter().map(|ways| ways.iter().find_map(|way| start(way.as_str())));
            if let Some(ends) = Option::<Vec<usize>>::from_iter(ends) {
                distances.push((ends[0].abs_diff(ends[ends.len() - 1]), index));
            }
        }
    }
    for (one, mut distances) in uncited {
        distances.sort_unstable();
        for (rank, (_, index)) in distances.into_iter().enumerate() {
            let teaching = if rank == 0 { one.teaching } else { Teaching::Unexamined };
            placed[index].push(Judgement { teaching, ..one.clone() });
        }
    }
    placed
}

/// The names that a lesson's facts use, as the excerpt writes them.
#[derive(Default)]
struct Names {
    /// Each name, with whether a stated fact first used it, and the individual that it is of.
    spellings: Vec<(String, bool, usize)>,
    individuals: usize,
}

impl Names {
    /// Gives the number of the individual that is written in one of these ways, or `None` if the excerpt has none.
    fn individual(&mut self, excerpt: &Excerpt, ways: &[String], is_stated: bool) -> Option<usize> {
        let found = Vec::from_iter(ways.iter().filter_map(|way| place_of(way, &excerpt.text)));
        let known = |spellings: &[(String, bool, usize)], name: &str| {
            spellings.iter().find(|(own, ..)| own == name).map(|(.., individual)| *individual)
        };
        let individual = known(&self.spellings, found.first()?).unwrap_or(self.individuals);
        self.individuals = self.individuals.max(individual + 1);
        for name in found {
            if known(&self.spellings, name).is_none() {
                self.spellings.push((name.into(), is_stated, individual));
            }
        }
        Some(individual)
    }

    /// Finds each individual's places. No word is in two, and the longer names of stated facts choose first. It also
    /// gives each individual's new number, since those that are left with no place are dropped.
    fn placed(mut self, excerpt: &Excerpt) -> (Vec<Individual>, Vec<Option<usize>>) {
        self.spellings.sort_by_key(|(name, is_stated, _)| std::cmp::Reverse((*is_stated, name.len())));
        let mut is_taken = vec![false; excerpt.words.len()];
        let mut found = vec![Individual::new(); self.individuals];
        for (name, _, individual) in &self.spellings {
            let mut places = occurrences(excerpt, name);
            places.retain(|place| !is_taken[place.clone()].contains(&true));
            // "Sund" in "Sund Ferries" is part of another name, which no fact may have used.
            if places.iter().any(|place| stands_alone(excerpt, place)) || !found[*individual].is_empty() {
                places.retain(|place| stands_alone(excerpt, place));
            } else {
                places.truncate(1);
            }
            for place in places {
                if !is_taken[place.clone()].contains(&true) {
                    is_taken[place.clone()].fill(true);
                    found[*individual].push(place);
                }
            }
        }
        let mut individuals = Vec::new();
        let mut numbers = Vec::new();
        for mut places in found {
            numbers.push((!places.is_empty()).then_some(individuals.len()));
            places.sort_by_key(|place| place.start);
            individuals.extend((!places.is_empty()).then_some(places));
        }
        (individuals, numbers)
    }
}

fn occurrences(excerpt: &Excerpt, name: &str) -> Vec<Place> {
    let length = excerpt::words(name).len();
    let starts = 0..(excerpt.words.len() + 1).saturating_sub(length);
    let places = starts.map(|start| start..start + length);
    places.filter(|place| !place.is_empty() && excerpt.written(place) == name).collect()
}

fn stands_alone(excerpt: &Excerpt, place: &Place) -> bool {
    let is_capitalised = |index: usize| excerpt.word(index).starts_with(char::is_uppercase);
    let goes_on = |index: usize| index < excerpt.words.len() && !excerpt.opens_a_sentence(index);
    let follows_a_name = goes_on(place.start) && goes_on(place.start - 1) && is_capitalised(place.start - 1);
    let precedes_a_name = goes_on(place.end) && is_capitalised(place.end);
    !is_capitalised(place.start) || !follows_a_name && !precedes_a_name
}
