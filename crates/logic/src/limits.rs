//! How large a request may be, and how much work it may cause.

pub use crate::name::NAME_CHARS;
use crate::syntax::read;
pub use crate::syntax::{LINE_BYTES, NESTING};

/// The most bytes in one quote, and so in one sentence or row that is read.
pub const QUOTE_BYTES: usize = 32 * 1024;
/// The most literals in one rule or pattern.
pub const RULE_LITERALS: usize = 64;
/// The most occurrences of variables in one rule.
pub const RULE_VARIABLES: usize = 256;
/// The most names that can be merged into one.
pub const MERGED_NAMES: usize = 32;
/// The most bytes in a name or a value as it is written.
pub const MENTION_BYTES: usize = 1000;
/// The most arguments whose words one citation gives, and the most ways to read one of them.
pub const MENTIONS: usize = 16;
/// The most bytes in the lines of one check, edit or proposal. A check's answer repeats each line several times.
pub const BATCH_BYTES: usize = 4 * 1024 * 1024;
/// The most names, literals and pairs of brackets in the lines of one check, edit or proposal. Each takes some
/// hundreds of bytes while it is checked.
pub const BATCH_VALUES: usize = 500_000;
/// The most stored lines that the check of one line, or one goal of a query, may visit.
pub const WORK: usize = 200_000;
/// The most stored lines that a whole batch may visit. A batch holds up other edits, and cannot be interrupted
/// while it is checked.
pub const BATCH_WORK: usize = 100 * WORK;
/// The most stored lines that one request may hold in memory.
pub const FETCHED_LINES: usize = 400_000;
/// The same for a query. Few that large run at once.
pub const QUERY_LINES: usize = 2 * FETCHED_LINES;
/// The most fetches that one request may make, each depending on the last. A query counts its own as steps.
pub const ROUNDS: usize = 1024;
/// The most steps that one query may take. Each answer to each of its goals is a few, so this bounds its memory too.
pub const INFERENCE_STEPS: usize = 4_000_000;
/// The most conjunctions that a pattern's `or`s may multiply out to.
pub const PATTERN_ALTERNATIVES: usize = 256;
/// The most stored lines that are named beside one answer.
pub const ANSWER_LINES: usize = 100;
/// The number of steps past which a proof's further literals are left unexplained.
pub const PROOF_STEPS: usize = 500;
/// The most literals that a preview asks about on both sides of its edit.
pub const PREVIEW_LITERALS: usize = 5000;
/// The most steps that all of a preview's questions may take. Someone is waiting for it at a row.
pub const PREVIEW_STEPS: usize = INFERENCE_STEPS / 8;
/// The most effects of one kind that a preview lists.
pub const PREVIEW_ITEMS: usize = 20;

/// How full one part of a load is.
#[derive(Debug, Default)]
pub struct PartSize {
    lines: usize,
    bytes: usize,
    values: usize,
}

impl PartSize {
    const LINES: usize = 5000;

    /// Counts one more line into the part.
    pub fn add(&mut self, line: &str) {
        self.lines += 1;
        self.bytes += line.len();
        self.values += values_in(line);
    }

    /// Says whether the part should end. A full part still has room for the few lines that must stay with its last.
    pub fn is_full(&self) -> bool {
        self.lines >= Self::LINES || self.bytes >= BATCH_BYTES / 4 * 3 || self.values >= BATCH_VALUES / 4 * 3
    }
}

/// Counts the values in the lines of a check, an edit or a proposal. The error names the limit that they pass.
pub fn weigh<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
    let within = |what: &str, count: usize, limit: usize| {
        if count > limit {
            return Err(format!(
                "the lines have {count} {what}, and the limit is {limit}; send them in several"
            ));
        }
        Ok(count)
    };
    within("bytes", lines.clone().map(str::len).sum(), BATCH_BYTES)?;
    within("names, literals and brackets", lines.map(values_in).sum(), BATCH_VALUES)
}

/// Applies the limits of [`weigh`], for a caller that has no use for the count.
pub fn admit<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<(), String> {
    if is_surely_light(lines.clone().map(str::len).sum()) { Ok(()) } else { weigh(lines).map(drop) }
}

/// Says whether lines of so many bytes need not be parsed to be counted, since a value takes at least a byte.
pub fn is_surely_light(bytes: usize) -> bool {
    bytes <= BATCH_VALUES
}

/// A check or query needed more work than it is allowed, so it has no answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "this request needs more than the limit of {WORK} steps through stored lines, or {BATCH_WORK} for a batch; \
     narrow the pattern, name a context, or send fewer lines"
)]
pub struct WorkExceeded;

/// Gives what a line counts for against [`BATCH_VALUES`].
fn values_in(line: &str) -> usize {
    read(line).map_or(1, |value| value.walk().count())
}
