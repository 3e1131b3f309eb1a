//! Which runs of a slide's text have the colour of what is behind them. The library office_oxide keeps no fills.

use std::collections::{HashMap, VecDeque};

use roxmltree::Node;

use super::errors::Result;
use super::package::Package;
use super::xml::{self, attribute, child, descendants, is_named};
use crate::document::colour::{self, Color};

/// The format gives a share in thousandths of a percent.
const WHOLE: f32 = 100_000.0;

/// A record of whether each run of a slide is unseen, by its shape's id and its text. Runs that share both are in the
/// order of the file.
#[derive(Default)]
pub struct UnseenRuns(HashMap<(u32, String), VecDeque<bool>>);

impl UnseenRuns {
    /// Looks at the slide in the part of this name, on top of its layout and its master.
    pub fn of(package: &mut Package, slide: &str) -> Result<Self> {
        let mut name = slide.to_owned();
        let mut parts = vec![package.part(&name)?.unwrap_or_default()];
        for kind in ["slideLayout", "slideMaster", "theme"] {
            let Some(next) = package.links(&name)?.of_kind(kind).next() else { break };
            parts.extend(package.part(&next)?);
            name = next;
        }
        let trees = parts.iter().map(|part| xml::parse(part)).collect::<Result<Vec<_>>>()?;
        let layers = Layers(trees.iter().map(|tree| tree.root_element()).collect());

        let mut found = Self::default();
        for shape in layers.0[0].descendants().filter(is_shape) {
            let id = inner_attribute(shape, "cNvPr", "id").and_then(|id| id.parse().ok());
            let backgrounds = layers.behind(shape);
            let is_out_of_sight = is_switched_off(shape) || layers.is_covered(shape);
            for run in descendants(shape, "r") {
                let text = child(run, "t").and_then(|words| words.text()).unwrap_or_default();
                let alike = found.0.entry((id.unwrap_or(0), text.into())).or_default();
                alike.push_back(is_out_of_sight || layers.is_unseen(run, shape, &backgrounds));
            }
        }
        Ok(found)
    }

    /// Says whether the shape's next run with this text is unseen.
    pub fn take_next(&mut self, shape: u32, text: &str) -> bool {
        self.0.get_mut(&(shape, text.into())).and_then(VecDeque::pop_front).unwrap_or(false)
    }
}

/// A slide, its layout, its master and its theme, as far as the file has them.
struct Layers<'a>(Vec<Node<'a, 'a>>);

/// The colour of a fill, or `None` for a picture, a gradient or anything else that has no one colour.
type Fill = Option<Color>;

/// The left, top, right and bottom edges.
type Bounds = [i64; 4];

impl<'a> Layers<'a> {
    fn is_unseen(&self, run: Node<'a, 'a>, shape: Node<'a, 'a>, backgrounds: &[Fill]) -> bool {
        let Some(ink) = self.ink(run, shape) else { return false };
        if let Some(highlight) = descendant(run, "highlight") {
            return colour::is_unseen(ink, self.colour(highlight));
        }
        if let Some(cell) = run.ancestors().find(|outer| is_named(outer, "tc")) {
            match child(cell, "tcPr").and_then(|properties| self.fill(properties)) {
                Some(fill) if fill.is_none_or(|own| own.a > 0.0) => return colour::is_unseen(ink, fill),
                None if descendant(shape, "tableStyleId").is_some() => return colour::is_unseen(ink, None),
                _ => {}
            }
        }
        backgrounds.iter().all(|background| colour::is_unseen(ink, *background))
    }

    /// Gives a run's colour. It is not known for a run that takes it from a layout or a style, which their designer
    /// made legible.
    fn ink(&self, run: Node<'a, 'a>, shape: Node<'a, 'a>) -> Fill {
        let properties = child(run, "rPr");
        let outline = properties.and_then(|own| self.fill(child(own, "ln")?));
        let has_an_outline = outline.is_some_and(|line| line.is_none_or(|own| own.a > 0.0));
        if has_an_outline || descendant(run, "hlinkClick").is_some() {
            return None;
        }
        if let Some(fill) = properties.and_then(|own| self.fill(own)) {
            return fill;
        }
        if ["ph", "tbl", "defRPr"].iter().any(|name| descendant(shape, name).is_some()) {
            return None;
        }
        descendant(shape, "fontRef").map_or_else(|| self.theme_colour("tx1"), |style| self.colour(style))
    }

    /// Says whether a later shape hides this one. A slide with animations may take the cover away, so nothing on it
    /// counts as covered.
    fn is_covered(&self, shape: Node<'a, 'a>) -> bool {
        let Some(inner) = own_bounds(shape) else { return false };
        let covers = |other: Node<'a, 'a>| {
            let is_opaque = self.shape_fill(other, false).flatten().is_some_and(|fill| fill.a >= 1.0);
            is_opaque && fills_its_bounds(other) && own_bounds(other).is_some_and(|outer| holds(outer, inner))
        };
        let mut later =
            shape.next_siblings().skip(1).filter(|other| is_shape(other) && !is_switched_off(*other));
        descendant(self.0[0], "spTgt").is_none() && later.any(covers)
    }

    /// Gives every fill that shows behind some part of the shape's text, from the top down.
    fn behind(&self, shape: Node<'a, 'a>) -> Vec<Fill> {
        let earlier = self.0[0].descendants().filter(is_shape).take_while(|other| *other != shape);
        let designed = self.0[1..].iter().rev().flat_map(|layer| layer.descendants().filter(is_shape));
        let from_the_bottom = Vec::from_iter(designed.chain(earlier).chain([shape]));

        let mut fills = Vec::new();
        for other in from_the_bottom.into_iter().rev() {
            let Some(fill) = self.shape_fill(other, other == shape) else { continue };
            let mut overlaps = true;
            let mut covers = other == shape;
            // The shapes of one group have places that can be compared as they are.
            let are_siblings = other.parent() == shape.parent();
            let bounds = |own| if are_siblings { self.bounds(own) } else { self.bounds(outermost(own)) };
            if let (Some(inner), Some(outer)) = (bounds(shape), bounds(other)) {
                overlaps =
                    (0..2).all(|edge| outer[edge] <= inner[edge + 2] && inner[edge] <= outer[edge + 2]);
                let is_placed_exactly = are_siblings || outermost(other) == other;
                covers |= is_placed_exactly && fills_its_bounds(other) && holds(outer, inner);
            }
            if overlaps {
                fills.push(fill.filter(|own| own.a >= 1.0));
            }
            if covers {
                return fills;
            }
        }
        fills.push(self.background());
        fills
    }

    /// Gives a shape's fill, or `None` if it paints nothing.
    fn shape_fill(&self, shape: Node<'a, 'a>, holds_the_text: bool) -> Option<Fill> {
        if !is_named(&shape, "sp") {
            return if holds_the_text { None } else { Some(None) };
        }
        let styled = descendant(shape, "fillRef").filter(|style| attribute(*style, "idx") != Some("0"));
        let mut lineage = [shape].into_iter().chain(self.inherited_placeholders(shape));
        let own = lineage.find_map(|own| self.fill(child(own, "spPr")?));
        let fill = own.or_else(|| Some(self.colour(styled?)))?;
        if fill.is_some_and(|own| own.a == 0.0) { None } else { Some(fill) }
    }

    fn bounds(&self, shape: Node<'a, 'a>) -> Option<Bounds> {
        [shape].into_iter().chain(self.inherited_placeholders(shape)).find_map(own_bounds)
    }

    /// Gives the placeholders of the layout and the master from which this one takes what it does not say itself.
    fn inherited_placeholders(&self, shape: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
        let role = |own| descendant(own, "ph").map(|mark| (attribute(mark, "idx"), attribute(mark, "type")));
        let is_its_model = move |other: &Node<'a, 'a>| match (role(shape), role(*other)) {
            (Some((Some(index), _)), Some((other_index, _))) => other_index == Some(index),
            (Some((None, kind)), Some((_, other_kind))) => other_kind == kind,
            _ => false,
        };
        self.0[1..].iter().flat_map(|layer| layer.descendants().filter(is_shape)).filter(is_its_model)
    }

    fn background(&self) -> Fill {
        match self.0.iter().find_map(|layer| child(child(*layer, "cSld")?, "bg")?.first_element_child()) {
            // The theme's first background is its plain one.
            Some(styled) if attribute(styled, "idx") == Some("1001") => self.colour(styled),
            Some(properties) => self.fill(properties).flatten(),
            None => self.theme_colour("bg1"),
        }
    }

    /// Gives the fill that these properties state, if they state one. `noFill` is a transparent one.
    fn fill(&self, properties: Node) -> Option<Fill> {
        let fill = properties.children().find(|node| node.tag_name().name().ends_with("Fill"))?;
        Some(match fill.tag_name().name() {
            "noFill" => Some(Color::new(0.0, 0.0, 0.0, 0.0)),
            "solidFill" => self.colour(fill),
            _ => None,
        })
    }

    fn colour(&self, holder: Node) -> Fill {
        let given = holder.first_element_child()?;
        let base = match given.tag_name().name() {
            "schemeClr" => self.theme_colour(attribute(given, "val")?)?,
            _ => written_colour(given)?,
        };
        let [hue, saturation, mut lightness, mut alpha] = base.to_hsla();
        for change in given.children().filter(Node::is_element) {
            let share = attribute(change, "val")?.parse::<f32>().ok()? / WHOLE;
            match change.tag_name().name() {
                "alpha" => alpha = share,
                "lumMod" => lightness *= share,
                "lumOff" => lightness += share,
                _ => return None,
            }
        }
        Some(Color::from_hsla(hue, saturation, lightness, alpha))
    }

    /// Looks a colour up in the theme. The nearest layer that maps the name says which of the theme's colours it stands
    /// for.
    fn theme_colour(&self, name: &str) -> Fill {
        let mapping = self.0.iter().find_map(|layer| {
            child(*layer, "clrMap").or_else(|| child(child(*layer, "clrMapOvr")?, "overrideClrMapping"))
        });
        let name = mapping.and_then(|mapping| attribute(mapping, name)).unwrap_or(name);
        let scheme = child(child(*self.0.last()?, "themeElements")?, "clrScheme")?;
        written_colour(child(scheme, name)?.first_element_child()?)
    }
}

fn written_colour(given: Node) -> Fill {
    attribute(given, "lastClr").or(attribute(given, "val"))?.parse().ok()
}

fn is_shape(node: &Node) -> bool {
    matches!(node.tag_name().name(), "sp" | "pic" | "cxnSp" | "graphicFrame")
}

fn descendant<'a>(node: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    node.descendants().find(|inner| is_named(inner, name))
}

fn inner_attribute<'a>(node: Node<'a, 'a>, element: &str, name: &str) -> Option<&'a str> {
    attribute(descendant(node, element)?, name)
}

/// Says whether the selection pane hides the shape, or a group that it is in.
fn is_switched_off(shape: Node) -> bool {
    let mut lineage = shape.ancestors().filter(|outer| *outer == shape || is_named(outer, "grpSp"));
    lineage.any(|own| matches!(inner_attribute(own, "cNvPr", "hidden"), Some("1" | "true")))
}

fn outermost<'a>(shape: Node<'a, 'a>) -> Node<'a, 'a> {
    shape.ancestors().filter(|outer| is_named(outer, "grpSp")).last().unwrap_or(shape)
}

fn holds(outer: Bounds, inner: Bounds) -> bool {
    (0..2).all(|edge| outer[edge] <= inner[edge] && inner[edge + 2] <= outer[edge + 2])
}

/// Says whether the shape paints all of its bounds, as only an upright rectangle does.
fn fills_its_bounds(shape: Node) -> bool {
    matches!(inner_attribute(shape, "prstGeom", "prst"), Some("rect" | "roundRect")) && !is_turned(shape)
}

fn is_turned(shape: Node) -> bool {
    inner_attribute(shape, "xfrm", "rot").is_some_and(|turn| turn != "0")
}

/// Gives the bounds that the shape states itself. A shape that is turned is given all the room that it could reach.
fn own_bounds(shape: Node) -> Option<Bounds> {
    let placing = descendant(shape, "xfrm")?;
    let number = |part, name| attribute(child(placing, part)?, name)?.parse::<i32>().ok().map(i64::from);
    let (left, top) = (number("off", "x")?, number("off", "y")?);
    let (width, height) = (number("ext", "cx")?, number("ext", "cy")?);
    let reach = if is_turned(shape) { width.max(height) / 2 } else { 0 };
    Some([left - reach, top - reach, left + width + reach, top + height + reach])
}
