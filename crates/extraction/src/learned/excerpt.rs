//! What the encoder reads at once: some units of one section, with their surroundings, cut into words.

use std::ops::Range;

use lectern_logic::limits::QUOTE_BYTES;
use lectern_text::document::{Document, Unit};
use lectern_text::flow::one_line;
use lectern_text::outline::BlockKind;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// An excerpt's units hold about this many words and marks, which fill the window of most encoders.
const USUAL_WORDS: usize = 420;
/// They also hold about this many names at the most, since every two are scored.
const USUAL_NAMES: usize = 64;
/// Where there are no capitals or spaces to go by, a name is expected in every so many characters.
const CHARACTERS_TO_A_NAME: usize = 10;
/// A longer unit is not read, since attention grows with the square of the words.
pub(crate) const MOST_WORDS: usize = 800;
/// The most words that are added to the units, to say what they are about.
const CONTEXT_WORDS: usize = 200;
/// The most units in an excerpt. A fact's two ends are never further apart, unless one is in its section's opening.
pub(crate) const MOST_UNITS: usize = 48;

/// One place where something is named, as a range of an excerpt's words.
pub type Place = Range<usize>;
/// All the places where one individual or value is named, in order. The first gives its name.
pub type Individual = Vec<Place>;

/// A text for the encoder, which knows the unit that each of its words came from.
#[derive(Debug, Clone, Default)]
pub struct Excerpt {
    pub text: String,
    pub words: Vec<Word>,
    /// The unit that each sentence is, or `None` for one that only surrounds the units.
    sentences: Vec<Option<usize>>,
}

/// A run of letters and digits, or any other single character that is not blank.
#[derive(Debug, Clone)]
pub struct Word {
    pub bytes: Range<usize>,
    /// Which of the excerpt's sentences it is in.
    pub sentence: usize,
}

impl Excerpt {
    /// Puts the units after their surroundings. If they start in the middle of a section, its opening comes before
    /// them, since that often names what the section is about.
    pub fn of(document: &Document, units: Range<usize>) -> Self {
        let mut excerpt = Self::default();
        let mut room = CONTEXT_WORDS;
        let mut last_block = None;
        let own = &document.units[units.clone()];
        for unit in own {
            let start = own[0].span.start;
            let before = document.surroundings(unit).into_iter();
            let before = before.filter(|around| around.span.as_ref().is_none_or(|span| span.start < start));
            let mut context = Vec::from_iter(before.map(|around| one_line(&around.text)));
            if unit.index == units.start {
                context.extend(opening(document, unit).map(|opening| one_line(opening.text)));
            }
            for text in context {
                let length = words(&text).len();
                if length <= room && !excerpt.text.lines().any(|line| line == text) {
                    room -= length;
                    excerpt.add('\n', &text, None);
                    last_block = None;
                }
            }
            let gap = if last_block == Some(unit.block) { ' ' } else { '\n' };
            excerpt.add(gap, &one_line(unit.text), Some(unit.index));
            last_block = Some(unit.block);
        }
        excerpt
    }

    fn add(&mut self, gap: char, text: &str, unit: Option<usize>) {
        if !self.text.is_empty() {
            self.text.push(gap);
        }
        let (start, sentence) = (self.text.len(), self.sentences.len());
        let word = |bytes: Range<usize>| Word { bytes: start + bytes.start..start + bytes.end, sentence };
        self.words.extend(words(text).into_iter().map(word));
        self.text += text;
        self.sentences.push(unit);
    }

    /// Counts the runs of words that start with a capital or a digit, as a cheap guess at how many names it has.
    pub fn likely_names(&self) -> usize {
        likely_names(&self.text)
    }

    /// Gives the text of one word.
    pub fn word(&self, index: usize) -> &str {
        &self.text[self.words[index].bytes.clone()]
    }

    /// Gives the text from the first word of a place to its last.
    pub fn written(&self, place: &Place) -> &str {
        &self.text[self.words[place.start].bytes.start..self.words[place.end - 1].bytes.end]
    }

    /// Says which sentence a place is in.
    pub fn sentence(&self, place: &Place) -> usize {
        self.words[place.start].sentence
    }

    /// Says whether the word is the first of its sentence.
    pub fn opens_a_sentence(&self, index: usize) -> bool {
        index == 0 || self.words[index - 1].sentence != self.words[index].sentence
    }

    /// Gives the place of each individual at which the two are nearest to one another.
    pub fn nearest<'p>(&self, subject: &'p Individual, object: &'p Individual) -> [&'p Place; 2] {
        let pairs = subject.iter().flat_map(|own| object.iter().map(move |other| [own, other]));
        let distance = |[own, other]: &[&Place; 2]| {
            let is_only_context = self.unit_of([own, other]).is_none();
            (
                is_only_context,
                self.sentence(own).abs_diff(self.sentence(other)),
                own.start.abs_diff(other.start),
            )
        };
        pairs.min_by_key(distance).unwrap_or([&subject[0], &object[0]])
    }

    /// Gives the unit that a fact about these two places cites, which is the later one. It gives `None` if both are
    /// only in the surroundings, which another excerpt reads.
    pub fn unit_of(&self, places: [&Place; 2]) -> Option<usize> {
        places.into_iter().filter_map(|place| self.sentences[self.sentence(place)]).max()
    }

    /// Lists the units that may state a fact about these two: where they are nearest, and then any other that names both.
    pub fn units_about(&self, subject: &Individual, object: &Individual) -> Vec<usize> {
        let mut units = Vec::from_iter(self.unit_of(self.nearest(subject, object)));
        for sentence in subject.iter().map(|place| self.sentence(place)) {
            let names_both = object.iter().any(|place| self.sentence(place) == sentence);
            let another = self.sentences[sentence].filter(|unit| names_both && !units.contains(unit));
            units.extend(another);
        }
        units
    }
}

/// Cuts a document's units into the runs that make its excerpts. None runs on into another section, and a table's row
/// or a field stands alone.
pub fn cut(document: &Document) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let (mut length, mut names) = (0, 0);
    for unit in &document.units {
        let own_length =
            if is_too_long(unit) || unit.is_tabular() { MOST_WORDS } else { words(unit.text).len() };
        let own_names = likely_names(unit.text);
        (length, names) = (length + own_length, names + own_names);
        let has_room = |run: &&mut Range<usize>| {
            let is_same_section = document.section(&document.units[run.start]) == document.section(unit);
            is_same_section && length <= USUAL_WORDS && names <= USUAL_NAMES && run.len() < MOST_UNITS
        };
        match runs.last_mut().filter(has_room) {
            Some(run) => run.end += 1,
            None => {
                runs.push(unit.index..unit.index + 1);
                (length, names) = (own_length, own_names);
            }
        }
    }
    runs
}

fn likely_names(text: &str) -> usize {
    let starts_one = |word: &str| word.starts_with(|c: char| c.is_uppercase() || c.is_numeric());
    let marks = Vec::from_iter(text.split_whitespace().map(starts_one));
    let unspaced = text.chars().filter(|c| has_no_spaces(*c)).count();
    marks.chunk_by(|a, b| a == b).filter(|run| run[0]).count() + unspaced / CHARACTERS_TO_A_NAME
}

/// Says whether the unit is more than the encoder reads. Such a unit is always a run by itself.
pub(crate) fn is_too_long(unit: &Unit) -> bool {
    unit.text.len() > QUOTE_BYTES || words(unit.text).len() > MOST_WORDS
}

/// Gives the sentence that opens the unit's section, if that is an earlier one.
pub(crate) fn opening<'d>(document: &'d Document, unit: &Unit) -> Option<&'d Unit<'d>> {
    let start = document.section(unit).map_or(0, |heading| document.blocks[heading].span.end);
    document.unit_at(start).filter(|first| first.index < unit.index && first.kind == BlockKind::Paragraph)
}

/// Finds the words and marks of a text. In a script that has no spaces, each character is a word.
pub(super) fn words(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut is_in_a_run = false;
    for (start, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let makes_runs = c.is_alphanumeric() && !has_no_spaces(c);
        match found.last_mut().filter(|last| last.end == start) {
            Some(last) if is_combining_mark(c) || is_in_a_run && makes_runs => last.end += c.len_utf8(),
            _ => {
                found.push(start..start + c.len_utf8());
                is_in_a_run = makes_runs;
            }
        }
    }
    found
}

fn has_no_spaces(c: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    !c.is_ascii() && matches!(c.script(), Han | Hiragana | Katakana | Khmer | Lao | Myanmar | Thai)
}
