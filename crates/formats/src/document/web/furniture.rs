//! What stands around a page's own words: a site's menus, banners and footers, or the messages that a reply quotes.

use std::collections::HashSet;

use ego_tree::NodeId;
use scraper::{ElementRef, Html};

use crate::document::email::starts_earlier_message;
use crate::document::omission::Omission;

const ROLES: [&str; 6] = ["navigation", "banner", "contentinfo", "search", "menu", "menubar"];
/// Words in a class or an id by which sites name such parts.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Page,
    Message,
    /// All of it is its author's.
    Plain,
}

pub struct Furniture {
    setting: Setting,
    /// The elements that the page marks as its main part, and those that hold one.
    main_parts: HashSet<NodeId>,
    around_main: HashSet<NodeId>,
    /// All that follows an earlier message's headers is that message.
    has_ended: bool,
}

fn letters(element: ElementRef) -> usize {
    element.text().map(|text| text.chars().filter(|c| c.is_alphanumeric()).count()).sum()
}

fn is_within(element: ElementRef, names: &[&str]) -> bool {
    let mut outer = element.ancestors().filter_map(ElementRef::wrap);
    outer.any(|outer| names.contains(&outer.value().name()) || outer.attr("role") == Some("main"))
}

fn holds(element: ElementRef, name: &str) -> bool {
    element.descendent_elements().any(|inner| inner.value().name() == name)
}

fn is_mostly_links(element: ElementRef) -> bool {
    let links = element.descendent_elements().filter(|inner| inner.value().name() == "a");
    // A style sheet within it is no part of its words.
    let styles = element.descendent_elements().filter(|inner| inner.value().name() == "style");
    let all = letters(element) - styles.map(letters).sum::<usize>().min(letters(element));
    all == 0 && holds(element, "a") || links.map(letters).sum::<usize>() * 2 > all
}

impl Furniture {
    pub fn of(page: &Html, setting: Setting) -> Self {
        let is_main = |element: &ElementRef| {
            (element.value().name() == "main" || element.attr("role") == Some("main"))
                && letters(*element) > 0
        };
        let main = Vec::from_iter(page.tree.nodes().filter_map(ElementRef::wrap).filter(is_main));
        Self {
            setting,
            main_parts: main.iter().map(|part| part.id()).collect(),
            around_main: main.iter().flat_map(|part| part.ancestors()).map(|outer| outer.id()).collect(),
            has_ended: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Elements are asked about in the page's order.
    pub fn omission(&mut self, element: ElementRef) -> Option<Omission> {
        match self.setting {
            Setting::Page => self.is_of_the_site(element).then_some(Omission::Menu),
            Setting::Message => self.is_quoted(element).then_some(Omission::Reply),
            Setting::Plain => None,
        }
    }

    fn is_of_the_site(&self, element: ElementRef) -> bool {
        let (own, id) = (element.value(), element.id());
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
        let before = || element.prev_siblings().find_map(ElementRef::wrap);
        let is_attributed = || {
            before()
                .and_then(|line| line.text().last())
                .is_some_and(|text| text.trim_end().ends_with("wrote:"))
        };
        let is_cited = own.name() == "blockquote" && (own.attr("type") == Some("cite") || is_attributed());
        self.has_ended || is_cited || own.classes().any(|class| QUOTES.contains(&class))
    }
}
