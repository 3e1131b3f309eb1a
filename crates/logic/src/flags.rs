//! Why a proposed line needs a closer look than a bulk accept gives it.
//!
//! To add a flag, give [`Flag`] a variant. Raise it in [`flags`] if the critic or the reader finds it, or in the reviewer's
//! `rows/grades.rs` if it depends on the row. The compiler then asks for its wording, in `crates/review-client/src/notes.rs`.

use strum::{Display, EnumString, VariantNames};

use crate::name;
use crate::syntax::{Line, Sentence, Strength};

/// A line of the learned reader's is flagged `hesitant` if it is less likely than this.
pub const LEARNED_SURE: f64 = 0.7;

/// A reason to look closely at a row. Rows store it, and the API gives it, as its name in small letters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Flag {
    /// Its words can be read in more than one way, or a name in it may stand for another individual.
    Ambiguous,
    /// It uses a word that the vocabulary lacks.
    Coins,
    /// A stored line says the opposite.
    Contradicts,
    /// It has a correction.
    Corrected,
    /// It is a rule, or a claim about a whole kind.
    General,
    /// Its reader was unsure of it, or some of its sentence's words cast doubt on it.
    Hesitant,
    /// It would refuse any line that contradicts it.
    Monotonic,
    /// The critic refuses it.
    Refused,
    /// It takes a stored line out.
    Removes,
    /// It carries a person's correction from an earlier wording of its sentence.
    Reworded,
    /// Its quote was made out from a picture of a page.
    Scanned,
    /// It has a new individual that may be a known one.
    Similar,
    /// Its period is in doubt, or another line of the same fact disagrees on whether it has ended.
    Timing,
    /// The support check gave no answer.
    Unchecked,
    /// It names a document and has no quote from it.
    Uncited,
    /// It holds a term that its unit does not give.
    Ungrounded,
    /// The model is not sure that the quote says it.
    Unsupported,
    /// Nobody has held its quote against a document.
    Unverified,
    /// It changes the vocabulary.
    Vocabulary,
}

impl Flag {
    /// The name of every flag, in order.
    pub const NAMES: &[&str] = Self::VARIANTS;
    /// No bulk accept takes a row with one of these, even if it asks for that flag.
    pub const NEVER_IN_BULK: [Self; 3] = [Self::General, Self::Refused, Self::Vocabulary];
}

/// What the reader found out about a line by holding it against the text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Doubts {
    pub ungrounded: bool,
    pub hesitant: bool,
    /// It is not clear when it holds.
    pub timing: bool,
    /// Its support is less than its model needs.
    pub unsupported: bool,
    /// The support check was wanted, and gave no answer.
    pub unchecked: bool,
}

/// What the critic and the reader found out about the shape that would be stored.
#[derive(Debug, Clone, Copy, Default)]
pub struct Findings {
    pub already_stored: bool,
    pub ambiguous: bool,
    pub coins: bool,
    pub contradicts: bool,
    pub corrected: bool,
    pub refused: bool,
    pub removes: bool,
    pub has_other_periods: bool,
    pub doubts: Doubts,
}

/// Gives the flags that the findings raise, sorted. A line that is already stored only adds evidence, unless it
/// would change how the sentex is held.
pub fn flags(line: Option<&Line>, found: Findings) -> Vec<Flag> {
    let sentence = line.and_then(|line| Sentence::parse(&line.sentence).ok());
    let vocabulary = match &sentence {
        Some(Sentence::Fact(fact)) => name::is_vocabulary(fact.head()),
        Some(Sentence::Rule(rule)) => {
            rule.concludes().any(|conclusion| name::is_vocabulary(conclusion.head()))
        }
        None => false,
    };
    let new = !found.already_stored;
    let raised = [
        (Flag::Ambiguous, found.ambiguous),
        (Flag::Coins, found.coins),
        (Flag::Contradicts, new && found.contradicts),
        (Flag::Corrected, found.corrected),
        (Flag::Hesitant, found.doubts.hesitant),
        (Flag::Monotonic, line.is_some_and(|line| line.strength() == Ok(Some(Strength::Monotonic)))),
        (Flag::Refused, found.refused),
        (Flag::Removes, found.removes),
        (Flag::Timing, found.doubts.timing || found.has_other_periods),
        (Flag::Unchecked, found.doubts.unchecked),
        (Flag::Ungrounded, found.doubts.ungrounded),
        (Flag::Unsupported, found.doubts.unsupported),
        (Flag::Vocabulary, new && vocabulary),
    ];
    raised.into_iter().filter_map(|(flag, is_raised)| is_raised.then_some(flag)).collect()
}

/// Says whether the line is a rule, or a fact whose subject is a kind, as in `(eats lion meat)`.
pub fn is_general(line: &Line) -> bool {
    match Sentence::parse(&line.sentence) {
        Ok(Sentence::Fact(fact)) => fact.args.first().is_some_and(|term| term.is_symbol(name::is_common)),
        Ok(Sentence::Rule(_)) => true,
        Err(_) => false,
    }
}
