//! Undoes what setting a text on pages added to it: page numbers, and words broken at a line's end.

use std::collections::{HashMap, HashSet};

/// Fewer pages that count upwards could be a coincidence.
const NUMBERED_PAGES: usize = 3;
const RUNNING_HEAD_CHARS: usize = 80;

/// Drops bare page numbers. One that comes with words could be content, so it becomes a paragraph of its own.
pub fn remove_page_numbers(pages: &mut [String]) {
    let mut votes = HashMap::new();
    for (index, page) in pages.iter().enumerate() {
        let edges = page.lines().next().into_iter().chain(page.lines().last());
        for offset in HashSet::<_>::from_iter(edges.flat_map(numbers).map(|number| number - index as i64)) {
            *votes.entry(offset).or_insert(0) += 1;
        }
    }
    let winner = votes.into_iter().max_by_key(|&(offset, count)| (count, offset));
    let Some((offset, _)) = winner.filter(|&(_, count)| count >= NUMBERED_PAGES) else { return };
    for (index, page) in pages.iter_mut().enumerate() {
        let is_numbered = |line: &str| numbers(line).any(|number| number == index as i64 + offset);
        let (first, below) = page.split_once('\n').unwrap_or((page, ""));
        let (above, last) = page.rsplit_once('\n').unwrap_or(("", page));
        *page = if is_numbered(last) && is_bare(last) {
            above.trim_end().into()
        } else if is_numbered(first) && is_bare(first) {
            below.trim_start().into()
        } else if is_numbered(first) && below.starts_with('\n') {
            format!("\n{page}")
        } else if is_numbered(last) && above.ends_with('\n') {
            format!("{page}\n")
        } else {
            continue;
        };
    }
}

fn numbers(line: &str) -> impl Iterator<Item = i64> {
    let short = if line.chars().count() <= RUNNING_HEAD_CHARS { line } else { "" };
    short.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>).map(i64::from)
}

/// As `7`, `- 7 -` and `Page 7 of 12` are.
fn is_bare(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    numbers(line).count() <= 2 && words.all(|word| ["", "page", "of"].contains(&word.to_lowercase().as_str()))
}

/// The document's other words tell whether the hyphen belongs to the word.
pub fn join_broken_words(text: &str) -> String {
    let lower = text.to_lowercase();
    let whole_words = lower.split(|c: char| !c.is_alphabetic() && !matches!(c, '-' | '\n'));
    let known: HashSet<_> = whole_words
        .flat_map(|run| run.split("-\n").enumerate())
        .flat_map(|(piece, run)| run.split('\n').skip(piece.min(1)))
        .collect();
    let mut pieces = text.split("-\n");
    let mut joined = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_break = |c: char| !c.is_alphabetic();
        let (head, tail) = (joined.rsplit(is_break).next(), piece.split(is_break).next());
        let (head, tail) = (head.unwrap_or_default().to_lowercase(), tail.unwrap_or_default());
        let has = |between: &str| known.contains(format!("{head}{between}{tail}").to_lowercase().as_str());
        let is_compound = || tail.starts_with(char::is_uppercase) || has("-") || known.contains(tail);
        joined += match () {
            () if head.is_empty() || tail.is_empty() => "-\n",
            () if !has("") && is_compound() => "-",
            () => "",
        };
        joined += piece;
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unnumbered<const N: usize>(pages: [&str; N]) -> [String; N] {
        let mut pages = pages.map(String::from);
        remove_page_numbers(&mut pages);
        pages
    }

    #[test]
    fn only_numbers_that_count_the_pages_are_dropped() {
        assert_eq!(
            unnumbered([
                "Ann works\n\n- 4 -",
                "5\n\nfor Acme.\n12",
                "Bo left.\nPage 6 of 9",
                "7 Staff\n\nCy came."
            ]),
            ["Ann works", "for Acme.\n12", "Bo left.", "\n7 Staff\n\nCy came."]
        );
        let totals = ["Total\n40", "Total\n41", "Total\n7"];
        assert_eq!(unnumbered(totals), totals);
    }

    #[test]
    fn a_broken_word_is_joined_and_a_compound_keeps_its_hyphen() {
        for (set, read) in [
            ("a con-\nsultation", "a consultation"),
            ("GUTEN-\nBERG, or Gutenberg", "GUTENBERG, or Gutenberg"),
            ("Carnegie-\nMellon", "Carnegie-Mellon"),
            ("well-\nknown, and known", "well-known, and known"),
            ("co-\nowner or co-owner", "co-owner or co-owner"),
            ("1990-\n1995 -\nand", "1990-\n1995 -\nand"),
        ] {
            assert_eq!(join_broken_words(set), read);
        }
    }
}
