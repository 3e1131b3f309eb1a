//! The little English that questions and sentences need: which words carry no meaning, and a word's forms.

use std::collections::BTreeSet;

/// The prepositions that a relation's name may end in.
pub const PREPOSITIONS: [&str; 12] =
    ["of", "in", "on", "at", "to", "for", "by", "with", "from", "as", "after", "within"];

/// Says whether the word is one of [`PREPOSITIONS`]. Like most tests here, it expects lower case.
pub fn is_preposition(word: &str) -> bool {
    PREPOSITIONS.contains(&word)
}

/// Says whether the word is "a", "an" or "the".
pub fn is_article(word: &str) -> bool {
    among("a an the", word)
}

/// Says whether the word is a form of "be", such as "was".
pub fn is_be(word: &str) -> bool {
    among("is are was were be been being", word)
}

/// Says whether the word is "has", "have" or "had".
pub fn is_have(word: &str) -> bool {
    among("has have had", word)
}

/// Says whether the word is the full name of a month, in any case.
pub fn is_month(word: &str) -> bool {
    let months = "january february march april may june july august september october november december";
    among(months, &word.to_lowercase())
}

/// Says whether the word is a verb that can open a question, such as "is", "did" or "can".
pub fn is_auxiliary(word: &str) -> bool {
    is_be(word) || is_have(word) || among("do does did can could will would should must may might", word)
}

/// Says whether a question can lose the word and still ask the same.
pub fn is_filler(word: &str) -> bool {
    is_article(word)
        || is_be(word)
        || is_have(word)
        || among("do does did please currently now exactly actually really there its his her their any", word)
}

/// Says whether the word is one that no vocabulary is expected to have. Unlike a filler, it may change what is asked,
/// as "not" does.
pub fn is_stop_word(word: &str) -> bool {
    const WORDS: &str = "
        about above across again against ago all almost along already also although always am among and another anybody
        anyone anything anywhere around away back because before behind being below beside besides best better between
        both but cannot come comes compare compared comparison could define definition describe differ difference
        differences different differs doing done down during each either else enough even ever every everybody everyone
        everything exist exists explain far few find first get gets give go goes going gone got happen happened happens
        having he hello here hers herself hi him himself how however i if into it itself just kind kinds know known last
        least less let like list long longer lot made make makes many me mean meaning means meant mine more most much my
        myself name named names near need needed needs neither never next no nobody none nor not nothing occur occurred
        off often ok okay once one only onto or other others ought our ours out over per quite rather related relationship
        same say says see shall she show since so some somebody someone something sometimes somewhere soon sort still
        such take taken takes tell term than thank thanks that theirs them themselves then these they thing things this
        those though through till too took toward towards true type types under unless until up upon us use used uses
        using versus very via vs want way we well what whatever when whenever where whether which while who whoever whom
        whose why without word yes yet you your yours
        day days month months year years";
    is_filler(word)
        || is_auxiliary(word)
        || is_preposition(word)
        || is_month(word)
        || word.contains("n't")
        || among(WORDS, word.split('\'').next().unwrap_or(word))
}

/// Says whether the two may be forms of one word, as "teaches" and "taught" are.
pub fn is_same_word(a: &str, b: &str) -> bool {
    !bases(a).is_disjoint(&bases(b))
}

/// Gives the forms that the word may have in a name or label. Some are not words, and find nothing.
pub fn forms(word: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for base in bases(word) {
        let (stem, plural) = match base.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o'])) {
            Some(stem) => (format!("{stem}i"), format!("{stem}ies")),
            None if base.ends_with(['s', 'x', 'h']) => (base.clone(), format!("{base}es")),
            None => (base.trim_end_matches('e').to_owned(), format!("{base}s")),
        };
        found.extend(irregular_forms(&base).map(str::to_owned));
        found.extend([format!("{stem}ed"), plural, base]);
    }
    found
}

/// Says whether the two differ at most in number, as "cause" and "causes" do, and "cause" and "caused" do not.
pub fn is_same_noun(a: &str, b: &str) -> bool {
    let one = |word: &str| {
        word.strip_suffix("children").map(|rest| format!("{rest}child")).or_else(|| singular(word))
    };
    a == b || one(a).is_some_and(|one| one == b) || one(b).is_some_and(|one| one == a)
}

/// Says whether the word looks like "founded" or "written". "Run" does too, and the words around it must decide.
pub fn is_participle(word: &str) -> bool {
    let is_irregular = || word != "children" && irregular_forms(word).skip(1).any(|form| form == word);
    word.ends_with("ed") && !word.ends_with("eed") || among("born run set put cut", word) || is_irregular()
}

/// Says whether the noun ends as a plural does: "ships" does, and "glass" and "bus" do not.
pub fn is_plural(noun: &str) -> bool {
    noun.ends_with('s') && !["ss", "us", "sis"].iter().any(|ending| noun.ends_with(ending))
}

/// Says whether the word may be a verb such as "runs", which ends as a plural noun does.
pub fn is_third_person(word: &str) -> bool {
    is_plural(word)
}

/// Gives the singular of a lower-case word, if it looks like a plural.
pub fn singular(word: &str) -> Option<String> {
    if let Some(stem) = word.strip_suffix("ies").filter(|stem| stem.ends_with(|c| !"aeiou".contains(c))) {
        return Some(format!("{stem}y"));
    }
    if ["ches", "shes", "sses", "xes", "zes"].iter().any(|ending| word.ends_with(ending)) {
        return word.strip_suffix("es").map(str::to_owned);
    }
    word.strip_suffix('s').filter(|stem| stem.ends_with(|c| c != 's')).map(str::to_owned)
}

/// Gives the word, and whatever it may be an inflection of.
fn bases(word: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::from([word.to_owned()]);
    found.extend(singular(word));
    if let Some(stem) = word.strip_suffix("ed").or(word.strip_suffix("ing")).filter(|stem| stem.len() > 1) {
        found.extend([stem.to_owned(), format!("{stem}e")]);
        found.extend(stem.strip_suffix('i').map(|stem| format!("{stem}y")));
        let mut letters = stem.chars();
        if letters.next_back().is_some_and(|last| letters.as_str().ends_with(last)) {
            found.insert(letters.as_str().into());
        }
    }
    found.extend(irregular_forms(word).next().map(str::to_owned));
    found
}

/// Gives every form of an irregular word, its base first. A regular word has none.
fn irregular_forms(word: &str) -> impl Iterator<Item = &'static str> {
    let entry: Option<&'static str> = IRREGULAR.into_iter().find(|forms| among(forms, word));
    entry.unwrap_or_default().split_whitespace()
}

fn among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// Each entry is a word, and then its irregular forms.
const IRREGULAR: [&str; 34] = [
    "beat beaten",
    "begin began begun",
    "bring brought",
    "build built",
    "buy bought",
    "catch caught",
    "child children",
    "choose chose chosen",
    "draw drew drawn",
    "drive drove driven",
    "eat ate eaten",
    "feed fed",
    "fly flew flown",
    "give gave given",
    "grow grew grown",
    "have has had",
    "hold held",
    "keep kept",
    "know knew known",
    "lead led",
    "lend lent",
    "make made",
    "meet met",
    "pay paid",
    "run ran",
    "see saw seen",
    "sell sold",
    "send sent",
    "sing sang sung",
    "speak spoke spoken",
    "take took taken",
    "teach taught",
    "win won",
    "write wrote written",
];
