//! The text layer of a PDF, a page at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use unicode_normalization::UnicodeNormalization;

use super::glyphs::read_page;
use super::prose::Omission;
use super::typesetting::{join_broken_words, remove_page_numbers};
use super::{Document, DocumentError};

const PAGES_NAMED: usize = 20;

pub fn extract(bytes: &[u8], remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let is_locked = || bytes.windows(8).any(|window| window == b"/Encrypt");
    let unreadable = |cause: String| {
        if is_locked() { DocumentError::Encrypted } else { DocumentError::Damaged("PDF", cause) }
    };
    let mut pdf = pdf_extract::Document::load_mem(bytes).map_err(|error| unreadable(error.to_string()))?;
    // Many are encrypted only to restrict printing, under the empty password.
    if pdf.is_encrypted() {
        pdf.decrypt("").map_err(|_| DocumentError::Encrypted)?;
    }
    let (mut pages, mut blank, mut broken, mut unchecked) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut hidden, mut struck, mut marks) = (0, 0, 0);
    for (number, id) in pdf.get_pages() {
        // The library's own loop stops at the first bad page and says nothing, and a bad font makes it panic.
        let outcome = catch_unwind(AssertUnwindSafe(|| read_page(&mut pdf, number, id)));
        let page = outcome.ok().and_then(Result::ok).map(|page| {
            unchecked.extend((!page.is_checked).then_some(number));
            hidden += page.hidden_places;
            struck += page.struck_places;
            marks += page.footnote_marks;
            cleaned(&page.text)
        });
        match &page {
            None => broken.push(number),
            Some(page) if page.is_empty() => blank.push(number),
            Some(_) => {}
        }
        pages.push(page.unwrap_or_default());
    }
    remove_page_numbers(&mut pages);
    let ended = |page: &String| if page.is_empty() { "\x0C".into() } else { format!("{page}\n\x0C") };
    let text = join_broken_words(&String::from_iter(pages.iter().map(ended)));
    if text.trim().is_empty() {
        return Err(if blank.is_empty() {
            unreadable("no page can be read".into())
        } else {
            DocumentError::NoTextLayer
        });
    }
    remarks.extend((hidden > 0).then(|| Omission::Hidden.remark(hidden)));
    remarks.extend((struck > 0).then(|| Omission::Struck.remark(struck)));
    remarks.extend((marks > 0).then(|| Omission::FootnoteMark.remark(marks)));
    for (numbers, fault) in [
        (blank, "no text, perhaps because they are scans"),
        (broken, "damage, and are not read"),
        (unchecked, "embedded drawings, where text is read even if it cannot be seen"),
    ] {
        let named = Vec::from_iter(numbers.iter().take(PAGES_NAMED).map(u32::to_string)).join(", ");
        let more = if numbers.len() > PAGES_NAMED {
            format!(" and {} more", numbers.len() - PAGES_NAMED)
        } else {
            String::new()
        };
        remarks.extend((!numbers.is_empty()).then(|| format!("has pages with {fault}: {named}{more}")));
    }
    Ok(Document { text, ..Document::default() })
}

/// Without ligatures, control characters or runs of spaces.
fn cleaned(page: &str) -> String {
    let mut plain = String::with_capacity(page.len());
    for c in page.replace("\u{AD}\n", "").chars() {
        match c {
            '\u{FB00}'..='\u{FB06}' => plain.extend(c.nfkc()),
            // A word processor's bullets come from a font of symbols.
            '\u{F000}'..='\u{F0FF}' if plain.trim_end_matches(' ').ends_with('\n') => plain.push('•'),
            c if c.is_control() && c != '\n' => plain.push(' '),
            c => plain.push(c),
        }
    }
    Vec::from_iter(plain.trim().lines().map(super::prose::collapsed)).join("\n")
}
