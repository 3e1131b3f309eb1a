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

pub fn html(page: &str, remarks: &mut Vec<String>) -> Document {
    html::extract(&Html::parse_document(page), Setting::Page, remarks)
}

pub fn xhtml(page: &str, remarks: &mut Vec<String>) -> Document {
    let parser =
        xml5ever::driver::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    html::extract(&parser.one(page), Setting::Page, remarks)
}

/// Adds the body of an e-mail.
pub fn add_message(body: &str, keeps_quotes: bool, prose: &mut Prose) {
    let setting = if keeps_quotes { Setting::Plain } else { Setting::Message };
    html::add(&Html::parse_document(body), setting, prose);
    prose.end_marked();
}
