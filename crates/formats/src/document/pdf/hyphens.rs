//! Joins a paragraph's lines. The document's other words tell whether a hyphen at a line's end belongs to its word.

use std::collections::HashSet;

use super::direction::is_unspaced;

/// Words and prefixes that English keeps a hyphen after, and that seldom start a longer word at a syllable's end.
const COMPOUND_OPENERS: [&str; 16] = [
    "non", "self", "well", "cross", "half", "long", "short", "high", "low", "full", "third", "vice", "semi",
    "quasi", "all", "ill",
];
/// The words that follow a hyphen which hangs, as in "pre- and post-sale".
const AFTER_A_HANGING_HYPHEN: [&str; 5] = ["and", "or", "to", "und", "oder"];

/// What a document's own words tell about the hyphens at the ends of its lines.
#[derive(Default)]
pub struct Hyphens {
    /// Every word that is not broken, in small letters.
    known: HashSet<String>,
    /// The document's known words show that it breaks lines only at hyphens that were typed.
    keeps_most: bool,
}

impl Hyphens {
    /// Learns the words of all the paragraphs, whose lines are parted by line feeds or form feeds.
    pub fn of<'a>(paragraphs: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut hyphens = Self::default();
        let pairs = |text: &'a str| text.split(['\n', '\x0C']).zip(text.split(['\n', '\x0C']).skip(1));
        let breaks =
            Vec::from_iter(paragraphs.clone().flat_map(pairs).filter_map(|(line, next)| halves(line, next)));
        if breaks.is_empty() {
            return hyphens;
        }
        for text in paragraphs.map(str::to_lowercase) {
            let mut follows_a_break = false;
            for line in text.split(['\n', '\x0C']) {
                let words = line.split(|c| !is_of_a_word(c)).skip(usize::from(follows_a_break));
                for word in words.filter(|word| word.len() > 2 && !word.ends_with('-')) {
                    if !hyphens.known.contains(word) {
                        hyphens.known.insert(word.into());
                    }
                }
                follows_a_break = line.ends_with('-');
            }
        }
        let count = |between| breaks.iter().filter(|(head, tail)| hyphens.has(head, between, tail)).count();
        hyphens.keeps_most = count("-") > count("");
        hyphens
    }

    fn has(&self, head: &str, between: &str, tail: &str) -> bool {
        self.known.contains(&format!("{head}{between}{tail}").to_lowercase())
    }

    /// Adds the next line to the text.
    pub fn join(&self, text: &mut String, next: &str) {
        let last_word = text.rsplit(' ').next().unwrap_or_default();
        let is_left_hanging = |tail: &str| {
            AFTER_A_HANGING_HYPHEN.contains(&tail)
                && next[tail.len()..].starts_with([' ', '/'])
                && next.split(' ').take(3).any(|word| word.contains('-'))
        };
        match halves(text, next) {
            Some((head, tail)) if self.has(head, "", tail) && !self.has(head, "-", tail) => drop(text.pop()),
            Some((_, tail)) if is_left_hanging(tail) => text.push(' '),
            Some((head, tail)) => {
                let is_compound = self.keeps_most
                    || self.has(head, "-", tail)
                    || tail.starts_with(char::is_uppercase) != head.ends_with(char::is_uppercase)
                    || COMPOUND_OPENERS.contains(&head.to_lowercase().as_str()) && tail.len() > 3
                    || self.has(head, "", "") && self.has("", "", tail)
                    || last_word.trim_end_matches('-').contains(['-', '/', '@']);
                if !is_compound {
                    text.pop();
                }
            }
            None if text.ends_with('\u{AD}') => drop(text.pop()),
            None if last_word.len() > 1 && last_word.ends_with(['-', '–', '—']) => {}
            None if text.is_empty() || text.ends_with(is_unspaced) && next.starts_with(is_unspaced) => {}
            None => text.push(' '),
        }
        *text += next;
    }

    /// Joins the lines of a text into one.
    pub fn joined(&self, lines: &str) -> String {
        let mut text = String::with_capacity(lines.len());
        for line in lines.split('\n') {
            self.join(&mut text, line);
        }
        text
    }
}

/// Gives the halves of the word that a hyphen and a line's end part, if there is one.
fn halves<'a>(line: &'a str, next: &'a str) -> Option<(&'a str, &'a str)> {
    let head = line.strip_suffix(['-', '‐'])?.rsplit(|c: char| !c.is_alphabetic()).next()?;
    let tail = next.split(|c: char| !c.is_alphabetic()).next()?;
    (!head.is_empty() && !tail.is_empty()).then_some((head, tail))
}

fn is_of_a_word(letter: char) -> bool {
    letter.is_alphabetic() || letter == '-'
}

#[test]
fn a_broken_word_is_joined_and_a_compound_keeps_its_hyphen() {
    for (set, read) in [
        ("a con-\nsultation", "a consultation"),
        ("GUTEN-\nBERG", "GUTENBERG"),
        ("Carnegie-\nMellon", "Carnegie-Mellon"),
        ("a firm, owned and firm-\nowned", "a firm, owned and firm-owned"),
        ("co-\nowner or co-owner", "co-owner or co-owner"),
        ("a state-of-the-\nart dem-\nand", "a state-of-the-art demand"),
        ("1990-\n1995 -\nand", "1990-1995 - and"),
        ("東京に\n住む", "東京に住む"),
    ] {
        assert_eq!(Hyphens::of([set].into_iter()).joined(set), read);
    }
}
