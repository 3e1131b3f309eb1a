//! What a page's own style sheets and `style` attributes do to the way that its text reads.

use cssparser::{ParseError, Parser, Token};
use scraper::{ElementRef, Html, Selector};

/// A page is read as a desktop's window shows it.
const WINDOW_PIXELS: f32 = 1280.0;
const NESTING: usize = 8;
/// Nesting can double a selector at each level.
const SELECTOR_BYTES: usize = 8192;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Property {
    Display,
    Visibility,
    Decoration,
    Alignment,
    Opacity,
    FontSize,
}

#[derive(Clone)]
struct Declaration {
    property: Property,
    words: Vec<String>,
    is_important: bool,
}

struct Rule {
    selector: Selector,
    is_layered: bool,
    /// Ids, classes and element names.
    specificity: [usize; 3],
    declarations: Vec<Declaration>,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub is_hidden: bool,
    pub is_struck: bool,
    pub is_raised: bool,
    /// Whether its own text has no size, if it sets one. The elements in it may set another.
    pub is_sizeless: Option<bool>,
    pub is_block: bool,
    /// It makes a block of each element in it.
    pub is_container: bool,
}

/// Weakest first.
pub struct Sheet(Vec<Rule>);

impl Sheet {
    pub fn of(page: &Html) -> Self {
        let is_for_screen =
            |style: &ElementRef| style.attr("media").is_none_or(|media| is_met(&mut Parser::new(media)));
        let styles =
            page.root_element().descendent_elements().filter(|element| element.value().name() == "style");
        let mut rules = Vec::new();
        for style in styles.filter(is_for_screen) {
            block(&mut Parser::new(&String::from_iter(style.text())), &Scope::default(), &mut rules);
        }
        rules.sort_by_key(|rule| (!rule.is_layered, rule.specificity));
        Self(rules)
    }

    pub fn look(&self, element: ElementRef) -> Look {
        let own = element
            .attr("style")
            .map(|style| block(&mut Parser::new(style), &Scope::default(), &mut Vec::new()))
            .unwrap_or_default();
        let matching = self.0.iter().filter(|rule| rule.selector.matches(&element));
        let cascade: Vec<_> = matching.flat_map(|rule| &rule.declarations).chain(&own).collect();
        let winner = |property| {
            cascade
                .iter()
                .filter(|declaration| declaration.property == property)
                .max_by_key(|declaration| declaration.is_important)
        };
        let is = |property, values: &[&str]| {
            winner(property)
                .is_some_and(|winner| winner.words.iter().any(|word| values.contains(&word.as_str())))
        };
        // A page that hides all of itself does so only until its script has run.
        let is_page = matches!(element.value().name(), "html" | "body");
        Look {
            is_hidden: !is_page
                && (is(Property::Display, &["none"])
                    || is(Property::Visibility, &["hidden", "collapse"])
                    || is(Property::Opacity, &["0"])),
            is_sizeless: winner(Property::FontSize)
                .filter(|_| !is_page)
                .map(|_| is(Property::FontSize, &["0"])),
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

/// What a block is within.
#[derive(Clone, Default)]
struct Scope {
    selectors: String,
    is_layered: bool,
    depth: usize,
}

impl Scope {
    /// That of the block after this prelude, unless it does not apply.
    fn enter(&self, prelude: &str) -> Option<Self> {
        let (mut inner, mut parser) = (Self { depth: self.depth + 1, ..self.clone() }, Parser::new(prelude));
        match parser.next().ok()?.clone() {
            Token::AtKeyword(rule) => match rule.to_ascii_lowercase().as_str() {
                "layer" => inner.is_layered = true,
                "media" if is_met(&mut parser) => {}
                "supports" if parser.expect_ident_matching("not").is_err() => {}
                _ => return None,
            },
            _ if self.selectors.is_empty() => inner.selectors = prelude.into(),
            _ if self.selectors.len() * (prelude.matches(['&', ',']).count() + 1) > SELECTOR_BYTES => {
                return None;
            }
            _ => {
                let outer = if self.selectors.contains(',') {
                    format!(":is({})", self.selectors)
                } else {
                    self.selectors.trim().into()
                };
                let nested = |own: &str| {
                    if own.contains('&') { own.replace('&', &outer) } else { format!("{outer} {own}") }
                };
                inner.selectors = Vec::from_iter(prelude.split(',').map(nested)).join(",");
            }
        }
        (inner.depth <= NESTING).then_some(inner)
    }
}

/// Whether a list of media queries holds. One that asks about more than the width does not.
fn is_met(queries: &mut Parser) -> bool {
    let met = queries.parse_comma_separated_ignoring_errors(|query| {
        let (mut holds, mut is_negated) = (true, false);
        while let Ok(token) = query.next().cloned() {
            match token {
                Token::Ident(word) if word.eq_ignore_ascii_case("not") => is_negated = true,
                Token::Ident(word) => {
                    holds &= ["all", "screen", "only", "and"].contains(&&*word.to_ascii_lowercase())
                }
                Token::ParenthesisBlock => {
                    holds &= query
                        .parse_nested_block(|feature| Ok::<_, ParseError<()>>(is_wide_enough(feature)))?
                }
                _ => holds = false,
            }
        }
        Ok::<_, ParseError<()>>(holds != is_negated)
    });
    met.contains(&true)
}

fn is_wide_enough(feature: &mut Parser) -> bool {
    let tokens: Vec<_> = std::iter::from_fn(|| feature.next().ok().cloned()).collect();
    let [Token::Ident(name), relation, .., Token::Dimension { value, unit, .. }] = tokens.as_slice() else {
        return false;
    };
    let pixels = value * if unit.ends_with("em") { 16.0 } else { 1.0 };
    match (&**name, relation) {
        ("min-width", _) | ("width", Token::Delim('>')) => WINDOW_PIXELS >= pixels,
        ("max-width", _) | ("width", Token::Delim('<')) => WINDOW_PIXELS <= pixels,
        _ => false,
    }
}

/// Gives the block's own declarations, and adds the rules within it.
fn block(parser: &mut Parser, scope: &Scope, rules: &mut Vec<Rule>) -> Vec<Declaration> {
    let (mut start, mut tokens, mut own) = (parser.position(), Vec::new(), Vec::new());
    while let Ok(token) = parser.next().cloned() {
        match token {
            Token::CurlyBracketBlock => {
                if let Some(inner) = scope.enter(parser.slice_from(start).trim_end_matches('{')) {
                    let first = rules.len();
                    let found = parser
                        .parse_nested_block(|within| Ok::<_, ParseError<()>>(block(within, &inner, rules)));
                    let found = found.into_iter().filter(|found| !found.is_empty());
                    let made = found.flat_map(|declarations| {
                        selectors(&inner.selectors).into_iter().map(move |(selector, specificity)| Rule {
                            selector,
                            is_layered: inner.is_layered,
                            specificity,
                            declarations: declarations.clone(),
                        })
                    });
                    rules.splice(first..first, made);
                } else {
                    let _skipped = parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(()));
                }
            }
            Token::Semicolon => own.extend(declaration(&tokens)),
            Token::CDO | Token::CDC => {}
            token => {
                tokens.push(token);
                continue;
            }
        }
        tokens.clear();
        start = parser.position();
    }
    own.extend(declaration(&tokens));
    own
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

fn declaration(tokens: &[Token]) -> Option<Declaration> {
    let [Token::Ident(name), Token::Colon, value @ ..] = tokens else { return None };
    let property = match name.to_ascii_lowercase().as_str() {
        "display" => Property::Display,
        "visibility" => Property::Visibility,
        "text-decoration" | "text-decoration-line" => Property::Decoration,
        "vertical-align" => Property::Alignment,
        "opacity" => Property::Opacity,
        "font-size" => Property::FontSize,
        _ => return None,
    };
    let word = |token: &Token| match token {
        Token::Ident(word) => Some(word.to_ascii_lowercase()),
        Token::Number { value, .. }
        | Token::Dimension { value, .. }
        | Token::Percentage { unit_value: value, .. } => Some(value.to_string()),
        _ => None,
    };
    Some(Declaration {
        property,
        words: value.iter().filter_map(word).collect(),
        is_important: value.contains(&Token::Delim('!')),
    })
}
