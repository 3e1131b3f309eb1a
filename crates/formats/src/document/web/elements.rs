//! Finds elements and words in a parsed page.

use scraper::{ElementRef, Html};

/// Gives the page's elements of this name, in order.
pub fn in_page<'a>(page: &'a Html, name: &'static str) -> impl Iterator<Item = ElementRef<'a>> {
    let all = page.tree.root().descendants().filter_map(ElementRef::wrap);
    all.filter(move |element| element.value().name() == name)
}

/// Gives the elements of this name among `outer` and all that it holds.
pub fn named<'a>(outer: ElementRef<'a>, name: &'static str) -> impl Iterator<Item = ElementRef<'a>> {
    outer.descendent_elements().filter(move |element| element.value().name() == name)
}

/// Says whether `outer` is or holds an element of this name.
pub fn holds(outer: ElementRef, name: &'static str) -> bool {
    named(outer, name).next().is_some()
}

/// Says whether the element has no text but white space.
pub fn is_blank(element: ElementRef) -> bool {
    element.text().all(|text| text.trim().is_empty())
}
