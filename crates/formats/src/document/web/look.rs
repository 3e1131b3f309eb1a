//! How an element of a page looks, from its own declarations and from the element that it is in.

use std::collections::HashMap;
use std::rc::Rc;

use scraper::node::Element;

use crate::document::colour::{self, BLACK, Color, FAINTEST, WHITE};

const FONT_PIXELS: f32 = 16.0;
/// Smaller letters cannot be read.
const LEAST_FONT_PIXELS: f32 = 3.0;
/// Whatever is moved this far has left the window.
const FAR_PIXELS: f32 = 999.0;
/// Variables may refer to one another, even in a circle.
const SUBSTITUTIONS: usize = 16;
const VALUE_BYTES: usize = 4096;
/// The properties that bear on a look, beside variables.
pub const PROPERTIES: &str = "display visibility content-visibility opacity filter text-decoration text-decoration-line \
    vertical-align font font-family font-size color -webkit-text-fill-color background background-color background-image background-clip \
    -webkit-background-clip position left right top text-indent margin-left margin-top transform scale clip clip-path overflow \
    overflow-x overflow-y height width max-height max-width";
/// The names that the common frameworks hide things by, for a page whose own sheet is elsewhere.
const HIDING_CLASSES: [&str; 7] =
    ["sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "hidden", "d-none", "invisible"];

/// The value that wins for each property.
pub type Declared<'a> = HashMap<&'a str, &'a str>;

/// What an element's styles say about whether and how its words are read.
#[derive(Default)]
pub struct Look {
    pub is_hidden: bool,
    pub is_struck: bool,
    pub is_raised: bool,
    pub is_lowered: bool,
    pub is_in_symbols: bool,
    /// It keeps its place in the layout even if it is hidden, as an empty cell does.
    pub takes_room: bool,
    pub is_block: bool,
    /// It makes a block of each element in it.
    is_container: bool,
    font_pixels: f32,
    /// The colour of its text, or `None` where a linked sheet may have set it.
    ink: Option<Color>,
    /// The colour behind it, or `None` where that is a picture or a linked sheet may have set it.
    background: Option<Color>,
    variables: Rc<HashMap<String, String>>,
    has_linked_sheet: bool,
}

impl Look {
    /// Gives the look that a page starts from.
    pub fn of_window(has_linked_sheet: bool) -> Self {
        let window = Self { takes_room: true, font_pixels: FONT_PIXELS, has_linked_sheet, ..Self::default() };
        if has_linked_sheet { window } else { Self { ink: Some(BLACK), background: Some(WHITE), ..window } }
    }

    /// Gives the look of an element within this one.
    pub fn within(&self, element: &Element, declared: &Declared) -> Self {
        let mut variables = self.variables.clone();
        let (own, properties): (Vec<_>, Vec<_>) =
            declared.iter().partition(|(name, _)| name.starts_with("--"));
        for (name, value) in own {
            if variables.get(*name).is_none_or(|old| old != value) {
                Rc::make_mut(&mut variables).insert(name.to_string(), value.to_string());
            }
        }
        let filled =
            properties.into_iter().map(|(name, own)| (name.to_string(), substituted(own, &variables)));
        let style = Style(filled.collect());
        // A page that hides all of itself does so only until its script has run.
        let is_page = matches!(element.name(), "html" | "body");
        let font_pixels = style.font_pixels(self.font_pixels);
        let is_symbol_font = |name: &str| name.trim_matches(['"', '\'', ' ']).eq_ignore_ascii_case("symbol");
        let blocks = ["block", "flex", "grid", "list-item", "table", "table-row", "table-cell"];
        Self {
            is_hidden: !is_page && (style.hides() || self.has_linked_sheet && has_hiding_class(element)),
            is_struck: style.is(&["text-decoration", "text-decoration-line"], &["line-through"]),
            is_raised: self.is_raised || element.name() == "sup" || style.is(&["vertical-align"], &["super"]),
            is_lowered: self.is_lowered || element.name() == "sub" || style.is(&["vertical-align"], &["sub"]),
            is_in_symbols: match [style.get("font-family"), element.attr("face").unwrap_or_default()] {
                ["", ""] => self.is_in_symbols,
                names => names.into_iter().any(is_symbol_font),
            },
            takes_room: !style.is(&["display"], &["none"])
                && element.attr("hidden").is_none()
                && !has_hiding_class(element),
            is_block: self.is_container || style.is(&["display"], &blocks),
            is_container: style.is(&["display"], &["flex", "grid"]),
            font_pixels: if is_page && font_pixels < LEAST_FONT_PIXELS { FONT_PIXELS } else { font_pixels },
            ink: style.ink(element, self.ink),
            background: style.background(element, self.background),
            variables,
            has_linked_sheet: self.has_linked_sheet,
        }
    }

    /// Says whether its own text is too small or too faint to read. The elements in it may set another size or colour.
    pub fn has_unseen_text(&self) -> bool {
        self.font_pixels < LEAST_FONT_PIXELS
            || self.ink.is_some_and(|ink| colour::is_unseen(ink, self.background))
    }
}

/// An element's declarations, with their variables filled in.
struct Style(HashMap<String, String>);

impl Style {
    fn get(&self, property: &str) -> &str {
        self.0.get(property).map_or("", String::as_str)
    }

    /// Says whether any of the properties has any of the values.
    fn is(&self, properties: &[&str], values: &[&str]) -> bool {
        let mut words = properties.iter().flat_map(|property| self.get(property).split_whitespace());
        words.any(|word| values.contains(&word))
    }

    fn has_length(&self, properties: &[&str], is_so: fn(f32) -> bool) -> bool {
        properties.iter().filter_map(|property| pixels(self.get(property), FONT_PIXELS)).any(is_so)
    }

    /// Gives the arguments of each call in the property's value to a function whose name starts with `function`.
    fn arguments(&self, property: &str, function: &str) -> Vec<&str> {
        let calls = self.get(property).split(')');
        let calls = calls.filter_map(|call| call.trim().strip_prefix(function)?.split_once('('));
        calls.flat_map(|(_, inner)| inner.split([',', ' '])).filter(|word| !word.is_empty()).collect()
    }

    fn is_out_of_sight(&self) -> bool {
        let is_positioned = self.is(&["position"], &["absolute", "fixed", "relative"]);
        let is_far =
            |length: &&str| pixels(length, FONT_PIXELS).is_some_and(|moved| moved.abs() >= FAR_PIXELS);
        let is_off_the_page = self.has_length(&["left", "right", "top"], |moved| moved <= -FAR_PIXELS)
            || self.has_length(&["left", "right"], |moved| moved >= 5.0 * FAR_PIXELS);
        (is_positioned && is_off_the_page)
            || self.has_length(&["text-indent", "margin-left", "margin-top"], |moved| moved <= -FAR_PIXELS)
            || self.arguments("transform", "translate").iter().any(is_far)
    }

    fn has_no_room(&self) -> bool {
        let (edges, insets) = (self.arguments("clip", "rect"), self.arguments("clip-path", "inset"));
        let is_speck = |length: &&str| pixels(length, FONT_PIXELS).is_some_and(|size| size <= 1.0);
        let is_nothing = |factor: &str| share(factor).is_some_and(|factor| factor.abs() <= FAINTEST);
        (self.is(&["overflow", "overflow-x", "overflow-y"], &["hidden", "clip"])
            && self.has_length(&["height", "width", "max-height", "max-width"], |size| size <= 1.0))
            || (!edges.is_empty() && edges.iter().all(is_speck))
            || matches!(insets[..], [all] if all.ends_with('%') && share(all) >= Some(0.5))
            || self.arguments("clip-path", "circle").first().is_some_and(is_speck)
            || self.arguments("transform", "scale").into_iter().chain([self.get("scale")]).any(is_nothing)
    }

    fn hides(&self) -> bool {
        let opacities = self.arguments("filter", "opacity").into_iter().chain([self.get("opacity")]);
        self.is(&["display"], &["none"])
            || self.is(&["visibility", "content-visibility"], &["hidden", "collapse"])
            || opacities.filter_map(share).any(|opacity| opacity <= FAINTEST)
            || self.is_out_of_sight()
            || self.has_no_room()
    }

    fn font_pixels(&self, around: f32) -> f32 {
        let shorthand = self.get("font").split([' ', '/']).find(|word| {
            *word == "0" || word.ends_with(char::is_alphabetic) && pixels(word, around).is_some()
        });
        let size = self.get("font-size");
        match if size.is_empty() { shorthand } else { Some(size) } {
            None | Some("inherit") => around,
            Some(size) if size.ends_with('%') => share(size).map_or(around, |share| share * around),
            Some(size) => pixels(size, around).unwrap_or(FONT_PIXELS),
        }
    }

    fn background(&self, element: &Element, around: Option<Color>) -> Option<Color> {
        let shorthand = self.get("background");
        let has_picture = !["", "none"].contains(&self.get("background-image")) || shorthand.contains("url(");
        if has_picture || element.attr("background").is_some() {
            return None;
        }
        let written = [self.get("background-color"), shorthand, element.attr("bgcolor").unwrap_or_default()];
        if let Some(own) = written.into_iter().find(|value| !["", "none", "inherit"].contains(value)) {
            let colour = own.parse::<Color>().ok()?;
            if colour.a > FAINTEST {
                return (colour.a >= 1.0 - FAINTEST).then_some(colour);
            }
        }
        // What is lifted out of the flow may lie over anything.
        if self.is(&["position"], &["absolute", "fixed"]) { None } else { around }
    }

    fn ink(&self, element: &Element, around: Option<Color>) -> Option<Color> {
        let attribute = match element.name() {
            "font" => element.attr("color").unwrap_or_default(),
            "body" => element.attr("text").unwrap_or_default(),
            _ => "",
        };
        // Such letters are painted with their background.
        if self.is(&["background-clip", "-webkit-background-clip"], &["text"]) {
            return None;
        }
        let written = [self.get("-webkit-text-fill-color"), self.get("color"), attribute];
        written.into_iter().find_map(|value| value.parse::<Color>().ok()).or(around)
    }
}

/// Fills in the value's variables, and puts it in small letters.
fn substituted(value: &str, variables: &HashMap<String, String>) -> String {
    let mut value = value.to_owned();
    for _ in 0..SUBSTITUTIONS {
        // The last to open has no other within it.
        let Some(start) = value.rfind("var(") else { break };
        if value.len() > VALUE_BYTES {
            break;
        }
        let mut depth = 0;
        let closes = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ')' && depth == 0
        };
        let Some(end) = value[start..].find(closes).map(|length| start + length) else { break };
        let inner = &value[start + "var(".len()..end];
        let (name, fallback) = inner.split_once(',').unwrap_or((inner, ""));
        let found = variables.get(name.trim()).map_or(fallback, String::as_str).trim().to_owned();
        value.replace_range(start..=end, &found);
    }
    value.to_ascii_lowercase()
}

fn pixels(length: &str, font_pixels: f32) -> Option<f32> {
    let unit = length.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '-' | '+'));
    let scale = match unit {
        "px" | "" => 1.0,
        "pt" => 4.0 / 3.0,
        "em" => font_pixels,
        "rem" => FONT_PIXELS,
        "vw" | "vh" => 10.0,
        "cm" => 37.8,
        "mm" => 3.78,
        "in" => 96.0,
        _ => return length.strip_suffix(unit)?.parse().ok().filter(|number| *number == 0.0),
    };
    Some(length.strip_suffix(unit)?.parse::<f32>().ok()? * scale)
}

/// Reads a number or a percentage.
fn share(value: &str) -> Option<f32> {
    let Some(hundredths) = value.strip_suffix('%') else { return value.parse().ok() };
    Some(hundredths.parse::<f32>().ok()? / 100.0)
}

/// Says whether a framework's class hides the element. A class for a wider window, such as `md:block` or `d-lg-flex`,
/// shows it again.
fn has_hiding_class(element: &Element) -> bool {
    let shows = |class: &str| class.contains(':') || class.starts_with("d-") && class != "d-none";
    element.classes().any(|class| HIDING_CLASSES.contains(&class)) && !element.classes().any(shows)
}
