//! How large a request may be, and how much work it may cause.

/// Bytes in one line.
pub const LINE_BYTES: usize = 64 * 1024;
/// Bytes in one quote, and so in one sentence or row that is read.
pub const QUOTE_BYTES: usize = 32 * 1024;
/// Brackets open at once. Protobuf decoders stop at 100 nested messages, and a list takes two.
pub const NESTING: usize = 32;
/// Characters in one symbol.
pub const NAME_CHARS: usize = 200;
/// Literals in one rule.
pub const RULE_LITERALS: usize = 64;
/// Variable occurrences in one rule.
pub const RULE_VARIABLES: usize = 256;
/// Names merged into one.
pub const MERGED_NAMES: usize = 32;
/// Bytes in the lines of one check, edit or proposal. A check's answer repeats each line several times.
pub const BATCH_BYTES: usize = 4 * 1024 * 1024;
/// Names, literals and pairs of brackets in those lines. Each takes some hundreds of bytes while it is checked.
pub const BATCH_VALUES: usize = 500_000;
/// Stored lines that one check or query may visit.
pub const WORK: usize = 200_000;
/// The same for all of a batch, which holds up other edits and cannot be interrupted while it is checked.
pub const BATCH_WORK: usize = 100 * WORK;
/// Stored lines that one request may hold in memory.
pub const FETCHED_LINES: usize = 400_000;
/// Fetches that one request may make, each depending on the last.
pub const ROUNDS: usize = 1024;

/// How full one part of a load is.
#[derive(Debug, Default)]
pub struct PartSize {
    lines: usize,
    bytes: usize,
    values: usize,
}

impl PartSize {
    const LINES: usize = 5000;

    pub fn add(&mut self, line: &str) {
        self.lines += 1;
        self.bytes += line.len();
        self.values += values_in(line);
    }

    /// A full part still has room for the few lines that must stay with its last.
    pub fn is_full(&self) -> bool {
        self.lines >= Self::LINES || self.bytes >= BATCH_BYTES / 4 * 3 || self.values >= BATCH_VALUES / 4 * 3
    }
}

/// What a line counts for against [`BATCH_VALUES`].
pub fn values_in(line: &str) -> usize {
    crate::syntax::read(line).map_or(1, |value| value.walk().count())
}

/// How many values the lines of a check, an edit or a proposal hold, or the limit that they pass.
pub fn weigh<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
    let within = |what: &str, count: usize, limit: usize| match count > limit {
        true => Err(format!("the lines have {count} {what}, and the limit is {limit}; send them in several")),
        false => Ok(count),
    };
    within("bytes", lines.clone().map(str::len).sum(), BATCH_BYTES)?;
    within("names, literals and brackets", lines.map(values_in).sum(), BATCH_VALUES)
}

/// The same limits, for a caller that has no use for the count.
pub fn admit<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Result<(), String> {
    match is_surely_light(lines.clone().map(str::len).sum()) {
        true => Ok(()),
        false => weigh(lines).map(drop),
    }
}

/// A value takes at least a byte, so lines that are this short need not be parsed to be counted.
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
