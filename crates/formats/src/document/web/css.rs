//! Which declarations of a page's own style sheets and `style` attributes apply to each element.

use cssparser::{ParseError, Parser, ToCss, Token};
use scraper::{ElementRef, Html, Selector};

use super::look::{Look, PROPERTIES};

/// A page is read as a desktop's window shows it.
const WINDOW_PIXELS: f32 = 1280.0;
const NESTING: usize = 8;
/// Nesting can double a selector at each level.
const SELECTOR_BYTES: usize = 8192;

#[derive(Clone)]
struct Declaration {
    property: String,
    value: String,
    is_important: bool,
}

struct Rule {
    selector: Selector,
    is_layered: bool,
    /// Ids, classes and element names.
    specificity: [usize; 3],
    declarations: Vec<Declaration>,
}

/// Weakest first.
pub struct Sheet(Vec<Rule>);

impl Sheet {
    pub fn of(page: &Html) -> Self {
        let is_for_screen =
            |style: &ElementRef| style.attr("media").is_none_or(|media| is_met(&mut Parser::new(media)));
        let styles = page
            .tree
            .root()
            .descendants()
            .filter_map(ElementRef::wrap)
            .filter(|element| element.value().name() == "style");
        let mut rules = Vec::new();
        for style in styles.filter(is_for_screen) {
            block(&mut Parser::new(&String::from_iter(style.text())), &Scope::default(), &mut rules);
        }
        rules.sort_by_key(|rule| (!rule.is_layered, rule.specificity));
        Self(rules)
    }

    pub fn look(&self, element: ElementRef, around: &Look) -> Look {
        let own = element
            .attr("style")
            .map(|style| block(&mut Parser::new(style), &Scope::default(), &mut Vec::new()))
            .unwrap_or_default();
        let matching = self.0.iter().filter(|rule| rule.selector.matches(&element));
        let mut cascade: Vec<_> = matching.flat_map(|rule| &rule.declarations).chain(&own).collect();
        cascade.sort_by_key(|declaration| declaration.is_important);
        around.within(
            element.value(),
            &cascade.iter().map(|own| (own.property.as_str(), own.value.as_str())).collect(),
        )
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

/// `text` is all that the tokens were read from.
fn declaration(tokens: &[Token], text: &str) -> Option<Declaration> {
    let [Token::Ident(name), Token::Colon, value @ ..] = tokens else { return None };
    let is_variable = name.starts_with("--");
    let property = if is_variable { name.to_string() } else { name.to_ascii_lowercase() };
    if !is_variable && !PROPERTIES.split_whitespace().any(|known| known == property) {
        return None;
    }
    // A word is taken as it was parsed, so that an escape or a comment cannot disguise it.
    let plain = |token: &Token| match token {
        Token::Function(_) | Token::UnquotedUrl(_) => None,
        token => Some(token.to_css_string()),
    };
    let words = value.split(|token| *token == Token::Delim('!')).next()?;
    let written = || {
        text.split_once(':')
            .and_then(|(_, value)| value.split(['!', ';']).next())
            .map(|value| value.trim().to_owned())
    };
    Some(Declaration {
        value: words
            .iter()
            .map(plain)
            .collect::<Option<Vec<_>>>()
            .map(|words| words.join(" "))
            .or_else(written)?,
        is_important: words.len() < value.len(),
        property,
    })
}
