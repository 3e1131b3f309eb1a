//! Page numbers, and the running heads and feet that are repeated from page to page.

use std::collections::{HashMap, HashSet};

use super::Page;
use super::spans::{self, Span, Strip};
use crate::document::omission::{Omission, Omissions};

/// A head or a foot has at most this many lines, and lies within this share of the page's height from its edge.
const MOST_LINES: usize = 4;
const MARGIN: f64 = 0.16;

/// A line at the top or the bottom of a page, with a gap between it and the body.
struct Candidate {
    page: usize,
    text: String,
    spans: Vec<Span>,
}

/// Takes page numbers, heads and feet out of the pages. A head may be the only place where a name stands, so it is
/// given back for the page where it first appears.
pub fn take_running_heads(pages: &mut [Page], body_size: f64, omitted: &mut Omissions) -> Vec<Vec<Span>> {
    let mut candidates = Vec::<Candidate>::new();
    for (place, page) in pages.iter_mut().enumerate() {
        candidates.extend(take_candidates(page, place, body_size));
    }
    let enough = if pages.len() <= 4 { 2 } else { 3 };
    // A number counts the pages if enough of them have one at the same offset from their own place.
    let mut offsets = HashMap::<i64, HashSet<usize>>::new();
    for own in &candidates {
        for number in own.numbers() {
            offsets.entry(number - own.page as i64).or_default().insert(own.page);
        }
    }
    let page_number =
        |own: &Candidate| own.numbers().find(|number| offsets[&(number - own.page as i64)].len() >= enough);
    let words_of = |own: &Candidate| match page_number(own) {
        Some(number) => own.text.replacen(&number.to_string(), "", 1).trim().to_owned(),
        None => own.text.clone(),
    };
    let key = |own: &Candidate| (words_of(own), (own.spans[0].baseline / 6.0).round() as i64);
    let mut repeats = HashMap::<(String, i64), HashSet<usize>>::new();
    for own in &candidates {
        repeats.entry(key(own)).or_default().insert(own.page);
    }
    let mut heads = vec![Vec::new(); pages.len()];
    let mut seen = HashSet::new();
    for own in &candidates {
        let is_repeated = repeats[&key(own)].len() >= enough;
        let is_bare = is_bare_number(&own.text)
            && (page_number(own).is_some()
                || pages.len() < enough
                || own.numbers().eq([own.page as i64 + 1])
                || own.text.contains(char::is_alphabetic));
        // A number that counts the pages stands at one end of a line, which a sentence's seldom does.
        let is_numbered = page_number(own).is_some_and(|number| {
            own.spans.iter().any(|span| is_bare_number(&span.text) && span.text.contains(&number.to_string()))
        });
        if is_bare {
            continue;
        } else if !is_repeated && !is_numbered {
            pages[own.page].spans.extend(own.spans.iter().cloned());
        } else if seen.insert(words_of(own)) {
            let worded = own.spans.iter().filter(|span| !is_bare_number(&span.text));
            heads[own.page].extend(spans::lines(worded.cloned().collect()));
        } else {
            omitted.add(Omission::PageHead, 1);
        }
    }
    heads
}

impl Candidate {
    fn numbers(&self) -> impl Iterator<Item = i64> {
        self.text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u16>).map(i64::from)
    }
}

/// Says whether a line is only a page's number, as `7`, `- 7 -`, `iv` and `Page 7 of 12` are.
fn is_bare_number(line: &str) -> bool {
    let is_roman = line.len() <= 5 && line.chars().all(|c| "ivx".contains(c));
    let mut words = line.split(|c: char| !c.is_alphabetic());
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    is_roman
        || (1..=2).contains(&numbers.count())
            && !line.contains(['.', ',', '%', '$', '€', '£'])
            && words.all(|word| ["", "page", "of"].contains(&word.to_lowercase().as_str()))
}

/// Takes the lines at the page's top and bottom that stand apart from its body.
fn take_candidates(page: &mut Page, place: usize, body_size: f64) -> Vec<Candidate> {
    let mut strips = spans::strips(std::mem::take(&mut page.spans));
    let mut taken = Vec::new();
    let inner = page.bounds.inset((0.0, -MARGIN * page.bounds.height()));
    let is_plain =
        |strip: &Strip| strip.spans.iter().all(|span| span.object.is_none() && span.size < 1.25 * body_size);
    for _edge in ["bottom", "top"] {
        strips.reverse();
        let is_outside = |strip: &&Strip| {
            let is_a_number = matches!(&strip.spans[..], [only] if is_bare_number(&only.text));
            is_plain(strip) && (is_a_number || strip.bounds.y1 < inner.y0 || strip.bounds.y0 > inner.y1)
        };
        let outside = strips.iter().take(MOST_LINES).take_while(is_outside).count();
        let is_before_a_gap = |count: &usize| {
            let (Some(last), Some(next)) = (strips.get(count - 1), strips.get(*count)) else { return false };
            (next.bounds.y0 - last.bounds.y1).max(last.bounds.y0 - next.bounds.y1) > 1.1 * body_size
        };
        taken.extend(strips.drain(..(1..=outside).rfind(is_before_a_gap).unwrap_or(0)));
    }
    page.spans = strips.into_iter().flat_map(|strip| strip.spans).collect();
    let candidate = |strip: Strip| {
        let text = Vec::from_iter(strip.spans.iter().map(|span| span.text.as_str())).join(" ");
        Candidate { page: place, text, spans: strip.spans }
    };
    taken.into_iter().map(candidate).collect()
}
