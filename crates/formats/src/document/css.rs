//! What a page's own style sheets and `style` attributes do to the way that its text reads.

use cssparser::{ParseError, Parser, Token};
use scraper::{ElementRef, Html, Selector};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Property {
    Display,
    Visibility,
    Decoration,
    Alignment,
}

#[derive(Clone)]
struct Declaration {
    property: Property,
    words: Vec<String>,
    is_important: bool,
}

struct Rule {
    selector: Selector,
    /// Ids, classes and element names.
    specificity: [usize; 3],
    declarations: Vec<Declaration>,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub is_hidden: bool,
    pub is_struck: bool,
    pub is_raised: bool,
    pub is_block: bool,
    /// It makes a block of each element in it.
    pub is_container: bool,
}

/// Weakest first. Rules under `@media` and the like depend on the device, and are left out.
pub struct Sheet(Vec<Rule>);

impl Sheet {
    pub fn of(page: &Html) -> Self {
        let is_for_screen = |style: &ElementRef| {
            style.attr("media").is_none_or(|media| ["", "all", "screen"].contains(&media.trim()))
        };
        let styles =
            page.root_element().descendent_elements().filter(|element| element.value().name() == "style");
        let mut rules: Vec<_> =
            styles.filter(is_for_screen).flat_map(|style| rules(&String::from_iter(style.text()))).collect();
        rules.sort_by_key(|rule| rule.specificity);
        Self(rules)
    }

    pub fn look(&self, element: ElementRef) -> Look {
        let own =
            element.attr("style").map(|style| declarations(&mut Parser::new(style))).unwrap_or_default();
        let matching = self.0.iter().filter(|rule| rule.selector.matches(&element));
        let cascade: Vec<_> = matching.flat_map(|rule| &rule.declarations).chain(&own).collect();
        let is = |property, values: &[&str]| {
            let rivals = cascade.iter().filter(|declaration| declaration.property == property);
            let winner = rivals.max_by_key(|declaration| declaration.is_important);
            winner.is_some_and(|winner| winner.words.iter().any(|word| values.contains(&word.as_str())))
        };
        // A page that hides all of itself does so only until its script has run.
        let is_page = matches!(element.value().name(), "html" | "body");
        Look {
            is_hidden: !is_page
                && (is(Property::Display, &["none"]) || is(Property::Visibility, &["hidden", "collapse"])),
            is_struck: is(Property::Decoration, &["line-through"]),
            is_raised: is(Property::Alignment, &["super"]),
            is_block: is(
                Property::Display,
                &["block", "flex", "grid", "list-item", "table", "table-row", "table-cell"],
            ),
            is_container: is(Property::Display, &["flex", "grid"]),
        }
    }
}

fn rules(sheet: &str) -> Vec<Rule> {
    let (mut parser, mut rules) = (Parser::new(sheet), Vec::new());
    let mut start = parser.position();
    while let Ok(token) = parser.next().cloned() {
        match token {
            Token::CurlyBracketBlock => {
                let prelude = parser.slice_from(start).trim_end_matches('{');
                let block = parser.parse_nested_block(|block| Ok::<_, ParseError<()>>(declarations(block)));
                if let Some(declarations) =
                    block.ok().filter(|found| !found.is_empty() && !is_at_rule(prelude))
                {
                    rules.extend(selectors(prelude).into_iter().map(|(selector, specificity)| Rule {
                        selector,
                        specificity,
                        declarations: declarations.clone(),
                    }));
                }
            }
            Token::Semicolon | Token::CDO | Token::CDC => {}
            _ => continue,
        }
        start = parser.position();
    }
    rules
}

fn is_at_rule(prelude: &str) -> bool {
    matches!(Parser::new(prelude).next(), Ok(Token::AtKeyword(_)))
}

/// Those that depend on a state, such as `:hover`, do not parse, and are left out.
fn selectors(list: &str) -> Vec<(Selector, [usize; 3])> {
    Parser::new(list).parse_comma_separated_ignoring_errors(|parser| {
        let (start, mut specificity, mut is_class) = (parser.position(), [0; 3], false);
        while let Ok(token) = parser.next() {
            match token {
                Token::IDHash(_) => specificity[0] += 1,
                Token::Delim('.') | Token::Colon | Token::SquareBracketBlock => specificity[1] += 1,
                Token::Ident(_) if !is_class => specificity[2] += 1,
                _ => {}
            }
            is_class = matches!(token, Token::Delim('.') | Token::Colon);
        }
        let selector = Selector::parse(parser.slice_from(start)).ok();
        selector.map(|selector| (selector, specificity)).ok_or_else(ParseError::<()>::unexpected_token)
    })
}

fn declarations(parser: &mut Parser) -> Vec<Declaration> {
    let tokens: Vec<_> = std::iter::from_fn(|| parser.next().ok().cloned()).collect();
    let declaration = |tokens: &[Token]| {
        let [Token::Ident(name), Token::Colon, value @ ..] = tokens else { return None };
        let property = match name.to_ascii_lowercase().as_str() {
            "display" => Property::Display,
            "visibility" => Property::Visibility,
            "text-decoration" | "text-decoration-line" => Property::Decoration,
            "vertical-align" => Property::Alignment,
            _ => return None,
        };
        let word = |token: &Token| match token {
            Token::Ident(word) => Some(word.to_ascii_lowercase()),
            _ => None,
        };
        let (words, is_important) =
            (value.iter().filter_map(word).collect(), value.contains(&Token::Delim('!')));
        Some(Declaration { property, words, is_important })
    };
    tokens.split(|token| *token == Token::Semicolon).filter_map(declaration).collect()
}
