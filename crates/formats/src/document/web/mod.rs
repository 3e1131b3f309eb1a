//! HTML and Markdown, read as a browser would show them.

mod controls;
mod css;
mod front_matter;
mod furniture;
mod html;
mod html_structure;
mod look;
mod markdown;

use furniture::Setting;
pub use markdown::extract as markdown;
use scraper::{Html, HtmlTreeSink};
use xml5ever::tendril::TendrilSink;

use super::Document;
use super::prose::Prose;
use crate::text::Encoding;

pub fn html(page: &str, remarks: &mut Vec<String>) -> Document {
    html::extract(&Html::parse_document(page), Setting::Page, remarks)
}

pub fn xhtml(page: &str, remarks: &mut Vec<String>) -> Document {
    let parser =
        xml5ever::driver::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    html::extract(&parser.one(page), Setting::Page, remarks)
}

/// The encoding that a page's own markup names.
pub fn declared_encoding(page: &str) -> Option<&'static Encoding> {
    let head = Html::parse_document(&page[..page.floor_char_boundary(4096)]);
    let mut settings =
        head.root_element().descendent_elements().filter(|element| element.value().name() == "meta");
    let label = settings.find_map(|meta| {
        meta.attr("charset").or_else(|| Some(meta.attr("content")?.split_once("charset=")?.1))
    });
    Encoding::for_label(label?.as_bytes())
}

/// Adds the body of an e-mail.
pub fn add_message(body: &str, keeps_quotes: bool, prose: &mut Prose) {
    let setting = if keeps_quotes { Setting::Plain } else { Setting::Message };
    html::add(&Html::parse_document(body), setting, prose);
    prose.end_marked();
}
