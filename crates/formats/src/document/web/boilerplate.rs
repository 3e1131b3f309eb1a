//! What stands around a page's own words: a site's menus, banners and footers, or the messages that a reply quotes.

use std::collections::HashSet;

use ego_tree::NodeId;
use scraper::{ElementRef, Html};

use super::elements::{holds, named};
use crate::document::omission::Omission;
use crate::document::replies::starts_earlier_message;

const ROLES: [&str; 6] = ["navigation", "banner", "contentinfo", "search", "menu", "menubar"];
/// The words in a class or an id by which sites name their menus and the like.
const NAMES: [&str; 15] = [
    "nav",
    "navbar",
    "navbox",
    "navigation",
    "menu",
    "breadcrumb",
    "breadcrumbs",
    "footer",
    "sidebar",
    "toc",
    "dropdown",
    "pagination",
    "editsection",
    "catlinks",
    "backlink",
];
/// The classes by which mail programs mark a quoted message and the line above it.
const QUOTES: [&str; 5] =
    ["gmail_quote", "gmail_attr", "yahoo_quoted", "moz-cite-prefix", "protonmail_quote"];

/// Where some HTML comes from, which decides what in it is not its author's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Page,
    Message,
    /// All of it is its author's, as in Markdown or a forwarded message.
    Plain,
}

/// The judge of which elements of one page are not its own words.
pub struct Boilerplate {
    kind: PageKind,
    /// The elements that the page marks as its main part, and those that hold one.
    main_parts: HashSet<NodeId>,
    around_main: HashSet<NodeId>,
    /// An earlier message's headers have been met, and all that follows them is that message.
    pub has_ended: bool,
}

impl Boilerplate {
    /// Notes where the page's main parts are.
    pub fn of(page: &Html, kind: PageKind) -> Self {
        let is_main =
            |element: &ElementRef| element.value().name() == "main" || element.attr("role") == Some("main");
        let marked = page.tree.nodes().filter_map(ElementRef::wrap).filter(is_main);
        let main = Vec::from_iter(marked.filter(|element| letters(*element) > 0));
        Self {
            kind,
            main_parts: main.iter().map(|part| part.id()).collect(),
            around_main: main.iter().flat_map(|part| part.ancestors()).map(|outer| outer.id()).collect(),
            has_ended: false,
        }
    }

    /// Says what to report the element as, if it is boilerplate. Elements must be asked about in the page's order.
    pub fn omission(&mut self, element: ElementRef) -> Option<Omission> {
        match self.kind {
            PageKind::Page => self.is_of_the_site(element).then_some(Omission::Menu),
            PageKind::Message => self.is_quoted(element).then_some(Omission::Reply),
            PageKind::Plain => None,
        }
    }

    fn is_of_the_site(&self, element: ElementRef) -> bool {
        let own = element.value();
        let id = element.id();
        if self.around_main.contains(&id) || self.main_parts.contains(&id) {
            return false;
        }
        let is_outside_main = element.parent().is_some_and(|parent| {
            self.around_main.contains(&parent.id()) && !self.main_parts.contains(&parent.id())
        });
        let names = || own.classes().chain(own.id());
        let is_named = names().flat_map(|name| name.split(['-', '_'])).any(|word| NAMES.contains(&word));
        let is_footer =
            own.name() == "footer" || names().any(|name| matches!(name, "footer" | "site-footer"));
        let has_own_section = || is_within(element, &["article", "main", "section", "blockquote", "figure"]);
        match own.name() {
            "nav" => true,
            _ if own.attr("role").is_some_and(|role| ROLES.contains(&role)) => true,
            // A page's title may stand above its main part.
            _ if is_outside_main => !holds(element, "h1"),
            _ if is_footer && !has_own_section() => true,
            "html" | "body" | "td" => false,
            "header" | "aside" => !holds(element, "h1") && is_mostly_links(element),
            _ => is_named && !holds(element, "h1") && is_mostly_links(element),
        }
    }

    fn is_quoted(&mut self, element: ElementRef) -> bool {
        let own = element.value();
        if matches!(own.name(), "div" | "p") {
            self.has_ended = own.id().is_some_and(|id| id.ends_with("divRplyFwdMsg"))
                || starts_earlier_message(&String::from_iter(element.text().take(40)));
        }
        let is_attributed = || {
            let before = element.prev_siblings().find_map(ElementRef::wrap);
            before.and_then(|line| line.text().last()).is_some_and(|text| text.trim_end().ends_with("wrote:"))
        };
        let is_cited = own.name() == "blockquote" && (own.attr("type") == Some("cite") || is_attributed());
        self.has_ended || is_cited || own.classes().any(|class| QUOTES.contains(&class))
    }
}

fn is_within(element: ElementRef, names: &[&str]) -> bool {
    let mut outer = element.ancestors().filter_map(ElementRef::wrap);
    outer.any(|outer| names.contains(&outer.value().name()) || outer.attr("role") == Some("main"))
}

fn is_mostly_links(element: ElementRef) -> bool {
    // A style sheet within it is no part of its words.
    let all = letters(element).saturating_sub(named(element, "style").map(letters).sum::<usize>());
    all == 0 && holds(element, "a") || named(element, "a").map(letters).sum::<usize>() * 2 > all
}

fn letters(element: ElementRef) -> usize {
    element.text().map(|text| text.chars().filter(|c| c.is_alphanumeric()).count()).sum()
}
