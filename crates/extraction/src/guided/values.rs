//! Cutting the words of a cell or an item into values, and the asides that follow them.

use lectern_logic::words::words;
use lectern_text::english::is_plural;
use lectern_text::values::{Conventions, readings};

/// More words than this are prose, which may state facts of its own.
pub const VALUE_WORDS: usize = 8;
/// More words than this are a title, to which anything in brackets belongs.
const NAME_WORDS: usize = 4;
/// What sets off an aside from the value before it, as in "Ann Lind (on leave)".
const ASIDES: [&str; 7] = [" (", " <", " [", " @", " - ", " – ", " — "];
/// What people write where there is no value.
const PLACEHOLDERS: [&str; 9] = ["none", "null", "nil", "n/a", "tbd", "tba", "tbc", "unknown", "unspecified"];
/// In an aside, these words say that the value does not hold, or not now, or not for certain.
const QUALIFIERS: &str = "not no never former formerly previously until till past emeritus retired removed deprecated \
                          planned proposed pending future maybe perhaps probably possibly unconfirmed if unless";

/// Cuts the text under a label into its values. A comma also stands inside one value, as in "Sund, Norway".
/// So it parts values only under a plural label, or where the pieces are many or are alike in a way that the
/// parts of a name are not.
pub fn several<'a>(label: &str, text: &'a str) -> Vec<&'a str> {
    let pieces = cut_at(text, &[',']);
    let is_plural = is_plural(&label.to_lowercase());
    let all = |is_so: fn(&str) -> bool| pieces.iter().all(|piece| is_so(piece));
    let are_alike = all(|piece| piece.ends_with(')'))
        || all(|piece| !piece.starts_with(char::is_uppercase) && !piece.contains(' '));
    let is_one_value = !readings(text, "", Conventions::default()).is_empty()
        || pieces.iter().skip(1).any(|piece| is_short_form(piece));
    let mut values = match cut_at(text, &[';']) {
        listed if listed.len() > 1 => listed,
        _ if !is_one_value && (is_plural || pieces.len() > 2 || are_alike) => pieces,
        _ => vec![text],
    };
    if is_plural || values.len() > 1 {
        values = values.into_iter().flat_map(last_two).collect();
    }
    if values.iter().any(|value| word_count(apart(value).0) > VALUE_WORDS) { vec![text] } else { values }
}

/// Gives the values of a list item with no label of its own, and the rest of its words. After a comma there
/// usually comes something about the value, as in "Ann Lind, Sales", unless the item lists like things or is
/// a firm's name.
pub fn of_item(text: &str) -> (Vec<&str>, &str) {
    let (whole, aside) = apart(text);
    let pieces = cut_at(whole, &[',', ';']);
    let Some((first, later)) = pieces.split_first() else { return (Vec::new(), aside) };
    if word_count(first) > VALUE_WORDS {
        return (vec![text], text);
    }
    let listed = Vec::from_iter(pieces.iter().copied().flat_map(last_two));
    let are_alike = listed.iter().all(|value| word_count(value) == word_count(first));
    match later {
        [.., last] if are_alike && last.contains("and ") => (listed, aside),
        [last] if is_short_form(last) || word_count(first) == 1 && last.contains(" & ") => {
            (vec![whole], aside)
        }
        _ => (vec![first.trim_end_matches('.')], text.split_once(first).map_or("", |(_, rest)| rest)),
    }
}

/// Splits a piece into its value and the aside that follows it.
pub fn apart(piece: &str) -> (&str, &str) {
    let end = ASIDES.iter().filter_map(|mark| piece.find(mark)).min().unwrap_or(piece.len());
    (piece[..end].trim_end_matches([',', ' ']), piece[end..].trim())
}

/// Gives the subject that a row's key or a parent item names, and the aside that follows it.
pub fn subject(text: &str) -> (&str, &str) {
    let target = text.rfind(" (").filter(|start| text.ends_with(')') && text[*start..].contains("://"));
    let end = match apart(text).0 {
        name if word_count(name) <= NAME_WORDS => name.len(),
        _ => target.unwrap_or(text.len()),
    };
    (&text[..end], text[end..].trim())
}

/// Counts the runs of characters between spaces.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Says whether the value only fills a gap, as "TBD" and "-" do.
pub fn is_placeholder(value: &str) -> bool {
    let bare = value.trim_matches(|c: char| !c.is_alphanumeric());
    bare.is_empty() || PLACEHOLDERS.iter().any(|placeholder| bare.eq_ignore_ascii_case(placeholder))
}

/// Says whether a row under this key sums up the others, which it does unless it is about a firm of that
/// name.
pub fn is_a_total(key: &str) -> bool {
    let totals = ["total", "totals", "subtotal", "grand total", "sum", "average"];
    totals.iter().any(|total| key.trim_end_matches(':').eq_ignore_ascii_case(total))
}

/// Says whether the aside casts doubt on its value, as "(until May)" does.
pub fn qualifies(aside: &str) -> bool {
    let mut said = aside.split_whitespace().filter(|word| !word.contains("://"));
    let is_qualifier =
        |word: &str| QUALIFIERS.split(' ').any(|qualifier| word.eq_ignore_ascii_case(qualifier));
    said.any(|text| words(text).into_iter().any(|word| is_qualifier(&text[word.bytes])))
}

/// Cuts at the marks that are outside any brackets, and not inside a number.
fn cut_at<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    let (mut depth, mut start, mut pieces) = (0_usize, 0, Vec::new());
    let is_digit = |c: char| c.is_ascii_digit();
    for (place, c) in text.char_indices() {
        match c {
            '(' | '[' | '<' => depth += 1,
            ')' | ']' | '>' => depth = depth.saturating_sub(1),
            ',' if text[..place].ends_with(is_digit) && text[place + 1..].starts_with(is_digit) => {}
            _ if depth == 0 && marks.contains(&c) => {
                pieces.push(&text[start..place]);
                start = place + c.len_utf8();
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// Says whether the piece is an abbreviation, as "Inc." and "D.C." are. What stands before the comma is then
/// part of the same name.
fn is_short_form(piece: &str) -> bool {
    piece.ends_with('.') && piece.chars().count() <= 5 && piece.starts_with(char::is_uppercase)
}

/// Cuts a piece of a list at "and", which joins the last two values.
fn last_two(piece: &str) -> Vec<&str> {
    match piece.strip_prefix("and ") {
        Some(last) => vec![last],
        None if piece.contains('(') => vec![piece],
        None => piece.split(" and ").collect(),
    }
}
