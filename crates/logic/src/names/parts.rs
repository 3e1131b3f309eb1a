//! A written name cut into the parts that names are compared by.

use super::spelling::{ending, folded};
use crate::name::{is_digit, is_name_char};

/// A longer text is no name, and only its start is compared.
const MOST_WORDS: usize = 16;
/// An acronym within a name stands for at most so many words.
const ACRONYM_WORDS: usize = 4;
/// These words join the others, and are left out of acronyms and of word order.
const JOINERS: &str = "the of and for on in at to a an de del der des du di da la le van von bin al el y";
const TITLES: &str = "mr mrs ms mx miss dr prof professor sir dame";
/// These end a firm's name, and are often left off.
const LEGAL_FORMS: &str = "inc incorporated corp corporation co company ltd limited llc llp lp plc gmbh ag kg sa sas \
                           sarl srl spa bv nv ab as asa oy oyj aps pty pvt kk";
/// These tell one bearer of a name from another, as a number does.
const GENERATIONS: &str = "jr sr ii iii iv vi vii viii ix xi xii xiii xiv xv xvi";
/// These make a place or a body of a name, so a name that has one is no person's.
const KINDS: &str = "new old north south east west northern southern eastern western central upper lower great \
    greater little united national international royal federal general grand san santa saint st los las fort port \
    mount lake river sea ocean gulf bay cape island islands valley mountain mountains hill hills creek falls forest \
    park beach street road avenue square bridge station airport railway line highway city town village township \
    county district province region state states kingdom republic empire university college school academy institute \
    museum library hospital church cathedral temple palace castle hall house centre center theatre theater stadium \
    bank group team club party union league association society council committee commission court department \
    ministry office agency board service army navy force division war cup award awards prize games championship \
    championships festival show series project records press news times systems";

/// A name's words, and what sort of name they make.
pub struct Parts {
    /// The words as they are written, less any article, title or legal form.
    pub written: Vec<String>,
    /// The same in lower case, with no accents.
    pub words: Vec<String>,
    /// The letters of the whole name, with its legal form.
    pub letters: String,
    /// Its numbers, versions and closing signs, in which two names of one thing never differ.
    pub numbers: Vec<String>,
    /// The first letter of each capitalised word, with those of its legal form.
    capitals: String,
}

impl Parts {
    pub fn of(name: &str) -> Self {
        let pieces = name.split(|c: char| !is_name_char(c) && !matches!(c, '\'' | '’'));
        let plain = |piece: &str| String::from_iter(piece.chars().filter(|c| is_name_char(*c)));
        let mut written = Vec::from_iter(pieces.map(plain).filter(|word| !word.is_empty()).take(MOST_WORDS));
        // The letters of "U.S." and "S.A." are one word.
        let initials = written.iter().rev().take_while(|word| is_initial(word)).count();
        if initials > 1 {
            let joined = written.split_off(written.len() - initials).concat();
            written.push(joined);
        }
        let mut words = Vec::from_iter(written.iter().map(|word| folded(word)));
        if words.len() > 1 && words[0] == "the" {
            written.remove(0);
            words.remove(0);
        }
        let letters = words.concat();
        if words.len() > 1 && is_among(TITLES, &words[0]) {
            written.remove(0);
            words.remove(0);
        }
        let all_initials = String::from_iter(
            written.iter().filter_map(|word| word.chars().next()).filter(|c| !c.is_lowercase()),
        );
        // "AS" ends a firm's name, and "As" a person's.
        let is_legal_form =
            |written: &str, word: &str| is_among(LEGAL_FORMS, word) && !["As", "Sa"].contains(&written);
        while words.len() > 1 && is_legal_form(&written[words.len() - 1], &words[words.len() - 1]) {
            written.pop();
            words.pop();
        }
        let figures =
            words.iter().flat_map(|word| word.split(|c| !is_digit(c))).filter(|run| !run.is_empty());
        let generations = words.iter().skip(1).map(String::as_str).filter(|word| is_among(GENERATIONS, word));
        let mut numbers = Vec::from_iter(figures.chain(generations).map(str::to_owned));
        numbers.extend(Some(ending(name).replace(['\'', 's'], "")).filter(|signs| !signs.is_empty()));
        Self { written, words, letters, numbers, capitals: folded(&all_initials) }
    }

    /// Gives the words that are not only there to join others.
    pub fn content(&self) -> Vec<&str> {
        let all = self.words.iter().map(String::as_str);
        let kept = Vec::from_iter(all.clone().filter(|word| word.len() == 1 || !is_among(JOINERS, word)));
        if kept.is_empty() { all.collect() } else { kept }
    }

    /// Gives the ways to make an acronym of it: from the words that matter, from those with a capital, and from all.
    pub fn initials(&self) -> [String; 3] {
        let first = |word: &str| word.chars().next();
        let of_all = self.words.iter().filter_map(|word| first(word)).collect();
        [self.content().into_iter().filter_map(first).collect(), self.capitals.clone(), of_all]
    }

    /// Gives its words with its first few, or its last few, as an acronym: "Audit Working Group" gives "audit" and "wg".
    pub fn contractions(&self) -> Vec<(Vec<&str>, String)> {
        let words = self.content();
        let mut found = Vec::new();
        for length in 2..words.len().min(ACRONYM_WORDS + 1) {
            let (first, after) = words.split_at(length);
            let (before, last) = words.split_at(words.len() - length);
            for (kept, shortened) in [(after, first), (before, last)] {
                found
                    .push((kept.to_vec(), shortened.iter().filter_map(|word| word.chars().next()).collect()));
            }
        }
        found
    }

    /// Gives its letters, if it is one word in capitals.
    pub fn as_acronym(&self) -> Option<&str> {
        let [word] = &self.written[..] else { return None };
        let capitals = word.strip_suffix('s').unwrap_or(word);
        let is_acronym = capitals.chars().count() > 1 && capitals.chars().all(char::is_uppercase);
        is_acronym.then(|| &self.words[0][..self.words[0].len() - (word.len() - capitals.len())])
    }

    /// Says whether it could be a person's: a few capitalised words, none of which makes it a place or a body.
    pub fn may_be_personal(&self) -> bool {
        let is_a_given_name = |(written, word): (&String, &String)| {
            let is_particle = is_among(JOINERS, word) && !is_among("the of and for on in at to", word);
            let is_capitalised = written.starts_with(char::is_uppercase)
                && (written.chars().count() == 1 || written.contains(char::is_lowercase));
            is_particle || is_capitalised && !is_among(KINDS, word) && !is_among(JOINERS, word)
        };
        // A surname may be any word, such as Hall, once a whole given name stands before it.
        let given = self.written.iter().zip(&self.words).take(self.words.len().saturating_sub(1));
        let ends_in_a_name = self.written.last().is_some_and(|last| last.starts_with(char::is_uppercase));
        (2..=5).contains(&self.words.len()) && ends_in_a_name && given.into_iter().all(is_a_given_name)
    }

    /// Says whether its last word says what kind of thing it is, as in "Harbour Board".
    pub fn ends_in_a_kind(&self) -> bool {
        self.words.last().is_some_and(|last| is_among(KINDS, last))
    }
}

fn is_initial(word: &str) -> bool {
    word.chars().count() == 1 && word.starts_with(char::is_uppercase)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
