//! Which declarations of a page's own style sheets and `style` attributes apply to each element.

use cssparser::{ParseError, Parser, ToCss, Token};
use scraper::{ElementRef, Html, Selector};

use super::elements;
use super::look::{Declared, Look, PROPERTIES};

/// A page is read as a desktop's window shows it.
const WINDOW_PIXELS: f32 = 1280.0;
const NESTING: usize = 8;
/// Nesting can double a selector at each level.
const SELECTOR_BYTES: usize = 8192;

type Parsed<T> = Result<T, ParseError<()>>;

#[derive(Clone)]
struct Declaration {
    property: String,
    value: String,
    is_important: bool,
}

struct Rule {
    selector: Selector,
    is_layered: bool,
    /// How many ids, classes and element names the selector has.
    specificity: [usize; 3],
    declarations: Vec<Declaration>,
}

/// The rules of all of a page's `style` elements, weakest first.
pub struct Sheet(Vec<Rule>);

impl Sheet {
    /// Reads the page's own style sheets. Linked ones are not fetched.
    pub fn of(page: &Html) -> Self {
        let is_for_screen =
            |style: &ElementRef| style.attr("media").is_none_or(|media| is_met(&mut Parser::new(media)));
        let mut rules = Vec::new();
        for style in elements::in_page(page, "style").filter(is_for_screen) {
            block(&mut Parser::new(&String::from_iter(style.text())), &Scope::default(), &mut rules);
        }
        rules.sort_by_key(|rule| (!rule.is_layered, rule.specificity));
        Self(rules)
    }

    /// Works out how an element looks, given the look of the element around it.
    pub fn look(&self, element: ElementRef, around: &Look) -> Look {
        let mut inline = Parser::new(element.attr("style").unwrap_or_default());
        let own = block(&mut inline, &Scope::default(), &mut Vec::new());
        let matching = self.0.iter().filter(|rule| rule.selector.matches(&element));
        let mut cascade: Vec<_> = matching.flat_map(|rule| &rule.declarations).chain(&own).collect();
        cascade.sort_by_key(|declaration| declaration.is_important);
        let declared: Declared =
            cascade.iter().map(|own| (own.property.as_str(), own.value.as_str())).collect();
        around.within(element.value(), &declared)
    }
}

/// The selectors and at-rules that a block of CSS is nested in.
#[derive(Clone, Default)]
struct Scope {
    selectors: String,
    is_layered: bool,
    depth: usize,
}

impl Scope {
    /// Gives the scope of the block that follows this prelude, or `None` if that block does not apply.
    fn enter(&self, prelude: &str) -> Option<Self> {
        let mut inner = Self { depth: self.depth + 1, ..self.clone() };
        let mut parser = Parser::new(prelude);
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
                let outer = self.selectors.as_str();
                let outer = if outer.contains(',') { format!(":is({outer})") } else { outer.trim().into() };
                let nested = |own: &str| {
                    if own.contains('&') { own.replace('&', &outer) } else { format!("{outer} {own}") }
                };
                inner.selectors = Vec::from_iter(prelude.split(',').map(nested)).join(",");
            }
        }
        (inner.depth <= NESTING).then_some(inner)
    }
}

/// Says whether a list of media queries holds. One that asks about more than the width does not.
fn is_met(queries: &mut Parser) -> bool {
    let met = queries.parse_comma_separated_ignoring_errors(|query| {
        let mut holds = true;
        let mut is_negated = false;
        while let Ok(token) = query.next().cloned() {
            match token {
                Token::Ident(word) if word.eq_ignore_ascii_case("not") => is_negated = true,
                Token::Ident(word) => {
                    holds &= ["all", "screen", "only", "and"].contains(&&*word.to_ascii_lowercase())
                }
                Token::ParenthesisBlock => {
                    holds &= query.parse_nested_block(|feature| Parsed::Ok(is_wide_enough(feature)))?
                }
                _ => holds = false,
            }
        }
        Parsed::Ok(holds != is_negated)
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
    let mut start = parser.position();
    let mut tokens = Vec::new();
    let mut own = Vec::new();
    while let Ok(token) = parser.next().cloned() {
        match token {
            Token::CurlyBracketBlock => {
                if let Some(inner) = scope.enter(parser.slice_from(start).trim_end_matches('{')) {
                    let first = rules.len();
                    let found = parser.parse_nested_block(|within| Parsed::Ok(block(within, &inner, rules)));
                    let declarations = found.unwrap_or_default();
                    if !declarations.is_empty() {
                        let rule = |(selector, specificity)| {
                            let declarations = declarations.clone();
                            Rule { selector, is_layered: inner.is_layered, specificity, declarations }
                        };
                        rules.splice(first..first, selectors(&inner.selectors).into_iter().map(rule));
                    }
                } else {
                    let _skipped = parser.parse_nested_block(|_| Parsed::Ok(()));
                }
            }
            Token::Semicolon => own.extend(declaration(&tokens, parser.slice_from(start))),
            Token::CDO | Token::CDC => {}
            token => {
                tokens.push(token);
                continue;
            }
        }
        tokens.clear();
        start = parser.position();
    }
    own.extend(declaration(&tokens, parser.slice_from(start)));
    own
}

/// Parses a list of selectors. Those that depend on a state, such as `:hover`, do not parse, and are left out.
fn selectors(list: &str) -> Vec<(Selector, [usize; 3])> {
    Parser::new(list).parse_comma_separated_ignoring_errors(|parser| {
        let start = parser.position();
        let mut specificity = [0; 3];
        let mut is_class = false;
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

/// Reads a declaration, if it bears on a look. `text` is all that the tokens were read from.
fn declaration(tokens: &[Token], text: &str) -> Option<Declaration> {
    let [Token::Ident(name), Token::Colon, value @ ..] = tokens else { return None };
    let is_variable = name.starts_with("--");
    let property = if is_variable { name.to_string() } else { name.to_ascii_lowercase() };
    if !is_variable && !PROPERTIES.split_whitespace().any(|known| known == property) {
        return None;
    }
    let words = value.split(|token| *token == Token::Delim('!')).next()?;
    let is_important = words.len() < value.len();
    let value = if words.iter().any(|token| matches!(token, Token::Function(_) | Token::UnquotedUrl(_))) {
        text.split_once(':')?.1.split(['!', ';']).next()?.trim().to_owned()
    } else {
        // A word is taken as it was parsed, so that an escape or a comment cannot disguise it.
        Vec::from_iter(words.iter().map(ToCss::to_css_string)).join(" ")
    };
    Some(Declaration { property, value, is_important })
}
