//! The time that a question is about, by its tense and its dates.

use lectern_logic::time::Date;
use lectern_text::english::is_participle;
use lectern_text::stretch::written_words;
use lectern_text::times::named_date;

/// The time that a question is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AskedTime {
    Now,
    At(Date),
    /// "Who chaired it?" wants what has ended, and failing that an event, which holds now.
    Past,
    /// "Who used to chair it?"
    Ended,
    /// "Who has chaired it?"
    SoFar,
    Future,
    /// "When did Ann chair it?"
    Periods,
}

/// Each phrase that gives a time, with the words that can stand in its place. An opening starts with `^`.
const PHRASES: [(&str, &str, AskedTime); 19] = [
    ("^ since when ", "^ ", AskedTime::Periods),
    ("^ until when ", "^ ", AskedTime::Periods),
    ("^ from when ", "^ ", AskedTime::Periods),
    ("^ for how long ", "^ ", AskedTime::Periods),
    ("^ how long ", "^ ", AskedTime::Periods),
    ("^ when will ", "^ does ", AskedTime::Periods),
    ("^ when ", "^ ", AskedTime::Periods),
    (" used to be ", " is ", AskedTime::Ended),
    (" used to ", " ", AskedTime::Ended),
    (" use to ", " ", AskedTime::Ended),
    (" formerly ", " ", AskedTime::Ended),
    (" previously ", " ", AskedTime::Ended),
    (" former ", " ", AskedTime::Ended),
    (" no longer ", " ", AskedTime::Ended),
    (" ever ", " ", AskedTime::SoFar),
    (" still ", " ", AskedTime::Now),
    (" today ", " ", AskedTime::Now),
    (" will be ", " is ", AskedTime::Future),
    (" will ", " does ", AskedTime::Future),
];

/// Gives the time that a question's tense implies.
pub fn tense(question: &str) -> AskedTime {
    let words = Vec::from_iter(
        written_words(question)
            .enumerate()
            .filter(|(at, word)| *at == 0 || word.starts_with(char::is_lowercase))
            .map(|(_, word)| word.to_lowercase()),
    );
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    // In "List the people employed at Acme" and "the people employed by Acme", the participle is no tense.
    let is_an_order = words
        .first()
        .is_some_and(|own| ["list", "name", "show", "give", "count", "find"].contains(&own.as_str()));
    let is_a_past_form = |at: usize| {
        let opens_a_clause =
            at > 0 && ["who", "that", "which", "has", "have"].contains(&words[at - 1].as_str());
        is_participle(&words[at])
            && (opens_a_clause || !is_an_order && words.get(at + 1).is_none_or(|next| next != "by"))
    };
    let has_a_past_form = (0..words.len()).any(is_a_past_form);
    match () {
        () if has(&["will"]) => AskedTime::Future,
        () if has(&["never"]) => AskedTime::SoFar,
        () if has(&["did", "was", "were", "had"]) => AskedTime::Past,
        () if has(&["is", "are", "does", "do"]) || !has_a_past_form => AskedTime::Now,
        () if has(&["has", "have"]) => AskedTime::SoFar,
        () => AskedTime::Past,
    }
}

/// Takes the words that give a time out of a question, if it has any. It fails if its date is impossible or ambiguous.
pub fn without_time(question: &str, today: Date) -> Result<Option<(String, AskedTime)>, String> {
    let (mut rest, mut asked) = (question.to_owned(), None);
    if let Some((bytes, date)) = named_date(question, today, tense(question) == AskedTime::Future) {
        rest.replace_range(bytes, "");
        asked = Some(AskedTime::At(date?));
    }
    rest = format!("^ {} ", Vec::from_iter(rest.trim_matches(['?', ',', ' ']).split_whitespace()).join(" "));
    for (phrase, replacement, time) in PHRASES {
        // Past the first word, a capital shows a name, as in "USA Today".
        let mut plain = rest.clone();
        plain[..rest.ceil_char_boundary("^ W".len())].make_ascii_lowercase();
        if let Some(at) = plain.find(phrase) {
            rest.replace_range(at..at + phrase.len(), replacement);
            asked = asked.or(Some(time));
        }
    }
    Ok(asked.map(|asked| (format!("{}?", rest[1..].trim()), asked)))
}
