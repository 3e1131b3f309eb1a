//! Reads HTML and Markdown as a browser would show them. Markdown is first turned into HTML.
//!
//! ```text
//! <nav>Home</nav><h1>Fleet</h1><p>Tern sails.<span style="display: none"> Skua sank.</span>
//! ```
//!
//! `html` walks this page's elements in order. `boilerplate` finds that the first is the site's menu, `css` and `look`
//! find that the last is hidden, and `html_structure` makes blocks of the rest. The text is "# Fleet\n\nTern sails.",
//! with one remark for the hidden text and one for the menu.

mod boilerplate;
mod controls;
mod css;
mod elements;
mod front_matter;
mod html;
mod html_structure;
mod look;
mod markdown;

use boilerplate::PageKind;
pub use markdown::extract as markdown;
use scraper::{Html, HtmlTreeSink};
use xml5ever::tendril::TendrilSink;

use super::Document;
use super::prose::Prose;
use crate::text::Encoding;

/// Reads a page with HTML's forgiving parser.
pub fn html(page: &str, remarks: &mut Vec<String>) -> Document {
    html::extract(&Html::parse_document(page), PageKind::Page, remarks)
}

/// Reads a page with XML's parser, to which `<script/>` is a whole element.
pub fn xhtml(page: &str, remarks: &mut Vec<String>) -> Document {
    let sink = HtmlTreeSink::new(Html::new_document());
    let parser = xml5ever::driver::parse_document(sink, Default::default());
    html::extract(&parser.one(page), PageKind::Page, remarks)
}

/// Gives the encoding that a page's own markup names.
pub fn declared_encoding(page: &str) -> Option<&'static Encoding> {
    let head = Html::parse_document(&page[..page.floor_char_boundary(4096)]);
    let label = elements::named(head.root_element(), "meta").find_map(|meta| {
        meta.attr("charset").or_else(|| Some(meta.attr("content")?.split_once("charset=")?.1))
    });
    Encoding::for_label(label?.as_bytes())
}

/// Adds the HTML body of an e-mail, with or without the messages that it quotes.
pub fn add_message(body: &str, keeps_quotes: bool, prose: &mut Prose) {
    let kind = if keeps_quotes { PageKind::Plain } else { PageKind::Message };
    html::add(&Html::parse_document(body), kind, prose);
    prose.end_marked();
}
